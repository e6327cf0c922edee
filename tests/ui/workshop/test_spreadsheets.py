"""Spreadsheets in the menu, the workshop and the army builder."""

import pytest

from game.files.folders import home
from game.ui.screens.lobby import Lobby
from tests.files.samples import write
from tests.files.spreadsheets.books import army
from tests.rules.sandbox.tables import box_file
from tests.ui.test_menu import drop
from tests.ui.workshop.test_house_rules import at_menu, rewrite


@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_deck_is_exported_and_then_listed(sit_down, language):
    player = at_menu(sit_down, "get", language=language)
    lobby = player.app.top.panel.lobby
    player.click("all-options", "tab-cards")
    assert player.layout_faults() == []
    player.click("export-sheet", "confirm", "load-rules", "own-GET.xlsx")
    assert lobby.rules == home() / "house_rules" / "GET.xlsx" and not lobby.problem


@pytest.mark.parametrize("language", ["en", "fr"])
def test_an_army_is_exported_and_the_builder_never_writes_to_its_sheet(sit_down, language):
    player = at_menu(sit_down, "antigemme", language=language)
    lobby = player.app.top.panel.lobby
    player.click("seat-file-1", "build-army")
    assert player.layout_faults() == []
    player.click("export-sheet", "confirm", "cancel")
    (path,) = (home() / "armies").iterdir()
    assert army(path).units == lobby.setup.seat_files[1].units
    before = path.read_bytes()
    player.click("seat-file-0", f"own-{path.name}", "seat-file-0", "build-army", "remove-1", "save")
    assert path.read_bytes() == before and lobby.seat_files()[0].suffix == ".toml"


def test_a_dropped_sheet_is_read_again_when_it_is_saved_and_is_never_written_to(sit_down, tmp_path):
    path = write(tmp_path / "mine.csv", "name,count,exits\nfork,2,LR\n")
    player = sit_down()
    drop(player, path)
    lobby = player.app.top.panel.lobby
    rewrite(path, "name,count,exits\nfork,5,LR\n")
    player.wait()
    assert lobby.setup.options.deck["fork"] == 5
    player.click("all-options", "option-hand_size-plus", "save")
    assert lobby.rules.suffix == ".toml" and lobby.setup.options.deck["fork"] == 5
    assert path.read_text() == "name,count,exits\nfork,5,LR\n"


def test_a_box_follows_its_sheet_through_a_mistake_and_to_another_folder(tmp_path):
    sheet, lobby = write(tmp_path / "a.csv", "name,count\nA,many\n"), Lobby("sandbox")
    lobby.set_rules(box_file(tmp_path, decks=[{"name": "a", "sheet": "a.csv"}]))
    lobby.check()
    assert lobby.problem
    rewrite(sheet, "name,count\nA,3\n")
    assert lobby.reread() and not lobby.problem
    lobby.save_rules(lobby.rules_file(), "copy", tmp_path / "far" / "copy.toml")
    lobby.check()
    assert not lobby.problem and lobby.setup.declared["decks"][0].cards[0].count == 3
