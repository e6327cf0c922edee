"""How fast each unit goes, and the trip that an errand would be for it."""

from collections.abc import Sequence
from math import dist, fsum, inf

from game.bots.skirmish.errands import AFTER_A_MOVE, Errand, Trip
from game.bots.skirmish.ways import Way, arrivals, routes_of, shortest_way, way_to
from game.core.geometry import CONTACT, Point, Shape
from game.rules.skirmish.activation import so_far
from game.rules.skirmish.attacks import melee
from game.rules.skirmish.field import Field, Target
from game.rules.skirmish.moving import allowance
from game.rules.skirmish.neutrals import FIGHTING, living
from game.rules.skirmish.state import Model, Neutral

LEAST_SPEED = 0.1
USABLE = 0.97
"""The share of a move that a whole unit can count on."""
DEPTH = 2.0
"""How much farther than its edge a unit goes to be in a place, in centimetres."""
MAULED, MOST_MAULED = 1.0, 0.85
"""The turns of blows that a unit expects from the neutrals at an errand, and the most that it loses."""
DIGITS = 2


def watch_of(field: Field, neutral: Neutral) -> tuple[Point, float]:
    """The centre and the radius of the ground on which a neutral would attack a base."""
    if neutral.behaviour == "guard":
        return neutral.post, neutral.reach
    own = field.members(neutral.id)[0]
    reach = allowance(field, neutral.id, "assault") if neutral.behaviour == "hunt" else neutral.reach
    return own.at, reach + own.radius


def watchers(field: Field) -> list[Neutral]:
    """The neutrals that fight, and are free to."""
    fighters = (each for each in living(field) if each.behaviour in FIGHTING)
    return [each for each in fighters if not field.touched_by(field.members(each.id))]


def room_before(field: Field, neutral: Neutral, at: Point, radius: float) -> float:
    """How far a base is from being watched. It is negative once it is."""
    centre, reach = watch_of(field, neutral)
    return dist(centre, at) - radius - reach


class Travel:
    def __init__(self, field: Field, turns_left: int) -> None:
        self.field = field
        self.count = turns_left + 1
        self._watchers = watchers(field)
        self._speeds: dict[str, float] = {}

    def speed(self, unit: str) -> float:
        if unit not in self._speeds:
            kinds = [kind for kind in ("run", "walk") if not self.field.ban(unit, kind)]
            fastest = allowance(self.field, unit, "run" if "run" in kinds else "walk") if kinds else 0.0
            self._speeds[unit] = max(USABLE * fastest, LEAST_SPEED)
        return self._speeds[unit]

    def is_ready(self, unit: str) -> bool:
        """Whether it has yet to move in this turn."""
        state = self.field.state
        if state.active and state.active.unit == unit:
            return state.active.move is None and state.active.attack != "strike"
        return state.turn > 0 and not self.field.units[unit].acted

    def turns_by_crow(self, unit: str, shape: Shape) -> float:
        """After this one. It is quick, and good enough for a guess at a rival."""
        gap = min(shape.gap(each.at, each.radius) for each in self.field.models_of(unit))
        return max(gap / self.speed(unit) - self.is_ready(unit), 0.0)

    def trip(self, unit: str, errand: Errand, after: Field | None = None) -> Trip:
        """From where it stands, or from where it would once it had moved, in the field `after`."""
        field = after or self.field
        model = min(field.models_of(unit), key=lambda each: errand.shape.distance(each.at))
        # One that only walks out of contact will be caught again.
        is_engaged = field.engaged(unit) or so_far(field, unit).left
        return self.trip_from(model, errand, after is None and self.is_ready(unit), is_engaged)

    def trip_from(self, model: Model, errand: Errand, is_ready: bool, is_engaged: bool = False) -> Trip:
        unit, speed = model.unit, self.speed(model.unit)
        paths = routes_of(self.field, model.radius)
        way = way_to(paths, errand.shape, model.at, model.radius, speed * self.count + errand.within)
        length = 0.0
        if not errand.is_reached(self.field, model):
            length = max(way.length - errand.within, CONTACT) + DEPTH * errand.is_ground(self.field)
            length += is_engaged * max(speed - self.field.move_of(unit), 0)
        turns = round(max(length / speed - is_ready, 0.0), DIGITS) if length < inf else inf
        now = length <= speed if is_ready else not length and errand.verb in AFTER_A_MOVE
        way = Way(length, way.spot, way.is_straight)
        chances = arrivals(turns, now and self.field.state.turn > 0, self.count)
        guards = (
            each for each in self._watchers if room_before(self.field, each, way.spot, model.radius) < 0
        )
        neutrals = (
            [] if errand.verb == "leave" else [own for each in guards for own in self.field.members(each.id)]
        )
        return Trip(unit, way, turns, chances, 1 - self.mauled(model, neutrals))

    def mauled(self, model: Model, neutrals: Sequence[Model]) -> float:
        """The share of the model's unit that those neutrals are likely to cost."""
        if not neutrals:
            return 0.0
        target = Target(model.id, "unit", (model,), model.unit)
        wounds = fsum(melee(self.field, [each], target).expected for each in neutrals)
        return min(MAULED * wounds / self.health(model.unit), MOST_MAULED)

    def stand_in(self, unit: str, at: Point = (0.0, 0.0)) -> Model:
        """One of its models, whether or not it is on the table."""
        own = self.field.units[unit]
        return Model(unit, unit, own.side, at, own.bases[0], self.field.book.profile(unit).health)

    def health(self, unit: str) -> int:
        """A unit that has yet to come on has all of it."""
        on_table = sum(each.health for each in self.field.members(unit))
        return on_table or len(self.field.units[unit].bases) * self.field.book.profile(unit).health

    def turns_to_exit(self, unit: str, at: Point) -> float:
        own = self.field.units[unit]
        radius = own.bases[0]
        way = shortest_way(routes_of(self.field, radius), tuple(self.field.exits_of(own.side)), at, radius)
        return round(way / self.speed(unit), DIGITS) if way < inf else inf
