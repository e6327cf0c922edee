"""A level's columns, and what A3 asks of them."""

from collections.abc import Iterator
from functools import lru_cache, partial

from game.core.geometry import Area, Point, cm, kept, near
from game.core.level import Level, Thing
from game.core.messages import Refusal, refuse
from game.rules.antigemme.options import Options
from game.rules.antigemme.state import COLUMN_IDS, TERMS
from game.rules.skirmish import layout
from game.rules.skirmish.layout import LARGEST_SIZE, REMEMBERED_PIECES, place_name
from game.rules.skirmish.state import Mark, Piece

OBJECT_CLASSES = ("column", *layout.OBJECT_CLASSES)
SQUARE_TOLERANCE = 0.1


@lru_cache(REMEMBERED_PIECES)
def _area(piece: Piece) -> Area:
    return Area(piece.outline)


def line_between(first: Area, second: Area) -> Mark:
    """Across the gap between two columns."""
    start = _within(first, _within(second, first.centre))
    return Mark("line", (start, _within(second, start)))


def _within(column: Area, point: Point) -> Point:
    left, top, right, bottom = column.bounds
    return max(left, min(point[0], right)), max(top, min(point[1], bottom))


def line_to_edge(column: Area, table: Point) -> Mark:
    """From a column to the table's nearest edge."""
    (left, top, right, bottom), (x, y) = column.bounds, column.centre
    lines = {
        left: ((left, y), (0.0, y)),
        top: ((x, top), (x, 0.0)),
        table[0] - right: ((right, y), (table[0], y)),
        table[1] - bottom: ((x, bottom), (x, table[1])),
    }
    return Mark("line", lines[min(lines)])


class Pillar:
    """A column as the level draws it."""

    def __init__(self, name: str, area: Area, size: int, upright: bool) -> None:
        self.name = name
        self.area = area
        self.size = size
        self.upright = upright
        self.at = kept(*area.centre)


class Layout(layout.Layout):
    def __init__(self, level: Level, options: Options) -> None:
        self.options = options
        self.columns: list[Pillar] = []
        super().__init__(level, TERMS)
        self.columns.sort(key=lambda column: column.at)

    def _read_own(self, name: str, thing: Thing, outline: tuple[Point, ...]) -> None:
        if thing.kind == "column":
            upright = thing.rotation % 90 == 0 and thing.shape != "ellipse"
            size = self.whole(name, thing, "size", self.options.column_size, LARGEST_SIZE)
            self.columns.append(Pillar(name, Area(outline), size, upright))

    @property
    def is_measurable(self) -> bool:
        return not self.faults and len(self.columns) == len(COLUMN_IDS)

    def problems(self) -> list[Refusal]:
        if len(self.columns) != len(COLUMN_IDS):
            return [*self.faults, refuse("A3", "column_count", count=len(self.columns))]
        found = self.faults + [each for column in self.columns for each in self._column_problems(column)]
        west, east = self.columns
        gap, wanted = west.area.gap_to(east.area), self.options.column_gap
        if cm(abs(gap - wanted)) > self.options.layout_tolerance or gap == 0:
            marks = (line_between(west.area, east.area),)
            first, second = place_name(west.name), place_name(east.name)
            found.append(refuse("A3", "column_gap", marks, first=first, second=second, cm=gap, limit=wanted))
        centre = self.table[0] / 2, self.table[1] / 2
        tolerance = self.options.layout_tolerance
        at_centre = (
            area.comes_within(tolerance, centre) for area in near(map(_area, self.terrain), centre, tolerance)
        )
        if self.options.centre_scenery and not any(at_centre):
            found.append(
                refuse("A3", "no_centre_scenery", (Mark("base", (centre,), 1),), x=centre[0], y=centre[1])
            )
        return found

    def _column_problems(self, column: Pillar) -> Iterator[Refusal]:
        options, broken = self.options, partial(refuse, "A3", name=place_name(column.name))
        marks = (Mark("area", column.area.outline),)
        left, top, right, bottom = column.area.bounds
        width, height = cm(right - left), cm(bottom - top)
        boxed = {(x, y) for x in (left, right) for y in (top, bottom)} <= set(column.area.outline)
        if not column.upright or not boxed:
            yield broken("column_turned", marks)
        elif max(abs(side - options.column_base) for side in (width, height)) > SQUARE_TOLERANCE:
            yield broken("column_base", marks, width=width, height=height, limit=options.column_base)
        margin = cm(min(left, top, self.table[0] - right, self.table[1] - bottom))
        if margin <= options.column_margin:
            measured = (*marks, line_to_edge(column.area, self.table))
            yield broken("column_near_edge", measured, cm=margin, limit=options.column_margin)
        astray = cm(abs(column.at[1] - self.table[1] / 2))
        if astray > options.layout_tolerance:
            measured = (*marks, Mark("line", (column.at, (column.at[0], self.table[1] / 2))))
            yield broken("column_off_line", measured, cm=astray, limit=options.layout_tolerance)
