"""Where a unit's tag hides nothing, in pixels."""

from functools import lru_cache
from itertools import product
from math import dist

from pygame import Rect

from game.core.geometry import Point, around

Box = tuple[int, ...]
Base = tuple[Point, float]

DISTANCES = (10, 20, 34, 52, 76, 105, 140)
"""How far a tag may stand off from a model, in design units."""
CROSSING, BEHIND, CLEARANCE = 30, 4, 4
"""How much farther it goes to keep its line off one thing, or to be behind its unit; and the line's start."""
BEARINGS = around((0, 0), 1, 16)
FIGURE_TOP = 1.7
"""Above the middle of its base, in radii."""


def nearest_on(box: Rect, pixel: Point) -> Point:
    return max(box.left, min(pixel[0], box.right)), max(box.top, min(pixel[1], box.bottom))


@lru_cache(maxsize=64)
def place_beside(
    size: tuple[int, int],
    bases: tuple[Base, ...],
    taken: tuple[Box, ...],
    room: Box,
    above: bool,
    scale: float,
) -> tuple[Rect, Point] | None:
    """The best free place, and where its line meets a model. Kept, as animations ask in each frame."""
    obstacles, bounds = [Rect(each) for each in taken], Rect(room)
    best, least = None, float("inf")
    for distance, ((x, y), radius), (across, down) in product(DISTANCES, bases, BEARINGS):
        if distance - BEHIND >= least:
            break
        edge = x + across * radius, y + down * radius * (FIGURE_TOP if down < 0 else 1)
        reach = distance * scale
        middle = edge[0] + across * (reach + size[0] / 2), edge[1] + down * (reach + size[1] / 2)
        box = Rect((0, 0), size).move_to(center=middle)
        if box.collidelist(obstacles) >= 0 or not bounds.contains(box):
            continue
        start, end = (edge[0] + across * CLEARANCE, edge[1] + down * CLEARANCE), nearest_on(box, edge)
        crossed = sum(bool(each.clipline(start, end)) for each in obstacles)
        cost = (
            max(distance, dist(edge, end) / scale) + CROSSING * crossed + BEHIND * (down if above else -down)
        )
        if cost < least:
            best, least = (box, edge), cost
    return best
