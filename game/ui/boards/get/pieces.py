"""The pictures of GET's cards, figures and obstacles. A face needs only a card and a size."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import partial

import pygame
from pygame import FRect, Surface

from game.core.messages import in_both_languages
from game.rules.get.cards import EXITS, PATH_NAME, PLAIN_EMBLEM, ROLE_COLOURS, Card
from game.rules.get.options import Role
from game.rules.get.table import COMPASS, Direction
from game.ui import theme
from game.ui.context import px, words
from game.ui.paint import sprites, svg, text
from game.ui.paint.cache import cached
from game.ui.paint.plates import dot, mix, ring
from game.ui.paint.sprites import Picture, art, put
from game.ui.theme import TextStyle

SLATE = "#3C4B6B"
DRAWN_RED_CARDS = ("bomb", "dynamite", "switch", "face", "stop")

# Places and sizes, as shares of a card.
CORNER = 0.08
BADGE, BADGE_AT = 0.3, (0.8, 0.2)
MARK, MARK_AT = 0.26, (0.19, 0.19)
EMBLEM, EMBLEM_AT = 0.34, (0.5, 0.39)
MEDAL = 0.4
RIBBON_WIDTH, RIBBON_ROOM, RIBBON_BOTTOM = 0.94, 0.88, 0.97
LETTERS = ((0.13, 1), (0.12, 2), (0.105, 2), (0.095, 3))
"""The sizes that a name tries in turn, and the lines that it may take at each."""
LEADING, NARROWEST = 1.15, 0.8
SMALLEST_NAMED, EASY_LETTERS = 40, 12
"""A card in pixels, and letters that need grow no more at the picture's expense."""
RIM, WAY_WIDTH, WAY_DEPTH = 0.04, 0.28, 0.09
"""Round a card's own picture, and the ends of its trail."""
RIMS = {"path": "#784A2D", "red": theme.EMBER, "cover": ROLE_COLOURS["monster"]}
TRAIL, TRAIL_EDGE = "#F2DBA6", "#5B3825"
WAYS = {"S": 0, "R": 90, "L": -90}

back = sprites.art_picture("get/card-back")
start = sprites.art_picture("get/card-start")
trophy = sprites.art_picture("get/card-trophy")
ROLES: tuple[Role, ...] = ("monster", "u")
DRAWINGS = {"monster": "get/monster", "u": "get/mr-u"}
HEADS = {"monster": (0.5, 0.39, 0.8), "u": (0.53, 0.35, 0.57)}
"""The centre and the width of each head, as shares of its drawing."""
BASE_WIDTH, BASE_SQUASH, BASE_DEPTH = 0.28, 0.3, 0.035
FEET = 0.42
"""How far a figure's feet are below its centre, as a share of its size."""


@dataclass(frozen=True)
class Design:
    """All that a face is drawn from. Unlike a card, it can be a key of the cache.

    A `label` is its author's, and always shows. Otherwise its `name` does, until the card lies on the path.
    """

    drawing: str
    exits: str = ""
    bonus: str = ""
    role: str = ""
    emblem: str = ""
    label: str = ""
    name: str = ""
    photo: bytes | None = field(default=None, repr=False)


def design_of(card: Card, pictures: Mapping[str, bytes]) -> Design:
    """`pictures` are the set-up's."""
    # The badge already tells the bonus.
    name = words(card.title()).removesuffix(card.bonus.replace("-", "−")).strip()
    design, photo = replace(_stock_design(card), name=name), pictures.get(card.picture)
    if photo is None:
        return design
    role = "" if card.played_by == "both" else card.played_by
    return replace(design, role=role, photo=photo)


def _stock_design(card: Card) -> Design:
    role = "" if card.played_by == "both" else card.played_by
    label = words(in_both_languages(card.label, card.label_fr))
    if not card.exits and card.name in DRAWN_RED_CARDS and not label:
        return Design(card.name, role=role)
    if not card.exits:
        return Design("red", "", card.bonus, role, card.emblem or PLAIN_EMBLEM, label or words(card.name))
    label = label or ("" if PATH_NAME.fullmatch(card.name.casefold()) else words(card.name))
    if role and card.exits == EXITS:
        return Design(role, card.exits, card.bonus, "", card.emblem, label)
    return Design(card.exits, card.exits, card.bonus, role, card.emblem, label)


def face_picture(card: Card, pictures: Mapping[str, bytes]) -> Picture:
    return partial(drawn, design_of(card, pictures))


@cached
def drawn(design: Design, size: int, heading: Direction | None = None, covering: bool = False) -> Surface:
    """On the path, its trail is entered on `heading`, and its signs stay upright.

    With `covering`, it is a card that the Monster has laid.
    """
    way = heading or "north"
    picture = _own_face(design, size, way, covering) or _stock_face(design, size, way, covering)
    if design.role:
        _stamp(picture, partial(medal, design.role), MARK, MARK_AT)
    if design.bonus:
        _stamp(picture, partial(badge, design.bonus), BADGE, BADGE_AT)
    if label := design.label or ("" if heading else design.name):
        _paint_ribbon(picture, label)
    return picture


def _own_face(design: Design, size: int, heading: Direction, covering: bool) -> Surface | None:
    """The picture stays upright. Only the ends of a trail are drawn, so as to leave it in sight."""
    if design.photo is None:
        return None
    rim = RIMS["cover" if covering else "path" if design.exits else "red"]
    box = FRect(0, 0, size, size).inflate(-2 * round(size * RIM), -2 * round(size * RIM))
    inside = svg.rounded(box.left, box.top, box.width, box.height, size * CORNER / 2)
    body = svg.fill(svg.rounded(0, 0, size, size, size * CORNER), rim) + svg.fill(inside, theme.PAPER)
    picture = svg.render(body, (size, size))
    if not sprites.paint_photo(picture, design.photo, inside, box):
        return None
    if design.exits:
        ends = svg.render(_trail_ends(design.exits, size), (size, size))
        picture.blit(pygame.transform.rotate(ends, -90 * COMPASS.index(heading)))
    return picture


def _trail_ends(exits: str, size: int) -> str:
    """A stub where it comes in, and an arrow at each exit."""
    middle, half, depth = size / 2, size * WAY_WIDTH / 2, size * WAY_DEPTH
    stub = svg.rounded(middle - half, size - depth, 2 * half, 2 * depth, depth / 2)
    arrow = svg.outline([(middle - half, 2 * depth), (middle, size / 50), (middle + half, 2 * depth)])
    return "".join(
        f'<g transform="rotate({turn} {middle} {middle})">'
        f"{svg.fill(shape, TRAIL)}{svg.stroke(shape, TRAIL_EDGE, size / 35)}</g>"
        for shape, turn in [(stub, 0), *((arrow, WAYS[each]) for each in exits)]
    )


def _stock_face(design: Design, size: int, heading: Direction, covering: bool) -> Surface:
    picture = art(f"get/card-{design.drawing}", size).copy()
    if covering:
        picture.blit(art(f"get/cover-{design.exits}", size))
    if design.exits:
        picture = pygame.transform.rotate(picture, -90 * COMPASS.index(heading))
    if design.drawing == "u" and heading != "north":
        _stamp(picture, partial(medal, "u"), MEDAL, (0.5, 0.5))
    if design.emblem and design.exits:
        _stamp(picture, partial(_emblem_on_disc, design.emblem), MEDAL, (0.5, 0.45))
    elif design.emblem:
        _stamp(picture, partial(_emblem, design.emblem), EMBLEM, EMBLEM_AT)
    return picture


def signs_of(design: Design) -> list[tuple[tuple[float, float], float]]:
    """The centre and the width of each round sign on a path card, in shares of its side."""
    signs = [
        (design.drawing in ROLE_COLOURS or design.emblem, (0.5, 0.5), MEDAL),
        (design.role, MARK_AT, MARK),
        (design.bonus, BADGE_AT, BADGE),
    ]
    return [(place, width) for shown, place, width in signs if shown]


def _stamp(card: Surface, sign: Picture, share: float, place: tuple[float, float]) -> None:
    put(card, sign(max(1, round(card.width * share))), (card.width * place[0], card.height * place[1]))


def _emblem(name: str, size: int) -> Surface:
    folder, _, drawing = name.partition("/")
    return sprites.icon(drawing, size, theme.INK) if folder == "ui" else art(name, size)


def _emblem_on_disc(name: str, size: int) -> Surface:
    disc = dot(size, "#FCE9C0", theme.EMBER).copy()
    _stamp(disc, partial(_emblem, name), 0.64, (0.5, 0.5))
    return disc


def lettering(letters: str, pixels: float, colour: str = theme.WHITE) -> Surface:
    return text.line_picture(letters, text.in_pixels(TextStyle(theme.DISPLAY, 1, 1.3, colour), pixels))


@cached
def medal(role: str, size: int) -> Surface:
    """The sign of a role: a paw, or a U."""
    disc = dot(size, ROLE_COLOURS[role], theme.CREAM).copy()
    paw = sprites.silhouette(art("get/paw", round(size * 0.6)), theme.CREAM)
    put(disc, lettering("U", size * 0.66, theme.CREAM) if role == "u" else paw, (size / 2, size / 2))
    return disc


@cached
def badge(bonus: str, size: int) -> Surface:
    """A bonus such as `+1`, which is round, or `-2`, which is square."""
    adds = bonus.startswith("+")
    if bonus[1:] == "1":
        return art("get/bonus-plus" if adds else "get/bonus-minus", size)
    rim = size / 12
    outline = svg.rounded(rim, rim, size - 2 * rim, size - 2 * rim, size / 2 if adds else size / 5)
    body = svg.fill(outline, theme.GREEN if adds else SLATE) + svg.stroke(outline, theme.CREAM, rim)
    picture = svg.render(body, (size, size))
    put(picture, lettering(bonus.replace("-", "−"), size * 1.05 / len(bonus)), (size / 2, size / 2))
    return picture


def name_lines(label: str, size: int) -> tuple[tuple[str, ...], TextStyle]:
    """In the largest letters that break no word, once narrowed. Only the smallest may take three lines."""
    room = round(size * RIBBON_ROOM / NARROWEST)
    largest = max(px(EASY_LETTERS), size * LETTERS[-1][0])
    for share, most_lines in LETTERS:
        style = text.in_pixels(TextStyle(theme.BOLD, 1, LEADING, theme.INK), min(size * share, largest))
        lines = text.wrap(label, style, room, most_lines)
        if " ".join(lines).replace("- ", "-") == label:
            break
    return lines, style


def _paint_ribbon(card: Surface, label: str) -> None:
    size = card.width
    if size < SMALLEST_NAMED:
        return
    lines, style = name_lines(label, size)
    pictures = [text.line_picture(line, style) for line in lines]
    leading = pictures[0].height
    ribbon = FRect(0, 0, size * RIBBON_WIDTH, leading * len(lines) + size * CORNER / 2)
    ribbon.midbottom = (size / 2, size * RIBBON_BOTTOM)
    outline = svg.rounded(ribbon.left, ribbon.top, ribbon.width, ribbon.height, size * CORNER * 0.75)
    card.blit(svg.render(svg.fill(outline, theme.PAPER), card.size))
    for index, line in enumerate(pictures):
        narrowed = sprites.squeezed(line, min(1, size * RIBBON_ROOM / line.width))
        put(card, narrowed, (size / 2, ribbon.centery + leading * (index - (len(lines) - 1) / 2)))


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
