"""The manual's reference is up to date, and its examples load."""

import re

import pytest

from game.files.kinds import identify
from game.files.setups import make_setup, open_game
from scripts.write_reference import PAGE, page


def test_the_reference_is_up_to_date():
    assert PAGE.read_text("utf-8") == page(), "run: python -m scripts.write_reference"


@pytest.mark.parametrize(("name", "game"), [("house-rules.md", None), ("scenarios.md", "skirmish")])
def test_every_example_of_the_manual_can_be_played(tmp_path, name, game):
    examples = re.findall("```toml\n(.*?)```", PAGE.with_name(name).read_text("utf-8"), re.DOTALL)
    path, triggers = tmp_path / "example.toml", []
    for example in examples:
        path.write_text(example, encoding="utf-8")
        triggers += open_game(make_setup(game or identify(path).game, rules=path)).setup.triggers
    assert triggers
