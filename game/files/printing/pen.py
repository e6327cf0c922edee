"""Shapes, lettering and our art on a PDF page, in millimetres from its top left corner."""

import io
import math
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from fpdf import FPDF
from fpdf.drawing import BlendGroup
from fpdf.drawing_primitives import Transform
from fpdf.fonts import TTFFont
from fpdf.output import ResourceCatalog
from PIL import Image, ImageOps

from game.core.level import Point
from game.core.messages import Message, Wording, say
from game.files.folders import ASSETS
from game.files.pictures import OPAQUE, at_size, upright_size
from game.files.printing import low_ink
from game.files.texts import Texts

PIXELS_PER_MM, KEPT_PHOTOS, JPEG_QUALITY = 12, 16, 92
LONGEST_PHOTO = 5000
"""In pixels. A larger piece has fewer to the millimetre."""

STORED_WIDTH = 50.0
"""In millimetres. A form is drawn at the page's top left corner, and moved and scaled from there."""
FIRST_FORM = 1_000_000
"""Forms and pictures share one series of names, but fpdf2 numbers pictures from 1 whatever forms exist."""


class _Form(BlendGroup):
    def __init__(self, stream: str, page_size: tuple[float, float]) -> None:
        self.stream = stream
        self.page_size = page_size

    def render(self, resource_registry: ResourceCatalog) -> str:
        self.resources = resource_registry.scan_stream(self.stream)
        return self.stream

    def get_bounding_box(self) -> tuple[float, float, float, float]:
        return 0, 0, *self.page_size


class Document(FPDF):
    def __init__(self, size: tuple[float, float]) -> None:
        super().__init__(unit="mm", format=size)
        self.set_auto_page_break(False)
        self._resource_catalog.next_xobject_index = FIRST_FORM
        self._forms: dict[str, int] = {}

    def stamp(self, svg: str, x: float, y: float, width: float) -> None:
        if svg not in self._forms:
            self._forms[svg] = self._store(svg)
        scale, command = width / STORED_WIDTH, f"/I{self._forms[svg]} Do"
        with self.transform(Transform(scale, 0, 0, scale, x, y)):
            self._out(command)
        self._resource_catalog.index_stream_resources(command, self.page)

    def clip_to(self, outline: Sequence[Point]) -> None:
        """Until the local context ends. fpdf2 itself clips only to boxes and ellipses."""
        first, *rest = (f"{x * self.k:.2f} {(self.h - y) * self.k:.2f}" for x, y in outline)
        self._out(" ".join([f"{first} m", *(f"{each} l" for each in rest), "h W n"]))

    def _store(self, svg: str) -> int:
        contents = self.pages[self.page].contents
        assert isinstance(contents, bytearray)
        start = len(contents)
        with self.local_context():
            self.image(io.BytesIO(svg.encode()), 0, 0, STORED_WIDTH)
        form = _Form(contents[start:].decode("latin-1"), (self.w_pt, self.h_pt))
        del contents[start:]
        return self._resource_catalog.register_blend_form(form)


INK, GREY, RULE, PAPER, WHITE = "#2B1A1C", "#6B6058", "#B9B0A4", "#F8EFDA", "#FFFFFF"
ACCENT = "#8A4B14"
FONTS = {"regular": "Inter-Regular.ttf", "bold": "Inter-Bold.ttf"}
"""TrueType copies, since fpdf2 mislabels the OpenType ones: see scripts/print_fonts.py."""
POINT = 25.4 / 72
LEADING, CAPITAL_HEIGHT = 1.28, 0.73
SMALLEST_LETTERS, SHRINK_STEP = 5.0, 0.5
NO_GLYPH = "□"
MOST_GLYPHS_NAMED = 12
DASH, DASH_GAP = 1.4, 1.0
SVG_PARTS = re.compile(r'(<svg[^>]*viewBox="0 0 ([\d.]+) ([\d.]+)"[^>]*>)(.*)</svg>', re.DOTALL)

Align = Literal["left", "centre", "right"]
SHARES = {"left": 0.0, "centre": 0.5, "right": 1.0}


class Area(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, centre: Point, width: float, height: float | None = None) -> "Area":
        height = width if height is None else height
        return cls(centre[0] - width / 2, centre[1] - height / 2, width, height)

    @classmethod
    def holding(cls, points: Sequence[Point]) -> "Area":
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.at(0.5, 0.5)

    def at(self, across: float, down: float) -> Point:
        """A point, by its shares of the width and the height."""
        return self.x + across * self.width, self.y + down * self.height

    def part(self, across: float, down: float, width: float, height: float) -> "Area":
        """An area, by its shares of this one."""
        return Area(*self.at(across, down), width * self.width, height * self.height)

    def inset(self, margin: float) -> "Area":
        return Area.around(self.centre, self.width - 2 * margin, self.height - 2 * margin)

    def meets(self, other: "Area") -> bool:
        across = self.x <= other.right and other.x <= self.right
        return across and self.y <= other.bottom and other.y <= self.bottom


@dataclass(frozen=True)
class Ink:
    """`role` is what low ink does to the fill.

    A field becomes a tint with a line round it, and a ground a tint alone. A sign is dark. A wash is already
    pale, and means something, so it stays.
    """

    fill: str | None = None
    stroke: str | None = None
    width: float = 0.2
    dashed: bool = False
    role: Literal["field", "ground", "sign", "wash"] = "field"

    def saving(self) -> "Ink":
        """As it is in low ink."""
        was_light = self.stroke is None or low_ink.is_blank(self.stroke)
        stroke = low_ink.darkened(self.stroke) if self.stroke and was_light else self.stroke
        if self.fill is None or self.role == "wash":
            return replace(self, stroke=stroke)
        if self.role == "sign":
            return replace(self, fill=low_ink.for_letters(self.fill), stroke=stroke)
        tinted = replace(self, fill=low_ink.tint(self.fill), stroke=stroke)
        if self.role == "field" and was_light and not low_ink.is_blank(self.fill):
            return replace(tinted, stroke=low_ink.darkened(self.fill), width=low_ink.EDGE)
        return tinted


@dataclass(frozen=True)
class Type:
    """`size` is in points."""

    size: float
    font: str = "regular"
    colour: str = INK
    align: Align = "left"

    @property
    def line(self) -> float:
        return self.size * POINT * LEADING

    def aligned(self, align: Align) -> "Type":
        return replace(self, align=align)


CUT = Ink(stroke=GREY, width=0.15)
FOLD = Ink(stroke=GREY, width=0.15, dashed=True)
HEADING, BODY, STRONG, NOTE = Type(11, "bold"), Type(8.5), Type(8.5, "bold"), Type(7, colour=GREY)


@cache
def _drawing(name: str) -> tuple[str, float, float, str]:
    """An SVG file's opening tag, width, height and body."""
    parts = SVG_PARTS.search((ASSETS / "art" / f"{name}.svg").read_text(encoding="utf-8"))
    assert parts is not None
    return parts[1], float(parts[2]), float(parts[3]), parts[4]


def has_art(name: str) -> bool:
    return (ASSETS / "art" / f"{name}.svg").is_file()


def regular(centre: Point, radius: float, sides: int, turn: float = 0) -> list[Point]:
    angles = (math.radians(turn) + math.tau * side / sides for side in range(sides))
    return [(centre[0] + radius * math.cos(each), centre[1] + radius * math.sin(each)) for each in angles]


class Pen:
    def __init__(self, size: Point, texts: Texts, low_ink: bool = False) -> None:
        self.texts = texts
        self.low_ink = low_ink
        self.pdf = Document(size)
        for font, file in FONTS.items():
            self.pdf.add_font(font, fname=ASSETS / "fonts" / file)
        embedded = self.pdf.fonts["regular"]
        assert isinstance(embedded, TTFFont)
        self._glyphs = embedded.cmap
        self._missing: set[str] = set()
        self.cut_short: dict[str, int] = {}
        """Each text that did not fit its place, with the number that sends its reader to the whole."""

    @property
    def picture_strength(self) -> float:
        return low_ink.PICTURE_STRENGTH if self.low_ink else 1

    def warnings(self) -> list[Message]:
        letters = " ".join(sorted(self._missing)[:MOST_GLYPHS_NAMED])
        return [say("print-missing-letters", letters=letters, sign=NO_GLYPH)] if letters else []

    @contextmanager
    def _inked(self, ink: Ink) -> Iterator[str]:
        ink = ink.saving() if self.low_ink else ink
        with self.pdf.local_context():
            if ink.fill:
                self.pdf.set_fill_color(ink.fill)
            if ink.stroke:
                self.pdf.set_draw_color(ink.stroke)
                self.pdf.set_line_width(ink.width)
            if ink.dashed:
                self.pdf.set_dash_pattern(DASH, DASH_GAP)
            yield "D" * bool(ink.stroke) + "F" * bool(ink.fill)

    def box(self, area: Area, ink: Ink, corner: float = 0) -> None:
        with self._inked(ink) as style:
            self.pdf.rect(*area, style=style, round_corners=bool(corner), corner_radius=corner)

    def disc(self, centre: Point, diameter: float, ink: Ink) -> None:
        with self._inked(ink) as style:
            self.pdf.ellipse(*Area.around(centre, diameter), style=style)

    def polygon(self, points: Sequence[Point], ink: Ink) -> None:
        with self._inked(ink) as style:
            self.pdf.polygon(list(points), style=style)

    def line(self, points: Sequence[Point], ink: Ink) -> None:
        self.lines([points], ink)

    def lines(self, paths: Iterable[Sequence[Point]], ink: Ink) -> None:
        with self._inked(ink):
            for points in paths:
                self.pdf.polyline(list(points))

    @contextmanager
    def clipped(self, area: Area) -> Iterator[None]:
        with self.pdf.local_context(), self.pdf.rect_clip(*area):
            yield

    @contextmanager
    def clipped_to(self, outline: Sequence[Point]) -> Iterator[None]:
        with self.pdf.local_context():
            self.pdf.clip_to(outline)
            yield

    def shifted(self, by: Point) -> AbstractContextManager[None]:
        return self.pdf.transform(Transform.translation(*by))

    def turned(self, degrees: float, pivot: Point) -> AbstractContextManager[None]:
        """Anticlockwise."""
        return self.pdf.rotation(degrees, *pivot)

    def art(self, name: str, area: Area, turn: float = 0, colour: str | None = None) -> None:
        """A drawing of `assets/art`, as large as fits. `colour` replaces that of a one-colour icon."""
        opening, width, height, body = _drawing(name)
        if colour:
            body = re.sub(r"#[0-9A-Fa-f]{6}", colour, body)
        scale = min(area.width / width, area.height / height)
        place = Area.around(area.centre, width * scale, height * scale)
        if self.low_ink and colour:
            body = body.replace(colour, low_ink.for_letters(colour))
        elif self.low_ink:
            body = low_ink.line_art(body, width, math.ceil(place.width))
        with self.turned(turn, area.centre):
            self.pdf.stamp(f"{opening}{body}</svg>", place.x, place.y, place.width)

    def medallion(self, data: bytes | None, area: Area, turn: float = 0) -> bool:
        """One of `Setup.pictures`, cut to the largest disc that fits. False if it is damaged."""
        disc = Area.around(area.centre, min(area.width, area.height))
        with self.turned(turn, area.centre), self.pdf.elliptic_clip(*disc):
            return self.photo(data, disc)

    def photo(self, data: bytes | None, area: Area, stretched: bool = False) -> bool:
        """One of `Setup.pictures` fills the area, cut or `stretched`. False if it cannot be shown."""
        density = min(PIXELS_PER_MM, LONGEST_PHOTO / max(area.width, area.height, 1))
        size = max(1, round(area.width * density)), max(1, round(area.height * density))
        file = _photo_file(data, size, stretched, self.picture_strength) if data else None
        if file:
            self.pdf.image(io.BytesIO(file), *area)
        return file is not None

    def words(self, wording: Wording) -> str:
        """One line of text that the font can print."""
        text = re.sub(r"[ \t\n]+", " ", self.texts.plain(wording)).strip(" ")
        missing = {letter for letter in text if ord(letter) not in self._glyphs}
        self._missing |= missing
        return text.translate({ord(letter): NO_GLYPH for letter in missing})

    def title_of(self, wording: Wording) -> str:
        """A name that stands alone has a capital."""
        text = self.words(wording)
        return text[:1].upper() + text[1:]

    def number(self, value: float) -> str:
        return self.words(say("print-number", number=round(value, 1) or 0))

    def width_of(self, text: str, style: Type) -> float:
        return self.pdf.fonts[style.font].get_text_width(text, style.size, None)[1] * POINT

    def write(
        self, wording: Wording, at: Point, style: Type, room: float = math.inf, *, needed: bool = True
    ) -> None:
        """One line, whose capitals are centred on `at`'s height. It shrinks, then is cut, to fit `room`.

        What is cut goes into `cut_short`, if it is `needed` for play.
        """
        text = self.words(wording)
        if (width := self.width_of(text, style)) > room:
            size = min(style.size, max(SMALLEST_LETTERS, math.floor(style.size * room / width * 10) / 10))
            style = replace(style, size=size)
            if self.width_of(text, style) > room:
                text = self._cut(text, style, room, self._noted(text) if needed else "…")
        x = at[0] - SHARES[style.align] * self.width_of(text, style)
        with self.pdf.local_context():
            self.pdf.set_font(style.font, size=style.size)
            self.pdf.set_text_color(low_ink.for_letters(style.colour) if self.low_ink else style.colour)
            self.pdf.text(x, at[1] + style.size * POINT * CAPITAL_HEIGHT / 2, text)

    def wrap(self, wording: Wording, style: Type, room: float) -> list[str]:
        lines: list[str] = []
        for word in self.words(wording).split(" "):
            if lines and self.width_of(f"{lines[-1]} {word}", style) <= room:
                lines[-1] += f" {word}"
                continue
            while word:
                length = self._fitting(word, style, room)
                lines.append(word[:length])
                word = word[length:]
        return lines

    def fill(
        self, wording: Wording, area: Area, style: Type, middle: bool = False, *, needed: bool = True
    ) -> None:
        """A paragraph in the largest letters that fit. What overflows even the smallest is cut."""
        lines = self.wrap(wording, style, area.width)
        while len(lines) * style.line > area.height and style.size > SMALLEST_LETTERS:
            style = replace(style, size=style.size - SHRINK_STEP)
            lines = self.wrap(wording, style, area.width)
        self.write_lines(lines, wording, area, style, middle, needed=needed)

    def write_lines(
        self,
        lines: list[str],
        wording: Wording,
        area: Area,
        style: Type,
        middle: bool,
        *,
        needed: bool = True,
    ) -> None:
        """Those that `wording` was wrapped into, as far as they fit."""
        most = max(1, int(area.height / style.line))
        if len(lines) > most:
            ending = self._noted(self.words(wording)) if needed else "…"
            last = self._cut(" ".join(lines[most - 1 : most + 1]), style, area.width, ending)
            lines = [*lines[: most - 1], last]
        x, top = area.at(SHARES[style.align], 0)
        top += (area.height - len(lines) * style.line) / 2 if middle else 0
        for index, line in enumerate(lines):
            self.write(line, (x, top + (index + 0.5) * style.line), style)

    def _fitting(self, text: str, style: Type, room: float) -> int:
        """How many of its first letters fit, which is at least one."""
        for length, letter in enumerate(text):
            room -= self.width_of(letter, style)
            if room < 0:
                return max(1, length)
        return len(text)

    def _noted(self, text: str) -> str:
        return f"… [{self.cut_short.setdefault(text, len(self.cut_short) + 1)}]"

    def _cut(self, text: str, style: Type, room: float, ending: str) -> str:
        return text[: self._fitting(text, style, room - self.width_of(ending, style))].rstrip() + ending


@lru_cache(KEPT_PHOTOS)
def _photo_file(data: bytes, size: tuple[int, int], stretched: bool, strength: float) -> bytes | None:
    width, height = upright_size(data) or size
    image = at_size(data, math.ceil(min(width, height) * max(size[0] / width, size[1] / height)))
    if image is None:
        return None
    if not stretched:
        image = ImageOps.fit(image, size, Image.Resampling.LANCZOS)
    elif image.width > size[0] or image.height > size[1]:
        image = image.resize(size, Image.Resampling.LANCZOS)
    if strength < 1:
        paled = [round(OPAQUE - (OPAQUE - each) * strength) for each in range(OPAQUE + 1)]
        image = image.point(paled * 3 + list(range(OPAQUE + 1)))
    file = io.BytesIO()
    if image.getchannel("A").getextrema()[0] == OPAQUE:
        image.convert("RGB").save(file, "JPEG", quality=JPEG_QUALITY, subsampling=0)
    else:
        image.save(file, "PNG")
    return file.getvalue()
