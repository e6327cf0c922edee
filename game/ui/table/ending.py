"""The end screen: who won and why. It lies over the board, so that the timeline still works."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import Surface

from game.core.messages import Message, say
from game.core.protocol import Outcome
from game.core.setup import Setup
from game.ui import theme
from game.ui.kit.buttons import FLAT, PRIMARY, Button
from game.ui.kit.labels import Image, Label
from game.ui.kit.layout import Box, Column, Pinned, Row
from game.ui.kit.widget import Widget
from game.ui.paint import svg
from game.ui.paint.cache import cached
from game.ui.paint.sprites import Picture, art_picture, haloed, put
from game.ui.table import commands

if TYPE_CHECKING:
    from game.ui.table.screen import TableScreen

WIDTH, PORTRAIT, RAYS = 460, 168, 14
PORTRAIT_SHARE = 0.68


def outcome_sentence(setup: Setup, outcome: Outcome) -> Message:
    winner = "" if outcome.winner is None else setup.seat_name(outcome.winner)
    return say(f"{setup.game}-outcome-{outcome.reason}", winner=winner)


@cached
def _in_glory(portrait: Picture, size: int) -> Surface:
    centre = (size / 2, size / 2)
    rays = svg.rays(centre, size / 2, RAYS)
    picture = svg.render(svg.fill(rays, theme.BRASS, 0.3), (size, size))
    put(picture, haloed(portrait(round(size * PORTRAIT_SHARE)), theme.BRASS, size / 12, 0.9), centre)
    return picture


def _score(table: "TableScreen") -> Widget | None:
    columns = [
        Column(
            Label(str(points), theme.TITLE, 1, "centre"),
            Label(table.session.setup.seat_name(seat), theme.QUIET, 1, "centre"),
            gap=0,
        ).growing()
        for seat, points in enumerate(table.board.final_score())
    ]
    return Box(Row(*columns), theme.WELL_PLATE, theme.S).named("ending-score") if columns else None


def ending_card(table: "TableScreen") -> Widget | None:
    outcome, setup = table.match.prompt, table.session.setup
    if not (table.ending_shown and isinstance(outcome, Outcome)):
        return None
    if outcome.winner is None:
        title, portrait = say("ui-draw"), art_picture("ui/logo")
    else:
        title = say("ui-wins", name=setup.seat_name(outcome.winner))
        portrait = table.board.avatar(outcome.winner)
    rematch = Button(say("ui-rematch"), partial(commands.rematch, table), "rotate", PRIMARY)
    menu = Button(say("ui-main-menu"), partial(commands.go_to_menu, table), "home").named("ending-menu")
    look = Button(say("ui-look-at-board"), partial(table.show_ending, False), look=FLAT).named("ending-close")
    card = Column(
        Pinned(Image(partial(_in_glory, portrait), PORTRAIT)),
        Label(title, theme.BANNER.sized(38), 2, "centre").named("ending-title"),
        Label(outcome_sentence(setup, outcome), theme.QUIET.sized(16), align="centre"),
        _score(table),
        Label(table.history.chapters[table.match.cursor].long, theme.CAPITALS, 1, "centre"),
        Box(Row(rematch.named("ending-rematch").growing(), menu.growing()), padding=(0, theme.S, 0, 0)),
        look,
    )
    padding = (theme.XXL, theme.XL, theme.XXL, theme.M)
    return Pinned(Box(card, theme.DIALOG_PLATE, padding).sized(width=WIDTH))
