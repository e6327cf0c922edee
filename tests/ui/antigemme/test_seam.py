"""What joins the board and the editor of a skirmish to its scenario."""

import re
from pathlib import Path

import pytest

from game import ui
from game.core.events import RULE_EVENTS
from game.files.folders import ASSETS
from game.files.texts import Texts
from game.rules.antigemme import AntiGemme
from game.rules.skirmish.events import ScenarioEvent
from game.ui.boards.antigemme.narration import OfAColumn, OfAPuppet, OfGems
from game.ui.boards.skirmish.animations import OfAFight, OfAUnit, OfTheTurn, OnlyInTheLog

FOLDERS = ("*/skirmish", "boards/skirmish/declared")
SOURCES = sorted(path for folder in FOLDERS for path in Path(ui.__file__).parent.glob(f"{folder}/*.py"))


def test_every_event_is_in_one_of_the_groups_that_mypy_checks():
    groups = (
        OfTheTurn,
        OfAUnit,
        OfAFight,
        OnlyInTheLog,
        OfAColumn,
        OfAPuppet,
        OfGems,
        RULE_EVENTS,
        ScenarioEvent,
    )
    counts = {
        each.type: sum(issubclass(each, group) for group in groups) for each in AntiGemme.box.event_types
    }
    assert len(counts) > 30 and [kind for kind, count in counts.items() if count != 1] == []


def test_the_skirmish_names_none_of_the_scenarios_pieces():
    """`Column` is the kit's layout."""
    paths = [*SOURCES, *ASSETS.glob("texts/*/skirmish.table.ftl")]
    own = re.compile(r"(?i:\bgem|gemme|puppet|pantin|[eé]lixir|colonne)|column|COLUMN")
    assert [path.name for path in paths if own.search(path.read_text("utf-8"))] == []


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_scenario_has_the_texts_that_the_board_leaves_to_it(language):
    keys = {
        key
        for path in SOURCES
        for key in re.findall(r'own_text\([\w.]+, "([\w-]+)"', path.read_text("utf-8"))
    }
    assert keys and [key for key in keys if not Texts(language).has(f"antigemme-{key}")] == []
