"""The shortest ways across a whole table, for one size of base. They are estimates, and judge no move."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from heapq import heapify, heappop, heappush
from itertools import pairwise
from math import dist, hypot, inf

import numpy as np
import shapely
from numpy.typing import NDArray

from game.core.geometry.growing import grown
from game.core.geometry.points import Point, towards
from game.core.geometry.queries import along_line
from game.core.geometry.shapes import Area

SMOOTHING = 0.1
"""Outlines may stray this far, so as to have few corners."""
CLEARANCE = 0.1
"""What a base keeps from a wall, so that a gap which is taken to be open is open."""
INLET = 1.0
"""No way is sought up an inlet of rough ground that is under twice this wide."""
GRAZE = 0.02
QUARTER_SIDES = 2
WELL_LINKED = 200
"""Up to so many corners, a leg may join any two. With more, legs are shorter, so that they stay as few."""
MOST_SIGHTED = 48
"""How many of the nearest corners a way may begin or end with."""
KEPT_SEARCHES, KEPT_POINTS, KEPT_LENGTHS = 128, 1024, 4096
GOAL = -1

Floats = NDArray[np.float64]
Indices = NDArray[np.intp]


class Paths:
    """`walls` are never entered, and each centimetre in `rough` ground costs `factor` of them."""

    def __init__(
        self, table: Point, walls: Sequence[Area], rough: Sequence[Area], factor: float, radius: float
    ) -> None:
        self._surcharge = factor - 1
        self._areas, self._berth = [*walls, *(rough if factor > 1 else ())], radius + 2 * INLET
        self._diagonal = hypot(*table)
        floor = shapely.box(radius, radius, max(table[0] - radius, radius), max(table[1] - radius, radius))
        solid = _grown(walls, radius + CLEARANCE, floor)
        self.open_ground = shapely.difference(floor, solid)
        self._solid = shapely.buffer(solid, -GRAZE, join_style="mitre")
        self._shore = _shore(rough if factor > 1 else (), floor)
        self._rough = shapely.buffer(self._shore, -GRAZE, join_style="mitre")
        shapely.prepare([self._solid, self._rough])
        self._search = lru_cache(KEPT_SEARCHES)(self._searched)
        self._sighted = lru_cache(KEPT_POINTS)(self._find_sighted)
        self._footing = lru_cache(KEPT_POINTS)(self._find_footing)
        self._best = lru_cache(KEPT_LENGTHS)(self._find_best)

    def length(self, start: Point, goal: Point) -> float:
        """The cost of the shortest way, or infinity if there is none."""
        return self._best(start, goal)[0]

    def detour(self, start: Point, goal: Point) -> float:
        """What the shortest way costs beyond the straight line."""
        return max(self.length(start, goal) - dist(start, goal), 0.0)

    def way(self, start: Point, goal: Point) -> list[Point]:
        """The turning points of the shortest way, and then the goal. Empty if there is no way."""
        cost, corner = self._best(start, goal)
        points = []
        while corner != GOAL:
            x, y = self._corners[0][corner].tolist()
            points.append((x, y))
            corner = self._search(self._footing(goal))[corner][1]
        return [*points, goal] if cost < inf else []

    def along(self, start: Point, goal: Point, budget: float) -> Point:
        """How far along the shortest way so many centimetres go."""
        at = start
        for at, end in pairwise([start, *self.way(start, goal)]):
            if (cost := self._toil(at, end)) > budget:
                length = dist(at, end) * budget / cost
                # Rough ground may lie all in the first part of the leg.
                spent = self._toil(at, towards(at, end, length))
                return towards(at, end, length * budget / max(spent, budget, GRAZE))
            at, budget = end, budget - cost
        return at

    def _find_best(self, start: Point, goal: Point) -> tuple[float, int]:
        """The cost of the shortest way, and its first corner."""
        if not along_line(self._areas, start, goal, self._berth):
            return dist(start, goal), GOAL
        first, last = self._footing(start), self._footing(goal)
        line = shapely.linestrings([first, last])
        if shapely.intersects(self._solid, line):
            best = inf, GOAL
        elif shapely.intersects(self._rough, line):
            best = self._toil(start, goal), GOAL
        else:
            return dist(start, goal), GOAL
        reached, steps = self._search(last), dist(start, first) + dist(last, goal)
        ways = [
            (steps + cost + reached[corner][0], corner)
            for cost, corner in self._sighted(first)
            if corner in reached
        ]
        return min([best, *ways])

    def _find_footing(self, at: Point) -> Point:
        """The point itself, or if a base there would be in a wall, the nearest where it would not."""
        if self.open_ground.is_empty or not shapely.intersects_xy(self._solid, *at):
            return at
        x, y = shapely.shortest_line(self.open_ground, shapely.Point(at)).coords[0]
        return x, y

    def _toil(self, start: Point, end: Point) -> float:
        """A leg's cost, whether or not it is open."""
        slowed = shapely.intersection(self._rough, shapely.linestrings([start, end]))
        return dist(start, end) + self._surcharge * float(shapely.length(slowed))

    def _costs(self, starts: Floats, ends: Floats) -> list[float]:
        """Of many legs at once; infinity for those that a wall bars."""
        lines = np.asarray(shapely.linestrings(np.stack(np.broadcast_arrays(starts, ends), axis=1)))
        costs = np.where(shapely.intersects(self._solid, lines), inf, shapely.length(lines))
        slowed = (costs < inf) & shapely.intersects(self._rough, lines)
        costs[slowed] += self._surcharge * shapely.length(shapely.intersection(self._rough, lines[slowed]))
        found: list[float] = costs.tolist()
        return found

    @cached_property
    def _corners(self) -> tuple[Floats, Indices, Indices]:
        """The corners of the open ground and of the rough, with the indices of each one's two neighbours."""
        rings = shapely.get_rings(shapely.get_parts([self.open_ground, self._shore]))
        points, before, after = [np.empty((0, 2))], [np.empty(0, np.intp)], [np.empty(0, np.intp)]
        count = 0
        for ring in rings:
            points.append(shapely.get_coordinates(ring)[:-1])
            indices = np.arange(count, count := count + len(points[-1]))
            before.append(np.roll(indices, 1))
            after.append(np.roll(indices, -1))
        return np.concatenate(points), np.concatenate(before), np.concatenate(after)

    def _skirts(self, corners: Indices, others: Floats) -> NDArray[np.bool_]:
        """Whether each corner's line leaves both its neighbours on one side, as a shortest way does."""
        points, before, after = self._corners
        at = points[corners]
        dx, dy = (others - at).T
        offsets = (points[neighbour[corners]] - at for neighbour in (before, after))
        first, second = (dx * offset[:, 1] - dy * offset[:, 0] for offset in offsets)
        grazes = np.minimum(abs(first), abs(second)) <= GRAZE * np.sqrt(dx * dx + dy * dy)
        return np.asarray((first * second >= 0) | grazes)

    @cached_property
    def _legs(self) -> list[list[tuple[float, int]]]:
        """For each corner, the cost of a leg to each of the others that are worth going to."""
        points, _, after = self._corners
        legs: list[list[tuple[float, int]]] = [[] for _ in points]
        if not legs:
            return legs
        pairs = np.concatenate([np.stack([np.arange(len(points)), after], axis=1), self._crossings()])
        costs = self._costs(points[pairs[:, 0]], points[pairs[:, 1]])
        for (first, second), cost in zip(pairs.tolist(), costs, strict=True):
            if cost < inf:
                legs[first].append((cost, second))
                legs[second].append((cost, first))
        return legs

    def _crossings(self) -> Indices:
        """Pairs of corners: those that skirt each other, and a mesh that links all that are neighbours."""
        points = self._corners[0]
        dots = np.asarray(shapely.points(points))
        tree = shapely.STRtree(dots)
        first, second = tree.query(dots, "dwithin", self._longest_leg())
        first, second = first[first < second], second[first < second]
        skirting = self._skirts(first, points[second]) & self._skirts(second, points[first])
        mesh = shapely.delaunay_triangles(shapely.multipoints(points), only_edges=True)
        ends = tree.nearest(np.asarray(shapely.points(shapely.get_coordinates(mesh))))
        return np.concatenate([np.stack([first, second], axis=1)[skirting], ends.reshape(-1, 2)])

    def _longest_leg(self) -> float:
        """Judged on a sample of the corners, since they may all be crowded in one place."""
        points = self._corners[0]
        if len(points) <= WELL_LINKED:
            return self._diagonal
        sample = points[:: len(points) // WELL_LINKED]
        lengths = np.sqrt(((sample[:, None] - points[None]) ** 2).sum(axis=2))
        return float(np.quantile(lengths, (WELL_LINKED / len(points)) ** 2, method="lower"))

    def _find_sighted(self, at: Point) -> list[tuple[float, int]]:
        """The corners that a way from a point may make for first, with the cost of getting to each."""
        points, here = self._corners[0], np.array(at, np.float64)
        nearest = np.argsort(((points - here) ** 2).sum(axis=1), kind="stable")
        for corners in (nearest[self._skirts(nearest, here)][:MOST_SIGHTED], nearest):
            found = zip(self._costs(here, points[corners]), corners.tolist(), strict=True)
            if sighted := [(cost, corner) for cost, corner in found if cost < inf]:
                return sighted
        return []

    def _searched(self, goal: Point) -> dict[int, tuple[float, int]]:
        """Dijkstra's search: for each corner that leads to the goal, the cost and the next corner."""
        reached: dict[int, tuple[float, int]] = {}
        legs = self._legs
        queue = [(cost, corner, GOAL) for cost, corner in self._sighted(goal)]
        heapify(queue)
        while queue:
            cost, corner, onward = heappop(queue)
            if corner not in reached:
                reached[corner] = cost, onward
                for leg, other in legs[corner]:
                    if other not in reached:
                        heappush(queue, (cost + leg, other, corner))
        return reached

    def spots_in(self, areas: Sequence[Area], step: float) -> list[Point]:
        """Points of the open ground in the areas: a grid, and one in each part that the grid might miss."""
        inside = shapely.intersection(self.open_ground, shapely.union_all([_figure(each) for each in areas]))
        parts = [part for part in shapely.get_parts(inside) if part.area > 0]
        if not parts:
            return []
        left, top, right, bottom = inside.bounds
        xs, ys = np.meshgrid(np.arange(left + step / 2, right, step), np.arange(top + step / 2, bottom, step))
        held = shapely.contains_xy(shapely.multipolygons(parts), xs, ys)
        middles = shapely.get_coordinates(shapely.point_on_surface(parts)).tolist()
        return [(x, y) for x, y in [*middles, *zip(xs[held].tolist(), ys[held].tolist(), strict=True)]]


def _figure(area: Area) -> shapely.Geometry:
    """An outline may cross itself, or be a line or a point."""
    outline = shapely.simplify(shapely.linestrings([*area.outline, area.outline[0]]), SMOOTHING)
    points = shapely.get_coordinates(outline)
    return shapely.make_valid(shapely.Polygon(np.concatenate([points, points[:1], points[:1]])))


def _grown(areas: Sequence[Area], by: float, floor: shapely.Geometry) -> shapely.Geometry:
    """All the ground that is so near to the areas, as far as it matters to the floor."""
    figures = np.array([grown(_figure(area), by, QUARTER_SIDES) for area in areas], object)
    whole = shapely.union_all(figures[shapely.intersects(figures, floor)])
    return shapely.simplify(whole, SMOOTHING)


def _shore(areas: Sequence[Area], floor: shapely.Geometry) -> shapely.Geometry:
    """Rough ground, with its narrow inlets filled."""
    filled = shapely.buffer(_grown(areas, INLET, floor), CLEARANCE - INLET, join_style="mitre")
    return shapely.simplify(filled, SMOOTHING)
