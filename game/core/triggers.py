"""The `[[rules]]` of a house-rules file: when something happens to a seat, and its counts agree, do this."""

import operator
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Literal

from msgspec import Struct, field

from game.core.effects import Effect, describe_effects
from game.core.events import ChainStopped, EffectRan, Event, HouseRule
from game.core.messages import Message, say

Sign = Literal["==", "!=", "<", "<=", ">", ">="]
TESTS: dict[Sign, Callable[[int, int], bool]] = {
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

ANNOUNCE = Effect(HouseRule.type)
"""Heads a fired rule's effects while they wait, so that its event comes just before theirs."""

UNHEARD = ("win", "game_over", ChainStopped.type, EffectRan.type)
"""The events that set off no rule."""


class Condition(Struct, frozen=True):
    """One entry of an `if`, such as `pairs = ">= 1"`."""

    count: str
    sign: Sign
    number: int

    def description(self, game: str) -> Message:
        count, sign = say(f"{game}-count-{self.count}"), say(f"core-sign-{SIGN_NAMES[self.sign]}")
        return say("core-condition", count=count, sign=sign, number=self.number)


class Trigger(Struct, frozen=True, kw_only=True):
    """`on` is one of the box's events. `name` is never empty: a rule with none is called by its number."""

    name: str
    on: str
    conditions: tuple[Condition, ...] = field(default=(), name="if")
    do: tuple[Effect, ...] = ()

    def holds(self, count: Callable[[str, int], int], seat: int) -> bool:
        return all(TESTS[each.sign](count(each.count, seat), each.number) for each in self.conditions)

    @property
    def script(self) -> tuple[Effect, ...]:
        """What is put on a game's agenda when the rule fires."""
        return (ANNOUNCE, *self.do)

    def description(self, game: str) -> Message:
        """The rule in sentences, addressed to the seat that it happens to."""
        return say(
            "core-trigger-if" if self.conditions else "core-trigger",
            event=say(f"{game}-event-{self.on}"),
            conditions=tuple(each.description(game) for each in self.conditions),
            effects=describe_effects(game, self.do, in_rule=True),
        )


class Triggers:
    """A game's rules, by name and by the type of event that they are `listening` to, in the file's order."""

    def __init__(self, triggers: Sequence[Trigger], seats: int) -> None:
        self.seats = seats
        self.by_name = {each.name: each for each in triggers}
        self.listening: dict[str, list[Trigger]] = {}
        for trigger in triggers:
            self.listening.setdefault(trigger.on, []).append(trigger)

    def due(
        self, events: Iterable[Event], count: Callable[[str, int], int]
    ) -> Iterator[tuple[Trigger, int, Event]]:
        """The rules that the events set off, each with its seat. `count` takes a count's name and a seat.

        An event with no `seat` happens to every seat, and one whose `seat` is None to nobody.
        """
        for event in events:
            for trigger in self.listening.get(event.type, ()):
                for seat in [event.seat] if hasattr(event, "seat") else range(self.seats):
                    if seat is not None and trigger.holds(count, seat):
                        yield trigger, seat, event
