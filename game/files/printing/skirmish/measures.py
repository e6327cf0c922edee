"""A piece of terrain in words and centimetres, so that it can be laid out with a tape measure."""

import math

import shapely

from game.core.level import Point
from game.core.messages import Wording, say
from game.files.printing.pen import Area
from game.files.printing.sheets import Sheets

MOST_CORNERS_LISTED = 24
RECTANGULAR, ROUND = 0.995, 0.02
"""How much of its box a rectangle fills at least, and how far an oval's share may be from π/4."""
FINEST_TOLERANCE = 0.25
RIGHT_ANGLE, MOST_ANTICLOCKWISE = 90, 44


def measures_of(sheets: Sheets, outline: tuple[Point, ...]) -> tuple[Wording, Wording, Wording]:
    """A thing's centre and its shape. A rectangle or an oval has its sides, and a polygon its corners too."""
    box = shapely.oriented_envelope(shapely.multipoints(outline))
    corners = [(float(x), float(y)) for x, y in shapely.get_coordinates(box)]
    x, y = sheets.number(box.centroid.x), sheets.number(box.centroid.y)
    if not box.area:
        return x, y, _corners(sheets, outline)
    filled = shapely.Polygon(outline).area / box.area
    is_oval = len(outline) > MOST_CORNERS_LISTED / 2 and abs(filled - math.pi / 4) < ROUND
    if filled < RECTANGULAR and not is_oval:
        bounds = Area.holding(outline)
        x, y = map(sheets.number, bounds.centre)
        size = {"width": sheets.number(bounds.width), "depth": sheets.number(bounds.height)}
        return x, y, say("print-skirmish-polygon", corners=_corners(sheets, outline), **size)
    width, depth, turn = _oval(outline) if is_oval else _rectangle(corners)
    size = {"width": sheets.number(width), "depth": sheets.number(depth)}
    shape = say("print-skirmish-oval" if is_oval else "print-skirmish-rectangle", **size)
    if is_oval and size["width"] == size["depth"]:
        return x, y, say("print-skirmish-circle", width=size["width"])
    if turn:
        way = "clockwise" if turn > 0 else "anticlockwise"
        shape = say("print-skirmish-turned", shape=shape, degrees=abs(turn), way=way)
    return x, y, shape


def _rectangle(corners: list[Point]) -> tuple[float, float, int]:
    first, second, third = corners[:3]
    return _upright(math.dist(first, second), math.dist(second, third), first, second)


def _oval(outline: tuple[Point, ...]) -> tuple[float, float, int]:
    """Its axes join its farthest and its nearest points to the centre."""
    centre = Area.holding(outline).centre
    near, *_, far = sorted(outline, key=lambda point: math.dist(point, centre))
    return _upright(2 * math.dist(far, centre), 2 * math.dist(near, centre), centre, far)


def _upright(length: float, breadth: float, start: Point, end: Point) -> tuple[float, float, int]:
    """Width, depth and the least turn, clockwise, of something whose length runs from `start` to `end`."""
    degrees = round(math.degrees(math.atan2(end[1] - start[1], end[0] - start[0])))
    quarters = (degrees + MOST_ANTICLOCKWISE) // RIGHT_ANGLE
    turn = degrees - quarters * RIGHT_ANGLE
    return (breadth, length, turn) if quarters % 2 else (length, breadth, turn)


def _corners(sheets: Sheets, outline: tuple[Point, ...]) -> str:
    """An intricate outline is simplified until its corners are few enough to measure out."""
    points, tolerance = list(outline), FINEST_TOLERANCE
    while len(points) > MOST_CORNERS_LISTED:
        line = shapely.LineString(outline).simplify(tolerance, preserve_topology=False)
        points, tolerance = [(x, y) for x, y in shapely.get_coordinates(line).tolist()], 2 * tolerance
    pairs = (say("print-skirmish-corner", x=sheets.number(x), y=sheets.number(y)) for x, y in points)
    return " ".join(map(sheets.words, pairs))
