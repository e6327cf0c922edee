import pytest

from game.bots import suggest
from game.files.saves import load_match, saved_games
from tests.ui.norms.hand import play_by_mouse

pytestmark = pytest.mark.window


def test_a_whole_game_by_real_mouse_from_the_menu_to_the_end_screen(sit_down, monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda _: 11)
    player = sit_down()
    player.click("game-norms", "add-seat", "add-seat", "level", "level-quick", "name-0")
    player.type("Ada")
    player.click("start")
    match = player.match
    assert [seat.kind == "human" for seat in match.game.setup.seats] == [True, False, True, True]

    while match.to_move is not None:
        player.until(lambda: not player.table.session.bot_to_move)
        if match.to_move is not None:
            # Random play is nearly all walls, so it opens the game, and a bot that races ends it.
            action, before = suggest(match, "random" if match.cursor < 8 else "easy"), match.cursor
            play_by_mouse(player, action)
            assert player.actions[before] == match.game.format(action)

    player.until(lambda: player.find("ending-title"))
    assert player.reads("ending-title").endswith("wins!")
    verbs = {action.split()[0] for action in player.actions}
    assert {"move", "wall"} <= verbs and verbs & {"use", "ability"}
    saved, _ = load_match(saved_games()[0].path)
    assert saved.document() == match.document()
    assert saved.game.setup.seats[0].name == "Ada"

    player.click("ending-rematch")
    assert player.match.to_move is not None and player.match.game.setup == match.game.setup
