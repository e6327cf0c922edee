"""The workshop's forms: controls that change a table as a file would hold it, and the dialog around them."""

from abc import abstractmethod
from collections.abc import Callable, Mapping
from copy import deepcopy
from functools import partial
from pathlib import Path
from typing import Any

from msgspec import NODEFAULT, inspect

from game.core.box import Box as GameBox
from game.core.documents import as_json
from game.core.effects import SHARED_EFFECTS, Effect
from game.core.messages import Fault, Wording, say
from game.core.protocol import Json
from game.core.words import Words
from game.files.language.effects import FEWEST_FACES, MOST_FACES
from game.files.texts import located
from game.files.toml.converter import fields_of
from game.ui import theme
from game.ui.app import App
from game.ui.context import CONTEXT
from game.ui.keys import Key
from game.ui.kit.buttons import CHOSEN, DASHED, FLAT, PLAIN, PRIMARY, Button, switch
from game.ui.kit.fields import TextField, stepper
from game.ui.kit.labels import Label, chip
from game.ui.kit.layout import Box, Column, Flow, Pinned, Row
from game.ui.kit.widget import Command, Widget
from game.ui.notices import Notice
from game.ui.screens import routes
from game.ui.screens.dialog import Dialog, Entry, choice_entries, dropdown, open_popup, unless_unsaved
from game.ui.screens.lobby import Lobby
from game.ui.theme import Plate

LONGEST_TEXT = 40
CAPTION_WIDTH, TEXT_WIDTH = 150, 240
TOOL_HEIGHT = 28

Limits = tuple[float, float]
DEEPEST_ROLL = 2
MOST_EFFECTS = 50
CONTROL_HEIGHT = 30
"""That of a list or a number, with which a switch must line up."""
PLATES = (theme.ROW_PLATE, Plate(theme.ROW_LIT))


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

    def number(self, table: Json, key: str, value: float, limits: Limits, prefix: str = "field") -> Widget:
        return stepper(f"{prefix}-{key}", value, limits, partial(self.set, table, key))

    def choice(
        self, table: Json, key: str, chosen: Any, names: Mapping[Any, Wording], prefix: str = "field"
    ) -> Widget:
        entries = choice_entries("choice", names, chosen, partial(self.set, table, key))
        return dropdown(self.app, f"{prefix}-{key}", names[chosen], entries)

    def control(
        self, table: Json, field: inspect.Field, limits: Limits | None = None, prefix: str = "field"
    ) -> Widget:
        """The control that suits a field of a Struct."""
        key, shape = field.encode_name, field.type
        value: Any = table.get(key, None if field.default is NODEFAULT else field.default)
        may_be_none = isinstance(shape, inspect.UnionType)
        shape = shape.types[0] if isinstance(shape, inspect.UnionType) else shape
        match shape:
            case inspect.BoolType():
                return switch(value, partial(self.set, table, key)).named(f"{prefix}-{key}")
            case inspect.IntType() | inspect.FloatType():
                number = float(value) if isinstance(shape, inspect.FloatType) else value
                return self.number(table, key, number, limits or (shape.ge or 0, shape.le or 0), prefix)
            case inspect.LiteralType():
                values = sorted(map(str, shape.values), key=lambda each: each != field.default)
                listed: list[str | None] = [None, *values] if may_be_none else [*values]
                names = {each: choice_name(self.game, each) for each in listed}
                return self.choice(table, key, value, names, prefix)
        return self.text(table, key, prefix=prefix)


class EffectList:
    def __init__(self, form: Form, box: GameBox, in_rule: bool) -> None:
        self.form = form
        self.box = box
        self.in_rule = in_rule

    def widget(self, effects: list[Json], key: str = "do", depth: int = 0) -> Widget:
        offer = partial(open_popup, self.form.app, f"{key}-add", self._entries(depth, effects.append))
        add = adder(f"{key}-add", say("workshop-add-effect"), offer if len(effects) < MOST_EFFECTS else None)
        rows = [self._effect(effects, index, f"{key}-{index}", depth) for index in range(len(effects))]
        return Column(*rows, Pinned(add, "start"), gap=theme.XS + 2)

    def _entries(self, depth: int, take: Callable[[Json], object], chosen: str = "") -> list[Entry]:
        return [
            Entry(
                f"effect-{name}",
                self._name({"effect": name}),
                (lambda: None) if name == chosen else self.form.then(take, self._new(name)),
                self._sentence({"effect": name}) if CONTEXT.texts.has(f"workshop-effect-{name}") else "",
                chosen=name == chosen,
            )
            for name in self.box.effects
            if name not in SHARED_EFFECTS or (name == "roll" and depth < DEEPEST_ROLL)
        ]

    def _new(self, name: str) -> Json:
        if name == "roll":
            return {"effect": name, "outcomes": [[] for _ in range(FEWEST_FACES)]}
        return {"effect": name}

    def _name(self, effect: Json) -> Wording:
        """An effect that has no short name goes by its sentence."""
        return say(f"workshop-effect-{effect['effect']}", fallback=self._sentence(effect))

    def _sentence(self, effect: Json) -> Wording:
        name = effect["effect"]
        if name == "roll":
            return say("workshop-roll-help")
        kind = self.box.effects[name]
        usual = as_json(kind.details()) if kind.details else {}
        details = {key: effect.get(key, value) for key, value in usual.items()}
        written = Effect(name, effect.get("who", kind.who[0]), effect.get("count", 1), details=details)
        return Words(self.box.name).effects([written], self.in_rule)

    def _effect(self, effects: list[Json], index: int, key: str, depth: int) -> Widget:
        form, effect = self.form, effects[index]
        name = effect["effect"]
        others = self._entries(depth, partial(effects.__setitem__, index), name)
        controls = Flow(dropdown(form.app, key, self._name(effect), others), *self._settings(effect, key))
        earlier = form.then(lambda: effects.insert(index - 1, effects.pop(index))) if index else None
        row = Row(
            controls.growing(),
            tool(f"{key}-up", "up", say("workshop-move-up"), earlier) if len(effects) > 1 else None,
            tool(f"{key}-remove", "cross", say("workshop-remove"), form.then(effects.pop, index)),
            gap=0,
            align="start",
        )
        faces = self._faces(effect["outcomes"], key, depth + 1) if name == "roll" else []
        return Box(Column(row, *faces), PLATES[depth % len(PLATES)], theme.S)

    def _settings(self, effect: Json, key: str) -> list[Widget]:
        form, kind = self.form, self.box.effects[effect["effect"]]
        controls = []
        if len(kind.who) > 1:
            on_unit = kind.who[0] == "target"
            names = {who: say(f"workshop-who-{who}", on_unit=on_unit) for who in kind.who}
            controls.append(form.choice(effect, "who", effect.get("who", kind.who[0]), names, key))
        if kind.counts:
            count = form.number(effect, "count", effect.get("count", 1), kind.counts, key)
            controls.append(count.explained(say("workshop-how-many")))
        for name, field in (fields_of(kind.details) if kind.details else {}).items():
            detail = Row(Label(field_name(name), theme.NOTE), form.control(effect, field, prefix=key))
            controls.append(detail.sized(height=CONTROL_HEIGHT))
        return controls

    def _faces(self, faces: list[list[Json]], key: str, depth: int) -> list[Widget]:
        form, rows = self.form, list[Widget]()
        for index, effects in enumerate(faces):
            remove = form.then(faces.pop, index) if len(faces) > FEWEST_FACES else None
            number = Box(chip(str(index + 1), theme.CREAM, theme.INK), padding=(0, theme.XS + 1))
            rows.append(
                Row(
                    number.explained(say("workshop-face", face=index + 1)),
                    self.widget(effects, f"{key}-face-{index}", depth).growing(),
                    tool(f"{key}-face-{index}-remove", "bin", say("workshop-remove-face"), remove),
                    align="start",
                )
            )
        add = form.then(faces.append, []) if len(faces) < MOST_FACES else None
        return [*rows, Pinned(adder(f"{key}-add-face", say("workshop-add-face"), add), "start")]


def _step_button(key: str, command: Command | None, keys: str) -> Widget:
    tip = say("ui-with-keys", label=say(f"ui-{key}"), keys=keys)
    return Button(None, command, key).named(key).explained(tip)


class WorkshopDialog(Dialog):
    """Unsaved work, with undo and a way straight to a game. `fault` says why it cannot be saved as it is."""

    def __init__(self, app: App, lobby: Lobby) -> None:
        super().__init__(app)
        self.lobby = lobby
        self.form = Form(app, lobby.name, self.changed)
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
    def write(self) -> Path:
        """Save the work, and put it into the lobby. Raises Fault."""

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

    def finish(self, write: Callable[[], Path]) -> bool:
        """Close the dialog, unless the writing fails."""
        try:
            path = write()
        except Fault as fault:
            self.failure = located(fault)
            self.refresh()
            return False
        self.lobby.check()
        self.app.close(self)
        self.app.tell_files_changed()
        # A notice would hide part of a dialog, which names the file itself.
        if not isinstance(self.app.top, Dialog):
            self.app.notices.post(Notice(say("workshop-saved", file=path.name)))
        return True

    def save_and_play(self) -> None:
        if self.save():
            routes.start_game(self.app, self.lobby)

    def footer(self, path: Path, may_play: bool, *first: Widget | None) -> Widget:
        where = Label(say("workshop-goes-to", file=path.name), theme.SMALL, lines=2).explained(str(path))
        play = self.save_and_play if may_play and not self.fault else None
        return Row(
            *first,
            _step_button("undo", self.undo if self._past else None, "Ctrl+Z"),
            _step_button("redo", self.redo if self._future else None, "Ctrl+Y"),
            where.growing(),
            Button(say("ui-cancel"), self.close).named("cancel"),
            Button(say("ui-save"), None if self.fault else self.save, "save").named("save"),
            Button(say("workshop-save-and-play"), play, "play", PRIMARY).named("play"),
        )
