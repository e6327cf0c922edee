"""Fields that report when typing is over, since half of a number would crop a level or move a piece."""

import math
from collections.abc import Callable, Mapping
from functools import partial
from typing import Self

from pygame import Surface

from game.core.messages import Wording, say
from game.ui import theme
from game.ui.context import CONTEXT, px, words
from game.ui.editor.base import Editor
from game.ui.keys import Key
from game.ui.kit.fields import TextField
from game.ui.kit.labels import Label
from game.ui.kit.layout import Column
from game.ui.kit.widget import Attention, Widget
from game.ui.paint import text
from game.ui.screens.dialog import Entry
from game.ui.theme import TextStyle

LONGEST_NAME, LONGEST_NUMBER = 80, 12


def decimal(number: float, places: int = 1) -> str:
    """With at least so many decimals, and the hundredths if it has any."""
    rounded = round(number, 2) + 0.0
    written = f"{rounded:.{places}f}" if rounded == round(rounded, places) else f"{rounded:g}"
    return written.replace(".", ",") if CONTEXT.texts.language == "fr" else written


class LateField(TextField):
    """Enter reports its text, and so does the screen when the focus leaves it."""

    def __init__(
        self, value: str, report: Callable[[str], object], hint: Wording = "", style: TextStyle = theme.STRONG
    ) -> None:
        super().__init__(value, lambda _: None, hint, max(LONGEST_NAME, len(value)), style)
        self.reported = value
        self.report = report
        self.submit = self.commit

    def commit(self) -> None:
        if self.value != self.reported:
            self.reported = self.value
            self.report(self.value)

    def revert(self) -> None:
        self.value = self.reported

    def inherit(self, old: Self) -> None:
        if old.value != old.reported:
            self.value = old.value
        super().inherit(old)


class MeasureField(LateField):
    """A number and its unit. Up and Down change it by one."""

    def __init__(
        self,
        editor: Editor,
        number: float,
        limits: tuple[float, float],
        change: Callable[[float], object],
        unit: str,
    ) -> None:
        super().__init__(decimal(number, 1 if unit == "cm" else 0), self._read)
        self.editor = editor
        self.number = number
        self.limits = limits
        self.on_number = change
        self.unit = unit
        self.longest = LONGEST_NUMBER

    def _read(self, typed: str) -> None:
        try:
            number = float(typed.lower().removesuffix(self.unit).replace(",", ".").replace("−", "-"))
        except ValueError:
            number = math.nan
        low, high = self.limits
        if low <= number <= high and (self.unit or number == int(number)):
            self.on_number(number)
        else:
            self.editor.refuse(say("editor-bad-number", typed=typed, whole=not self.unit, low=low, high=high))
        self.editor.screen.refresh()

    def key_down(self, key: Key) -> bool:
        if key.name not in ("up", "down"):
            return super().key_down(key)
        low, high = self.limits
        self.revert()
        self.on_number(max(low, min(high, self.number + (1 if key.name == "up" else -1))))
        return True

    def paint(self, surface: Surface, attention: Attention) -> None:
        super().paint(surface, attention)
        box = self.rect.inflate(-2 * px(theme.S - 2), 0)
        needed = text.width_of(words(self.value), self.style) + text.width_of(self.unit, theme.SMALL)
        if needed + px(theme.XS) < box.width:
            text.paint_lines(surface, (self.unit,), theme.SMALL, box, "right")


def measure(
    editor: Editor,
    key: str,
    number: float,
    limits: tuple[float, float],
    change: Callable[[float], object],
    unit: str = "",
) -> Widget:
    """A field under its name, which is the text `editor-field-KEY`. With no unit, it takes whole numbers."""
    field = MeasureField(editor, number, limits, change, unit).named(f"field-{key}")
    label = Label(say(f"editor-field-{key}"), theme.SMALL, lines=1)
    return Column(label, field, gap=theme.XS).explained(say(f"editor-field-{key}-help")).growing()


def choices(
    key: str, labels: Mapping[str, Wording], chosen: str, change: Callable[[str], object]
) -> list[Entry]:
    """The lines of a list that has one of its values ticked."""
    return [
        Entry(f"{key}-{value}", label, partial(change, value), chosen=value == chosen)
        for value, label in labels.items()
    ]
