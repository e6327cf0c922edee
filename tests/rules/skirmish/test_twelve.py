"""Twelve scenarios with the mechanics of public ones, each played from its files alone."""

import json
from math import dist

import pytest

from game.core.match import Match
from game.files.setups import best_seating, level_files, setup_and_warnings
from tests.rules.skirmish.tables import (
    battle,
    finish,
    finish_turn,
    legal,
    next_turn,
    of_type,
    play,
    refusal,
    set_dice,
    shipped,
    thing,
    written,
)

WOUNDS = (5, 5)
"""A hit and a wound, between plain fighters."""


def where(match, unit):
    return match.game.field(match.state).members(unit)[0].at


def health(match, unit):
    return sum(each.health for each in match.state.models if each.unit == unit)


def ahead(match, unit, across, down):
    """The notation of a whole unit's move in a straight line."""
    models = (each for each in match.state.models if each.unit == unit)
    return " ".join([unit, *(f"{each.at[0] + across:.2f},{each.at[1] + down:.2f}" for each in models)])


def test_six_ship_with_no_warning_and_all_their_words_in_both_languages():
    assert len(level_files("skirmish")) == 6
    for path in level_files("skirmish"):
        setup, warnings = setup_and_warnings("skirmish", level=path)
        game, problems = best_seating(setup)
        assert (warnings, problems, game.warnings()) == ([], [], [])
        assert all(setup.level.properties[key] for key in ("title.fr", "briefing", "briefing.fr"))
        assert all("name.fr" in each.properties for each in setup.level.things if each.name)
        assert all(each.name_fr for each in (*game.book.objectives, *game.book.reserves, *game.book.armies))
        assert 4 <= setup.options.turns <= 6


def test_the_mill_has_five_markers_and_stops_when_an_army_is_down_to_a_quarter():
    game = shipped("the-mill")
    ours = {"wardens": (41, 53), "spearmen": (9, 46), "crossbows": (24, 62)}
    match = battle(game, turn=2, **ours, reavers=(40, 37), slingers=(9, 39), trolls=(75, 47), witch=(63, 10))
    finish_turn(match)
    assert [each.holder for each in match.state.zones] == [1, None, 1, 0, None]
    assert (match.state.vp, match.state.turn) == ((1, 3), 3)
    end = finish(battle(game, turn=2, **ours, witch=(63, 10)))
    assert (end["turn"], end["vp"], end["winner"]) == (2, [4, 0], 0)


def truffle_wood(under_the_oaks, rules=None, **places):
    """With that token in the westmost place."""
    game = shipped("truffle-season", rules=rules)
    seed = next(n for n in range(20) if Match.start(game, n).state.tokens[0].name == under_the_oaks)
    return battle(game, seed=seed, **places)


@pytest.mark.parametrize(("when", "points"), [("end", 1), ("each_turn", 5)])
def test_truffles_lie_face_down_and_hamper_their_bearer(tmp_path, when, points):
    rules = tmp_path / "rules.toml"
    objective = f'name = "Bring home truffles"\nkind = "carry"\nwhat = "truffle"\nwhen = "{when}"'
    rules.write_text(f'game = "skirmish"\n[[objectives]]\n{objective}', "utf-8")
    match = truffle_wood("truffle", rules, forester=(12, 55), forester_2=(12, 35))
    assert [each["name"] for each in match.view_document(0)["tokens"]] == ["?"] * 6
    assert sum(each.name == "truffle" for each in match.state.tokens) == 3
    play(match, "walk forester 12,49", "end forester", "assault forester_2 12,46")
    set_dice(match, 1, 1)
    [theirs] = of_type(play(match, "strike forester_2 forester-1"), "test")
    next_turn(match)
    set_dice(match, 1, 1)
    [ours] = of_type(play(match, "strike forester forester_2-1"), "test")
    assert [(each.value, each.difficulty) for each in (theirs, ours)] == [(5, 4), (4, 5)]
    assert finish(match)["vp"] == [points, 0]


def test_a_hound_sniffs_out_a_toadstool():
    match = truffle_wood("toadstool", hounds=(5, 55), diggers=(50, 55), forester_2=(45, 5))
    assert "act sniff diggers" not in legal(match)
    play(match, "act sniff hounds")
    assert [each["name"] for each in match.view_document(1)["tokens"]] == ["?"] * 5
    assert "truffle" not in json.dumps(match.view_document(1)["tokens"])


def test_the_siege_park_pays_for_engines_wrecked_and_engines_saved():
    game = shipped("the-siege-park")
    assert [(each.resilience, each.health) for each in game.opening.state.structures] == [(8, 4)] * 6
    guards = {"pikemen": (60, 10), "crews": (20, 10)}
    match = battle(game, sappers=(33, 46.5), miners=(20, 80), **guards)
    set_dice(match, 5, 5, 5, 5)
    assert of_type(play(match, "strike sappers engine_3"), "structure_falls")
    assert match.state.vp == (3, 0)
    end = finish(match)
    assert (end["turn"], end["vp"]) == (5, [3, 10])
    assert finish(battle(game, sappers=(33, 60), **guards))["turn"] == 1


def test_the_scribe_crosses_the_table_and_avoids_everyone():
    game = shipped("the-runaway-scribe")
    match = battle(game, bailiff=(45, 85), bailiff_2=(45, 5))
    finish(match)
    assert where(match, "scribe.1") == pytest.approx((78, 44), abs=0.5)
    match = battle(game, bailiff=(24, 59), bailiff_2=(45, 5))
    play(match, "walk bailiff 26,51")
    assert dist(where(match, "scribe.1"), (26, 51)) > 14


def test_the_scribe_follows_his_captor_who_can_only_walk():
    match = battle(shipped("the-runaway-scribe"), archers=(26, 50), runners_2=(22, 36), bailiff=(45, 85))
    play(match, "assault archers 26.5,47.02 30,47.02")
    next_turn(match)
    assert match.state.vp == (1, 0)
    for forbidden in (f"run {ahead(match, 'archers', -15, 0)}", "shoot archers runners_2-1"):
        assert refusal(match, forbidden)[1] == "forbidden"
    assert not any(each.startswith("assault archers") for each in legal(match))
    play(match, f"walk {ahead(match, 'archers', -8, 3)}")
    assert where(match, "scribe.1")[0] < 28


def test_the_scribe_changes_hands_and_is_led_home():
    match = battle(shipped("the-runaway-scribe"), 1, bailiff=(30, 54), bailiff_2=(30, 34))
    play(match, "assault bailiff_2 30,40.98", "end bailiff_2", "assault bailiff 30,47.02")
    for stop in ("29,56", "28.5,65", "29,74"):
        next_turn(match)
        play(match, f"walk bailiff {stop}")
    next_turn(match)
    play(match, "walk bailiff 34,82", "leave bailiff")
    assert (match.state.vp, match.document()["winner"]) == ((4 + 5, 0), 0)


def test_the_barrow_is_misty_and_its_guards_stay_by_the_treasure():
    match = battle(shipped("the-barrow"), lantern_bearers=(45, 66), bruisers=(40, 80), ringleader_2=(45, 5))
    assert refusal(match, "shoot lantern_bearers wight.2-1")[1] == "out_of_sight"
    assert not of_type(next_turn(match), "neutral_move")
    [charge] = of_type(play(match, "run lantern_bearers 45,55 48.5,55"), "neutral_move")
    assert charge.unit == "wight.2" and dist(where(match, "wight.2"), (45, 45)) < 10


def test_the_barrows_treasure_brings_a_hunter_and_goes_out_by_the_east():
    game = shipped("the-barrow")
    match = battle(game, cutpurses=(47, 54.9), ringleader_2=(45, 5))
    position = match.document()
    position["models"] = [each for each in position["models"] if each["side"] != "neutral"]
    match = Match.from_position(game, 1, position)
    [hound] = of_type(play(match, "end cutpurses"), "neutral_appears")
    next_turn(match)
    assert dist(where(match, hound.unit), (47, 55)) < dist(hound.at[0], (47, 55)) - 10
    play(match, "run cutpurses 53,49>67,47 53,49>70.2,47")
    assert refusal(match, "leave cutpurses")[1] == "not_at_exit"
    next_turn(match)
    play(match, "run cutpurses 84,47 87.5,47", "leave cutpurses")
    assert finish(match)["vp"] == [3, 0]


def test_the_two_bridges_set_two_allies_against_a_defender_with_a_reserve():
    allies = {"chieftain": (18, 40), "eel_wife": (22, 40), "gaffers": (66, 40)}
    match = battle(shipped("the-two-bridges", 3), abbess=(20, 47), wardens=(41, 65), **allies)
    assert refusal(match, "deploy knights 40,85 46,85")[1] == "deployment_over"
    next_turn(match)
    assert match.state.vp == (1, 2, 2)
    finish_turn(match)
    assert refusal(match, "deploy knights 10,85 16,85")[1] == "outside_entry"
    assert of_type(play(match, "deploy knights 40,85 46,85"), "reserve_arrives")
    end = finish(match)
    assert (end["vp"], end["winners"]) == ([5, 10, 10], [1, 2])


PARLEY = """
[options]
turns = 1

[[reserves]]
units = { name = "Chief" }
turn = 1
entry = "parley"

[[objectives]]
kind = "hold"
what = "corner"
max = 1

[[objectives]]
kind = "hold"
what = "corner"
most = true

[[objectives]]
kind = "hold"
what = "corner"
max = 1
if = { held.corner = 4 }

[[objectives]]
kind = "survive"
what = { name = "Chief" }
"""
COSTS = {"Chief": 99, "A": 90, "B": 20, "C": 20, "D": 20}
RETINUE = [{"name": name, "cost": cost} for name, cost in COSTS.items()]
CORNERS = {"a": (5, 5), "b": (95, 5), "c": (5, 95), "d": (95, 95)}


@pytest.mark.parametrize(
    ("places", "points"),
    [
        (CORNERS | {"b_2": (12, 12), "c_2": (12, 5)}, [4, 1]),
        (CORNERS | {"a_2": (88, 88)}, [3, 2]),
        ({"a": (5, 5), "b_2": (88, 88)}, [2, 2]),
    ],
)
def test_a_broken_parley_pays_for_any_more_and_all_corners_and_for_the_envoy(tmp_path, places, points):
    corners = [thing("zone", "corner", x, y, 20, 20, by="cost") for x in (0, 80) for y in (0, 80)]
    tents = [thing("entry", "parley", 45, y, 10, 8, seat=seat) for seat, y in enumerate((52, 40))]
    game = written(tmp_path, PARLEY, *corners, *tents, army={"name": "Retinue", "units": RETINUE})
    match = Match.start(game, 1)
    while not match.state.turn:
        match.play(match.legal()[0])
    assert refusal(match, "deploy chief 50,70")[1] == "outside_entry"
    assert finish(battle(game, chief=(50, 56), chief_2=(50, 44), **places))["vp"] == points


IMPS = """
[[neutrals]]
name = "Imp"
health = 2
behaviour = "still"

[[objectives]]
kind = "survive"
points = 0

[[rules]]
on = "turn_start"
once = "round"
do = [{ effect = "heal", units = { name = "Imp" } }, { effect = "spawn", neutral = "Imp", at = "tomb" }]

[[rules]]
on = "kill"
if = { unit.name = "Imp" }

[[rules.do]]
effect = "choose"
options = [
    { label = "Its gold", do = [{ effect = "points", count = 2 }] },
    { label = "Its flask", do = [{ effect = "heal", who = "target", among = { side = "self" } }] },
]
"""


@pytest.mark.parametrize(("pick", "points", "chief"), [(0, 2, 1), (1, 0, 2)])
def test_imps_heal_come_out_of_tombs_and_offer_a_choice_when_killed(tmp_path, pick, points, chief):
    tombs = [thing("impassable", "tomb", x, 48, 6, 4) for x in (15, 80)]
    game = written(tmp_path, IMPS, *tombs, thing("neutral", "Imp", 50, 50))
    match = battle(game, 1, chief=(50, 53), chief_2=(50, 56))
    set_dice(match, *WOUNDS)
    play(match, "strike chief_2 chief-1", "end chief_2")
    set_dice(match, *WOUNDS)
    play(match, "strike chief imp.1-1")
    assert health(match, "imp.1") == 1
    events = next_turn(match)
    assert (health(match, "imp.1"), of_type(events, "attack")) == (2, [])
    assert sorted(each.at[0][0] < 50 for each in of_type(events, "neutral_appears")) == [False, True]
    set_dice(match, 6, 5, 5, 5)
    play(match, "strike chief imp.1-1", f"pick {pick}")
    assert (match.state.vp, health(match, "chief")) == ((points, 0), chief)


LANDING = """
[options]
turns = 9
points_to_win = 20

[[counters]]
name = "credits"

[[objectives]]
kind = "hold"
what = "relay"
points = 4
when = "each_turn"

[[objectives]]
kind = "hold"
what = "drop point"
when = "each_turn"

[[rules]]
on = "turn_end"
do = [{ effect = "add", counter = "credits", count = "held.drop_point" }]

[[reserves]]
name = "Second wave"
units = { name = "Foot" }

[[actions]]
name = "buy"
if = { credits = ">= 2" }
once = "seat"
do = [
    { effect = "add", counter = "credits", count = -2 },
    { effect = "spawn", reserve = "Second wave", at = "drop point" },
]
"""


def test_drop_points_pay_for_reserves_that_land_at_one_and_the_first_to_twenty_wins(tmp_path):
    drops = [thing("zone", "drop point", x, 40, 18, 20) for x in (20, 80)]
    game = written(tmp_path, LANDING, thing("zone", "relay", 40, 40, 20, 20), *drops)
    match = battle(game, chief=(39, 50), chief_2=(90, 50))
    next_turn(match)
    assert (match.state.vp, "act buy" in legal(match)) == ((5, 1), False)
    next_turn(match)
    play(match, "act buy")
    assert refusal(match, "deploy foot 84,43 88,43")[1] == "outside_entry"
    play(match, "deploy foot 24,43 28,43", "end foot")
    assert match.document()["counters"]["credits"] == [0, 2]
    end = finish(match)
    assert (end["turn"], end["vp"], end["winner"]) == (4, [20, 4], 0)


VILLAGE = """
[[reserves]]
units = { name = "Chief" }
turn = 2
roll = 4

[[actions]]
name = "search"
units = { role = "sword", near = "house", within = 2 }
once = "object"
ends_turn = true

[[actions.do]]
effect = "roll"
outcomes = [
    [{ effect = "wound", who = "self" }], [], [],
    [{ effect = "points" }], [{ effect = "points" }], [{ effect = "points" }],
]
"""


@pytest.mark.parametrize(("die", "points", "searchers"), [(1, 0, 1), (3, 0, 2), (4, 1, 2), (6, 1, 2)])
def test_infantry_search_each_house_of_a_village_once(tmp_path, die, points, searchers):
    houses = [thing("impassable", "house", x, 45, 10, 10) for x in (20, 60)]
    archway = thing("passable", "archway", 24, 40, 2, 20)
    game = written(tmp_path, VILLAGE, *houses, archway)
    match = battle(game, foot=(23, 58), chief=(65, 58), foot_2=(23, 42))
    assert "act search chief" not in legal(match)
    set_dice(match, die, 5)
    play(match, "act search foot")
    assert (match.state.vp, health(match, "foot")) == ((points, 0), searchers)
    assert match.to_move == 1 and "act search foot_2" not in legal(match)


def test_a_villages_reserves_come_on_a_roll_from_turn_two(tmp_path):
    match = Match.start(written(tmp_path, VILLAGE, thing("impassable", "house", 20, 45, 10, 10)), 1)
    assert not of_type(finish_turn(match), "reserve_roll")
    play(match, "first 0", "end foot")
    set_dice(match, 3, 4)
    play(match, "end foot_2")
    assert (match.to_move, [each.split()[1] for each in legal(match)]) == (1, ["chief_2"])


RAIN = """
[[objectives]]
kind = "exit"
what = "shard"
points = 2

[[objectives]]
kind = "kill"

[[rules]]
name = "Burning rain"
on = "turn_end"
once = "round"
do = [{ effect = "wound", units = { not = { in = "cover" } } }]
"""


def test_shards_are_banked_off_the_table_while_rain_hurts_all_in_the_open(tmp_path):
    roof, edge = thing("cover", "roof", 40, 80, 20, 14), thing("exit", "edge", 0, 96, 100, 4)
    game = written(tmp_path, RAIN, roof, edge, thing("token", "shard", 50, 86))
    match = battle(game, chief=(50, 88), chief_2=(50, 20), foot_2=(42, 82))
    next_turn(match)
    assert [health(match, each) for each in ("chief", "chief_2", "foot_2")] == [2, 1, 2]
    assert match.state.vp == (0, 0)
    play(match, "walk chief 50,97", "leave chief")
    assert (finish(match)["vp"], health(match, "chief_2")) == ([2, 0], 0)


SUPPLIES = """
[[objectives]]
kind = "carry"
what = "box"

[[objectives]]
kind = "carry"
what = "box"
most = true
points = 2

[[actions]]
name = "open"
units = { tag = "specialist", near = "crate" }
ends_turn = true

[[actions.do]]
effect = "roll"
outcomes = [[], [{ effect = "spawn", token = "box", at = "that" }, { effect = "remove", what = "that" }]]
"""


def test_only_specialists_open_the_crates_of_a_supply_run(tmp_path):
    units = [{"name": "Medic", "cost": 50, "tags": ["specialist"], "power": 2}, {"name": "Foot", "cost": 50}]
    crates = [thing("structure", "crate", x, 48, 4, 4, resilience=20) for x in (45, 52, 80)]
    game = written(tmp_path, SUPPLIES, *crates, army={"name": "Squad", "units": units})
    match = battle(game, medic=(50.5, 50), foot=(82, 53.5), medic_2=(82, 46.5))
    assert [each for each in legal(match) if each.startswith("act")] == ["act open medic"]
    for seat, unit, die in ((0, "medic", 1), (0, "medic", 2), (0, "medic", 2), (1, "medic_2", 2)):
        next_turn(match, seat)
        set_dice(match, die)
        play(match, f"act open {unit}")
    assert [each.carrier for each in match.state.tokens] == ["medic", "medic", "medic_2"]
    assert finish(match)["vp"] == [2 + 2, 1]
