import pytest

from tests.ui.antigemme.hand import play_by_mouse, verbs

pytestmark = pytest.mark.window


def test_deployment_and_a_whole_turn_by_real_mouse_against_a_bot(sit_down, monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda _: 5)
    player = sit_down()
    player.click("game-antigemme", "level", "level-skirmish", "start")
    match = player.match
    while match.state.turn < 2:
        player.until(lambda: player.table.session.can_act)
        before = match.cursor
        player.tick()
        if match.cursor == before and match.state.turn < 2:
            play_by_mouse(player)
            assert match.cursor > before, player.texts()

    own = [event for step in match.steps for event in step.events if event.args.get("seat") == 0]
    assert len({event["unit"] for event in own if event.type == "move"}) == 5
    assert verbs(player).count("deploy") == 10
