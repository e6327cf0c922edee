"""A level's decorations: the pictures, shapes and labels that the rules ignore."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple, Self

import pygame
from PIL import Image
from pygame import Rect, Surface, Vector2

from game.core.level import Decoration, Level
from game.files.pictures import pictures_of
from game.ui import theme
from game.ui.context import Point, px, words
from game.ui.paint import sprites, svg, text

LARGEST_KEPT = 256

Pixel = tuple[int, int]


class _Fit(NamedTuple):
    """A picture's top and left sides in pixels, and the box to fill, from its top left corner."""

    across: Pixel
    down: Pixel
    box: tuple[int, int, int, int]

    @classmethod
    def of(cls, corners: Sequence[Pixel], box: Rect) -> Self:
        (x, y), right, _, below = corners[:4]
        return cls(
            (right[0] - x, right[1] - y), (below[0] - x, below[1] - y), (box.x - x, box.y - y, *box.size)
        )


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
        self._sprites: dict[object, Surface | None] = {}
        corners = (to_screen(corner) for corner in ((0, 0), level.grid.size))
        self.edge = svg.bounds((round(x), round(y)) for x, y in corners)

    def paint(self, decorations: Iterable[Decoration]) -> None:
        for decoration in decorations:
            corners = [self.to_screen(point) for point in decoration.outline]
            if decoration.image is not None and corners:
                self._paint_picture(decoration, corners)
            elif corners and svg.bounds(corners, 1).colliderect(self.surface.get_clip()):
                self._paint_mark(decoration, corners)

    def _paint_picture(self, picture: Decoration, corners: list[Point]) -> None:
        if not self.put_picture(picture, corners, self.edge):
            with clipped(self.surface, self.edge):
                _paint_placeholder(self.surface, corners)

    def _paint_mark(self, decoration: Decoration, corners: list[Point]) -> None:
        surface = self.surface
        if decoration.text:
            box = svg.bounds(corners)
            style = text.in_pixels(theme.STRONG, min(box.height * 0.7, px(theme.XXL)))
            label = text.wrap(words(decoration.text), style, max(box.width, px(200)), 1)[0]
            line = text.line_picture(label, style)
            shown = _outlined(line) if self.pictures.images else line
            sprites.put(surface, shown, box.center, decoration.opacity)
        else:
            outline = svg.outline(corners, decoration.closed)
            body = svg.stroke(outline, theme.CREAM, px(2), 0.5 * decoration.opacity)
            under = svg.stroke(outline, svg.CASING, px(4), 0.5 * decoration.opacity)
            svg.draw(surface, under + body if self.pictures.images else body, corners, px(3))

    def put_picture(self, picture: Decoration, corners: list[Point], within: Rect | None = None) -> bool:
        """Scaled, flipped and turned onto corners of the surface. False if its image is missing or damaged.

        Only what is in sight is worked out, so no zoom makes it dearer than the surface.
        """
        if len(corners) < 4:
            return False
        # On whole pixels, tiles leave no seam, and most are alike.
        whole = [(round(x), round(y)) for x, y in corners]
        box = svg.bounds(whole).clip(self.surface.get_clip())
        box = box if within is None else box.clip(within)
        if not (box.width and box.height):
            return True
        fit = _Fit.of(whole, box)
        key = picture.image, picture.part, picture.tint, fit
        sprite = self._sprites.get(key) or self._fitted(picture, fit)
        if max(box.size) <= LARGEST_KEPT:
            self._sprites[key] = sprite
        if sprite:
            sprites.put(self.surface, sprite, box.center, picture.opacity)
        return sprite is not None

    def put_inside(self, picture: Decoration, corners: list[Point], edge: Sequence[Point]) -> bool:
        """As `put_picture`. A photo is cut to `edge`, the outline of its object on the surface."""
        if not picture.photo:
            return self.put_picture(picture, corners)
        box = svg.bounds(edge).clip(self.surface.get_clip())
        if not (box.width and box.height):
            return True
        if sprite := self._fitted(picture, _Fit.of([(round(x), round(y)) for x, y in corners], box)):
            mask = svg.render(svg.fill(svg.outline(edge), theme.WHITE), box.size, box.topleft)
            sprites.put(self.surface, sprites.masked(sprite, mask), box.center, picture.opacity)
        return sprite is not None

    def _fitted(self, picture: Decoration, fit: _Fit) -> Surface | None:
        across, down, box = Vector2(fit.across), Vector2(fit.down), Rect(fit.box)
        if not (area := across.cross(down)):
            return sprites.clear(box.size)
        part = self.pictures.part(picture, (across.length(), down.length()))
        if part is None:
            return None
        to_x = Vector2(down.y, -down.x) * part.width / area
        to_y = Vector2(-across.y, across.x) * part.height / area
        to_part = (*to_x, to_x.dot(box.topleft), *to_y, to_y.dot(box.topleft))
        seen = part.transform(box.size, Image.Transform.AFFINE, to_part, Image.Resampling.BILINEAR)
        return pygame.image.frombytes(seen.convert("RGBA").tobytes(), box.size, "RGBA")


def _outlined(letters: Surface) -> Surface:
    reach, dark = px(1.5), sprites.silhouette(letters, svg.CASING)
    picture = sprites.clear((letters.width + 2 * reach, letters.height + 2 * reach))
    picture.blits([(dark, (x * reach, y * reach)) for x in range(3) for y in range(3)])
    picture.blit(letters, (reach, reach))
    return picture


def _paint_placeholder(surface: Surface, corners: list[Point]) -> None:
    crossed = svg.outline(corners) + svg.outline(corners[::2], False) + svg.outline(corners[1::2], False)
    svg.draw(surface, svg.stroke(crossed, theme.MUTED, px(1), 0.6, (px(4), px(4))), corners, px(2))
