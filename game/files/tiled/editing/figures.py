"""An object as a designer sees it: a frame in centimetres that can be moved, turned and resized."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from msgspec import structs

from game.core.level import Decoration, Point, Properties, Thing
from game.files.tiled import outlines
from game.files.tiled.contents import THING_SHAPES, Placed
from game.files.tiled.outlines import Outline
from game.files.tiled.reader import Reading

ELLIPSE_SIDES = 48
TOP_LEFT = (-0.5, -0.5)
FULL_TURN = 360


def plain_turn(degrees: float) -> float:
    """The same turn, from just over -180 to 180."""
    return round(FULL_TURN / 2 - (FULL_TURN / 2 - degrees) % FULL_TURN, 4)


@dataclass(frozen=True)
class Figure:
    """`form` is its outline and `anchor` Tiled's `x,y`.

    They and the corners of its `picture` are from its centre, in parts of its size.
    """

    id: int
    name: str
    kind: str
    shape: str
    centre: Point
    size: Point
    form: Outline
    turn: float = 0.0
    anchor: Point = TOP_LEFT
    properties: Properties = field(default_factory=dict)
    picture: Decoration | None = None

    def point_at(self, share: Point) -> Point:
        """Where a point of its frame is on the table: the top left corner is at -0.5, -0.5."""
        return self._placed([share])[0]

    def share_of(self, point: Point) -> Point:
        """The inverse of `point_at`."""
        ((x, y),) = outlines.placed(
            [(point[0] - self.centre[0], point[1] - self.centre[1])], (0, 0), -self.turn
        )
        return x / self.size[0], y / self.size[1]

    def _placed(self, shares: Sequence[Point]) -> Outline:
        width, height = self.size
        return outlines.placed(((x * width, y * height) for x, y in shares), self.centre, self.turn)

    @cached_property
    def outline(self) -> Outline:
        return self._placed(self.form)

    @cached_property
    def bounds(self) -> tuple[float, float, float, float]:
        return bounds_of(self.outline)

    def moved(self, by: Point) -> "Figure":
        return replace(self, centre=(self.centre[0] + by[0], self.centre[1] + by[1]))

    def turned(self, degrees: float, pivot: Point) -> "Figure":
        (centre,) = outlines.placed([(self.centre[0] - pivot[0], self.centre[1] - pivot[1])], pivot, degrees)
        return replace(self, centre=centre, turn=plain_turn(self.turn + degrees))

    def reshaped(self, outline: Sequence[Point]) -> "Figure | None":
        """With another outline, and the frame that fits it. None if the outline has no width or no depth."""
        upright = outlines.placed(outline, (0, 0), -self.turn)
        left, top, right, bottom = bounds_of(upright)
        width, height = round(right - left, 5), round(bottom - top, 5)
        if not (width and height):
            return None
        x, y = (left + right) / 2, (top + bottom) / 2
        form = tuple(((across - x) / width, (down - y) / height) for across, down in upright)
        (centre,) = outlines.placed([(x, y)], (0, 0), self.turn)
        return replace(
            self, centre=(round(centre[0], 5), round(centre[1], 5)), size=(width, height), form=form
        )

    def as_thing(self, px_per_cm: float) -> Thing:
        outline = tuple((x * px_per_cm, y * px_per_cm) for x, y in self.outline)
        return Thing(
            self.id, self.name, self.kind, THING_SHAPES[self.shape], outline, self.turn, self.properties
        )


def bounds_of(points: Sequence[Point]) -> tuple[float, float, float, float]:
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def form_of(shape: str) -> Outline:
    """The form of a rectangle or an ellipse."""
    unit = outlines.ellipse(1, 1, ELLIPSE_SIDES) if shape == "ellipse" else outlines.box(1, 1)
    return outlines.placed(unit, TOP_LEFT)


def figures_of(reading: Reading) -> dict[int, Figure]:
    """By id, lowest first."""
    figures = (_figure(placed, reading.px_per_cm) for placed in reading.objects if placed.thing.outline)
    return {figure.id: figure for figure in figures if figure}


def _figure(placed: Placed, scale: float) -> Figure | None:
    thing = placed.thing
    bare = Figure(
        thing.id, thing.name, thing.kind, placed.shape, (0, 0), (1, 1), (), plain_turn(thing.rotation)
    )
    figure = bare.reshaped([(x / scale, y / scale) for x, y in thing.outline])
    if figure is None:
        return None
    anchor = figure.share_of((placed.origin[0] / scale, placed.origin[1] / scale))
    if picture := thing.picture:
        corners = tuple(figure.share_of((x / scale, y / scale)) for x, y in picture.outline)
        picture = structs.replace(picture, outline=corners)
    return replace(figure, anchor=anchor, properties=thing.properties, picture=picture)
