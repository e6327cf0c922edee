import sys
from types import SimpleNamespace

import pytest

from game.cli import main


@pytest.fixture
def tablee(capsys):
    """Runs a command in this process."""

    def run(*words):
        code = main([str(word) for word in words])
        out, err = capsys.readouterr()
        return SimpleNamespace(code=code, out=out, err=err)

    return run


@pytest.fixture(autouse=True)
def windows(monkeypatch):
    """What the commands asked the window to show, in place of opening it."""
    shown = []

    def open_window(match=None, **details):
        shown.append(SimpleNamespace(match=match, **details))

    monkeypatch.setitem(sys.modules, "game.ui.launch", SimpleNamespace(open_window=open_window))
    return shown
