"""How a scenario's objects look, on the table, in the editor and in the briefing. All is in centimetres."""

from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import pairwise
from math import dist
from typing import NamedTuple
from zlib import crc32

import shapely
from pygame import FRect, Surface

from game.core.geometry import Point
from game.core.messages import Wording, in_both_languages, say
from game.core.names import plain
from game.rules.skirmish.armies import Profile
from game.rules.skirmish.book import Book
from game.rules.skirmish.colours import NOBODY, Colours
from game.rules.skirmish.field import Field, area_of
from game.rules.skirmish.layout import EDGES, to_edge
from game.rules.skirmish.map_objects import CLASSES
from game.rules.skirmish.state import HIDDEN, NEUTRAL, Building, Token
from game.ui import theme
from game.ui.boards.skirmish import ground, pieces
from game.ui.boards.skirmish.painter import Painter, box_round, dashed
from game.ui.boards.skirmish.terrain import RUBBLE, STRUCTURE_LOOKS, paint_look
from game.ui.context import px, words
from game.ui.motion import between
from game.ui.paint import sprites, svg, text
from game.ui.paint.cache import cached
from game.ui.paint.plates import dot
from game.ui.paint.sprites import Picture, art_picture
from game.ui.table.camera import Camera
from game.ui.theme import Plate

NEUTRAL_COLOUR, TOKEN_COLOUR, STRUCTURE_COLOUR = "#F2C879", "#FFD970", "#D9D2C0"
TOKEN_FACES = ("#F6D264", "#9FE3B0", "#F7B0C8", "#A9DCF5", "#F8B174", "#D3C2FA", "#DDE88A")
ICONS = {
    "zone": "flag",
    "token": "coins",
    "structure": "home",
    "neutral": "mask",
    "entry": "entry",
    "exit": "exit",
    "route": "rotate",
}
BEHAVIOUR_ICONS = {
    "guard": "shield",
    "hunt": "eye",
    "patrol": "rotate",
    "flee": "exit",
    "follow": "people",
    "still": "moon",
}
STRUCTURE_PICTURE = art_picture("skirmish/structure")
LONGEST_NAME = 140
CHEVRON_GAP, MOST_CHEVRONS = 5.0, 30
"""In centimetres, and along one side."""
ARROW = 5
TOKEN_PHOTO = 0.38
"""A radius, as a share of a token's width."""


class Face(NamedTuple):
    """What a token shows. HIDDEN is the back."""

    name: str
    photo: bytes | None = None


# Pictures


@cached
def _token(shown: Face, size: int) -> Surface:
    """A coin with its name's initial, in a colour that the name gives. All have the same back."""
    name, photo = shown
    is_hidden, centre = name == HIDDEN, (size / 2, size / 2)
    face = "#33283F" if is_hidden else TOKEN_FACES[crc32(name.encode()) % len(TOKEN_FACES)]
    rim = svg.outline(svg.regular(centre, size * 0.48, 8, 22.5))
    body = svg.fill(rim, "#A79BB8" if is_hidden else "#E2AE44") + svg.stroke(rim, theme.INK, size / 20)
    body += svg.fill(svg.disc(centre, size * 0.35), face)
    body += svg.stroke(svg.disc(centre, size * 0.35), theme.INK, size / 30, 0.7)
    picture = svg.render(body, (size, size))
    disc, box = svg.disc(centre, size * TOKEN_PHOTO), FRect(0, 0, size, size).scale_by(2 * TOKEN_PHOTO)
    if sprites.paint_photo(picture, photo, disc, box.inflate(2, 2)):
        return picture
    style = text.in_pixels(theme.HEADING.coloured(theme.CREAM if is_hidden else theme.INK), size * 0.5)
    sprites.put(picture, text.line_picture(name[:1].upper(), style), centre)
    return picture


@lru_cache(maxsize=256)
def token_picture(face: Face) -> Picture:
    """Tokens of one name have the very same picture."""
    return partial(_token, face)


@cached
def lying_token(face: Face, size: int) -> Surface:
    glow = theme.SHADOW if face.name == HIDDEN else TOKEN_COLOUR
    return sprites.haloed(_token(face, size), glow, size / 5, 0.8)


def neutral_picture(book: Book, profile: Profile) -> Picture:
    return pieces.base_picture(pieces.neutral_look(book, profile))


@cached
def _flag(colours: Colours, size: int) -> Surface:
    corners = ((0.27, 0.12), (0.88, 0.12), (0.72, 0.34), (0.88, 0.56), (0.27, 0.56))
    cloth = svg.outline([(x * size, y * size) for x, y in corners])
    pole = svg.outline([(0.25 * size, 0.09 * size), (0.25 * size, 0.91 * size)], closed=False)
    body = svg.fill(cloth, colours.main) + svg.stroke(cloth, colours.pale, size / 18)
    body += svg.stroke(pole, theme.INK, size / 8) + svg.stroke(pole, NOBODY.main, size / 16)
    return svg.render(body, (size, size))


def flag_picture(colours: Colours = NOBODY) -> Picture:
    return partial(_flag, colours)


# Names


def _capital(name: str) -> str:
    return name[:1].upper() + name[1:]


def title_of(book: Book, name: str) -> Wording:
    """An object's name, standing alone."""
    if name in CLASSES:
        return say(f"skirmish-object-{name}")
    return in_both_languages(_capital(name), _capital(book.layout.objects.french.get(plain(name), "")))


def face_of(book: Book, name: str) -> Face:
    """What a token of that name shows."""
    return Face(HIDDEN) if name == HIDDEN else Face(words(title_of(book, name)), book.token_photo(name))


def shown_name(token: Token) -> str:
    return HIDDEN if token.hidden else token.name


def name_part(name: str) -> Surface:
    line = text.wrap(_capital(name), pieces.TAG_STYLE, px(LONGEST_NAME), 1)[0]
    return text.line_picture(line, pieces.TAG_STYLE.coloured(theme.CREAM))


def plate_of(colours: Colours) -> Plate:
    """Square, unlike a unit's tag."""
    return Plate(colours.deep, rim=colours.pale, corner=theme.XS, opacity=0.92)


@cached
def name_tag(name: str, colours: Colours = NOBODY, icon: str = "") -> Surface:
    marks = [sprites.icon(icon, px(pieces.TAG_ICON), colours.pale)] if icon else []
    return pieces.pill([*marks, name_part(name)], plate_of(colours))


# On the ground


def _edged(path: str, colour: str, width: float) -> str:
    """A dark line under the pale one lets it be read on any ground."""
    return svg.stroke(path, theme.SHADOW, px(width + 2), 0.5) + svg.stroke(path, colour, px(width))


def _lay(painter: Painter, kind: str, points: Sequence[Point], body: str, reach: float = 0) -> None:
    """The first two points tell a sheet from the others of its kind."""
    box = box_round(painter.camera, points, reach).inflate(px(theme.S), px(theme.S))
    painter.sheet((kind, *points[:2]), box, body)


def paint_zone(
    painter: Painter, outline: Sequence[Point], holder: Colours = NOBODY, taker: Colours = NOBODY
) -> None:
    """A `taker` would have it, if the turn ended now."""
    edge, colour, zoom = painter.path(outline), holder.pale, painter.camera.zoom
    body = svg.fill(edge, holder.main, 0.1 if holder == NOBODY else 0.3)
    if painter.on_picture:
        body = svg.fill(edge, theme.SHADOW, 0.3) + body
    body += svg.stroke(
        painter.round_outline(outline, -px(5) / zoom), colour, px(8), 0.12 if holder == NOBODY else 0.3
    )
    body += _edged(edge, colour, 1.5 if holder == NOBODY else 2.5)
    if taker != NOBODY:
        inner = painter.round_outline(outline, -px(6) / zoom)
        body += svg.stroke(inner, taker.deep, px(5), 0.7) + dashed(inner, taker.pale, 1, 2.5)
    _lay(painter, "zone", outline, body)


def _chevron(painter: Painter, at: Point, way: Point) -> str:
    (x, y), (dx, dy) = painter.camera.to_screen(at), (each * px(ARROW) for each in way)
    points = [
        (x - dx / 2 - dy, y - dy / 2 + dx),
        (x + dx / 2, y + dy / 2),
        (x - dx / 2 + dy, y - dy / 2 - dx),
    ]
    return svg.outline(points, closed=False)


def _spread(low: float, high: float) -> list[float]:
    count = max(1, min(round((high - low) / CHEVRON_GAP), MOST_CHEVRONS))
    return [low + (high - low) * (step + 0.5) / count for step in range(count)]


def paint_gate(painter: Painter, outline: Sequence[Point], kind: str, owner: Colours, table: Point) -> None:
    """An exit's arrows point to the nearest edge of the table, and an entry's away from it."""
    area, edge, colour = area_of(tuple(outline)), painter.path(outline), owner.pale
    across, down = min(EDGES, key=lambda each: to_edge(table, each, area.centre))
    way = (across, down) if kind == "exit" else (-across, -down)
    left, top, right, bottom = area.bounds
    spots = ((x, y) for x in _spread(left, right) for y in _spread(top, bottom))
    arrows = "".join(_chevron(painter, at, way) for at in spots if area.holds(at))
    body = svg.fill(edge, owner.deep, 0.35)
    body += svg.stroke(arrows, colour, px(2), 0.6) + dashed(edge, colour)
    _lay(painter, kind, outline, body)


def paint_route(painter: Painter, points: Sequence[Point], lit: bool = False) -> None:
    line, opacity = painter.path(points, closed=False), 1 if lit else 0.8
    body = svg.stroke(line, theme.SHADOW, px(4), 0.2)
    body += svg.stroke(line, NEUTRAL_COLOUR, px(3.5 if lit else 2.5), opacity, (px(1), px(6)))
    for start, end in pairwise(points):
        if length := dist(start, end):
            way = (end[0] - start[0]) / length, (end[1] - start[1]) / length
            body += svg.stroke(
                _chevron(painter, between(start, end, 0.5), way), NEUTRAL_COLOUR, px(2), opacity
            )
    body += "".join(
        svg.fill(svg.disc(painter.camera.to_screen(at), px(3)), NEUTRAL_COLOUR, opacity) for at in points
    )
    _lay(painter, "lit route" if lit else "route", points, body)


def _reach(outline: str) -> str:
    return svg.fill(outline, NEUTRAL_COLOUR, 0.12) + dashed(outline, NEUTRAL_COLOUR)


def paint_reach(painter: Painter, at: Point, radius: float) -> None:
    painter.sheet("reach", box_round(painter.camera, [at], radius), _reach(painter.circle(at, radius)))


def paint_reaches(painter: Painter, rings: Sequence[tuple[Point, float]], table: Point) -> None:
    """As one shape, which stops at the table's edge."""
    if rings:
        whole = shapely.union_all([shapely.Point(at).buffer(radius) for at, radius in rings])
        outlines = [list(part.exterior.coords) for part in shapely.get_parts(whole) if not part.is_empty]
        box = box_round(painter.camera, [at for at, _ in rings], max(radius for _, radius in rings))
        painter.sheet(
            "reach", box.clip(painter.table_box(table)), _reach("".join(map(painter.path, outlines)))
        )


def paint_owner(painter: Painter, outline: Sequence[Point], owner: Colours) -> None:
    if owner != NOBODY:
        rim = svg.stroke(painter.path(outline), owner.pale, px(8), 0.9)
        _lay(painter, "owner", outline, rim + svg.stroke(painter.path(outline), owner.main, px(6)))


def paint_structure(painter: Painter, outline: Sequence[Point], look: str = "") -> None:
    paint_look(
        painter.surface, painter.camera, outline, look if look in STRUCTURE_LOOKS else STRUCTURE_LOOKS[0]
    )


def paint_building(painter: Painter, book: Book, built: Building, fallen: bool) -> None:
    if fallen:
        paint_look(painter.surface, painter.camera, built.outline, RUBBLE)
        return
    paint_owner(painter, built.outline, book.colours[built.seat])
    if ground.paint_own_picture(painter.surface, painter.camera, book, built.outline):
        paint_rim(painter, built.outline)
    else:
        paint_structure(painter, built.outline, built.look)


def paint_rim(painter: Painter, outline: Sequence[Point]) -> None:
    """Of a structure that has its own picture, whose clear parts count too."""
    _lay(painter, "rim", outline, _edged(painter.path(outline), STRUCTURE_COLOUR, 1))


def paint_token(painter: Painter, at: Point, face: Face, width: float = 3.0) -> None:
    painter.put(lying_token(face, painter.camera.pixels(width)), at)


def paint_neutral(painter: Painter, at: Point, look: pieces.Look, width: float) -> None:
    painter.put(pieces.resting_base(look, painter.camera.pixels(width)), at)


# A whole field


def paint_objects(painter: Painter, field: Field, names: bool = True) -> None:
    """All of a scenario's, as a picture of the battlefield needs them."""
    book, state, drawn = field.book, field.state, field.book.layout.objects
    for gate in drawn.gates:
        paint_gate(painter, gate.outline, gate.kind, book.colours[gate.seat], state.table)
    for zone in state.zones:
        paint_zone(painter, zone.outline, book.colours[zone.holder])
    for route in drawn.routes.values():
        paint_route(painter, route)
    for built in state.structures:
        paint_building(painter, book, built, not built.health)
    for token in state.tokens:
        if token.at:
            paint_token(painter, token.at, face_of(book, shown_name(token)), book.options.token_marker)
    for model in state.models:
        if model.side == NEUTRAL:
            paint_neutral(
                painter, model.at, pieces.neutral_look(book, field.profile(model)), 2 * model.radius
            )
    if names:
        _paint_names(painter, field)


def _paint_names(painter: Painter, field: Field) -> None:
    book, state = field.book, field.state
    named: list[tuple[str, int | None, str, tuple[Point, ...]]]
    named = [(each.name, each.seat, each.kind, each.outline) for each in book.layout.objects.gates]
    named += [(each.name, each.holder, "zone", each.outline) for each in state.zones]
    named += [(each.name, each.seat, "structure", each.outline) for each in state.structures]
    for name, seat, kind, outline in named:
        tag, area = name_tag(words(title_of(book, name)), book.colours[seat], ICONS[kind]), area_of(outline)
        box = tag.get_rect(center=painter.camera.to_screen((area.centre[0], area.bounds[1])))
        painter.surface.blit(tag, box.clamp(painter.table_box(state.table)))


def small_map(field: Field, camera: Camera, size: tuple[int, int], marks: str = "") -> Surface:
    """The battlefield and its objects in flat colours, with some more `marks` in SVG."""
    state, painter = field.state, Painter(Surface((0, 0)), camera)
    for gate in field.book.layout.objects.gates:
        marks += svg.fill(painter.path(gate.outline), field.book.colours[gate.seat].pale, 0.35)
    for zone in state.zones:
        edge, colour = painter.path(zone.outline), field.book.colours[zone.holder].pale
        marks += svg.fill(edge, colour, 0.3) + svg.stroke(edge, colour, px(1))
    for built in state.structures:
        marks += svg.fill(painter.path(built.outline), STRUCTURE_COLOUR, 1 if built.health else 0.3)
    picture = ground.small_map(state, camera, size, marks)
    for at in (token.at for token in state.tokens if token.at):
        sprites.put(picture, dot(px(4), TOKEN_COLOUR, theme.INK), camera.to_screen(at))
    return picture
