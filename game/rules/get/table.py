"""G2: the grid on which cards lie, and its compass."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import Literal

from msgspec import Struct

from game.core.level import Level
from game.core.messages import fault
from game.core.names import plain
from game.core.protocol import Json

Cell = tuple[int, int]
Direction = Literal["north", "east", "south", "west"]

STEPS: dict[Direction, Cell] = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
COMPASS = tuple(STEPS)
DIRECTIONS = {step: direction for direction, step in STEPS.items()}
QUARTER_TURNS = {"L": -1, "S": 0, "R": 1}
TURNED = {
    heading: {exit: COMPASS[(index + turns) % len(COMPASS)] for exit, turns in QUARTER_TURNS.items()}
    for index, heading in enumerate(COMPASS)
}
"""For a card entered on a heading, where each exit points."""

LOOKS = ("mug", "bowl")
MOST_CELLS = 250_000
SEARCH_BUDGET = 50_000
CELL = re.compile(r"\s*(-?[0-9]{1,9})\s*,\s*(-?[0-9]{1,9})\s*")


def parse_cell(text: str) -> Cell:
    parts = CELL.fullmatch(text)
    if parts is None:
        raise fault("get-bad-cell", text=text)
    return int(parts[1]), int(parts[2])


def format_cell(cell: Cell) -> str:
    return f"{cell[0]},{cell[1]}"


def beside(cell: Cell, direction: Direction) -> Cell:
    across, down = STEPS[direction]
    return cell[0] + across, cell[1] + down


def direction_between(first: Cell, second: Cell) -> Direction | None:
    """None unless the two cells share a side."""
    return DIRECTIONS.get((second[0] - first[0], second[1] - first[1]))


class Table(Struct, frozen=True):
    cols: int
    rows: int
    blocked: frozenset[Cell] = frozenset()

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.cols and 0 <= cell[1] < self.rows

    def is_free(self, cell: Cell) -> bool:
        return self.holds(cell) and cell not in self.blocked

    @property
    def free_count(self) -> int:
        return self.cols * self.rows - len(self.blocked)

    def free_cells(self) -> list[Cell]:
        return [(x, y) for x in range(self.cols) for y in range(self.rows) if (x, y) not in self.blocked]

    def free_neighbours(self, cell: Cell) -> list[Cell]:
        return [each for direction in COMPASS if self.is_free(each := beside(cell, direction))]

    def as_json(self) -> Json:
        blocked = [format_cell(cell) for cell in sorted(self.blocked)]
        return {"cols": self.cols, "rows": self.rows, "blocked": blocked}


def looks_of(level: Level) -> dict[Cell, str]:
    """What stands on each blocked cell. It is a mug unless the tile says otherwise."""
    looks = {}
    for tile in level.tiles:
        if tile.kind == "blocked":
            look = plain(str(tile.properties.get("look", "")))
            looks[tile.col, tile.row] = look if look in LOOKS else LOOKS[0]
    return looks


def pictured_obstacles(level: Level) -> set[Cell]:
    """The blocked cells that the level's own art shows, in place of a mug."""
    blocked = (tile for tile in level.tiles if tile.kind == "blocked" and "look" not in tile.properties)
    return {(tile.col, tile.row) for tile in blocked if tile.pictured}


def longest_path(table: Table, enough: int) -> int:
    """How many cards the longest path holds, counting no further than `enough`.

    A maze too intricate to search within the budget gets the benefit of the doubt.
    """
    if table.free_count < enough:
        enough = table.free_count
    lengths = (length for cell in table.free_cells() for length in _path_lengths(table, [cell]))
    longest = 0
    for length in islice(lengths, SEARCH_BUDGET):
        longest = max(longest, length)
        if longest >= enough:
            return enough
    return longest if next(lengths, None) is None else enough


def _path_lengths(table: Table, path: list[Cell]) -> Iterator[int]:
    yield len(path)
    for cell in table.free_neighbours(path[-1]):
        if cell not in path:
            yield from _path_lengths(table, [*path, cell])
