"""Undo and redo, over whole texts of the map."""

from game.files.disk import MEGABYTE
from game.files.tiled.editing.document import MapText

MOST_BYTES = 100 * MEGABYTE


class History:
    def __init__(self, first: MapText) -> None:
        self.past: list[MapText] = []
        self.now = first
        self.future: list[MapText] = []
        self._run = ""

    def add(self, text: MapText, run: str = "") -> None:
        """Changes that follow each other with the same `run`, such as nudges, are undone as one."""
        if not (run and run == self._run):
            self.past.append(self.now)
        self.now, self.future, self._run = text, [], run
        spare = MOST_BYTES - sum(len(each.xml) for each in self.past)
        while spare < 0:
            spare += len(self.past.pop(0).xml)

    def step(self, back: bool) -> None:
        source, store = (self.past, self.future) if back else (self.future, self.past)
        store.append(self.now)
        self.now, self._run = source.pop(), ""
