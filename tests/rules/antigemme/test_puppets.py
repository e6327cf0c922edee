"""Puppets react to each move (A7), and walk as any base does (B6)."""

from itertools import pairwise

import pytest
import shapely
from msgspec.structs import replace

from game.core.chance import Chance
from game.core.match import Match
from game.rules.antigemme.puppets import woken
from tests.rules.antigemme.tables import FAR, Table, box, rules

SOUTH = [(35.5, 64.5), (38.5, 64.5)]
NORTH = [(35.5, 55.5), (38.5, 55.5)]


def kinds(table):
    return [each.type for each in table.events]


def test_a7_puppets_engage_straight_after_the_move_and_strike_when_the_activation_ends():
    table = Table({"spearmen": [(37, 85)], **FAR}, SOUTH).play("walk spearmen 37,78")
    assert kinds(table) == ["activate", "move", "column_acts", "puppet_move", "puppet_move"]
    assert len(table.field.touching(table.field.models["spearmen-1"])) == 2
    table.play("end spearmen", strike=1)
    assert [(each["seat"], each["dice"], each["need"]) for each in table.seen("test")] == [(None, 2, 4)]
    assert not table.play("end reavers").seen("attack")


def test_a7_puppets_engage_however_often_in_a_turn_and_each_strikes_once():
    units = {"spearmen": [(37, 85)], "raiders": [(37, 35)], **FAR}
    table = Table(units, [SOUTH[0], NORTH[0]], game=rules(puppet_move=7))
    assert table.play("walk spearmen 37,78", "end spearmen", strike=1).seen("attack")[0]["attackers"] == [
        "p1"
    ]
    assert [each["unit"] for each in table.play("walk raiders 33,45").seen("puppet_move")] == ["raiders"]
    assert [each["attackers"] for each in table.play("end raiders", strike=1).seen("attack")] == [["p2"]]
    assert table.end_turn(strike=1).state.struck == ()


@pytest.mark.parametrize("move", ["walk crossbows 37,78", "run crossbows 37,72"])
def test_a7_a_unit_that_is_caught_loses_its_shot_but_may_strike(move):
    table = Table({"crossbows": [(37, 85)], "raiders": [(50, 95)], **FAR}, SOUTH).play(move)
    assert table.code("shoot crossbows raiders-1") in ("B9 shooter_engaged", "B5 shot_after_rush")
    assert [text.split()[0] for text in table.legal()] == ["strike", "end"]
    assert table.play("strike crossbows p1", strike=1).seen("attack")[0]["seat"] == 0


def test_a7_a_unit_that_leaves_a_fight_and_is_caught_again_may_only_strike():
    table = Table({"abbess": [(37, 72)], **FAR}, [(37, 69)]).play("walk abbess 37,78")
    assert table.legal() == ["strike abbess p1", "end abbess"]


def test_a7_puppets_catch_a_unit_before_it_strikes_their_column():
    table = Table({"spearmen": [(52, 60)], **FAR}, SOUTH).play("assault spearmen 41.52,60")
    assert [each["why"] for each in table.seen("puppet_move")] == ["engage", "engage"]
    assert table.code("strike spearmen column0") is None


def test_a7_only_where_a_move_ends_counts():
    table = Table({"knights": [(22, 78)], **FAR}, SOUTH).play("run knights 37,74>50,80")
    assert not table.seen("puppet_move")


def test_a7_a_flight_that_ends_in_the_zone_wakes_the_puppets():
    units = {"spearmen": [(30, 30)], "wardens": [(10, 110)], "reavers": [(90, 10)]}
    table = Table(units, NORTH, edits={"spearmen": {"routed": True}}).play(
        "end spearmen", courage=1, strike=1
    )
    order = kinds(table)
    assert order.index("move") < order.index("puppet_move") < order.index("end") < order.index("attack")


def test_a8_no_move_wakes_a_column_before_its_place():
    table = Table({"spearmen": [(37, 85)], **FAR}, SOUTH)
    table.state = replace(
        table.state, columns=(replace(table.state.columns[0], waits=2), table.state.columns[1])
    )
    assert not table.play("walk spearmen 37,78", "end spearmen").seen("puppet_move")
    assert not woken(table.field, 0)
    assert len(table.play("end reavers", strike=1).seen("puppet_move")) == 2
    assert table.seen("attack")


def test_a7_puppets_that_struck_in_a_position_of_the_first_release_do_not_strike_again():
    table = Table({"spearmen": [(37, 85)], **FAR}, SOUTH).play(
        "walk spearmen 37,78", "end spearmen", strike=1
    )
    document = {**table.game.encode(table.state), "to_move": 1}
    del document["internal"]["struck"]
    assert table.game.decode(document).struck == ("p1", "p2")


def test_b6_a_puppet_walks_round_its_column():
    table = Table({"spearmen": [(37, 80)], **FAR}, NORTH[:1]).play("walk spearmen 37,71")
    [move] = table.seen("puppet_move")
    assert move["why"] == "engage"
    assert shapely.LineString(move["path"]).distance(shapely.box(34, 57, 40, 63)) >= 1.48


def test_b6_a_wall_keeps_a_puppet_from_a_fighter_within_reach():
    wall = box("impassable", 10, 68, 64, 69)
    table = Table({"spearmen": [(37, 80)], **FAR}, SOUTH[:1], terrain=[wall]).play("walk spearmen 37,73")
    assert not table.field.engaged("spearmen")
    assert table.field.models["p1"].at[1] <= 66.52


def test_b6_difficult_ground_slows_a_puppet():
    marsh = box("difficult", 10, 63, 64, 90)
    table = Table({"spearmen": [(37, 82)], **FAR}, SOUTH[:1], terrain=[marsh]).play("walk spearmen 37,79")
    [move] = table.seen("puppet_move")
    assert move["why"] == "approach"
    assert shapely.LineString(move["path"]).length == pytest.approx(5, abs=0.26)


def test_a10_a_puppet_with_no_way_home_stays_where_it_is():
    wall = box("impassable", 10, 68, 64, 69)
    table = Table(FAR, [(37, 73)], terrain=[wall]).end_turn(appear=1)
    assert table.field.models["p1"].at == (37, 73)


@pytest.mark.parametrize("seed", range(4))
def test_b6_no_puppet_crosses_anything_or_leaves_its_zone(seed):
    chance, walls = Chance(seed), [box("impassable", 24, 50, 26, 68), box("impassable", 42, 66, 52, 68)]
    units = {"spearmen": [(37, 82), (40.5, 82)], "knights": [(14, 60)], "raiders": [(37, 38), (33.5, 38)]}
    table = Table(units, [*NORTH, *SOUTH], terrain=walls)
    match, moves = Match.from_position(table.game, seed, {**table.game.encode(table.state), "to_move": 0}), 0
    while match.to_move is not None:
        before = match.state
        step = match.play(chance.pick(match.legal(), "test"))
        places = {model.id: (model.at, model.radius) for model in before.models if not model.is_neutral}
        for event in step.events:
            _follow(event, places)
            if event.type == "puppet_move":
                moves += 1
                _check_path(event, step.state, places.values())
    assert moves > 5


def _follow(event, places):
    if event.type == "move":
        places |= {
            name: (path[-1], places[name][1])
            for name, path in zip(event.args["models"], event.args["paths"], strict=True)
        }
    elif event.type == "wound" and event.args["killed"]:
        places.pop(event.args["model"], None)
    elif event.type == "destroyed":
        for name in event.args["models"]:
            places.pop(name, None)


def _check_path(event, state, fighters):
    (x, y), line = state.columns[event.args["column"]].at, shapely.LineString(event.args["path"])
    column = shapely.box(x - 3, y - 3, x + 3, y + 3)
    solids = [column, *(shapely.Polygon(piece.outline) for piece in state.terrain)]
    assert min(map(line.distance, solids)) >= 1.47
    assert all(line.distance(shapely.Point(at)) >= 1.47 + radius for at, radius in fighters)
    assert all(column.distance(shapely.Point(at)) < 16.5 for at in event.args["path"])
    assert all(start != end for start, end in pairwise(event.args["path"]))
    assert line.length <= {"engage": 20.01, "approach": 10.01, "home": 100}[event.args["why"]]
