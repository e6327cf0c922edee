"""A whole stack as a picture: its thickness, its angle and its shadow, at rest or lifted."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Literal

import pygame
from pygame import Rect, Surface

from game.core.geometry import Point, turned
from game.rules.sandbox import faces
from game.rules.sandbox.box import POKER_CARD
from game.rules.sandbox.state import HIDDEN, Look, Outline, Stack
from game.rules.sandbox.stock import BAG_SIZE, DICE_IN_A_ROW, extent
from game.ui import theme
from game.ui.boards.sandbox import pieces
from game.ui.boards.sandbox.pieces import Side
from game.ui.context import px
from game.ui.paint import sprites, svg, text
from game.ui.paint.cache import cached
from game.ui.paint.plates import dot, paint_plate
from game.ui.paint.sprites import Picture
from game.ui.theme import Plate

SEAT_COLOURS = ("#2F74CC", "#C23A30", "#2E8B57", "#A043C0", "#C77A14", "#0E9C9C", "#C2477F", "#6B7280")
MOST_DICE, DIE_SHARE = 100, 0.9
LAYER = {"card": 0.09, "token": 0.16}
"""In centimetres: how far each layer of a thick stack shows below the one above."""
CARDS_TO_A_LAYER, MOST_LAYERS = 6, 6
EDGES = ("#E9DFC6", "#8A7B62")
LARGEST_SPRITE = 1100
"""A piece that is more pixels across than this is drawn in part, and with no shadow."""
SHADOW, SHADOW_OFFSETS = (10, 5, 4, 40), ((-1, 0), (1, 1), (1, 2), (2, 3))
ROUND_CORNERS = 32
HELD_GROWTH = 1.08
BAG_ART, BAG_LABEL = "norms/bag", (0.5, 0.68)
UNKNOWN: dict[str, tuple[Point, Outline]] = {"card": (POKER_CARD, "card"), "token": ((3, 3), "round")}
GRIP_HEIGHT, GRIP_ICON = 18, 12
GRIP_STYLE = theme.STRONG.sized(11)


@dataclass(frozen=True)
class Figure:
    """What shows of a stack: its top side, or each of its dice. A bag has no side, but a `name`."""

    sides: tuple[Side, ...]
    count: int = 1
    angle: float = 0
    name: str = ""

    @cached_property
    def sort(self) -> str:
        return self.sides[0].look.sort if self.sides else "bag"

    @cached_property
    def size(self) -> Point:
        if not self.sides:
            return BAG_SIZE
        look = self.sides[0].look
        return extent(look, self.count) if look.sort == "die" else faces.bounds(look)[2:]

    @cached_property
    def outline(self) -> Outline:
        return self.sides[0].look.outline if self.sides else "square"

    def is_large(self, zoom: float) -> bool:
        return self.sort == "board" or max(self.size) * zoom > LARGEST_SPRITE


def figure_of(stack: Stack, looks: Mapping[str, Look], pictures: Mapping[str, bytes]) -> Figure:
    if stack.is_bag:
        return Figure((), len(stack.pieces), stack.angle, stack.id)
    shown = stack.pieces[: MOST_DICE if looks[stack.pieces[0].kind].sort == "die" else 1]
    sides = tuple(pieces.side_of(looks[each.kind], pictures, each.up, each.face) for each in shown)
    return Figure(sides, len(stack.pieces), stack.angle)


def die_offset(figure: Figure, index: int) -> Point:
    """From the centre of its stack, upright, to the centre of one die."""
    (width, depth), side = figure.size, figure.sides[0].look.size[0]
    row, col = divmod(index, DICE_IN_A_ROW)
    return (col + 0.5) * side - width / 2, (row + 0.5) * side - depth / 2


def _bag(name: str, zoom: float) -> Surface:
    picture = sprites.art(BAG_ART, round(max(BAG_SIZE) * zoom)).copy()
    style = text.in_pixels(theme.STRONG, zoom * 1.15)
    label = text.line_picture(text.wrap(name, style, round(picture.width * 0.62), 1)[0], style)
    box = Rect(0, 0, picture.width * 0.7, picture.height * 0.28)
    box.center = round(picture.width * BAG_LABEL[0]), round(picture.height * BAG_LABEL[1])
    paint_plate(picture, Plate("#4A2D18", corner=theme.XS), box)
    sprites.put(picture, label, box.center)
    return picture


def _dice(figure: Figure, zoom: float, spin: float) -> Surface:
    side = figure.sides[0].look.size[0] * zoom
    picture = sprites.clear((figure.size[0] * zoom + side, figure.size[1] * zoom + side))
    for index, each in enumerate(figure.sides):
        die, (x, y) = pieces.picture(each)(round(side * DIE_SHARE)), die_offset(figure, index)
        die = _turned(die, spin if index % 2 else -spin)
        sprites.put(picture, die, (picture.width / 2 + x * zoom, picture.height / 2 + y * zoom))
    return picture


def _turned(sprite: Surface, degrees: float) -> Surface:
    if degrees % 90 == 0:
        return pygame.transform.rotate(sprite, -degrees) if degrees else sprite
    return pygame.transform.rotozoom(sprites.padded(sprite, 2), -degrees, 1)


def _layer_pixels(figure: Figure, zoom: float) -> int:
    return max(1, round(LAYER.get(figure.sort, 0) * zoom))


def thickness(figure: Figure, zoom: float) -> int:
    """In pixels."""
    layers = math.ceil((figure.count - 1) / (CARDS_TO_A_LAYER if figure.sort == "card" else 1))
    return min(MOST_LAYERS, layers) * _layer_pixels(figure, zoom)


def bare(figure: Figure, zoom: float, spin: float = 0) -> Surface:
    """With no shadow. Its top piece is at the picture's centre. Dice may each have a `spin`."""
    if figure.sort in ("bag", "die"):
        return _turned(_dice(figure, zoom, spin) if figure.sides else _bag(figure.name, zoom), figure.angle)
    top = _turned(pieces.drawn(figure.sides[0], zoom), figure.angle)
    thick, step = thickness(figure, zoom), _layer_pixels(figure, zoom)
    if not thick:
        return top
    picture = sprites.clear((top.width + 2 * thick, top.height + 2 * thick))
    token = sprites.tinted(top, theme.SHADOW, 0.25), sprites.tinted(top, theme.SHADOW, 0.6)
    edges = [sprites.silhouette(top, each) for each in EDGES] if figure.sort == "card" else token
    x, y = picture.get_rect().center
    for depth in range(thick, 0, -1):
        is_seam = depth % max(2, step) == 0
        sprites.put(picture, edges[is_seam], (x + depth / 2, y + depth))
    sprites.put(picture, top, (x, y))
    return picture


@cached
def resting(figure: Figure, zoom: float) -> Surface:
    """Its shadow is a few faint copies of its shape. A blur would take far longer, for hundreds of pieces."""
    sprite, margin = bare(figure, zoom), px(max(map(max, SHADOW_OFFSETS)))
    picture = sprites.clear((sprite.width + 2 * margin, sprite.height + 2 * margin))
    shadow = pygame.mask.from_surface(sprite).to_surface(setcolor=SHADOW, unsetcolor=(0, 0, 0, 0))
    picture.blits([(shadow, (margin + px(x), margin + px(y))) for x, y in SHADOW_OFFSETS], doreturn=False)
    picture.blit(sprite, (margin, margin))
    return picture


@cached
def lifted(figure: Figure, zoom: float) -> Surface:
    return sprites.haloed(bare(figure, zoom * HELD_GROWTH), theme.SHADOW, px(9), 0.55, (px(6), px(12)))


@cached
def glowing(figure: Figure, zoom: float, colour: str) -> Surface:
    return sprites.haloed(sprites.haloed(bare(figure, zoom), colour, px(2), 1), colour, px(4), 1)


def paint_large(surface: Surface, figure: Figure, centre: Point, zoom: float) -> None:
    """Only the part of its top side that is in sight."""
    if not figure.sides:
        return
    visible, (width, depth) = surface.get_clip(), faces.bounds(figure.sides[0].look)[2:]
    whole = Rect(0, 0, max(1, round(width * zoom)), max(1, round(depth * zoom)))
    corners = (visible.topleft, visible.topright, visible.bottomleft, visible.bottomright)
    upright = [turned((x - centre[0], y - centre[1]), -figure.angle) for x, y in corners]
    part = svg.bounds(upright, 2).move(whole.center).clip(whole)
    if part.width and part.height:
        offset = ((part.left + part.right - whole.width) / 2, (part.top + part.bottom - whole.height) / 2)
        dx, dy = turned(offset, figure.angle)
        picture = _turned(pieces.part_drawn(figure.sides[0], zoom, part), figure.angle)
        sprites.put(surface, picture, (centre[0] + dx, centre[1] + dy))


def outline(figure: Figure, centre: Point, zoom: float) -> list[Point]:
    """In pixels."""
    (width, depth), shape = figure.size, figure.outline
    if shape in ("round", "hex"):
        corners = svg.regular((0, 0), depth / 2, faces.HEX_CORNERS if shape == "hex" else ROUND_CORNERS)
    else:
        corners = [(x * width / 2, y * depth / 2) for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))]
    offsets = (turned(each, figure.angle) for each in corners)
    return [(centre[0] + dx * zoom, centre[1] + dy * zoom) for dx, dy in offsets]


@cached
def footprint(figure: Figure, zoom: float) -> Surface:
    """Its outline. The dark line shows on a pale board, and the bright one on the cloth."""
    corners = outline(figure, (0, 0), zoom)
    box, line = svg.bounds(corners, px(theme.XS)), svg.outline(corners)
    return svg.render(
        svg.stroke(line, theme.FELT, px(4)) + svg.stroke(line, theme.MINT, px(2)), box.size, box.topleft
    )


@cached
def grip(count: int, locked: bool, lit: bool = False) -> Surface:
    """A stack's count, by which the whole of it is dragged."""
    ink = theme.INK if lit else theme.CREAM
    number = text.line_picture(str(count), GRIP_STYLE.coloured(ink))
    height, side = px(GRIP_HEIGHT), px(GRIP_ICON)
    picture = sprites.clear((side + number.width + px(theme.M), height))
    plate = Plate(theme.BRASS if lit else theme.PANEL, rim=theme.BRASS_DARK, corner=theme.PILL)
    paint_plate(picture, plate, picture.get_rect())
    sprites.put(picture, sprites.icon("lock" if locked else "grab", side, ink), (height * 0.6, height / 2))
    picture.blit(number, number.get_rect(midright=(picture.width - px(theme.XS + 1), height // 2)))
    return picture


@cached
def _in_a_square(figure: Figure, size: int) -> Surface:
    square = sprites.clear((size, size))
    sprites.put(square, bare(figure, size / max(figure.size)), square.get_rect().center)
    return square


def picture(figure: Figure) -> Picture:
    """Its top piece, upright, in a square."""
    return partial(_in_a_square, replace(figure, sides=figure.sides[:1], count=1, angle=0))


def alone(look: Look, pictures: Mapping[str, bytes]) -> Figure:
    return Figure((pieces.side_of(look, pictures),))


def unknown(sort: Literal["card", "token"]) -> Figure:
    """A piece of which not even the back is known: one in another's hand, or in a bag."""
    size, shape = UNKNOWN[sort]
    return Figure((Side(Look(sort=sort, name=HIDDEN, home="", size=size, outline=shape), up=False),))


@cached
def _avatar(seat: int, size: int) -> Surface:
    picture = dot(size, SEAT_COLOURS[seat % len(SEAT_COLOURS)], theme.CREAM).copy()
    number = text.line_picture(str(seat + 1), text.in_pixels(theme.HEADING, size * 0.55))
    sprites.put(picture, number, picture.get_rect().center)
    return picture


def avatar(seat: int) -> Picture:
    return partial(_avatar, seat)
