"""The inches setting in the window: what is typed in inches is kept in centimetres."""

import json

import pytest

from game.files.folders import home
from game.files.option_values import read_seat_file
from game.ui.boards.skirmish import tape
from game.ui.context import CONTEXT
from game.ui.table.ruler import magnetised
from tests.ui.workshop.test_army import BOX, retype
from tests.ui.workshop.test_house_rules import at_menu


@pytest.fixture(autouse=True)
def back_to_centimetres(monkeypatch):
    monkeypatch.setattr(CONTEXT, "texts", CONTEXT.texts)


@pytest.mark.parametrize(("language", "typed"), [("en", '4.5"'), ("fr", "4,5")])
def test_the_editor_shows_takes_and_snaps_to_inches(design, language, typed):
    field = design("antigemme", "old-shrine", draws=True, language=language)
    field.app.change_settings(lengths="inches")
    field.click(field.at(60, 60))
    field.enter("width", typed)
    assert field.editor.only.size[0] == pytest.approx(11.43)
    assert field.find("field-width").number == 4.5 and "25″" in field.reads("snap")
    assert field.editor.snapper.length(10) == pytest.approx(4 * 2.54)
    assert not any(" cm" in each for each in field.texts())


def test_the_setting_is_kept_and_the_army_builder_follows_it(sit_down):
    player = at_menu(sit_down, "antigemme")
    player.click("settings", "lengths-inches")
    player.key("escape")
    assert json.loads((home() / "settings.json").read_text())["lengths"] == "inches"
    player.click("army-builder")
    assert player.find("field-move").value == "3.94"
    player.click("field-move-plus", "field-move-plus")
    retype(player, "field-base", "1.5")
    player.click("save")
    unit = read_seat_file(home() / "armies/my-army.toml", BOX).units[0]
    assert (unit.move, unit.base) == (12.7, 3.81)


def test_the_tape_catches_on_whole_inches(sit_down):
    sit_down().app.change_settings(lengths="inches")
    assert magnetised((0, 0), (15.2, 0), pixel=0.1) == (15.24, 0)
    assert CONTEXT.texts.plain(tape.label(15.24)) == "6.0″"
