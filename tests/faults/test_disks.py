"""A kill, a full disk or a read-only folder gets a plain message, and loses nothing."""

import os
import stat
import subprocess
import sys

import pygame
import pytest

from game.bots import suggest
from game.core.messages import Fault
from game.files.disk import write_atomically
from game.files.folders import LEVELS, PACKAGE, home
from game.files.saves import load_match, save_match, saved_games, saves_folder
from tests.contract.tables import history, new_match, play_on
from tests.faults.disks import disk_full_at, read_only

SAVE_AND_STALL = """
import os, sys
from pathlib import Path
from game.files.saves import load_match
from game.files.saves import save_match

def stall(descriptor):
    os.ftruncate(descriptor, 100)
    print("half written", flush=True)
    input()

os.fsync = stall
save_match(load_match(Path(sys.argv[1]))[0], Path(sys.argv[1]))
"""
WRITERS = {
    "kit.pdf": ("print", "get", "--out"),
    "pack.zip": ("pack", LEVELS / "get/cramped.tmx", "--out"),
    "games.csv": ("playtest", "norms", "--games", "1", "--seats", "easy,easy", "--jobs", "1", "--csv"),
}


def test_a_kill_during_a_save_leaves_the_old_one():
    match, path = play_on(new_match("norms"), 6), saves_folder() / "game.tablee"
    save_match(match, path)
    command, pipe = [sys.executable, "-c", SAVE_AND_STALL, str(path)], subprocess.PIPE
    with subprocess.Popen(command, cwd=PACKAGE.parent, stdin=pipe, stdout=pipe) as program:
        assert program.stdout.readline().strip() == b"half written"
        program.kill()
    assert [each.path for each in saved_games()] == [path]
    assert history(load_match(path)[0]) == history(match)
    save_match(play_on(match, 1), path)
    assert load_match(path)[0].last == 7


@pytest.mark.parametrize("name", WRITERS)
def test_a_command_that_cannot_write_says_so_and_keeps_the_old_file(tablee, tmp_path, name):
    path = tmp_path / name
    assert tablee(*WRITERS[name], path).code == 0
    before = path.read_bytes()
    for disk, cause in ((read_only(tmp_path), "does not allow"), (disk_full_at(20), "full")):
        with disk:
            result = tablee(*WRITERS[name], path)
        assert result.code == 1 and result.err.count("\n") == 1 and name in result.err and cause in result.err
        assert (path.read_bytes(), list(tmp_path.iterdir())) == (before, [path])


def test_with_a_read_only_data_folder_the_game_goes_on_and_is_saved_once_it_can_be(sit_down):
    with read_only(home()):
        player = sit_down(new_match("norms"))
        assert "could not be saved" in player.reads("notice") and "does not allow" in player.reads("notice")
        player.table.play(suggest(player.match, "easy"))
        player.click("sound")
        assert (player.match.cursor, player.app.settings.muted, saved_games()) == (1, True, [])
    player.click("menu", "main-menu")
    assert [each.steps for each in saved_games()] == [1]


def test_a_data_folder_that_is_a_file_is_named_and_left_alone(sit_down):
    home().write_bytes(b"mine")
    player = sit_down()
    player.click("game-norms", "seat-1-human", "start")
    assert "is a file, not a folder" in player.reads("notice") and player.match.to_move is not None
    assert home().read_bytes() == b"mine"


def test_a_read_only_file_is_not_replaced(tmp_path):
    path = tmp_path / "kept"
    path.write_bytes(b"old")
    path.chmod(stat.S_IREAD)
    with pytest.raises(Fault) as caught:
        write_atomically(path, b"new")
    assert (caught.value.message.key, path.read_bytes()) == ("file-read-only", b"old")


@pytest.mark.skipif(os.name != "posix", reason="needs modes and links")
def test_a_private_file_stays_private_and_a_loop_of_links_is_a_fault(tmp_path):
    path, loop = tmp_path / "secret", tmp_path / "loop"
    path.touch(0o600)
    write_atomically(path, b"new")
    assert stat.S_IMODE(path.stat().st_mode) == 0o600
    loop.symlink_to(loop)
    with pytest.raises(Fault):
        write_atomically(loop / "game", b"new")


def test_a_game_that_is_on_no_disk_is_not_left_without_a_question(sit_down, tmp_path):
    with read_only(home()):
        player = sit_down(new_match("norms"))
        player.table.play(player.match.legal()[0])
        player.click("menu")
        assert "would be lost" in player.reads("main-menu")
        player.click("main-menu")
        player.tick(pygame.Event(pygame.WINDOWCLOSE), pygame.Event(pygame.QUIT))
        assert player.app.running and len(player.app.screens) == 2
        player.click("save-as")
        player.key("ctrl+a")
        player.type(str(tmp_path / "race"))
        player.key("enter", "ctrl+q")
    assert not player.app.running and load_match(tmp_path / "race.tablee")[0].last == 1


@pytest.mark.parametrize("way", ["drop", "browser", "list"])
def test_no_other_game_replaces_one_that_is_on_no_disk_without_a_question(sit_down, way):
    other = saves_folder() / "other.tablee"
    save_match(play_on(new_match("get"), 2), other)
    with read_only(home()):
        player = sit_down(new_match("norms"))
        player.table.play(player.match.legal()[0])
        if way == "drop":
            player.tick(pygame.Event(pygame.DROPFILE, file=str(other)))
        elif way == "browser":
            player.key("ctrl+o")
            player.type(str(other))
            player.key("enter")
        else:
            player.click("menu", "saved-games", "save-0")
        assert player.table.game_name == "norms" and "Leave this game?" in player.texts()
        player.click("leave-anyway")
        assert player.table.game_name == "get" and len(player.app.screens) == 1
