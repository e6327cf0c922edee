"""Take the rules off: from the game at a table to a copy of its position, in the game that has no rules."""

from functools import partial
from typing import TYPE_CHECKING

from game.catalogue import CATALOGUE, games_with
from game.core.match import AnyMatch, Match
from game.core.messages import Fault, say
from game.core.setup import Seat
from game.files.box_files import note_box_file
from game.files.setups import fresh_seed
from game.ui.boards import board_class
from game.ui.notices import Notice
from game.ui.screens import routes

if TYPE_CHECKING:
    from game.ui.table.screen import TableScreen


def is_offered(game: str) -> bool:
    return CATALOGUE[game].has("spread") and bool(games_with("from_spread"))


def without_rules(match: AnyMatch) -> AnyMatch:
    """The match itself is only read. Raises Fault."""
    setup = match.game.setup
    spread = CATALOGUE[setup.game].load("spread")(match.game, match.state)
    people = [seat for seat, each in enumerate(setup.seats) if each.is_human]
    # The screen stays with someone who was at it, so that a bot's hand is not shown.
    holder = next((seat for seat in (match.to_move, *people) if seat in people), spread.turn_of)
    game, position, box_file = CATALOGUE[games_with("from_spread")[0]].load("from_spread")(
        spread,
        title=say(f"{setup.game}-title"),
        cloth=board_class(setup.game).cloth,
        seats=[Seat(name=each.name) for each in setup.seats],
        holder=holder,
    )
    copy = Match.from_position(game, fresh_seed(), position)
    note_box_file(copy, box_file)
    return copy


def take_off(table: "TableScreen") -> None:
    table.ask_before_leaving(partial(_take_off, table))


def _take_off(table: "TableScreen") -> None:
    try:
        match = without_rules(table.match)
    except Fault as fault:
        table.app.report(fault)
        return
    table.saver.keep_though_unplayed()
    routes.show_table(table.app, match)
    table.app.notices.post(Notice(say("rulesoff-done")))
