"""A level in centimetres: the table, its terrain and its deployment ground."""

from functools import lru_cache
from math import isfinite
from typing import Any, cast

from game.core.geometry import Area, Point, kept
from game.core.level import Decoration, Level, Properties, Thing
from game.core.messages import Message, Refusal, refuse, say
from game.rules.skirmish.state import FARTHEST, SEATS, Piece, Terms, TerrainKind

PX_PER_CM = 10.0
TERRAIN_SIZES = {"impassable": 3, "difficult": 0, "cover": 3}
OBJECT_CLASSES = (*TERRAIN_SIZES, "deployment")
LOOKS = ("rock", "wood", "pond", "shrine", "wall")
OWN_PICTURE = "picture"
LARGEST_SIZE = 20
LONGEST_TABLE = 1000
REMEMBERED_PIECES = 512
"""The editor lays a level out again in each frame of a drag, when all but one piece are as they were."""


@lru_cache(REMEMBERED_PIECES)
def _outline_in_cm(outline: tuple[Point, ...], scale: float) -> tuple[Point, ...]:
    """Empty if it lies too far away."""
    points = tuple(kept(x / scale, y / scale) for x, y in outline)
    return () if any(abs(value) > FARTHEST for point in points for value in point) else points


def place_name(name: str) -> Message:
    """Our names are translated: those on the shipped battlefields, and the class and id of an unnamed object.

    Any other stays as its author wrote it.
    """
    kind, _, number = name.partition(" ")
    if number.isdecimal():
        return say(f"skirmish-unnamed-{kind}", fallback=name, number=number)
    return say(f"skirmish-place-{name.replace(' ', '_')}", fallback=name)


def own_picture(kind: str, properties: Properties, picture: Decoration | None) -> Decoration | None:
    """The picture of a tile object, unless it has been given a look. A scenario's pieces keep their own."""
    look = str(properties.get("look", "")).strip().lower()
    return picture if kind in OBJECT_CLASSES and look not in LOOKS else None


class Layout:
    """Reads what it can of any level; `faults` lists what it could not."""

    def __init__(self, level: Level, terms: Terms) -> None:
        self.terms = terms
        self.faults: list[Refusal] = []
        self.scale = self._number(level.name, level.properties, "px_per_cm", PX_PER_CM, 0.1, 1000)
        grid = level.grid
        self.table = self._in_cm((grid.cols * grid.tile_width, grid.rows * grid.tile_height))
        self.zones: tuple[list[Area], ...] = ([], [])
        self.terrain: tuple[Piece, ...] = ()
        for thing in level.things:
            self._read(thing)
        if grid.orientation != "orthogonal":
            self._fault("not_orthogonal")
        if not 1 <= min(self.table) <= max(self.table) <= LONGEST_TABLE:
            width, height = self.table
            self._fault("table_size", width=width, height=height, most=LONGEST_TABLE)

    def _fault(self, code: str, **args: Any) -> None:
        self.faults.append(refuse(self.terms.table_rule, code, **args))

    def _in_cm(self, point: Point) -> Point:
        return kept(point[0] / self.scale, point[1] / self.scale)

    def _read(self, thing: Thing) -> None:
        name = thing.name or f"{thing.kind} {thing.id}"
        outline = _outline_in_cm(thing.outline, self.scale)
        if not outline:
            self._fault("object_astray", name=name, most=FARTHEST)
        elif thing.kind == "deployment" and "seat" not in thing.properties:
            self.faults.append(refuse(self.terms.deployment_rule, "zone_without_seat", name=name))
        elif thing.kind == "deployment":
            self.zones[self._whole(name, thing, "seat", 0, SEATS[-1])].append(Area(outline))
        elif thing.kind in TERRAIN_SIZES:
            size = self._whole(name, thing, "size", TERRAIN_SIZES[thing.kind], LARGEST_SIZE)
            look = str(thing.properties.get("look", "")).strip().lower()
            self.terrain += (Piece(name, cast(TerrainKind, thing.kind), size, outline, look),)
        else:
            self._read_own(name, thing, outline)

    def _read_own(self, name: str, thing: Thing, outline: tuple[Point, ...]) -> None:
        """An object of one of the scenario's classes."""

    def _whole(self, name: str, thing: Thing, key: str, default: int, most: int) -> int:
        value = self._number(name, thing.properties, key, default, 0, most)
        if value != int(value):
            self._fault("property_not_whole", name=name, key=key, value=value)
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
        self._fault("bad_property", name=name, key=key, value=written, low=low, high=high)
        return default

    @property
    def is_measurable(self) -> bool:
        """Whether it is whole enough to look for room and ways on."""
        return not self.faults

    def problems(self) -> list[Refusal]:
        return list(self.faults)
