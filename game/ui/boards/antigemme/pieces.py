"""The pictures of bases, gems, columns and the small marks on them."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect, Surface

from game.rules.antigemme.field import Book
from game.rules.antigemme.state import PUPPET, GemKind
from game.ui import theme
from game.ui.context import px
from game.ui.paint import sprites, text
from game.ui.paint.cache import cached
from game.ui.paint.plates import dot, paint_plate
from game.ui.paint.sprites import Picture, art, art_picture
from game.ui.theme import Plate

ARMY_ART = ("azure", "ember")
COLOURS = (theme.AZURE, theme.EMBER)
PALE = ("#8DBBF5", "#F59A8C")
DEEP = ("#17305A", "#57191A")
PUPPET_COLOUR = "#C9A2FF"
ZONE_COLOUR = "#8FE6D2"
GEM_COLOURS = {"light": "#FFD970", "dark": "#A868FF"}
EMBLEM = 0.54
SPENT_TINT = 0.42
TAG_STYLE = theme.STRONG.sized(11)
TAG_HEIGHT, TAG_ICON = 18, 12
MOST_GEMS_SHOWN = 4
MOST_PIPS = 8

PUPPET_PICTURE = art_picture("antigemme/puppet")
COLUMN_PICTURE = art_picture("antigemme/column")
ELIXIR_PICTURE = art_picture("antigemme/elixir")

Look = tuple[int | str, str]
"""A base's side and role."""


def look_of(book: Book, unit: str, side: int | str) -> Look:
    return side, PUPPET if side == PUPPET else book.profile(unit).role


@cached
def base(look: Look, size: int) -> Surface:
    side, role = look
    if isinstance(side, str):
        return art("antigemme/puppet", size)
    picture = art(f"antigemme/base-{ARMY_ART[side]}", size).copy()
    emblem = size - 2 * round(size * (1 - EMBLEM) / 2)
    sprites.put(picture, art(f"antigemme/role-{role}", emblem), picture.get_rect().center)
    return picture


def base_picture(look: Look) -> Picture:
    return partial(base, look)


def seat_picture(seat: int) -> Picture:
    return base_picture((seat, "leader"))


def gem_picture(kind: str) -> Picture:
    return art_picture(f"antigemme/gem-{kind}")


def _shadowed(sprite: Surface, height: float) -> Surface:
    size = sprite.get_width()
    return sprites.haloed(sprite, theme.SHADOW, size * height, 0.7, (size * height / 2, size * height))


@cached
def resting_base(look: Look, size: int, spent: bool = False) -> Surface:
    picture = base(look, size)
    return _shadowed(sprites.tinted(picture, "#262A26", SPENT_TINT) if spent else picture, 0.08)


@cached
def held_base(look: Look, size: int, refused: bool) -> Surface:
    """It keeps its true size, since the player is judging where it fits."""
    picture = base(look, size)
    return _shadowed(sprites.tinted(picture, theme.RED, 0.55) if refused else picture, 0.2)


def _gem_on_a_disc(kind: GemKind, size: int) -> Surface:
    marker = dot(size, "#241C2C", GEM_COLOURS[kind]).copy()
    sprites.put(marker, art(f"antigemme/gem-{kind}", round(size * 0.76)), marker.get_rect().center)
    return marker


@cached
def gem_marker(kind: GemKind, size: int) -> Surface:
    return sprites.haloed(_gem_on_a_disc(kind, size), GEM_COLOURS[kind], size / 3, 0.9)


@cached
def column(size: int, fallen: bool) -> Surface:
    picture = art("antigemme/column", size)
    return sprites.silhouette(picture, "#1D1A22", 0.35) if fallen else _shadowed(picture, 0.12)


@cached
def badge(name: str, size: int, colour: str, ink: str = theme.INK) -> Surface:
    """An icon on a disc. The leader's is the army's crown."""
    picture = dot(size, colour, theme.INK).copy()
    inner = round(size * 0.68)
    mark = art("antigemme/role-leader", inner) if name == "leader" else art(f"ui/{name}", inner)
    sprites.put(picture, sprites.silhouette(mark, ink), picture.get_rect().center)
    return picture


def _pill(parts: Sequence[Surface], plate: Plate) -> Surface:
    gap, padding = px(3), px(6)
    width = sum(part.get_width() + gap for part in parts) - gap + 2 * padding
    picture = sprites.clear((width, px(TAG_HEIGHT)))
    paint_plate(picture, plate, picture.get_rect())
    left = padding
    for part in parts:
        picture.blit(part, part.get_rect(midleft=(left, picture.get_height() // 2)))
        left += part.get_width() + gap
    return picture


@cached
def unit_tag(name: str, side: int, mark: str, gems: tuple[GemKind, ...], ready: bool) -> Surface:
    """`mark` is an icon that says whether the unit may play, has played, or is routed."""
    ink = theme.INK if ready else theme.CREAM
    parts = [sprites.icon(mark, px(TAG_ICON), ink)] if mark else []
    parts += [text.line_picture(name, TAG_STYLE.coloured(ink))] if name else []
    for kind in sorted(set(gems), reverse=True):
        gem, count = _gem_on_a_disc(kind, px(TAG_ICON + 3)), gems.count(kind)
        counted = [text.line_picture(str(count), TAG_STYLE.coloured(ink)), gem]
        parts += [gem] * count if len(gems) <= MOST_GEMS_SHOWN else counted
    plate = Plate(DEEP[side], rim=COLOURS[side], corner=theme.PILL, opacity=0.9)
    return _pill(parts, Plate("#F7D784", "#DFA742", theme.INK, theme.PILL) if ready else plate)


def _pip(full: bool) -> Surface:
    picture = sprites.clear((px(8), px(8)))
    plate = Plate(ZONE_COLOUR if full else None, rim=ZONE_COLOUR, corner=2)
    paint_plate(picture, plate, Rect((0, 0), picture.size))
    return picture


@cached
def column_tag(left: int, full: int, locked: bool) -> Surface:
    lock = sprites.icon("lock" if locked else "unlock", px(TAG_ICON), theme.BRASS if locked else theme.MINT)
    pips = [_pip(point < left) for point in range(max(full, left))] if max(full, left) <= MOST_PIPS else []
    figure = text.line_picture(f"{left}/{full}", TAG_STYLE.coloured(ZONE_COLOUR))
    return _pill([lock, *(pips or [figure])], Plate("#1B1626", rim="#6F6390", corner=theme.PILL))


@cached
def spark(size: int) -> Surface:
    return sprites.haloed(dot(size, "#FFF2CC"), "#FFB040", size, 1)
