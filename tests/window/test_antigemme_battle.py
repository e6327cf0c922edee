import pytest

from tests.ui.antigemme.hand import play_by_mouse, verbs

pytestmark = pytest.mark.window


def test_deployment_and_a_whole_battle_by_real_mouse_against_a_bot(sit_down, monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda _: 5)
    player = sit_down()
    player.click("game-antigemme", "level", "level-skirmish", "start")
    player.app.change_settings(reduced_motion=True, bot_pace="fast")
    match = player.match
    while match.to_move is not None:
        player.until(lambda: player.table.session.can_act or match.to_move is None)
        before = match.cursor
        player.tick()
        if match.cursor == before and match.to_move is not None:
            play_by_mouse(player)
            assert match.cursor > before, player.texts()

    own = [event for step in match.steps for event in step.events if event.args.get("seat") == 0]
    assert len({event.args["unit"] for event in own if event.type == "move"}) == 5
    assert verbs(player).count("deploy") == 10
    player.until(lambda: player.find("ending-title"))
    # A7: puppets answered a move within its own step, before the unit could attack or end.
    moves = (step for step in match.steps if step.action.startswith(("walk ", "run ", "assault ")))
    assert any(event.type == "puppet_move" for step in moves for event in step.events)
