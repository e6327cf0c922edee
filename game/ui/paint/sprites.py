"""Art at any size, and its shadows, glows and tints. Padding is always even, so sprites share a centre."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import pygame
from pygame import Surface

from game.files.folders import ASSETS
from game.ui import theme
from game.ui.context import Point, px
from game.ui.paint import svg
from game.ui.paint.cache import cached

Picture = Callable[[int], Surface]
"""Draws something to fit a square of that many pixels."""

OPAQUE = 255
SHARP_BLUR = 2
BLUR_REACH, BLUR_SOFTNESS = 2, 0.75
TURNING_DETAIL = 3
HELD_GROWTH, HELD_TILT = 1.15, 5


@dataclass(frozen=True)
class Shape:
    """That of a user's picture. `ratio` is of width to height, and None keeps the picture's own."""

    ratio: float | None = 1
    is_round: bool = False
    longest_side: int = 1024


ROUND = Shape(is_round=True, longest_side=512)


def clear(size: tuple[float, float]) -> Surface:
    return Surface((max(1, round(size[0])), max(1, round(size[1]))), pygame.SRCALPHA)


def put(surface: Surface, sprite: Surface, centre: Point, opacity: float = 1) -> pygame.Rect:
    """Draw a sprite by its centre."""
    box = sprite.get_rect(center=(round(centre[0]), round(centre[1])))
    if opacity >= 1:
        surface.blit(sprite, box)
    elif opacity > 0:
        sprite.set_alpha(round(opacity * OPAQUE))
        surface.blit(sprite, box)
        sprite.set_alpha(OPAQUE)
    return box


@cached
def art(name: str, size: int) -> Surface:
    """A drawing of `assets/art`, such as "norms/wall", fitted to a square."""
    side = max(1, size)
    return pygame.image.load_sized_svg(ASSETS / "art" / f"{name}.svg", (side, side)).convert_alpha()


def photo(data: bytes, size: tuple[float, float]) -> Surface | None:
    """The middle of one of `Setup.pictures`, filling that size. None if it is damaged."""
    # The menu should not wait for Pillow.
    from game.files import pictures

    image = pictures.filling(data, (max(1, round(size[0])), max(1, round(size[1]))))
    return pygame.image.frombytes(image.tobytes(), image.size, "RGBA") if image else None


def paint_photo(sprite: Surface, data: bytes | None, outline: str, box: pygame.FRect) -> bool:
    """Within an SVG path, which lies in that box. False if there is no picture, or it is damaged."""
    picture = photo(data, box.size) if data else None
    if picture:
        corner = round(box.left), round(box.top)
        sprite.blit(masked(picture, svg.render(svg.fill(outline, theme.WHITE), picture.size, corner)), corner)
    return picture is not None


def has_art(name: str) -> bool:
    return (ASSETS / "art" / f"{name}.svg").is_file()


def art_picture(name: str) -> Picture:
    return partial(art, name)


def die_picture(face: int) -> Picture | None:
    """Only the faces of a common die have a drawing."""
    return art_picture(f"dice/die-{face}") if has_art(f"dice/die-{face}") else None


@cached
def icon(name: str, size: int, colour: str = theme.CREAM) -> Surface:
    return silhouette(art(f"ui/{name}", size), colour)


def icon_picture(name: str, colour: str = theme.CREAM) -> Picture:
    return partial(icon, name, colour=colour)


def silhouette(sprite: Surface, colour: str, opacity: float = 1) -> Surface:
    """The sprite's shape in one colour."""
    shape = sprite.copy()
    red, green, blue, _ = pygame.Color(colour)
    shape.fill((0, 0, 0, round(min(opacity, 1) * OPAQUE)), special_flags=pygame.BLEND_RGBA_MULT)
    shape.fill((red, green, blue, 0), special_flags=pygame.BLEND_RGBA_ADD)
    return shape


def tinted(sprite: Surface, colour: str, strength: float) -> Surface:
    mixed = sprite.copy()
    mixed.blit(silhouette(sprite, colour, strength))
    return mixed


def masked(picture: Surface, mask: Surface) -> Surface:
    """The picture, cut to the shape of a mask of the same size."""
    cut = picture.convert_alpha()
    cut.blit(silhouette(mask, theme.WHITE), special_flags=pygame.BLEND_RGBA_MULT)
    return cut


def padded(sprite: Surface, margin: int) -> Surface:
    larger = clear((sprite.get_width() + 2 * margin, sprite.get_height() + 2 * margin))
    larger.blit(sprite, (margin, margin))
    return larger


def blurred(sprite: Surface, radius: float) -> Surface:
    """Wide blurs are done on a shrunken copy, which looks the same and is far quicker."""
    shrink = max(1.0, radius / SHARP_BLUR)
    width, height = sprite.get_size()
    small = pygame.transform.smoothscale(sprite, (max(1, width / shrink), max(1, height / shrink)))
    soft = pygame.transform.gaussian_blur(small, max(1, round(radius / shrink)), repeat_edge_pixels=True)
    return pygame.transform.smoothscale(soft, (width, height))


def haloed(sprite: Surface, colour: str, blur: float, opacity: float, offset: Point = (0, 0)) -> Surface:
    """The sprite over a blurred copy of its shape: a shadow or a glow."""
    margin = math.ceil(blur * BLUR_REACH + max(offset))
    result = padded(sprite, margin)
    halo = silhouette(blurred(result, blur * BLUR_SOFTNESS), colour, opacity)
    result.fill((0, 0, 0, 0))
    result.blit(halo, offset)
    result.blit(sprite, (margin, margin))
    return result


def resting(sprite: Surface) -> Surface:
    """A piece on the table: a tight shadow and a soft one."""
    close = haloed(sprite, theme.SHADOW, px(1), 0.5, (0, px(1)))
    return haloed(close, theme.SHADOW, px(5), 0.5, (px(2), px(4)))


def turned(picture: Picture, size: int, degrees: float) -> Surface:
    """A picture turned clockwise, with smooth edges."""
    large = pygame.transform.rotate(padded(picture(size * TURNING_DETAIL), TURNING_DETAIL), -degrees)
    return pygame.transform.smoothscale_by(large, 1 / TURNING_DETAIL)


def lifted(picture: Picture, size: int) -> Surface:
    """A piece in the hand: larger, tilted, and with its shadow far below."""
    raised = turned(picture, round(size * HELD_GROWTH), HELD_TILT)
    return haloed(raised, theme.SHADOW, px(11), 0.55, (px(7), px(14)))


@cached
def resting_art(name: str, size: int) -> Surface:
    return resting(art(name, size))


@cached
def glowing_art(name: str, size: int, colour: str) -> Surface:
    return haloed(art(name, size), colour, size / 4, 1)


def squeezed(sprite: Surface, across: float, down: float = 1) -> Surface:
    """A sprite scaled for one frame of a flip or a pop."""
    width, height = sprite.get_size()
    return pygame.transform.smoothscale(sprite, (max(1, width * across), max(1, height * down)))
