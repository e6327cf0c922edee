"""House rules in the window: the file in force, every option as a form, and the way to the workshop."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from game.catalogue import FOR_THE_LAB
from game.core.effects import Component
from game.core.messages import Fault, Wording, say
from game.core.options import MOST_COPIES, Option, declared_options
from game.core.teams import teams_label
from game.files.differences import baseline, changed_options, differences, usual_setup
from game.files.house_rules import RULES
from game.files.own_files import HOUSE_RULES, SUFFIX, Offered, examples, own_files, place_for
from game.files.rules_file import LONGEST_TITLE, Invention
from game.files.spreadsheets.export import listings_of
from game.files.texts import located
from game.ui import theme
from game.ui.app import App
from game.ui.context import CONTEXT
from game.ui.kit.buttons import PRIMARY, Button, Segment, segments, switch
from game.ui.kit.fields import TextField, stepper
from game.ui.kit.labels import Image, Label, chip
from game.ui.kit.layout import Box, Column, Divider, Flow, Row, Space
from game.ui.kit.scroll import Scroll
from game.ui.kit.widget import Command, Tip, Widget
from game.ui.notices import Notice
from game.ui.screens import routes
from game.ui.screens.browser import ask_to_save, own_file_entry
from game.ui.screens.dialog import (
    Dialog,
    Entry,
    choice_entries,
    dropdown,
    open_popup,
    problem_line,
    unless_unsaved,
)
from game.ui.screens.lobby import Lobby, take_file
from game.ui.screens.print_dialog import offer_printing
from game.ui.screens.sheet_export import export_button, offer_export
from game.ui.workshop import looks
from game.ui.workshop.form import NO_LIMIT, TOOL_HEIGHT, tool
from game.ui.workshop.lists import Inventions
from game.ui.workshop.standing import usual_teams

SIZE = (880, 800)
OPTIONS, CHANGES = "options", "changes"

Edit = Callable[..., None]
"""Calls one of the lobby's methods with its arguments, then checks the lobby and redraws."""


def option_control(app: App, lobby: Lobby, option: Option, edit: Edit) -> Widget:
    value: Any = getattr(lobby.setup.options, option.key)
    key, change = f"option-{option.key}", partial(edit, lobby.set_option, option.key)
    if option.kind == "switch":
        return switch(value, change).named(key)
    if option.kind == "teams":
        entries = [
            Entry(
                f"teams-{''.join(map(str, each))}",
                teams_label(each),
                partial(change, each),
                chosen=each == value,
            )
            for each in usual_teams(lobby.box.most_seats)
        ]
        return dropdown(app, key, teams_label(value), entries)
    if option.kind == "choice":
        labels = {each: option.choice_label(lobby.name, each) for each in option.choices}
        entries = choice_entries("choice", labels, value, change)
        return dropdown(app, key, option.value_label(lobby.name, value), entries)
    if option.is_seat:
        names = {seat: lobby.setup.seat_name(seat) for seat in range(len(lobby.setup.seats))}
        shown = names.get(value, option.value_label(lobby.name, value))
        return dropdown(app, key, shown, choice_entries("choice", names, value, change))
    limits = (option.low or 0, NO_LIMIT if option.high is None else option.high)
    return stepper(key, float(value) if option.kind == "decimal" else value, limits, change, option.is_length)


class OptionsDialog(Dialog):
    """`tab` is OPTIONS, CHANGES, or one of the file's tables."""

    def __init__(self, app: App, lobby: Lobby, tab: str = OPTIONS) -> None:
        super().__init__(app)
        self.lobby = lobby
        self.tab = tab
        self.failure: Wording = ""
        self.attention.focused = "" if tab in (OPTIONS, CHANGES) else "new"

    def edit(self, change: Callable[..., object], *arguments: object) -> None:
        change(*arguments)
        self.failure = ""
        self.lobby.check()
        self.refresh()

    def _show(self, tab: str) -> None:
        self.tab = tab
        self.refresh()

    def card(self) -> Widget:
        lobby = self.lobby
        tabs, count = [OPTIONS, *lobby.tables, CHANGES], len(differences(lobby.setup))
        names = [Segment(tab, say(f"workshop-tab-{tab}", count=count)) for tab in tabs]
        pages = {OPTIONS: self._options, CHANGES: self._changes}
        inventions = Inventions(self.app, lobby, partial(try_at_the_table, self.app, lobby))
        lines = pages.get(self.tab, partial(inventions.page, self.tab))()
        page = Scroll(Column(*lines)).named("form" if self.tab == OPTIONS else f"form-{self.tab}")
        return self.framed(
            say("workshop-heading", game=say(f"{lobby.name}-title")),
            self._file_line(),
            Row(segments("tab", names, self.tab, self._show), Space(), self._export_button()),
            page.growing(),
            problem_line(self.failure or lobby.problem),
            self._footer(),
        ).sized(*SIZE)

    def _export_button(self) -> Widget | None:
        lobby, form = self.lobby, self.lobby.box.sheet
        if form is None or form.title or not (form.within or self.tab == form.table):
            return None

        def use(path: Path) -> None:
            take_file(self.app, lobby, path, partial(self.edit, lobby.set_rules, path))
            self.app.tell_files_changed()

        def export() -> None:
            name = lobby.setup.rules_name or CONTEXT.texts.plain(say(f"{lobby.name}-title"))
            offer_export(self.app, lobby.box, listings_of(lobby.setup), lobby.setup.pictures, name, use)

        return export_button(export)

    def _file_line(self) -> Widget:
        lobby = self.lobby
        title = lobby.setup.rules_name if lobby.title is None else lobby.title
        rename, longest = partial(self.edit, setattr, lobby, "title"), max(LONGEST_TITLE, len(title))
        name = TextField(title, rename, say("workshop-my-rules"), longest)
        file = lobby.rules.name if lobby.rules else ""
        said = say("workshop-file-status", file=file, has_file=bool(lobby.rules), unsaved=lobby.is_unsaved)
        status = Label(said, theme.SMALL, lines=2).explained(str(lobby.rules) if lobby.rules else None)
        pick = Button(say("workshop-pick"), partial(offer_rules, self.app, lobby, self.edit), "folder")
        return Row(
            name.named("rules-name").explained(say("workshop-rules-name")).growing(),
            status.named("status").growing(),
            pick.named("load-rules"),
            gap=theme.M,
        )

    def _footer(self) -> Widget:
        lobby = self.lobby
        play = None if lobby.problem else partial(routes.start_game, self.app, lobby)
        lab = Button(say("workshop-to-lab"), partial(routes.show_lab, self.app, lobby.name), "flask")
        printer = Button(say("print-open"), None if lobby.problem else self._print, "print")
        return Row(
            Button(say("ui-save"), self._save if lobby.is_unsaved else None, "save").named("save"),
            Button(say("ui-save-as"), self._save_as).named("save-as"),
            printer.named("print").explained(say("print-open-help")) if lobby.record.print_kit else None,
            Space(),
            Button(say("ui-done"), self.close).named("done"),
            lab.named("to-lab") if lobby.record.has(*FOR_THE_LAB) else None,
            Button(say("workshop-play"), play, "play", PRIMARY).named("play"),
        )

    def _print(self) -> None:
        stem = self.lobby.rules.stem if self.lobby.rules else self.lobby.name
        offer_printing(self.app, lambda: self.lobby.setup, stem)

    @property
    def _usual_title(self) -> str:
        return CONTEXT.texts.plain(say("workshop-my-rules"))

    def _save(self, path: Path | None = None) -> None:
        try:
            self.lobby.save_rules(self.lobby.rules_file(), self._usual_title, path)
        except Fault as fault:
            self.failure = located(fault)
        else:
            self.failure = ""
            self.lobby.check()
        self.app.tell_files_changed()

    def _save_as(self) -> None:
        title = self.lobby.title or self.lobby.setup.rules_name or self._usual_title
        usual = place_for(None, HOUSE_RULES, title)
        ask_to_save(self.app, say("workshop-save-title"), SUFFIX, self._save, usual.parent, usual.name)

    def _changes(self) -> list[Widget]:
        lines = differences(self.lobby.setup)
        if not lines:
            return [Label(say("workshop-no-changes"), theme.QUIET)]
        return [Box(Label(line, theme.QUIET), theme.ROW_PLATE, (theme.M, theme.S)) for line in lines]

    def _options(self) -> list[Widget]:
        """The long lists of counts come last."""
        options, changed = declared_options(self.lobby.box.options), changed_options(self.lobby.setup)
        lines: list[Widget] = []
        for option in sorted(options, key=lambda each: each.kind == "counts"):
            lines += [Divider(), self._line(option, option in changed), *self._counts(option)]
        return lines

    def _line(self, option: Option, changed: bool) -> Widget:
        lobby = self.lobby
        label, about = option.label(lobby.name), option.help(lobby.name)
        title = Flow(
            Label(label, theme.STRONG),
            chip(option.rule, theme.ROW_LIT, theme.MUTED),
            chip(say("ui-changed"), theme.BRASS, theme.INK) if changed else None,
        )
        if option.kind == "per_seat":
            about = say("core-sentences", first=about, second=say("workshop-per-seat"))
        texts = Column(title, Label(about, theme.NOTE), gap=0).growing()
        if option.kind in ("counts", "per_seat"):
            return texts.growing(0)
        usual = getattr(baseline(lobby.setup).options, option.key)
        restore = partial(self.edit, lobby.set_option, option.key, usual) if changed else None
        control = option_control(self.app, lobby, option, self.edit)
        return Row(texts, *self._default(option.key, option.value_label(lobby.name, usual), control, restore))

    def _default(self, key: str, usual: Wording, control: Widget, restore: Command | None) -> list[Widget]:
        note = Label(say("workshop-default", value=usual), theme.SMALL, align="right").named(f"default-{key}")
        back = tool(f"restore-{key}", "undo", say("workshop-restore"), restore)
        return [note, control, back if restore else Space(TOOL_HEIGHT)]

    def _counts(self, option: Option) -> list[Widget]:
        if option.kind != "counts":
            return []
        lobby, lines = self.lobby, list[Widget]()
        table = next(kind.table for kind in lobby.box.components if kind.counted_by == option.key)
        counts, usual = (getattr(each.options, option.key) for each in (lobby.setup, usual_setup(lobby.name)))
        for component in lobby.setup.components[table]:
            name, before = component.name, usual.get(component.name, 0)
            change = partial(self.edit, lobby.set_count, option.key, name)
            control = stepper(f"option-{option.key}-{name}", counts[name], (0, MOST_COPIES), change)
            restore = partial(change, before) if counts[name] != before else None
            label = Label(looks.title_of(lobby.setup, component), lines=1)
            row = Row(
                Image(looks.picture_of(lobby.setup, component), theme.XXL),
                label.explained(Tip(body=looks.sentence_of(lobby.game.words, component))).growing(),
                chip(say("ui-changed"), theme.BRASS, theme.INK) if restore else None,
                *self._default(f"{option.key}-{name}", say("ui-number", number=before), control, restore),
            )
            lines.append(Box(row, padding=(theme.XL, 0, 0, 0)))
        return lines


def try_at_the_table(app: App, lobby: Lobby, table: str, thing: Invention | None) -> None:
    """The game is one in which an invention can be tried at once, and it has a way back to its list."""
    people = [index for index, seat in enumerate(lobby.setup.seats) if seat.is_human]
    deal = None
    if people and isinstance(thing, Component) and not lobby.problem:
        deal = looks.workshop_of(lobby.name).deal(lobby.game, people, thing)
    routes.start_game(app, lobby, deal)
    if lobby.problem:
        return
    tab = table if table in lobby.tables else RULES
    app.way_back = say("workshop-open"), partial(routes.show_workshop, app, lobby, tab), "pencil"
    if deal and thing:
        name, who = looks.title_of(lobby.setup, thing), lobby.setup.seat_name(deal.seat)
        app.notices.post(Notice(say(f"workshop-dealt-{table}", name=name, who=who), lasting=True))


def offer_rules(app: App, lobby: Lobby, edit: Callable[..., object]) -> None:
    """The files of house rules, in a list that drops from the widget named `load-rules`."""

    def use(path: Path | None) -> None:
        # The player has just agreed to drop the changes, so only a seat's pick is worth a word.
        lobby.drop_changes()
        change = partial(edit, lobby.set_rules, path)
        if path:
            take_file(app, lobby, path, change)
        else:
            change()

    def take(path: Path | None) -> None:
        unless_unsaved(app, lobby.is_unsaved, partial(use, path))

    def entry(key: str, file: Offered, note: Wording) -> Entry:
        is_chosen = file.path == lobby.rules
        return Entry(f"{key}-{file.key}", file.name, partial(take, file.path), note, chosen=is_chosen)

    shipped = examples(lobby.name, CONTEXT.texts.language)
    entries = [
        Entry("reset", say("ui-reset"), partial(take, None), chosen=not lobby.has_house_rules),
        None,
        *(entry("own", each, each.path.name) for each in own_files(HOUSE_RULES, lobby.name)),
        *(entry("example", each, say("workshop-example")) for each in shipped),
        None,
        own_file_entry(app, say("ui-load-house-rules"), SUFFIX, take, sheets=True),
    ]
    open_popup(app, "load-rules", entries)
