"""Round bases and outlined areas, each backed by pymunk shapes.

No space is kept: building one costs more than a whole move's queries, so `queries` sifts by bounds instead.
"""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import pairwise
from math import ceil, cos, dist, pi, sqrt

import pymunk
import shapely

from game.core.geometry.growing import grown
from game.core.geometry.parts import Parts
from game.core.geometry.points import HALF_STEP, OVERLAP, Point, around, cm, kept, towards

SNUG = 0.02
"""The gap at which a base is set in contact: rounding can then neither part it nor overlap it."""
SLOTS = 24
CORNERS = 8
CORNER_STRETCH = 1 / cos(pi / CORNERS)
"""How far out the corners of an octagon lie when its sides just clear a circle."""
ELBOW_ROOM = 0.05
MOST_PLAIN_CORNERS = 12
SMOOTHING = 0.2
"""The way round a richer outline, such as an ellipse, may stray this far so as to have few corners."""
SEARCH_STEPS = 30
KEPT_DISTANCES = 512
"""An area is asked again and again about the bases that stand still near it."""


class Shape:
    """Something on the table. It lies within `bounds`, and within `reach` of `centre`."""

    centre: Point
    reach: float
    bounds: tuple[float, float, float, float]

    @cached_property
    def parts(self) -> Parts:
        """Convex pieces that make up the shape."""
        raise NotImplementedError

    def distance(self, point: Point) -> float:
        """From a point to the edge, unrounded; negative inside."""
        raise NotImplementedError

    def corners(self, radius: float) -> list[list[Point]]:
        """Closed ways round the shape, for the centre of a base."""
        raise NotImplementedError

    def slots(self, radius: float) -> list[Point]:
        """Places all round the shape where a base touches it."""
        raise NotImplementedError

    def gap(self, at: Point, radius: float) -> float:
        """From the edge of a base to the shape's edge, rounded; negative when they overlap."""
        return cm(self.distance(at) - radius)

    def nearest(self, point: Point) -> Point:
        """The point of the edge that is nearest to a point outside."""
        found = self.parts.nearest(point)
        # pymunk gives NaN for a point that lies exactly on a polygon's edge.
        return (found.point.x, found.point.y) if found.distance else point

    def snap(self, at: Point, radius: float) -> Point:
        """The nearest place where a base touches the shape."""
        found = self.parts.nearest(at)
        away = found.gradient * (radius + SNUG - found.distance)
        return kept(at[0] + away.x, at[1] + away.y)

    def meets(self, start: Point, end: Point, radius: float = 0.0) -> bool:
        """Whether a line, thickened by `radius`, touches the shape."""
        parts = self.parts.beside(start, end, radius)
        return any(part.segment_query(start, end, radius) is not None for part in parts)

    def stops(self, start: Point, end: Point, radius: float) -> bool:
        """Whether a base that slides along a leg overlaps the shape by more than is let pass."""
        return self.meets(start, end, max(radius - OVERLAP - HALF_STEP, 0.0))

    def deepest(self, start: Point, end: Point, radius: float) -> tuple[Point, float]:
        """Where along a leg a base overlaps the shape most, and by how much."""
        parts = self.parts.beside(start, end, radius)
        met = [part for part in parts if part.segment_query(start, end, radius) is not None]
        at = min((_closest(part, start, end) for part in met), key=self.distance, default=end)
        return kept(*at), cm(radius - self.distance(at))


class Disc(Shape):
    def __init__(self, centre: Point, radius: float) -> None:
        self.centre = centre
        self.reach = radius
        x, y = centre
        self.bounds = x - radius, y - radius, x + radius, y + radius

    @cached_property
    def parts(self) -> Parts:
        return Parts([self._circle])

    @cached_property
    def _circle(self) -> pymunk.Shape:
        return _placed(pymunk.Circle(None, self.reach, self.centre))

    def distance(self, point: Point) -> float:
        return self._circle.point_query(point).distance

    def meets(self, start: Point, end: Point, radius: float = 0.0) -> bool:
        (x, y), dx, dy = start, end[0] - start[0], end[1] - start[1]
        along = (self.centre[0] - x) * dx + (self.centre[1] - y) * dy
        share = min(along / (dx * dx + dy * dy), 1.0) if along > 0 else 0.0
        spare = dist(self.centre, (x + share * dx, y + share * dy)) - self.reach - radius
        if -HALF_STEP < spare < HALF_STEP:
            return self._circle.segment_query(start, end, radius) is not None
        return spare < 0

    def snap(self, at: Point, radius: float) -> Point:
        return towards(self.centre, at, self.reach + radius + SNUG)

    def corners(self, radius: float) -> list[list[Point]]:
        return [[*around(self.centre, (self.reach + radius + ELBOW_ROOM) * CORNER_STRETCH, CORNERS)]]

    def slots(self, radius: float) -> list[Point]:
        return [*around(self.centre, self.reach + radius + SNUG, SLOTS)]

    def first_contact(self, start: Point, end: Point, radius: float) -> Point:
        """Where a base that slides along a leg first touches it. One that starts on it is set beside it."""
        hit = self._circle.segment_query(start, end, radius)
        share = hit.alpha if hit else 0.0
        at = start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
        return self.snap(at, radius)

    def wedges(self, other: "Disc", radius: float) -> list[Point]:
        """The places where a base touches both discs."""
        first, second = self.reach + radius + SNUG, other.reach + radius + SNUG
        apart = dist(self.centre, other.centre)
        if not abs(first - second) < apart < first + second:
            return []
        along = (first**2 - second**2 + apart**2) / (2 * apart)
        across = sqrt(max(first**2 - along**2, 0.0))
        x, y = self.centre
        dx, dy = (other.centre[0] - x) / apart, (other.centre[1] - y) / apart
        return [kept(x + dx * along - dy * side, y + dy * along + dx * side) for side in (across, -across)]


class Area(Shape):
    """Any outline: concave, crossing itself, or as thin as a line."""

    def __init__(self, outline: Sequence[Point]) -> None:
        self.outline = tuple(outline)
        xs, ys = [x for x, _ in outline], [y for _, y in outline]
        self.bounds = min(xs), min(ys), max(xs), max(ys)
        self.centre = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
        self.reach = max(dist(self.centre, point) for point in outline)
        self._corners: dict[float, list[list[Point]]] = {}
        self._slots: dict[float, list[Point]] = {}
        self._distances = lru_cache(maxsize=KEPT_DISTANCES)(self._distance)

    @cached_property
    def parts(self) -> Parts:
        # pymunk's own decomposition crashes on some valid outlines, and Poly takes the hull without a word.
        pieces = [piece for polygon in self._polygons for piece in _convex_pieces(polygon)]
        shapes = [_placed(pymunk.Poly(None, _ring(piece))) for piece in pieces]
        return Parts(shapes, pieces) if pieces else self._edges

    @cached_property
    def _polygons(self) -> list[shapely.Polygon]:
        if len(set(self.outline)) < 3:
            return []
        return _polygons_in(shapely.make_valid(shapely.Polygon(self.outline)))

    @cached_property
    def _edges(self) -> Parts:
        sides = [side for side in pairwise([*self.outline, self.outline[0]]) if side[0] != side[1]]
        edges = [_placed(pymunk.Segment(None, start, end, 0)) for start, end in sides]
        return (
            Parts(edges, [shapely.LineString(side) for side in sides])
            if sides
            else Disc(self.centre, 0).parts
        )

    def distance(self, point: Point) -> float:
        return self._distances(point[0], point[1])

    def _distance(self, x: float, y: float) -> float:
        point = x, y
        least = self.parts.nearest(point).distance
        if least > 0 or len(self.parts.shapes) == 1:
            return least
        # A piece's edge may be a seam, so depth is measured to the outline.
        return -self._edges.nearest(point).distance

    def holds(self, point: Point) -> bool:
        return dist(point, self.centre) <= self.reach and self.distance(point) <= 0

    def comes_within(self, gap: float, point: Point) -> bool:
        """For an area that is asked only once, since this does not cut it into pieces."""
        solid: Sequence[shapely.Geometry] = self._polygons or [shapely.LineString(self.outline * 2)]
        return cm(min(shapely.distance(each, shapely.Point(point)) for each in solid)) <= gap

    def margin(self, at: Point, radius: float) -> float:
        """How far a base is inside the edge, rounded; negative when it sticks out."""
        return cm(-self.distance(at) - radius)

    def gap_to(self, other: "Area") -> float:
        """Edge to edge, rounded; 0 when they overlap."""
        sides = pairwise([*other.outline, other.outline[0]])
        if other.holds(self.outline[0]) or any(self.meets(start, end) for start, end in sides):
            return 0.0
        return cm(min(*map(self.distance, other.outline), *map(other.distance, self.outline)))

    def spans(self, start: Point, end: Point) -> list[tuple[float, float]]:
        """The stretches of a leg that lie inside, as shares of its length. They may overlap."""
        found = []
        for part in self.parts.beside(start, end, 0.0):
            if (entry := part.segment_query(start, end)) and (leaving := part.segment_query(end, start)):
                found.append((entry.alpha, 1 - leaving.alpha))
        return found

    def corners(self, radius: float) -> list[list[Point]]:
        if radius not in self._corners:
            smoothing = SMOOTHING if len(self.outline) > MOST_PLAIN_CORNERS else 0.0
            room = (radius + ELBOW_ROOM + smoothing) * CORNER_STRETCH
            wider = shapely.simplify(self._grown(room, CORNERS // 4), smoothing)
            self._corners[radius] = [[kept(*at) for at in _ring(each)] for each in _polygons_in(wider)]
        return self._corners[radius]

    def slots(self, radius: float) -> list[Point]:
        if radius not in self._slots:
            self._slots[radius] = self._find_slots(radius)
        return self._slots[radius]

    def _find_slots(self, radius: float) -> list[Point]:
        rings = [each.exterior for each in _polygons_in(self._grown(radius, SLOTS // 4))]
        spacing = max(ring.length for ring in rings) / (2 * SLOTS)
        spots = [
            ring.interpolate(step * spacing) for ring in rings for step in range(ceil(ring.length / spacing))
        ]
        return [self.snap((spot.x, spot.y), radius) for spot in spots]

    def _grown(self, by: float, quarter_sides: int) -> shapely.Geometry:
        solid = shapely.union_all(self._polygons) if self._polygons else shapely.LineString(self.outline * 2)
        return grown(solid, by, quarter_sides)


@lru_cache(maxsize=4096)
def disc(centre: Point, radius: float) -> Disc:
    """Most bases stand still from one state to the next, so their shapes are kept."""
    return Disc(centre, radius)


@lru_cache(maxsize=64)
def rectangle(left: float, top: float, right: float, bottom: float) -> Area:
    return Area([(left, top), (right, top), (right, bottom), (left, bottom)])


def _placed(shape: pymunk.Shape) -> pymunk.Shape:
    """A shape with no body answers queries only once it has been given a transform."""
    shape.update(pymunk.Transform.identity())
    return shape


def _ring(polygon: shapely.Polygon) -> list[Point]:
    return [(point[0], point[1]) for point in polygon.exterior.coords[:-1]]


def _polygons_in(geometry: shapely.Geometry) -> list[shapely.Polygon]:
    parts = shapely.get_parts(shapely.get_parts(geometry))
    return [part for part in parts if isinstance(part, shapely.Polygon) and part.area > 0]


def _convex_pieces(polygon: shapely.Polygon) -> list[shapely.Polygon]:
    if polygon.convex_hull.area - polygon.area < HALF_STEP**2:
        return [polygon]
    return _polygons_in(shapely.constrained_delaunay_triangles(polygon))


def _closest(part: pymunk.Shape, start: Point, end: Point) -> Point:
    """The point of a leg that is deepest in a convex part. Depth has one peak, so thirds can be cut off."""
    first, last = pymunk.Vec2d(*start), pymunk.Vec2d(*end)
    for _ in range(SEARCH_STEPS):
        third = (last - first) / 3
        if part.point_query(first + third).distance < part.point_query(last - third).distance:
            last -= third
        else:
            first += third
    return first.x, first.y
