"""What is drawn over the battlefield in each frame: problems, measures, handles and the chosen tool."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from pygame import Rect

from game.core.messages import Refusal, Wording, say
from game.files.tiled.editing.figures import CORNERED, POINT
from game.rules.skirmish.problems import spot_of
from game.rules.skirmish.state import Mark
from game.rules.skirmish.survey import side_names
from game.ui import theme
from game.ui.context import CONTEXT, Point, px
from game.ui.editor import marks
from game.ui.editor.base import SELECT
from game.ui.editor.marks import decimal
from game.ui.editor.skirmish import gestures, objects
from game.ui.editor.skirmish.gestures import Corner, Draw, Move, Reach, Resize, Turn
from game.ui.editor.skirmish.picture import PlanPainter
from game.ui.editor.skirmish.sight import shade
from game.ui.editor.skirmish.tools import PLACE, POLYGON, RULER, SIGHT
from game.ui.paint import sprites, svg
from game.ui.paint.plates import dot, ring

GUIDE_COLOUR = "#FF7BE5"
WINS_REACH = 0.45
"""A side's wins are written this far from the centre towards its edge, as a share of the table."""
EYE = 26
SHORTEST_LABELLED_SPAN = 120


class Annotations(PlanPainter):
    def paint(self) -> None:
        editor = self.editor
        self._tool()
        self._axes()
        self._structure_measures()
        self._findings()
        self._selection()
        if editor.fairness.found:
            self._wins()
        if editor.marquee:
            marks.paint_marquee(self.surface, *self.pixels(editor.marquee))
        if editor.pointer and editor.screen.attention.by_keyboard and not editor.selection:
            marks.paint_crosshair(self.surface, self.camera.to_screen(editor.pointer))

    def _wins(self) -> None:
        """At each seat's own edge. In a scenario, where it deploys, since an edge may be shared."""
        book, (width, height) = self.plan.game.book, self.plan.table
        for seat, side in enumerate(side_names(book)):
            across, down = book.layout.edges[seat]
            at = width * (0.5 + across * WINS_REACH), height * (0.5 + down * WINS_REACH)
            if book.layout.is_scenario and book.layout.deployment[seat]:
                at = book.layout.deployment[seat][0].centre
            if wins := self.editor.fairness.wins_of(side):
                marks.paint_tag(self.surface, wins, self.camera.to_screen(at))

    def _line(self, start: Point, end: Point, colour: str, width: float = 1) -> None:
        first, last = self.pixels((start, end))
        if self.on_picture:
            marks.paint_line(self.surface, first, last, svg.CASING, width + 2)
        marks.paint_line(self.surface, first, last, colour, width)

    def _axes(self) -> None:
        """The symmetry's axis or centre, and the guides that have caught a piece."""
        editor, symmetry, (width, height) = self.editor, self.editor.symmetry, self.plan.table
        guides = editor.snapper.guides if editor.gesture or editor.tool == PLACE else [None, None]
        mirror = width / 2 if symmetry == "across" else None, height / 2 if symmetry == "down" else None
        for (x, y), colour in ((mirror, theme.BRASS), (guides, GUIDE_COLOUR)):
            if x is not None:
                self._line((x, 0), (x, height), colour)
            if y is not None:
                self._line((0, y), (width, y), colour)
        if symmetry == "half":
            self.put(sprites.icon("rotate", px(theme.ICON), theme.BRASS), (width / 2, height / 2))

    def _span(self, ends: Sequence[Point], colour: str, drop: float = 0) -> Point:
        """Returns the place for its label, which is above a span too short to carry it."""
        for x, y in ends if drop else ():
            self._line((x, y), (x, y + drop), colour)
        start, end = self.pixels((x, y + drop) for x, y in ends)
        if self.on_picture:
            marks.paint_line(self.surface, start, end, svg.CASING, 3.5)
        x, y = marks.paint_span(self.surface, start, end, colour)
        if math.dist(start, end) >= px(SHORTEST_LABELLED_SPAN):
            return x, y
        is_level = abs(start[0] - end[0]) >= abs(start[1] - end[1])
        return (x, y - px(theme.XXL + theme.XS)) if is_level else (x + px(SHORTEST_LABELLED_SPAN * 0.7), y)

    def _measure(self, ends: Sequence[Point], drop: float = 0) -> None:
        at = self._span(ends, theme.CREAM, drop)
        marks.paint_tag(self.surface, say("editor-cm", cm=decimal(math.dist(*ends))), at)

    def _structure_measures(self) -> None:
        """Those of a selected structure that are right. The wrong ones are drawn as problems."""
        editor, plan = self.editor, self.plan
        if chosen := list(filter(plan.is_structure, editor.selected)):
            wrong = {(each.code, figure.id) for each in editor.problems() for figure in plan.culprits(each)}
            every = list(filter(plan.is_structure, editor.figures.values()))
            for code, structure, line in plan.measures(chosen, every):
                if (code, structure.id) not in wrong:
                    self._measure(line.points, plan.span_drops.get(code, 0))

    def _findings(self) -> None:
        """The tag of a problem hides neither a structure nor another tag."""
        editor, surface, table = self.editor, self.surface, self.table_box(self.plan.table)
        structures = filter(self.plan.is_structure, editor.figures.values())
        taken = [svg.bounds(self.pixels(each.outline)) for each in structures]
        for number, problem in enumerate(editor.problems(), 1):
            spare = (table.right - px(theme.XXL), table.top + number * px(marks.BADGE + theme.XS))
            tag = self._problem(problem, taken) or marks.paint_tag(surface, problem.rule, spare, fault=True)
            marks.paint_badge(surface, number, (tag.left - px(theme.M), tag.centery))
            taken.append(marks.with_badge(tag))
        badged: Counter[int] = Counter()
        for number, warning in enumerate(editor.warnings(), len(editor.problems()) + 1):
            badge = marks.badge(number, True, px(marks.BADGE))
            causes = [editor.preview.get(each.id, each) for each in self.plan.warned_of(warning)]
            if not causes and (spot := spot_of(warning)):
                self.put(badge, spot)
            for figure in causes:
                _, top, right, _ = figure.bounds
                self.trace(figure, theme.BRASS, 3)
                badged[figure.id] += 1
                self.put(badge, (right, top), shift=(badged[figure.id] * badge.width, 0))

    def _problem(self, problem: Refusal, taken: Sequence[Rect]) -> Rect | None:
        """Its marks, and a tag with its rule and its measure."""
        culprits = [self.editor.preview.get(each.id, each) for each in self.plan.culprits(problem)]
        drawn: list[Mark] = list(problem.highlight) or [Mark("area", each.outline) for each in culprits]
        at: Point | None = None
        for mark in drawn:
            points = self.pixels(mark.points)
            if mark.kind == "area":
                self.outline(mark.points, marks.FAULT_COLOUR, 3)
                box = svg.bounds(points)
                at = box.center if problem.code == "no_room" else (box.centerx, box.bottom + px(theme.L))
            elif mark.kind == "base":
                self.put(ring(px(theme.XXL), marks.FAULT_COLOUR, px(3), dashed=True), mark.points[0])
                at = points[0][0], points[0][1] - px(theme.XXL)
        wording: Wording = problem.rule
        if (line := next((mark for mark in drawn if mark.kind == "line"), None)) and "cm" in problem.args:
            at = self._span(line.points, marks.FAULT_COLOUR, self.plan.span_drops.get(problem.code, 0))
            wording = say("editor-wrong-cm", rule=problem.rule, cm=decimal(problem.args["cm"]))
        return marks.paint_tag(self.surface, wording, at, fault=True, clear_of=taken) if at else None

    def _selection(self) -> None:
        editor, surface, camera, gesture = self.editor, self.surface, self.camera, self.editor.gesture
        aiming = editor.pointer if editor.tool == SELECT and not editor.busy else None
        lit = (
            gesture.handle
            if isinstance(gesture, Resize | Corner | Reach)
            else aiming and editor.handle_at(aiming)
        )
        if aiming and not lit and (hovered := editor.figure_at(aiming)):
            self.trace(hovered, theme.CREAM, 1)
        for figure in editor.selected:
            self.trace(figure, theme.BRASS, 2)
            if figure.shape != POINT:
                self.outline(gestures.frame_of(figure, camera), theme.CREAM, 1)
        if editor.only and not (isinstance(gesture, Move) or self.plan.is_structure(editor.only)):
            reach = self.plan.reach_of(editor.only)
            gestures.paint_handles(surface, camera, editor.only, lit or None, editor.corner, reach)
        if gesture and (held := editor.preview.get(gesture.figures[0].id)):
            if isinstance(gesture, Resize | Draw):
                gestures.paint_sizes(surface, camera, held)
            elif isinstance(gesture, Move):
                x, y = camera.to_screen((held.centre[0], held.bounds[3]))
                across, down = (decimal(CONTEXT.texts.shown(each)) for each in held.centre)
                place = say("editor-place", x=across, y=down)
                marks.paint_tag(surface, place, (x, y + px(theme.XXL)))
            elif isinstance(gesture, Reach):
                reach = objects.neutral_of(self.plan.game.book, held).reach
                x, y = camera.to_screen(held.centre)
                marks.paint_tag(surface, say("editor-cm", cm=decimal(reach)), (x, y - px(theme.XXL)))
            elif isinstance(gesture, Turn):
                marks.paint_tag(surface, f"{decimal(held.turn, 0)}°", camera.to_screen(held.centre))

    def _tool(self) -> None:
        editor = self.editor
        aim = editor.pointer and editor.snapper.point(editor.pointer)
        reached = [*editor.points, aim] if aim else editor.points
        if editor.tool == PLACE and editor.pointer:
            self.held(self.plan.with_twins([editor.preset_at(editor.pointer)], editor.symmetry).values())
        elif editor.tool in CORNERED and editor.points:
            if editor.tool == POLYGON:
                self._line(reached[-1], reached[0], theme.MUTED)
            for start, end in pairwise(reached):
                self._line(start, end, theme.BRASS, 2)
            for corner in reached:
                self.put(dot(px(gestures.CORNER_DOT), theme.WHITE, theme.INK), corner)
        elif editor.tool == RULER and len(reached) > 1:
            self._measure(reached[:2])
        elif editor.tool == SIGHT and (eye := editor.points[0] if editor.points else aim):
            box = self.shown_table
            hidden = shade(self.plan.game, eye, editor.eye_size, self.camera, (box.topleft, box.size))
            self.surface.blit(hidden, box)
            self.put(dot(px(EYE), theme.CREAM, theme.INK), eye)
            self.put(sprites.icon("eye", px(theme.ICON), theme.INK), eye)
