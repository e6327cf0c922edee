"""Boxes written on the spot."""

import tomli_w

from game.core.match import Match
from game.files.setups import make_setup, open_game

CROPS = [{"name": "Wheat", "count": 4}, {"name": "Winter barley", "count": 3}, {"name": "Flax", "count": 5}]
FULL = {
    "boards": [{"name": "valley", "width": 40, "depth": 40, "grid": "square", "cell": 4, "at": [60, 40]}],
    "decks": [{"name": "crops", "cards": CROPS, "at": [10, 10]}],
    "tokens": [
        {"name": "farmer", "count": 6, "size": 3, "at": [10, 30]},
        {"name": "ruby", "count": 3, "shape": "hex", "bag": "gems"},
        {"name": "opal", "count": 3, "shape": "hex", "bag": "gems"},
    ],
    "dice": [{"name": "weather", "faces": ["sun", "rain", "storm"], "count": 2}, {"name": "d6", "faces": 6}],
    "counters": [{"name": "coins"}],
}


def box_file(folder, **document):
    path = folder / "box.toml"
    path.write_text(tomli_w.dumps({"game": "sandbox"} | (document or FULL)), encoding="utf-8")
    return path


def table(folder, seats=3, seed=1, **document):
    return Match.start(open_game(make_setup("sandbox", seats, rules=box_file(folder, **document))), seed)
