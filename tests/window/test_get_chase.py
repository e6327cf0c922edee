import pytest

from game.bots import suggest
from tests.ui.get.hand import play_by_mouse
from tests.ui.player import new_match

pytestmark = pytest.mark.window


def test_a_whole_chase_by_real_mouse(sit_down):
    player = sit_down(new_match("get", seed=4))
    match = player.match
    while not any(match.state.trophies):
        # The first turn is spent on a discard, so that the chase has every kind of drag.
        is_first_turn = match.state.decision == "turn" and match.state.turn == 1
        action = match.legal()[-1] if is_first_turn else suggest(match, "easy")
        play_by_mouse(player, action)
        assert player.actions[-1] == match.game.format(action)

    assert {"start", "lay", "discard", "done"} <= {action.split()[0] for action in player.actions}
    assert any("takes a trophy" in text for text in player.texts())
    assert match.state.decision == "start" and player.table.overlay.announcing
