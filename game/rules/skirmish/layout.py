"""A level in centimetres: the table, its terrain and its deployment ground."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from math import fsum, isfinite
from typing import Any, cast

from game.core.geometry import Area, Point, cm, kept, rectangle
from game.core.level import Decoration, Level, Properties, Thing, scenario_of
from game.core.messages import Message, Refusal, Wording, in_both_languages, refuse, say
from game.core.names import find_name, plain, suggestion
from game.rules.skirmish import map_objects
from game.rules.skirmish.state import FARTHEST, HIDDEN, MOST_SEATS, SEATS, Piece, Terms, TerrainKind

PX_PER_CM = 10.0
TERRAIN_SIZES = {"impassable": 3, "difficult": 0, "cover": 3, "passable": 0}
OBJECT_CLASSES = ("impassable", "difficult", "cover", "deployment")
SCENARIO_CLASSES = ("passable", *map_objects.CLASSES)
SOUTH, NORTH, EAST, WEST = EDGES = (0.0, 1.0), (0.0, -1.0), (1.0, 0.0), (-1.0, 0.0)
"""Each is the way from the table's centre to that edge."""
LOOKS = ("rock", "wood", "pond", "shrine", "wall", "low_wall", "hill", "building", "road", "bridge")
OWN_PICTURE, INVISIBLE = "picture", "invisible"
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
    """Of terrain: the one that it names, or else its tile's, unless it has been given a look."""
    look = str(properties.get("look", "")).strip().lower()
    if picture is None or look == INVISIBLE or kind not in (*OBJECT_CLASSES, "passable"):
        return None
    if picture.photo:
        return picture if kind in TERRAIN_SIZES else None
    return None if look in LOOKS else picture


def to_edge(table: Point, edge: Point, at: Point) -> float:
    """From a point to one of EDGES."""
    axis = 0 if edge[0] else 1
    return table[axis] - at[axis] if edge[axis] > 0 else at[axis]


def bearing_of(edge: Point) -> float:
    """How far to turn what is laid out for the south edge, in degrees clockwise."""
    return {SOUTH: 0, WEST: 90, NORTH: 180, EAST: 270}[edge]


class Layout:
    """Reads what it can of any level; `faults` lists what it could not."""

    def __init__(
        self, level: Level, terms: Terms, is_scenario: bool = False, middle_gap: float = 0.0
    ) -> None:
        """With no `deployment` objects, a seat deploys in its half, `middle_gap` from the middle line."""
        self.terms = terms
        self.is_scenario = is_scenario or bool(scenario_of(level.properties))
        self.middle_gap = middle_gap
        self.faults: list[Refusal] = []
        self.scale = self.number(level.name, level.properties, "px_per_cm", PX_PER_CM, 0.1, 1000)
        grid = level.grid
        self.table = self._in_cm((grid.cols * grid.tile_width, grid.rows * grid.tile_height))
        self.deployment: tuple[list[Area], ...] = tuple([] for _ in range(MOST_SEATS))
        self.terrain: tuple[Piece, ...] = ()
        self.objects = map_objects.MapObjects(self, level.things)
        self.seats_named: dict[int, str] = {}
        """Each seat that an object is for, with the first such object."""
        self.token_pictures = {
            plain(thing.name.strip() or thing.kind): level.images.get(thing.picture.image or "", b"")
            for thing in level.things
            if thing.kind == "token"
            and thing.name.strip() != HIDDEN
            and thing.picture
            and thing.picture.photo
        }
        """By plain name. The rules know tokens by name, so namesakes look alike."""
        # Only what is passable cares which terrain lies on top.
        is_stacked = any(thing.kind == "passable" for thing in level.things)
        for thing in level.stacked() if is_stacked else level.things:
            if isinstance(thing, Thing):
                self._read(thing)
        if grid.orientation != "orthogonal":
            self.fault("not_orthogonal")
        if not 1 <= min(self.table) <= max(self.table) <= LONGEST_TABLE:
            width, height = self.table
            self.fault("table_size", width=width, height=height, most=LONGEST_TABLE)

    def fault(self, code: str, **args: Any) -> None:
        self.faults.append(refuse(self.terms.table_rule, code, **args))

    def _in_cm(self, point: Point) -> Point:
        return kept(point[0] / self.scale, point[1] / self.scale)

    def _read(self, thing: Thing) -> None:
        name = thing.name or f"{thing.kind} {thing.id}"
        outline = _outline_in_cm(thing.outline, self.scale)
        if not outline:
            self.fault("object_astray", name=name, most=FARTHEST)
        elif thing.kind == "deployment" and "seat" not in thing.properties:
            self.faults.append(refuse(self.terms.deployment_rule, "zone_without_seat", name=name))
        elif thing.kind == "deployment":
            self.deployment[self.seat_of(name, thing, MOST_SEATS if self.is_scenario else len(SEATS))].append(
                Area(outline)
            )
        elif thing.kind in TERRAIN_SIZES:
            size = self.whole(name, thing, "size", TERRAIN_SIZES[thing.kind], LARGEST_SIZE)
            look = str(thing.properties.get("look", "")).strip().lower()
            if self.is_scenario:
                self.objects.note_french(name, thing)
            self.terrain += (Piece(name, cast(TerrainKind, thing.kind), size, outline, look),)
        elif thing.kind in map_objects.CLASSES:
            self.objects.read(name, thing, outline)
        else:
            self._read_own(name, thing, outline)

    def _read_own(self, name: str, thing: Thing, outline: tuple[Point, ...]) -> None:
        """An object of one of the scenario's classes."""

    def terrain_name(self, name: str) -> Wording:
        french = self.objects.french.get(plain(name))
        return in_both_languages(name, french) if french else place_name(name)

    def seat_of(self, name: str, thing: Thing, seats: int) -> int:
        seat = self.whole(name, thing, "seat", 0, seats - 1)
        self.seats_named.setdefault(seat, name)
        return seat

    def choice(self, name: str, thing: Thing, key: str, choices: Sequence[Any]) -> Any:
        """None if it is not given."""
        written = str(thing.properties.get(key, "")).strip()
        found = find_name(written, choices) if written else None
        if written and found is None:
            self.fault(
                "unknown_property", name=name, key=key, value=written, hint=suggestion(written, choices)
            )
        return found

    def deployment_areas(self, seat: int) -> list[Area]:
        """Empty for a seat that has nowhere to deploy."""
        if self.deployment[seat] or seat not in SEATS:
            return self.deployment[seat]
        (width, height), gap = self.table, min(self.middle_gap, self.table[1] / 2)
        return [
            rectangle(0, height / 2 + gap, width, height)
            if seat == 0
            else rectangle(0, 0, width, height / 2 - gap)
        ]

    @cached_property
    def edges(self) -> list[Point]:
        """Each seat's own: in a scenario, the one that is nearest to where it deploys (S2)."""
        return [self._edge_of(seat) for seat in range(MOST_SEATS)]

    def _edge_of(self, seat: int) -> Point:
        areas = self.deployment[seat] if self.is_scenario else []
        if not areas:
            return EDGES[seat]
        x, y = (fsum(area.centre[axis] for area in areas) / len(areas) for axis in (0, 1))
        return min((EDGES[seat], *EDGES), key=lambda edge: cm(to_edge(self.table, edge, (x, y))))

    def whole(self, name: str, thing: Thing, key: str, default: int, most: int, least: int = 0) -> int:
        value = self.number(name, thing.properties, key, default, least, most)
        if value != int(value):
            self.fault("property_not_whole", name=name, key=key, value=value)
        return int(value)

    def number(
        self, name: str, properties: Properties, key: str, default: float, low: float, high: float
    ) -> float:
        written = str(properties.get(key, default))
        try:
            value = float(written.replace(",", "."))
        except ValueError:
            value = float("nan")
        if isfinite(value) and low <= value <= high:
            return value
        self.fault("bad_property", name=name, key=key, value=written, low=low, high=high)
        return default

    @property
    def is_measurable(self) -> bool:
        """Whether it is whole enough to look for room and ways on."""
        return not self.faults

    def problems(self) -> list[Refusal]:
        return list(self.faults)
