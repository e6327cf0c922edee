"""A `pick`: its card, at the top of the side panel where it hides no piece, and its keys."""

from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from game.core.effects import CHOOSE
from game.core.engine import YES
from game.core.messages import Wording, say
from game.core.tasks import Act, Pick, Script
from game.ui import theme
from game.ui.keys import ARROWS, Key
from game.ui.kit.buttons import Clickable
from game.ui.kit.labels import Label
from game.ui.kit.layout import Box, Column, Row
from game.ui.kit.tips import KEY_PLATE
from game.ui.kit.widget import Widget
from game.ui.table.dragging import BOARD_KEY
from game.ui.theme import Plate

if TYPE_CHECKING:
    from game.ui.table.screen import TableScreen

PANEL_KEY = "choice-panel"
CARD_PLATE = Plate(theme.WELL, rim=theme.BRASS, rim_width=2)
DIGITS = tuple("123456789")


@dataclass(frozen=True)
class Option:
    """One with no label of its own is called by its effects, and has no `note`."""

    pick: Pick
    label: Wording
    note: Wording = ""


def key_of(pick: Pick) -> str:
    return f"pick-{pick.option}"


def options(table: "TableScreen", script: Script) -> list[Option]:
    """Those that are offered."""
    words, picks = table.board.game.words, table.session.legal()
    if script.effect.effect != CHOOSE:
        return [Option(each, say("house-yes" if each.option == YES else "house-no")) for each in picks]
    offered = []
    for pick in picks:
        written = script.effect.options[pick.option]
        note = words.effects(written.do, script.is_rule) if written.title else ""
        offered.append(Option(pick, words.option(written, script.is_rule), note))
    return offered


def advice(table: "TableScreen", script: Script) -> Wording:
    key = "house-advice-choose" if script.effect.effect == CHOOSE else "house-advice-may"
    return say(key, source=table.board.source_name(script.name))


def card(table: "TableScreen", script: Script) -> Widget:
    question = say("house-ask-choose")
    if script.effect.effect != CHOOSE:
        question = say("house-ask-may", effects=table.board.game.words.effects(script.effects, in_rule=True))
    buttons = [_button(table, each, place) for place, each in enumerate(options(table, script))]
    content = Column(
        Label(table.board.source_name(script.name), theme.NAME.coloured(theme.BRASS), lines=2),
        Label(question, theme.NOTE.coloured(theme.CREAM)),
        *buttons,
        gap=theme.S - 2,
    )
    return Box(content, CARD_PLATE, theme.S).named("choice")


def _button(table: "TableScreen", option: Option, place: int) -> Widget:
    note = Label(option.note, theme.SMALL) if option.note else None
    texts = Column(Label(option.label, theme.STRONG.sized(13)), note, gap=0)
    digit = Box(Label(DIGITS[place], theme.SMALL), KEY_PLATE, (5, 1)) if place < len(DIGITS) else None
    pick = partial(play, table, option.pick)
    button = Clickable(Row(digit, texts.growing()), pick, theme.BUTTON_PLATE, theme.S)
    return button.named(key_of(option.pick))


def play(table: "TableScreen", action: Act | Pick) -> None:
    """The keys go back to the board, since the same button may next be another player's."""
    table.attention.focused = BOARD_KEY
    table.play(action)


def key_down(table: "TableScreen", key: Key) -> bool:
    """A digit picks. The board has nothing to steer, so an arrow or Enter goes to the first option."""
    if key.ctrl or table.session.choice is None:
        return False
    picks = table.session.legal()
    if key.name in DIGITS:
        if pick := dict(zip(DIGITS, picks, strict=False)).get(key.name):
            play(table, pick)
        return True
    if picks and (key.confirms or key.name in ARROWS):
        table.focus(key_of(picks[0]))
        return True
    return False
