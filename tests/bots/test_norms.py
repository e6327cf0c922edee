from collections import Counter

import pytest

from game.bots import suggest
from game.bots.norms.evaluation import PATIENCE
from game.core.match import Match
from tests.rules.norms.tables import house_rules, norms, position, ring


def finished(game, seed, levels):
    match = Match.start(game, seed)
    while match.to_move is not None:
        assert match.cursor < 600, "the game has stalled"
        match.play(suggest(match, levels[match.to_move]))
    return match


def easy(match):
    return match.game.format(suggest(match, "easy"))


@pytest.mark.parametrize("pawns_block", [False, True])
@pytest.mark.parametrize("seats", range(2, 7))
def test_easy_bots_finish_their_games(seats, pawns_block):
    assert finished(norms(seats, pawns_block=pawns_block), seats, ["easy"] * seats).prompt.reason == "goal"


def test_easy_beats_random():
    wins = [finished(norms(), seed, ["easy", "random"]).prompt.winner for seed in range(20)]
    assert wins.count(0) >= 18


def test_easy_mostly_runs_and_also_builds_and_plays_each_tile():
    steps = [step for seed in range(6) for step in finished(norms(6), seed, ["easy"] * 6).steps]
    verbs = Counter(step.action.partition(" ")[0] for step in steps)
    assert verbs["move"] > verbs["wall"] > 0
    assert verbs["ability"]
    played = {each.args["tile"] for step in steps for each in step.events if each.type == "tile_played"}
    assert played == {"helico", "bedrull", "stop", "trap"}


def test_easy_takes_a_win_and_traps_the_leader():
    assert easy(position("1,0", "-1,0", hand=["trap"])) == "move 0,0"
    assert easy(position("5,0", "0,6", "-2,0", hand=["trap"])) == "use trap 2"


def test_easy_jumps_only_to_gain():
    assert easy(position("3,0", "-7,0", hand=["helico"], walls=["2,0"])) == "use helico"
    assert easy(position("3,0", "-7,0", hand=["helico"], walls=["4,0"])) == "move 2,0"


def test_easy_judges_a_new_tile_by_trying_it(tmp_path):
    game = norms(rules=house_rules(tmp_path, '[[tiles]]\nname = "new"\ndo = [{ effect = "swap_places" }]'))
    assert easy(position("6,0", "-2,0", game=game, hand=["new"])) == "use new 1"
    assert easy(position("2,0", "-6,0", game=game, hand=["new"])) == "move 1,0"


def test_the_walls_of_easy_hurt_the_leader():
    matches = [position("6,0", "0,6", "-3,0", seed=seed) for seed in range(20)]
    assert {text for text in map(easy, matches) if text.startswith("wall")} == {"wall -2,0"}


def test_easy_passes_when_boxed_in():
    game = norms(pawns_block=True, abilities=False)
    assert easy(position("4,0", "3,0", game=game, walls=ring("4,0", but=["3,0"]), bag=0)) == "pass"


def test_easy_does_not_see_under_the_tiles():
    for seed in range(5):
        tables = [
            position("4,0", "-3,0", characters="shiny deny", seed=seed, tiles={"3,0": tile})
            for tile in ("trap", "terminus")
        ]
        assert easy(tables[0]) == easy(tables[1])


@pytest.mark.parametrize("level", ["easy", "normal"])
@pytest.mark.parametrize("limit", ["ends_turn = true", 'once = "turn"'])
def test_no_house_action_keeps_a_bot_from_running_late_in_a_race(tmp_path, level, limit):
    action = f'[[actions]]\nname = "trip"\n{limit}\n'
    effect = 'do = [{ effect = "miss_turn", who = "opponent", count = 5 }]'
    game = norms(rules=house_rules(tmp_path, action + effect))
    early, late = (position("0,7", "0,-7", game=game, internal={"round": each}) for each in (1, PATIENCE))
    assert game.format(suggest(early, level)) == "act trip"
    assert game.format(suggest(late, level)) != "act trip"
