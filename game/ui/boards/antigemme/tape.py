"""The measuring tape, and the dotted lines of the other routes."""

import math
from collections.abc import Sequence
from itertools import pairwise

from pygame import Rect, Surface

from game.core.geometry import Point
from game.ui import theme
from game.ui.boards.antigemme import pieces
from game.ui.context import px
from game.ui.motion import along, between
from game.ui.paint import sprites, svg, text
from game.ui.paint.cache import cached
from game.ui.paint.plates import dot
from game.ui.table.camera import Camera

TAPE, TAPE_EDGE, TAPE_WIDTH = "#F5D77F", "#6B4E16", 9
REFUSED = "#FF5A48"
NUMBER_SIZE, NUMBER_EVERY, SMALLEST_NUMBER_GAP = 17, 5, 24
DOT_GAP, MOST_DOTS = 8, 60


@cached
def _number(number: int) -> Surface:
    picture = dot(px(NUMBER_SIZE), "#FBE9B0", TAPE_EDGE).copy()
    style = pieces.TAG_STYLE.sized(9.5).coloured(theme.INK)
    sprites.put(picture, text.line_picture(str(number), style), picture.get_rect().center)
    return picture


def _marks(camera: Camera, route: Sequence[Point], costs: Sequence[float]) -> list[tuple[Point, Point]]:
    """The pixel of each whole centimetre, and the direction across the tape there."""
    marks = []
    spent = 0.0
    for (start, end), cost in zip(pairwise(route), costs, strict=True):
        length = math.dist(start, end)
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
    every = NUMBER_EVERY * math.ceil(px(SMALLEST_NUMBER_GAP) / (NUMBER_EVERY * camera.zoom))
    for number in range(every, len(marks) + 1, every):
        sprites.put(surface, _number(number), marks[number - 1][0])


def _spaced(camera: Camera, route: Sequence[Point], gap: int) -> list[Point]:
    """Pixels along a route, about `gap` apart."""
    pixels = []
    for start, end in pairwise(map(camera.to_screen, route)):
        count = min(round(math.dist(start, end) / gap), MOST_DOTS)
        pixels += [between(start, end, step / count) for step in range(count)]
    return pixels


def paint_dots(surface: Surface, camera: Camera, route: Sequence[Point], colour: str) -> None:
    speck = dot(px(3), colour)
    blits = [(speck, speck.get_rect(center=pixel)) for pixel in _spaced(camera, route, px(DOT_GAP))]
    surface.blits(blits, doreturn=False)


def boxes_along(camera: Camera, route: Sequence[Point]) -> list[Rect]:
    """Squares that cover a tape and its numbers."""
    side = px(NUMBER_SIZE)
    return [Rect(x - side / 2, y - side / 2, side, side) for x, y in _spaced(camera, route, side)]
