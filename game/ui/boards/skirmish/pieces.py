"""The pictures of bases and structures, and the small marks on them."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache, partial
from typing import NamedTuple

import pygame
from pygame import FRect, Surface

from game.rules.skirmish.armies import Profile
from game.rules.skirmish.book import Book
from game.rules.skirmish.colours import STOCK, Colours
from game.rules.skirmish.state import NEUTRAL
from game.ui import theme
from game.ui.boards.skirmish import figures
from game.ui.context import px
from game.ui.paint import sprites, svg, text
from game.ui.paint.cache import cached
from game.ui.paint.plates import dot, mix, paint_plate
from game.ui.paint.sprites import Picture, art, art_picture
from game.ui.paint.teams import team_picture, with_team
from game.ui.theme import Plate

ARMY_ART = ("azure", "ember", "violet", "jade")
"""Each seat's base has a rim of its own shape, for those who cannot tell the colours apart."""
NEUTRAL_DEEP = "#2A1B40"
EMBLEM, FIELD, PORTRAIT = 0.54, 0.74, 0.62
"""Widths, as shares of a base."""
FIGURE, FIGURE_RISE = 1.3, 0.33
"""A figure's height, and how far its middle is above its base's, in widths of the base."""
CROWN = "crown"
"""In place of a figure, for a seat's own badge."""
SPENT_TINT = 0.3
TAG_STYLE = theme.STRONG.sized(11)
TAG_HEIGHT, TAG_ICON = 18, 12
DETAIL_STYLE, DETAIL_HEIGHT, DETAIL_ICON = theme.STRONG.sized(10), 12, 10
DETAIL_COLOURS = {"swords": "#FFD9A0", "sparkle": "#A8F4FF"}
MOST_CARRIED_SHOWN, MOST_PIPS = 4, 8


class Look(NamedTuple):
    """A model. In place of a `figure`, a scenario's own kind of neutral has the name of its art."""

    side: int | str
    figure: str
    photo: bytes | None = None
    colours: Colours | None = None
    faces_left: bool = False


def own_art(book: Book, term: str) -> str:
    """The scenario's art for its neutrals and its structures is named by its terms."""
    return f"{book.setup.game}/{term}"


def look_of(book: Book, unit: str, side: int | str) -> Look:
    if isinstance(side, str) and book.known_profile(unit) is None:
        return Look(side, own_art(book, side))
    profile = book.profile(unit)
    if isinstance(side, str):
        return neutral_look(book, profile)
    return Look(side, figures.figure_of(profile), book.portrait(profile), book.colours[side], side % 2 == 1)


def neutral_look(book: Book, profile: Profile) -> Look:
    return Look(NEUTRAL, figures.figure_of(profile), book.portrait(profile))


def _disc(size: int, share: float) -> str:
    return svg.disc((size / 2, size / 2), size * share / 2)


def _field(colours: Colours, size: int) -> Surface:
    """An army's own colour, over that of the art."""
    body = svg.gradient("field", (0, 0), (size, size), mix(colours.main, theme.WHITE, 0.2), colours.strong)
    body += svg.fill(_disc(size, FIELD), "url(#field)") + svg.stroke(
        _disc(size, FIELD), colours.deep, size / 60
    )
    return svg.render(body, (size, size))


def _parts(look: Look, size: int, height: int) -> tuple[Surface, Surface | None]:
    """The base, and the figure. A user's picture lies on the base in its stead."""
    side, name, photo, colours, faces_left = look
    if isinstance(side, str) and side != NEUTRAL:
        return art(f"{name}-base", size).copy(), art(f"{name}-figure", height)
    picture = art(f"skirmish/base-{ARMY_ART[side] if isinstance(side, int) else side}", size).copy()
    if colours and isinstance(side, int) and colours != STOCK[side]:
        picture.blit(_field(colours, size))
    box = FRect(0, 0, size, size).scale_by(PORTRAIT).inflate(2, 2)
    if sprites.paint_photo(picture, photo, _disc(size, PORTRAIT), box):
        return picture, None
    if name == CROWN:
        emblem = size - 2 * round(size * (1 - EMBLEM) / 2)
        sprites.put(picture, art("skirmish/role-leader", emblem), picture.get_rect().center)
        return picture, None
    # The figure wears the same colour, and must stand out.
    picture.blit(svg.render(svg.fill(_disc(size, FIELD), theme.SHADOW, 0.3), picture.size))
    worn = colours or (STOCK[side] if isinstance(side, int) else figures.WILD)
    figure = figures.painted(f"{figures.FOLDER}/{name}", worn, height)
    return picture, pygame.transform.flip(figure, faces_left, False)


@cached
def base(look: Look, size: int) -> Surface:
    """For a card or a list: the figure keeps within the square of its base."""
    picture, figure = _parts(look, size, max(1, size - 2 * round(size / 30)))
    if figure:
        picture.blit(figure, figure.get_rect(midtop=(size // 2, 0)))
    return picture


def _standing(look: Look, size: int, height: float) -> Surface:
    """The base, in the middle of the picture and `height` above its shadow, with the figure on it."""
    disc, figure = _parts(look, size, max(1, round(size * FIGURE)))
    picture = _shadowed(disc, height)
    if figure is None:
        return picture
    rise = round(size * FIGURE_RISE)
    picture = sprites.padded(picture, max(0, rise + (figure.height - picture.height) // 2 + 1))
    sprites.put(picture, figure, (picture.width // 2, picture.height // 2 - rise))
    return picture


@lru_cache(maxsize=256)
def base_picture(look: Look) -> Picture:
    return partial(base, look)


def seat_look(book: Book, seat: int) -> Look:
    return Look(seat, CROWN, book.banner(seat), book.colours[seat])


def seat_picture(book: Book, seat: int) -> Picture:
    return base_picture(seat_look(book, seat))


def team_of(book: Book, seat: int) -> int | None:
    """None where each seat plays alone."""
    return book.setup.teams[seat] if len(book.sides) < book.seat_count else None


def avatar(book: Book, seat: int) -> Picture:
    return with_team(seat_picture(book, seat), team_of(book, seat))


def structure_picture(book: Book) -> Picture:
    return art_picture(own_art(book, book.terms.structure))


def _shadowed(sprite: Surface, height: float) -> Surface:
    size = sprite.get_width()
    return sprites.haloed(sprite, theme.SHADOW, size * height, 0.7, (size * height / 2, size * height))


@cached
def resting_base(look: Look, size: int, spent: bool = False) -> Surface:
    picture = _standing(look, size, 0.08)
    return sprites.tinted(picture, "#262A26", SPENT_TINT) if spent else picture


@cached
def held_base(look: Look, size: int, refused: bool) -> Surface:
    """It keeps its true size, since the player is judging where it fits."""
    picture = _standing(look, size, 0.2)
    return sprites.tinted(picture, theme.RED, 0.55) if refused else picture


@cached
def structure(name: str, size: int, fallen: bool) -> Surface:
    picture = art(name, size)
    return sprites.silhouette(picture, "#1D1A22", 0.35) if fallen else _shadowed(picture, 0.12)


@cached
def badge(name: str, size: int, colour: str, ink: str = theme.INK) -> Surface:
    """An icon on a disc. The leader's is the army's crown."""
    picture = dot(size, colour, theme.INK).copy()
    inner = round(size * 0.68)
    mark = art("skirmish/role-leader", inner) if name == "leader" else art(f"ui/{name}", inner)
    sprites.put(picture, sprites.silhouette(mark, ink), picture.get_rect().center)
    return picture


def pill(parts: Sequence[Surface], plate: Plate | None) -> Surface:
    gap, padding = px(3), px(6)
    width = sum(part.get_width() + gap for part in parts) - gap + 2 * padding
    picture = sprites.clear((width, px(TAG_HEIGHT)))
    if plate:
        paint_plate(picture, plate, picture.get_rect())
    left = padding
    for part in parts:
        picture.blit(part, part.get_rect(midleft=(left, picture.get_height() // 2)))
        left += part.get_width() + gap
    return picture


def _pip(full: bool, colour: str) -> Surface:
    picture = sprites.clear((px(8), px(8)))
    paint_plate(picture, Plate(colour if full else None, rim=colour, corner=2), picture.get_rect())
    return picture


def health_marks(left: int, full: int, colour: str) -> list[Surface]:
    """For a structure's tag: pips, or a figure if they would be too many."""
    if max(full, left) > MOST_PIPS:
        return [text.line_picture(f"{left}/{full}", TAG_STYLE.coloured(colour))]
    return [_pip(point < left, colour) for point in range(max(full, left))]


class Status(NamedTuple):
    """`health` is what a hurt unit has left. `details` are lines under its name, each after an icon."""

    health: str = ""
    details: tuple[tuple[str, str], ...] = ()


@cached
def unit_tag(
    name: str,
    colours: Colours,
    mark: str,
    carried: tuple[Picture, ...],
    ready: bool,
    team: int | None = None,
    status: Status | None = None,
) -> Surface:
    """`mark` is an icon that says whether the unit may play, has played, or is routed."""
    ink, (health, details) = theme.INK if ready else theme.CREAM, status or Status()
    parts = [sprites.icon(mark, px(TAG_ICON), ink)] if mark else []
    parts += [team_picture(team)(px(TAG_ICON + 2))] if name and team is not None else []
    parts += [text.line_picture(name, TAG_STYLE.coloured(ink))] if name else []
    if health:
        parts.append(sprites.icon("heart", px(DETAIL_ICON), theme.RED if ready else theme.RED_LIGHT))
        parts.append(text.line_picture(health, TAG_STYLE.coloured(ink)))
    for picture, count in Counter(carried).items():
        thing = picture(px(TAG_ICON + 3))
        counted = [text.line_picture(str(count), TAG_STYLE.coloured(ink)), thing]
        parts += [thing] * count if len(carried) <= MOST_CARRIED_SHOWN else counted
    rows = [pill(parts, None)]
    for icon, line in details:
        colour = ink if ready else DETAIL_COLOURS[icon]
        said = text.line_picture(line, DETAIL_STYLE.coloured(colour))
        rows.append(pill([sprites.icon(icon, px(DETAIL_ICON), colour), said], None))
    tag = sprites.clear((max(row.width for row in rows), px(TAG_HEIGHT) + len(details) * px(DETAIL_HEIGHT)))
    plate = Plate(colours.deep, rim=colours.main, corner=TAG_HEIGHT // 2, opacity=0.92)
    paint_plate(tag, Plate("#F7D784", "#DFA742", theme.INK, plate.corner) if ready else plate, tag.get_rect())
    for index, row in enumerate(rows):
        tag.blit(row, row.get_rect(midtop=(tag.width // 2, index * px(DETAIL_HEIGHT))))
    return tag


@cached
def plaque(name: str, end: str) -> Surface:
    """For a unit that is lost."""
    title = text.line_picture(name, theme.HEADING.coloured(theme.CREAM))
    under = text.line_picture(end, theme.STRONG.coloured(theme.RED_LIGHT))
    margin = px(theme.S)
    picture = sprites.clear(
        (max(title.width, under.width) + 4 * margin, title.height + under.height + 2 * margin)
    )
    paint_plate(picture, Plate("#3A1414", "#150A0C", theme.RED_LIGHT, theme.S), picture.get_rect())
    picture.blit(title, title.get_rect(midtop=(picture.width // 2, margin)))
    picture.blit(under, under.get_rect(midtop=(picture.width // 2, margin + title.height)))
    return picture


@cached
def clash(size: int) -> Surface:
    """Where two foes touch."""
    middle = (size / 2, size / 2)
    tips, notches = svg.regular(middle, size * 0.46, 4), svg.regular(middle, size * 0.17, 4, -45)
    star = svg.outline([point for pair in zip(tips, notches, strict=True) for point in pair])
    return svg.render(svg.stroke(star, theme.INK, size / 6) + svg.fill(star, "#FFF07A"), (size, size))


@cached
def spark(size: int) -> Surface:
    return sprites.haloed(dot(size, "#FFF2CC"), "#FFB040", size, 1)
