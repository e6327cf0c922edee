"""The pointer on the board: drag and drop, click and click, panning and zooming, the same for every game."""

import math

from pygame import Rect, Surface

from game.ui import theme
from game.ui.context import Point, px
from game.ui.keys import ARROWS, Key
from game.ui.kit.buttons import Clickable
from game.ui.kit.widget import Attention, Command, Pixel, Widget
from game.ui.table.stage import Stage

BOARD_KEY = "board"
CLICK_SLACK = 6
ZOOM_A_NOTCH = 1.15
KEY_PAN = 80


class Press:
    """One press of a button, which is a click until it has strayed too far."""

    def __init__(self, pointer: Pixel, picked_up: bool) -> None:
        self.start = self.last = pointer
        self.picked_up = picked_up
        self.is_drag = False

    def follow(self, pointer: Pixel) -> Pixel:
        """How far the pointer has been dragged since the last call."""
        self.is_drag = self.is_drag or math.dist(pointer, self.start) > px(CLICK_SLACK)
        if not self.is_drag:
            return 0, 0
        moved, self.last = (pointer[0] - self.last[0], pointer[1] - self.last[1]), pointer
        return moved


class BoardView(Widget):
    """The cloth and the board on it. A piece that is clicked stays in the hand until the next click."""

    takes_pointer = True
    takes_focus = True

    def __init__(self, stage: Stage) -> None:
        super().__init__()
        self.key = BOARD_KEY
        self.stage = stage
        self.covering: Widget | None = None
        self._press: Press | None = None

    def place(self, box: Rect) -> None:
        self.rect = box
        self.stage.cloth.place(box)
        self.stage.place(box)

    def paint(self, surface: Surface, attention: Attention) -> None:
        self.stage.paint(surface)

    def place_under(self, pointer: Pixel) -> Point | None:
        """The board's point under the pointer, unless that is off the cloth or on a widget over it."""
        if not self.rect.collidepoint(pointer) or (self.covering and self.covering.under(pointer)):
            return None
        return self.stage.camera.to_board(pointer)

    def press(self, pointer: Pixel) -> None:
        was_holding = self.stage.cursor.holding
        if not was_holding:
            self.stage.cursor.grab(self.stage.camera.to_board(pointer))
        self._press = Press(pointer, picked_up=self.stage.cursor.holding and not was_holding)

    def begin_carrying(self, pointer: Pixel) -> None:
        """A press elsewhere has put a piece in the hand."""
        self._press = Press(pointer, picked_up=True)

    def drag(self, pointer: Pixel) -> None:
        if self._press:
            moved = self._press.follow(pointer)
            if any(moved) and not self._press.picked_up and not self.stage.cursor.holding:
                self.stage.pan(*moved)

    def release(self, pointer: Pixel) -> None:
        press, self._press = self._press, None
        if press is None:
            return
        if press.picked_up and not press.is_drag:
            self.stage.cursor.tapped()
        elif self.stage.cursor.holding:
            self.stage.cursor.drop(self.place_under(pointer))
        elif not press.is_drag:
            self.stage.cursor.click(self.stage.camera.to_board(pointer))

    def wheel(self, pointer: Pixel, notches: float) -> bool:
        if not self.stage.cursor.wheel(notches):
            self.stage.zoom(ZOOM_A_NOTCH**notches, pointer)
        return True

    def camera_key(self, key: Key) -> bool:
        if key.name in ("plus", "minus"):
            self.stage.zoom(ZOOM_A_NOTCH ** (2 if key.name == "plus" else -2), self.rect.center)
        elif key.ctrl and key.name in ARROWS:
            across, down = ARROWS[key.name]
            self.stage.pan(-across * px(KEY_PAN), -down * px(KEY_PAN))
        else:
            return False
        return True


class Handle(Clickable):
    """A widget that a piece is taken from, such as a bag or a card in a hand. A second click puts it back."""

    def __init__(
        self, child: Widget, view: BoardView, pick_up: Command, held: bool, to_board: Command
    ) -> None:
        super().__init__(child, pick_up, theme.Plate(None))
        self.view = view
        self.pick_up = pick_up
        self.held = held
        self.to_board = to_board

    def paint(self, surface: Surface, attention: Attention) -> None:
        # The piece itself shows the hover; a plate behind it would not look like a table.
        super().paint(surface, Attention("", "", attention.focused, attention.by_keyboard))

    def _take(self) -> bool:
        if self.view.stage.cursor.holding:
            self.view.stage.cursor.cancel()
        if not self.held:
            self.pick_up()
        return self.view.stage.cursor.holding

    def press(self, pointer: Pixel) -> None:
        if self._take():
            self.view.begin_carrying(pointer)

    def drag(self, pointer: Pixel) -> None:
        self.view.drag(pointer)

    def release(self, pointer: Pixel) -> None:
        self.view.release(pointer)

    def key_down(self, key: Key) -> bool:
        if key.confirms and self._take():
            self.to_board()
        return key.confirms
