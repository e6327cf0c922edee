"""A character is made by mouse, with its picture, and then picked in the menu."""

import tomllib

import pytest
from PIL import Image

from game.files.folders import home
from game.files.setups import make_setup
from tests.ui.workshop.test_house_rules import at_menu


def choose_picture(player, path):
    player.click("field-picture", "file-name")
    player.type(str(path))
    player.click("confirm")
    if player.app.top.find("crop"):
        player.click("crop-done")


def cast_of(player):
    return [each["character"] for each in player.match.document()["players"]]


@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_character_is_made_with_its_picture_and_played(sit_down, tmp_path, language):
    Image.new("RGB", (60, 40), "#00FF00").save(photo := tmp_path / "me.png")
    player = at_menu(sit_down, "norms", language=language)
    player.click("workshop", "tab-characters", "new")
    player.type("Zoé")
    choose_picture(player, photo)
    player.click("field-corner", "choice-deny", "field-partner", "choice-edrick", "ability-label")
    player.type("Leap")
    player.click("do-add", "effect-jump")
    assert player.layout_faults() == []
    assert player.find("picture").picture(64).get_at((32, 32))[:3] == (0, 255, 0)
    player.click("play")
    assert cast_of(player) == ["zoé", "edrick"]
    assert player.match.game.kit.ability(player.match.view(None), 0).label == "Leap"
    assert player.table.board.avatar(0)(64).get_at((32, 32))[:3] == (0, 255, 0)
    photo.unlink()
    assert list(make_setup("norms", rules=player.app.lobbies["norms"].rules).pictures) == ["pictures/me.png"]


def test_a_file_that_is_no_picture_is_refused(sit_down, tmp_path):
    (tmp_path / "notes.png").write_text("words")
    player = at_menu(sit_down, "norms")
    player.click("workshop", "tab-characters", "new")
    choose_picture(player, tmp_path / "notes.png")
    assert any("notes.png" in each and "damaged" in each for each in player.texts())


def with_newcomers(sit_down):
    player = at_menu(sit_down, "norms")
    player.click("all-options", "load-rules", "example-newcomers", "done", "seat-file-0", "pick-fox")
    return player


def test_a_pick_is_remembered_and_goes_with_its_house_rules(sit_down):
    with_newcomers(sit_down)
    player = at_menu(sit_down, "norms")
    lobby = player.app.lobbies["norms"]
    assert (player.reads("seat-file-0"), lobby.warnings) == ("The Fox", [])
    player.click("all-options", "load-rules", "reset")
    assert (lobby.picks, lobby.problem) == ({}, "")


def test_a_changed_example_takes_its_pictures_along_and_a_new_name_is_followed(sit_down):
    player = with_newcomers(sit_down)
    player.click("workshop", "tab-characters", "own-1", "field-name")
    player.key("ctrl+a")
    player.type("vixen")
    player.click("save")
    path = home() / "house_rules" / "newcomers.toml"
    owl, vixen = tomllib.loads(path.read_text("utf-8"))["characters"]
    assert (owl["partner"], owl["ability"]["name"], vixen["ability"]) == ("vixen", "swoop", "magpie")
    assert set(make_setup("norms", rules=path).pictures) == {"pictures/owl.svg", "pictures/fox.svg"}
    assert player.app.lobbies["norms"].problem == ""
