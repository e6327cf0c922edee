"""The rules page (F1): briefing, house rules, the rules with our rulings and stand-ins, and controls."""

from functools import cached_property, partial

from msgspec.structs import astuple
from pygame import Surface

from game.catalogue import game_class
from game.core.house_rules import Rule
from game.core.messages import say
from game.core.protocol import AnyGame
from game.core.setup import Setup
from game.files.differences import Difference, differences_of, house_rules_label
from game.files.rules_page import Block, rules_page
from game.files.texts import Texts
from game.ui import theme
from game.ui.app import App
from game.ui.boards import showcase_of
from game.ui.boards.illustrator import Diagram, illustrator_of, sign
from game.ui.boards.sections import PAGE, TEXT, section_lines, story_lines
from game.ui.context import CONTEXT, words
from game.ui.keys import Key
from game.ui.kit.buttons import BARE, Clickable
from game.ui.kit.labels import Canvas, Image, Label, chip
from game.ui.kit.layout import Box, Column, Row, Space, in_rows
from game.ui.kit.scroll import Scroll
from game.ui.kit.widget import HOUSE_RULE, Widget
from game.ui.paint import sprites
from game.ui.paint.cache import cached
from game.ui.paint.plates import plate_picture
from game.ui.screens.searching import SearchDialog, labels_in
from game.ui.theme import Plate

SIZE = (980, 820)
CONTENTS_WIDTH = 220
KEYS_WIDTH = 190
DIAGRAM_HEIGHT, CAPTION = 184, TEXT.sized(13)
OURS = {
    "ruling": ("ui-ruling", "#2F62A8", Plate("#E6EAEC", corner=theme.S)),
    "stand_in": ("ui-stand-in", "#8A5A14", Plate("#F3E1B6", corner=theme.S)),
}


def _bullet(label: Label) -> Widget:
    return Row(Space(theme.XS), Label("•", TEXT), label.growing(), align="start")


@cached
def _drawn(game: str, diagram: Diagram, size: tuple[int, int], _texts: Texts) -> Surface:
    """Its labels depend on the language and the unit."""
    corners = plate_picture(Plate(theme.WHITE, corner=theme.S), size)
    return sprites.masked(illustrator_of(game).picture(diagram, size), corners)


class RulesPage(SearchDialog):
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
        self._passage_starts: set[Widget] = set()
        self._illustrator = illustrator_of(game)

    def shortcut(self, key: Key) -> bool:
        if key.name == "f1":
            self.close()
        return key.name == "f1" or super().shortcut(key)

    def look_for(self, typed: str) -> None:
        """A rule's id goes to that rule, and the rules that cite it are kept too."""
        self.start_at = typed.strip().upper()
        super().look_for(typed)

    def card(self) -> Widget:
        self._parts, self._passage_starts = [], set()
        this_game = [*self._briefing(), *self._abilities(), *self._house_rules()]
        if this_game:
            this_game.append(self._start_part(words(say(f"{self.game}-title")), self.INTRODUCTION))
        lines = [*this_game, *self._body(), *self._controls()]
        found = None
        if self.search.words:
            lines, count = self._matching(lines)
            found = Label(self.found_line(count), theme.NOTE, lines=2).named("found")
        text = self.marked(Column(*lines, gap=theme.S + 2))
        scroll = Scroll(Box(text, padding=(theme.XL, theme.S, theme.L, theme.XL)), self.start_at)
        page = Box(scroll.named(self.page_key), PAGE, theme.S)
        shown = {each.key for each in lines}
        links = (self._link(marked, key) for marked, key in self._parts if key in shown)
        contents = Column(
            self.search_field(), found, Scroll(Column(*links, gap=0)).named("contents").growing()
        )
        row = Row(contents.sized(width=CONTENTS_WIDTH), page.growing(), gap=theme.L, align="stretch")
        return self.framed(say("ui-rules-of", game=say(f"{self.game}-title")), row.growing()).sized(*SIZE)

    def _passage(self, first: Widget) -> Widget:
        """A search keeps or drops whole passages: a rule, a house rule, or a line of the controls."""
        self._passage_starts.add(first)
        return first

    def _matching(self, lines: list[Widget]) -> tuple[list[Widget], int]:
        """The passages that match, each under its part's heading, and their number."""
        passages: list[list[Widget]] = []
        for line in lines:
            if line in self._passage_starts or not passages:
                passages.append([])
            passages[-1].append(line)
        parts = {key for _, key in self._parts}
        kept, count, part = list[Widget](), 0, list[Widget]()
        for passage in passages:
            part = passage[:1] if passage[0].key in parts else part
            if self.search.is_in(" ".join(each.marked for each in labels_in(passage))):
                kept += dict.fromkeys([*part, *passage])
                count, part = count + 1, []
        return kept, count

    def _body(self) -> list[Widget]:
        """A rule's diagrams come after its own words, and before our rulings."""
        lines, waiting = list[Widget](), list[Diagram]()
        for block in rules_page(self.game, CONTEXT.texts.language, CONTEXT.texts.uses_inches):
            if waiting and block.kind not in ("text", "item"):
                lines += in_rows([*map(self._figure, waiting)], min(len(waiting), 2), theme.M, "start")
                waiting = []
            waiting += self._illustrator.diagrams(block.rule)
            lines += [] if block.kind == "title" else [self._block(block)]
        return lines

    def _figure(self, diagram: Diagram) -> Widget:
        canvas = Canvas(
            lambda surface, box: surface.blit(_drawn(self.game, diagram, box.size, CONTEXT.texts), box)
        )
        verdict = Image(partial(sign, diagram.verdict), theme.ICON) if diagram.verdict else None
        caption = Row(verdict, Label(say(f"diagram-{diagram.name}"), CAPTION).growing(), align="start")
        return Column(canvas.sized(height=DIAGRAM_HEIGHT).named(f"diagram-{diagram.name}"), caption)

    def _link(self, marked: str, key: str) -> Widget:
        label = Label.of_marked(marked, theme.STRONG)
        return Clickable(label, partial(self._jump, key), BARE, (theme.M, theme.S)).named(f"to-{key}")

    def _jump(self, key: str) -> None:
        self.start_at, self.page = key, self.page + 1
        self.refresh()

    def _start_part(self, marked: str, key: str = "") -> Widget:
        key = key or f"part-{len(self._parts)}"
        self._parts.append((marked, key))
        title = Label.of_marked(marked, theme.FIGURE.coloured(theme.INK))
        return self._passage(Box(title, padding=(0, theme.L, 0, 0)).named(key))

    def _block(self, block: Block) -> Widget:
        if block.kind == "part":
            return self._start_part(block.marked)
        if block.kind == "rule":
            colour = theme.RED if block.rule == self.start_at else theme.BRASS_DARK
            title = Label.of_marked(block.marked, theme.HEADING.coloured(theme.INK))
            line = Row(chip(block.rule, colour), title.growing())
            return self._passage(Box(line, padding=(0, theme.S, 0, 0)).named(block.rule))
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
            self._passage(
                self._house_rule(each.source, each) if each.source else _bullet(Label(each.line, TEXT))
            )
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
        return [self._start_part(words(say("ui-controls")), self.CONTROLS), *map(self._passage, rows)]
