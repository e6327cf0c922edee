"""How far a unit is from a place by real routes, and so in which turns it can be there."""

from functools import lru_cache
from math import ceil, dist, fsum, inf, sqrt

from msgspec import Struct

from game.bots.arithmetic import power
from game.bots.skirmish.score import Stream
from game.core.geometry import Area, Point, Shape, kept
from game.core.geometry.paths import Paths
from game.rules.skirmish.field import Field, area_of
from game.rules.skirmish.ground import Ground
from game.rules.skirmish.routing import paths_of
from game.rules.skirmish.state import Building

MOST_SPOTS = 8
SPOT_AREA = 6
"""A place has a spot for each such share of it."""
LEAST_STEP = 2.0
SMALL = 7.0
"""In centimetres. A structure that reaches no farther from its centre is stepped round, and bars no way."""
NO_GAP = 3.0
EARLY = 0.87
"""What is left of the chance of getting there, for each turn of the way."""
JUST_IN_TIME, MARGIN = 0.6, 0.2
"""The chance of arriving when it takes the whole of a move, and the share of one that makes it sure."""


class Way(Struct, frozen=True):
    """In centimetres. It leads to the place's `spot`, round an obstacle unless it `is_straight`."""

    length: float
    spot: Point
    is_straight: bool = True


def walls_of(field: Field) -> tuple[Area, ...]:
    """The map's structures that bar a way: the long ones, and those that may plug a gap in the terrain."""
    return _walls(field.ground, field.state.structures) if field.state.structures else ()


@lru_cache(maxsize=64)
def _walls(ground: Ground, structures: tuple[Building, ...]) -> tuple[Area, ...]:
    bases = (area_of(each.outline) for each in structures if each.health)
    return tuple(
        base
        for base in bases
        if base.reach > SMALL or any(base.gap_to(each) < NO_GAP for each in ground.impassable)
    )


def routes_of(field: Field, radius: float) -> Paths:
    """As `paths_of`, but round those structures too."""
    if not (walls := walls_of(field)):
        return paths_of(field, radius)
    return _routes(field.ground, walls, field.state.table, field.options.difficult_factor, radius)


@lru_cache(maxsize=8)
def _routes(ground: Ground, walls: tuple[Area, ...], table: Point, factor: float, radius: float) -> Paths:
    return Paths(table, [*ground.impassable, *walls], ground.difficult, factor, radius)


@lru_cache(maxsize=512)
def spots_of(paths: Paths, area: Area) -> list[Point]:
    """A few places for a base. They never change, so the ways to them are searched once."""
    left, top, right, bottom = area.bounds
    width, height = right - left, bottom - top
    spots = paths.spots_in([area], max(min(sqrt(width * height / SPOT_AREA), width, height), LEAST_STEP))
    spots = spots[:: ceil(len(spots) / MOST_SPOTS)] if spots else area.slots(LEAST_STEP)[::MOST_SPOTS]
    return [kept(*each) for each in spots] or [area.centre]


@lru_cache(maxsize=4096)
def way_to(paths: Paths, shape: Shape, at: Point, radius: float, longest: float = inf) -> Way:
    """For a base to touch it. One that is surely over `longest` is not measured."""
    gap = shape.gap(at, radius)
    spots = spots_of(paths, shape) if isinstance(shape, Area) else [shape.centre]
    by_crow = sorted((dist(at, spot), spot) for spot in spots)
    if gap < 0 or gap > longest:
        return Way(max(gap, 0.0), by_crow[0][1])
    least, (crow, spot) = inf, by_crow[0]
    for straight, each in by_crow:
        if straight >= least:
            break
        if (length := paths.length(at, each)) < least:
            least, crow, spot = length, straight, each
    return Way(gap + max(least - crow, 0.0), spot, least - crow < radius)


@lru_cache(maxsize=1024)
def shortest_way(paths: Paths, shapes: tuple[Shape, ...], at: Point, radius: float) -> float:
    return min((way_to(paths, shape, at, radius).length for shape in shapes), default=inf)


@lru_cache(maxsize=4096)
def arrivals(turns: float, now: bool, count: int) -> Stream:
    """The chance of being there in each turn, for a unit that has so many to travel after this one."""
    if turns >= count:
        return (0.0,) * count
    sure = power(EARLY, turns)
    later = (min(max(JUST_IN_TIME + (ahead - turns) / MARGIN, 0.0), 1.0) for ahead in range(1, count))
    return float(now), *(sure * each for each in later)


def all_along(stream: Stream, chances: Stream) -> float:
    """Of what is paid in each turn that a unit is there."""
    return fsum([points * chance for points, chance in zip(stream, chances, strict=True)])


def at_best(stream: Stream, chances: Stream) -> float:
    """Of what is paid once, in the turn that suits."""
    return max([points * chance for points, chance in zip(stream, chances, strict=True)])
