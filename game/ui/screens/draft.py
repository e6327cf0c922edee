"""A new game as it is being set up in the menu, and whether it can start."""

from pathlib import Path
from typing import Any

from msgspec.structs import replace

from game.bots import bots_of
from game.core.messages import Fault, Wording
from game.core.protocol import AnyGame
from game.core.setup import HUMAN, Seat, Setup
from game.files.setups import make_setup, seat_file_names, setup_and_warnings, unplayable
from game.files.texts import located
from game.rules import game_class

USUAL_BOTS = ("normal", "easy")


class Draft:
    """`game` has the last set-up that could be read; `problem` says why the present one cannot start."""

    def __init__(self, name: str, names: tuple[str, ...] = ()) -> None:
        self.name = name
        self.box = game_class(name).box
        self.names = names
        self.seats = [self._person(0)] + [Seat(self.usual_bot)] * (self.box.fewest_seats - 1)
        self.level: Path | None = None
        self.rules: Path | None = None
        self.options: dict[str, Any] = {}
        self.problem: Wording = ""
        self.warnings: list[Wording] = []
        self.game: AnyGame = game_class(name)(make_setup(name, self.seats))

    @property
    def setup(self) -> Setup:
        return self.game.setup

    @property
    def usual_bot(self) -> str:
        return next(level for level in USUAL_BOTS if level in bots_of(self.name))

    def _person(self, seat: int) -> Seat:
        return Seat(HUMAN, self.names[seat] if seat < len(self.names) else "")

    def check(self) -> None:
        """Read the files again, since they may have been edited, and see whether the game can start."""
        seats = [replace(seat, name=seat.name.strip()) for seat in self.seats]
        try:
            setup, warnings = setup_and_warnings(
                self.name, seats, level=self.level, rules=self.rules, options=self.options
            )
        except Fault as fault:
            self.problem = located(fault)
            return
        self.game, self.warnings = game_class(self.name)(setup), list(warnings)
        problems = self.game.problems()
        self.problem = unplayable(problems, self.name).message if problems else ""

    def set_kind(self, seat: int, kind: str) -> None:
        if kind != self.seats[seat].kind:
            self.seats[seat] = self._person(seat) if kind == HUMAN else Seat(kind)

    def rename(self, seat: int, name: str) -> None:
        self.seats[seat] = replace(self.seats[seat], name=name)
        padded = self.names + ("",) * (seat + 1 - len(self.names))
        self.names = (*padded[:seat], name.strip(), *padded[seat + 1 :])

    def add_seat(self) -> None:
        self.seats.append(self._person(len(self.seats)))

    def remove_seat(self, seat: int) -> None:
        if self.box.seat_files:
            kept = self.seat_files()
            self.options[self.box.seat_files.option] = kept[:seat] + kept[seat + 1 :]
        del self.seats[seat]

    def seat_files(self) -> list[str | Path]:
        """Each seat's character or army, by name or by file."""
        assert self.box.seat_files is not None
        key = self.box.seat_files.option
        listed = list(self.options.get(key) or map(self._from_rules, getattr(self.setup.options, key)))
        return (listed + seat_file_names(self.name)[:1] * len(self.seats))[: len(self.seats)]

    def _from_rules(self, written: str) -> str | Path:
        """A file that house rules or a level name lies beside them."""
        folders = [each.parent for each in (self.rules, self.level) if each]
        return next((folder / written for folder in folders if (folder / written).is_file()), written)

    def set_seat_file(self, seat: int, choice: str | Path) -> None:
        assert self.box.seat_files is not None
        chosen = self.seat_files()
        chosen[seat] = choice
        self.options[self.box.seat_files.option] = chosen

    def set_level(self, path: Path) -> None:
        """A level may choose the armies, as a preset does, so earlier choices give way to it."""
        self.level = path
        if self.box.seat_files and self.box.seat_files.folder:
            self.options.pop(self.box.seat_files.option, None)

    def set_rules(self, path: Path | None) -> None:
        """A file replaces the changes made by hand, and no file resets them."""
        self.rules = path
        kept = self.box.seat_files.option if self.box.seat_files and path is None else None
        self.options = {key: value for key, value in self.options.items() if key == kept}

    def set_option(self, key: str, value: Any) -> None:
        self.options[key] = value

    def set_count(self, key: str, name: str, count: int) -> None:
        self.options[key] = self.options.get(key, {}) | {name: count}
