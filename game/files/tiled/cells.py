"""A tile layer's numbers, from any of Tiled's encodings, without unpacking more than the layer holds."""

import base64
import gzip
import struct
import zlib

from game.core.names import plain
from game.files.tiled.markup import LAYER_CELLS, Node, quoted

GID_BYTES = 4
LARGEST_GID = 0xFFFFFFFF
TILE_BITS = 0x0FFFFFFF
"""A gid is a tile's number in the map. Its top four bits flip and turn the tile."""

TURNED_120 = 0x10000000
ZLIB_OR_GZIP = zlib.MAX_WBITS | 32


def checked_size(node: Node, cols: int | None = None, rows: int | None = None) -> tuple[int, int]:
    cols, rows = node.whole("width", cols, least=1), node.whole("height", rows, least=1)
    if cols * rows > LAYER_CELLS:
        raise node.fault("level-layer-too-large", cols=cols, rows=rows, limit=LAYER_CELLS)
    return cols, rows


def read_gid(node: Node, text: str) -> int:
    digits = text.strip() or "0"
    if not (digits.isdecimal() and len(digits) <= len(str(LARGEST_GID)) and int(digits) <= LARGEST_GID):
        raise node.fault("level-bad-gid", value=quoted(digits))
    return int(digits)


def read_cells(layer: Node, count: int) -> list[int]:
    """The layer's `count` gids, row by row."""
    data = layer.child("data")
    if data is None:
        return [0] * count
    if data.child("chunk"):
        raise data.fault("level-infinite")
    encoding = data.choice("encoding", ("xml", "csv", "base64"), "xml")
    if encoding == "base64":
        raw = _unpacked(layer, data, count * GID_BYTES)
        _check_count(layer, len(raw) / GID_BYTES, count)
        return list(struct.unpack(f"<{count}L", raw))
    if encoding == "csv":
        texts = (data.text or "").strip().removesuffix(",").split(",", count)
    else:
        texts = [tile.get("gid", "0") for tile in data.children("tile")]
    _check_count(layer, len(texts), count)
    gids = {text: read_gid(data, text) for text in dict.fromkeys(texts)}
    return [gids[text] for text in texts]


def _check_count(layer: Node, found: float, count: int) -> None:
    if found != count:
        key = "level-layer-long" if found > count else "level-layer-short"
        raise layer.fault(key, layer=quoted(layer.word("name")), found=int(found), count=count)


def _unpacked(layer: Node, data: Node, size: int) -> bytes:
    """At most one byte more than `size` is inflated, which is enough to tell a bomb."""
    name = quoted(layer.word("name"))
    compression = data.choice("compression", ("none", "zlib", "gzip", "zstd"), "none")
    if compression == "zstd":
        raise data.fault("level-zstd", layer=name)
    try:
        raw = base64.b64decode("".join((data.text or "").split()), validate=True)
        if compression == "none":
            return raw
        inflater = zlib.decompressobj(ZLIB_OR_GZIP)
        raw = inflater.decompress(raw, size + 1)
    except (ValueError, zlib.error) as error:
        raise data.fault("level-layer-damaged", layer=name) from error
    if len(raw) <= size and not inflater.eof:
        raise data.fault("level-layer-damaged", layer=name)
    return raw


def write_cells(layer: Node, gids: list[int], cols: int) -> None:
    """Replace the layer's gids, in the encoding that it has."""
    data = layer.child("data") or layer.add("data", encoding="csv")
    del data[:]
    encoding = plain(data.word("encoding"))
    if encoding == "csv":
        rows = (",".join(map(str, gids[start : start + cols])) for start in range(0, len(gids), cols))
        data.text = "\n" + ",\n".join(rows) + "\n"
    elif encoding == "base64":
        data.text = packed(gids, plain(data.word("compression")))
    else:
        for gid in gids:
            data.add("tile", **({"gid": str(gid)} if gid else {}))


def packed(gids: list[int], compression: str = "") -> str:
    """The gids as base64."""
    raw = struct.pack(f"<{len(gids)}L", *gids)
    if compression == "zlib":
        raw = zlib.compress(raw)
    elif compression == "gzip":
        raw = gzip.compress(raw, mtime=0)
    return base64.b64encode(raw).decode()
