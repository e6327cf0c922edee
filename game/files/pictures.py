"""Pictures, decoded in one way for `check`, the window and print, in a bounded memory."""

import base64
import contextlib
import io
import math
import re
from collections import OrderedDict
from collections.abc import Iterator
from functools import lru_cache
from urllib.parse import unquote_to_bytes
from xml.etree.ElementTree import Element, ParseError, fromstring, tostring

from PIL import Image, ImageChops, ImageOps, UnidentifiedImageError

from game.core.level import Colour, Decoration, Level
from game.files.folders import ASSETS

SVG_NAMESPACE = "http://www.w3.org/2000/svg"
DOTS_PER_INCH = 90
PIXELS_PER: dict[str, float] = {"": 1, "px": 1, "pt": 1, "pc": 1, "in": DOTS_PER_INCH}
PIXELS_PER |= {"cm": DOTS_PER_INCH / 2.54, "mm": DOTS_PER_INCH / 25.4}
"""As Qt, which draws for Tiled, reads the size of a document. A browser has 96 dots to the inch."""
NUMBER = r"[-+]?(?:\d{1,12}(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d\b)?"
LENGTH = re.compile(rf"\s*({NUMBER})\s*([a-z%]*)\s*")
SVG_FONT = "Inter"
BASE64_PADDING = b"=="

Size = tuple[int, int]
Part = tuple[int, int, int, int]

FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP")
UNREADABLE = (OSError, ValueError, SyntaxError, EOFError, RecursionError)
MEGAPIXEL = 1_000_000
IMAGE_SIDE, MOST_MEGAPIXELS = 8_192, 1_000
KEPT_PIXELS = 36 * MEGAPIXEL
"""What all of a level's pictures may take once decoded, at four bytes each. The largest are reduced."""
BAND_ROWS = 64
KEPT_AT_SIZE, LEAST_KEPT = 10 * MEGAPIXEL, 128
"""The pixels that `at_size` keeps in all, and the least side at which `filling` asks it for a picture."""
MOST_KEPT, LARGEST_DRAWING = 256, 2048
ORIENTATION, ON_ITS_SIDE = 0x0112, (5, 6, 7, 8)
OPAQUE, DEEP_GREYS = 255, 257

# Pillow would refuse to tell the size of a huge picture. `IMAGE_SIDE` is checked before any is decoded.
Image.MAX_IMAGE_PIXELS = None


def _name(tag: str) -> str:
    return tag.rpartition("}")[2]


class Svg:
    """Raises ValueError if the bytes are no SVG document with a size."""

    def __init__(self, data: bytes) -> None:
        try:
            self.root = fromstring(data)
        except (ParseError, LookupError) as error:
            raise ValueError("not XML") from error
        if _name(self.root.tag) != "svg":
            raise ValueError("not SVG")
        self.size = self._measure()
        self.has_links = self._drop_links()

    def _measure(self) -> tuple[int, int]:
        box = [float(each) for each in re.findall(NUMBER, self.root.get("viewBox", ""))]
        box_width, box_height = box[2:] or (0, 0)
        width, height = _pixels(self.root, "width", box_width), _pixels(self.root, "height", box_height)
        return (width, height) if width and height else (round(box_width), round(box_height))

    def _drop_links(self) -> bool:
        """A level travels without the other files that its pictures name, and must not read any."""
        links = [
            (element, attribute)
            for element in self.root.iter()
            for attribute, target in element.items()
            if _name(attribute) == "href" and _name(element.tag) != "a"
            if not target.startswith(("#", "data:"))
        ]
        for element, attribute in links:
            del element.attrib[attribute]
        return bool(links)

    def embedded(self) -> Iterator[bytes]:
        """The files that it holds inside it."""
        for element in self.root.iter():
            for target in element.attrib.values():
                if target.startswith("data:"):
                    kind, _, quoted = target.partition(",")
                    data = unquote_to_bytes(quoted)
                    yield base64.b64decode(data + BASE64_PADDING) if kind.lower().endswith("base64") else data

    def as_png(self) -> bytes:
        """Text is set in our own font, so that it is the same on every machine."""
        # Few levels have an SVG picture.
        import resvg_py

        self.root.attrib.update(width=str(self.size[0]), height=str(self.size[1]), preserveAspectRatio="none")
        if self.root.tag == "svg":
            self.root.set("xmlns", SVG_NAMESPACE)
        return resvg_py.svg_to_bytes(
            tostring(self.root, encoding="unicode"),
            dpi=DOTS_PER_INCH,
            skip_system_fonts=True,
            font_dirs=[str(ASSETS / "fonts")],
            font_family=SVG_FONT,
            serif_family=SVG_FONT,
        )


def _pixels(root: Element, name: str, whole: float) -> int:
    found = LENGTH.fullmatch(root.get(name, ""))
    if found is None:
        return 0
    return int(float(found[1]) * (whole / 100 if found[2] == "%" else PIXELS_PER.get(found[2], 0)))


def _opened(data: bytes) -> Image.Image | Svg:
    try:
        return Image.open(io.BytesIO(data), formats=FORMATS)
    except UnidentifiedImageError:
        return Svg(data)


def image_size(data: bytes) -> Size | None:
    """Width and height, without decoding. None if this is no PNG, JPEG, GIF, BMP, WebP or SVG image."""
    try:
        size = _opened(data).size
    except UNREADABLE:
        return None
    return size if min(size) > 0 else None


def upright_size(data: bytes) -> Size | None:
    """As `image_size`, for a photograph the way up that its camera noted."""
    size = image_size(data)
    with contextlib.suppress(*UNREADABLE):
        if size and not isinstance(opened := _opened(data), Svg) and opened.format != "PNG":
            return (size[1], size[0]) if opened.getexif().get(ORIENTATION) in ON_ITS_SIDE else size
    return size


def is_turned(data: bytes) -> bool:
    """Whether it needs the note of its camera to be the right way up. Tiled reads no such note."""
    with contextlib.suppress(*UNREADABLE):
        opened = _opened(data)
        return not isinstance(opened, Svg) and opened.getexif().get(ORIENTATION, 1) != 1
    return False


def names_other_files(data: bytes) -> bool:
    """Of an image that has a size."""
    opened = _opened(data)
    return isinstance(opened, Svg) and opened.has_links


def _largest_side(data: bytes) -> int:
    """Of an image that has a size, or of one that it holds."""
    opened = _opened(data)
    held = filter(image_size, opened.embedded()) if isinstance(opened, Svg) else ()
    return max([*opened.size, *map(_largest_side, held)])


def decoded(data: bytes, side: int = 0) -> Image.Image | None:
    """None if the image is damaged, or too large. A JPEG or an SVG is decoded near `side`, if given."""
    try:
        if _largest_side(data) > IMAGE_SIDE:
            return None
        opened = _opened(data)
        if side and isinstance(opened, Svg):
            scale = min(side / min(opened.size), LARGEST_DRAWING / max(opened.size))
            opened.size = math.ceil(opened.size[0] * scale), math.ceil(opened.size[1] * scale)
        elif side and not isinstance(opened, Svg):
            opened.draft(None, (side, side))
        image = Image.open(io.BytesIO(opened.as_png())) if isinstance(opened, Svg) else opened
        image.load()
    except UNREADABLE:
        return None
    return image


def _in_colour(image: Image.Image, transparent: Colour | None) -> Image.Image:
    """With its colours multiplied by their opacity, so that a clear pixel stains no neighbour."""
    if image.mode.startswith("I"):
        image = image.point(lambda grey: grey / DEEP_GREYS)
    image = image.convert("RGBA")
    if transparent:
        difference = ImageChops.difference(image.convert("RGB"), Image.new("RGB", image.size, transparent))
        red, green, blue = difference.split()
        differs = ImageChops.lighter(ImageChops.lighter(red, green), blue).point(lambda by: OPAQUE * bool(by))
        image.putalpha(ImageChops.darker(image.getchannel("A"), differs))
    return image.convert("RGBa")


def _reduced(image: Image.Image, factor: int, transparent: Colour | None) -> Image.Image:
    """Band by band, since each step on the whole would copy it."""
    reduced = Image.new("RGBa", (math.ceil(image.width / factor), math.ceil(image.height / factor)))
    for top in range(0, reduced.height, BAND_ROWS):
        band = image.crop((0, top * factor, image.width, min(image.height, (top + BAND_ROWS) * factor)))
        reduced.paste(_in_colour(band, transparent).reduce(factor), (0, top))
    return reduced


_at_size: OrderedDict[tuple[bytes, int], Image.Image | None] = OrderedDict()


def at_size(data: bytes, side: int) -> Image.Image | None:
    """Upright, in mode RGBA, and reduced by a whole factor, though not below that side. None if damaged."""
    if (data, side) not in _at_size:
        _at_size[data, side] = _upright(data, side)
        pixels = sum(math.prod(each.size) for each in _at_size.values() if each)
        while len(_at_size) > MOST_KEPT or (pixels > KEPT_AT_SIZE and len(_at_size) > 1):
            _, dropped = _at_size.popitem(last=False)
            pixels -= math.prod(dropped.size) if dropped else 0
    _at_size.move_to_end((data, side))
    return _at_size[data, side]


def _upright(data: bytes, side: int) -> Image.Image | None:
    image = decoded(data, side) if image_size(data) else None
    if image is None:
        return None
    factor = max(1, min(image.size) // side)
    if image.mode == "RGB" and not image.has_transparency_data:
        # A photograph needs none of the copies that transparency takes.
        reduced = image.reduce(factor) if factor > 1 else image
        reduced.putalpha(OPAQUE)
    else:
        reduced = _reduced(image, factor, None).convert("RGBA")
    # A camera stores a photograph as the sensor saw it, with a note of which way is up.
    with contextlib.suppress(*UNREADABLE):
        reduced.getexif()[ORIENTATION] = image.getexif().get(ORIENTATION, 1)
        ImageOps.exif_transpose(reduced, in_place=True)
    return reduced


def _kept_side(side: float) -> int:
    return max(LEAST_KEPT, 1 << (math.ceil(side) - 1).bit_length())


def filling(data: bytes, size: Size) -> Image.Image | None:
    """A picture's middle, at that size. Each size is cut from one of a few that are kept."""
    whole = at_size(data, _kept_side(max(size)))
    return whole and ImageOps.fit(whole, size, Image.Resampling.LANCZOS)


def _factors(sizes: dict[str, Size]) -> dict[str, int]:
    """Each picture takes what it needs of an equal share, and leaves the rest to the larger ones."""
    factors, room, unspent = {}, float(KEPT_PIXELS), MOST_MEGAPIXELS * MEGAPIXEL
    for place, key in enumerate(sorted(sizes, key=lambda key: math.prod(sizes[key]))):
        pixels = math.prod(sizes[key])
        unspent -= pixels
        # The reader holds a map to the limits, but a save may hold anything.
        if unspent >= 0:
            factors[key] = math.ceil(math.sqrt(pixels * (len(sizes) - place) / room))
            room -= pixels / factors[key] ** 2
    return factors


class Pictures:
    """Each is decoded when it is first drawn."""

    def __init__(self, images: dict[str, bytes], transparent: dict[str, Colour]) -> None:
        self.images = images
        self.transparent = transparent
        self.factors = _factors({key: size for key, data in images.items() if (size := image_size(data))})
        self._kept: dict[str, Image.Image | None] = {}

    def _whole(self, key: str) -> Image.Image | None:
        if key in self.factors and key not in self._kept:
            image = decoded(self.images[key])
            self._kept[key] = image and _reduced(image, self.factors[key], self.transparent.get(key))
        return self._kept.get(key)

    def _photo(self, key: str, part: Part | None, least: tuple[float, float]) -> Image.Image | None:
        size = upright_size(self.images[key]) if key in self.factors else None
        if size is None:
            return None
        x, y, width, height = part or (0, 0, *size)
        scale = min(1, max(least[0] / max(1, width), least[1] / max(1, height)))
        whole = at_size(self.images[key], _kept_side(scale * min(size)))
        if whole is None:
            return None
        shrink = whole.width / size[0]
        left, top = max(0, int(x * shrink)), max(0, int(y * shrink))
        right = min(whole.width, math.ceil((x + width) * shrink))
        bottom = min(whole.height, math.ceil((y + height) * shrink))
        if right <= left or bottom <= top:
            return None
        return whole.crop((left, top, right, bottom)).convert("RGBa")

    def part(self, picture: Decoration, least: tuple[float, float]) -> Image.Image | None:
        """What a decoration shows, in mode RGBa, reduced by a whole factor but not below that size.

        None if a placeholder must do.
        """
        key = picture.image or ""
        if picture.photo:
            return self._photo(key, picture.part, least)
        whole = self._whole(key)
        if whole is None:
            return None
        left, top, right, bottom = 0, 0, whole.width, whole.height
        if picture.part:
            (x, y, width, height), factor = picture.part, self.factors[key]
            left, top = max(0, x // factor), max(0, y // factor)
            right = min(right, math.ceil((x + width) / factor))
            bottom = min(bottom, math.ceil((y + height) / factor))
        if right <= left or bottom <= top:
            return None
        across, down = (right - left) / max(1, least[0]), (bottom - top) / max(1, least[1])
        part = whole.reduce((max(1, int(across)), max(1, int(down))), (left, top, right, bottom))
        if picture.tint:
            return ImageChops.multiply(part, Image.new("RGBa", part.size, (*picture.tint, OPAQUE)))
        return part


def pictures_of(level: Level) -> Pictures:
    """The same for levels with the same images, as the editor makes at each change."""
    return _pictures(tuple(level.images.items()), tuple(level.transparent.items())) if level.images else NONE


@lru_cache(1)
def _pictures(images: tuple[tuple[str, bytes], ...], transparent: tuple[tuple[str, Colour], ...]) -> Pictures:
    return Pictures(dict(images), dict(transparent))


NONE = Pictures({}, {})
