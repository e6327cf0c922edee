"""Waiting for slow work: its bar, the time left, and the dialog that stays up while a file is made."""

import math
import os
import webbrowser
from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import Rect, Surface

from game.core.messages import Fault, Message, Wording, say
from game.files.folders import documents_folder
from game.files.processes import BackgroundJob, Job
from game.files.texts import located
from game.ui import theme
from game.ui.app import App
from game.ui.context import CONTEXT
from game.ui.kit.buttons import PRIMARY, Button
from game.ui.kit.labels import Canvas, Label
from game.ui.kit.layout import Column, Flow
from game.ui.kit.widget import Pixel, Widget
from game.ui.notices import Notice
from game.ui.paint.plates import paint_plate
from game.ui.screen import Screen
from game.ui.screens.browser import ask_to_save
from game.ui.screens.dialog import QUESTION_WIDTH, Dialog
from game.ui.theme import Plate

BAR_HEIGHT, RUNNER_SHARE = 12, 0.25
SWING_SECONDS, FRAME_SECONDS = 2.0, 1 / 30
MOST_WARNINGS = 3
SECONDS_BEFORE_A_GUESS = 3
MINUTE = 60
Write = Callable[[Path], list[Message] | None]


def progress_bar(fraction: float | None) -> Widget:
    """With no fraction it goes to and fro, since nobody knows how far the work has got."""

    def paint(surface: Surface, box: Rect) -> None:
        if fraction is None:
            phase = 0 if CONTEXT.reduced_motion else math.sin(math.tau * CONTEXT.now / SWING_SECONDS)
            lit = Rect(0, 0, box.width * RUNNER_SHARE, box.height)
            lit.center = box.centerx + round(phase * (box.width - lit.width) / 2), box.centery
        else:
            lit = Rect(box.topleft, (max(box.height, round(box.width * fraction)), box.height))
        paint_plate(surface, Plate(theme.WELL, corner=theme.PILL), box)
        paint_plate(surface, Plate(theme.BRASS, corner=theme.PILL), lit)

    return Canvas(paint).sized(height=BAR_HEIGHT)


def _show_file(path: Path) -> bool:
    """Whether a program opened it. Windows does not find a file whose accents are escaped in an address."""
    if not hasattr(os, "startfile"):
        return webbrowser.open(path.as_uri())
    try:
        os.startfile(path)
    except OSError:
        return False
    return True


class Busy(Dialog):
    """`job` writes `path`. Closing the dialog calls it off. `advice` follows the news that it is done."""

    def __init__(self, app: App, job: Job, path: Path, advice: Wording = "") -> None:
        super().__init__(app)
        self.path = path.absolute()
        self.advice = advice
        self.job = BackgroundJob(job)
        self.outcome: list[Message] | Fault | None = None
        self._next_frame = 0.0
        self.attention.focused = "cancel"

    def update(self) -> None:
        if self.outcome is not None:
            return
        self.outcome = self.job.outcome
        if self.outcome is not None:
            self.attention.focused = "cancel" if isinstance(self.outcome, Fault) else "open"
            self.refresh()
        elif not CONTEXT.reduced_motion and CONTEXT.now >= self._next_frame:
            self._next_frame = CONTEXT.now + FRAME_SECONDS
            self.app.redraw()

    def leave(self) -> None:
        self.job.cancel()

    def press(self, pointer: Pixel, button: int) -> None:
        """A stray click outside, such as the second of two, must not call off the work."""
        if self.outcome is None:
            Screen.press(self, pointer, button)
        else:
            super().press(pointer, button)

    def _open(self) -> None:
        if not _show_file(self.path):
            self.app.notices.post(Notice(say("file-job-no-viewer", file=str(self.path)), warning=True))

    def card(self) -> Widget:
        buttons: list[Widget] = []
        if self.outcome is None:
            title = say("file-job-title")
            about = Label(say("file-job-busy", file=self.path.name), theme.QUIET)
            lines = [about, progress_bar(None).named("busy")]
        elif isinstance(self.outcome, Fault):
            title, lines = say("file-job-failed"), [_warning(located(self.outcome))]
        else:
            title = say("file-job-done")
            news = (say("file-job-written", file=str(self.path)), self.advice)
            lines = [Label(each, theme.QUIET) for each in news if each]
            lines += map(_warning, self.outcome[:MOST_WARNINGS])
            show = Button(say("file-job-open"), self.close_then(self._open), "eye", PRIMARY)
            buttons = [show.named("open")]
        leave = Button(say("ui-cancel" if self.outcome is None else "ui-close"), self.close).named("cancel")
        footer = Flow(leave, *buttons, align="end")
        return self.framed(title, Column(*lines, gap=theme.M), footer).sized(width=QUESTION_WIDTH)


def _warning(message: Message) -> Widget:
    return Label(message, theme.NOTE.coloured(theme.RED_LIGHT), lines=6)


def time_left(fraction: float, spent: float) -> Wording:
    """Nothing, until there is enough to go by."""
    if not fraction or spent <= SECONDS_BEFORE_A_GUESS:
        return ""
    seconds = round(spent / fraction - spent)
    in_minutes = seconds >= 2 * MINUTE
    return say("lab-time-left", count=seconds // MINUTE if in_minutes else seconds, minutes=in_minutes)


def ask_to_write(
    app: App, title: Wording, suffix: str, name: str, write: Write, advice: Wording = ""
) -> None:
    """Ask where a slow file goes, and then wait for it."""

    def start(path: Path) -> None:
        app.open(Busy(app, partial(write, path), path, advice))

    ask_to_save(app, title, suffix, start, documents_folder(), name)
