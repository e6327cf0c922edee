"""The edge of terrain, wherever its drawing does not show where the rules have it."""

from collections.abc import Sequence
from typing import NamedTuple, Self

import shapely
from pygame import Surface

from game.core.level import Decoration, Point
from game.ui import theme
from game.ui.context import px
from game.ui.paint import svg
from game.ui.table.camera import Camera


class Cover(NamedTuple):
    """The ground that something is drawn on, in centimetres."""

    outline: Sequence[Point]
    is_terrain: bool
    is_picture: bool

    @classmethod
    def of(cls, decoration: Decoration, scale: float) -> Self:
        outline = [(x / scale, y / scale) for x, y in decoration.outline]
        return cls(outline, is_terrain=False, is_picture=decoration.image is not None)


def paint_hidden_edges(surface: Surface, camera: Camera, stack: Sequence[Cover]) -> None:
    """`stack` is lowest first."""
    for edge in _hidden_edges(stack):
        points = [camera.to_screen((x, y)) for x, y in shapely.get_coordinates(edge).tolist()]
        path = svg.outline(points, closed=False)
        body = svg.stroke(path, theme.SHADOW, px(2.6), 0.5) + svg.stroke(path, theme.CREAM, px(1), 0.8)
        svg.draw(surface, body, points, px(3))


def _hidden_edges(stack: Sequence[Cover]) -> list[shapely.LineString]:
    """All of a picture's, since its clear parts count too, and of other terrain what lies under something."""
    first = next((place for place, each in enumerate(stack) if each.is_terrain), len(stack))
    solid = [each for each in stack[first:] if (each.is_terrain or each.is_picture) and len(each.outline) > 2]
    grounds = [shapely.make_valid(shapely.Polygon(each.outline)) for each in solid]
    tree, edges = shapely.STRtree(grounds), []
    for place, each in enumerate(solid):
        if not each.is_terrain:
            continue
        edge = shapely.LineString([*each.outline, each.outline[0]])
        if each.is_picture:
            edges.append(edge)
        elif over := [grounds[other] for other in tree.query(edge, "intersects") if other > place]:
            hidden = shapely.get_parts(edge.intersection(shapely.union_all(over)))
            edges += [part for part in hidden if isinstance(part, shapely.LineString) and part.length]
    return edges
