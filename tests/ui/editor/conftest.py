import pytest

from game.files.folders import LEVELS
from game.files.tiled.editing.starting import blank
from game.ui.editor.screen import show_editor
from game.ui.editor.starting import work_on
from game.ui.editor.work import Work
from tests.ui.editor.designer import Designer


@pytest.fixture
def design(sit_down):
    """Opens the editor on a blank or on a shipped level. With no game, it stays at the menu.

    Frames are only laid out unless the test `draws`, since drawing is most of their cost.
    """

    def open_editor(game=None, level=None, draws=False, **window):
        designer = Designer(sit_down(**window))
        app = designer.app
        if not draws:
            app.draw = lambda: app.top.lay_out()
        if game:
            show_editor(app, work_on(LEVELS / game / f"{level}.tmx") if level else Work(blank(game)))
        designer.tick()
        return designer

    return open_editor
