"""Tile layers in every encoding, and their tilesets."""

import base64
import gzip
import struct
import zlib

import pytest

from tests.files.tiled.maps import (
    BLOCKED,
    DIAGONAL,
    FLIP_X,
    FLIP_Y,
    TURN_120,
    cells,
    layer,
    png,
    prop,
    props,
    read,
    refused,
    tag,
    tileset,
    warned,
    write_map,
)

RAW = struct.pack("<4L", 1, 0, 0, 1 | FLIP_X)


def binary(raw, compression=None):
    return tag("data", f"\n  {base64.encodebytes(raw).decode()} ", encoding="base64", compression=compression)


@pytest.mark.parametrize(
    "data",
    [
        tag("data", f"\n1, 0,\n0 ,{1 | FLIP_X},\n", encoding="csv"),
        tag("data", tag("tile", gid=1) + "<tile/><tile/>" + tag("tile", gid=1 | FLIP_X)),
        binary(RAW),
        binary(RAW, ""),
        binary(zlib.compress(RAW), "zlib"),
        binary(gzip.compress(RAW, mtime=0), "gzip"),
    ],
)
def test_every_encoding(tmp_path, data):
    assert cells(read(tmp_path, BLOCKED, layer(data=data), game="get")) == [
        (0, 0, "blocked"),
        (1, 1, "blocked"),
    ]


@pytest.mark.parametrize(
    ("broken", "key", "words"),
    [
        (layer(data=binary(RAW, "zstd")), "level-zstd", "Tile Layer Format"),
        (layer(data=binary(RAW, "lzma")), "level-bad-choice", "lzma"),
        (layer(data=binary(RAW, "zlib")), "level-layer-damaged", "ground"),
        (layer(data=binary(zlib.compress(RAW)[:-3], "zlib")), "level-layer-damaged", "ground"),
        (layer(data=tag("data", "é!", encoding="base64")), "level-layer-damaged", "ground"),
        (layer(data=binary(RAW + b"\0")), "level-layer-long", "(4)"),
        (layer(data=tag("data", "<chunk/>", encoding="csv")), "level-infinite", "untick Infinite"),
        (layer(1, 1, 1), "level-layer-short", "only 3 of its 4"),
        (layer(1, 1, 1, 1, 1), "level-layer-long", "ground"),
        (layer(1, 1, -1, 1), "level-bad-gid", "-1"),
        (layer(1, 1, 2**32, 1), "level-bad-gid", "4294967296"),
        (layer(1, 1, 5, 1), "level-layer-tile", "cell 0, 1"),
        (layer(1, 1, 1, 1, width=2.5), "level-not-whole", "2.5"),
    ],
)
def test_a_broken_layer_is_refused_by_its_cause(tmp_path, broken, key, words):
    assert words in refused(write_map(tmp_path, BLOCKED, broken, game="get"), key)


def test_a_hex_tile_keeps_its_class_and_properties_however_it_is_turned(tmp_path):
    start = tileset(tag("tile", props(prop(" Character", "deny")), id=2, class_="Start"))
    flags = (TURN_120, TURN_120 | DIAGONAL, FLIP_X | FLIP_Y, TURN_120 | FLIP_Y)
    level = read(tmp_path, start, layer(*(3 | flag for flag in flags)), game="norms")
    assert [(tile.kind, tile.properties) for tile in level.tiles] == [("start", {"character": "deny"})] * 4


def test_tiles_keep_their_own_tileset_and_come_lowest_first(tmp_path):
    floors, walls = (
        tileset(tag("tile", id=3, type="floor")),
        tileset(tag("tile", id=0, type="wall"), firstgid=5),
    )
    level = read(tmp_path, walls, floors, tag("group", layer(0, 4, 0, 0)), layer(0, 5, 0, 0), game="norms")
    assert cells(level) == [(1, 0, "floor"), (1, 0, "wall")]
    assert [each.pictured for each in level.tiles] == [True] * len(level.decorations)


def test_an_offset_moves_tiles_to_the_cells_where_they_are_seen(tmp_path):
    moved = tag("group", layer(1, 1, 0, 0, offsety=8.5), offsetx=10)
    level, (warning,) = warned(tmp_path, BLOCKED, moved, game="get")
    assert cells(level) == [(1, 1, "blocked")]
    assert "A tile of layer" in warning


def test_an_offset_of_one_hex_follows_the_stagger(tmp_path):
    floor = tileset(tag("tile", id=0, type="floor"))
    level = read(tmp_path, floor, layer(1, 0, 1, 0, offsetx=5, offsety=7), game="norms", height=3)
    assert cells(level) == [(0, 1, "floor"), (1, 2, "floor")]


def test_a_hidden_tile_layer_is_left_out(tmp_path):
    level, warnings = warned(
        tmp_path, BLOCKED, layer(1, 0, 0, 0, visible=0), layer(2, 9, 0, 0, visible=0), game="get"
    )
    assert (level.tiles, level.decorations, len(warnings)) == ((), (), 1)


def test_a_misspelt_tile_class_gets_a_suggestion(tmp_path):
    _, (warning,) = warned(tmp_path, tileset(tag("tile", id=0, type="flor")), layer(1, 1, 1, 1), game="norms")
    assert warning.startswith('Tile 0 of the tileset "set"')
    assert '"floor"' in warning


@pytest.mark.parametrize("source", ["kit/Set.tsx", "kit\\Set.tsx", ".\\KIT\\set.TSX", " kit/Set.tsx "])
def test_an_external_tileset_finds_its_image_beside_itself(tmp_path, source):
    (tmp_path / "kit").mkdir()
    (tmp_path / "kit/Set.tsx").write_text(
        tileset(tag("tile", id=0, type="blocked"), image="art.png", firstgid=None)
    )
    (tmp_path / "kit/art.png").write_bytes(png(40, 10))
    level = read(tmp_path, tag("tileset", firstgid=7, source=source), layer(7, 8, 0, 0), game="get")
    assert (cells(level), level.images) == ([(0, 0, "blocked")], {"art.png": png(40, 10)})


def test_a_path_from_another_computer_is_looked_for_beside_the_map(tmp_path):
    assert list(read(tmp_path, tileset(image="C:\\Users\\Zoë\\sheet.png"), layer(1, 0, 0, 0)).images) == [
        "sheet.png"
    ]


def test_a_missing_or_json_tileset_is_named(tmp_path):
    path = write_map(tmp_path, tag("tileset", firstgid=1, source="set.tsj"))
    assert '"set.tsj" cannot be opened' in refused(path, "level-link-broken")
    (tmp_path / "set.tsj").write_text("{}")
    assert "set.tsj: This is JSON" in refused(path, "level-json")
