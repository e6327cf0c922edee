"""No test needs a display or a sound card, and none touches the real user folder."""

import os
import tempfile

import pytest

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

# Code that runs while tests are collected, or in a wider fixture, needs a home too.
_shared_home = tempfile.TemporaryDirectory(prefix="tablee-tests-")
os.environ["TABLEE_HOME"] = _shared_home.name


def pytest_unconfigure():
    _shared_home.cleanup()


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """An empty user folder for each test."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("TABLEE_HOME", str(folder))
    return folder
