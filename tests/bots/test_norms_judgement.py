"""Les Norms' bots weigh every face of a die, and finish a race that they have won."""

import pytest
from msgspec.structs import replace

from game.bots import choose, reason_for, suggest
from game.bots.norms import search
from game.bots.norms.evaluation import Evaluator
from game.files.texts import Texts
from tests.rules.norms.tables import house_rules, norms, position

LEVELS = pytest.mark.parametrize("level", ["easy", "normal", "hard"])
WIN, LOSE = '[{ effect = "win" }]', '[{ effect = "win", who = "opponent" }]'
CHOICE = '{ effect = "extra_wall" }, { effect = "remove_wall" }, '


@pytest.fixture(autouse=True)
def hasty(monkeypatch):
    monkeypatch.setattr(search, "HARD", replace(search.HARD, nodes=100))
    monkeypatch.setattr(search, "HARD_DUEL", replace(search.HARD_DUEL, turns=2))


def roll(*faces):
    return f'{{ effect = "roll", outcomes = [{", ".join(faces)}] }}'


def with_tile(folder, effects):
    return norms(rules=house_rules(folder, f'[[tiles]]\nname = "gamble"\ndo = [{effects}]'), abilities=False)


def moves(match, level, seeds=8):
    return {match.game.format(choose(match.game, match.view(0), level, seed)) for seed in range(seeds)}


def gambles(game, level, places=("5,0", "-5,0")):
    """Whether seat 0 plays the tile, under each of several seeds."""
    match = position(*places, game=game, hand=["gamble"], walls=["5,1", "5,-1"], bag=0)
    return {move.startswith("use gamble") for move in moves(match, level)}


@LEVELS
@pytest.mark.parametrize("before", ["", CHOICE], ids=["at once", "after a choice"])
def test_a_gamble_that_mostly_loses_is_never_played(tmp_path, level, before):
    assert gambles(with_tile(tmp_path, before + roll(WIN, *[LOSE] * 5)), level) == {False}


@LEVELS
def test_a_gamble_that_mostly_wins_is_played_before_the_race_is_lost(tmp_path, level):
    assert gambles(with_tile(tmp_path, roll(LOSE, *[WIN] * 5)), level, ("6,0", "-1,0")) == {True}


@LEVELS
def test_even_odds_do_not_tempt_the_leader(tmp_path, level):
    assert gambles(with_tile(tmp_path, roll(WIN, LOSE)), level, ("2,0", "-7,0")) == {False}


@LEVELS
def test_a_die_that_a_house_rule_throws_is_weighed(tmp_path, level):
    rules = house_rules(tmp_path, f'[[rules]]\non = "wall"\ndo = [{roll(WIN, *[LOSE] * 19)}]')
    match = position("5,0", "-4,0", game=norms(rules=rules, abilities=False))
    assert not any(move.startswith("wall") for move in moves(match, level))


def test_a_hint_gives_the_odds(tmp_path):
    game = with_tile(tmp_path, roll('[{ effect = "miss_turn" }]', WIN, WIN, WIN))
    match = position("5,0", "-5,0", game=game, hand=["gamble"])
    assert Texts().plain(reason_for(game, match.view(0), game.parse("use gamble"))) == (
        "The die decides. 75% chance: It wins the game. 25% chance: You miss a turn."
    )


@pytest.mark.parametrize(("places", "is_ahead"), [(("2,0", "-6,0"), True), (("2,0", "-5,0"), False)])
def test_well_ahead_is_half_as_many_turns_again_and_three_more(places, is_ahead):
    match = position(*places)
    assert Evaluator(match.game, match.view(0), []).is_well_ahead(match.view(0)) == is_ahead


@LEVELS
def test_a_won_race_is_run_with_no_more_walls(level):
    """Three steps against 11. Each further wall would add more to the lead than a step does."""
    walls = ["-7,4", "-6,4", "-5,4", "-4,3", "-3,2", "-1,0", "-1,1", "0,-1", "1,-1", "1,0"]
    match = position("1,2", "0,-3", game=norms(abilities=False), walls=walls)
    played = []
    while match.to_move is not None:
        if match.to_move == 0:
            played.append(match.game.format(suggest(match, level)))
        match.play(suggest(match, level if match.to_move == 0 else "easy"))
    assert match.prompt.winner == 0
    assert not any(move.startswith("wall") for move in played)
