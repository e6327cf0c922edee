"""Scenery without end: evenly spaced places, each of which looks the same at every visit."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from pygame import FRect, Surface

from game.core.chance import hashed
from game.ui.context import Point
from game.ui.paint import sprites
from game.ui.table.camera import Camera

STRAY_STEPS = 256

Drawing = tuple[str, float, Point]
"""Its name, its longer side and its centre, in the board's units."""


def put_art(surface: Surface, camera: Camera, folder: str, name: str, size: float, at: Point) -> None:
    sprites.put(surface, sprites.art(f"{folder}/{name}", camera.pixels(size)), camera.to_screen(at))


class Spot(NamedTuple):
    at: Point
    luck: int

    def one_of(self, drawings: str, count: int) -> str:
        """They are numbered from 0, as in `grass-0`."""
        return f"{drawings}-{self.luck // STRAY_STEPS**2 % count}"

    def strayed(self, reach: float) -> Point:
        down, across = divmod(self.luck % STRAY_STEPS**2, STRAY_STEPS)
        x, y = self.at
        return x + reach * (2 * across / STRAY_STEPS - 1), y + reach * (2 * down / STRAY_STEPS - 1)


def spots(area: FRect, step: Point, stagger: float = 0) -> Iterator[Spot]:
    """Those that cover an area, from back to front. Odd rows are shifted by `stagger` of a step."""
    for row in range(math.floor(area.top / step[1]), math.ceil(area.bottom / step[1]) + 1):
        for col in range(math.floor(area.left / step[0] - stagger), math.ceil(area.right / step[0]) + 1):
            yield Spot(((col + stagger * (row % 2)) * step[0], row * step[1]), hashed(col, row))
