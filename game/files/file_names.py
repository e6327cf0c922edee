"""Names for new files: ones that every system can store, and ones that are not taken."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import count
from pathlib import Path, PurePosixPath

UNPORTABLE = re.compile(r'[\x00-\x1f<>:"/\\|?*\ud800-\udfff]')
WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\.|$)", re.IGNORECASE)
LONGEST_STEM, LONGEST_SUFFIX = 50, 8


def portable(name: str) -> str:
    file = PurePosixPath(UNPORTABLE.sub("_", unicodedata.normalize("NFC", name)).strip(". ") or "_")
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
