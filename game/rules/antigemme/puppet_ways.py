"""How puppets get about: as any base does (B6), but never out of their zone (A9)."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import dist, fsum

from game.core.geometry import Point, Shape, cm, near, towards, within
from game.rules.antigemme.field import Field
from game.rules.skirmish.actions import Route
from game.rules.skirmish.field import TOO_DEEP
from game.rules.skirmish.routing import Roads, Router, Way
from game.rules.skirmish.state import Model

STRIDE = 0.25
"""A puppet that cannot go its whole Move tries this much less, and so on."""
LONGEST_WAY = 3
"""No way is looked for that is longer than this many times the width of the zone."""


class ZoneRoads(Roads):
    """The ways of a column's puppets. They pass through each other, so one's move changes no way."""

    field: Field

    def __init__(self, field: Field, index: int, puppets: Sequence[Model]) -> None:
        self.index = index
        column, radius = field.column_base(index), max(puppet.radius for puppet in puppets)
        extent = column.reach + field.options.zone + 2 * radius
        fighters = [base for base, model in field.bases.items() if not model.is_neutral]
        obstacles: list[Shape] = near([*fighters, *field.walls], column.centre, extent)
        longest = LONGEST_WAY * 2 * extent * field.options.difficult_factor
        super().__init__(field, obstacles, radius, [puppet.at for puppet in puppets], longest)

    def fits(self, at: Point) -> bool:
        # A zone is convex, so a leg between two points in it stays in it.
        return self.field.in_zone(self.index, at, self.radius) and super().fits(at)


class Walker:
    """One puppet, among the others as they stand in `field`."""

    def __init__(self, roads: ZoneRoads, field: Field, puppet: Model) -> None:
        self.roads = roads
        self.start = puppet.at
        self.radius = puppet.radius
        self.router = Router(roads, puppet)
        self.friends = [base for base, model in field.bases.items() if model.is_neutral and model != puppet]

    def may_stand(self, at: Point) -> bool:
        return not within(self.friends, at, self.radius, TOO_DEEP) and self.roads.fits(at)

    def shortest(self, ends: Iterable[Point], limit: float) -> Way | None:
        """The shortest way to any of the ends, if it costs `limit` or less."""
        best = None
        for end in sorted(ends, key=lambda end: dist(end, self.start)):
            if cm(dist(end, self.start)) > limit:
                break
            way = self.router.way_to(end, limit)
            if way and (best is None or way.cost < best.cost):
                best, limit = way, cm(way.cost)
        return best

    def part_of(self, route: Route, move: float) -> Route | None:
        """As much of a route as the Move pays for, to a place where the puppet may stand."""
        field = self.roads.field
        length = min(move, fsum(dist(*leg) for leg in pairwise([self.start, *route])))
        while length >= STRIDE:
            part = _cut(self.start, route, length)
            paid_for = field.route_cost(self.start, part) <= move
            if paid_for and self.may_stand(part[-1]) and self._is_open(part):
                return part
            length -= STRIDE
        return None

    def _is_open(self, route: Route) -> bool:
        return all(self.roads.leg(*leg) is not None for leg in pairwise([self.start, *route]))


def _cut(start: Point, route: Route, length: float) -> Route:
    for index, (here, there) in enumerate(pairwise([start, *route])):
        if length < dist(here, there):
            return (*route[:index], towards(here, there, length))
        length -= dist(here, there)
    return route
