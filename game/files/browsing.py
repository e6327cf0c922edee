"""What the file browser lists: the usual places, and a folder's contents."""

import contextlib
import os
import re
import string
from datetime import datetime
from pathlib import Path, PurePath, PureWindowsPath
from typing import TypeVar

import platformdirs
from msgspec import Struct

from game.core.messages import Wording, say
from game.files.disk import disk_faults
from game.files.folders import UNPORTABLE, documents_folder, levels_folder
from game.files.saves import SUFFIX as SAVE_SUFFIX
from game.files.saves import saves_folder
from game.files.setups import LEVEL_SUFFIX

AnyPath = TypeVar("AnyPath", bound=PurePath)

WINDOWS_ROOT = re.compile(r"([A-Za-z]:|[\\/]{2}[^\\/]+[\\/][^\\/]+)?[\\/]")
"""A drive, a network share or nothing, and then a slash."""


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
