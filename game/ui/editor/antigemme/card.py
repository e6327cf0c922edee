"""The picture on the editor's card in the menu: a selected column between two pieces of terrain."""

from pygame import Rect, Surface

from game.ui import theme
from game.ui.boards.antigemme import pieces
from game.ui.boards.skirmish.ground import GRASS
from game.ui.boards.skirmish.painter import Painter
from game.ui.context import px
from game.ui.editor.skirmish.presets import PRESETS, paint_figure
from game.ui.paint import sprites
from game.ui.paint.plates import paint_plate
from game.ui.table.camera import Camera
from game.ui.theme import Plate

SHOWN = (("wood", 0.2), ("rock", 0.8))
COLUMN_SHARE = 0.8
HANDLE = 7


def paint_picture(surface: Surface, box: Rect) -> None:
    paint_plate(surface, Plate(GRASS, corner=theme.S), box)
    side = min(box.height * 0.72, box.width / 4)
    for key, across in SHOWN:
        figure = PRESETS[key]
        camera = Camera((box.left + box.width * across, box.centery), side / figure.size[1])
        paint_figure(Painter(surface, camera), figure)
    sprites.put(surface, pieces.column(round(COLUMN_SHARE * side)), (box.left + box.width / 2, box.centery))
    frame = Camera(box.center).square_at((0, 0), side)
    paint_plate(surface, Plate(None, rim=theme.CREAM, corner=0), frame)
    for corner in (frame.topleft, frame.topright, frame.bottomleft, frame.bottomright):
        paint_plate(surface, Plate(theme.WHITE, corner=1), Camera(corner).square_at((0, 0), px(HANDLE)))
