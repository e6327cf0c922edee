"""From a mask of cells to the actions that build there, a byte of the mask at a time."""

from operator import getitem

from game.rules.norms.actions import Action, Wall
from game.rules.norms.board import Board, bits_of

BYTE = 8


class _Byte(dict[int, list[Action]]):
    """The walls for each value of one byte of a mask, listed when that value is first met."""

    def __init__(self, walls: list[Wall | None]) -> None:
        self.walls = walls

    def __missing__(self, value: int) -> list[Action]:
        self[value] = [wall for bit in bits_of(value) if (wall := self.walls[bit])]
        return self[value]


class WallLister:
    def __init__(self, board: Board) -> None:
        walls = {bit: Wall(cell) for bit, cell in board.cell_of_bit.items()}
        firsts = range(0, board.size, BYTE)
        self._bytes = [_Byte([walls.get(bit) for bit in range(first, first + BYTE)]) for first in firsts]

    def walls_on(self, mask: int) -> list[Action]:
        walls: list[Action] = []
        for some in map(getitem, self._bytes, mask.to_bytes(len(self._bytes), "little")):
            walls += some
        return walls
