"""What a player needs to see is never hidden, and what is said is true."""

import pygame
import pytest

from game.bots import suggest
from game.files.saves import saved_games
from tests.ui.norms.hand import at
from tests.ui.norms.positions import position
from tests.ui.player import new_match


def callout_box(player):
    """Where the callout over the board was last drawn, while there is one."""
    callout = player.table.overlay._callout
    return callout and callout.box.rect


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
    assert callout_box(player) is None
    player.move(at(player, (3, 3)))
    player.move(at(player, (-3, 0)))
    player.wait()
    assert callout_box(player)


def test_a_refusal_hides_neither_the_goal_nor_the_pawn_at_stake(sit_down):
    player = sit_down(position("7,0", "-3,2", walls=["-4,2", "-4,3", "-3,3", "-2,2"]), size=(1600, 900))
    player.drag("bag", at(player, (-3, 1)), drop=False)
    assert player.callout().startswith("N8")
    box = callout_box(player)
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


def test_the_reminder_of_the_keys_leaves_a_full_table_its_log(sit_down):
    cells = (
        {"at": "4,0", "hand": ["trap", "stop", "helico", "bedrull"]},
        "3,0",
        "0,4",
        "0,3",
        "-4,0",
        "-3,0",
    )
    player = sit_down(position(*cells), language="fr")
    player.key("right", "enter")
    assert player.find("keys-line")
    assert player.find("log").rect.contains(player.find("log-0").rect)


@pytest.mark.parametrize("opening", ["f1", "ctrl+s", "ctrl+o"])
def test_a_refusal_does_not_float_over_a_dialog(sit_down, opening):
    player = sit_down(position("7,0", "-7,0"))
    player.drag("bag", at(player, (0, 0)))
    assert player.find("notice")
    player.key(opening)
    assert player.find("dialog") and player.find("notice") is None


def test_the_keys_open_no_callout_on_ones_own_pawn(sit_down):
    player = sit_down(position("7,0", "5,0"))
    player.key("left", "right")
    assert player.callout() is None
    player.key("left", "left")
    assert player.callout().startswith("Player 2")


def test_the_pointer_says_what_can_be_pressed(sit_down):
    player = sit_down(position("7,0", "-7,0"))

    def shape_over(target):
        player.move(player.pixel(target))
        return player.app.top.pointer_shape()

    pressable = ("bag", "hint", "timeline", at(player, (7, 0)), at(player, (6, 0)))
    assert set(map(shape_over, pressable)) == {pygame.SYSTEM_CURSOR_HAND}
    assert set(map(shape_over, ("undo", at(player, (-7, 0)), at(player, (3, 3))))) == {
        pygame.SYSTEM_CURSOR_ARROW
    }
    player.key("ctrl+s")
    assert shape_over("file-name") == pygame.SYSTEM_CURSOR_IBEAM


def test_a_refusal_hides_none_of_the_way_that_would_be_cut(sit_down):
    walls = ["-3,-3", "-3,-2", "-2,-2", "-1,-3", "-1,-4"]
    player = sit_down(position("7,0", "-2,-3", walls=walls), size=(1600, 900))
    player.drag("bag", at(player, (-2, -4)), drop=False)
    (way,) = player.table.board.gestures.plan.ways_cut
    assert not any(callout_box(player).collidepoint(at(player, cell)) for cell in way)


def test_the_knob_is_whole_at_every_step_or_else_a_mark_is_lit(sit_down):
    match = new_match("get")
    while match.to_move is not None:
        match.play(suggest(match, "random"))
    player = sit_down(match)
    timeline = player.table.timeline
    lit = set()
    for step in range(match.last + 1):
        player.table.go_to(step)
        player.table.lay_out()
        touched = timeline.knob_box().collidedictall(timeline.mark_boxes(), True)
        assert timeline.lit_mark() in (dict(touched) or [None])
        lit.add(timeline.lit_mark())
    assert lit == {None, *timeline.mark_boxes()} and len(lit) > 2


def test_the_end_screen_gives_the_score(sit_down):
    match = new_match("get")
    while match.to_move is not None:
        match.play(suggest(match, "random"))
    player = sit_down(match)
    first, second = match.document()["trophies"]
    assert player.reads("ending-score") == f"{first} Player 1 {second} Player 2" and first != second
    assert player.layout_faults() == []
