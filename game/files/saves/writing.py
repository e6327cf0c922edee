"""A match as the lines of a save."""

import json
from collections.abc import Iterator
from pathlib import Path

import msgspec
from msgspec import UNSET, Raw
from msgspec.structs import asdict

from game.core.documents import as_json
from game.core.match import AnyMatch
from game.core.messages import Fault, say
from game.files.disk import MEGABYTE, write_atomically
from game.files.saves.changes import changes_between
from game.files.saves.events import stored
from game.files.saves.pictures import share_pictures
from game.files.saves.records import (
    FORMAT,
    LARGEST_SAVE,
    CursorLine,
    Header,
    Line,
    StepLine,
)


def save_match(match: AnyMatch, path: Path, *, line: Line = "played") -> None:
    """Write a whole match, undone steps included. On a Fault, whatever the file held is intact."""
    write_save(path, whole_save(match, line=line))


def write_save(path: Path, data: bytes) -> None:
    if len(data) > LARGEST_SAVE:
        raise Fault(say("file-too-large", megabytes=LARGEST_SAVE / MEGABYTE), str(path))
    write_atomically(path, data)


def whole_save(match: AnyMatch, *, writer: str = "", line: Line = "played", sharing: bool = False) -> bytes:
    """With `sharing`, the level's large pictures go to the user's folder instead, which may raise Fault."""
    setup = match.game.setup
    level, shared = share_pictures(setup.level) if sharing else (setup.level, {})
    header = Header(
        format=FORMAT,
        writer=writer,
        branch=line != "played",
        experiment=line == "experiment" or UNSET,
        game=setup.game,
        seed=match.seed,
        seats=setup.seats,
        rules_name=setup.rules_name,
        options=asdict(setup.options),
        level=level,
        shared_images=shared or UNSET,
        components={table: Raw(json_bytes(each)) for table, each in setup.components.items()},
        seat_files=tuple(Raw(json_bytes(each)) for each in setup.seat_files),
        triggers=setup.triggers,
        first_step=match.first_step,
        state=match.document(0),
        events=stored(match.steps[0].events),
        drawn=match.steps[0].drawn,
    )
    return json_bytes(header) + b"\n" + later_lines(match, last=0, cursor=0, seconds=0)


def later_lines(match: AnyMatch, last: int, cursor: int, seconds: int) -> bytes:
    """The lines to add to a save that ends with step `last`, and has that cursor and that time played."""
    return b"".join(json_bytes(line) + b"\n" for line in _later_records(match, last, cursor, seconds))


def _later_records(match: AnyMatch, last: int, cursor: int, seconds: int) -> Iterator[StepLine | CursorLine]:
    """One at a time, since holding them all gives the garbage collector more to walk at each step."""
    played = round(match.seconds_played)
    if last < match.last:
        before = as_json(match.document(last))
        for index in range(last + 1, match.last + 1):
            step, after = match.steps[index], as_json(match.document(index))
            changes = changes_between(before, after)
            yield StepLine(step.action, stored(step.events), changes, step.drawn, after["over"], played)
            before = after
        cursor, seconds = match.last, played
    if (cursor, seconds) != (match.cursor, played):
        yield CursorLine(match.cursor, played)


def json_bytes(value: object) -> bytes:
    """JSON in UTF-8. A letter that Unicode lacks, as from a file name in another encoding, becomes `?`."""
    try:
        return msgspec.json.encode(value)
    except UnicodeEncodeError:
        values = msgspec.to_builtins(value, enc_hook=msgspec.json.decode)  # The hook unpacks Raw.
        return json.dumps(values, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")
