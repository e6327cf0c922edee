"""The pieces of the palette, and how any figure is drawn with the board's own painters."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from pygame import FRect, Rect, Surface

from game.core.level import Decoration
from game.core.messages import say
from game.files.tiled.editing.figures import Figure, form_of
from game.files.tiled.outlines import Outline
from game.rules.skirmish.layout import LARGEST_SIZE, TERRAIN_SIZES, own_picture
from game.rules.skirmish.state import SEATS, Piece, TerrainKind
from game.ui import theme
from game.ui.boards.skirmish import pieces
from game.ui.boards.skirmish.ground import GRASS
from game.ui.boards.skirmish.painter import Painter
from game.ui.boards.skirmish.terrain import paint_terrain
from game.ui.context import px
from game.ui.editor.base import Swatch
from game.ui.paint import svg
from game.ui.paint.cache import cached
from game.ui.paint.scenery import Scenery
from game.ui.paint.sprites import Picture
from game.ui.table.camera import Camera

ZONE = "deployment"
TERRAIN: tuple[TerrainKind, ...] = ("impassable", "difficult", "cover")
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
PICTURE_SHARE = 0.8


def new_figure(
    kind: str, shape: str, size: tuple[float, float], form: Outline = (), **properties: str | int
) -> Figure:
    figure = Figure(0, "", kind, shape, (0, 0), size, form or form_of(shape), properties={**properties})
    return replace(figure, anchor=(0, 0)) if shape == "polygon" else figure


PRESETS = {
    "rock": new_figure("impassable", "polygon", (10, 8), CRAG, look="rock"),
    "shrine": new_figure("impassable", "rectangle", (9, 12), look="shrine"),
    "wall": new_figure("impassable", "rectangle", (16, 3), look="wall"),
    "pond": new_figure("difficult", "ellipse", (16, 10), look="pond"),
    "wood": new_figure("cover", "polygon", (20, 18), GROVE, look="wood"),
    "south": new_figure(ZONE, "rectangle", (60, 24), seat=0),
    "north": new_figure(ZONE, "rectangle", (60, 24), seat=1),
}


def whole_property(figure: Figure, name: str, default: int, most: int) -> int:
    """For drawing and for the fields. A bad value is the rules' to report."""
    try:
        number = float(str(figure.properties.get(name, default)).replace(",", "."))
    except ValueError:
        return default
    return int(number) if 0 <= number <= most else default


def size_of(figure: Figure, structure_size: int = 0) -> int:
    return whole_property(figure, "size", TERRAIN_SIZES.get(figure.kind, structure_size), LARGEST_SIZE)


def seat_of(figure: Figure) -> int:
    return whole_property(figure, "seat", 0, SEATS[-1])


def as_piece(figure: Figure) -> Piece | None:
    """About its centre, so that it keeps its picture as it moves."""
    kind = next((each for each in TERRAIN if each == figure.kind), None)
    look = str(figure.properties.get("look", "")).strip().lower()
    return kind and Piece(figure.name, kind, size_of(figure), replace(figure, centre=(0, 0)).outline, look)


def picture_of(figure: Figure) -> Decoration | None:
    """One of no class is drawn among the decorations."""
    return own_picture(figure.kind, figure.properties, figure.picture)


def paint_figure(
    painter: Painter, figure: Figure, scenery: Scenery | None = None, moving: bool = False
) -> None:
    """With the level's `scenery`, a tile object shows its own picture."""
    camera = painter.camera
    if scenery and (picture := picture_of(figure)):
        corners = [camera.to_screen(figure.point_at(share)) for share in picture.outline]
        if scenery.put_picture(picture, corners):
            return
    if piece := as_piece(figure):
        paint_terrain(painter.surface, Camera(camera.to_screen(figure.centre), camera.zoom), piece, moving)


def paint_structure(painter: Painter, figure: Figure, picture: Picture) -> None:
    painter.put(picture(min(painter.camera.pixels(min(figure.size)), painter.surface.height)), figure.centre)


@cached
def _swatch_picture(key: str, structure: Picture | None, size: int) -> Surface:
    figure = new_figure(key, "rectangle", (1, 1)) if structure else PRESETS[key]
    tile = svg.rounded(0, 0, size, size, size / 7)
    body = svg.fill(tile, GRASS)
    if figure.kind == ZONE:
        seat = seat_of(figure)
        band = svg.rounded(size * 0.12, size * (0.12 if seat else 0.5), size * 0.76, size * 0.38, size / 16)
        dashes = svg.stroke(band, theme.CREAM, px(1), dash=(px(3), px(3)))
        body += svg.fill(band, pieces.COLOURS[seat], 0.75) + dashes
    picture = svg.render(body, (size, size))
    room = Rect(0, 0, size, size).scale_by(PICTURE_SHARE)
    camera = Camera.fitting(FRect(0, 0, *figure.size).move_to(center=(0, 0)), room)
    if structure:
        paint_structure(Painter(picture, camera), figure, structure)
    else:
        paint_figure(Painter(picture, camera), figure)
    return picture


def swatches(structures: Mapping[str, Picture]) -> list[Swatch]:
    notes = {key: f"editor-kind-{key}-note" for key in structures}
    notes |= {key: f"editor-kind-{figure.kind}" for key, figure in PRESETS.items()}
    pictures = {key: partial(_swatch_picture, key, structures.get(key)) for key in notes}
    return [Swatch(key, say(f"editor-preset-{key}"), say(note), pictures[key]) for key, note in notes.items()]
