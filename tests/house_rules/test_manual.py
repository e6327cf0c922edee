"""The manual's reference is up to date, and its examples load."""

import re

from game.files.kinds import identify
from game.files.setups import make_setup, open_game
from scripts.write_reference import PAGE, page


def test_the_reference_is_up_to_date():
    assert PAGE.read_text("utf-8") == page(), "run: python -m scripts.write_reference"


def test_every_example_of_the_manual_can_be_played(tmp_path):
    examples = re.findall("```toml\n(.*?)```", PAGE.with_name("house-rules.md").read_text("utf-8"), re.DOTALL)
    path, triggers = tmp_path / "example.toml", []
    for example in examples:
        path.write_text(example, encoding="utf-8")
        triggers += open_game(make_setup(identify(path).game, rules=path)).setup.triggers
    assert triggers
