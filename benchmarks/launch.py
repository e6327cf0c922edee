"""How soon the menu is up, what an idle table costs, and how much memory a game takes."""

import contextlib
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator

import psutil

from benchmarks import harness
from benchmarks.figures import ROOT, print_row, tablee
from game.catalogue import games_with
from game.files.disk import MEGABYTE
from game.files.settings import Settings, save_settings

LAUNCHES, LAUNCH_TARGET = 5, 6
SETTLE_SECONDS, IDLE_SECONDS, IDLE_TARGET = 22, 6, 2
PLAY_SECONDS, MEMORY_TARGET = 20, 200
POLL_SECONDS = 0.5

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
    print_row("Menu up, against a bare pygame window", menu, bare, LAUNCH_TARGET)


@contextlib.contextmanager
def table_of(game: str, seats: str) -> Iterator[psutil.Popen]:
    with psutil.Popen(tablee("play", game, "--seats", seats, "--seed", 1)) as table:
        try:
            yield table
            assert table.poll() is None, "a program that has stopped costs nothing"
        finally:
            table.terminate()


def idle(game: str) -> None:
    with table_of(game, "human,human") as table:
        time.sleep(SETTLE_SECONDS)
        share = table.cpu_percent(IDLE_SECONDS)
    print_row(f"{game}: idle, of one core", share, 100, IDLE_TARGET / 100, unit="%")


def memory(game: str) -> None:
    """The most that the window and its bots' process hold together, with shared pages counted once."""
    most, end = 0, time.monotonic() + PLAY_SECONDS
    with table_of(game, "easy,easy") as table:
        while time.monotonic() < end:
            time.sleep(POLL_SECONDS)
            with contextlib.suppress(psutil.NoSuchProcess):
                own = sum(child.memory_full_info().uss for child in table.children())
                most = max(most, table.memory_info().rss + own)
    print_row(f"{game}: memory, bots included", most / MEGABYTE, MEMORY_TARGET, 1, unit="MB")


def main() -> None:
    with harness.x_server():
        os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
        # As on a player's machine, Python may keep what it has compiled.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        save_settings(Settings(window=harness.SIZE, bot_pace="fast"))
        launch()
        for game in sys.argv[1:] or games_with("bots"):
            idle(game)
            memory(game)


if __name__ == "__main__":
    main()
