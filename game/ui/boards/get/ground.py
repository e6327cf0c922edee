"""The table under the cards, with its decorations and obstacles, and how much of it the camera shows."""

import math

from pygame import FRect, Rect, Surface

from game.core.level import Level
from game.rules.get import Get
from game.rules.get.state import View
from game.rules.get.table import Cell, Table, pictured_obstacles
from game.ui import theme
from game.ui.boards.get.moor import paint_moor
from game.ui.boards.get.trail import centre
from game.ui.context import CONTEXT, px
from game.ui.paint import sprites, svg
from game.ui.paint.cache import cached
from game.ui.paint.scenery import Scenery
from game.ui.table import board
from game.ui.table.camera import Camera
from game.ui.table.follower import Follower, shifted_to_hold

HEADROOM, MARGIN = 0.75, 0.3
"""A figure is taller than its cell, so the top row needs room above it."""
SMALLEST_DRAWN_CELL = 12
CELL_INSET, CELL_CORNER, HATCHES = 0.035, 0.09, 10
LINE_COLOUR = "#9FE0C4"
CELL_SIZES = {True: (60, 72), False: (80, 92)}
"""In a compact window and in a roomy one, in design units: a table whose cells would be smaller than the
first size is shown at the second."""
ELBOW_ROOM = 0.7
"""What the camera leaves round the action once it has to move, in cells."""
ROUNDING = 0.1


def area_of(table: Table) -> FRect:
    return FRect(-MARGIN, -HEADROOM, table.cols + 2 * MARGIN, table.rows + HEADROOM)


@cached
def _cell(size: int, blocked: bool, on_picture: bool) -> Surface:
    inset = size * CELL_INSET
    outline = svg.rounded(inset, inset, size - 2 * inset, size - 2 * inset, size * CELL_CORNER)
    if on_picture and not blocked:
        line = max(1, size / 70)
        body = svg.fill(outline, "#02140E", 0.3) + svg.stroke(outline, svg.CASING, 3.3 * line, 0.75)
        return svg.render(body + svg.stroke(outline, theme.WHITE, 1.4 * line, 0.8), (size, size))
    if not blocked:
        body = svg.fill(outline, "#02140E", 0.13) + svg.stroke(outline, LINE_COLOUR, max(1, size / 70), 0.2)
        return svg.render(body, (size, size))
    slants = (2 * size * line / HATCHES for line in range(HATCHES))
    hatches = "".join(svg.outline([(reach, 0), (0, reach)], closed=False) for reach in slants)
    body = svg.stroke(hatches, "#02140E", size / 22, 0.35)
    hatched = svg.render(body if on_picture else svg.fill(outline, LINE_COLOUR, 0.14) + body, (size, size))
    return sprites.masked(hatched, svg.render(svg.fill(outline, theme.WHITE), (size, size)))


def _cells_in_sight(surface: Surface, camera: Camera, table: Table) -> list[Cell]:
    seen = camera.area_of(surface.get_rect()).clip(FRect(0, 0, table.cols, table.rows))
    columns = range(math.floor(seen.left), math.ceil(seen.right))
    return [(x, y) for x in columns for y in range(math.floor(seen.top), math.ceil(seen.bottom))]


def paint_table(surface: Surface, camera: Camera, table: Table, level: Level, looks: dict[Cell, str]) -> None:
    """The cells are faint, so they hide none of the moor, or of the level's own art that replaces it."""
    if not level.images:
        paint_moor(surface, camera, FRect(0, 0, table.cols, table.rows))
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
            picture = _cell(size, cell in table.blocked, bool(level.images))
            sprites.put(surface, picture, camera.to_screen(centre(cell)))
    pictured = pictured_obstacles(level)
    for cell, look in looks.items():
        if cell not in pictured:
            obstacle = sprites.resting_art(f"get/{look}", camera.pixels(0.94))
            sprites.put(surface, obstacle, camera.to_screen(centre(cell)))


def around(cells: list[Cell]) -> FRect:
    boxes = [FRect(x, y - HEADROOM, 1, 1 + HEADROOM) for x, y in cells]
    return boxes[0].unionall(boxes[1:])


class Framing:
    """The camera starts close enough for the cards to be read, and follows the chase."""

    def __init__(self, table: board.Table, game: Get) -> None:
        self.table = table
        self.game = game
        self._room: tuple[int, int] | None = None
        self.follower = Follower(table)

    def _action(self, view: View, within: FRect) -> FRect:
        """Both figures and their next cells, or only the mover's if all that does not fit."""
        if not view.path:
            return FRect(area_of(view.table).center, (0, 0))
        monster = [link.at for link in view.path[view.monster_index :][:2]]
        runner = [view.path[-1].at, *self.game.open_cells(view)]
        both = around(monster + runner)
        if both.width <= within.width and both.height <= within.height:
            return both
        return around(monster if view.to_move == view.monster else runner)

    def _first_area(self, view: View, room: tuple[int, int]) -> FRect:
        whole = area_of(view.table)
        smallest, close = map(px, CELL_SIZES[CONTEXT.compact])
        if min(room[0] / whole.width, room[1] / whole.height) >= smallest:
            return whole
        shown = FRect(0, 0, room[0] / close, room[1] / close)
        return shown.move_to(center=self._action(view, shown).center).clamp(whole)

    def follow(self, view: View, delay: float | None) -> None:
        """Bring the action into view, after a delay or else at once. The zoom stays as the player left it."""
        self.follower.stop()
        if self._room is None or not view.path:
            return
        shown = self.follower.shown
        wanted = self._action(view, shown)
        if shown.inflate(ROUNDING, ROUNDING).contains(wanted):
            return
        roomy = wanted.inflate(2 * ELBOW_ROOM, 2 * ELBOW_ROOM)
        goal = shifted_to_hold(shifted_to_hold(shown, roomy), wanted).clamp(area_of(view.table))
        self.follower.glide_to(goal.center, delay)

    def update(self, view: View) -> None:
        if (room := self.table.stage.clear_box.size) != self._room and min(room) > 0:
            self._room = room
            if self.table.stage.framed:
                self.follower.stop()
                self.table.look_at(self._first_area(view, room))
        self.follower.update()
