"""Keeps a table's game on the disk: the autosave, its picture, and Save as."""

import contextlib
import io
from pathlib import Path

import pygame

from game.core.match import AnyMatch
from game.core.messages import Fault, say
from game.files.disk import write_atomically
from game.files.saves import Autosave, save_match, saves_folder
from game.files.saves.folder import delete_save, picture_of
from game.files.texts import located
from game.ui.app import App
from game.ui.context import CONTEXT
from game.ui.notices import Notice
from game.ui.table.stage import Stage

PICTURE_SIZE = (360, 240)
PICTURE_AFTER_SECONDS = 1.0
CLOCK_EVERY_SECONDS = 10.0


def _is_in_our_folder(path: Path) -> bool:
    return path.resolve().parent == saves_folder().resolve()


class Saver:
    """A save from outside our folder is never changed: playing on from it starts an autosave of its own."""

    def __init__(self, app: App, match: AnyMatch, stage: Stage, source: Path | None, paused: bool) -> None:
        self.app = app
        self.match = match
        self.stage = stage
        self.paused = paused
        """A tutorial is not kept, unless its game is played on."""
        self._source = source
        self.is_new = source is None
        self.keeping = source is None or _is_in_our_folder(source)
        self.autosave = Autosave(match, source) if self.keeping else Autosave(match, source=source)
        self._failing = False
        self._saved_elsewhere = False
        self._picture_due: float | None = None
        self._seconds_kept = match.seconds_played
        if self.is_new:
            self.keep()

    def played(self) -> None:
        self.keeping, self._saved_elsewhere = True, False
        self.keep()

    def source_to_go_on(self) -> Path | None:
        """For the screen that takes over this game's save."""
        return self.autosave.path if self.keeping else self._source

    def keep_though_unplayed(self) -> None:
        """A new game that is left with no move is otherwise deleted."""
        self.is_new = False

    def keep(self) -> None:
        if self._sync():
            self._picture_due = None if self._is_looking_back() else CONTEXT.now + PICTURE_AFTER_SECONDS

    def _sync(self) -> bool:
        if self.paused or not self.keeping:
            return False
        self._seconds_kept = self.match.seconds_played
        try:
            self.autosave.sync()
        except Fault as fault:
            if not self._failing:
                self.app.notices.post(Notice(say("ui-autosave-failed", cause=located(fault)), warning=True))
            self._failing = True
        else:
            self._failing = False
        return not self._failing

    def _keep_clock(self, slack: float) -> None:
        """Only a time limit is worth a write between two steps."""
        if self.match.game.time_limit and self.match.seconds_played - self._seconds_kept > slack:
            self._sync()

    def _is_looking_back(self) -> bool:
        """A finished game's picture shows how it ended, and never a variation."""
        if self.match.main:
            return True
        return self.match.cursor < self.match.last and self.match.to_move_at(self.match.last) is None

    def is_at_risk(self) -> bool:
        """Whether leaving would lose moves, even after one more try at the disk."""
        if self._failing:
            self.keep()
        return self._failing and self.match.last > 0 and not self._saved_elsewhere

    def update(self, busy: bool) -> None:
        """The picture waits for a lull, since it costs a frame or two."""
        self._keep_clock(CLOCK_EVERY_SECONDS)
        if self._picture_due is not None and CONTEXT.now >= self._picture_due and not busy:
            self._write_picture(self.autosave.picture_path)
            self._picture_due = None

    def _write_picture(self, path: Path) -> None:
        # The menu should not wait for Pillow. pygame has no quick compression, and takes four times as long.
        from PIL import Image

        pixels, data = pygame.image.tobytes(self.stage.picture(PICTURE_SIZE), "RGB"), io.BytesIO()
        Image.frombytes("RGB", PICTURE_SIZE, pixels).save(data, "PNG", compress_level=1)
        # The game itself is safe, and a list of saves can do without a picture.
        with contextlib.suppress(Fault):
            write_atomically(path, data.getvalue())

    def save_as(self, path: Path) -> None:
        try:
            is_experiment = self.autosave.line == "experiment"
            save_match(self.match, path, line="experiment" if is_experiment else "played")
        except Fault as fault:
            self.app.report(fault)
            return
        self._saved_elsewhere = True
        if _is_in_our_folder(path):
            self._write_picture(picture_of(path))
        self.app.notices.post(Notice(say("ui-saved-as", file=str(path))))

    def leave(self) -> None:
        self._keep_clock(0)
        if self._failing:
            self.keep()
        if self.is_new and self.match.last == 0:
            with contextlib.suppress(Fault):
                delete_save(self.autosave.path)
        elif self._picture_due is not None:
            self._write_picture(self.autosave.picture_path)
