"""The editor's card on the menu's shelf."""

from pygame import Rect, Surface

from game.core.messages import say
from game.files.tiled.editing.recovery import unsaved_levels
from game.ui import theme
from game.ui.app import App
from game.ui.boards.antigemme.ground import GRASS
from game.ui.context import px
from game.ui.editor.battlefield.stock import STOCK, paint_figure
from game.ui.kit.labels import Canvas
from game.ui.kit.widget import Widget
from game.ui.paint.plates import paint_plate
from game.ui.screens.menu_cards import tool_card
from game.ui.table.camera import Camera
from game.ui.theme import Plate

SHOWN = (("wood", 0.2), ("column", 0.5), ("rock", 0.8))
HANDLE = 7


def _paint_picture(surface: Surface, box: Rect) -> None:
    paint_plate(surface, Plate(GRASS, corner=theme.S), box)
    side = min(box.height * 0.72, box.width / 4)
    for key, across in SHOWN:
        figure = STOCK[key]
        share = 0.8 if key == "column" else 1
        paint_figure(
            surface,
            Camera((box.left + box.width * across, box.centery), share * side / figure.size[1]),
            figure,
        )
    frame = Camera(box.center).square_at((0, 0), side)
    paint_plate(surface, Plate(None, rim=theme.CREAM, corner=0), frame)
    for corner in (frame.topleft, frame.topright, frame.bottomleft, frame.bottomright):
        paint_plate(surface, Plate(theme.WHITE, corner=1), Camera(corner).square_at((0, 0), px(HANDLE)))


def editor_card(app: App, game: str) -> Widget:
    def enter() -> None:
        from game.ui.editor.start_dialog import offer

        offer(app, game)

    line = say("editor-card-unsaved" if unsaved_levels() else "editor-card-help")
    return tool_card(Canvas(_paint_picture), say("editor-title"), line, enter).named("editor")
