"""From the workshop to a game in which the invention can be tried at once, and back."""

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from game.core import hexes
from game.core.match import AnyMatch, Match
from game.core.messages import say
from game.core.protocol import AnyGame
from game.files.rules_file import Invention
from game.files.setups import fresh_seed
from game.rules.get.cards import Card
from game.rules.norms.box import SpecialTile
from game.ui.app import App
from game.ui.boards.norms.traces import cell_of
from game.ui.notices import Notice
from game.ui.screens import routes
from game.ui.screens.draft import Draft
from game.ui.workshop.looks import title_of

MOST_DEALS = 1000
"""With one copy, about one deal in ten will do in GET, and one in fifty in Les Norms."""


def try_out(app: App, draft: Draft, table: str, thing: Invention) -> None:
    deal = None if draft.problem else _showing(draft.game, thing)
    routes.start_game(app, draft, deal.seed if deal else None)
    if draft.problem:
        return
    app.way_back = say("workshop-open"), partial(_go_back, app, draft, table), "pencil"
    if deal:
        name, who = title_of(draft.setup, thing), draft.setup.seat_name(deal.seat)
        app.notices.post(Notice(say(f"workshop-dealt-{table}", name=name, who=who), lasting=True))


class Deal(NamedTuple):
    """A seed under which a person's seat meets the invention early."""

    seed: int
    seat: int


def _showing(game: AnyGame, thing: Invention) -> Deal | None:
    people = [index for index, seat in enumerate(game.setup.seats) if seat.is_human]
    openings = (Match.start(game, fresh_seed()) for _ in range(MOST_DEALS if people else 0))
    if isinstance(thing, Card) and thing.count:
        return _card_in_hand(openings, people, thing)
    if isinstance(thing, SpecialTile) and thing.count:
        return _tile_nearby(openings, people, thing)
    return None


def _card_in_hand(openings: Iterable[AnyMatch], people: list[int], card: Card) -> Deal | None:
    """If it can be, the person's role is one that may play it."""
    second_best = None
    for match in openings:
        for seat in people:
            view = match.view(seat)
            if card.name in view.hand:
                if card.is_for("monster" if view.monster == seat else "u"):
                    return Deal(match.seed, seat)
                second_best = Deal(match.seed, seat)
    return second_best


def _tile_nearby(openings: Iterable[AnyMatch], people: list[int], tile: SpecialTile) -> Deal | None:
    """The person plays first, and no tile is nearer to their pawn."""
    for match in openings:
        seat = match.to_move
        if seat is not None and seat in people:
            position = match.document()
            pawn, tiles = cell_of(position["players"][seat]["at"]), position["tiles"]
            gaps = {cell: hexes.distance(cell_of(cell), pawn) for cell in tiles}
            least = min(gaps.values(), default=0)
            if any(tiles[cell] == tile.name for cell, gap in gaps.items() if gap == least):
                return Deal(match.seed, seat)
    return None


def _go_back(app: App, draft: Draft, table: str) -> None:
    from game.ui.screens.options_form import OptionsDialog  # It imports the workshop.

    routes.show_menu(app).choose(draft.name)
    app.open(OptionsDialog(app, draft, table))
