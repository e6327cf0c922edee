"""About how many of its own turns a seat would need to make the conditions of a house rule hold."""

from collections.abc import Iterable, Mapping
from math import fsum, inf
from typing import Any, ClassVar

from msgspec.structs import replace

from game.bots.prizes import LASTING, Part, Prize, Reading
from game.core.conditions import (
    ANY,
    EVENT,
    NOT,
    OPPONENT,
    SOME,
    TESTS,
    Condition,
    Conditions,
    Filter,
    Sign,
)
from game.core.effects import SET, Effect
from game.core.house_rules import Rule
from game.core.rulebook import AnyRulebook, Context

RARE = 0.25
"""How often in a turn an event happens, or a count changes, unless the game says better."""
FREE_ACTS = 4.0
"""How often in a turn an action that has no limit is taken to be used."""
PARTICULAR = 0.5
"""The share of its events that pass a rule's test of their arguments."""
MEANWHILE = 0.25
"""Things that are waited for together take the longest one's time, and this share of the others'."""
LEAST_AMOUNT = 0.5
"""What an effect is taken to add, while the count that it adds is still nothing."""

RATES = dict.fromkeys(("turn_start", "turn_end", "counter_changed", "acted", "picked", "house_rule"), 1.0)
PACES = {"turn": (1.0, 0.0), "seat": (0.0, 0.0)}
OPPOSITES: dict[Sign, Sign] = {"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}

Shifts = Mapping[tuple[str, int], float]
"""What to add to a count of a seat's, so as to ask what more of it would be worth."""
Met = tuple[Filter, Context]
"""A filter that a unit is supposed to match, likewise."""


class Prices:
    """All that a game tells the shared judge of house rules. Worths are in that game's own unit."""

    rates: ClassVar[Mapping[str, float]] = RATES
    """How often in its turn a seat can bring an event about."""
    paces: ClassVar[Mapping[str, tuple[float, float]]] = PACES
    """How far in its turn a seat can raise a count, and how far it can lower it."""
    turn = 1.0
    """What an action with `ends_turn` gives up."""

    def __init__(self, game: Any) -> None:
        self.game = game

    def effect(self, effect: Effect) -> float:
        """Of one of the game's own effects that is yet to come, to the seat that will run it."""
        return 0.0

    def standing(self, rule: Rule) -> float:
        """Of one turn under a standing rule."""
        return 0.0

    def is_sought(self, prize: Prize) -> bool:
        """Not one that only asks how the game stands, or a bot would stay last for the sake of it."""
        return prize.remembers

    def units(self, scene: Any, seat: int) -> list[str]:
        """Those that are in play."""
        return []

    def turns_to_match(self, scene: Any, wanted: Filter, rule: Rule, context: Context) -> float:
        """For the unit in hand, or for any if there is none."""
        return inf


def together(waits: Iterable[float]) -> float:
    *others, longest = sorted([0.0, *waits])
    return longest + MEANWHILE * fsum(others)


class Waits:
    """In one scene, as it is, or with some counts shifted and a filter taken as `met`."""

    def __init__(
        self,
        rules: AnyRulebook,
        reading: Reading,
        prices: Prices,
        scene: Any,
        shifts: Shifts,
        met: Met | None,
    ) -> None:
        self.rules = rules
        self.reading = reading
        self.prices = prices
        self.scene = scene
        self.shifts = shifts
        self.met = met
        self._following: list[str] = []

    def count(self, name: str, context: Context) -> float:
        if name.startswith(OPPONENT):
            name = name.removeprefix(OPPONENT)
            return self.count(name, self._leader(name, context))
        value: float = self.rules.count(self.scene, name, context)
        return value + self.shifts.get((name, context.seat), 0.0) if self.shifts else value

    def _leader(self, name: str, context: Context) -> Context:
        return max(map(Context, self.rules.opponents(context.seat)), key=lambda each: self.count(name, each))

    def contexts(self, rule: Rule, conditions: Conditions, seat: int) -> list[Context]:
        """One for each unit, if the rule is about a unit."""
        if self.reading.is_for_units(rule, conditions):
            return [Context(seat, unit) for unit in self.prices.units(self.scene, seat)]
        return [Context(seat)]

    def is_spent(self, rule: Rule, context: Context) -> bool:
        if rule.once not in LASTING or rule.once == "object":
            return False
        return self.rules.once_keys(self.scene, rule, context)[0] in self.scene.memory.spent

    def rate(self, rule: Rule) -> float:
        """How often in a turn it runs, while its conditions hold."""
        if rule.is_action:
            return 1.0 if rule.once or rule.ends_turn else FREE_ACTS
        rate = self.prices.rates.get(rule.on, RARE)
        if rate and any(each.count.startswith(EVENT) for each in rule.conditions):
            rate *= PARTICULAR
        return min(rate, 1.0) if rule.once else rate

    def is_ready(self, part: Part, context: Context) -> bool:
        return not self.is_spent(part.rule, context) and not self.until(part.conditions, part.rule, context)

    def until_ready(self, part: Part, seat: int) -> float:
        """Until the seat's rule could come to that part, for the unit that is nearest to it."""
        contexts = self.contexts(part.rule, part.conditions, seat)
        unspent = (each for each in contexts if not self.is_spent(part.rule, each))
        return min((self.until(part.conditions, part.rule, each) for each in unspent), default=inf)

    def until(self, conditions: Conditions, rule: Rule, context: Context) -> float:
        if len(conditions) == 1:
            return self._until(conditions[0], rule, context)
        return together([self._until(each, rule, context) for each in conditions])

    def _until(self, condition: Condition, rule: Rule, context: Context) -> float:
        name = condition.count
        if name == ANY:
            return min(self.until(part, rule, context) for part in condition.parts)
        if name == NOT:
            return min((self._until_fails(each, rule, context) for each in condition.parts[0]), default=inf)
        if condition.unit is not None:
            return self._until_matched(
                condition.unit, rule, Context(context.seat) if name == SOME else context
            )
        if name.startswith(EVENT) or condition.other.startswith(EVENT):
            is_known = name.removeprefix(EVENT) in context.event
            return inf if is_known and not self.rules.holds(self.scene, [condition], context) else 0.0
        if condition.values:
            return 0.0 if self.rules.holds(self.scene, [condition], context) else 1 / RARE
        wanted = self.count(condition.other, context) if condition.other else condition.number
        gap = _gap(self.count(name, context), condition.sign, wanted)
        if gap and condition.other:
            return min(self.to_change(name, gap, context), self.to_change(condition.other, -gap, context))
        return gap and self.to_change(name, gap, context)

    def _until_matched(self, wanted: Filter, rule: Rule, context: Context) -> float:
        if self.met and self.met[0] == wanted:
            supposed = self.met[1]
            if supposed.seat == context.seat and context.unit in ("", supposed.unit):
                return 0.0
        return self.prices.turns_to_match(self.scene, wanted, rule, context)

    def _until_fails(self, condition: Condition, rule: Rule, context: Context) -> float:
        if condition.parts or condition.unit or condition.values:
            return (
                0.0
                if self._until(condition, rule, context) or condition.count.startswith(EVENT)
                else 1 / RARE
            )
        return self._until(replace(condition, sign=OPPOSITES[condition.sign]), rule, context)

    def to_change(self, name: str, gap: float, context: Context) -> float:
        """Until a count has gone up by `gap`, or down if it is negative."""
        if name.startswith(OPPONENT):
            name = name.removeprefix(OPPONENT)
            context = self._leader(name, context)
        counter = self.rules.counters.get(name)
        if counter is None:
            pace = self.prices.paces.get(name, (RARE, RARE))[gap < 0]
            return abs(gap) / pace if pace else inf
        if name in self._following:
            # A rule that feeds a counter only at some of its values, such as "up to three".
            return 1 / RARE
        wanted = round(self.count(name, context) + gap)
        if counter.per != "unit" and counter.bounded(wanted) != wanted:
            return inf
        self._following.append(name)
        speed = fsum([1 / self._fed_by(each, gap, wanted, context) for each in self.reading.feeders[name]])
        self._following.pop()
        return 1 / speed if speed else inf

    def _fed_by(self, feeder: Part, gap: float, wanted: int, context: Context) -> float:
        """The turns that this feeder would need by itself. Never 0."""
        seat = context.seat if feeder.side > 0 else self.rules.opponents(context.seat)[0]
        amount, rate = self.amount(feeder.effect, seat), feeder.share * self.rate(feeder.rule)
        if feeder.effect.effect == SET:
            uses = 1.0 if (amount - wanted) * gap >= 0 else inf
        else:
            uses = gap / amount if gap * amount > 0 else inf
        if uses == inf or not rate:
            return inf
        cost = self.reading.cost_of(feeder.rule, feeder.conditions)
        if not cost or not cost.spent:
            return self.until_ready(feeder, seat) + feeder.delay + uses / rate
        lacking = cost.least + cost.spent * max(uses - 1, 0) - self.count(cost.counter, Context(seat))
        saving = self.to_change(cost.counter, lacking, Context(seat)) if lacking > 0 else 0.0
        others = replace(feeder, conditions=without(feeder.conditions, cost.counter))
        return self.until_ready(others, seat) + feeder.delay + together([uses / rate, saving])

    def amount(self, effect: Effect, seat: int) -> float:
        if not effect.count_of:
            return effect.count
        name = effect.count_of.removeprefix("-")
        size = 1.0 if name.startswith(EVENT) else max(self.count(name, Context(seat)), LEAST_AMOUNT)
        return size if name == effect.count_of else -size


def without(conditions: Conditions, counter: str) -> Conditions:
    return tuple(each for each in conditions if each.count != counter)


def _gap(found: float, sign: Sign, wanted: float) -> float:
    """What must be added to a count for a comparison to hold. A shifted count may not be whole."""
    if sign in (">", ">="):
        return max(wanted + (sign == ">") - found, 0)
    if sign in ("<", "<="):
        return min(wanted - (sign == "<") - found, 0)
    return wanted - found if sign == "==" else float(not TESTS[sign](found, wanted))
