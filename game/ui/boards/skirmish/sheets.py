"""Shapes in centimetres, as SVG, and pictures of them that last while the camera is still."""

from collections.abc import Hashable, Sequence

from pygame import FRect, Rect, Surface

from game.core.geometry import Point
from game.rules.skirmish.field import Structure
from game.ui.context import px
from game.ui.paint import sprites, svg
from game.ui.table.camera import Camera


def path(camera: Camera, points: Sequence[Point], closed: bool = False) -> str:
    return svg.outline([camera.to_screen(point) for point in points], closed)


def whole_table(camera: Camera, table: Point) -> str:
    return path(camera, [(0, 0), (table[0], 0), table, (0, table[1])], closed=True)


def table_box(camera: Camera, table: Point) -> Rect:
    return Rect(camera.box_on_screen(FRect((0, 0), table)))


def circle(camera: Camera, at: Point, radius: float) -> str:
    return svg.disc(camera.to_screen(at), max(0.5, radius * camera.zoom))


def width_of(structure: Structure) -> float:
    left, _, right, _ = structure.base.bounds
    return right - left


def round_structure(camera: Camera, structure: Structure, reach: float) -> str:
    """All that is within `reach` of its square base."""
    (x, y), half = structure.at, width_of(structure) / 2 + reach
    side = 2 * half * camera.zoom
    return svg.rounded(*camera.to_screen((x - half, y - half)), side, side, reach * camera.zoom)


def box_round(camera: Camera, points: Sequence[Point], reach: float) -> Rect:
    return svg.bounds([camera.to_screen(point) for point in points], reach * camera.zoom + px(3))


def dashed(outline: str, colour: str, opacity: float = 0.9, width: float = 1.5) -> str:
    return svg.stroke(outline, colour, px(10 * width) / 10, opacity, (px(5), px(5)))


class Sheets:
    """Each name keeps its latest picture, cut to what the surface shows."""

    def __init__(self) -> None:
        self._kept: dict[str, tuple[Hashable, Surface]] = {}

    def paint(self, surface: Surface, name: str, box: Rect, body: str, opacity: float = 1) -> None:
        shown = box.clip(surface.get_clip())
        if not (shown.width and shown.height):
            return
        look = (tuple(shown), body)
        if name not in self._kept or self._kept[name][0] != look:
            self._kept[name] = look, svg.render(body, shown.size, shown.topleft)
        sprites.put(surface, self._kept[name][1], shown.center, opacity)
