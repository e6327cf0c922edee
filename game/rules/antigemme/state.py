"""The state of a battle. Nothing in it is secret, so it is also every seat's view."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from game.core.effects import Effect
from game.core.geometry import Point
from game.rules.antigemme.spells import Stat

SEATS = (0, 1)
COLUMN_IDS = ("column0", "column1")
PUPPET: Literal["puppet"] = "puppet"
PUPPET_UNITS = ("puppets0", "puppets1")
"""The `unit` of each column's puppets."""

FARTHEST = 10_000
"""No coordinate is larger, in centimetres."""
Coordinate = Annotated[float, Meta(ge=-FARTHEST, le=FARTHEST)]
Spot = tuple[Coordinate, Coordinate]
Seat = Annotated[int, Meta(ge=0, le=1)]
LARGEST_TALLY = 1_000_000
Tally = Annotated[int, Meta(ge=0, le=LARGEST_TALLY)]

GemKind = Literal["light", "dark"]
TerrainKind = Literal["impassable", "difficult", "cover"]
MoveKind = Literal["walk", "run", "assault", "close"]
AttackKind = Literal["shoot", "strike", "cast"]
Cause = Literal["shoot", "strike", "cast", "puppets", "fear", "rally"]
Reason = Literal["points", "pairs", "gems", "draw", "effect"]
PromptKind = Literal["deploy", "first", "activate", "take", "drop", "resolve", "pass", "target"]
TaskKind = Literal[PromptKind, "begin", "wake", "fear", "morale", "close", "columns", "next", "turn_over"]


class Model(Struct, frozen=True, omit_defaults=True):
    id: str
    unit: str
    side: int | Literal["puppet"]
    at: Point
    radius: float
    health: int
    column: int | None = None

    @property
    def is_puppet(self) -> bool:
        return self.side == PUPPET


class Modifier(Struct, frozen=True):
    """Lasts until the unit next activates; one that is `lingering`, until that activation ends."""

    stat: Stat
    by: Annotated[int, Meta(ge=-100, le=100)]
    lingering: bool = False


class Unit(Struct, frozen=True):
    """`bases` lists the radii at full strength. A unit that has left the table stays listed.

    `shaken` says that it has taken its test for losses, and `misses` counts activations that it must miss.
    """

    id: str
    side: int
    bases: tuple[float, ...]
    move: float
    power: int
    gems: tuple[GemKind, ...] = ()
    routed: bool = False
    acted: bool = False
    shaken: bool = False
    withdrawn: bool = False
    misses: int = 0
    modifiers: tuple[Modifier, ...] = ()


class Column(Struct, frozen=True):
    """`waits` is the number of this turn's activations that come before it may act (A8).

    `acted` says that its puppets have been woken this turn.
    """

    at: Point
    ps: int
    acted: bool = False
    waits: int = 0


class Gem(Struct, frozen=True):
    kind: GemKind
    at: Point


class Piece(Struct, frozen=True, cache_hash=True, omit_defaults=True):
    """A piece of terrain. `look` is for the drawing alone."""

    name: str
    kind: TerrainKind
    size: int
    outline: tuple[Point, ...]
    look: str = ""


class Activation(Struct, frozen=True):
    """What the active unit has done so far. `left` says that its walk took it out of contact."""

    unit: str
    move: MoveKind | None = None
    attack: AttackKind | None = None
    cast: bool = False
    left: bool = False
    elixir: bool = False


class Task(Struct, frozen=True, omit_defaults=True):
    """Something still to be done. The first on the agenda is always a decision for `seat`.

    `at` is where gems fall, and `count` how many must fall whatever the unit's Power.
    A `resolve` (B14) has a `cause`, the ids of the models and columns that are `parties` to it, and where
    their units' `leaders` stood. A `fear` has its difficulty in `count`.
    A `begin` holds a unit's first `action`, in notation, while the house rules on its activation run.
    """

    kind: TaskKind
    seat: Seat = 0
    unit: str = ""
    at: Spot = (0.0, 0.0)
    count: Tally = 0
    cause: Cause | None = None
    parties: tuple[str, ...] = ()
    leaders: dict[str, Spot] = field(default_factory=dict)
    action: str = ""


class Firing(Struct, frozen=True, omit_defaults=True):
    """What is left to do of a house rule, for one seat.

    `unit` and `column` are those that its event names or that the seat chose, and `target` is always chosen.
    """

    rule: str
    seat: Seat
    effects: tuple[Effect, ...]
    unit: str = ""
    column: str = ""
    target: str = ""


class Ending(Struct, frozen=True):
    winner: Seat | None
    reason: Reason


class State(Struct, frozen=True, kw_only=True):
    """`released` counts Light, then Dark. `activations` counts those of this turn.

    `struck` has the ids of the puppets that have struck this turn.
    `firings` are the house rules that wait for a decision, and `chain` their effects that have run in a row.
    """

    table: Point
    terrain: tuple[Piece, ...]
    columns: tuple[Column, ...]
    units: tuple[Unit, ...]
    models: tuple[Model, ...] = ()
    gems: tuple[Gem, ...] = ()
    turn: int = 0
    vp: tuple[int, ...] = (0, 0)
    elixir: tuple[int, ...] = (0, 0)
    released: tuple[int, int] = (0, 0)
    agenda: tuple[Task, ...] = ()
    active: Activation | None = None
    activations: int = 0
    puppets_made: int = 0
    struck: tuple[str, ...] = ()
    pairs_scored: tuple[bool, ...] = (False, False)
    misses: tuple[int, ...] = (0, 0)
    time_up: bool = False
    ending: Ending | None = None
    firings: tuple[Firing, ...] = ()
    chain: int = 0


class Mark(Struct, frozen=True):
    """One thing for the board to draw as the cause of a refusal.

    base: a base of `radius` at `points[0]`.   line: a route, gap or sight line through `points`.
    area: the outline `points`.                range: all within `radius` of the model or column `id`.
    """

    kind: Literal["base", "line", "area", "range"]
    points: tuple[Point, ...] = ()
    radius: float = 0.0
    id: str = ""


def other(seat: int) -> int:
    return 1 - seat


def pairs_in(gems: tuple[GemKind, ...]) -> int:
    return min(gems.count("light"), gems.count("dark"))
