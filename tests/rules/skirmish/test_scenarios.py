"""The S rules, one at a time."""

import json
from math import dist

import pytest

from game.core.chance import Chance
from game.core.match import Match
from game.core.messages import Fault
from game.files.saves import load_match, save_match
from game.files.setups import make_setup
from game.files.texts import LANGUAGES, Texts
from game.rules.skirmish import wording
from tests.rules.skirmish.tables import (
    ARMY,
    CORNERS,
    HOLD,
    MILL,
    TROLL,
    battle,
    crowded,
    finish,
    finish_turn,
    legal,
    level,
    of_type,
    play,
    play_at_random,
    refusal,
    scenario,
    set_dice,
    thing,
)

FAR = {"chief_2": (90, 5)}
KILLING_BLOW = (5, 5)


def neutral_at(match):
    return next(each["at"] for each in match.document()["models"] if each["side"] == "neutral")


def test_s1_passable_terrain_lifts_only_what_lies_under_it(tmp_path):
    river, bridge = (
        thing("impassable", "river", 0, 48, 100, 4, size=0),
        thing("passable", "bridge", 45, 46, 10, 8),
    )
    match = battle(scenario(tmp_path, river, bridge), chief=(50, 58), foot=(20, 58), **FAR)
    assert refusal(match, "run foot 20,42 23.5,42") == ("B6", "blocked")
    play(match, "run chief 50,42")
    assert (
        refusal(battle(scenario(tmp_path, bridge, river), chief=(50, 58), **FAR), "run chief 50,42")[1]
        == "blocked"
    )


def test_s1_an_island_of_passable_ground_leaves_the_rest_of_a_marsh(tmp_path):
    game = scenario(
        tmp_path, thing("difficult", "marsh", 20, 20, 60, 60), thing("passable", "isle", 40, 40, 20, 20)
    )
    assert game.opening.route_cost((50, 10), [(50, 90)]) == 80 + 40


def test_s2_with_four_seats_they_take_turns_in_order_from_the_one_chosen(tmp_path):
    match = Match.start(scenario(tmp_path, *CORNERS, seats=4), 3)
    while match.prompt.kind != "first":
        match.play(match.legal()[0])
    play(match, "first 2")
    order = [
        (match.to_move, play(match, next(a for a in legal(match) if a.startswith("end"))))[0]
        for _ in range(8)
    ]
    assert order == [2, 3, 0, 1] * 2


def test_s2_a_routed_unit_flees_to_the_edge_nearest_its_deployment(tmp_path):
    scare = {"on": "end", "if": {"seat": 0}, "do": [{"effect": "rout", "who": "self"}]}
    match = battle(scenario(tmp_path, *CORNERS[:2], rules=[scare]), chief=(50, 50), **FAR)
    [flight] = of_type(play(match, "end chief"), "move")
    assert flight.paths[0][-1] == pytest.approx((30, 50), abs=0.1)


def test_s2_teammates_pool_points_and_models_and_do_not_fight(tmp_path):
    game = scenario(
        tmp_path, MILL, *CORNERS, seats=4, options={"teams": [0, 1, 0, 1], "turns": 1}, objectives=[HOLD]
    )
    match = battle(game, chief=(45, 45), chief_3=(48.05, 45), chief_2=(55, 55), chief_4=(5, 5))
    assert refusal(match, "strike chief chief_3-1") == ("B10", "friendly_target")
    end = finish(match)
    assert (end["vp"], end["winners"]) == ([1, 0, 1, 0], [0, 2])


def test_s3_seats_deploy_clear_of_the_middle_line_and_a_third_needs_ground(tmp_path):
    match = Match.start(scenario(tmp_path), 1)
    unit, near, far = ("chief", 66, 66.5) if match.to_move == 0 else ("chief_2", 34, 33.5)
    assert refusal(match, f"deploy {unit} 50,{near}") == ("S3", "outside_half")
    play(match, f"deploy {unit} 50,{far}")
    with pytest.raises(Fault) as fault:
        scenario(tmp_path, seats=3)
    assert "Seat 2 has nowhere to deploy" in Texts().fault(fault.value)


@pytest.mark.parametrize(("by", "holder"), [("models", 1), ("power", None), ("cost", None)])
def test_s4_a_zone_goes_to_the_side_with_strictly_the_most(tmp_path, by, holder):
    game = scenario(tmp_path, thing("zone", "mill", 40, 40, 20, 20, by=by), objectives=[HOLD])
    match = battle(game, chief=(38.6, 50), foot_2=(50, 42))
    taken = of_type(finish_turn(match), "zone_taken")
    assert match.document()["zones"][0]["holder"] == holder
    assert (len(taken), match.state.vp) == ((1, (0, 1)) if holder else (0, (0, 0)))


def test_s4_a_zone_that_is_left_is_lost(tmp_path):
    match = battle(scenario(tmp_path, MILL, objectives=[HOLD | {"from_turn": 2}]), chief=(50, 58), **FAR)
    finish_turn(match)
    assert match.state.vp == (0, 0)
    play(match, "first 0", "walk chief 50,66")
    assert [each.seat for each in of_type(finish_turn(match), "zone_lost")] == [0]


def test_s5_a_unit_takes_what_it_has_power_for_and_its_owner_picks(tmp_path):
    tokens = [thing("token", name, 50 + n, 48) for n, name in enumerate(("gold", "gold", "relic"))]
    match = battle(
        scenario(tmp_path, *tokens, objectives=[{"kind": "carry", "what": "gold"}]), chief=(51, 50), **FAR
    )
    play(match, "end chief")
    assert (match.prompt.kind, refusal(match, "take chief token7")) == ("take", ("S5", "wrong_tokens"))
    play(match, "take chief token2")
    assert [each["carrier"] for each in match.document()["tokens"]] == ["chief", None, "chief"]
    assert finish(match)["vp"] == [1, 0]


def test_s5_a_destroyed_unit_drops_its_tokens(tmp_path):
    doom = {"on": "turn_end", "if": {"seat": 0}, "do": [{"effect": "wound", "who": "self", "count": 2}]}
    match = battle(scenario(tmp_path, thing("token", "gold", 50, 48), rules=[doom]), chief=(50, 50), **FAR)
    assert len(of_type(finish_turn(match), "token_dropped")) == 1
    assert match.document()["tokens"][0] | {"hidden": 0} == {
        "id": "token0",
        "name": "gold",
        "at": [50, 50],
        "carrier": None,
        "hidden": 0,
    }


def test_s5_hidden_tokens_are_shuffled_and_kept_from_every_view(tmp_path):
    tokens = [
        thing("token", name, 20 * n + 10, 48, hidden="true") for n, name in enumerate(("prize", "dud", "dud"))
    ]
    search = {
        "name": "search",
        "units": {"near": "token", "within": 5},
        "once": "object",
        "do": [{"effect": "reveal"}],
    }
    game = scenario(tmp_path, *tokens, actions=[search])
    assert len({tuple(each.name for each in Match.start(game, seed).state.tokens) for seed in range(12)}) == 3
    match = battle(game, chief=(10, 54), **FAR)
    assert "prize" not in json.dumps(match.view_document(0))
    play(match, "act search chief")
    names = [each["name"] for each in match.view_document(1)["tokens"]]
    assert names == [match.state.tokens[0].name, "?", "?"]
    assert sorted(each.name for each in game.imagine(match.view(1), Chance(2)).tokens) == [
        "dud",
        "dud",
        "prize",
    ]


def test_s6_a_structure_is_felled_but_not_by_its_own_side(tmp_path):
    gate = thing("structure", "gate", 45, 45, 10, 4, health=1, resilience=4, seat=1)
    game = scenario(tmp_path, gate, objectives=[{"kind": "destroy", "points": 3}])
    places = {"chief": (50, 50.5), "chief_2": (50, 43.5)}
    assert refusal(battle(game, 1, **places), "strike chief_2 gate") == ("S6", "own_structure")
    match = battle(game, **places)
    set_dice(match, 5)
    assert of_type(play(match, "strike chief gate"), "structure_falls")
    assert (match.state.vp, match.document()["structures"][0]["health"]) == ((3, 0), 0)


@pytest.mark.parametrize(("size", "is_seen"), [(1, True), (3, False)])
def test_s6_a_structure_hides_only_what_is_smaller(tmp_path, size, is_seen):
    game = scenario(tmp_path, thing("structure", "fence", 40, 45, 20, 2, size=size))
    field = game.field(battle(game, chief=(50, 55), chief_2=(50, 35)).state)
    assert field.sees(field.models_of("chief")[0], field.models_of("chief_2")[0]) is is_seen


def test_s7_a_guard_attacks_within_its_reach_and_returns(tmp_path):
    game = scenario(tmp_path, thing("neutral", "Troll", 50, 40, reach=10), neutrals=[TROLL | {"strength": 0}])
    match = battle(game, chief=(50, 58), **FAR)
    assert not of_type(finish_turn(match), "neutral_move")
    play(match, "first 0")
    assert of_type(play(match, "walk chief 50,51"), "neutral_move")
    set_dice(match, 1)
    assert [each.seat for each in of_type(play(match, "end chief"), "attack")] == [None]
    assert not of_type(finish_turn(match), "attack")
    play(match, "first 0", "walk chief 50,61")
    finish_turn(match)
    assert neutral_at(match) == [50, 40]


def test_s7_a_hunter_goes_round_a_wall_for_the_nearest_unit(tmp_path):
    things = thing("neutral", "Troll", 50, 20, behaviour="hunt"), thing("impassable", "wall", 30, 30, 40, 3)
    match = battle(
        scenario(tmp_path, *things, neutrals=[TROLL], options={"turns": 9}), chief=(50, 50), chief_2=(97, 97)
    )
    attacks = [each for _ in range(4) for each in of_type(finish_turn(match), "attack")]
    assert attacks and {each.target_unit for each in attacks} == {"chief"}


def test_s7_a_patrol_walks_its_line_and_comes_back(tmp_path):
    things = (
        thing("", "beat", 20, 50, points=[(0, 0), (15, 0)]),
        thing("neutral", "Troll", 20, 50, route="beat"),
    )
    game = scenario(tmp_path, *things, neutrals=[TROLL | {"behaviour": "patrol"}])
    match = battle(game, chief=(90, 95), **FAR)
    assert [finish_turn(match) and round(neutral_at(match)[0]) for _ in range(4)] == [30, 30, 20, 30]


def test_s7_one_that_flees_keeps_away_until_it_is_touched_and_then_follows(tmp_path):
    envoy = {"name": "Envoy", "behaviour": "flee", "reach": 8, "when_touched": "follow", "move": 5}
    objectives = [{"kind": "exit", "what": "envoy", "points": 4}]
    things = thing("neutral", "Envoy", 50, 50), thing("exit", "road", 0, 75, 100, 25)
    game = scenario(tmp_path, *things, neutrals=[envoy], objectives=objectives)
    match = battle(game, chief=(50, 65), **FAR)
    play(match, "walk chief 50,58")
    assert neutral_at(match)[1] < 46
    match = battle(game, chief=(50, 65), **FAR)
    play(match, "assault chief 50,53.02")
    finish_turn(match)
    play(match, "first 0", "run chief 50,73.02")
    assert dist(neutral_at(match), (50, 73)) < 6
    assert refusal(match, "leave chief") == ("S9", "not_at_exit")
    finish_turn(match)
    play(match, "first 0", "walk chief 50,80", "leave chief")
    assert match.state.vp == (4, 0) and [each.unit for each in match.state.models] == ["chief_2"]


def test_s8_a_reserve_comes_on_by_its_entry_on_its_turn(tmp_path):
    reserve = {"seat": 1, "units": {"role": "sword"}, "turn": 2, "entry": "north road"}
    game = scenario(tmp_path, thing("entry", "North road", 0, 0, 20, 10), reserves=[reserve])
    match = Match.start(game, 1)
    while match.state.turn < 2:
        assert not any("foot_2" in each for each in legal(match))
        finish_turn(match)
    assert (match.prompt.kind, refusal(match, "deploy foot_2 50,3 54,3")[1]) == ("deploy", "outside_entry")
    assert of_type(play(match, "deploy foot_2 5,3 9,3"), "reserve_arrives")


def test_s8_a_reserve_with_a_roll_tries_each_turn(tmp_path):
    game = scenario(tmp_path, reserves=[{"seat": 0, "units": {"name": "foot"}, "turn": 2, "roll": 4}])
    match = battle(game, chief=(50, 80), **FAR)
    for die, prompt in ((3, "first"), (4, "deploy")):
        set_dice(match, die)
        finish_turn(match)
        assert match.prompt.kind == prompt


def test_s8_a_reserve_that_is_called_lands_in_a_zone_only_while_it_is_held(tmp_path):
    reserve = {"name": "drop", "seat": 0, "units": {"name": "foot"}, "entry": "mill"}
    call = {"name": "call", "once": "turn", "do": [{"effect": "spawn", "reserve": "drop"}]}
    match = battle(scenario(tmp_path, MILL, reserves=[reserve], actions=[call]), chief=(50, 58), **FAR)
    assert of_type(play(match, "act call"), "reserve_waits")
    finish_turn(match)
    assert match.prompt.kind == "deploy"


def test_s9_a_unit_that_leaves_banks_its_tokens_and_is_not_lost(tmp_path):
    things = thing("token", "shard", 50, 92), thing("exit", "", 0, 95, 100, 5, seat=0)
    objectives = [{"kind": "exit", "what": "shard", "points": 2}, {"kind": "exit"}]
    game = scenario(tmp_path, *things, objectives=objectives, options={"break_percent": 90})
    match = battle(game, chief=(50, 94), chief_2=(20, 97))
    play(match, "end chief")
    assert refusal(match, "leave chief_2") == ("S9", "not_at_exit")
    finish_turn(match)
    play(match, "first 0", "leave chief")
    finish_turn(match)
    assert (match.state.vp, match.state.tokens, match.state.turn) == ((3, 0), (), 3)


@pytest.mark.parametrize(
    ("objective", "points"),
    [
        ({"kind": "survive"}, [2, 1]),
        ({"kind": "survive", "what": {"role": "leader"}, "points": 3}, [3, 3]),
        ({"kind": "survive", "most": True, "points": 5}, [5, 0]),
        ({"kind": "survive", "max": 1}, [1, 1]),
        ({"kind": "survive", "seat": 1}, [0, 1]),
        ({"kind": "survive", "if": {"models_in.mill": ">= 2"}}, [2, 0]),
        ({"kind": "count", "what": "models"}, [3, 1]),
        ({"kind": "hold", "most": True}, [1, 0]),
    ],
)
def test_s10_what_an_objective_pays_at_the_end(tmp_path, objective, points):
    game = scenario(tmp_path, MILL, objectives=[objective], options={"turns": 1})
    assert finish(battle(game, chief=(20, 80), foot=(50, 50), **FAR))["vp"] == points
    for language in LANGUAGES:
        assert Texts(language).plain(wording.objective_sentence(game.book, game.book.objectives[0]))


def test_s10_with_no_objectives_a_kill_goes_to_whoever_dealt_the_last_wound(tmp_path):
    army = ARMY | {"units": [ARMY["units"][0] | {"health": 1}]}
    match = battle(
        scenario(tmp_path, *CORNERS[:3], seats=3, army=army),
        2,
        chief=(5, 5),
        chief_2=(50, 50),
        chief_3=(53, 50),
    )
    set_dice(match, *KILLING_BLOW)
    play(match, "strike chief_3 chief_2-1")
    assert (match.state.vp, match.state.awards) == ((0, 0, 1), {"objective 0": (0, 0, 1)})


@pytest.mark.parametrize(
    ("options", "turn"), [({"points_to_win": 2}, 2), ({"break_percent": 50}, 1), ({}, 5)]
)
def test_s11_a_battle_may_end_early(tmp_path, options, turn):
    end = finish(battle(scenario(tmp_path, MILL, objectives=[HOLD], options=options), chief=(50, 50), **FAR))
    assert (end["turn"], end["winner"]) == (turn, 0)


def test_s11_equal_points_are_a_draw_and_a_handicap_breaks_it(tmp_path):
    assert finish(Match.start(scenario(tmp_path), 1))["winner"] is None
    assert (
        finish(Match.start(scenario(tmp_path, options={"handicap": 1, "handicap_seat": 1}), 1))["winner"] == 1
    )


def test_a_name_that_refers_to_nothing_is_an_error_with_its_line(tmp_path):
    with pytest.raises(Fault) as fault:
        scenario(tmp_path, MILL, objectives=[HOLD | {"what": "mil"}])
    assert (
        fault.value.line
        and fault.value.file.endswith("field.toml")
        and '"mill"?' in Texts().fault(fault.value)
    )


def test_house_rules_go_on_top_of_a_scenario(tmp_path):
    (tmp_path / "mine.toml").write_text(
        '[options]\nturns = 2\n[[objectives]]\nkind = "survive"\n', encoding="utf-8"
    )
    setup = make_setup(
        "skirmish", level=level(tmp_path, MILL, objectives=[HOLD]), rules=tmp_path / "mine.toml"
    )
    assert (setup.options.turns, [each.kind for each in setup.declared["objectives"]]) == (
        2,
        ["hold", "survive"],
    )


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("name", "seats"), [("skirmish", 2), ("skirmish", 3), ("skirmish", 4), ("antigemme", 2)]
)
def test_random_play_of_everything_at_once_stays_sound_and_saves(tmp_path, name, seats, seed):
    game = crowded(tmp_path, name, seats)
    match = Match.start(game, seed)
    while match.to_move is not None:
        play_at_random(match)
        assert game.decode(json.loads(json.dumps(match.document()))) == match.state
        assert game.check_position(match.state) is None
    save_match(match, tmp_path / "battle.tablee")
    loaded, _ = load_match(tmp_path / "battle.tablee")
    assert (loaded.game.setup, loaded.steps) == (game.setup, match.steps)


@pytest.mark.parametrize(("written", "read"), [(True, True), ([False], False), ([True, False], None)])
def test_a_filters_switch_may_be_a_list_too(tmp_path, written, read):
    say = {"effect": "say", "text": "Hello"}
    wave = {"name": "wave", "units": {"engaged": written}, "once": "unit", "do": [say]}
    game = scenario(tmp_path, actions=[wave])
    assert game.setup.rules[0].units.engaged is read
