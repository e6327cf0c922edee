"""The shortest ways across a table."""

from itertools import pairwise
from math import dist, inf

import pytest

from game.core.geometry import Area, around, crossed, rectangle
from game.core.geometry.paths import Paths

TABLE = (120, 120)
HORSESHOE = [rectangle(25, 90, 95, 93), rectangle(25, 90, 28, 109), rectangle(92, 90, 95, 109)]


def paths(walls=(), rough=(), radius=1.5):
    return Paths(TABLE, walls, rough, 2.0, radius)


def test_an_open_way_is_the_straight_line():
    assert paths().length((10, 10), (40, 50)) == 50
    assert paths(HORSESHOE).way((10, 10), (40, 50)) == [(40, 50)]


def test_the_way_out_of_a_horseshoe_goes_backwards_first():
    start, goal = (50, 96), (37, 60)
    found = paths(HORSESHOE)
    way = found.way(start, goal)
    # 25.6 cm to the mouth, 6 round the wall's end, 19 along it, 1 round its corner and 32 more.
    assert found.length(start, goal) == pytest.approx(84, abs=1.5)
    assert found.length(goal, start) == pytest.approx(found.length(start, goal), abs=0.1)
    assert not any(crossed(HORSESHOE, *leg, 1.3) for leg in pairwise([start, *way]))
    assert found.along(start, goal, 20) == pytest.approx((33.3, 107), abs=0.5)
    assert found.along(start, goal, 200) == goal


@pytest.mark.parametrize(("radius", "length"), [(1.5, 40), (2.5, inf)])
def test_a_gap_lets_only_a_narrower_base_through(radius, length):
    walls = [rectangle(0, 59, 58, 61), rectangle(62, 59, 120, 61)]
    assert paths(walls, radius=radius).length((60, 80), (60, 40)) == length


def test_rough_ground_is_crossed_or_skirted_whichever_is_cheaper():
    assert paths(rough=[rectangle(0, 55, 120, 65)]).length((60, 80), (60, 40)) == pytest.approx(50, abs=0.3)
    assert paths(rough=[rectangle(58, 45, 62, 75)]).length((60, 80), (60, 40)) == pytest.approx(40.8, abs=0.3)


def test_a_goal_against_a_wall_is_reached_from_its_own_side():
    assert paths(HORSESHOE).length((60, 70), (60, 89.5)) == 19.5
    assert paths(HORSESHOE).length((60, 70), (60, 93.5)) > 90


@pytest.mark.parametrize(
    "outline", [[(50, 60)], [(40, 60), (80, 60)], [(40, 50), (80, 70), (80, 50), (40, 70)]]
)
def test_a_point_a_line_and_a_bow_tie_are_gone_round(outline):
    assert 40 < paths([Area(outline)]).length((50, 80), (50, 40)) < 60


def test_a_table_that_is_all_wall_has_no_way():
    assert paths([rectangle(-5, -5, 125, 125)]).way((10, 10), (40, 50)) == []


def test_a_way_is_found_among_very_many_corners():
    rocks = [Area(around((x, y), 1, 6)) for x in range(8, 115, 9) for y in range(8, 85, 9)]
    start, goal = (60, 100), (62, 3)
    assert 130 < paths([*rocks, *HORSESHOE]).length(start, goal) < 165
    assert paths(rocks).length(start, goal) < 1.1 * dist(start, goal)


def test_the_nearest_point_to_one_on_an_edge_is_that_point():
    assert Area([(0, 0), (24, 0), (24, 8), (0, 8)]).nearest((12.0, 0.0)) == (12.0, 0.0)
