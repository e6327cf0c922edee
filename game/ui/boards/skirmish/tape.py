"""Lengths as the player reads them, the free ruler, and the tape and dotted lines that show routes."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import dist

from pygame import Rect, Surface

from game.core.geometry import Area, Point, Shape, cm, kept, towards
from game.core.messages import Message, say
from game.rules.skirmish.field import Field
from game.ui import theme
from game.ui.boards.skirmish import pieces
from game.ui.boards.skirmish.painter import Painter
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
DOT_GAP, MOST_DOTS = 8, 60


def shown(length: float, at_most: Iterable[float] = (), under: Iterable[float] = ()) -> float:
    """To a tenth, unless that would put it on the wrong side of a limit. Inches are rounded later."""
    exact = cm(length)
    if CONTEXT.texts.uses_inches:
        return exact
    tenth = round(exact, 1)
    crosses_at_most = any((exact <= limit) != (tenth <= limit) for limit in at_most)
    crosses_under = any((exact < limit) != (tenth < limit) for limit in under)
    return exact if crosses_at_most or crosses_under else tenth


def label(length: float, at_most: Iterable[float] = (), under: Iterable[float] = ()) -> Message:
    return say("skirmish-cm", cm=shown(length, at_most, under))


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


def _solid_at(field: Field, place: Point) -> Shape | None:
    shapes: list[Shape] = [*field.bases, *field.walls]
    return next((shape for shape in shapes if shape.distance(place) <= 0), None)


def measure(field: Field, start: Point, end: Point, pixel: float) -> Span:
    """Edge to edge, wherever an end lies on a base, a structure or impassable terrain."""
    first, second = _solid_at(field, start), _solid_at(field, end)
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
    style = pieces.TAG_STYLE.sized(9.5).coloured(theme.INK)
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


def paint_tape(painter: Painter, route: Sequence[Point], costs: Sequence[float], limit: float) -> None:
    """`costs` has each leg's centimetres, so marks crowd in difficult terrain. Past `limit` it is red."""
    marks, pixels = _marks(painter.camera, route, costs), [painter.camera.to_screen(point) for point in route]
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
    svg.draw(painter.surface, body + (svg.stroke(ticks, TAPE_EDGE, px(1)) if ticks else ""), pixels, width)
    usual = NUMBER_EVERY_INCHES if CONTEXT.texts.uses_inches else NUMBER_EVERY
    every = usual * math.ceil(px(SMALLEST_NUMBER_GAP) / (usual * CONTEXT.texts.unit * painter.camera.zoom))
    for number in range(every, len(marks) + 1, every):
        sprites.put(painter.surface, _number(number), marks[number - 1][0])


def _spaced(camera: Camera, route: Sequence[Point], gap: int) -> list[Point]:
    """Pixels along a route, about `gap` apart."""
    pixels = []
    for start, end in pairwise(map(camera.to_screen, route)):
        count = min(round(math.dist(start, end) / gap), MOST_DOTS)
        pixels += [between(start, end, step / count) for step in range(count)]
    return pixels


def paint_dots(painter: Painter, route: Sequence[Point], colour: str) -> None:
    speck = dot(px(3), colour)
    blits = [(speck, speck.get_rect(center=pixel)) for pixel in _spaced(painter.camera, route, px(DOT_GAP))]
    painter.surface.blits(blits, doreturn=False)


def boxes_along(camera: Camera, route: Sequence[Point]) -> list[Rect]:
    """Squares that cover a tape and its numbers."""
    side = px(NUMBER_SIZE)
    return [Rect(x - side / 2, y - side / 2, side, side) for x, y in _spaced(camera, route, side)]
