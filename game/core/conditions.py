"""The `if` of a house rule or an effect, and the filters that pick units. They are plain data."""

import operator
from collections.abc import Callable, Iterable, Iterator
from typing import Annotated, Literal

from msgspec import Meta, Struct, field

Sign = Literal["==", "!=", "<", "<=", ">", ">="]
TESTS: dict[Sign, Callable[[float, float], bool]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
SIGN_NAMES: dict[Sign, str] = {
    "==": "exactly",
    "!=": "other_than",
    "<": "less_than",
    "<=": "at_most",
    ">": "more_than",
    ">=": "at_least",
}

ANY, ALL, NOT, UNIT, SOME = "any", "all", "not", "unit", "some"
EVENT, OPPONENT = "event.", "opponent."
"""What may come before the name of a count."""
OWN = "own."
"""Comes before a unit's name in `near`, in an army's rule: the seat's own unit of that name."""
SHARED_COUNTS = ("seat", "rank", "last")
ANYTHING, NOTHING = "anything", "nothing"
"""What `carrying = true` and `carrying = false` stand for."""

Side = Literal["self", "opponent", "neutral", "any"]


class Filter(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A unit matches if it agrees with every key that is given, and with any one value of a list."""

    name: tuple[str, ...] = ()
    role: tuple[str, ...] = ()
    tag: tuple[str, ...] = ()
    side: tuple[Side, ...] = ()
    inside: tuple[str, ...] = field(default=(), name="in")
    near: tuple[str, ...] = ()
    within: Annotated[float, Meta(ge=0, le=1000)] | None = None
    engaged: bool | None = None
    routed: bool | None = None
    carrying: tuple[str, ...] = ()
    excluded: "Filter | None" = field(default=None, name="not")


FILTER_NAMES = {
    "name": "units",
    "role": "roles",
    "tag": "tags",
    "in": "places",
    "near": "objects",
    "carrying": "tokens",
}
"""The kind of name that each key of a filter takes. `Game.names` lists those of a kind."""


class Condition(Struct, frozen=True, omit_defaults=True):
    """One entry of an `if`. `count` is compared with `number`, or with the count `other`, or is in `values`.

    Where `count` is ANY, one of the `parts` must hold. Where it is NOT, its only part must not.
    Where it is UNIT, the unit in hand must match `unit`, and where it is SOME, any unit on the table.
    """

    count: str
    sign: Sign
    number: int | float
    other: str = ""
    values: tuple[str, ...] = ()
    parts: "tuple[tuple[Condition, ...], ...]" = ()
    unit: Filter | None = None


class Guard(Condition, frozen=True):
    """Keeps an army's rule from a seat that has another army. Nobody wrote it, so it is never worded."""


Conditions = tuple[Condition, ...]


def all_conditions(conditions: Iterable[Condition]) -> Iterator[Condition]:
    for each in conditions:
        yield each
        for part in each.parts:
            yield from all_conditions(part)


def counts_in(conditions: Iterable[Condition]) -> Iterator[str]:
    """The names of all that they read, each with its prefix."""
    for each in all_conditions(conditions):
        if not each.parts:
            yield from filter(None, (each.count, each.other))
