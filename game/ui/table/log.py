"""The log. Only the lines in view are built, so its cost does not grow with the game."""

from bisect import bisect_right
from collections.abc import Callable
from functools import partial

from pygame import FRect, Rect, Surface

from game.core.messages import Wording, say
from game.ui import theme
from game.ui.context import CONTEXT, px
from game.ui.keys import Key
from game.ui.kit.buttons import BARE, Clickable, paint_focus
from game.ui.kit.labels import Image, Label, icon
from game.ui.kit.layout import Box, Column, Divider, Row, Space
from game.ui.kit.scroll import GUTTER
from game.ui.kit.widget import Attention, Pixel, WholeSteps, Widget
from game.ui.paint.plates import paint_plate, ring
from game.ui.paint.scenery import clipped
from game.ui.paint.sprites import put
from game.ui.table.history import NOTE_COLOUR, History
from game.ui.theme import Plate, TextStyle

PICTURE, SMALL_PICTURE, ARROW = 24, 18, 14
INDENT = 16
MOST_LINES = 12
GRAVE = Plate("#4A1A16", rim=theme.RED_LIGHT, corner=theme.S)
LEAST_LIT = 22
THUMB = Plate(theme.LINE, corner=theme.PILL)
THUMB_SIZE = (4, 28)


def _style() -> TextStyle:
    return theme.NOTE if CONTEXT.compact else theme.QUIET


def _heading(title: Wording) -> Widget:
    label = Label(title, theme.STRONG.sized(12).coloured(theme.BRASS), lines=1)
    return Box(Row(label, Divider().growing()), padding=(theme.S, theme.XS, theme.M, 0))


class Log(Widget):
    """The present step is lit and undone ones are faint. A click goes to a step, or edits a note.

    A run of plain lines is one row, until it is clicked or holds the present step.
    """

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
        self._opened: set[int] = set()
        """The first lines of the folds that were opened."""
        self.places: dict[str, tuple[FRect | str, ...]] = {}
        """Where on the board each row is about, by its key."""

    def measure(self, width: int) -> Pixel:
        """Room for the present line, whole."""
        present = self._lines_so_far()
        return width, self._row(range(present - 1, present), width)[1] if present else 0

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

    def _holds_present(self, fold: range) -> bool:
        return self._lines_so_far() - 1 in fold

    def _shown_with(self, index: int) -> range:
        """The lines that share a row with that one."""
        fold = self.history.outline.fold_at(index)
        is_folded = fold and not (fold.start in self._opened or self._holds_present(fold))
        return fold if fold and is_folded else range(index, index + 1)

    def _fill(self) -> None:
        """As many rows as fit, back from the last one in view, and then on from it if there is room."""
        rows: list[tuple[Widget, int]] = []
        room, self.places = self.rect.height, {}
        self._first = self._end = self._shown_with(self._end - 1).stop if self._end else 0
        while self._first > 0:
            lines = self._shown_with(self._first - 1)
            row, height = self._row(lines, self.rect.width)
            if rows and height > room:
                break
            rows.insert(0, (row, height))
            self._first, room = lines.start, room - height
        while self._first == 0 and self._end < len(self.history.lines):
            lines = self._shown_with(self._end)
            row, height = self._row(lines, self.rect.width)
            if height > room:
                break
            rows.append((row, height))
            self._end, room = lines.stop, room - height
        top = self.rect.top
        for row, height in rows:
            row.place(Rect(self.rect.left, top, self.rect.width, height))
            top += height
        self.children = [row for row, _ in rows]

    def _row(self, lines: range, width: int) -> tuple[Widget, int]:
        """A line or a fold, under any heading that starts there."""
        index, outline = lines.start, self.history.outline
        title = outline.new_heading(index, self._shown_with(index - 1).start if index else -1)
        fold = outline.fold_at(index)
        has_switch = fold and fold.start == index and not self._holds_present(fold)
        row = Column(
            _heading(title) if title else None,
            self._fold(fold, is_open=len(lines) == 1) if fold and has_switch else None,
            self._line(index) if len(lines) == 1 else None,
            gap=0,
        )
        return row, row.size_within(width)[1]

    def _fold(self, fold: range, is_open: bool) -> Widget:
        until = self.history.outline.new_heading(fold[-1], fold.start)
        label = Label(say("log-fold-until" if until else "log-fold", count=len(fold), until=until), _style())
        arrow = Box(icon("down" if is_open else "right", theme.MUTED, ARROW), padding=(PICTURE - ARROW) // 2)
        content = Row(arrow, label.growing(), gap=theme.S + 2)
        row = Clickable(content, partial(self._switch, fold), BARE, (theme.S, 2))
        row.takes_focus = False
        return row.named(f"log-fold-{fold.start}")

    def _switch(self, fold: range) -> None:
        """An opened fold keeps its row in view."""
        self._opened ^= {fold.start}
        if fold.start in self._opened:
            first, self._end = self._first, fold.start + 1
            self._fill()
            while self._end < len(self.history.lines) and self._first < first:
                self._scroll(1)
        self._fill()
        CONTEXT.redraw_at(CONTEXT.now)

    def _line(self, index: int) -> Widget:
        step, line = self.history.lines[index]
        present = self._lines_so_far()
        undone = index >= present
        latest = not undone and step == self.history.lines[present - 1][0]
        style = _style()
        if latest or undone:
            style = style.coloured(theme.FAINT if undone else theme.CREAM)
        if line.is_note and not undone:
            style = style.coloured(NOTE_COLOUR)
        plate = theme.ROW_PLATE if index == present - 1 else BARE
        if line.tone == "grave" and not undone:
            style, plate = style.coloured(theme.CREAM), GRAVE
        opens = self.history.outline.opens(index)
        size = PICTURE if opens else SMALL_PICTURE
        picture = Image(line.picture, size, 0.4 if undone else 1) if line.picture else Space(size)
        content = Row(picture, Label(line.wording, style, lines=MOST_LINES).growing(), gap=theme.S + 2)
        command = partial(self.edit_note if line.is_note else self.go_to, step)
        padding = (theme.S, 5) if opens else (theme.S + INDENT, 3, theme.S, 3)
        row = Clickable(content, command, plate, padding).named(f"log-{index}")
        row.takes_focus = False
        self.places[row.key] = line.places
        return row

    @property
    def _hidden_lines(self) -> int:
        return len(self.history.lines) - (self._end - self._first)

    def paint(self, surface: Surface, attention: Attention) -> None:
        with clipped(surface, self.rect):
            super().paint(surface, attention)
            if self._hidden_lines:
                width, height = map(px, THUMB_SIZE)
                top = self.rect.top + (self.rect.height - height) * self._first // self._hidden_lines
                paint_plate(surface, THUMB, Rect(self.rect.right - width, top, width, height))
        paint_focus(surface, self, attention, theme.S)

    def _scroll(self, rows: int) -> None:
        end, total = self._end, len(self.history.lines)
        for _ in range(abs(rows)):
            if rows > 0 and end < total:
                end = self._shown_with(end).stop
            elif rows < 0 and end > 0:
                end = self._shown_with(end - 1).start
        self._end_at(end)

    def _end_at(self, end: int) -> None:
        self._end = min(max(1, end), len(self.history.lines))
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
            self._end_at(round(share * len(self.history.lines)))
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


class Spotlight(Widget):
    """It lies over the pieces, and rings the places of the log's line that is pointed at."""

    def __init__(self, log: Log) -> None:
        super().__init__()
        self.key = "log-spotlight"
        self.log = log

    def boxes(self, attention: Attention) -> list[FRect]:
        board = self.log.history.board
        places = self.log.places.get(attention.hovered, ())
        areas = (board.area_of(each) if isinstance(each, str) else each for each in places)
        return [board.table.camera.box_on_screen(area) for area in areas if area]

    def paint(self, surface: Surface, attention: Attention) -> None:
        with clipped(surface, self.rect):
            for box in self.boxes(attention):
                size = max(px(LEAST_LIT), round(box.width)) + px(theme.M)
                put(surface, ring(size + 2 * px(2), theme.INK, px(7)), box.center)
                put(surface, ring(size, theme.WHITE, px(3)), box.center)
