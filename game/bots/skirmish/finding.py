"""The errands that a scenario offers one side, read from its objectives and its rules."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise
from math import dist, fsum, inf

from game.bots.arithmetic import power
from game.bots.skirmish.errands import Assault, Errand, Fill, Task, Trip, Verb
from game.bots.skirmish.estimates import FRONTAGE, STRUCTURE_FRONTAGE
from game.bots.skirmish.score import Stream, added
from game.bots.skirmish.things import Things
from game.bots.skirmish.ways import arrivals, at_best, walls_of, way_to
from game.bots.skirmish.zones import Comers, Hold, strength_of
from game.core.geometry import Point, Shape, disc, kept, towards
from game.core.messages import Wording
from game.rules.skirmish.attacks import melee
from game.rules.skirmish.field import Target, area_of, base_of
from game.rules.skirmish.routing import paths_of
from game.rules.skirmish.state import Token, Unit, Zone

STAYS, HELD_THERE = 3.0, 12.0
"""How much likelier a rival is to pick a zone that he is in, and one in which he is fighting."""
ELSEWHERE = 0.5
"""The weight of all that a rival might do but hold a zone, in zones of the mean worth."""
FARTHER = 0.3
"""What is left of a place's pull on a rival, for each turn that it is away."""
UNKNOWN_WAY = 1.5
"""In turns, for a rival who has yet to come on."""
BEATEN = 0.5
"""The chance of getting a thing that a rival could reach sooner."""
WRECKING_TURNS, HUNTING_TURNS = 2.5, 1.2
LONG_WAY_ROUND = 2.0
"""In turns. A structure that adds more to a way is felled instead."""
BREACH = 0.7
"""The share of an errand's worth that goes to opening the way."""
GUARDING = 0.25
"""The share of a loss that a guard is reckoned to prevent."""
IN_FRONT, ON_GUARD = 5.0, 3.0
"""How far before its ward a guard stands, and how near to that spot, in centimetres."""


class Finder:
    """`units` are those of the side that may be sent."""

    def __init__(self, things: Things, seat: int, units: Sequence[str]) -> None:
        self.things = things
        self.field, self.score, self.travel = things.field, things.score, things.travel
        self.seat = seat
        self.units = units
        self.side = self.field.book.side_of(seat)
        rivals = (each for each in self.field.state.units if each.side not in self.side)
        self.rivals = [each.id for each in rivals if self.field.models_of(each.id) and not each.routed]
        self._wounds: dict[tuple[str, str], float] = {}

    def errands(self) -> list[Errand]:
        kinds = (
            self._zones(),
            self._places(),
            self._takings(),
            self._structures(),
            self._lives(),
            self._exits(),
        )
        return [errand for kind in kinds for errand in kind]

    def _size(self, unit: str) -> int:
        return len(self.field.models_of(unit) or self.field.units[unit].bases)

    def _pays(self, zone: Zone, seat: int) -> Stream:
        return self.score.stream("hold", seat, (zone.name,), has=zone.holder in self.field.book.side_of(seat))

    def _zones(self) -> Iterator[Errand]:
        field = self.field
        pays = {
            zone: (self._pays(zone, self.seat), self.score.of_rivals(self.seat, partial(self._pays, zone)))
            for zone in field.state.zones
        }
        pulls = {zone: max(fsum(added(*each)), 0.0) for zone, each in pays.items() if any(map(any, each))}
        comers = {unit.id: self._comers(unit, pulls) for unit in self._rivals_to_come()} if pulls else {}
        others = [side for side in field.book.sides if side != self.side]
        by_side = [[comers[unit] for unit in comers if field.units[unit].side in side] for side in others]
        for place, zone in enumerate(pulls):
            now, later = ([[each[when][place] for each in side] for side in by_side] for when in (0, 1))
            strengths = {unit: strength_of(field, zone, unit, self._size(unit)) for unit in self.units}
            settled = fsum(self._inside(zone, unit) for unit in self.units if not self.travel.is_ready(unit))
            yield Hold(field, zone, pays[zone], strengths, settled, now, later)

    def _rivals_to_come(self) -> Iterator[Unit]:
        state = self.field.state
        for unit in state.units:
            is_due = 0 < unit.arrives < state.turn + self.travel.count or not (state.turn or unit.arrives)
            if unit.id in self.rivals or (unit.side not in self.side and is_due and not unit.withdrawn):
                yield unit

    def _inside(self, zone: Zone, unit: str) -> float:
        area, models = area_of(zone.outline), self.field.models_of(unit)
        return strength_of(self.field, zone, unit, sum(area.gap(each.at, each.radius) < 0 for each in models))

    def _comers(self, unit: Unit, pulls: dict[Zone, float]) -> tuple[Comers, Comers]:
        """A rival's chance of being in each zone, and his strength there: in this turn, and later."""
        field, models = self.field, self.field.models_of(unit.id)
        is_ready, speed = bool(models) and self.travel.is_ready(unit.id), self.travel.speed(unit.id)
        stays = HELD_THERE if field.engaged(unit.id) else STAYS
        now, later, inside = [], [], []
        for zone, pull in pulls.items():
            area = area_of(zone.outline)
            gap = min((area.gap(each.at, each.radius) for each in models), default=UNKNOWN_WAY * speed)
            inside.append(self._inside(zone, unit.id) if gap < 0 else 0.0)
            now.append(pull * (stays if gap < 0 else gap <= speed))
            turns = max(gap / speed - is_ready / 2, 0.0)
            later.append(pull * (stays if gap < 0 else power(FARTHER, turns) * (turns < self.travel.count)))
        strengths = [strength_of(field, zone, unit.id, self._size(unit.id)) for zone in pulls]
        elsewhere = ELSEWHERE * fsum(pulls.values()) / len(pulls) or 1.0

        def spread(weights: list[float], elsewhere: float) -> Comers:
            total = fsum(weights) + elsewhere
            return [(each / total, strength) for each, strength in zip(weights, strengths, strict=True)]

        settled = [(1.0, each) for each in inside]
        return spread(now, elsewhere) if is_ready else settled, spread(later, FARTHER * elsewhere)

    def _places(self) -> Iterator[Errand]:
        for place in self.field.places() if "fill" in self.score.aims else ():
            if any(stream := self.score.stream("fill", self.seat, place.names)):
                sizes = {unit: self._size(unit) for unit in self.units}
                yield Fill(place.id, self.field.book.object_name(place.names[0]), place.shape, stream, sizes)

    def _takings(self) -> Iterator[Errand]:
        field = self.field
        bearers = [unit for unit in self.units if field.room(unit) > 0 and not field.ban(unit, "take")]
        for token in field.state.tokens if bearers else ():
            if token.at:
                name = field.book.object_name("token" if token.hidden else token.name)
                yield from self._taking(
                    "fetch", token, name, disc(token.at, field.options.token_marker / 2), bearers
                )
        for neutral in self.things.followers:
            if neutral not in field.friends_of(self.seat):
                shape = base_of(field.members(neutral)[0])
                yield from self._taking("catch", neutral, field.book.unit_name(neutral), shape, self.units)

    def _taking(
        self, verb: Verb, thing: Token | str, name: Wording, shape: Shape, units: Sequence[str]
    ) -> Iterator[Errand]:
        haul, denied = self.things.hauls(self.seat, thing)
        if haul.most + denied <= 0:
            return
        takers = (each for each in self.rivals if verb == "catch" or self.field.room(each) > 0)
        rival = min((self.travel.turns_by_crow(each, shape) for each in takers), default=inf)

        def pays(trip: Trip) -> float:
            worth = self.things.taken(trip.unit, thing, shape.centre, trip.turns, bool(trip.chances[0]))
            return worth * (BEATEN if rival < trip.turns and verb == "fetch" else 1.0)

        yield Task(verb, thing if isinstance(thing, str) else thing.id, name, shape, pays, units)

    def _structures(self) -> Iterator[Errand]:
        field, built = self.field, {each.id for each in self.field.state.structures}
        for index, structure in enumerate(field.structures):
            if structure.id not in built or not structure.health:
                continue
            prize = self.things.fall(structure.id, self.seat)
            if max(prize) > 0 and not field.is_own(index, self.seat):
                wounds = partial(self._dealt, Target(structure.id, "structure", structure=index))
                about = structure.id, structure.name, structure.base
                yield Assault("wreck", *about, prize, structure.health, wounds, WRECKING_TURNS)
            else:
                loss = self.score.of_rivals(self.seat, partial(self.things.fall, structure.id))
                yield from self._guard(structure.id, structure.name, structure.base, loss)

    def breaches(self, errands: Sequence[Errand]) -> Iterator[Errand]:
        """A structure that bars the way to an errand is worth felling for its sake."""
        field = self.field
        walls = [
            index
            for base, index in field.standing.items()
            if base in walls_of(field) and not field.is_own(index, self.seat)
        ]
        barred = [each for errand in errands for each in self._barred(errand)] if walls else []
        for index in walls:
            wall = field.structures[index]
            if worths := [
                worth for worth, way in barred if any(wall.base.meets(*leg) for leg in pairwise(way))
            ]:
                prize = tuple(
                    BREACH * max(worths) * (1 - ahead / self.travel.count)
                    for ahead in range(self.travel.count)
                )
                wounds = partial(self._dealt, Target(wall.id, "structure", structure=index))
                yield Assault(
                    "wreck", wall.id, wall.name, wall.base, prize, wall.health, wounds, WRECKING_TURNS
                )

    def _barred(self, errand: Errand) -> Iterator[tuple[float, list[Point]]]:
        """For each unit that structures keep from it: its worth, and the way, if they were gone."""
        for unit in (each for each in self.units if errand.suits(each) and self.field.models_of(each)):
            lead, speed = self.field.models_of(unit)[0], self.travel.speed(unit)
            paths = paths_of(self.field, lead.radius)
            way = way_to(paths, errand.shape, lead.at, lead.radius)
            if self.travel.trip(unit, errand).way.length - way.length > LONG_WAY_ROUND * speed:
                turns = way.length / speed
                trip = Trip(unit, way, turns, arrivals(turns, False, self.travel.count))
                leaves = at_best(self.things.own_haul(unit).by_leaving, trip.chances)
                worth = leaves if errand.verb == "leave" else errand.worth([trip]) - errand.worth([])
                yield worth, [lead.at, *paths.way(lead.at, way.spot)]

    def _dealt(self, target: Target, unit: str) -> float:
        """In one turn of melee."""
        if (target.id, unit) not in self._wounds:
            frontage = FRONTAGE * len(target.models) or STRUCTURE_FRONTAGE
            strikers = [self.travel.stand_in(unit)] * min(self._size(unit), frontage)
            self._wounds[target.id, unit] = melee(self.field, strikers, target).expected
        return self._wounds[target.id, unit]

    def _lives(self) -> Iterator[Errand]:
        """Those that pay by dying are hunted, and those that must not die are guarded."""
        field, things = self.field, self.things
        for unit in dict.fromkeys(model.unit for model in field.state.models):
            is_known = unit in field.units or unit in field.neutrals
            if not (is_known and (things.counts_lives or (unit in field.units and things.cargo(unit)))):
                continue
            target, name = field.target(unit), field.book.unit_name(unit)
            assert target
            is_friend = unit in field.friends_of(self.seat)
            cargo = things.cargo(unit) * (-1 if is_friend else 1) if unit in field.units else 0.0
            prize, shape = (
                tuple(each + cargo for each in things.death(unit, self.seat)),
                base_of(target.models[0]),
            )
            if max(prize) > 0 and not is_friend:
                wounds = partial(self._dealt, target)
                yield Assault(
                    "hunt", unit, name, shape, prize, self.travel.health(unit), wounds, HUNTING_TURNS
                )
            elif cargo or things.is_singled_out(unit, self.seat):
                yield from self._guard(unit, name, shape, tuple(-each for each in prize))

    def _guard(self, ward: str, name: Wording, shape: Shape, loss: Stream) -> Iterator[Errand]:
        """Between the ward and the rival who is nearest to it."""
        if not self.rivals or max(loss) <= 0:
            return
        turns, rival = min((self.travel.turns_by_crow(each, shape), each) for each in self.rivals)
        if turns > self.travel.count - 1:
            return
        threat = min((each.at for each in self.field.models_of(rival)), key=partial(dist, shape.centre))
        spot: Point = kept(*towards(shape.centre, threat, shape.reach + IN_FRONT))
        share = GUARDING * power(BEATEN, max(turns - 1, 0.0))
        guards = [each for each in self.units if each != ward and not self.field.engaged(each)]
        yield Task(
            "guard",
            ward,
            name,
            disc(spot, 0),
            lambda trip: share * at_best(loss, trip.chances),
            guards,
            ON_GUARD,
        )

    def _exits(self) -> Iterator[Errand]:
        """They are worth what each unit takes off, which is reckoned with for every errand."""
        if self.score.aims.keys().isdisjoint(("exit", "bank")):
            return
        for gate in self.field.book.layout.objects.gates:
            if gate.kind == "exit" and gate.seat in (None, *self.side):
                yield Errand("leave", gate.id, self.field.book.object_name(gate.name), area_of(gate.outline))
