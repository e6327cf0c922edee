"""What is drawn over any level: numbered badges, measures, the cursor and the selection's box."""

import math
from collections.abc import Sequence

import pygame
from pygame import Surface

from game.core.messages import Wording
from game.ui import theme
from game.ui.context import CONTEXT, Point, px, words
from game.ui.paint import sprites, svg, text
from game.ui.paint.cache import cached
from game.ui.paint.plates import dot
from game.ui.theme import Plate

BADGE = 24
FAULT_COLOUR = "#FF6F5E"
PAPER_TAG = Plate("#FDF6E5", "#EFE1C2", corner=theme.PILL)
FAULT_TAG = Plate(theme.RED, corner=theme.PILL)
TAG_STYLE = theme.STRONG.sized(12)
CROSSHAIR = 10
ROWS_ASIDE = (0, -1, 1, -2, 2, -3, 3)


def decimal(number: float, places: int = 1) -> str:
    """With at least so many decimals, and the hundredths if it has any."""
    rounded = round(number, 2) + 0.0
    written = f"{rounded:.{places}f}" if rounded == round(rounded, places) else f"{rounded:g}"
    return written.replace(".", ",") if CONTEXT.texts.language == "fr" else written


@cached
def badge(number: int, warning: bool, size: int) -> Surface:
    """A fault is a disc and a warning a triangle."""
    if warning:
        corners = [(size / 2, size * 0.1), (size * 0.92, size * 0.86), (size * 0.08, size * 0.86)]
        triangle = svg.outline(corners)
        body = svg.fill(triangle, theme.BRASS) + svg.stroke(triangle, theme.BRASS, size / 8)
        picture = svg.render(body, (size, size))
    else:
        picture = dot(size, theme.RED, theme.WHITE).copy()
    style = text.in_pixels(TAG_STYLE.coloured(theme.INK if warning else theme.WHITE), size * 0.52)
    sprites.put(picture, text.line_picture(str(number), style), (size / 2, size * (0.6 if warning else 0.5)))
    return picture


def paint_badge(surface: Surface, number: int, at: Point) -> None:
    sprites.put(surface, badge(number, False, px(BADGE)), at)


def paint_tag(
    surface: Surface, wording: Wording, at: Point, fault: bool = False, clear_of: Sequence[pygame.Rect] = ()
) -> pygame.Rect:
    """It stays on the cloth, even if what it labels is at the very edge, and steps aside for `clear_of`."""
    ink, plate = (theme.WHITE, FAULT_TAG) if fault else (theme.INK, PAPER_TAG)
    picture = text.tag(words(wording), TAG_STYLE.coloured(ink), plate)
    box = picture.get_rect(center=(round(at[0]), round(at[1])))
    if box.colliderect(surface.get_clip()):
        box.clamp_ip(surface.get_clip())
    box = _nearest_free(box, clear_of)
    surface.blit(picture, box)
    return box


def with_badge(tag: pygame.Rect) -> pygame.Rect:
    """The room that a tag takes with a badge on its left."""
    return tag.union(tag.move(-px(BADGE), 0))


def _nearest_free(tag: pygame.Rect, taken: Sequence[pygame.Rect]) -> pygame.Rect:
    places = (tag.move(0, rows * (tag.height + px(2))) for rows in ROWS_ASIDE)
    return next((each for each in places if with_badge(each).collidelist(taken) < 0), tag)


def paint_line(surface: Surface, start: Point, end: Point, colour: str, width: float = 1.5) -> None:
    """Quicker than SVG for a long slant, whose box would be the whole cloth."""
    if clipped := pygame.FRect(surface.get_clip()).inflate(px(theme.S), px(theme.S)).clipline(start, end):
        pygame.draw.aaline(surface, colour, *clipped, max(1, px(width)))


def paint_outline(surface: Surface, corners: Sequence[Point], colour: str, width: float = 1.5) -> None:
    for start, end in zip(corners, [*corners[1:], corners[0]], strict=True):
        paint_line(surface, start, end, colour, width)


def paint_span(surface: Surface, start: Point, end: Point, colour: str) -> Point:
    """A line with a tick at each end. Returns its middle."""
    length = math.dist(start, end) or 1
    across, down = (px(5) * side / length for side in (start[1] - end[1], end[0] - start[0]))
    paint_line(surface, start, end, colour)
    for x, y in (start, end):
        paint_line(surface, (x - across, y - down), (x + across, y + down), colour)
    return (start[0] + end[0]) / 2, (start[1] + end[1]) / 2


def paint_marquee(surface: Surface, start: Point, end: Point) -> None:
    box = svg.bounds([start, end]).clip(surface.get_clip())
    if box.width and box.height:
        surface.fill((22, 18, 8), box, pygame.BLEND_RGB_ADD)
        pygame.draw.rect(surface, svg.CASING, box.inflate(2 * px(1), 2 * px(1)), max(1, px(1)))
        pygame.draw.rect(surface, theme.BRASS, box, max(1, px(1)))


def paint_crosshair(surface: Surface, at: Point) -> None:
    (x, y), reach = at, px(CROSSHAIR)
    for colour, width in ((theme.INK, 4), (theme.WHITE, 2)):
        paint_line(surface, (x - reach, y), (x + reach, y), colour, width)
        paint_line(surface, (x, y - reach), (x, y + reach), colour, width)
