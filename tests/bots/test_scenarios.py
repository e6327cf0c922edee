"""Bots play to a scenario's objectives, which they read from its declarations."""

import pytest

from game.bots import reason_for, suggest
from game.core.match import Match
from tests.rules.antigemme.tables import TEXTS
from tests.rules.skirmish.test_scenarios import crowded

LEVELS = ["easy", "normal", "hard"]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("name", "seats"), [("skirmish", 2), ("skirmish", 3), ("skirmish", 4), ("antigemme", 2)]
)
def test_bots_play_everything_at_once_to_the_end_and_say_why(tmp_path, name, seats, level):
    match = Match.start(crowded(tmp_path, name, seats), seats)
    while match.to_move is not None:
        action = suggest(match, level)
        reason = reason_for(match.game, match.view(match.to_move), action)
        assert all("-hint-" not in texts.plain(reason) for texts in TEXTS)
        match.play(action)
