"""Running a batch on a pool, with progress that another thread can read, and a stop that it can ask for."""

import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from msgspec.structs import replace

from game.core.messages import Fault, Wording, fault
from game.files.processes import cores, outcome_of
from game.lab.batch import PROCESS_DIED, Batch, Records, crashed
from game.lab.pools import Pool, WorkerPool
from game.lab.results import Results
from game.lab.stored import key_of
from game.lab.verdicts import Judgement, is_settled, is_time_to_look, judgement

SECONDS_A_RANGE = 0.25
LONGEST_RANGE = 100
MOST_AHEAD = 2000
"""How far past a slow game the others may run, since their records wait in memory."""

DEATHS_ALLOWED = 2
"""A game that is in hand at the death of this many processes has crashed."""

HOPELESS = 8
"""When this many games have killed their processes and none was ever played, the processes are at fault."""

NICENESS = 3
"""The bots give way to the window."""


class Dispatch:
    """Ranges grow to take a fraction of a second each, and shrink at the end so that all finish together."""

    def __init__(self, batch: Batch, pool: Pool, first: int = 0) -> None:
        self._batch = batch
        self._pool = pool
        self._next = first
        self._length = 1
        self._handed: dict[range, float] = {}
        self._again: list[range] = []
        self._deaths: Counter[int] = Counter()
        self._waiting: dict[int, Records] = {}
        self._any_played = False

    def in_order(self, stopping: Callable[[], bool]) -> Iterator[Records]:
        """The games by their index, so that a run that is stopped is exactly a shorter run."""
        stored = self._pool.stored
        if stored is None:
            yield from self._played(stopping)
            return
        key = key_of(self._batch)
        while self._next < self._batch.games and not stopping() and (found := stored.find(key, self._next)):
            self._next += 1
            yield found
        for records in self._played(stopping):
            stored.keep(key, records[0].index, records)
            yield records

    def _played(self, stopping: Callable[[], bool]) -> Iterator[Records]:
        index = self._next
        while index < self._batch.games and not stopping():
            self._hand_out(index)
            for indices, played in self._pool.collect():
                self._take(indices, played)
            # The signal that stops the run may have ended its processes too, and they need no successors.
            if not stopping():
                self._hand_out(index)
            while index in self._waiting:
                yield self._waiting.pop(index)
                index += 1

    def drain(self, stopping: Callable[[], bool]) -> None:
        """Wait for the games that are no longer wanted, or the pool's next batch would be given them."""
        while self._handed and not stopping():
            for indices, _ in self._pool.collect():
                del self._handed[indices]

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

    def _take(self, indices: range, played: list[Records] | None) -> None:
        seconds = time.monotonic() - self._handed.pop(indices)
        if played is None:
            self._lost(indices)
            return
        self._any_played = True
        self._waiting.update(zip(indices, played, strict=True))
        fitting = int(len(indices) * SECONDS_A_RANGE / seconds) if seconds else LONGEST_RANGE
        self._length = max(1, min(fitting, 2 * self._length, LONGEST_RANGE))

    def _lost(self, indices: range) -> None:
        """Play the games again one by one, to find out whether one of them is the cause."""
        for index in reversed(indices):
            self._deaths[index] += len(indices) == 1
            if self._deaths[index] < DEATHS_ALLOWED:
                self._again.append(range(index, index + 1))
            else:
                self._waiting[index] = [crashed(self._batch, index, PROCESS_DIED)] * len(self._batch.variants)
        if not self._any_played and self._deaths.total() >= HOPELESS * DEATHS_ALLOWED:
            raise fault("lab-workers-die")


class Progress:
    """Games played, out of those expected. A search may revise `total`, and name its `stage`.

    `so_far` has each variant's verdicts at the last look of a run that ends once it knows.
    """

    def __init__(self) -> None:
        self.done = 0
        self.total = 0
        self.stage = ""
        self.may_end_early = False
        self.so_far: Sequence[tuple[Wording, Judgement]] = ()
        self.failure: Fault | None = None
        self._stopping = False

    @property
    def fraction(self) -> float:
        return min(self.done / self.total, 1.0) if self.total else 0.0

    def stop(self) -> None:
        self._stopping = True

    def stopping(self) -> bool:
        return self._stopping


Study = Callable[[Pool, Progress], Results]


def _games_in(records: Records) -> int:
    return sum(1 + len(each.gains) for each in records)


def run_batch(
    batch: Batch,
    pool: Pool,
    progress: Progress,
    earlier: Results | None = None,
    enough: Callable[[Results], bool] = is_settled,
) -> Results:
    """If the pool fails part of the way, the run stops there, and keeps its games.

    `earlier` has the batch's first games, and gains the rest. Under `until`, `enough` says when to end.
    """
    results = earlier or Results(batch.variants, batch)
    results.batch, results.settled = batch, False
    progress.may_end_early = batch.until is not None
    dispatch = Dispatch(batch, pool, results.base.tally.games)
    try:
        for records in dispatch.in_order(progress.stopping):
            results.add(records)
            progress.done += _games_in(records)
            if batch.until and is_time_to_look(results.base.tally.games):
                progress.so_far = [
                    (each.variant.title, judgement(results, each)) for each in results.columns[1:]
                ]
                if enough(results):
                    results.settled = True
                    progress.total -= len(records) * (batch.games - results.base.tally.games)
                    break
        dispatch.drain(progress.stopping)
    except Fault as error:
        if not progress.done:
            raise
        progress.failure = error
        progress.stop()
    results.stopped = results.base.tally.games < batch.games and not results.settled
    return results


def finish_pairs(results: Results, batch: Batch, pool: Pool, progress: Progress) -> None:
    """Where the run had fewer games than `batch.strength`, the rest are played for their pairs alone."""
    if progress.stopping():
        return
    # Games that the run is given later need no pairs, and must not count these again.
    results.batch = replace(batch, strength=0)
    rest = Dispatch(replace(batch, games=batch.strength), pool, results.base.tally.games)
    try:
        for records in rest.in_order(progress.stopping):
            for column, record in zip(results.columns, records, strict=True):
                column.strengths.add_pairs(record)
                column.strengths.played += 1
            progress.done += _games_in(records)
    except Fault as error:
        progress.failure = error
        progress.stop()


class Background:
    """A study that starts at once, and runs while the window goes on. A thread adds up what others play.

    When it is `done` it has `results`, a `fault`, or both if it failed part of the way.
    """

    def __init__(self, study: Study, jobs: int | None = None) -> None:
        self.progress = Progress()
        self.results: Results | None = None
        self.fault: Fault | None = None
        self._thread = threading.Thread(target=self._run, args=(study, jobs or cores()), daemon=True)
        self._thread.start()

    def _run(self, study: Study, jobs: int) -> None:
        self.fault = outcome_of(self._study, study, jobs)

    def _study(self, study: Study, jobs: int) -> Fault | None:
        with WorkerPool(jobs, NICENESS) as pool:
            self.results = study(pool, self.progress)
        return self.progress.failure

    @property
    def done(self) -> bool:
        return not self._thread.is_alive()

    def stop(self) -> None:
        """It is done a moment later, with the games played so far."""
        self.progress.stop()

    def wait(self) -> None:
        self._thread.join()
