"""A level's decorations: the pictures, shapes and labels that the rules ignore."""

import math
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

import pygame
from PIL import Image
from pygame import Rect, Surface, Vector2

from game.core.level import Decoration, Level
from game.files.pictures import pictures_of
from game.ui import theme
from game.ui.context import Point, px, words
from game.ui.paint import sprites, svg, text

LEAST_AREA = 1e-6
NUDGE = 2**-10
"""A pixel shows what is at its centre. Nudged off it, no pixel falls between two tiles."""


@contextmanager
def clipped(surface: Surface, box: Rect) -> Iterator[None]:
    visible = surface.get_clip()
    surface.set_clip(visible.clip(box))
    try:
        yield
    finally:
        surface.set_clip(visible)


class Scenery:
    """`to_screen` takes a point of the map, in its pixels, to the surface. Pictures end at the map's edge."""

    def __init__(self, surface: Surface, level: Level, to_screen: Callable[[Point], Point]) -> None:
        self.surface = surface
        self.to_screen = to_screen
        self.pictures = pictures_of(level)
        corners = (to_screen(corner) for corner in ((0, 0), level.grid.size))
        self.edge = svg.bounds((round(x), round(y)) for x, y in corners)

    def paint(self, decorations: Iterable[Decoration]) -> None:
        for decoration in decorations:
            corners = [self.to_screen(point) for point in decoration.outline]
            if corners and svg.bounds(corners, 1).colliderect(self.surface.get_clip()):
                self._paint(decoration, corners)

    def _paint(self, decoration: Decoration, corners: list[Point]) -> None:
        surface = self.surface
        if decoration.text:
            box = svg.bounds(corners)
            style = text.in_pixels(theme.STRONG, min(box.height * 0.7, px(theme.XXL)))
            label = text.wrap(words(decoration.text), style, max(box.width, px(200)), 1)[0]
            sprites.put(surface, text.line_picture(label, style), box.center, decoration.opacity)
        elif decoration.image is None:
            outline = svg.outline(corners, decoration.closed)
            line = svg.stroke(outline, theme.CREAM, px(2), 0.5 * decoration.opacity)
            svg.draw(surface, line, corners, px(2))
        else:
            with clipped(surface, self.edge):
                if not self.put_picture(decoration, corners):
                    _paint_placeholder(surface, corners)

    def put_picture(self, picture: Decoration, corners: list[Point]) -> bool:
        """Scaled, flipped and turned onto corners of the surface. False if its image is missing or damaged.

        Only what is in sight is worked out, so no zoom makes it dearer than the surface.
        """
        if len(corners) < 4:
            return False
        box = svg.bounds(corners).clip(self.surface.get_clip())
        across, down = (Vector2(corners[index]) - corners[0] for index in (1, 3))
        if not (box.width and box.height) or abs(area := across.cross(down)) < LEAST_AREA:
            return True
        part = self.pictures.part(picture, (math.ceil(across.length()), math.ceil(down.length())))
        if part is None:
            return False
        start = Vector2(box.topleft) - corners[0] + Vector2(NUDGE)
        to_x = Vector2(down.y, -down.x) * part.width / area
        to_y = Vector2(-across.y, across.x) * part.height / area
        to_part = (*to_x, to_x.dot(start), *to_y, to_y.dot(start))
        seen = part.transform(box.size, Image.Transform.AFFINE, to_part, Image.Resampling.BILINEAR)
        sprite = pygame.image.frombytes(seen.convert("RGBA").tobytes(), box.size, "RGBA")
        sprites.put(self.surface, sprite, box.center, picture.opacity)
        return True


def _paint_placeholder(surface: Surface, corners: list[Point]) -> None:
    crossed = svg.outline(corners) + svg.outline(corners[::2], False) + svg.outline(corners[1::2], False)
    svg.draw(surface, svg.stroke(crossed, theme.MUTED, px(1), 0.6, (px(4), px(4))), corners, px(2))
