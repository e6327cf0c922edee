"""What a seat brings to the table, such as an army: a shipped one by name, or the player's own file."""

import os
from functools import cache
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from game.catalogue import game_class
from game.core.box import Box
from game.core.names import find_name, suggestion
from game.core.setup import Setup
from game.files.disk import as_stored
from game.files.folders import ASSETS
from game.files.house_rules import check_game
from game.files.toml.converter import Converter, fields_of
from game.files.toml.reader import Entry, read_toml, shortened
from game.files.toml.scalars import as_text


def seat_file_names(game: str) -> list[str]:
    """The names that the game's per-seat option accepts besides files."""
    kind = game_class(game).box.seat_files
    if kind is None:
        return []
    stems = sorted(path.stem for path in (ASSETS / kind.folder).glob("*.toml")) if kind.folder else []
    return list(dict.fromkeys([*kind.plain_names, *stems]))


def with_seat_file(setup: Setup, path: Path) -> Setup:
    """The same set-up, but for the first seat, which brings that file."""
    box = game_class(setup.game).box
    assert box.seat_files is not None
    key = box.seat_files.option
    options = replace(setup.options, **{key: (str(path), *getattr(setup.options, key)[1:])})
    return replace(setup, options=options, seat_files=(read_seat_file(path, box), *setup.seat_files[1:]))


def read_seat_file(path: Path, box: Box) -> Struct:
    assert box.seat_files is not None
    document = read_toml(path)
    check_game(document, box)
    if "game" not in fields_of(box.seat_files.type):
        document = document.without("game")
    content: Struct = Converter(box.effects).struct(document, box.seat_files.type)
    return content


def read_seat_entry(entry: Entry, box: Box) -> tuple[str, Struct | None]:
    """One item of the option, as its settled spelling and its file's content, if it has a file."""
    if isinstance(entry.value, Path):
        entry = entry.holding(str(entry.value))
    names = seat_file_names(box.name)
    if name := find_name(as_text(entry), names):
        return name, _shipped(box.name, name)
    written = str(entry.value).strip()
    path = find_seat_file(written, entry.file.parent if entry.file else Path())
    if path is not None:
        return written, read_seat_file(path, box)
    if Path(written).suffix or Path(written).name != written:
        raise entry.fault("rules-no-seat-file", name=written)
    raise entry.mismatch("rules-unknown-choice", hint=suggestion(shortened(written), names))


def find_seat_file(written: str, folder: Path) -> Path | None:
    """The file, even if its name has the slashes of Windows or lacks its suffix."""
    for spelling in (written, written.replace("\\", "/"), f"{written}.toml"):
        path = as_stored(folder / spelling)
        if os.path.isfile(path):  # noqa: PTH113 (unlike Path.is_file, it never raises)
            return path
    return None


@cache
def _shipped(game: str, name: str) -> Struct | None:
    box = game_class(game).box
    assert box.seat_files is not None
    if box.seat_files.folder is None or name in box.seat_files.plain_names:
        return None
    return read_seat_file(ASSETS / box.seat_files.folder / f"{name}.toml", box)
