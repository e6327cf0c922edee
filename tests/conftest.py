"""No test needs a display or a sound card, and none touches the real user folder."""

import gc
import os
import sys
import tempfile
from pathlib import Path

import pytest

OBJECTS_BETWEEN_COLLECTIONS = 50_000
"""As in the window and the lab."""

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # Idle threads of NumPy spin in each new process.

# Containers often turn bytecode off. Each process that a test starts would then compile the whole program.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)

# Code that runs while tests are collected, or in a wider fixture, needs a home too.
_shared_home = tempfile.TemporaryDirectory(prefix="tablee-tests-")
os.environ["TABLEE_HOME"] = _shared_home.name


def pytest_collection_finish():
    """The modules and the tests live to the end, so Python need not search them for cycles."""
    gc.freeze()


def pytest_unconfigure():
    _shared_home.cleanup()


@pytest.fixture(scope="session")
def _homes(tmp_path_factory):
    return tmp_path_factory.mktemp("homes")


@pytest.fixture(autouse=True)
def home(_homes, monkeypatch):
    """An empty user folder for each test. To number one, pytest would list all the thousands before it."""
    folder = Path(tempfile.mkdtemp(dir=_homes))
    monkeypatch.setenv("TABLEE_HOME", str(folder))
    return folder
