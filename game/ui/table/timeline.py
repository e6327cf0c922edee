"""The timeline: a dot for each step, marks for chapters and notes, and a knob that scrubs the game."""

from collections.abc import Callable
from functools import partial

from pygame import SYSTEM_CURSOR_HAND, Rect, Surface

from game.ui import theme
from game.ui.context import px, words
from game.ui.keys import Key
from game.ui.kit.buttons import Clickable, paint_focus
from game.ui.kit.labels import icon
from game.ui.kit.layout import Pinned
from game.ui.kit.widget import Attention, Pixel, WholeSteps, Widget
from game.ui.paint import text
from game.ui.paint.cache import cached
from game.ui.paint.plates import dot
from game.ui.paint.sprites import clear, haloed, put
from game.ui.table.history import NOTE_COLOUR, History
from game.ui.theme import Plate

WIDEST_STEP, NARROWEST_DOTTED_STEP = 36, 9
KNOB, DOT, TRACK = 18, 6, 2
NOTE_MARK, NOTE_ICON = 14, 11
NOTE_PLATE = Plate(NOTE_COLOUR, corner=theme.XS)
END_ROOM = 26
"""For the knob and its glow."""
PAST, FUTURE = "#D9A94E", theme.LINE
MARK_STYLE = theme.STRONG.sized(11).coloured("#FBE3A8")
MARK_PLATE = Plate("#33261A", rim="#B58A40", corner=theme.PILL)
KNOB_MARK_STYLE = MARK_STYLE.coloured(theme.INK)
KNOB_MARK_PLATE = Plate("#F7D784", rim="#FFF2CC", corner=theme.PILL)


@cached
def _knob(size: int) -> Surface:
    return haloed(dot(size, "#F7D784", "#FFF2CC"), theme.BRASS, size / 2, 0.8)


class Timeline(Widget):
    takes_pointer = True
    takes_focus = True
    pointer_shape = SYSTEM_CURSOR_HAND

    def __init__(
        self, history: History, go_to: Callable[[int], object], edit_note: Callable[[int], object]
    ) -> None:
        super().__init__()
        self.key = "timeline"
        self.history = history
        self.match = history.session.match
        self.go_to = go_to
        self.edit_note = edit_note
        self._picture: Surface | None = None
        self._wheel = WholeSteps()

    def place(self, box: Rect) -> None:
        self.rect = box
        self._picture = None
        self.children = [self._note_mark(*each) for each in sorted(self.match.remarks.notes.items())]

    def _note_mark(self, step: int, note: str) -> Widget:
        picture = Pinned(icon("speech", theme.INK, NOTE_ICON))
        mark = Clickable(picture, partial(self.edit_note, step), NOTE_PLATE)
        mark.takes_focus, side = False, px(NOTE_MARK)
        mark.place(Rect(self.rect.left + self.x_of(step) - side // 2, self.rect.top - side // 4, side, side))
        return mark.named(f"note-mark-{step}").explained(note)

    def _mark(self, index: int, lit: bool = False) -> Surface:
        look = (KNOB_MARK_STYLE, KNOB_MARK_PLATE) if lit else (MARK_STYLE, MARK_PLATE)
        return text.tag(words(self.history.marks[index][1]), *look)

    @property
    def _start(self) -> int:
        """The first mark ends at the first step, so that it hides none of the next ones."""
        width, height = self._mark(0).size
        return width - min(width, height) // 2 + px(theme.XS)

    @property
    def _spacing(self) -> float:
        length = self.rect.width - self._start - px(END_ROOM)
        return max(0.001, min(px(WIDEST_STEP), length / max(1, self.match.last)))

    def x_of(self, step: int) -> int:
        """A step's place, from the widget's left."""
        return round(self._start + step * self._spacing)

    def _draw(self) -> Surface:
        picture = clear(self.rect.size)
        middle, track = self.rect.height // 2, px(TRACK)
        start, spacing = self._start, self._spacing
        for last, colour in ((self.match.last, FUTURE), (self.match.cursor, PAST)):
            picture.fill(colour, (start, middle - track // 2, last * spacing, track))
        if spacing >= px(NARROWEST_DOTTED_STEP):
            for step in range(self.match.last + 1):
                colour = PAST if step <= self.match.cursor else FUTURE
                put(picture, dot(px(DOT), colour), (start + step * spacing, middle))
        lit = self.lit_mark()
        if lit is None:
            put(picture, _knob(px(KNOB)), self.knob_box().center)
        for index, box in self.mark_boxes().items():
            picture.blit(self._mark(index, lit=index == lit), box)
        return picture

    def knob_box(self) -> Rect:
        centre = self.x_of(self.match.cursor), self.rect.height // 2
        return Rect(0, 0, px(KNOB), px(KNOB)).move_to(center=centre)

    def lit_mark(self) -> int | None:
        """Neither may hide the other, so a mark that the knob would touch lights up in its stead."""
        knob, marks = self.knob_box(), self.mark_boxes()
        overlaps = {index: box.clip(knob).width for index, box in marks.items() if box.colliderect(knob)}
        return max(overlaps, key=overlaps.__getitem__, default=None)

    def mark_boxes(self) -> dict[int, Rect]:
        """The chapters' marks for which there is room, by their index, from the widget's corner."""
        middle, start, spacing = self.rect.height // 2, self._start, self._spacing
        last = self._mark(0).get_rect(midleft=(px(theme.XS), middle))
        boxes = {0: last}
        for index, (step, _) in enumerate(self.history.marks):
            x = start + step * spacing
            if x < last.right + px(theme.XL):
                continue
            box = self._mark(index).get_rect(center=(x, middle))
            if box.left > last.right + px(theme.S) and box.right <= self.rect.width:
                boxes[index] = last = box
        return boxes

    def paint(self, surface: Surface, attention: Attention) -> None:
        self._picture = self._picture or self._draw()
        surface.blit(self._picture, self.rect)
        super().paint(surface, attention)
        paint_focus(surface, self, attention, theme.S)

    def _scrub(self, step: int) -> None:
        step = max(0, min(step, self.match.last))
        if step != self.match.cursor:
            self.go_to(step)

    def press(self, pointer: Pixel) -> None:
        self.drag(pointer)

    def drag(self, pointer: Pixel) -> None:
        self._scrub(round((pointer[0] - self.rect.left - self._start) / self._spacing))

    def wheel(self, pointer: Pixel, notches: float) -> bool:
        self._scrub(self.match.cursor - self._wheel.add(notches))
        return True

    def key_down(self, key: Key) -> bool:
        cursor = self.match.cursor
        targets = {"left": cursor - 1, "right": cursor + 1, "home": 0, "end": self.match.last}
        if key.name in targets:
            self._scrub(targets[key.name])
        return key.name in targets
