"""The shape of the log: its headings, each turn's or activation's lines, and its runs of plain ones."""

from bisect import bisect_left, bisect_right
from typing import Protocol, runtime_checkable

from game.core.events import Event
from game.core.messages import Wording

SHORTEST_FOLD = 3
LATEST_LINES = 4
"""So many lines at the end are never folded, so that a player sees what the others have just done."""


@runtime_checkable
class TellsTurns(Protocol):
    """A board whose log is grouped by turn or by activation. Any other's is grouped by chapter."""

    def heading_at(self, event: Event, before: Event | None) -> Wording | None:
        """If one starts with the event: the log's new heading, or "" to keep the last."""


class Outline:
    """It knows lines by their index. No question costs more than a search, however long the game."""

    def __init__(self) -> None:
        self.headings: list[Wording] = []
        """The one that each line is under."""
        self._openers: list[int] = []
        self._notable: list[int] = []

    def add(self, heading: Wording, opens: bool, is_plain: bool) -> None:
        index = len(self.headings)
        if opens or not index or heading != self.headings[-1]:
            self._openers.append(index)
        if not is_plain:
            self._notable.append(index)
        self.headings.append(heading)

    def forget_from(self, index: int) -> None:
        del self.headings[index:]
        del self._openers[bisect_left(self._openers, index) :]
        del self._notable[bisect_left(self._notable, index) :]

    def _opener_of(self, index: int) -> int:
        return self._openers[bisect_right(self._openers, index) - 1]

    def opens(self, index: int) -> bool:
        """Whether it is the first line of a turn or an activation."""
        return self._opener_of(index) == index

    def new_heading(self, index: int, above: int) -> Wording:
        """The heading to put over a line, given the line that is shown above it."""
        return self.headings[index] if above < 0 or self.headings[index] != self.headings[above] else ""

    def fold_at(self, index: int) -> range | None:
        """The run of wholly plain turns or activations that a line is in, if it is worth folding."""
        place, latest = bisect_left(self._notable, index), max(0, len(self.headings) - LATEST_LINES)
        after = self._notable[place] if place < len(self._notable) else latest
        first = bisect_right(self._openers, self._notable[place - 1]) if place else 0
        if first == len(self._openers):
            return None
        run = range(self._openers[first], self._opener_of(min(after, latest)))
        return run if index in run and len(run) >= SHORTEST_FOLD else None
