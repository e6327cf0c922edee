"""The table under the cards: its cells, its decorations, and the mugs and bowls in the way."""

import math

from pygame import FRect, Rect, Surface

from game.core.level import Level
from game.rules.get import Get
from game.rules.get.state import View
from game.rules.get.table import Cell, Table, pictured_obstacles
from game.ui import theme
from game.ui.boards.get import pieces
from game.ui.boards.get.trail import centre
from game.ui.paint import sprites, svg
from game.ui.paint.cache import cached
from game.ui.paint.scenery import Scenery
from game.ui.table.camera import Camera

HEADROOM, MARGIN = 0.75, 0.3
"""A figure is taller than its cell, so the top row needs room above it."""
SMALLEST_DRAWN_CELL = 12
CELL_INSET, CELL_CORNER, HATCHES = 0.035, 0.09, 10
LINE_COLOUR = "#9FE0C4"


def area_of(table: Table) -> FRect:
    return FRect(-MARGIN, -HEADROOM, table.cols + 2 * MARGIN, table.rows + HEADROOM)


@cached
def _cell(size: int, blocked: bool) -> Surface:
    inset = size * CELL_INSET
    outline = svg.rounded(inset, inset, size - 2 * inset, size - 2 * inset, size * CELL_CORNER)
    if not blocked:
        body = svg.fill(outline, "#02140E", 0.13) + svg.stroke(outline, LINE_COLOUR, max(1, size / 70), 0.1)
        return svg.render(body, (size, size))
    slants = (2 * size * line / HATCHES for line in range(HATCHES))
    hatches = "".join(svg.outline([(reach, 0), (0, reach)], closed=False) for reach in slants)
    hatched = svg.render(svg.stroke(hatches, "#02140E", size / 22, 0.35), (size, size))
    return sprites.masked(hatched, svg.render(svg.fill(outline, theme.WHITE), (size, size)))


def _cells_in_sight(surface: Surface, camera: Camera, table: Table) -> list[Cell]:
    seen = camera.area_of(surface.get_rect()).clip(FRect(0, 0, table.cols, table.rows))
    columns = range(math.floor(seen.left), math.ceil(seen.right))
    return [(x, y) for x in columns for y in range(math.floor(seen.top), math.ceil(seen.bottom))]


def paint_ground(surface: Surface, camera: Camera, game: Get, view: View) -> None:
    paint_table(surface, camera, view.table, game.setup.level, game.blocked(view))


def paint_table(surface: Surface, camera: Camera, table: Table, level: Level, looks: dict[Cell, str]) -> None:
    """The cells are faint, so they lie over the level's art and hide none of it."""
    width, height = level.grid.tile_width, level.grid.tile_height
    scenery = Scenery(surface, level, lambda pixel: camera.to_screen((pixel[0] / width, pixel[1] / height)))
    scenery.paint(level.decorations)
    size = camera.pixels(1)
    if size < SMALLEST_DRAWN_CELL:
        whole = Rect(camera.box_on_screen(FRect(0, 0, table.cols, table.rows))).clip(surface.get_clip())
        shade = sprites.clear(whole.size)
        shade.fill((2, 20, 14, 50))
        surface.blit(shade, whole)
    else:
        for cell in _cells_in_sight(surface, camera, table):
            sprites.put(surface, _cell(size, cell in table.blocked), camera.to_screen(centre(cell)))
    pictured = pictured_obstacles(level)
    for cell, look in looks.items():
        if cell not in pictured:
            sprites.put(surface, pieces.obstacle(look, camera.pixels(0.94)), camera.to_screen(centre(cell)))
