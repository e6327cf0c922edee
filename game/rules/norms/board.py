"""N1: the board. A set of cells is one big integer with a bit for each, called a mask."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import compress, count

from game.core.hexes import ORIGIN, Hex, StaggerAxis, bearing, distance, neighbours
from game.core.level import Point
from game.rules.norms.box import CHARACTERS

GOAL = ORIGIN
MARGIN = 2
"""Unused bits between two lines of cells, so that a shift never wraps round the rim."""

MOST_BITS_TO_SHIFT = 1200
"""Past this, a winding way makes shifting whole masks slower than a search from cell to cell."""

REMEMBERED_DISCS = 512
FEW_BITS = 16
FLAGS = bytes.maketrans(b"01", bytes([False, True]))


def bits_of(mask: int) -> list[int]:
    if mask.bit_count() > FEW_BITS:
        return list(compress(count(), f"{mask:b}".encode().translate(FLAGS)[::-1]))
    bits = []
    while mask:
        lowest = mask & -mask
        bits.append(lowest.bit_length() - 1)
        mask ^= lowest
    return bits


def mask_of_bits(bits: Iterable[int], size: int) -> int:
    digits = bytearray(b"0" * size)
    for bit in bits:
        digits[bit] = ord("1")
    return int(digits[::-1], 2)


class Board:
    """`starts` and `termini` are by character, clockwise by start. `goal_pixel` is a point of the map."""

    def __init__(
        self,
        cells: Iterable[Hex],
        starts: dict[str, Hex],
        termini: dict[str, Hex],
        spots: Iterable[Hex] = (),
        walls: Iterable[Hex] = (),
        stagger_axis: StaggerAxis = "y",
        goal_pixel: Point = (0.0, 0.0),
    ) -> None:
        self.stagger_axis = stagger_axis
        self.goal_pixel = goal_pixel
        self.cells = tuple(sorted(set(cells)))
        self.spots = tuple(sorted(set(spots)))
        self.starts = {character: starts[character] for character in _clockwise(starts)}
        self.termini = {name: termini[name] for name in self.starts | termini if name in termini}

        self.stride, self.bit = _number_cells(self.cells or (GOAL,), stagger_axis)
        self.cell_of_bit = {bit: cell for cell, bit in self.bit.items()}
        self.size = max(self.bit.values()) + self.stride + MARGIN
        self.is_large = self.size > MOST_BITS_TO_SHIFT
        self.shifts = (1, self.stride, self.stride - 1, -1, -self.stride, 1 - self.stride)
        """From a cell's bit to those of its neighbours, in order round it."""

        self.floor = self.mask(self.cells)
        self.goal = self.mask([GOAL])
        self.drawn_walls = self.mask(walls)
        self.terminus_mask = self.mask(self.termini.values())
        self.reserved = self.goal | self.terminus_mask | self.mask(self.starts.values())
        self.sites = self.cells_of(self.floor & ~self.reserved)
        """The cells where a wall may ever stand."""

        self._beside: dict[Hex, list[tuple[Hex, int]]] = {}

    def mask(self, cells: Iterable[Hex]) -> int:
        return mask_of_bits((self.bit[cell] for cell in cells if cell in self.bit), self.size)

    def cells_of(self, mask: int) -> list[Hex]:
        return sorted(self.cell_of_bit[bit] for bit in bits_of(mask))

    def beside(self, cell: Hex) -> list[tuple[Hex, int]]:
        """The neighbours that are on the board, each with its bit."""
        if cell not in self._beside:
            self._beside[cell] = [(each, self.bit[each]) for each in neighbours(cell) if each in self.bit]
        return self._beside[cell]

    def holds(self, mask: int, cell: Hex) -> bool:
        bit = self.bit.get(cell)
        return bit is not None and mask >> bit & 1 == 1

    def spread(self, mask: int) -> int:
        """The mask and all that touches it, on the board or off."""
        down, up = mask | mask >> 1, mask | mask << 1
        return down | up | down << self.stride | up >> self.stride

    def around(self, cell: Hex, reach: int) -> int:
        """The cells that are at most so far from one, as the crow flies."""
        return _around(self, cell, reach)

    def holes(self) -> list[Hex]:
        """The gaps that the board surrounds."""
        shore = {each for cell in self.cells for each in neighbours(cell) if each not in self.bit}
        holes: set[Hex] = set()
        for q, r in sorted(shore):
            if (q, r) in shore:
                stretch = _take_connected(shore, (q, r))
                # Only the shore of a lake has land to the left of its leftmost cell.
                if (q - 1, r) in self.bit:
                    holes |= self._lake(stretch)
        return sorted(holes)

    def _lake(self, shore: set[Hex]) -> set[Hex]:
        lake, edge = set(shore), list(shore)
        while edge:
            found = [each for each in neighbours(edge.pop()) if each not in self.bit and each not in lake]
            lake.update(found)
            edge += found
        return lake


@lru_cache(REMEMBERED_DISCS)
def _around(board: Board, cell: Hex, reach: int) -> int:
    return board.mask(each for each in board.cells if distance(each, cell) <= reach)


def _take_connected(cells: set[Hex], first: Hex) -> set[Hex]:
    """Remove from `cells` those that hang together with `first`, and return them."""
    cells.remove(first)
    taken = [first]
    for cell in taken:
        touching = cells.intersection(neighbours(cell))
        cells -= touching
        taken += touching
    return set(taken)


def _clockwise(starts: dict[str, Hex]) -> list[str]:
    """The characters in clockwise order, from the first of the rulebook's list."""
    ring = sorted(starts, key=lambda name: (bearing(starts[name]), distance(starts[name]), name))
    first = ring.index(min(ring, key=CHARACTERS.index)) if ring else 0
    return ring[first:] + ring[:first]


def _number_cells(cells: tuple[Hex, ...], axis: StaggerAxis) -> tuple[int, dict[Hex, int]]:
    """Bits run along the map's own lines, so a mask is no longer than the map, whatever its shape."""
    places = [(r, q) if axis == "y" else (q, r) for q, r in cells]
    across = [place + line // 2 for line, place in places]
    stride = max(across) - min(across) + 1 + MARGIN
    numbers = [line * stride + place for line, place in places]
    first = min(numbers) - stride - MARGIN
    return stride, {cell: number - first for cell, number in zip(cells, numbers, strict=True)}
