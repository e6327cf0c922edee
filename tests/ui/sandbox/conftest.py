import pytest

from tests.rules.sandbox.tables import FULL, table

SPREAD = FULL | {
    "tokens": [FULL["tokens"][0], *(each | {"at": [10, 50]} for each in FULL["tokens"][1:])],
    "dice": [FULL["dice"][0] | {"at": [100, 10]}, {"name": "d6", "count": 3, "at": [100, 30]}],
    "counters": [{"name": "coins"}, {"name": "year", "per": "table", "min": 0}],
}


@pytest.fixture
def sandbox(sit_down, tmp_path):
    """A window at a box with one of everything, or at one with some tables changed."""

    def open_table(seats=3, language="en", **changed):
        player = sit_down(table(tmp_path, seats, **SPREAD | changed), language=language)
        player.wait()
        return player

    return open_table
