"""What follows the pointer: ghost bases, their routes, the tape, and the cause of a refusal."""

import math
from collections.abc import Sequence
from itertools import pairwise

from pygame import Rect, Surface

from game.core.geometry import Point
from game.core.messages import Refusal
from game.rules.antigemme.state import COLUMN_IDS, Mark
from game.ui import theme
from game.ui.boards.antigemme import pieces
from game.ui.boards.antigemme.gestures import Gestures
from game.ui.boards.antigemme.previews import Preview
from game.ui.boards.antigemme.sheets import Sheets, box_round, circle, dashed, path, round_column
from game.ui.context import px
from game.ui.motion import along, between
from game.ui.paint import sprites, svg, text
from game.ui.paint.cache import cached
from game.ui.paint.plates import dot, ring
from game.ui.table.camera import Camera

TAPE, TAPE_EDGE, TAPE_WIDTH = "#F5D77F", "#6B4E16", 9
REFUSED = "#FF5A48"
NUMBER_EVERY = 5
SMALLEST_NUMBER_GAP = 24
DOT_GAP, MOST_DOTS = 8, 60
GHOST, WAITING = 0.62, 0.45


@cached
def _tape_number(number: int) -> Surface:
    picture = dot(px(17), "#FBE9B0", TAPE_EDGE).copy()
    style = pieces.TAG_STYLE.sized(9.5).coloured(theme.INK)
    sprites.put(picture, text.line_picture(str(number), style), picture.get_rect().center)
    return picture


def paint_tape(
    surface: Surface, camera: Camera, route: Sequence[Point], costs: Sequence[float], limit: float
) -> None:
    """`costs` has each leg's centimetres, so marks crowd in difficult terrain. Past `limit` it is red."""
    marks: list[tuple[Point, Point]] = []
    spent = 0.0
    for (start, end), cost in zip(pairwise(route), costs, strict=True):
        length = math.dist(start, end)
        normal = ((start[1] - end[1]) / length, (end[0] - start[0]) / length) if length else (0.0, 0.0)
        for number in range(math.floor(spent) + 1, math.floor(spent + cost) + 1):
            marks.append((camera.to_screen(between(start, end, (number - spent) / cost)), normal))
        spent += cost
    pixels = [camera.to_screen(point) for point in route]
    over = camera.to_screen(along(route, limit / spent)) if spent > limit else None
    width = px(TAPE_WIDTH)
    body = svg.stroke(svg.outline(pixels, False), TAPE_EDGE, width + px(2))
    body += svg.stroke(svg.outline(pixels, False), TAPE, width)
    if over and len(pixels) == 2:
        body += svg.stroke(svg.outline([over, pixels[-1]], False), REFUSED, width)
    ticks = "".join(
        svg.outline([(x + dx * width / 2, y + dy * width / 2), (x + dx, y + dy)], False)
        for (x, y), (dx, dy) in marks
    )
    svg.draw(surface, body + (svg.stroke(ticks, TAPE_EDGE, px(1)) if ticks else ""), pixels, width)
    every = NUMBER_EVERY * math.ceil(px(SMALLEST_NUMBER_GAP) / (NUMBER_EVERY * camera.zoom))
    for number in range(every, len(marks) + 1, every):
        sprites.put(surface, _tape_number(number), marks[number - 1][0])


class Hints:
    def __init__(self, gestures: Gestures) -> None:
        self.gestures = gestures
        self.sheets = Sheets()

    def radii(self, unit: str) -> Sequence[float]:
        field = self.gestures.field
        return [model.radius for model in field.models_of(unit)] or field.units[unit].bases

    def box_of(self, preview: Preview, camera: Camera) -> Rect:
        """The pixels that a callout must leave in view."""
        field = self.gestures.field
        points, reach = list(preview.ends), max(self.radii(preview.unit))
        target = field.target(preview.attack.target, preview.unit) if preview.attack else None
        for shape in field.shapes_of(target) if target else ():
            points.append(shape.centre)
            reach = max(reach, shape.reach)
        return box_round(camera, points or [self.gestures.place or (0, 0)], reach)

    def paint_drafts(self, surface: Surface, camera: Camera) -> None:
        gestures, muster = self.gestures, self.gestures.muster
        for unit, draft in muster.drafts.items():
            if not (gestures.carry and unit == gestures.selected):
                waits = unit in muster.confirmed
                colour = "" if waits else theme.WHITE if unit == gestures.selected else theme.MINT
                self._paint_bases(surface, camera, unit, draft.points, colour, WAITING if waits else 1)

    def paint(self, surface: Surface, camera: Camera) -> None:
        gestures = self.gestures
        if preview := gestures.preview or gestures.draft:
            self.paint_preview(surface, camera, preview, solid=bool(gestures.carry or gestures.draft))
        if span := gestures.span:
            paint_tape(surface, camera, (span.start, span.end), [span.length], math.inf)
            for end in (span.start, span.end):
                sprites.put(surface, dot(px(5), theme.INK), camera.to_screen(end))
        if gestures.measuring and gestures.place:
            sprites.put(surface, ring(px(14), theme.WHITE, px(2)), camera.to_screen(gestures.place))

    def paint_preview(self, surface: Surface, camera: Camera, preview: Preview, solid: bool) -> None:
        field = self.gestures.field
        models = field.models_of(preview.unit)
        if preview.plan:
            routes = [
                (model.at, *route) for model, route in zip(models, preview.plan.action.routes, strict=True)
            ]
            for index, route in enumerate(routes):
                if index != preview.grabbed:
                    _paint_dots(surface, camera, route, theme.CREAM)
            route = routes[preview.grabbed]
            paint_tape(
                surface,
                camera,
                route,
                [field.leg_cost(*leg) for leg in pairwise(route)],
                preview.plan.allowance,
            )
        elif preview.volleys:
            aims = [shape.centre for shape in field.shapes_of(preview.volleys[0].target)]
            _paint_dots(
                surface, camera, (models[0].at, min(aims, key=lambda at: math.dist(at, models[0].at))), TAPE
            )
        colour = REFUSED if preview.refusal else theme.MINT
        self._paint_bases(surface, camera, preview.unit, preview.ends, colour, 1 if solid else GHOST)
        for volley in preview.volleys:
            for shape in field.shapes_of(volley.target):
                size = camera.pixels(2 * shape.reach) + px(8)
                sprites.put(surface, ring(size, theme.WHITE, px(2)), camera.to_screen(shape.centre))
        if preview.refusal:
            self._paint_cause(surface, camera, preview.refusal)

    def _paint_bases(
        self,
        surface: Surface,
        camera: Camera,
        unit: str,
        points: Sequence[Point],
        colour: str,
        opacity: float,
    ) -> None:
        field = self.gestures.field
        look = pieces.look_of(field.book, unit, field.units[unit].side)
        for at, radius in zip(points, self.radii(unit), strict=False):
            size, pixel = camera.pixels(2 * radius), camera.to_screen(at)
            sprites.put(surface, pieces.held_base(look, size, colour == REFUSED), pixel, opacity)
            if colour:
                sprites.put(surface, ring(size + 2 * px(2), colour, px(15) / 10), pixel, opacity)

    def _paint_cause(self, surface: Surface, camera: Camera, refusal: Refusal) -> None:
        marks: Sequence[Mark] = refusal.highlight
        for mark in marks:
            if mark.kind == "base":
                size = camera.pixels(2 * mark.radius) + px(6)
                sprites.put(surface, ring(size, REFUSED, px(3)), camera.to_screen(mark.points[0]))
            elif mark.kind == "line":
                _paint_dots(surface, camera, mark.points, REFUSED)
            elif mark.kind == "area":
                body = svg.stroke(path(camera, mark.points, closed=True), REFUSED, px(3))
                self.sheets.paint(surface, "area", box_round(camera, mark.points, 0), body)
            else:
                self._paint_range(surface, camera, mark)
        if culprit := next((mark for mark in marks if mark.kind == "base"), None):
            cross = pieces.badge("cross", px(theme.L), theme.WHITE, theme.RED)
            sprites.put(surface, cross, camera.to_screen(culprit.points[0]))

    def _paint_range(self, surface: Surface, camera: Camera, mark: Mark) -> None:
        field = self.gestures.field
        if mark.id in COLUMN_IDS:
            index = COLUMN_IDS.index(mark.id)
            at, reach = field.state.columns[index].at, mark.radius + field.options.column_base
            outline = round_column(camera, field, index, mark.radius)
        elif model := field.models.get(mark.id):
            at, reach = model.at, mark.radius + model.radius
            outline = circle(camera, at, reach)
        else:
            return
        self.sheets.paint(surface, "range", box_round(camera, [at], reach), dashed(outline, REFUSED, 1, 3))


def _paint_dots(surface: Surface, camera: Camera, route: Sequence[Point], colour: str) -> None:
    speck, blits = dot(px(3), colour), []
    for start, end in pairwise(map(camera.to_screen, route)):
        count = min(round(math.dist(start, end) / px(DOT_GAP)), MOST_DOTS)
        blits += [(speck, speck.get_rect(center=between(start, end, step / count))) for step in range(count)]
    surface.blits(blits, doreturn=False)
