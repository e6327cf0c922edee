"""What a board asks of a view, and the shipped tables."""

import pytest

from game.rules.get import Trail
from tests.rules.get.tables import U, head_start, new_game, play, position


def test_trails_give_exits_by_the_compass():
    match = position("S/LS LR", u_holds="SR", to_move=U)
    play(match, "lay SR 3,3")
    view = match.view(None)
    assert match.game.trails(view) == [
        Trail((1, 4), "start", None, None, ("north", "east", "south", "west"), ()),
        Trail((2, 4), "S", "LS", "east", ("east",), ("north", "east")),
        Trail((3, 4), "LR", None, "east", ("north", "south"), ()),
        Trail((3, 3), "SR", None, "north", ("north", "east"), ()),
    ]
    assert (view.cell_of("monster"), view.cell_of("u"), view.lead, view.turn) == ((2, 4), (3, 3), 2, 2)
    assert match.game.open_exits(view) == ("north", "east")
    assert match.game.open_cells(view) == [(3, 2), (4, 3)]


def test_a_dead_end_shows_before_the_card_is_laid():
    match = head_start("S L")
    assert match.game.is_dead_end(match.view(U), "S", (0, 4))
    assert not match.game.is_dead_end(match.view(U), "L", (0, 4))


def test_the_escaping_card_is_no_dead_end():
    match = position("S S S S S", table={"cols": 8, "rows": 9})
    assert not match.game.is_dead_end(match.view(U), "S", (7, 4))


def test_a_cover_can_make_a_dead_end():
    match = position("LS", table={"cols": 3, "rows": 9})
    assert [match.game.is_dead_end(match.view(0), card, (2, 4)) for card in "SL"] == [True, False]


@pytest.mark.parametrize(
    ("level", "size", "blocked"),
    [
        (None, (12, 9), {}),
        ("kitchen", (11, 7), {(3, 2): "mug", (7, 4): "bowl"}),
        ("cramped", (6, 5), {(4, 1): "mug"}),
    ],
)
def test_the_shipped_tables(level, size, blocked):
    game = new_game(level=level)
    assert (game.table.cols, game.table.rows) == size
    assert game.blocked(position(game=game, path=[]).view(None)) == blocked
