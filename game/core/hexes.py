"""Hexagonal cells in axial coordinates, with y down.

On a map whose rows are staggered, `1,0` is to the right of `0,0`, and `0,1` below and to the right.
On one whose columns are, `0,1` is below it, and `1,0` below and to the right.
"""

import math
import re
from functools import lru_cache
from typing import Literal

from game.core.level import Grid, Point

Hex = tuple[int, int]
StaggerAxis = Literal["x", "y"]

ORIGIN: Hex = (0, 0)
DIRECTIONS: tuple[Hex, ...] = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))
"""Clockwise, whichever axis is staggered."""

LINE_SPACING = math.sqrt(3) / 2
NOTATION = re.compile(r"\s*([+-]?[0-9]{1,9})\s*,\s*([+-]?[0-9]{1,9})\s*")


@lru_cache(maxsize=4096)
def format_hex(cell: Hex) -> str:
    return f"{cell[0]},{cell[1]}"


def parse_hex(text: str) -> Hex | None:
    found = NOTATION.fullmatch(text)
    return (int(found[1]), int(found[2])) if found else None


def add(cell: Hex, offset: Hex) -> Hex:
    return cell[0] + offset[0], cell[1] + offset[1]


def subtract(cell: Hex, other: Hex) -> Hex:
    return cell[0] - other[0], cell[1] - other[1]


def neighbours(cell: Hex) -> list[Hex]:
    q, r = cell
    return [(q + dq, r + dr) for dq, dr in DIRECTIONS]


def distance(cell: Hex, other: Hex = ORIGIN) -> int:
    """Steps between two cells on an open plain."""
    dq, dr = cell[0] - other[0], cell[1] - other[1]
    return (abs(dq) + abs(dr) + abs(dq + dr)) // 2


def rotations(cell: Hex) -> list[Hex]:
    """The cell, and its five turns clockwise about the origin."""
    turns = [cell]
    while len(turns) < len(DIRECTIONS):
        q, r = turns[-1]
        turns.append((-r, q + r))
    return turns


def centre(cell: Hex, axis: StaggerAxis = "y") -> Point:
    """Where a regular cell lies, when the centres of neighbours are 1 apart."""
    q, r = cell
    return (q + r / 2, r * LINE_SPACING) if axis == "y" else (q * LINE_SPACING, r + q / 2)


def cell_at(point: Point, axis: StaggerAxis = "y") -> Hex:
    """The cell that holds a point: the inverse of `centre`."""
    along, across = point if axis == "y" else point[::-1]
    line = across / LINE_SPACING
    place = along - line / 2
    guess = (round(place), round(line)) if axis == "y" else (round(line), round(place))
    return min([guess, *neighbours(guess)], key=lambda cell: math.dist(centre(cell, axis), point))


def bearing(cell: Hex) -> float:
    """The angle in radians, clockwise about the origin, from `1,0` to the cell."""
    x, y = centre(cell)
    return math.atan2(y, x) % math.tau


def from_offset(grid: Grid, col: int, row: int) -> Hex:
    """The axial cell of a map's column and row. Only differences between such cells have a meaning."""
    even = grid.stagger_index == "even"
    if grid.stagger_axis == "y":
        return col - (row + even) // 2, row
    return col, row - (col + even) // 2


def from_pixel(grid: Grid, pixel: Point, origin: Point) -> Point:
    """A map's point, in cells from `origin`. Its hexes need not be regular, so the axes are scaled apart."""
    lines = 2 * LINE_SPACING
    across = grid.tile_width if grid.stagger_axis == "y" else (grid.tile_width + grid.hex_side) / lines
    down = grid.tile_height if grid.stagger_axis == "x" else (grid.tile_height + grid.hex_side) / lines
    return (pixel[0] - origin[0]) / across, (pixel[1] - origin[1]) / down
