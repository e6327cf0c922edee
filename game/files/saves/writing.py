"""A match as the lines of a save, written whole or kept up to date a line at a time."""

import contextlib
import copy
import json
import os
import secrets
import shutil
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

import msgspec
from msgspec import UNSET, Raw
from msgspec.structs import asdict, replace

from game.core.documents import as_json
from game.core.match import AnyMatch, Match, Step
from game.core.protocol import Outcome
from game.core.remarks import NO_REMARKS, Rating, Remarks
from game.files.disk import check_size, disk_fault, naming_file, write_atomically
from game.files.saves.changes import changes_between
from game.files.saves.folder import is_autosave, line_of, new_save_path, picture_of, share_pictures
from game.files.saves.records import (
    FORMAT,
    HEAD_BYTES,
    LARGEST_SAVE,
    Header,
    Line,
    Outline,
    StepLine,
    StoredScenario,
    stored,
)

WRITER_BYTES = 8


def save_match(match: AnyMatch, path: Path, *, line: Line = "played") -> None:
    """Write a whole match, undone steps and variations too. On a Fault, what the file held is intact."""
    write_save(path, whole_save(match, line=line))


def write_save(path: Path, data: bytes) -> None:
    with naming_file(path):
        check_size(len(data), LARGEST_SAVE)
    write_atomically(path, data)


def whole_save(match: AnyMatch, *, writer: str = "", line: Line = "played", sharing: bool = False) -> bytes:
    """With `sharing`, large pictures go to the user's folder instead, which may raise Fault."""
    match = match.main or match
    setup, shared = share_pictures(match.game.setup) if sharing else (match.game.setup, {})
    setup, part = setup.without_abilities(), setup.scenario
    header = Header(
        format=FORMAT,
        writer=writer,
        branch=line != "played",
        experiment=line == "experiment" or UNSET,
        game=setup.game,
        seed=match.seed,
        seats=setup.seats,
        rules_name=setup.rules_name,
        rules_name_fr=setup.rules_name_fr,
        options=asdict(setup.options),
        level=setup.level,
        shared_images=shared or UNSET,
        pictures=setup.pictures or UNSET,
        components={table: Raw(json_bytes(each)) for table, each in setup.components.items()},
        seat_files=tuple(Raw(json_bytes(each)) for each in setup.seat_files),
        declared={table: Raw(json_bytes(each)) for table, each in setup.declared.items()},
        counters=setup.counters,
        rules=setup.rules,
        scenario=StoredScenario(asdict(part.options), part.names) if part else UNSET,
        first_step=match.first_step,
        state=match.document(0),
        events=tuple(map(stored, match.steps[0].events)),
        drawn=match.steps[0].drawn,
    )
    return json_bytes(header) + b"\n" + later_lines(match, [])


class Written(NamedTuple):
    """How much of the main line, or of a variation, a file holds."""

    leaves_at: int
    last: int
    end: Step[Any]
    cursor: int
    seconds: float
    remarks: Remarks


def _lines_of_play(match: AnyMatch) -> list[AnyMatch]:
    """A variation in which nothing has been played is not worth keeping."""
    return [match, *(each for each in match.variations if each.last > each.leaves_at)]


def _as_written(match: AnyMatch) -> list[Written]:
    return [
        Written(each.leaves_at, each.last, each.steps[-1], each.cursor, each.clock, each.remarks)
        for each in _lines_of_play(match)
    ]


def _only_grew(match: AnyMatch, written: Sequence[Written]) -> bool:
    lines = _lines_of_play(match)
    return len(lines) >= len(written) and all(
        line.leaves_at == was.leaves_at
        and line.last >= was.last
        and _same_move(line.steps[was.last], was.end)
        for line, was in zip(lines, written, strict=False)
    )


def _same_move(first: Step[Any], second: Step[Any]) -> bool:
    return first is second or replace(first, seconds=second.seconds) == second


def later_lines(match: AnyMatch, written: Sequence[Written]) -> bytes:
    """The lines to add to a save that holds so much."""
    return b"".join(json_bytes(line) + b"\n" for line in _later_records(match, written))


def _later_records(match: AnyMatch, written: Sequence[Written]) -> Iterator[StepLine | Outline]:
    """One at a time, since holding them all gives the garbage collector more to walk at each step."""
    for number, line in enumerate(_lines_of_play(match)):
        if number < len(written):
            was = written[number]
        else:
            start, shared = line.leaves_at, line.steps[line.leaves_at]
            was = Written(start, start, shared, start, shared.seconds, NO_REMARKS)
            if number:
                yield Outline(leaves_at=start, variation=number)
        yield from _later_steps(line, was, number)
        yield from _later_remarks(line.remarks, was.remarks, number)


def _later_steps(match: AnyMatch, was: Written, variation: int) -> Iterator[StepLine | Outline]:
    cursor, seconds = was.cursor, was.seconds
    if was.last < match.last:
        before = as_json(match.document(was.last))
        for index in range(was.last + 1, match.last + 1):
            step, after = match.steps[index], as_json(match.document(index))
            events, changes = tuple(map(stored, step.events)), changes_between(before, after)
            by = match.remarks.played_by.get(index, "")
            yield StepLine(
                step.action, events, changes, step.drawn, after["over"], step.seconds or 0, by, variation
            )
            before = after
        cursor, seconds = match.last, match.steps[-1].seconds
    if (cursor, seconds) != (match.cursor, match.clock):
        yield Outline(cursor=match.cursor, seconds=match.clock or 0, variation=variation)


def _later_remarks(now: Remarks, was: Remarks, variation: int) -> Iterator[Outline]:
    if now is was:
        return
    for step in sorted({*now.notes, *was.notes}):
        if now.notes.get(step) != was.notes.get(step):
            yield Outline(note=now.notes.get(step, ""), step=step, variation=variation)
    for seat in sorted({*now.ratings, *was.ratings}):
        if now.ratings.get(seat) != was.ratings.get(seat):
            rating = now.ratings.get(seat, Rating(0))
            yield Outline(rating=rating.stars, seat=seat, word=rating.word, variation=variation)


def json_bytes(value: object) -> bytes:
    """JSON in UTF-8. A letter that Unicode lacks, as from a file name in another encoding, becomes `?`."""
    try:
        return msgspec.json.encode(value)
    except UnicodeEncodeError:
        values = msgspec.to_builtins(value, enc_hook=msgspec.json.decode)  # The hook unpacks Raw.
        return json.dumps(values, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")


class Fingerprint(NamedTuple):
    head: bytes
    size: int


class Autosave:
    """`path` is the save that the match was loaded from, or by default a new file in the user's folder.

    It only ever appends to a file that it wrote itself and that is just as it left it. If anything else,
    such as another copy of the program, has written there, it moves to a new file and `path` changes.
    It moves too when play goes on from a finished game, whose file keeps the result.

    `source` is a save that the match was loaded from, and that must be left as it is.
    A variation stands for its main line, with which it is saved.
    """

    def __init__(self, match: AnyMatch, path: Path | None = None, source: Path | None = None) -> None:
        self.match = match = match.main or match
        self.path = path or new_save_path(match.game.box.name)
        self.line: Line = line_of(source or path)
        self._writer = secrets.token_hex(WRITER_BYTES)
        self._left_as = _fingerprint_at(self.path)
        self._steps = list(match.steps)
        self._beside_steps = match.remarks, match.variations
        self._setup = match.game.setup
        self._end_of_source = match.steps[-1] if source else None
        self._left_behind: list[Autosave] = []
        # None while the file needs writing whole.
        self._written: list[Written] | None = None

    @property
    def picture_path(self) -> Path:
        return picture_of(self.path)

    def sync(self) -> None:
        """Call after any change. After a Fault, the next call makes up for it."""
        self._follow_match()
        self._beside_steps = self.match.remarks, self.match.variations
        if self._setup is not self.match.game.setup:
            # The header has the seats, and the pictures of a box that is edited in play.
            self._setup, self._written = self.match.game.setup, None
        while self._left_behind:
            left = self._left_behind[0]
            left.sync()
            if left.line == "undone":
                with contextlib.suppress(OSError):
                    shutil.copyfile(self.picture_path, left.picture_path)
            del self._left_behind[0]
        if not self._append():
            self._rewrite()
        self._written = _as_written(self.match)

    def _follow_match(self) -> None:
        steps, known = self.match.steps, len(self._steps)
        goes_on = len(steps) >= known and steps[known - 1] is self._steps[-1]
        if goes_on and len(steps) == known:
            return
        # Undoing an action and playing it again leaves nothing behind.
        branches = not goes_on and not (len(steps) >= known and all(map(_same_move, steps, self._steps)))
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
        match.remarks, match.variations = self._beside_steps
        return match

    def _append(self) -> bool:
        """Whether adding lines was enough."""
        if self._written is None or self._left_as is None or not _only_grew(self.match, self._written):
            return False
        lines = later_lines(self.match, self._written)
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
