"""Opening the window, at the menu or at a table."""

import os
import sys
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import pygame

from game.core.match import AnyMatch
from game.core.messages import Message, fault
from game.files.settings import load_settings
from game.ui.app import App
from game.ui.context import CONTEXT
from game.ui.kit.widget import Pixel
from game.ui.notices import Notice
from game.ui.paint.fonts import forget_fonts
from game.ui.screens import routes

INVISIBLE_DRIVERS = ("offscreen", "dummy")
DISPLAY_VARIABLES = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER")
SDL_HINTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_VIDEO_X11_WMCLASS": "tablee",
}


def _start_pygame() -> None:
    # Looking for a display that nothing names, Wayland's library would print an error of its own.
    if sys.platform == "linux" and not any(map(os.environ.get, DISPLAY_VARIABLES)):
        raise fault("ui-no-display")
    for name, value in SDL_HINTS.items():
        os.environ.setdefault(name, value)
    try:
        pygame.display.init()
    except pygame.error as error:
        raise fault("ui-no-display") from error
    # With no display SDL falls back on a window that nobody can see, or close.
    if pygame.display.get_driver() in INVISIBLE_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
        raise fault("ui-no-display")
    pygame.font.init()


def make_app(
    match: AnyMatch | None = None,
    *,
    language: str | None = None,
    source: Path | None = None,
    warnings: Sequence[Message] = (),
    size: Pixel | None = None,
) -> App:
    """The window with its first screen, before the loop starts."""
    _start_pygame()
    CONTEXT.moving_until, CONTEXT.alarms = 0, set()
    settings, damage = load_settings()
    app = App(settings, language, size)
    app.open_file = partial(routes.open_file, app)
    app.go_home = partial(routes.show_menu, app)
    if match is None:
        routes.show_menu(app)
    else:
        routes.show_table(app, match, source)
    for warning in (*damage, *warnings):
        app.notices.post(Notice(warning, warning=True))
    return app


def open_window(
    match: AnyMatch | None = None,
    *,
    language: str | None = None,
    source: Path | None = None,
    warnings: Sequence[Message] = (),
    then: Callable[[App], object] = lambda _: None,
) -> None:
    """Run until the window is closed. `source` is the match's save, and `then` goes on to another screen."""
    try:
        app = make_app(match, language=language, source=source, warnings=warnings)
        then(app)
        app.run()
    finally:
        forget_fonts()
        pygame.quit()
