"""The army builder."""

import shutil

import pytest

from game.catalogue import game_class
from game.files.folders import ASSETS, home
from game.files.option_values import read_seat_file
from tests.ui.test_menu import drop
from tests.ui.workshop.test_house_rules import at_menu, rewrite

BOX = game_class("antigemme").box


def retype(player, key, text):
    player.click(key)
    player.key("ctrl+a")
    player.type(text)


@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_copy_of_a_shipped_army_is_that_army_and_its_seat_uses_it(sit_down, language):
    player = at_menu(sit_down, "antigemme", language=language)
    lobby = player.app.top.panel.lobby
    ember = lobby.setup.seat_files[1]
    player.click("seat-file-1", "build-army")
    retype(player, "army-name", "Ashes")
    assert player.layout_faults() == []
    player.click("save")
    assert read_seat_file(home() / "armies" / "ashes.toml", BOX).units == ember.units
    assert [army.name for army in lobby.setup.seat_files] == ["Azure", "Ashes"]
    player.click("seat-file-0", "own-ashes")
    assert lobby.setup.seat_files[0].name == "Ashes"


def test_pa_are_counted_against_a2_as_the_army_grows(sit_down):
    player = at_menu(sit_down, "antigemme")
    player.click("seat-1-human", "army-builder", "start-from", "blank")
    assert player.reads("pa") == "300 PA" and "2,200 short" in player.reads("problems")
    assert player.find("play").command is None
    retype(player, "field-cost", "250")
    player.click("add-unit", "add-copy", "field-weapon")
    assert player.reads("pa") == "2,500 PA" and player.find("problems") is None
    player.click("play")
    army = player.match.game.book.armies[0]
    assert (army.pa, [bool(unit.weapon) for unit in army.units]) == (2500, [False, True])


def test_problems_name_the_unit_and_the_measure(sit_down):
    player = at_menu(sit_down, "antigemme")
    player.click("army-builder", "unit-1", "field-artillery")
    assert "Spearmen" in player.reads("problems") and player.find("save").command is None
    player.click("field-artillery")
    retype(player, "field-models", "30")
    retype(player, "field-base", "20")
    player.wait(1)
    assert all(word in player.reads("problems") for word in ("Spearmen", "30", "20"))


def test_an_army_file_is_followed_and_keeps_its_comments(sit_down):
    player = at_menu(sit_down, "antigemme")
    player.click("army-builder", "save")
    path = home() / "armies" / "my-army.toml"
    rewrite(path, path.read_text().replace("cost = 350", "cost = 5000  # she is worth it"))
    player.wait(1)
    assert "over" in player.reads("problem")
    player.click("army-builder", "remove-1", "save")
    assert "cost = 5000  # she is worth it" in path.read_text()
    assert "Spearmen" not in path.read_text()


def test_work_in_the_builder_does_not_wipe_an_edit_made_meanwhile(sit_down):
    player = at_menu(sit_down, "antigemme")
    player.click("army-builder", "save", "army-builder", "field-cost-plus")
    path = home() / "armies" / "my-army.toml"
    rewrite(path, path.read_text().replace("cost = 350", "cost = 300"))
    player.click("save")
    costs = [read_seat_file(each, BOX).units[0].cost for each in (path, path.with_stem("my-army-2"))]
    assert costs == [300, 351]


def test_a_unit_with_two_names_says_which_is_which(sit_down):
    player = at_menu(sit_down, "antigemme", language="fr")
    player.click("army-builder")
    assert {"Nom en anglais", "Nom en français"} <= set(player.texts())
    player.click("add-unit", "add-blank")
    assert "Nom" in player.texts() and "Nom en anglais" not in player.texts()


@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_renamed_unit_loses_its_old_french_name(sit_down, language):
    player = at_menu(sit_down, "antigemme", language=language)
    player.click("army-builder", "unit-1")
    french = player.find("field-name_fr").value
    retype(player, "field-name", "Spearmen!")
    assert "Spearmen!" in player.reads("unit-1")
    player.key("backspace")
    assert player.find("field-name_fr").value == french != ""
    retype(player, "field-name", "Guards")
    player.click("save")
    unit = read_seat_file(next((home() / "armies").iterdir()), BOX).units[1]
    assert (unit.name, unit.name_fr) == ("Guards", "")


def test_a_french_name_that_was_just_typed_stays(sit_down):
    player = at_menu(sit_down, "antigemme")
    player.click("army-builder")
    retype(player, "field-name_fr", "Gardes")
    retype(player, "field-name", "Guards")
    assert player.find("field-name_fr").value == "Gardes"


def test_a_renamed_army_loses_its_old_french_name(sit_down, tmp_path):
    path = shutil.copy(ASSETS / "armies" / "azure.toml", tmp_path / "mine.toml")
    assert read_seat_file(path, BOX).name_fr
    player = sit_down()
    drop(player, path)
    player.click("army-builder")
    retype(player, "army-name", "Teal")
    player.click("save")
    army = read_seat_file(path, BOX)
    assert (army.name, army.name_fr) == ("Teal", "")


def test_a_unit_is_given_tags_for_the_filters_of_house_rules(sit_down):
    player = at_menu(sit_down, "antigemme")
    player.click("army-builder", "field-tags")
    player.type("elite, ")
    player.type("old guard,")
    player.click("save")
    assert player.app.lobbies["antigemme"].setup.seat_files[0].units[0].tags == ("elite", "old guard")
