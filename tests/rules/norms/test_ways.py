"""N8's fast methods against a plain search."""

import random

import pytest

from game.core.hexes import neighbours
from game.rules.norms.board import GOAL, Board
from game.rules.norms.ways import enclosing_cells, shortest_way, shut_in_by, steps_to_goal
from tests.core.hexagons import hexagon


def plain_steps(free):
    steps, queue = {GOAL: 0}, [GOAL]
    for cell in queue:
        for other in neighbours(cell):
            if other in free and other not in steps:
                steps[other] = steps[cell] + 1
                queue.append(other)
    return steps


def random_board(seed):
    chance = random.Random(seed)
    holes, density = chance.uniform(0, 0.25), chance.uniform(0, 0.4)
    cells = {cell for cell in hexagon(chance.randint(2, 5)) if chance.random() > holes} | {GOAL}
    walls = {cell for cell in sorted(cells) if chance.random() < density} - {GOAL}
    reached = sorted(plain_steps(cells - walls))
    guarded = set(chance.sample(reached, min(len(reached), chance.randint(1, 8))))
    return Board(cells, {}, {}, stagger_axis=chance.choice("xy")), cells - walls, walls, guarded


@pytest.mark.parametrize("is_large", [False, True])
def test_n8_the_fast_method_agrees_with_a_plain_search(is_large):
    refused = 0
    for seed in range(120):
        board, free, walls, guarded = random_board(seed)
        board.is_large = is_large
        sites = free - guarded - {GOAL}
        shut_in = {site: guarded - set(plain_steps(free - {site})) for site in sites}
        masks = board.mask(walls), board.mask(guarded)
        for site in sites:
            assert set(board.cells_of(shut_in_by(board, *masks, board.bit[site]))) == shut_in[site]
        found = board.cells_of(enclosing_cells(board, *masks, board.mask(sites)))
        assert found == sorted(site for site in sites if shut_in[site])
        refused += len(found)
    assert refused > 100


def test_ways_are_as_short_as_a_plain_search_finds():
    for seed in range(20):
        board, free, walls, guarded = random_board(seed)
        steps, mask = plain_steps(free), board.mask(walls)
        assert all(steps_to_goal(board, mask, cell) == steps.get(cell) for cell in board.cells)
        for cell in guarded:
            assert [steps[each] for each in shortest_way(board, mask, cell)] == list(
                range(steps[cell], -1, -1)
            )


def test_holes_are_the_gaps_that_the_board_surrounds():
    lake, bay, island = set(hexagon(2)) - {GOAL}, {(5, 0), (4, 0)}, {(9, 0)}
    assert set(Board(set(hexagon(5)) - lake - bay | island, {}, {}).holes()) == lake
