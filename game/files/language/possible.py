"""Whether a condition could ever hold, from the values that each count could have. In doubt, it could."""

import math
from collections.abc import Iterable, Mapping
from functools import cache
from typing import get_origin, get_type_hints

from msgspec import Meta, Struct
from msgspec.structs import fields, replace

from game.core.conditions import ANY, EVENT, NOT, OPPONENT, TESTS, Condition, Conditions, Sign
from game.core.effects import LARGEST_COUNTER, SET, Effect
from game.core.events import Event, Seat, parts_of
from game.core.house_rules import Counter

MOST_TRIED = 50
"""A range of more values than this is taken to hold one that will do."""
SMALL_STEP = 1000
"""By smaller steps than this, no game brings a counter to the largest value that any may have."""
ORDERS = (-1, 0, 1)
"""Less, equal and more."""
OPPOSITES: dict[Sign, Sign] = {"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}


class Values(Struct, frozen=True):
    """The whole numbers from `low` to `high` that lie a number of `step`s from a seed, but for `barred`."""

    low: float = -math.inf
    high: float = math.inf
    seeds: frozenset[int] = frozenset({0})
    step: int = 1
    barred: frozenset[float] = frozenset()

    def where(self, sign: Sign, number: float) -> "Values":
        if sign == "!=":
            return replace(self, barred=self.barred | {number})
        low = math.floor(number) + 1 if sign == ">" else math.ceil(number)
        high = math.ceil(number) - 1 if sign == "<" else math.floor(number)
        return replace(
            self,
            low=self.low if sign.startswith("<") else max(self.low, low),
            high=self.high if sign.startswith(">") else min(self.high, high),
        )

    @property
    def is_empty(self) -> bool:
        if not self.step:
            return not any(self.low <= each <= self.high for each in self.seeds - self.barred)
        if self.high - self.low > MOST_TRIED:
            return False
        remainders = {seed % self.step for seed in self.seeds}
        tried = range(int(self.low), int(self.high) + 1)
        return not any(each % self.step in remainders and each not in self.barred for each in tried)


Known = Mapping[str, Values]
"""By the name of a count. One that is left out could be anything."""


def counter_values(counter: Counter, changes: Iterable[Effect]) -> Values:
    """`changes` are the effects that add to it or set it."""
    seeds, steps = {counter.start}, set()
    for each in changes:
        if each.count_of:
            steps |= {1, -1}
        elif each.effect == SET:
            seeds.add(counter.bounded(each.count))
        elif each.count:
            steps.add(each.count)
    for way, limit in ((-1, counter.min), (1, counter.max)):
        stride = max((each * way for each in steps), default=0)
        if stride >= SMALL_STEP or (stride > 0 and limit is not None):
            seeds.add(counter.bounded(way * LARGEST_COUNTER))
    low = counter.bounded(-LARGEST_COUNTER) if any(each < 0 for each in steps) else min(seeds)
    high = counter.bounded(LARGEST_COUNTER) if any(each > 0 for each in steps) else max(seeds)
    if counter.per == "unit":  # With no unit in hand, it is a total.
        return Values(0 if low >= 0 else -math.inf, 0 if high <= 0 else math.inf)
    return Values(low, high, frozenset(seeds), math.gcd(*steps))


@cache
def argument_values(event: type[Event], seats: int) -> Known:
    """Of the arguments that are one whole number, if they are anything."""
    known, hints = {}, get_type_hints(event, include_extras=True)
    for argument in fields(event):
        parts = list(parts_of(hints[argument.name]))
        if int not in parts or any(each in (str, float) or get_origin(each) is tuple for each in parts):
            continue
        limits = next((each for each in parts if isinstance(each, Meta)), Meta())
        values = Values(0, seats - 1) if Seat in parts else Values()
        for sign, limit in ((">=", limits.ge), ("<=", limits.le)):
            values = values if limit is None else values.where(sign, limit)  # type: ignore[arg-type]
        known[EVENT + argument.encode_name] = values
    return known


def values_of(count: str, known: Known) -> Values:
    return known.get(count) or Values()


def _is_comparison(condition: Condition, known: Known) -> bool:
    """An argument that is not known may be a list, of which any one item will do."""
    counts = filter(None, (condition.count, condition.other))
    if condition.parts or condition.values or condition.unit is not None:
        return False
    return all(each in known or not each.startswith(EVENT) for each in counts)


def with_opponents(known: Known) -> Known:
    return {**known, **{OPPONENT + name: values for name, values in known.items()}}


def obstacle(conditions: Conditions, known: Known) -> Conditions:
    """Some of the conditions that cannot hold together, if there are any."""
    if not conditions:
        return ()
    narrowed = dict(known)
    comparisons = [each for each in conditions if _is_comparison(each, known)]
    for place, each in enumerate(comparisons):
        if not each.other:
            narrowed[each.count] = values_of(each.count, narrowed).where(each.sign, each.number)
            if narrowed[each.count].is_empty:
                return _culprits(each, comparisons[:place], known)
    orders: dict[tuple[str, str], set[int]] = {}
    for each in comparisons:
        if each.other:
            pair, way = (
                ((each.count, each.other), 1) if each.count < each.other else ((each.other, each.count), -1)
            )
            left = orders.setdefault(pair, _orders(*pair, narrowed))
            left &= {order for order in ORDERS if TESTS[each.sign](order * way, 0)}
            if not left:
                return tuple(other for other in comparisons if other.count in pair)
    return next(((each,) for each in conditions if each.parts and _never_holds(each, narrowed)), ())


def _culprits(last: Condition, before: list[Condition], known: Known) -> Conditions:
    if values_of(last.count, known).where(last.sign, last.number).is_empty:
        return (last,)
    return (*(each for each in before if each.count == last.count and not each.other), last)


def _orders(first: str, second: str, known: Known) -> set[int]:
    """How one count could stand to another."""
    if first == second:
        return {0}
    one, other = values_of(first, known), values_of(second, known)
    possible = (one.low < other.high, one.low <= other.high and other.low <= one.high, one.high > other.low)
    return {order for order, is_possible in zip(ORDERS, possible, strict=True) if is_possible}


def _never_holds(group: Condition, known: Known) -> bool:
    if group.count == ANY:
        return all(obstacle(part, known) for part in group.parts)
    return all(_always_holds(each, known) for each in group.parts[0])


def _always_holds(condition: Condition, known: Known) -> bool:
    """No comparison of an event's argument is certain, since it may have no value."""
    if condition.count == NOT:
        return bool(obstacle(condition.parts[0], known))
    if condition.count == ANY:
        return any(all(_always_holds(each, known) for each in part) for part in condition.parts)
    if not _is_comparison(condition, known) or condition.other or condition.count.startswith(EVENT):
        return False
    return values_of(condition.count, known).where(OPPOSITES[condition.sign], condition.number).is_empty
