"""What gems, wounds and columns are worth, in victory points. Normal and hard share these values."""

from collections.abc import Iterable, Sequence
from math import dist, prod

from game.bots.antigemme.odds import MOST_WOUNDS, chance_of
from game.core.chance import DIE_FACES
from game.rules.antigemme import Field, Target
from game.rules.antigemme.state import GemKind, Unit
from game.rules.skirmish.dice import Test
from game.rules.skirmish.morale import PERCENT
from game.rules.skirmish.routing import paths_of
from game.rules.skirmish.state import Model, other

WIN = 100.0
"""A battle won, over one that is lost."""
DOUBT = 2.0
"""For each turn that is left, the lead that makes a win three times as likely as a loss."""
ARMY = 9.0
"""A whole army, with `LONG_BATTLE` turns to fight."""
LONG_BATTLE = 2.5
LAST_TURN = 0.4
"""The turn in hand counts as this much of one."""
PAIR, GEM = 0.4, 0.12
"""For the tie-breaks and the elixir, and as spares."""
HOPE, HOPE_PER_TURN, MOST_HOPE = 0.35, 0.2, 0.85
"""The chance of finding one missing gem, by the turns that are left."""
ROUT = 0.5
"""The share of its worth that a unit loses by fleeing."""
LOOT = 1.5
"""Gems dropped in a melee may be picked up by the striker."""
PUPPET, PUPPET_WOUND = 0.08, 0.05
LEFT_LYING = 0.35
"""The share of its worth that a gem has on the ground, for the side that is nearer."""
CHIP = 0.1
"""A column's structure point, short of the last."""

Ladder = list[float]
"""The worth of 0, 1, 2… wounds. The last entry stands for any more."""


def kills(models: Iterable[Model]) -> list[int]:
    """The dead after 0, 1, 2… wounds, when the worst hurt suffer first."""
    dead = [0]
    for count, health in enumerate(sorted(model.health for model in models)):
        dead += [count] * (health - 1) + [count + 1]
    return dead[: MOST_WOUNDS + 1]


class Stakes:
    """The values of one state."""

    def __init__(self, field: Field) -> None:
        self.field = field
        self.options = field.options
        self.turns_left = 0 if field.state.time_up else max(field.options.turns - field.state.turn, 0)
        self.time = min((self.turns_left + LAST_TURN) / LONG_BATTLE, 1.0)
        self._hope = min(HOPE + HOPE_PER_TURN * self.turns_left, MOST_HOPE)
        self._held = [field.gems_held(seat) for seat in (0, 1)]
        self._per_pa = ARMY * self.time / max(field.options.max_pa, 1)
        self._ladders: dict[tuple[object, ...], Ladder] = {}

    def hoard(self, seat: int, light: int = 0, dark: int = 0) -> float:
        """The worth of a seat's gems, with so many more or fewer."""
        light, dark = light + self._held[seat].count("light"), dark + self._held[seat].count("dark")
        needed = self.options.pairs_needed
        missing = 0 if self.field.state.pairs_scored[seat] else max(needed - light, 0) + max(needed - dark, 0)
        hope = prod([self._hope] * missing)
        return self.options.pairs_points * hope + PAIR * min(light, dark) + GEM * (light + dark)

    def ending(self, seat: int, wins: bool) -> float:
        """Of ending the battle now. The side that leads has less to gain by a gamble, and more to lose."""
        vp, rival = self.field.state.vp, other(seat)
        lead = vp[seat] + self.hoard(seat) - vp[rival] - self.hoard(rival)
        likely = (1 + lead / (abs(lead) + DOUBT * (self.turns_left + LAST_TURN))) / 2
        return WIN * (wins - likely)

    def change(self, seat: int, gems: Sequence[GemKind], sign: int = 1) -> float:
        """What taking the gems adds to a seat's hoard, or with a sign of -1, losing them."""
        return self.hoard(seat, sign * gems.count("light"), sign * gems.count("dark")) - self.hoard(seat)

    def room(self, unit: str) -> int:
        holder = self.field.units[unit]
        return 0 if holder.routed else max(holder.power - len(holder.gems), 0)

    def haul(self, unit: str, gems: Sequence[GemKind]) -> float:
        """The best that a unit can carry off from among the gems."""
        count, seat = min(self.room(unit), len(gems)), self.field.units[unit].side
        lights = range(max(count - gems.count("dark"), 0), min(count, gems.count("light")) + 1)
        return max(self.hoard(seat, light, count - light) for light in lights) - self.hoard(seat)

    def new_gem(self, seat: int) -> float:
        """A gem whose kind has yet to be rolled."""
        light = self.options.light_up_to / DIE_FACES
        return light * self.change(seat, ["light"]) + (1 - light) * self.change(seat, ["dark"])

    def material(self, unit: str) -> float:
        """A unit as it stands, without its gems."""
        return self.per_wound(unit) * sum(model.health for model in self.field.models_of(unit))

    def per_wound(self, unit: str) -> float:
        profile = self.field.book.profile(unit)
        return self._per_pa * max(profile.cost, 1) / profile.health

    def spill(self, unit: Unit, count: int) -> float:
        """What a unit's owner loses when it drops so many gems."""
        if count <= 0 or not unit.gems:
            return 0.0
        return -self.change(unit.side, unit.gems, -1) * min(count / len(unit.gems), 1.0)

    def rout(self, unit: Unit) -> float:
        return 0.0 if unit.routed else self.spill(unit, len(unit.gems)) + ROUT * self.material(unit.id)

    def harm(self, unit: str, loot: float = 1.0) -> Ladder:
        """What wounds cost a unit's owner: models, gems that it cannot carry, and the risk of a rout."""
        if (unit, loot) not in self._ladders:
            self._ladders[unit, loot] = self._harm(self.field.units[unit], loot)
        return self._ladders[unit, loot]

    def _harm(self, unit: Unit, loot: float) -> Ladder:
        models, options = self.field.models_of(unit.id), self.options
        wavers = 1 - chance_of(Test(self.field.stat(models[0], "courage"), options.morale_difficulty))
        per_wound, whole = self.per_wound(unit.id), self.material(unit.id)
        all_gems = loot * self.spill(unit, len(unit.gems))
        ladder = []
        for wounds, dead in enumerate(kills(models)):
            alive, lost = len(models) - dead, wounds * per_wound
            dropped = loot * self.spill(unit, len(unit.gems) - unit.power * alive // len(models))
            tests = dead and not unit.shaken and alive * PERCENT <= len(unit.bases) * options.morale_percent
            risk = wavers * (all_gems - dropped + ROUT * (whole - lost)) if tests else 0.0
            ladder.append(lost + dropped + risk)
        return ladder

    def wounds(self, unit: str, target: Target, in_melee: bool) -> Ladder:
        """What a unit gains by wounding a target."""
        if target.kind == "unit":
            # Only the models in sight can be hit.
            most = sum(model.health for model in target.models)
            return self.harm(target.unit, LOOT if in_melee and self.room(unit) else 1.0)[: most + 1]
        if target.kind == "structure":
            return self._column(target.structure)
        return self.puppets(self.field.units[unit].side, target, self.room(unit) if in_melee else 0, in_melee)

    def puppets(self, side: int, target: Target, room: int, in_melee: bool) -> Ladder:
        """Each that dies leaves a gem, and the killer has `room` to take so many at once."""
        key = target.id, len(target.models), side, room, in_melee
        if key not in self._ladders:
            gem = self.new_gem(side)
            lying = LEFT_LYING * (gem if in_melee or self._is_nearer(side, target) else -gem)
            self._ladders[key] = [
                PUPPET_WOUND * self.time * wounds
                + PUPPET * dead
                + (gem - lying) * min(dead, room)
                + lying * dead
                for wounds, dead in enumerate(kills(target.models))
            ]
        return self._ladders[key]

    def _is_nearer(self, side: int, target: Target) -> bool:
        """Whether gems that fell there would be nearer to that side than to the other."""
        at, ways = target.models[0].at, {}
        for seat in (side, other(side)):
            if fighters := [model for model in self.field.state.models if model.side == seat]:
                nearest = min(fighters, key=lambda model: dist(model.at, at))
                ways[seat] = paths_of(self.field, nearest.radius).length(at, nearest.at)
        return min(ways, key=ways.__getitem__, default=side) == side

    def _column(self, index: int) -> Ladder:
        ps = self.field.state.columns[index].ps
        ladder = [CHIP * self.time * wounds for wounds in range(min(ps, MOST_WOUNDS + 1))]
        if ps <= MOST_WOUNDS and not self.field.pairs_to_unlock():
            ladder.append(self.column_points() + PAIR)
        return ladder

    def column_points(self) -> int:
        """For the next column to fall."""
        one_fell = len(self.field.standing) < len(self.field.state.columns)
        return 0 if one_fell and self.options.columns_scored == "first" else self.options.column_points
