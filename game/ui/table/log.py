"""The log. Only the lines in view are built, so its cost does not grow with the game."""

from bisect import bisect_right
from collections.abc import Callable
from functools import partial

from pygame import Rect, Surface

from game.ui import theme
from game.ui.context import CONTEXT, px
from game.ui.keys import Key
from game.ui.kit.buttons import BARE, Clickable, paint_focus
from game.ui.kit.labels import Image, Label
from game.ui.kit.layout import Row, Space
from game.ui.kit.scroll import GUTTER
from game.ui.kit.widget import Attention, Pixel, WholeSteps, Widget
from game.ui.paint.plates import paint_plate
from game.ui.paint.scenery import clipped
from game.ui.table.history import NOTE_COLOUR, History
from game.ui.theme import Plate

PICTURE = 24
MOST_LINES = 8
THUMB = Plate(theme.LINE, corner=theme.PILL)
THUMB_SIZE = (4, 28)


class Log(Widget):
    """The present step is lit and undone ones are faint. A click goes to a step, or edits a note."""

    takes_pointer = True
    takes_focus = True

    def __init__(
        self, history: History, go_to: Callable[[int], object], edit_note: Callable[[int], object]
    ) -> None:
        super().__init__()
        self.key = "log"
        self.history = history
        self.go_to = go_to
        self.edit_note = edit_note
        self._end = 0
        self._first = 0
        self._sliding = False
        self._wheel = WholeSteps()
        self._followed: tuple[int, int] | None = None

    def measure(self, width: int) -> Pixel:
        """Room for the present line, whole."""
        present = self._lines_so_far()
        return width, self._row(present - 1, width)[1] if present else 0

    def _lines_so_far(self) -> int:
        return bisect_right(self.history.lines, self.history.session.step, key=lambda line: line[0])

    def place(self, box: Rect) -> None:
        self.rect = box
        present = self._lines_so_far()
        if self._followed != (present, len(self.history.lines)):
            self._followed = (present, len(self.history.lines))
            if not self._first < present <= self._end <= len(self.history.lines):
                self._end = present
        self._fill()

    def _fill(self) -> None:
        """As many lines as fit, back from the last one in view, and then on from it if there is room."""
        rows: list[tuple[Widget, int]] = []
        room = self.rect.height
        self._first = self._end
        while self._first > 0:
            row, height = self._row(self._first - 1, self.rect.width)
            if rows and height > room:
                break
            rows.insert(0, (row, height))
            self._first, room = self._first - 1, room - height
        while self._first == 0 and self._end < len(self.history.lines):
            row, height = self._row(self._end, self.rect.width)
            if height > room:
                break
            rows.append((row, height))
            self._end, room = self._end + 1, room - height
        top = self.rect.top
        for row, height in rows:
            row.place(Rect(self.rect.left, top, self.rect.width, height))
            top += height
        self.children = [row for row, _ in rows]

    def _row(self, index: int, width: int) -> tuple[Widget, int]:
        step, line = self.history.lines[index]
        present = self._lines_so_far()
        undone = index >= present
        latest = not undone and step == self.history.lines[present - 1][0]
        style = theme.NOTE if CONTEXT.compact else theme.QUIET
        if latest or undone:
            style = style.coloured(theme.FAINT if undone else theme.CREAM)
        if line.is_note and not undone:
            style = style.coloured(NOTE_COLOUR)
        picture = Image(line.picture, PICTURE, 0.4 if undone else 1) if line.picture else Space(PICTURE)
        content = Row(picture, Label(line.wording, style, lines=MOST_LINES).growing(), gap=theme.S + 2)
        plate = theme.ROW_PLATE if index == present - 1 else BARE
        command = partial(self.edit_note if line.is_note else self.go_to, step)
        row = Clickable(content, command, plate, (theme.S, 5)).named(f"log-{index}")
        row.takes_focus = False
        return row, row.size_within(width)[1]

    @property
    def _hidden_lines(self) -> int:
        return len(self.history.lines) - len(self.children)

    def paint(self, surface: Surface, attention: Attention) -> None:
        with clipped(surface, self.rect):
            super().paint(surface, attention)
            if self._hidden_lines:
                width, height = map(px, THUMB_SIZE)
                top = self.rect.top + (self.rect.height - height) * self._first // self._hidden_lines
                paint_plate(surface, THUMB, Rect(self.rect.right - width, top, width, height))
        paint_focus(surface, self, attention, theme.S)

    def _scroll(self, lines: int) -> None:
        total = len(self.history.lines)
        self._end = max(min(1, total), min(self._end + lines, total))
        self._fill()

    def _is_on_the_bar(self, pointer: Pixel) -> bool:
        return self._hidden_lines > 0 and pointer[0] >= self.rect.right - px(GUTTER)

    def under(self, pointer: Pixel) -> list[Widget]:
        found = super().under(pointer)
        return found[-1:] if self._is_on_the_bar(pointer) else found

    def press(self, pointer: Pixel) -> None:
        self._sliding = self._is_on_the_bar(pointer)
        self.drag(pointer)

    def drag(self, pointer: Pixel) -> None:
        if self._sliding:
            thumb = px(THUMB_SIZE[1])
            share = (pointer[1] - self.rect.top - thumb / 2) / max(1, self.rect.height - thumb)
            self._scroll(round(share * len(self.history.lines)) - self._end)
            CONTEXT.redraw_at(CONTEXT.now)

    def wheel(self, pointer: Pixel, notches: float) -> bool:
        if lines := self._wheel.add(notches):
            self._scroll(-lines)
        return True

    def key_down(self, key: Key) -> bool:
        moves = {"up": -1, "down": 1, "page_up": -len(self.children), "page_down": len(self.children)}
        if key.name in moves:
            self._scroll(moves[key.name])
        return key.name in moves
