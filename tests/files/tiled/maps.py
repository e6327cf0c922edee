"""Small maps for the tests, written as Tiled would."""

import struct
import zlib

import pytest

from game.core.messages import Fault
from game.files.texts import Texts
from game.files.tiled import read_level

RED, GREEN, BLUE, YELLOW = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 0)
FLIP_X, FLIP_Y, DIAGONAL, TURN_120 = 1 << 31, 1 << 30, 1 << 29, 1 << 28
HEX = {"orientation": "hexagonal", "hexsidelength": 4, "staggeraxis": "y", "staggerindex": "odd"}


def png(width, height):
    """Red, green, blue and yellow quarters, clockwise from the top left."""

    def chunk(body):
        return struct.pack(">L", len(body) - 4) + body + struct.pack(">L", zlib.crc32(body))

    def rows(left, right):
        return (b"\0" + bytes(left) * (width // 2) + bytes(right) * (width // 2)) * (height // 2)

    header = b"IHDR" + struct.pack(">2L5B", width, height, 8, 2, 0, 0, 0)
    pixels = b"IDAT" + zlib.compress(rows(RED, GREEN) + rows(YELLOW, BLUE))
    return b"\x89PNG\r\n\x1a\n" + chunk(header) + chunk(pixels) + chunk(b"IEND")


def tag(tag_name, body="", /, **attributes):
    written = "".join(
        f' {name.rstrip("_")}="{value}"' for name, value in attributes.items() if value is not None
    )
    return f"<{tag_name}{written}>{body}</{tag_name}>"


def prop(name, value, kind=None):
    return tag("property", name=name, type=kind, value=value)


def props(*items):
    return tag("properties", "".join(items))


def tileset(body="", image="sheet.png", size=(40, 10), **attributes):
    sheet = tag("image", source=image, width=size[0], height=size[1]) if image else ""
    usual = {"firstgid": 1, "name": "set", "tilewidth": 10, "tileheight": 10}
    return tag("tileset", sheet + body, **usual | attributes)


def layer(*gids, data=None, **attributes):
    data = data or tag("data", ",".join(map(str, gids)), encoding="csv")
    return tag("layer", data, **{"name": "ground", "width": 2, "height": 2} | attributes)


def objects(*items, **attributes):
    return tag("objectgroup", "".join(items), **{"name": "things"} | attributes)


def thing(body="", **attributes):
    usual = {"id": 1, "type": "cover", "x": 100, "y": 100, "width": 40, "height": 10}
    return tag("object", body, **usual | attributes)


BLOCKED = tileset(tag("tile", id=0, type="blocked"))


def write_map(folder, *parts, game="antigemme", properties="", **attributes):
    usual = {"orientation": "orthogonal", "width": 2, "height": 2, "tilewidth": 10, "tileheight": 10}
    header = props(prop("game", game) if game else "", properties)
    text = tag("map", "\n".join((header, *parts)), **usual | (HEX if game == "norms" else {}) | attributes)
    if not (folder / "sheet.png").exists():
        (folder / "sheet.png").write_bytes(png(40, 10))
    path = folder / "map.tmx"
    path.write_text(f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n', encoding="utf-8")
    return path


def read(folder, *parts, **settings):
    """The level of a map that gives no warning."""
    level, warnings = read_level(write_map(folder, *parts, **settings))
    assert warnings == []
    return level


def warned(folder, *parts, **settings):
    """The level, and its warnings in English. They must have a French text too."""
    level, warnings = read_level(write_map(folder, *parts, **settings))
    assert all(Texts("fr").plain(each) != Texts("en").plain(each) for each in warnings)
    return level, [Texts("en").plain(each) for each in warnings]


def refused(path, key, game=None):
    """The English text of the fault, which must name a file and have a French text too."""
    with pytest.raises(Fault) as caught:
        read_level(path, game)
    assert caught.value.message.key == key
    assert caught.value.file
    assert Texts("fr").fault(caught.value) != Texts("en").fault(caught.value)
    return Texts("en").fault(caught.value)


def bounds(outline):
    xs, ys = zip(*outline, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def cells(level):
    return [(tile.col, tile.row, tile.kind) for tile in level.tiles]


def svg(body, **attributes):
    usual = {"xmlns": "http://www.w3.org/2000/svg", "width": 100, "height": 50}
    return tag("svg", body, **usual | attributes).encode()
