"""The `[[rules]]` of a house-rules file: when something happens to a seat, and its counts agree, do this."""

import operator
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Literal

from msgspec import Struct, field

from game.core.effects import CHAIN_STOPPED, Effect, all_effects, describe_effects
from game.core.events import Event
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

HOUSE_RULE = "house_rule"
ANNOUNCE = Effect(HOUSE_RULE)
"""Heads a fired rule's effects while they wait, so that its event comes just before theirs."""

UNHEARD = ("win", "game_over", CHAIN_STOPPED)
"""The events after which no effect can run."""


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

    def holds(self, counts: Mapping[str, int]) -> bool:
        return all(TESTS[each.sign](counts[each.count], each.number) for each in self.conditions)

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
        self, events: Iterable[Event], counts: Callable[[int], Mapping[str, int]]
    ) -> Iterator[tuple[Trigger, int, Event]]:
        """The rules that the events set off, each with its seat. `counts` is asked only if a rule needs it.

        An event with no `seat` happens to every seat, and one whose `seat` is None to nobody.
        """
        counted: dict[int, Mapping[str, int]] = {}
        for event in events:
            for trigger in self.listening.get(event.type, ()):
                for seat in [event["seat"]] if "seat" in event.args else range(self.seats):
                    if seat is None:
                        continue
                    if trigger.conditions and seat not in counted:
                        counted[seat] = counts(seat)
                    if trigger.holds(counted.get(seat, {})):
                        yield trigger, seat, event

    def may_run(self, name: str) -> list[Effect]:
        """Every effect that the rule of that name could leave waiting; none if there is no such rule."""
        return list(all_effects(self.by_name[name].script)) if name in self.by_name else []


def announcement(seat: int, rule: str) -> Event:
    """What running `ANNOUNCE` emits."""
    return Event(HOUSE_RULE, {"seat": seat, "name": rule})


def lengthened(chain: int, effect: Effect) -> int:
    """The count of effects run in a row, once this one has run. Announcing a rule does not count."""
    return chain if effect.effect == HOUSE_RULE else chain + 1
