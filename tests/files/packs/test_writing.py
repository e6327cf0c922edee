"""A pack holds all that its level needs."""

import shutil
import zipfile

import pytest
from PIL import Image

from game.core.messages import Fault
from game.files.folders import LEVELS
from game.files.packs import archive, opened_pack, write_pack
from game.files.setups import make_setup
from game.files.tiled import read_level
from tests.files.packs.zips import army, army_names, backdrop, field, scattered, setup_of
from tests.files.samples import write
from tests.files.tiled.maps import RED
from tests.files.tiled.test_with_tiled import needs_tiled, run


def pictures(level):
    return [(each.outline, each.part, level.images[each.image]) for each in level.decorations if each.image]


def contents(path):
    with zipfile.ZipFile(path) as pack:
        return {name: pack.read(name) for name in pack.namelist()}


@pytest.mark.parametrize("level", sorted(LEVELS.glob("*/*.tmx")), ids=lambda path: path.stem)
def test_a_shipped_level_comes_back_the_same(level, tmp_path):
    assert write_pack(tmp_path / "pack.zip", level) == []
    with opened_pack(tmp_path / "pack.zip") as pack:
        assert read_level(pack.level) == read_level(level)
        assert pack.rules is None


def test_a_friend_needs_nothing_else(tmp_path):
    level, rules = scattered(tmp_path / "mine")
    before = make_setup("antigemme", level=level, rules=rules)
    write_pack(tmp_path / "pack.zip", level, rules)
    shutil.rmtree(tmp_path / "mine")
    with opened_pack(tmp_path / "pack.zip") as pack:
        after = setup_of(pack)
        assert army_names(make_setup("antigemme", level=pack.level))[0] == "Spare"
        assert "# Keep me." in pack.rules.read_text("utf-8")
    assert (after.level.name, after.rules_name, after.options.turns) == ("Vallée", "Feud", 3)
    assert army_names(after) == ["North", "South"]
    assert after.level.things == before.level.things
    assert len(pictures(after.level)) == 3 and pictures(after.level) == pictures(before.level)
    assert not any(str(tmp_path).encode() in data for data in contents(tmp_path / "pack.zip").values())


def test_a_pack_unzipped_by_hand_packs_again_to_the_same_bytes(tmp_path):
    write_pack(tmp_path / "first.zip", *scattered(tmp_path / "mine"))
    shutil.unpack_archive(tmp_path / "first.zip", tmp_path / "friend")
    write_pack(tmp_path / "second.zip", tmp_path / "friend" / "Vallée.tmx", tmp_path / "friend" / "feud.toml")
    assert (tmp_path / "first.zip").read_bytes() == (tmp_path / "second.zip").read_bytes()


@needs_tiled
def test_tiled_draws_the_unpacked_map_as_it_drew_the_original(tmp_path):
    level, _ = scattered(tmp_path / "mine")
    level = write(level.with_name("map.tmx"), level.read_text("utf-8").replace("\\", "/"))
    write(tmp_path / "mine/sets/trees.tsx", (tmp_path / "mine/sets/trees.tsx").read_text("utf-16"))
    run(tmp_path, "tmxrasterizer", level, tmp_path / "before.png")
    write_pack(tmp_path / "pack.zip", level)
    shutil.rmtree(tmp_path / "mine")
    shutil.unpack_archive(tmp_path / "pack.zip", tmp_path / "friend")
    run(tmp_path, "tmxrasterizer", tmp_path / "friend" / "map.tmx", tmp_path / "after.png")
    before, after = (Image.open(tmp_path / name).convert("RGBA") for name in ("before.png", "after.png"))
    assert before.tobytes() == after.tobytes()
    assert after.getpixel((2, 2))[:3] == after.getpixel((220, 60))[:3] == tuple(RED)


@pytest.mark.parametrize("listed", ['"far/a.toml, far/b.toml"', "['''far/a''', 'far/b']", '"far/a.toml"'])
def test_armies_are_followed_however_they_are_listed(listed, tmp_path):
    write(tmp_path / "far" / "a.toml", army("A"))
    write(tmp_path / "far" / "b.toml", army("B"))
    rules = write(tmp_path / "rules.toml", f"options.armies = {listed}")
    write_pack(tmp_path / "pack.zip", write(tmp_path / "map.tmx", field()), rules)
    with opened_pack(tmp_path / "pack.zip") as pack:
        assert army_names(setup_of(pack)) == (["A", "B"] if "/b" in listed else ["A"])


def test_what_is_no_picture_stays_out_with_a_warning(tmp_path):
    write(tmp_path / "diary.txt", "private words")
    extra = backdrop("diary.txt") + backdrop("../gone/lost.png")
    extra += '<editorsettings><export target="../elsewhere.json" format="json"/></editorsettings>'
    warnings = write_pack(tmp_path / "pack.zip", write(tmp_path / "map.tmx", field(extra)))
    assert [each.args["image"] for each in warnings] == ["diary.txt", "../gone/lost.png"]
    files = contents(tmp_path / "pack.zip")
    assert list(files) == ["map.tmx"] and b"../" not in files["map.tmx"]
    with opened_pack(tmp_path / "pack.zip") as pack:
        assert {each.key for each in read_level(pack.level)[1]} == {"level-image-missing"}


def test_the_rules_name_the_game_for_a_map_that_does_not(tmp_path):
    level = write(tmp_path / "map.tmx", field().replace('name="game"', 'name="note"'))
    write_pack(tmp_path / "pack.zip", level, write(tmp_path / "rules.toml", 'game = "antigemme"'))
    with opened_pack(tmp_path / "pack.zip") as pack:
        assert read_level(pack.level)[0].game == "antigemme"


def test_a_failure_loses_nothing(tmp_path, monkeypatch):
    level, out = write(tmp_path / "map.tmx", field()), tmp_path / "pack.zip"
    with pytest.raises(Fault, match="file-would-replace"):
        write_pack(level, level)
    assert level.read_text("utf-8") == field()
    write_pack(out, level)
    good = out.read_bytes()
    with pytest.raises(Fault, match="rules-unknown-option"):
        write_pack(out, level, write(tmp_path / "rules.toml", "options.trns = 3"))
    monkeypatch.setattr(archive, "MOST_MEGABYTES", 0.1)
    with pytest.raises(Fault, match="pack-too-large"):
        write_pack(out, level, write(tmp_path / "rules.toml", "#" * 100_000))
    assert out.read_bytes() == good
