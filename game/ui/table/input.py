"""The table's input: the pointer over its cloth, and whether the keys go to the board."""

import pygame

from game.ui.keys import ARROWS, Key
from game.ui.kit.widget import Pixel, Tip
from game.ui.screen import Screen
from game.ui.table.dragging import BOARD_KEY, BoardView
from game.ui.table.frame import StageFrame
from game.ui.table.house.marks import MARKS_KEY, Marks
from game.ui.table.overlay import Overlay
from game.ui.table.stage import Stage
from game.ui.table.tool import Explanation

KEEP_FOCUS = ("timeline", "log")
"""After a click on anything else, the keys go back to the board."""


class TableInput(Screen):
    """The part of the table that knows no match."""

    stage: Stage
    frame: StageFrame
    board_view: BoardView
    overlay: Overlay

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

    def _aim(self) -> None:
        if not self.by_keyboard and self.stage.box.width > 1:
            self.stage.cursor.aim(self.board_view.place_under(self.pointer))

    def pointer_moved(self, pointer: Pixel) -> None:
        super().pointer_moved(pointer)
        self.frame.pointer_moved(pointer)
        self.overlay.wake(pointer)
        self._aim()

    def press(self, pointer: Pixel, button: int) -> None:
        self.frame.press(pointer, button)
        super().press(pointer, button)
        self.attention.focused = self.attention.focused or BOARD_KEY

    def lose_input(self) -> None:
        self.stage.cursor.lose_input()

    def release(self, pointer: Pixel, button: int) -> None:
        self.frame.release(button)
        super().release(pointer, button)
        if self.on_top and button == pygame.BUTTON_LEFT and self.attention.focused not in KEEP_FOCUS:
            self.attention.focused = BOARD_KEY

    def wheel(self, pointer: Pixel, notches: float) -> None:
        super().wheel(pointer, notches)
        self._aim()

    def pointer_shape(self) -> int:
        cursor = self.stage.cursor
        if cursor.holding or (cursor.invites_a_press and not self.by_keyboard):
            return pygame.SYSTEM_CURSOR_HAND
        return super().pointer_shape()

    def _explanation(self) -> Explanation | None:
        marks, cursor = self.find(MARKS_KEY), self.stage.cursor
        is_pointing = not (self.by_keyboard or cursor.holding) and self.attention.hovered == BOARD_KEY
        of_mark = marks.explanation(self.pointer) if is_pointing and isinstance(marks, Marks) else None
        return of_mark or self.stage.tool.explanation()

    def shown_tip(self) -> Tip | None:
        explanation = self._explanation()
        if explanation and isinstance(explanation.content, Tip):
            return explanation.content
        return super().shown_tip()

    def key_to_board(self, key: Key) -> bool:
        steers = key.confirms or key.name in ARROWS
        self.overlay.wake()
        was_by_keyboard, self.attention.by_keyboard = self.by_keyboard, self.by_keyboard or steers
        used = self.stage.cursor.key_down(key)
        self.attention.by_keyboard = self.by_keyboard if used else was_by_keyboard
        return used or steers
