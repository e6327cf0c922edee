"""GET's bots weigh every face of a die, and finish a game that they have won."""

import pytest

from game.bots import choose, reason_for
from game.bots.get.evaluation import GameValue, traits_of
from game.files.texts import Texts
from tests.rules.get.tables import MONSTER, U, house_game, new_game, position

LEVELS = pytest.mark.parametrize("level", ["easy", "normal", "hard"])
WIN, LOSE = '[{ effect = "win" }]', '[{ effect = "win", who = "opponent" }]'
CHOICE = '{ effect = "draw", who = "chosen" }, '


def roll(*faces):
    return f'{{ effect = "roll", outcomes = [{", ".join(faces)}] }}'


def with_card(folder, effects, **options):
    return house_game(folder, f'[[cards]]\nname = "gamble"\ncount = 2\ndo = [{effects}]', **options)


def moves(match, level, seeds=4):
    view = match.view(match.to_move)
    return {match.game.format(choose(match.game, view, level, seed)) for seed in range(seeds)}


def gambles(game, level, **keys):
    """Whether Mr. U plays the card, under each of several seeds."""
    match = position("S S", "S L R", "gamble S L", U, game, **keys)
    return {move.startswith("play gamble") for move in moves(match, level)}


@LEVELS
@pytest.mark.parametrize("before", ["", CHOICE], ids=["at once", "after a choice"])
@pytest.mark.parametrize(("wins", "is_played"), [(1, False), (5, True)])
def test_a_gamble_is_played_by_its_odds_and_not_by_the_seed(tmp_path, level, before, wins, is_played):
    game = with_card(tmp_path, before + roll(*[WIN] * wins, *[LOSE] * (6 - wins)))
    assert gambles(game, level) == {is_played}


@LEVELS
def test_a_die_behind_a_die_is_weighed(tmp_path, level):
    assert gambles(with_card(tmp_path, roll(WIN, *[f"[{roll(LOSE, LOSE, '[]')}]"] * 5)), level) == {False}


@LEVELS
def test_a_die_that_a_house_rule_throws_is_weighed(tmp_path, level):
    rules = f'[[rules]]\non = "play"\ndo = [{roll(WIN, *[LOSE] * 5)}]'
    match = position("S S", "S L R", "dynamite S L", U, house_game(tmp_path, rules))
    assert not any(move.startswith("play") for move in moves(match, level))


@LEVELS
@pytest.mark.parametrize(("trophies", "is_played"), [([2, 0], True), ([0, 2], False)])
def test_even_odds_suit_only_the_player_who_is_behind(tmp_path, level, trophies, is_played):
    game = with_card(tmp_path, roll(WIN, LOSE), trophies=3)
    assert gambles(game, level, trophies=trophies) == {is_played}


@LEVELS
def test_a_long_shot_is_kept_even_by_a_player_whose_own_chances_are_worse(tmp_path, level):
    game = with_card(tmp_path, roll(WIN, *[LOSE] * 5), trophies=3)
    assert gambles(game, level, trophies=[2, 0]) == {False}


def test_the_stakes_follow_the_score():
    """Two up of three, seven games in eight are won, and the next trophy moves that by one in eight."""
    match = position(game=new_game(trophies=3), trophies=[2, 0])
    ahead, behind = (GameValue(match.game, match.state, seat) for seat in (MONSTER, U))
    assert (ahead.win, ahead.loss, behind.win, behind.loss) == (1, -7, 7, -1)


@pytest.mark.parametrize(("faces", "plays_again"), [(1, False), (5, True)])
def test_a_card_in_hand_counts_as_what_it_mostly_does(tmp_path, faces, plays_again):
    game = with_card(tmp_path, roll(*['[{ effect = "play_again" }]'] * faces, *["[]"] * (6 - faces)))
    assert traits_of(game.card("gamble"), "u").plays_again == plays_again


def test_a_hint_gives_the_odds(tmp_path):
    game = with_card(tmp_path, roll(LOSE, *[WIN] * 5))
    match = position("S S", "S", "gamble S", U, game)
    reason = reason_for(game, match.view(U), game.parse("play gamble"))
    assert Texts().plain(reason) == (
        "The die decides. 83% chance: It wins the game. 17% chance: It loses the game."
    )
    assert Texts("fr").plain(reason).endswith("Ce coup perd la partie.")


@LEVELS
def test_the_last_trophy_is_taken_at_once(tmp_path, level):
    """The other card would keep the win in hand, and put it off."""
    game = with_card(tmp_path, '{ effect = "play_again" }', trophies=1)
    match = position("S S S S S", "S L", "gamble gamble S", U, game)
    assert moves(match, level) == {"lay S 7,4"}


@LEVELS
def test_an_escape_is_not_put_off_while_the_monster_is_helpless(level):
    match = position("S S S S S", "", "S bomb dynamite L R", U)
    assert all(move.startswith("lay") for move in moves(match, level))


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_an_escape_that_takes_two_cards_is_not_put_off(level):
    match = position("S S S S", "", "S+1 S bomb dynamite L", U)
    assert moves(match, level) == {"lay S+1 6,4"}


@LEVELS
def test_a_catch_is_not_put_off_while_mr_u_is_helpless(level):
    match = position("S", "S dynamite dynamite L R", "")
    assert moves(match, level) == {"lay S 2,4"}
