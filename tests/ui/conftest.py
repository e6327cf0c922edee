import pytest

from game.ui.context import CONTEXT
from game.ui.launch import make_app
from game.ui.screens.briefing import BriefingDialog
from tests.ui.player import Player


@pytest.fixture
def sit_down(tmp_path, monkeypatch):
    """Opens a window that nobody sees, at the menu or at a match, with a user folder of its own."""
    monkeypatch.setenv("TABLEE_HOME", str(tmp_path / "home"))
    # What moves must not depend on how long the tests before this one ran.
    CONTEXT.now = CONTEXT.moving_until = 0.0
    CONTEXT.alarms.clear()
    apps = []

    def open_window(match=None, size=(1024, 700), language="en", briefed=False, **others):
        apps.append(make_app(match, size=size, language=language, **others))
        if isinstance(apps[-1].top, BriefingDialog) and not briefed:
            apps[-1].top.close()
        return Player(apps[-1])

    yield open_window
    for app in apps:
        app.shut()
