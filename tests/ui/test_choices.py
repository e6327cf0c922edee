"""What is chosen in the menu stays chosen: over another level, over a file, and over a restart."""

import json
import shutil
from pathlib import Path

import pytest

from game.files.folders import ASSETS, home
from game.files.packs import write_pack
from game.ui.screens.menu import Menu
from tests.files.packs.zips import army_names, scattered
from tests.files.samples import write
from tests.ui.test_menu import drop
from tests.ui.workshop.test_house_rules import at_menu, with_own_file

SAMPLE = Path(__file__).parent.parent / "old_files" / "new-game.json"


def lobby_of(player):
    return player.app.screens[0].panel.lobby


def test_a_chosen_army_stays_over_a_level_and_the_other_seat_follows_the_level(sit_down):
    player = at_menu(sit_down, "antigemme")
    player.click("seat-file-0", "pick-ember", "level", "level-skirmish")
    assert army_names(lobby_of(player).setup) == ["Ember", "Ember patrol"]
    assert "over" in player.reads("problem")
    player.click("seat-file-0", "drop-pick")
    assert army_names(lobby_of(player).setup) == ["Azure patrol", "Ember patrol"]
    assert player.find("problem") is None


def test_a_chosen_character_follows_its_seat_over_a_level(sit_down):
    player = at_menu(sit_down, "norms")
    player.click("add-seat", "seat-file-2", "pick-deny", "remove-0", "level", "level-open", "start")
    assert player.match.view(None).players[1].character == "deny"


def test_house_rules_that_replace_a_character_say_so_and_can_be_taken_back(sit_down, tmp_path):
    rules = write(tmp_path / "cast.toml", 'game = "norms"\n[options]\ncharacters = ["gordon", "felicia"]\n')
    player = at_menu(sit_down, "norms")
    player.click("seat-file-0", "pick-deny")
    drop(player, rules)
    assert lobby_of(player).seat_files()[0] == "gordon" and "cast.toml replaces" in player.reads("notice")
    player.click("notice-link")
    assert (lobby_of(player).seat_files()[0], lobby_of(player).rules) == ("deny", None)


@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_pack_that_replaces_unsaved_changes_can_be_taken_back(sit_down, tmp_path, language):
    write_pack(tmp_path / "feud.zip", *scattered(tmp_path / "mine"))
    player = at_menu(sit_down, "antigemme", language=language)
    player.click("seat-file-0", "pick-ember", "option-turns-plus")
    before = lobby_of(player).setup
    drop(player, tmp_path / "feud.zip")
    assert lobby_of(player).setup.options.turns == 3 and player.layout_faults() == []
    player.click("notice-link")
    assert lobby_of(player).setup == before


def test_the_whole_new_game_is_there_after_a_restart(sit_down):
    first, _ = with_own_file(sit_down)
    first.click("option-hand_size-plus", "done", "bot-1", "level-easy")
    first.click("game-antigemme", "level", "level-skirmish", "seat-file-1", "pick-azure-patrol")
    second = sit_down()
    for game, lobby in first.app.lobbies.items():
        second.click(f"game-{game}")
        assert (lobby_of(second).setup, lobby_of(second).is_unsaved) == (lobby.setup, lobby.is_unsaved)
    assert second.app.lobbies["get"].setup.rules_name == "Mine"


def test_a_typed_name_is_there_in_another_game_and_after_a_restart(sit_down):
    first = sit_down()
    first.click("game-get", "game-norms", "name-0")
    first.type("Ada L")
    assert sit_down().find("name-0").value == "Ada L"
    first.click("game-get", "start")
    assert first.match.game.setup.seats[0].name == "Ada L"
    assert sit_down().find("name-0").value == "Ada L"


def test_a_packs_armies_are_there_after_a_restart_and_open_in_the_builder(sit_down, tmp_path):
    write_pack(tmp_path / "feud.zip", *scattered(tmp_path / "mine"))
    drop(sit_down(), tmp_path / "feud.zip")
    player = at_menu(sit_down, "antigemme")
    assert army_names(lobby_of(player).setup) == ["North", "South"]
    player.click("army-builder")
    assert player.find("army-name").value == "North"


def test_a_file_that_has_gone_since_is_named_and_the_game_can_start(sit_down, tmp_path):
    army = shutil.copy(ASSETS / "armies" / "ember.toml", tmp_path / "mine.toml")
    drop(sit_down(), army)
    army.unlink()
    player = at_menu(sit_down, "antigemme")
    assert any("mine.toml was chosen last time" in each for each in player.texts())
    player.click("start")
    assert army_names(player.match.game.setup) == ["Azure", "Ember"]


@pytest.mark.parametrize(
    "stored",
    [
        "{",
        "[" * 5000,
        json.dumps({"format": 2, "options": {"walls": 1}}),
        json.dumps({"seats": ["chess"] * 3, "picks": {"9": "deny", "-1": "deny"}, "level": "\0"}),
    ],
    ids=["cut", "deep", "newer", "odd"],
)
def test_choices_that_cannot_be_used_are_passed_over(sit_down, tmp_path, stored):
    write(tmp_path / "home" / "new_games" / "norms.json", stored)
    player = sit_down()
    player.click("start")
    assert (len(player.match.game.setup.seats), player.match.view(None).bag) == (2, 60)


def test_the_sample_of_format_1_is_recalled(sit_down):
    write(home() / "new_games" / "norms.json", SAMPLE.read_text())
    setup = lobby_of(sit_down()).setup
    assert [seat.kind for seat in setup.seats] == ["human", "easy", "human"]
    assert (setup.options.walls, setup.options.characters[2], setup.rules_name) == (12, "deny", "Sunday")


@pytest.mark.parametrize("field", ["name-0", "option-walls"])
def test_enter_in_a_field_does_not_start_the_game(sit_down, field):
    player = sit_down()
    player.click(field)
    player.type("7")
    player.key("enter")
    assert isinstance(player.app.top, Menu) and player.find(field).value == "7"


def test_enter_in_a_field_does_not_start_a_playtest(sit_down):
    player = sit_down()
    player.click("lab", "games")
    player.key("enter")
    assert player.app.top.run is None
