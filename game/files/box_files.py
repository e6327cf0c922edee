"""Which file a game's box came from. It is noted in the user's folder, so that a save names no path."""

import contextlib
import os
from pathlib import Path

from game.catalogue import CATALOGUE
from game.core.chance import hashed
from game.core.match import AnyMatch
from game.core.messages import Fault
from game.files.disk import read_bytes, write_atomically
from game.files.folders import home

FOLDER = "box_files"
LONGEST_PATH = 65_536


def _note_of(match: AnyMatch) -> Path:
    """A seed may be given twice, so the names of the first pieces count too."""
    declared = match.game.setup.declared.values()
    names = sorted(getattr(each, "name", "") for entries in declared for each in entries)
    return home() / FOLDER / f"{hashed(match.seed, ascii(names)):x}.txt"


def note_box_file(match: AnyMatch, path: Path | None) -> None:
    """Only a game with a box editor needs it. Play goes on if it cannot be written."""
    if not CATALOGUE[match.game.box.name].box_editor:
        return
    with contextlib.suppress(Fault, OSError):
        if path:
            write_atomically(_note_of(match), os.fsencode(path.absolute()))
        else:
            _note_of(match).unlink()


def box_file_of(match: AnyMatch) -> Path | None:
    """None if it had none, or if that has gone."""
    try:
        path = Path(os.fsdecode(read_bytes(_note_of(match), LONGEST_PATH)))
    except (Fault, UnicodeError):
        return None
    return path if os.path.isfile(path) else None  # noqa: PTH113 (it never raises)
