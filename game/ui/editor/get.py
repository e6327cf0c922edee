"""The editor of GET: a grid of card cells, with mugs and bowls in the way."""

import math
from collections.abc import Iterable, Sequence
from typing import ClassVar

from pygame import FRect, Surface

from game.core.messages import Refusal, Wording, say
from game.files.tiled.editing.document import resize_grid
from game.files.tiled.editing.tiles import FREE, Cell, filler_gid
from game.files.tiled.markup import Node
from game.rules.get import Get
from game.rules.get.table import COMPASS, LOOKS, beside, format_cell, looks_of
from game.ui import theme
from game.ui.boards.get.ground import paint_table
from game.ui.boards.get.trail import centre
from game.ui.context import Point
from game.ui.editor.base import Swatch
from game.ui.editor.cells import ERASER, CellEditor, Paints, Place
from game.ui.paint import svg
from game.ui.paint.sprites import art_picture, icon_picture
from game.ui.table.camera import Camera

MARGIN = 0.4
BLOCKED_NOTE = say("editor-get-blocked-note")
SWATCHES = (
    *(
        Swatch(f"blocked-{look}", say(f"editor-get-{look}"), BLOCKED_NOTE, art_picture(f"get/{look}"))
        for look in LOOKS
    ),
    Swatch(ERASER, say("editor-get-empty"), say("editor-get-empty-note"), icon_picture("rect", theme.MINT)),
)


class GetEditor(CellEditor):
    symmetries = ("across", "down", "half")
    checks: ClassVar = {
        "path": ("no_room", "no_free_cell", "table_too_large"),
        "deck": ("deck_too_small", "deck_too_large"),
    }

    def swatches(self) -> Sequence[Swatch]:
        return SWATCHES

    def place_of(self, cell: Cell) -> Place:
        return cell

    def place_at(self, point: Point) -> Place:
        return math.floor(point[0]), math.floor(point[1])

    def centre(self, place: Place) -> Point:
        return centre(place)

    def neighbours(self, place: Place) -> Iterable[Place]:
        return (beside(place, direction) for direction in COMPASS)

    def corners(self) -> tuple[Point, ...]:
        return tuple(svg.regular((0, 0), 0.66, 4, 45))

    def images(self, place: Place, paints: Paints) -> Iterable[tuple[Place, Paints]]:
        (col, row), far_col, far_row = place, self.grid.cols - 1 - place[0], self.grid.rows - 1 - place[1]
        images = {"across": (far_col, row), "down": (col, far_row), "half": (far_col, far_row)}
        return [(images[self.symmetry], paints)] if self.symmetry in images else []

    def resize(self, root: Node, cols: int, rows: int) -> None:
        """If the map has a layer of bare table, it covers the new cells too."""
        resize_grid(root, self.grid, (cols, rows), (0, 0), filler_gid(self.work.reading, FREE))

    def causes(self, problem: Refusal) -> list[Place]:
        """With no room for a path, the cause is the few cells that are free."""
        return sorted(self.cells.keys() - self.painting.keys()) if problem.code == "no_room" else []

    def pointer_text(self, point: Point) -> Wording:
        return say("editor-at-cell", cell=format_cell(self.place_at(point)))

    def area(self) -> FRect:
        return FRect(0, 0, self.grid.cols, self.grid.rows).inflate(2 * MARGIN, 2 * MARGIN)

    def paint_ground(self, surface: Surface, camera: Camera) -> None:
        game = self.work.verdict.game
        assert isinstance(game, Get)
        paint_table(surface, camera, game.table, self.work.level, looks_of(self.work.level))

    def paint_pieces(self, surface: Surface, camera: Camera) -> None:
        self.fairness.paint_heat(surface, camera)
