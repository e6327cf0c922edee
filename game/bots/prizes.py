"""What the house rules of any game offer, read once from their declarations: wins and prizes."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from game.core.conditions import EVENT, OPPONENT, UNIT, Condition, Conditions, all_conditions, counts_in
from game.core.effects import ADD, CHOOSE, LATER, ROLL, SET, Effect
from game.core.events import CounterChanged
from game.core.house_rules import MARKERS, Rule
from game.core.ruled_game import AnyRuledGame

WIN = "win"
LASTING = ("game", "seat", "unit", "object")
"""The kinds of `once` that never come back."""

OWN, OTHERS, BOTH = ("self", "teammates", "target"), ("opponent", "opponents"), "both"
SEAT_EVENTS = ("", "turn_start", "turn_end", "control")
"""Under these no unit is in hand."""
GAMES_REMEMBERED = 8


class Part(Struct, frozen=True):
    """One effect that a rule may come to: on what conditions, how likely, and after how many turns.

    `side` is 1 while the rule's own seat runs it, and -1 inside a `later` or a `choose` of an opponent's.
    """

    rule: Rule
    conditions: Conditions
    effect: Effect = Effect("")
    share: float = 1.0
    delay: int = 0
    side: int = 1

    @property
    def counter(self) -> str:
        return str(self.effect.details["counter"]) if self.effect.effect in (ADD, SET) else ""

    def aimed(self) -> list["Part"]:
        """It again for each side that its effect may fall on, with that as its `side`."""
        who = self.effect.who
        if who in OWN or who in OTHERS:
            return [replace(self, side=self.side if who in OWN else -self.side)]
        share = self.share if who == BOTH else self.share / 2
        return [replace(self, side=side, share=share) for side in (1, -1)]


class Cost(Struct, frozen=True):
    """A rule needs `least` of a counter, and uses up `spent`, which may be none."""

    counter: str
    least: float
    spent: float


class Prize(Struct, frozen=True):
    """All that a rule does on the same conditions, welcome or not, but for paying its `cost`."""

    rule: Rule
    conditions: Conditions
    parts: tuple[Part, ...]
    cost: Cost | None
    remembers: bool
    """Whether a counter or a lasting `once` decides it."""
    is_passing: bool
    """Whether a counter that it reads goes both up and down, so that it will not hold for long."""
    behind: tuple[str, ...]
    """All that it depends on."""


def parts_of(effects: Iterable[Effect], outer: Part) -> Iterator[Part]:
    for effect in effects:
        part = replace(outer, effect=effect, conditions=outer.conditions + effect.conditions)
        if effect.effect == ROLL:
            for outcome in effect.outcomes:
                yield from parts_of(outcome, replace(part, share=part.share / len(effect.outcomes)))
        elif effect.effect == LATER:
            for each in part.aimed():
                yield from parts_of(effect.do, replace(each, delay=each.delay + effect.details["turns"]))
        elif effect.effect == CHOOSE:
            for each in part.aimed():
                yield from _parts_of_options(each)
        elif effect.effect not in MARKERS:
            yield part


def _parts_of_options(choice: Part) -> Iterator[Part]:
    """Options that are always offered share the choice between them."""
    options = choice.effect.options
    for option in options:
        share = choice.share if option.conditions else choice.share / len(options)
        conditions = choice.conditions + option.conditions
        yield from parts_of(option.do, replace(choice, share=share, conditions=conditions))


def _plain_conditions(rule: Rule) -> Conditions:
    """Its `if` and its `units` as one. The new value of a named counter is that counter."""
    conditions = rule.conditions + ((Condition(UNIT, "==", 1, unit=rule.units),) if rule.units else ())
    named = [each for each in conditions if each.count == f"{EVENT}counter" and len(each.values) == 1]
    if rule.on != CounterChanged.type or not named:
        return conditions
    counter, value = named[0].values[0], f"{EVENT}value"
    return tuple(replace(each, count=counter) if each.count == value else each for each in conditions)


def names_in(conditions: Conditions) -> set[str]:
    return {name.removeprefix(OPPONENT) for name in counts_in(conditions) if not name.startswith(EVENT)}


class Reading:
    """`feeders` has, by counter, the effects that change it. `deciding` is all that the `wins` depend on."""

    def __init__(self, game: AnyRuledGame) -> None:
        self.counters = game.rules.counters
        self._for_units: dict[tuple[str, Conditions], bool] = {}
        printed = [Rule(name=each.name, do=each.do) for each in game.setup.all_components()]
        self.parts = {
            id(rule): list(parts_of(rule.do, Part(rule, _plain_conditions(rule))))
            for rule in (*game.setup.rules, *printed)
        }
        parts = [part for each in self.parts.values() for part in each]
        self.feeders: dict[str, list[Part]] = {name: [] for name in self.counters}
        for part in parts:
            if part.counter:
                self.feeders[part.counter] += part.aimed()
        winning = [each for each in parts if each.effect.effect == WIN]
        self.wins = [aimed for each in winning if names_in(each.conditions) for aimed in each.aimed()]
        self.deciding = self._behind(each.conditions for each in self.wins)
        self.prizes = [prize for rule in game.setup.rules for prize in self._prizes_of(rule)]
        self.puts_off = any(each.delay for each in parts)
        self.may_win = bool(self.wins) or any(each.delay for each in winning)
        sought: list[Part | Prize] = [*self.wins, *self.prizes]
        self.counted = self._behind(each.conditions for each in sought)
        """All that any win or prize depends on."""
        sought += [each for name in self.counted for each in self.feeders.get(name, ())]
        filters = {c.unit: each.rule for each in sought for c in all_conditions(each.conditions) if c.unit}
        self.filters = [(rule, wanted) for wanted, rule in filters.items()]
        self.added_on: dict[str, list[Part]] = {}
        """By event, the effects that add to a counter that matters."""
        for part in (each for name in self.counted for each in self.feeders.get(name, ())):
            if part.effect.effect == ADD:
                self.added_on.setdefault(part.rule.on, []).append(part)
        self.done_on: dict[str, list[Part]] = {}
        """By event, the effects that change no counter."""
        for part in parts:
            if part.rule.on and not part.counter:
                self.done_on.setdefault(part.rule.on, []).append(part)

    def _behind(self, wanted: Iterable[Conditions]) -> list[str]:
        """The counts that these read, and those that decide when their counters change."""
        names = sorted({name for conditions in wanted for name in names_in(conditions)})
        for name in names:
            for feeder in self.feeders.get(name, ()):
                read = names_in(feeder.conditions) | {feeder.effect.count_of.removeprefix("-")}
                names += sorted(each for each in read - set(names) if each and not each.startswith(EVENT))
        return names

    def cost_of(self, rule: Rule, conditions: Conditions) -> Cost | None:
        """Of the counters that it needs, one that it uses up, or else the first."""
        costs = []
        for each in conditions:
            if each.count in self.counters and each.sign in (">=", ">", "==") and not each.other:
                least = each.number + (each.sign == ">")
                changes = (part for part in self.parts.get(id(rule), ()) if _pays(part, each.count))
                used = [-part.effect.count + least * (part.effect.effect == SET) for part in changes]
                costs += [Cost(each.count, least, max([0, *used]))] if least > 0 else []
        return max(costs, key=lambda cost: cost.spent > 0, default=None)

    def _prizes_of(self, rule: Rule) -> Iterator[Prize]:
        groups: dict[Conditions, list[Part]] = (
            {_plain_conditions(rule): []} if rule.kind == "standing" else {}
        )
        for part in self.parts[id(rule)]:
            if part.effect.effect != WIN:
                groups.setdefault(part.conditions, []).append(part)
        for conditions, parts in groups.items():
            names, cost = names_in(conditions), self.cost_of(rule, conditions)
            remembers = rule.once in LASTING or not names.isdisjoint(self.counters)
            kept = tuple(each for each in parts if not (cost and cost.spent and _pays(each, cost.counter)))
            if (remembers or names) and (kept or rule.kind == "standing"):
                is_passing = any(map(self._goes_both_ways, names))
                yield Prize(
                    rule, conditions, kept, cost, remembers, is_passing, tuple(self._behind([conditions]))
                )

    def _goes_both_ways(self, counter: str) -> bool:
        return len({_raises(each.effect) for each in self.feeders.get(counter, ())}) > 1

    def is_for_units(self, rule: Rule, conditions: Conditions) -> bool:
        """Whether it is judged for each unit, and not once for the seat."""
        if (key := (rule.name, conditions)) not in self._for_units:
            names = names_in(conditions)
            counts_units = any(self.counters[name].per == "unit" for name in names if name in self.counters)
            has_unit = bool(rule.units) or rule.on not in SEAT_EVENTS
            self._for_units[key] = UNIT in names or rule.once == "unit" or (counts_units and has_unit)
        return self._for_units[key]

    def rewards(self, event: str) -> bool:
        """Whether that event raises a counter of the seat's own that matters."""
        return any(each.side > 0 and _raises(each.effect) for each in self.added_on.get(event, ()))

    def is_raised(self, counter: str) -> bool:
        return any(_raises(each.effect) for each in self.feeders[counter])


def _raises(effect: Effect) -> bool:
    return effect.count > 0 and not effect.count_of.startswith("-")


def _pays(part: Part, counter: str) -> bool:
    is_own = part.side == 1 and part.effect.who == "self"
    return part.counter == counter and is_own and not _raises(part.effect)


@lru_cache(GAMES_REMEMBERED)
def reading_of(game: AnyRuledGame) -> Reading:
    return Reading(game)
