"""An unexpected error is reported and survived, rather than closing the window on a game."""

import os
from typing import TYPE_CHECKING

from game.core.messages import Fault, say
from game.files.crashes import write_crash_report
from game.ui.context import CONTEXT
from game.ui.notices import Notice

if TYPE_CHECKING:
    from game.ui.app import App

CALM_SECONDS = 1.0
TRIES_IN_PLACE, TRIES_AT_THE_MENU = 3, 2


class Rescue:
    """It first calms the screen in place. If errors keep coming it goes to the menu, and then gives up."""

    def __init__(self, app: "App") -> None:
        self.app = app
        self._in_a_row = 0
        self._last = -CALM_SECONDS
        self._notice = Notice("")

    def __call__(self, error: Exception) -> None:
        app = self.app
        self._in_a_row = self._in_a_row + 1 if CONTEXT.now - self._last < CALM_SECONDS else 1
        self._last = CONTEXT.now
        if os.environ.get("TABLEE_DEBUG") or self._in_a_row > TRIES_IN_PLACE + TRIES_AT_THE_MENU:
            raise error
        if self._in_a_row == 1:
            self._notice = self._report(error)
        app.surface.set_clip(None)
        try:
            if self._in_a_row <= TRIES_IN_PLACE and app.screens:
                del app.screens[1:]
                app.top.calm_down()
            else:
                app.go_home()
        except Exception as another:  # The screen is too broken even to be left.
            app.screens.clear()
            self._in_a_row = max(self._in_a_row, TRIES_IN_PLACE)
            self(another)
        app.notices.post(self._notice)

    def _report(self, error: Exception) -> Notice:
        try:
            path = write_crash_report(error, *self.app.screens[0].evidence())
        except Fault:
            return Notice(say("ui-error-unreported", error=repr(error)), warning=True)
        return Notice(say("ui-error", file=str(path)), warning=True)
