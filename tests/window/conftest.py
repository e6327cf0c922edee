import os
import shutil
import subprocess

import pygame
import pytest

from game.ui.launch import make_app
from tests.ui.conftest import share_pictures
from tests.window.real_player import RealPlayer

SCREEN = (1280, 800)


@pytest.fixture
def display(tmp_path, monkeypatch):
    """An X server of this test's own. Without Xvfb and xdotool the test is skipped, but never in CI."""
    if not (shutil.which("Xvfb") and shutil.which("xdotool")) and not os.environ.get("CI"):
        pytest.skip("needs Xvfb and xdotool")
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", f"{SCREEN[0]}x{SCREEN[1]}x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        pygame.display.quit()
        monkeypatch.setenv("DISPLAY", f":{int(server.stdout.readline())}")
        monkeypatch.setenv("SDL_VIDEODRIVER", "x11")
        monkeypatch.setenv("SDL_FRAMEBUFFER_ACCELERATION", "0")
        monkeypatch.setenv("TABLEE_HOME", str(tmp_path / "home"))
        yield
        pygame.display.quit()
        server.terminate()


@pytest.fixture
def sit_down(display, monkeypatch):
    """Opens a real window, at the menu or at a match."""
    share_pictures(monkeypatch)
    apps = []

    def open_window(match=None, **others):
        apps.append(make_app(match, size=SCREEN, language="en", **others))
        return RealPlayer(apps[-1])

    yield open_window
    for app in apps:
        app.shut()
