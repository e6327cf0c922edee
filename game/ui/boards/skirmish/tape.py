"""Lengths as the player reads them, the free ruler, and the tape and dotted lines that show routes."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise

from pygame import Rect, Surface

from game.core.geometry import Point, Shape, cm
from game.core.messages import Message, say
from game.rules.skirmish.field import Field
from game.ui.boards.skirmish.painter import Painter
from game.ui.context import CONTEXT, px
from game.ui.motion import between
from game.ui.paint import svg
from game.ui.paint.cache import cached
from game.ui.paint.plates import dot
from game.ui.table.camera import Camera
from game.ui.table.ruler import NUMBER_SIZE, Span, span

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


def _solid_at(field: Field, place: Point) -> Shape | None:
    shapes: list[Shape] = [*field.bases, *field.walls]
    return next((shape for shape in shapes if shape.distance(place) <= 0), None)


def measure(field: Field, start: Point, end: Point, pixel: float) -> Span:
    """Edge to edge, wherever an end lies on a base, a structure or impassable terrain."""
    return span(start, end, (_solid_at(field, start), _solid_at(field, end)), pixel)


def _spaced(camera: Camera, route: Sequence[Point], gap: int) -> list[Point]:
    """Pixels along a route, about `gap` apart."""
    pixels = []
    for start, end in pairwise(map(camera.to_screen, route)):
        count = min(round(math.dist(start, end) / gap), MOST_DOTS)
        pixels += [between(start, end, step / count) for step in range(count)]
    return pixels


@cached
def _edged_dot(colour: str) -> Surface:
    speck = dot(px(3) + 2 * px(1), svg.CASING).copy()
    speck.blit(dot(px(3), colour), (px(1), px(1)))
    return speck


def paint_dots(painter: Painter, route: Sequence[Point], colour: str) -> None:
    speck = _edged_dot(colour) if painter.on_picture else dot(px(3), colour)
    blits = [(speck, speck.get_rect(center=pixel)) for pixel in _spaced(painter.camera, route, px(DOT_GAP))]
    painter.surface.blits(blits, doreturn=False)


def boxes_along(camera: Camera, route: Sequence[Point]) -> list[Rect]:
    """Squares that cover a tape and its numbers."""
    side = px(NUMBER_SIZE)
    return [Rect(x - side / 2, y - side / 2, side, side) for x, y in _spaced(camera, route, side)]
