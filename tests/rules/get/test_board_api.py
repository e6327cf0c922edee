"""What a board asks of a view, and the shipped tables."""

import pytest

from tests.rules.get.tables import U, head_start, new_game, play, position


def test_a_view_gives_exits_by_the_compass():
    match = position("S/LS LR", u_holds="SR", to_move=U)
    play(match, "lay SR 3,3")
    view = match.view(None)
    assert [link.heading for link in view.path] == [None, "east", "east", "north"]
    assert match.game.exits_of("LR", "east") == ("north", "south")
    assert (view.cell_of("monster"), view.cell_of("u"), view.lead, view.turn) == ((2, 4), (3, 3), 2, 2)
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
