"""Questions about many shapes. Bounds set aside what is far; pymunk answers for the rest."""

from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from math import dist, sqrt
from typing import Generic, TypeVar

from game.core.geometry.points import CONTACT, HALF_STEP, OVERLAP, Point
from game.core.geometry.shapes import Area, Disc, Shape

S = TypeVar("S", bound=Shape)
FAR = 0.25
"""Bounds set aside only what misses by this much, so that no close call is theirs."""
CLOSE_CALL = 0.08
"""Between bases, pymunk decides whatever is as near as this to a limit."""
SQUARE = 4.0


def near(shapes: Iterable[S], at: Point, reach: float) -> list[S]:
    """The shapes that may come within `reach` of a point. None that does is left out."""
    reach += FAR
    return [shape for shape in shapes if dist(at, shape.centre) - shape.reach <= reach]


class Squares(Generic[S]):
    """Many shapes, sifted once for each square of the table that is asked about."""

    def __init__(self, shapes: Sequence[S]) -> None:
        self.shapes = shapes
        self._sifted: dict[tuple[float, float, float], list[S]] = {}

    def near(self, at: Point, reach: float) -> list[S]:
        """The shapes that may come within `reach` of a point, and a few more."""
        key = at[0] // SQUARE, at[1] // SQUARE, reach
        if key not in self._sifted:
            centre = (key[0] + 0.5) * SQUARE, (key[1] + 0.5) * SQUARE
            self._sifted[key] = near(self.shapes, centre, SQUARE / sqrt(2) + reach)
        return self._sifted[key]


def within(shapes: Iterable[S], at: Point, radius: float, gap: float) -> S | None:
    """The first shape whose gap to a base is `gap` or less."""
    far, plain = radius + gap + CLOSE_CALL, radius + gap - CLOSE_CALL
    for shape in shapes:
        if (apart := dist(at, shape.centre) - shape.reach) <= far and (
            (apart < plain and type(shape) is Disc) or shape.gap(at, radius) <= gap
        ):
            return shape
    return None


def is_clear(shapes: Iterable[Shape], at: Point, radius: float) -> bool:
    """Whether a base overlaps none of them by more than is let pass. It is for sifting places to try."""
    least = radius - OVERLAP - HALF_STEP
    for shape in shapes:
        if dist(at, shape.centre) - shape.reach < least and (
            type(shape) is Disc or shape.distance(at) < least
        ):
            return False
    return True


def contacts(bases: Collection[Disc], earlier: Mapping[Disc, Sequence[Disc]]) -> dict[Disc, Sequence[Disc]]:
    """For each base, the others that touch it. Only those that an `earlier` answer lacks are measured."""
    found = {
        base: touched and [each for each in touched if each in bases]
        for base, touched in earlier.items()
        if base in bases
    }
    for base in [each for each in bases if each not in found]:
        close = near(found, base.centre, base.reach + CONTACT)
        found[base] = [each for each in close if within([each], base.centre, base.reach, CONTACT)]
        for each in found[base]:
            found[each] = [*found[each], base]
    return found


def crossed(shapes: Iterable[S], start: Point, end: Point, radius: float) -> S | None:
    """The first shape that stops a base on its way along a leg."""
    for shape in along_line(shapes, start, end, radius):
        if shape.stops(start, end, radius):
            return shape
    return None


def in_sight(screens: Iterable[Shape], first: Point, second: Point) -> bool:
    # Always looking from the same end keeps sight mutual, even where a line grazes a corner.
    start, end = sorted((first, second))
    return not any(shape.meets(start, end) for shape in along_line(screens, start, end, 0.0))


def travel_in(areas: Iterable[Area], start: Point, end: Point) -> float:
    """The length of a leg that lies in any of the areas, unrounded."""
    if not (close := along_line(areas, start, end, 0.0)):
        return 0.0
    spans = [span for area in close for span in area.spans(start, end)]
    share = reached = 0.0
    for entry, leaving in sorted(spans):
        share += max(leaving - max(entry, reached), 0.0)
        reached = max(reached, leaving)
    return share * dist(start, end)


def chains(bases: Sequence[Disc], gap: float, ties: Sequence[set[Hashable]] = ()) -> list[list[int]]:
    """The bases' indices, in groups linked by gaps of `gap` or less, or by a tie in common."""

    def linked(first: int, second: int) -> bool:
        if ties and ties[first] & ties[second]:
            return True
        return within([bases[first]], bases[second].centre, bases[second].reach, gap) is not None

    groups = []
    loose = list(range(len(bases)))
    while loose:
        group = [loose.pop(0)]
        for member in group:
            joining = [other for other in loose if linked(member, other)]
            group += joining
            loose = [other for other in loose if other not in joining]
        groups.append(group)
    return groups


def along_line(shapes: Iterable[S], start: Point, end: Point, radius: float) -> list[S]:
    """The shapes that a thick line may touch: those in its box, and not wholly to one side of it."""
    (x, y), (end_x, end_y) = start, end
    radius += HALF_STEP
    left, right = (x - radius, end_x + radius) if x < end_x else (end_x - radius, x + radius)
    top, bottom = (y - radius, end_y + radius) if y < end_y else (end_y - radius, y + radius)
    dx, dy, length = end_x - x, end_y - y, dist(start, end)
    return [
        shape
        for shape in shapes
        if (box := shape.bounds)[0] <= right
        and box[2] >= left
        and box[1] <= bottom
        and box[3] >= top
        and abs(dx * (shape.centre[1] - y) - dy * (shape.centre[0] - x)) <= (shape.reach + radius) * length
    ]
