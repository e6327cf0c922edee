"""What the table and the editor share: a stage set in wood, panning, and drawing only what has changed."""

from dataclasses import astuple

import pygame
from pygame import Rect, Surface

from game.ui.context import CONTEXT
from game.ui.kit.scroll import Scroll
from game.ui.kit.widget import Command, Pixel
from game.ui.paint.cache import Snapshot
from game.ui.paint.textures import strips_around
from game.ui.screen import Screen
from game.ui.screens.backdrop import Wood
from game.ui.table.dragging import BOARD_KEY, Press
from game.ui.table.stage import Stage


class StageFrame:
    """A part of a screen. A drag with the right or the middle button pans; `right_click` gives up."""

    def __init__(self, screen: Screen, stage: Stage, right_click: Command) -> None:
        self.screen = screen
        self.stage = stage
        self.right_click = right_click
        self._wood = Wood()
        self._surround = Snapshot()
        self._panning: Press | None = None
        screen.attention.focused = BOARD_KEY

    def paint(self, surface: Surface, live: Rect | None = None, steady: bool = False) -> None:
        """While the pointer only moves over the cloth, the bars and the panels are not drawn again.

        `live` is all that a move of the pointer may change, if that is more than the cloth. When `steady`,
        the next frames are sure to change nothing outside it.
        """
        screen = self.screen
        screen.lay_out()
        live, look = live or self.stage.box, (CONTEXT.changes, astuple(screen.attention))
        is_restored = not isinstance(screen.pressed, Scroll) and self._surround.restore(surface, look)
        surface.set_clip(live if is_restored else None)
        if not (is_restored and live == self.stage.box):
            self._wood.paint(surface, hidden=self.stage.box)
        screen.root.paint(surface, screen.attention)
        surface.set_clip(None)
        if not is_restored:
            self._surround.keep(surface, strips_around(live, surface.get_rect()), look, steady)
        if screen.on_top:
            screen.paint_above(surface)
        screen.paint_tip(surface)

    def pointer_moved(self, pointer: Pixel) -> None:
        if self._panning and any(moved := self._panning.follow(pointer)):
            self.stage.pan(*moved)

    def press(self, pointer: Pixel, button: int) -> None:
        if button != pygame.BUTTON_LEFT and self.stage.box.collidepoint(pointer):
            self._panning = Press(pointer, picked_up=False)

    def release(self, button: int) -> None:
        if button != pygame.BUTTON_LEFT:
            panning, self._panning = self._panning, None
            if button == pygame.BUTTON_RIGHT and panning and not panning.is_drag:
                self.right_click()
