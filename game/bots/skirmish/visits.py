"""The errands that house rules set: going to where an action is possible, or to where a rule pays."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice
from math import fsum

from msgspec.structs import replace

from game.bots.benefits import Benefits, weight
from game.bots.prizes import LASTING, WIN, Part, reading_of
from game.bots.skirmish.errands import Errand, Task, Trip
from game.bots.skirmish.prices import SkirmishPrices
from game.bots.skirmish.score import A_WIN
from game.bots.skirmish.things import Things
from game.core.conditions import EVENT, UNIT, Condition, Filter
from game.core.effects import ADD
from game.core.house_rules import Rule
from game.core.rulebook import Context
from game.rules.skirmish import filters

MOST_PLACES = 12
"""For one rule."""
SPAWNED = 0.8
"""The share of its worth that a new token has, before it is taken."""
AGAIN = 0.7
"""What can be done in every turn counts this much in each but the best."""
REVEAL = "reveal"
KNOWING = 0.8
"""What it is worth to see a token, as a share of how far its worth may be from the mean."""
A_RESERVE = 1.0
"""In points, while it is not known which."""


def scenario_worth(things: Things, part: Part, seat: int) -> float:
    """What an effect of a house rule does for the objectives."""
    effect = part.effect
    if effect.effect == ADD:
        each_point = fsum(things.score.stream("count", seat, (part.counter,)))
        count = -1 if effect.count_of.startswith("-") else effect.count
        return each_point * count * fsum(weight(each) * each.side for each in part.aimed())
    if effect.effect == "spawn" and (name := effect.details["token"]):
        return weight(part) * effect.count * SPAWNED * things.haul(seat, (name, "token")).most
    return 0.0


def _place_of(part: Part) -> Condition | None:
    about_units = (each for each in part.conditions if each.count == UNIT)
    return next((each for each in about_units if each.unit and (each.unit.inside or each.unit.near)), None)


class Visits:
    def __init__(self, things: Things, benefits: Benefits, seat: int, units: Sequence[str]) -> None:
        self.things = things
        self.field = things.field
        self.rules = things.game.rules
        self.benefits = benefits
        self.seat = seat
        self.units = units

    def errands(self) -> Iterator[Errand]:
        reading = reading_of(self.things.game)
        for rule in self.things.game.setup.rules:
            by_place: dict[Filter, list[Part]] = {}
            for part in reading.parts[id(rule)]:
                if (place := _place_of(part)) and place.unit:
                    by_place.setdefault(place.unit, []).append(part)
            for wanted, parts in by_place.items():
                yield from self._visits(rule, wanted, parts)

    def _visits(self, rule: Rule, wanted: Filter, parts: list[Part]) -> Iterator[Errand]:
        worths = {unit: self._worth(rule, wanted, parts, unit) for unit in self.units}
        units = [unit for unit in self.units if worths[unit] > 0]
        prices = self.benefits.prices
        assert isinstance(prices, SkirmishPrices)
        places = prices.places(self.field, wanted, rule, Context(self.seat)) if units else iter(())
        pays = partial(self._pays, worths, rule.once in LASTING)
        if all(each.effect.effect == REVEAL for each in parts):
            hidden = [each.at for each in self.field.state.tokens if each.hidden and each.at]
            places = (shape for shape in places if any(shape.distance(at) <= 0 for at in hidden))
        for shape in islice(places, MOST_PLACES):
            yield Task("visit", rule.name, rule.title, shape, pays, units, wanted.within or 0.0)

    @staticmethod
    def _pays(worths: dict[str, float], is_once: bool, trip: Trip) -> float:
        best = max(trip.chances)
        return worths[trip.unit] * (best if is_once else best + AGAIN * (fsum(trip.chances) - best))

    def _worth(self, rule: Rule, wanted: Filter, parts: list[Part], unit: str) -> float:
        """Of one use by that unit, were it there."""
        field, context = self.field, Context(self.field.units[unit].side, unit)
        if not filters.matches(field, replace(wanted, inside=(), near=(), within=None), unit, context):
            return 0.0
        is_lasting = rule.once in LASTING and rule.once != "object"
        if is_lasting and self.rules.once_keys(field, rule, context)[0] in field.state.memory.spent:
            return 0.0
        return fsum(self._part_worth(part) for part in parts if self._is_due(part, context))

    def _is_due(self, part: Part, context: Context) -> bool:
        place = _place_of(part)
        others = [each for each in part.conditions if each is not place and not each.count.startswith(EVENT)]
        return self.rules.holds(self.field, others, context)

    def _part_worth(self, part: Part) -> float:
        if part.effect.effect == WIN:
            return A_WIN * fsum(weight(each) * each.side for each in part.aimed())
        if part.effect.effect == REVEAL:
            return KNOWING * weight(part) * self.things.doubt(self.seat)
        if part.effect.effect == "spawn" and part.effect.details["reserve"]:
            return A_RESERVE * weight(part) * any(each.arrives for each in self.field.state.units)
        return scenario_worth(self.things, part, self.seat) + self.benefits.of(part)
