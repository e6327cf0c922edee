"""Reading and writing files so that a failure is a plain message and loses nothing."""

import contextlib
import errno
import os
import re
import secrets
import shutil
import stat
from array import array
from collections.abc import Callable, Iterator, Mapping
from itertools import accumulate
from pathlib import Path

import charset_normalizer

from game.core.messages import Fault, fault, say
from game.files.folders import composed, numbered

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
JUDGED_BYTES = 16
"""The whole file must decode, but only its start must look like text. Else a ♠ counts against UTF-8."""

DEEPEST_JSON = 100
"""Without it, the limit would depend on the room left on Python's stack."""

JSON_STRING = re.compile(rb'"[^"\\]*+(?:\\.[^"\\]*+)*+"?')
BRACKETS = b"[{]}"
AS_STEPS = bytes.maketrans(BRACKETS, array("b", (1, 1, -1, -1)).tobytes())
OTHER_BYTES = bytes(set(range(256)) - set(BRACKETS))


def disk_fault(error: Exception, path: Path) -> Fault:
    """ValueError is how Python refuses a name that the system cannot spell."""
    key = CAUSES.get(getattr(error, "errno", None) or 0, "file-failed")
    return Fault(say(key, cause=getattr(error, "strerror", None) or str(error)), str(path))


@contextlib.contextmanager
def naming_file(path: Path) -> Iterator[None]:
    """A Fault that names no file names this one."""
    try:
        yield
    except Fault as error:
        raise error.in_file(path) from None


@contextlib.contextmanager
def disk_faults(path: Path) -> Iterator[None]:
    """Whatever the system refuses is a Fault that names the file."""
    try:
        with naming_file(path):
            yield
    except (OSError, ValueError, RuntimeError) as error:  # RuntimeError is a loop of links.
        raise disk_fault(error, path) from error


def as_stored(path: Path, form: Callable[[str], str] = composed) -> Path:
    """The path as the disk spells it, where names are alike in that `form`. A missing part stays as it is."""
    if os.path.lexists(path):
        return path
    found = Path(path.anchor)
    for part in path.relative_to(found).parts:
        if not os.path.lexists(found / part):
            with contextlib.suppress(OSError, ValueError):
                names = sorted(each.name for each in found.iterdir())
                part = next((name for name in names if form(name) == form(part)), part)
        found /= part
    return found


def check_size(size: int, limit: int) -> None:
    if size > limit:
        raise fault("file-too-large", megabytes=limit / MEGABYTE)


def _regular_size(path: Path) -> int:
    status = path.stat()
    if not stat.S_ISREG(status.st_mode):
        raise fault("file-is-folder" if path.is_dir() else "file-not-regular")
    return status.st_size


def read_bytes(path: Path, limit: int) -> bytes:
    """A regular file's bytes. One of more than `limit` bytes is refused unread."""
    with disk_faults(path):
        check_size(_regular_size(path), limit)
        return path.read_bytes()


def ends_of(path: Path, size: int) -> tuple[bytes, bytes]:
    """The first and the last `size` bytes of a regular file, which are enough to tell what it is."""
    with disk_faults(path):
        tail_start = max(0, _regular_size(path) - size)
        with path.open("rb") as file:
            head = file.read(size)
            file.seek(tail_start)
            return head, file.read(size)


def decode_text(data: bytes) -> str:
    """Text as editors save it, with any line ends. Raises a Fault, with no file, for what is no text."""
    found = charset_normalizer.from_bytes(
        data, steps=1, chunk_size=JUDGED_BYTES, cp_isolation=ENCODINGS, threshold=1.0
    ).best()
    if found is None:
        raise Fault(say("file-not-text"))
    return str(found).replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff")


def write_atomically(path: Path, data: bytes) -> None:
    """Replace a file all at once, so that a crash or a full disk leaves the old bytes."""
    with disk_faults(path):
        target = _replaceable(path)
        target.parent.mkdir(parents=True, exist_ok=True)
        draft = _draft_in(target.parent)
        try:
            with draft.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            with contextlib.suppress(OSError):
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            with contextlib.suppress(OSError):
                draft.unlink()


def _draft_in(folder: Path) -> Path:
    return folder / f".tablee-{secrets.token_hex(DRAFT_NAME_BYTES)}.tmp"


def check_writable(path: Path, *, is_folder: bool = False) -> None:
    """Raises the Fault that writing the file, or one in the folder, would. It leaves nothing behind."""
    with disk_faults(path):
        target = path.resolve() if is_folder else _replaceable(path)
        folders = (target, *target.parents) if is_folder else target.parents
        # Only trying tells: permissions say nothing of a read-only disk, or of Windows' access lists.
        draft = _draft_in(next(filter(Path.exists, folders), target))
        draft.open("xb").close()
        draft.unlink()


def _replaceable(path: Path) -> Path:
    """Renaming over a file would get round its being read-only, on any system but Windows."""
    target = path.resolve()
    if target.exists():
        _regular_size(target)
        if not (os.access(target, os.W_OK) and target.stat().st_mode & ANY_WRITER):
            raise fault("file-read-only")
    return target


def fill_folder(wanted: Path, files: Mapping[str, bytes]) -> Path:
    """Put files in a folder, or in a numbered one if it holds another version of any. Returns which."""
    for folder in numbered(wanted):
        if all(_may_hold(folder / name, data) for name, data in files.items()):
            break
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
    steps = array("b", JSON_STRING.sub(b"", data).translate(AS_STEPS, OTHER_BYTES))
    if max(accumulate(steps), default=0) > DEEPEST_JSON:
        raise fault("file-too-deep", most=DEEPEST_JSON)
