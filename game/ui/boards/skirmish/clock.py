"""The optional clock. The rules read no time, so the window keeps it, beside the saved games."""

import contextlib
import math
from pathlib import Path

from game.core.chance import hashed
from game.core.match import AnyMatch
from game.core.messages import Fault, Wording, say
from game.files.disk import read_bytes, write_atomically
from game.files.folders import home
from game.ui.context import CONTEXT

MINUTE = 60
LONGEST_TICK = 5.0
"""A longer gap is a dialog or a sleeping computer, and no playing time."""
KEEP_EVERY = 10.0
LONGEST_FILE = 64


class Clock:
    """A battle is known by its seed and its first action, so every save of it finds the same time."""

    def __init__(self, match: AnyMatch, minutes: int) -> None:
        self.match = match
        self.allowed = minutes * MINUTE
        self.used = self._kept = self._read() if minutes else 0.0
        self._last = CONTEXT.now

    def _path(self) -> Path:
        return home() / "clocks" / f"{hashed(self.match.seed, 'clock', self.match.steps[1].action):x}.txt"

    def _read(self) -> float:
        with contextlib.suppress(Fault, ValueError):
            if self.match.last:
                seconds = int(read_bytes(self._path(), LONGEST_FILE))
                return max(0, min(seconds, self.allowed))
        return 0.0

    def keep(self) -> None:
        """A disk that refuses this also refuses the autosave, which says so."""
        if self.match.last and self.used != self._kept:
            self._kept = self.used
            with contextlib.suppress(Fault):
                write_atomically(self._path(), f"{self.used:.0f}\n".encode())

    @property
    def left(self) -> int:
        return max(0, math.ceil(self.allowed - self.used))

    @property
    def run_out(self) -> bool:
        return bool(self.allowed) and self.left == 0

    def tick(self, running: bool) -> None:
        passed, self._last = CONTEXT.now - self._last, CONTEXT.now
        if running and self.allowed and passed <= LONGEST_TICK:
            self.used = min(self.used + passed, self.allowed)
            if self.used - self._kept >= KEEP_EVERY:
                self.keep()

    def reading(self) -> Wording:
        """In minutes until the last one, so that an idle table is seldom redrawn."""
        if self.left > MINUTE:
            return say("skirmish-clock-minutes", minutes=math.ceil(self.left / MINUTE))
        return say("skirmish-clock-seconds", seconds=self.left)
