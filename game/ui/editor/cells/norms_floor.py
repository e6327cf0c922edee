"""The frame, the art under the cells, and the bare cells. A stroke has only its own part drawn again."""

from collections.abc import Set

from pygame import Rect, Surface

from game.core.hexes import Hex
from game.files.pictures import pictures_of
from game.ui.boards.norms.ground import Ground
from game.ui.context import Point
from game.ui.paint import svg
from game.ui.paint.sprites import clear
from game.ui.table.camera import Camera

MOST_BOXES = 12


class Floor:
    def __init__(self) -> None:
        self._view: object = None
        self._frame = self._picture = Surface((0, 0))
        self._cells: Set[Hex] = frozenset()
        self._holes: Set[Hex] = frozenset()

    def paint(self, surface: Surface, camera: Camera, ground: Ground) -> None:
        level = ground.level
        art = level.grid, level.decorations[: level.underlay], pictures_of(level)
        view = (camera, surface.size, ground.frame, bool(ground.centres), art)
        cells, holes = set(ground.centres), set(ground.holes)
        if view != self._view:
            self._frame = clear(surface.size)
            ground.paint_under_cells(self._frame, camera)
            self._picture = self._frame.copy()
            ground.paint_cells(self._picture, camera)
        elif changed := (cells ^ self._cells) | (holes ^ self._holes):
            centres = [camera.to_screen(ground.centre(cell)) for cell in changed]
            for box in _boxes_round(centres, camera.zoom):
                self._repaint(box.clip(surface.get_rect()), camera, ground)
        self._view, self._cells, self._holes = view, cells, holes
        surface.blit(self._picture)

    def _repaint(self, box: Rect, camera: Camera, ground: Ground) -> None:
        if box.width and box.height:
            part = self._picture.subsurface(box)
            part.fill((0, 0, 0, 0))
            part.blit(self._frame, area=box)
            ground.paint_cells(part, camera.moved(-box.left, -box.top))


def _boxes_round(centres: list[Point], reach: float) -> list[Rect]:
    """One for each of a few cells, which symmetry may have set far apart; or else one for them all."""
    if len(centres) > MOST_BOXES:
        return [svg.bounds(centres, reach)]
    return [svg.bounds([centre], reach) for centre in centres]
