"""Keeps a file up to date with a match, a line at a time."""

import contextlib
import copy
import os
import secrets
import shutil
from pathlib import Path
from typing import BinaryIO, NamedTuple

from game.core.match import AnyMatch, Match
from game.core.protocol import Outcome
from game.files.disk import disk_fault
from game.files.saves.records import HEAD_BYTES, Line
from game.files.saves.shelf import is_autosave, line_of, new_save_path, picture_of
from game.files.saves.writing import later_lines, whole_save, write_save

WRITER_BYTES = 8


class Fingerprint(NamedTuple):
    head: bytes
    size: int


class Autosave:
    """`path` is the save that the match was loaded from, or by default a new file in the user's folder.

    It only ever appends to a file that it wrote itself and that is just as it left it. If anything else,
    such as another copy of the program, has written there, it moves to a new file and `path` changes.
    It moves too when play goes on from a finished game, whose file keeps the result.

    `source` is a save that the match was loaded from, and that must be left as it is.
    """

    def __init__(self, match: AnyMatch, path: Path | None = None, source: Path | None = None) -> None:
        self.match = match
        self.path = path or new_save_path(match.game.box.name)
        self.line: Line = line_of(source or path)
        self._writer = secrets.token_hex(WRITER_BYTES)
        self._left_as = _fingerprint_at(self.path)
        self._steps = list(match.steps)
        self._end_of_source = match.steps[-1] if source else None
        self._left_behind: list[Autosave] = []
        # The last step, the cursor and the time played on disk, or None while the file needs writing whole.
        self._written: tuple[int, int, int] | None = None

    @property
    def picture_path(self) -> Path:
        return picture_of(self.path)

    def sync(self) -> None:
        """Call after any play, undo or redo. After a Fault, the next call makes up for it."""
        self._follow_match()
        while self._left_behind:
            left = self._left_behind[0]
            left.sync()
            if left.line == "undone":
                with contextlib.suppress(OSError):
                    shutil.copyfile(self.picture_path, left.picture_path)
            del self._left_behind[0]
        if not self._append():
            self._rewrite()
        self._written = self.match.last, self.match.cursor, round(self.match.seconds_played)

    def _follow_match(self) -> None:
        steps, known = self.match.steps, len(self._steps)
        goes_on = len(steps) >= known and steps[known - 1] is self._steps[-1]
        if goes_on and len(steps) == known:
            return
        # Undoing an action and playing it again leaves nothing behind.
        branches = not goes_on and steps[:known] != self._steps
        if branches or len(steps) > known:
            self._change_line(branches)
        if goes_on:
            self._steps.extend(steps[known:])
        else:
            self._steps = list(steps)

    def _change_line(self, branches: bool) -> None:
        """The match no longer ends as `_steps` do."""
        if isinstance(self.match.game.prompt(self._steps[-1].state), Outcome):
            self._leave_result()
        elif branches:
            undone = Autosave(self._match_as_it_was())
            undone.line, self._written = "undone", None
            self._left_behind.append(undone)
        if self.line == "undone":
            self.line, self._written = "experiment", None

    def _leave_result(self) -> None:
        if self._steps[-1] is not self._end_of_source:
            result = copy.copy(self)
            result.match, result._steps, result._left_behind = self._match_as_it_was(), list(self._steps), []
            self._left_behind.append(result)
        self.path, self.line = new_save_path(self.match.game.box.name), "experiment"
        self._left_as = self._written = None

    def _match_as_it_was(self) -> AnyMatch:
        match = Match(self.match.game, self.match.seed, list(self._steps), self.match.first_step)
        match.seconds_played = self.match.seconds_played
        return match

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
        data = whole_save(self.match, writer=self._writer, line=self.line, sharing=is_autosave(self.path))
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
