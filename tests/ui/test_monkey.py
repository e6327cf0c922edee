import random

import pytest

from game.catalogue import CATALOGUE
from tests.ui.monkey import Monkey, sandboxed, ways_in

WAYS_IN = ways_in(CATALOGUE)
EVENTS = 120


@pytest.mark.parametrize("way", WAYS_IN)
def test_random_input_breaks_no_screen(sit_down, tmp_path, monkeypatch, way):
    monkeypatch.setattr("secrets.randbits", random.Random(way).getrandbits)
    monkey = Monkey(sit_down(), seed=way)
    with sandboxed(tmp_path):
        monkey.run(EVENTS, WAYS_IN[way])
    assert sum(monkey.screens.values()) >= EVENTS
