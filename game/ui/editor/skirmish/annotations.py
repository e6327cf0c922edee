"""What is drawn over the battlefield in each frame: problems, measures, handles and the chosen tool."""

import math
from collections.abc import Sequence
from itertools import pairwise

from pygame import FRect, Rect, Surface

from game.core.messages import Refusal, say
from game.rules.skirmish.problems import spot_of
from game.rules.skirmish.state import Mark
from game.ui import theme
from game.ui.context import Point, px
from game.ui.editor import marks
from game.ui.editor.base import SELECT
from game.ui.editor.marks import decimal
from game.ui.editor.skirmish import gestures
from game.ui.editor.skirmish.gestures import Corner, Draw, Move, Resize, Turn
from game.ui.editor.skirmish.picture import paint_figures, table_box
from game.ui.editor.skirmish.sight import shade
from game.ui.editor.skirmish.tools import PLACE, POLYGON, RULER, SIGHT, SkirmishTools
from game.ui.paint import sprites, svg
from game.ui.paint.plates import dot, ring
from game.ui.table.camera import Camera

GUIDE_COLOUR = "#FF7BE5"
SIDES = {"south": 0.95, "north": 0.05}
"""How far down the table each side's wins are written."""
EYE = 26
SHORTEST_LABELLED_SPAN = 120


def paint(surface: Surface, camera: Camera, editor: SkirmishTools) -> None:
    width, height = editor.plan.table
    _paint_tool(surface, camera, editor)
    _paint_axes(surface, camera, editor)
    _paint_structure_measures(surface, camera, editor)
    _paint_findings(surface, camera, editor)
    _paint_selection(surface, camera, editor)
    for side, share in SIDES.items():
        if wins := editor.fairness.wins_of(side):
            marks.paint_tag(surface, wins, camera.to_screen((width / 2, height * share)))
    if editor.marquee:
        marks.paint_marquee(surface, *map(camera.to_screen, editor.marquee))
    if editor.pointer and editor.screen.attention.by_keyboard and not editor.selection:
        marks.paint_crosshair(surface, camera.to_screen(editor.pointer))


def _paint_axes(surface: Surface, camera: Camera, editor: SkirmishTools) -> None:
    """The symmetry's axis or centre, and the guides that have caught a piece."""
    width, height = editor.plan.table
    guides = editor.snapper.guides if editor.gesture or editor.tool == PLACE else [None, None]
    mirror = (
        width / 2 if editor.symmetry == "across" else None,
        height / 2 if editor.symmetry == "down" else None,
    )
    for (x, y), colour in ((mirror, theme.BRASS), (guides, GUIDE_COLOUR)):
        if x is not None:
            marks.paint_line(surface, camera.to_screen((x, 0)), camera.to_screen((x, height)), colour, 1)
        if y is not None:
            marks.paint_line(surface, camera.to_screen((0, y)), camera.to_screen((width, y)), colour, 1)
    if editor.symmetry == "half":
        centre = camera.to_screen((width / 2, height / 2))
        sprites.put(surface, sprites.icon("rotate", px(theme.ICON), theme.BRASS), centre)


def _paint_span(
    surface: Surface, camera: Camera, ends: Sequence[Point], colour: str, drop: float = 0
) -> Point:
    """Returns the place for its label, which is above a span too short to carry it."""
    start, end = (camera.to_screen((x, y + drop)) for x, y in ends)
    if drop:
        for point, dropped in zip(ends, (start, end), strict=True):
            marks.paint_line(surface, camera.to_screen(point), dropped, colour, 1)
    x, y = marks.paint_span(surface, start, end, colour)
    if math.dist(start, end) >= px(SHORTEST_LABELLED_SPAN):
        return x, y
    is_level = abs(start[0] - end[0]) >= abs(start[1] - end[1])
    return (x, y - px(theme.XXL + theme.XS)) if is_level else (x + px(SHORTEST_LABELLED_SPAN * 0.7), y)


def _paint_measure(surface: Surface, camera: Camera, ends: Sequence[Point], drop: float = 0) -> None:
    at = _paint_span(surface, camera, ends, theme.CREAM, drop)
    marks.paint_tag(surface, say("editor-cm", cm=decimal(math.dist(*ends))), at)


def _paint_structure_measures(surface: Surface, camera: Camera, editor: SkirmishTools) -> None:
    """Those of a selected structure that are right. The wrong ones are drawn as problems."""
    plan = editor.plan
    if chosen := list(filter(plan.is_structure, editor.selected)):
        wrong = {(problem.code, each.id) for problem in editor.problems() for each in plan.culprits(problem)}
        every = list(filter(plan.is_structure, editor.figures.values()))
        for code, structure, line in plan.measures(chosen, every):
            if (code, structure.id) not in wrong:
                _paint_measure(surface, camera, line.points, plan.span_drops.get(code, 0))


def _paint_findings(surface: Surface, camera: Camera, editor: SkirmishTools) -> None:
    problems, table = editor.problems(), camera.box_on_screen(FRect((0, 0), editor.plan.table))
    structures = filter(editor.plan.is_structure, editor.figures.values())
    taken = [Rect(svg.bounds([camera.to_screen(point) for point in each.outline])) for each in structures]
    for number, problem in enumerate(problems, 1):
        spare = (table.right - px(theme.XXL), table.top + number * px(marks.BADGE + theme.XS))
        tag = _paint_problem(surface, camera, editor, problem, taken) or marks.paint_tag(
            surface, problem.rule, spare, fault=True
        )
        marks.paint_badge(surface, number, (tag.left - px(theme.M), tag.centery))
        taken.append(marks.with_badge(tag))
    for number, warning in enumerate(editor.warnings(), len(problems) + 1):
        if spot := spot_of(warning):
            marks.paint_badge(surface, number, camera.to_screen(spot), warning=True)
        for figure in editor.plan.warned_of(warning):
            _, top, right, _ = editor.preview.get(figure.id, figure).bounds
            marks.paint_badge(surface, number, camera.to_screen((right, top)), warning=True)


def _paint_problem(
    surface: Surface, camera: Camera, editor: SkirmishTools, problem: Refusal, taken: Sequence[Rect]
) -> Rect | None:
    """Its marks, and a tag with its rule and its measure, which hides nothing of `taken`."""
    culprits = [editor.preview.get(each.id, each) for each in editor.plan.culprits(problem)]
    drawn: list[Mark] = list(problem.highlight) or [Mark("area", each.outline) for each in culprits]
    at: Point | None = None
    for mark in drawn:
        points = [camera.to_screen(point) for point in mark.points]
        if mark.kind == "area":
            marks.paint_outline(surface, points, marks.FAULT_COLOUR, 3)
            box = svg.bounds(points)
            at = box.center if problem.code == "no_room" else (box.centerx, box.bottom + px(theme.L))
        elif mark.kind == "base":
            sprites.put(surface, ring(px(theme.XXL), marks.FAULT_COLOUR, px(3), dashed=True), points[0])
            at = points[0][0], points[0][1] - px(theme.XXL)
    line = next((mark for mark in drawn if mark.kind == "line"), None)
    if line and "cm" in problem.args:
        drop = editor.plan.span_drops.get(problem.code, 0)
        middle = _paint_span(surface, camera, line.points, marks.FAULT_COLOUR, drop)
        measure = say("editor-wrong-cm", rule=problem.rule, cm=decimal(problem.args["cm"]))
        return marks.paint_tag(surface, measure, middle, fault=True, clear_of=taken)
    return marks.paint_tag(surface, problem.rule, at, fault=True, clear_of=taken) if at else None


def _paint_selection(surface: Surface, camera: Camera, editor: SkirmishTools) -> None:
    gesture, only = editor.gesture, editor.only
    aiming = editor.pointer if editor.tool == SELECT and not editor.busy else None
    lit = gesture.handle if isinstance(gesture, Resize | Corner) else aiming and editor.handle_at(aiming)
    if aiming and not lit and (hovered := editor.figure_at(aiming)):
        marks.paint_outline(surface, [camera.to_screen(point) for point in hovered.outline], theme.CREAM, 1)
    for figure in editor.selected:
        marks.paint_outline(surface, [camera.to_screen(point) for point in figure.outline], theme.BRASS, 2)
        gestures.paint_frame(surface, camera, figure)
    if only and not (isinstance(gesture, Move) or editor.plan.is_structure(only)):
        gestures.paint_handles(surface, camera, only, lit or None, editor.corner)
    if gesture and (held := editor.preview.get(gesture.figures[0].id)):
        if isinstance(gesture, Resize | Draw):
            gestures.paint_sizes(surface, camera, held)
        elif isinstance(gesture, Move):
            x, y = camera.to_screen((held.centre[0], held.bounds[3]))
            place = say("editor-place", x=decimal(held.centre[0]), y=decimal(held.centre[1]))
            marks.paint_tag(surface, place, (x, y + px(theme.XXL)))
        elif isinstance(gesture, Turn):
            marks.paint_tag(surface, f"{decimal(held.turn, 0)}°", camera.to_screen(held.centre))


def _paint_tool(surface: Surface, camera: Camera, editor: SkirmishTools) -> None:
    aim = editor.pointer and editor.snapper.point(editor.pointer)
    reached = [*editor.points, aim] if aim else editor.points
    if editor.tool == PLACE and editor.pointer:
        ghosts = editor.plan.with_twins([editor.preset_at(editor.pointer)], editor.symmetry)
        paint_figures(surface, camera, editor, ghosts.values())
    elif editor.tool == POLYGON and editor.points:
        corners = [camera.to_screen(point) for point in reached]
        marks.paint_line(surface, corners[-1], corners[0], theme.MUTED, 1)
        for start, end in pairwise(corners):
            marks.paint_line(surface, start, end, theme.BRASS, 2)
        for corner in corners:
            sprites.put(surface, dot(px(gestures.CORNER_DOT), theme.WHITE, theme.INK), corner)
    elif editor.tool == RULER and len(reached) > 1:
        _paint_measure(surface, camera, reached[:2])
    elif editor.tool == SIGHT and (eye := editor.points[0] if editor.points else aim):
        box = table_box(surface, camera, editor.plan.table)
        surface.blit(shade(editor.plan.game, eye, editor.eye_size, camera, (box.topleft, box.size)), box)
        sprites.put(surface, dot(px(EYE), theme.CREAM, theme.INK), camera.to_screen(eye))
        sprites.put(surface, sprites.icon("eye", px(theme.ICON), theme.INK), camera.to_screen(eye))
