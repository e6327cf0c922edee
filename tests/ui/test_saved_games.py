"""The saved games, as the menu and the table show them."""

import os

import pytest

from game.files.saves import folder, load_match, save_match, saved_games, saves_folder
from game.files.saves.folder import new_save_path
from game.files.saves.scores import Ledger
from game.ui.screens.saved_games import PAGE
from tests.contract.tables import finished, new_match, play_on


@pytest.fixture
def read_whole(monkeypatch):
    """All that is read while someone waits. The scores are read between frames."""
    monkeypatch.setattr(Ledger, "look_again", lambda _: None)
    paths, read = [], folder.SaveFile
    monkeypatch.setattr(folder, "SaveFile", lambda path: paths.append(path) or read(path))
    return paths


def fill_folder(count):
    """Finished games, and under them all an unfinished one, which is returned."""
    oldest, first = new_save_path("norms"), new_save_path("get")
    save_match(play_on(new_match("norms"), 3), oldest)
    os.utime(oldest, (1e9, 1e9))
    save_match(finished("get"), first)
    for number in range(count - 2):
        (saves_folder() / f"{number}.tablee").write_bytes(first.read_bytes())
    return oldest


def test_the_menu_reads_one_save_of_many_and_none_at_a_click(sit_down, read_whole):
    oldest = fill_folder(2001)
    player = sit_down()
    player.click("game-get", "game-norms", "add-seat")
    assert read_whole == [oldest] and player.reads("continue") == "Continue"


def test_a_finished_game_that_has_its_time_played_is_not_read_whole(read_whole):
    oldest, match = fill_folder(2), finished("get")
    match.seconds_played = 90
    match.go_to(1)
    save_match(match, new_save_path("get"))
    assert folder.game_to_continue().path == oldest and read_whole == [oldest]


def test_the_list_reads_a_page_at_a_time(sit_down, read_whole):
    fill_folder(PAGE + 5)
    player = sit_down()
    read_whole.clear()
    player.click("saved-games")
    assert len(read_whole) == PAGE and "5" in player.reads("show-more")
    player.click("show-more")
    assert len(read_whole) == PAGE + 5 and player.find("show-more") is None


def test_continue_follows_a_deletion(sit_down):
    fill_folder(2)
    player = sit_down()
    player.click("saved-games", "delete-1", "delete", "close")
    assert player.reads("continue") != "Continue" and [each.over for each in saved_games()] == [True]


@pytest.mark.parametrize(
    ("language", "news", "chips"),
    [("en", "keeps its result", ["experiment", "won by"]), ("fr", "son résultat", ["essai", "gagnée par"])],
)
def test_play_from_the_middle_of_a_finished_game_is_listed_as_an_experiment(sit_down, language, news, chips):
    path = new_save_path("norms")
    save_match(finished("norms"), path)
    player = sit_down(load_match(path)[0], source=path, language=language)
    table, match = player.table, player.match
    table.session.asks_before_undo = False
    table.go_to(0)
    table.play(next(each for each in match.legal() if not table.session.repeats_the_future(each)))
    assert news in player.reads("notice")
    player.click("menu", "saved-games")
    assert all(chip in player.reads(f"save-{index}").lower() for index, chip in enumerate(chips))
    assert player.layout_faults() == []
