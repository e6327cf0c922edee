"""A level's SVG pictures, at the size that Tiled gives them."""

import base64
import re
from collections.abc import Iterator
from urllib.parse import unquote_to_bytes
from xml.etree.ElementTree import Element, ParseError, fromstring, tostring

from game.files.folders import ASSETS

NAMESPACE = "http://www.w3.org/2000/svg"
DOTS_PER_INCH = 90
PIXELS_PER: dict[str, float] = {"": 1, "px": 1, "pt": 1, "pc": 1, "in": DOTS_PER_INCH}
PIXELS_PER |= {"cm": DOTS_PER_INCH / 2.54, "mm": DOTS_PER_INCH / 25.4}
"""As Qt, which draws for Tiled, reads the size of a document. A browser has 96 dots to the inch."""
NUMBER = r"[-+]?(?:\d{1,12}(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d\b)?"
LENGTH = re.compile(rf"\s*({NUMBER})\s*([a-z%]*)\s*")
FONT = "Inter"
PADDING = b"=="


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
                    yield base64.b64decode(data + PADDING) if kind.lower().endswith("base64") else data

    def as_png(self) -> bytes:
        """Text is set in our own font, so that it is the same on every machine."""
        # Few levels have an SVG picture.
        import resvg_py

        self.root.attrib.update(width=str(self.size[0]), height=str(self.size[1]), preserveAspectRatio="none")
        if self.root.tag == "svg":
            self.root.set("xmlns", NAMESPACE)
        return resvg_py.svg_to_bytes(
            tostring(self.root, encoding="unicode"),
            dpi=DOTS_PER_INCH,
            skip_system_fonts=True,
            font_dirs=[str(ASSETS / "fonts")],
            font_family=FONT,
            serif_family=FONT,
        )


def _pixels(root: Element, name: str, whole: float) -> int:
    found = LENGTH.fullmatch(root.get(name, ""))
    if found is None:
        return 0
    return int(float(found[1]) * (whole / 100 if found[2] == "%" else PIXELS_PER.get(found[2], 0)))
