"""Bots play the same on every Python, though `sum` rounds floats differently from 3.12 on."""

import builtins

import pytest

from game.bots import suggest
from game.bots.arithmetic import expected, tanh
from game.core.match import Match
from tests.rules.get.tables import new_game
from tests.rules.norms.tables import norms


def test_an_average_does_not_depend_on_the_order_of_its_terms():
    terms = [(1.0, 1e16), (1.0, 1.0), (1.0, -1e16)]
    assert expected(terms) == expected(reversed(terms)) == 1.0


def test_tanh_drops_the_digits_that_differ_between_systems():
    assert tanh(0.5) == 0.4621171573


@pytest.mark.parametrize(("level", "actions"), [("easy", 60), ("normal", 60), ("hard", 2)])
@pytest.mark.parametrize("game", [new_game, norms, lambda: norms(4)], ids=["get", "duel", "four seats"])
def test_no_float_goes_through_sum(monkeypatch, game, level, actions):
    plain_sum = sum

    def exact_sum(terms, start=0):
        total = plain_sum(terms, start)
        assert not isinstance(total, float), "use math.fsum"
        return total

    match = Match.start(game(), 1)
    monkeypatch.setattr(builtins, "sum", exact_sum)
    while match.to_move is not None and match.cursor < actions:
        match.play(suggest(match, level))
    assert match.cursor > 1
