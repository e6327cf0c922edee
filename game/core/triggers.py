"""The `[[rules]]` of a house-rules file: when something happens to a seat, and its counts agree, do this."""

import operator
from collections.abc import Callable, Mapping, Sequence
from typing import Literal

from msgspec import Struct, field

from game.core.effects import Effect

Sign = Literal["==", "!=", "<", "<=", ">", ">="]
TESTS: dict[Sign, Callable[[int, int], bool]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


class Condition(Struct, frozen=True):
    """One entry of an `if`, such as `pairs = ">= 1"`."""

    count: str
    sign: Sign
    number: int


class Trigger(Struct, frozen=True, kw_only=True):
    """`on` is one of the box's events. `name` is never empty: a rule with none is called by its number."""

    name: str
    on: str
    conditions: tuple[Condition, ...] = field(default=(), name="if")
    do: tuple[Effect, ...] = ()

    def holds(self, counts: Mapping[str, int]) -> bool:
        return all(TESTS[each.sign](counts[each.count], each.number) for each in self.conditions)


def by_event(triggers: Sequence[Trigger]) -> dict[str, list[Trigger]]:
    """The rules that listen to each type of event, in the file's order."""
    listening: dict[str, list[Trigger]] = {}
    for trigger in triggers:
        listening.setdefault(trigger.on, []).append(trigger)
    return listening
