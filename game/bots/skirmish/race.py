"""The race for the structures. Only the last point scores, so a blow that falls short may be a gift."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import zip_longest
from math import fsum

from msgspec import Struct

from game.bots.skirmish.estimates import Estimates
from game.bots.skirmish.odds import (
    MOST_WOUNDS,
    Odds,
    odds,
)
from game.bots.skirmish.values import RaceOdds
from game.rules.skirmish.field import Field
from game.rules.skirmish.moving import allowance

RUNNERS = 2
"""How many of each side's units are reckoned with, in each turn."""
NEXT_TURN = 0.7
"""New neutrals crowd a structure, and units get caught: next turn's blows count this much."""

Blows = tuple[float, ...]
"""The mean wounds of attacks in the order that they come: ours above zero, and theirs below."""


class Threat(Struct, frozen=True):
    """The mean wounds that a unit can do to a structure, in this turn and in the next."""

    side: int
    now: float
    later: float


@lru_cache(maxsize=16384)
def outcome(health: int, blows: Blows) -> float:
    """Our chance of taking the last point, less theirs. Either side holds a blow back if that is better."""
    if not blows:
        return 0.0
    mean, rest = blows[0], blows[1:]
    *short, fells = odds(abs(mean), health)
    struck = fsum(chance * outcome(health - wounds, rest) for wounds, chance in enumerate(short))
    if mean > 0:
        return max(struck + fells, outcome(health, rest))
    return min(struck - fells, outcome(health, rest))


def _in_turn(first: Sequence[float], second: Sequence[float]) -> Blows:
    return tuple(mean for pair in zip_longest(first, second) for mean in pair if mean)


class Race:
    """As `seat` sees it, once one of its units has acted and the other side is to play."""

    def __init__(self, estimates: Estimates, seat: int) -> None:
        self.estimates = estimates
        self.seat = seat
        field = estimates.field
        self.structures = [target for target in estimates.targets if target.kind == "structure"]
        self.threats = {
            unit.id: self.threats_of(field, unit.id, ready=not unit.acted)
            for unit in field.state.units
            if field.models_of(unit.id) and not unit.routed
        }

    def threats_of(self, field: Field, unit: str, ready: bool, alive: float = 1.0) -> list[Threat]:
        """For each standing structure. `alive` is the share of the unit that is expected to be alive."""
        estimates, models, engaged = self.estimates, field.models_of(unit), field.engaged(unit)
        found = []
        for structure in self.structures:
            shots = 0.0 if engaged else estimates.shots(models, structure)
            now = later = max(estimates.blows(models, structure, engaged), shots)
            if ready and not engaged and not now:
                later = NEXT_TURN * estimates.blows(models, structure, engaged, allowance(field, unit, "run"))
            later *= NEXT_TURN * bool(estimates.values.turns_left)
            found.append(Threat(field.units[unit].side, alive * now * ready, alive * later))
        return found

    def worth(
        self, changed: Mapping[str, list[Threat]], struck: int | None, wounds: Odds, kills: float
    ) -> float:
        """With some threats changed, wounds at those odds on one structure, and so many neutrals killed."""
        field, threats = self.estimates.field, {**self.threats, **changed}
        orders = [
            self._orders([each[place] for each in threats.values()]) for place in range(len(self.structures))
        ]
        left = [min(field.structures[each.structure].health, MOST_WOUNDS) for each in self.structures]
        if struck is None:
            return self._standing(left, orders, kills)
        place = next(place for place, each in enumerate(self.structures) if each.structure == struck)
        health, total = left[place], 0.0
        most = health - min(self.estimates.values.least_health(struck), health)
        for lost, chance in enumerate([*wounds[:most], fsum(wounds[most:])]):
            left[place] = health - lost
            points = 0 if left[place] else self.estimates.values.structure_points(struck)
            total += chance * (points + self._standing(left, orders, kills))
        return total

    def _orders(self, threats: list[Threat]) -> tuple[Blows, Blows, Blows]:
        """The blows at one structure in this turn, then in the next if we start it, and if they do."""

        def best(ours: bool, means: list[float]) -> list[float]:
            own = (
                mean for mean, each in zip(means, threats, strict=True) if (each.side == self.seat) == ours
            )
            return [round(mean if ours else -mean, 1) for mean in sorted(own, reverse=True)[:RUNNERS]]

        now, later = [each.now for each in threats], [each.later for each in threats]
        ours, theirs = best(True, later), best(False, later)
        return _in_turn(best(False, now), best(True, now)), _in_turn(ours, theirs), _in_turn(theirs, ours)

    def _standing(self, left: list[int], orders: list[tuple[Blows, Blows, Blows]], kills: float) -> float:
        races = []
        for structure, health, (now, *later) in zip(self.structures, left, orders, strict=True):
            if health:
                from_now = fsum(outcome(health, now + each) for each in later) / len(later)
                delayed = fsum(outcome(health, each) for each in later) / len(later)
                races.append(RaceOdds(structure.structure, from_now, delayed))
        return self.estimates.values.races_worth(races, kills)
