"""What drops from a part of a sentence: a list, a number or a text."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from game.core.messages import Wording, length, say
from game.ui import theme
from game.ui.app import App
from game.ui.context import CONTEXT
from game.ui.keys import Key
from game.ui.kit.buttons import BARE, PRIMARY, Button, Clickable
from game.ui.kit.fields import TextField, stepper
from game.ui.kit.labels import Label, icon
from game.ui.kit.layout import Box, Column, Divider, Row, Space, in_rows
from game.ui.kit.scroll import Scroll
from game.ui.kit.widget import Command, Widget
from game.ui.screens.dialog import Entry, Popup

COLUMN_WIDTH, TEXT_WIDTH = 300, 420
LONGEST_COLUMN, MOST_COLUMNS = 12, 3
FIELD = "value"

Limits = tuple[float, float]


@dataclass(frozen=True)
class Section:
    entries: Sequence[Entry | None]
    title: Wording = ""


class Picker(Popup):
    """A long list is set in columns, so that it can be seen at a glance."""

    def __init__(self, app: App, anchor: str, *sections: Section) -> None:
        self.sections = [each for each in sections if any(each.entries)]
        super().__init__(app, anchor, [entry for each in sections for entry in each.entries if entry])

    def card(self) -> Widget:
        length = sum(2 if each and each.note else 1 for each in self.entries)
        across = min(MOST_COLUMNS, 1 + max(0, length - 1) // LONGEST_COLUMN)
        listed = Scroll(Column(*self._rows(across), gap=2)).named("list")
        return Box(listed, theme.DIALOG_PLATE, theme.S).sized(width=across * COLUMN_WIDTH)

    def _rows(self, across: int) -> list[Widget]:
        rows: list[Widget] = []
        for section in self.sections:
            rows += [Divider()] if rows else []
            if section.title:
                rows.append(Box(Label(section.title, theme.CAPITALS), padding=(theme.M, theme.S, 0, 2)))
            rows += in_rows([self._line(each) for each in section.entries if each], across, 2, "stretch")
        return rows

    def _line(self, entry: Entry) -> Widget:
        texts = Column(
            Label(entry.label, theme.STRONG if entry.note or entry.chosen else theme.BODY),
            Label(entry.note, theme.SMALL) if entry.note else None,
            gap=0,
        )
        row = Row(
            icon(entry.icon_name, theme.MUTED, theme.L) if entry.icon_name else None,
            texts.growing(),
            icon("check", theme.BRASS, theme.L) if entry.chosen else None,
            align="start" if entry.note else "centre",
        )
        plate = theme.ROW_PLATE if entry.chosen else BARE
        return Clickable(row, self._instead(entry.command), plate, (theme.M, theme.XS + 2)).named(entry.key)

    def _instead(self, command: Command) -> Command:
        def both() -> None:
            self.app.close(self)
            command()

        return both


class _Typed(Picker):
    """What is typed is taken as the popup closes, unless it is by Escape or by an entry of its list."""

    width = COLUMN_WIDTH

    @abstractmethod
    def fields(self) -> list[Widget]: ...

    @abstractmethod
    def take(self) -> None: ...

    def card(self) -> Widget:
        fields = Box(Column(*self.fields()), padding=theme.S)
        for each in fields.walk():
            if isinstance(each, TextField):
                each.submit = self.close
        rows = self._rows(1)
        column = Column(fields, Divider() if rows else None, *rows, gap=2)
        return Box(Scroll(column).named("list"), theme.DIALOG_PLATE, theme.S).sized(width=self.width)

    def done_button(self) -> Widget:
        return Button(say("ui-done"), self.close, look=PRIMARY, height=theme.SMALL_BUTTON_HEIGHT).named(
            "done"
        )

    def close(self) -> None:
        super().close()
        self.take()

    def shortcut(self, key: Key) -> bool:
        if key.name == "escape":
            self.app.close(self)
        return key.name == "escape"


@dataclass(frozen=True)
class Number:
    """It may have decimals if `value` is a float."""

    title: Wording
    value: float
    limits: Limits
    is_length: bool = False

    @property
    def shown(self) -> Wording:
        return length(self.value) if self.is_length else say("ui-number", number=self.value)


class NumberPopup(_Typed):
    def __init__(
        self, app: App, anchor: str, number: Number, change: Callable[[float], object], *sections: Section
    ) -> None:
        super().__init__(app, anchor, *sections)
        self.number = number
        self.value = number.value
        self.change = change
        self.attention.focused = FIELD

    def _set(self, value: float) -> None:
        self.value = value
        self.refresh()

    def fields(self) -> list[Widget]:
        field = stepper(FIELD, self.value, self.number.limits, self._set, self.number.is_length)
        return [Label(self.number.title, theme.NOTE), Row(field, Space(), self.done_button())]

    def take(self) -> None:
        self.change(int(self.value) if float(self.value).is_integer() else self.value)


@dataclass(frozen=True)
class Text:
    """With no `french`, it is a text that has no French form."""

    title: Wording
    value: str
    french: str | None
    longest: int


class TextPopup(_Typed):
    width = TEXT_WIDTH

    def __init__(
        self, app: App, anchor: str, text: Text, change: Callable[[str, str], object], *sections: Section
    ) -> None:
        super().__init__(app, anchor, *sections)
        self.text = text
        self.typed = {FIELD: text.value, "french": text.french or ""}
        self.change = change
        self.attention.focused = "french" if text.french and CONTEXT.texts.language == "fr" else FIELD

    def _field(self, key: str, hint: Wording = "") -> Widget:
        def type_in(typed: str) -> None:
            self.typed[key] = typed

        return TextField(self.typed[key], type_in, hint, self.text.longest).named(key)

    def fields(self) -> list[Widget]:
        text = self.text
        title = say("workshop-in-english", title=text.title) if text.french else text.title
        fields = [Label(title, theme.NOTE), self._field(FIELD)]
        if text.french is not None:
            french = self._field("french", say("workshop-optional"))
            fields += [Label(say("workshop-in-french"), theme.NOTE), french]
        return [*fields, Row(Space(), self.done_button())]

    def take(self) -> None:
        """A text that was typed only in French serves for both languages."""
        value, french = (each.strip() for each in self.typed.values())
        self.change(value or french, french if value else "")
