"""Ways to the goal, and N8: which walls would cut one."""

from bisect import bisect_left
from functools import lru_cache, reduce
from operator import or_

from game.core.hexes import Hex, neighbours
from game.rules.norms.board import GOAL, Board, bits_of, mask_of_bits

REMEMBERED_SEARCHES = 4
MOST_JOINED = 8


def flood(board: Board, source: int, within: int) -> int:
    """The cells of `within` that can be reached from `source`."""
    if board.is_large:
        return mask_of_bits(_search(board, source, within), board.size)
    return _spread_through(board.stride, source, within)


def _spread_through(stride: int, reached: int, within: int) -> int:
    """`Board.spread` is written out, since listing the legal walls spends most of its time here."""
    before = 0
    while reached != before:
        before, down, up = reached, reached | reached >> 1, reached | reached << 1
        reached = (down | up | down << stride | up >> stride) & within
    return reached


def cut_off(board: Board, walls: int, cells: int) -> int:
    """Those of the cells that have no way to the goal."""
    return cells & ~flood(board, board.goal, board.floor & ~walls)


def shut_in_by(board: Board, walls: int, guarded: int, bit: int) -> int:
    """The guarded cells that one more wall would cut off."""
    if not _stands_in_a_gap(board, board.floor & ~walls, bit):
        return 0
    return cut_off(board, walls | 1 << bit, guarded)


def enclosing_cells(board: Board, walls: int, guarded: int, sites: int) -> int:
    """Those of the sites that `shut_in_by` would refuse."""
    if board.is_large:
        return sites & _bottlenecks(board, walls, guarded)
    suspects = bits_of(_groups_on(board).closing_rings(walls) & sites)
    if not suspects:
        return 0
    # One flood does for all the suspects: each gets a copy of the board, further along the same integer.
    copies = trial_walls = 0
    for place, bit in enumerate(suspects):
        copies |= 1 << place * board.size
        trial_walls |= 1 << place * board.size + bit
    free = (board.floor & ~walls) * copies & ~trial_walls
    shut_in = guarded * copies & ~_spread_through(board.stride, board.goal * copies, free)
    enclosing = 0
    for bit in suspects:
        if shut_in & guarded:
            enclosing |= 1 << bit
        shut_in >>= board.size
    return enclosing


def steps_to_goal(board: Board, walls: int, cell: Hex) -> int | None:
    """None when the cell has no way."""
    return _steps_by_bit(board, walls).get(board.bit.get(cell, -1))


def count_steps(board: Board, walls: int, cell: Hex) -> int:
    """`steps_to_goal` for a cell that has a way. It is quicker where the walls have just changed."""
    if board.is_large:
        return steps_to_goal(board, walls, cell) or 0
    wanted = 1 << board.bit[cell]
    return bisect_left(_rings(board, walls), wanted, key=wanted.__and__)


@lru_cache(REMEMBERED_SEARCHES)
def _rings(board: Board, walls: int) -> list[int]:
    """For each number of steps, the cells that are no farther than that from the goal."""
    free, rings = board.floor & ~walls, [board.goal]
    while (wider := board.spread(rings[-1]) & free) != rings[-1]:
        rings.append(wider)
    return rings


def shortest_way(board: Board, walls: int, cell: Hex) -> tuple[Hex, ...]:
    """The cells from this one to the goal, both included; empty when there is no way."""
    steps = _steps_by_bit(board, walls)
    if board.bit.get(cell) not in steps:
        return ()
    way = [cell]
    while way[-1] != GOAL:
        onward = [each for each in neighbours(way[-1]) if board.bit.get(each) in steps]
        way.append(min(onward, key=lambda each: steps[board.bit[each]]))
    return tuple(way)


@lru_cache(REMEMBERED_SEARCHES)
def _steps_by_bit(board: Board, walls: int) -> dict[int, int]:
    return _search(board, board.goal, board.floor & ~walls)


def _search(board: Board, source: int, within: int) -> dict[int, int]:
    """Steps from the source to each bit that it reaches."""
    queue = bits_of(source & within)
    steps = dict.fromkeys(queue, 0)
    unseen = set(bits_of(within & ~source))
    for bit in queue:
        for shift in board.shifts:
            if (other := bit + shift) in unseen:
                unseen.remove(other)
                steps[other] = steps[bit] + 1
                queue.append(other)
    return steps


def _stands_in_a_gap(board: Board, free: int, bit: int) -> bool:
    """Whether the cell's free neighbours lie in several arcs. If not, any way can go round it."""
    arcs = 0
    before = free >> bit + board.shifts[-1] & 1
    for shift in board.shifts:
        here = free >> bit + shift & 1
        arcs += here > before
        before = here
    return arcs > 1


class _Groups:
    """A board's groups of walls and holes that hang together. The rim and all that touches it is one.

    Walls mostly come one at a time, so the groups last asked for are kept, and joined by any new walls.
    """

    def __init__(self, board: Board) -> None:
        self.board = board
        self._last = 0, self._found(0)

    def closing_rings(self, walls: int) -> int:
        """The cells where a wall would join a group to itself. No other wall can cut a way."""
        known, groups = self._last
        if walls != known:
            if known & ~walls or (walls ^ known).bit_count() > MOST_JOINED:
                groups = self._found(walls)
            else:
                for bit in bits_of(walls ^ known):
                    groups = self._joined(groups, 1 << bit)
            self._last = walls, groups
        return reduce(or_, filter(None, groups.values()), 0)

    def _found(self, walls: int) -> dict[int, int]:
        board, groups = self.board, {}
        blocked = ((1 << board.size) - 1) & ~board.floor | walls
        while blocked:
            group = flood(board, blocked & -blocked, blocked)
            blocked ^= group
            groups[group] = _touching_twice(board, group)
        return groups

    def _joined(self, groups: dict[int, int], wall: int) -> dict[int, int]:
        around, joined, groups = self.board.spread(wall), wall, groups.copy()
        for group in list(filter(around.__and__, groups)):
            joined |= group
            del groups[group]
        groups[joined] = _touching_twice(self.board, joined) if joined != wall else 0
        return groups


_groups_on = lru_cache(REMEMBERED_SEARCHES)(_Groups)


def _touching_twice(board: Board, group: int) -> int:
    """The cells that touch a group in two separate arcs, so that a wall there closes a ring."""
    a, b, c = board.shifts[:3]
    sides = (group >> a, group >> b, group >> c, group << a, group << b, group << c)
    once = twice = 0
    before = sides[-1]
    for side in sides:
        arc_starts = side & ~before
        twice |= once & arc_starts
        once |= arc_starts
        before = side
    return twice


def _bottlenecks(board: Board, walls: int, guarded: int) -> int:
    """The cells that every way from some guarded cell crosses, in one depth-first walk (Tarjan's)."""
    free = set(bits_of(board.floor & ~walls))
    leads_to_guarded = set(bits_of(guarded))
    root = board.bit[GOAL]
    found_at, highest_reach = {root: 0}, {root: 0}
    trail = [(root, iter(board.shifts))]
    bottlenecks = []
    while trail:
        bit, shifts = trail[-1]
        for shift in shifts:
            other = bit + shift
            if other in found_at:
                highest_reach[bit] = min(highest_reach[bit], found_at[other])
            elif other in free:
                found_at[other] = highest_reach[other] = len(found_at)
                trail.append((other, iter(board.shifts)))
                break
        else:
            trail.pop()
            parent = trail[-1][0] if trail else root
            highest_reach[parent] = min(highest_reach[parent], highest_reach[bit])
            if bit in leads_to_guarded:
                leads_to_guarded.add(parent)
                if highest_reach[bit] >= found_at[parent]:
                    bottlenecks.append(parent)
    return mask_of_bits(bottlenecks, board.size)
