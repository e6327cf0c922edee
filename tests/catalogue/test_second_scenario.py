"""The skirmish stands alone: a scenario with no pieces of its own is played by its rules and its bots."""

import pytest
from msgspec.structs import replace

from game.bots.skirmish import bots_for
from game.bots.skirmish.values import Values
from game.core.chance import Chance
from game.core.documents import as_json, read_as
from game.core.match import Match
from game.files.setups import make_setup
from game.rules.skirmish.book import Book, Options
from game.rules.skirmish.draft import Draft
from game.rules.skirmish.engine import SkirmishEngine
from game.rules.skirmish.field import Field
from game.rules.skirmish.game import Skirmish
from game.rules.skirmish.layout import Layout
from game.rules.skirmish.rulebook import SkirmishRulebook
from game.rules.skirmish.scenario import Scenario
from game.rules.skirmish.state import SEATS, Ending, State, Terms

RULES = ("bases", "battle", "table", "deployment", "structure", "ending", "neutrals")
WORDS = {"neutral": "stray", "neutrals": "strays", "structure": "gate"}
TERMS = Terms(**WORDS, scores=("fallen",), endings=("points",), **{f"{each}_rule": "S1" for each in RULES})


class Brawl(Scenario):
    """Each model that falls from a unit that fights on is worth a point."""

    def model_lost(self, draft, model, seat):
        draft.score(seat, 1, "fallen")

    def final_count(self, draft):
        return Ending(max(SEATS, key=draft.state.vp.__getitem__), "points")


class BrawlGame(Skirmish):
    own_encode = own_encode_view = staticmethod(as_json)

    def __init__(self, setup):
        book = Book(setup, Layout(setup.level, TERMS))
        super().__init__(
            setup, SkirmishEngine(SkirmishRulebook(book)), Brawl(), Field(book, book.bare_table())
        )

    def draft(self, field, chance):
        return Draft(self.engine, self.scenario, field, chance)

    def own_decode(self, document, memory):
        return read_as(document, State)


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_bot_wins_a_battle_with_no_column_puppet_or_gem(level):
    borrowed = make_setup("antigemme", options={"armies": ["azure-patrol", "ember-patrol"]})
    game = BrawlGame(replace(borrowed, options=Options(turns=5)))
    match, bot = Match.start(game, seed=1), bots_for(Values)[0][level]
    while match.to_move is not None:
        view, chance = match.view(match.to_move), Chance(match.bot_seed())
        match.play(bot(game, view, chance) if match.to_move == 0 else game.random_action(view, chance))
    assert type(match.state) is State and match.state.turn == 5
    assert match.state.vp[0] > match.state.vp[1]
