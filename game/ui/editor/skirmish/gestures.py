"""What a press and a drag do. Each gesture says how the figures would be if it ended at a point."""

import math
from abc import ABC, abstractmethod
from dataclasses import dataclass, replace

from game.core.level import Point
from game.core.messages import Wording, say
from game.files.tiled import outlines
from game.files.tiled.editing.figures import Figure, form_of, plain_turn
from game.rules.skirmish.layout import place_name
from game.ui.editor.base import shift_is_down
from game.ui.editor.skirmish.handles import Handle
from game.ui.editor.skirmish.plan import Lines
from game.ui.keys import ctrl_or_alt_is_down

STEPS = (0.1, 0.5, 1.0, 5.0)
FINEST = 0.01
TURN_STEP, COARSE_TURN_STEP, FINE_TURN_STEP = 5, 45, 0.1
SMALLEST_SIDE = 0.1


def _stepped(value: float, step: float) -> float:
    return round(round(value / step) * step, 4)


class Snapper:
    """Ctrl or Alt turns it off. `guides` are the x and the y that last caught something."""

    def __init__(self) -> None:
        self.step = 0.5
        self.guides: list[float | None] = [None, None]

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


def name_of(figure: Figure) -> Wording:
    if figure.name:
        return place_name(figure.name)
    return say(f"editor-kind-{figure.kind}", fallback=say("editor-kind-none"))


def with_corners(figure: Figure, corners: list[Point]) -> Figure | None:
    """None if the outline would cross itself."""
    outline = outlines.without_repeats(tuple(corners))
    is_sound = len(outline) == len(corners) and outlines.encloses_ground(outline)
    return figure.reshaped(outline) if is_sound else None


def with_corner_at(figure: Figure, index: int, at: Point) -> Figure | None:
    return with_corners(figure, [*figure.outline[:index], at, *figure.outline[index + 1 :]])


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
        return say(
            f"editor-advice-{type(self).__name__.lower()}",
            name=name_of(self.figures[0]),
            count=len(self.figures),
        )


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
        (pull,) = outlines.placed(
            [(point[0] - self.start[0], point[1] - self.start[1])], (0, 0), -figure.turn
        )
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
