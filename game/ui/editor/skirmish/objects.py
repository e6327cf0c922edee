"""A scenario's objects as figures: what their properties say, and how they are drawn."""

from functools import cache
from typing import get_args

import msgspec
from msgspec.structs import replace
from pygame import Rect, Surface

from game.core.level import Decoration, Point
from game.core.names import find_name, plain
from game.files.ready_neutrals import ready_neutrals
from game.files.tiled.editing.figures import POINT, Figure
from game.rules.skirmish.book import Book
from game.rules.skirmish.colours import STOCK
from game.rules.skirmish.declarations import LONGEST_REACH, NeutralKind
from game.rules.skirmish.map_objects import POINT_CLASSES, YES, centre_of
from game.rules.skirmish.state import HIDDEN, MOST_SEATS, Behaviour, Neutral
from game.ui.boards.skirmish import objects, pieces
from game.ui.boards.skirmish.ground import scenery_of
from game.ui.boards.skirmish.painter import Painter
from game.ui.context import px, words
from game.ui.editor.skirmish.naming import name_of
from game.ui.paint.scenery import Scenery
from game.ui.table.camera import Camera

ZONE, TOKEN, STRUCTURE, NEUTRAL, ROUTE = "zone", "token", "structure", "neutral", "route"
GATES = ("entry", "exit")
ON_THE_GROUND = (*GATES, ZONE, ROUTE)
"""The others stand on these, and so are drawn after them."""
BEHAVIOURS: tuple[Behaviour, ...] = get_args(Behaviour)
WITH_REACH, WITH_ROUTE = ("guard", "patrol", "flee"), ("patrol", "flee")
TAG_DROP = 12


def written(figure: Figure, name: str) -> str:
    return str(figure.properties.get(name, "")).strip()


def number_property(figure: Figure, name: str, default: float, most: float) -> float:
    """For drawing and for the fields. A bad value is the rules' to report."""
    try:
        number = float(written(figure, name).replace(",", "."))
    except ValueError:
        return default
    return number if 0 <= number <= most else default


def owner_of(figure: Figure) -> int | None:
    seat = int(number_property(figure, "seat", -1, MOST_SEATS - 1))
    return None if seat < 0 else seat


def is_face_down(figure: Figure) -> bool:
    return plain(written(figure, "hidden")) in YES


def points_of(figure: Figure) -> tuple[Point, ...]:
    return (figure.centre,) if figure.shape == POINT else figure.outline


def spot_of(figure: Figure) -> Point:
    """Where the rules take it to be."""
    return centre_of(points_of(figure))


@cache
def ready_kinds() -> dict[str, NeutralKind]:
    return {name: msgspec.convert(entry, NeutralKind) for name, entry in ready_neutrals().items()}


def neutral_kinds(book: Book) -> dict[str, NeutralKind]:
    """By plain name: the scenario's own, and the ready ones that it lacks."""
    return ready_kinds() | {plain(each.name): each for each in book.neutral_kinds.values()}


def kind_of(book: Book, figure: Figure) -> NeutralKind | None:
    unit = written(figure, "unit") or figure.name
    stem = book.neutral_stem(unit)
    return book.neutral_kinds[stem] if stem else ready_kinds().get(plain(unit))


def neutral_of(book: Book, figure: Figure) -> Neutral:
    """With the defaults of its profile."""
    kind = kind_of(book, figure) or NeutralKind(name=NEUTRAL)
    usual = Neutral(
        "", figure.name, spot_of(figure), kind.behaviour, kind.reach, kind.route, kind.when_touched
    )
    own = {key: find_name(written(figure, key), BEHAVIOURS) for key in ("behaviour", "when_touched")}
    route = book.layout.objects.route_of(figure.properties)
    return replace(
        usual,
        reach=number_property(figure, "reach", kind.reach, LONGEST_REACH),
        route=plain(kind.route if route is None else route),
        **{key: behaviour for key, behaviour in own.items() if behaviour},
    )


def does_any(neutral: Neutral, behaviours: tuple[str, ...]) -> bool:
    return neutral.behaviour in behaviours or neutral.when_touched in behaviours


def reach_of(book: Book, figure: Figure) -> float | None:
    """The radius of the circle in which a neutral notices a base. Only a guard measures from its centre."""
    if figure.kind != NEUTRAL or not does_any(neutral := neutral_of(book, figure), WITH_REACH):
        return None
    return neutral.reach + (0 if neutral.behaviour == "guard" else width_of(book, figure) / 2)


def width_of(book: Book, figure: Figure) -> float:
    """Of a token, or of a neutral's base."""
    kind = kind_of(book, figure) if figure.kind == NEUTRAL else None
    return kind.base if kind else book.options.token_marker


def put_picture(scenery: Scenery, camera: Camera, figure: Figure, picture: Decoration) -> bool:
    corners = [camera.to_screen(figure.point_at(share)) for share in picture.outline]
    return scenery.put_inside(picture, corners, [camera.to_screen(point) for point in figure.outline])


def _paint_structure(painter: Painter, book: Book, figure: Figure) -> None:
    objects.paint_owner(painter, figure.outline, STOCK[owner_of(figure)])
    if figure.picture and figure.picture.photo:
        scenery = scenery_of(painter.surface, painter.camera, book.setup.level, book.layout.scale)
        if put_picture(scenery, painter.camera, figure, figure.picture):
            objects.paint_rim(painter, figure.outline)
            return
    objects.paint_structure(painter, figure.outline, plain(written(figure, "look")))


def paint_object(painter: Painter, book: Book, figure: Figure) -> None:
    if figure.kind == ZONE:
        objects.paint_zone(painter, figure.outline)
    elif figure.kind in GATES:
        objects.paint_gate(painter, figure.outline, figure.kind, STOCK[owner_of(figure)], book.layout.table)
    elif figure.kind == ROUTE:
        objects.paint_route(painter, points_of(figure))
    elif figure.kind == STRUCTURE:
        _paint_structure(painter, book, figure)
    elif figure.kind == TOKEN:
        shown = objects.Face(words(name_of(figure)), book.token_photo(figure.name or TOKEN))
        face = objects.Face(HIDDEN) if is_face_down(figure) else shown
        objects.paint_token(painter, spot_of(figure), face, width_of(book, figure))
    else:
        kind = kind_of(book, figure)
        look = pieces.neutral_look(book, kind) if kind else pieces.Look(NEUTRAL, "claw")
        objects.paint_neutral(painter, spot_of(figure), look, width_of(book, figure))


def placed_name(painter: Painter, book: Book, figure: Figure) -> tuple[Surface, Rect]:
    """Under a marker, on the top edge of an area, and at the start of a route. It stays on the table."""
    name, icon = words(name_of(figure)), objects.ICONS[figure.kind]
    (x, y), drop = spot_of(figure), 0
    if figure.kind == NEUTRAL:
        kind, icon = kind_of(book, figure), objects.BEHAVIOUR_ICONS[neutral_of(book, figure).behaviour]
        name += f" ×{kind.models}" if kind and kind.models > 1 else ""
    if figure.kind in POINT_CLASSES:
        y, drop = y + width_of(book, figure) / 2, px(TAG_DROP)
    elif figure.kind == ROUTE:
        (x, y), drop = points_of(figure)[0], -px(TAG_DROP + 4)
    else:
        y = figure.bounds[1]
    tag = objects.name_tag(name, STOCK[owner_of(figure)], icon)
    box = tag.get_rect(center=painter.camera.to_screen((x, y))).move(0, drop)
    table = painter.table_box(book.layout.table)
    return tag, box.clamp(table) if box.colliderect(table) else box
