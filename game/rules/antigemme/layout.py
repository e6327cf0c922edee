"""A level in centimetres, and what A3 asks of it."""

from functools import lru_cache
from math import isfinite
from typing import cast

from game.core.geometry import Area, Point, cm, kept, near
from game.core.level import Level, Properties, Thing
from game.core.messages import Refusal, refuse
from game.rules.antigemme.options import Options
from game.rules.antigemme.place_names import place_name
from game.rules.antigemme.state import COLUMN_IDS, FARTHEST, SEATS, Mark, Piece, TerrainKind

PX_PER_CM = 10.0
TERRAIN_SIZES = {"impassable": 3, "difficult": 0, "cover": 3}
OBJECT_CLASSES = ("column", *TERRAIN_SIZES, "deployment")
LARGEST_SIZE = 20
LONGEST_TABLE = 1000
SQUARE_TOLERANCE = 0.1
REMEMBERED_PIECES = 512
"""The editor lays a level out again in each frame of a drag, when all but one piece are as they were."""


@lru_cache(REMEMBERED_PIECES)
def _outline_in_cm(outline: tuple[Point, ...], scale: float) -> tuple[Point, ...]:
    """Empty if it lies too far away."""
    points = tuple(kept(x / scale, y / scale) for x, y in outline)
    return () if any(abs(value) > FARTHEST for point in points for value in point) else points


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


class Layout:
    """Reads what it can of any level; `faults` lists what it could not."""

    def __init__(self, level: Level, options: Options) -> None:
        self.options = options
        self.faults: list[Refusal] = []
        self.scale = self._number(level.name, level.properties, "px_per_cm", PX_PER_CM, 0.1, 1000)
        grid = level.grid
        self.table = self._in_cm((grid.cols * grid.tile_width, grid.rows * grid.tile_height))
        self.columns: list[Pillar] = []
        self.zones: tuple[list[Area], ...] = ([], [])
        self.terrain: tuple[Piece, ...] = ()
        for thing in level.things:
            self._read(thing)
        self.columns.sort(key=lambda column: column.at)
        if grid.orientation != "orthogonal":
            self.faults.append(refuse("A3", "not_orthogonal"))
        if not 1 <= min(self.table) <= max(self.table) <= LONGEST_TABLE:
            width, height = self.table
            self.faults.append(refuse("A3", "table_size", width=width, height=height, most=LONGEST_TABLE))

    def _in_cm(self, point: Point) -> Point:
        return kept(point[0] / self.scale, point[1] / self.scale)

    def _read(self, thing: Thing) -> None:
        name = thing.name or f"{thing.kind} {thing.id}"
        outline = _outline_in_cm(thing.outline, self.scale)
        if not outline:
            self.faults.append(refuse("A3", "object_astray", name=name, most=FARTHEST))
        elif thing.kind == "column":
            upright = thing.rotation % 90 == 0 and thing.shape != "ellipse"
            size = self._whole(name, thing, "size", self.options.column_size, LARGEST_SIZE)
            self.columns.append(Pillar(name, Area(outline), size, upright))
        elif thing.kind == "deployment" and "seat" not in thing.properties:
            self.faults.append(refuse("A4", "zone_without_seat", name=name))
        elif thing.kind == "deployment":
            self.zones[self._whole(name, thing, "seat", 0, SEATS[-1])].append(Area(outline))
        elif thing.kind in TERRAIN_SIZES:
            size = self._whole(name, thing, "size", TERRAIN_SIZES[thing.kind], LARGEST_SIZE)
            look = str(thing.properties.get("look", "")).strip().lower()
            self.terrain += (Piece(name, cast(TerrainKind, thing.kind), size, outline, look),)

    def _whole(self, name: str, thing: Thing, key: str, default: int, most: int) -> int:
        value = self._number(name, thing.properties, key, default, 0, most)
        if value != int(value):
            self.faults.append(refuse("A3", "property_not_whole", name=name, key=key, value=value))
        return int(value)

    def _number(
        self, name: str, properties: Properties, key: str, default: float, low: float, high: float
    ) -> float:
        written = str(properties.get(key, default))
        try:
            value = float(written.replace(",", "."))
        except ValueError:
            value = float("nan")
        if isfinite(value) and low <= value <= high:
            return value
        self.faults.append(
            refuse("A3", "bad_property", name=name, key=key, value=written, low=low, high=high)
        )
        return default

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

    def _column_problems(self, column: Pillar) -> list[Refusal]:
        options, name = self.options, place_name(column.name)
        marks = (Mark("area", column.area.outline),)
        left, top, right, bottom = column.area.bounds
        width, height = cm(right - left), cm(bottom - top)
        found = []
        boxed = {(x, y) for x in (left, right) for y in (top, bottom)} <= set(column.area.outline)
        if not column.upright or not boxed:
            found.append(refuse("A3", "column_turned", marks, name=name))
        elif max(abs(side - options.column_base) for side in (width, height)) > SQUARE_TOLERANCE:
            found.append(
                refuse(
                    "A3",
                    "column_base",
                    marks,
                    name=name,
                    width=width,
                    height=height,
                    limit=options.column_base,
                )
            )
        margin = cm(min(left, top, self.table[0] - right, self.table[1] - bottom))
        if margin <= options.column_margin:
            measured = (*marks, line_to_edge(column.area, self.table))
            found.append(
                refuse("A3", "column_near_edge", measured, name=name, cm=margin, limit=options.column_margin)
            )
        astray = cm(abs(column.at[1] - self.table[1] / 2))
        if astray > options.layout_tolerance:
            measured = (*marks, Mark("line", (column.at, (column.at[0], self.table[1] / 2))))
            found.append(
                refuse(
                    "A3", "column_off_line", measured, name=name, cm=astray, limit=options.layout_tolerance
                )
            )
        return found
