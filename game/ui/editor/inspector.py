"""What every game's inspector is made of: fields, the level's details, and the selection's buttons."""

import math
from collections.abc import Callable, Mapping
from functools import partial
from typing import Self

from pygame import Surface

from game.core.level import Properties
from game.core.messages import Wording, say
from game.files.inches import INCH_MARK
from game.files.option_values import LEVEL_PREFIX
from game.ui import theme
from game.ui.context import CONTEXT, px, words
from game.ui.editor.base import Editor
from game.ui.editor.marks import decimal
from game.ui.editor.mat import mat_field
from game.ui.editor.options import show_options
from game.ui.keys import Key
from game.ui.kit.buttons import PRIMARY, Button
from game.ui.kit.fields import TextField
from game.ui.kit.labels import Label
from game.ui.kit.layout import Column, Row, Space
from game.ui.kit.text_area import TextArea
from game.ui.kit.widget import Attention, Command, Widget
from game.ui.paint import text
from game.ui.screens.dialog import Dialog
from game.ui.theme import TextStyle

LONGEST_NAME, LONGEST_NUMBER = 80, 12
SIZE = (920, 620)
LONGEST = {"title": 80, "author": 80, "briefing": 4000}
TRANSLATED = ("title", "briefing")

Limits = tuple[float, float]
OnNumber = Callable[[float], object]


class LateField(TextField):
    """It reports when typing is over, since half of a number would crop a level or move a piece.

    Enter reports its text, and so does the screen when the focus leaves it.
    """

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


def _from_inches(change: OnNumber, limits: Limits, inches: float) -> None:
    change(max(limits[0], min(limits[1], CONTEXT.texts.taken(inches))))


class MeasureField(LateField):
    """A number and its unit. Up and Down change it by one. Centimetres may be shown and typed as inches."""

    def __init__(self, editor: Editor, number: float, limits: Limits, change: OnNumber, unit: str) -> None:
        if unit == "cm" and CONTEXT.texts.uses_inches:
            shown, change = CONTEXT.texts.shown, partial(_from_inches, change, limits)
            number, limits, unit = shown(number), (shown(limits[0]), shown(limits[1])), INCH_MARK
        super().__init__(decimal(number, 1 if unit in ("cm", INCH_MARK) else 0), self._read)
        self.editor = editor
        self.number = number
        self.limits = limits
        self.on_number = change
        self.unit = unit
        self.longest = LONGEST_NUMBER

    def _read(self, typed: str) -> None:
        try:
            bare = typed.lower().replace('"', INCH_MARK).removesuffix(self.unit)
            number = float(bare.replace(",", ".").replace("−", "-"))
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
    editor: Editor, key: str, number: float, limits: Limits, change: OnNumber, unit: str = ""
) -> Widget:
    """A field under its name, which is the text `editor-field-KEY`. With no unit, it takes whole numbers."""
    field = MeasureField(editor, number, limits, change, unit).named(f"field-{key}")
    label = Label(say(f"editor-field-{key}"), theme.SMALL, lines=1)
    return Column(label, field, gap=theme.XS).explained(say(f"editor-field-{key}-help")).growing()


def _fields_of(properties: Properties, language: str) -> dict[str, str]:
    """The designer's own language comes first. The plain property is the English one, or the only one."""
    fields = {name: str(properties.get(name, "")) for name in LONGEST}
    for name in TRANSLATED:
        plain, french = fields[name], str(properties.get(f"{name}.fr", ""))
        swapped = language == "fr" and french
        fields[name], fields[f"{name}-other"] = (french, plain) if swapped else (plain, french)
    return fields


def _properties_of(fields: Mapping[str, str], language: str) -> dict[str, str | None]:
    """The inverse of `_fields_of`."""
    properties = {name: fields[name].strip() or None for name in LONGEST}
    for name in TRANSLATED:
        own, other = properties[name], fields[f"{name}-other"].strip() or None
        swapped = language == "fr" and other
        properties[name], properties[f"{name}.fr"] = (other, own) if swapped else (own, other)
    return properties


class DetailsDialog(Dialog):
    """What is typed goes into the level when the dialog closes, as one step."""

    def __init__(self, editor: Editor) -> None:
        super().__init__(editor.app)
        self.editor = editor
        self.language = CONTEXT.texts.language
        self.found = _fields_of(editor.work.level.properties, self.language)
        self.fields = dict(self.found)
        self._typed: set[str] = set()
        self.attention.focused = "title"

    def leave(self) -> None:
        if self.fields != self.found:
            self.editor.set_properties(_properties_of(self.fields, self.language))

    def _type(self, key: str, text: str) -> None:
        """The title's translation goes with the title that it translates, unless it has been typed too."""
        self.fields[key] = text
        self._typed.add(key)
        if key == "title" and "title-other" not in self._typed:
            self.fields["title-other"] = self.found["title-other"] if text == self.found["title"] else ""
        self.refresh()

    def card(self) -> Widget:
        """The designer's own language is on the left."""
        own, other = (
            Column(
                self._field(f"title{side}"), self._field(f"briefing{side}").growing(), gap=theme.M
            ).growing()
            for side in ("", "-other")
        )
        done = Button(say("ui-done"), self.close, look=PRIMARY).named("done")
        footer = Row(self._field("author").growing(), Row(Space(), done).growing(), gap=theme.L, align="end")
        form = Row(own, other, gap=theme.L, align="stretch")
        return self.framed(say("editor-details-title"), form.growing(), footer).sized(*SIZE)

    def _field(self, key: str) -> Widget:
        name, value = key.removesuffix("-other"), self.fields[key]
        kind = TextArea if name == "briefing" else TextField
        longest = max(LONGEST[name], len(value))
        field = kind(value, partial(self._type, key), say(f"editor-{key}-hint"), longest).named(key)
        field.submit = self.close
        caption = Label(say(f"editor-about-{key}"), theme.SMALL)
        return Column(caption, field.growing(kind is TextArea), gap=theme.XS)


def about_level(editor: Editor, *fields: Widget) -> Widget:
    """The side panel's top when nothing is selected. `fields` are those of the level's size."""
    work, small = editor.work, theme.SMALL_BUTTON_HEIGHT
    title = work.title or say("editor-untitled")
    author = str(work.level.properties.get("author", ""))
    rules = Label(say("editor-under-rules", name=work.rules_name), theme.NOTE.coloured(theme.BRASS), lines=2)
    caption = say("editor-details-short")
    details = Button(caption, lambda: editor.app.open(DetailsDialog(editor)), "pencil", height=small)
    set_here = {name.split(".")[1] for name in work.level.properties if name.startswith(LEVEL_PREFIX)}
    label = say("editor-options-short", count=len(set_here))
    options = Button(label, partial(show_options, editor), "" if CONTEXT.compact else "sliders", height=small)
    return Column(
        Label(say("ui-level"), theme.CAPITALS),
        Label(title, theme.SUBTITLE, lines=2).named("level-title"),
        Label(say("editor-by", author=author), theme.NOTE, lines=1) if author else None,
        rules.named("level-rules") if work.rules else None,
        Row(*fields),
        mat_field(editor),
        Row(
            details.named("details").explained(say("editor-details")).growing(),
            options.named("options").explained(say("editor-options-help")).growing(),
        ),
    )


def action(key: str, command: Command | None, icon_name: str) -> Widget:
    """An icon whose tip is the text `editor-do-KEY`."""
    button = Button(None, command, icon_name, height=theme.SMALL_BUTTON_HEIGHT)
    return button.named(key).explained(say(f"editor-do-{key}")).growing()


def selection_buttons(editor: Editor, *others: Widget) -> Widget:
    return Row(
        action("copy", editor.copy_to_clipboard, "copy"),
        action("duplicate", editor.duplicate, "plus"),
        *others,
        action("delete", editor.delete, "bin"),
        gap=theme.XS,
    )
