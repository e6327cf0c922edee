"""The bar over the cloth: action buttons, the table's counters, the rules in force, and what is coming.

It keeps its place for the whole game, so that the board never jumps. A game that has no use for it has none.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from game.core.effects import LATER, all_effects
from game.core.house_rules import Rule
from game.core.messages import Refusal, Wording, say, sentences
from game.core.rulebook import Context
from game.core.ruled_game import AnyRuledGame
from game.core.setup import Setup
from game.core.tasks import Act
from game.files.differences import counter_sentence
from game.ui import theme
from game.ui.context import px
from game.ui.kit.buttons import CHOSEN, Button, Clickable, Look
from game.ui.kit.labels import Image, Label, icon
from game.ui.kit.layout import Box, Row
from game.ui.kit.widget import HOUSE_RULE, Command, Tip, Widget
from game.ui.screens.dialog import Entry, open_popup
from game.ui.screens.rules_page import RulesPage
from game.ui.table import commands
from game.ui.table.house import choice
from game.ui.table.house.coming import Expected
from game.ui.table.house.counters import CHIP_PADDING, CHIP_PLATE

if TYPE_CHECKING:
    from game.ui.table.screen import TableScreen

BUTTON_HEIGHT = 28
GREYED = Look(theme.BUTTON_PLATE, theme.CREAM, theme.MUTED)
WIDEST_ITEM, MORE_WIDTH, GAP = 240, 56, 6
ACTIONS_SHARE = 0.55
"""Of a bar that cannot hold everything."""
MORE_ACTIONS = "more-actions"


@dataclass(frozen=True)
class Item:
    """`entry` stands for it in the list of those that do not fit."""

    widget: Widget
    entry: Entry


class Strip(Widget):
    """As many items as fit in a line, and then a button that lists the rest."""

    def __init__(self, table: "TableScreen", key: str, items: list[Item]) -> None:
        super().__init__([each.widget for each in items])
        self.table, self.more_key, self.items = table, key, items

    def _sizes(self) -> list[tuple[int, int]]:
        return [each.widget.size_within(px(WIDEST_ITEM)) for each in self.items]

    @property
    def wanted(self) -> int:
        return sum(width + px(GAP) for width, _ in self._sizes())

    def place(self, box: Rect) -> None:
        self.rect, self.children, left = box.copy(), [], box.left
        right = box.right if self.wanted <= box.width else box.right - px(MORE_WIDTH)
        for item, size in zip(self.items, self._sizes(), strict=True):
            if left + size[0] > right:
                break
            item.widget.place(Rect((0, 0), size).move_to(midleft=(left, box.centery)))
            self.children.append(item.widget)
            left += size[0] + px(GAP)
        if rest := [each.entry for each in self.items[len(self.children) :]]:
            self._more(rest, left)

    def _more(self, rest: list[Entry], left: int) -> None:
        show = partial(open_popup, self.table.app, self.more_key, rest)
        more = Button(f"+{len(rest)}", show, height=BUTTON_HEIGHT).named(self.more_key)
        more.place(
            Rect(0, 0, px(MORE_WIDTH - GAP), px(BUTTON_HEIGHT)).move_to(midleft=(left, self.rect.centery))
        )
        self.children.append(more)


class Bar(Widget):
    def __init__(self, actions: Strip, state: Strip) -> None:
        super().__init__([actions, state])
        self.actions, self.state = actions, state

    def place(self, box: Rect) -> None:
        self.rect, share = box, max(box.width - self.state.wanted, round(box.width * ACTIONS_SHARE))
        self.actions.place(box.move_to(width=min(self.actions.wanted, share)))
        taken = max((each.rect.right + px(GAP) for each in self.actions.children), default=box.left)
        self.actions.rect.width = taken - box.left
        for_state = min(self.state.wanted, box.right - taken)
        self.state.place(Rect(box.right - for_state, box.top, for_state, box.height))


def _lasts(rule: Rule) -> bool:
    """Whether it holds for as long as its `if` does, as a reminder with no event does too."""
    return not (rule.on or rule.is_action)


def is_wanted(setup: Setup) -> bool:
    written = [effect for each in setup.rules for effect in each.do]
    written += [effect for each in setup.all_components() for effect in each.do]
    return (
        any(each.is_action or _lasts(each) for each in setup.rules)
        or any(each.per == "table" for each in setup.counters)
        or any(each.effect == LATER for each in all_effects(written))
    )


def house_bar(table: "TableScreen", game: AnyRuledGame, expected: list[Expected]) -> Widget:
    seat = table.match.to_move
    offered = game.rules.actions.values() if seat is None else game.rules.actions_of(seat)
    actions = [_action(table, game, rule) for rule in offered]
    state = [*_table_counters(table), *_in_force(table, game), *(_coming(table, each) for each in expected)]
    strips = Bar(Strip(table, MORE_ACTIONS, actions), Strip(table, "more-state", state))
    return Box(strips, padding=(theme.XS, 0, 0, theme.S - 2)).named("house-bar").sized(height=theme.HOUSE_BAR)


def _action(table: "TableScreen", game: AnyRuledGame, rule: Rule) -> Item:
    act, key = Act(rule.name, table.board.selected_unit if rule.units else ""), f"act-{rule.name}"
    sentence, refusal = game.words.rule(rule), table.session.check(act) if table.session.can_act else None
    hindrance = _hindrance(table, act, refusal)
    play = partial(choice.play, table, act)
    button = Button(
        rule.title, None if hindrance else play, "star", GREYED if hindrance else CHOSEN, BUTTON_HEIGHT
    )
    tip = Tip(rule.title, sentence, HOUSE_RULE + rule.name, footer=hindrance)
    command = partial(table.app.notices.post_refusal, hindrance) if hindrance else play
    note = sentences([sentence, say("house-hindered", cause=hindrance)]) if hindrance else sentence
    entry = Entry(key, rule.title, command, note, "lock" if hindrance else "star")
    return Item(button.named(key).explained(tip), entry)


def _hindrance(table: "TableScreen", act: Act, refusal: Refusal | None) -> Wording:
    if not table.session.can_act:
        return say("house-not-now")
    if refusal and refusal.code == "not_for_that_unit" and not act.unit:
        return say("house-select-a-unit")
    return refusal.message(table.game_name) if refusal else ""


def _table_counters(table: "TableScreen") -> Iterator[Item]:
    counters, show = table.counters, partial(commands.show_rules, table, RulesPage.HOUSE_RULES)
    for each in counters.owned_by(None):
        entry = Entry(f"counter-{each.name}", counters.reading(each, None), show, counter_sentence(each))
        yield Item(counters.chip(each, None), entry)


def _in_force(table: "TableScreen", game: AnyRuledGame) -> Iterator[Item]:
    """For the seat to move, or for any of its units."""
    seat, view = table.match.to_move, table.session.view
    if seat is None:
        return
    rules, scene = game.rules, game.scene(view)
    units = [Context(seat, unit) for unit in rules.units_of(scene, seat)]
    for rule in filter(_lasts, game.setup.rules):
        contexts = units if units and not rule.settings else [Context(seat)]
        if any(rules.applies(scene, rule, each) for each in contexts):
            mark = "lock" if rule.forbid else "sliders" if rule.kind == "standing" else "book"
            footer = say("house-in-force", who=table.board.player_name(seat, view))
            tip = Tip(rule.title, game.words.rule(rule), HOUSE_RULE + rule.name, footer=footer)
            row = Row(icon(mark, theme.BRASS, theme.M), _title(rule.title), gap=theme.XS + 1)
            yield _linked(table, f"in-force-{rule.name}", row, tip, mark)


def _coming(table: "TableScreen", expected: Expected) -> Item:
    board, seat = table.board, expected.seat
    row = Row(
        Image(board.avatar(seat), theme.ICON - 2),
        _title(board.source_name(expected.source)),
        icon("hourglass", theme.BRASS, theme.M),
        Label(expected.turns, theme.STRONG.sized(13), lines=1),
        gap=theme.XS,
    )
    return _linked(table, expected.key, row, expected.tip(table), "hourglass")


def _title(title: Wording) -> Widget:
    return Label(title, theme.SMALL.coloured(theme.CREAM), lines=1).growing()


def _linked(table: "TableScreen", key: str, content: Widget, tip: Tip, icon_name: str) -> Item:
    """A chip that opens the rules page at its rule."""
    show: Command = partial(commands.show_rules, table, tip.rule or RulesPage.HOUSE_RULES)
    chip = Clickable(content.sized(height=theme.ICON - 1), show, CHIP_PLATE, CHIP_PADDING)
    return Item(chip.named(key).explained(tip), Entry(key, tip.title, show, tip.body, icon_name))


def focus_next_action(table: "TableScreen") -> None:
    """The buttons are many Tabs away."""
    keys = [each.key for each in table.root.walk() if each.takes_focus]
    if keys := [key for key in keys if key.startswith("act-") or key == MORE_ACTIONS]:
        following = keys.index(table.focused) + 1 if table.focused in keys else 0
        table.focus(keys[following % len(keys)])
