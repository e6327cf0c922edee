"""The workshop's forms: controls that change a table as a file would hold it, and the dialog around them."""

from abc import abstractmethod
from collections.abc import Callable, Mapping
from copy import deepcopy
from functools import partial
from pathlib import Path
from typing import Any

from msgspec import NODEFAULT, inspect

from game.core.marks import LENGTH, PICTURE
from game.core.messages import Fault, Wording, say
from game.core.protocol import Json
from game.files.texts import located
from game.files.toml.converter import marks_of
from game.ui import theme
from game.ui.app import App
from game.ui.context import CONTEXT
from game.ui.keys import Key
from game.ui.kit.buttons import CHOSEN, DASHED, FLAT, PLAIN, PRIMARY, Button, switch
from game.ui.kit.fields import TextField, stepper
from game.ui.kit.labels import Label
from game.ui.kit.layout import Pinned, Row
from game.ui.kit.widget import Command, Widget
from game.ui.notices import Notice
from game.ui.paint.sprites import ROUND, Shape
from game.ui.screens.dialog import Dialog, choice_entries, dropdown, unless_unsaved
from game.ui.screens.picture_choice import picture_field

LONGEST_TEXT = 40
CAPTION_WIDTH, TEXT_WIDTH = 150, 240
TOOL_HEIGHT, LINK_HEIGHT = 28, 26
NO_LIMIT = 1_000_000

Limits = tuple[float, float]


def bare(shape: inspect.Type) -> inspect.Type:
    """Without its marks, and without the None that it may also be."""
    if isinstance(shape, inspect.UnionType):
        return bare(shape.types[0])
    return bare(shape.type) if isinstance(shape, inspect.Metadata) else shape


def limits_of(shape: inspect.Type) -> Limits:
    low, high = getattr(shape, "ge", None), getattr(shape, "le", None)
    return -NO_LIMIT if low is None else low, NO_LIMIT if high is None else high


def field_name(key: str) -> Wording:
    return say(f"workshop-field-{key}", fallback=key)


def choice_name(game: str, choice: str | None) -> Wording:
    """A choice may be something that the game has a name for, such as a character."""
    named = say(f"{game}-name-{choice}", fallback=choice or "")
    return say(f"workshop-choice-{choice or 'none'}", fallback=named)


def _caption(key: str) -> Widget:
    """A field's name, which explains itself if it has a text for that."""
    label = Label(field_name(key), theme.STRONG.sized(13), lines=2)
    about = say(f"workshop-help-{key}")
    return label.explained(about if CONTEXT.texts.has(about.key) else None)


def line(key: str, control: Widget) -> Widget:
    """A control at the far end from its name."""
    return Row(_caption(key).growing(), control)


def close_line(key: str, control: Widget) -> Widget:
    """A control just after its name, where the form is too wide for the eye to cross."""
    return Row(_caption(key).sized(width=CAPTION_WIDTH), control)


def tool(key: str, icon_name: str, tip: Wording, command: Command | None) -> Widget:
    return Button(None, command, icon_name, FLAT, TOOL_HEIGHT).named(key).explained(tip)


def adder(key: str, label: Wording, command: Command | None) -> Widget:
    return Button(label, command, "plus", DASHED, theme.SMALL_BUTTON_HEIGHT).named(key)


def link(key: str, label: Wording, command: Command | None) -> Widget:
    """A quiet way to add to a sentence."""
    return Pinned(Button(label, command, "plus", FLAT, LINK_HEIGHT).named(key), "start")


def toggle(key: str, label: Wording, on: bool, command: Command) -> Widget:
    """It has an icon either way, or its neighbours would move from under the pointer."""
    return Button(label, command, "check" if on else "plus", CHOSEN if on else PLAIN, TOOL_HEIGHT).named(key)


class Form:
    """`changed` is called after every change. A widget's key is `prefix` and the key that it changes."""

    def __init__(self, app: App, game: str, changed: Command) -> None:
        self.game = game
        self.app = app
        self.changed = changed
        self._french_names: dict[str, str] = {}
        self._typed_in_french: set[str] = set()

    def then(self, change: Callable[..., object], *arguments: object) -> Command:
        def command() -> None:
            change(*arguments)
            self.changed()

        return command

    def set(self, table: Json, key: str, value: Any) -> None:
        table[key] = int(value) if isinstance(value, float) and value.is_integer() else value
        self.changed()

    def text(self, table: Json, key: str, hint: Wording = "", prefix: str = "field") -> Widget:
        value = table.get(key, "")
        field = TextField(value, partial(self._type, table, key), hint, max(LONGEST_TEXT, len(value)))
        return field.named(f"{prefix}-{key}").sized(width=TEXT_WIDTH)

    def _type(self, table: Json, key: str, text: str) -> None:
        """A French name goes with the name that it translates, unless it has just been typed too."""
        if key == "name_fr":
            self._typed_in_french.add(text)
        elif key == "name" and "name_fr" in table and table["name_fr"] not in self._typed_in_french - {""}:
            self._french_names.setdefault(table["name"], table["name_fr"])
            table["name_fr"] = self._french_names.get(text, "")
        self.set(table, key, text)

    def number(
        self,
        table: Json,
        key: str,
        value: float,
        limits: Limits,
        prefix: str = "field",
        is_length: bool = False,
    ) -> Widget:
        return stepper(f"{prefix}-{key}", value, limits, partial(self.set, table, key), is_length)

    def choice(
        self, table: Json, key: str, chosen: Any, names: Mapping[Any, Wording], prefix: str = "field"
    ) -> Widget:
        entries = choice_entries("choice", names, chosen, partial(self.set, table, key))
        return dropdown(self.app, f"{prefix}-{key}", names[chosen], entries)

    def picture(self, table: Json, key: str, prefix: str = "field", shape: Shape = ROUND) -> Widget:
        """The file is copied beside the one that names it, when that is saved."""
        change = partial(self.set, table, key)
        field = picture_field(self.app, f"{prefix}-{key}", table.get(key, ""), shape, change)
        return field.sized(width=TEXT_WIDTH)

    def control(
        self, table: Json, field: inspect.Field, limits: Limits | None = None, prefix: str = "field"
    ) -> Widget:
        """The control that suits a field of a Struct."""
        key, shape = field.encode_name, field.type
        if PICTURE in marks_of(shape):
            return self.picture(table, key, prefix)
        value: Any = table.get(key, None if field.default is NODEFAULT else field.default)
        may_be_none = isinstance(shape, inspect.UnionType)
        shape = bare(shape)
        match shape:
            case inspect.BoolType():
                return switch(value, partial(self.set, table, key)).named(f"{prefix}-{key}")
            case inspect.IntType() | inspect.FloatType():
                number = float(value) if isinstance(shape, inspect.FloatType) else value
                return self.number(
                    table, key, number, limits or limits_of(shape), prefix, LENGTH in marks_of(field.type)
                )
            case inspect.LiteralType():
                values = sorted(map(str, shape.values), key=lambda each: each != field.default)
                listed: list[str | None] = [None, *values] if may_be_none else [*values]
                names = {each: choice_name(self.game, each) for each in listed}
                return self.choice(table, key, value, names, prefix)
        return self.text(table, key, prefix=prefix)


def _step_button(key: str, command: Command | None, keys: str) -> Widget:
    tip = say("ui-with-keys", label=say(f"ui-{key}"), keys=keys)
    return Button(None, command, key).named(key).explained(tip)


class WorkshopDialog(Dialog):
    """Unsaved work, with undo and a way straight to a game. `fault` says why it cannot be saved as it is."""

    def __init__(self, app: App, game: str) -> None:
        super().__init__(app)
        self.form = Form(app, game, self.changed)
        self._past: list[Json] = []
        self._future: list[Json] = []
        self._present: Json = {}
        self._typing_in = ""
        self.fault: Wording = ""
        self.failure: Wording = ""
        """Why the last save failed. It may be tried again."""

    @abstractmethod
    def work(self) -> Json:
        """All that undo must bring back."""

    @abstractmethod
    def resume(self, work: Json) -> None: ...

    @abstractmethod
    def examine(self) -> None:
        """Read the work as its file would be read. Raises Fault."""

    @abstractmethod
    def write(self) -> Path | None:
        """The file, unless the work only joins some larger work. Raises Fault."""

    @abstractmethod
    def saved(self) -> None:
        """Have the work put to use."""

    def check(self) -> None:
        self.fault = self.failure = ""
        try:
            self.examine()
        except Fault as fault:
            self.fault = located(fault)
        self.refresh()

    @property
    def is_unsaved(self) -> bool:
        return bool(self._past)

    @property
    def may_play(self) -> bool:
        return not self.fault

    def begin(self) -> None:
        """The work is as its file holds it."""
        self._past, self._future = [], []
        self.note_place()
        self.check()

    def note_place(self) -> None:
        """Undoing the next change comes back to here."""
        self._present, self._typing_in = deepcopy(self.work()), ""

    def changed(self) -> None:
        """What is typed into one field at a go is one step."""
        focused = self.attention.focused
        typing_in = focused if isinstance(self.find(focused), TextField) else ""
        if not typing_in or typing_in != self._typing_in:
            self._past.append(self._present)
        self.note_place()
        self._future, self._typing_in = [], typing_in
        self.check()

    def edit(self, change: Callable[..., object], *arguments: object) -> None:
        """A choice that changes nothing is no step."""
        change(*arguments)
        if self.work() != self._present:
            self.changed()

    def undo(self) -> None:
        self._step(self._past, self._future)

    def redo(self) -> None:
        self._step(self._future, self._past)

    def _step(self, ahead: list[Json], behind: list[Json]) -> None:
        if ahead:
            behind.append(self._present)
            self.resume(ahead.pop())
            self.note_place()
            self.check()

    def shortcut(self, key: Key) -> bool:
        if key.ctrl and key.name in ("z", "y"):
            (self.redo if key.shift or key.name == "y" else self.undo)()
            return True
        return super().shortcut(key)

    def files_changed(self) -> None:
        self.check()
        super().files_changed()

    def close(self) -> None:
        unless_unsaved(self.app, self.is_unsaved, super().close)

    def save(self) -> bool:
        return self.finish(self.write)

    def finish(self, write: Callable[[], Path | None]) -> bool:
        """Close the dialog, unless the writing fails."""
        try:
            path = write()
        except Fault as fault:
            self.failure = located(fault)
            self.refresh()
            return False
        self.saved()
        self.app.close(self)
        self.app.tell_files_changed()
        # A notice would hide part of a dialog, which names the file itself.
        if path and not isinstance(self.app.top, Dialog):
            self.app.notices.post(Notice(say("workshop-saved", file=path.name)))
        return True

    def footer(self, path: Path | None, play: Command | None, *first: Widget | None) -> Widget:
        """With no `play`, it has no such button."""
        said = say("workshop-goes-to", file=path.name) if path else ""
        where = Label(said, theme.SMALL, lines=2).explained(str(path) if path else None)
        label, mark = (say("ui-save"), "save") if path else (say("ui-done"), "check")
        start = Button(say("workshop-save-and-play"), play if self.may_play else None, "play", PRIMARY)
        return Row(
            *first,
            _step_button("undo", self.undo if self._past else None, "Ctrl+Z"),
            _step_button("redo", self.redo if self._future else None, "Ctrl+Y"),
            where.growing(),
            Button(say("ui-cancel"), self.close).named("cancel"),
            Button(label, None if self.fault else self.save, mark, PLAIN if play else PRIMARY).named("save"),
            start.named("play") if play else None,
        )
