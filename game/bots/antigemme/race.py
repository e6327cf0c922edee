"""The race for the columns. Only the last point scores, so a blow that falls short may be a gift."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import zip_longest
from math import fsum

from msgspec import Struct

from game.bots.antigemme.odds import MOST_WOUNDS, Odds, odds, power
from game.bots.antigemme.outlook import Outlook
from game.rules.antigemme import Field
from game.rules.skirmish.moving import allowance

RUNNERS = 2
"""How many of each side's units are reckoned with, in each turn."""
NEXT_TURN = 0.7
"""New puppets crowd a column, and units get caught: next turn's blows count this much."""
OPENS_NOW, OPENS_NEXT = 0.35, 0.8
"""For each gem that a lock still lacks, the chance that it opens in this turn, and by the next."""
USEFUL_KILL = 0.5
"""The chance that a puppet leaves the kind of gem that the lock lacks."""

Blows = tuple[float, ...]
"""The mean wounds of attacks in the order that they come: ours above zero, and theirs below."""


class Threat(Struct, frozen=True):
    """The mean wounds that a unit can do to a column, in this turn and in the next."""

    side: int
    now: float
    later: float


@lru_cache(maxsize=16384)
def outcome(ps: int, blows: Blows) -> float:
    """Our chance of taking the last point, less theirs. Either side holds a blow back if that is better."""
    if not blows:
        return 0.0
    mean, rest = blows[0], blows[1:]
    *short, fells = odds(abs(mean), ps)
    struck = fsum(chance * outcome(ps - wounds, rest) for wounds, chance in enumerate(short))
    if mean > 0:
        return max(struck + fells, outcome(ps, rest))
    return min(struck - fells, outcome(ps, rest))


def _in_turn(first: Sequence[float], second: Sequence[float]) -> Blows:
    return tuple(mean for pair in zip_longest(first, second) for mean in pair if mean)


class Race:
    """As `seat` sees it, once one of its units has acted and the other side is to play."""

    def __init__(self, outlook: Outlook, seat: int) -> None:
        self.outlook = outlook
        self.seat = seat
        field = outlook.field
        self.columns = [target for target in outlook.targets if target.kind == "structure"]
        self.threats = {
            unit.id: self.threats_of(field, unit.id, ready=not unit.acted)
            for unit in field.state.units
            if field.models_of(unit.id) and not unit.routed
        }

    def threats_of(self, field: Field, unit: str, ready: bool, vigour: float = 1.0) -> list[Threat]:
        """For each standing column. `vigour` is the share of the unit that is expected to be alive."""
        outlook, models, engaged = self.outlook, field.models_of(unit), field.engaged(unit)
        found = []
        for column in self.columns:
            shots = 0.0 if engaged else outlook.shots(models, column)
            now = later = max(outlook.blows(models, column, engaged), shots)
            if ready and not engaged and not now:
                later = NEXT_TURN * outlook.blows(models, column, engaged, allowance(field, unit, "run"))
            later *= NEXT_TURN * bool(outlook.stakes.turns_left)
            found.append(Threat(field.units[unit].side, vigour * now * ready, vigour * later))
        return found

    def worth(
        self, changed: Mapping[str, list[Threat]], struck: int | None, wounds: Odds, kills: float
    ) -> float:
        """With some threats changed, wounds at those odds on one column, and so many puppets killed."""
        field, threats = self.outlook.field, {**self.threats, **changed}
        orders = [
            self._orders([each[place] for each in threats.values()]) for place in range(len(self.columns))
        ]
        left = [min(field.state.columns[each.structure].ps, MOST_WOUNDS) for each in self.columns]
        if struck is None:
            return self._standing(left, orders, kills)
        place = next(place for place, each in enumerate(self.columns) if each.structure == struck)
        ps, total = left[place], 0.0
        least = 0 if not field.pairs_to_unlock() else 1 if field.options.locked_takes_damage else ps
        most = ps - least
        for lost, chance in enumerate([*wounds[:most], fsum(wounds[most:])]):
            left[place] = ps - lost
            points = 0 if left[place] else self.outlook.stakes.column_points()
            total += chance * (points + self._standing(left, orders, kills))
        return total

    def _orders(self, threats: list[Threat]) -> tuple[Blows, Blows, Blows]:
        """The blows at one column in this turn, then in the next if we start it, and if they do."""

        def best(ours: bool, means: list[float]) -> list[float]:
            own = (
                mean for mean, each in zip(means, threats, strict=True) if (each.side == self.seat) == ours
            )
            return [round(mean if ours else -mean, 1) for mean in sorted(own, reverse=True)[:RUNNERS]]

        now, later = [each.now for each in threats], [each.later for each in threats]
        ours, theirs = best(True, later), best(False, later)
        return _in_turn(best(False, now), best(True, now)), _in_turn(ours, theirs), _in_turn(theirs, ours)

    def _standing(self, left: list[int], orders: list[tuple[Blows, Blows, Blows]], kills: float) -> float:
        """The hotter race is run under the first lock, and the other under the second."""
        field = self.outlook.field
        options, races = field.options, []
        for ps, (now, *later) in zip(left, orders, strict=True):
            if ps:
                whole = fsum(outcome(ps, now + each) for each in later) / len(later)
                races.append((whole, fsum(outcome(ps, each) for each in later) / len(later)))
        races.sort(key=lambda race: -abs(race[0]))
        total, fallen = 0.0, len(field.state.columns) - len(races)
        for rank, (whole, delayed) in enumerate(races, fallen):
            lock = options.second_lock if rank else options.first_lock
            lacking = max(sum(max(lock - each, 0) for each in field.state.released) - USEFUL_KILL * kills, 0)
            open_now, open_next = power(OPENS_NOW, lacking), power(OPENS_NEXT, lacking)
            if not rank or options.columns_scored == "each":
                total += options.column_points * (open_now * whole + (open_next - open_now) * delayed)
        return total
