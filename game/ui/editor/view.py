"""The cloth with the level on it, which hands the pointer and the keyboard's cursor to the bench."""

from typing import TYPE_CHECKING

from game.ui.context import Point
from game.ui.keys import ARROWS, Key
from game.ui.kit.widget import Pixel
from game.ui.table.dragging import BoardView, Press

if TYPE_CHECKING:
    from game.ui.editor.screen import Editor


class LevelView(BoardView):
    def __init__(self, editor: "Editor") -> None:
        super().__init__(editor.stage)
        self.editor = editor
        self.bench = editor.bench

    def hover(self, pointer: Pixel) -> None:
        inside = self.rect.collidepoint(pointer)
        self.bench.pointer = self.stage.camera.to_board(pointer) if inside else None

    def press(self, pointer: Pixel) -> None:
        self._press = Press(pointer, picked_up=False)
        self.hover(pointer)
        self.bench.press(self.stage.camera.to_board(pointer))
        self.editor.refresh()

    def drag(self, pointer: Pixel) -> None:
        if self._press:
            self._press.follow(pointer)
            if self._press.is_drag:
                self.bench.drag(self.stage.camera.to_board(pointer))

    def release(self, pointer: Pixel) -> None:
        self._press = None
        self.bench.release(self.stage.camera.to_board(pointer))
        self.editor.refresh()

    def click(self, pointer: Pixel) -> None:
        self.press(pointer)
        self.release(pointer)

    def show_cursor(self) -> Point:
        """Give the keys to the level. The cursor starts under the mouse, or else in the middle."""
        self.editor.focus(self.key)
        self.bench.pointer = self.bench.pointer or self.bench.area().center
        return self.bench.pointer

    def key_down(self, key: Key) -> bool:
        bench = self.bench
        if key.ctrl or self._press:
            return False
        if bench.key_down(key):
            self.editor.refresh()
            return True
        if not (key.confirms or key.name in ARROWS):
            return False
        cursor = self.show_cursor()
        if key.confirms:
            bench.press(cursor)
            bench.release(cursor)
        else:
            bench.arrow(ARROWS[key.name], key)
            self.stage.bring_into_view(bench.pointer or cursor)
        self.editor.refresh()
        return True
