"""What a model cannot see from a point (B8), as ground to shade."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Any

import shapely
from pygame import SRCALPHA, Rect, Surface, draw

from game.core.level import Point
from game.rules.skirmish.game import Skirmish
from game.ui.table.camera import Camera

FLAT = 1e-9
NEARLY_CONVEX = 1.001
SHADE, LIT = "#0B0A1E99", "#0B0A1E00"


def hidden_ground(game: Skirmish[Any, Any], eye: Point, size: int) -> shapely.Geometry:
    """Where a model of that size is hidden from one as large. Terrain hides nobody who stands in it."""
    field = game.field(game.book.bare_table())
    table, viewer = shapely.box(0, 0, *field.state.table), shapely.Point(eye)
    reach = 2 * (math.hypot(*field.state.table) + math.hypot(*eye))
    shadows = [_shadow(shapely.Polygon(base.outline), eye, reach) for base in field.standing]
    for area, piece in field.ground.pieces.items():
        if piece.size > size and len(area.outline) > 2:
            screen = shapely.make_valid(shapely.Polygon(area.outline), method="structure")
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


@lru_cache(maxsize=1)
def shade(
    game: Skirmish[Any, Any], eye: Point, size: int, camera: Camera, box: tuple[Point, Point]
) -> Surface:
    """The hidden ground in a box of the screen. It follows the pointer, for which SVG is too slow."""
    (left, top), size_on_screen = box
    seen, local = camera.area_of(Rect(box)), camera.moved(-left, -top)
    window = shapely.box(*seen.topleft, *seen.bottomright)
    hidden = shapely.intersection(hidden_ground(game, eye, size), window)
    picture = Surface(size_on_screen, SRCALPHA)
    picture.fill(LIT)
    for outline, is_hole in outlines_of(hidden):
        corners = [local.to_screen((x, y)) for x, y in outline.coords]
        draw.polygon(picture, LIT if is_hole else SHADE, corners)
        draw.aalines(picture, SHADE, False, corners)
    return picture


def outlines_of(ground: shapely.Geometry) -> Iterator[tuple[shapely.LinearRing, bool]]:
    """Each outline, and whether it is a hole's. An island comes after the hole that it lies in."""
    parts = [each for each in shapely.get_parts(ground) if isinstance(each, shapely.Polygon) and each.area]
    for part in sorted(parts, key=lambda each: each.envelope.area, reverse=True):
        yield part.exterior, False
        yield from ((hole, True) for hole in part.interiors)
