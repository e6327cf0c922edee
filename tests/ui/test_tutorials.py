import pygame
import pytest

from game.catalogue import CATALOGUE
from game.files.saves import saved_games
from game.files.tutorials import tutorial_of
from tests.ui.norms.hand import at

TAUGHT = [game for game in CATALOGUE if tutorial_of(game)]


def learn(sit_down, game, language="en"):
    player = sit_down(language=language)
    player.click(f"game-{game}", "learn")
    return player


def assert_readable(player):
    """The game's panel scrolls only for a unit's card, and never to make room for the log."""
    assert player.layout_faults() == []
    log, panel = player.find("log"), player.find("players")
    assert log is None or all(log.rect.contains(each.rect) for each in log.children)
    assert panel.content.rect.height <= panel.rect.height or (player.find("card") and log is None)


def pass_lesson(player):
    coach = player.table.lessons
    lesson = coach.lesson
    while coach.lesson is lesson:
        assert_readable(player)
        player.until(
            lambda: coach.lesson is not lesson or player.find("lesson-next") or player.find("lesson-show")
        )
        if coach.lesson is lesson:
            player.click("lesson-next" if player.find("lesson-next") else "lesson-show")


def play_through(player):
    while not player.table.lessons.is_last:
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
    assert player.table.lessons is None and player.match.to_move is not None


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
    assert player.reads("log") == "Round 1 Gordon takes a step."


def test_start_again_goes_back_to_the_first_lesson(sit_down):
    player = learn(sit_down, "norms")
    player.click("lesson-next", at(player, (6, 0)), "menu", "rematch")
    assert player.actions == [] and player.reads("lesson") == "A race to the heart"


def test_the_last_lesson_has_the_only_way_on_and_enter_reaches_it(sit_down):
    player = learn(sit_down, "norms")
    play_through(player)
    assert player.find("prompt-rematch") is None
    player.key("enter", "enter")
    assert player.table.lessons is None and player.match.to_move is not None


BY_THE_KEYS = {
    "get": {
        "cover": "1 enter",
        "fit": "2 1 enter",
        "bomb": "3 enter",
        "refill": "e",
        "discard": "right right d right d",
        "catch": "4 enter 1 enter",
        "start": "left enter",
        "head-start": "1 right enter e",
    },
    "norms": {
        "step": "left enter",
        "tile": "left enter",
        "wall": "w" + " left" * 8 + " enter",
        "trap": "1 enter",
        "detour": "up left enter left enter",
        "enclose": "w" + " left" * 6 + " down down enter enter",
        "ability": "a enter" + " left enter" * 3,
    },
    "antigemme": {
        "deploy": "n enter down enter enter",
        "move": "3 up up enter",
        "assault": "4 t t enter",
        "zone": "2 shift+up shift+up enter s",
        "cast": "1 c enter e",
    },
    "skirmish": {
        "deploy": "n enter down enter enter",
        "zone": "1 shift+up shift+up enter",
        "token": "2 shift+up shift+up enter",
        "neutral": "3 t enter",
    },
}
"""What each lesson tells a player on the keyboard to press. The others are only read."""
MOUSE_WORDS = {
    "en": ("drag", "click", "hover", "drop your", "wheel"),
    "fr": ("gliss", "cliqu", "survol", "molette"),
}


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("game", TAUGHT)
def test_a_tutorial_can_be_followed_by_the_keys_that_it_names(sit_down, game, language):
    player = learn(sit_down, game, language)
    player.table.use_keyboard()
    coach = player.table.lessons
    while True:
        lesson = coach.lesson
        player.until(lambda: not player.table.session.bot_to_move)
        player.wait()
        words = player.reads("lesson-text") + player.reads("prompt")
        assert not [word for word in MOUSE_WORDS[language] if word in words.lower()], words
        assert_readable(player)
        if coach.is_last:
            break
        for key in BY_THE_KEYS[game].get(lesson.name, "enter").split():
            player.key(key)
            player.wait()
        assert coach.lesson is not lesson or coach.is_done, (lesson.name, player.texts())
        player.until(lambda passed=lesson: coach.lesson is not passed)


def test_no_callout_of_the_board_hides_the_lesson(sit_down):
    player = learn(sit_down, "antigemme")
    while player.table.lessons.lesson.name != "move":
        pass_lesson(player)
    wood_by_the_panel = player.on_board((91, 31))
    player.wait()
    player.move(wood_by_the_panel)
    player.wait()
    assert player.callout().startswith("B8")
    assert not player.table.board.callout_box.colliderect(player.find("lesson-card").rect)


@pytest.mark.parametrize(("action", "cell"), [("move 5,0", (5, 0)), ("move 0,0", (0, 0))])
def test_the_ghost_leaves_the_tile_or_the_heart_that_a_lesson_names_in_sight(sit_down, action, cell):
    player = learn(sit_down, "norms")
    coach = player.table.lessons
    while action not in coach.lesson.show:
        pass_lesson(player)
    while coach.shown_action != player.match.game.parse(action):
        player.click("lesson-show")
    drawn = pygame.Surface(player.app.surface.size, pygame.SRCALPHA)
    player.table.bots.paint_hint(drawn)
    half_a_cell = pygame.Rect(0, 0, *[player.table.camera.pixels(0.5)] * 2).move_to(center=at(player, cell))
    assert drawn.get_bounding_rect() and not drawn.subsurface(half_a_cell).get_bounding_rect(32)
