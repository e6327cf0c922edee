"""The level being edited: its history, and what the reader and the rules make of it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from msgspec.structs import replace

from game.catalogue import CATALOGUE, game_class
from game.core.level import Level
from game.core.messages import Fault, Refusal, say
from game.core.protocol import AnyGame
from game.core.setup import Seat, Setup
from game.files.disk import MEGABYTE
from game.files.option_values import LEVEL_PREFIX
from game.files.own_files import rules_of
from game.files.setups import best_seating, setup_and_warnings
from game.files.tiled.editing.document import MapText, text_of
from game.files.tiled.editing.saving import Unsaved
from game.files.tiled.markup import Node
from game.files.tiled.reader import Reading
from game.ui.context import CONTEXT

MOST_BYTES = 100 * MEGABYTE
Change = Callable[[Node], object]


class History:
    """Undo and redo, over whole texts of the map."""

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


@dataclass(frozen=True)
class Verdict:
    """With a `fault` in the options or the house rules, `game` has the usual ones, to be drawn by."""

    game: AnyGame
    problems: list[Refusal]
    fault: Fault | None = None

    @property
    def playable(self) -> bool:
        return not self.problems and self.fault is None


class Work:
    """`saved` is the text that `file` holds, or that needs no saving. `rules` are house rules."""

    def __init__(self, text: MapText, file: Path | None = None, *, is_saved: bool = True) -> None:
        self.history = History(text)
        self.file = file
        self.saved = text if is_saved else None
        self.rules = rules_of(file)
        self.recovered_from: Path | None = None
        self.reading = text.read()
        CATALOGUE[self.level.game].require("editor")
        self.box = game_class(self.level.game).box
        self.verdict = self._judged()

    @classmethod
    def recovered(cls, unsaved: Unsaved) -> Self:
        """Raises Fault."""
        work = cls(unsaved.text, unsaved.file, is_saved=False)
        work.history.past, work.history.future = list(unsaved.past), list(unsaved.future)
        work.recovered_from = unsaved.kept_at
        work.set_rules(unsaved.rules)
        return work

    @property
    def text(self) -> MapText:
        return self.history.now

    @property
    def level(self) -> Level:
        return self.reading.level

    @property
    def is_changed(self) -> bool:
        return self.text != self.saved

    @property
    def rules_name(self) -> str:
        """The file's name stands in for house rules that cannot be read."""
        return (self.verdict.game.setup.rules_name or self.rules.stem) if self.rules else ""

    @property
    def title(self) -> str:
        return self.level.text("title", CONTEXT.texts.language) or (self.file.stem if self.file else "")

    def edit(self, change: Change, run: str = "") -> None:
        """Raises Fault, and changes nothing, if the map could no longer be read."""
        root = self.text.tree()
        change(root)
        self.become(text_of(root), run)

    def become(self, text: MapText, run: str = "") -> None:
        if text != self.text:
            reading = text.read(self.box.name)
            self.history.add(text, run)
            self._take(reading)

    def step(self, back: bool) -> None:
        """Undo or redo."""
        texts = self.history.past if back else self.history.future
        if texts:
            reading = texts[-1].read(self.box.name)
            self.history.step(back)
            self._take(reading)

    def read_again(self) -> None:
        """After a change to a file that the map names."""
        self._take(self.text.read())

    def set_rules(self, path: Path | None) -> None:
        self.rules = path
        self.verdict = self._judged()

    def _take(self, reading: Reading) -> None:
        self.reading = reading
        self.verdict = self._judged()

    def setup(self, seats: int | Sequence[Seat], with_rules: bool = True) -> Setup:
        rules = self.rules if with_rules else None
        name = self.file.stem if self.file else CONTEXT.texts.plain(say("editor-untitled"))
        level = replace(self.level, name=name)
        return setup_and_warnings(self.box.name, seats, level=self.text.base, rules=rules, board=level)[0]

    def _judged(self) -> Verdict:
        try:
            return Verdict(*best_seating(self.setup(self.box.fewest_seats)))
        except Fault as fault:
            properties = self.level.properties
            usual = {key: value for key, value in properties.items() if not key.startswith(LEVEL_PREFIX)}
            setup, _ = setup_and_warnings(self.box.name, board=replace(self.level, properties=usual))
            return Verdict(*best_seating(setup), fault)
