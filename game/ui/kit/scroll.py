"""A window on something taller than its room."""

from typing import Self

from pygame import Rect, Surface

from game.ui import theme
from game.ui.context import px
from game.ui.keys import Key
from game.ui.kit.widget import Attention, Pixel, WholeSteps, Widget
from game.ui.paint.plates import paint_plate
from game.ui.theme import Plate

NOTCH = 56
THUMB_WIDTH, SHORTEST_THUMB, GUTTER = 5, 28, 10
THUMB_PLATE = Plate(theme.FAINT, corner=theme.PILL)
PAGE = 0.9


class Scroll(Widget):
    """Scrolls by the wheel, its thumb and the keys. `start_at` is the key of a widget to open at."""

    takes_pointer = True

    def __init__(self, content: Widget, start_at: str = "") -> None:
        super().__init__([content])
        self.content = content
        self.start_at = start_at
        self.offset = 0
        self._grip: int | None = None
        self._wheel = WholeSteps()

    @property
    def _overflow(self) -> int:
        return max(0, self.content.rect.height - self.rect.height)

    def inherit(self, old: Self) -> None:
        self.offset, self.start_at, self._wheel = old.offset, "", old._wheel

    def place(self, box: Rect) -> None:
        self.rect = box
        width, height = box.width, self.content.size_within(box.width)[1]
        if height > box.height:
            width -= px(GUTTER)
            height = self.content.size_within(width)[1]
        self.content.place(Rect(box.left, box.top, width, max(height, box.height)))
        wanted, self.offset = self.offset, 0
        if self.start_at:
            tops = (each.rect.top - box.top for each in self.content.walk() if each.key == self.start_at)
            wanted, self.start_at = next(tops, 0), ""
        self.scroll_to(wanted)

    def scroll_to(self, offset: float) -> None:
        offset = max(0, min(round(offset), self._overflow))
        if offset == self.offset:
            return
        for each in self.content.walk():
            each.rect = each.rect.move(0, self.offset - offset)
        self.offset = offset

    def reveal(self, box: Rect) -> None:
        if box.top < self.rect.top:
            self.scroll_to(self.offset + box.top - self.rect.top)
        elif box.bottom > self.rect.bottom:
            self.scroll_to(self.offset + box.bottom - self.rect.bottom)

    def _thumb(self) -> Rect:
        height = max(px(SHORTEST_THUMB), self.rect.height**2 // self.content.rect.height)
        top = self.rect.top + (self.rect.height - height) * self.offset // self._overflow
        return Rect(self.rect.right - px(THUMB_WIDTH), top, px(THUMB_WIDTH), height)

    def paint(self, surface: Surface, attention: Attention) -> None:
        if not self._overflow:
            super().paint(surface, attention)
            return
        visible = surface.get_clip()
        surface.set_clip(visible.clip(self.rect))
        super().paint(surface, attention)
        paint_plate(surface, THUMB_PLATE, self._thumb())
        surface.set_clip(visible)

    def wheel(self, pointer: Pixel, notches: float) -> bool:
        self.scroll_to(self.offset - self._wheel.add(notches * px(NOTCH)))
        return self._overflow > 0

    def press(self, pointer: Pixel) -> None:
        self._grip = None
        if self._overflow and pointer[0] >= self.content.rect.right:
            thumb = self._thumb()
            on_thumb = thumb.top <= pointer[1] < thumb.bottom
            self._grip = pointer[1] - thumb.top if on_thumb else thumb.height // 2
            self.drag(pointer)

    def drag(self, pointer: Pixel) -> None:
        if self._grip is not None:
            travel = max(1, self.rect.height - self._thumb().height)
            self.scroll_to((pointer[1] - self._grip - self.rect.top) * self._overflow / travel)

    def key_down(self, key: Key) -> bool:
        page = self.rect.height * PAGE
        moves = {"up": -px(NOTCH), "down": px(NOTCH), "page_up": -page, "page_down": page}
        moves |= {"home": -self.offset, "end": self._overflow}
        if key.name in moves:
            self.scroll_to(self.offset + moves[key.name])
        return key.name in moves
