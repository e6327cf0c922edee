"""The examples in the manual work as they are printed."""

import json
import re

from game.cli.referee import Referee
from game.files.folders import PACKAGE
from game.files.texts import Texts
from tests.contract.tables import new_match, play_on
from tests.files.samples import write


def example(page, language):
    text = (PACKAGE.parent / "docs" / page).read_text("utf-8")
    return re.search(f"```{language}\n(.*?)```", text, re.DOTALL)[1]


def test_the_house_rules_example(tmp_path):
    rules = write(tmp_path / "mine.toml", example("house-rules.md", "toml"))
    match = play_on(new_match("norms", rules=rules), 5)
    options = match.game.setup.options
    assert (options.walls, options.tiles["trap"], options.tiles["lottery"]) == (30, 0, 3)


def test_the_referee_session():
    _, *lines = example("referee.md", "console").splitlines()
    referee = Referee(Texts())
    assert [referee.answer(line.encode()) for line in lines[::2]] == list(map(json.loads, lines[1::2]))
