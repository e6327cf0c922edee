"""The requests of the referee protocol, and the checked reading of one line."""

import codecs
from typing import Any

import msgspec
from msgspec import UNSET, Struct, UnsetType, field

from game.core.messages import fault
from game.core.names import suggestion
from game.core.protocol import Json
from game.files.disk import check_nesting
from game.files.toml.converter import fields_of
from game.files.toml.reader import shortened


class Request(Struct, frozen=True, kw_only=True):
    """`asker` is the seat that it is made as. Null is refused, lest a host's slip lift the limits."""

    asker: int | UnsetType = field(name="as", default=UNSET)


class New(Request, frozen=True):
    game: str
    players: int | None = None
    seed: int = 0
    level: str | None = None
    rules: str | None = None
    options: Json | None = None
    position: Json | None = None


class ForSeat(Request, frozen=True):
    seat: int | None = None


class Play(Request, frozen=True):
    action: str
    seat: int | None = None


class Bot(Request, frozen=True):
    level: str | None = None


class Measure(Request, frozen=True):
    first: str = field(name="from")
    second: str = field(name="to")


class WithPath(Request, frozen=True):
    path: str


SHAPES: dict[str, type[Request]] = {
    "hello": Request,
    "new": New,
    "state": ForSeat,
    "legal": ForSeat,
    "play": Play,
    "check": Play,
    "bot": Bot,
    "measure": Measure,
    "undo": Request,
    "redo": Request,
    "save": WithPath,
    "load": WithPath,
}
COMMON_KEYS = ("op", "id")


def read_object(line: bytes) -> Json:
    check_nesting(line)
    try:
        document = msgspec.json.decode(line.removeprefix(codecs.BOM_UTF8))
    except (msgspec.DecodeError, ValueError) as error:
        raise fault("cli-not-json", cause=shortened(str(error))) from error
    if not isinstance(document, dict):
        raise fault("cli-not-object")
    return document


def read_request(document: Json) -> tuple[str, Any]:
    """The request's `op`, and its other keys in the shape of that op."""
    op = document.get("op")
    if not isinstance(op, str):
        raise fault("cli-no-op", known=", ".join(SHAPES))
    if op not in SHAPES:
        raise fault("cli-unknown-op", name=shortened(op), hint=suggestion(shortened(op), SHAPES))
    known = [*fields_of(SHAPES[op]), *COMMON_KEYS]
    for key in document:
        if key not in known:
            raise fault("cli-unknown-key", op=op, name=shortened(key), hint=suggestion(shortened(key), known))
    try:
        return op, msgspec.convert(document, SHAPES[op])
    except msgspec.ValidationError as error:
        raise fault("cli-bad-request", op=op, cause=str(error)) from error
