"""Each limit refuses by name, and before the work that it guards against."""

import base64
import tracemalloc
import zlib

import pytest

from game.files.tiled import markup
from tests.files.tiled.maps import (
    BLOCKED,
    cells,
    layer,
    objects,
    png,
    prop,
    props,
    read,
    refused,
    tag,
    thing,
    tileset,
    write_map,
)


def zipped(raw, **attributes):
    text = base64.b64encode(zlib.compress(raw)).decode()
    return layer(data=tag("data", text, encoding="base64", compression="zlib"), **attributes)


def test_a_file_over_twenty_megabytes(tmp_path):
    path = tmp_path / "map.tmx"
    with path.open("wb") as file:
        file.truncate(20_000_001)
    assert "20 MB" in refused(path, "file-too-large")


def test_cells_in_a_layer(tmp_path):
    full = zipped(bytes(4 * 249_999) + b"\1\0\0\0", width=500, height=500)
    assert cells(read(tmp_path, BLOCKED, full, game="get", width=500, height=500)) == [(499, 499, "blocked")]
    assert "250,000" in refused(write_map(tmp_path, width=501, height=500), "level-layer-too-large")
    refused(write_map(tmp_path, layer(1, width=501, height=500)), "level-layer-too-large")


def test_a_compressed_bomb_is_never_unpacked(tmp_path):
    path = write_map(tmp_path, zipped(bytes(20_000_000)))
    refused(path, "level-layer-long")
    tracemalloc.start()
    try:
        refused(path, "level-layer-long")
        assert tracemalloc.get_traced_memory()[1] < 2_000_000
    finally:
        tracemalloc.stop()


def test_tiles_in_a_tileset(tmp_path):
    largest = tileset(size=(8192, 8192), tilewidth=32, tileheight=32)
    assert read(tmp_path, largest, layer(65_536, 0, 0, 0)).decorations[0].part == (8160, 8160, 32, 32)
    assert "65,536" in refused(write_map(tmp_path, tileset(size=(8192, 8192))), "level-tileset-too-large")
    refused(write_map(tmp_path, tileset(tilecount=65_537)), "level-tileset-too-large")


def test_objects_in_a_map(tmp_path):
    half = objects(thing(type=None) * 2_500)
    assert len(read(tmp_path, half, half).decorations) == 5_000
    assert "5,000" in refused(write_map(tmp_path, half, half, objects(thing())), "level-too-many-objects")


def test_an_image_s_side_whatever_the_map_says_of_it(tmp_path):
    refused(write_map(tmp_path, tileset(size=(8193, 10))), "level-image-too-large")
    (tmp_path / "sheet.png").write_bytes(png(10, 8194))
    assert "8,192" in refused(write_map(tmp_path, tileset(), layer(1, 0, 0, 0)), "level-image-too-large")


@pytest.mark.parametrize(
    ("key", "parts"),
    [
        ("level-too-deep", "<group>" * 64 + "</group>" * 64),
        ("level-long-name", objects(thing(props(prop("a" * 201, 1))))),
        ("level-long-attribute", tileset(image="a" * 501)),
        ("level-too-many-layers", "<group/>" * 1_001),
        ("level-too-many-tilesets", tileset() * 257),
        ("level-too-many-cells", layer(0, width=500, height=500) * 9),
        ("level-too-many-corners", objects(thing(tag("polygon", points="0,0 " * 250_001)))),
        (
            "level-too-many-decorations",
            tag("imagelayer", tag("image", source="sheet.png"), repeatx=1, repeaty=1),
        ),
        (
            "level-too-many-characters",
            tileset(tag("tile", props(prop("note", "a" * 3_000)), id=0, type="blocked"))
            + layer(*[1] * 10_000, width=100, height=100),
        ),
    ],
    ids=lambda value: value[:30],
)
def test_small_files_that_would_make_huge_levels(tmp_path, key, parts):
    refused(write_map(tmp_path, parts, game="get", tilewidth=100_000, tileheight=100_000), key)


@pytest.mark.parametrize("total", ["tiles", "properties", "elements", "megabytes"])
def test_the_other_totals(tmp_path, monkeypatch, total):
    monkeypatch.setitem(markup.TOTALS, total, 0)
    refused(write_map(tmp_path, BLOCKED, layer(1, 0, 0, 0), game="get"), f"level-too-many-{total}")
