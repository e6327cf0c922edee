"""Mr. U and the Monster: standing on their bases, and as portraits."""

from functools import partial

import pygame
from pygame import Surface

from game.rules.get.emblems import ROLE_COLOURS
from game.rules.get.options import Role
from game.ui import theme
from game.ui.paint import sprites, svg
from game.ui.paint.cache import cached
from game.ui.paint.plates import dot, mix, ring
from game.ui.paint.sprites import Picture, art, put

ROLES: tuple[Role, ...] = ("monster", "u")
DRAWINGS = {"monster": "get/monster", "u": "get/mr-u"}
HEADS = {"monster": (0.5, 0.39, 0.8), "u": (0.53, 0.35, 0.57)}
"""The centre and the width of each head, as shares of its drawing."""
BASE_WIDTH, BASE_SQUASH, BASE_DEPTH = 0.28, 0.3, 0.035
FEET = 0.42
"""How far a figure's feet are below its centre, as a share of its size."""


def portrait(role: str) -> Picture:
    return partial(_portrait, role)


@cached
def _portrait(role: str, size: int) -> Surface:
    across, down, width = HEADS[role]
    disc = dot(size, mix(ROLE_COLOURS[role], theme.WHITE, 0.65))
    figure = art(DRAWINGS[role], round(size / width))
    picture = disc.copy()
    picture.blit(figure, (size / 2 - figure.width * across, size / 2 - figure.height * down))
    picture = sprites.masked(picture, disc)
    picture.blit(ring(size, ROLE_COLOURS[role], max(1.5, size / 14)))
    return picture


@cached
def standing(role: str, size: int, faces_left: bool = False, glow: str = "") -> Surface:
    picture = sprites.clear((size, size * 1.12))
    radius = size * BASE_WIDTH

    def base(down: float, colour: str) -> str:
        centre = f'cx="{size / 2}" cy="{picture.height / 2 + size * (FEET + down)}"'
        return f'<ellipse {centre} rx="{radius}" ry="{radius * BASE_SQUASH}" fill="{colour}"/>'

    top = mix(ROLE_COLOURS[role], theme.INK, 0.25)
    layers = base(BASE_DEPTH, "#5A3E18") + base(BASE_DEPTH / 3, theme.BRASS) + base(0, top)
    picture.blit(svg.render(layers, picture.size))
    figure = pygame.transform.flip(art(DRAWINGS[role], size), faces_left, False)
    put(picture, figure, (size / 2, picture.height / 2 - size * BASE_DEPTH))
    if glow:
        return sprites.haloed(sprites.haloed(picture, glow, size / 30, 1), glow, size / 12, 1)
    return picture


@cached
def shadow(role: str, size: int, faces_left: bool) -> Surface:
    shape = sprites.silhouette(standing(role, size, faces_left), theme.SHADOW)
    return sprites.haloed(shape, theme.SHADOW, size / 30, 0.5, (size / 60, size / 30))
