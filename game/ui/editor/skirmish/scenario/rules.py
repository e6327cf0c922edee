"""The scenario's own rules, actions, counters and spells, which the workshop edits."""

from functools import partial

from game.core.messages import Fault, say
from game.files.house_rules import COUNTERS, RULE_TABLES, RULES
from game.files.rules_file import Invention
from game.ui import theme
from game.ui.editor.skirmish.scenario.owner import ScenarioOwner
from game.ui.kit.buttons import PRIMARY, Button, Clickable, Segment, segments
from game.ui.kit.labels import Image, Label, heading
from game.ui.kit.layout import Column, Flow, Row
from game.ui.kit.scroll import Scroll
from game.ui.kit.widget import Widget
from game.ui.screens.dialog import Dialog, Entry
from game.ui.workshop import looks
from game.ui.workshop.form import adder, tool
from game.ui.workshop.lists import Inventions
from game.ui.workshop.popups import Section

SIZE = (880, 700)


def _component_tables(owner: ScenarioOwner) -> list[str]:
    return [kind.table for kind in owner.work.box.components]


def special_rules(owner: ScenarioOwner) -> list[Widget | None]:
    app, title = owner.editor.app, say("editor-special-rules")
    inventions = Inventions(app, owner)
    try:
        file = owner.rules_file()
        tables = (*reversed(RULE_TABLES), *_component_tables(owner))
        listed = [(table, index, each) for table in tables for index, each in enumerate(file.entries(table))]
    except Fault:
        return [heading(title), Label(say("editor-mend-for-rules"), theme.NOTE)]
    offered = [
        Entry(f"new-{table}", say(f"workshop-new-{table}"), partial(inventions.open, table), icon_name="plus")
        for table in (COUNTERS, *_component_tables(owner))
    ]
    offered.append(
        Entry("all-rules", say("editor-all-rules"), lambda: app.open(RulesDialog(owner)), icon_name="book")
    )
    more = tool(
        "rules-more",
        "more",
        say("workshop-more"),
        partial(owner.scope().pick, "rules-more", Section(offered)),
    )
    return [
        heading(title, more),
        *(_line(inventions, table, each).named(f"{table}-{index}") for table, index, each in listed),
        adder("rules-add", say("editor-rules-add"), partial(inventions.open, RULES)),
    ]


def _line(inventions: Inventions, table: str, thing: Invention) -> Widget:
    game = inventions.owner.game
    title = Label(looks.title_of(game.setup, thing), theme.STRONG).growing()
    top = Row(Image(looks.picture_of(game.setup, thing), theme.L), title)
    column = Column(top, Label(looks.sentence_of(game.words, thing), theme.NOTE), gap=theme.XS)
    return Clickable(column, partial(inventions.open, table, thing), theme.ROW_PLATE, theme.S)


class RulesDialog(Dialog):
    """The workshop's own lists, where rules are put in order and shipped spells are changed."""

    def __init__(self, owner: ScenarioOwner) -> None:
        super().__init__(owner.editor.app)
        self.owner = owner
        self.tab = RULES

    def _show(self, tab: str) -> None:
        self.tab = tab
        self.refresh()

    def card(self) -> Widget:
        tabs = [
            Segment(each, say(f"workshop-tab-{each}")) for each in (RULES, *_component_tables(self.owner))
        ]
        page = Scroll(Column(*Inventions(self.app, self.owner).page(self.tab))).named(f"form-{self.tab}")
        done = Flow(Button(say("ui-done"), self.close, look=PRIMARY).named("done"), align="end")
        top = Row(segments("tab", tabs, self.tab, self._show))
        return self.framed(say("editor-special-rules"), top, page.growing(), done).sized(*SIZE)
