"""Where a level's files are found: anywhere on the disk, or inside one zip file and nowhere else."""

import os
import posixpath
import re
import unicodedata
from pathlib import Path, PurePosixPath
from typing import Protocol

from game.core.messages import Fault, say
from game.files.disk import MEGABYTE, read_bytes
from game.files.packs.archive import unzipped
from game.files.seat_files import find_seat_file
from game.files.tiled.markup import Node, quoted

OUTSIDE = re.compile(r"/|\.\.(/|$)|[^/]*:")
"""A path from the root, above the top folder, on a drive, or at an address."""


class Source(Protocol):
    def read(self, path: Path, limit: int) -> bytes:
        """Raises Fault for a file of more than `limit` bytes."""

    def linked(self, node: Node, attribute: str) -> Path | None:
        """The file that an attribute of a Tiled file names, if there is one."""

    def seat_file(self, written: str, user: Path) -> Path | None:
        """The file that an option of the file `user` names, if there is one."""


class Disk:
    """Finds files as the readers of levels and house rules do."""

    def read(self, path: Path, limit: int) -> bytes:
        return read_bytes(path, limit)

    def linked(self, node: Node, attribute: str) -> Path | None:
        path = node.path(attribute)
        return path if os.path.isfile(path) else None  # noqa: PTH113 (never raises)

    def seat_file(self, written: str, user: Path) -> Path | None:
        path = find_seat_file(written, user.parent)
        return path and path.resolve()


class Archive:
    """A member is called `PACK/NAME`, which serves in messages and is never opened."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._contents: dict[Path, bytes] = {}
        self._names: dict[Path, str] = {}
        self._by_name: dict[str, Path] = {}
        self._by_last_part: dict[str, list[Path]] = {}
        for name, data in sorted(unzipped(path).items()):
            member = path / name
            self._contents[member], self._names[member] = data, name
            self._by_name[name] = member
            self._by_name.setdefault(_folded(name), member)
            self._by_last_part.setdefault(_folded(PurePosixPath(name).name), []).append(member)

    def members(self, suffix: str) -> list[Path]:
        return [each for each in self._contents if each.suffix.lower() == suffix]

    def name_of(self, member: Path) -> str:
        return self._names[member]

    def read(self, path: Path, limit: int) -> bytes:
        if len(self._contents[path]) > limit:
            raise Fault(say("file-too-large", megabytes=limit / MEGABYTE), str(path))
        return self._contents[path]

    def linked(self, node: Node, attribute: str) -> Path | None:
        return self._find(node.word(attribute), ("",), node.file, node.line)

    def seat_file(self, written: str, user: Path) -> Path | None:
        return self._find(written, ("", ".toml"), user, None)

    def _find(self, written: str, suffixes: tuple[str, ...], user: Path, line: int | None) -> Path | None:
        """People gather files into a zip without mending the paths, so a file's name alone may find it."""
        spelt = written.replace("\\", "/")
        name = posixpath.normpath(posixpath.join(posixpath.dirname(self._names[user]), spelt))
        for suffix in suffixes:
            if found := self._by_name.get(name + suffix) or self._by_name.get(_folded(name + suffix)):
                return found
        for suffix in suffixes:
            namesakes = self._by_last_part.get(_folded(posixpath.basename(name) + suffix), [])
            if len(namesakes) == 1:
                return namesakes[0]
        if OUTSIDE.match(name) or ":" in spelt:
            raise Fault(say("pack-reaches-outside", name=quoted(written)), str(user), line)
        return None


def _folded(name: str) -> str:
    """Windows ignores case, and macOS stores accents apart from their letters."""
    return unicodedata.normalize("NFC", name).casefold()
