"""Refusals as players read them: the judge names a base by its id, which no player has seen."""

from typing import Any

from msgspec.structs import replace

from game.core.messages import Message, Refusal, Wording, say
from game.rules.antigemme import Field


def with_names(field: Field, refusal: Refusal) -> Refusal:
    args = {key: _named(field, key, value) for key, value in refusal.args.items()}
    return replace(refusal, args=args)


def _named(field: Field, key: str, value: Any) -> Any:
    if key == "base":
        return _base_name(field, value)
    if isinstance(value, Message) and value.key == "antigemme-thing-base":
        return say(value.key, id=_base_name(field, value.args["id"]))
    if isinstance(value, Message) and value.key == "antigemme-thing-puppet":
        return say("antigemme-a-puppet")
    return value


def _base_name(field: Field, model: str) -> Wording:
    unit, _, number = model.rpartition("-")
    if unit not in field.units:
        return model
    return say("antigemme-base-name", unit=field.book.unit_name(unit), number=number)
