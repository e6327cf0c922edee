"""The pieces of the palette, and how any figure is drawn with the board's own painters."""

import math
from dataclasses import replace

from game.core.level import Decoration, Point
from game.core.messages import say
from game.core.names import plain
from game.files.tiled.editing.figures import POINT, POINT_SIZE, POLYLINE, Figure, form_of
from game.files.tiled.outlines import Outline
from game.rules.skirmish.declarations import NeutralKind
from game.rules.skirmish.layout import INVISIBLE, LARGEST_SIZE, TERRAIN_SIZES, own_picture
from game.rules.skirmish.map_objects import CLASSES
from game.rules.skirmish.state import MOST_SEATS, Piece, TerrainKind
from game.ui.boards.skirmish.painter import Painter
from game.ui.boards.skirmish.terrain import paint_terrain
from game.ui.context import CONTEXT
from game.ui.editor.skirmish.naming import in_each_language, named, usual_names
from game.ui.editor.skirmish.objects import GATES, number_property, put_picture, ready_kinds, written
from game.ui.paint.scenery import Scenery
from game.ui.paint.sprites import Picture
from game.ui.table.camera import Camera

DEPLOYMENT = "deployment"
TERRAIN: tuple[TerrainKind, ...] = ("impassable", "difficult", "cover", "passable")
CRAG = ((-0.5, -0.1), (-0.26, -0.46), (0.2, -0.5), (0.5, -0.16), (0.44, 0.3), (0.04, 0.5), (-0.4, 0.34))
GROVE = (
    (-0.5, -0.34),
    (-0.1, -0.5),
    (0.38, -0.4),
    (0.5, 0.0),
    (0.42, 0.38),
    (0.14, 0.5),
    (-0.12, 0.2),
    (-0.44, 0.1),
)
MOUND = (
    (-0.5, 0.0),
    (-0.42, -0.3),
    (-0.16, -0.5),
    (0.18, -0.46),
    (0.44, -0.26),
    (0.5, 0.06),
    (0.36, 0.36),
    (0.04, 0.5),
    (-0.32, 0.38),
)
LANDSCAPE = ("rock", "shrine", "wall", "pond", "wood", "hill", "building", "low_wall")
SCENARIO_LANDSCAPE = ("river", "bridge", "road")
OBJECTS = ("zone", "token", "hidden", "structure", "entry", "exit")
DEPLOYMENTS = ("south", "north", "east", "west")
"""By seat."""
RIVER_WIDTH, ROAD_WIDTH = 8, 6
DEPLOYMENT_SHARES = (0.5, 0.2)
"""Of the table, along a seat's edge and away from it."""


def new_figure(kind: str, shape: str, sides: Point, form: Outline = (), **properties: str | int) -> Figure:
    figure = Figure(0, "", kind, shape, (0, 0), sides, form or form_of(shape), properties={**properties})
    return replace(figure, anchor=(0, 0)) if figure.has_corners or shape == POINT else figure


PRESETS = {
    "rock": new_figure("impassable", "polygon", (10, 8), CRAG, look="rock"),
    "shrine": new_figure("impassable", "rectangle", (9, 12), look="shrine"),
    "wall": new_figure("impassable", "rectangle", (16, 3), look="wall"),
    "pond": new_figure("difficult", "ellipse", (16, 10), look="pond"),
    "wood": new_figure("cover", "polygon", (20, 18), GROVE, look="wood"),
    "hill": new_figure("difficult", "polygon", (20, 14), MOUND, look="hill", size=3),
    "building": new_figure("impassable", "rectangle", (12, 8), look="building", size=5),
    "low_wall": new_figure("cover", "rectangle", (14, 2.5), look="low_wall", size=1),
    "bridge": new_figure("passable", "rectangle", (10, 16), look="bridge"),
    "zone": new_figure("zone", "ellipse", (15, 15)),
    "token": new_figure("token", POINT, POINT_SIZE),
    "hidden": new_figure("token", POINT, POINT_SIZE, hidden=True),
    "structure": new_figure("structure", "rectangle", (6, 6)),
    "entry": new_figure("entry", "rectangle", (30, 10)),
    "exit": new_figure("exit", "rectangle", (30, 6)),
    "route": new_figure("route", POLYLINE, (1, 1)),
}


def _fitted_presets(table: Point) -> dict[str, Figure]:
    """Those whose size goes by the table's."""
    (width, depth), (along, away) = table, DEPLOYMENT_SHARES
    sizes = [(width * along, depth * away)] * 2 + [(width * away, depth * along)] * 2
    seats = enumerate(zip(DEPLOYMENTS, sizes, strict=True))
    return {key: new_figure(DEPLOYMENT, "rectangle", size, seat=seat) for seat, (key, size) in seats} | {
        "river": new_figure("impassable", "rectangle", (width, RIVER_WIDTH), look="pond", size=0),
        "road": new_figure("passable", "rectangle", (ROAD_WIDTH, depth), look="road"),
    }


def preset(key: str, table: Point, structure_base: float = 0, is_translated: bool = False) -> Figure:
    """With its usual name. Any other key than the palette's is the class of one of the game's structures."""
    figure = PRESETS.get(key) or _fitted_presets(table).get(key)
    figure = figure or new_figure(key, "rectangle", (structure_base, structure_base))
    if figure.kind in CLASSES:
        return named(figure, usual_names(figure.kind))
    name = say("editor-usual-name-deployment" if figure.kind == DEPLOYMENT else f"editor-preset-{key}")
    return named(figure, in_each_language(name) if is_translated else (CONTEXT.texts.plain(name), ""))


def has_usual_name(figure: Figure) -> bool:
    """One that the palette gave it, perhaps with a number."""
    presets = (preset(key, (1, 1), is_translated=True) for key in (*PRESETS, *_fitted_presets((1, 1))))
    usual = {each.name for each in (*presets, *map(new_neutral, ready_kinds().values()))}
    return figure.name.rstrip(" 0123456789") in usual


def on_the_table(figure: Figure, table: Point) -> Figure:
    """What belongs along an edge, or from one to the other, is not put down over it."""
    if figure.kind not in (DEPLOYMENT, *GATES) and not any(map(math.isclose, figure.size, table)):
        return figure
    x, y = (
        max(size / 2, min(at, side - size / 2))
        for at, size, side in zip(figure.centre, figure.size, table, strict=True)
    )
    return replace(figure, centre=(x, y))


def new_neutral(kind: NeutralKind) -> Figure:
    figure = new_figure("neutral", POINT, (kind.base, kind.base), unit=kind.name)
    return named(figure, (kind.name, kind.name_fr))


def whole_property(figure: Figure, name: str, default: int, most: int) -> int:
    return int(number_property(figure, name, default, most))


def size_of(figure: Figure, structure_size: int = 0) -> int:
    return whole_property(figure, "size", TERRAIN_SIZES.get(figure.kind, structure_size), LARGEST_SIZE)


def seat_of(figure: Figure) -> int:
    return whole_property(figure, "seat", 0, MOST_SEATS - 1)


def as_piece(figure: Figure) -> Piece | None:
    """About its centre, so that it keeps its picture as it moves."""
    kind = next((each for each in TERRAIN if each == figure.kind), None)
    look = str(figure.properties.get("look", "")).strip().lower()
    return kind and Piece(figure.name, kind, size_of(figure), replace(figure, centre=(0, 0)).outline, look)


def picture_of(figure: Figure) -> Decoration | None:
    """One of no class is drawn among the decorations."""
    return own_picture(figure.kind, figure.properties, figure.picture)


def is_invisible(figure: Figure) -> bool:
    return figure.kind in TERRAIN and plain(written(figure, "look")) == INVISIBLE


def paint_figure(
    painter: Painter, figure: Figure, scenery: Scenery | None = None, moving: bool = False
) -> None:
    """With the level's `scenery`, it shows its own picture."""
    camera = painter.camera
    if scenery and (picture := picture_of(figure)) and put_picture(scenery, camera, figure, picture):
        return
    if piece := as_piece(figure):
        paint_terrain(painter.surface, Camera(camera.to_screen(figure.centre), camera.zoom), piece, moving)


def paint_structure(painter: Painter, figure: Figure, picture: Picture) -> None:
    painter.put(picture(min(painter.camera.pixels(min(figure.size)), painter.surface.height)), figure.centre)
