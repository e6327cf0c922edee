"""What every level has: its title, author and briefing, and the options that it sets."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.core.messages import say
from game.core.setup import Setup
from game.files.option_values import LEVEL_PREFIX
from game.files.seat_files import seat_file_names
from game.ui import theme
from game.ui.boards import showcase_of
from game.ui.context import CONTEXT
from game.ui.editor.options import change_properties, show_options
from game.ui.kit.buttons import PRIMARY, Button
from game.ui.kit.fields import TextField
from game.ui.kit.labels import Label, heading
from game.ui.kit.layout import Column, Flow, Row
from game.ui.kit.scroll import Scroll
from game.ui.kit.widget import Widget
from game.ui.screens.browser import open_browser
from game.ui.screens.dialog import Dialog, Entry, dropdown
from game.ui.screens.differences import changed_options

if TYPE_CHECKING:
    from game.ui.editor.screen import Editor

SIZE = (640, 700)
LONGEST = {"title": 80, "author": 80, "briefing": 1000, "title.fr": 80, "briefing.fr": 1000}


class DetailsDialog(Dialog):
    """What is typed goes into the level when the dialog closes, as one step."""

    def __init__(self, editor: "Editor") -> None:
        super().__init__(editor.app)
        self.editor = editor
        self.typed: dict[str, str] = {}
        self.attention.focused = "title"

    def leave(self) -> None:
        if self.typed:
            change_properties(self.editor, {name: text.strip() or None for name, text in self.typed.items()})

    def _type(self, name: str, text: str) -> None:
        self.typed[name] = text
        self.refresh()

    def card(self) -> Widget:
        form = Scroll(Column(*map(self._field, LONGEST), *self._armies(), gap=theme.M)).named("form")
        done = Flow(Button(say("ui-done"), self.close, look=PRIMARY).named("done"), align="end")
        return self.framed(say("editor-details-title"), form.growing(), done).sized(*SIZE)

    def _field(self, name: str) -> Widget:
        key = name.replace(".", "-")
        value = self.typed.get(name, str(self.editor.work.level.properties.get(name, "")))
        field = TextField(value, partial(self._type, name), say(f"editor-{key}-hint"), LONGEST[name])
        field.submit = self.close
        whole = Label(value, theme.NOTE) if name.startswith("briefing") and value else None
        return Column(Label(say(f"editor-about-{key}"), theme.SMALL), field.named(key), whole, gap=theme.XS)

    def _armies(self) -> list[Widget]:
        box = self.editor.work.box
        if box.seat_files is None or box.seat_files.folder is None:
            return []
        game, showcase = self.editor.work.verdict.game, showcase_of(box.name)
        listed = list(getattr(game.setup.options, box.seat_files.option))
        listed = (listed * box.most_seats)[: box.most_seats]
        lines = [heading(say("editor-armies"))]
        for seat, present in enumerate(listed):
            choose = partial(self._choose_army, LEVEL_PREFIX + box.seat_files.option, listed, seat)
            entries = [
                Entry(
                    f"pick-{name}",
                    showcase.seat_file_label(game, name),
                    partial(choose, name),
                    chosen=name == present,
                )
                for name in seat_file_names(box.name)
            ]
            own = Entry("own-file", say("ui-own-file"), partial(self._browse, choose), icon_name="folder")
            control = dropdown(self.app, f"army-{seat}", showcase.seat_note(game, seat), [*entries, own])
            lines.append(Row(Label(say("editor-seat", seat=seat), theme.STRONG).growing(), control))
        return lines

    def _browse(self, choose: partial[None]) -> None:
        self.app.open(open_browser(self.app, (".toml",), choose, Path.cwd()))

    def _choose_army(self, key: str, listed: list[str], seat: int, army: str | Path) -> None:
        chosen = [
            *listed[:seat],
            army if isinstance(army, str) else army.absolute().as_posix(),
            *listed[seat + 1 :],
        ]
        change_properties(self.editor, {key: ",".join(chosen)})
        self.refresh()


def about_level(editor: "Editor", *fields: Widget) -> Widget:
    """The side panel's top when nothing is selected. `fields` are those of the level's size."""
    work, small = editor.work, theme.SMALL_BUTTON_HEIGHT
    setup: Setup = work.verdict.game.setup
    author = str(work.level.properties.get("author", ""))
    details = Button(
        say("editor-details-short"), lambda: editor.app.open(DetailsDialog(editor)), "pencil", height=small
    )
    label = say("editor-options-short", count=len(changed_options(setup)))
    options = Button(label, partial(show_options, editor), "" if CONTEXT.compact else "sliders", height=small)
    return Column(
        Label(say("ui-level"), theme.CAPITALS),
        Label(work.title(CONTEXT.texts.language) or say("editor-untitled"), theme.SUBTITLE, lines=2).named(
            "level-title"
        ),
        Label(say("editor-by", author=author), theme.NOTE, lines=1) if author else None,
        Label(say("editor-under-rules", name=setup.rules_name), theme.NOTE.coloured(theme.BRASS), lines=2)
        if work.rules
        else None,
        Row(*fields),
        Row(
            details.named("details").explained(say("editor-details")).growing(),
            options.named("options").explained(say("editor-options-help")).growing(),
        ),
    )
