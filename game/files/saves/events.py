"""Events as a save holds them. No rule runs as they are read: each must only fit its declaration."""

import json
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from typing import Any, get_args, get_type_hints

import msgspec
from msgspec import Struct, field

from game.core.events import Event, Names, OnePer
from game.core.messages import Fault, fault
from game.core.protocol import AnyGame
from game.files.toml.reader import shortened


class StoredEvent(Struct, frozen=True, omit_defaults=True):
    type: str
    args: dict[str, Any] = field(default_factory=dict)
    audience: tuple[int, ...] | None = None
    reveals: bool = False


def stored(events: Iterable[Event]) -> tuple[StoredEvent, ...]:
    return tuple(map(_stored, events))


def _stored(event: Event) -> StoredEvent:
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
            fits = all(mark.exists(each, game, state) for each in _items(found.args.get(name)))
        if not fits:
            raise _cannot_be(found, name, found.args[name])
    if found.audience != event.audience:
        raise _cannot_be(found, "audience", found.audience)
    return event


@cache
def _marks(declared: type[Event]) -> list[tuple[str, Names | OnePer]]:
    hints = get_type_hints(declared, include_extras=True)
    fields = msgspec.structs.fields(declared)
    return [(each.encode_name, mark) for each in fields for mark in _marks_in(hints[each.name])]


def _marks_in(hint: Any) -> Iterator[Names | OnePer]:
    if isinstance(hint, Names | OnePer):
        yield hint
    for part in get_args(hint):
        yield from _marks_in(part)


def _items(value: Any) -> Iterable[Any]:
    if isinstance(value, list | tuple):
        return value
    return () if value is None else (value,)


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
