"""The options and the armies that a level sets, in the menu's form, and house rules to try it under."""

import contextlib
from functools import partial
from pathlib import Path
from typing import Any

from game.catalogue import game_class
from game.core.box import SeatFiles
from game.core.messages import Fault, say
from game.core.options import Option, declared_options
from game.core.protocol import AnyGame
from game.files.differences import usual_setup
from game.files.option_values import LEVEL_PREFIX, seat_file_names
from game.files.own_files import ARMIES, HOUSE_RULES, SUFFIX, examples, own_files
from game.files.texts import located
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
            self.game = game_class(self.name)(work.setup(self.box.fewest_seats, with_rules=False))
        self.problem = located(work.verdict.fault) if work.verdict.fault else ""
        options = declared_options(self.box.options)
        per_seat = [LEVEL_PREFIX + each.key for each in options if each.kind == "per_seat"]
        self.options = {
            name: value
            for name, value in work.level.properties.items()
            if name.startswith(LEVEL_PREFIX) and (name not in per_seat or self.problem)
        }

    def clear(self) -> None:
        self.editor.set_properties(dict.fromkeys(self.options))

    def set_option(self, key: str, value: Any) -> None:
        is_usual = value == getattr(usual_setup(self.name).options, key)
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
        Entry(f"rules-{each.path.stem}", each.name, partial(take, each.path), chosen=each.path == present)
        for each in (*own_files(HOUSE_RULES, game), *examples(game, CONTEXT.texts.language))
    ]
    return [
        Entry("no-rules", say("editor-no-rules"), partial(take, None), chosen=present is None),
        *offered,
        own_file_entry(app, say("ui-load-house-rules"), SUFFIX, take),
    ]


def show_options(editor: Editor) -> None:
    editor.app.open(LevelOptionsDialog(editor.app, LevelOptions(editor)))


def _army_choosers(editor: Editor, game: AnyGame, seat_files: SeatFiles, then: Command) -> Widget:
    """`game` is under the level's options alone, and `then` is called after each choice."""
    app, box = editor.app, game.box
    showcase = showcase_of(box.name)
    armies = (list(getattr(game.setup.options, seat_files.option)) * box.most_seats)[: box.most_seats]

    def choose(seat: int, army: str | Path) -> None:
        written = army if isinstance(army, str) else army.absolute().as_posix()
        listed = [*armies[:seat], written, *armies[seat + 1 :]]
        editor.set_properties({LEVEL_PREFIX + seat_files.option: ",".join(listed)})
        then()

    def chooser(seat: int) -> Widget:
        labels = {name: showcase.seat_file_label(game, name) for name in seat_file_names(box.name)}
        shipped = choice_entries("pick", labels, armies[seat], partial(choose, seat))
        own = [
            Entry(f"own-{each.path.stem}", each.name, partial(choose, seat, each.path), each.path.name)
            for each in own_files(ARMIES, box.name)
        ]
        other = own_file_entry(app, say("ui-own-file"), SUFFIX, partial(choose, seat))
        control = dropdown(app, f"army-{seat}", showcase.seat_note(game, seat), [*shipped, *own, other])
        return Row(Label(say("editor-seat", seat=seat), theme.SMALL), control)

    title = Label(say("editor-armies"), theme.STRONG)
    texts = Column(title, Label(say("editor-armies-help"), theme.NOTE), gap=0)
    return Row(texts.growing(), *map(chooser, range(len(armies))), gap=theme.L)
