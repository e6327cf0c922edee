"""A real window on an X server of its own, the baseline frame, and the timing of other frames against it."""

import contextlib
import os
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

import pygame

from benchmarks.figures import percentile_95
from game.ui.app import App
from game.ui.context import CONTEXT, Point

SIZE = (1920, 1080)
FRAME_SECONDS = 1 / 60

Clock = Callable[[], float]


@contextlib.contextmanager
def x_server() -> Iterator[int]:
    """Points this process and its children at a fresh Xvfb, whose pid it gives, and an empty user folder."""
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", f"{SIZE[0]}x{SIZE[1]}x24"]
    with (
        subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server,
        tempfile.TemporaryDirectory() as home,
    ):
        assert server.stdout is not None
        os.environ.update(
            DISPLAY=f":{int(server.stdout.readline())}",
            SDL_VIDEODRIVER="x11",
            SDL_AUDIODRIVER="dummy",
            SDL_FRAMEBUFFER_ACCELERATION="0",
            TABLEE_HOME=home,
        )
        try:
            yield server.pid
        finally:
            pygame.display.quit()
            server.terminate()


def cpu_clock(server: int) -> Clock:
    """The CPU time of this process and of the X server, which a busy machine does not stretch as much."""
    return lambda: time.process_time() + int(Path(f"/proc/{server}/schedstat").read_bytes().split()[0]) / 1e9


def motion(pixel: Point) -> pygame.Event:
    return pygame.Event(pygame.MOUSEMOTION, pos=(round(pixel[0]), round(pixel[1])))


def button(pixel: Point, down: bool) -> pygame.Event:
    kind = pygame.MOUSEBUTTONDOWN if down else pygame.MOUSEBUTTONUP
    return pygame.Event(kind, pos=(round(pixel[0]), round(pixel[1])), button=pygame.BUTTON_LEFT)


def wheel(notches: float) -> pygame.Event:
    return pygame.Event(pygame.MOUSEWHEEL, y=round(notches), precise_y=notches)


def send(app: App, *events: pygame.Event, seconds: float = FRAME_SECONDS) -> bool:
    pygame.event.pump()
    return app.tick(CONTEXT.now + seconds, list(events))


def frames_against_baseline(
    app: App, events: Iterable[pygame.Event], clock: Clock = time.perf_counter
) -> tuple[float, float]:
    """The 95th percentile of the frames that answer the events, and the median baseline, in milliseconds.

    The baseline is one full-window blit and flip. One is timed before each frame, so both meet the same load.
    """
    backdrop = app.surface.copy()
    frames, baselines = [], []
    for event in events:
        start = clock()
        app.surface.blit(backdrop)
        app.window.flip()
        middle = clock()
        drew = send(app, event)
        frames.append(clock() - middle)
        baselines.append(middle - start)
        assert drew, "a timed event must draw a frame"
    return percentile_95(frames) * 1000, statistics.median(baselines) * 1000
