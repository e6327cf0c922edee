"""A scenario's objects on the map: zones, tokens, structures, neutrals, entries, exits and routes."""

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal, get_args

from msgspec import Struct

from game.core.geometry import Point, kept
from game.core.level import Properties, Thing
from game.core.names import plain
from game.rules.skirmish.armies import PROFILE_LIMITS, unit_id
from game.rules.skirmish.declarations import LONGEST_REACH
from game.rules.skirmish.state import MOST_SEATS, Behaviour, Building, Measure, Token, Zone

if TYPE_CHECKING:
    from game.rules.skirmish.layout import Layout

MOST_OBJECTS = {"zone": 40, "token": 60, "structure": 40, "neutral": 40, "entry": 40, "exit": 40, "route": 40}
CLASSES = tuple(MOST_OBJECTS)
POINT_CLASSES, LINE_CLASSES = ("token", "neutral"), ("route",)
PROPERTIES = {
    "zone": ("by",),
    "token": ("hidden",),
    "structure": ("health", "resilience", "size", "seat"),
    "neutral": ("unit", "behaviour", "reach", "route", "when_touched"),
    "entry": ("seat",),
    "exit": ("seat",),
    "route": (),
}
STRUCTURE_DEFAULTS = {"health": 4, "resilience": 6, "size": 3}
MOST_HEALTH = 99
YES, NO = ("true", "yes", "1", "oui", "vrai"), ("false", "no", "0", "non", "faux", "")


class Gate(Struct, frozen=True):
    """An entry or an exit. With no `seat`, it is everybody's."""

    id: str
    kind: Literal["entry", "exit"]
    name: str
    outline: tuple[Point, ...]
    seat: int | None


class Post(Struct, frozen=True):
    """Where a neutral starts. What is None is left to its entry in `[[neutrals]]`."""

    name: str
    at: Point
    unit: str
    behaviour: Behaviour | None = None
    reach: float | None = None
    route: str | None = None
    when_touched: Behaviour | None = None


def centre_of(outline: tuple[Point, ...]) -> Point:
    xs, ys = zip(*outline, strict=True)
    return kept((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2)


class MapObjects:
    """An object with no name goes by its class. `french` has the `name.fr` of each name that has one."""

    def __init__(self, layout: "Layout", things: Sequence[Thing]) -> None:
        self.layout = layout
        self.zones: tuple[Zone, ...] = ()
        self.tokens: tuple[Token, ...] = ()
        self.structures: tuple[Building, ...] = ()
        self.posts: tuple[Post, ...] = ()
        self.gates: tuple[Gate, ...] = ()
        self.routes: dict[str, tuple[Point, ...]] = {}
        self.french: dict[str, str] = {}
        self._things = things
        self._counts: Counter[str] = Counter()

    def read(self, label: str, thing: Thing, outline: tuple[Point, ...]) -> None:
        """`label` is what a message calls it."""
        kind, name = thing.kind, thing.name.strip() or thing.kind
        self._counts[kind] += 1
        if self._counts[kind] > MOST_OBJECTS[kind]:
            if self._counts[kind] == MOST_OBJECTS[kind] + 1:
                self.layout.fault("too_many_objects", kind=kind, most=MOST_OBJECTS[kind], name=label)
            return
        self.note_french(name, thing)
        own_id = f"{kind}{self._counts[kind] - 1}"
        match kind:
            case "zone":
                by: Measure = self.layout.choice(label, thing, "by", get_args(Measure)) or "models"
                self.zones += (Zone(own_id, name, outline, by),)
            case "token":
                hidden = self.layout.choice(label, thing, "hidden", (*YES, *NO)) in YES
                self.tokens += (Token(own_id, name, self._spot(label, outline), hidden=hidden),)
            case "structure":
                self.structures += (self._structure(label, name, thing, outline),)
            case "neutral":
                self.posts += (self._post(label, name, thing, self._spot(label, outline)),)
            case "entry" | "exit":
                self.gates += (Gate(own_id, kind, name, outline, self._seat(label, thing)),)
            case _:
                self.routes[plain(name)] = outline

    def note_french(self, name: str, thing: Thing) -> None:
        if french := str(thing.properties.get("name.fr", "")).strip():
            self.french[plain(name)] = french

    def route_of(self, neutral: Properties) -> str | None:
        """A name, or Tiled's link to an object, which is its id, or 0 for none."""
        route = neutral.get("route")
        if type(route) is not int:
            return None if route is None else str(route).strip()
        linked = (each.name.strip() or each.kind for each in self._things if each.id == route)
        return next(linked, str(route)) if route else None

    def _spot(self, label: str, outline: tuple[Point, ...]) -> Point:
        (x, y), (width, height) = centre_of(outline), self.layout.table
        if not (0 <= x <= width and 0 <= y <= height):
            self.layout.fault("object_off_table", name=label)
        return x, y

    def _seat(self, label: str, thing: Thing) -> int | None:
        is_given = str(thing.properties.get("seat", "")).strip() != ""
        return self.layout.seat_of(label, thing, MOST_SEATS) if is_given else None

    def _structure(self, label: str, name: str, thing: Thing, outline: tuple[Point, ...]) -> Building:
        whole, usual = self.layout.whole, STRUCTURE_DEFAULTS
        return Building(
            id=unit_id(name, {each.id for each in self.structures} | set(self.layout.terms.reserved_ids)),
            name=name,
            outline=outline,
            health=whole(label, thing, "health", usual["health"], MOST_HEALTH, least=1),
            resilience=whole(
                label, thing, "resilience", usual["resilience"], PROFILE_LIMITS["resilience"][1]
            ),
            size=whole(label, thing, "size", usual["size"], PROFILE_LIMITS["size"][1]),
            seat=self._seat(label, thing),
            look=str(thing.properties.get("look", "")).strip().lower(),
        )

    def _post(self, label: str, name: str, thing: Thing, at: Point) -> Post:
        """With no `unit`, the object's own name says which it is."""
        layout, given = self.layout, thing.properties
        return Post(
            name=name,
            at=at,
            unit=str(given.get("unit", "")).strip() or name,
            behaviour=layout.choice(label, thing, "behaviour", get_args(Behaviour)),
            reach=layout.number(label, given, "reach", 0, 0, LONGEST_REACH) if "reach" in given else None,
            route=self.route_of(given),
            when_touched=layout.choice(label, thing, "when_touched", get_args(Behaviour)),
        )
