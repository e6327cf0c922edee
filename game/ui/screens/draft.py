"""A new game as it is being set up in the menu, and whether it can start."""

import contextlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from msgspec.structs import asdict, replace

from game.bots import bots_of
from game.core.messages import Fault, Wording
from game.core.protocol import AnyGame
from game.core.setup import HUMAN, Seat, Setup
from game.files.kept_packs import pack_of
from game.files.own_files import HOUSE_RULES, Stamp, place_for, stamp
from game.files.rules_file import RulesFile
from game.files.seat_files import find_seat_file, seat_file_names
from game.files.setups import make_setup, setup_and_warnings, unplayable
from game.files.texts import located
from game.rules import game_class

USUAL_BOTS = ("normal", "easy")


class Draft:
    """`game` has the last set-up that could be read; `problem` says why the present one cannot start.

    `options` and `title` are the changes made by hand, on top of the file `rules`.
    """

    def __init__(self, name: str, names: tuple[str, ...] = ()) -> None:
        self.name = name
        self.box = game_class(name).box
        self.names = names
        self.seats = [self._person(0)] + [Seat(self.usual_bot)] * (self.box.fewest_seats - 1)
        self.level: Path | None = None
        self.rules: Path | None = None
        self.options: dict[str, Any] = {}
        self.title: str | None = None
        self._stamps: dict[Path, Stamp] = {}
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
        self._stamps = {path: stamp(path) for path in self._files()}
        try:
            setup, warnings = setup_and_warnings(
                self.name, seats, level=self.level, rules=self.rules, options=self.options
            )
        except Fault as fault:
            self.problem = located(fault)
            return
        setup = replace(setup, rules_name=(self.title or "").strip() or setup.rules_name)
        self.game, self.warnings = game_class(self.name)(setup), list(warnings)
        problems = self.game.problems()
        self.problem = unplayable(problems, self.name).message if problems else ""
        self._stamps = {path: stamp(path) for path in self._files()} | self._stamps

    def reread(self) -> bool:
        """Check again if one of the files has been edited. Until then this reads nothing but their times."""
        is_edited = any(stamp(path) != before for path, before in self._stamps.items())
        if is_edited:
            self.check()
        return is_edited

    def _files(self) -> list[Path]:
        seat_files = self.seat_files() if self.box.seat_files else []
        return [each for each in (self.rules, self.level, *seat_files) if isinstance(each, Path)]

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
        self.names = self.names[:seat] + self.names[seat + 1 :]

    def seat_files(self) -> list[str | Path]:
        """Each seat's character or army, by name or by file."""
        assert self.box.seat_files is not None
        key = self.box.seat_files.option
        listed = list(self.options.get(key) or map(self._from_rules, getattr(self.setup.options, key)))
        return (listed + seat_file_names(self.name)[:1] * len(self.seats))[: len(self.seats)]

    def _from_rules(self, written: str) -> str | Path:
        """A file that house rules or a level name lies beside them."""
        folders = [each.parent for each in (self.rules, self.level) if each]
        if written in seat_file_names(self.name):
            return written
        return next(filter(None, (find_seat_file(written, folder) for folder in folders)), written)

    def set_seat_file(self, seat: int, choice: str | Path) -> None:
        assert self.box.seat_files is not None
        chosen = self.seat_files()
        chosen[seat] = choice
        self.options[self.box.seat_files.option] = chosen

    def set_level(self, path: Path) -> None:
        """A level may choose the armies, as a preset does, so earlier choices give way to it.

        A pack's house rules and seat files come with its level, and go with it.
        """
        left, pack, self.level = pack_of(self.level), pack_of(path), path
        if left:
            self.rules = None if self.rules == left.rules else self.rules
            self.options = {key: value for key, value in self.options.items() if key not in left.options}
        if self.box.seat_files and (self.box.seat_files.folder or pack):
            self.options.pop(self.box.seat_files.option, None)
        if pack:
            self.rules = pack.rules or self.rules
            self.options |= pack.options

    def set_rules(self, path: Path | None) -> None:
        """A file replaces the changes made by hand, and no file resets them.

        Seats keep their characters or armies, unless the file lists some.
        """
        self._take(path)
        with contextlib.suppress(Fault):
            if RulesFile(self.box, path).lists_seat_files():
                self.options = {}

    def set_all(self, level: Path | None, rules: Path | None, options: Mapping[str, Any]) -> None:
        """Nothing is left of the level, house rules and armies chosen before."""
        self.level, self.rules, self.options, self.title = level, rules, dict(options), None

    def _take(self, path: Path | None) -> None:
        self.rules, self.title = path, None
        self.options = {key: value for key, value in self.options.items() if key not in self._changes}

    def set_title(self, title: str) -> None:
        self.title = title

    @property
    def _changes(self) -> dict[str, Any]:
        """Which character or army a seat has is a choice within the rules, and no change to them."""
        per_seat = self.box.seat_files.option if self.box.seat_files else None
        return {key: value for key, value in self.options.items() if key != per_seat}

    @property
    def is_unsaved(self) -> bool:
        return bool(self._changes) or self.title is not None

    def rules_file(self) -> RulesFile:
        """The file as it is on the disk now, with the changes made by hand. Raises Fault."""
        file = RulesFile(self.box, self.rules)
        if self._changes:
            usual, on_level = (
                asdict(make_setup(self.name, level=each).options) for each in (None, self.level)
            )
            file.set_options(
                self._changes, {key: value for key, value in usual.items() if value == on_level[key]}
            )
        if self.title is not None:
            file.document["name"] = self.title.strip()
        return file

    def rules_target(self, usual_title: str) -> Path:
        """The user's own file, or else a new one."""
        return place_for(self.rules, HOUSE_RULES, self.setup.rules_name or usual_title)

    def save_rules(self, file: RulesFile, usual_title: str, path: Path | None = None) -> Path:
        """Save a changed `rules_file`, and play by it from now on. Raises Fault."""
        if not (self.rules or path or file.document["name"]):
            file.document["name"] = usual_title
        path = path or self.rules_target(usual_title)
        file.save(path)
        self._take(path)
        return path

    def set_option(self, key: str, value: Any) -> None:
        self.options[key] = value

    def set_count(self, key: str, name: str, count: int) -> None:
        self.options[key] = self.options.get(key, {}) | {name: count}
