"""The handles of a selected figure, and what a drag does.

Each gesture says how the figures would be if it ended at a point.
"""

import math
from abc import ABC, abstractmethod
from dataclasses import dataclass, field, replace
from itertools import product
from typing import Literal

from pygame import Surface

from game.core.messages import Wording, say
from game.files.tiled import outlines
from game.files.tiled.editing.figures import POINT, Figure, form_of, plain_turn
from game.rules.skirmish.declarations import LONGEST_REACH
from game.ui import theme
from game.ui.context import CONTEXT, Point, px
from game.ui.editor import marks
from game.ui.editor.base import shift_is_down
from game.ui.editor.marks import decimal
from game.ui.editor.skirmish.naming import name_of
from game.ui.editor.skirmish.objects import spot_of
from game.ui.editor.skirmish.plan import Lines
from game.ui.keys import ctrl_or_alt_is_down
from game.ui.motion import between
from game.ui.paint import sprites
from game.ui.paint.plates import dot, paint_plate
from game.ui.table.camera import Camera
from game.ui.theme import Plate

REACH = 8
PADDING, POLYGON_PADDING = 3, 14
"""A polygon's corners touch its frame, so the frame stands back from them."""
KNOB_STALK, KNOB = 28, 20
SQUARE, CORNER_DOT, MIDDLE_DOT = 9, 11, 8
SHORTEST_SPLIT_SIDE, SHORTEST_HANDLED_SIDE = 34, 14
MOST_CORNERS = 120
SPAN_OFFSET, TAG_OFFSET = 14, 42
STEPS, INCH_STEPS = (0.1, 0.5, 1.0, 5.0), (0.1, 0.25, 0.5, 1.0)
FINEST = 0.01
TURN_STEP, COARSE_TURN_STEP, FINE_TURN_STEP = 5, 45, 0.1
SMALLEST_SIDE = 0.1


@dataclass(frozen=True)
class Handle:
    """`side` says which sides a resize moves. A `split` makes a new corner after the corner `index`."""

    kind: Literal["resize", "turn", "corner", "split", "reach"]
    at: Point = field(compare=False)
    side: tuple[int, int] = (0, 0)
    index: int = 0


def _on_frame(figure: Figure, camera: Camera, side: Point, further: float = 0) -> Point:
    """On the screen. Sides go from -1 to 1."""
    room = px((POLYGON_PADDING if figure.has_corners else PADDING) + further)
    x, y = (sign * (length * camera.zoom / 2 + room) for sign, length in zip(side, figure.size, strict=True))
    return outlines.placed([(x, y)], camera.to_screen(figure.centre), figure.turn)[0]


def handles_of(figure: Figure, camera: Camera, reach: float | None = None) -> list[Handle]:
    """`reach` is the radius of a neutral's circle."""
    handles = [] if figure.shape == POINT else _frame_handles(figure, camera)
    if reach is not None:
        x, y = spot_of(figure)
        handles.append(Handle("reach", camera.to_screen((x + max(reach, figure.size[0]), y))))
    return handles


def _frame_handles(figure: Figure, camera: Camera) -> list[Handle]:
    is_long = [length * camera.zoom > px(SHORTEST_HANDLED_SIDE) for length in figure.size]
    every = product((-1, 0, 1), repeat=2)
    sides = [(x, y) for x, y in every if (x or y) and (x or is_long[0]) and (y or is_long[1])]
    handles = [Handle("resize", _on_frame(figure, camera, side), side) for side in sides]
    handles.append(Handle("turn", _on_frame(figure, camera, (0, -1), KNOB_STALK)))
    if figure.has_corners and len(figure.outline) <= MOST_CORNERS:
        handles += _corner_handles([camera.to_screen(point) for point in figure.outline], figure.is_line)
    return handles


def _corner_handles(corners: list[Point], is_line: bool) -> list[Handle]:
    handles = []
    for index, corner in enumerate(corners):
        following = corners[(index + 1) % len(corners)]
        handles.append(Handle("corner", corner, index=index))
        is_side = not is_line or index + 1 < len(corners)
        if is_side and math.dist(corner, following) > px(SHORTEST_SPLIT_SIDE):
            handles.append(Handle("split", between(corner, following, 0.5), index=index))
    return handles


def handle_at(figure: Figure, camera: Camera, point: Point, reach: float | None = None) -> Handle | None:
    pixel = camera.to_screen(point)
    gaps = {each: math.dist(each.at, pixel) for each in handles_of(figure, camera, reach)}
    near = [each for each, gap in gaps.items() if gap <= px(KNOB / 2 if each.kind == "turn" else REACH)]
    return min(near, key=gaps.__getitem__, default=None)


def frame_of(figure: Figure, camera: Camera) -> list[Point]:
    """The corners of the box that carries its handles, on the table."""
    return [camera.to_board(_on_frame(figure, camera, side)) for side in outlines.box(2, 2, -1, -1)]


def paint_handles(
    surface: Surface,
    camera: Camera,
    figure: Figure,
    lit: Handle | None,
    corner: int | None,
    reach: float | None,
) -> None:
    for handle in handles_of(figure, camera, reach):
        is_lit = handle == lit
        colour = theme.BRASS if is_lit or (handle.kind, handle.index) == ("corner", corner) else theme.WHITE
        if handle.kind == "turn":
            marks.paint_line(surface, _on_frame(figure, camera, (0, -1)), handle.at, theme.CREAM, 1)
            sprites.put(surface, dot(px(KNOB), colour, theme.INK), handle.at)
            sprites.put(surface, sprites.icon("rotate", px(KNOB * 0.65), theme.INK), handle.at)
        elif handle.kind in ("resize", "reach"):
            square = Camera(handle.at).square_at((0, 0), px(SQUARE))
            paint_plate(surface, Plate(colour, rim=theme.INK, corner=2), square)
        elif handle.kind == "corner":
            sprites.put(surface, dot(px(CORNER_DOT), colour, theme.INK), handle.at)
        else:
            fill = theme.BRASS if is_lit else theme.INK
            sprites.put(surface, dot(px(MIDDLE_DOT), fill, theme.WHITE), handle.at)


def paint_sizes(surface: Surface, camera: Camera, figure: Figure) -> None:
    """Its width below it and its depth at its left, as on a plan."""
    for length, outward, ends in (
        (figure.size[0], (0, 1), ((-1, 1), (1, 1))),
        (figure.size[1], (-1, 0), ((-1, -1), (-1, 1))),
    ):
        offset = outward[0] * px(SPAN_OFFSET), outward[1] * px(SPAN_OFFSET)
        ((across, down),) = outlines.placed([offset], (0, 0), figure.turn)
        start, end = ((x + across, y + down) for x, y in (_on_frame(figure, camera, each) for each in ends))
        marks.paint_span(surface, start, end, theme.CREAM)
        at = _on_frame(figure, camera, outward, TAG_OFFSET)
        marks.paint_tag(surface, say("editor-cm", cm=decimal(length)), at)


def _stepped(value: float, step: float) -> float:
    return round(round(value / step) * step, 4)


class Snapper:
    """Ctrl or Alt turns it off. `guides` are the x and the y that last caught something."""

    def __init__(self) -> None:
        self.notch = 1
        """Which of the `steps` is chosen."""
        self.guides: list[float | None] = [None, None]

    @property
    def steps(self) -> list[float]:
        """In centimetres."""
        texts = CONTEXT.texts
        return [each * texts.unit for each in (INCH_STEPS if texts.uses_inches else STEPS)]

    @property
    def step(self) -> float:
        return self.steps[self.notch]

    def length(self, value: float) -> float:
        return _stepped(value, FINEST if ctrl_or_alt_is_down() else self.step)

    def point(self, point: Point) -> Point:
        return self.length(point[0]), self.length(point[1])

    def turn(self, degrees: float) -> float:
        usual = COARSE_TURN_STEP if shift_is_down() else TURN_STEP
        return _stepped(degrees, FINE_TURN_STEP if ctrl_or_alt_is_down() else usual)

    def centre(self, point: Point, lines: Lines, reach: float) -> Point:
        is_free = ctrl_or_alt_is_down()
        self.guides = [
            None if is_free else next((line for line in each if abs(line - value) <= reach), None)
            for value, each in zip(point, lines, strict=True)
        ]
        x, y = (
            self.length(value) if line is None else line
            for value, line in zip(point, self.guides, strict=True)
        )
        return x, y


def with_corners(figure: Figure, corners: list[Point]) -> Figure | None:
    """None if the outline would cross itself, or a line would have no length."""
    if figure.is_line:
        return figure.reshaped(corners) if len(set(corners)) > 1 else None
    outline = outlines.without_repeats(tuple(corners))
    is_sound = len(outline) == len(corners) and outlines.encloses_ground(outline)
    return figure.reshaped(outline) if is_sound else None


@dataclass
class Gesture(ABC):
    """The first figure is the one under the pointer."""

    figures: list[Figure]
    start: Point
    snapper: Snapper

    @abstractmethod
    def reaching(self, point: Point) -> list[Figure] | None:
        """None if they cannot be so, and must stay as they last were."""

    def advice(self) -> Wording:
        kind = type(self).__name__.lower()
        return say(f"editor-advice-{kind}", name=name_of(self.figures[0]), count=len(self.figures))


@dataclass
class Move(Gesture):
    lines: Lines
    reach: float

    def reaching(self, point: Point) -> list[Figure]:
        x, y = self.figures[0].centre
        across, down = point[0] - self.start[0], point[1] - self.start[1]
        to_x, to_y = self.snapper.centre((x + across, y + down), self.lines, self.reach)
        by = to_x - x, to_y - y
        if shift_is_down():
            by = (by[0], 0) if abs(across) > abs(down) else (0, by[1])
        return [figure.moved(by) for figure in self.figures]


@dataclass
class Resize(Gesture):
    """The side across from the handle stays where it is."""

    handle: Handle

    def reaching(self, point: Point) -> list[Figure]:
        figure, side = self.figures[0], self.handle.side
        dragged = point[0] - self.start[0], point[1] - self.start[1]
        (pull,) = outlines.placed([dragged], (0, 0), -figure.turn)
        sizes = [
            max(SMALLEST_SIDE, self.snapper.length(length + sign * by)) if sign else length
            for length, sign, by in zip(figure.size, side, pull, strict=True)
        ]
        if shift_is_down():
            factor = max(new / old for new, old, sign in zip(sizes, figure.size, side, strict=True) if sign)
            sizes = [length * factor for length in figure.size]
        x, y = (sign * (new / old - 1) / 2 for sign, new, old in zip(side, sizes, figure.size, strict=True))
        return [replace(figure, centre=figure.point_at((x, y)), size=(sizes[0], sizes[1]))]


class Turn(Gesture):
    def reaching(self, point: Point) -> list[Figure]:
        figure = self.figures[0]
        (x, y), ends = figure.centre, (self.start, point)
        before, now = (math.degrees(math.atan2(down - y, across - x)) for across, down in ends)
        return [replace(figure, turn=plain_turn(self.snapper.turn(figure.turn + now - before)))]


@dataclass
class Corner(Gesture):
    handle: Handle

    def reaching(self, point: Point) -> list[Figure] | None:
        figure, index = self.figures[0], self.handle.index
        before = figure.outline[: index + 1 if self.handle.kind == "split" else index]
        reshaped = with_corners(figure, [*before, self.snapper.point(point), *figure.outline[index + 1 :]])
        return [reshaped] if reshaped else None


@dataclass
class Reach(Gesture):
    """The circle of a neutral, whose radius is its reach and a `margin`."""

    handle: Handle
    margin: float

    def reaching(self, point: Point) -> list[Figure]:
        figure = self.figures[0]
        reach = self.snapper.length(math.dist(spot_of(figure), point) - self.margin)
        return [
            replace(figure, properties=figure.properties | {"reach": max(0.0, min(reach, LONGEST_REACH))})
        ]


class Draw(Gesture):
    """A new rectangle or ellipse, from corner to corner."""

    def reaching(self, point: Point) -> list[Figure] | None:
        (left, top), (right, bottom) = self.snapper.point(self.start), self.snapper.point(point)
        across, down = right - left, bottom - top
        if shift_is_down():
            across, down = (math.copysign(max(abs(across), abs(down)), each) for each in (across, down))
        if min(abs(across), abs(down)) < SMALLEST_SIDE:
            return None
        figure, centre = self.figures[0], (left + across / 2, top + down / 2)
        return [replace(figure, centre=centre, size=(abs(across), abs(down)), form=form_of(figure.shape))]
