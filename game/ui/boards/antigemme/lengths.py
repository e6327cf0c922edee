"""Lengths as the player reads them, and the free ruler."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import dist

from game.core.geometry import Area, Point, Shape, cm, kept, towards
from game.core.messages import Message, say
from game.rules.antigemme import Field

CLOSING_ROUNDS = 4


def shown(length: float, at_most: Iterable[float] = (), under: Iterable[float] = ()) -> float:
    """To a tenth, unless that would put it on the wrong side of a limit."""
    exact = cm(length)
    tenth = round(exact, 1)
    crosses = any((exact <= limit) != (tenth <= limit) for limit in at_most) or any(
        (exact < limit) != (tenth < limit) for limit in under
    )
    return exact if crosses else tenth


def label(length: float, at_most: Iterable[float] = (), under: Iterable[float] = ()) -> Message:
    return say("antigemme-cm", cm=shown(length, at_most, under))


def magnetised(start: Point, end: Point, pixel: float) -> Point:
    """A pixel is over a millimetre wide, so a length within one of a whole centimetre is made whole."""
    whole = round(dist(start, end))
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
    """Edge to edge, wherever an end lies on a base, a column or impassable terrain."""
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
