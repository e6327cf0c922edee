import math
import time

import pygame
import pytest

from game.bots import suggest
from game.files.saves import saved_games
from game.ui.context import CONTEXT
from game.ui.screens.dialog import Question
from tests.ui.norms.hand import at
from tests.ui.norms.positions import position
from tests.ui.player import new_match


def race(sit_down, steps=4, **window):
    player = sit_down(position("7,0", "-7,0"), **window)
    for step in range(steps):
        player.click(at(player, ((6 - step // 2) * (-1 if step % 2 else 1), 0)))
    return player


def test_undo_and_redo_go_to_either_end(sit_down):
    player = race(sit_down)
    played = player.actions
    player.click(*["undo"] * 5)
    assert player.actions == []
    player.key("ctrl+y", "ctrl+shift+z")
    player.click("redo", "redo", "redo")
    assert player.actions == played


@pytest.mark.parametrize(("key", "scancode"), [(ord("z"), pygame.KSCAN_W), (ord("я"), pygame.KSCAN_Z)])
def test_undo_works_on_azerty_and_cyrillic_layouts(sit_down, key, scancode):
    player = race(sit_down, steps=1)
    player.tick(pygame.Event(pygame.KEYDOWN, key=key, scancode=scancode, mod=pygame.KMOD_LCTRL))
    assert player.actions == []


def test_undoing_a_turned_tile_asks_first(sit_down):
    player = sit_down(position("3,0", "-7,0", tiles={"2,0": "trap"}))
    player.click(at(player, (2, 0)), at(player, (-6, 0)), "undo")
    assert player.actions == ["move 2,0"]
    player.click("undo", "cancel")
    assert player.actions == ["move 2,0"]
    player.click("undo", "undo-once")
    assert player.actions == []


def test_branching_from_before_a_turned_tile_asks_too(sit_down):
    player = sit_down(position("3,0", "-7,0", tiles={"2,0": "terminus"}))
    player.click(at(player, (2, 0)), "timeline")
    player.key("home")
    player.click(at(player, (3, -1)))
    assert isinstance(player.app.top, Question)
    player.click("undo-once")
    assert player.actions == ["move 3,-1"]


def test_against_a_bot_undo_returns_to_the_last_human_decision(sit_down):
    player = sit_down(position("7,0", "-7,0", seats="human,easy"))
    player.click(at(player, (6, 0)))
    player.until(lambda: player.match.cursor == 2)
    player.click("undo")
    player.wait()
    assert player.actions == []
    player.click("redo")
    assert player.match.cursor == 2


def test_a_bot_waits_while_the_past_is_on_show_and_plays_on_when_asked(sit_down):
    player = sit_down(position("7,0", "-7,0", seats="human,easy"))
    player.click(at(player, (6, 0)))
    player.until(lambda: player.match.cursor == 2)
    player.click("log-0")
    player.wait()
    assert player.match.cursor == 1
    player.click("play-on")
    player.until(lambda: player.match.cursor == 2)
    assert len(saved_games()) == 1


def test_a_dead_bot_process_is_started_again(sit_down):
    player = sit_down(position("7,0", "-7,0", seats="human,easy"))
    player.click(at(player, (6, 0)))
    player.table.bots.worker.process.kill()
    player.until(lambda: player.find("notice"))
    assert "started again" in player.reads("notice")
    player.until(lambda: player.match.cursor == 2)


def test_the_timeline_scrubs_and_a_branch_keeps_the_old_line(sit_down):
    player = race(sit_down)
    timeline = player.find("timeline")
    x, y = timeline.rect.midleft
    player.drag((x + timeline.x_of(4), y), (x + timeline.x_of(2), y))
    assert player.actions == ["move 6,0", "move -6,0"]
    player.drag("bag", at(player, (3, 0)))
    assert player.match.last == 3
    assert sorted((save.steps, save.is_branch) for save in saved_games()) == [(3, False), (4, True)]


@pytest.mark.parametrize("size", [(1024, 700), (2560, 1440)])
def test_the_wheel_zooms_at_the_pointer_and_a_key_fits_the_table(sit_down, size):
    player = race(sit_down, steps=0, size=size)
    fitted, pixel = player.table.camera, tuple(map(round, at(player, (2, -3))))
    player.move(pixel)
    player.wheel(4)
    assert player.table.camera.zoom > fitted.zoom * 1.5
    assert math.dist(player.table.camera.to_board(pixel), fitted.to_board(pixel)) < 1e-6
    before = at(player, (0, 0))
    player.drag(pixel, (pixel[0] + 70, pixel[1] - 30))
    assert at(player, (0, 0)) == pytest.approx((before[0] + 70, before[1] - 30))
    player.key("f")
    assert player.table.camera == fitted


def test_a_zoom_is_sharp_once_it_stops(sit_down):
    player = race(sit_down, steps=0)
    player.move(player.table.stage.box.center)
    player.wheel(5)
    scaled = player.picture()
    player.wait()
    settled = player.picture()
    player.table.stage.forget_pictures()
    player.app.redraw()
    assert scaled != settled == player.picture()


def test_a_dragged_piece_lands_under_the_pointer_after_a_zoom_in_mid_drag(sit_down):
    player = race(sit_down, steps=0)
    player.drag("bag", at(player, (3, 0)), drop=False)
    player.wheel(6)
    player.move(at(player, (3, -1)))
    player.up()
    assert player.actions == ["wall 3,-1"]


def test_kept_pictures_never_go_stale_in_a_drag(sit_down):
    player = race(sit_down)
    player.drag("bag", at(player, (3, 2)), drop=False)
    player.wait()
    for cell in ((3, 0), (0, 0), (-3, 0)):
        player.move(at(player, cell))
    kept = player.picture()
    player.app.redraw()
    assert kept == player.picture()


def test_an_idle_table_draws_nothing(sit_down):
    player = race(sit_down)
    player.wait(60)
    player.wait(60)
    assert not any(player.tick(seconds=1) for _ in range(20))


def test_input_does_not_wait_for_an_animation_and_reduced_motion_has_none(sit_down):
    player = race(sit_down)
    assert len(player.actions) == 4 and CONTEXT.moving_until > CONTEXT.now
    player.click("settings", "motion", "close")
    player.wait()
    player.click(at(player, (4, 0)))
    assert len(player.actions) == 5 and CONTEXT.moving_until <= CONTEXT.now


def test_the_end_screen_says_who_won_and_why(sit_down):
    player = sit_down(position("1,0", "-7,0"))
    player.click(at(player, (0, 0)))
    player.wait()
    assert player.reads("ending-title") == "Player 1 wins!"
    assert any("goal" in text for text in player.texts())
    player.click("ending-close")
    assert player.reads("prompt") == "Player 1 reaches the goal first, and wins." and player.find("player-0")
    player.click("show-ending", "ending-rematch")
    assert player.match.to_move is not None


def test_a_hint_is_a_ghost_and_a_reason_and_can_be_played(sit_down):
    player = sit_down(position("1,0", "-1,0"))
    player.click("hint")
    player.until(lambda: player.find("notice-link"))
    assert player.reads("notice").startswith("Go to the marked cell.")
    assert player.table.bots.hint.cell == (0, 0)
    player.click("notice-link")
    assert player.actions == ["move 0,0"] and player.table.bots.hint is None


def test_the_rules_page_marks_our_rulings_and_shows_what_differs(sit_down):
    player = sit_down(new_match("norms", options={"walls": 12, "tiles": {"trap": 9}}))
    assert any("House rules" in text for text in player.texts())
    player.click("rules")
    texts = player.texts()
    assert {"Our ruling", "Our stand-in", "Walls in the bag (N2): 12 instead of 60."} <= set(texts)
    assert "Trap (N2): 9 instead of 4." in texts


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("size", [(1024, 700), (1600, 900), (3840, 2160)])
def test_nothing_is_clipped_at_a_full_table(sit_down, language, size):
    hand = ["trap", "stop", "helico", "bedrull"]
    cells = ("4,0", "3,0", "0,4", "0,3", "-4,0", "-3,0")
    players = [{"at": cell, "hand": hand, "skips": seat % 2} for seat, cell in enumerate(cells)]
    player = sit_down(position(*players), size=size, language=language)
    assert player.layout_faults() == []
    for button in ("settings", "menu") if size[0] < 3840 else ():
        player.click(button)
        assert player.layout_faults() == []
        player.key("escape")


def test_a_hint_stays_until_a_move_and_the_keys_can_play_it(sit_down):
    player = sit_down(position("1,0", "-1,0"))
    player.key("h")
    player.until(lambda: player.find("notice-link"))
    player.wait(600)
    player.key("h", "h")
    assert player.actions == []
    player.key("enter")
    assert player.actions == ["move 0,0"]


def test_a_bot_waits_until_a_banner_has_been_read(sit_down):
    player = sit_down(position("7,0", "-7,0", seats="human,easy"))
    player.click(at(player, (6, 0)))
    player.table.announce("News")
    while player.table.bots.answer("easy") is None:
        time.sleep(0.005)
    player.wait(1.2)
    assert player.match.cursor == 1
    player.wait(1)
    assert player.match.cursor == 2


def test_the_arrows_scroll_the_rules(sit_down):
    player = sit_down(new_match("norms"))
    player.key("f1", "down", "down")
    lower = player.find("page-0").offset
    player.key("up")
    assert lower == 2 * player.find("page-0").offset > 0


def test_the_chords_in_the_tables_menu_work_while_it_is_open(sit_down):
    player = sit_down(new_match("norms"))
    player.key("escape", "ctrl+s")
    assert player.find("file-name") and len(player.app.screens) == 2
    player.key("escape", "escape", "ctrl+q")
    assert not player.app.running


def test_enter_lets_a_waiting_bot_play_on(sit_down):
    player = sit_down(position("7,0", "-7,0", seats="human,easy"))
    player.click(at(player, (6, 0)))
    player.table.pause()
    assert player.find("play-on")
    player.key("enter")
    assert player.table.session.bot_is_due


def test_a_bots_move_leaves_the_news_on_show(sit_down):
    player = sit_down(position("7,0", "-7,0", seats="human,easy"))
    player.click(at(player, (6, 0)), "undo", at(player, (7, -1)))
    player.table.commit(player.match.legal()[0])
    assert player.reads("notice").startswith("Play goes on from here")


def test_the_logs_bar_is_dragged_without_moving_the_game(sit_down):
    match = new_match("norms")
    for _ in range(30):
        match.play(suggest(match, "random"))
    player = sit_down(match)
    log, latest = player.find("log").rect, player.reads("log")
    bottom, top = (log.right - 2, log.bottom - 5), (log.right - 2, log.top + 5)
    player.drag(bottom, top)
    assert player.reads("log").startswith("Round 1 Dice for the first") and match.cursor == 30
    player.drag(top, bottom)
    assert player.reads("log") == latest
