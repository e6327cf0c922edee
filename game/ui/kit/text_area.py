"""A box for text of several lines."""

import re
from bisect import bisect_right
from collections.abc import Callable
from functools import lru_cache
from typing import Self

from pygame import Rect, Surface

from game.core.messages import Wording
from game.files.texts import UNPRINTABLE
from game.ui import theme
from game.ui.context import CONTEXT, px, words
from game.ui.keys import Key
from game.ui.kit.fields import EDITING_PLATE, SELECTION, TextField
from game.ui.kit.scroll import SHORTEST_THUMB, THUMB_PLATE, THUMB_WIDTH
from game.ui.kit.widget import Attention, Pixel, WholeSteps
from game.ui.paint import text
from game.ui.paint.plates import paint_plate
from game.ui.theme import TextStyle

WORD = re.compile(r"[^ ]+ *| +")
LINES_A_NOTCH = 3
MOST_UNDONE = 200

Span = tuple[int, int]
Moment = tuple[str, int]
"""A text, and its caret."""


def _shown(line: str) -> str:
    return words(line.replace("\t", " "))


@lru_cache(maxsize=4000)
def _line_starts(paragraph: str, style: TextStyle, width: int, _scale: float) -> tuple[int, ...]:
    """Unlike `text.wrap`, it keeps every space, so that each place of the caret is on some line."""

    def fits(end: int) -> bool:
        return text.width_of(_shown(paragraph[starts[-1] : end].rstrip(" ")), style) <= width

    starts = [0]
    for word in WORD.finditer(paragraph):
        if fits(word.end()):
            continue
        if word.start() > starts[-1]:
            starts.append(word.start())
        for end in range(word.start() + 2, word.end() + 1):
            if not fits(end):
                starts.append(end - 1)
    return tuple(starts)


class TextArea(TextField):
    """Enter starts a paragraph, and Tab leaves. It has its own undo, and scrolls past its `rows`."""

    def __init__(
        self,
        value: str,
        change: Callable[[str], object],
        hint: Wording = "",
        longest: int = 1000,
        rows: int = 8,
    ) -> None:
        super().__init__(value, change, hint, longest)
        self.rows = rows
        self.anchor = self.caret
        self.margin = px(theme.M)
        self.first_line = 0
        self._wheel = WholeSteps()
        self._past: list[Moment] = []
        self._future: list[Moment] = []
        self._typed_to: int | None = None
        self._must_show_caret = False
        self._column: tuple[int, int] | None = None
        """Where Up or Down left the caret, and how far along a line it was before them."""

    def inherit(self, old: Self) -> None:
        super().inherit(old)
        self.first_line, self._wheel, self._must_show_caret = old.first_line, old._wheel, old._must_show_caret
        self._past, self._future, self._typed_to = old._past, old._future, old._typed_to

    def select_line(self, number: int) -> None:
        """A paragraph, counted from 1."""
        lines = self.value.split("\n")[:number]
        self.anchor = sum(len(each) + 1 for each in lines[:-1])
        self._move_to(self.anchor + len(lines[-1]), extends=True)

    # The lines

    def measure(self, width: int) -> Pixel:
        return width, self.rows * px(self.style.leading) + 2 * px(theme.S)

    def place(self, box: Rect) -> None:
        self.rect = box
        self._keep_in_view()

    @property
    def _inner(self) -> Rect:
        return self.rect.inflate(-2 * self.margin, -2 * px(theme.S))

    @property
    def _room(self) -> int:
        return max(1, self._inner.height // px(self.style.leading))

    def _spans(self) -> list[Span]:
        """Each line's start, and the last place of the caret on it."""
        spans, at = list[Span](), 0
        for paragraph in self.value.split("\n"):
            starts = _line_starts(paragraph, self.style, self._inner.width, CONTEXT.scale)
            ends = [*(each - 1 for each in starts[1:]), len(paragraph)]
            spans += [(at + start, at + end) for start, end in zip(starts, ends, strict=True)]
            at += len(paragraph) + 1
        return spans

    def _caret_line(self, spans: list[Span]) -> int:
        return bisect_right(spans, self.caret, key=lambda span: span[0]) - 1

    def _width(self, start: int, end: int) -> int:
        return text.width_of(_shown(self.value[start:end]), self.style)

    def _nearest(self, spans: list[Span], line: int, x: int) -> int:
        if not 0 <= line < len(spans):
            return 0 if line < 0 else len(self.value)
        start, end = spans[line]
        return min(range(start, end + 1), key=lambda index: abs(self._width(start, index) - x))

    def _keep_in_view(self) -> None:
        spans = self._spans()
        if self._must_show_caret:
            line, self._must_show_caret = self._caret_line(spans), False
            self.first_line = min(line, max(self.first_line, line - self._room + 1))
        self.first_line = max(0, min(self.first_line, len(spans) - self._room))

    def paint(self, surface: Surface, attention: Attention) -> None:
        self.editing = attention.focused == self.key
        self._keep_in_view()
        paint_plate(surface, EDITING_PLATE if self.editing else theme.WELL_PLATE, self.rect)
        inner, leading, spans = self._inner, px(self.style.leading), self._spans()
        if not self.value:
            style = self.style.coloured(theme.MUTED)
            hint = text.wrap(words(self.hint), style, inner.width, self._room)
            text.paint_lines(surface, hint, style, Rect(inner.topleft, (inner.width, leading * len(hint))))
        for row, span in enumerate(spans[self.first_line : self.first_line + self._room]):
            self._paint_line(surface, span, Rect(inner.left, inner.top + row * leading, inner.width, leading))
        if len(spans) > self._room:
            height = max(px(SHORTEST_THUMB), inner.height * self._room // len(spans))
            top = inner.top + (inner.height - height) * self.first_line // (len(spans) - self._room)
            left = self.rect.right - px(THUMB_WIDTH + 2)
            paint_plate(surface, THUMB_PLATE, Rect(left, top, px(THUMB_WIDTH), height))

    def _paint_line(self, surface: Surface, span: Span, box: Rect) -> None:
        start, end = span
        if self.editing:
            first, last = (max(start, min(each, end + 1)) for each in sorted((self.anchor, self.caret)))
            left, right = self._width(start, first), self._width(start, last)
            surface.fill(SELECTION, box.clip(box.left + left, box.top, right - left, box.height))
            if start <= self.caret <= end:
                x = min(box.left + self._width(start, self.caret), box.right)
                surface.fill(theme.BRASS, (x, box.top, px(1.5), box.height))
        text.paint_lines(surface, (_shown(self.value[start : end + 1].rstrip("\n ")),), self.style, box)

    # Input

    def _move_to(self, index: int, extends: bool) -> None:
        self.caret = max(0, min(index, len(self.value)))
        self.anchor = self.anchor if extends else self.caret
        self._must_show_caret = True

    def _under(self, pointer: Pixel) -> int:
        line = self.first_line + (pointer[1] - self._inner.top) // px(self.style.leading)
        return self._nearest(self._spans(), line, pointer[0] - self._inner.left)

    def press(self, pointer: Pixel) -> None:
        self._move_to(self._under(pointer), extends=False)

    def drag(self, pointer: Pixel) -> None:
        self._move_to(self._under(pointer), extends=True)

    def wheel(self, pointer: Pixel, notches: float) -> bool:
        self.first_line -= self._wheel.add(notches * LINES_A_NOTCH)
        self._keep_in_view()
        return len(self._spans()) > self._room

    def type(self, text: str) -> None:
        self._replace_selection(UNPRINTABLE.sub("", re.sub("\r\n?", "\n", text)))

    def _replace_selection(self, typed: str) -> None:
        """A word that is typed at a go is undone as one."""
        if not (self.anchor == self.caret == self._typed_to and typed.strip()):
            self._past = [*self._past[-MOST_UNDONE:], (self.value, self.caret)]
        self._future, self._must_show_caret = [], True
        super()._replace_selection(typed)
        self._typed_to = self.caret if typed else None

    def _step(self, ahead: list[Moment], behind: list[Moment]) -> None:
        if ahead:
            behind.append((self.value, self.caret))
            self.value, caret = ahead.pop()
            self._typed_to = None
            self._move_to(caret, extends=False)
            self.change(self.value)

    def _target_of(self, key: Key) -> int | None:
        """Where a key takes the caret."""
        spans = self._spans()
        line = self._caret_line(spans)
        start, end = spans[line]
        rises = {"up": 1, "down": -1, "page_up": self._room, "page_down": -self._room}
        if key.name in rises:
            x = (
                self._column[1]
                if self._column and self._column[0] == self.caret
                else self._width(start, self.caret)
            )
            self._column = self._nearest(spans, line - rises[key.name], x), x
            return self._column[0]
        if not key.ctrl:
            return {"left": self.caret - 1, "right": self.caret + 1, "home": start, "end": end}.get(key.name)
        words_start = [0, *(each.start() for each in re.finditer(r"\S+", self.value)), len(self.value)]
        before = max((each for each in words_start if each < self.caret), default=0)
        after = min((each for each in words_start if each > self.caret), default=self.caret)
        return {"left": before, "right": after, "home": 0, "end": len(self.value)}.get(key.name)

    def key_down(self, key: Key) -> bool:
        if (target := self._target_of(key)) is not None:
            self._move_to(target, key.shift)
        elif key.name == "enter":
            self.type("\n")
        elif key.ctrl and key.name == "z" and not key.shift:
            self._step(self._past, self._future)
        elif key.ctrl and key.name in ("z", "y"):
            self._step(self._future, self._past)
        else:
            return super().key_down(key)
        return True
