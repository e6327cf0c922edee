"""The battlefield in the editor: grass and rulers, deployment, the structures' rings, and the pieces."""

import io
import math
from collections.abc import Collection, Container
from dataclasses import replace

import pygame
import shapely
from pygame import FRect, Rect, Surface

from game.core.level import Decoration
from game.core.messages import say
from game.files.tiled.editing.figures import Figure
from game.files.tiled.editing.saving import Portrait
from game.files.tiled.outlines import Outline
from game.rules.skirmish.layout import place_name
from game.rules.skirmish.state import SEATS
from game.ui import theme
from game.ui.boards.skirmish import pieces
from game.ui.boards.skirmish.ground import FRAME, Cover, paint_grass, paint_hidden_edges, scenery_of
from game.ui.context import CONTEXT, Point, px, words
from game.ui.editor import marks
from game.ui.editor.skirmish.plan import Ring, TablePlan
from game.ui.editor.skirmish.presets import TERRAIN, ZONE, paint_figure, paint_structure, picture_of, seat_of
from game.ui.editor.skirmish.sight import outlines_of
from game.ui.editor.skirmish.tools import SkirmishTools
from game.ui.paint import sprites, svg, text
from game.ui.paint.cache import cached
from game.ui.paint.scenery import clipped
from game.ui.table.camera import Camera
from game.ui.theme import Plate

GRID_CM = 10
GRID_LIGHT = (13, 15, 11)
RULER_STEPS = (1, 2, 5, 10, 20, 50, 100, 200, 500)
LABEL_ROOM, TICK_ROOM = 64, 9
RULER_INK = "#A9D3C0"
RULER_STYLE = theme.SMALL.sized(11).coloured(RULER_INK)
HATCH = 9
LARGEST_KEPT, LARGEST_PORTRAIT = 1000, 4096


def table_box(surface: Surface, camera: Camera, table: Point) -> Rect:
    """As much of the table as is being drawn."""
    return Rect(camera.box_on_screen(FRect((0, 0), table))).clip(surface.get_clip())


def _paint_grid(surface: Surface, camera: Camera, table: Point) -> None:
    shown = table_box(surface, camera, table)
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


def paint_ruler(surface: Surface, camera: Camera, length: float, axis: int) -> None:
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


def paint_pieces(surface: Surface, camera: Camera, editor: SkirmishTools) -> None:
    """What a gesture does not hold is drawn once, and kept."""
    plan, held, fairness = editor.plan, editor.preview, editor.fairness
    look = (
        plan,
        set(held),
        camera,
        surface.size,
        tuple(editor.shown.values()),
        id(fairness.heat),
        CONTEXT.scale,
        CONTEXT.texts,
    )
    if not editor.resting.restore(surface, look):
        resting = [each for each in plan.figures.values() if each.id not in held]
        _paint_stack(surface, camera, plan, held)
        if editor.shown["grid"] and GRID_CM * camera.zoom > px(TICK_ROOM):
            _paint_grid(surface, camera, plan.table)
        moves_ground = any(each.kind == ZONE or plan.is_structure(each) for each in held.values())
        if editor.shown["deployment"] and not moves_ground:
            for seat in SEATS:
                _paint_deployment(surface, camera, plan, seat)
        _paint_structures_and_marks(surface, camera, editor, resting)
        fairness.paint_heat(surface, camera)
        editor.resting.keep(surface, [surface.get_clip()], look)
    paint_figures(surface, camera, editor, held.values())


def _paint_stack(surface: Surface, camera: Camera, plan: TablePlan, held: Container[int] = ()) -> None:
    """The decorations and the terrain, as at the table."""
    level = plan.game.setup.level
    scenery, covers = scenery_of(surface, camera, level, plan.scale), []
    for each in level.stacked():
        if isinstance(each, Decoration):
            scenery.paint([each])
            covers.append(Cover.of(each, plan.scale))
        elif each.id not in held and (figure := plan.figures.get(each.id)) and not plan.is_structure(figure):
            paint_figure(surface, camera, figure, scenery)
            covers.append(Cover(figure.outline, figure.kind in TERRAIN, picture_of(figure) is not None))
    paint_hidden_edges(surface, camera, covers)


def paint_figures(
    surface: Surface, camera: Camera, editor: SkirmishTools, figures: Collection[Figure]
) -> None:
    """Those that a gesture holds, over all the rest."""
    scenery = scenery_of(surface, camera, editor.work.level, editor.plan.scale)
    for figure in figures:
        paint_figure(surface, camera, figure, scenery, moving=True)
    _paint_structures_and_marks(surface, camera, editor, figures)


def _paint_structures_and_marks(
    surface: Surface, camera: Camera, editor: SkirmishTools, figures: Collection[Figure]
) -> None:
    plan = editor.plan
    structures = list(filter(plan.is_structure, figures))
    rings = [(each, ring) for each in structures for aid, ring in plan.rings.items() if editor.shown[aid]]
    with clipped(surface, table_box(surface, camera, plan.table)):
        for structure, ring in rings:
            _paint_ring(surface, camera, structure, ring)
    for structure, ring in rings:
        _paint_ring_label(surface, camera, structure, ring)
    for structure in structures:
        paint_structure(surface, camera, structure, plan.structures[structure.kind])
    for figure in figures:
        _paint_border(surface, camera, figure, plan)
    for figure in figures:
        if figure.name and editor.shown["names"]:
            sprites.put(surface, text.tag(words(place_name(figure.name))), camera.to_screen(figure.centre))


def _paint_ring_label(surface: Surface, camera: Camera, structure: Figure, ring: Ring) -> None:
    if (top := structure.bounds[1] - ring.reach) > 0:
        label = text.tag(words(say("editor-cm", cm=ring.reach)), theme.SMALL.sized(10).coloured(ring.colour))
        sprites.put(surface, label, camera.to_screen((structure.centre[0], top)))


def _paint_border(surface: Surface, camera: Camera, figure: Figure, plan: TablePlan) -> None:
    """For what is not seen: a deployment zone, an unknown class, or a picture cut at the table's edge."""
    is_unknown = figure.kind and figure.kind not in plan.classes
    is_cut = figure.picture and not figure.kind and not _lies_on(figure, plan.table)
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
    lines = ([camera.to_screen((x, y)) for x, y in line.coords] for line, _ in outlines_of(ground))
    return "".join(map(svg.outline, lines))


def _ring_svg(outline: Outline, camera: Camera, ring: Ring) -> str:
    path = _path_of(_grown(outline, ring.reach), camera)
    if not ring.filling:
        return svg.stroke(path, ring.colour, px(1.2), 0.75)
    return svg.fill(path, ring.colour, ring.filling) + svg.stroke(path, ring.colour, px(1.5), 0.9)


@cached
def _kept_ring(outline: Outline, zoom: float, side: int, ring: Ring) -> Surface:
    return svg.render(_ring_svg(outline, Camera((side / 2, side / 2), zoom), ring), (side, side))


def _paint_ring(surface: Surface, camera: Camera, structure: Figure, ring: Ring) -> None:
    side = camera.pixels(2 * ring.reach + math.hypot(*structure.size)) + px(theme.XS)
    centre = camera.to_screen(structure.centre)
    if side <= px(LARGEST_KEPT):
        outline = replace(structure, centre=(0, 0)).outline
        sprites.put(surface, _kept_ring(outline, camera.zoom, side, ring), centre)
    else:
        svg.draw(surface, _ring_svg(structure.outline, camera, ring), [centre], side / 2)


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


def _paint_deployment(surface: Surface, camera: Camera, plan: TablePlan, seat: int) -> None:
    (width, height), layout = plan.table, plan.game.book.layout
    half = shapely.box(0, 0 if seat else height / 2, width, height / 2 if seat else height)
    zones = [shapely.make_valid(shapely.Polygon(zone.outline)) for zone in layout.zones[seat]]
    ground = shapely.union_all(zones or [half]).intersection(shapely.box(0, 0, width, height))
    structures = filter(plan.is_structure, plan.figures.values())
    too_near = [_grown(each.outline, plan.rings["deployment"].reach) for each in structures]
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


def portrait(plan: TablePlan) -> Portrait | None:
    """At the map's own scale, since Tiled cannot scale an image layer."""
    width, height = (max(1, round(side * plan.scale)) for side in plan.table)
    if max(width, height) > LARGEST_PORTRAIT:
        return None
    surface, camera = Surface((width, height)), Camera(zoom=plan.scale)
    paint_grass(surface, camera, plan.table)
    # Tiled draws a tile object itself, and would leave this copy of it behind when it is moved.
    for figure in sorted(plan.figures.values(), key=plan.is_structure):
        if plan.is_structure(figure):
            paint_structure(surface, camera, figure, plan.structures[figure.kind])
        elif picture_of(figure) is None:
            paint_figure(surface, camera, figure)
    data = io.BytesIO()
    pygame.image.save(surface, data, "portrait.jpg")
    return data.getvalue(), (width, height)
