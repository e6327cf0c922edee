"""What each side of a piece shows, as plain marks that the table and print both draw.

All is in centimetres, from the top left corner of the piece's `bounds`. Marks are drawn in their order, and
cut to the first, which is the piece's whole outline.
"""

from collections.abc import Container, Iterator
from math import ceil
from typing import Literal, NamedTuple
from zlib import crc32

from game.core import hexes
from game.core.geometry import Point, turned
from game.core.messages import Wording, in_both_languages
from game.rules.sandbox.state import HIDDEN, Look, Outline

INK, SOFT_INK, PAPER, WHITE, RULE = "#2B1A1C", "#6B5A52", "#FBF5E6", "#FFFFFF", "#D9C9A6"
BOARD, IVORY = "#C9B489", "#F6EEDA"
COLOURS = ("#2F5F9E", "#A8392F", "#2E7550", "#7A4A94", "#B5701C", "#23767E", "#9C3D68", "#5C6470")
"""For what has none of its own, by its name."""
LUMA, LIGHT_ABOVE = (0.299, 0.587, 0.114), 150
CARD_CORNER, TILE_CORNER, DIE_CORNER = 0.06, 0.1, 0.2
"""As shares of the shorter side."""
HEX_CORNERS = 6
MOST_FIELDS = 8
MOST_CELLS = 20_000
"""A finer grid is not drawn, though pieces still snap to it."""
PIPS = {1: (4,), 2: (0, 8), 3: (0, 4, 8), 4: (0, 2, 6, 8), 5: (0, 2, 4, 6, 8), 6: (0, 2, 3, 5, 6, 8)}
"""Places in a square of three by three."""


class Frame(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    def part(self, across: float, down: float, width: float, height: float) -> "Frame":
        """By its shares of this one."""
        left, top = self.x + across * self.width, self.y + down * self.height
        return Frame(left, top, width * self.width, height * self.height)

    def middle(self, share: float) -> "Frame":
        return self.part((1 - share) / 2, (1 - share) / 2, share, share)

    def inset(self, margin: float) -> "Frame":
        return Frame(self.x + margin, self.y + margin, self.width - 2 * margin, self.height - 2 * margin)


class Patch(NamedTuple):
    """A shape that fills its frame, or with `line`, only its edge. `corner` rounds a square or a card."""

    frame: Frame
    colour: str
    outline: Outline = "square"
    corner: float = 0
    line: float = 0


class Art(NamedTuple):
    """One of `Setup.pictures`, cut at its middle to cover the frame. A board's is `stretched` instead."""

    frame: Frame
    picture: str
    stretched: bool = False


class Words(NamedTuple):
    """`size` is that of the letters, which shrink to fit. Lines are centred on the frame's height."""

    frame: Frame
    wording: Wording
    size: float
    colour: str = INK
    bold: bool = False
    align: Literal["left", "centre", "right"] = "centre"


class Lines(NamedTuple):
    paths: tuple[tuple[Point, ...], ...]
    colour: str
    width: float


Mark = Patch | Art | Words | Lines


def bounds(look: Look) -> Frame:
    """A hexagon has a point at the top, so it is higher than its size."""
    width, height = look.size
    return Frame(0, 0, width, height / hexes.LINE_SPACING if look.outline == "hex" else height)


def channels(colour: str) -> list[int]:
    digits = colour[1:] if len(colour) > len("#rgb") else "".join(each * 2 for each in colour[1:])
    return list(bytes.fromhex(digits))


def in_full(colour: str) -> str:
    """Marks never have a colour of three digits."""
    return "#" + bytes(channels(colour)).hex()


def mixed(colour: str, other: str, share: float) -> str:
    pairs = zip(channels(colour), channels(other), strict=True)
    return "#" + bytes(round(one + (another - one) * share) for one, another in pairs).hex()


def ink_on(colour: str) -> str:
    brightness = sum(weight * each for weight, each in zip(LUMA, channels(colour), strict=True))
    return INK if brightness > LIGHT_ABOVE else WHITE


def colour_for(name: str) -> str:
    return COLOURS[crc32(name.encode(errors="replace")) % len(COLOURS)]


def body(look: Look, colour: str) -> Patch:
    share = {"card": CARD_CORNER, "die": DIE_CORNER, "token": TILE_CORNER, "board": 0}[look.sort]
    return Patch(bounds(look), in_full(colour), look.outline, share * min(look.size))


def marks(look: Look, pictures: Container[str], up: bool = True, face: int = 0) -> list[Mark]:
    """One side. `pictures` has the keys of those that can be shown: without its own, it has a stock look."""
    if not up or look.name == HIDDEN:
        return _back(look, look.back in pictures)
    if look.sort == "die":
        return _die(look, face)
    draw = {"card": _card, "token": _token, "board": _board}[look.sort]
    return draw(look, look.picture in pictures)


def _back(look: Look, has_picture: bool) -> list[Mark]:
    """It tells only what `views.back_of` keeps."""
    home = look.home_title if look.sort == "card" or look.in_bag or look.name == HIDDEN else ""
    colour = look.back_colour or (colour_for(look.home) if home else COLOURS[-1])
    whole, unit, ink = body(look, colour), min(look.size), ink_on(colour)
    if has_picture:
        return [whole, Art(whole.frame, look.back)]
    faint = mixed(colour, ink, 0.45)
    if look.sort != "card":
        return [whole, Patch(whole.frame.middle(0.78), faint, look.outline, whole.corner / 2, unit * 0.03)]
    inner = whole.frame.inset(unit * 0.07)
    label = inner.part(0, 0.36, 1, 0.28)
    return [
        whole,
        Lines(tuple(_lattice(inner, unit / 7)), mixed(colour, ink, 0.14), unit * 0.012),
        *([Patch(label, mixed(colour, INK if ink == WHITE else WHITE, 0.35))] if home else []),
        Patch(inner, faint, "card", whole.corner / 2, unit * 0.02),
        Words(label.inset(unit * 0.04), home, unit * 0.17, ink, bold=True),
    ]


def _lattice(frame: Frame, step: float) -> Iterator[tuple[Point, Point]]:
    x, y, width, height = frame
    for index in range(1, ceil((width + height) / step)):
        reach = index * step
        low, high = max(0, reach - height), min(reach, width)
        yield (x + low, y + reach - low), (x + high, y + reach - high)
        yield (x + width - low, y + reach - low), (x + width - high, y + reach - high)


def _card(look: Look, has_picture: bool) -> list[Mark]:
    """A picture is the whole face, unless there is more than a name to print."""
    whole, unit = body(look, PAPER), min(look.size)
    text = in_both_languages(look.text, look.text_fr)
    fields = [each for each in look.fields if each.value]
    if has_picture and not (text or fields):
        return [whole, Art(whole.frame, look.picture)]
    colour = in_full(look.colour or look.back_colour or colour_for(look.home))
    width, height = look.size
    margin, band = unit * 0.06, min(unit * 0.25, height / 4)
    heading = Frame(margin, margin / 3, width - 2 * margin, band - margin / 2)
    drawn: list[Mark] = [whole, Patch(Frame(0, 0, width, band), colour)]
    drawn.append(Words(heading, look.title, unit * 0.135, ink_on(colour), True, "left"))
    top = band
    if has_picture:
        drawn.append(Art(Frame(0, top, width, (height - top) * 0.45), look.picture))
        top += (height - top) * 0.45
    room = Frame(0, top, width, height - top).inset(margin)
    if not (text or fields):
        strong = colour if ink_on(colour) == WHITE else INK
        return [*drawn, Words(room, look.title, unit * 0.4, strong, bold=True)]
    if len(fields) > MOST_FIELDS:
        rest = (f"{each.heading} {each.value}" for each in fields[MOST_FIELDS - 1 :])
        rows = [*((each.heading, each.value) for each in fields[: MOST_FIELDS - 1]), ("", " · ".join(rest))]
    else:
        rows = [(each.heading, each.value) for each in fields]
    return drawn + _card_words(room, unit, text, rows)


def _card_words(room: Frame, unit: float, text: Wording, rows: list[tuple[str, str]]) -> list[Mark]:
    """The fields are rows at the foot, each as high as its value needs, and the text has the rest."""
    short, size = 14, unit * 0.095
    heights = [size * (0.5 + 1.1 * min(4, ceil(len(value) / short))) for _, value in rows]
    squeeze = min(1, room.height * (0.6 if text else 1) / (sum(heights) or 1))
    top = room.y + (room.height - sum(heights) * squeeze) * (1 if text else 0.5)
    drawn: list[Mark] = [Words(room._replace(height=top - room.y), text, size)] if text else []
    for (heading, value), height in zip(rows, heights, strict=True):
        row = Frame(room.x, top, room.width, height * squeeze)
        split = (0.62 if len(value) < short / 2 else 0.38) if heading else 0
        drawn.append(Lines((((row.x, top), (row.x + row.width, top)),), RULE, unit * 0.006))
        if heading:
            drawn.append(Words(row.part(0, 0, split - 0.02, 1), heading, size * 0.85, SOFT_INK, align="left"))
        drawn.append(Words(row.part(split, 0, 1 - split, 1), value, size, bold=True, align="right"))
        top += row.height
    return drawn


def _token(look: Look, has_picture: bool) -> list[Mark]:
    colour, unit = look.colour or colour_for(look.name), min(look.size)
    whole, ink = body(look, colour), ink_on(colour)
    if has_picture:
        rim = whole._replace(frame=whole.frame.middle(0.95), line=unit * 0.07)
        return [whole, Art(whole.frame, look.picture), *([rim] if look.colour else [])]
    ring = Patch(whole.frame.middle(0.86), mixed(colour, ink, 0.35), look.outline, whole.corner, unit * 0.025)
    return [whole, ring, Words(whole.frame.part(0.14, 0.24, 0.72, 0.52), look.title, unit * 0.42, ink, True)]


def _die(look: Look, face: int) -> list[Mark]:
    whole, shown = body(look, look.colour or IVORY), look.faces[face] if face < len(look.faces) else ""
    ink = ink_on(whole.colour)
    if isinstance(shown, int) and len(look.faces) == len(PIPS):
        places = (divmod(each, 3) for each in PIPS[shown])
        pips = (whole.frame.part(0.16 + 0.245 * col, 0.16 + 0.245 * row, 0.19, 0.19) for row, col in places)
        return [whole, *(Patch(each, ink, "round") for each in pips)]
    return [whole, Words(whole.frame.middle(0.86), str(shown), look.size[0] * 0.6, ink, bold=True)]


def _board(look: Look, has_picture: bool) -> list[Mark]:
    whole = body(look, look.colour or BOARD)
    faint = mixed(whole.colour, ink_on(whole.colour), 0.22)
    name = Words(
        whole.frame.part(0.03, 0.89, 0.94, 0.1), look.title, min(look.size) / 14, faint, True, "left"
    )
    is_drawn = (
        not look.hide_grid
        and look.grid != "none"
        and look.size[0] * look.size[1] <= MOST_CELLS * look.cell**2
    )
    grid = Lines(tuple(_grid(look)) if is_drawn else (), mixed(faint, INK, 0.4), min(0.08, look.cell / 30))
    return [whole, Art(whole.frame, look.picture, stretched=True) if has_picture else name, grid]


def _grid(look: Look) -> Iterator[tuple[Point, ...]]:
    """As `landing.cell_centre` has it. Each hexagon draws three of its sides."""
    (width, depth), cell = look.size, look.cell
    if look.grid == "square":
        yield from (((col * cell, 0), (col * cell, depth)) for col in range(1, ceil(width / cell)))
        yield from (((0, row * cell), (width, row * cell)) for row in range(1, ceil(depth / cell)))
        return
    corners = [turned((0, -cell / 2 / hexes.LINE_SPACING), 360 * each / HEX_CORNERS) for each in range(4)]
    rows, cols = ceil(depth / 2 / cell / hexes.LINE_SPACING) + 1, ceil(width / 2 / cell) + 1
    for row in range(-rows, rows + 1):
        for col in range(-cols, cols + 1):
            x, y = hexes.centre((col - row // 2, row))
            yield tuple((width / 2 + x * cell + dx, depth / 2 + y * cell + dy) for dx, dy in corners)
