"""Cards, tiles, abilities, spells and rules: their list, and the form of one, beside its picture."""

import re
from abc import abstractmethod
from functools import partial
from pathlib import Path

from msgspec.structs import asdict, replace

from game.core.conditions import SIGN_NAMES, Condition
from game.core.effects import Component
from game.core.house_rules import Counter, Rule
from game.core.messages import Fault, fault, say
from game.core.names import find_name
from game.core.protocol import Json
from game.core.words import Words
from game.files.differences import usual_setup
from game.files.house_rules import RULES, find_component
from game.files.language.rules import LONGEST_NAME
from game.files.language.writing import as_written, conditions_as_written, without_blanks
from game.files.rules_file import Invention, RulesFile
from game.files.toml.converter import fields_of
from game.ui import theme
from game.ui.app import App
from game.ui.context import CONTEXT
from game.ui.kit.buttons import DASHED, Button, Clickable
from game.ui.kit.labels import Image, Label, heading, icon
from game.ui.kit.layout import Box, Column, Flow, Pinned, Row, Space
from game.ui.kit.scroll import Scroll
from game.ui.kit.widget import Widget
from game.ui.notices import Notice
from game.ui.screens import routes
from game.ui.screens.dialog import Answer, Question, problem_line
from game.ui.screens.lobby import Deletion, Lobby
from game.ui.theme import Plate
from game.ui.workshop import looks
from game.ui.workshop.form import EffectList, WorkshopDialog, adder, close_line, tool

SIZE = (1000, 780)
PREVIEW_WIDTH, PICTURE, SMALL_PICTURE = 290, 190, 96
FELT = Plate(theme.FELT, "#173F35")
DIMMED = 0.4
NUMBER_LIMITS = (-9999, 9999)
ROOM_FOR_A_NUMBER = 4
LISTED_PICTURE, RULE_PICTURE = 52, 28


class InventionDialog(WorkshopDialog):
    """`old` is what the file, or the game's box, holds now. `entry` is the form's content."""

    def __init__(self, app: App, lobby: Lobby, table: str, old: Invention | None, entry: Json) -> None:
        super().__init__(app, lobby)
        self.workshop = looks.workshop_of(lobby.name)
        self.table = table
        self.old = old
        self.entry: Json = {"do": [], **entry}
        self.shown = old
        """The last state of the form that made sense."""
        self.is_in_file = False
        self.begin()

    def work(self) -> Json:
        return {"entry": self.entry}

    def resume(self, work: Json) -> None:
        self.entry = work["entry"]

    @abstractmethod
    def written(self, file: RulesFile) -> Json:
        """The entry for the file."""

    @abstractmethod
    def fields(self) -> list[Widget]: ...

    def _changed_file(self) -> RulesFile:
        file = self.lobby.rules_file()
        self.is_in_file = self.old in file.entries(self.table)
        index = file.put(self.table, self.written(file), self.old)
        self.shown = file.entries(self.table)[index]
        return file

    def examine(self) -> None:
        self._changed_file()

    def _file_name(self) -> str:
        own = self.entry.get("label", "").strip() or self.entry.get("name", "").strip()
        return own or CONTEXT.texts.plain(say("workshop-my-rules"))

    def write(self) -> Path:
        return self.lobby.save_rules(self._changed_file(), self._file_name())

    def save_and_play(self) -> None:
        """The game is one in which the invention can be tried at once, and it has a way back here."""
        if not (self.save() and self.shown):
            return
        app, lobby = self.app, self.lobby
        people = [index for index, seat in enumerate(lobby.setup.seats) if seat.is_human]
        deal = None
        if people and isinstance(self.shown, Component) and not lobby.problem:
            deal = self.workshop.deal(lobby.game, people, self.shown)
        routes.start_game(app, lobby, deal)
        if lobby.problem:
            return
        app.way_back = say("workshop-open"), partial(routes.show_workshop, app, lobby, self.table), "pencil"
        if deal:
            name, who = looks.title_of(lobby.setup, self.shown), lobby.setup.seat_name(deal.seat)
            app.notices.post(Notice(say(f"workshop-dealt-{self.table}", name=name, who=who), lasting=True))

    def _ask_to_delete(self) -> None:
        assert self.old is not None
        title = looks.title_of(self.lobby.setup, self.old)
        delete = partial(self.lobby.delete, self.table, self.old, title, self._file_name())
        answer = Answer("delete", say("workshop-delete"), partial(self.finish, delete))
        body = say("workshop-delete-help", name=title)
        self.app.open(Question(self.app, say("workshop-delete-question"), body, answer))

    def card(self) -> Widget:
        effects = EffectList(self.form, self.lobby.box, self.table == RULES).widget(self.entry["do"])
        form = Scroll(Column(*self.fields(), Space(0), heading(say("workshop-do")), effects)).named("form")
        body = Row(form.growing(), self._preview().sized(width=PREVIEW_WIDTH), gap=theme.L, align="stretch")
        delete = Button(None, self._ask_to_delete, "bin").named("delete").explained(say("workshop-delete"))
        target = self.lobby.rules_target(self._file_name())
        footer = self.footer(target, True, delete if self.is_in_file else None)
        problem = problem_line(self.failure or self.fault)
        return self.framed(say(f"workshop-title-{self.table}"), body.growing(), problem, footer).sized(*SIZE)

    def _preview(self) -> Widget:
        if self.shown is None:
            return Box(Pinned(Label(say("workshop-no-preview"), align="centre")), FELT, theme.L)
        size = PICTURE if self.table in ("cards", "tiles") else SMALL_PICTURE
        setup = self.lobby.setup
        picture = Image(looks.picture_of(setup, self.shown), size, DIMMED if self.fault else 1)
        column = Column(
            Pinned(picture.named("picture")),
            Label(looks.title_of(setup, self.shown), theme.HEADING, align="centre").named("title"),
            Label(looks.sentence_of(setup, self.shown), align="centre").named("sentence"),
            gap=theme.M,
        )
        return Box(Scroll(column).named("preview"), FELT, theme.L)


class ComponentDialog(InventionDialog):
    def __init__(self, app: App, lobby: Lobby, table: str, old: Component | None = None) -> None:
        self.kind = next(each for each in lobby.box.components if each.table == table)
        self.made_up_name = ""
        blank = {"label": CONTEXT.texts.plain(say(f"workshop-new-{table}"))}
        entry = as_written(old, lobby.box) if old else blank
        if old and self.kind.counted_by:
            entry["count"] = getattr(lobby.setup.options, self.kind.counted_by).get(old.name, entry["count"])
        super().__init__(app, lobby, table, old, entry)
        self.attention.focused = "" if old else "field-label"

    def written(self, file: RulesFile) -> Json:
        self.made_up_name = self._free_name(file)
        entry = self.entry | {"name": self.entry.get("name", "").strip() or self.made_up_name}
        if not find_name(entry["name"], self._usual_names()):
            self.workshop.check_new(self.table, entry)
        return without_blanks({key: entry[key] for key in fields_of(self.kind.type) if key in entry})

    def _usual_names(self) -> list[str]:
        return [each.name for each in usual_setup(self.lobby.name).components[self.table]]

    def _free_name(self, file: RulesFile) -> str:
        """A name made from the label, which replaces nothing by accident."""
        taken = set(file.understood().components[self.table]) - {self.old.name if self.old else ""}
        words = re.findall(r"[^\W_]+", self.entry.get("label", "").casefold())
        name = stem = "_".join(words)[: LONGEST_NAME - ROOM_FOR_A_NUMBER] or self.table
        copy = 1
        while find_name(name, taken) or find_component(name, self.kind, {}):
            copy += 1
            name = f"{stem}_{copy}"
        return name

    def fields(self) -> list[Widget]:
        form, entry = self.form, self.entry
        lines = [
            close_line("label", form.text(entry, "label")),
            close_line("name", form.text(entry, "name", self.made_up_name)),
        ]
        if find_name(entry.get("name", ""), self._usual_names()):
            lines.append(Label(say("workshop-replaces"), theme.SMALL.coloured(theme.BRASS)))
        for key, field in fields_of(self.kind.type).items():
            if key not in fields_of(Component):
                control = self.workshop.control(form, entry, key) or form.control(entry, field)
                lines.append(close_line(key, control))
        return lines


class RuleDialog(InventionDialog):
    def __init__(self, app: App, lobby: Lobby, old: Rule | None = None) -> None:
        entry = as_written(replace(old, conditions=()), lobby.box) if old else {"on": lobby.box.events[0]}
        self.conditions = [asdict(each) for each in old.conditions] if old else []
        super().__init__(app, lobby, RULES, old, entry)

    def work(self) -> Json:
        return super().work() | {"conditions": self.conditions}

    def resume(self, work: Json) -> None:
        super().resume(work)
        self.conditions = work["conditions"]

    def written(self, file: RulesFile) -> Json:
        if not self.entry["do"]:
            raise fault("workshop-needs-effect")
        name = self.entry.get("name", "").strip()
        when = {
            "on": self.entry["on"],
            "if": conditions_as_written(tuple(Condition(**each) for each in self.conditions), file.box),
        }
        return without_blanks({"name": name, **when, "do": self.entry["do"]})

    def fields(self) -> list[Widget]:
        form, box = self.form, self.lobby.box
        events = {each: Words(box.name).event(each) for each in box.events}
        add = form.then(self.conditions.append, {"count": box.counts[0], "sign": ">=", "number": 1})
        return [
            close_line("rule_name", form.text(self.entry, "name", say("workshop-nameless-rule"))),
            heading(say("workshop-when")),
            Pinned(form.choice(self.entry, "on", self.entry["on"], events), "start"),
            Space(0),
            heading(say("workshop-if")),
            *map(self._condition, range(len(self.conditions))),
            Pinned(adder("if-add", say("workshop-add-condition"), add), "start"),
        ]

    def _condition(self, index: int) -> Widget:
        form, box, condition, key = self.form, self.lobby.box, self.conditions[index], f"if-{index}"
        counts = {each: Words(box.name).count(each) for each in box.counts}
        signs = {sign: say(f"core-sign-{name}") for sign, name in SIGN_NAMES.items()}
        controls = Flow(
            form.choice(condition, "count", condition["count"], counts, key),
            form.choice(condition, "sign", condition["sign"], signs, key),
            form.number(condition, "number", condition["number"], NUMBER_LIMITS, key),
        )
        remove = tool(f"{key}-remove", "cross", say("workshop-remove"), form.then(self.conditions.pop, index))
        return Box(Row(controls.growing(), remove, align="start"), theme.ROW_PLATE, theme.S)


def inventions_list(app: App, lobby: Lobby, table: str) -> list[Widget]:
    try:
        own = lobby.rules_file().entries(table)
    except Fault:
        return [Label(say("workshop-mend-file"), theme.QUIET)]
    replaced = {each.name for each in own}
    usual = [
        each
        for each in usual_setup(lobby.name).components.get(table, ())
        if each.name not in replaced and looks.workshop_of(lobby.name).is_listed(each)
    ]
    deleted = [each for each in reversed(lobby.deletions) if (each.table, each.path) == (table, lobby.rules)]
    new = Button(say(f"workshop-new-{table}"), partial(_open, app, lobby, table, None), "plus", DASHED)
    lines = [
        Label(say(f"workshop-about-{table}"), theme.NOTE),
        new.named("new"),
        *(_deleted_line(app, lobby, each, index) for index, each in enumerate(deleted)),
        *(_line(app, lobby, table, each).named(f"own-{index}") for index, each in enumerate(own)),
    ]
    if usual:
        lines += [Space(0), heading(say("workshop-from-the-box"))]
    return lines + [_line(app, lobby, table, each).named(f"usual-{each.name}") for each in usual]


def _deleted_line(app: App, lobby: Lobby, deletion: Deletion, index: int) -> Widget:
    def undo() -> None:
        try:
            lobby.put_back(deletion)
        except Fault as fault:
            app.report(fault)
        lobby.check()
        app.tell_files_changed()

    button = Button(say("workshop-put-back"), undo, "undo", height=theme.SMALL_BUTTON_HEIGHT)
    label = Label(say("workshop-deleted", name=deletion.title), theme.NOTE, lines=2)
    return Box(Row(label.growing(), button.named(f"put-back-{index}")), theme.WELL_PLATE, (theme.M, theme.S))


def _open(app: App, lobby: Lobby, table: str, old: Invention | None) -> None:
    if isinstance(old, Rule):
        app.open(RuleDialog(app, lobby, old))
    elif not isinstance(old, Counter):
        app.open(RuleDialog(app, lobby) if table == RULES else ComponentDialog(app, lobby, table, old))


def _line(app: App, lobby: Lobby, table: str, thing: Invention) -> Widget:
    texts = Column(
        Label(looks.title_of(lobby.setup, thing), theme.STRONG),
        Label(looks.sentence_of(lobby.setup, thing), theme.NOTE, lines=4),
        gap=0,
    )
    picture = Image(looks.picture_of(lobby.setup, thing), RULE_PICTURE if table == RULES else LISTED_PICTURE)
    row = Row(picture, texts.growing(), icon("pencil", theme.MUTED), gap=theme.M)
    return Clickable(row, partial(_open, app, lobby, table, thing), theme.ROW_PLATE, (theme.M, theme.S))
