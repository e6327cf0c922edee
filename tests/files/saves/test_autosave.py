import os
import subprocess
import sys

import pytest

from game.core.messages import Fault
from game.core.setup import Seat
from game.files.folders import PACKAGE
from game.files.saves import Autosave, load_match, save_match, saved_games
from game.files.saves.folder import delete_save
from tests.contract.tables import finished, history, new_match, play_on
from tests.faults.disks import disk_full_at
from tests.files.samples import write

PLAY_THEN_WAIT = """
from game.files.saves import Autosave
from tests.contract.tables import new_match, play_on

match = new_match("norms")
autosave = Autosave(match)
for _ in range(9):
    play_on(match, 1)
    autosave.sync()
print("ready", flush=True)
input()
"""


@pytest.fixture
def match():
    return play_on(new_match("norms"), 6)


@pytest.fixture
def autosave(match):
    autosave = Autosave(match)
    autosave.sync()
    return autosave


def is_saved(autosave):
    loaded, warnings = load_match(autosave.path)
    return history(loaded) == history(autosave.match) and not warnings


def branch(match, at):
    match.go_to(at)
    match.play(match.legal()[-1])


def test_play_undo_and_redo_only_append(match, autosave):
    for change in (lambda: play_on(match, 2), lambda: match.go_to(3), lambda: match.go_to(8)) * 2:
        match.go_to(match.last)
        before = autosave.path.read_bytes()
        change()
        autosave.sync()
        assert autosave.path.read_bytes().startswith(before) and is_saved(autosave)
    assert len(saved_games()) == 1


def test_branching_keeps_the_old_line_with_its_picture(match, autosave):
    old_steps = list(match.steps)
    autosave.picture_path.write_bytes(b"picture")
    branch(match, 2)
    autosave.sync()
    current, old = saved_games()
    assert (current.path, current.is_branch, old.is_branch) == (autosave.path, False, True)
    assert is_saved(autosave) and load_match(old.path)[0].steps == old_steps
    assert old.picture_path.read_bytes() == b"picture"


def test_playing_the_undone_action_again_is_no_branch(match, autosave):
    action = match.game.parse(match.steps[-1].action)
    match.go_to(5)
    autosave.sync()
    match.play(action)
    autosave.sync()
    assert is_saved(autosave) and len(saved_games()) == 1


def test_a_torn_save_is_mended_when_play_goes_on(autosave):
    autosave.path.write_bytes(autosave.path.read_bytes()[:-20])
    resumed = Autosave(load_match(autosave.path)[0], autosave.path)
    play_on(resumed.match, 2)
    resumed.sync()
    assert resumed.path == autosave.path and is_saved(resumed)


def test_a_deleted_file_is_written_again(match, autosave):
    delete_save(autosave.path)
    play_on(match, 1)
    autosave.sync()
    assert is_saved(autosave)


def test_a_full_disk_is_reported_and_made_up_for(match, autosave):
    path, saved_steps = autosave.path, list(match.steps)
    with disk_full_at(path.stat().st_size + 10):
        for _ in range(2):
            play_on(match, 1)
            with pytest.raises(Fault):
                autosave.sync()
    assert load_match(path)[0].steps == saved_steps
    autosave.sync()
    assert is_saved(autosave) and list(path.parent.iterdir()) == [path]


def test_a_line_left_while_the_disk_was_full_is_kept_later(match, autosave):
    old_steps = list(match.steps)
    branch(match, 2)
    with disk_full_at(10), pytest.raises(Fault):
        autosave.sync()
    autosave.sync()
    assert [load_match(each.path)[0].steps for each in saved_games()] == [match.steps, old_steps]


def test_saving_over_a_good_file_on_a_full_disk_leaves_it_intact(match, tmp_path):
    path = tmp_path / "game.tablee"
    save_match(match, path)
    before = path.read_bytes()
    with disk_full_at(100), pytest.raises(Fault):
        save_match(play_on(match, 1), path)
    assert path.read_bytes() == before and list(tmp_path.iterdir()) == [path]


def test_two_copies_of_the_program_never_share_a_file(autosave):
    other = Autosave(load_match(autosave.path)[0], autosave.path)
    for _ in range(3):
        for copy, level in ((other, "random"), (autosave, "easy")):
            play_on(copy.match, 1, levels=(level,))
            copy.sync()
    assert other.path != autosave.path and is_saved(other) and is_saved(autosave)


def test_a_copy_that_was_only_watching_does_not_undo_the_others_play(match, autosave):
    watcher = Autosave(load_match(autosave.path)[0], autosave.path)
    play_on(match, 3)
    autosave.sync()
    watcher.sync()
    assert is_saved(autosave) and is_saved(watcher)


def test_a_killed_program_comes_back_at_the_same_action():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", PLAY_THEN_WAIT], cwd=PACKAGE.parent, **pipes) as program:
        assert program.stdout.readline().strip() == b"ready"
        program.kill()
    (summary,) = saved_games()
    assert history(load_match(summary.path)[0]) == history(play_on(new_match("norms"), 9))


def test_saves_are_listed_newest_first_without_the_damaged(home):
    assert saved_games() == []
    seats = (Seat(name="Zoë"), Seat("easy"))
    older, newer = Autosave(finished("norms")), Autosave(play_on(new_match("get", seats), 4))
    for time, autosave in ((1e9, older), (2e9, newer)):
        autosave.sync()
        os.utime(autosave.path, (time, time))
    write(home / "saves/empty.tablee", "")
    write(home / "saves/newer.tablee", '{"format": 99}')
    (home / "saves/damaged.tablee").write_bytes(newer.path.read_bytes().replace(b'"action"', b"", 1))
    first, second = saved_games()
    assert (first.game, first.seats, first.steps, first.over) == ("get", seats, 4, False)
    assert (first.time.timestamp(), first.picture_path) == (2e9, newer.picture_path)
    assert (second.steps, second.over) == (older.match.last, True)
    assert second.level_title("fr") == older.match.game.setup.level.title("fr") != second.level_title("en")


def test_deleting_a_save_takes_its_picture(autosave):
    autosave.picture_path.write_bytes(b"picture")
    delete_save(autosave.path)
    assert list(autosave.path.parent.iterdir()) == []


def test_the_time_played_is_saved_with_a_step_an_undo_or_nothing_else(match, autosave):
    changes = (lambda: play_on(match, 1), lambda: match.go_to(2), lambda: None, lambda: match.edit(None))
    for seconds, change in enumerate(changes, start=30):
        match.seconds_played = seconds + 0.2
        change()
        autosave.sync()
        assert is_saved(autosave) and load_match(autosave.path)[0].seconds_played == seconds + 0.2
    assert [load_match(each.path)[0].seconds_played for each in saved_games()] == [33.2, 33.2]


@pytest.mark.parametrize("seconds", ["-1", '"soon"', "1e99"])
def test_a_damaged_time_is_refused_with_its_line(autosave, seconds):
    with autosave.path.open("a") as file:
        file.write(f'{{"cursor":1,"seconds":{seconds}}}\n')
    with pytest.raises(Fault) as caught:
        load_match(autosave.path)
    assert caught.value.line == 8
