"""Routing, settling and placing: what they offer, the judge accepts."""

import random
from math import dist

import pytest

from game.core.geometry import disc
from game.core.match import Match
from game.rules.antigemme import (
    Field,
    Placer,
    Planner,
    abilities,
    place_army,
    reach_of,
    ready_units,
    volleys,
    with_deployed,
    with_moved,
)
from game.rules.skirmish.actions import Attack
from game.rules.skirmish.deployment import check_places
from tests.rules.antigemme.tables import FAR, Table, box, rules, worded


def block(x, y, count=8):
    return [(x + 3.5 * (index % 4), y + 3.5 * (index // 4)) for index in range(count)]


def planner(units, puppets=(), **keys):
    return Planner(Table(units, puppets, **keys).field, next(iter(units))).prepare()


def test_the_distance_chooses_a_walk_or_a_run_and_a_longer_drag_is_shortened():
    spearmen = planner({"spearmen": block(55, 100)})
    walk, run, far = (spearmen.drag(0, (55, y)) for y in (90, 85, 70))
    assert (walk.kind, walk.cost, walk.ends) == ("walk", 10, block(55, 90))
    assert (run.kind, run.cost, run.allowance) == ("run", 15, 20)
    assert (far.refusal, far.short) == (None, pytest.approx(10, abs=0.05))
    assert "10 cm too far" in worded(spearmen.rigid(0, (55, 70)).refusal)


def test_the_formation_turns_about_the_grabbed_base():
    assert planner({"spearmen": block(55, 100, 3)}).drag(0, (55, 95), 90).ends == [
        (55, 95),
        (55, 98.5),
        (55, 102),
    ]


@pytest.mark.parametrize("kind", ["impassable", "difficult"])
def test_a_route_goes_round_what_is_in_the_way(kind):
    plan = planner({"spearmen": [(60, 100)]}, terrain=[box(kind, 58, 88, 62, 95)]).drag(0, (60, 83))
    assert (plan.refusal, plan.ends) == (None, [(60, 83)])
    assert len(plan.action.routes[0]) > 1
    assert plan.cost < 19.6


def test_a_route_leaves_a_concave_pocket():
    outline = [[54, 90], [66, 90], [66, 98], [64, 98], [64, 92], [56, 92], [56, 98], [54, 98]]
    pocket = {"kind": "impassable", "outline": outline}
    plan = planner({"knights": [(60, 96)]}, terrain=[pocket]).drag(0, (70, 90))
    assert (plan.refusal, plan.ends) == (None, [(70, 90)])


def test_nearly_every_drag_in_a_crowd_settles_and_none_is_refused_afterwards():
    units = {
        "spearmen": block(50, 90),
        "wardens": block(36, 92, 6),
        "raiders": block(66, 82),
        "reavers": block(45, 72, 6),
    }
    table = Table(units, terrain=[box("impassable", 52, 80, 58, 84)])
    spearmen, rng = Planner(table.field, "spearmen").prepare(), random.Random(1)
    drags = [
        (rng.randrange(8), (rng.uniform(35, 75), rng.uniform(70, 110)), rng.uniform(0, 360))
        for _ in range(100)
    ]
    plans = [spearmen.drag(*drag) for drag in drags]
    assert sum(plan.refusal is None for plan in plans) >= 97
    for plan in plans:
        assert table.refusal(table.game.format(plan.action)) == plan.refusal


@pytest.mark.parametrize(
    ("pointer", "target"), [((55, 76), "raiders-1"), ((38, 62), "column0"), ((30, 68), "p1")]
)
def test_a_drop_on_a_target_assaults_it_and_shows_the_odds(pointer, target):
    spearmen = planner({"spearmen": block(36, 76), "raiders": block(55, 76, 3)}, [(30, 68)])
    plan = spearmen.drag(0, pointer)
    assert (plan.kind, plan.target, plan.refusal) == ("assault", target, None)
    assert volleys(with_moved(spearmen.field, plan.action), Attack("strike", "spearmen", target))[0].dice >= 3


def test_targets_are_still_known_after_a_long_drag_has_emptied_the_cache_of_shapes():
    spearmen = planner({"spearmen": [(60, 100)], "raiders": [(60, 85)]})
    disc.cache_clear()
    assert [target.id for target in spearmen.in_reach()] == ["raiders-1"]


def test_an_assault_out_of_reach_says_by_how_much():
    plan = planner({"spearmen": [(60, 110)], "raiders": [(60, 85)]}).charge("raiders-1")
    assert "1.98 cm too far" in worded(plan.refusal)


def test_closing_in_brings_more_bases_into_the_fight():
    spearmen = planner({"spearmen": block(55, 100), "raiders": [(55, 97), (51, 95)]})
    plan = spearmen.close_in()
    after = with_moved(spearmen.field, plan.action)
    assert (plan.kind, plan.refusal, plan.ends[0]) == ("close", None, (55, 100))
    assert sum(bool(after.touching(model)) for model in after.models_of("spearmen")) >= 4


def test_adjusting_one_base_snaps_it_into_contact():
    spearmen = planner({"spearmen": block(55, 100, 2), "raiders": [(55, 90)]})
    plan = spearmen.adjust(spearmen.drag(0, (55, 96)), 0, (55, 93.6))
    assert (plan.kind, plan.target, plan.refusal, plan.ends) == (
        "assault",
        "raiders-1",
        None,
        [(55, 93.02), (58.5, 96)],
    )
    assert spearmen.adjust(spearmen.stay(), 1, (65, 100)).refusal.code == "broken_chain"


def test_a_unit_says_what_it_can_still_do():
    table = Table({"crossbows": [(60, 100)], "raiders": [(60, 80)], **FAR})
    able = abilities(table.field, "crossbows")
    assert (able.moves, [each.target for each in able.attacks]) == (("walk", "run", "assault"), ["raiders-1"])
    assert reach_of(table.field, "crossbows") == {"shoot": 40}
    assert ready_units(table.field) == ["crossbows", "wardens"]
    assert abilities(table.play("run crossbows 60,110").field, "crossbows").spent
    assert ready_units(table.field) == ["crossbows"]


def test_a_unit_deploys_at_a_point_with_a_turn():
    placer = Placer(rules().field(Match.start(rules(), 1).state), "knights")
    assert placer.at((60, 105)).action.points == ((60, 105), (54.5, 105), (65.5, 105))
    turned = placer.at((60, 105), 90)
    assert {x for x, _ in turned.action.points} == {60}
    assert placer.at((37, 94)).refusal is None
    assert placer.at((37, 75)).refusal.code == "near_column"
    moved = placer.adjust(turned, 1, (66, 105))
    assert (moved.refusal, dist(moved.action.points[1], (66, 105))) == (None, 0)


def test_a_whole_army_deploys_at_once():
    field = rules().field(Match.start(rules(), 1).state)
    places = place_army(field, 1)
    assert len(places) == 7
    for unit, action in places.items():
        assert check_places(field, field.units[unit], action.points) is None
        field = Field(field.book, with_deployed(field, action))
