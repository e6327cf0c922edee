"""The ruler of any table in centimetres: what it measures, and its tape."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import dist

from pygame import Surface

from game.core.geometry import Area, Point, Shape, cm, kept, towards
from game.ui import theme
from game.ui.context import CONTEXT, px
from game.ui.motion import along, between
from game.ui.paint import sprites, svg, text
from game.ui.paint.cache import cached
from game.ui.paint.plates import dot
from game.ui.table.camera import Camera

CLOSING_ROUNDS = 4
TAPE, TAPE_EDGE, TAPE_WIDTH = "#F5D77F", "#6B4E16", 9
REFUSED = "#FF5A48"
NUMBER_SIZE, SMALLEST_NUMBER_GAP = 17, 24
NUMBER_EVERY, NUMBER_EVERY_INCHES = 5, 2


def magnetised(start: Point, end: Point, pixel: float) -> Point:
    """A pixel is over a millimetre wide, so a length within one of a whole unit is made whole."""
    whole = cm(round(dist(start, end) / CONTEXT.texts.unit) * CONTEXT.texts.unit)
    if abs(dist(start, end) - whole) > pixel:
        return end
    spot = towards(start, end, whole)
    return spot if cm(dist(start, spot)) <= whole else towards(start, end, whole - 0.01)


@dataclass(frozen=True)
class Span:
    start: Point
    end: Point
    length: float


def span(start: Point, end: Point, under: tuple[Shape | None, Shape | None], pixel: float) -> Span:
    """Edge to edge, where there is a shape `under` an end. `pixel` is the length of one."""
    first, second = under
    if first is second:
        end = magnetised(kept(*start), end, pixel)
        return Span(start, end, cm(dist(kept(*start), end)))
    start, end = first.centre if first else start, second.centre if second else end
    for _ in range(CLOSING_ROUNDS):
        start = first.nearest(end) if first else start
        end = second.nearest(start) if second else end
    if first and second:
        return Span(start, end, max(_gap(first, second), 0))
    return Span(start, end, cm(dist(start, end)))


def _gap(first: Shape, second: Shape) -> float:
    if not isinstance(first, Area):
        return second.gap(first.centre, first.reach)
    return first.gap_to(second) if isinstance(second, Area) else first.gap(second.centre, second.reach)


@cached
def _number(number: int) -> Surface:
    picture = dot(px(NUMBER_SIZE), "#FBE9B0", TAPE_EDGE).copy()
    style = theme.STRONG.sized(9.5).coloured(theme.INK)
    sprites.put(picture, text.line_picture(str(number), style), picture.get_rect().center)
    return picture


def _marks(camera: Camera, route: Sequence[Point], costs: Sequence[float]) -> list[tuple[Point, Point]]:
    """The pixel of each whole centimetre or inch, and the direction across the tape there."""
    marks = []
    spent = 0.0
    for (start, end), in_cm in zip(pairwise(route), costs, strict=True):
        length, cost = math.dist(start, end), in_cm / CONTEXT.texts.unit
        normal = ((start[1] - end[1]) / length, (end[0] - start[0]) / length) if length else (0.0, 0.0)
        for number in range(math.floor(spent) + 1, math.floor(spent + cost) + 1):
            marks.append((camera.to_screen(between(start, end, (number - spent) / cost)), normal))
        spent += cost
    return marks


def paint_tape(
    surface: Surface, camera: Camera, route: Sequence[Point], costs: Sequence[float], limit: float
) -> None:
    """`costs` has each leg's centimetres, so marks crowd in difficult terrain. Past `limit` it is red."""
    marks, pixels = _marks(camera, route, costs), [camera.to_screen(point) for point in route]
    width, line = px(TAPE_WIDTH), svg.outline(pixels, closed=False)
    body = svg.stroke(line, TAPE_EDGE, width + px(2)) + svg.stroke(line, TAPE, width)
    # Only a straight tape is ever too long, since a place out of reach is given no route.
    if sum(costs) > limit and len(route) == 2:
        excess = [along(pixels, limit / sum(costs)), pixels[-1]]
        body += svg.stroke(svg.outline(excess, closed=False), REFUSED, width)
    ticks = "".join(
        svg.outline([(x + dx * width / 2, y + dy * width / 2), (x + dx, y + dy)], closed=False)
        for (x, y), (dx, dy) in marks
    )
    svg.draw(surface, body + (svg.stroke(ticks, TAPE_EDGE, px(1)) if ticks else ""), pixels, width)
    usual = NUMBER_EVERY_INCHES if CONTEXT.texts.uses_inches else NUMBER_EVERY
    every = usual * math.ceil(px(SMALLEST_NUMBER_GAP) / (usual * CONTEXT.texts.unit * camera.zoom))
    for number in range(every, len(marks) + 1, every):
        sprites.put(surface, _number(number), marks[number - 1][0])
