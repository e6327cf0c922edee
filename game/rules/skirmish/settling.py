"""Settling a unit: finding each base a place that is clear, within its reach, and chained to the others."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache, partial
from itertools import islice
from math import dist

from msgspec import Struct

from game.core.geometry import (
    CONTACT,
    OVERLAP,
    Disc,
    Point,
    Shape,
    around,
    disc,
    kept,
    near,
    towards,
    turned,
    within,
)
from game.core.geometry.queries import Squares, is_clear
from game.rules.skirmish.field import Field
from game.rules.skirmish.moving import Surroundings
from game.rules.skirmish.routing import MOST_CORNERS, Way, routers

DIRECTIONS = 12
CLOSE_RANK = 0.3
CHAIN_SLACK = 0.1
NUDGES = (0.5, 1.0, 2.0, 3.0)
"""How far from the pointer the grabbed base may be put."""
REACH_SLACK = 0.01
SHORTENINGS = (1, 0.88, 0.75, 0.6, 0.45, 0.3, 0.15)


class Effort(Struct, frozen=True):
    """How many corners a way may turn at, and to how many clear places a base seeks one before it gives up.

    It tries twice as many against a target.
    """

    corners: int
    tries: int


THOROUGH = Effort(MOST_CORNERS, 8)


def nudged(pointer: Point) -> Iterator[Point]:
    """The pointer, then places round it, nearest first."""
    yield kept(*pointer)
    for radius in NUDGES:
        yield from around(pointer, radius, DIRECTIONS)


def beside(friends: Iterable[Disc], radius: float, cohesion: float, wish: Point) -> list[Point]:
    """Places that chain a base to one of its friends, nearest to `wish` first."""
    spots = [at for friend in friends for at in _ring(friend.centre, friend.reach + radius, cohesion)]
    return sorted(spots, key=partial(dist, wish))


@lru_cache(maxsize=256)
def _ring(centre: Point, touching: float, cohesion: float) -> list[Point]:
    gaps = (CLOSE_RANK, cohesion - CHAIN_SLACK)
    return [at for gap in gaps for at in around(centre, touching + gap, DIRECTIONS)]


class Settler:
    """Works for one unit in one state, and for moves that cost `reach` or less."""

    def __init__(self, field: Field, unit: str, reach: float, effort: Effort = THOROUGH) -> None:
        self.field = field = field.for_unit(unit)
        self.models = field.members(unit)
        self.around = Surroundings(field, unit, reach)
        self.solids: list[Shape] = [*self.around.friends, *self.around.obstacles]
        self.routers = routers(field, self.models, self.around.obstacles, reach, effort.corners)
        self.effort = effort
        self._solids, self._foes = Squares(self.solids), Squares(self.around.foes)

    def fits(self, at: Point, radius: float, placed: Sequence[Disc], may_touch: bool) -> bool:
        return (
            is_clear(placed, at, radius)
            and is_clear(self._solids.near(at, radius), at, radius)
            and self.field.over_edge(at, radius) <= OVERLAP
            and (may_touch or not within(self._foes.near(at, radius + CONTACT), at, radius, CONTACT))
        )

    def first_way(
        self,
        index: int,
        spots: Iterable[Point],
        placed: Sequence[Disc],
        limit: float,
        may_touch: bool = False,
        tries: int = 0,
    ) -> Way | None:
        """A base's way to the first of the places that it can take."""
        model, reach = self.models[index], limit + REACH_SLACK
        clear = (
            at
            for at in spots
            if dist(at, model.at) <= reach and self.fits(at, model.radius, placed, may_touch)
        )
        for at in islice(clear, tries or self.effort.tries):
            if way := self.routers[index].way_to(at, limit):
                return way
        return None

    def follow(self, grabbed: int, lead: Way, turn: float, limit: float) -> list[Way] | None:
        """Bring the other bases after the grabbed one, in formation where they can."""
        origin, (x, y) = self.models[grabbed].at, lead.route[-1]
        ways = {grabbed: lead}
        placed = [disc((x, y), self.models[grabbed].radius)]
        cohesion = self.field.options.cohesion
        for index in self._outwards(grabbed):
            model = self.models[index]
            dx, dy = turned((model.at[0] - origin[0], model.at[1] - origin[1]), turn)
            wish = kept(x + dx, y + dy)
            way = None
            if within(placed, wish, model.radius, cohesion):
                way = self.first_way(index, [wish], placed, limit)
            way = way or self._chain_on(index, placed, placed, wish, limit)
            if way is None:
                return None
            ways[index] = way
            placed.append(disc(way.route[-1], model.radius))
        return [ways[index] for index in range(len(self.models))]

    def _chain_on(
        self,
        index: int,
        friends: Sequence[Disc],
        placed: Sequence[Disc],
        wish: Point,
        limit: float,
        may_touch: bool = False,
    ) -> Way | None:
        """The reachable place beside a friend that is nearest to `wish`, or else to where the base stands."""
        model = self.models[index]
        spots = beside(friends, model.radius, self.field.options.cohesion, wish)
        if way := self.first_way(index, spots, placed, limit, may_touch):
            return way
        spots.sort(key=partial(dist, model.at))
        return self.first_way(index, spots, placed, limit, may_touch)

    def _outwards(self, first: int) -> list[int]:
        """The other bases, each the nearest to one before it, so that a formation stays chained."""
        gaps = {index: dist(each.at, self.models[first].at) for index, each in enumerate(self.models)}
        order = []
        while gaps:
            order.append(min(gaps, key=gaps.__getitem__))
            del gaps[order[-1]]
            for index in gaps:
                gaps[index] = min(gaps[index], dist(self.models[index].at, self.models[order[-1]].at))
        return order[1:]

    def charge(self, targets: Sequence[Shape], limit: float, closing: bool) -> list[Way] | None:
        """Set as many bases as can be against the targets, and chain the rest on.

        When closing in, a base that already fights, or that finds no place, stays where it is.
        """
        starts = [disc(model.at, model.radius) for model in self.models]
        holding = [*targets, *self.around.foes] if closing else targets
        ways = {
            index: Way((base.centre,), 0.0)
            for index, base in enumerate(starts)
            if within(holding, base.centre, base.reach, CONTACT)
        }
        ends = {index: base for index, base in enumerate(starts) if closing or index in ways}

        def others(index: int) -> list[Disc]:
            return [base for number, base in ends.items() if number != index]

        def settle(index: int, way: Way | None) -> None:
            if way:
                ways[index], ends[index] = way, disc(way.route[-1], starts[index].reach)

        gaps = [min(shape.gap(base.centre, base.reach) for shape in targets) for base in starts]
        order = sorted(range(len(starts)), key=gaps.__getitem__)
        slots = cache(partial(self._slots, targets))
        for index in order:
            if index not in ways and gaps[index] <= limit + CONTACT:
                base = starts[index]
                spots = [shape.snap(base.centre, base.reach) for shape in targets] + slots(base.reach)
                spots.sort(key=partial(dist, base.centre))
                settle(index, self.first_way(index, spots, others(index), limit, True, 2 * self.effort.tries))
        if not ways:
            return None
        for index in order:
            if index not in ways:
                friends = [ends[number] for number in ways]
                wish = min((shape.centre for shape in targets), key=lambda at: dist(at, starts[index].centre))
                settle(index, self._chain_on(index, friends, others(index), wish, limit, may_touch=True))
        if len(ways) < len(starts) and not closing:
            return None
        return [ways.get(index, Way((base.centre,), 0.0)) for index, base in enumerate(starts)]

    def _slots(self, targets: Sequence[Shape], radius: float) -> list[Point]:
        free = []
        for shape in targets:
            close = near(self.solids, shape.centre, shape.reach + 2 * radius)
            free += [at for at in shape.slots(radius) if is_clear(close, at, radius)]
        return free

    def towards(self, grabbed: int, pointer: Point, turn: float, limit: float) -> list[Way] | None:
        """The formation at the pointer, or as far that way as the whole unit can go."""
        start = self.models[grabbed].at
        in_reach = dist(start, pointer) <= limit
        goal = pointer if in_reach else towards(start, pointer, max(limit - REACH_SLACK, 0.0))
        for share in SHORTENINGS:
            aim = goal if share == 1 else towards(start, goal, dist(start, goal) * share)
            lead = self.first_way(grabbed, nudged(aim), (), limit)
            if lead and (ways := self.follow(grabbed, lead, turn, limit)):
                return ways
        return None
