"""The lab's card in the menu. The lab itself is imported only when it is opened."""

from functools import partial

import pygame
from pygame import Rect, Surface

from game.core.messages import say
from game.ui import theme
from game.ui.app import App
from game.ui.context import px
from game.ui.kit.labels import Canvas
from game.ui.kit.widget import Widget
from game.ui.paint.plates import paint_plate
from game.ui.screens.shelf import shelf_card
from game.ui.theme import Plate

HEIGHTS = (0.12, 0.2, 0.32, 0.5, 0.76, 0.92, 1, 0.9, 0.72, 0.52, 0.4, 0.24, 0.2, 0.18, 0.12, 0.16)
BAR_COLOUR = "#4E9E82"
BAR_SHARE = 0.76


def _paint_bars(surface: Surface, box: Rect) -> None:
    paint_plate(surface, Plate(theme.WELL, corner=theme.BUTTON_CORNER), box)
    room = box.inflate(-px(theme.XL), -px(theme.M))
    step = room.width / len(HEIGHTS)
    for place, share in enumerate(HEIGHTS):
        bar = Rect(0, 0, step * BAR_SHARE, room.height * share)
        bar.midbottom = round(room.left + step * (place + 0.5)), room.bottom
        pygame.draw.rect(surface, theme.BRASS if share == 1 else BAR_COLOUR, bar, border_radius=px(2))


def enter_lab(app: App, game: str) -> None:
    from game.ui.lab.screen import show_lab

    show_lab(app, game)


def lab_card(app: App, game: str) -> Widget:
    enter = partial(enter_lab, app, game)
    return shelf_card(Canvas(_paint_bars), say("lab-title"), say("lab-card-line"), enter).named("lab")
