"""Sharing out a batch among a pool, and handing back its games in order."""

import time
from collections import Counter
from collections.abc import Callable, Iterator

from game.core.messages import fault
from game.lab.batch import Batch
from game.lab.playing import crashed
from game.lab.pools import Pool
from game.lab.records import PROCESS_DIED, Deal

SECONDS_A_RANGE = 0.25
LONGEST_RANGE = 100
MOST_AHEAD = 2000
"""How far past a slow game the others may run, since their records wait in memory."""

DEATHS_ALLOWED = 2
"""A game that is in hand at the death of this many processes has crashed."""

HOPELESS = 8
"""When this many games have killed their processes and none was ever played, the processes are at fault."""


class Dispatch:
    """Ranges grow to take a fraction of a second each, and shrink at the end so that all finish together."""

    def __init__(self, batch: Batch, pool: Pool) -> None:
        self._batch = batch
        self._pool = pool
        self._next = 0
        self._length = 1
        self._handed: dict[range, float] = {}
        self._again: list[range] = []
        self._deaths: Counter[int] = Counter()
        self._waiting: dict[int, Deal] = {}
        self._any_played = False

    def deals(self, stopping: Callable[[], bool]) -> Iterator[Deal]:
        """In order, so that a run that is stopped is exactly a shorter run."""
        index = 0
        while index < self._batch.games and not stopping():
            self._hand_out(index)
            for indices, deals in self._pool.collect():
                self._take(indices, deals)
            # The signal that stops the run may have ended its processes too, and they need no successors.
            if not stopping():
                self._hand_out(index)
            while index in self._waiting:
                yield self._waiting.pop(index)
                index += 1

    def _hand_out(self, awaited: int) -> None:
        while len(self._handed) < self._pool.size:
            left = self._batch.games - self._next
            if self._again:
                indices = self._again.pop()
            elif left and self._next < awaited + MOST_AHEAD:
                length = max(1, min(self._length, left // (2 * self._pool.size)))
                indices = range(self._next, self._next + length)
                self._next = indices.stop
            else:
                return
            self._handed[indices] = time.monotonic()
            self._pool.hand(self._batch, indices)

    def _take(self, indices: range, deals: list[Deal] | None) -> None:
        seconds = time.monotonic() - self._handed.pop(indices)
        if deals is None:
            self._lost(indices)
            return
        self._any_played = True
        self._waiting.update(zip(indices, deals, strict=True))
        fitting = int(len(indices) * SECONDS_A_RANGE / seconds) if seconds else LONGEST_RANGE
        self._length = max(1, min(fitting, 2 * self._length, LONGEST_RANGE))

    def _lost(self, indices: range) -> None:
        """Play the games again one by one, to find out whether one of them is the cause."""
        for index in reversed(indices):
            self._deaths[index] += len(indices) == 1
            if self._deaths[index] < DEATHS_ALLOWED:
                self._again.append(range(index, index + 1))
            else:
                self._waiting[index] = [
                    crashed(self._batch, index, PROCESS_DIED) for _ in self._batch.variants
                ]
        if not self._any_played and self._deaths.total() >= HOPELESS * DEATHS_ALLOWED:
            raise fault("lab-workers-die")
