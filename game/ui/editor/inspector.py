"""What every game's inspector has: the level's title, author and briefing, and the selection's buttons."""

from collections.abc import Mapping
from functools import partial

from game.core.level import Properties
from game.core.messages import say
from game.files.option_values import LEVEL_PREFIX
from game.ui import theme
from game.ui.context import CONTEXT
from game.ui.editor.base import Editor
from game.ui.editor.options import show_options
from game.ui.kit.buttons import PRIMARY, Button
from game.ui.kit.fields import TextField
from game.ui.kit.labels import Label
from game.ui.kit.layout import Column, Flow, Row
from game.ui.kit.scroll import Scroll
from game.ui.kit.widget import Command, Widget
from game.ui.screens.dialog import Dialog

WIDTH = 640
LONGEST = {"title": 80, "author": 80, "briefing": 1000}
TRANSLATED = ("title", "briefing")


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
        form = Scroll(Column(*map(self._field, self.fields), gap=theme.M)).named("form")
        done = Flow(Button(say("ui-done"), self.close, look=PRIMARY).named("done"), align="end")
        return self.framed(say("editor-details-title"), form.growing(), done).sized(width=WIDTH)

    def _field(self, key: str) -> Widget:
        name, value = key.removesuffix("-other"), self.fields[key]
        field = TextField(value, partial(self._type, key), say(f"editor-{key}-hint"), LONGEST[name])
        field.submit = self.close
        whole = Label(value, theme.NOTE) if len(value) > LONGEST["title"] else None
        return Column(Label(say(f"editor-about-{key}"), theme.SMALL), field.named(key), whole, gap=theme.XS)


def about_level(editor: Editor, *fields: Widget) -> Widget:
    """The side panel's top when nothing is selected. `fields` are those of the level's size."""
    work, small = editor.work, theme.SMALL_BUTTON_HEIGHT
    title = work.title or say("editor-untitled")
    author = str(work.level.properties.get("author", ""))
    rules = Label(say("editor-under-rules", name=work.rules_name), theme.NOTE.coloured(theme.BRASS), lines=2)
    details = Button(
        say("editor-details-short"), lambda: editor.app.open(DetailsDialog(editor)), "pencil", height=small
    )
    set_here = {name.split(".")[1] for name in work.level.properties if name.startswith(LEVEL_PREFIX)}
    label = say("editor-options-short", count=len(set_here))
    options = Button(label, partial(show_options, editor), "" if CONTEXT.compact else "sliders", height=small)
    return Column(
        Label(say("ui-level"), theme.CAPITALS),
        Label(title, theme.SUBTITLE, lines=2).named("level-title"),
        Label(say("editor-by", author=author), theme.NOTE, lines=1) if author else None,
        rules.named("level-rules") if work.rules else None,
        Row(*fields),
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
