"""What each unit could do from where it stands, guessed from the lengths of ways: no move is planned here."""

from collections.abc import Sequence
from functools import cached_property
from itertools import product, repeat
from math import dist, fsum

from msgspec import Struct

from game.bots.arithmetic import TRUSTED_DIGITS, power
from game.bots.skirmish.odds import expected
from game.bots.skirmish.prices import may_match, spot_for
from game.bots.skirmish.values import Values
from game.core.chance import Chance
from game.core.conditions import Filter
from game.core.geometry import CONTACT, Point
from game.core.house_rules import Rule
from game.core.rulebook import Context
from game.rules.skirmish.activation import so_far
from game.rules.skirmish.attacks import in_view, melee, shot
from game.rules.skirmish.choices import ready_units
from game.rules.skirmish.field import Structure, Target
from game.rules.skirmish.moving import allowance
from game.rules.skirmish.routing import paths_of
from game.rules.skirmish.state import FARTHEST, Model

DETOUR = 2.5
"""What a base is reckoned to lose on its way into contact, in centimetres."""
FRONTAGE = 3
"""How many bases find room against one model."""
STRUCTURE_FRONTAGE = 5
CROWDED = 0.35
"""The share of its blows that an engaged unit can turn on something else."""
STEPS_OUT = 0.6
"""The chance that a walk gives a unit sight of a target that its leader does not see."""
FADE = 0.5
"""What is left of a goal's worth for each further turn that it takes to get there."""
NEARER = 0.1
"""Among goals within reach, the nearer is a little surer."""
NEAREST_GOALS = 4
"""Beyond so many targets, a unit heads only for structures."""
LOCKED = 0.4
"""A locked structure's share of the worth that it will have once open."""


class LikelyAttack(Struct, frozen=True):
    """An attack that seems possible in one activation, with the mean of its wounds."""

    target: Target
    wounds: float
    worth: float
    in_melee: bool = True


class Goal(Struct, frozen=True):
    """A place worth heading for. `radius` is how far it spreads."""

    at: Point
    radius: float
    worth: float


class Estimates:
    def __init__(self, values: Values) -> None:
        self.values = values
        self.field = values.field
        self._rates: dict[tuple[str, str, bool], float] = {}
        self._attacks: dict[str, list[LikelyAttack]] = {}
        self._goals: dict[str, list[Goal]] = {}
        self._places: dict[str, list[Goal]] = {}

    @cached_property
    def targets(self) -> list[Target]:
        return self.field.targets("")

    def targets_of(self, unit: str) -> list[Target]:
        field = self.field
        side = field.units[unit].side
        friends = field.friends_of(side)
        return [
            each
            for each in self.targets
            if (
                not field.is_own(each.structure, side)
                if each.kind == "structure"
                else each.models[0].side != side and each.models[0].unit not in friends
            )
        ]

    def rate(self, unit: str, target: Target, in_melee: bool = True) -> float:
        """The wounds that one model's blows would do, or its shots if it saw the target."""
        key, field = (unit, target.unit or target.id, in_melee), self.field
        if key not in self._rates:
            leader = field.models_of(unit)[:1]
            if in_melee:
                self._rates[key] = melee(field, leader, target).expected
            else:
                self._rates[key] = shot(field, leader, target, self.gaps(leader, target)[0]).expected
        return self._rates[key]

    def gaps(self, models: Sequence[Model], target: Target) -> list[float]:
        """From each model to the target."""
        if target.kind == "structure":
            return [self.field.gap_to(model, target) for model in models]
        points, radius = [each.at for each in target.models], target.models[0].radius
        return [min(map(dist, points, repeat(model.at))) - radius - model.radius for model in models]

    def blows(self, models: Sequence[Model], target: Target, engaged: bool, head_start: float = 0.0) -> float:
        """The wounds that a unit would do by charging from there, or by closing in."""
        unit = models[0].unit
        reach = allowance(self.field, unit, "close" if engaged else "assault") + head_start
        gaps = self.gaps(models, target)
        touching = sum(gap <= 2 * CONTACT for gap in gaps)
        if not touching and min(gaps) + DETOUR <= reach:
            reach -= self.detour(models[gaps.index(min(gaps))], self._place(models, target))
        frontage = STRUCTURE_FRONTAGE if target.kind == "structure" else FRONTAGE * len(target.models)
        strikers: float = max(min(sum(gap + DETOUR <= reach for gap in gaps), frontage), touching)
        if engaged and not touching:
            strikers *= CROWDED
        return strikers and strikers * self.rate(unit, target)

    def detour(self, model: Model, goal: Point) -> float:
        """What the terrain adds to a model's way."""
        return min(paths_of(self.field, model.radius).detour(model.at, goal), FARTHEST)

    def is_within(self, models: Sequence[Model], goal: Goal, reach: float) -> bool:
        model = min(models, key=lambda each: dist(each.at, goal.at))
        spare = reach - (dist(model.at, goal.at) - goal.radius - model.radius)
        return spare >= 0 and self.detour(model, goal.at) <= spare

    def _place(self, models: Sequence[Model], target: Target) -> Point:
        if target.kind == "structure":
            return self.field.structures[target.structure].at
        return min((each.at for each in target.models), key=lambda at: dist(at, models[0].at))

    @cached_property
    def _circles(self) -> dict[str, tuple[Point, float]]:
        """One round each target, to set aside what is far."""
        bases = [each.base for each in self.field.structures]
        return {
            each.id: (each.models[0].at, _spread(each.models))
            if each.models
            else (bases[each.structure].centre, bases[each.structure].reach)
            for each in self.targets
        }

    def shots(self, models: Sequence[Model], target: Target) -> float:
        """The wounds that a free unit would do by shooting, after a walk if need be."""
        unit = models[0].unit
        profile = self.field.book.profile(unit)
        if profile.weapon is None or (target.kind == "structure" and not profile.artillery):
            return 0.0
        if self.gaps(models[:1], target)[0] > profile.weapon.range + self.field.move_of(unit):
            return 0.0
        shooters = len(models) * (1.0 if in_view(self.field, models[0], target) else STEPS_OUT)
        return shooters * self.rate(unit, target, in_melee=False)

    def likely_attacks(self, unit: str) -> list[LikelyAttack]:
        """Best first."""
        if unit not in self._attacks:
            self._attacks[unit] = sorted(self._find_attacks(unit), key=lambda each: -each.worth)
        return self._attacks[unit]

    def _find_attacks(self, unit: str) -> list[LikelyAttack]:
        field = self.field
        if field.units[unit].routed or so_far(field, unit).attack:
            return []
        models, engaged, found = field.models_of(unit), field.engaged(unit), []
        reach = allowance(field, unit, "close" if engaged else "assault") + _spread(models)
        shoots = not engaged and field.book.profile(unit).weapon
        for target in self.targets_of(unit):
            centre, radius = self._circles[target.id]
            if dist(centre, models[0].at) - radius <= reach and (
                wounds := self.blows(models, target, engaged)
            ):
                found.append(LikelyAttack(target, wounds, self.worth(unit, target, wounds)))
            if shoots and not field.touched_by(target.models) and (wounds := self.shots(models, target)):
                found.append(LikelyAttack(target, wounds, self.worth(unit, target, wounds, False), False))
        return found

    def worth(self, unit: str, target: Target, wounds: float, in_melee: bool = True) -> float:
        return expected(self.values.wounds(unit, target, in_melee), wounds)

    def goals(self, unit: str) -> list[Goal]:
        """What a unit might go after in the turns to come: structures, foes, tokens and places."""
        if unit not in self._goals:
            here = self.field.models_of(unit)[0].at
            targets = sorted(self.targets_of(unit), key=lambda each: dist(here, self._circles[each.id][0]))
            far = [each for each in targets[NEAREST_GOALS:] if each.kind == "structure"]
            self._goals[unit] = [
                *(self.goal(unit, each) for each in targets[:NEAREST_GOALS] + far),
                *self.tokens(unit),
                *self.places(unit),
            ]
        return self._goals[unit]

    def places(self, unit: str) -> list[Goal]:
        """The nearest of each kind that a house rule would reward the unit for reaching."""
        if unit not in self._places:
            wanted = self.values.stakes.places if self.values.stakes else ()
            self._places[unit] = [goal for each in wanted if (goal := self._place_for(unit, *each))]
        return self._places[unit]

    def _place_for(self, unit: str, rule: Rule, wanted: Filter) -> Goal | None:
        values, field, models = self.values, self.field, self.field.models_of(unit)
        context = Context(field.units[unit].side, unit)
        assert values.stakes
        shapes = list(values.stakes.prices.places(field, wanted, rule, context))
        if not shapes or not may_match(field, wanted, unit, context):
            return None
        worth = values.promised(context.seat, met=(wanted, context)) - values.promised(context.seat)
        shape, model = min(product(shapes, models), key=lambda pair: pair[0].distance(pair[1].at))
        return Goal(spot_for(shape, wanted, model), 0.0, worth) if worth > 0 else None

    def tokens(self, unit: str) -> list[Goal]:
        """Each token on the ground, at the worth of all that the unit could gather round it."""
        if not self.values.room(unit):
            return []
        tokens, marker = self.values.tokens, self.values.token_width
        spread = marker * len(self.field.models_of(unit))
        heaps = {
            token.at: [each.kind for each in tokens if dist(each.at, token.at) <= spread] for token in tokens
        }
        return [Goal(at, marker / 2, self.values.pickup_worth(unit, kinds)) for at, kinds in heaps.items()]

    def goal(self, unit: str, target: Target) -> Goal:
        field, values = self.field, self.values
        count = len(field.models_of(unit))
        if target.kind != "structure":
            wounds = min(count, FRONTAGE * len(target.models)) * self.rate(unit, target)
            return Goal(target.models[0].at, target.models[0].radius, self.worth(unit, target, wounds))
        index, structure = target.structure, field.structures[target.structure]
        wounds = min(count, STRUCTURE_FRONTAGE) * self.rate(unit, target)
        felling = values.structure_points(index) * min(wounds / (structure.health + 1), 1.0)
        felling *= LOCKED if values.least_health(index) else 1.0
        return Goal(
            structure.at, half_width(structure), values.worth_beside_structure(unit, index, wounds) + felling
        )

    def best_goals(self, models: Sequence[Model], count: int = 1) -> list[tuple[float, Goal]]:
        """The goals that are worth most to a unit from there, each after its discounted worth."""
        hopes = [(self._discounted(models, goal, 0.0), goal) for goal in self.goals(models[0].unit)]
        best: list[tuple[float, Goal]] = []
        # No way is shorter than the straight line, so most need no measuring.
        for hope, goal in sorted(hopes, key=lambda each: -each[0]):
            if len(best) == count and hope <= best[-1][0]:
                break
            best = sorted([*best, (self.discounted(models, goal), goal)], key=lambda each: -each[0])[:count]
        return best

    def discounted(self, models: Sequence[Model], goal: Goal) -> float:
        """A goal's worth to a unit that stands there, less for each turn of the way."""
        return self._discounted(models, goal, self.detour(models[0], goal.at))

    def _discounted(self, models: Sequence[Model], goal: Goal, detour: float) -> float:
        reach = max(allowance(self.field, models[0].unit, "run"), 1.0)
        way = fsum([dist(model.at, goal.at) for model in models]) / len(models) - goal.radius + detour
        turns = way / reach
        return goal.worth * power(FADE, max(turns - 1, 0.0)) * (1 - NEARER * min(turns, 1.0))

    def units_by_worth(self, chance: Chance, most: int | None = None) -> list[str]:
        """The units that may act, from the one that seems to have most to gain."""
        units = chance.shuffled(ready_units(self.field), "unit")[:most]
        if len(units) == 1:
            return units
        return sorted(
            units,
            key=lambda unit: (
                -max([self.values.urgency(unit), *(each.worth for each in self.opportunities(unit))])
            ),
        )

    def opportunities(self, unit: str) -> list[LikelyAttack | Goal]:
        """The attacks, tokens and places that seem within reach in this activation, best first."""
        field = self.field
        found: list[LikelyAttack | Goal] = [*self.likely_attacks(unit)]
        if (self.values.tokens or self.places(unit)) and not field.engaged(unit):
            reach, models = allowance(field, unit, "run"), field.models_of(unit)
            found += [
                each for each in self.tokens(unit) + self.places(unit) if self.is_within(models, each, reach)
            ]
        return sorted((each for each in found if each.worth > 0), key=lambda each: -each.worth)


def half_width(structure: Structure) -> float:
    left, _, right, _ = structure.base.bounds
    return round((right - left) / 2, TRUSTED_DIGITS)


def _spread(models: Sequence[Model]) -> float:
    """How far a unit's bases reach from the centre of the first."""
    first = models[0]
    return max([dist(first.at, each.at) for each in models]) + first.radius
