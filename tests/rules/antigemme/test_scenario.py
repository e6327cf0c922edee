"""The scenario, A1 to A17. A2's armies and A3 are in test_setups."""

from collections import Counter
from math import dist

import pytest

from game.core.chance import Chance
from game.core.match import Match
from game.core.messages import Fault
from game.core.protocol import Outcome, Prompt
from game.rules.antigemme.scoring import leader_of
from tests.rules.antigemme.tables import FAR, Table, box, columns, rules, worded

PAIR = ["light", "dark"]
PLACES = [
    (35.5, 55.5),
    (38.5, 55.5),
    (41.5, 58.5),
    (41.5, 61.5),
    (35.5, 64.5),
    (38.5, 64.5),
    (32.5, 58.5),
    (32.5, 61.5),
]


def deploying(units=None, **keys):
    return Table({"abbess": [], "knights": [], "witch": []} | (units or {}), turn=0, **keys)


def gems(*kinds, at=(60, 100)):
    return [{"kind": kind, "at": list(at)} for kind in kinds]


@pytest.mark.parametrize(("x", "engaged"), [(63.05, True), (63.06, False), (62.98, True)])
def test_a1_contact_is_a_gap_of_five_hundredths(x, engaged):
    table = Table({"spearmen": [(60, 100)], "raiders": [(x, 100)]})
    assert table.field.engaged("spearmen") == engaged
    assert table.game.measure(table.state, "raiders-1", "spearmen-1") == round(x - 63, 2)


def test_a1_overlapping_bases_are_no_position():
    with pytest.raises(Fault):
        Table({"spearmen": [(60, 100)], "raiders": [(62.97, 100)]})


@pytest.mark.parametrize(
    ("at", "inside"),
    [((37, 79.49), True), ((37, 79.5), False), ((49.89, 76.19), True), ((49.9, 76.2), False)],
)
def test_a1_the_zone_is_a_square_with_round_corners(at, inside):
    assert bool(Table({"spearmen": [at]}).field.fighters_in_zone(0)) == inside


def test_a1_measuring_reaches_columns_and_names_an_unknown_id():
    table = Table({"knights": [(37, 80)]})
    assert table.game.measure(table.state, "column0", "knights-1") == 14.5
    assert table.game.measure(table.state, "column0", "column1") == 40
    with pytest.raises(Fault):
        table.game.measure(table.state, "knights-9", "column1")


def test_a2_the_sixth_turn_is_the_last():
    assert Table(FAR, turn=5).end_turn().state.turn == 6
    over = Table(FAR, turn=6).end_turn()
    assert over.prompt == Outcome(None, "draw")
    assert over.code("end wardens") == "A16 game_over"


def test_a2_when_time_is_up_the_turn_in_progress_is_the_last():
    assert Table(FAR).code("time_up") == "A2 no_clock"
    table = Table(FAR, game=rules(clock_minutes=120))
    assert "time_up" not in table.legal()
    assert table.play("time_up").prompt == Prompt(0, "activate")
    assert table.code("time_up") == "A2 time_already_up"
    assert (table.end_turn().state.turn, table.prompt) == (1, Outcome(None, "draw"))


@pytest.mark.parametrize(
    ("action", "code"),
    [
        ("deploy abbess 37,94.51", None),
        ("deploy abbess 37,94.5", "A4 near_column"),
        ("deploy abbess 15.1,88.21", "A4 overlap"),
        ("deploy abbess 1.5,61.5", None),
        ("deploy abbess 1.5,61.49", "A4 outside_half"),
        ("deploy abbess 1.49,100", "A4 off_table"),
        ("deploy abbess 60,100 65,100", "A4 point_count"),
        ("deploy knights 50,100 57.5,100", None),
        ("deploy knights 50,100 57.51,100", "A4 broken_chain"),
        ("deploy knights 50,100 54,100", "A4 overlap"),
        ("deploy abbess 100,103.05", "A4 touches_enemy"),
        ("deploy witch 60,10", "A4 not_your_unit"),
        ("withdraw abbess", "A4 room_to_deploy"),
        ("end abbess", "A4 must_deploy"),
    ],
)
def test_a4_deployment(action, code):
    edits = {"abbess": {"bases": [1.5]}, "knights": {"bases": [2.5, 2.5]}}
    table = deploying({"slingers": [(100, 100)]}, edits=edits, terrain=[box("impassable", 10, 85, 20, 95)])
    assert table.code(action) == code


def test_a4_the_loser_of_the_roll_starts_and_players_alternate():
    for seed in range(4):
        match = Match.start(rules(), seed)
        winner = match.steps[0].events[-1].args["winner"]
        assert match.to_move == 1 - winner
        match.play(match.game.random_action(match.state, Chance(seed)))
        assert match.to_move == winner


def test_a4_a_unit_with_no_room_is_withdrawn():
    table = deploying(
        edits={"abbess": {"bases": [1.5]}},
        terrain=[
            box("impassable", 0, 64, 120, 120),
            box("impassable", 0, 58, 9, 64),
            box("impassable", 111, 58, 120, 64),
        ],
    )
    assert table.legal() == ["withdraw abbess"]
    assert table.play("withdraw abbess").seen("withdraw") == [{"seat": 0, "unit": "abbess"}]


def test_a5_columns_are_hit_without_a_test_and_only_by_blows_or_artillery():
    units = {"spearmen": [(37, 64.5)], "crossbows": [(37, 85)], "bombard": [(45, 90)], "abbess": [(30, 80)]}
    table = Table(units)
    assert not table.field.engaged("spearmen")
    assert table.code("shoot crossbows column0") == "A5 column_needs_artillery"
    assert table.code("cast abbess smite column0") == "A5 column_immune"
    assert table.code("shoot bombard column0") is None
    table.play("assault spearmen 37,64.5", "strike spearmen column0", strike=5)
    assert [(each["test"], each["need"]) for each in table.seen("test")] == [("wound", 5)]
    assert table.state.columns[0].ps == 3


def test_a5_a_column_blocks_moves_and_sight_until_it_falls():
    units = {"crossbows": [(37, 66)], "raiders": [(37, 45)]}
    assert Table(units).code("run crossbows 37,54") == "B6 blocked"
    assert Table(units).code("shoot crossbows raiders-1") == "B9 out_of_sight"
    assert Table(units, columns=columns(0)).code("run crossbows 37,54") is None
    assert Table(units, columns=columns(0)).code("shoot crossbows raiders-1") is None


@pytest.mark.parametrize("roll", range(1, 7))
def test_a6_puppets_fill_as_many_sides_as_they_can(roll):
    west, east = Table(FAR).end_turn(appear=roll).seen("appear")
    assert west["roll"] == len(west["at"]) == len(east["at"]) == roll
    assert len(Counter(PLACES.index(tuple(at)) // 2 for at in west["at"])) == min(roll, 4)


@pytest.mark.parametrize(("y", "free"), [(67.5, 2), (67.49, 1)])
def test_a6_a_covered_place_is_blocked_but_a_touched_one_is_not(y, free):
    terrain = [
        box("impassable", 34, 50, 40, 56),
        box("impassable", 42, 57, 44, 63),
        box("impassable", 30, 57, 32, 63),
    ]
    table = Table({"spearmen": [(35.5, y)]}, terrain=terrain, gems=gems("dark", at=(38.5, 64.5)))
    assert len(table.end_turn(appear=6, strike=1).seen("appear")[0]["at"]) == free


def test_a6_a_full_column_brings_no_more():
    assert Table(FAR, PLACES).end_turn(appear=6).seen("appear")[0]["at"] == []


@pytest.mark.parametrize(("face", "prey"), [(1, "spearmen-1"), (2, "raiders-1")])
def test_a7_dice_choose_between_equally_near_fighters(face, prey):
    table = Table({"spearmen": [(30.5, 74)], "raiders": [(40.5, 74)], "reavers": [(37, 79)]}, [PLACES[4]])
    assert table.play("end spearmen", engage=face, strike=1).seen("puppet_move")[0]["fighter"] == prey


def test_a7_a_puppet_out_of_reach_moves_its_move():
    table = Table({"spearmen": [(37, 78)], **FAR}, [(37, 44)], game=rules(puppet_move=8))
    [start, end] = table.play("end spearmen").seen("puppet_move")[0]["path"]
    assert dist(start, end) == pytest.approx(8, abs=0.01)
    assert end[1] > 51 and abs(end[0] - 37) > 2, "it heads for the column's corner"


def test_a7_a_column_with_nobody_to_attack_keeps_its_act():
    table = Table({"raiders": [(37, 35)], **FAR, "abbess": [(20, 110)]}, PLACES[:1])
    assert not table.play("end wardens").seen("column_acts")
    assert table.play("walk raiders 37,44").seen("column_acts")


@pytest.mark.parametrize(
    ("rolls", "sixes", "waits"),
    [([4], "add", 0), ([3], "add", 1), ([1], "add", 2), ([6, 1], "add", 0), ([6, 1], "replace", 2)],
)
def test_a8_the_column_takes_its_place_in_the_order(rolls, sixes, waits):
    units = {"bombard": [(37, 76)], "witch": [(60, 10)], **FAR}
    table = Table(units, game=rules(column_sixes=sixes)).end_turn(appear=1, tactical=[2, 2], authority=rolls)
    assert table.seen("tactical")[0]["scores"] == [6, 8]
    assert [each["column"] for each in table.seen("column_roll")] == [0]
    acts = [
        bool(table.play(text, strike=1).seen("column_acts"))
        for text in ("first 0", "end wardens", "end witch")
    ]
    assert acts == [place == waits for place in range(3)]


def test_a9_a_puppet_stays_in_its_zone_even_if_that_leaves_it_no_room():
    ring = [(37 + x, 63 + y) for x, y in [(-3.1, 13.4), (0, 13.4), (3.1, 13.4), (-6.2, 13.4), (6.2, 13.4)]]
    table = Table({"spearmen": [(37, 79.45)], **FAR}, [*ring, (37, 66)]).play("end spearmen", strike=1)
    assert all(table.field.in_zone(0, each.at, each.radius) for each in table.field.puppets_of(0))
    assert table.seen("puppet_move")[-1]["why"] == "approach"
    with pytest.raises(Fault):
        Table(FAR, [(37, 79.5)])


def test_a10_free_puppets_go_home_nearest_first_or_vanish():
    table = Table(FAR, [*PLACES[:7], (37, 75), (37, 70)]).end_turn()
    assert [(each["puppet"], each["path"][-1]) for each in table.seen("puppet_move")] == [
        ("p9", [32.5, 61.5])
    ]
    assert [each["puppet"] for each in table.seen("vanish")] == ["p8"]
    assert table.state.gems == ()


def test_a10_an_engaged_puppet_stays_out():
    assert not Table({"spearmen": [(37, 81)]}, [(37, 78)]).end_turn(strike=1).seen("puppet_move")


@pytest.mark.parametrize(("roll", "kind"), [(1, "light"), (3, "light"), (4, "dark"), (6, "dark")])
def test_a11_a_killed_puppet_leaves_a_gem_that_its_killer_takes(roll, kind):
    table = Table(
        {"wardens": [(37, 75)], "reavers": [(10, 10)], "abbess": [(9, 99)]}, [(37, 72)], health={"p1": 1}
    )
    table.play("strike wardens p1", strike=5, gem=roll)
    assert [(gem.kind, gem.at) for gem in table.state.gems] == [(kind, (37, 72))]
    assert table.state.released == ((1, 0) if kind == "light" else (0, 1))
    assert table.play("end wardens").unit("wardens").gems == (kind,)


def test_a12_the_owner_chooses_only_when_not_all_gems_fit():
    units = {"spearmen": [(60, 103.05)], **FAR}
    table = Table(units, gems=gems(*PAIR)).play("end spearmen")
    assert table.legal() == ["take spearmen dark", "take spearmen light"]
    assert table.code("take spearmen light dark") == "A12 take_count"
    assert table.code("end reavers") == "A12 must_take"
    assert table.play("take spearmen dark").unit("spearmen").gems == ("dark",)
    roomy = Table(units, gems=gems(*PAIR), edits={"spearmen": {"power": 2}}).play("end spearmen")
    assert (roomy.prompt, roomy.state.gems) == (Prompt(1, "activate"), ())
    assert not Table({"spearmen": [(60, 103.06)], **FAR}, gems=gems("dark")).play("end spearmen").seen("take")


def test_a12_excess_gems_fall_where_the_leader_stood():
    units = {"wardens": [(60, 100)], "raiders": [(60, 97), (60, 93), (60, 89)]}
    table = Table(units, edits={"raiders": {"gems": ["light", "dark", "dark"]}}).play(
        "strike wardens raiders-1", strike=5
    )
    assert table.prompt == Prompt(1, "drop")
    assert table.play("drop raiders dark").state.gems[0].at == (60, 97)
    assert (table.unit("raiders").power, table.prompt) == (2, Prompt(0, "activate"))


def test_a12_a_destroyed_unit_drops_all_and_a_routed_one_takes_none():
    table = Table({"wardens": [(60, 100)], "raiders": [(60, 97)]}, edits={"raiders": {"gems": ["dark"]}})
    assert len(table.play("strike wardens raiders-1", strike=5).state.gems) == 1
    routed = Table(
        {"spearmen": [(60, 20)], **FAR}, gems=gems("dark", at=(60, 40)), edits={"spearmen": {"routed": True}}
    )
    assert routed.play("end spearmen", courage=1).field.models["spearmen-1"].at[1] == pytest.approx(
        40, abs=0.1
    )
    assert routed.unit("spearmen").gems == ()


def batter(light, dark, east=4, **options):
    units = {"knights": [(37, 65.5)], **FAR}
    table = Table(
        units, game=rules(**options), columns=columns(2, east), released={"light": light, "dark": dark}
    )
    return table.play("strike knights column0", strike=5)


@pytest.mark.parametrize(
    ("light", "dark", "east", "ps"), [(1, 9, 4, 1), (2, 2, 4, 0), (4, 3, 0, 1), (4, 4, 0, 0)]
)
def test_a13_a_locked_column_keeps_its_last_point(light, dark, east, ps):
    assert batter(light, dark, east).state.columns[0].ps == ps


def test_a13_a_locked_column_may_take_no_damage():
    assert batter(0, 0, locked_takes_damage=False).state.columns[0].ps == 2


def test_a14_a_fallen_columns_puppets_fight_but_never_move():
    table = Table({"spearmen": [(37, 75)], **FAR}, [(37, 72), (30, 70)], columns=columns(0)).end_turn(
        strike=1
    )
    assert [each["attackers"] for each in table.seen("attack")] == [["p1"]]
    assert not table.seen("puppet_move")
    assert [each["column"] for each in table.seen("appear")] == [1]


def test_a14_puppets_vanish_once_both_columns_have_fallen():
    table = Table(FAR, [(37, 72), (83, 72)], columns=columns(0, 0)).end_turn()
    assert (len(table.seen("vanish")), len(table.state.models), table.state.gems) == (2, 2, ())


def test_a15_pairs_across_units_give_elixir():
    edits = {
        "wardens": {"gems": ["light"]},
        "knights": {"gems": ["dark", "dark"]},
        "reavers": {"gems": ["dark"]},
    }
    assert Table({"knights": [(60, 110)], **FAR}, edits=edits).end_turn().state.elixir == (1, 0)


@pytest.mark.parametrize(
    ("mine", "theirs", "vp", "options", "outcome", "final"),
    [
        (PAIR * 2, PAIR, [0, 2], {}, Outcome(0, "points"), (4, 2)),
        (PAIR * 2, PAIR * 3, [0, 0], {}, Outcome(1, "pairs"), (4, 4)),
        (["dark"], [], [2, 2], {}, Outcome(0, "gems"), (2, 2)),
        (["dark"], [], [2, 2], {"tie_break": False}, Outcome(None, "draw"), (2, 2)),
    ],
)
def test_a16_victory(mine, theirs, vp, options, outcome, final):
    edits = {"wardens": {"gems": mine, "power": 6}, "reavers": {"gems": theirs, "power": 6}}
    table = Table(FAR, game=rules(**options), edits=edits, turn=6, vp=vp).end_turn()
    assert (table.prompt, table.state.vp) == (outcome, final)


def test_a16_columns_score_each_or_only_the_first():
    assert batter(4, 4, 0).state.vp == batter(4, 4, columns_scored="first").state.vp == (2, 0)
    assert batter(4, 4, 0, columns_scored="first").state.vp == (0, 0)


def test_a16_pairs_can_score_once_and_at_once():
    units, edits = {"knights": [(60, 100)], **FAR}, {"knights": {"power": 4}}
    table = Table(units, game=rules(pairs_scored="once"), gems=gems(*PAIR, *PAIR), edits=edits, turn=6)
    assert table.play("end knights").state.vp == (4, 0)
    assert table.end_turn().state.vp == (4, 0)


def test_a16_a_lone_army_plays_out_the_turns():
    table = Table({"wardens": [(10, 110)]}).play("end wardens")
    assert (table.state.turn, table.prompt) == (2, Prompt(0, "activate"))
    assert isinstance(Table({}).play("pass").prompt, Outcome)


def test_a17_miracles_reach_puppets_and_spells_do_not():
    units = {"abbess": [(37, 82)], "witch": [(37, 38)]}
    assert Table(units, [(37, 66)]).code("cast abbess smite p1") is None
    refusal = Table(units, [(37, 54)], to_move=1).refusal("cast witch firebolt p1")
    assert (refusal.rule, "miracles" in worded(refusal)) == ("A17", True)


def test_a17_puppets_form_units_by_column_and_by_contact():
    table = Table({"spearmen": [(37, 75), (41, 75)]}, [(37, 72), (41, 72), (25, 50), (45, 50), (83, 70)])
    bands = [
        [each.id for each in target.models]
        for target in table.field.targets("spearmen")
        if target.kind == "neutrals"
    ]
    assert bands == [["p1", "p2"], ["p3", "p4"], ["p5"]]


@pytest.mark.parametrize(("face", "unit"), [(1, "spearmen"), (2, "raiders")])
def test_a17_a_puppet_between_units_strikes_one_by_dice(face, unit):
    table = Table({"spearmen": [(37, 75)], "raiders": [(37, 69)]}, [(37, 72)]).play(
        "end spearmen", prey=face, strike=1
    )
    assert [each["target_unit"] for each in table.seen("attack")] == [unit]


def test_a16_the_lab_counts_the_pairs_held_towards_the_lead():
    units = {"spearmen": [(10 + 4 * n, 100) for n in range(4)], "raiders": [(10, 10)]}
    two_pairs = {"spearmen": {"gems": ["light", "dark"] * 2}}
    assert leader_of(Table(units, edits=two_pairs, vp=[0, 2]).field) == 0
    assert leader_of(Table(units, edits=two_pairs, vp=[0, 5]).field) == 1
    assert leader_of(Table(units).field) is None
