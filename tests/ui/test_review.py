"""The review, its variations and its replay, by mouse."""

from types import SimpleNamespace

import pytest

from game.bots import suggest
from game.files.saves import load_match, saved_games
from game.lab.review import Review, review_of
from game.ui.review.screen import ReviewScreen, VariationScreen
from game.ui.table import commands
from tests.reviewed import passed_up_win
from tests.ui.antigemme.hand import battle
from tests.ui.player import new_match


def saved():
    (save,) = saved_games()
    return load_match(save.path)[0]


def test_the_worst_move_is_found_in_the_background_and_tried_again_in_the_same_save(sit_down):
    match = passed_up_win()
    player = sit_down(match, language="fr")
    player.click("ending-review")
    player.until(lambda: player.table.review.is_done)
    assert player.table.review == review_of(match)
    player.click("mark-mistake-1")
    assert match.cursor == 0 and "gagne" in player.reads("review-why") and player.layout_faults() == []
    with_ghost = player.picture()
    player.click("show-other")
    assert match.cursor == 1
    player.click("show-other", "try-again")
    assert isinstance(player.table, VariationScreen) and player.layout_faults() == []
    player.table.play(match.game.parse("move 0,0"))
    player.click("review-back")
    assert isinstance(player.table, ReviewScreen) and player.table.review.is_done
    assert match.cursor == 0 and player.picture() != with_ghost
    assert [each.steps[-1].action for each in saved().variations] == ["move 0,0"]
    assert saved_games()[0].winners == (1,)

    player.click("variation-0")
    assert player.match.main is match and player.match.last == 1
    player.click("review-back", "remove-variation-0", "remove")
    assert saved().variations == ()
    player.click("speed-4", "replay")
    player.until(lambda: not player.table.is_replaying)
    assert match.cursor == match.last == 2
    player.click("earlier", "review-close")
    assert player.table.ending_shown and saved().cursor == 2


@pytest.fixture
def no_job(monkeypatch):
    idle = SimpleNamespace(review=Review(), fault=None, cancel=lambda: None)
    monkeypatch.setattr("game.ui.review.screen.job_for", lambda _: idle)


def test_a_battles_review_shows_more_than_where_it_ended(sit_down, no_job):
    match = battle({"wardens": [(60, 70)], "reavers": [(60, 50)], "hounds": [(70, 50)]})
    match.play(match.game.parse("resign 0"))
    player = sit_down(match)
    player.click("ending-review")
    assert all(player.table.stage.box.collidepoint(player.on_board((60, y))) for y in (0, 120))


def test_cards_fly_to_a_panel_that_the_review_hides(sit_down, no_job):
    match = new_match("get")
    while match.last < 8:
        match.play(suggest(match, "easy"))
    match.play(match.game.parse("resign 0"))
    player = sit_down(match)
    player.click("ending-review", "speed-4", "replay")
    player.until(lambda: not player.table.is_replaying)
    assert match.cursor == match.last and player.find("review-working")


@pytest.mark.parametrize(("game", "is_offered"), [("get", False), ("norms", False), ("skirmish", True)])
def test_a_live_game_is_reviewed_only_if_it_has_no_secrets(sit_down, game, is_offered):
    match = new_match(game)
    match.play(suggest(match, "random"))
    assert commands.can_review(sit_down(match, briefed=True).table) == is_offered
