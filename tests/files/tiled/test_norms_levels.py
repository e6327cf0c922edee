"""The boards that Les Norms comes with."""

import pytest

from game.files.folders import LEVELS
from game.files.tiled import level_header, read_level

CLOCKWISE = ["gordon", "edrick", "shiny", "felicia", "franck", "deny"]


def rotations(q, r):
    return [(q, r), (-r, q + r), (-q - r, q), (-q, -r), (r, -q - r), (q + r, -q)]


def board(name):
    """Each cell's class and character, by axial coordinates worked out from its place in pixels."""
    level, warnings = read_level(LEVELS / "norms" / f"{name}.tmx")
    assert warnings == []
    grid = level.grid
    (goal,) = (grid.centre(tile.col, tile.row) for tile in level.tiles if tile.kind == "goal")
    found = {}
    for tile in level.tiles:
        x, y = grid.centre(tile.col, tile.row)
        r = (y - goal[1]) * 2 / (grid.tile_height + grid.hex_side)
        found[(x - goal[0]) / grid.tile_width - r / 2, r] = tile.kind, tile.properties.get("character")
    return found


@pytest.mark.parametrize(
    ("name", "radius", "count", "holes", "spots"),
    [
        ("classic", 7, 163, rotations(1, 1), [(5, 0), (2, 0), (2, 2), (1, 4)]),
        ("open", 7, 169, [], [(5, 0), (2, 0), (2, 2), (1, 4)]),
        ("quick", 5, 85, rotations(1, 1), [(2, 0), (2, 2)]),
    ],
)
def test_n1_the_shipped_boards(name, radius, count, holes, spots):
    span = range(-radius, radius + 1)
    expected = {(q, r): ("floor", None) for q in span for r in span if q + r in span and (q, r) not in holes}
    expected[0, 0] = "goal", None
    expected |= {cell: ("spot", None) for spot in spots for cell in rotations(*spot)}
    for kind, first in (("start", (radius, 0)), ("terminus", (1 - radius, -1))):
        expected |= {cell: (kind, who) for cell, who in zip(rotations(*first), CLOCKWISE, strict=True)}
    assert len(expected) == count
    assert board(name) == expected


def test_the_boards_are_ready_for_the_menu():
    headers = [level_header(LEVELS / "norms" / f"{name}.tmx") for name in ("classic", "open", "quick")]
    assert [header["order"] for header in headers] == [1, 2, 3]
    assert [header.get("option.walls") for header in headers] == [None, None, 24]
    assert all({"game", "title", "title.fr", "briefing", "briefing.fr"} <= set(header) for header in headers)
