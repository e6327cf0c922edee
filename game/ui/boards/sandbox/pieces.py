"""Any side of any piece at any size, from its look alone. Nothing here knows of a table."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

import pygame
from pygame import FRect, Rect, Surface

from game.rules.sandbox import faces
from game.rules.sandbox.faces import Art, Frame, Lines, Mark, Patch, Words
from game.rules.sandbox.state import Look
from game.ui import theme
from game.ui.context import CONTEXT, Point, words
from game.ui.paint import sprites, svg, text
from game.ui.paint.cache import cached
from game.ui.paint.sprites import Picture
from game.ui.theme import TextStyle

if TYPE_CHECKING:
    from PIL.Image import Image

SETTING = 40
"""Words are fitted with letters of this many pixels, so that lines break alike at every zoom."""
LEADING, SHRINK, SMALLEST_SHARE = 1.2, 0.88, 0.3
LONGEST_TEXT = 1500
SMALLEST_DECODED, LARGEST_DECODED = 64, 2048
EDGE, EDGE_PIXELS = "#A0A0A0", 0.8
BAND_ROWS = 256


@dataclass(frozen=True)
class Side:
    """All that a picture of one side depends on, but for its size. It is hashed, as the cache's key."""

    look: Look
    up: bool = True
    face: int = 0
    picture: bytes | None = field(default=None, repr=False)
    language: str = ""

    def marks(self) -> list[Mark]:
        shown = (self.look.picture, self.look.back) if self.picture else ()
        return faces.marks(self.look, shown, self.up, self.face)


def side_of(look: Look, pictures: Mapping[str, bytes], up: bool = True, face: int = 0) -> Side:
    """`pictures` is `Setup.pictures`."""
    data = pictures.get(look.picture if up else look.back)
    return Side(look, up, face, data, CONTEXT.texts.language)


def picture(side: Side) -> Picture:
    """For the kit's `Image`, the log and tips."""
    return lambda size: drawn(side, size / max(faces.bounds(side.look)[2:]))


@cached
def drawn(side: Side, zoom: float) -> Surface:
    """Upright, with `zoom` pixels to the centimetre."""
    return part_drawn(side, zoom)


def part_drawn(side: Side, zoom: float, part: Rect | None = None) -> Surface:
    """Only some of its pixels, since a board seen from close by is far larger than the window."""
    marks, whole = side.marks(), _box(faces.bounds(side.look), zoom)
    part = part or whole
    surface = sprites.clear(part.size)
    if side.look.cut_out and side.picture:
        alone = Art(faces.bounds(side.look), side.look.picture)
        if _paint_art(surface, alone, side.picture, zoom, part):
            return surface
    for mark in marks:
        if isinstance(mark, Words):
            _paint_words(surface, mark, zoom, part)
        elif isinstance(mark, Art):
            if not _paint_art(surface, mark, side.picture or b"", zoom, part):
                return part_drawn(Side(side.look, side.up, side.face), zoom, part)
        elif isinstance(mark, Patch) and mark is marks[0]:
            surface.fill(mark.colour)
        elif isinstance(mark, Patch) or mark.paths:
            surface.blit(svg.render(_elements(mark, zoom), part.size, part.topleft))
    body = marks[0]
    if isinstance(body, Patch) and (body.corner or body.outline != "square"):
        cutter = _cutter(body, zoom) if part == whole else _part_of_cutter(body, zoom, part)
        surface.blit(cutter, special_flags=pygame.BLEND_RGBA_MULT)
    return surface


def _part_of_cutter(body: Patch, zoom: float, part: Rect) -> Surface:
    """Multiplied by it, a picture takes the piece's shape, with a darker edge."""
    inner = body._replace(frame=body.frame.inset(EDGE_PIXELS / zoom))
    elements = svg.fill(outline(body, zoom), EDGE) + svg.fill(outline(inner, zoom), theme.WHITE)
    return svg.render(elements, part.size, part.topleft)


@cached
def _cutter(body: Patch, zoom: float) -> Surface:
    return _part_of_cutter(body, zoom, _box(body.frame, zoom))


def _box(frame: Frame, zoom: float) -> Rect:
    x, y, width, height = (round(each * zoom) for each in frame)
    return Rect(x, y, max(1, width), max(1, height))


def outline(patch: Patch, zoom: float) -> str:
    x, y, width, height = (each * zoom for each in patch.frame)
    centre = x + width / 2, y + height / 2
    if patch.outline == "round":
        return svg.disc(centre, width / 2)
    if patch.outline == "hex":
        return svg.outline(svg.regular(centre, height / 2, faces.HEX_CORNERS))
    return svg.rounded(x, y, width, height, patch.corner * zoom)


def _elements(mark: Patch | Lines, zoom: float) -> str:
    if isinstance(mark, Lines):
        paths = (svg.outline([(x * zoom, y * zoom) for x, y in each], closed=False) for each in mark.paths)
        return svg.stroke("".join(paths), mark.colour, max(0.7, mark.width * zoom))
    data = outline(mark, zoom)
    return svg.stroke(data, mark.colour, mark.line * zoom) if mark.line else svg.fill(data, mark.colour)


def _side_to_decode(whole: tuple[int, int], wanted: tuple[int, int]) -> int:
    """The picture's own, halved as often as it can be. So few sizes spare decoding it again at each zoom."""
    share = max(wanted[0] / whole[0], wanted[1] / whole[1], SMALLEST_DECODED / min(whole))
    side = min(whole) * 2.0 ** math.ceil(math.log2(share))
    while side > LARGEST_DECODED:
        side /= 2
    return int(side)


def _paint_art(surface: Surface, art: Art, data: bytes, zoom: float, part: Rect) -> bool:
    """False if the picture is damaged."""
    # Most boxes have no picture, and should not wait for Pillow.
    from game.files.pictures import at_size, upright_size

    box = _box(art.frame, zoom)
    shown = box.clip(part)
    if not (shown.width and shown.height):
        return True
    image = at_size(data, _side_to_decode(upright_size(data) or box.size, box.size))
    if image is None:
        return False
    across, down = image.width / box.width, image.height / box.height
    if not art.stretched:
        across = down = min(across, down)
    # Band by band, since Pillow copies all that it is given to resize.
    for row in range(shown.top, shown.bottom, BAND_ROWS):
        band = shown.clip(shown.left, row, shown.width, BAND_ROWS)
        left = image.width / 2 + (band.left - box.left - box.width / 2) * across
        top = image.height / 2 + (band.top - box.top - box.height / 2) * down
        source = FRect(left, top, band.width * across, band.height * down)
        surface.blit(_resized(image, source, band.size), band.move(-part.left, -part.top))
    return True


def _resized(image: "Image", source: FRect, size: tuple[int, int]) -> Surface:
    margin = 2 * math.ceil(max(1, source.height / size[1]))
    around = svg.bounds([source.topleft, source.bottomright], margin).clip((0, 0), image.size)
    x, y = max(0, source.left - around.left), max(0, source.top - around.top)
    box = x, y, min(around.width, x + source.width), min(around.height, y + source.height)
    cut = image.crop((*around.topleft, *around.bottomright)).resize(size, box=box)
    return pygame.image.frombytes(cut.tobytes(), size, "RGBA")


def _fitted(marked: str, style: TextStyle, room: Point) -> tuple[tuple[str, ...], float]:
    """The lines, and the share of the wanted size at which they fit with no word broken. `room` is in ems."""
    share, longest = 1.0, max(text.width_of(word, style) for word in ["", *marked.split()])
    while True:
        width, most = math.floor(room[0] * SETTING / share), int(room[1] / share / LEADING)
        if share * SHRINK < SMALLEST_SHARE:
            return text.wrap(marked, style, width, max(1, most)), share
        if longest <= width and len(lines := text.wrap(marked, style, width)) <= most:
            return lines, share
        share *= SHRINK


def _paint_words(surface: Surface, mark: Words, zoom: float, part: Rect) -> None:
    font, size = theme.BOLD if mark.bold else theme.MEDIUM, SETTING / CONTEXT.scale
    style = TextStyle(font, size, size * LEADING, mark.colour)
    room = mark.frame.width / mark.size, mark.frame.height / mark.size
    lines, share = _fitted(words(mark.wording)[:LONGEST_TEXT], style, room)
    size = min(mark.size * share * zoom, max(part.size) / 2) / CONTEXT.scale
    box = _box(mark.frame, zoom).move(-part.left, -part.top)
    text.paint_lines(surface, lines, style.sized(size), box, mark.align)
