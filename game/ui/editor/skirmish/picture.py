"""The battlefield in the editor: grass and rulers, deployment, the structures' rings, and the pieces."""

import io
import math
from collections.abc import Collection, Iterable
from dataclasses import replace
from itertools import chain, pairwise

import pygame
import shapely
from pygame import FRect, Rect, Surface

from game.core.level import Decoration
from game.core.messages import say
from game.files.tiled.editing.figures import Figure
from game.files.tiled.editing.saving import Portrait
from game.files.tiled.outlines import Outline
from game.rules.skirmish.colours import STOCK
from game.rules.skirmish.map_objects import POINT_CLASSES
from game.ui import theme
from game.ui.boards.skirmish import invisible
from game.ui.boards.skirmish.ground import FRAME, Cover, paint_grass, paint_hidden_edges, scenery_of
from game.ui.boards.skirmish.objects import paint_reach
from game.ui.boards.skirmish.painter import CASING, Painter
from game.ui.context import CONTEXT, Point, px, words
from game.ui.editor import marks
from game.ui.editor.skirmish import objects
from game.ui.editor.skirmish.naming import name_of
from game.ui.editor.skirmish.plan import Ring, TablePlan
from game.ui.editor.skirmish.presets import (
    DEPLOYMENT,
    is_invisible,
    paint_figure,
    paint_structure,
    picture_of,
    seat_of,
)
from game.ui.editor.skirmish.sight import outlines_of
from game.ui.editor.skirmish.stacking import PASSABLE
from game.ui.editor.skirmish.tools import SkirmishTools
from game.ui.paint import sprites, svg, text
from game.ui.paint.cache import cached
from game.ui.paint.scenery import clipped
from game.ui.table.camera import Camera
from game.ui.theme import Plate

GRID_CM, GRID_INCHES = 10, 6
GRID_LIGHT, PICTURE_GRID = (13, 15, 11), (56, 56, 56)
RULER_STEPS, INCH_RULER_STEPS = (1, 2, 5, 10, 20, 50, 100, 200, 500), (1, 2, 6, 12, 24, 48, 96, 192)
LABEL_ROOM, TICK_ROOM = 64, 9
RULER_INK = "#A9D3C0"
RULER_STYLE = theme.SMALL.sized(11).coloured(RULER_INK)
HATCH = 9
DEPLOYMENT_STYLE = marks.TAG_STYLE.coloured(theme.CREAM)
LARGEST_KEPT, LARGEST_PORTRAIT = 1000, 4096

Names = list[tuple[Surface, Rect]]


def grid_step() -> int:
    return GRID_INCHES if CONTEXT.texts.uses_inches else GRID_CM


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
def _kept_ring(outline: Outline, zoom: float, side: int, ring: Ring, on_picture: bool) -> Surface:
    body = _ring_svg(outline, Camera((side / 2, side / 2), zoom), ring)
    return svg.render(svg.cased(body, px(CASING)) if on_picture else body, (side, side))


@cached
def _hatched(path: str, seat: int, box: tuple[int, int, int, int], on_picture: bool) -> Surface:
    left, top, width, height = box
    lines = sprites.clear((width, height))
    red, green, blue, _ = pygame.Color(STOCK[seat].main)
    lines.fill((red, green, blue, 34))
    # A seat's own colour is neither as dark nor as pale as a picture may be.
    hatch = (red, green, blue, 150) if on_picture else (*pygame.Color(STOCK[seat].pale)[:3], 64)
    for start in range(0, width + height, px(HATCH)):
        pygame.draw.line(lines, hatch, (start, 0), (start - height, height), px(1))
    return sprites.masked(lines, svg.render(svg.fill(path, theme.WHITE), (width, height), (left, top)))


class PlanPainter(Painter):
    def __init__(self, surface: Surface, camera: Camera, editor: SkirmishTools) -> None:
        super().__init__(surface, camera, on_picture=bool(editor.work.level.images))
        self.editor = editor
        self.plan = editor.plan
        self.shown_table = self.table_box(self.plan.table).clip(surface.get_clip())

    def pixels(self, points: Iterable[Point]) -> list[Point]:
        return [self.camera.to_screen(point) for point in points]

    def outline(self, corners: Iterable[Point], colour: str, width: float) -> None:
        """It passes under the names."""
        points = self.pixels(corners)
        if self.on_picture:
            marks.paint_outline(self.surface, points, svg.CASING, width + 2)
        marks.paint_outline(self.surface, points, colour, width)
        reach, sides = 2 * px(width + 1), list(pairwise([*points, points[0]]))
        bounds = svg.bounds(points, reach)
        for tag, box in chain(*self.editor.tags.values()):
            if box.colliderect(bounds) and any(box.inflate(reach, reach).clipline(*side) for side in sides):
                self.surface.blit(tag, box)

    def trace(self, figure: Figure, colour: str, width: float) -> None:
        """A line is left open."""
        back = figure.outline[-2:0:-1] if figure.is_line else ()
        self.outline([*figure.outline, *back], colour, width)

    def ground(self) -> None:
        paint_grass(self.surface, self.camera, self.plan.table)
        if mat := (level := self.editor.work.level).mat:
            scenery_of(self.surface, self.camera, level, self.plan.scale).paint([mat])
        for axis in (0, 1):
            self._ruler(axis)

    def _in_sight(self, axis: int, step: int) -> range:
        """The marks along one side of the table that the camera sees, in centimetres or inches."""
        seen, unit = self.camera.area_of(self.surface.get_clip()), CONTEXT.texts.unit
        first, last = max(0.0, seen.topleft[axis]), min(self.plan.table[axis], seen.bottomright[axis])
        return range(math.floor(first / unit / step) * step, math.floor(round(last / unit, 2)) + 1, step)

    def _ruler(self, axis: int) -> None:
        """Along the table's top or left edge."""
        camera, thick, gap = self.camera, px(1), px(theme.XS)
        unit, usual = CONTEXT.texts.unit, INCH_RULER_STEPS if CONTEXT.texts.uses_inches else RULER_STEPS
        labelled = next((step for step in usual if step * unit * camera.zoom >= px(LABEL_ROOM)), 0)
        if not labelled:
            return
        steps = (
            step for step in usual if step * unit * camera.zoom >= px(TICK_ROOM) and labelled % step == 0
        )
        base = camera.to_screen((-FRAME, -FRAME))[1 - axis] - gap
        for mark in self._in_sight(axis, next(steps)):
            cm = mark * unit
            at, reach = camera.to_screen((cm, cm))[axis], px(theme.XS if mark % labelled else theme.S)
            tick = Rect(base - reach, at, reach, thick) if axis else Rect(at, base - reach, thick, reach)
            self.surface.fill(RULER_INK, tick.clip(self.surface.get_clip()))
            if mark % labelled == 0:
                is_last = not axis and cm + labelled * unit > self.plan.table[axis]
                written = words(say("editor-cm", cm=cm)) if is_last else str(mark)
                label = text.line_picture(written, RULER_STYLE)
                place = {"midright": tick.move(-gap, 0).midleft} if axis else {"midbottom": tick.midtop}
                self.surface.blit(label, label.get_rect(**place))

    def _grid(self) -> None:
        box = self.shown_table
        for axis in (0, 1):
            marks_in_cm = (each * CONTEXT.texts.unit for each in self._in_sight(axis, grid_step()))
            for x, y in self.pixels((cm, cm) for cm in marks_in_cm):
                line = Rect(box.left, y, box.width, px(1)) if axis else Rect(x, box.top, px(1), box.height)
                light = PICTURE_GRID if self.on_picture else GRID_LIGHT
                self.surface.fill(light, line.clip(box), pygame.BLEND_RGB_ADD)
                if self.on_picture:
                    shadow = line.move(0, px(1)) if axis else line.move(px(1), 0)
                    self.surface.fill(light, shadow.clip(box), pygame.BLEND_RGB_SUB)

    def figures(self) -> None:
        """What a gesture does not hold is drawn once, and kept."""
        editor, surface, held = self.editor, self.surface, self.editor.preview
        view = self.camera, surface.size, CONTEXT.scale, CONTEXT.texts
        look = (
            self.plan,
            set(held),
            self._handled(),
            tuple(editor.shown.values()),
            id(editor.fairness.heat),
            view,
        )
        if not editor.resting.restore(surface, look):
            editor.tags.clear()
            self._stack()
            if editor.shown["grid"] and GRID_CM * self.camera.zoom > px(TICK_ROOM):
                self._grid()
            moves_ground = any(
                each.kind == DEPLOYMENT or self.plan.is_structure(each) for each in held.values()
            )
            seats = self.plan.seats if editor.shown["deployment"] and not moves_ground else ()
            labels = [label for seat in seats if (label := self._deployment(seat))]
            names = self._structures_and_marks(
                [each for each in self.plan.figures.values() if each.id not in held]
            )
            surface.blits(labels)
            editor.tags["resting"] = names + labels
            editor.fairness.paint_heat(surface, self.camera)
            editor.resting.keep(surface, [surface.get_clip()], look)
        editor.tags["held"] = []
        editor.tags["held"] = self.held(held.values())

    def _handled(self) -> int | None:
        """The object whose handles would cover its name."""
        only = self.editor.only
        return only.id if only and self.plan.is_object(only) and only.kind not in POINT_CLASSES else None

    def _stack(self) -> None:
        """The decorations and the terrain, as at the table."""
        plan, level, held = self.plan, self.plan.game.setup.level, self.editor.preview
        scenery, covers = scenery_of(self.surface, self.camera, level, plan.scale), []
        for each in level.stacked():
            if isinstance(each, Decoration):
                scenery.paint([] if each is level.mat else [each])
                covers.append(Cover.of(each, plan.scale))
            elif (figure := plan.figures.get(each.id)) and not (each.id in held or plan.is_structure(figure)):
                paint_figure(self, figure, scenery)
                if not (plan.is_object(figure) or is_invisible(figure)):
                    is_picture, lifts = picture_of(figure) is not None, figure.kind == PASSABLE
                    covers.append(Cover(figure.outline, plan.is_terrain(figure), is_picture, lifts=lifts))
        paint_hidden_edges(self.surface, self.camera, covers)

    def held(self, figures: Collection[Figure]) -> Names:
        """Those that a gesture holds, over all the rest."""
        scenery = scenery_of(self.surface, self.camera, self.editor.work.level, self.plan.scale)
        for figure in figures:
            if figure.kind != PASSABLE or self.plan.is_scenario:
                paint_figure(self, figure, scenery, moving=True)
        return self._structures_and_marks(figures)

    def _structures_and_marks(self, figures: Collection[Figure]) -> Names:
        plan, shown = self.plan, self.editor.shown
        structures = list(filter(plan.is_structure, figures))
        rings = [(each, ring) for each in structures for aid, ring in plan.rings.items() if shown[aid]]
        with clipped(self.surface, self.shown_table):
            for structure, ring in rings:
                self._ring(structure, ring)
        for structure, ring in rings:
            if (top := structure.bounds[1] - ring.reach) > 0:
                style = theme.SMALL.sized(10).coloured(ring.colour)
                self.put(text.tag(words(say("editor-cm", cm=ring.reach)), style), (structure.centre[0], top))
        for structure in structures:
            paint_structure(self, structure, plan.structures[structure.kind])
        for figure in figures:
            self._border(figure)
        names = self._objects(list(filter(plan.is_object, figures)))
        for figure in figures:
            if figure.name and shown["names"] and not plan.is_object(figure):
                tag = text.tag(words(name_of(figure)))
                names.append((tag, tag.get_rect(center=self.camera.to_screen(figure.centre))))
        self.surface.blits(names)
        return names

    def _objects(self, figures: Collection[Figure]) -> Names:
        book = self.plan.game.book
        with clipped(self.surface, self.shown_table):
            for figure in figures:
                if reach := self.plan.reach_of(figure):
                    paint_reach(self, objects.spot_of(figure), reach)
        for figure in sorted(figures, key=lambda each: each.kind not in objects.ON_THE_GROUND):
            objects.paint_object(self, book, figure)
        return [objects.placed_name(self, book, figure) for figure in figures if figure.id != self._handled()]

    def _border(self, figure: Figure) -> None:
        """For what is not seen: an unknown class, invisible terrain, deployment, or a picture cut short."""
        if figure.kind and figure.kind not in self.plan.classes:
            path, dash = self.path(figure.outline), (px(5), px(5))
            body = svg.fill(path, theme.BRASS, 0.2) + svg.stroke(path, theme.BRASS, px(2), dash=dash)
            svg.draw(self.surface, self.cased(body), self.pixels(figure.outline), px(3))
        elif is_invisible(figure):
            invisible.paint_outline(self, figure.kind, figure.outline)
        elif figure.kind == DEPLOYMENT:
            self.outline(figure.outline, STOCK[seat_of(figure)].pale, 2)
        elif figure.picture and not figure.kind and not _lies_on(figure, self.plan.table):
            self.outline(figure.outline, theme.MUTED, 2)

    def _ring(self, structure: Figure, ring: Ring) -> None:
        side = self.camera.pixels(2 * ring.reach + math.hypot(*structure.size)) + px(theme.XS)
        if side <= px(LARGEST_KEPT):
            outline = replace(structure, centre=(0, 0)).outline
            self.put(_kept_ring(outline, self.camera.zoom, side, ring, self.on_picture), structure.centre)
        else:
            body = self.cased(_ring_svg(structure.outline, self.camera, ring))
            svg.draw(self.surface, body, self.pixels([structure.centre]), side / 2)

    def _deployment(self, seat: int) -> tuple[Surface, Rect] | None:
        """Returns its label, to be drawn over the objects."""
        plan, (width, height) = self.plan, self.plan.table
        drawn = plan.game.book.layout.deployment_areas(seat)
        zones = [shapely.make_valid(shapely.Polygon(zone.outline)) for zone in drawn]
        ground = shapely.union_all(zones).intersection(shapely.box(0, 0, width, height))
        if ground.is_empty:
            return None
        structures = filter(plan.is_structure, plan.figures.values())
        too_near = [_grown(each.outline, plan.rings["deployment"].reach) for each in structures]
        left, top, right, bottom = ground.bounds
        whole = self.camera.box_on_screen(FRect(left, top, right - left, bottom - top))
        box = Rect(whole).clip(self.surface.get_clip())
        allowed = ground.difference(shapely.union_all(too_near))
        if box.width and box.height and (path := _path_of(allowed, self.camera)):
            shown = box.left, box.top, box.width, box.height
            self.surface.blit(_hatched(path, seat, shown, self.on_picture), box)
            if self.on_picture:
                edge = self.cased(svg.stroke(path, STOCK[seat].pale, px(1.5)))
                svg.draw(self.surface, edge, (box.topleft, box.bottomright), px(3))
        plate = Plate(STOCK[seat].deep, rim=STOCK[seat].main, corner=theme.PILL, opacity=0.9)
        key = "editor-player-deploys" if plan.is_scenario else "editor-deploys-here"
        label = text.tag(words(say(key, seat=seat, number=seat + 1)), DEPLOYMENT_STYLE, plate)
        inner = whole.inflate(-px(theme.XL), -px(theme.XL))
        place = label.get_rect(topleft=inner.topleft) if seat else label.get_rect(bottomleft=inner.bottomleft)
        return label, place.clamp(self.table_box(plan.table))


def portrait(plan: TablePlan) -> Portrait | None:
    """At the map's own scale, since Tiled cannot scale an image layer."""
    width, height = (max(1, round(side * plan.scale)) for side in plan.table)
    if max(width, height) > LARGEST_PORTRAIT:
        return None
    painter = Painter(Surface((width, height)), Camera(zoom=plan.scale))
    paint_grass(painter.surface, painter.camera, plan.table)
    level = plan.game.setup.level
    scenery = scenery_of(painter.surface, painter.camera, level, plan.scale)
    scenery.paint([level.mat] if level.mat else [])
    # Tiled draws a tile object itself, and would leave this copy of it behind when it is moved.
    for figure in filter(plan.is_terrain, plan.stacked(plan.figures.values())):
        if (picture := picture_of(figure)) is None or picture.photo:
            paint_figure(painter, figure, scenery)
    for figure in plan.figures.values():
        if plan.is_structure(figure):
            paint_structure(painter, figure, plan.structures[figure.kind])
        elif plan.is_object(figure) and figure.kind == objects.STRUCTURE:
            objects.paint_object(painter, plan.game.book, figure)
    data = io.BytesIO()
    pygame.image.save(painter.surface, data, "portrait.jpg")
    return data.getvalue(), (width, height)
