from itertools import product

import pytest
from msgspec.structs import replace

from game.bots import suggest
from game.core.hexes import neighbours
from game.core.level import Grid, Level, Tile
from game.core.match import Match
from tests.core.hexagons import hexagon
from tests.rules.norms.tables import drawn, legal, on_level, worded

FLOOR = [(cell, "floor") for cell in hexagon(3)]
GOAL = [((0, 0), "goal")]
GORDON = [((3, 0), "start", " Gordon"), ((-2, -1), "terminus", "gordon")]
FELICIA = [((-3, 0), "start", "felicia"), ((2, 1), "terminus", "FELICIA")]
SOUND = FLOOR + GOAL + GORDON + FELICIA


@pytest.mark.parametrize(("axis", "index"), list(product("xy", ("odd", "even"))))
def test_n1_every_stagger_layout_gives_the_same_board(axis, index):
    game = drawn([*SOUND, ((1, 1), "wall"), ((0, 2), "spot")], axis, index)
    assert game.problems() == []
    assert set(game.board.cells) == set(hexagon(3))
    assert (game.board.stagger_axis, game.board.goal_pixel) == (axis, game.setup.level.grid.centre(20, 20))
    state = Match.start(game, 1).document()
    assert (state["starts"], state["termini"]) == (["3,0", "-3,0"], ["-2,-1", "2,1"])
    assert (state["walls"], state["bag"], list(state["tiles"])) == (["1,1"], 60, ["0,2"])


@pytest.mark.parametrize(
    ("marks", "rule", "code", "named"),
    [
        ([], "N1", "no_goal", "goal"),
        ([*SOUND, ((1, 1), "goal")], "N1", "several_goals", "1,1"),
        ([*SOUND, ((0, 3), "start")], "N1", "no_character", "0,3"),
        ([*SOUND, ((0, 3), "terminus", "gordn")], "N1", "unknown_character", "gordon"),
        ([*SOUND, ((0, 3), "start", "gordon")], "N1", "several_starts", "0,3"),
        ([*SOUND, ((0, 3), "terminus", "gordon")], "N1", "several_termini", "0,3"),
        ([*SOUND, ((0, 3), "start", "deny")], "N1", "no_terminus", "Deny"),
        ([*SOUND, ((0, 3), "terminus", "deny")], "N1", "no_start", "Deny"),
        ([*SOUND, ((3, 0), "wall")], "N1", "two_classes", "3,0"),
        ([*SOUND, ((3, 0), "start", "deny"), ((0, 3), "terminus", "deny")], "N1", "shared_start", "3,0"),
        (SOUND + [(cell, "wall") for cell in neighbours((0, 0))], "N8", "no_way", "3,0"),
        (FLOOR + GOAL + GORDON, "N3", "too_few_starts", "2"),
    ],
)
def test_n1_a_faulty_level_names_the_rule_and_the_cell(marks, rule, code, named):
    game = drawn(marks)
    problem = game.problems()[0]
    assert (problem.rule, problem.code) == (rule, code)
    assert all(named in text for text in worded(problem))
    assert len(game.describe_level()["cells"]) == len({mark[0] for mark in marks})


def test_n1_the_map_must_be_hexagonal():
    level = drawn(SOUND).setup.level
    [problem] = on_level(replace(level, grid=replace(level.grid, orientation="orthogonal"))).problems()
    assert "Hexagonal" in worded(problem)[0]


def test_n3_a_pick_needs_a_start():
    [problem] = drawn(SOUND, characters=["deny"]).problems()
    assert (problem.code, worded(problem)[0][:4]) == ("pick_has_no_start", "Deny")


@pytest.mark.parametrize("axis", "xy")
def test_a_long_corridor_is_played_without_a_flood_for_each_cell(axis):
    length = 10_000
    tiles = [Tile(0, row, "floor") for row in range(length)] + [Tile(0, length // 2, "goal")]
    for who, start, terminus in (("gordon", 0, length - 2), ("felicia", length - 1, 1)):
        tiles += [
            Tile(0, start, "start", {"character": who}),
            Tile(0, terminus, "terminus", {"character": who}),
        ]
    game = on_level(
        Level("norms", "long", Grid("hexagonal", 1, length, 64, 64, 32, axis), tiles=tuple(tiles))
    )
    assert game.problems() == []
    match = Match.start(game, 1)
    assert legal(match, "wall") == set()
    assert game.format(suggest(match, "random")) in legal(match)
