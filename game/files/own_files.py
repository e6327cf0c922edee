"""The user's files, as the file browser and the menu list them, and where new ones are kept."""

import contextlib
import os
import re
import string
from collections.abc import Mapping
from datetime import datetime
from pathlib import Path, PurePath, PureWindowsPath
from typing import TypeVar

import msgspec
import platformdirs
from msgspec import Struct

from game.core.messages import Fault, Wording, say
from game.core.protocol import Json
from game.files.disk import MEGABYTE, check_nesting, disk_faults, fill_folder, read_bytes, write_atomically
from game.files.folders import (
    ASSETS,
    UNPORTABLE,
    WINDOWS_DEVICE,
    documents_folder,
    home,
    levels_folder,
    numbered,
    packs_folder,
    portable,
)
from game.files.house_rules import declared_game
from game.files.kinds import identify
from game.files.saves import SUFFIX as SAVE_SUFFIX
from game.files.saves import saves_folder
from game.files.setups import LEVEL_SUFFIX
from game.files.toml.reader import Entry, read_toml, shortened
from game.files.toml.writer import toml_text

AnyPath = TypeVar("AnyPath", bound=PurePath)

WINDOWS_ROOT = re.compile(r"([A-Za-z]:|[\\/]{2}[^\\/]+[\\/][^\\/]+)?[\\/]")
"""A drive, a network share or nothing, and then a slash."""

SUFFIX = ".toml"
HOUSE_RULES, ARMIES = "house_rules", "armies"
LONGEST_STEM = 40


Stamp = tuple[int, int] | None

MANIFEST = "pack.json"


class Listed(Struct, frozen=True):
    path: Path
    is_folder: bool
    time: datetime


def places(suffixes: tuple[str, ...]) -> list[tuple[Wording, Path]]:
    """The folders that people keep such files in, where they exist. That of the saves is made when needed."""
    saves = [(say("ui-saved-games"), saves_folder().absolute())] if SAVE_SUFFIX in suffixes else []
    levels = [(say("editor-your-levels"), levels_folder())] if LEVEL_SUFFIX in suffixes else []
    usual: list[tuple[Wording, Path]] = [
        *levels,
        (say("ui-place-home"), Path(os.path.expanduser("~"))),  # noqa: PTH111 (Path.home may raise)
        (say("ui-place-desktop"), platformdirs.user_desktop_path()),
        (say("ui-place-documents"), platformdirs.user_documents_path()),
        (say("ui-place-downloads"), platformdirs.user_downloads_path()),
    ]
    if os.name == "nt":
        usual += [(f"{letter}:", Path(f"{letter}:\\")) for letter in string.ascii_uppercase[2:]]
    else:
        usual.append((say("ui-place-computer"), Path("/")))
    return [*saves, *(each for each in usual if is_folder(each[1]))]


def first_place_to_look() -> Path:
    """Someone who has saved no game yet is after a file that they were sent."""
    return next(filter(is_folder, (saves_folder(), platformdirs.user_downloads_path())), documents_folder())


def typed_path(folder: AnyPath, typed: str) -> AnyPath:
    """What a name or a path that is typed in a folder stands for.

    Windows would read "A: la revanche" as a drive, and "Partie: 2" as a hidden stream of the file "Partie".
    So there, what no name may hold becomes `_`, and a drive is a letter and a colon, alone or before a slash.
    """
    text = os.path.expanduser(typed.strip())  # noqa: PTH111 (never raises)
    if not isinstance(folder, PureWindowsPath):
        return folder / text
    text = text.strip('"') + "\\"  # Explorer's "Copy as path" adds the quotes.
    root = WINDOWS_ROOT.match(text)
    parts = re.split(r"[\\/]", text[root.end() if root else 0 :])
    start = folder / f"{root[1] or ''}\\" if root else folder
    return start.joinpath(*(UNPORTABLE.sub("_", part) for part in parts))


def is_folder(path: Path) -> bool:
    return os.path.isdir(path)  # noqa: PTH112 (Path.is_dir raises for a name that is too long)


def contents(folder: Path, suffixes: tuple[str, ...]) -> list[Listed]:
    """Folders, then the files with those suffixes, by name and without hidden ones. Raises Fault."""
    found = []
    with disk_faults(folder):
        paths = list(folder.iterdir()) if os.path.lexists(folder) else []
    for path in paths:
        with contextlib.suppress(OSError, OverflowError, ValueError):
            if not path.name.startswith(".") and (path.suffix.lower() in suffixes or path.is_dir()):
                found.append(Listed(path, path.is_dir(), datetime.fromtimestamp(path.stat().st_mtime)))
    return sorted(found, key=lambda each: (not each.is_folder, each.path.name.casefold()))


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
    paths = (each.with_suffix(SUFFIX) for each in numbered(home() / folder / stem))
    return next(path for path in paths if not (os.path.lexists(path) or WINDOWS_DEVICE.match(path.name)))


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


class Pack(Struct, frozen=True):
    """An unpacked pack, as the arguments of `make_setup`. `options` seats the armies that nothing names."""

    game: str
    level: Path
    rules: Path | None
    options: dict[str, list[str]]

    def lying_in(self, folder: Path) -> "Pack":
        """Of a manifest, whose files are named from its own folder."""
        options = {key: [str(folder / name) for name in names] for key, names in self.options.items()}
        return Pack(self.game, folder / self.level, folder / self.rules if self.rules else None, options)


def keep_files(name: str, manifest: Pack, files: Mapping[str, bytes]) -> Pack:
    """The level is written last, so that the menu never lists half of a pack. Raises Fault."""
    ordered = {MANIFEST: msgspec.json.encode(manifest, enc_hook=str), **files}
    ordered[manifest.level.name] = ordered.pop(manifest.level.name)
    return manifest.lying_in(fill_folder(packs_folder() / portable(name), ordered))


def pack_of(level: Path | None) -> Pack | None:
    """The kept pack that a level came in, if any."""
    if level is None or (folder := level.absolute().parent).parent != packs_folder():
        return None
    try:
        data = read_bytes(folder / MANIFEST, MEGABYTE)
        check_nesting(data)
        manifest = msgspec.json.decode(data, type=Pack, dec_hook=lambda _, name: Path(name))
    except (Fault, msgspec.DecodeError, UnicodeError):
        return None
    return manifest.lying_in(folder) if str(manifest.level) == level.name else None


def rules_of(level: Path | None) -> Path | None:
    """The house rules that a level came with."""
    pack = pack_of(level)
    return pack.rules if pack else None
