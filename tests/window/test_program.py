"""The whole program in a process of its own, as a player starts it."""

import os
import subprocess
import sys
import time

import pytest

from game.files.saves import load_match, saved_games
from tests.ui.player import PATIENCE_SECONDS
from tests.window.real_player import xdotool

pytestmark = pytest.mark.window


def start(*arguments, **environment):
    command = [sys.executable, "main.py", *arguments]
    return subprocess.Popen(
        command, env=os.environ | environment, stdout=subprocess.PIPE, stderr=subprocess.PIPE
    )


def steps_saved():
    return sum(save.steps for save in saved_games())


def wait_for(condition, nudge=lambda: None):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < deadline
        nudge()
        time.sleep(0.2)


def focus(program):
    window = xdotool("search", "--sync", "--onlyvisible", "--pid", program.pid).split()[-1]
    xdotool("windowfocus", "--sync", window)


@pytest.mark.parametrize("layout", ["fr", "ru"])
def test_with_no_sound_device_and_another_keyboard_a_move_is_played_and_undone(display, layout):
    subprocess.run(["setxkbmap", layout], check=True)
    # X names keys by number: Z is where QWERTY has W on AZERTY, and a Cyrillic layout keeps QWERTY's places.
    undo, quit_ = ("ctrl+25", "ctrl+38") if layout == "fr" else ("ctrl+52", "ctrl+24")
    program = start(
        "play", "norms", "--seed", "3", "--set", "characters=gordon,felicia", SDL_AUDIODRIVER="nonexistent"
    )
    try:
        wait_for(saved_games)
        focus(program)
        first = load_match(saved_games()[0].path)[0].to_move
        xdotool("key", "Right" if first else "Left", "Return")
        wait_for(lambda: steps_saved() == 1)
        xdotool("key", undo)
        wait_for(lambda: load_match(saved_games()[0].path)[0].cursor == 0)
        xdotool("key", quit_)
        assert (program.communicate(timeout=PATIENCE_SECONDS), program.returncode) == ((b"", b""), 0)
    finally:
        program.kill()


def test_killed_in_mid_game_it_comes_back_at_the_same_action(display, sit_down):
    program = start("play", "norms", "--seats", "random,random,random")
    wait_for(lambda: steps_saved() >= 3)
    program.kill()
    # The pipes close only once the bots' process has ended too.
    program.communicate(timeout=PATIENCE_SECONDS)
    played = steps_saved()
    player = sit_down()
    player.click("continue")
    assert player.match.cursor == played


@pytest.mark.parametrize("environment", [{}, {"XDG_RUNTIME_DIR": "/nonexistent"}])
def test_with_no_display_the_window_is_refused_in_one_line(monkeypatch, environment):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER"):
        monkeypatch.delenv(name, raising=False)
    if sys.platform != "linux":
        pytest.skip("other systems always have a display")
    program = start(**environment)
    output, errors = program.communicate(timeout=PATIENCE_SECONDS)
    assert (program.returncode, output) == (1, b"")
    assert b"no display" in errors and errors.count(b"\n") == 1
