"""Text with bold words, wrapped and cut to fit. Small text is set large and shrunk, for even spacing."""

import math
import re
from functools import lru_cache
from itertools import cycle
from typing import Literal, NamedTuple

import pygame
from pygame import Surface

from game.files.texts import BOLD
from game.ui import theme
from game.ui.context import CONTEXT, px
from game.ui.paint.cache import cached
from game.ui.paint.fonts import LIGHT_WEIGHTS, Face, font, in_faces, own_face
from game.ui.paint.plates import paint_plate
from game.ui.paint.sprites import clear, put
from game.ui.theme import Plate, TextStyle

Align = Literal["left", "centre", "right"]

UNBOUNDED = 100_000
SETTING_SIZE = 48
"""Text is set at this many pixels or a multiple, and scaled from there, so that few fonts are open."""
CAPITALS_SPACING = 0.1
ELLIPSIS = "…"
WORD = re.compile(r" *[^ ]+?(?:(?<=[^\W\d]-)(?=[^\W\d])|(?= |$))")
"""Up to a space, or to a hyphen between two letters."""


class Run(NamedTuple):
    text: str
    face: Face
    colour: str


def _runs(marked: str, style: TextStyle) -> list[Run]:
    """The pieces of a line. Spaced capitals are a piece for each letter."""
    bold_font = theme.SEMIBOLD if style.font in LIGHT_WEIGHTS else style.font
    looks = ((style.font, style.colour), (bold_font, style.bold_colour or style.colour))
    runs: list[Run] = []
    for (name, colour), part in zip(cycle(looks), marked.split(BOLD)):
        for text, face in in_faces(part.upper() if style.capitals else part, name):
            pieces = list(text) if style.capitals and not face.script else [text]
            runs += [Run(piece, face, colour) for piece in pieces if piece]
    return runs


@lru_cache(maxsize=20_000)
def _ems(marked: str, style: TextStyle) -> float:
    spacing = CAPITALS_SPACING if style.capitals else 0
    widths = (font(run.face, SETTING_SIZE).size(run.text)[0] for run in _runs(marked, style))
    return sum(width / SETTING_SIZE + spacing for width in widths)


def width_of(marked: str, style: TextStyle) -> int:
    return math.ceil(_ems(marked, style) * style.size * CONTEXT.scale)


def _longest_start(marked: str, style: TextStyle, width: int, ending: str = "") -> int:
    """How many characters fit, and at least one."""
    low, high = 1, len(marked)
    while low < high:
        middle = (low + high + 1) // 2
        if width_of(marked[:middle] + ending, style) <= width:
            low = middle
        else:
            high = middle - 1
    return low


def _carried_over(line: str) -> str:
    """The mark that the next line needs when this one ends in bold."""
    return BOLD * (line.count(BOLD) % 2)


def _wrap_paragraph(paragraph: str, style: TextStyle, width: int) -> list[str]:
    lines, line = [], ""
    for word in WORD.findall(paragraph):
        if line and width_of(line + word, style) > width:
            lines.append(line)
            line, word = _carried_over(line), word.lstrip(" ")
        line += word
        while len(line) > 2 and width_of(line, style) > width:
            cut = max(2, _longest_start(line, style, width))
            lines.append(line[:cut])
            line = _carried_over(line[:cut]) + line[cut:]
    return [*lines, line]


@lru_cache(maxsize=4000)
def _wrap(marked: str, style: TextStyle, width: int, most_lines: int, _scale: float) -> tuple[str, ...]:
    if most_lines == 1:
        lines = [marked.replace("\n", " ")]
        if width_of(lines[0], style) <= width:
            return (lines[0],)
    else:
        lines = [line for part in marked.split("\n") for line in _wrap_paragraph(part, style, width)]
        if not most_lines or len(lines) <= most_lines:
            return tuple(lines)
    last = lines[most_lines - 1]
    shortened = last[: _longest_start(last, style, width, ELLIPSIS)].rstrip() + ELLIPSIS
    return (*lines[: most_lines - 1], shortened)


def wrap(marked: str, style: TextStyle, width: int, most_lines: int = 0) -> tuple[str, ...]:
    """The lines of a text. With `most_lines`, what does not fit is cut with an ellipsis."""
    return _wrap(marked, style, max(1, width), most_lines, CONTEXT.scale)


def balanced(marked: str, style: TextStyle, width: int, most_lines: int = 0) -> tuple[str, ...]:
    """As many lines as `wrap` gives, but of about one length, so that no word is left alone on the last."""
    lines = wrap(marked, style, width, most_lines)
    if len(lines) == 1 or lines != wrap(marked, style, width):
        return lines
    longest_word = max(width_of(BOLD + word.replace(BOLD, ""), style) for word in ["", *WORD.findall(marked)])
    widths = range(min(longest_word, width), width, px(theme.S))
    narrower = (wrap(marked, style, each) for each in widths if each * len(lines) >= width)
    return next((each for each in narrower if len(each) == len(lines)), lines)


@cached
def line_picture(marked: str, style: TextStyle) -> Surface:
    """One line, as high as the style's leading."""
    pixels = style.size * CONTEXT.scale
    setting = SETTING_SIZE * math.ceil(pixels / SETTING_SIZE)
    width, height = max(1, width_of(marked, style)), max(1, px(style.leading))
    large = clear((width * setting / pixels, height * setting / pixels))
    ours = font(own_face(style.font), setting)
    left, baseline = 0.0, (large.get_height() - ours.get_height()) / 2 + ours.get_ascent()
    for text, face, colour in _runs(marked, style):
        letters = font(face, setting)
        advance = letters.size(text)[0]
        if advance:
            # Fill the margins too, or shrinking mixes the letters' edges with black.
            large.fill((*pygame.Color(colour)[:3], 0), (left, 0, large.get_width(), large.get_height()))
            large.blit(letters.render(text, True, colour), (left, baseline - letters.get_ascent()))
        left += advance + (CAPITALS_SPACING * setting if style.capitals else 0)
    return pygame.transform.smoothscale(large, (width, height))


def paint_lines(
    surface: Surface, lines: tuple[str, ...], style: TextStyle, box: pygame.Rect, align: Align = "left"
) -> None:
    """Draw lines in a box, centred on its height."""
    leading = px(style.leading)
    top = box.centery - leading * len(lines) // 2
    for index, line in enumerate(lines):
        picture = line_picture(line, style)
        spare = box.width - picture.get_width()
        left = box.left + {"left": 0, "centre": spare // 2, "right": spare}[align]
        surface.blit(picture, (left, top + index * leading))


def in_pixels(style: TextStyle, pixels: float) -> TextStyle:
    """A style for text that grows with the zoom instead of the interface."""
    return style.sized(max(1, round(pixels)) / CONTEXT.scale)


@cached
def tag(marked: str, style: TextStyle = theme.SMALL, plate: Plate = theme.TAG_PLATE) -> Surface:
    """A few words on a pill, to label something on a board."""
    text = line_picture(marked, style)
    box = text.get_rect().inflate(px(2 * theme.S), px(theme.XS + 2))
    margin = px(2 * plate.shadow)
    picture = clear(box.inflate(2 * margin, 2 * margin).size)
    box.center = picture.get_rect().center
    paint_plate(picture, plate, box)
    put(picture, text, box.center)
    return picture
