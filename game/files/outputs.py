"""What an output may replace: an empty file, or one of its own kind, so a slip in a name loses nothing."""

import os
import re
from pathlib import Path

from game.core.messages import Fault, say
from game.files.disk import MEGABYTE, check_writable, ends_of
from game.files.kinds import identify

KINDS = {
    ".csv": "table",
    ".html": "report",
    ".json": "figures",
    ".pdf": "kit",
    ".tablee": "save",
    ".tmx": "level",
    ".toml": "rules",
    ".zip": "pack",
}
"""What is written under each suffix. A file that is already there is judged by its content alone."""

OPENINGS = {
    "table": re.compile(rb"(\xef\xbb\xbf)?variant,game,seed,result,.*,error,file\r?\n"),
    "report": re.compile(rb"\s*<!DOCTYPE html>(.*\n){1,12}:root { --ink: .* --felt: "),
    "figures": re.compile(rb'{\s*"game": "\w+",\s*"seed": [^,]+,\s*"stopped": '),
}
KIT_CREATOR = b"/Creator <feff" + "Tablée".encode("utf-16-be").hex().encode()
"""It comes just before the index that ends a PDF."""


def check_output(path: Path, suffix: str) -> None:
    """Raises Fault unless the kind of file that usually has `suffix` may be written there. Call it first."""
    check_writable(path)
    # As in writing, `..` may lead out of a folder that does not exist.
    target = Path(os.path.realpath(path))
    if target.exists() and not _is_empty_or(KINDS[suffix], target):
        raise Fault(say("file-would-replace", kind=KINDS[suffix]), str(path))


def _is_empty_or(kind: str, path: Path) -> bool:
    head, tail = ends_of(path, MEGABYTE)
    if not (head + tail).strip():
        return True
    if kind in OPENINGS:
        return OPENINGS[kind].match(head) is not None
    if kind == "kit":
        return head.startswith(b"%PDF") and KIT_CREATOR in tail
    try:
        return _is_map(path) if kind == "level" else identify(path).kind == kind
    except Fault:
        return False


def _is_map(path: Path) -> bool:
    """The editor also saves levels that cannot be played yet. Raises Fault for any other file."""
    from game.files.tiled import level_header

    level_header(path)
    return True
