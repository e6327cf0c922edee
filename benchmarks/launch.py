"""How soon the menu is up, what an idle table costs, and how much memory a game takes."""

import contextlib
import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

import psutil

from benchmarks import harness
from game.files.settings import Settings, save_settings
from game.rules import CATALOGUE

ROOT = Path(__file__).resolve().parent.parent
LAUNCHES, LAUNCH_TARGET = 5, 6
SETTLE_SECONDS, IDLE_SECONDS, IDLE_TARGET = 22, 6, 2
PLAY_SECONDS, MEMORY_TARGET = 20, 200
MEGABYTE = 1e6

BARE_WINDOW = f"""
import os, pygame
pygame.init()
pygame.display.set_mode({harness.SIZE}).fill("black")
pygame.display.flip()
os._exit(0)
"""
MENU = """
import os, runpy
from game.ui.app import App
draw = App.draw
App.draw = lambda app: (draw(app), os._exit(0))
runpy.run_path("main.py", run_name="__main__")
"""
"""The real program, stopped as soon as it has shown its first frame."""


def seconds_to_run(program: str) -> float:
    start = time.perf_counter()
    subprocess.run([sys.executable, "-c", program], cwd=ROOT, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start


def launch() -> None:
    pairs = [(seconds_to_run(MENU), seconds_to_run(BARE_WINDOW)) for _ in range(LAUNCHES)]
    menu, bare = (statistics.median(times) * 1000 for times in zip(*pairs, strict=True))
    harness.print_row("Menu up, against a bare pygame window", menu, bare, LAUNCH_TARGET)


def start_table(game: str, seats: str) -> psutil.Popen:
    return psutil.Popen([sys.executable, "main.py", "play", game, "--seats", seats, "--seed", "1"], cwd=ROOT)


def idle(game: str) -> None:
    table = start_table(game, "human,human")
    time.sleep(SETTLE_SECONDS)
    share = table.cpu_percent(IDLE_SECONDS)
    table.terminate()
    table.wait()
    harness.print_row(f"{game}: idle, of one core", share, 100, IDLE_TARGET / 100, unit="%")


def memory(game: str) -> None:
    """The most that the window and its bots' process hold together, with shared pages counted once."""
    table, most = start_table(game, "easy,easy"), 0
    end = time.monotonic() + PLAY_SECONDS
    while time.monotonic() < end:
        time.sleep(0.5)
        with contextlib.suppress(psutil.NoSuchProcess):
            own = sum(child.memory_full_info().uss for child in table.children())
            most = max(most, table.memory_info().rss + own)
    table.terminate()
    table.wait()
    harness.print_row(f"{game}: memory, bots included", most / MEGABYTE, MEMORY_TARGET, 1, unit="MB")


def main() -> None:
    with harness.x_server():
        os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
        # As on a player's machine, Python may keep what it has compiled.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        save_settings(Settings(window=harness.SIZE, bot_pace="fast"))
        launch()
        for game in sys.argv[1:] or CATALOGUE:
            idle(game)
            memory(game)


if __name__ == "__main__":
    main()
