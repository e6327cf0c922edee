"""Seeded bot games of L'Anti Gemme, and what must hold after each of their steps."""

from collections import Counter
from functools import cache
from itertools import combinations
from math import dist, hypot

import pytest

from game.bots import suggest
from game.core.match import Match
from game.files.folders import LEVELS
from game.files.setups import make_setup, open_game
from tests.rules.antigemme.tables import FAR, columns, position, rules

MOST_ACTIONS = 600
GAMES = [
    ("old-shrine", ("easy", "easy"), 11),
    ("fen", ("random", "easy"), 12),
    ("ruins", ("easy", "random"), 13),
    ("skirmish", ("random", "random"), 14),
    ("skirmish", ("easy", "easy"), 15),
]


@cache
def played(level, bots, seed):
    match = Match.start(open_game(make_setup("antigemme", level=LEVELS / "antigemme" / f"{level}.tmx")), seed)
    while match.to_move is not None and match.cursor < MOST_ACTIONS:
        match.play(suggest(match, bots[match.to_move]))
    return match


def gap_to_column(model, column):
    dx, dy = (max(abs(model.at[axis] - column.at[axis]) - 3, 0) for axis in (0, 1))
    return round(hypot(dx, dy) - model.radius, 2)


def check_bases(state):
    """Measured here by plain arithmetic, so as not to lean on the geometry under test."""
    for first, second in combinations(state.models, 2):
        assert dist(first.at, second.at) - first.radius - second.radius > -0.025
    for model in state.models:
        assert all(gap_to_column(model, column) >= -0.02 for column in state.columns if column.ps)
        assert not model.is_neutral or gap_to_column(model, state.columns[model.column]) < 15


@pytest.mark.parametrize("game", GAMES, ids=lambda game: "-".join([game[0], *game[1]]))
def test_a_game_ends_with_no_overlap_no_stray_puppet_and_no_gem_made_or_lost(game):
    match, kills, checked = played(*game), 0, None
    assert match.to_move is None
    for step in match.steps:
        state = step.state
        if state.models is not checked:
            check_bases(state)
            checked = state.models
        kills += sum(
            each.type == "wound" and each.args["killed"] and each.args["side"] == "puppet"
            for each in step.events
        )
        gems = Counter([gem.kind for gem in state.gems] + [gem for unit in state.units for gem in unit.gems])
        assert (gems["light"], gems["dark"]) == state.released
        assert gems.total() == kills
        if all(task.kind != "drop" for task in state.agenda):
            assert all(len(unit.gems) <= unit.power for unit in state.units)


def test_all_that_is_offered_is_accepted():
    match = played(*GAMES[-1])
    for step in match.steps[:-1:2]:
        offered = match.game.choices(step.state)
        assert offered
        assert [match.game.check(step.state, action) for action in offered] == [None] * len(offered)


def test_easy_usually_beats_random():
    chairs = [("easy", "random"), ("random", "easy")]
    wins = [played("skirmish", chairs[seed % 2], seed).prompt.winner == seed % 2 for seed in range(6)]
    assert sum(wins) >= 4


def one_activation(document):
    match = Match.from_position(rules(), 1, document)
    while match.to_move == 0:
        match.play(suggest(match, "easy"))
    return match


def test_easy_fetches_a_gem():
    match = one_activation(position(FAR, gems=[{"kind": "dark", "at": [25, 115]}]))
    assert match.state.units[0].gems == ("dark",)


def test_easy_sends_a_spare_base_to_a_gem_in_a_melee():
    units = {"wardens": [(60, 100), (64, 102)], "colossus": [(60, 95.5)]}
    match = one_activation(position(units, gems=[{"kind": "dark", "at": [70, 105]}]))
    assert match.state.units[0].gems == ("dark",)


def test_easy_goes_for_an_open_column_before_a_foe():
    units = {"knights": [(37, 80)], "raiders": [(45, 85)]}
    match = one_activation(position(units, columns=columns(1), released={"light": 2, "dark": 2}))
    assert "strike knights column0" in [step.action for step in match.steps]
