"""Reading and writing files so that a failure is a plain message and loses nothing."""

import contextlib
import errno
import os
import re
import secrets
import shutil
import stat
import unicodedata
from array import array
from collections.abc import Mapping
from itertools import accumulate
from pathlib import Path

import charset_normalizer

from game.core.messages import Fault, fault, say
from game.files.folders import numbered

MEGABYTE = 1_000_000
DRAFT_NAME_BYTES = 4
ANY_WRITER = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH

CAUSES = {
    errno.ENOENT: "file-missing",
    errno.EISDIR: "file-is-folder",
    errno.ENOTDIR: "file-inside-a-file",
    errno.EEXIST: "file-inside-a-file",
    errno.EACCES: "file-not-allowed",
    errno.EPERM: "file-not-allowed",
    errno.EROFS: "file-not-allowed",
    errno.ENOSPC: "file-disk-full",
    errno.EDQUOT: "file-disk-full",
    errno.EFBIG: "file-disk-full",
}
ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]

DEEPEST_JSON = 100

TEXT = re.compile(rb'"[^"\\]*+(?:\\.[^"\\]*+)*+"?')
BRACKETS = b"[{]}"
AS_STEPS = bytes.maketrans(BRACKETS, array("b", (1, 1, -1, -1)).tobytes())
OTHER_BYTES = bytes(set(range(256)) - set(BRACKETS))


def disk_fault(error: Exception, path: Path) -> Fault:
    """ValueError is how Python refuses a name that the system cannot spell."""
    key = CAUSES.get(getattr(error, "errno", None) or 0, "file-failed")
    return Fault(say(key, cause=getattr(error, "strerror", None) or str(error)), str(path))


def as_stored(path: Path) -> Path:
    """The path as the disk spells it, since macOS may store an accent apart from its letter.

    A part that is not there in either spelling stays as it is.
    """
    if os.path.lexists(path):
        return path
    found = Path(path.anchor)
    for part in path.relative_to(found).parts:
        found /= part if os.path.lexists(found / part) else _stored_name(found, part)
    return found


def _stored_name(folder: Path, name: str) -> str:
    wanted = unicodedata.normalize("NFC", name)
    with contextlib.suppress(OSError, ValueError):
        for each in folder.iterdir():
            if unicodedata.normalize("NFC", each.name) == wanted:
                return each.name
    return name


def read_bytes(path: Path, limit: int) -> bytes:
    """A regular file's bytes. One of more than `limit` bytes is refused unread."""
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise Fault(say("file-is-folder" if path.is_dir() else "file-not-regular"), str(path))
        if status.st_size > limit:
            raise Fault(say("file-too-large", megabytes=limit / MEGABYTE), str(path))
        return path.read_bytes()
    except (OSError, ValueError) as error:
        raise disk_fault(error, path) from error


def ends_of(path: Path, size: int) -> tuple[bytes, bytes]:
    """The first and the last `size` bytes of a regular file, which are enough to tell what it is."""
    try:
        if not path.is_file():
            read_bytes(path, size)  # It raises the fault that says what is there instead.
        with path.open("rb") as file:
            head = file.read(size)
            file.seek(max(0, path.stat().st_size - size))
            return head, file.read(size)
    except OSError as error:
        raise disk_fault(error, path) from error


def decode_text(data: bytes) -> str:
    """Text as editors save it, with any line ends. Raises a Fault, with no file, for what is no text."""
    found = charset_normalizer.from_bytes(data, cp_isolation=ENCODINGS, threshold=1.0).best()
    if found is None:
        raise Fault(say("file-not-text"))
    return str(found).replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff")


def write_atomically(path: Path, data: bytes) -> None:
    """Replace a file all at once, so that a crash or a full disk leaves the old bytes."""
    draft: Path | None = None
    try:
        target = path.resolve()
        if target.exists():
            _check_replaceable(target, path)
        target.parent.mkdir(parents=True, exist_ok=True)
        draft = _draft_in(target.parent)
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with contextlib.suppress(OSError):
            shutil.copymode(target, draft)
        draft.replace(target)
    except (OSError, ValueError, RuntimeError) as error:  # RuntimeError is a loop of links.
        raise disk_fault(error, path) from error
    finally:
        if draft is not None:
            with contextlib.suppress(OSError):
                draft.unlink()


def _draft_in(folder: Path) -> Path:
    return folder / f".tablee-{secrets.token_hex(DRAFT_NAME_BYTES)}.tmp"


def check_writable(path: Path, *, is_folder: bool = False) -> None:
    """Raises the Fault that writing the file, or one in the folder, would. It leaves nothing behind."""
    try:
        target = path.resolve()
        if target.exists() and not is_folder:
            _check_replaceable(target, path)
        folders = (target, *target.parents) if is_folder else target.parents
        # Only trying tells: permissions say nothing of a read-only disk, or of Windows' access lists.
        draft = _draft_in(next(filter(Path.exists, folders), target))
        draft.open("xb").close()
        draft.unlink()
    except (OSError, ValueError, RuntimeError) as error:
        raise disk_fault(error, path) from error


def _check_replaceable(target: Path, path: Path) -> None:
    """Renaming over a file would get round its being read-only, on any system but Windows."""
    if not target.is_file():
        raise Fault(say("file-is-folder" if target.is_dir() else "file-not-regular"), str(path))
    if not (os.access(target, os.W_OK) and target.stat().st_mode & ANY_WRITER):
        raise Fault(say("file-read-only"), str(path))


def fill_folder(wanted: Path, files: Mapping[str, bytes]) -> Path:
    """Put files in a folder, or in a numbered one if it holds another version of any. Returns which."""

    def has_room(folder: Path) -> bool:
        return all(_may_hold(folder / name, data) for name, data in files.items())

    folder = next(filter(has_room, numbered(wanted)))
    for name, data in files.items():
        if not os.path.lexists(folder / name):
            write_atomically(folder / name, data)
    return folder


def _may_hold(path: Path, data: bytes) -> bool:
    try:
        return read_bytes(path, len(data)) == data
    except Fault:
        return not os.path.lexists(path)


def check_nesting(data: bytes) -> None:
    """Raises Fault if lists and objects go too deep. The data need not be sound JSON."""
    if data.count(b"[") + data.count(b"{") <= DEEPEST_JSON:
        return
    steps = array("b", TEXT.sub(b"", data).translate(AS_STEPS, OTHER_BYTES))
    if max(accumulate(steps), default=0) > DEEPEST_JSON:
        raise fault("file-too-deep", most=DEEPEST_JSON)
