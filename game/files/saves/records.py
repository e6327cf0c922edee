"""The lines of a save, and the reading of them that loading and listing share."""

import codecs
import contextlib
import json
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar, get_type_hints

import msgspec
from msgspec import UNSET, Meta, Raw, Struct, UnsetType, field

from game.core.events import Event, Names, OnePer, parts_of
from game.core.house_rules import Counter, Rule
from game.core.level import Level
from game.core.messages import Fault, Message, fault, say
from game.core.protocol import AnyGame, Json
from game.core.remarks import LONGEST_NOTE, LONGEST_WORD, MOST_STARS
from game.core.setup import Seat
from game.files.disk import MEGABYTE, check_nesting, read_bytes
from game.files.folders import home
from game.files.saves.changes import Change
from game.files.toml.reader import shortened

T = TypeVar("T")

FORMAT = 3
FIRST_WITH_TIMES = 3
SUFFIX = ".tablee"
LARGEST_SAVE = 200 * MEGABYTE
HEAD_BYTES = 80
"""The start of a save as we write it, which holds the header's keys up to `experiment`."""

Digest = Annotated[str, Meta(pattern=r"\A[0-9a-f]{64}\Z")]
Seconds = Annotated[float, Meta(ge=0, le=10**12)]
"""The time played at the table."""
Line = Literal["played", "undone", "experiment"]
"""A game as it was played, steps that were left by undoing, or play that went on from a result or those."""

UNREADABLE = (ValueError, LookupError, TypeError, ArithmeticError, RecursionError, msgspec.DecodeError)
"""What values that were damaged on disk can set off."""


class StoredEvent(Struct, frozen=True, omit_defaults=True):
    """No rule runs as one is read: it must only fit its declaration."""

    type: str
    args: dict[str, Any] = field(default_factory=dict)
    audience: tuple[int, ...] | None = None
    reveals: bool = False


def stored(event: Event) -> StoredEvent:
    args = msgspec.to_builtins(event)
    return StoredEvent(args.pop("type"), args, event.audience, event.reveals)


@cache
def by_type(types: tuple[type[Event], ...]) -> dict[str, type[Event]]:
    return {each.type: each for each in types}


def read_event(found: StoredEvent, types: Mapping[str, type[Event]], game: AnyGame, state: Any) -> Event:
    """Raises a Fault that names the argument that does not fit."""
    declared = types.get(found.type)
    if declared is None:
        raise fault("core-event-unknown", type=_quoted(found.type))
    try:
        event = msgspec.convert(found.args, declared)
    except msgspec.ValidationError:
        raise _misfit(found, declared) from None
    for name, mark in _marks(declared):
        if isinstance(mark, OnePer):
            fits = len(found.args[name]) == len(found.args[mark.argument])
        else:
            value = found.args.get(name)
            named = value if isinstance(value, list | tuple) else [] if value is None else [value]
            fits = all(mark.exists(each, game, state) for each in named)
        if not fits:
            raise _cannot_be(found, name, found.args[name])
    if found.audience != event.audience:
        raise _cannot_be(found, "audience", found.audience)
    return event


@cache
def _marks(declared: type[Event]) -> list[tuple[str, Names | OnePer]]:
    hints = get_type_hints(declared, include_extras=True)
    fields = msgspec.structs.fields(declared)
    parts = ((each.encode_name, part) for each in fields for part in parts_of(hints[each.name]))
    return [(name, part) for name, part in parts if isinstance(part, Names | OnePer)]


def _misfit(found: StoredEvent, declared: type[Event]) -> Fault:
    """msgspec's own message is in English only, so the argument is found again."""
    fields = {each.encode_name: each for each in msgspec.structs.fields(declared)}
    for name, each in fields.items():
        if name not in found.args and each.required:
            return fault("core-event-lacks", type=found.type, name=name)
        try:
            msgspec.convert(found.args.get(name, each.default), each.type)
        except msgspec.ValidationError:
            if name in found.args:
                return _cannot_be(found, name, found.args[name])
    return fault("core-event-stray", type=found.type, name=_quoted(min(found.args.keys() - fields.keys())))


def _cannot_be(found: StoredEvent, name: str, value: Any) -> Fault:
    return fault("core-event-value", type=found.type, name=name, value=_quoted(value))


def _quoted(value: Any) -> str:
    return shortened(json.dumps(value, ensure_ascii=False))


class StoredScenario(Struct):
    options: Json
    names: tuple[str, ...] = ()


class Header(Struct, kw_only=True):
    """`writer` tells an autosave its own file. `branch` marks any line but the game as it was played."""

    format: int
    writer: str = ""
    branch: bool = False
    experiment: bool | UnsetType = UNSET
    game: str
    seed: int
    seats: tuple[Seat, ...]
    rules_name: str = ""
    rules_name_fr: str = ""
    options: Json
    level: Level
    shared_images: dict[str, Digest] | UnsetType = UNSET
    pictures: dict[str, bytes] | UnsetType = UNSET
    components: dict[str, Raw] = field(default_factory=dict)
    seat_files: tuple[Raw, ...] = ()
    declared: dict[str, Raw] = field(default_factory=dict)
    counters: tuple[Counter, ...] = ()
    rules: tuple[Rule, ...] = field(default=(), name="triggers")
    scenario: StoredScenario | UnsetType = UNSET
    first_step: int = 0
    state: Json
    events: tuple[StoredEvent, ...] = ()
    drawn: dict[str, int] = field(default_factory=dict)


class StepLine(Struct, omit_defaults=True):
    """`over` repeats the state's key, so that a list of saves need not apply the changes."""

    action: str
    events: tuple[StoredEvent, ...]
    changes: list[Change]
    drawn: dict[str, int] = field(default_factory=dict)
    over: bool = False
    seconds: Seconds = 0
    by: str = ""
    variation: int = 0


class Outline(Struct, omit_defaults=True):
    """Enough of any line after the header to tell what it is, and all of one that is no step.

    `variation` is the number of the one that the line belongs to, or 0 for the main line.
    """

    action: str | None = None
    cursor: int | None = None
    over: bool = False
    seconds: Seconds = 0
    by: str = ""
    note: Annotated[str, Meta(max_length=LONGEST_NOTE)] | None = None
    step: int | None = None
    rating: Annotated[int, Meta(ge=0, le=MOST_STARS)] | None = None
    seat: int | None = None
    word: Annotated[str, Meta(max_length=LONGEST_WORD)] = ""
    leaves_at: int | None = None
    variation: int = 0


def _is_within(number: int | None, last: int) -> bool:
    return number is not None and 0 <= number <= last


def _place(outline: Outline, lasts: list[int]) -> bool:
    """Whether a line fits those before it. `lasts` has the last step of the main line and each variation."""
    if outline.leaves_at is not None:
        lasts.append(outline.leaves_at)
        return 0 < outline.variation == len(lasts) - 1 and _is_within(outline.leaves_at, lasts[0])
    if not _is_within(outline.variation, len(lasts) - 1):
        return False
    if outline.action is not None:
        lasts[outline.variation] += 1
        outline.cursor = lasts[outline.variation]
    if outline.note is not None:
        return _is_within(outline.step, lasts[outline.variation])
    return outline.rating is not None or _is_within(outline.cursor, lasts[outline.variation])


class _Version(Struct):
    format: Any = None


class SaveFile:
    """A save's lines, once its format is known to be ours. A torn last line is left out, with a warning."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.warnings: list[Message] = []
        numbered = enumerate(_as_utf8(read_bytes(path, LARGEST_SAVE)).splitlines(), start=1)
        lines = [(number, line) for number, line in numbered if line.strip()]
        if not lines:
            raise Fault(say("file-empty"), str(path))
        self.header_number, self._header = lines[0]
        self.body = lines[1:]
        self._check_format()
        if self.body and not _is_json(self.body[-1][1]):
            self.warnings.append(say("save-torn-line", line=str(self.body.pop()[0])))

    def header(self, shape: type[T]) -> T:
        with self.blaming(self.header_number):
            return msgspec.json.decode(self._header, type=shape)

    def outlines(self) -> Iterator[tuple[int, bytes, Outline]]:
        """Each line after the header, with its number. A step's outline has the cursor that follows it."""
        lasts = [0]
        for number, line in self.body:
            with self.blaming(number):
                check_nesting(line)
                outline = msgspec.json.decode(line, type=Outline)
                if not _place(outline, lasts):
                    raise Fault(say("save-stray-line"))
            yield number, line, outline

    @contextlib.contextmanager
    def blaming(self, number: int) -> Iterator[None]:
        """Report whatever goes wrong as damage to that line."""
        try:
            yield
        except Fault as error:
            raise Fault(say("save-damaged", cause=error.message), str(self.path), number) from error
        except UNREADABLE as error:
            cause = say("save-unreadable", detail=shortened(str(error)))
            raise Fault(say("save-damaged", cause=cause), str(self.path), number) from error

    def _check_format(self) -> None:
        with self.blaming(self.header_number):
            check_nesting(self._header)
        # A brace alone starts indented JSON, such as the settings.
        is_object = self._header.lstrip().startswith(b"{") and self._header.strip() != b"{"
        found = self.header(_Version).format if is_object else None
        if found is None:
            raise Fault(say("save-not-a-save"), str(self.path))
        if type(found) is not int or not 1 <= found <= FORMAT:
            key = "save-newer-format" if type(found) is int and found > FORMAT else "save-unknown-format"
            raise Fault(say(key, found=shortened(str(found)), known=FORMAT), str(self.path))


def saves_folder() -> Path:
    return home() / "saves"


def _as_utf8(data: bytes) -> bytes:
    """Undo what an editor may have done. A torn letter at the end must not change how the rest is read."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace").encode()
    return data.removeprefix(codecs.BOM_UTF8)


def _is_json(line: bytes) -> bool:
    try:
        msgspec.json.decode(line)
    except UNREADABLE:
        return False
    return True
