"""Which unit of a side goes on which errand, and so what each unit's place and life are worth."""

from collections.abc import Sequence
from math import fsum
from operator import attrgetter

from msgspec import Struct
from msgspec.structs import replace

from game.bots.skirmish.errands import Errand, Trip
from game.bots.skirmish.things import Things
from game.bots.skirmish.ways import at_best
from game.rules.skirmish.field import Field

NEARER = 0.002
"""Between errands that are otherwise alike, each centimetre of the way takes this share off."""
LEAST_WORTH = 0.02


class Hope(Struct, frozen=True):
    """What a unit's trip would add to all that the others do."""

    worth: float
    errand: Errand
    trip: Trip

    @property
    def rank(self) -> float:
        return self.worth / (1 + NEARER * self.trip.way.length)


class Duties:
    """The pair of a unit and an errand that adds most is settled first. Then each unit may think again."""

    def __init__(self, things: Things, errands: list[Errand], units: Sequence[str]) -> None:
        self.things = things
        self.field, self.travel = things.field, things.travel
        self.errands = errands
        self._crews: dict[Errand, list[Trip]] = {errand: [] for errand in errands}
        self._worths: dict[tuple[object, ...], float] = {}
        self._added: dict[tuple[object, ...], Hope] = {}
        self._trips = {unit: self._trips_of(unit) for unit in units}
        self._errands: dict[str, Errand] = {}
        self._hopes: dict[str, list[Hope]] = {}
        self._share_out(list(units))
        for unit in units:
            self._recall(unit)
            self._send(self._find_hopes(unit)[:1])

    def _trips_of(self, unit: str) -> dict[Errand, Trip]:
        trips = {each: self.travel.trip(unit, each) for each in self.errands if each.suits(unit)}
        return {errand: trip for errand, trip in trips.items() if any(trip.chances)}

    def _share_out(self, idle: list[str]) -> None:
        hopes = [hope for unit in idle for hope in self._find_hopes(unit)]
        while hopes:
            best = max(hopes, key=attrgetter("rank"))
            self._send([best])
            left = (each for each in hopes if each.trip.unit != best.trip.unit)
            hopes = [
                self.hope(each.errand, each.trip) if each.errand is best.errand else each for each in left
            ]
            hopes = [each for each in hopes if each.worth > LEAST_WORTH]

    def _send(self, hopes: Sequence[Hope]) -> None:
        for hope in hopes:
            self._errands[hope.trip.unit] = hope.errand
            self._crews[hope.errand].append(hope.trip)

    def _recall(self, unit: str) -> None:
        if errand := self._errands.pop(unit, None):
            self._crews[errand] = self._others(errand, unit)

    def _others(self, errand: Errand, unit: str) -> list[Trip]:
        return [each for each in self._crews[errand] if each.unit != unit]

    def _worth(self, errand: Errand, crew: list[Trip]) -> float:
        key = errand, *crew
        if key not in self._worths:
            self._worths[key] = errand.worth(crew)
        return self._worths[key]

    def hope(self, errand: Errand, trip: Trip) -> Hope:
        """With what the unit could still gain by leaving, afterwards."""
        others = self._others(errand, trip.unit)
        key = errand, trip, *others
        if key not in self._added:
            self._added[key] = Hope(self._adds(errand, trip, others), errand, trip)
        return self._added[key]

    def _adds(self, errand: Errand, trip: Trip, others: list[Trip]) -> float:
        worth = self._worth(errand, [*others, trip]) - self._worth(errand, others)
        haul = self.things.own_haul(trip.unit)
        if errand.verb == "leave":
            worth = at_best(haul.by_leaving, trip.chances)
        elif worth > LEAST_WORTH and any(haul.taken_off):
            turns = max(trip.turns, not trip.chances[0])
            worth += self.things.by_leaving_later(trip.unit, haul, trip.way.spot, turns)
        return worth

    def hopes(self, unit: str) -> list[Hope]:
        """Best first."""
        if unit not in self._hopes:
            self._hopes[unit] = self._find_hopes(unit)
        return self._hopes[unit]

    def _find_hopes(self, unit: str) -> list[Hope]:
        hopes = (self.hope(errand, trip) for errand, trip in self._trips.get(unit, {}).items())
        return sorted(
            (each for each in hopes if each.worth > LEAST_WORTH), key=attrgetter("rank"), reverse=True
        )

    def duty(self, unit: str) -> Hope | None:
        errand = self._errands.get(unit)
        return self.hope(errand, self._trips[unit][errand]) if errand else None

    def present_worth(self, unit: str, field: Field, share: float = 1.0) -> float:
        """What that share of it adds to this turn's control phase, where it stands in a field."""
        worths = []
        for errand in self.errands:
            if present := errand.presence(field, unit):
                others = self._others(errand, unit)
                counted = 0.0 if self.travel.is_ready(unit) else errand.presence(self.field, unit)
                worths += [
                    errand.worth_now(others, share * present - counted),
                    -errand.worth_now(others, -counted),
                ]
        return fsum(worths)

    def later_worth(self, unit: str, after: Field, done: Sequence[Errand] = ()) -> float:
        """Of the best errand from where a move would leave it. None is then worth more than was hoped."""
        best = 0.0
        for hope in self.hopes(unit):
            if hope.worth > best and hope.errand not in done:
                best = max(best, self.hope(hope.errand, self.travel.trip(unit, hope.errand, after)).worth)
        return best

    def loss(self, unit: str, alive: float) -> float:
        """What the side would lose on its errands, with only that share of a unit left."""
        loss = 0.0
        if errand := self._errands.get(unit):
            trip, others = self._trips[unit][errand], self._others(errand, unit)
            fewer = [replace(trip, alive=alive * trip.alive)] if alive else []
            loss = self._worth(errand, [*others, trip]) - self._worth(errand, [*others, *fewer])
        if unit in self._trips and not self.travel.is_ready(unit):
            loss += self.present_worth(unit, self.field) - self.present_worth(unit, self.field, alive)
        return max(loss, 0.0)
