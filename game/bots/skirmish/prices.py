"""What the house rules of a skirmish promise, in victory points, and where a unit must go to earn it."""

from collections.abc import Iterator
from math import inf

from msgspec.structs import replace

from game.bots.prizes import Prize, names_in
from game.bots.stakes import Stakes
from game.bots.waits import PACES, RATES, Prices, Waits
from game.core.conditions import Filter, all_conditions
from game.core.effects import Effect
from game.core.geometry import Point, Shape, towards
from game.core.house_rules import Rule
from game.core.rulebook import Context
from game.rules.skirmish import filters
from game.rules.skirmish.field import Field
from game.rules.skirmish.game import AnySkirmish
from game.rules.skirmish.moving import allowance
from game.rules.skirmish.state import Model

ON_A_UNIT = {
    "wound": -0.15,
    "wound_each": -0.4,
    "heal": 0.1,
    "modify": 0.12,
    "rout": -0.6,
    "miss_turn": -0.2,
    "remove": -1.0,
    "revive": 0.8,
}
"""To its owner, while it is not known which unit."""
BAN, STAT_FOR_A_TURN = -0.1, 0.04

EVEN = 0.5

STEP_IN = 0.7
"""A unit that is not yet in place is this many turns from it, besides the way."""
STATE_CHANGES = 2.0
"""The turns until a unit is engaged, routed or carrying, or no longer."""
NEAR_ENOUGH = 0.7
"""The share of its `within` at which a unit stops from an object."""
INSIDE = 3.0
"""How far into a place a unit heads, in centimetres."""


def is_about_a_place(wanted: Filter | None) -> bool:
    return wanted is not None and bool(wanted.inside or wanted.near or is_about_a_place(wanted.excluded))


class SkirmishPrices(Prices):
    """A scenario subclasses it to add its own events, counts and effects."""

    rates = RATES | {"control": 1.0, "activate": 3.0, "end": 3.0, "move": 3.0, "attack": 2.0, "wound": 2.0}
    paces = PACES | {
        "points": (0.7, 0.0),
        "lead": (0.5, 0.5),
        "units": (0.1, 0.3),
        "opponent_units": (0.1, 0.3),
        "models": (0.1, 1.5),
        "moved": (4.0, 4.0),
        "assaulted": (1.0, 4.0),
    }
    sought: tuple[str, ...] = ()
    """The scenario's counts that are worth raising for the sake of a prize."""
    turn = 0.15

    def is_sought(self, prize: Prize) -> bool:
        has_place = any(is_about_a_place(each.unit) for each in all_conditions(prize.conditions))
        return prize.remembers or has_place or not names_in(prize.conditions).isdisjoint(self.sought)

    def effect(self, effect: Effect) -> float:
        """A seat that picks a unit picks the one that suits it."""
        side = -1 if effect.who == "opponent" else 1
        if effect.effect == "points":
            return side * effect.count
        worth = ON_A_UNIT.get(effect.effect, 0.0) * effect.count
        wanted = effect.units or effect.among
        if wanted and wanted.side in (("self",), ("opponent",)):
            return worth if wanted.side == ("self",) else -worth
        if effect.units:
            return 0.0
        return abs(worth) if effect.who == "target" or effect.among else side * worth

    def standing(self, rule: Rule) -> float:
        stats = [each for each in rule.modify.values() if isinstance(each, int)]
        return BAN * len(rule.forbid) + STAT_FOR_A_TURN * sum(stats)

    def units(self, scene: Field, seat: int) -> list[str]:
        return [unit.id for unit in scene.units_of(seat)]

    def turns_to_match(self, scene: Field, wanted: Filter, rule: Rule, context: Context) -> float:
        if not context.unit:
            units = self.game.rules.on_table(scene)
            return min((self._turns(scene, wanted, rule, context, unit) for unit in units), default=inf)
        return self._turns(scene, wanted, rule, context, context.unit)

    def _turns(self, field: Field, wanted: Filter, rule: Rule, context: Context, unit: str) -> float:
        turns = 0.0
        if not filters.matches(field, _anywhere(wanted), unit, context):
            if not may_match(field, wanted, unit, context):
                return inf
            turns = STATE_CHANGES
        if not (wanted.inside or wanted.near):
            return turns
        models, shapes = field.members(unit), list(self.places(field, wanted, rule, context))
        gap = min((shape.gap(each.at, each.radius) for shape in shapes for each in models), default=inf)
        if gap <= (wanted.within or 0) and filters.in_reach(field, wanted, models, context):
            return turns
        reach = allowance(field, unit, "run") if unit in field.units else 0
        return turns + STEP_IN + max(gap - (wanted.within or 0), 0) / reach if reach else inf

    def places(self, field: Field, wanted: Filter, rule: Rule, context: Context) -> Iterator[Shape]:
        """Where the filter wants a unit, but for what is out of reach, or the rule is spent on."""
        spent = field.state.memory.spent if rule.once == "object" else ()
        for each in filters.landmarks_of(field, wanted, context):
            is_spent = spent and self.game.rules.once_key(rule, each.id) in spent
            if not is_spent and not _is_walled_in(field, each.shape, wanted):
                yield each.shape


def _anywhere(wanted: Filter) -> Filter:
    return replace(wanted, inside=(), near=(), within=None)


def _is_walled_in(field: Field, shape: Shape, wanted: Filter) -> bool:
    reach = shape.reach + (wanted.within or 0)
    return any(area.distance(shape.centre) + reach < 0 for area in field.ground.impassable)


def may_match(field: Field, wanted: Filter, unit: str, context: Context) -> bool:
    """By what no move can change."""
    such = Filter(name=wanted.name, role=wanted.role, tag=wanted.tag, side=wanted.side)
    return filters.matches(field, such, unit, context)


def spot_for(shape: Shape, wanted: Filter, model: Model) -> Point:
    """Where a base that is outside should stand, so as to be in a place or near an object."""
    if shape.distance(model.at) <= 0:
        return model.at
    edge = shape.nearest(model.at)
    beside = model.radius + NEAR_ENOUGH * (wanted.within or 0)
    return towards(edge, model.at, beside if wanted.near else -INSIDE)


class SkirmishStakes(Stakes):
    """`win` is what winning the battle is worth, over an even one."""

    prices: SkirmishPrices

    def __init__(
        self, game: AnySkirmish, prices: type[SkirmishPrices], seat: int, turns_left: int, win: float
    ) -> None:
        super().__init__(game, prices, seat, turns_left)
        self.win = win
        self.places = [(rule, wanted) for rule, wanted in self.reading.filters if is_about_a_place(wanted)]

    def worth(self, waits: Waits) -> float:
        if not self.reading.may_win:
            return self.lead(waits)
        turns = self.turns_left
        return self.lead(waits) + self.win * (2 * self.urgency(waits).chances(EVEN, turns, turns) - 1)
