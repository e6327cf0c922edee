"""Packs that have no level: a box, with its sheets and pictures."""

import tomllib
import zipfile

import pytest
from msgspec.structs import replace

from game.core.match import Match
from game.core.messages import Fault
from game.files.kinds import FileKind, identify
from game.files.own_files import packed_rules
from game.files.packs import keep_pack, opened_pack, write_pack
from game.files.setups import make_setup, open_game
from tests.files.packs.zips import zip_of
from tests.files.samples import write
from tests.files.tiled.maps import png

CROPS = 'name;count;text;picture;Cost\nWheat;4;"One\ncoin";art/a.png;1,5\nFlax;2;=1+1;;\nRye;0;;;3\n'


def picture(path, width):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(png(width, 10))
    return path


@pytest.fixture
def box(tmp_path):
    """Its files lie in many folders, and three different pictures have one name."""
    write(tmp_path / "sheets" / "crops.csv", CROPS)
    picture(tmp_path / "sheets" / "art" / "a.png", 10)
    for width, name in enumerate(("a", "10", "2", "back")):
        picture(tmp_path / "scans" / f"{name}.png", 20 + 2 * width)
    picture(tmp_path / "mine" / "art" / "a.png", 40)
    text = f"""# Keep me.
        game = "sandbox"
        boards = [{{ name = "valley", picture = "art/a.png", width = 40 }}]
        tokens = [{{ name = "ox", picture = '{picture(tmp_path / "far" / "ox.png", 50)}' }}]
        counters = [{{ name = "coins" }}]
        [[decks]]
        name = "crops"
        sheet = '..\\sheets\\crops.csv'
        Back = "art/a.png"
        [[decks]]
        name = "scans"
        pictures = "../scans"
        cards = [{{ name = "Joker", picture = "../far/ox.png" }}]"""
    return write(tmp_path / "mine" / "harvest.toml", text)


def as_played(rules):
    """Every look with its pictures themselves, and the first position."""
    game = open_game(make_setup("sandbox", 3, rules=rules))
    shown = game.setup.pictures.get
    looks = [
        replace(each, picture=shown(each.picture), back=shown(each.back))
        for each in game.stock.looks.values()
    ]
    return looks, game.setup.rules_name, game.setup.counters, Match.start(game, 7).document()


@pytest.mark.parametrize("part", ["mine/harvest.toml", "sheets/crops.csv"])
def test_a_box_or_a_sheet_plays_the_same_from_its_pack_and_is_listed(box, tmp_path, part):
    before, out = as_played(tmp_path / part), tmp_path / "gift.zip"
    assert write_pack(out, tmp_path / part) == []
    for folder in ("mine", "sheets", "scans", "far"):
        (tmp_path / folder).rename(tmp_path / f"gone-{folder}")
    assert identify(out) == FileKind("pack", "sandbox")
    pack = keep_pack(out)
    assert pack.level is None and as_played(pack.rules) == before
    assert keep_pack(out) == pack and [each.path for each in packed_rules("sandbox")] == [pack.rules]


def test_a_pack_tells_no_path_keeps_comments_and_packs_to_itself(box, tmp_path):
    write_pack(tmp_path / "a.zip", box)
    with zipfile.ZipFile(tmp_path / "a.zip") as archive:
        text = archive.read("harvest.toml").decode()
        assert len(archive.namelist()) == 8
    assert "# Keep me." in text and str(tmp_path) not in text and ".." not in text
    assert not any({"sheet", "pictures"} & set(each) for each in tomllib.loads(text)["decks"])
    write_pack(tmp_path / "b.zip", keep_pack(tmp_path / "a.zip").rules)
    assert (tmp_path / "a.zip").read_bytes() == (tmp_path / "b.zip").read_bytes()


def test_a_box_or_a_sheet_may_be_zipped_by_hand(box, tmp_path):
    files = {
        f"Top/{each.relative_to(tmp_path)}": each.read_bytes() for each in tmp_path.glob("[msf]*/**/*.*")
    }
    with opened_pack(zip_of(tmp_path / "all.zip", files)) as pack:
        assert as_played(pack.rules) == as_played(box)
    alone = {name: data for name, data in files.items() if "sheets" in name}
    with opened_pack(zip_of(tmp_path / "sheet.zip", alone)) as pack:
        assert as_played(pack.rules) == as_played(tmp_path / "sheets" / "crops.csv")


@pytest.mark.parametrize(
    ("link", "key"),
    [
        ("sheet = '{root}/sheets/crops.csv'", "pack-reaches-outside"),
        ("pictures = '{root}/scans'", "sheet-no-pictures"),
        ("back = '{root}/far/ox.png'", "pack-reaches-outside"),
        ("cards = [{{ name = 'x', picture = '../far/ox.png' }}]", "pack-reaches-outside"),
        ("sheet = 'lost.csv'", "sheet-no-sheet"),
    ],
)
def test_a_deck_never_reads_outside_its_pack(box, tmp_path, link, key):
    text = f"game = 'sandbox'\n[[decks]]\nname = 'd'\n{link.format(root=tmp_path)}"
    with pytest.raises(Fault) as caught:
        keep_pack(zip_of(tmp_path / "bad.zip", {"box.toml": text}))
    assert caught.value.message.key == key and caught.value.file.endswith("box.toml")


@pytest.mark.parametrize(
    ("files", "key"),
    [
        ({"rules.toml": "game = 'get'"}, "pack-no-level"),
        ({"a.toml": "game = 'sandbox'", "b.toml": "game = 'sandbox'"}, "pack-several-rules"),
    ],
)
def test_a_zip_needs_one_level_or_one_box(tmp_path, files, key):
    with pytest.raises(Fault) as caught:
        identify(zip_of(tmp_path / "bad.zip", files))
    assert caught.value.message.key == key


def test_a_missing_picture_is_a_warning_and_a_pack_too_long_to_open_is_not_written(box, tmp_path):
    (tmp_path / "sheets" / "art" / "a.png").unlink()
    assert [each.key for each in write_pack(tmp_path / "a.zip", box)] == ["pack-image-left-out"]
    rows = "".join(f"{number},{'word ' * 190}\n" for number in range(400))
    write(tmp_path / "long.csv", f"name,text\n{rows}")
    decks = ", ".join(f"{{ name = '{name}', sheet = 'long.csv' }}" for name in "abc")
    with pytest.raises(Fault) as caught:
        write_pack(tmp_path / "b.zip", write(tmp_path / "long.toml", f"decks = [{decks}]"))
    assert caught.value.message.key == "pack-box-too-long" and not (tmp_path / "b.zip").exists()
