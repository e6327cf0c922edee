"""The result of a finished game stands, whatever is played on from it."""

import pytest

from game.core.messages import Fault
from game.files.saves import Autosave, load_match, save_match, saved_games
from game.files.saves.folder import new_save_path
from tests.contract.tables import every_game, finished, new_match, play_on
from tests.faults.disks import disk_full_at


def kept(match):
    autosave = Autosave(match)
    autosave.sync()
    return autosave


def try_something_else(match):
    for index in reversed(range(match.last // 2)):
        match.go_to(index)
        others = [each for each in match.legal() if match.game.format(each) != match.steps[index + 1].action]
        if others:
            match.play(others[0])
            return
    raise AssertionError("every action was forced")


def listed():
    return [(each.line, each.over) for each in saved_games()]


@every_game
def test_playing_on_from_the_middle_leaves_the_result_in_its_own_file(name):
    match = finished(name)
    autosave = kept(match)
    path = autosave.path
    match.go_to(2)
    autosave.sync()
    try_something_else(match)
    autosave.sync()
    result = load_match(path)[0]
    assert (result.steps, result.cursor) == (finished(name).steps, result.last)
    assert load_match(autosave.path)[0].steps == match.steps
    assert listed() == [("experiment", False), ("played", True)]


def test_an_experiment_is_still_one_once_it_is_opened_again_and_finished():
    match = finished("get")
    autosave = kept(match)
    try_something_else(match)
    autosave.sync()
    resumed = Autosave(load_match(autosave.path)[0], autosave.path)
    play_on(resumed.match, 5000, levels=("easy",))
    resumed.sync()
    assert listed() == [("experiment", True), ("played", True)]


def test_the_free_hand_does_not_add_to_a_finished_game():
    match = finished("get")
    autosave = kept(match)
    path = autosave.path
    match.edit(None, dice=[6])
    autosave.sync()
    assert load_match(path)[0].steps == finished("get").steps and autosave.line == "experiment"


def test_a_finished_game_from_elsewhere_is_not_copied(tmp_path):
    source = tmp_path / "final.tablee"
    save_match(finished("get"), source)
    autosave = Autosave(load_match(source)[0], source=source)
    try_something_else(autosave.match)
    autosave.sync()
    assert listed() == [("experiment", False)]


def test_a_result_that_a_full_disk_refused_is_written_later():
    match = finished("get")
    autosave = Autosave(match)
    try_something_else(match)
    with disk_full_at(10), pytest.raises(Fault):
        autosave.sync()
    autosave.sync()
    assert [load_match(each.path)[0].steps for each in saved_games()] == [match.steps, finished("get").steps]


def test_an_undone_line_that_is_played_on_is_no_longer_undone():
    path = new_save_path("norms")
    save_match(play_on(new_match("norms"), 4), path, line="undone")
    autosave = Autosave(load_match(path)[0], path)
    autosave.sync()
    assert listed() == [("undone", False)]
    play_on(autosave.match, 1)
    autosave.sync()
    assert listed() == [("experiment", False)]
