"""The rules page (F1): briefing, house rules, the rules with our rulings and stand-ins, and controls."""

from functools import cached_property, partial

from msgspec.structs import astuple

from game.catalogue import game_class
from game.core.house_rules import Rule
from game.core.messages import say
from game.core.protocol import AnyGame
from game.core.setup import Setup
from game.files.differences import Difference, differences_of, house_rules_label
from game.files.rules_page import Block, rules_page
from game.ui import theme
from game.ui.app import App
from game.ui.boards import showcase_of
from game.ui.boards.sections import PAGE, TEXT, section_lines, story_lines
from game.ui.context import CONTEXT, words
from game.ui.keys import Key
from game.ui.kit.buttons import BARE, Clickable
from game.ui.kit.labels import Label, chip
from game.ui.kit.layout import Box, Column, Row, Space
from game.ui.kit.scroll import Scroll
from game.ui.kit.widget import HOUSE_RULE, Widget
from game.ui.screens.dialog import Dialog
from game.ui.theme import Plate

SIZE = (980, 820)
CONTENTS_WIDTH = 220
KEYS_WIDTH = 190
OURS = {
    "ruling": ("ui-ruling", "#2F62A8", Plate("#E6EAEC", corner=theme.S)),
    "stand_in": ("ui-stand-in", "#8A5A14", Plate("#F3E1B6", corner=theme.S)),
}


def _bullet(label: Label) -> Widget:
    return Row(Space(theme.XS), Label("•", TEXT), label.growing(), align="start")


class RulesPage(Dialog):
    """`start_at` is a part, or a rule or a house rule, which is lit. `controls` names other lists of keys."""

    BRIEFING, HOUSE_RULES, CONTROLS = "briefing-part", "house-rules-part", "controls-part"
    ABILITIES = "abilities-part"
    INTRODUCTION = "introduction"

    def __init__(
        self, app: App, game: str, setup: Setup | None, start_at: str = "", controls: tuple[str, ...] = ()
    ) -> None:
        super().__init__(app)
        self.topics = controls or (game, "ui")
        self.game = game
        self.setup = setup
        self.start_at = start_at
        self._parts: list[tuple[str, str]] = []
        self._jumps = 0

    @property
    def _page_key(self) -> str:
        """Each jump makes a new page, which does not inherit the last one's place."""
        return f"page-{self._jumps}"

    def shortcut(self, key: Key) -> bool:
        """The arrows scroll the page, and Tab goes through its contents."""
        page = self.find(self._page_key)
        if page and page.key_down(key):
            return True
        return super().shortcut(Key("escape") if key.name == "f1" else key)

    def card(self) -> Widget:
        self._parts = []
        blocks = rules_page(self.game, CONTEXT.texts.language, CONTEXT.texts.uses_inches)
        this_game = [*self._briefing(), *self._abilities(), *self._house_rules()]
        if this_game:
            this_game.append(self._start_part(words(say(f"{self.game}-title")), self.INTRODUCTION))
        body = [self._block(each) for each in blocks if each.kind != "title"]
        text = Column(*this_game, *body, *self._controls(), gap=theme.S + 2)
        scroll = Scroll(Box(text, padding=(theme.XL, theme.S, theme.L, theme.XL)), self.start_at)
        page = Box(scroll.named(self._page_key), PAGE, theme.S)
        contents = Scroll(Column(*(self._link(*each) for each in self._parts), gap=0)).named("contents")
        row = Row(contents.sized(width=CONTENTS_WIDTH), page.growing(), gap=theme.L, align="stretch")
        return self.framed(say("ui-rules-of", game=say(f"{self.game}-title")), row.growing()).sized(*SIZE)

    def _link(self, marked: str, key: str) -> Widget:
        label = Label.of_marked(marked, theme.STRONG)
        return Clickable(label, partial(self._jump, key), BARE, (theme.M, theme.S)).named(f"to-{key}")

    def _jump(self, key: str) -> None:
        self.start_at, self._jumps = key, self._jumps + 1
        self.refresh()

    def _start_part(self, marked: str, key: str = "") -> Widget:
        key = key or f"part-{len(self._parts)}"
        self._parts.append((marked, key))
        title = Label.of_marked(marked, theme.FIGURE.coloured(theme.INK))
        return Box(title, padding=(0, theme.L, 0, 0)).named(key)

    def _block(self, block: Block) -> Widget:
        if block.kind == "part":
            return self._start_part(block.marked)
        if block.kind == "rule":
            colour = theme.RED if block.rule == self.start_at else theme.BRASS_DARK
            title = Label.of_marked(block.marked, theme.HEADING.coloured(theme.INK))
            line = Row(chip(block.rule, colour), title.growing())
            return Box(line, padding=(0, theme.S, 0, 0)).named(block.rule)
        label = Label.of_marked(block.marked, TEXT)
        if block.kind in OURS:
            key, colour, plate = OURS[block.kind]
            mark = Label(say(key), theme.CAPITALS.coloured(colour))
            box = Box(Column(mark, label, gap=0), plate, (theme.M, theme.S))
            box.takes_pointer = False
            return box
        return _bullet(label) if block.kind == "item" else label

    def _briefing(self) -> list[Widget]:
        if self._rules is None:
            return []
        level, sections = self._rules.setup.level, showcase_of(self.game).scenario(self._rules)
        sections = [each for each in sections if each.key != "abilities"]
        lines = [*story_lines(level), *(line for each in sections for line in section_lines(each))]
        if not lines:
            return []
        part = self._start_part(words(say("ui-scenario" if sections else "ui-briefing")), self.BRIEFING)
        return [part, Label(level.title(CONTEXT.texts.language), theme.HEADING.coloured(theme.INK)), *lines]

    @cached_property
    def _rules(self) -> AnyGame | None:
        return game_class(self.game)(self.setup) if self.setup else None

    @cached_property
    def _differences(self) -> list[Difference]:
        return differences_of(self._rules) if self._rules else []

    def _house_rules(self) -> list[Widget]:
        """What changes the usual rules and components, and then each new rule, under its own heading."""
        found = self._differences
        if not (self.setup and found):
            return []
        name = say("ui-house-rules-in-force", name=house_rules_label(self.setup) or say("ui-house-rules"))
        part = self._start_part(words(say("ui-house-rules")), self.HOUSE_RULES)
        return [part, Label(name, TEXT), *self._changes(found)]

    def _abilities(self) -> list[Widget]:
        told = self._rules.abilities_in_words() if self._rules else []
        if not told:
            return []
        part = self._start_part(words(say(f"{self.game}-briefing-abilities")), self.ABILITIES)
        return [
            part,
            *self._changes(
                [Difference("rule", title, detail, source=rule) for title, detail, rule in map(astuple, told)]
            ),
        ]

    def _changes(self, found: list[Difference]) -> list[Widget]:
        return [
            self._house_rule(each.source, each) if each.source else _bullet(Label(each.line, TEXT))
            for each in found
        ]

    def _house_rule(self, rule: Rule, told: Difference) -> Widget:
        key = HOUSE_RULE + rule.name
        kind = chip(say(f"house-kind-{rule.kind}"), theme.RED if key == self.start_at else theme.BRASS_DARK)
        title = Row(kind, Label(told.title, theme.HEADING.coloured(theme.INK)).growing())
        return Box(Column(title, Label(told.detail, TEXT)), padding=(0, theme.S, 0, 0)).named(key)

    def _controls(self) -> list[Widget]:
        """Each line of the texts `ui-controls-list` and `GAME-controls-list` is `keys | their use`."""
        topics = (
            (*self.topics, "house")
            if self.setup and self.setup.rules and "ui" in self.topics
            else self.topics
        )
        lists = (say(f"{topic}-controls-list", fallback="") for topic in topics)
        pairs = [line.split("|") for each in lists for line in words(each).splitlines()]
        rows = [
            Row(
                Label.of_marked(keys.strip(), theme.STRONG.coloured(theme.INK)).sized(width=KEYS_WIDTH),
                Label.of_marked(use.strip(), TEXT.sized(14)).growing(),
                align="start",
            )
            for keys, use in pairs
        ]
        return [self._start_part(words(say("ui-controls")), self.CONTROLS), *rows]
