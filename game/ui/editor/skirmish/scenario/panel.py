"""The side panel of a scenario: its tabs, its lists, and what is chosen in them."""

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial
from typing import Any

from game.core.messages import Fault, Wording, say
from game.files.toml.reader import line_of
from game.ui import theme
from game.ui.context import CONTEXT
from game.ui.editor.inspector import DetailsDialog
from game.ui.editor.skirmish.scenario.battle import Battle
from game.ui.editor.skirmish.scenario.cards import Cards, Declaration, Start
from game.ui.editor.skirmish.scenario.neutrals import Neutrals
from game.ui.editor.skirmish.scenario.objectives import Objectives
from game.ui.editor.skirmish.scenario.owner import ScenarioOwner
from game.ui.editor.skirmish.scenario.reserves import Reserves
from game.ui.editor.skirmish.scenario.rules import special_rules
from game.ui.editor.skirmish.scenario.source import SourceDialog, placed
from game.ui.editor.skirmish.tools import SIGHT, SkirmishTools
from game.ui.kit.buttons import BARE, FLAT, PRIMARY, Button, Clickable, Segment, segments
from game.ui.kit.labels import Label, heading, icon
from game.ui.kit.layout import Box, Column, Row, Space
from game.ui.kit.widget import Widget
from game.ui.screens.dialog import Entry
from game.ui.workshop.form import adder
from game.ui.workshop.popups import Section
from game.ui.workshop.sentence import MISFIT_PLATE

SCENARIO, MAP = "scenario", "map"
LISTS: tuple[type[Cards[Any]], ...] = (Objectives, Reserves, Neutrals)
CHOSEN_PLATE = replace(theme.ROW_PLATE, rim=theme.BRASS)

Light = Callable[[Collection[str], Collection[str]], None]


class ScenarioPanel:
    """`chosen` is a table and a place in it. Its objects are lit by selecting them.

    Any other selection shows its own form in place of the lists, for as long as it lasts.
    """

    def __init__(self, editor: SkirmishTools, light: Light) -> None:
        self.editor = editor
        self.owner = ScenarioOwner(editor)
        self.light = light
        self.tab = SCENARIO
        self.chosen: tuple[str, int] | None = None
        self._lit: list[int] = []

    @property
    def is_shown(self) -> bool:
        editor = self.editor
        is_free = editor.tool != SIGHT and set(editor.selection) <= set(self._lit)
        return editor.plan.is_scenario and self.tab == SCENARIO and is_free

    def let_go(self) -> None:
        """The designer has turned to the map."""
        self.chosen, self._lit = None, []

    def _show(self, tab: str) -> None:
        if tab == SCENARIO:
            if self.editor.tool == SIGHT:
                self.editor.back_out()
            self.editor.select([])
        if tab == SCENARIO or not self.editor.selection:
            self.tab = tab
        self.let_go()
        self.editor.screen.refresh()

    def head(self) -> Widget | None:
        """It stays above what scrolls."""
        editor = self.editor
        if not editor.plan.is_scenario:
            return None
        has_own = editor.selection and not self.is_shown
        tabs = [
            Segment(SCENARIO, say("editor-tab-scenario")),
            Segment(MAP, say("editor-tab-piece" if has_own else "editor-tab-map")),
        ]
        chooser = segments("tab", tabs, SCENARIO if self.is_shown else MAP, self._show)
        return Column(Row(chooser, Space(), self._tally(), gap=0), self._renaming())

    def _tally(self) -> Widget | None:
        """The problems lie under the lists, and may be out of sight."""
        editor = self.editor
        faults, warnings = len(editor.problems()) + bool(editor.work.verdict.fault), len(editor.warnings())
        if not faults + warnings:
            return None
        colour = theme.RED_LIGHT if faults else theme.BRASS
        row = Row(
            icon("warn", colour, theme.L), Label(str(faults + warnings), theme.STRONG.coloured(colour)), gap=2
        )
        button = Clickable(row, partial(editor.screen.reveal, "findings"), BARE, theme.XS).named(
            "to-problems"
        )
        return button.explained(say("editor-tally", faults=faults, warnings=warnings))

    def _renaming(self) -> Widget | None:
        if not (renamings := self.owner.renamings()):
            return None
        said = Label(say("editor-renamed", old=renamings[0].old, new=renamings[0].new), theme.NOTE)
        follow = partial(self.editor.attempt, self.owner.follow_names)
        button = Button(say("editor-follow-name"), follow, look=PRIMARY, height=theme.SMALL_BUTTON_HEIGHT)
        return Box(Column(said, button.named("follow-name")), theme.WELL_PLATE, theme.S)

    def invitation(self) -> Widget:
        """For a game that can do without a scenario."""

        def start() -> None:
            self.tab = SCENARIO
            self.editor.edit_scenario(lambda _: None)

        return adder("add-scenario", say("editor-add-scenario"), start).explained(
            say("editor-add-scenario-help")
        )

    # The page

    def page(self) -> Widget:
        work = self.editor.work
        if work.lacks_scenario:
            assert work.verdict.fault is not None
            start = partial(self.editor.attempt, lambda: work.become(work.scenario_text(afresh=True)))
            again = adder("restart-scenario", say("editor-restart-scenario"), start)
            return Column(self._story(), Label(work.verdict.fault.message, theme.NOTE), again)
        try:
            lists = [each for cards in LISTS for each in self._list(cards(self.owner))]
        except Fault as fault:
            return Column(self._story(), self._mistake(fault).named("mistake"))
        source = Button(say("editor-source-open"), self._show_source, "file", FLAT, theme.SMALL_BUTTON_HEIGHT)
        return Column(
            self._story(),
            *lists,
            *special_rules(self.owner),
            *Battle(self.owner).widgets(),
            source.named("source-open").explained(say("editor-source-help")),
        )

    def _story(self) -> Widget:
        work = self.editor.work
        briefing = work.level.text("briefing", CONTEXT.texts.language).partition("\n")[0]
        title = Label(work.title or say("editor-untitled"), theme.SUBTITLE, lines=2).named("level-title")
        story = Label(briefing or say("editor-story-help"), theme.NOTE, lines=2).explained(
            say("editor-details")
        )
        rules = Label(
            say("editor-under-rules", name=work.rules_name), theme.NOTE.coloured(theme.BRASS), lines=2
        )
        top = Row(title.growing(), icon("pencil", theme.MUTED, theme.L))
        column = Column(top, story, rules if work.rules else None, gap=2)
        return Clickable(
            column, lambda: self.editor.app.open(DetailsDialog(self.editor)), theme.ROW_PLATE, theme.S
        ).named("details")

    def _list(self, cards: Cards[Any]) -> list[Widget | None]:
        table, things = cards.kind.table, self.owner.declared(cards.kind, cards.of_type)
        key = f"{table}-add"
        offer = partial(self._offer, cards, key, len(things)) if len(things) < cards.kind.most else None
        is_bare = not things and isinstance(cards, Objectives) and cards.book.scores_kills
        return [
            Space(0),
            heading(say(f"editor-{table}")),
            Label(say("editor-objectives-none"), theme.NOTE) if is_bare else None,
            *(self._card(cards, index, each).named(f"{table}-{index}") for index, each in enumerate(things)),
            adder(key, say(f"editor-{table}-add"), offer),
        ]

    def _offer(self, cards: Cards[Any], key: str, index: int) -> None:
        offered = [
            Entry(
                f"start-{each.key}",
                each.label,
                partial(self._add, cards, index, each),
                each.note,
                each.icon_name,
            )
            for each in cards.starts()
        ]
        cards.scope.pick(key, Section(offered))

    def _add(self, cards: Cards[Any], index: int, start: Start[Any]) -> None:
        """What the map still lacks for it is put in the designer's hand."""
        change = partial(self._change, cards, index, None)
        if isinstance(cards, Neutrals) and not start.swatch:
            cards.open("", start.thing, change)
            return
        change(start.thing)
        self.editor.screen.reveal(f"{cards.kind.table}-{index}")
        if start.swatch:
            self.editor.take_swatch(start.swatch)

    def _change(self, cards: Cards[Any], index: int, old: Declaration | None, new: Declaration) -> None:
        if new != old:
            cards.put(index, old, new)
        self._choose(type(cards)(self.owner), index, new)

    def _choose(self, cards: Cards[Any], index: int, thing: Declaration) -> None:
        self.editor.select([])
        self.light(*cards.objects(thing))
        self.chosen, self._lit = (cards.kind.table, index), list(self.editor.selection)
        self.editor.screen.refresh()

    def _card(self, cards: Cards[Any], index: int, thing: Declaration | Fault) -> Widget:
        key = f"{cards.kind.table}-{index}"
        if isinstance(thing, Fault):
            remove = Entry(
                "remove",
                say("workshop-delete"),
                partial(self.owner.remove, cards.kind, index),
                icon_name="bin",
            )
            return self._mistake(thing, cards.scope.menu(key, remove))
        change = partial(self._change, cards, index, thing)

        def open_it() -> None:
            self._choose(cards, index, thing)
            cards.open(f"{key}-name", thing, change)

        title = Clickable(Label(cards.title(thing), theme.STRONG), open_it, BARE, (theme.XS, 2)).named(
            f"{key}-name"
        )
        up = partial(self._after, partial(self.owner.move_up, cards.kind, index))
        menu = cards.scope.menu(
            key,
            *cards.additions(f"{key}-more", thing, change),
            Entry("open", say(f"editor-{cards.kind.table}-open"), open_it, icon_name="pencil"),
            Entry("up", say("editor-move-up"), up, icon_name="up") if index else None,
            Entry(
                "remove",
                say("workshop-delete"),
                partial(self._after, partial(cards.remove, index, thing)),
                icon_name="bin",
            ),
        )
        top = Row(cards.mark(thing), Row(title).growing(), menu, gap=2)
        plate = CHOSEN_PLATE if self.chosen == (cards.kind.table, index) else theme.ROW_PLATE
        column = Column(top, *cards.body(key, thing, change), gap=2)
        return Clickable(
            column, partial(self._choose, cards, index, thing), plate, (theme.S, theme.XS, theme.XS, theme.S)
        )

    def _after(self, change: Callable[[], None]) -> None:
        """It moves the entries, so that none is chosen any more."""
        self.editor.select([])
        self.let_go()
        change()

    def delete_chosen(self) -> bool:
        """The Delete key is for the entry, and not for the objects that it lights. Whether one is chosen."""
        if not (self.chosen and self.is_shown):
            return False
        table, index = self.chosen
        cards = next(each for each in LISTS if each.kind.table == table)(self.owner)
        (thing,) = self.owner.declared(cards.kind, cards.of_type)[index : index + 1] or [None]
        if thing and not isinstance(thing, Fault):
            self._after(partial(cards.remove, index, thing))
        return True

    # Mistakes

    def _mistake(self, fault: Fault, menu: Widget | None = None) -> Widget:
        top = Row(
            icon("warn", theme.RED_LIGHT, theme.L), Label(say("editor-mend"), theme.STRONG).growing(), menu
        )
        column = Column(top, Label(self.worded(fault), theme.NOTE), gap=2)
        return Clickable(column, partial(self._show_source, fault.line), MISFIT_PLATE, theme.S)

    def _show_source(self, line: int | None = None) -> None:
        self.editor.app.open(SourceDialog(self.editor, line))

    def worded(self, fault: Fault) -> Wording:
        if fault.message.key == "rules-unknown-name" and self._place_of(fault):
            return say("editor-names-nothing", name=fault.message.args["name"])
        return placed(fault, self.editor.work.text.scenario)

    def _place_of(self, fault: Fault) -> str:
        """The key of the card that shows a fault, if a click on its parts can mend it."""
        scenario = self.editor.work.text.scenario
        if not (scenario and fault.line and fault.file == str(scenario.base)):
            return ""
        try:
            written = scenario.read()
        except Fault:
            return ""
        places = [
            (
                line_of(written.text, entry.path) or 0,
                f"{table}-{index}" if isinstance(listed.value, list) else table,
            )
            for table, listed in written.pairs()
            for index, entry in enumerate(listed.items())
        ]
        return max((each for each in places if each[0] <= fault.line), default=(0, ""))[1]

    def show_fault(self, fault: Fault) -> None:
        """An unknown name is red in its sentence. Anything else is mended in the text."""
        self._show(SCENARIO)
        if fault.message.key == "rules-unknown-name" and (key := self._place_of(fault)):
            self.editor.screen.reveal(key)
        elif not self.editor.work.lacks_scenario:
            self._show_source(fault.line)
