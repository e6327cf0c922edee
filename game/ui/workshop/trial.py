"""From the workshop to a game in which the invention can be tried at once, and back."""

from functools import partial

from game.core.match import Match
from game.core.messages import Wording, say
from game.core.protocol import AnyGame
from game.files.rules_file import Invention
from game.files.setups import fresh_seed
from game.rules.get.cards import Card
from game.rules.norms.box import SpecialTile
from game.ui.app import App
from game.ui.notices import Notice
from game.ui.screens import routes
from game.ui.screens.draft import Draft
from game.ui.workshop.looks import title_of

MOST_DEALS = 500
"""One copy in the usual deck comes up about once in ten."""


def try_out(app: App, draft: Draft, table: str, thing: Invention) -> None:
    seed, name = None, title_of(draft.setup, thing)
    news: Wording = say("workshop-face-down", name=name) if isinstance(thing, SpecialTile) else ""
    if isinstance(thing, Card) and not draft.problem and (deal := _deal_with(draft.game, thing)):
        seed, seat = deal
        news = say("workshop-dealt", name=name, who=draft.setup.seat_name(seat))
    routes.start_game(app, draft, seed)
    if draft.problem:
        return
    app.way_back = say("workshop-open"), partial(_go_back, app, draft, table), "pencil"
    if news:
        app.notices.post(Notice(news))


def _deal_with(game: AnyGame, card: Card) -> tuple[int, int] | None:
    """A seed that gives the card to a person, and their seat: if it can be, one whose role may play it."""
    people = [index for index, seat in enumerate(game.setup.seats) if seat.is_human]
    second_best = None
    for _ in range(MOST_DEALS if people and card.count else 0):
        match = Match.start(game, fresh_seed())
        for seat in people:
            view = match.view(seat)
            if card.name in view.hand:
                if card.is_for("monster" if view.monster == seat else "u"):
                    return match.seed, seat
                second_best = match.seed, seat
    return second_best


def _go_back(app: App, draft: Draft, table: str) -> None:
    from game.ui.screens.options_form import OptionsDialog  # It imports the workshop.

    routes.show_menu(app).choose(draft.name)
    app.open(OptionsDialog(app, draft, table))
