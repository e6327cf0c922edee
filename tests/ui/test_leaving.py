"""The menu comes back at the game that was left."""

import pytest

from game.catalogue import games_with
from tests.ui.player import new_match


@pytest.mark.parametrize("game", games_with("tutorial"))
def test_from_a_tutorial(sit_down, game):
    player = sit_down()
    player.click(f"game-{game}", "learn", "menu", "main-menu")
    assert player.app.top.game == game


def test_from_a_tutorials_last_lesson(sit_down):
    player = sit_down()
    player.click("game-get", "learn")
    coach = player.table.lessons
    coach.starts *= len(coach.tutorial.lessons)
    player.table.refresh()
    player.click("lesson-leave")
    assert player.app.top.game == "get"


def test_from_a_game_that_the_menu_did_not_start(sit_down):
    player = sit_down(new_match("get"))
    player.click("menu", "main-menu")
    assert player.app.top.game == "get"


def test_from_the_editor(sit_down):
    player = sit_down()
    player.click("game-get", "editor", "blank", "menu", "main-menu")
    assert player.app.top.game == "get"
