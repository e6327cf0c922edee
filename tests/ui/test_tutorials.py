import pytest

from game.files.saves import saved_games
from game.files.tutorials import tutorial_of
from game.rules import CATALOGUE
from tests.ui.norms.hand import at

TAUGHT = [game for game in CATALOGUE if tutorial_of(game)]


def learn(sit_down, game, language="en"):
    player = sit_down(language=language)
    player.click(f"game-{game}", "learn")
    return player


def pass_lesson(player):
    coach = player.table.coach
    lesson = coach.lesson
    while coach.lesson is lesson:
        assert player.layout_faults() == []
        log = player.find("log")
        assert player.app.notices.current or all(log.rect.contains(each.rect) for each in log.children)
        player.until(
            lambda: coach.lesson is not lesson or player.find("lesson-next") or player.find("lesson-show")
        )
        if coach.lesson is lesson:
            player.click("lesson-next" if player.find("lesson-next") else "lesson-show")


def play_through(player):
    while not player.table.coach.is_last:
        pass_lesson(player)


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("game", TAUGHT)
def test_a_tutorial_plays_through_just_as_it_is_written(sit_down, game, language):
    player = learn(sit_down, game, language)
    play_through(player)
    lessons = tutorial_of(game).lessons
    written = [action for each in lessons if not each.refused for action in each.show + each.replies]
    played = iter(player.actions)
    assert [action for action in written if action not in played] == []
    assert saved_games() == [] and player.app.notices.current is None
    player.click("lesson-next")
    assert player.table.coach is None and player.match.to_move is not None


def test_the_tutorial_of_get_has_the_rulebooks_example(sit_down):
    player = learn(sit_down, "get")
    play_through(player)
    example = ["lay monster+1 3,4", "lay S+1 4,4", "play bomb", "lay u+1 5,4", "play dynamite 0", "done"]
    assert player.actions[: len(example)] == example
    assert player.match.document()["trophies"] == [1, 0]


def test_a_lesson_waits_for_its_own_move_and_undo_goes_back_through_it(sit_down):
    player = learn(sit_down, "norms")
    player.click(at(player, (6, 0)), "lesson-next", at(player, (7, -1)))
    assert player.actions == [] and "this lesson" in player.reads("notice")
    player.click(at(player, (6, 0)))
    player.until(lambda: player.reads("lesson") == "Turn up a tile")
    player.click("undo")
    assert player.reads("lesson") == "Take a step"
    play_through(player)
    assert player.match.document()["winner"] == 0


def test_the_smallest_window_has_the_log_under_the_lesson(sit_down):
    player = learn(sit_down, "norms")
    player.click("lesson-next", at(player, (6, 0)))
    assert player.reads("log") == "Gordon takes a step."


def test_start_again_goes_back_to_the_first_lesson(sit_down):
    player = learn(sit_down, "norms")
    player.click("lesson-next", at(player, (6, 0)), "menu", "rematch")
    assert player.actions == [] and player.reads("lesson") == "A race to the heart"


def test_the_last_lesson_has_the_only_way_on_and_enter_reaches_it(sit_down):
    player = learn(sit_down, "norms")
    play_through(player)
    assert player.find("prompt-rematch") is None
    player.key("enter", "enter")
    assert player.table.coach is None and player.match.to_move is not None
