"""A battlefield from the menu to the table and back, with a real mouse and keyboard."""

import pytest

from game.files.folders import home
from game.files.setups import make_setup, open_game
from tests.ui.editor.designer import Designer

pytestmark = pytest.mark.window


def test_a_battlefield_is_laid_out_mended_played_and_saved(sit_down):
    field = Designer(sit_down()).start("antigemme")
    field.drag("swatch-shrine", field.at(60, 60))
    field.click("field-width")
    field.type("14")
    field.key("enter")
    field.drag(field.at(83, 60), field.at(108, 60))
    assert field.codes == ["column_near_edge", "column_gap"]
    field.key("ctrl+z")
    field.click("play", "play-people")
    assert field.match.game.book.layout.terrain[0].name == "Shrine"
    field.click("way-back", "save")
    field.type("ford")
    field.key("enter")
    saved = open_game(make_setup("antigemme", level=home() / "levels" / "ford.tmx"))
    assert saved.book.layout.terrain[0].outline[0] == (53, 54)


def test_a_troll_guards_a_bridge_among_scattered_terrain(sit_down):
    field = Designer(sit_down()).start("skirmish")
    for swatch in ("bridge", "river", "zone", "neutral-troll"):
        field.drag(f"swatch-{swatch}", field.at(45, 45))
    field.click("scatter")
    opening = field.rules.opening
    assert field.work.verdict.playable and field.editor.warnings() == []
    assert opening.state.neutrals[0].post == (45, 45) and len(opening.state.terrain) > 2
