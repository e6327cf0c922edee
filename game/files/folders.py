"""Where things are, ours and the user's, and names for new files that every system can store."""

import os
import re
import unicodedata
from collections.abc import Iterator
from itertools import count
from pathlib import Path, PurePosixPath

from platformdirs import user_data_path, user_documents_path

PACKAGE = Path(__file__).resolve().parent.parent

UNPORTABLE = re.compile(r'[\x00-\x1f<>:"/\\|?*\ud800-\udfff]')
WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\.|$)", re.IGNORECASE)
LONGEST_STEM, LONGEST_SUFFIX = 50, 8


def shipped(folder: str) -> Path:
    """`assets` or `levels`: inside the package once installed, and beside it in a checkout."""
    inside = PACKAGE / folder
    return inside if inside.is_dir() else PACKAGE.parent / folder


ASSETS = shipped("assets")
LEVELS = shipped("levels")


def home() -> Path:
    """The user's data folder. It may not exist yet."""
    chosen = os.environ.get("TABLEE_HOME")
    return Path(chosen) if chosen else user_data_path("tablee", appauthor=False)


def levels_folder() -> Path:
    """The user's levels, which the menu lists."""
    return home().absolute() / "levels"


def packs_folder() -> Path:
    return home().absolute() / "packs"


def unsaved_pictures_folder() -> Path:
    return home().absolute() / "unsaved_pictures"


def documents_folder() -> Path:
    """Where a file that is meant for someone else will be found again."""
    usual = (user_documents_path(), Path(os.path.expanduser("~")))  # noqa: PTH111 (Path.home may raise)
    return next(filter(os.path.isdir, usual), home().absolute())


def composed(name: str) -> str:
    """macOS may store an accent apart from its letter."""
    return unicodedata.normalize("NFC", name)


def folded(name: str) -> str:
    """Windows and macOS also ignore case, so files that were made there may spell a name otherwise."""
    return composed(name).casefold()


def portable(name: str) -> str:
    file = PurePosixPath(UNPORTABLE.sub("_", composed(name)).strip(". ") or "_")
    short = (file.stem[:LONGEST_STEM] + file.suffix[:LONGEST_SUFFIX]).rstrip(". ")
    return f"_{short}" if WINDOWS_DEVICE.match(short) else short


def stem_for(title: str) -> str:
    """A name to propose. A dot would pass for a suffix, and a tilde for the home folder."""
    words = re.sub(r"[.~]", " ", UNPORTABLE.sub(" ", title)).split()
    return portable(" ".join(words)) if words else ""


def numbered(folder: Path) -> Iterator[Path]:
    """The folder, then FOLDER-2, FOLDER-3 and so on."""
    yield folder
    for number in count(2):
        yield folder.with_name(f"{folder.name}-{number}")


def version() -> str:
    import tomllib
    from importlib import metadata

    try:
        return metadata.version("tablee")
    except metadata.PackageNotFoundError:
        project = tomllib.loads((PACKAGE.parent / "pyproject.toml").read_text(encoding="utf-8"))
        return str(project["project"]["version"])
