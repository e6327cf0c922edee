"""Ways to the goal, and N8: which walls would cut one."""

from collections.abc import Iterator
from functools import lru_cache

from game.core.hexes import Hex, neighbours
from game.rules.norms.board import GOAL, Board, bits_of, mask_of_bits

REMEMBERED_SEARCHES = 4


def flood(board: Board, source: int, within: int) -> int:
    """The cells of `within` that can be reached from `source`."""
    if board.is_large:
        return mask_of_bits(_search(board, source, within), board.size)
    reached, before = source, 0
    while reached != before:
        reached, before = board.spread(reached) & within, reached
    return reached


def cut_off(board: Board, walls: int, cells: int) -> int:
    """Those of the cells that have no way to the goal."""
    return cells & ~flood(board, board.goal, board.floor & ~walls)


def shut_in_by(board: Board, walls: int, guarded: int, bit: int) -> int:
    """The guarded cells that one more wall would cut off. This is the one judge of N8."""
    if not _stands_in_a_gap(board, board.floor & ~walls, bit):
        return 0
    return cut_off(board, walls | 1 << bit, guarded)


def enclosing_cells(board: Board, walls: int, guarded: int, sites: int) -> int:
    """Those of the sites where a wall would cut a guarded cell off."""
    if board.is_large:
        return sites & _bottlenecks(board, walls, guarded)
    suspects = 0
    for group in _wall_groups(board, walls):
        suspects |= _touching_twice(board, group)
    return sum(1 << bit for bit in bits_of(suspects & sites) if shut_in_by(board, walls, guarded, bit))


def steps_to_goal(board: Board, walls: int, cell: Hex) -> int | None:
    """None when the cell has no way."""
    return _steps_by_bit(board, walls).get(board.bit.get(cell, -1))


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


def _wall_groups(board: Board, walls: int) -> Iterator[int]:
    """The groups of walls and holes that hang together. The rim and all that touches it is one."""
    blocked = ((1 << board.size) - 1) & ~board.floor | walls
    while blocked:
        group = flood(board, blocked & -blocked, blocked)
        blocked ^= group
        if group.bit_count() > 1:
            yield group


def _touching_twice(board: Board, group: int) -> int:
    """The cells that touch a group in two separate arcs, so that a wall there closes a ring."""
    sides = [group >> shift if shift > 0 else group << -shift for shift in board.shifts]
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
