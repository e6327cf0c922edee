"""A pack in the window."""

import shutil

from game.files.folders import ASSETS
from game.files.packs import keep_pack, write_pack
from game.files.setups import make_setup
from game.ui.screens.lobby import Lobby
from tests.files.packs.zips import army_names, field, scattered, zip_of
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


def test_a_packs_level_comes_from_the_list_with_its_rules_and_leaves_with_them(sit_down, tmp_path):
    write_pack(tmp_path / "feud.zip", *scattered(tmp_path / "mine"))
    keep_pack(tmp_path / "feud.zip")
    player = sit_down()
    player.app.top.choose("antigemme")
    lobby = player.app.top.panel.lobby
    player.click("level")
    assert "House rules" in player.reads("level-Vallée")
    player.click("level-Vallée")
    assert (lobby.setup.options.turns, army_names(lobby.setup)) == (3, ["North", "South"])
    player.click("level", "level-old-shrine")
    assert lobby.setup.options == make_setup("antigemme").options and lobby.rules is None


def test_armies_that_a_pack_only_holds_come_with_its_level(tmp_path):
    army = (ASSETS / "armies" / "azure-patrol.toml").read_text(encoding="utf-8")
    files = {"map.tmx": field().replace("option.armies", "note"), "a.toml": army, "b.toml": army}
    pack = keep_pack(zip_of(tmp_path / "feud.zip", files))
    lobby = Lobby("antigemme")
    lobby.set_level(pack.level)
    lobby.check()
    assert not lobby.problem and army_names(lobby.setup) == ["Azure patrol"] * 2


def test_a_pack_replaces_the_name_typed_for_other_house_rules(sit_down, tmp_path):
    write_pack(tmp_path / "feud.zip", *scattered(tmp_path / "mine"))
    player = sit_down()
    player.click("game-antigemme", "all-options", "rules-name")
    player.type("Stale")
    drop(player, tmp_path / "feud.zip")
    player.click("start")
    assert player.match.game.setup.options.turns == 3 and player.match.game.setup.rules_name != "Stale"
