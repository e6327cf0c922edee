"""Bots play to a scenario's objectives, which they read from its declarations."""

from math import dist

import pytest

from game.bots import choose, reason_for, suggest
from game.bots.skirmish.declared import ScenarioValues
from game.core.match import Match
from game.rules.skirmish.objectives import would_hold
from tests.rules.antigemme.tables import TEXTS
from tests.rules.skirmish.tables import battle, legal, of_type, play, scenario, thing
from tests.rules.skirmish.test_scenarios import crowded

each_level = pytest.mark.parametrize("level", ["easy", "normal", "hard"])
each_game = pytest.mark.parametrize("name", ["skirmish", "antigemme"])

HOLD = {"kind": "hold", "points": 3, "when": "each_turn"}
CARRY = {"kind": "carry", "what": "relic", "points": 5}
FAR = {"chief_2": (4, 4)}
COLUMNS = [thing("column", "", x, 47, 6, 6) for x in (170, 216)] + [thing("cover", "", 128, 48, 4, 4)]
WEAK = {"health": 2, "resilience": 1}
TROLL = {"name": "Troll", "dice": 6, "attack": 8, "strength": 8, "resilience": 12, "health": 6}


def zone(name, x, y, side=12, **properties):
    return thing("zone", name, x - side / 2, y - side / 2, side, side, **properties)


def table(folder, *things, name="skirmish", turns=3, options=None, **document):
    """L'Anti Gemme's columns are out of everyone's way."""
    wide = {"size": (260, 100)} if name == "antigemme" else {}
    options = {"turns": turns} | (options or {})
    return scenario(folder, *things, *COLUMNS * bool(wide), game=name, options=options, **wide, **document)


def play_on(match, level, seats=(0,), turns=99):
    """The other seats stand still."""
    events, last = [], match.state.turn + turns
    while match.to_move is not None and match.state.turn < last:
        if match.to_move in seats:
            events += match.play(suggest(match, level)).events
        else:
            events += play(
                match, next(each for each in legal(match) if each.startswith(("end", "first", "deploy")))
            )
    return events


def holders(match):
    return [each.holder for each in match.state.zones]


def place(match, unit):
    return match.game.field(match.state).models_of(unit)[0].at


def hint(match, level="hard"):
    reason = reason_for(match.game, match.view(match.to_move), suggest(match, level))
    return [texts.plain(reason).replace("\u00a0", " ") for texts in TEXTS]


@each_level
@each_game
def test_units_spread_over_the_zones_and_stay(tmp_path, name, level):
    game = table(tmp_path, zone("a", 40, 70), zone("b", 70, 70), name=name, objectives=[HOLD])
    match = battle(game, chief=(52, 85), foot=(56, 85), **FAR)
    play_on(match, level)
    assert match.state.vp[0] == 3 * 2 * 3


@each_level
def test_as_many_units_as_it_takes_go_to_a_zone_that_a_rival_holds(tmp_path, level):
    tough = {
        "name": "Test",
        "units": [
            {"name": "Chief", "cost": 50, "resilience": 20},
            {"name": "Foot", "cost": 50, "models": 2, "resilience": 20},
        ],
    }
    game = table(tmp_path, zone("a", 50, 50, 20), army=tough, objectives=[HOLD])
    match = battle(game, chief=(45, 75), foot=(52, 75), foot_2=(48, 43))
    play_on(match, level)
    assert holders(match) == [0]


@each_level
def test_a_zone_that_cannot_be_reached_in_time_is_left_for_one_that_can(tmp_path, level):
    objectives = [{"kind": "hold", "what": "far", "points": 9}, {"kind": "hold", "what": "near"}]
    game = table(tmp_path, zone("far", 90, 10), zone("near", 10, 55), turns=2, objectives=objectives)
    match = battle(game, chief=(20, 90), **FAR)
    play_on(match, level)
    assert holders(match) == [None, 0]


@each_level
def test_a_zone_is_reached_by_the_bridge(tmp_path, level):
    river = [thing("impassable", "river", 0, 45, 100, 8), thing("passable", "bridge", 75, 43, 10, 12)]
    game = table(tmp_path, *river, zone("a", 45, 30), turns=5, objectives=[{"kind": "hold"}])
    match = battle(game, foot=(45, 62), **FAR)
    play_on(match, level)
    assert holders(match) == [0]


@each_level
def test_a_gate_that_bars_the_only_way_is_broken_down(tmp_path, level):
    wall = [thing("impassable", "wall", x, 48, 45, 4) for x in (0, 55)]
    gate = thing("structure", "gate", 45, 48, 10, 4, **WEAK)
    game = table(tmp_path, *wall, gate, zone("a", 50, 30), turns=6, objectives=[HOLD])
    match = battle(game, chief=(40, 65), foot=(50, 65), **FAR)
    play_on(match, level)
    assert holders(match) == [0]


@each_level
def test_a_zone_that_pays_only_the_rival_is_contested(tmp_path, level):
    game = table(tmp_path, zone("a", 50, 50, 20), objectives=[HOLD | {"seat": 1}])
    match = battle(game, foot=(50, 75), chief_2=(50, 42))
    play_on(match, level)
    assert match.state.vp[1] == 0


@each_level
def test_a_zone_that_costs_points_is_left(tmp_path, level):
    game = table(tmp_path, zone("bog", 50, 50), objectives=[HOLD | {"points": -3}])
    match = battle(game, foot=(48, 50), chief_2=(4, 4))
    play_on(match, level)
    assert match.state.vp[0] == 0


@each_level
def test_a_teammate_leaves_a_zone_to_its_ally_and_takes_another(tmp_path, level):
    corners = [
        thing("deployment", "", x, y, 20, 10, seat=seat)
        for seat, (x, y) in enumerate([(0, 90), (0, 0), (80, 90)])
    ]
    zones = zone("a", 45, 70), zone("b", 68, 70)
    game = table(tmp_path, *corners, *zones, seats=3, options={"teams": [0, 1, 0]}, objectives=[HOLD])
    match = battle(game, chief=(50, 82), foot_3=(44, 70), **FAR)
    events = play_on(match, level)
    assert (holders(match), of_type(events, "wound")) == ([2, 0], [])


@each_level
@each_game
def test_the_token_that_pays_is_fetched(tmp_path, name, level):
    tokens = thing("token", "junk", 50, 72), thing("token", "relic", 80, 60)
    match = battle(table(tmp_path, *tokens, name=name, objectives=[CARRY]), chief=(50, 85), **FAR)
    play_on(match, level)
    assert [each.carrier for each in match.state.tokens] == [None, "chief"]


@each_level
def test_hidden_tokens_are_fetched_unseen_until_none_can_be_a_prize(tmp_path, level):
    tokens = [thing("token", name, x, 70, hidden=1) for name, x in (("relic", 40), ("junk", 62))]
    game = table(tmp_path, *tokens, objectives=[CARRY])
    matches = [battle(game, seed=seed, chief=(50, 80), **FAR) for seed in range(6)]
    assert len({each.state.tokens for each in matches}) == 2
    assert len({choose(game, each.view(0), level, 1) for each in matches}) == 1
    for match in matches:
        events = play_on(match, level)
        assert [each.name for each in of_type(events, "token_taken")] in (["relic"], ["junk", "relic"])


@each_level
def test_a_unit_with_room_for_one_takes_the_better_token(tmp_path, level):
    army = {"name": "Test", "units": [{"name": "Chief", "cost": 50, "power": 1}]}
    tokens = thing("token", "junk", 49, 80), thing("token", "relic", 51, 80)
    match = battle(table(tmp_path, *tokens, army=army, objectives=[CARRY]), chief=(50, 80), **FAR)
    play(match, "end chief")
    assert match.game.format(suggest(match, level)) == f"take chief {match.state.tokens[1].id}"


@each_level
@each_game
def test_the_structure_that_pays_is_wrecked(tmp_path, name, level):
    built = thing("structure", "shed", 45, 70, 5, 5, **WEAK), thing("structure", "ram", 75, 65, 5, 5, **WEAK)
    objective = {"kind": "destroy", "what": "ram", "points": 5}
    match = battle(table(tmp_path, *built, name=name, turns=5, objectives=[objective]), foot=(50, 85), **FAR)
    play_on(match, level)
    assert [each.health for each in match.state.structures] == [2, 0]


@each_level
def test_a_structure_that_must_stand_is_guarded(tmp_path, level):
    objective = {"kind": "count", "what": "standing.ram", "points": 5, "seat": 0}
    game = table(tmp_path, thing("structure", "ram", 78, 58, 4, 4, **WEAK), turns=5, objectives=[objective])
    match = battle(game, foot=(55, 75), foot_2=(80, 10))
    play_on(match, level, turns=2)
    assert match.state.structures[0].health == 2
    across, down = place(match, "foot")
    assert 70 < across < 90 and 10 < down < 58


@each_level
def test_the_carrier_is_hunted_before_a_nearer_unit(tmp_path, level):
    game = table(tmp_path, thing("token", "relic", 80, 55), turns=5, objectives=[CARRY])
    match = battle(game, to_move=1, foot=(50, 80), chief_2=(80, 55), foot_2=(20, 60))
    play(match, "end chief_2")
    attack = of_type(play_on(match, level, turns=2), "attack")[0]
    assert attack.target.startswith("chief_2")


@each_level
def test_a_follower_is_caught_and_led_off_the_table(tmp_path, level):
    things = (
        thing("neutral", "Envoy", 60, 60, behaviour="still", when_touched="follow"),
        thing("exit", "", 0, 92, 100, 8),
    )
    objective = {"kind": "exit", "what": "Envoy", "points": 5}
    game = table(tmp_path, *things, turns=5, neutrals=[{"name": "Envoy"}], objectives=[objective])
    match = battle(game, chief=(40, 85), **FAR)
    play_on(match, level)
    assert match.state.vp[0] == 5


@each_level
def test_a_unit_that_must_survive_keeps_out_of_reach_and_is_escorted(tmp_path, level):
    objective = {"kind": "survive", "what": {"role": "leader"}, "points": 5, "seat": 0}
    match = battle(table(tmp_path, objectives=[objective]), chief=(50, 60), foot=(70, 70), foot_2=(50, 42))
    play_on(match, level, turns=1)
    field = match.game.field(match.state)
    assert dist(place(match, "chief"), (50, 42)) > 25
    assert field.engaged("foot") or dist(place(match, "foot"), place(match, "chief")) < 15


@each_level
@each_game
def test_a_token_is_fetched_and_taken_off_the_table(tmp_path, name, level):
    things = thing("token", "relic", 60, 65), thing("exit", "", 0, 94, 100, 6)
    objective = {"kind": "exit", "what": "relic", "points": 5}
    game = table(tmp_path, *things, name=name, turns=4, objectives=[objective])
    match = battle(game, chief=(50, 80), foot=(20, 96), **FAR)
    left = of_type(play_on(match, level), "leave")
    assert [(each.unit, each.carried) for each in left] == [("chief", ("relic",))]


@each_level
def test_a_unit_holds_its_zone_for_as_long_as_it_can_still_leave(tmp_path, level):
    things = zone("a", 50, 82), thing("exit", "", 0, 94, 100, 6)
    objectives = [HOLD | {"points": 2}, {"kind": "exit", "points": 5}]
    match = battle(table(tmp_path, *things, turns=4, objectives=objectives), chief=(50, 84), **FAR)
    play_on(match, level)
    assert match.state.vp[0] == 3 * 2 + 5


@each_level
def test_a_unit_does_not_leave_before_it_pays(tmp_path, level):
    objective = {"kind": "exit", "from_turn": 3}
    match = battle(
        table(tmp_path, thing("exit", "", 0, 90, 100, 10), objectives=[objective]), chief=(50, 95), **FAR
    )
    play_on(match, level)
    assert match.state.vp[0] == 1


@each_level
@pytest.mark.parametrize(
    ("effect", "objective"),
    [
        ({"effect": "points", "count": 2}, {"kind": "kill", "seat": 1}),
        ({"effect": "add", "counter": "finds"}, {"kind": "count", "what": "finds", "points": 2}),
        ({"effect": "spawn", "token": "relic"}, CARRY | {"points": 2}),
    ],
)
def test_a_unit_walks_to_where_an_action_is_possible_and_uses_it(tmp_path, level, effect, objective):
    search = {"name": "search", "units": {"near": "crate", "within": 2}, "once": "object", "do": [effect]}
    crate, counters = thing("structure", "crate", 80, 60, 4, 4), [{"name": "finds"}] * ("counter" in effect)
    game = table(tmp_path, crate, turns=4, actions=[search], counters=counters, objectives=[objective])
    match = battle(game, chief=(50, 85), **FAR)
    play_on(match, level)
    assert match.state.vp[0] == 2


@each_level
def test_a_reserve_is_called_and_comes_on_towards_the_zone(tmp_path, level):
    call = {
        "name": "call",
        "once": "seat",
        "if": {"seat": 0},
        "do": [{"effect": "spawn", "reserve": "relief"}],
    }
    reserve = {"name": "relief", "seat": 0, "units": {"name": "foot"}}
    game = table(tmp_path, zone("a", 88, 72), actions=[call], reserves=[reserve], objectives=[HOLD])
    match = battle(game, chief=(4, 30), **FAR)
    (arrival,) = of_type(play_on(match, level, turns=1), "deploy")
    assert arrival.at[0][0] > 75
    assert holders(match) == [0]


@each_level
def test_an_army_deploys_opposite_its_objectives(tmp_path, level):
    game = table(tmp_path, zone("a", 10, 50), zone("b", 90, 50), objectives=[HOLD])
    match = Match.start(game, 1)
    play_on(match, level, turns=1)
    assert sorted(round(place(match, unit)[0] / 100) for unit in ("chief", "foot")) == [0, 1]
    play_on(match, level, turns=1)
    assert holders(match) == [0, 0]


@each_level
def test_the_token_that_no_troll_guards_is_preferred(tmp_path, level):
    things = (
        thing("token", "relic", 35, 65),
        thing("token", "relic", 75, 60),
        thing("neutral", "Troll", 30, 60, reach=12),
    )
    match = battle(
        table(tmp_path, *things, turns=2, neutrals=[TROLL], objectives=[CARRY]), chief=(45, 82), **FAR
    )
    events = play_on(match, level)
    assert (match.state.vp[0], of_type(events, "wound")) == (5, [])


def test_with_nothing_in_reach_the_unit_nearest_the_foe_waits(tmp_path):
    game = table(tmp_path, turns=5)
    for far, near in (("chief", "foot"), ("foot", "chief")):
        match = battle(game, **{far: (50, 95), near: (50, 60)}, foot_2=(50, 10))
        assert suggest(match, "normal").unit == far


def test_a_unit_is_worth_what_it_can_still_do_for_the_score(tmp_path):
    game = table(tmp_path, zone("a", 50, 50), turns=1, objectives=[HOLD])
    states = [battle(game, foot=at, **FAR).state for at in ((49, 50), (90, 95))]
    holder, idler = (ScenarioValues(game, game.field(each)).harm("foot")[-1] for each in states)
    assert holder > 2
    assert idler < 0.1


def test_a_thing_past_the_max_is_worth_little_and_one_that_breaks_a_tie_much(tmp_path):
    def worth(objective, **places):
        game = table(tmp_path, zone("a", 20, 50), zone("a", 80, 50), turns=2, objectives=[HOLD | objective])
        match = battle(game, **places, **FAR)
        play_on(match, "easy", seats=(), turns=1)
        return ScenarioValues(game, game.field(match.state)).outlook.score.stream("hold", 0, ["a"])[0]

    assert worth({"max": 3}, chief=(20, 50)) < 1 < worth({"max": 3}, chief=(50, 90))
    assert worth({"most": True}, chief=(20, 50)) < worth({"most": True}, chief=(50, 90))
    assert worth({"if": {"turn": 9}}, chief=(20, 50)) < worth({}, chief=(20, 50)) == 3


def test_a_battle_that_is_about_to_be_won_on_points_leaves_less_to_later_turns(tmp_path):
    def later(**options):
        game = table(tmp_path, zone("a", 20, 50), turns=6, options=options, objectives=[HOLD])
        values = ScenarioValues(game, game.field(battle(game, chief=(20, 50), **FAR).state))
        return sum(values.outlook.score.stream("hold", 0, ["a"])[1:])

    assert later(points_to_win=3) < later() / 4


def test_the_leader_is_glad_to_break_a_side_and_the_other_is_not(tmp_path):
    def last_blow(**options):
        game = table(tmp_path, turns=5, options={"break_percent": 75, "handicap": 9} | options)
        return ScenarioValues(game, game.field(battle(game, foot=(50, 90), foot_2=(50, 10)).state)).harm(
            "foot_2"
        )[1]

    assert last_blow(handicap_seat=1) < 0 < last_blow(break_percent=0) < last_blow(handicap_seat=0)


def test_hints_name_the_objective_in_both_languages(tmp_path):
    game = table(tmp_path, zone("mill", 50, 70, **{"name.fr": "moulin"}), turns=1, objectives=[HOLD])
    match = battle(game, foot=(50, 88), **FAR)
    assert hint(match) == ["It takes “mill”.", "L’unité prend « moulin »."]
    match.play(suggest(match, "hard"))
    assert would_hold(game.field(match.state), match.state.zones[0]) == 0
    assert hint(match) == ["The unit stays to hold “mill”.", "L’unité reste pour tenir « moulin »."]


def test_a_hint_does_not_name_a_hidden_token(tmp_path):
    game = table(tmp_path, thing("token", "relic", 50, 40, hidden=1), objectives=[CARRY])
    assert hint(battle(game, foot=(50, 88), **FAR))[0] == "The unit is on its way to fetch a token."


@each_level
@pytest.mark.parametrize(("name", "seats"), [("skirmish", 3), ("skirmish", 4), ("antigemme", 2)])
def test_bots_play_everything_at_once_to_the_end_and_say_why(tmp_path, name, seats, level):
    match = Match.start(crowded(tmp_path, name, seats), seats)
    while match.to_move is not None:
        action = suggest(match, level)
        reason = reason_for(match.game, match.view(match.to_move), action)
        assert all("-hint-" not in texts.plain(reason) for texts in TEXTS)
        match.play(action)
