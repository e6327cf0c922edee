"""Every option changes some game: what a set-up allows, or how a recorded game replays."""

from functools import cache

import pytest
from msgspec.structs import replace

from game.bots import suggest
from game.core.chance import Chance
from game.core.match import Match
from game.core.options import declared_options
from game.rules.antigemme import AntiGemme
from game.rules.antigemme.options import Options
from tests.rules.antigemme.tables import FAR, Table, box, columns, rules
from tests.rules.skirmish.tables import HOLD, MILL, battle, finish, scenario, thing

LEVEL_CHECKS = {"min_pa": 3001, "max_pa": 2999, "column_gap": 30, "column_margin": 40, "column_base": 5}
REPLAYED = {
    "turns": 5,
    "combat": "manual",
    "zone": 8,
    "deploy_distance": 40,
    "column_resilience": 9,
    "appear_dice": 2,
    "places_per_side": 1,
    "puppet_reach": 0.2,
    "column_authority": 0,
    "light_up_to": 6,
    "gem_marker": 20,
    "first_lock": 9,
    "elixir_per_pair": 2,
    "pairs_needed": 9,
    "pairs_points": 5,
    "column_points": 3,
    "puppet_base": 2,
    "puppet_move": 1,
    "puppet_dice": 2,
    "puppet_attack": 5,
    "puppet_strength": 5,
    "puppet_defence": 2,
    "puppet_resilience": 2,
    "puppet_health": 1,
    "scout_distance": 100,
    "run_factor": 1,
    "assault_factor": 1,
    "cohesion": 0.5,
    "range_band": 5,
    "morale_percent": 99,
    "morale_difficulty": 5,
    "elixir_cost": 2,
    "elixir_bonus": 2,
}
RULINGS = {
    "clock_minutes": 120,
    "column_sixes": "replace",
    "locked_takes_damage": False,
    "second_lock": 0,
    "pairs_scored": "once",
    "columns_scored": "first",
    "tie_break": False,
}
RECORDED_GAMES = 4
BELOW = {"armies", "column_ps", "layout_tolerance", "centre_scenery", "column_size", "puppet_size"}
BELOW |= {"difficult_factor", "cover_penalty", "flee_factor"}
WITH_HOUSE_RULES = {"sight", "edge_depth"}
"""Those that test_standing_rules and test_reserves try."""
WITH_A_SCENARIO = {
    "points_to_win": ({"points_to_win": 1}, (1, [1, 0])),
    "break_percent": ({"break_percent": 50}, (1, [1, 0])),
    "handicap": ({"handicap": 3}, (2, [5, 0])),
    "handicap_seat": ({"handicap": 3, "handicap_seat": 1}, (2, [2, 3])),
    "token_marker": ({"token_marker": 8}, (2, [3, 0])),
}
"""Each with the turn and the points that it ends with, in place of turn 2 and 2 to 0."""


def varied(**options):
    return AntiGemme(replace(rules().setup, options=Options(**options)))


@cache
def recorded(seed):
    match = Match.start(rules(), seed)
    while match.to_move is not None:
        match.play(suggest(match, "easy"))
    return match


def test_no_option_is_left_untried():
    assert {each.key for each in declared_options(Options)} == {
        *LEVEL_CHECKS,
        *REPLAYED,
        *RULINGS,
        *BELOW,
        *WITH_HOUSE_RULES,
        *WITH_A_SCENARIO,
    }


@pytest.mark.parametrize("key", LEVEL_CHECKS)
def test_an_option_changes_what_a_set_up_allows(key):
    assert varied(**{key: LEVEL_CHECKS[key]}).problems()


def standing(match, index):
    """What is on the table. Events are left out, since one might only repeat an option's value."""
    document = match.document(index)
    models = [(each["id"], each["at"], each["health"]) for each in document["models"]]
    return models, [document[key] for key in ("to_move", "winner", "vp", "elixir", "gems", "units")]


def replays(game, seed=0):
    match, record = Match.start(game, seed), recorded(seed)
    for index, step in enumerate(record.steps[1:], start=1):
        action = game.parse(step.action)
        if match.check(action):
            return False
        match.play(action)
        if standing(match, index) != standing(record, index):
            return False
    return True


def test_the_same_options_replay_the_same_game():
    assert replays(varied())


@pytest.mark.parametrize("key", REPLAYED)
def test_an_option_changes_a_recorded_game(key):
    assert not all(replays(varied(**{key: REPLAYED[key]}), seed) for seed in range(RECORDED_GAMES))


def clock(game):
    return Table(FAR, game=game).code("time_up")


def order_of_play(game):
    table = Table({"bombard": [(37, 76)], "witch": [(60, 10)], **FAR}, game=game)
    table.end_turn(appear=1, tactical=[2, 2], authority=[6, 1])
    return bool(table.play("first 0", strike=1).seen("column_acts"))


def battering(game, released=0, east=4):
    gems = {"light": released, "dark": released}
    table = Table({"knights": [(37, 65.5)], **FAR}, game=game, columns=columns(2, east), released=gems)
    state = table.play("strike knights column0", strike=5).state
    return state.columns[0].ps, state.vp


def picking_up_pairs(game):
    gems = [{"at": [60, 100], "kind": kind} for kind in ("light", "dark") * 2]
    table = Table({"knights": [(60, 100)], **FAR}, game=game, gems=gems, edits={"knights": {"power": 4}})
    return table.play("end knights").state.vp


def ending_level_on_points(game):
    return Table(FAR, game=game, edits={"wardens": {"gems": ["dark"], "power": 6}}, turn=6).end_turn().prompt


SCENES = {
    "clock_minutes": clock,
    "column_sixes": order_of_play,
    "locked_takes_damage": battering,
    "second_lock": lambda game: battering(game, east=0),
    "pairs_scored": picking_up_pairs,
    "columns_scored": lambda game: battering(game, released=4, east=0),
    "tie_break": ending_level_on_points,
}


@pytest.mark.parametrize("key", RULINGS)
def test_a_ruling_changes_the_scene_that_calls_for_it(key):
    assert SCENES[key](varied(**{key: RULINGS[key]})) != SCENES[key](varied())


@pytest.mark.parametrize(("options", "ending"), [({}, (2, [2, 0])), *WITH_A_SCENARIO.values()])
def test_an_option_changes_how_a_scenario_ends(tmp_path, options, ending):
    things = [MILL, thing("token", "", 50, 62), *(thing("column", "", x, 47, 6, 6) for x in (24, 70))]
    options = options | {"turns": 2, "centre_scenery": False, "appear_dice": 0}
    game = scenario(
        tmp_path, *things, game="antigemme", objectives=[HOLD, {"kind": "carry"}], options=options
    )
    end = finish(battle(game, chief=(50, 57), chief_2=(90, 5)))
    assert (end["turn"], end["vp"]) == ending


def test_armies_and_structure_points_change_the_opening():
    state, _ = rules(armies="ember", column_ps=7).start(Chance(1))
    assert (state.units[0].id, state.units[7].id, state.columns[0].ps) == ("witch", "witch_2", 7)


def test_the_layout_can_be_let_off():
    assert not varied(column_gap=39, layout_tolerance=1).problems()
    level = rules().setup.level
    bare = replace(rules().setup, level=replace(level, things=level.things[:2]))
    assert AntiGemme(bare).problems()
    assert not AntiGemme(replace(bare, options=Options(centre_scenery=False))).problems()


@pytest.mark.parametrize(
    ("option", "action"),
    [
        ({"column_size": 3}, "shoot bombard column0"),
        ({"puppet_size": 4}, "shoot bombard p1"),
        ({"difficult_factor": 1}, "walk bombard 37,95"),
    ],
)
def test_an_option_changes_what_is_legal(option, action):
    terrain = [box("impassable", 30, 80, 44, 82, size=4), box("difficult", 30, 85, 44, 99)]
    games = rules(), varied(**option)
    usual, changed = (
        Table({"bombard": [(37, 90)]}, [(37, 70)], game, terrain=terrain).code(action) for game in games
    )
    assert (usual is None) != (changed is None)


def test_cover_and_flight_follow_their_options():
    game, units = (
        varied(cover_penalty=3, flee_factor=1),
        {"crossbows": [(60, 100)], "raiders": [(60, 90)], **FAR},
    )
    table = Table(
        units, game=game, terrain=[box("cover", 50, 85, 70, 95)], edits={"raiders": {"routed": True}}
    )
    assert table.play("shoot crossbows raiders-1", shoot=1).seen("test")[0]["difficulty"] == 3
    assert table.play("end crossbows", "end raiders", courage=1).seen("move")[0]["cm"] == pytest.approx(
        12, abs=0.05
    )
