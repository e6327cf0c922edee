"""Dialogs over a screen: the frame that they share, questions, and lists that drop from a button."""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from functools import partial
from typing import TypeVar

import pygame
from pygame import Rect, Surface

from game.core.messages import Message, Wording, say
from game.ui import theme
from game.ui.app import App
from game.ui.context import CONTEXT, px
from game.ui.keys import Key
from game.ui.kit.buttons import BARE, FLAT, PLAIN, Button, Clickable, Look
from game.ui.kit.labels import Image, Label, icon
from game.ui.kit.layout import Box, Column, Divider, Flow, Pinned, Row
from game.ui.kit.scroll import Scroll
from game.ui.kit.widget import Command, Pixel, Widget
from game.ui.paint.sprites import Picture
from game.ui.screen import Screen

DIMMED = (105, 100, 98)
QUESTION_WIDTH = 520
POPUP_WIDTH = 300
FEW_ENTRIES = 10
"""In a small window, a longer list is set closer."""
ENDS = {"home": 0, "end": -1}

Value = TypeVar("Value")


class Dialog(Screen):
    """Escape or a click outside closes it. The screen beneath is drawn once, and then stands still."""

    dims = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._beneath: Surface | None = None

    @abstractmethod
    def card(self) -> Widget: ...

    def build(self) -> Widget:
        return Box(Pinned(self.card().named("dialog")), padding=theme.XL)

    def framed(self, title: Wording, *content: Widget | None) -> Widget:
        close = Button(None, self.close, "cross", FLAT).named("close").explained(say("ui-close"))
        header = Row(Label(title, theme.FIGURE, lines=2).growing(), close)
        return Box(Column(header, *content, gap=theme.L), theme.DIALOG_PLATE, theme.XL + theme.XS)

    def close(self) -> None:
        self.app.close(self)

    def close_then(self, command: Command) -> Command:
        def both() -> None:
            self.close()
            command()

        return both

    def restyle(self) -> None:
        self._beneath = None
        super().restyle()

    def paint(self, surface: Surface) -> None:
        if self._beneath is None:
            self.app.screens[self.app.screens.index(self) - 1].paint(surface)
            if self.dims:
                surface.fill(DIMMED, special_flags=pygame.BLEND_RGB_MULT)
            self._beneath = surface.copy()
        surface.blit(self._beneath)
        super().paint(surface)

    def press(self, pointer: Pixel, button: int) -> None:
        if self.root.under(pointer):
            super().press(pointer, button)
        else:
            self.close()

    def shortcut(self, key: Key) -> bool:
        if key.name == "escape":
            self.close()
        return key.name == "escape"


@dataclass(frozen=True)
class Answer:
    key: str
    label: Wording
    command: Command
    look: Look = PLAIN


class Question(Dialog):
    """Some answers, and Cancel. The last answer has the focus."""

    def __init__(
        self, app: App, title: Wording, body: Wording, *answers: Answer, cancel: Wording = ""
    ) -> None:
        super().__init__(app)
        self.cancel = cancel or say("ui-cancel")
        self.title = title
        self.body = body
        self.answers = answers
        self.attention.focused = answers[-1].key

    def card(self) -> Widget:
        cancel = Button(self.cancel, self.close).named("cancel")
        buttons = [
            Button(each.label, self.close_then(each.command), look=each.look).named(each.key)
            for each in self.answers
        ]
        body = Label(self.body, theme.QUIET)
        return self.framed(self.title, body, Flow(cancel, *buttons, align="end")).sized(width=QUESTION_WIDTH)


@dataclass(frozen=True)
class Entry:
    """A line of a popup. It has an icon, a picture or neither."""

    key: str
    label: Wording
    command: Command
    note: Wording = ""
    icon_name: str = ""
    picture: Picture | None = None
    chosen: bool = False
    shortcut: str = ""


def choice_entries(
    prefix: str,
    labels: Mapping[Value, Wording],
    chosen: object,
    choose: Callable[[Value], object],
    note: Callable[[Value], Wording] = lambda _: "",
) -> list[Entry]:
    """An entry `PREFIX-VALUE` for each value, with a tick on the chosen one."""
    return [
        Entry(f"{prefix}-{value}", label, partial(choose, value), note(value), chosen=value == chosen)
        for value, label in labels.items()
    ]


class _Dropped(Widget):
    """A widget below an anchor, or above it when there is no room."""

    def __init__(self, child: Widget, anchor: Rect) -> None:
        super().__init__([child])
        self.anchor = anchor

    def place(self, box: Rect) -> None:
        self.rect = box
        room = box.inflate(-px(theme.L), -px(theme.L))
        width, height = self.children[0].size_within(room.width)
        place = Rect(self.anchor.left, self.anchor.bottom + px(theme.XS), width, min(height, room.height))
        if place.bottom > room.bottom:
            place.bottom = self.anchor.top - px(theme.XS)
        self.children[0].place(place.clamp(room))


class Popup(Dialog):
    """A list that drops from the widget with the key `anchor`. None is a dividing line."""

    dims = False

    def __init__(self, app: App, anchor: str, entries: Sequence[Entry | None]) -> None:
        super().__init__(app)
        self.opener = app.top
        self.anchor = anchor
        self.entries = entries
        self.attention.focused = next((each.key for each in entries if each and each.chosen), "")

    def build(self) -> Widget:
        anchor = self.opener.find(self.anchor) or self.opener.root
        return _Dropped(self.card(), anchor.rect)

    def shortcut(self, key: Key) -> bool:
        """Home and End go to the ends of the list. The chords that it shows work while it is open."""
        if key.name in ENDS and (keys := [each.key for each in self.entries if each]):
            self.focus(keys[ENDS[key.name]])
            return True
        chord = "+".join(["Ctrl", *["Shift"] * key.shift, key.name.upper()])
        for entry in self.entries:
            if key.ctrl and entry and entry.shortcut == chord:
                self.close_then(entry.command)()
                return True
        return super().shortcut(key)

    def card(self) -> Widget:
        lines = [Divider() if each is None else self._line(each) for each in self.entries]
        return Box(Scroll(Column(*lines, gap=2)), theme.DIALOG_PLATE, theme.S).sized(width=POPUP_WIDTH)

    def _line(self, entry: Entry) -> Widget:
        texts = Column(
            Label(entry.label, theme.STRONG, lines=2),
            Label(entry.note, theme.SMALL, lines=6) if entry.note else None,
            gap=0,
        )
        row = Row(
            Image(entry.picture, 44) if entry.picture else None,
            icon(entry.icon_name, theme.MUTED) if entry.icon_name else None,
            texts.growing(),
            Label(entry.shortcut, theme.SMALL) if entry.shortcut else None,
            icon("check", theme.BRASS) if entry.chosen else None,
            gap=theme.M,
        )
        plate = theme.ROW_PLATE if entry.chosen else BARE
        is_tight = CONTEXT.compact and len(self.entries) > FEW_ENTRIES
        padding = (theme.M, theme.XS + 1 if is_tight else theme.S + 1)
        return Clickable(row, self.close_then(entry.command), plate, padding).named(entry.key)


def dropdown(app: App, key: str, label: Wording, entries: Sequence[Entry | None]) -> Widget:
    """A small button that shows the present choice, and opens the others."""
    row = Row(Label(label, theme.STRONG.sized(13), lines=1), icon("down", theme.MUTED, theme.L), gap=theme.XS)
    show = partial(open_popup, app, key, entries)
    return Clickable(row, show, theme.WELL_PLATE, (theme.M, 5, theme.S, 5)).named(key)


def open_popup(app: App, anchor: str, entries: Sequence[Entry | None]) -> None:
    app.open(Popup(app, anchor, entries))


def problem_line(problem: Wording) -> Widget | None:
    return Label(problem, theme.NOTE.coloured(theme.RED_LIGHT), lines=5).named("problem") if problem else None


def unless_unsaved(app: App, is_unsaved: bool, command: Command) -> None:
    """Do something that would lose unsaved work, once the player agrees to that."""
    if is_unsaved:
        discard = Answer("discard", say("workshop-discard"), command)
        app.open(Question(app, say("workshop-discard-question"), say("workshop-discard-help"), discard))
    else:
        command()


def when(time: datetime) -> Message:
    """A date as people say it."""
    days = (date.today() - time.date()).days
    clock = f"{time:%H:%M}"
    if days in (0, 1):
        return say("ui-yesterday" if days else "ui-today", time=clock)
    return say("ui-date", day=time.day, month=time.month, year=str(time.year), time=clock)
