"""The battlefield in the editor: grass and rulers, deployment, the columns' lines, and the pieces."""

import io
import math
from collections.abc import Collection, Container
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

import pygame
import shapely
from pygame import FRect, Rect, Surface

from game.core.level import Decoration
from game.core.messages import say
from game.files.tiled.editing.figures import Figure
from game.files.tiled.editing.saving import Portrait
from game.files.tiled.outlines import Outline
from game.rules.antigemme.layout import OBJECT_CLASSES
from game.rules.skirmish.layout import place_name
from game.rules.skirmish.state import SEATS
from game.ui import theme
from game.ui.boards.antigemme import pieces
from game.ui.boards.antigemme.edges import Cover, paint_hidden_edges
from game.ui.boards.antigemme.ground import FRAME, paint_grass, scenery_of
from game.ui.context import CONTEXT, Point, px, words
from game.ui.editor import marks
from game.ui.editor.battlefield.plan import Plan
from game.ui.editor.battlefield.stock import COLUMN, TERRAIN, ZONE, paint_figure, picture_of, seat_of
from game.ui.paint import sprites, svg, text
from game.ui.paint.cache import cached
from game.ui.paint.scenery import clipped
from game.ui.table.camera import Camera
from game.ui.theme import Plate

if TYPE_CHECKING:
    from game.ui.editor.battlefield.bench import BattlefieldBench

GRID_CM = 10
GRID_LIGHT = (13, 15, 11)
RULER_STEPS = (1, 2, 5, 10, 20, 50, 100, 200, 500)
LABEL_ROOM, TICK_ROOM = 64, 9
RULER_INK = "#A9D3C0"
RULER_STYLE = theme.SMALL.sized(11).coloured(RULER_INK)
HATCH = 9
LARGEST_KEPT, LARGEST_PORTRAIT = 1000, 4096
ZONE_OPACITY = 0.09
FAR_LINE = "#F3D9A0"


class Line(NamedTuple):
    """Round a column, `reach` centimetres from its base's edge. `filling` is the opacity of its inside."""

    reach: float
    colour: str
    filling: float


def paint_ground(surface: Surface, camera: Camera, bench: "BattlefieldBench") -> None:
    table = bench.plan.table
    paint_grass(surface, camera, table)
    for axis in (0, 1):
        _paint_ruler(surface, camera, table[axis], axis)


def _paint_grid(surface: Surface, camera: Camera, table: Point) -> None:
    shown = Rect(camera.box_on_screen(FRect((0, 0), table))).clip(surface.get_clip())
    for axis, length in enumerate(table):
        for cm in _in_sight(surface, camera, length, axis, GRID_CM):
            x, y = camera.to_screen((cm, cm))
            line = (
                Rect(shown.left, y, shown.width, px(1)) if axis else Rect(x, shown.top, px(1), shown.height)
            )
            surface.fill(GRID_LIGHT, line.clip(shown), pygame.BLEND_RGB_ADD)


def _in_sight(surface: Surface, camera: Camera, length: float, axis: int, step: int) -> range:
    """The marks along one side of the table that the camera sees."""
    seen = camera.area_of(surface.get_clip())
    first, last = max(0.0, seen.topleft[axis]), min(length, seen.bottomright[axis])
    return range(math.floor(first / step) * step, math.floor(last) + 1, step)


def _paint_ruler(surface: Surface, camera: Camera, length: float, axis: int) -> None:
    """Along the table's top or left edge."""
    labelled = next((step for step in RULER_STEPS if step * camera.zoom >= px(LABEL_ROOM)), 0)
    if not labelled:
        return
    ticked = next(
        step for step in RULER_STEPS if step * camera.zoom >= px(TICK_ROOM) and labelled % step == 0
    )
    base = camera.to_screen((-FRAME, -FRAME))[1 - axis] - px(theme.XS)
    for cm in _in_sight(surface, camera, length, axis, ticked):
        along, reach = camera.to_screen((cm, cm))[axis], px(theme.XS if cm % labelled else theme.S)
        tick = Rect(base - reach, along, reach, px(1)) if axis else Rect(along, base - reach, px(1), reach)
        surface.fill(RULER_INK, tick.clip(surface.get_clip()))
        if cm % labelled == 0:
            is_last = not axis and cm + labelled > length
            label = text.line_picture(
                words(say("editor-cm", cm=str(cm))) if is_last else str(cm), RULER_STYLE
            )
            place = (
                label.get_rect(midright=tick.move(-px(theme.XS), 0).midleft)
                if axis
                else label.get_rect(midbottom=tick.midtop)
            )
            surface.blit(label, place)


def paint_pieces(surface: Surface, camera: Camera, bench: "BattlefieldBench") -> None:
    """What a gesture does not hold is drawn once, and kept."""
    plan, held, fairness = bench.plan, bench.preview, bench.editor.fairness
    look = (
        plan,
        set(held),
        camera,
        surface.size,
        tuple(bench.shown.values()),
        id(fairness.heat),
        CONTEXT.scale,
        CONTEXT.texts,
    )
    if not bench.resting.restore(surface, look):
        resting = [each for each in plan.figures.values() if each.id not in held]
        _paint_stack(surface, camera, plan, held)
        if bench.shown["grid"] and GRID_CM * camera.zoom > px(TICK_ROOM):
            _paint_grid(surface, camera, plan.table)
        if bench.shown["deployment"] and not any(each.kind in (COLUMN, ZONE) for each in held.values()):
            for seat in SEATS:
                _paint_deployment(surface, camera, plan, seat)
        _paint_columns_and_marks(surface, camera, bench, resting)
        fairness.paint_heat(surface, camera)
        bench.resting.keep(surface, [surface.get_clip()], look)
    paint_figures(surface, camera, bench, held.values())


def _paint_stack(surface: Surface, camera: Camera, plan: Plan, held: Container[int] = ()) -> None:
    """The decorations and the terrain, as at the table."""
    level = plan.game.setup.level
    scenery, covers = scenery_of(surface, camera, level, plan.scale), []
    for each in level.stacked():
        if isinstance(each, Decoration):
            scenery.paint([each])
            covers.append(Cover.of(each, plan.scale))
        elif each.id not in held and each.kind != COLUMN and (figure := plan.figures.get(each.id)):
            paint_figure(surface, camera, figure, scenery)
            covers.append(Cover(figure.outline, figure.kind in TERRAIN, picture_of(figure) is not None))
    paint_hidden_edges(surface, camera, covers)


def paint_figures(
    surface: Surface, camera: Camera, bench: "BattlefieldBench", figures: Collection[Figure]
) -> None:
    """Those in the hand, over all the rest."""
    scenery = scenery_of(surface, camera, bench.work.level, bench.plan.scale)
    for figure in figures:
        if figure.kind != COLUMN:
            paint_figure(surface, camera, figure, scenery, moving=True)
    _paint_columns_and_marks(surface, camera, bench, figures)


def _paint_columns_and_marks(
    surface: Surface, camera: Camera, bench: "BattlefieldBench", figures: Collection[Figure]
) -> None:
    columns = [each for each in figures if each.kind == COLUMN]
    lines = [(each, line) for each in columns for line in _lines_shown(bench)]
    with clipped(surface, Rect(camera.box_on_screen(FRect((0, 0), bench.plan.table)))):
        for column, line in lines:
            _paint_line_round(surface, camera, column, line)
    for column, line in lines:
        _paint_line_label(surface, camera, column, line)
    for column in columns:
        paint_figure(surface, camera, column)
    for figure in figures:
        _paint_border(surface, camera, figure, bench.plan.table)
    for figure in figures:
        if figure.name and bench.shown["names"]:
            sprites.put(surface, text.tag(words(place_name(figure.name))), camera.to_screen(figure.centre))


def _lines_shown(bench: "BattlefieldBench") -> list[Line]:
    options = bench.plan.options
    lines = {
        "zones": Line(options.zone, pieces.ZONE_COLOUR, ZONE_OPACITY),
        "deployment": Line(options.deploy_distance, FAR_LINE, 0),
    }
    return [line for aid, line in lines.items() if bench.shown[aid]]


def _paint_line_label(surface: Surface, camera: Camera, column: Figure, line: Line) -> None:
    if (top := column.bounds[1] - line.reach) > 0:
        label = text.tag(words(say("editor-cm", cm=line.reach)), theme.SMALL.sized(10).coloured(line.colour))
        sprites.put(surface, label, camera.to_screen((column.centre[0], top)))


def _paint_border(surface: Surface, camera: Camera, figure: Figure, table: Point) -> None:
    """For what is not seen: a deployment zone, an unknown class, or a picture cut at the table's edge."""
    is_unknown = figure.kind and figure.kind not in OBJECT_CLASSES
    is_cut = figure.picture and not figure.kind and not _lies_on(figure, table)
    if not (is_unknown or is_cut or figure.kind == ZONE):
        return
    corners = [camera.to_screen(point) for point in figure.outline]
    if is_unknown:
        dashed = svg.stroke(svg.outline(corners), theme.BRASS, px(2), dash=(px(5), px(5)))
        svg.draw(surface, svg.fill(svg.outline(corners), theme.BRASS, 0.2) + dashed, corners, px(2))
    else:
        marks.paint_outline(surface, corners, theme.MUTED if is_cut else pieces.PALE[seat_of(figure)], 2)


def _lies_on(figure: Figure, table: Point) -> bool:
    left, top, right, bottom = figure.bounds
    return min(left, top) >= 0 and right <= table[0] and bottom <= table[1]


def _grown(outline: Outline, by: float) -> shapely.Geometry:
    return shapely.multipoints(outline).convex_hull.buffer(by, quad_segs=24)


def _path_of(ground: shapely.Geometry, camera: Camera) -> str:
    polygons = [
        each for each in shapely.get_parts(ground) if isinstance(each, shapely.Polygon) and not each.is_empty
    ]
    return "".join(
        svg.outline([camera.to_screen((x, y)) for x, y in ring.coords])
        for ring in shapely.get_rings(polygons)
    )


def _line_round(outline: Outline, camera: Camera, line: Line) -> str:
    path = _path_of(_grown(outline, line.reach), camera)
    if not line.filling:
        return svg.stroke(path, line.colour, px(1.2), 0.75)
    return svg.fill(path, line.colour, line.filling) + svg.stroke(path, line.colour, px(1.5), 0.9)


@cached
def _kept_line(outline: Outline, zoom: float, side: int, line: Line) -> Surface:
    return svg.render(_line_round(outline, Camera((side / 2, side / 2), zoom), line), (side, side))


def _paint_line_round(surface: Surface, camera: Camera, column: Figure, line: Line) -> None:
    side = camera.pixels(2 * line.reach + math.hypot(*column.size)) + px(theme.XS)
    centre = camera.to_screen(column.centre)
    if side <= px(LARGEST_KEPT):
        outline = replace(column, centre=(0, 0)).outline
        sprites.put(surface, _kept_line(outline, camera.zoom, side, line), centre)
    else:
        svg.draw(surface, _line_round(column.outline, camera, line), [centre], side / 2)


@cached
def _hatched(path: str, seat: int, box: tuple[int, int, int, int]) -> Surface:
    left, top, width, height = box
    lines = sprites.clear((width, height))
    red, green, blue, _ = pygame.Color(pieces.COLOURS[seat])
    lines.fill((red, green, blue, 34))
    for start in range(0, width + height, px(HATCH)):
        pygame.draw.line(
            lines, (*pygame.Color(pieces.PALE[seat])[:3], 64), (start, 0), (start - height, height), px(1)
        )
    return sprites.masked(lines, svg.render(svg.fill(path, theme.WHITE), (width, height), (left, top)))


def _paint_deployment(surface: Surface, camera: Camera, plan: Plan, seat: int) -> None:
    (width, height), layout = plan.table, plan.game.book.layout
    half = shapely.box(0, 0 if seat else height / 2, width, height / 2 if seat else height)
    zones = [shapely.make_valid(shapely.Polygon(zone.outline)) for zone in layout.zones[seat]]
    ground = shapely.union_all(zones or [half]).intersection(shapely.box(0, 0, width, height))
    too_near = [_grown(column.area.outline, plan.options.deploy_distance) for column in layout.columns]
    if ground.is_empty:
        return
    left, top, right, bottom = ground.bounds
    whole = camera.box_on_screen(FRect(left, top, right - left, bottom - top))
    box = Rect(whole).clip(surface.get_clip())
    allowed = ground.difference(shapely.union_all(too_near))
    if box.width and box.height and (path := _path_of(allowed, camera)):
        surface.blit(_hatched(path, seat, (box.left, box.top, box.width, box.height)), box)
    plate = Plate(pieces.DEEP[seat], rim=pieces.COLOURS[seat], corner=theme.PILL, opacity=0.9)
    label = text.tag(
        words(say("editor-deploys-here", seat=seat)), marks.TAG_STYLE.coloured(theme.CREAM), plate
    )
    inner = whole.inflate(-px(theme.XL), -px(theme.XL))
    surface.blit(
        label, label.get_rect(topleft=inner.topleft) if seat else label.get_rect(bottomleft=inner.bottomleft)
    )


def portrait(plan: Plan) -> Portrait | None:
    """At the map's own scale, since Tiled cannot scale an image layer."""
    width, height = (max(1, round(side * plan.scale)) for side in plan.table)
    if max(width, height) > LARGEST_PORTRAIT:
        return None
    surface, camera = Surface((width, height)), Camera(zoom=plan.scale)
    paint_grass(surface, camera, plan.table)
    # Tiled draws a tile object itself, and would leave this copy of it behind when it is moved.
    for figure in sorted(plan.figures.values(), key=lambda each: each.kind == COLUMN):
        if picture_of(figure) is None:
            paint_figure(surface, camera, figure)
    data = io.BytesIO()
    pygame.image.save(surface, data, "portrait.jpg")
    return data.getvalue(), (width, height)
