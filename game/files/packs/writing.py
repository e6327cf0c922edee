"""Making a pack."""

from pathlib import Path

from game.catalogue import game_class
from game.core.messages import Fault, Message
from game.files.disk import write_atomically
from game.files.house_rules import declared_game
from game.files.outputs import check_output
from game.files.packs.archive import zipped
from game.files.packs.bundle import Bundle
from game.files.packs.sources import Disk
from game.files.setups import make_setup, read_level_file
from game.files.toml.reader import read_toml


def write_pack(path: Path, level: Path, rules: Path | None = None) -> list[Message]:
    """Returns warnings, and raises Fault. The files must be readable, but the level need not be legal yet."""
    check_output(path, ".zip")
    box = game_class(_game_of_level(level, rules)).box
    make_setup(box.name, box.fewest_seats, level=level, rules=rules)
    bundle = Bundle(Disk(), box)
    try:
        bundle.add_level(level)
        if rules:
            bundle.add_rules(rules)
    except Fault as error:
        raise error.in_file(level) from None
    write_atomically(path, zipped(bundle.files))
    return bundle.warnings


def _game_of_level(level: Path, rules: Path | None) -> str:
    """The house rules speak for a map that names no game."""
    try:
        return read_level_file(level, None)[0].game
    except Fault as error:
        game = declared_game(read_toml(rules)) if rules and error.message.key == "level-no-game" else None
        if game is None:
            raise
        return game
