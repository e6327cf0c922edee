"""A screen with a game's board on its cloth: what the board asks of it, and where the pointer aims."""

from functools import partial

import pygame
from pygame import FRect, Surface

from game.core.messages import Wording
from game.ui.context import Point
from game.ui.kit.widget import Command, Pixel, Tip, Widget
from game.ui.paint.sprites import Picture
from game.ui.screens.backdrop import Cloth
from game.ui.table.board import AnyBoard
from game.ui.table.camera import Camera
from game.ui.table.dragging import BOARD_KEY, BoardView, Handle
from game.ui.table.overlay import Overlay
from game.ui.table.stage import Stage
from game.ui.table.stage_screen import StageScreen

KEEP_FOCUS = ("timeline", "log")
"""After a click on anything else, the keys go back to the board."""


class ClothScreen(StageScreen):
    def lay_cloth(self, board: AnyBoard) -> None:
        self.set_stage(Stage(board, Cloth(board.cloth)))
        self.board_view = BoardView(self.stage)
        self.overlay = Overlay(self.app.speaker)

    @property
    def camera(self) -> Camera:
        return self.stage.camera

    @property
    def framed(self) -> FRect | None:
        return self.stage.framed

    @property
    def clear_box(self) -> pygame.Rect:
        return self.stage.clear_box

    @property
    def pointer(self) -> Pixel:
        return self.app.pointer

    @property
    def by_keyboard(self) -> bool:
        return self.attention.by_keyboard

    @property
    def focused(self) -> str:
        return self.attention.focused

    def use_keyboard(self) -> None:
        self.attention.focused, self.attention.hovered, self.attention.by_keyboard = BOARD_KEY, "", True

    def sound(self, name: str, delay: float = 0) -> None:
        self.overlay.sound(name, delay)

    def announce(
        self, title: Wording, picture: Picture | None = None, note: Wording = "", delay: float = 0
    ) -> None:
        self.overlay.announce(title, picture, note, delay)

    def drop_refusal(self) -> None:
        if any(notice.rule for notice in self.app.notices.queue):
            self.app.notices.drop_news()

    def look_at(self, area: FRect, zooming: bool = False) -> None:
        self.stage.look_at(area, zooming)
        self.app.redraw()

    def bring_into_view(self, point: Point) -> None:
        self.stage.bring_into_view(point)

    def handle(self, child: Widget, pick_up: Command, held: bool = False) -> Widget:
        return Handle(child, self.board_view, pick_up, held, partial(self.focus, BOARD_KEY))

    def kept_in_sight(self) -> list[pygame.Rect]:
        """The widgets' boxes that the board's callouts keep clear of."""
        return []

    def paint_above(self, surface: Surface) -> None:
        self.overlay.paint(surface, self.stage, self.kept_in_sight())

    def _aim(self) -> None:
        if not self.by_keyboard and self.stage.box.width > 1:
            self.stage.tool.aim(self.board_view.place_under(self.pointer))

    def pointer_moved(self, pointer: Pixel) -> None:
        super().pointer_moved(pointer)
        self.overlay.wake(pointer)
        self._aim()

    def press(self, pointer: Pixel, button: int) -> None:
        super().press(pointer, button)
        self.attention.focused = self.attention.focused or BOARD_KEY

    def lose_input(self) -> None:
        self.stage.tool.lose_input()

    def right_click(self) -> None:
        self.stage.tool.cancel()

    def release(self, pointer: Pixel, button: int) -> None:
        super().release(pointer, button)
        if self.on_top and button == pygame.BUTTON_LEFT and self.attention.focused not in KEEP_FOCUS:
            self.attention.focused = BOARD_KEY

    def wheel(self, pointer: Pixel, notches: float) -> None:
        super().wheel(pointer, notches)
        self._aim()

    def pointer_shape(self) -> int:
        tool = self.stage.tool
        if tool.holding or (tool.invites_a_press and not self.by_keyboard):
            return pygame.SYSTEM_CURSOR_HAND
        return super().pointer_shape()

    def shown_tip(self) -> Tip | None:
        explanation = self.stage.tool.explanation()
        if explanation and isinstance(explanation.content, Tip):
            return explanation.content
        return super().shown_tip()
