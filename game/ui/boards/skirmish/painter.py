"""Drawing in centimetres: sprites, rings, and SVG shapes that last while the camera is still."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

import shapely
from pygame import FRect, Rect, Surface

from game.core.geometry import Point
from game.rules.skirmish.field import Structure
from game.ui.context import px
from game.ui.paint import plates, sprites, svg
from game.ui.table.camera import Camera

CASING = 4

Sheets = dict[Hashable, tuple[Hashable, Surface]]
"""By name, the latest picture of some shapes, and what it shows."""


def width_of(structure: Structure) -> float:
    """That of the square round it."""
    left, top, right, bottom = structure.base.bounds
    return max(right - left, bottom - top)


@lru_cache(maxsize=256)
def grown(outline: tuple[Point, ...], by: float) -> list[list[Point]]:
    """The outlines of all that is within `by` of one, or with less than 0, that far inside it."""
    parts = shapely.get_parts(shapely.make_valid(shapely.Polygon(outline)).buffer(by))
    return [[(x, y) for x, y in part.exterior.coords[:-1]] for part in parts if not part.is_empty]


def corners_of(table: Point) -> list[Point]:
    return [(0, 0), (table[0], 0), table, (0, table[1])]


def box_round(camera: Camera, points: Sequence[Point], reach: float) -> Rect:
    return svg.bounds([camera.to_screen(point) for point in points], reach * camera.zoom + px(3))


def dashed(outline: str, colour: str, opacity: float = 0.9, width: float = 1.5) -> str:
    return svg.stroke(outline, colour, px(10 * width) / 10, opacity, (px(5), px(5)))


@dataclass
class Painter:
    """`on_picture`, the ground may have any colour, so pale lines get a dark edge."""

    surface: Surface
    camera: Camera
    sheets: Sheets = field(default_factory=dict)
    on_picture: bool = False

    def put(self, sprite: Surface, at: Point, opacity: float = 1, shift: Point = (0, 0)) -> Rect:
        """`shift` is in pixels."""
        x, y = self.camera.to_screen(at)
        return sprites.put(self.surface, sprite, (x + shift[0], y + shift[1]), opacity)

    def ring(self, at: Point, radius: float, colour: str, margin: float = 6, width: float = 2) -> None:
        """`margin` is how much wider than a base of that radius it is, in design units."""
        size = self.camera.pixels(2 * radius) + px(margin)
        if self.on_picture:
            self.put(plates.ring(size + 2 * px(1), svg.CASING, px(width) + 2 * px(1)), at, svg.CASING_OPACITY)
        self.put(plates.ring(size, colour, px(width)), at)

    def cased(self, body: str) -> str:
        return svg.cased(body, px(CASING)) if self.on_picture else body

    def sheet(self, name: Hashable, box: Rect, body: str, opacity: float = 1) -> None:
        shown = box.clip(self.surface.get_clip())
        if not (shown.width and shown.height):
            return
        look = (tuple(shown), body)
        if name not in self.sheets or self.sheets[name][0] != look:
            self.sheets[name] = look, svg.render(self.cased(body), shown.size, shown.topleft)
        sprites.put(self.surface, self.sheets[name][1], shown.center, opacity)

    def table_box(self, table: Point) -> Rect:
        return Rect(self.camera.box_on_screen(FRect((0, 0), table)))

    # Outlines, as SVG

    def path(self, points: Sequence[Point], closed: bool = True) -> str:
        return svg.outline([self.camera.to_screen(point) for point in points], closed)

    def circle(self, at: Point, radius: float) -> str:
        return svg.disc(self.camera.to_screen(at), max(0.5, radius * self.camera.zoom))

    def round_outline(self, outline: Sequence[Point], reach: float) -> str:
        return "".join(map(self.path, grown(tuple(outline), reach)))

    def round_structure(self, structure: Structure, reach: float) -> str:
        """All that is within `reach` of its base."""
        return self.round_outline(structure.base.outline, reach)
