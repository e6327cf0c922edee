import math

import pytest


@pytest.fixture(autouse=True)
def pictures_wait_until_the_end(monkeypatch):
    """Writing the save's picture after every move would be most of these tests' time."""
    monkeypatch.setattr("game.ui.table.saver.PICTURE_AFTER_SECONDS", math.inf)
