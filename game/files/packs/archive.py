"""Zip files, to and from files in memory. No name in a zip file is ever used as a path on the disk."""

import contextlib
import io
import re
import stat
import struct
import zipfile
import zlib
from collections.abc import Mapping
from pathlib import Path

from game.core.messages import Fault, fault
from game.files.disk import MEGABYTE, read_bytes
from game.files.tiled.markup import quoted

MOST_MEGABYTES = 100
MOST_FILES = 10_000
LARGEST_ZIP = (MOST_MEGABYTES + 5) * MEGABYTE
"""A zip file that compresses nothing is a little larger than its contents."""

LISTING_MARK = b"PK\x01\x02"
ENCRYPTED, UTF8_NAME = 0x1, 0x800
METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
"""Python expands the other methods with no bound on memory, whatever size a file claims."""

DAMAGE = (zipfile.BadZipFile, zlib.error, struct.error, EOFError, ValueError, OverflowError, RuntimeError)
ROOTED = re.compile(r"/|[A-Za-z]:")
UNIX_MODE_SHIFT = 16
PLAIN_FILE = (stat.S_IFREG | 0o644) << UNIX_MODE_SHIFT


def check_totals(files: int, size: int) -> None:
    if files > MOST_FILES:
        raise fault("pack-too-many-files", most=MOST_FILES)
    if size > MOST_MEGABYTES * MEGABYTE:
        raise fault("pack-too-large", megabytes=MOST_MEGABYTES)


def zipped(files: Mapping[str, bytes]) -> bytes:
    """The same files always give the same bytes, since no date is kept."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            member = zipfile.ZipInfo(name)
            member.external_attr = PLAIN_FILE
            archive.writestr(member, files[name], zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def unzipped(path: Path) -> dict[str, bytes]:
    """The files by their names, with `/` between folders, less the hidden ones that systems add."""
    try:
        return _unzipped(_read(path))
    except Fault as error:
        raise error.in_file(path) from None
    except DAMAGE as error:
        raise fault("pack-damaged").in_file(path) from error


def _read(path: Path) -> bytes:
    try:
        return read_bytes(path, LARGEST_ZIP)
    except Fault as error:
        if error.message.key == "file-too-large":
            raise fault("pack-too-large", megabytes=MOST_MEGABYTES) from error
        raise


def _unzipped(data: bytes) -> dict[str, bytes]:
    # Counted first, since ZipFile builds its whole listing as it opens.
    check_totals(data.count(LISTING_MARK), 0)
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = [(_checked_name(each), each) for each in archive.infolist()]
        check_totals(len(members), sum(member.file_size for _, member in members))
        return {name: _content(archive, member, name) for name, member in members if _is_wanted(name)}


def _checked_name(member: zipfile.ZipInfo) -> str:
    name = member.filename.replace("\\", "/")
    if not member.flag_bits & UTF8_NAME:
        # macOS and Linux write UTF-8 without saying so.
        with contextlib.suppress(UnicodeError):
            name = name.encode("cp437").decode()
    if ROOTED.match(name) or ".." in name.split("/"):
        raise fault("pack-name-outside", name=quoted(name))
    if stat.S_ISLNK(member.external_attr >> UNIX_MODE_SHIFT):
        raise fault("pack-has-link", name=quoted(name))
    return "/".join(part for part in re.split("/+", name) if part != ".")


def _is_wanted(name: str) -> bool:
    parts = name.split("/")
    return bool(parts[-1]) and not any(part.startswith(".") or part == "__MACOSX" for part in parts)


def _content(archive: zipfile.ZipFile, member: zipfile.ZipInfo, name: str) -> bytes:
    if member.flag_bits & ENCRYPTED:
        raise fault("pack-encrypted")
    if member.compress_type not in METHODS:
        raise fault("pack-odd-method", name=quoted(name))
    with archive.open(member) as file:
        # Expanding stops at the size that was counted. A file that understates it then fails its checksum.
        return file.read(member.file_size + 1)
