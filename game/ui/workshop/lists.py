"""What a file holds, as lists that open the dialogs. Any screen that has a `RulesOwner` may show them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.core.effects import Component
from game.core.house_rules import Counter, Rule
from game.core.messages import Fault, say
from game.files.differences import usual_setup
from game.files.house_rules import ACTIONS, COUNTERS, RULES
from game.files.rules_file import Invention, RulesFile
from game.ui import theme
from game.ui.app import App
from game.ui.kit.buttons import DASHED, Button, Clickable
from game.ui.kit.labels import Image, Label, heading, icon
from game.ui.kit.layout import Box, Column, Row, Space
from game.ui.kit.widget import Widget
from game.ui.workshop import looks
from game.ui.workshop.component_dialog import ComponentDialog
from game.ui.workshop.form import tool
from game.ui.workshop.gallery import Gallery
from game.ui.workshop.owner import Deletion, Play, RulesOwner, put_back
from game.ui.workshop.rule_dialog import CounterDialog, RuleDialog

LISTED_PICTURE, RULE_PICTURE = 52, 28


class Inventions:
    def __init__(self, app: App, owner: RulesOwner, play: Play | None = None) -> None:
        self.app = app
        self.owner = owner
        self.play = play

    def page(self, table: str) -> list[Widget]:
        """That of RULES has the actions and the counters too."""
        try:
            file = self.owner.rules_file()
            listed = self._rules(file) if table == RULES else self._components(file, table)
        except Fault:
            return [Label(say("workshop-mend-file"), theme.QUIET)]
        tables = (RULES, ACTIONS, COUNTERS) if table == RULES else (table,)
        deleted = [
            each
            for each in reversed(self.owner.deletions)
            if each.table in tables and each.after.source == file.source
        ]
        new = [
            self._new(table, "new").growing(),
            self._new(COUNTERS, "new-counter").growing() if table == RULES else None,
        ]
        return [
            Label(say(f"workshop-about-{table}"), theme.NOTE),
            Row(*new),
            *(self._deleted(each, index) for index, each in enumerate(deleted)),
            *listed,
        ]

    def open(self, table: str, old: Invention | None = None) -> None:
        app, owner, play = self.app, self.owner, self.play
        if isinstance(old, Rule):
            app.open(RuleDialog.of_rule(app, owner, play, old))
        elif isinstance(old, Counter) or table == COUNTERS:
            app.open(CounterDialog(app, owner, old if isinstance(old, Counter) else None))
        elif table == RULES:
            app.open(Gallery(app, owner, play))
        else:
            dialog = looks.workshop_of(owner.game.box.name).dialogs.get(table, ComponentDialog)
            app.open(dialog(app, owner, play, table, old))

    def _new(self, table: str, key: str) -> Widget:
        return Button(say(f"workshop-new-{table}"), partial(self.open, table), "plus", DASHED).named(key)

    def _rules(self, file: RulesFile) -> list[Widget]:
        rows: list[Widget] = []
        for table, key in ((RULES, "own"), (ACTIONS, "action"), (COUNTERS, "counter")):
            things = file.entries(table)
            rows += [Space(0), heading(say(f"workshop-list-{table}"))] if things else []
            for index, thing in enumerate(things):
                move = partial(self._change, partial(self._move_up, table, index))
                up = (
                    tool(f"{key}-{index}-up", "up", say(f"workshop-earlier-{table}"), move) if index else None
                )
                rows.append(self._line(table, thing, up).named(f"{key}-{index}"))
        return rows

    def _components(self, file: RulesFile, table: str) -> list[Widget]:
        own, game = file.entries(table), file.box.name
        replaced = {each.name for each in own}
        shipped = usual_setup(game).components.get(table, ())
        usual = [
            each for each in shipped if each.name not in replaced and looks.workshop_of(game).is_listed(each)
        ]
        rows = [self._line(table, each).named(f"own-{index}") for index, each in enumerate(own)]
        rows += [Space(0), heading(say("workshop-from-the-box"))] if usual else []
        return rows + [self._line(table, each).named(f"usual-{each.name}") for each in usual]

    def _move_up(self, table: str, index: int) -> None:
        file = self.owner.rules_file()
        entries = file.document[table]
        entries[index - 1 : index + 1] = reversed(entries[index - 1 : index + 1])
        self.owner.save_rules(file, "")

    def _change(self, change: Callable[[], None]) -> None:
        try:
            change()
        except Fault as fault:
            self.app.report(fault)
        self.owner.check()
        self.app.tell_files_changed()

    def _deleted(self, deletion: Deletion, index: int) -> Widget:
        undo = partial(self._change, partial(put_back, self.owner, deletion))
        button = Button(say("workshop-put-back"), undo, "undo", height=theme.SMALL_BUTTON_HEIGHT)
        label = Label(say("workshop-deleted", name=deletion.title), theme.NOTE, lines=2)
        return Box(
            Row(label.growing(), button.named(f"put-back-{index}")), theme.WELL_PLATE, (theme.M, theme.S)
        )

    def _line(self, table: str, thing: Invention, up: Widget | None = None) -> Widget:
        game = self.owner.game
        texts = Column(
            Label(looks.title_of(game.setup, thing), theme.STRONG),
            Label(looks.sentence_of(game.words, thing), theme.NOTE),
            gap=0,
        )
        size = LISTED_PICTURE if isinstance(thing, Component) else RULE_PICTURE
        row = Row(
            Image(looks.picture_of(game.setup, thing), size),
            texts.growing(),
            up,
            icon("pencil", theme.MUTED),
            gap=theme.M,
        )
        line = Clickable(row, partial(self.open, table, thing), theme.ROW_PLATE, (theme.M, theme.S))
        has_picture = table in looks.workshop_of(game.box.name).shapes
        return line.taking_pictures(partial(self._give_picture, table, thing) if has_picture else None)

    def _give_picture(self, table: str, thing: Invention, path: Path) -> None:
        self.open(table, thing)
        if form := self.app.top.find("form"):
            self.app.top.take_dropped(path, form.rect.center)
