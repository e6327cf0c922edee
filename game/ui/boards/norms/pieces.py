"""The pictures of the pawns, walls and tiles."""

import re
from functools import partial

from pygame import FRect, Surface

from game.core.effects import ADD, SAY, SET, Component, Effect, all_effects
from game.core.hexes import LINE_SPACING, StaggerAxis
from game.rules.norms import Norms
from game.rules.norms.box import COLOURS
from game.ui import theme
from game.ui.context import Point
from game.ui.paint import sprites, svg, text
from game.ui.paint.cache import cached
from game.ui.paint.plates import dot, mix, ring
from game.ui.paint.sprites import Picture, art, art_picture

PAWN, WALL, TILE = 1.16, 1.31, 1.06
"""The side of each picture, in cells."""
RADIUS, FACE_RADIUS, TOP_MIDDLE, SIDE_MIDDLE = 0.434, 0.363, 0.508, 0.555
"""A pawn's measures in the shipped art, as shares of its side."""
WALL_RISE = 0.05
FLAT_TOP_TURN, FLAT_TOP_SHRINK = -30, 0.88
ABILITY = ""
"""The name under which the ability is drawn among the tiles, and which no tile can have."""
LETTERED = " "
"""Starts the name of a face that shows the letters after it."""
WITH_ART = "/"
"""Parts the letters of such a face from the effect whose picture stands above them."""
LETTERS = "#1E6E72"
TILE_MIDDLE, TILE_PHOTO = 0.48, 0.435
"""Where a tile's own picture lies, and its radius, as shares of the art's side."""

Face = str | tuple[str, bytes]
"""The name that a tile is drawn by, with its own picture if it has one."""


def pawn_picture(corner: str, photo: bytes | None = None) -> Picture:
    """A shipped character's pawn, or one of its colour with a player's own picture."""
    return partial(_pawn, corner, photo)


def pawn_of(game: Norms, corner: str) -> Picture:
    """That of whoever plays from there."""
    return pawn_picture(corner, photo_of(game, corner))


def photo_of(game: Norms, corner: str) -> bytes | None:
    return game.setup.pictures.get(game.kit.cast.at[corner].picture)


def _pawn(corner: str, photo: bytes | None, size: int) -> Surface:
    return _own_pawn(corner, photo, size) if photo else art(f"norms/{corner}", size)


@cached
def _own_pawn(corner: str, photo: bytes, size: int) -> Surface:
    face = sprites.photo(photo, (size * 2 * FACE_RADIUS,) * 2)
    if face is None:
        return art(f"norms/{corner}", size)
    colour, middle = COLOURS[corner], (size / 2, size * TOP_MIDDLE)
    edge, line = mix(colour, theme.INK, 0.6), size / 64
    side, top = (svg.disc((size / 2, size * down), size * RADIUS) for down in (SIDE_MIDDLE, TOP_MIDDLE))
    body = svg.fill(side, mix(colour, theme.INK, 0.45)) + svg.stroke(side, edge, line)
    body += svg.fill(top, colour) + svg.stroke(top, edge, line)
    pawn = svg.render(body + svg.fill(svg.disc(middle, size * FACE_RADIUS), theme.CREAM), (size, size))
    sprites.put(pawn, sprites.masked(face, dot(face.width, theme.WHITE)), middle)
    sprites.put(pawn, ring(face.width + 2, edge, max(1.5, line)), middle)
    return pawn


def resting_pawn(game: Norms, corner: str, size: int) -> Surface:
    return _posed_pawn(corner, photo_of(game, corner), size, False)


def lifted_pawn(game: Norms, corner: str, size: int) -> Surface:
    return _posed_pawn(corner, photo_of(game, corner), size, True)


@cached
def _posed_pawn(corner: str, photo: bytes | None, size: int, is_lifted: bool) -> Surface:
    picture = pawn_picture(corner, photo)
    return sprites.lifted(picture, size) if is_lifted else sprites.resting(picture(size))


tile_back = art_picture("norms/tile-back")
BAG_SHADOWS = (0.03, 0.08, 0.14)


def first_corner(axis: StaggerAxis) -> float:
    """The angle of a cell's first corner, in degrees."""
    return -30 if axis == "y" else 0


def key_step(axis: StaggerAxis) -> Point:
    """How far an arrow key goes, across and down."""
    return (1, LINE_SPACING) if axis == "y" else (LINE_SPACING, 1)


def tile_size(axis: StaggerAxis) -> float:
    """Tiles are drawn with a corner up, so they must be smaller in cells that have a side up."""
    return TILE if axis == "y" else TILE * FLAT_TOP_SHRINK


def face_of(tile: Component) -> str:
    """The name to draw a tile by. One with a label of its own shows that label's initials."""
    words: list[str] = re.findall(r"[^\W_]+", tile.label)
    art_name = effect_art(tile.do)
    if not words:
        has_own = not art_name or _has_own_art(tile.name)
        return tile.name if has_own else f"{LETTERED}{tile.name[:2].capitalize()}{WITH_ART}{art_name}"
    # Small words such as "of" or "la" give way to the others.
    first, *others = [word for word in words if len(word) > 2] or words
    letters = (first[0] + others[0][0]).upper() if others else first[:2].capitalize()
    return LETTERED + letters + (WITH_ART + art_name if art_name else "")


def effect_art(effects: tuple[Effect, ...]) -> str:
    """The first of them that has a picture. A message or a counter seldom is what a tile is for."""
    names = sorted((each.effect for each in all_effects(effects)), key=(SAY, ADD, SET).__contains__)
    return next((name for name in names[:1] if sprites.has_art(f"norms/effect-{name}")), "")


def _has_own_art(name: str) -> bool:
    return name.isalnum() and name not in ("back", "blank") and sprites.has_art(f"norms/tile-{name}")


def face_in(game: Norms, name: str) -> Face:
    if (tile := game.kit.tiles.get(name)) is None:
        return name
    photo = game.setup.pictures.get(tile.picture)
    return (face_of(tile), photo) if photo else face_of(tile)


@cached
def tile_face(face: Face, size: int) -> Surface:
    if isinstance(face, str):
        return _stock_tile(face, size)
    name, photo = face
    tile, centre, radius = (
        art("norms/tile-blank", size).copy(),
        (size / 2, size * TILE_MIDDLE),
        size * TILE_PHOTO,
    )
    box = FRect(0, 0, 2 * radius * LINE_SPACING, 2 * radius).move_to(center=centre)
    is_shown = sprites.paint_photo(tile, photo, svg.outline(svg.regular(centre, radius, 6)), box)
    return tile if is_shown else _stock_tile(name, size)


def _stock_tile(name: str, size: int) -> Surface:
    """A house-ruled tile shows letters, under its effect's picture if there is one."""
    if _has_own_art(name):
        return art(f"norms/tile-{name}", size)
    face = art("norms/tile-blank", size).copy()
    letters, _, effect = name.strip().partition(WITH_ART)
    if name == ABILITY:
        sprites.put(face, sprites.icon("star", round(size * 0.56), "#B47A16"), (size / 2, size * 0.47))
    elif effect:
        sprites.put(face, art(f"norms/effect-{effect}", round(size * 0.52)), (size / 2, size * 0.4))
        sprites.put(face, _letters(letters, size * 0.19), (size / 2, size * 0.75))
    else:
        letters = letters if name.startswith(LETTERED) else name[:2].capitalize()
        sprites.put(face, _letters(letters, size * 0.4), (size / 2, size * 0.47))
    return face


def _letters(letters: str, height: float) -> Surface:
    return text.line_picture(letters, text.in_pixels(theme.TITLE.coloured(LETTERS), height))


def tile_picture(face: Face) -> Picture:
    return partial(tile_face, face)


@cached
def resting_tile(face: Face, size: int) -> Surface:
    return sprites.resting(tile_face(face, size))


@cached
def lifted_tile(face: Face, size: int) -> Surface:
    return sprites.lifted(tile_picture(face), size)


@cached
def played_tile(face: Face, degrees: float, size: int) -> Surface:
    return sprites.resting(sprites.turned(tile_picture(face), size, degrees))


@cached
def wall(size: int, axis: StaggerAxis = "y") -> Surface:
    if axis == "y":
        return art("norms/wall", size)
    return sprites.turned(art_picture("norms/wall"), size, FLAT_TOP_TURN)


@cached
def resting_wall(size: int, axis: StaggerAxis) -> Surface:
    return sprites.resting(wall(size, axis))


@cached
def lifted_wall(size: int, refused: bool) -> Surface:
    if not refused:
        return sprites.lifted(wall, size)
    return sprites.lifted(lambda side: sprites.tinted(wall(side), theme.RED, 0.6), size)


@cached
def turn_ring(size: int) -> Surface:
    return sprites.haloed(ring(size, "#F7D784", size / 14), theme.BRASS, size / 7, 1)


@cached
def suggestion_ring(size: int) -> Surface:
    """Dashed like a lesson's frame, and on a dark band, since brass alone is lost on the sand."""
    band, dashes = size / 11, size / 24
    picture = ring(size, theme.INK, band).copy()
    inner = size - 2 * round((band - dashes) / 2)
    sprites.put(picture, ring(inner, "#FFE08A", dashes, dashed=True), picture.get_rect().center)
    return sprites.haloed(picture, theme.BRASS, size / 7, 0.8)


@cached
def bag(size: int) -> Surface:
    """The bag, with two walls that have spilled from it."""
    picture = sprites.clear((size * 1.3, size))
    for degrees, across, down in ((18, 1.06, 0.68), (-14, 0.86, 0.8)):
        sprites.put(picture, sprites.turned(wall, size * 2 // 5, degrees), (size * across, size * down))
    picture.blit(art("norms/bag", size))
    # A deep shadow lifts it off the roofs.
    for blur in BAG_SHADOWS:
        picture = sprites.haloed(picture, theme.SHADOW, size * blur, 1)
    return picture
