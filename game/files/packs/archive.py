"""Where a level's files are found: anywhere on the disk, or inside one zip file and nowhere else.

A zip file is read into memory. No name in it is ever used as a path on the disk.
"""

import contextlib
import io
import os
import posixpath
import re
import stat
import struct
import zipfile
import zlib
from collections.abc import Mapping
from pathlib import Path, PurePosixPath

from game.core.messages import Fault, fault, say
from game.files.disk import MEGABYTE, check_size, naming_file, read_bytes
from game.files.folders import folded
from game.files.option_values import find_seat_file
from game.files.spreadsheets import SUFFIXES
from game.files.tiled.markup import Node, quoted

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

OUTSIDE = re.compile(r"/|\.\.(/|$)|[^/]*:")
"""A path from the root, above the top folder, on a drive, or at an address."""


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
    data = _read(path)
    # Counted first, since ZipFile builds its whole listing as it opens.
    check_totals(data.count(LISTING_MARK), 0)
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = [(_checked_name(each), each) for each in archive.infolist()]
            check_totals(len(members), sum(member.file_size for _, member in members))
            return {name: _content(archive, member, name) for name, member in members if _is_wanted(name)}
    except DAMAGE as error:
        raise fault("pack-damaged") from error


def _read(path: Path) -> bytes:
    try:
        return read_bytes(path, LARGEST_ZIP)
    except Fault as error:
        if error.message.key == "file-too-large":
            raise fault("pack-too-large", megabytes=MOST_MEGABYTES) from error
        raise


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


class Disk:
    """Finds files as the readers of levels and house rules do."""

    def read(self, path: Path, limit: int) -> bytes:
        return read_bytes(path, limit)

    def linked(self, node: Node, attribute: str) -> Path | None:
        """The file that an attribute of a Tiled file names, if there is one."""
        path = node.path(attribute)
        return path if os.path.isfile(path) else None  # noqa: PTH113 (never raises)

    def seat_file(self, written: str, user: Path) -> Path | None:
        """The file that an option of the file `user` names, if there is one."""
        path = find_seat_file(written, user.parent)
        return path and path.resolve()


class Archive:
    """A member is called `PACK/NAME`, which serves in messages and is never opened."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._contents: dict[Path, bytes] = {}
        self._by_name: dict[str, Path] = {}
        self._by_last_part: dict[str, list[Path]] = {}
        for name, data in sorted(unzipped(path).items()):
            member = path / name
            self._contents[member] = data
            self._by_name[name] = member
            self._by_name.setdefault(folded(name), member)
            self._by_last_part.setdefault(folded(PurePosixPath(name).name), []).append(member)

    def members(self, *suffixes: str) -> list[Path]:
        return [each for each in self._contents if each.suffix.lower() in suffixes]

    def name_of(self, member: Path) -> str:
        return member.relative_to(self.path).as_posix()

    def read(self, path: Path, limit: int) -> bytes:
        with naming_file(path):
            check_size(len(self._contents[path]), limit)
        return self._contents[path]

    def linked(self, node: Node, attribute: str) -> Path | None:
        return self._find(node.word(attribute), ("",), node.file, node.line)

    def seat_file(self, written: str, user: Path) -> Path | None:
        return self._find(written, ("", ".toml", *SUFFIXES), user, None)

    def folder(self, written: str, user: Path) -> Path | None:
        """The folder that the file `user` names, or else the only one of that name."""
        folders = {each.parent for each in self._contents}
        name = self._from_the_top(written, user)
        exact = [each for each in folders if folded(self.name_of(each)) == folded(name)]
        namesakes = [each for each in folders if folded(each.name) == folded(posixpath.basename(name))]
        return min(exact or (namesakes if len(namesakes) == 1 else []), default=None)

    def _from_the_top(self, written: str, user: Path) -> str:
        spelt = written.replace("\\", "/")
        return posixpath.normpath(posixpath.join(posixpath.dirname(self.name_of(user)), spelt))

    def _find(self, written: str, suffixes: tuple[str, ...], user: Path, line: int | None) -> Path | None:
        """People gather files into a zip without mending the paths, so a file's name alone may find it."""
        name = self._from_the_top(written, user)
        for suffix in suffixes:
            if found := self._by_name.get(name + suffix) or self._by_name.get(folded(name + suffix)):
                return found
        for suffix in suffixes:
            namesakes = self._by_last_part.get(folded(posixpath.basename(name) + suffix), [])
            if len(namesakes) == 1:
                return namesakes[0]
        if OUTSIDE.match(name) or ":" in written:
            raise Fault(say("pack-reaches-outside", name=quoted(written)), str(user), line)
        return None


Source = Disk | Archive
