"""What a model cannot see from a point (B8), as ground to shade."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

import shapely

from game.core.level import Point
from game.rules.skirmish.game import Skirmish

FLAT = 1e-9
NEARLY_CONVEX = 1.001


def hidden_ground(game: Skirmish[Any, Any], eye: Point, size: int) -> shapely.Geometry:
    """Where a model of that size is hidden from one as large. Terrain hides nobody who stands in it."""
    field = game.field(game.book.bare_table())
    table, viewer = shapely.box(0, 0, *field.state.table), shapely.Point(eye)
    reach = 2 * (math.hypot(*field.state.table) + math.hypot(*eye))
    shadows = [_shadow(shapely.Polygon(base.outline), eye, reach) for base in field.standing]
    for piece in field.state.terrain:
        if piece.size > size and len(piece.outline) > 2:
            screen = shapely.make_valid(shapely.Polygon(piece.outline), method="structure")
            if not screen.intersects(viewer):
                shadows.append(shapely.difference(_shadow(screen, eye, reach), screen))
    return shapely.union_all(shadows).intersection(table)


def _shadow(screen: shapely.Geometry, eye: Point, reach: float) -> shapely.Geometry:
    corners = [(x, y) for x, y in shapely.get_coordinates(screen).tolist()]
    if shapely.area(shapely.convex_hull(screen)) < shapely.area(screen) * NEARLY_CONVEX:
        return _behind(corners, eye, reach)
    return shapely.union_all([_behind(side, eye, reach) for side in pairwise(corners)])


def _behind(corners: Sequence[Point], eye: Point, reach: float) -> shapely.Geometry:
    """A convex shape and all that is behind it. Rays between the corners keep a wide shadow long."""
    rays = list(_rays(corners, eye))
    sums = [(a[0] + b[0], a[1] + b[1]) for a, b in pairwise(rays)]
    far = [(eye[0] + x * reach, eye[1] + y * reach) for x, y in (*rays, *_rays(sums, (0, 0)))]
    return shapely.multipoints([*corners, *far]).convex_hull


def _rays(points: Sequence[Point], eye: Point) -> Iterator[Point]:
    for point in points:
        if (length := math.dist(point, eye)) > FLAT:
            yield (point[0] - eye[0]) / length, (point[1] - eye[1]) / length
