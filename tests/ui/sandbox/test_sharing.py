"""Printing and packing a box by mouse, and the print dialog's settings."""

import shutil

import pytest

from game.files.folders import home
from game.files.packs import keep_pack
from game.files.saves import load_match, save_match
from game.files.settings import load_settings
from game.files.setups import make_setup, open_game
from game.ui.screens.routes import show_table
from tests.files.printing.measures import texts_of
from tests.ui.sandbox.test_boxes import CROPS, drop, pieces, saved


def save_as(player, path):
    player.type(str(path))
    player.key("enter")


@pytest.fixture
def sheet(tmp_path):
    return saved(tmp_path / "crops.csv", CROPS)


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_print_dialog_remembers_the_printer(sit_down, sheet, tmp_path, monkeypatch, language):
    asked = []
    monkeypatch.setattr("game.ui.screens.print_dialog.ask_to_write", lambda *given: asked.append(given[4]))
    player = sit_down(language=language)
    drop(player, sheet)
    assert player.layout_faults() == []
    player.click("print", "low-ink", "offset-x-plus", "offset-y")
    player.key("ctrl+a")
    player.type("-1,2")
    assert player.layout_faults() == []
    player.click("paper-letter")
    style = {"paper": "letter", "language": language, "uses_inches": False}
    assert asked[0].keywords == style | {"low_ink": True, "duplex_offset": (0.5, -1.2)}
    settings, warnings = load_settings()
    assert (settings.low_ink, settings.duplex_offset, warnings) == (True, (0.5, -1.2), [])


def test_a_pack_from_the_menu_is_dropped_on_a_clean_folder_listed_and_played(sit_down, sheet, tmp_path):
    player = sit_down()
    drop(player, sheet)
    player.click("pack")
    save_as(player, tmp_path / "gift.zip")
    sheet.unlink()
    shutil.rmtree(home())
    friend = sit_down()
    drop(friend, tmp_path / "gift.zip")
    friend.click("box", "empty", "box", "pack-crops", "start")
    assert pieces(friend) == {"Wheat": 4, "Flax": 2}


def test_the_table_and_its_save_print_and_pack_the_box_as_it_now_is(sit_down, sheet, tmp_path):
    player = sit_down()
    drop(player, sheet)
    player.click("start")
    saved(sheet, CROPS + "Rye,1,Three coins\n")
    player.wait()
    player.click("reload-box", "print", "paper-a4")
    save_as(player, tmp_path / "kit.pdf")
    player.until(lambda: player.find("open"))
    assert "Three coins" in texts_of(tmp_path / "kit.pdf")[0]

    save_match(player.match, tmp_path / "game.tablee")
    sheet.unlink()
    match = load_match(tmp_path / "game.tablee")[0]
    wanted = {"crops/Wheat": 4, "crops/Flax": 2, "crops/Rye": 1}
    assert open_game(match.game.setup_at(match.state)).stock.counts == wanted
    show_table(player.app, match)
    player.wait()
    player.click("pack")
    save_as(player, tmp_path / "gift.zip")
    assert (
        open_game(make_setup("sandbox", rules=keep_pack(tmp_path / "gift.zip").rules)).stock.counts == wanted
    )
