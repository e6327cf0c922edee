"""Checked reading of states from JSON."""

from typing import Any, TypeVar

import msgspec

from game.core.messages import fault

T = TypeVar("T")


def read_as(document: Any, shape: type[T]) -> T:
    """Convert JSON values to a type. Raises a Fault that names the key that does not fit."""
    try:
        return msgspec.convert(document, shape)
    except msgspec.ValidationError as error:
        raise fault("core-wrong-shape", cause=str(error)) from error


def as_json(value: Any) -> Any:
    """Structs and tuples as JSON values, just as they come back from a file."""
    return msgspec.json.decode(msgspec.json.encode(value))


def checked_seat(seat: int | None, seats: int, key: str) -> int:
    if seat is None or not 0 <= seat < seats:
        raise fault("core-no-such-seat", key=key, seat="null" if seat is None else str(seat), last=seats - 1)
    return seat
