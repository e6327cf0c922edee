"""Keeps a file up to date with a match, a line at a time."""

import contextlib
import os
import secrets
import shutil
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

from game.core.match import AnyMatch, Match, Step
from game.files.disk import disk_fault
from game.files.saves.shelf import new_save_path, picture_of
from game.files.saves.writing import later_lines, whole_save, write_save

WRITER_BYTES = 8
HEAD_BYTES = 64
"""The start of a save, which is long enough to hold the header's `writer`."""


class Fingerprint(NamedTuple):
    head: bytes
    size: int


class Autosave:
    """`path` is the save that the match was loaded from, or by default a new file in the user's folder.

    It only ever appends to a file that it wrote itself and that is just as it left it. If anything else,
    such as another copy of the program, has written there, it moves to a new file and `path` changes.
    """

    def __init__(self, match: AnyMatch, path: Path | None = None) -> None:
        self.match = match
        self.path = path or new_save_path(match.game.box.name)
        self._writer = secrets.token_hex(WRITER_BYTES)
        self._left_as = _fingerprint_at(self.path)
        self._line = list(match.steps)
        self._abandoned: list[list[Step[Any]]] = []
        # The last step and the cursor on disk, or None while the file needs writing whole.
        self._written: tuple[int, int] | None = None

    @property
    def picture_path(self) -> Path:
        return picture_of(self.path)

    def sync(self) -> None:
        """Call after any play, undo or redo. After a Fault, the next call makes up for it."""
        self._follow_match()
        while self._abandoned:
            self._keep(self._abandoned[0])
            del self._abandoned[0]
        if not self._append():
            self._rewrite()
        self._written = self.match.last, self.match.cursor

    def _follow_match(self) -> None:
        steps, known = self.match.steps, len(self._line)
        if len(steps) >= known and steps[known - 1] is self._line[-1]:
            self._line.extend(steps[known:])
            return
        # Undoing an action and playing it again leaves nothing behind.
        if steps[:known] != self._line:
            self._abandoned.append(self._line)
            self._written = None
        self._line = list(steps)

    def _keep(self, steps: list[Step[Any]]) -> None:
        old = Match(self.match.game, self.match.seed, steps, self.match.first_step)
        path = new_save_path(old.game.box.name)
        write_save(path, whole_save(old, branch=True))
        with contextlib.suppress(OSError):
            shutil.copyfile(self.picture_path, picture_of(path))

    def _append(self) -> bool:
        """Whether adding lines was enough."""
        if self._written is None or self._left_as is None:
            return False
        lines = later_lines(self.match, *self._written)
        try:
            with self.path.open("r+b") as file:
                if _fingerprint(file) != self._left_as:
                    return False
                file.write(lines)
        except FileNotFoundError:
            return False
        except OSError as error:
            self._note_failed_append(self._left_as)
            raise disk_fault(error, self.path) from error
        self._left_as = Fingerprint(self._left_as.head, self._left_as.size + len(lines))
        return True

    def _note_failed_append(self, before: Fingerprint) -> None:
        """Part of a line may have been written, so the file is still ours but must be replaced."""
        self._written = None
        found = _fingerprint_at(self.path)
        if found and found.head == before.head:
            self._left_as = found

    def _rewrite(self) -> None:
        self._written = None
        if _fingerprint_at(self.path) not in (None, self._left_as):
            self.path = new_save_path(self.match.game.box.name)
        data = whole_save(self.match, writer=self._writer)
        write_save(self.path, data)
        self._left_as = Fingerprint(data[:HEAD_BYTES], len(data))


def _fingerprint(file: BinaryIO) -> Fingerprint:
    """Leaves the file's position at its end."""
    return Fingerprint(file.read(HEAD_BYTES), file.seek(0, os.SEEK_END))


def _fingerprint_at(path: Path) -> Fingerprint | None:
    with contextlib.suppress(OSError, ValueError):
        if path.is_file():
            with path.open("rb") as file:
                return _fingerprint(file)
    return None
