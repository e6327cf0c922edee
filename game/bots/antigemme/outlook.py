"""What each unit could do from where it stands, guessed from the lengths of ways: no move is planned here."""

from collections.abc import Sequence
from itertools import repeat
from math import dist, fsum

from msgspec import Struct

from game.bots.antigemme.odds import expected, power
from game.bots.antigemme.stakes import Stakes
from game.core.geometry import CONTACT, Point
from game.rules.antigemme import Field, Target
from game.rules.skirmish.attacks import in_view, melee, shot
from game.rules.skirmish.moving import allowance
from game.rules.skirmish.routing import paths_of
from game.rules.skirmish.state import FARTHEST, Model

DETOUR = 2.5
"""What a base is reckoned to lose on its way into contact, in centimetres."""
FRONTAGE = 3
"""How many bases find room against one model."""
COLUMN_FRONTAGE = 5
CROWDED = 0.35
"""The share of its blows that an engaged unit can turn on something else."""
STEPS_OUT = 0.6
"""The chance that a walk gives a unit sight of a target that its leader does not see."""
FADE = 0.5
"""What is left of a goal's worth for each further turn that it takes to get there."""
NEARER = 0.1
"""Among goals within reach, the nearer is a little surer."""
BREEDING = 0.45
"""The gems that a wound's worth of blows will earn at a column, on the puppets to come."""
MOST_BRED = 2.5
LOCKED = 0.4
"""A locked column's share of the draw that it will have once open."""


class Prospect(Struct, frozen=True):
    """An attack that seems possible in one activation, with the mean of its wounds."""

    target: Target
    wounds: float
    worth: float
    in_melee: bool = True


class Lure(Struct, frozen=True):
    """A place worth heading for. `radius` is how far it spreads."""

    at: Point
    radius: float
    worth: float


class Outlook:
    def __init__(self, field: Field) -> None:
        self.field = field
        self.stakes = Stakes(field)
        self.targets = field.targets("")
        self._rates: dict[tuple[str, str, bool], float] = {}
        self._prospects: dict[str, list[Prospect]] = {}
        self._lures: dict[str, list[Lure]] = {}

    def quarry(self, unit: str) -> list[Target]:
        side = self.field.units[unit].side
        return [each for each in self.targets if each.kind != "unit" or each.models[0].side != side]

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
        if not self._may_reach(models, target, reach):
            return 0.0
        gaps = self.gaps(models, target)
        touching = sum(gap <= 2 * CONTACT for gap in gaps)
        if not touching and min(gaps) + DETOUR <= reach:
            reach -= self.detour(models[gaps.index(min(gaps))], self._place(models, target))
        frontage = COLUMN_FRONTAGE if target.kind == "structure" else FRONTAGE * len(target.models)
        strikers: float = max(min(sum(gap + DETOUR <= reach for gap in gaps), frontage), touching)
        if engaged and not touching:
            strikers *= CROWDED
        return strikers and strikers * self.rate(unit, target)

    def detour(self, model: Model, goal: Point) -> float:
        """What the terrain adds to a model's way."""
        return min(paths_of(self.field, model.radius).detour(model.at, goal), FARTHEST)

    def is_within(self, models: Sequence[Model], lure: Lure, reach: float) -> bool:
        model = min(models, key=lambda each: dist(each.at, lure.at))
        spare = reach - (dist(model.at, lure.at) - lure.radius - model.radius)
        return spare >= 0 and self.detour(model, lure.at) <= spare

    def _place(self, models: Sequence[Model], target: Target) -> Point:
        if target.kind == "structure":
            return self.field.state.columns[target.structure].at
        return min((each.at for each in target.models), key=lambda at: dist(at, models[0].at))

    def _may_reach(self, models: Sequence[Model], target: Target, reach: float) -> bool:
        """A quick way to set aside what is far."""
        if target.kind == "structure":
            base = self.field.column_base(target.structure)
            return any(dist(base.centre, each.at) - base.reach - each.radius <= reach for each in models)
        first, leader = target.models[0], models[0]
        spread = _spread(models) + _spread(target.models)
        return dist(first.at, leader.at) - spread <= reach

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

    def prospects(self, unit: str) -> list[Prospect]:
        """Best first."""
        if unit not in self._prospects:
            self._prospects[unit] = sorted(self._find_prospects(unit), key=lambda each: -each.worth)
        return self._prospects[unit]

    def _find_prospects(self, unit: str) -> list[Prospect]:
        field = self.field
        if field.units[unit].routed:
            return []
        models, engaged, found = field.models_of(unit), field.engaged(unit), []
        for target in self.quarry(unit):
            if wounds := self.blows(models, target, engaged):
                found.append(Prospect(target, wounds, self.worth(unit, target, wounds)))
            if not engaged and (wounds := self.shots(models, target)) and not field.touched_by(target.models):
                found.append(Prospect(target, wounds, self.worth(unit, target, wounds, False), False))
        return found

    def worth(self, unit: str, target: Target, wounds: float, in_melee: bool = True) -> float:
        return expected(self.stakes.wounds(unit, target, in_melee), wounds)

    def lures(self, unit: str) -> list[Lure]:
        """What a unit might go after in the turns to come: columns, gems and foes."""
        if unit not in self._lures:
            self._lures[unit] = [*(self.lure(unit, each) for each in self.quarry(unit)), *self.gems(unit)]
        return self._lures[unit]

    def gems(self, unit: str) -> list[Lure]:
        """Each gem on the ground, at the worth of all that the unit could gather round it."""
        if not self.stakes.room(unit):
            return []
        gems, marker = self.field.state.gems, self.field.options.gem_marker
        spread = marker * len(self.field.models_of(unit))
        heaps = {gem.at: [each.kind for each in gems if dist(each.at, gem.at) <= spread] for gem in gems}
        return [Lure(at, marker / 2, self.stakes.haul(unit, kinds)) for at, kinds in heaps.items()]

    def lure(self, unit: str, target: Target) -> Lure:
        field, stakes = self.field, self.stakes
        count = len(field.models_of(unit))
        if target.kind != "structure":
            wounds = min(count, FRONTAGE * len(target.models)) * self.rate(unit, target)
            return Lure(target.models[0].at, target.models[0].radius, self.worth(unit, target, wounds))
        column = field.state.columns[target.structure]
        wounds = min(count, COLUMN_FRONTAGE) * self.rate(unit, target)
        felling = stakes.column_points() * min(wounds / (column.ps + 1), 1.0)
        bred = min(BREEDING * wounds, stakes.room(unit), MOST_BRED) * stakes.new_gem(field.units[unit].side)
        worth = bred + felling * (LOCKED if field.pairs_to_unlock() else 1.0)
        return Lure(column.at, field.options.column_base / 2, worth)

    def best_lures(self, models: Sequence[Model], count: int = 1) -> list[tuple[float, Lure]]:
        """The lures that pull a unit most from there, each after its pull."""
        hopes = [(self._pull(models, lure, 0.0), lure) for lure in self.lures(models[0].unit)]
        best: list[tuple[float, Lure]] = []
        # No way is shorter than the straight line, so most need no measuring.
        for hope, lure in sorted(hopes, key=lambda each: -each[0]):
            if len(best) == count and hope <= best[-1][0]:
                break
            best = sorted([*best, (self.pull(models, lure), lure)], key=lambda each: -each[0])[:count]
        return best

    def pull(self, models: Sequence[Model], lure: Lure) -> float:
        """A lure's worth to a unit that stands there, less for each turn of the way."""
        return self._pull(models, lure, self.detour(models[0], lure.at))

    def _pull(self, models: Sequence[Model], lure: Lure, detour: float) -> float:
        reach = max(allowance(self.field, models[0].unit, "run"), 1.0)
        way = fsum([dist(model.at, lure.at) for model in models]) / len(models) - lure.radius + detour
        turns = way / reach
        return lure.worth * power(FADE, max(turns - 1, 0.0)) * (1 - NEARER * min(turns, 1.0))


def _spread(models: Sequence[Model]) -> float:
    """How far a unit's bases reach from the centre of the first."""
    first = models[0]
    return max([dist(first.at, each.at) for each in models]) + first.radius
