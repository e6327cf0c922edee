"""What follows the pointer: ghost bases, their routes, the tape, and the cause of a refusal."""

import math
from collections.abc import Sequence
from itertools import pairwise

from pygame import Rect, Surface

from game.core.geometry import Point
from game.core.messages import Refusal
from game.rules.antigemme.state import COLUMN_IDS
from game.rules.skirmish.state import Mark, Model
from game.ui import theme
from game.ui.boards.antigemme import pieces
from game.ui.boards.antigemme.gestures import Gestures
from game.ui.boards.antigemme.previews import Preview, puppets_woken
from game.ui.boards.antigemme.sheets import Sheets, box_round, circle, dashed, path, round_column
from game.ui.boards.antigemme.tape import REFUSED, TAPE, boxes_along, paint_dots, paint_tape
from game.ui.context import CONTEXT, px
from game.ui.paint import sprites, svg
from game.ui.paint.plates import dot, ring
from game.ui.table.camera import Camera

GHOST, WAITING = 0.62, 0.45
WOKEN = "#FFB347"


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

    def _routes(self, preview: Preview) -> list[Sequence[Point]]:
        assert preview.plan
        routes = zip(self.gestures.field.models_of(preview.unit), preview.plan.action.routes, strict=True)
        return [(model.at, *route) for model, route in routes]

    def _line_of(self, preview: Preview) -> Sequence[Point]:
        """The tape's route, or else the line from the leader to the nearest of its targets."""
        if preview.plan:
            return self._routes(preview)[preview.grabbed]
        if not preview.volleys:
            return ()
        field = self.gestures.field
        leader = field.models_of(preview.unit)[0].at
        aims = [shape.centre for shape in field.shapes_of(preview.volleys[0].target)]
        return leader, min(aims, key=lambda at: math.dist(at, leader))

    def covered(self, camera: Camera, preview: Preview | None) -> list[Rect]:
        """What the ruler, or a preview's tape and ghosts, take up."""
        span = self.gestures.span
        boxes = boxes_along(camera, (span.start, span.end)) if span else []
        if preview:
            boxes += [*boxes_along(camera, self._line_of(preview)), self.box_of(preview, camera)]
        return boxes

    def paint_drafts(self, surface: Surface, camera: Camera) -> None:
        gestures, muster = self.gestures, self.gestures.muster
        for unit, draft in muster.drafts.items():
            if not (gestures.carry and unit == gestures.selected):
                waits = unit in muster.confirmed
                colour = "" if waits else theme.WHITE if unit == gestures.selected else theme.MINT
                self._paint_bases(surface, camera, unit, draft.points, colour, WAITING if waits else 1)

    def paint(self, surface: Surface, camera: Camera) -> None:
        gestures = self.gestures
        if preview := gestures.shown:
            self._paint_preview(surface, camera, preview, 1 if gestures.carry or gestures.draft else GHOST)
        if span := gestures.span:
            paint_tape(surface, camera, (span.start, span.end), [span.length], math.inf)
            for end in (span.start, span.end):
                sprites.put(surface, dot(px(5), theme.INK), camera.to_screen(end))
        roams = gestures.table.by_keyboard and not (gestures.shown or gestures.command)
        if gestures.place and (gestures.measuring or roams):
            sprites.put(surface, ring(px(14), theme.WHITE, px(2)), camera.to_screen(gestures.place))

    def paint_suggestion(self, surface: Surface, camera: Camera, preview: Preview) -> None:
        """Its star tells it from a unit, and from the ghost of the player's own move."""
        self._paint_preview(surface, camera, preview, GHOST, theme.BRASS)
        star = pieces.badge("star", px(theme.L), theme.BRASS)
        sprites.put(surface, star, self.box_of(preview, camera).topright)

    def _paint_preview(
        self, surface: Surface, camera: Camera, preview: Preview, opacity: float, rim: str = theme.MINT
    ) -> None:
        field = self.gestures.field
        if preview.plan:
            routes = self._routes(preview)
            for index, route in enumerate(routes):
                if index != preview.grabbed:
                    paint_dots(surface, camera, route, theme.CREAM)
            route = routes[preview.grabbed]
            costs = [field.leg_cost(*leg) for leg in pairwise(route)]
            paint_tape(surface, camera, route, costs, preview.plan.allowance)
            self._paint_woken(surface, camera, puppets_woken(field, preview.plan))
        elif preview.volleys:
            paint_dots(surface, camera, self._line_of(preview), TAPE)
        colour = REFUSED if preview.refusal else rim
        self._paint_bases(surface, camera, preview.unit, preview.ends, colour, opacity)
        for volley in preview.volleys:
            for shape in field.shapes_of(volley.target):
                size = camera.pixels(2 * shape.reach) + px(8)
                sprites.put(surface, ring(size, theme.WHITE, px(2)), camera.to_screen(shape.centre))
        if preview.refusal:
            self._paint_cause(surface, camera, preview.refusal)

    def _paint_woken(self, surface: Surface, camera: Camera, puppets: Sequence[Model]) -> None:
        badge = pieces.badge("warn", px(theme.L), WOKEN)
        for puppet in puppets:
            box = camera.square_at(puppet.at, 2 * puppet.radius)
            sprites.put(surface, ring(box.width + px(6), WOKEN, px(2)), box.center)
            sprites.put(surface, badge, box.topright)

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
                sprites.put(surface, ring(size + 2 * px(2), colour, 1.5 * CONTEXT.scale), pixel, opacity)

    def _paint_cause(self, surface: Surface, camera: Camera, refusal: Refusal) -> None:
        marks: Sequence[Mark] = refusal.highlight
        for mark in marks:
            if mark.kind == "base":
                size = camera.pixels(2 * mark.radius) + px(6)
                sprites.put(surface, ring(size, REFUSED, px(3)), camera.to_screen(mark.points[0]))
            elif mark.kind == "line":
                paint_dots(surface, camera, mark.points, REFUSED)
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
