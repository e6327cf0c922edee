import pytest

from game.ui.context import CONTEXT
from game.ui.launch import make_app
from game.ui.paint import cache, svg, textures
from game.ui.screens.briefing import BriefingDialog
from tests.ui.player import Player

PICTURE_BUDGET = 300_000_000
_rendered = cache.cached(svg.render)
_felt, _wood = cache.cached(textures.felt), cache.cached(textures.wood)


def share_pictures(monkeypatch):
    """Hundreds of windows draw the same cloth and boards. These depend on their arguments alone."""

    def render(body, size, origin=(0, 0)):
        return _rendered(body, tuple(size), tuple(origin)).copy()

    monkeypatch.setattr(cache, "BUDGET_AT_SCALE_ONE", PICTURE_BUDGET)
    monkeypatch.setattr(svg, "render", render)
    monkeypatch.setattr(textures, "felt", lambda *arguments: _felt(*arguments).copy())
    monkeypatch.setattr(textures, "wood", lambda *arguments: _wood(*arguments).copy())


@pytest.fixture
def sit_down(tmp_path, monkeypatch):
    """Opens a window that nobody sees, at the menu or at a match, with a user folder of its own."""
    monkeypatch.setenv("TABLEE_HOME", str(tmp_path / "home"))
    share_pictures(monkeypatch)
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
