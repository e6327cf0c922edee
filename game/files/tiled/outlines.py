"""Where Tiled draws things, as lists of points in map pixels."""

import math
from collections.abc import Iterable

from game.core.level import Grid, Point

Outline = tuple[Point, ...]

DECIMALS = 6
FEWEST_SIDES = 16
QUARTERS = 4


def placed(points: Iterable[Point], origin: Point, degrees: float = 0.0) -> Outline:
    """The points turned clockwise about 0,0 and then moved to `origin`, without the noise of sines."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return tuple(
        (round(origin[0] + x * cos - y * sin, DECIMALS), round(origin[1] + x * sin + y * cos, DECIMALS))
        for x, y in points
    )


def box(width: float, height: float, left: float = 0.0, top: float = 0.0) -> Outline:
    return (left, top), (left + width, top), (left + width, top + height), (left, top + height)


def sides_needed(radius: float, tolerance: float) -> int:
    """How many chords keep within `tolerance` of a curve. A multiple of four reaches its four extremes."""
    sides = math.pi * math.sqrt(radius / (2 * tolerance))
    return max(FEWEST_SIDES, QUARTERS * math.ceil(sides / QUARTERS))


def ellipse(width: float, height: float, sides: int) -> Outline:
    angles = (math.tau * step / sides for step in range(sides))
    return tuple((width / 2 * (1 + math.cos(angle)), height / 2 * (1 + math.sin(angle))) for angle in angles)


def capsule(width: float, height: float, sides: int) -> Outline:
    """A box whose shorter sides are half circles."""
    radius = min(width, height) / 2
    centres = box(width - 2 * radius, height - 2 * radius, radius, radius)
    top_left, top_right, bottom_right, bottom_left = centres
    steps = sides // QUARTERS
    points = []
    for quarter, (x, y) in enumerate((bottom_right, bottom_left, top_left, top_right)):
        for step in range(steps + 1):
            angle = math.tau * (quarter * steps + step) / sides
            points.append((x + radius * math.cos(angle), y + radius * math.sin(angle)))
    return tuple(points)


def without_repeats(outline: Outline) -> Outline:
    """A double click in Tiled leaves two corners in one place."""
    following = outline[1:] + outline[:1]
    return tuple(point for point, after in zip(outline, following, strict=True) if point != after)


def encloses_ground(outline: Outline) -> bool:
    """Whether the outline has an inside and never crosses itself."""
    # Slow to import, and two of the games have no use for it.
    from shapely import Polygon

    return len(outline) > 2 and Polygon(outline).is_valid


def nearest_cell(grid: Grid, point: Point) -> tuple[int, int]:
    """The cell under a point, as if the grid went on for ever."""
    first, far = grid.centre(0, 0), grid.centre(2, 2)
    col = round(2 * (point[0] - first[0]) / (far[0] - first[0]))
    row = round(2 * (point[1] - first[1]) / (far[1] - first[1]))
    around = [(col + across, row + down) for across in (0, -1, 1) for down in (0, -1, 1)]
    return min(around, key=lambda cell: math.dist(grid.centre(*cell), point))
