"""Felt and wood, from seeded noise."""

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Rect, Surface

from game.ui import theme
from game.ui.context import px
from game.ui.paint import svg
from game.ui.paint.cache import cached
from game.ui.paint.sprites import blurred, clear, silhouette

Field = NDArray[np.float32]

COARSE = 8
"""Light and mottle are worked out on cells of this many pixels, then smoothed up."""
LAMP_CENTRE, LAMP_CORNER, MOTTLE = 1.2, 0.7, 0.03
GRAIN_TILE, GRAIN = 256, 4
WOOD_STRETCH = 100
STITCH_INSET, STITCH, THREAD = 12, 6, (185, 216, 192, 75)
EDGE_SHADOW = 12


def noise(size: tuple[int, int], seed: int) -> Field:
    """Values from -1 to 1."""
    return np.random.default_rng(seed).uniform(-1, 1, size).astype(np.float32)


def shaded(colour: str, light: Field, size: tuple[int, int]) -> Surface:
    """A colour under a coarse field of light, smoothed up to a size."""
    channels = np.array(pygame.Color(colour)[:3], dtype=np.float32)
    pixels = np.clip(light[:, :, None] * channels, 0, 255).astype(np.uint8)
    return pygame.transform.smoothscale(pygame.surfarray.make_surface(pixels).convert(), size)


@cached
def _grain(sign: int) -> Surface:
    speckle = noise((GRAIN_TILE, GRAIN_TILE), seed=1) * GRAIN
    grey = np.clip(speckle * sign, 0, None).round().astype(np.uint8)
    return pygame.surfarray.make_surface(np.dstack([grey] * 3)).convert()


def add_grain(surface: Surface) -> None:
    for sign, blend in ((1, pygame.BLEND_RGB_ADD), (-1, pygame.BLEND_RGB_SUB)):
        tile = _grain(sign)
        for left in range(0, surface.get_width(), GRAIN_TILE):
            for top in range(0, surface.get_height(), GRAIN_TILE):
                surface.blit(tile, (left, top), special_flags=blend)


def felt(size: tuple[int, int], colour: str = theme.FELT) -> Surface:
    cols, rows = size[0] // px(COARSE) + 2, size[1] // px(COARSE) + 2
    across, down = np.meshgrid(np.linspace(-1, 1, cols), np.linspace(-1, 1, rows), indexing="ij")
    lamp = LAMP_CENTRE - (LAMP_CENTRE - LAMP_CORNER) * (across**2 + down**2) / 2
    cloth = shaded(colour, (lamp + MOTTLE / 2 * noise((cols, rows), seed=2)).astype(np.float32), size)
    add_grain(cloth)
    return cloth


def wood(size: tuple[int, int], colour: str = theme.WALNUT) -> Surface:
    cols, rows = size[0] // px(WOOD_STRETCH * 2) + 3, size[1] // px(2) + 2
    boards = np.repeat(noise((cols, rows // COARSE + 1), seed=3), COARSE, axis=1)[:, :rows]
    return shaded(colour, (1 + 0.16 * noise((cols, rows), seed=4) + 0.1 * boards).astype(np.float32), size)


def stitch(cloth: Surface) -> None:
    seam = cloth.get_rect().inflate(-2 * px(STITCH_INSET), -2 * px(STITCH_INSET))
    length, thickness = px(STITCH), max(1, px(1))
    across, down = clear((length, thickness)), clear((thickness, length))
    across.fill(THREAD)
    down.fill(THREAD)
    for left in range(seam.left + length, seam.right - length, 2 * length):
        cloth.blits([(across, (left, seam.top)), (across, (left, seam.bottom))])
    for top in range(seam.top + length, seam.bottom - length, 2 * length):
        cloth.blits([(down, (seam.left, top)), (down, (seam.right, top))])


def strips_around(inner: Rect, outer: Rect) -> list[Rect]:
    """The strips of one box that another leaves bare."""
    if not (inner.width and inner.height):
        return [outer]
    strips = [
        Rect(outer.left, outer.top, outer.width, inner.top - outer.top),
        Rect(outer.left, inner.bottom, outer.width, outer.bottom - inner.bottom),
        Rect(outer.left, inner.top, inner.left - outer.left, inner.height),
        Rect(inner.right, inner.top, outer.right - inner.right, inner.height),
    ]
    return [strip for strip in strips if strip.width > 0 and strip.height > 0]


def edge_strips(box: Rect, depth: int) -> list[Rect]:
    return strips_around(box.inflate(-2 * depth, -2 * depth), box)


class Rim:
    """The table's edge, drawn over whatever lies on the cloth: round corners, inner shadow and brass line."""

    def __init__(self, box: Rect) -> None:
        line = px(2)
        self.box = box.inflate(2 * line, 2 * line)
        self.depth = px(theme.PANEL_CORNER + EDGE_SHADOW)
        corners = self._corners(line)
        self.pieces = [
            (self._stretched(corners, strip), strip.move(self.box.topleft))
            for strip in edge_strips(Rect((0, 0), self.box.size), self.depth)
        ]

    def _corners(self, line: int) -> Surface:
        """The rim of the smallest table, whose middle row and column can be stretched to any other."""
        side = 2 * self.depth + 1
        opening = svg.rounded(line, line, side - 2 * line, side - 2 * line, px(theme.PANEL_CORNER))
        reach = px(EDGE_SHADOW)
        far = svg.rounded(-reach, -reach, side + 2 * reach, side + 2 * reach, 0)
        outside = svg.render(svg.fill(far + opening, theme.SHADOW), (side + 2 * reach,) * 2, (-reach, -reach))
        corners = clear((side, side))
        corners.blit(silhouette(blurred(outside, reach), theme.SHADOW, 0.9), (-reach, -reach))
        frame = svg.fill(far + opening, "#372315") + svg.stroke(opening, theme.BRASS_DARK, line * 0.8)
        corners.blit(svg.render(frame, (side, side)))
        return corners

    def _stretched(self, corners: Surface, strip: Rect) -> Surface:
        depth = self.depth
        piece = clear(strip.size)
        if strip.width == depth:
            left = 0 if strip.left == 0 else depth + 1
            return pygame.transform.scale(corners.subsurface(left, depth, depth, 1), strip.size)
        top = 0 if strip.top == 0 else depth + 1
        middle = pygame.transform.scale(
            corners.subsurface(depth, top, 1, depth), (strip.width - 2 * depth, depth)
        )
        piece.blit(corners, (0, 0), (0, top, depth, depth))
        piece.blit(middle, (depth, 0))
        piece.blit(corners, (strip.width - depth, 0), (depth + 1, top, depth, depth))
        return piece

    def paint(self, surface: Surface) -> None:
        surface.blits(self.pieces, doreturn=False)
