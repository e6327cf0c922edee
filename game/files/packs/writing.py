"""Making a pack."""

from pathlib import Path

from game.core.messages import Fault, Message, say
from game.files.disk import write_atomically
from game.files.outputs import game_of_level, spare_other_files
from game.files.packs.archive import zipped
from game.files.packs.bundle import Bundle
from game.files.packs.sources import Disk
from game.files.setups import make_setup
from game.rules import game_class

ZIP_MARK = b"PK"


def write_pack(path: Path, level: Path, rules: Path | None = None) -> list[Message]:
    """Returns warnings, and raises Fault. The files must be readable, but the level need not be legal yet."""
    spare_other_files(path, ZIP_MARK, say("pack-would-replace"))
    box = game_class(game_of_level(level, rules)).box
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
