"""Points and lengths, kept to a hundredth of a centimetre. The y axis points down."""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import cos, dist, radians, sin, tau

Point = tuple[float, float]

CONTACT = 0.05
"""Two things touch at this gap or less."""
OVERLAP = 0.02
"""The deepest overlap that is let pass."""
HALF_STEP = 0.005
"""What rounding can add to a length, or take from it."""
CLEAR_OF_A_TIE = 0.499


def cm(length: float) -> float:
    hundredths = length * 100
    whole = (hundredths + 0.5) // 1
    if -CLEAR_OF_A_TIE < hundredths - whole < CLEAR_OF_A_TIE:
        return whole / 100
    # `round` is several times slower, but exact at a tie. Adding zero turns -0.0 into 0.0.
    return round(length, 2) + 0.0


def kept(x: float, y: float) -> Point:
    return round(x * 100) / 100, round(y * 100) / 100


def towards(start: Point, goal: Point, length: float) -> Point:
    """The point `length` along the line from `start` through `goal`; to the right if they are one point."""
    whole = dist(start, goal)
    if whole == 0:
        return kept(start[0] + length, start[1])
    share = length / whole
    return kept(start[0] + (goal[0] - start[0]) * share, start[1] + (goal[1] - start[1]) * share)


def turned(offset: Point, degrees: float) -> Point:
    """An offset, turned clockwise as the table is seen."""
    along, across = cos(radians(degrees)), sin(radians(degrees))
    return offset[0] * along - offset[1] * across, offset[0] * across + offset[1] * along


@lru_cache(maxsize=2048)
def around(centre: Point, radius: float, count: int) -> Sequence[Point]:
    """Points spread evenly on a circle."""
    x, y = centre
    return [kept(x + radius * dx, y + radius * dy) for dx, dy in _directions(count)]


@cache
def _directions(count: int) -> list[Point]:
    return [(cos(tau * step / count), sin(tau * step / count)) for step in range(count)]
