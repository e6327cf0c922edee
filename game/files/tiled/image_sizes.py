"""An image's size, from its first bytes. Decoding it is the window's job, once it is known to be small."""

import re
import struct

Size = tuple[int, int]

JPEG_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
JPEG_PADDING = 0xFF
MOST_JPEG_SEGMENTS = 10_000
OLD_BMP_HEADER = 12
WEBP_SIDE_BITS = 14
SVG_HEAD = 8_192
SVG_ROOT = re.compile(rb"<svg\s[^>]*")
SVG_NUMBER = rb"(\d{1,12}(?:\.\d+)?)"
PIXELS_PER = {b"": 1, b"px": 1, b"pt": 96 / 72, b"pc": 16, b"mm": 96 / 25.4, b"cm": 96 / 2.54, b"in": 96}


def image_size(data: bytes) -> Size | None:
    """Width and height, or None if this is no PNG, JPEG, GIF, BMP, WebP or SVG image."""
    try:
        size = _size(data)
    except struct.error:
        return None
    return size if size and min(size) > 0 else None


def _size(data: bytes) -> Size | None:
    if data.startswith(b"\x89PNG\r\n\x1a\n"):
        return _pair(">16x2L", data)
    if data.startswith((b"GIF87a", b"GIF89a")):
        return _pair("<6x2H", data)
    if data.startswith(b"BM"):
        (header,) = struct.unpack_from("<14xL", data)
        return _pair("<18x2H" if header == OLD_BMP_HEADER else "<18x2l", data)
    if data.startswith(b"\xff\xd8"):
        return _jpeg_size(data)
    if data.startswith(b"RIFF") and data[8:12] == b"WEBP":
        return _webp_size(data)
    return _svg_size(data)


def _pair(layout: str, data: bytes) -> Size:
    width, height = struct.unpack_from(layout, data)
    # A BMP stored from the top down has a negative height.
    return width, abs(height)


def _jpeg_size(data: bytes) -> Size | None:
    at = 2
    for _ in range(MOST_JPEG_SEGMENTS):
        marker, length, height, width = struct.unpack_from(">xBHx2H", data, at)
        if marker in JPEG_FRAMES:
            return width, height
        at += 1 if marker == JPEG_PADDING else 2 + length
    return None


def _webp_size(data: bytes) -> Size:
    mask = (1 << WEBP_SIDE_BITS) - 1
    if data[12:16] == b"VP8X":
        width, height = (int.from_bytes(side, "little") for side in struct.unpack_from("24x3s3s", data))
        return width + 1, height + 1
    if data[12:16] == b"VP8L":
        (bits,) = struct.unpack_from("<21xL", data)
        return (bits & mask) + 1, (bits >> WEBP_SIDE_BITS & mask) + 1
    width, height = _pair("<26x2H", data)
    return width & mask, height & mask


def _svg_size(data: bytes) -> Size | None:
    root = SVG_ROOT.search(data[:SVG_HEAD])
    if root is None:
        return None
    width, height = _svg_length(root[0], b"width"), _svg_length(root[0], b"height")
    if width and height:
        return width, height
    box = re.search(rb"viewBox\s*=\s*.(?:\s*[-\d.]+[\s,]+){2}%b[\s,]+%b" % (SVG_NUMBER, SVG_NUMBER), root[0])
    return (round(float(box[1])), round(float(box[2]))) if box else None


def _svg_length(root: bytes, name: bytes) -> int:
    found = re.search(rb"""\s%b\s*=\s*["']\s*%b\s*([a-z%%]*)""" % (name, SVG_NUMBER), root)
    return round(float(found[1]) * PIXELS_PER.get(found[2], 0)) if found else 0
