"""The house rules and armies that can be picked from a list, and where new ones are kept."""

import contextlib
import re
from pathlib import Path

from msgspec import Struct

from game.core.messages import Fault
from game.core.protocol import Json
from game.files.browsing import contents, exists
from game.files.disk import write_atomically
from game.files.folders import ASSETS, home
from game.files.house_rules import declared_game
from game.files.kinds import identify
from game.files.toml.reader import Entry, read_toml, shortened
from game.files.toml.writer import toml_text

SUFFIX = ".toml"
HOUSE_RULES, ARMIES = "house_rules", "armies"
LONGEST_STEM = 40
RESERVED_ON_WINDOWS = re.compile(r"con|prn|aux|nul|com\d|lpt\d")

Stamp = tuple[int, int] | None


class Offered(Struct, frozen=True):
    path: Path
    name: str


def examples(game: str, language: str) -> list[Offered]:
    """They are files to read and copy, so a language may have its own, comments and all."""
    shipped = ASSETS / HOUSE_RULES
    return _offered(shipped / language / game, game) or _offered(shipped / game, game)


def own_files(folder: str, game: str) -> list[Offered]:
    """The user's files for a game. One that cannot be read is listed too, so that picking it says why."""
    return _offered(home() / folder, game)


def _offered(folder: Path, game: str) -> list[Offered]:
    try:
        paths = [each.path for each in contents(folder, (SUFFIX,)) if not each.is_folder]
    except Fault:
        return []
    found = []
    for path in paths:
        name, owner = path.stem, game
        with contextlib.suppress(Fault):
            document = read_toml(path)
            named = document.find("name")
            name = shortened(named.value) if named and isinstance(named.value, str) else name
            owner = declared_game(document) or identify(path).game
        if owner == game:
            found.append(Offered(path, name or path.stem))
    return found


def is_shipped(path: Path) -> bool:
    return path.resolve().is_relative_to(ASSETS.resolve())


def place_for(source: Path | None, folder: str, name: str) -> Path:
    """Where changes go: into the user's own file, or else into a new one that is named after them."""
    if source and not is_shipped(source):
        return source
    stem = "-".join(re.findall(r"[^\W_]+", name.casefold()))[:LONGEST_STEM] or folder
    path, copy = home() / folder / f"{stem}{SUFFIX}", 1
    while exists(path) or RESERVED_ON_WINDOWS.fullmatch(path.stem):
        copy += 1
        path = path.with_name(f"{stem}-{copy}{SUFFIX}")
    return path


def write_toml(path: Path, document: Json, before: Entry | None) -> None:
    """The comments of one of our own files are about that file, and do not follow a copy."""
    kept = before if before and before.file and not is_shipped(before.file) else None
    write_atomically(path, toml_text(document, kept).encode(errors="replace"))


def stamp(path: Path) -> Stamp:
    """Changes whenever the file does, and costs no reading."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size
