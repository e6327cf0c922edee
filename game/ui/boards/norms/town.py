"""The town round the board: streets, houses and gardens, and a home near each start."""

import math
from collections.abc import Iterator, Mapping
from functools import partial

import numpy as np
import shapely
from pygame import FRect, Surface, draw
from shapely.geometry.base import BaseGeometry

from game.core.chance import hashed
from game.ui.context import Point
from game.ui.paint import svg
from game.ui.table.camera import Camera
from game.ui.table.lattice import Drawing, Spot, put_art, spots

LAWN, VERGE, PAVEMENT, ROAD, ROAD_MARK = "#327662", "#4E9258", "#84A096", "#425E68", "#A9BCB8"
# Lengths are in cells, and a drawing's is that of its longer side.
STREET, KERB, DASH = 0.44, 0.08, 0.22
BLOCK = (4.7, 2.7)
LOTS = tuple((x, y) for y in (0.7, 1.75) for x in (0.85, 1.85, 2.85, 3.85))
"""From a block's corner, which is a crossroads."""
LOT, TREE, CAR = 1.4, 0.72, 0.8
LOT_ROOM, TREE_ROOM = 0.5, 0.12
HOUSES_IN_TEN, CARS_IN_TEN = 7, 6
HOME_REACH = 4


def put(surface: Surface, camera: Camera, name: str, size: float, at: Point) -> None:
    put_art(surface, camera, "norms/town", name, size, at)


def _fill(surface: Surface, camera: Camera, colour: str, area: BaseGeometry) -> None:
    """A convex area on an opaque ground, at a small part of the cost of SVG."""
    seen = camera.area_of(surface.get_rect().inflate(4, 4))
    part = shapely.intersection(area, shapely.box(*seen.topleft, *seen.bottomright))
    if part.area:
        corners = [camera.to_screen((x, y)) for x, y in shapely.get_coordinates(part).tolist()]
        draw.polygon(surface, colour, corners)
        draw.aalines(surface, colour, False, corners)


def paint_ring_road(surface: Surface, camera: Camera, ring: BaseGeometry) -> None:
    """With the verge that it encloses. `ring` reaches to the middle of the road."""
    for colour, reach in ((ROAD, STREET / 2), (PAVEMENT, -STREET / 2), (VERGE, -STREET / 2 - KERB)):
        _fill(surface, camera, colour, ring.buffer(reach))
    steps = np.linspace(0, 1, 2 * round(ring.length / DASH / 2), endpoint=False)
    middle = shapely.LineString(shapely.get_coordinates(ring))
    ends = shapely.get_coordinates(shapely.line_interpolate_point(middle, steps, normalized=True))
    for x, y, to_x, to_y in ends.reshape(-1, 4).tolist():
        draw.aaline(surface, ROAD_MARK, camera.to_screen((x, y)), camera.to_screen((to_x, to_y)))


def paint_streets(surface: Surface, camera: Camera, ring: BaseGeometry) -> None:
    """Two sides of each block. Every pavement goes under every road, so that they join."""
    _fill(surface, camera, PAVEMENT, ring.buffer(STREET / 2 + KERB))
    corners = [block.at for block in spots(camera.area_of(surface.get_rect()), BLOCK, stagger=0.5)]
    sides = [FRect(at, size) for at in corners for size in ((BLOCK[0], 0), (0, BLOCK[1]))]
    for colour, width in ((PAVEMENT, STREET + 2 * KERB), (ROAD, STREET)):
        for side in sides:
            box = camera.box_on_screen(side.inflate(width, width))
            surface.fill(colour, svg.bounds([box.topleft, box.bottomright]).clip(surface.get_rect()))


def _lots(area: FRect) -> Iterator[Spot]:
    for block in spots(area, BLOCK, stagger=0.5):
        for number, (x, y) in enumerate(LOTS):
            yield Spot((block.at[0] + x, block.at[1] + y), hashed(block.luck, number))


class Town:
    """Nothing is built on `square`: the board with its ring road, and the level's own labels and shapes."""

    def __init__(self, square: BaseGeometry, starts: Mapping[str, Point], shown: FRect) -> None:
        self.no_houses, self.no_trees = square.buffer(LOT_ROOM), square.buffer(TREE_ROOM)
        shapely.prepare([self.no_houses, self.no_trees])
        self.homes: dict[Point, str] = {}
        for character, start in starts.items():
            near = (lot.at for lot in _lots(FRect(start, (0, 0)).inflate(2 * HOME_REACH, 2 * HOME_REACH)))
            free = [at for at in near if at not in self.homes and not _within(self.no_houses, at)]
            # The window seldom has room above the board or below it.
            beside = [at for at in free if abs(at[1] - shown.centery) < (shown.height - LOT) / 2]
            if free:
                self.homes[min(beside or free, key=partial(math.dist, start))] = character

    def drawings(self, seen: FRect) -> Iterator[Drawing]:
        for block in spots(seen, BLOCK, stagger=0.5):
            at = block.strayed(1)[0] + BLOCK[0] / 2, block.at[1] - KERB
            if block.luck % 10 < CARS_IN_TEN and not _within(self.no_houses, at):
                yield block.one_of("traffic", 3), CAR, at
        for lot in _lots(seen):
            if lot.at in self.homes:
                yield f"home-{self.homes[lot.at]}", LOT, lot.at
            elif not _within(self.no_houses, lot.at):
                is_house = lot.luck % 10 < HOUSES_IN_TEN
                yield lot.one_of("house", 9) if is_house else lot.one_of("garden", 4), LOT, lot.at
            elif not _within(self.no_trees, lot.at):
                yield lot.one_of("tree", 4), TREE, lot.at

    def paint(self, surface: Surface, camera: Camera) -> None:
        seen = camera.area_of(surface.get_rect()).inflate(LOT, LOT)
        for name, size, at in self.drawings(seen):
            if seen.collidepoint(at):
                put(surface, camera, name, size, at)


def _within(area: BaseGeometry, at: Point) -> bool:
    return bool(shapely.contains_xy(area, *at))
