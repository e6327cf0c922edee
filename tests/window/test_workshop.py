"""A card from the workshop to the table and on to paper, with a real mouse and keyboard."""

import pytest

from game.files.folders import home
from game.files.setups import make_setup
from tests.files.printing.measures import texts_of

pytestmark = pytest.mark.window


def test_a_card_is_invented_dealt_changed_and_printed(sit_down, tmp_path, monkeypatch):
    monkeypatch.setattr("game.ui.screens.busy.documents_folder", lambda: tmp_path)
    player = sit_down()
    player.app.top.choose("get")
    player.click("workshop", "new")
    player.type("Gift")
    player.click("do-add", "effect-draw", "do-0-count", "value-plus", "done")
    assert player.reads("sentence") == "You draw 2 cards."
    player.click("play")
    assert "gift" in player.match.view(0).hand

    player.click("way-back", "own-0", "field-count-plus", "save")
    assert make_setup("get", rules=home() / "house_rules" / "gift.toml").options.deck["gift"] == 2
    player.click("print", "paper-a4")
    player.key("enter")
    assert player.find("busy")
    player.until(lambda: player.find("open"))
    assert any("2 Gift You draw 2 cards." in page for page in texts_of(tmp_path / "gift.pdf"))


def test_a_rule_is_made_from_a_template_and_played(sit_down):
    player = sit_down()
    player.app.top.choose("norms")
    player.click("workshop", "tab-rules", "new", "template-stock", "counter-stock-start")
    player.type("3")
    player.key("enter")
    player.click("if-add", "choice-last-0", "play")
    assert player.match.document()["counters"] == {"stock": [3, 3]}
    assert len(player.match.game.setup.rules[0].conditions) == 2
