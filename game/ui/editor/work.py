"""The level being edited: its history, and what the reader and the rules make of it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from game.core.level import Level
from game.core.messages import Fault, Refusal
from game.core.protocol import AnyGame
from game.core.setup import Seat, Setup
from game.files.option_values import LEVEL_PREFIX
from game.files.setups import best_seating, setup_and_warnings
from game.files.tiled.editing.document import MapText, text_of
from game.files.tiled.markup import Node
from game.files.tiled.reader import Reading
from game.rules import game_class
from game.ui.editor.history import History

Change = Callable[[Node], object]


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
        self.rules: Path | None = None
        self.reading = text.read()
        self.box = game_class(self.level.game).box
        self.verdict = self._judged()

    @property
    def text(self) -> MapText:
        return self.history.now

    @property
    def level(self) -> Level:
        return self.reading.level

    @property
    def is_changed(self) -> bool:
        return self.text != self.saved

    def title(self, language: str) -> str:
        return self.level.text("title", language) or (self.file.stem if self.file else "")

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
            reading = texts[-1].read()
            self.history.step(back)
            self._take(reading)

    def read_again(self) -> None:
        """After a change to a file that the map names."""
        self._take(self.text.read())

    def judge_again(self) -> None:
        self.verdict = self._judged()

    def _take(self, reading: Reading) -> None:
        self.reading = reading
        self.judge_again()

    def setup(self, seats: int | Sequence[Seat], with_rules: bool = True) -> Setup:
        rules = self.rules if with_rules else None
        level = replace(self.level, name=self.file.stem) if self.file else self.level
        return setup_and_warnings(self.box.name, seats, level=self.text.base, rules=rules, board=level)[0]

    def _judged(self) -> Verdict:
        try:
            return Verdict(*best_seating(self.setup(self.box.fewest_seats)))
        except Fault as fault:
            usual = {
                key: value for key, value in self.level.properties.items() if not key.startswith(LEVEL_PREFIX)
            }
            setup, _ = setup_and_warnings(self.box.name, board=replace(self.level, properties=usual))
            return Verdict(*best_seating(setup), fault)
