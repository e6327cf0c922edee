"""A level's decorations: the pictures, shapes and labels of no class, which the rules ignore."""

import io
import math
from collections.abc import Callable, Sequence
from functools import lru_cache

import pygame
from pygame import Surface

from game.core.level import Decoration, Level
from game.ui import theme
from game.ui.context import Point, px, words
from game.ui.paint import sprites, svg, text

LARGEST_SIDE = 4096
"""Zoomed past this, a picture is left out rather than filling the memory."""
REMEMBERED_IMAGES = 16


@lru_cache(REMEMBERED_IMAGES)
def _decoded(data: bytes) -> Surface | None:
    try:
        return pygame.image.load(io.BytesIO(data)).convert_alpha()
    except pygame.error:
        return None


def paint_decorations(surface: Surface, level: Level, to_screen: Callable[[Point], Point]) -> None:
    """`to_screen` takes a point of the map, in its pixels, to the surface."""
    for decoration in level.decorations:
        corners = [to_screen(point) for point in decoration.outline]
        if corners and svg.bounds(corners, 1).colliderect(surface.get_clip()):
            _paint(surface, level, decoration, corners)


def _paint(surface: Surface, level: Level, decoration: Decoration, corners: list[Point]) -> None:
    box = svg.bounds(corners)
    outline = svg.outline(corners, decoration.closed)
    if decoration.text:
        style = text.in_pixels(theme.STRONG, min(box.height * 0.7, px(theme.XXL)))
        label = text.wrap(words(decoration.text), style, max(box.width, px(200)), 1)[0]
        sprites.put(surface, text.line_picture(label, style), box.center, decoration.opacity)
    elif decoration.image is None:
        svg.draw(surface, svg.stroke(outline, theme.CREAM, px(2), 0.5 * decoration.opacity), corners, px(2))
    elif picture := _fitted(level, decoration, corners):
        sprites.put(surface, picture, box.center, decoration.opacity)
    else:
        crossed = outline + svg.outline(corners[::2], False) + svg.outline(corners[1::2], False)
        svg.draw(surface, svg.stroke(crossed, theme.MUTED, px(1), 0.6, (px(4), px(4))), corners, px(2))


def _fitted(level: Level, decoration: Decoration, corners: Sequence[Point]) -> Surface | None:
    """The picture scaled, flipped and turned onto its corners, or None if a placeholder must do."""
    data = level.images.get(decoration.image or "")
    image = _decoded(data) if data else None
    if image is None or len(corners) < 4:
        return None
    part = pygame.Rect(decoration.part or image.get_rect()).clip(image.get_rect())
    across, down = (pygame.Vector2(corners[index]) - corners[0] for index in (1, 3))
    size = (math.ceil(across.length()), math.ceil(down.length()))
    if not (part.width and part.height and 0 < min(size) <= max(size) <= LARGEST_SIDE):
        return None
    scaled = pygame.transform.smoothscale(image.subsurface(part), size)
    upright = pygame.transform.flip(scaled, False, across.cross(down) < 0)
    degrees = math.degrees(math.atan2(across.y, across.x))
    return pygame.transform.rotozoom(upright, -degrees, 1) if round(degrees, 2) else upright
