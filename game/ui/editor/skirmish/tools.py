"""The tools of a battlefield: selecting, dragging, drawing and measuring."""

import math
from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import ClassVar

import shapely
from pygame import Rect, Surface

from game.core.messages import Message, Refusal, say
from game.files.tiled.editing.figures import (
    CORNERED,
    POLYLINE,
    TOP_LEFT,
    Figure,
    bounds_of,
    form_of,
    originals,
)
from game.rules.skirmish.layout import INVISIBLE
from game.rules.skirmish.map_objects import POINT_CLASSES
from game.ui.context import Point, px
from game.ui.editor.base import SELECT, Editor, EditorTool, Host, shift_is_down
from game.ui.editor.skirmish import gestures, objects, routes
from game.ui.editor.skirmish.checks import GroundSurvey, LiveChecks
from game.ui.editor.skirmish.gestures import Corner, Draw, Gesture, Handle, Move, Reach, Resize, Snapper, Turn
from game.ui.editor.skirmish.plan import FLIPS, Figures, Lines, TablePlan
from game.ui.editor.skirmish.presets import new_neutral, on_the_table, preset
from game.ui.editor.skirmish.swatches import swatches
from game.ui.editor.work import Work
from game.ui.paint.cache import Snapshot

PLACE, POLYGON, RULER, SIGHT = "place", "polygon", "ruler", "sight"
BOXED_SHAPES = ("rectangle", "ellipse")
DRAWING_TOOLS = (*BOXED_SHAPES, POLYGON)
USUAL_SWATCH = "wood"
GUIDE_REACH, PICKING_SLACK, LINE_SLACK = 5, 3, 6


def middle_of(figures: Sequence[Figure]) -> Point:
    left, top, right, bottom = bounds_of([each.centre for each in figures])
    return (left + right) / 2, (top + bottom) / 2


def _picking_rank(figure: Figure) -> tuple[bool, float]:
    """A marker comes first, and then a line, however far it goes."""
    return figure.kind not in POINT_CLASSES, 0 if figure.is_line else math.prod(figure.size)


class SkirmishTools(Editor):
    """`preview` has the figures that the gesture under way would change, twins included."""

    plan_type: ClassVar[type[TablePlan]]
    tools = (
        EditorTool(SELECT, "pointer", "v"),
        EditorTool("rectangle", "rect", "r"),
        EditorTool("ellipse", "ellipse", "e"),
        EditorTool(POLYGON, "polygon", "p"),
        EditorTool(RULER, "ruler", "m"),
        EditorTool(SIGHT, "eye", "l"),
    )

    def __init__(self, screen: Host, work: Work) -> None:
        super().__init__(screen, work)
        self.swatch = USUAL_SWATCH
        self.snapper = Snapper()
        self.plan = self.plan_type(work)
        self.shown = dict.fromkeys(self.plan.rings, True) | {"grid": True, "names": False}
        self.eye_size = 2
        self.tracing = False
        """Whether new terrain is invisible, on a level that has pictures to trace."""
        self.tags: dict[str, list[tuple[Surface, Rect]]] = {}
        """The names on the screen, those at rest and those that are held. No outline crosses them."""
        self.resting = Snapshot()
        self.selection: list[int] = []
        self.corner: int | None = None
        self.gesture: Gesture | None = None
        self.preview: Figures = {}
        self.marquee: tuple[Point, Point] | None = None
        self.points: list[Point] = []
        """The polygon's corners so far, the ruler's ends, or the eye."""
        self.live = LiveChecks(self.screen, self.plan)
        self.survey = GroundSurvey(self.screen, self.plan)
        self._pressed: Figure | None = None

    def follow_work(self) -> None:
        self.plan = self.plan_type(self.work)
        self.survey.follow(self.plan.game)
        if all(each.key != self.swatch for each in swatches(self.plan)):
            self.swatch, self.tool, self.points = USUAL_SWATCH, SELECT, []
        self.selection = [each for each in self.selection if each in self.plan.figures]
        if self.corner is not None and not (self.only and self.corner < len(self.only.form)):
            self.corner = None
        self._drop_gesture()

    @property
    def figures(self) -> Figures:
        return self.plan.figures | self.preview

    @property
    def selected(self) -> list[Figure]:
        return [self.preview.get(each) or self.plan.figures[each] for each in self.selection]

    @property
    def only(self) -> Figure | None:
        return self.selected[0] if len(self.selection) == 1 else None

    def select(self, ids: list[int]) -> None:
        self.selection, self.corner = list(dict.fromkeys(ids)), None

    def in_cm(self, pixels: float) -> float:
        return px(pixels) / self.screen.stage.camera.zoom

    def figure_at(self, point: Point) -> Figure | None:
        """The smallest, so that nothing hides under a wood or a zone."""
        slack, spot = self.in_cm(PICKING_SLACK), shapely.Point(point)

        def is_under(figure: Figure) -> bool:
            if figure.is_line:
                return bool(shapely.LineString(figure.outline).distance(spot) <= self.in_cm(LINE_SLACK))
            is_near = math.dist(figure.centre, point) <= math.hypot(*figure.size) / 2 + slack
            if not is_near or len(figure.outline) <= 2:
                return False
            return bool(shapely.Polygon(figure.outline).distance(spot) <= slack)

        under = filter(is_under, reversed(self.plan.figures.values()))
        return min(under, key=_picking_rank, default=None)

    def handle_at(self, point: Point) -> Handle | None:
        if self.only is None or self.tool != SELECT or self.plan.is_structure(self.only):
            return None
        return gestures.handle_at(self.only, self.screen.stage.camera, point, self.plan.reach_of(self.only))

    # Changing figures

    def change(self, figures: list[Figure], run: str = "") -> bool:
        return self.write(self.plan.with_twins(figures, self.symmetry).values(), run)

    def write(self, figures: Collection[Figure], run: str = "") -> bool:
        """Their twins are left alone."""
        changed = {each.id: each for each in figures}
        return self.edit(self.plan.writing(changed | routes.rerouted(self.plan, changed)), run)

    def reshape(self, corners: list[Point], run: str = "") -> None:
        """Give the selected polygon or line other corners."""
        if self.only and (figure := gestures.with_corners(self.only, corners)):
            self.change([figure], run)
        else:
            self.refuse(say("editor-short-line" if self.selected[0].is_line else "editor-crosses-itself"))

    def move_corner(self, to: Point, run: str = "") -> None:
        outline = self.selected[0].outline
        self.reshape([to if index == self.corner else point for index, point in enumerate(outline)], run)

    def turn_selection(self, degrees: float) -> None:
        """About its middle. A structure goes round with the rest, but stays upright."""
        pivot = middle_of(self.selected)
        turned = [(each, each.turned(degrees, pivot)) for each in self.selected]
        figures = [replace(new, turn=old.turn) if self.plan.is_upright(old) else new for old, new in turned]
        self.change(figures, f"turn {self.selection}")

    def restack(self, front: bool) -> None:
        if change := self.plan.restacking(self.selected, front, self.symmetry):
            self.edit(change)

    def lacking_twins(self) -> list[Figure]:
        if self.symmetry not in FLIPS:
            return []
        return [each for each in self.selected if not self.plan.twin(each, self.symmetry)]

    def add_twins(self) -> None:
        lacking = self.lacking_twins()
        twins = self.plan.as_new(self.plan.image_of(each, self.symmetry) for each in lacking)
        sources = zip(twins, originals(self.work.reading.root, lacking), strict=True)
        sourced = {twin.id: source for twin, source in sources}
        self.edit(self.plan.writing({each.id: each for each in twins}, sourced))

    def add(self, figure: Figure) -> None:
        """The new figure is selected, unless Shift keeps the tool for another."""
        if self.change([figure]) and not (shift_is_down() and self.tool == PLACE):
            self.tool = SELECT
            self.select([figure.id])

    @property
    def swatch_figure(self) -> Figure:
        plan, (kind, _, unit) = self.plan, self.swatch.partition("-")
        if kind == objects.NEUTRAL:
            return new_neutral(objects.neutral_kinds(plan.game.book)[unit])
        figure = preset(self.swatch, plan.table, plan.structure_base, plan.is_scenario)
        if self.tracing and self.work.level.images and plan.is_terrain(figure):
            return replace(figure, properties=figure.properties | {"look": INVISIBLE})
        return figure

    def from_preset(self, shape: str = "") -> Figure:
        figure = self.swatch_figure
        if shape:
            anchor = (0, 0) if shape in CORNERED else TOP_LEFT
            figure = replace(figure, shape=shape, form=form_of(shape), anchor=anchor)
        return self.plan.as_new([figure])[0]

    def preset_at(self, point: Point, shape: str = "") -> Figure:
        figure = self.from_preset(shape)
        lines = self._guide_lines(figure, ())
        centre = self.snapper.centre(point, lines, self.in_cm(GUIDE_REACH))
        return on_the_table(replace(figure, centre=centre), self.plan.table)

    def _guide_lines(self, lead: Figure, moving: Collection[int]) -> Lines:
        alike = (each for each in self.plan.figures.values() if each.kind == lead.kind)
        return self.plan.guide_lines(lead, [each for each in alike if each.id not in moving])

    def problems(self) -> list[Refusal]:
        return self.live.problems

    def warnings(self) -> list[Message]:
        return [*super().warnings(), *self.survey.warnings]

    def _show(self, figures: list[Figure]) -> None:
        preview = self.plan.with_twins(figures, self.symmetry)
        if preview != self.preview:
            self.preview = preview
            self.live.follow(preview)

    def update(self) -> None:
        self.live.update(self.preview)
        self.survey.update()

    # Input

    @property
    def busy(self) -> bool:
        return bool(self.gesture or self.marquee)

    def is_over_something(self, point: Point) -> bool:
        return bool(self.gesture or self.handle_at(point) or self.figure_at(point))

    def press(self, point: Point) -> None:
        if self.tool == SELECT:
            self._press_to_select(point)
        elif self.tool in BOXED_SHAPES:
            self.gesture = Draw([self.from_preset(self.tool)], point, self.snapper)
        elif self.tool in CORNERED:
            self._add_corner(point)
        elif self.tool == RULER:
            first_end = self.points if len(self.points) == 1 else []
            self.points = [*first_end, self.snapper.point(point)]
        elif self.tool == SIGHT:
            self.points = [point]

    def _press_to_select(self, point: Point) -> None:
        if (handle := self.handle_at(point)) and self.only:
            self._take_handle(self.only, handle, point)
            return
        self._pressed = figure = self.figure_at(point)
        # A zone or a backdrop may cover the table, so it is dragged only once it is selected.
        if figure is None or not (figure.id in self.selection or self._is_loose(figure)):
            self.marquee = point, point
            return
        if figure.id not in self.selection:
            self.select([*(self.selection if shift_is_down() else ()), figure.id])
            self._pressed = None
        moving = [figure, *(each for each in self.selected if each is not figure)]
        lines = self._guide_lines(figure, self.plan.with_twins(moving, self.symmetry))
        self.gesture = Move(moving, point, self.snapper, lines, self.in_cm(GUIDE_REACH))

    def _is_loose(self, figure: Figure) -> bool:
        return self.plan.is_piece(figure) or self.plan.is_object(figure)

    def _take_handle(self, figure: Figure, handle: Handle, point: Point) -> None:
        self._pressed, self.corner = None, handle.index if handle.kind == "corner" else None
        if handle.kind == "turn":
            self.gesture = Turn([figure], point, self.snapper)
        elif handle.kind == "reach":
            margin = (self.plan.reach_of(figure) or 0) - objects.neutral_of(self.plan.game.book, figure).reach
            self.gesture = Reach([figure], point, self.snapper, handle, margin)
        else:
            kind = Resize if handle.kind == "resize" else Corner
            self.gesture = kind([figure], point, self.snapper, handle)

    def _add_corner(self, point: Point) -> None:
        """A click on the first corner closes the polygon, and so does a second click on the last."""
        corner = self.snapper.point(point)
        ends = self.points[:1] + self.points[-1:]
        if not any(end == corner or math.dist(end, point) < self.in_cm(gestures.REACH / 2) for end in ends):
            self.points.append(corner)
        elif self.has_enough_corners:
            if self.tool == POLYLINE and math.dist(ends[0], point) < math.dist(ends[-1], point):
                self.points.append(ends[0])
            self.close_polygon()

    @property
    def has_enough_corners(self) -> bool:
        return len(self.points) > (1 if self.tool == POLYLINE else 2)

    def close_polygon(self) -> None:
        """Or end the line."""
        if figure := gestures.with_corners(self.from_preset(self.tool), self.points):
            self.points = []
            self.add(figure)
        else:
            self.refuse(say("editor-crosses-itself"))

    def drag(self, point: Point) -> None:
        if self.gesture:
            if figures := self.gesture.reaching(point):
                self._show(figures)
        elif self.marquee:
            self.marquee = self.marquee[0], point
        elif self.tool == RULER and self.points:
            self.points = [self.points[0], self.snapper.point(point)]
        elif self.tool == SIGHT:
            self.points = [point]

    def release(self, point: Point) -> None:
        gesture, preview, marquee = self.gesture, self.preview, self.marquee
        self._drop_gesture()
        if isinstance(gesture, Draw):
            self.add(preview.get(gesture.figures[0].id) or self.preset_at(point, self.tool))
        elif preview:
            self.edit(self.plan.writing(preview))
        elif marquee and marquee[0] != marquee[1]:
            self._select_within(*marquee)
        elif marquee or isinstance(gesture, Move):
            self._click_on(self._pressed, on_nothing=marquee is not None)
        elif self.tool == PLACE and self.pointer:
            self.add(self.preset_at(point))

    def _click_on(self, figure: Figure | None, on_nothing: bool) -> None:
        if not shift_is_down() and (figure or on_nothing):
            self.select([figure.id] if figure else [])
        elif figure:
            others = [each for each in self.selection if each != figure.id]
            self.select(others if figure.id in self.selection else [*others, figure.id])

    def _select_within(self, start: Point, end: Point) -> None:
        (left, right), (top, bottom) = map(sorted, zip(start, end, strict=True))
        centres = ((each.id, each.centre) for each in self.plan.figures.values())
        inside = [number for number, (x, y) in centres if left <= x <= right and top <= y <= bottom]
        self.select([*(self.selection if shift_is_down() else ()), *inside])

    def _drop_gesture(self) -> None:
        self.gesture, self.preview, self.marquee = None, {}, None
        self.live = LiveChecks(self.screen, self.plan)
        self.snapper.guides = [None, None]

    def cancel(self) -> bool:
        under_way = self.busy or (self.tool in CORNERED and bool(self.points))
        if self.tool in CORNERED:
            self.points = []
        self._drop_gesture()
        return under_way

    def back_out(self) -> bool:
        if self.points:
            self.points = []
        elif self.tool != SELECT:
            self.tool = SELECT
        elif self.selection:
            self.select([] if self.corner is None else self.selection)
        else:
            return False
        return True

    def choose_tool(self, tool: str) -> None:
        super().choose_tool(tool)
        self.points = []
        self.select(self.selection if tool == SELECT else [])
        if tool in DRAWING_TOOLS and not self._takes_any_shape():
            self.swatch = USUAL_SWATCH

    def _takes_any_shape(self) -> bool:
        return not (self.plan.is_upright(self.swatch_figure) or self.swatch_figure.is_line)

    def choose_swatch(self, key: str) -> None:
        """With a tool that draws, it chooses what the shape is made of."""
        self.swatch = key
        if self.tool not in DRAWING_TOOLS or not self._takes_any_shape():
            self.choose_tool(POLYLINE if self.swatch_figure.is_line else PLACE)

    def active_swatch(self) -> str:
        return "" if self.tool in (SELECT, RULER, SIGHT) else self.swatch
