"""A pack in the window."""

import shutil

from game.files.packs import write_pack
from tests.files.packs.zips import army_names, scattered, zip_of
from tests.ui.test_menu import drop


def test_a_dropped_pack_sets_up_the_whole_new_game(sit_down, tmp_path):
    write_pack(tmp_path / "feud.zip", *scattered(tmp_path / "mine"))
    shutil.rmtree(tmp_path / "mine")
    player = sit_down()
    drop(player, tmp_path / "feud.zip")
    assert "feud.zip" in player.reads("notice")
    player.click("start")
    setup = player.match.game.setup
    assert (setup.level.name, setup.options.turns, army_names(setup)) == ("Vallée", 3, ["North", "South"])


def test_a_pack_can_be_browsed_to_and_a_faulty_one_is_named(sit_down, tmp_path):
    zip_of(tmp_path / "photos.zip", {"a.png": ""})
    player = sit_down()
    player.click("open")
    player.type(str(tmp_path))
    player.click("confirm", "entry-photos.zip", "confirm")
    assert "photos.zip" in player.reads("notice") and "no level" in player.reads("notice")
