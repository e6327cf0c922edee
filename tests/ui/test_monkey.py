import random

import pytest

from game.catalogue import CATALOGUE
from tests.contract.tables import every_game_with_rules
from tests.house_rules.tables import play_until, randomly_ruled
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


@every_game_with_rules
def test_random_input_breaks_no_table_under_random_house_rules(sit_down, tmp_path, name):
    match = randomly_ruled(tmp_path, name, 0, 2)
    play_until(match, lambda: match.cursor == 14 or match.to_move is None)
    monkey = Monkey(sit_down(match), seed=name)
    with sandboxed(tmp_path):
        monkey.run(EVENTS)
    assert monkey.screens["TableScreen"]
