"""What a player needs to see is never hidden, and what is said is true."""

import pygame
import pytest

from game.files.saves import saved_games
from tests.ui.norms.hand import at
from tests.ui.norms.positions import position
from tests.ui.player import new_match


@pytest.mark.parametrize("game", ["norms", "get", "antigemme"])
def test_a_notice_lies_beside_the_board_and_cuts_no_text(sit_down, game):
    player = sit_down(new_match(game), language="fr")
    player.table.app.notices.post_refusal("A long sentence, of the sort that a refusal has. " * 3)
    notice = player.find("notice").rect
    assert not notice.colliderect(player.table.stage.box)
    assert not notice.colliderect(player.find("players").rect)
    assert player.layout_faults() == []


def test_the_knob_never_covers_a_chapters_mark(sit_down):
    player = sit_down(new_match("get"))
    timeline = player.table.timeline
    player.picture()
    first = timeline.mark_boxes()[0]
    assert first.collidepoint(timeline.x_of(0), first.centery) and timeline.x_of(1) > first.right
    lit, middle = timeline._mark(0, lit=True), first.move(timeline.rect.topleft).inflate(-first.height, -6)
    drawn = player.app.surface.subsurface(middle)
    wanted = lit.subsurface(middle.move_to(center=lit.get_rect().center))
    assert pygame.image.tobytes(drawn, "RGB") == pygame.image.tobytes(wanted, "RGB")


def test_no_callout_opens_on_what_was_just_played_until_the_pointer_moves_on(sit_down):
    player = sit_down(position("7,0", "-7,0"))
    player.drag("bag", at(player, (-3, 0)))
    player.wait()
    player.wait()
    assert player.table.air.callout_box is None
    player.move(at(player, (3, 3)))
    player.move(at(player, (-3, 0)))
    player.wait()
    assert player.table.air.callout_box


def test_a_refusal_hides_neither_the_goal_nor_the_pawn_at_stake(sit_down):
    player = sit_down(position("7,0", "-3,2", walls=["-4,2", "-4,3", "-3,3", "-2,2"]), size=(1600, 900))
    player.drag("bag", at(player, (-3, 1)), drop=False)
    assert player.callout().startswith("N8")
    box = player.table.air.callout_box
    assert not box.collidepoint(at(player, (0, 0))) and not box.collidepoint(at(player, (-3, 2)))


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("game", ["norms", "get", "antigemme"])
def test_the_keys_are_recalled_while_they_are_in_use(sit_down, game, language):
    player = sit_down(new_match(game), language=language)
    player.app.notices.drop_news()
    assert player.find("keys-line") is None
    player.key("enter")
    assert player.find("keys-line") and player.layout_faults() == []
    player.move((300, 300))
    assert player.find("keys-line") is None


def test_a_game_saved_under_a_name_is_listed_by_it(sit_down):
    player = sit_down(position("7,0", "-7,0"))
    player.click(at(player, (6, 0)))
    player.key("ctrl+s")
    player.type("Sunday")
    player.key("enter")
    assert sorted(save.given_name for save in saved_games()) == ["", "Sunday"]
    player.click("menu", "saved-games")
    assert "Sunday" in player.texts() and player.find("notice") is None


def test_a_lesson_that_is_only_read_says_so_and_goes_on_by_enter(sit_down):
    player = sit_down()
    player.click("game-norms", "learn")
    assert player.reads("prompt").startswith("Read the lesson")
    player.key("enter")
    assert player.reads("lesson") == "Take a step" and player.reads("prompt").startswith("Your turn")
    player.click("menu")
    assert "A tutorial is not saved." in player.texts()


def test_the_end_screen_takes_the_keyboard(sit_down):
    player = sit_down(position("1,0", "-7,0"))
    player.key("left", "enter")
    player.until(lambda: player.find("ending-title"))
    finished = player.match
    player.key("enter")
    assert player.match is not finished and player.match.to_move is not None
