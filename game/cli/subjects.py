"""The set-up that a file describes, for the commands that take a file of any kind."""

from argparse import Namespace
from collections.abc import Mapping
from pathlib import Path

from msgspec import Struct, field

from game.catalogue import game_class
from game.cli.arguments import given_settings
from game.core.messages import Message, fault
from game.core.setup import Setup
from game.files.kinds import FileKind
from game.files.option_values import with_seat_file
from game.files.packs import opened_pack
from game.files.setups import setup_and_warnings

IDLE_FLAGS = {"save": ("level", "rules", "set"), "level": ("level",), "pack": ("level",), "rules": ("rules",)}
"""By kind of file, the flags for what the file itself gives."""


class Flags(Struct, frozen=True):
    """What `--level`, `--rules` and `--set` add to a file."""

    level: Path | None = None
    rules: Path | None = None
    options: Mapping[str, object] = field(default_factory=dict)

    @classmethod
    def of(cls, arguments: Namespace, kind: str = "") -> "Flags":
        for flag in IDLE_FLAGS.get(kind, ()):
            if getattr(arguments, flag):
                raise fault("cli-idle-flag", flag=f"--{flag}")
        return cls(arguments.level, arguments.rules, given_settings(arguments.set))

    def setup(self, game: str) -> tuple[Setup, list[Message]]:
        """For as few players as the game takes."""
        seats = game_class(game).box.fewest_seats
        return setup_and_warnings(game, seats, level=self.level, rules=self.rules, options=self.options)


def setup_from(path: Path, found: FileKind, flags: Flags) -> tuple[Setup, list[Message]]:
    """For any file but a save. `--rules` stands in for a pack's own. A seat's file goes to the first."""
    if found.kind == "pack":
        with opened_pack(path, found.game) as pack:
            options = {**pack.options, **flags.options}
            return Flags(pack.level, flags.rules or pack.rules, options).setup(pack.game)
    level = path if found.kind == "level" else flags.level
    rules = path if found.kind == "rules" else flags.rules
    setup, warnings = Flags(level, rules, flags.options).setup(found.game)
    return with_seat_file(setup, path) if found.kind == "seat_file" else setup, warnings
