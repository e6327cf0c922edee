"""Widgets that are typed in."""

import contextlib
import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Self

import pygame
from pygame import Rect, Surface

from game.core.messages import Wording
from game.files.texts import UNPRINTABLE
from game.ui import theme
from game.ui.context import CONTEXT, px, words
from game.ui.keys import Key
from game.ui.kit.buttons import FLAT, Button
from game.ui.kit.layout import Box, Row
from game.ui.kit.widget import Attention, Command, Pixel, Widget
from game.ui.paint import text
from game.ui.paint.plates import paint_plate
from game.ui.theme import Plate, TextStyle

EDITING_PLATE = replace(theme.WELL_PLATE, rim=theme.BRASS, corner=theme.S)
SELECTION = "#6B5427"
NUMBER_WIDTH, DIGIT_WIDTH = 44, 10
ROUNDING = 0.011


class TextField(Widget):
    """One line of text. Taking the focus selects it all, so that typing replaces it."""

    takes_pointer = True
    takes_focus = True
    pointer_shape = pygame.SYSTEM_CURSOR_IBEAM

    def __init__(
        self,
        value: str,
        change: Callable[[str], object],
        hint: Wording = "",
        longest: int = 1000,
        style: TextStyle = theme.BODY,
    ) -> None:
        super().__init__()
        self.value = value
        self.change = change
        self.hint = hint
        self.longest = longest
        self.style = style
        self.plate: Plate | None = theme.WELL_PLATE
        self.margin = px(theme.S)
        self.centred = False
        self.submit: Command | None = None
        self.anchor, self.caret = 0, len(value)
        self.editing = False

    def inherit(self, old: Self) -> None:
        self.editing = old.editing
        if old.value == self.value:
            self.anchor, self.caret = old.anchor, old.caret

    def measure(self, width: int) -> Pixel:
        return width, px(self.style.leading + theme.L)

    def _offset_of(self, index: int) -> int:
        return text.width_of(words(self.value[:index]), self.style)

    def _text_left(self) -> int:
        """Where the text starts, shifted so that the caret is in view."""
        if self.centred:
            return self.rect.centerx - self._offset_of(len(self.value)) // 2
        overflow = self._offset_of(self.caret) - (self.rect.width - 2 * self.margin)
        return self.rect.left + self.margin - (max(0, overflow) if self.editing else 0)

    def _index_at(self, x: int) -> int:
        left = self._text_left()
        return min(range(len(self.value) + 1), key=lambda index: abs(left + self._offset_of(index) - x))

    def paint(self, surface: Surface, attention: Attention) -> None:
        self.editing = attention.focused == self.key
        if not self.editing:
            self.anchor, self.caret = 0, len(self.value)
        hovered = theme.WELL_PLATE if attention.hovered == self.key else None
        if plate := EDITING_PLATE if self.editing else self.plate or hovered:
            paint_plate(surface, plate, self.rect)
        visible = surface.get_clip()
        surface.set_clip(visible.clip(self.rect.inflate(-self.margin, 0)))
        self._paint_text(surface)
        surface.set_clip(visible)

    def _paint_text(self, surface: Surface) -> None:
        left, leading = self._text_left(), px(self.style.leading)
        line = Rect(left, self.rect.centery - leading // 2, self.rect.width, leading)
        if self.editing:
            start, end = (self._offset_of(index) for index in sorted((self.anchor, self.caret)))
            surface.fill(SELECTION, (left + start, line.top, end - start, leading))
            surface.fill(theme.BRASS, (left + self._offset_of(self.caret), line.top, px(1.5), leading))
        style = self.style if self.value else self.style.coloured(theme.MUTED)
        room = text.UNBOUNDED if self.editing else self.rect.width - 2 * self.margin
        text.paint_lines(surface, text.wrap(words(self.value or self.hint), style, room, 1), style, line)

    def press(self, pointer: Pixel) -> None:
        if self.editing:
            self.anchor = self.caret = self._index_at(pointer[0])

    def type(self, text: str) -> None:
        self._replace_selection(UNPRINTABLE.sub("", " ".join(text.splitlines())))

    def _replace_selection(self, typed: str) -> None:
        start, end = sorted((self.anchor, self.caret))
        typed = typed[: max(0, self.longest - len(self.value) + end - start)]
        self.value = self.value[:start] + typed + self.value[end:]
        self.anchor = self.caret = start + len(typed)
        self.change(self.value)

    def key_down(self, key: Key) -> bool:
        ends = {"left": self.caret - 1, "right": self.caret + 1, "home": 0, "end": len(self.value)}
        if key.name in ends:
            self.caret = max(0, min(ends[key.name], len(self.value)))
            self.anchor = self.anchor if key.shift else self.caret
        elif key.name in ("backspace", "delete"):
            if self.anchor == self.caret:
                self.anchor = max(0, self.caret + (1 if key.name == "delete" else -1))
            self._replace_selection("")
        elif key.name == "enter":
            # It ends the typing, and must not also start whatever the screen's own Enter does.
            self.anchor, self.caret = 0, len(self.value)
            if self.submit:
                self.submit()
        elif key.ctrl:
            return self._shortcut(key.name)
        else:
            # Letters arrive as text, and must not also work as shortcuts.
            return len(key.name) == 1 or key.name in ("space", "plus", "minus")
        return True

    def _shortcut(self, letter: str) -> bool:
        start, end = sorted((self.anchor, self.caret))
        with contextlib.suppress(pygame.error):
            if letter == "a":
                self.anchor, self.caret = 0, len(self.value)
            if letter in ("c", "x"):
                pygame.scrap.put_text(self.value[start:end])
            if letter in ("v", "x"):
                self.type(pygame.scrap.get_text() if letter == "v" else "")
        return letter in ("a", "c", "x", "v")


class NumberField(TextField):
    """Reports only numbers within its range, and keeps anything else on show while it is being typed."""

    LONGEST = 7
    rounding = 0.0
    """How far from what was typed its number may come back."""

    def __init__(self, number: float, limits: tuple[float, float], change: Callable[[float], object]) -> None:
        mark = "," if CONTEXT.texts.language == "fr" else "."
        self.shown = f"{number:g}".replace(".", mark)
        super().__init__(
            self.shown, self._typed, longest=self.LONGEST, style=theme.STRONG.coloured(theme.BRASS)
        )
        self.whole = isinstance(number, int)
        self.number = number
        self.limits = limits
        self.report = change
        self.plate = None
        self.centred = True
        self.margin = 0

    def _read(self, typed: str) -> float | None:
        try:
            number = int(typed) if self.whole else float(typed.replace(",", "."))
        except ValueError:
            return None
        return number if self.limits[0] <= number <= self.limits[1] else None

    def _typed(self, typed: str) -> None:
        if (number := self._read(typed)) is not None:
            self.report(number)

    def inherit(self, old: Self) -> None:
        typed = self._read(old.value)
        if old.editing and typed is not None and abs(typed - self.number) <= self.rounding:
            self.value = old.value
        super().inherit(old)

    def paint(self, surface: Surface, attention: Attention) -> None:
        if attention.focused != self.key:
            self.value = self.shown
        super().paint(surface, attention)


def stepper(
    key: str,
    number: float,
    limits: tuple[float, float],
    change: Callable[[float], object],
    is_length: bool = False,
    stride: float = 1,
) -> Widget:
    """A number that can be typed, between a minus and a plus. A length comes and goes in centimetres."""
    if is_length and CONTEXT.texts.uses_inches:
        return _inch_stepper(key, number, limits, change)

    def step(by: int) -> Command | None:
        stepped = type(number)(round(min(limits[1], max(limits[0], number + by * stride)), 2))
        return None if stepped == number else partial(change, stepped)

    return _between_buttons(key, NumberField(number, limits, change), step)


def _inch_stepper(
    key: str, cm: float, limits: tuple[float, float], change: Callable[[float], object]
) -> Widget:
    """Its buttons go to the next whole inch, if the length may have decimals."""
    low, high = limits
    shown = CONTEXT.texts.shown

    def take(inches: float) -> None:
        change(
            type(cm)(round(min(high, max(low, CONTEXT.texts.taken(inches))), 0 if isinstance(cm, int) else 2))
        )

    def step(by: int) -> Command | None:
        if cm == (high if by > 0 else low):
            return None
        if isinstance(cm, int):
            return partial(change, cm + by)
        return partial(take, math.floor(shown(cm)) + 1 if by > 0 else math.ceil(shown(cm)) - 1)

    field = NumberField(shown(cm), (shown(low), shown(high)), take)
    field.rounding = 0.5 / CONTEXT.texts.unit if isinstance(cm, int) else ROUNDING
    return _between_buttons(key, field, step)


def _between_buttons(key: str, field: NumberField, step: Callable[[int], Command | None]) -> Widget:
    height = theme.SMALL_BUTTON_HEIGHT - theme.XS
    minus, plus = (
        Button(None, step(by), icon_name, FLAT, height).named(f"{key}-{icon_name}")
        for by, icon_name in ((-1, "minus"), (1, "plus"))
    )
    width = max(NUMBER_WIDTH, DIGIT_WIDTH * len(field.shown))
    return Box(Row(minus, field.named(key).sized(width, height), plus, gap=0), theme.WELL_PLATE, 1)
