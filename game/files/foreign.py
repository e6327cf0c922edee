"""Saying what a file is, and what to do with it, when it is not what was wanted."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.core.messages import Fault, say
from game.files.disk import ends_of

END_BYTES = 65_536
ZIP_MARKS = (b"PK\x03\x04", b"PK\x05\x06")
OPENINGS = {
    "picture": re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|BM....\0{4}", re.DOTALL),
    "pdf": re.compile(rb"%PDF"),
    "office": re.compile(rb"\xd0\xcf\x11\xe0"),
}
IN_A_ZIP = {
    "workbook": re.compile(rb"xl/workbook\.|opendocument\.spreadsheet"),
    "office": re.compile(rb"word/document\.xml|opendocument\.text"),
}
ROOT_TAG = re.compile(rb"(?:<[?!][^>]*>\s*)*<(\w+)")
BY_ROOT_TAG = {b"map": "map", b"svg": "picture", b"html": "page"}
TOML_LINE = re.compile(rb"^[ \t]*(\[+[\w.]+\]|[\w.]+ *=)", re.MULTILINE)
SEPARATORS = (b",", b";", b"\t")
PADDING = b"\xef\xbb\xbf\xff\xfe \t\r\n"
"""The bytes of byte order marks, and blanks."""


def plain_start(head: bytes) -> bytes:
    """The start of a text, in which ASCII signs can be looked for whatever its encoding."""
    return head.replace(b"\0", b"").lstrip(PADDING)


@contextmanager
def naming_foreign(path: Path, *wanted: str) -> Iterator[None]:
    """If the file cannot be read, and is plainly of a sort other than those wanted, say that instead."""
    try:
        yield
    except Fault as error:
        sort = _sort_of(path) if error.file in (None, str(path)) else None
        if sort is None or sort in wanted:
            raise
        raise Fault(say(f"file-is-{sort}"), str(path)) from error


def _sort_of(path: Path) -> str | None:
    try:
        head, tail = ends_of(path, END_BYTES)
    except Fault:
        return None
    if head.startswith(ZIP_MARKS):
        return next((sort for sort, mark in IN_A_ZIP.items() if mark.search(head + tail)), "zip")
    for sort, mark in OPENINGS.items():
        if mark.match(head):
            return sort
    return _sort_of_text(plain_start(head), path.suffix.lower())


def _sort_of_text(text: bytes, suffix: str) -> str | None:
    if text.startswith((b"<", b"{")):
        root = ROOT_TAG.match(text)
        return BY_ROOT_TAG.get(root[1]) if root else None
    if TOML_LINE.search(text):
        return "toml"
    return "csv" if text and (suffix in (".csv", ".tsv") or _has_columns(text)) else None


def _has_columns(text: bytes) -> bool:
    first, second, *_ = (*text.splitlines(), b"", b"")
    return not text.startswith(b"#") and any(
        first.count(each) == second.count(each) > 0 for each in SEPARATORS
    )
