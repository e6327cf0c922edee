"""GET's easy bot."""

import pytest

from game.bots import suggest
from game.core.match import Match
from tests.rules.get.tables import EVERY_EFFECT, U, head_start, house_game, new_game, play, position


def winner_of(game, levels, seed):
    match = Match.start(game, seed)
    while match.to_move is not None:
        assert match.cursor < 1500
        match.play(suggest(match, levels[match.to_move]))
    return match.prompt.winner


def move(match):
    return match.game.format(suggest(match, "easy"))


def test_easy_beats_random_from_either_seat():
    game = new_game()
    wins = sum(winner_of(game, ["easy", "random"], seed) == 0 for seed in range(10))
    wins += sum(winner_of(game, ["random", "easy"], seed) == 1 for seed in range(10, 20))
    assert wins >= 18


@pytest.mark.parametrize("level", ["open", "kitchen", "cramped"])
def test_two_easy_bots_finish(level, tmp_path):
    for game in (new_game(level=level), house_game(tmp_path, EVERY_EFFECT, level=level)):
        assert winner_of(game, ["easy", "easy"], 1) in (0, 1)


def test_it_avoids_a_dead_end():
    for seed in range(10):
        assert move(head_start("S", seed=seed)) in ("lay S 2,4", "lay S 1,3", "lay S 1,5")


def test_it_chains_bonuses_into_a_catch():
    assert move(position("S S", monster_holds="S S+1 L L L", u_holds="L")) == "lay S+1 2,4"


def test_it_takes_a_rescue():
    match = position("S", monster_holds="S", u_holds="u+1")
    play(match, "lay S 2,4")
    assert move(match) == "lay u+1 3,4"


def test_it_aims_dynamite_at_the_opponent():
    assert move(position(monster_holds="dynamite L R", u_holds="S S S S S")) == "play dynamite 1"


@pytest.mark.parametrize(("who", "is_played"), [("self", True), ("opponent", False)])
def test_it_judges_a_new_card_by_trying_it(tmp_path, who, is_played):
    game = house_game(tmp_path, f'[[cards]]\nname = "x"\ndo = [{{ effect = "win", who = "{who}" }}]')
    assert (move(position(u_holds="x S", to_move=U, game=game)) == "play x") == is_played


def test_it_plays_the_same_whatever_it_cannot_see():
    hand = "S S+1 dynamite bomb switch"
    deals = [position("S S S", hand, f"{card} {card}", deck=[card] * 9) for card in ("u+1", "L", "bomb")]
    assert len({move(match) for match in deals}) == 1
