"""The one line that says whose turn it is and what they can do."""

from functools import partial
from typing import TYPE_CHECKING

from game.core.messages import Wording, say
from game.core.protocol import Outcome
from game.ui import theme
from game.ui.context import CONTEXT
from game.ui.kit.buttons import Button, Look
from game.ui.kit.labels import Image, Label
from game.ui.kit.layout import Box, Row, Space
from game.ui.kit.widget import Command, Widget
from game.ui.table import commands
from game.ui.table.ending import outcome_sentence
from game.ui.theme import Plate

if TYPE_CHECKING:
    from game.ui.table.screen import TableScreen

AVATAR, HEIGHT = 34, 44
IN_PROMPT = Look(Plate("#3F3028", "#271D18", corner=theme.PILL), theme.CREAM)


def prompt_button(key: str, label: Wording, command: Command | None, icon_name: str = "") -> Widget:
    return Button(label, command, icon_name, IN_PROMPT, theme.SMALL_BUTTON_HEIGHT).named(key)


def _words_and_buttons(table: "TableScreen") -> tuple[Wording, list[Widget]]:
    session, prompt = table.session, table.match.prompt
    if table.free_hand:
        return say("free-prompt"), [prompt_button("resume", say("free-resume"), table.end_free_hand, "play")]
    if isinstance(prompt, Outcome):
        rematch = prompt_button("prompt-rematch", say("ui-rematch"), partial(commands.rematch, table))
        return outcome_sentence(session.setup, prompt), [] if table.ending_shown or table.coach else [rematch]
    if table.coach and table.coach.awaits_next:
        return say("tutorial-prompt-read", keys=table.by_keyboard), []
    name = session.setup.seat_name(prompt.seat)
    if session.hands.covered:
        take_up = prompt_button("take-up", say("ui-take-up"), table.take_up_hand)
        return say("ui-hand-over", name=name), [take_up]
    if session.can_act:
        key = "ui-your-turn-in-the-past" if session.in_the_past else "ui-your-turn"
        return say(key, name=name, advice=table.board.advice()), table.board.prompt_buttons()
    if not session.bot_is_due:
        play_on = prompt_button("play-on", say("ui-play-on"), table.play_on, "play")
        return say("ui-bot-waits", name=name), [play_on]
    pause = [] if session.hands.people else [prompt_button("pause", say("ui-pause"), table.pause)]
    return say("ui-bot-thinks", name=name), pause


def prompt_pill(table: "TableScreen") -> Widget:
    wording, buttons = _words_and_buttons(table)
    prompt = table.match.prompt
    seat = prompt.winner if isinstance(prompt, Outcome) else prompt.seat
    style = theme.PROMPT.sized(14) if CONTEXT.compact else theme.PROMPT
    row = Row(
        Space(theme.XS) if seat is None else Image(table.board.avatar(seat), AVATAR),
        Label(wording, style, lines=2).growing().named("prompt"),
        *(buttons or [Space(theme.XS)]),
        gap=theme.S + 2,
    )
    return Box(row, theme.PROMPT_PLATE, (6, 0)).sized(height=HEIGHT)
