"""Packs made by hand open, faulty ones are refused in plain words, and none reaches outside itself."""

import random
import stat
import struct
import tempfile
import zipfile

import pytest

from game.core.messages import Fault
from game.files.own_files import MANIFEST, pack_of
from game.files.packs import archive, keep_pack, opened_pack
from game.files.texts import LANGUAGES, Texts
from tests.files.packs.zips import TILESET, army, army_names, backdrop, field, setup_of, zip_of
from tests.files.samples import write
from tests.files.tiled.maps import png

LISTING = b"PK\x01\x02"
FLAGS_AT, SIZE_AT = 8, 24


@pytest.fixture
def path(tmp_path):
    return tmp_path / "pack.zip"


def opened(path):
    with opened_pack(path) as pack:
        return setup_of(pack)


def refusal(path):
    with pytest.raises(Fault) as caught:
        opened(path)
    assert all(path.name in Texts(language).fault(caught.value) for language in LANGUAGES)
    return caught.value.message.key


def patched(path, offset, layout, value):
    """Changes a field in the listing of the first file."""
    data = bytearray(path.read_bytes())
    struct.pack_into(layout, data, data.index(LISTING) + offset, value)
    path.write_bytes(data)
    return path


@pytest.mark.parametrize("top", ["", "./", "My scenario/", "Mes cartes\\été\\"])
def test_a_zip_made_by_hand_just_works(top, path):
    files = {
        f"{top}maps/Field.TMX": field(backdrop("../Art/Été.PNG") + backdrop("C:\\Users\\me\\sky.png")),
        f"{top}maps/old/draft.tmx": "not even a map",
        f"{top}art\\e\u0301te\u0301.png": png(40, 10),
        f"{top}art/sky.png": png(40, 20),
        f"{top}rules.toml": "[options]\r\nturns = 2\r\narmies = ['mine', 'ember-patrol']".encode("utf-16"),
        f"{top}mine.toml": army("Mine"),
        f"{top}empty/": "",
        f"{top}Read me.txt": "Have fun",
        f"{top}._rules.toml": b"\0\5",
        "__MACOSX/Field.tmx": b"\0\5",
    }
    setup = opened(zip_of(path, files))
    assert (setup.options.turns, army_names(setup)[0]) == (2, "Mine")
    assert set(setup.level.images.values()) == {png(40, 10), png(40, 20)}


def test_a_name_in_unmarked_utf8_is_read_as_such(path):
    data = zip_of(path, {"Vall##e.tmx": field()}).read_bytes()
    path.write_bytes(data.replace(b"Vall##e", "Vallée".encode()))
    assert opened(path).level.name == "Vallée"


def test_armies_that_nothing_names_are_seated_in_order(path):
    level = "\n".join(line for line in field().splitlines() if "option.armies" not in line)
    files = {"map.tmx": level, "b.toml": army("B"), "a.toml": army("A")}
    assert army_names(opened(zip_of(path, files))) == ["A", "B"]
    assert refusal(zip_of(path, files | {"c.toml": army("C")})) == "pack-several-seat-files"


@pytest.mark.parametrize("name", ["../x.txt", "a/../../x.txt", "..\\x.txt", "{tmp}/x.txt", "C:\\x.txt"])
def test_no_name_leads_outside(name, path, tmp_path):
    assert refusal(zip_of(path, {"map.tmx": field(), name.format(tmp=tmp_path): "x"})) == "pack-name-outside"
    assert list(tmp_path.iterdir()) == [path]


def test_a_link_is_refused(path, tmp_path):
    link = zipfile.ZipInfo("sky.png")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    assert refusal(zip_of(path, {"map.tmx": field(), link: str(tmp_path)})) == "pack-has-link"


@pytest.mark.parametrize("way", ["{tmp}/", "../", "../../", "art/../../", "..\\"])
def test_no_path_inside_a_file_leads_outside(way, path, tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    (tmp_path / "out.png").write_bytes(png(40, 10))
    write(tmp_path / "out.tsx", TILESET.format(name="out", image="out.png"))
    write(tmp_path / "out.tx", "<template><object/></template>")
    write(tmp_path / "out.toml", army("Outside"))
    out = way.format(tmp=tmp_path) + "out"
    tileset = '<tileset firstgid="1" source="{}"/>'
    template = '<objectgroup><object id="900" template="{}"/></objectgroup>'
    for files in (
        {"map.tmx": field(backdrop(f"{out}.png"))},
        {"map.tmx": field(tileset.format(f"{out}.tsx"))},
        {"map.tmx": field(template.format(f"{out}.tx"))},
        {"map.tmx": field(tileset.format("in.txt")), "in.txt": TILESET.format(name="in", image=f"{out}.png")},
        {
            "map.tmx": field(template.format("in.tx")),
            "in.tx": f'<template>{tileset.format(f"{out}.tsx")}<object gid="1"/></template>',
        },
        {"map.tmx": field(armies=f"azure,{out}")},
        {"map.tmx": field(armies=f"{out}.toml").replace('"option.armies"', '" Option. ARMIES"')},
        {"map.tmx": field(), "rules.toml": f"[OPTIONS]\n' Armies' = ['{out}.toml']"},
        {"map.tmx": field(), "rules.toml": f"options.armies = 'azure, {out}'"},
    ):
        assert refusal(zip_of(path, files)) == "pack-reaches-outside"


def test_an_svg_image_may_not_link_to_another_file(path):
    svg = '<svg width="9" height="9"><image href="{}"/></svg>'
    files = {"map.tmx": field(backdrop("a.svg"))}
    assert refusal(zip_of(path, files | {"a.svg": svg.format("../b.png")})) == "pack-image-has-links"
    assert opened(zip_of(path, files | {"a.svg": svg.format("data:image/png;base64,")})).level.images


def test_the_size_is_checked_before_unpacking(path):
    zip_of(path, {"big.bin": "x", "map.tmx": field()})
    assert refusal(patched(path, SIZE_AT, "<L", 100_000_000)) == "pack-too-large"


def test_a_file_that_understates_its_size_is_not_unpacked_further(path, monkeypatch):
    expanded = []
    expand = zipfile.ZipExtFile._read1
    monkeypatch.setattr(
        zipfile.ZipExtFile, "_read1", lambda file, size: expanded.append(size) or expand(file, size)
    )
    zip_of(path, {"big.bin": bytes(5_000_000), "map.tmx": field()})
    assert refusal(patched(path, SIZE_AT, "<L", 10)) == "pack-damaged"
    assert 0 < sum(expanded) < 100


def test_too_many_files_are_refused(path, monkeypatch):
    monkeypatch.setattr(archive, "MOST_FILES", 3)
    assert refusal(zip_of(path, dict.fromkeys(("map.tmx", "a", "b", "c"), ""))) == "pack-too-many-files"


@pytest.mark.parametrize(
    ("files", "key"),
    [
        ({}, "pack-no-level"),
        ({"photo.png": "x"}, "pack-no-level"),
        ({"a.tmx": field(), "b.tmx": field()}, "pack-several-levels"),
        ({"a.tmx": field(), "a.toml": "", "b.toml": ""}, "pack-several-rules"),
        ({"a.tmx": field(armies="gone.toml")}, "pack-no-seat-file"),
        ({"a.tmx": field('<tileset firstgid="1" source="gone.tsx"/>')}, "level-link-broken"),
        ({"a.tmx": field()[:900]}, "level-bad-xml"),
        ({"a.tmx": field(), "a.toml": 'game = "get"'}, "file-of-other-game"),
    ],
)
def test_a_faulty_pack_gets_a_plain_message_and_leaves_nothing(files, key, path, home):
    assert refusal(zip_of(path, files)) == key
    with pytest.raises(Fault, match=key):
        keep_pack(path)
    assert not list(home.iterdir())


def test_a_fault_names_the_file_as_the_zip_does(path):
    with pytest.raises(Fault) as caught:
        opened(zip_of(path, {"top/map.tmx": field(), "top/my rules.toml": "[options]\n\nturns = 0"}))
    assert (caught.value.file, caught.value.line) == (str(path / "top" / "my rules.toml"), 3)


def test_encrypted_and_oddly_compressed_packs_are_told_apart(path):
    assert refusal(patched(zip_of(path, {"map.tmx": field()}), FLAGS_AT, "<H", 1)) == "pack-encrypted"
    assert refusal(zip_of(path, {"map.tmx": field()}, zipfile.ZIP_BZIP2)) == "pack-odd-method"


def test_damage_anywhere_is_refused_or_harmless(path):
    data = zip_of(path, {"map.tmx": field(), "rules.toml": "options.turns = 2"}).read_bytes()
    things, dice, keys = opened(path).level.things, random.Random(7), set()
    for _ in range(300):
        damaged = bytearray(data)
        damaged[dice.choice((dice.randrange(len(data)), -dice.randint(1, 150)))] = dice.randrange(256)
        path.write_bytes(damaged[: dice.choice((None, None, None, dice.randrange(len(data))))])
        try:
            assert opened(path).level.things == things
        except Fault as error:
            keys.add(error.message.key)
    assert "pack-damaged" in keys and all(key.startswith("pack-") for key in keys)


def test_a_kept_pack_is_reused_until_somebody_edits_it(path, home):
    first = keep_pack(zip_of(path, {"map.tmx": field()}))
    assert first.level == home / "packs" / "pack" / "map.tmx" and keep_pack(path) == first
    first.level.write_text("my changes")
    assert setup_of(keep_pack(path)).level.things
    assert first.level.read_text() == "my changes"


def test_two_packs_of_one_name_and_one_level_keep_their_own_rules(path):
    plain = keep_pack(zip_of(path, {"map.tmx": field()}))
    ruled = keep_pack(zip_of(path, {"map.tmx": field(), "short.toml": "options.turns = 2"}))
    assert (plain.rules, ruled.rules.name) == (None, "short.toml")
    assert (pack_of(plain.level), pack_of(ruled.level)) == (plain, ruled)


@pytest.mark.parametrize("damage", [b"", b"[]", b'{"game": "\xff"}', b"[" * 5000], ids=len)
def test_a_kept_pack_whose_manifest_is_damaged_is_a_plain_level(path, damage):
    level = keep_pack(zip_of(path, {"map.tmx": field()})).level
    level.with_name(MANIFEST).write_bytes(damage)
    assert pack_of(level) is None
