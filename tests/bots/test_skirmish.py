"""The skirmish's bots and print kit stand apart from any scenario."""

import re
from pathlib import Path

import pytest

from game.bots import skirmish as bots
from game.bots.skirmish import bots_for
from game.bots.skirmish.values import Values
from game.core.chance import Chance
from game.core.match import Match
from game.files.printing import skirmish as printing
from tests.rules.antigemme.tables import TEXTS, position, rules


@pytest.mark.parametrize(
    ("package", "column"),
    [(bots, "column"), (printing, r"(?:state|field|options)\.column")],
    ids=["bots", "print"],
)
def test_no_piece_of_l_anti_gemme_is_named(package, column):
    """A printed page has columns of its own."""
    source = "".join(path.read_text("utf-8") for path in Path(package.__file__).parent.glob("*.py"))
    assert "def " in source
    assert re.findall(f"gem|puppet|{column}|elixir", source, re.IGNORECASE) == []


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_bots_that_are_told_nothing_of_the_scenario_fight_a_battle_to_its_end(level):
    levels, reason = bots_for(Values)
    units = {"knights": [(110, 110), (110, 104)], "reavers": [(110, 92), (114, 92)]}
    match = Match.from_position(rules(turns=2), 1, position(units))
    while match.to_move is not None:
        action = levels[level](match.game, match.state, Chance(match.bot_seed()))
        assert all(texts.plain(reason(match.game, match.state, action)) for texts in TEXTS)
        match.play(action)
    assert any(step.action.startswith("strike") for step in match.steps[1:])
