"""The skirmish rules, B1 to B14."""

import random

import pytest

from game.core.protocol import Prompt
from game.rules.antigemme import volleys
from game.rules.skirmish import dice
from tests.rules.antigemme.tables import FAR, Loaded, Table, box, columns, rules, worded

DUEL = {"wardens": [(60, 100)], "raiders": [(60, 97)], "abbess": [(10, 110)], "reavers": [(10, 10)]}


def odds(table, text):
    return volleys(table.field, table.game.parse(text))


def test_b1_power_is_the_sum_over_living_models_and_the_first_leads():
    units = {"knights": [(60, 100), (66, 100), (72, 100)], "colossus": [(60, 94.5)]}
    table = Table(units, to_move=1)
    assert table.unit("knights").power == 6
    table.play("strike colossus knights-1", strike=5)
    assert (table.unit("knights").power, table.alive("knights")) == (4, ["knights-2", "knights-3"])


def test_b2_scouts_deploy_last_in_either_half_and_away_from_enemies():
    edits = {"rangers": {"bases": [1.5]}, "abbess": {"bases": [1.5]}}
    table = Table({"rangers": [], "abbess": [], "witch": [(60, 5)]}, edits=edits, turn=0)
    assert table.code("deploy rangers 60,110") == "B2 scouts_last"
    table.play("deploy abbess 60,100")
    assert table.code("deploy abbess 60,110") == "A4 already_deployed"
    assert table.code("deploy rangers 78,5") == "B2 scout_near_enemy"
    assert table.code("deploy rangers 83,25.5") == "A4 near_column"
    assert table.play("deploy rangers 78.01,5").state.turn == 1


def test_b3_the_table_of_tests():
    assert [dice.Test(value, 7).need for value in range(15)] == [7, 7, 6, 6, 5, 5, 4, 4, 4, 3, 3, 2, 2, 0, 0]
    assert dice.Test(4, 4).roll(2, Loaded({"x": [6, 3, 6, 4]}), "x") == ([6, 3, 6, 4], 3)
    assert dice.Test(9, 3).roll(2, Loaded({}), "x") == ([], 2)
    assert dice.Test(0, 6).roll(2, Loaded({}), "x") == ([], 0)


@pytest.mark.parametrize("value", [0, 2, 4, 7, 9, 12, 13])
def test_b3_the_odds_shown_are_those_of_the_dice(value):
    test = dice.Test(value, 7)
    assert test.roll(3000, Loaded({}), "fair")[1] / 3000 == pytest.approx(test.mean, abs=0.05)


def test_b4_the_winner_says_who_starts_and_units_alternate():
    table = Table({"abbess": [(20, 110)], "witch": [(20, 10)], "knights": [(40, 110)], **FAR})
    table.end_turn(tactical=[3, 3, 2, 5])
    assert [each["winner"] for each in table.seen("tactical")] == [None, 1]
    assert table.prompt == Prompt(1, "first")
    assert (table.code("first 2"), table.code("end witch")) == ("B4 no_such_seat", "B4 must_first")
    table.play("first 0", "end abbess")
    assert (table.code("end knights"), table.code("end nobody")) == ("B4 not_your_unit", "B4 unknown_unit")
    assert table.play("end witch").code("end abbess") == "B4 already_acted"
    assert table.play("end knights", "end reavers", "end wardens").state.turn == 3


@pytest.mark.parametrize(
    ("before", "action", "code"),
    [
        ([], "walk crossbows 60,90", None),
        ([], "walk crossbows 60,89.99", "B6 too_far"),
        ([], "run crossbows 80,100", None),
        ([], "run crossbows 80.01,100", "B6 too_far"),
        ([], "run crossbows 60,83.05", "B5 ends_in_contact"),
        ([], "run crossbows 60,83.06", None),
        ([], "assault crossbows 60,83.05", None),
        ([], "assault crossbows 60,83.06", "B5 assault_short"),
        ([], "close crossbows 60,95", "B5 not_engaged"),
        (["walk crossbows 60,95"], "walk crossbows 60,94", "B5 already_moved"),
        (["walk crossbows 60,95"], "shoot crossbows raiders-1", None),
        (["walk crossbows 60,95"], "end wardens", "B5 other_unit_active"),
        (["run crossbows 60,95"], "shoot crossbows raiders-1", "B5 shot_after_rush"),
        (["shoot crossbows raiders-1"], "walk crossbows 60,95", None),
        (["shoot crossbows raiders-1"], "run crossbows 60,95", "B5 rush_after_shot"),
        (["shoot crossbows raiders-1"], "shoot crossbows raiders-1", "B5 already_attacked"),
        (["assault crossbows 60,83"], "strike crossbows raiders-1", None),
    ],
)
def test_b5_a_free_unit(before, action, code):
    table = Table({"crossbows": [(60, 100)], "raiders": [(60, 80)], **FAR})
    assert table.play(*before, shoot=1).code(action) == code


@pytest.mark.parametrize(
    ("before", "action", "code"),
    [
        ([], "run wardens 60,110", "B5 engaged"),
        ([], "assault wardens 60,100", "B5 engaged"),
        ([], "close wardens 63,100>63,97", None),
        ([], "close wardens 60,105", "B5 close_short"),
        ([], "walk wardens 60,100", "B5 ends_in_contact"),
        (["walk wardens 60,105"], "strike wardens raiders-1", "B5 left_contact"),
        (["strike wardens raiders-1"], "close wardens 60,100", "B5 move_after_strike"),
    ],
)
def test_b5_an_engaged_unit(before, action, code):
    assert Table(DUEL).play(*before, strike=1).code(action) == code


def test_b5_a_walk_up_to_a_column_gives_no_strike():
    table = Table({"spearmen": [(37, 70)]}).play("walk spearmen 37,64.5")
    assert table.code("strike spearmen column0") == "B5 strike_without_assault"


@pytest.mark.parametrize(
    ("route", "code", "words"),
    [
        ("60,91", None, ""),
        ("60,94", "overlap", "base wardens-1 by 2 cm"),
        ("60,106.5", None, ""),
        ("60,106.51", "too_far", "0.02 cm too far: 10.02 of 10"),
        ("63,100>60,100>63,100>61.99,100", "too_far", "0.01 cm too far"),
        ("63.52,100>60,100", None, ""),
        ("63.53,100>60,100", "blocked", "0.03 cm into the terrain “impassable”"),
        ("51,100", "blocked", "3 cm into base raiders-1"),
        ("60,99 60,98", "route_count", "one route"),
    ],
)
def test_b6_legs_are_measured_and_a_refusal_gives_the_base_and_the_centimetres(route, code, words):
    terrain = [box("difficult", 50, 103, 70, 115), box("impassable", 65, 95, 70, 102)]
    table = Table({"spearmen": [(60, 100)], "wardens": [(60, 95)], "raiders": [(55, 100)]}, terrain=terrain)
    refusal = table.refusal(f"walk spearmen {route}")
    assert (refusal and refusal.code) == code
    if refusal:
        assert words in worded(refusal)
        assert refusal.highlight
        assert code == "route_count" or "spearmen-1" in worded(refusal)


@pytest.mark.parametrize(("x", "code"), [(1.48, None), (1.47, "B6 off_table")])
def test_b6_no_leg_leaves_the_table(x, code):
    assert Table({"spearmen": [(4, 100)]}).code(f"walk spearmen {x},100>4,101") == code


def test_b7_a_move_ends_as_one_chain():
    table = Table({"spearmen": [(60, 100), (64, 100)]})
    assert table.code("walk spearmen 60,95 65.5,95") is None
    assert "0.01 cm too far from its unit" in worded(table.refusal("walk spearmen 60,95 65.51,95"))


def test_b7_a_common_foe_links_bases_and_closing_in_needs_no_chain():
    spearmen = {"spearmen": [(50, 100), (60, 100)]}
    assault = "assault spearmen 50,93 60,93"
    assert Table({**spearmen, "raiders": [(50, 90), (60, 90)]}).code(assault) is None
    assert (
        Table({**spearmen, "raiders": [(50, 90)], "reavers": [(60, 90)]}).code(assault) == "B7 broken_chain"
    )
    assert Table({**spearmen, "raiders": [(50, 97)]}).code("close spearmen 50,100 65,100") is None
    assert Table({"spearmen": [(31, 60), (43, 60)]}).code("walk spearmen 32.5,60 41.5,60") is None


@pytest.mark.parametrize(
    ("piece", "target", "seen"),
    [
        (box("impassable", 55, 88, 65, 92), "raiders", False),
        (box("impassable", 55, 88, 65, 92, size=2), "raiders", True),
        (box("impassable", 55, 88, 65, 92), "trolls", True),
        (box("cover", 55, 75, 65, 92), "raiders", True),
        (box("cover", 55, 81, 65, 92), "raiders", False),
    ],
)
def test_b8_only_taller_terrain_that_neither_stands_in_blocks_sight(piece, target, seen):
    table = Table({"crossbows": [(60, 100)], "knights": [(60, 95)], target: [(60, 80)]}, terrain=[piece])
    assert table.code(f"shoot crossbows {target}-1") == (None if seen else "B9 out_of_sight")


def test_b8_sight_is_mutual():
    rng = random.Random(3)
    spots = rng.sample([(x, y) for x in range(4, 120, 6) for y in range(3, 120, 6) if not 52 < y < 68], 30)
    units = {"spearmen": spots[:10], "knights": spots[10:20], "raiders": spots[20:]}
    terrain = [box("cover", 40, 21, 70, 45), box("cover", 30, 80, 60, 95, size=5)]
    field = Table(units, terrain=terrain).field
    answers = [
        (field.sees(a, b), field.sees(b, a)) for a in field.models.values() for b in field.models.values()
    ]
    assert set(answers) == {(True, True), (False, False)}


@pytest.mark.parametrize(("right", "difficulty"), [(62, 1), (66, 2)])
def test_b8_cover_needs_most_of_the_unit(right, difficulty):
    table = Table(
        {"crossbows": [(60, 100)], "raiders": [(60, 80), (64, 80)]}, terrain=[box("cover", 50, 70, right, 85)]
    )
    assert odds(table, "shoot crossbows raiders-1")[0].hit.difficulty == difficulty


@pytest.mark.parametrize(("x", "band"), [(22.99, 0), (23, 1), (42.99, 2), (43, 3), (53, 4), (53.01, None)])
def test_b9_range_and_bands_run_from_the_leader_to_the_nearest_model(x, band):
    table = Table({"crossbows": [(10, 100), (14, 104)], "raiders": [(58, 100), (x, 100)]})
    assert table.code("shoot crossbows raiders-1") == ("B9 out_of_range" if band is None else None)
    if band is not None:
        [volley] = odds(table, "shoot crossbows raiders-1")
        assert (volley.dice, volley.hit.difficulty) == (2, band)
        assert table.play("shoot crossbows raiders-1", shoot=[5, 1, 5], courage=5).alive("raiders") == [
            "raiders-1"
        ]


def test_b9_only_free_units_shoot_and_are_shot_at():
    table = Table({"crossbows": [(60, 110)], "rangers": [(60, 94)], **DUEL})
    assert table.code("shoot crossbows raiders-1") == "B9 target_engaged"
    assert table.code("shoot rangers raiders-1") == "B9 shooter_engaged"
    assert table.code("shoot crossbows abbess-1") == "B9 friendly_target"
    assert table.code("shoot abbess reavers-1") == "B9 no_weapon"
    assert table.code("shoot crossbows nobody") == "B9 unknown_target"


def test_b10_models_strike_what_they_touch_and_excess_wounds_are_lost():
    units = {
        "knights": [(60, 100), (66, 100), (72, 100)],
        "raiders": [(60, 92), (60, 96), (57, 90)],
        "reavers": [(66, 96)],
    }
    table = Table({**units, "witch": [(90, 100)]})
    assert table.code("strike knights witch-1") == "B10 not_touching"
    table.play("strike knights raiders-1", strike=5)
    assert [each["attackers"] for each in table.seen("attack")] == [["knights-1"], ["knights-2"]]
    assert (table.alive("raiders"), table.alive("reavers")) == (["raiders-1", "raiders-3"], [])


def test_b10_the_wounded_suffer_first():
    table = Table(
        {"wardens": [(60, 100)], "trolls": [(60, 96.5), (60, 103.54), (70, 100)]}, health={"trolls-2": 1}
    )
    assert table.play("strike wardens trolls-1", strike=5).alive("trolls") == ["trolls-1", "trolls-3"]


def halved(y, courage, **keys):
    units = {"wardens": [(60, y + 3)], "raiders": [(60, y), (64, y - 3)], "abbess": [(10, 110)]}
    table = Table(units, edits={"raiders": {"gems": ["dark"]}}, **keys)
    return table.play("strike wardens raiders-1", strike=5, courage=courage)


def test_b11_a_unit_at_half_strength_tests_and_flees_if_it_fails():
    assert not halved(100, 4).unit("raiders").routed
    table = halved(100, 3)
    assert table.unit("raiders").routed
    assert table.field.models["raiders-2"].at == pytest.approx((64, 73), abs=0.1)
    assert table.state.gems[0].at == (60, 100)
    table.play("end wardens")
    assert table.legal() == ["end raiders"]
    assert table.code("walk raiders 64,70") == "B11 routed"
    assert not table.play("end raiders", courage=4).unit("raiders").routed


def test_b11_a_routed_unit_near_its_edge_is_lost_and_a_cornered_one_stays():
    assert halved(28.5, 1).alive("raiders") == []
    assert halved(28.51, 1).alive("raiders") == ["raiders-2"]
    assert (
        halved(100, 1, terrain=[box("impassable", 0, 80, 120, 95.5)]).field.models["raiders-2"].at[1] > 96.9
    )


def test_b11_the_test_for_losses_is_taken_once():
    edits = {"raiders": {"bases": [1.5] * 8}}
    table = Table({"wardens": [(60, 100)], "raiders": [(60, 97), (60, 93)]}, edits=edits)
    assert [each["test"] for each in table.play("strike wardens raiders-1", strike=5).seen("test")] == [
        "hit",
        "wound",
    ]


@pytest.mark.parametrize(
    ("seat", "assault"), [(0, "assault spearmen 60,84.5"), (1, "assault colossus 60,85.5")]
)
def test_b11_fear_is_tested_whoever_assaults(seat, assault):
    table = Table({"spearmen": [(60, 90)], "colossus": [(60, 80)]}, to_move=seat).play(assault, courage=1)
    assert [(each["unit"], each["test"]) for each in table.seen("test")] == [("spearmen", "fear")]
    assert not table.field.engaged("colossus")


def test_b12_casts_need_range_sight_and_the_right_side():
    table = Table(
        {"abbess": [(60, 100)], "raiders": [(60, 77), (60, 73), (60, 69)], "witch": [(83.01, 100)], **FAR}
    )
    assert table.code("cast abbess smite witch-1") == "B12 out_of_range"
    assert table.code("cast abbess firebolt raiders-1") == "B12 unknown_spell"
    assert table.code("cast abbess blessing raiders-1") == "B12 needs_friend"
    assert table.code("cast abbess smite abbess-1") == "B12 needs_enemy"
    table.play("cast abbess Smite raiders-3", cast=[4, 3, 4])
    assert table.alive("raiders") == ["raiders-2", "raiders-3"]
    assert table.code("cast abbess smite raiders-2") == "B5 already_cast"
    assert table.code("run abbess 60,110") == "B12 run_after_cast"


def test_b12_no_cast_after_a_run_nor_leaving_contact_after_one():
    assert Table(DUEL).play("run abbess 20,110").code("cast abbess blessing abbess-1") == "B12 cast_after_run"
    table = Table({"abbess": [(60, 100)], "raiders": [(60, 97)]}).play("cast abbess smite raiders-1", cast=1)
    assert table.code("walk abbess 60,105") == "B12 leave_after_cast"
    assert table.code("strike abbess raiders-1") is None


def test_b12_a_blessing_lasts_until_the_unit_next_activates():
    table = Table({**DUEL, "abbess": [(60, 110)]}).play(
        "cast abbess blessing wardens-1", "end abbess", cast=4
    )
    assert odds(table, "strike raiders wardens-1")[0].wound.difficulty == 6
    table.play("end reavers", "end wardens")
    assert odds(table, "strike raiders wardens-1")[0].wound.difficulty == 5


def test_b13_elixir_adds_one_to_every_test_of_one_activation():
    assert Table(DUEL).code("elixir wardens") == "B13 no_elixir"
    table = Table(DUEL, elixir=[2, 0]).play("elixir wardens")
    assert table.code("elixir wardens") == "B13 elixir_too_late"
    table.play("strike wardens raiders-1", strike=[3, 1])
    assert [each["value"] for each in table.seen("test")] == [6, 6]
    assert (table.play("end wardens").field.bonus("wardens"), table.state.elixir) == (0, (1, 0))


def manual(units, puppets=(), **keys):
    return Table(units, puppets, game=rules(combat="manual"), **keys)


def test_b14_players_enter_wounds_and_routs():
    assert Table(DUEL).code("wound raiders-1") == "B14 not_manual"
    table = manual({**DUEL, "raiders": [(60, 97), (64, 94)]}).play("strike wardens raiders-1")
    assert (table.prompt, table.seen("test")) == (Prompt(0, "resolve"), [])
    assert table.code("wound reavers-1") == table.code("damage column0") == "B14 not_a_party"
    assert (table.code("end wardens"), table.code("wound raiders-1 0")) == (
        "B14 must_resolve",
        "B14 nothing_entered",
    )
    assert not table.play("wound raiders-1").seen("test")
    table.play("rout raiders", "done", "end wardens", "end raiders")
    assert table.legal() == ["done", "rally raiders"]
    assert not table.play("rally raiders").unit("raiders").routed


def test_b14_the_scenario_still_runs_on_what_is_entered():
    table = manual(
        {"knights": [(37, 65.5)], **FAR}, [(41, 65.5)], columns=columns(2), released={"light": 2, "dark": 1}
    )
    table.play("close knights 37,65.5", "strike knights p1")
    assert table.code("rout p1") == "A17 puppets_never_rout"
    assert table.play("wound p1 2", gem=6).state.released == (2, 2)
    locked = manual({"knights": [(37, 65.5)], **FAR}).play("strike knights column0", "damage column0 9")
    assert locked.state.columns[0].ps == 1
    opened = manual({"knights": [(37, 65.5)], **FAR}, released={"light": 2, "dark": 2})
    assert opened.play("strike knights column0", "damage column0 4").state.vp == (2, 0)


def test_b14_players_resolve_the_puppets_attacks_and_fear():
    table = manual({"knights": [(37, 75)], **FAR}, [(37, 66)]).play("end knights")
    assert (table.prompt, table.seen("resolve")[0]["cause"]) == (Prompt(0, "resolve"), "puppets")
    assert table.play("wound knights-1", "done").field.models["knights-1"].health == 1
    assert table.prompt == Prompt(1, "activate")
    fear = manual({"spearmen": [(60, 90)], "colossus": [(60, 80)]}).play("assault spearmen 60,84.5")
    assert fear.legal() == ["done", "rout spearmen"]
