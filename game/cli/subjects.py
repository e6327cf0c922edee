"""The set-up that the flags describe, or a file of any kind."""

import os
import re
from argparse import Namespace
from collections.abc import Mapping
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from game.bots import bots_of
from game.catalogue import CATALOGUE, game_class, game_name
from game.core.messages import Fault, Message, fault, say
from game.core.names import find_name, plain, suggestion
from game.core.setup import HUMAN, Seat, Setup
from game.files.abilities import ability_tables, as_house_rules, read_abilities
from game.files.house_rules import read_document
from game.files.kinds import FileKind, identify
from game.files.language.warnings import rule_warnings
from game.files.option_values import with_seat_file
from game.files.setups import check_mentions, level_of_scenario, setup_and_warnings, usual_seats

SEED = re.compile(r"[+-]?\d{1,40}")
LONGEST_NAME = 40
FILE_SUFFIXES = (".tmx", ".toml")
IDLE_FLAGS = {"save": ("level", "rules", "set"), "level": ("level",), "pack": ("level",), "rules": ("rules",)}
"""By kind of file, the flags for what the file itself gives."""


class Flags(Struct, frozen=True):
    """What `--level`, `--rules` and `--set` add to a file."""

    level: Path | None = None
    rules: Path | None = None
    options: Mapping[str, object] = {}

    @classmethod
    def of(cls, arguments: Namespace, kind: str = "") -> "Flags":
        for flag in IDLE_FLAGS.get(kind, ()):
            if getattr(arguments, flag):
                raise fault("cli-idle-flag", flag=f"--{flag}")
        return cls(arguments.level, arguments.rules, given_settings(arguments.set))

    def setup(self, game: str) -> tuple[Setup, list[Message]]:
        """For as many people as it needs."""
        fewest = game_class(game).box.fewest_seats
        setup, warnings = setup_and_warnings(
            game, fewest, level=self.level, rules=self.rules, options=self.options
        )
        return replace(setup, seats=(Seat(),) * usual_seats(setup)), warnings


def as_one_thing(path: Path) -> Path:
    """A scenario's file stands for the map that names it."""
    return level_of_scenario(path) or path


def game_and_level(word: str, level: Path | None = None) -> tuple[str, Path | None]:
    """Where a game is asked for, a level or a scenario will do."""
    if find_name(word, CATALOGUE) or not (os.path.isfile(word) or Path(word).suffix in FILE_SUFFIXES):  # noqa: PTH113
        return game_name(word), level
    path = as_one_thing(Path(word))
    found = identify(path)
    if found.kind != "level":
        raise Fault(say("cli-not-a-level"), word)
    if level:
        raise fault("cli-idle-flag", flag="--level")
    return found.game, path


def setup_from(path: Path, found: FileKind, flags: Flags) -> tuple[Setup, list[Message]]:
    """For any file but a save. `--rules` stands in for a pack's own. A seat's file goes to the first."""
    if found.kind == "pack":
        from game.files.packs import opened_pack  # The menu should not wait for it.

        with opened_pack(path, found.game) as pack:
            options = {**pack.options, **flags.options}
            return Flags(pack.level, flags.rules or pack.rules, options).setup(pack.game)
    level = path if found.kind == "level" else flags.level
    rules = path if found.kind == "rules" else flags.rules
    setup, warnings = Flags(level, rules, flags.options).setup(found.game)
    if found.kind != "seat_file":
        return setup, warnings
    setup, more = with_seat_file(setup, path)
    return setup, [*warnings, *more, *_ability_warnings(setup, path)]


def _ability_warnings(setup: Setup, path: Path) -> list[Message]:
    """Raises Fault if a rule of the seat's file names something that is not in the game."""
    box = game_class(setup.game).box
    if not ability_tables(box):
        return []
    abilities = read_abilities(read_document(path, box), box)
    alone = as_house_rules(setup, abilities)
    check_mentions(alone, abilities.mentions)
    return rule_warnings(alone, abilities)


def read_seats(text: str, game: str) -> tuple[Seat, ...]:
    return tuple(_read_seat(each, game) for each in text.split(","))


def _read_seat(text: str, game: str) -> Seat:
    """`easy`, or with a name, `Ada:human`."""
    # Under an ASCII locale, the letters of a name arrive as undecoded bytes.
    typed = text.encode(errors="surrogateescape").decode(errors="replace")
    name, _, spelling = typed.rpartition(":")
    kinds = [HUMAN] if find_name(spelling, [HUMAN]) else [HUMAN, *bots_of(game)]
    kind = find_name(spelling, kinds)
    if kind is None:
        raise fault("cli-unknown-seat", name=spelling.strip(), hint=suggestion(spelling, kinds))
    if len(name.strip()) > LONGEST_NAME:
        raise fault("cli-name-too-long", most=LONGEST_NAME)
    return Seat(kind, " ".join(name.split()))


def read_seed(text: str) -> int:
    if not SEED.fullmatch(text.strip()):
        raise fault("cli-bad-seed", text=text)
    return int(text)


def given_settings(pairs: list[str]) -> dict[str, str]:
    """The values of `--set`, by key. Of two for one key, the later holds."""
    settings: dict[str, str] = {}
    for pair in pairs:
        key, equals, value = pair.partition("=")
        if not equals or not key.strip():
            raise fault("cli-bad-set", text=pair)
        settings.pop(plain(key), None)
        settings[plain(key)] = value
    return settings
