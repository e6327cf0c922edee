import math
from itertools import product

import pytest

from game.core import hexes
from game.core.level import Grid
from tests.core.hexagons import hexagon


def test_notation_goes_both_ways_and_forgives_spaces():
    assert hexes.format_hex((-6, 1)) == "-6,1"
    assert hexes.parse_hex(" -6 , +1 ") == (-6, 1)


@pytest.mark.parametrize("text", ["", "1", "1,", "1,2,3", "a,b", "1.5,2", "9" * 5000 + ",0"])
def test_other_text_is_no_cell(text):
    assert hexes.parse_hex(text) is None


def test_distance_counts_steps():
    assert len(hexagon(7)) == 169
    assert {cell for cell in hexagon(3) if hexes.distance(cell) == 1} == set(hexes.neighbours((0, 0)))
    assert hexes.distance((7, 0), (-6, -1)) == 14


def test_rotations_turn_clockwise():
    assert hexes.rotations((1, 0)) == list(hexes.DIRECTIONS)
    bearings = [round(math.degrees(hexes.bearing(cell))) for cell in hexes.DIRECTIONS]
    assert bearings == [0, 60, 120, 180, 240, 300]


@pytest.mark.parametrize("axis", "xy")
def test_a_point_near_a_centre_lies_in_that_cell(axis):
    for cell, degrees in product(hexagon(2), range(0, 360, 30)):
        x, y = hexes.centre(cell, axis)
        point = x + 0.49 * math.cos(math.radians(degrees)), y + 0.49 * math.sin(math.radians(degrees))
        assert hexes.cell_at(point, axis) == cell


@pytest.mark.parametrize(("axis", "index"), list(product("xy", ("odd", "even"))))
def test_axial_cells_lie_where_the_map_draws_them(axis, index):
    width, height = (866, 1000) if axis == "y" else (1000, 866)
    grid = Grid("hexagonal", 5, 5, width, height, 500, axis, index)
    origin, (x0, y0) = hexes.from_offset(grid, 2, 1), grid.centre(2, 1)
    for col, row in product(range(5), repeat=2):
        cell = hexes.subtract(hexes.from_offset(grid, col, row), origin)
        x, y = grid.centre(col, row)
        assert hexes.centre(cell, axis) == pytest.approx(((x - x0) / 866, (y - y0) / 866), abs=0.001)
