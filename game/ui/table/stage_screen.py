"""What the table and the editor share: a stage set in wood, panning, and drawing only what has changed."""

from abc import abstractmethod
from dataclasses import astuple

import pygame
from pygame import Rect, Surface

from game.ui.context import CONTEXT
from game.ui.kit.scroll import Scroll
from game.ui.kit.widget import Pixel
from game.ui.paint.keepsake import Keepsake
from game.ui.paint.textures import strips_around
from game.ui.screen import Screen
from game.ui.screens.backdrop import Wood
from game.ui.table.dragging import BOARD_KEY, Press
from game.ui.table.stage import Stage


class StageScreen(Screen):
    """A drag with the right or the middle button pans, and a right click gives something up."""

    def set_stage(self, stage: Stage) -> None:
        """Not part of `__init__`, because what a stage shows is made with the screen that it will lie on."""
        self.stage = stage
        self.attention.focused = BOARD_KEY
        self._wood = Wood()
        self._surround = Keepsake()
        self._panning: Press | None = None

    @abstractmethod
    def right_click(self) -> None: ...

    def live_box(self) -> Rect:
        """All that a move of the pointer may change."""
        return self.stage.box

    def is_steady(self) -> bool:
        """Whether the next frames are sure to change nothing outside the live box."""
        return False

    def paint(self, surface: Surface) -> None:
        """While the pointer only moves over the cloth, the bars and the panels are not drawn again."""
        self.lay_out()
        live, look = self.live_box(), (CONTEXT.changes, astuple(self.attention))
        is_restored = not isinstance(self.pressed, Scroll) and self._surround.restore(surface, look)
        surface.set_clip(live if is_restored else None)
        if not (is_restored and live == self.stage.box):
            self._wood.paint(surface, hidden=self.stage.box)
        self.root.paint(surface, self.attention)
        surface.set_clip(None)
        if not is_restored:
            self._surround.keep(surface, strips_around(live, surface.get_rect()), look, self.is_steady())
        if self.on_top:
            self.paint_above(surface)
        self.paint_tip(surface)

    def pointer_moved(self, pointer: Pixel) -> None:
        super().pointer_moved(pointer)
        if self._panning and any(moved := self._panning.follow(pointer)):
            self.stage.pan(*moved)

    def press(self, pointer: Pixel, button: int) -> None:
        if button != pygame.BUTTON_LEFT and self.stage.box.collidepoint(pointer):
            self._panning = Press(pointer, picked_up=False)
        super().press(pointer, button)

    def release(self, pointer: Pixel, button: int) -> None:
        if button != pygame.BUTTON_LEFT:
            panning, self._panning = self._panning, None
            if button == pygame.BUTTON_RIGHT and panning and not panning.is_drag:
                self.right_click()
        super().release(pointer, button)
