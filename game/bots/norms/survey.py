"""Distances for the bots to steer by, in masks. They only rank actions: the rules judge them."""

from bisect import bisect_left

from game.rules.norms.board import Board

MOST_RINGS = 200
"""Farther cells all count as this far, which bounds the memory that a huge maze takes."""

BITS_PER_NODE = 12_000
"""Spreading over this many bits takes about as long as trying one action."""

Rings = list[int]
"""For each number of steps, the cells that are no farther than that from the goal."""


class Survey:
    """Remembers its rings for one decision. `work` is what they have cost, in nodes."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.work = 0.0
        self._on_foot: dict[int, Rings] = {}
        self._with_jump: dict[int, Rings] = {}

    def rings(self, walls: int, may_jump: bool = False) -> Rings:
        known = self._with_jump if may_jump else self._on_foot
        rings = known.get(walls)
        if rings is None:
            rings = known[walls] = self._grow(walls, self._jumps(walls) if may_jump else [])
            self.work += len(rings) * self.board.size / BITS_PER_NODE
        return rings

    def _grow(self, walls: int, shortcuts: list[int]) -> Rings:
        # `Board.spread`, written out: a search spends a third of its time here.
        stride, free = self.board.stride, self.board.floor & ~walls
        ring, rings = self.board.goal, []
        cuts = iter(shortcuts)
        for _ in range(MOST_RINGS):
            rings.append(ring)
            down, up = ring | ring >> 1, ring | ring << 1
            wider = (down | up | down << stride | up >> stride | next(cuts, 0)) & free
            if wider == ring:
                break
            ring = wider
        return rings

    def _jumps(self, walls: int) -> list[int]:
        """For each ring, the cells from which one jump lands in it."""
        a, b, c = self.board.shifts[:3]
        return [
            (ring << a & walls) << a
            | (ring << b & walls) << b
            | (ring << c & walls) << c
            | (ring >> a & walls) >> a
            | (ring >> b & walls) >> b
            | (ring >> c & walls) >> c
            for ring in self.rings(walls)
        ]

    def shuts_in(self, walls: int, cells: int) -> bool:
        return cells & ~self.rings(walls)[-1] != 0

    def fronts(self, rings: Rings, pawn: int) -> list[int]:
        """Step by step, the cells that a pawn could be on along its shortest ways, short of the goal."""
        stride, fronts, front = self.board.stride, [], pawn
        for ring in rings[max(steps_from(rings, pawn) - 1, 0) : 0 : -1]:
            down, up = front | front >> 1, front | front << 1
            front = (down | up | down << stride | up >> stride) & ring
            if not front:
                break
            fronts.append(front)
        return fronts


def steps_from(rings: Rings, pawn: int) -> int:
    """`pawn` is the mask of one cell."""
    return bisect_left(rings, pawn, key=pawn.__and__)
