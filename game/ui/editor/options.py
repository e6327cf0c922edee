"""The options and the armies that a level sets, in the menu's form, and house rules to try it under."""

import contextlib
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from game.catalogue import game_class
from game.core.box import SeatFiles
from game.core.messages import Fault, Wording, say
from game.core.options import Option, declared_options
from game.core.protocol import AnyGame
from game.core.teams import TEAMS
from game.files.differences import usual_setup
from game.files.option_values import LEVEL_PREFIX, seat_file_names
from game.files.own_files import ARMIES, HOUSE_RULES, SUFFIX, examples, own_files
from game.files.texts import located
from game.files.tiled.editing.scenario import OPTIONS
from game.files.tiled.properties import Value
from game.ui import theme
from game.ui.boards import showcase_of
from game.ui.context import CONTEXT
from game.ui.editor.base import Editor
from game.ui.kit.buttons import PRIMARY, Button
from game.ui.kit.labels import Label
from game.ui.kit.layout import Column, Row, Space
from game.ui.kit.scroll import Scroll
from game.ui.kit.widget import Command, Widget
from game.ui.screens.browser import own_file_entry
from game.ui.screens.dialog import Entry, choice_entries, dropdown, open_popup, problem_line
from game.ui.screens.lobby import Lobby
from game.ui.screens.options_form import SIZE, OptionsDialog


class LevelOptions(Lobby):
    """A lobby that writes into the level. `options` are the level's properties."""

    def __init__(self, editor: Editor) -> None:
        super().__init__(editor.work.box.name)
        self.editor = editor
        self.check()

    def check(self) -> None:
        work = self.editor.work
        with contextlib.suppress(Fault):
            setup = work.setup(self.box.fewest_seats, with_rules=False)
            # What the scenario sets is what is being changed here, so it is no baseline.
            self.game = game_class(self.name)(replace(setup, scenario=None))
        self.problem = located(work.verdict.fault) if work.verdict.fault else ""
        options = declared_options(self.box.options)
        per_seat = [LEVEL_PREFIX + each.key for each in options if each.kind == "per_seat"]
        self.options = self._in_scenario() | {
            name: value
            for name, value in work.level.properties.items()
            if name.startswith(LEVEL_PREFIX) and (name not in per_seat or self.problem)
        }

    def _in_scenario(self) -> dict[str, Any]:
        """Named as properties are. The seats' armies and teams belong to the side panel."""
        scenario, kept = self.editor.work.text.scenario, (TEAMS, ARMIES)
        with contextlib.suppress(Fault):
            written = scenario.document(self.box)[OPTIONS] if scenario else {}
            return {LEVEL_PREFIX + key: value for key, value in written.items() if key not in kept}
        return {}

    def clear(self) -> None:
        if self.editor.has_scenario:
            self.editor.set_options({name.removeprefix(LEVEL_PREFIX): None for name in self.options})
        else:
            self.editor.set_properties(dict.fromkeys(self.options))

    def set_option(self, key: str, value: Any) -> None:
        is_usual = value == getattr(usual_setup(self.name).options, key)
        if self.editor.has_scenario:
            listed = list(value) if isinstance(value, tuple) else value
            self.editor.set_options({key: None if is_usual else listed}, run=f"option {key}")
            return
        written = ",".join(map(str, value)) if isinstance(value, tuple) else value
        self.editor.set_properties({LEVEL_PREFIX + key: None if is_usual else written}, run=f"option {key}")

    def set_count(self, key: str, name: str, count: int) -> None:
        """The whole table is written, since a level may hold it in one property or in many."""
        usual = getattr(usual_setup(self.name).options, key)
        counts = getattr(self.setup.options, key) | {name: count}
        whole = LEVEL_PREFIX + key
        parts = (each for each in self.options if each.startswith(f"{whole}."))
        changes: dict[str, Value | None] = dict.fromkeys(parts)
        unusual = [f"{each}={copies}" for each, copies in counts.items() if copies != usual.get(each, 0)]
        changes[whole] = ", ".join(unusual) or None
        self.editor.set_properties(changes, run=f"option {key} {name}")


class LevelOptionsDialog(OptionsDialog):
    lobby: LevelOptions

    def card(self) -> Widget:
        lobby, name = self.lobby, self.lobby.editor.work.rules_name
        under = say("editor-under-rules", name=name) if name else say("editor-try-rules")
        reset = Button(say("ui-reset"), partial(self.edit, lobby.clear) if lobby.options else None, "undo")
        footer = Row(
            Button(under, self._pick, "folder").named("load-rules").explained(say("editor-try-rules-help")),
            reset.named("reset"),
            Space(),
            Button(say("ui-done"), self.close, look=PRIMARY).named("done"),
        )
        form = Scroll(Column(*self._options())).named("form").growing()
        title, about = say("editor-options-title"), Label(say("editor-options-help"), theme.QUIET)
        return self.framed(title, about, form, problem_line(lobby.problem), footer).sized(*SIZE)

    def _line(self, option: Option, changed: bool) -> Widget:
        """A level may choose the armies, but not the characters."""
        seat_files = self.lobby.box.seat_files
        if self.lobby.editor.has_scenario and option.key in (TEAMS, ARMIES):
            about = Label(say("editor-in-side-panel"), theme.NOTE)
            return Column(Label(option.label(self.lobby.name), theme.STRONG), about, gap=0)
        if seat_files and seat_files.folder and option.key == seat_files.option:
            return _army_choosers(self.lobby.editor, self.lobby.game, seat_files, self._follow_level)
        return super()._line(option, changed)

    def _follow_level(self) -> None:
        self.lobby.check()
        self.restyle()

    def _pick(self) -> None:
        open_popup(self.app, "load-rules", rules_entries(self.lobby.editor, self._follow_level))


def rules_entries(editor: Editor, then: Command) -> list[Entry]:
    """The house rules that the level can be tried, packed and printed under."""
    app, game, present = editor.app, editor.work.box.name, editor.work.rules

    def take(path: Path | None) -> None:
        editor.set_rules(path)
        then()

    offered = [
        Entry(f"rules-{each.key}", each.name, partial(take, each.path), chosen=each.path == present)
        for each in (*own_files(HOUSE_RULES, game), *examples(game, CONTEXT.texts.language))
    ]
    return [
        Entry("no-rules", say("editor-no-rules"), partial(take, None), chosen=present is None),
        *offered,
        own_file_entry(app, say("ui-load-house-rules"), SUFFIX, take, sheets=True),
    ]


def show_options(editor: Editor) -> None:
    editor.app.open(LevelOptionsDialog(editor.app, LevelOptions(editor)))


def army_entries(
    editor: Editor, game: AnyGame, chosen: str, choose: Callable[[str], object], in_use: Mapping[str, Wording]
) -> list[Entry]:
    """The shipped armies, any others that are `in_use`, and the user's own. A file is chosen by its path."""

    def choose_file(path: Path) -> None:
        choose(path.absolute().as_posix())

    name, files = game.box.name, own_files(ARMIES, game.box.name)
    labels = {each: showcase_of(name).seat_file_label(game, each) for each in seat_file_names(name)}
    listed = {each.path.name for each in files}
    labels |= {
        each: label for each, label in in_use.items() if each not in labels and Path(each).name not in listed
    }
    own = [
        Entry(
            f"own-{each.key}",
            each.name,
            partial(choose_file, each.path),
            each.path.name,
            chosen=Path(chosen).name == each.path.name,
        )
        for each in files
    ]
    other = own_file_entry(editor.app, say("ui-own-file"), SUFFIX, choose_file, sheets=True)
    return [*choice_entries("pick", labels, chosen, choose), *own, other]


def _army_choosers(editor: Editor, game: AnyGame, seat_files: SeatFiles, then: Command) -> Widget:
    """`game` is under the level's options alone, and `then` is called after each choice."""
    app, box = editor.app, game.box
    showcase = showcase_of(box.name)
    armies = (list(getattr(game.setup.options, seat_files.option)) * box.most_seats)[: box.most_seats]

    def choose(seat: int, army: str) -> None:
        listed = [*armies[:seat], army, *armies[seat + 1 :]]
        editor.set_properties({LEVEL_PREFIX + seat_files.option: ",".join(listed)})
        then()

    def chooser(seat: int) -> Widget:
        entries = army_entries(editor, game, armies[seat], partial(choose, seat), {})
        control = dropdown(app, f"army-{seat}", showcase.seat_note(game, seat), entries)
        return Row(Label(say("editor-seat", seat=seat), theme.SMALL), control)

    title = Label(say("editor-armies"), theme.STRONG)
    texts = Column(title, Label(say("editor-armies-help"), theme.NOTE), gap=0)
    return Row(texts.growing(), *map(chooser, range(len(armies))), gap=theme.L)
