"""Les Norms' bots play for their team."""

import pytest
from msgspec.structs import replace

from game.bots import choose, reason_for
from game.bots.norms import search
from game.core.match import Match
from game.rules.norms.actions import Wall
from tests.rules.norms.tables import house_rules, norms, position, ring

LEVELS = pytest.mark.parametrize("level", ["easy", "normal", "hard"])
TEAMS = [0, 1, 0, 1]
SEEDS = range(9)


@pytest.fixture(autouse=True)
def hasty(monkeypatch):
    monkeypatch.setattr(search, "HARD", replace(search.HARD, nodes=100))


def actions(match, level):
    return {choose(match.game, match.view(0), level, seed) for seed in SEEDS}


def slowed(match, level):
    """The seats whose way one of seat 0's walls makes longer."""
    game, view = match.game, match.view(0)
    walls = [each.cell for each in actions(match, level) if isinstance(each, Wall)]
    steps = game.steps_to_goal
    return {seat for seat in range(4) for wall in walls if steps(view, seat, wall) > steps(view, seat)}


@LEVELS
def test_a_bot_walls_the_opponents_leader_and_not_a_teammate_who_is_further_ahead(level):
    places = ("0,6", "3,0", "-2,0", "0,-6")
    together = position(*places, game=norms(4, teams=TEAMS, abilities=False))
    assert {1} <= slowed(together, level) <= {1, 3}


@LEVELS
def test_a_bot_builds_no_wall_that_costs_a_teammate_more_than_the_opponent(level):
    walls = ring("0,0", but=("1,0", "-1,0"))
    match = position("-6,0", "2,1", "2,0", "-6,1", game=norms(4, teams=TEAMS, abilities=False), walls=walls)
    game, view = match.game, match.view(0)
    for wall in (each.cell for each in actions(match, level) if isinstance(each, Wall)):
        theirs, ours = (game.steps_to_goal(view, at, wall) - game.steps_to_goal(view, at) for at in (1, 2))
        assert ours <= theirs
    assert Wall((1, 0)) not in actions(match, level)


@LEVELS
def test_a_bot_plays_a_tile_that_makes_its_teammate_win(tmp_path, level):
    tile = '[[tiles]]\nname = "cheer"\ndo = [{ effect = "extra_step", who = "teammates", count = 3 }]'
    game = norms(4, rules=house_rules(tmp_path, tile), teams=TEAMS, abilities=False)
    match = position("0,6", "5,0", "-4,0", "0,-6", game=game, hand=["cheer"], bag=0)
    assert set(map(game.format, actions(match, level))) == {"use cheer"}


@LEVELS
def test_a_team_game_is_played_to_its_end_with_a_reason_for_each_action(level):
    match = Match.start(norms(4, "quick", teams=TEAMS), 14)
    while match.to_move is not None:
        view = match.view(match.to_move)
        action = choose(match.game, view, level, match.bot_seed())
        assert reason_for(match.game, view, action)
        match.play(action)
    assert match.document()["winners"] in ([0, 2], [1, 3])
