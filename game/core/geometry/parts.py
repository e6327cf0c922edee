"""The pymunk pieces of one shape. A rich outline has many, and a query is put only to those that matter."""

from collections.abc import Sequence

import pymunk
import shapely

from game.core.geometry.points import Point

FEW = 8
"""To ask so many pieces costs no more than to sift them."""
SLACK = 0.01


class Parts:
    """`figures` are the same pieces, as shapely has them."""

    def __init__(self, shapes: list[pymunk.Shape], figures: Sequence[shapely.Geometry] = ()) -> None:
        self.shapes = shapes
        self._tree = shapely.STRtree(figures) if len(figures) > FEW else None

    def nearest(self, point: Point) -> pymunk.PointQueryInfo:
        shapes = self.shapes
        if self._tree:
            shapes = [shapes[index] for index in sorted(self._tree.query_nearest(shapely.points(point)))]
        if len(shapes) == 1:
            return shapes[0].point_query(point)
        return min([shape.point_query(point) for shape in shapes], key=lambda found: found.distance)

    def beside(self, start: Point, end: Point, radius: float) -> list[pymunk.Shape]:
        """The pieces that a line, thickened by `radius`, may touch."""
        if not self._tree:
            return self.shapes
        line = shapely.points(start) if start == end else shapely.linestrings([start, end])
        return [self.shapes[index] for index in sorted(self._tree.query(line, "dwithin", radius + SLACK))]
