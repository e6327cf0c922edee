"""The state of a battle. Nothing in it is secret, so it is also every seat's view."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.core import tasks
from game.core.conditions import Filter
from game.core.geometry import Point
from game.core.memory import NO_MEMORY, AnyMemory
from game.core.rulebook import Context

SEATS = (0, 1)

FARTHEST = 10_000
"""No coordinate is larger, in centimetres."""
Coordinate = Annotated[float, Meta(ge=-FARTHEST, le=FARTHEST)]
Spot = tuple[Coordinate, Coordinate]
Seat = Annotated[int, Meta(ge=0, le=1)]
LARGEST_TALLY = 1_000_000
Tally = Annotated[int, Meta(ge=0, le=LARGEST_TALLY)]

Stat = Literal["resilience", "defence", "attack", "strength", "accuracy", "courage", "dice", "move"]
WARDS = ("resilience", "defence")
"""A change to these ends as the unit activates. Any other would be idle unless it lasted through that."""
TerrainKind = Literal["impassable", "difficult", "cover"]
MoveKind = Literal["walk", "run", "assault", "close"]
AttackKind = Literal["shoot", "strike", "cast"]
CAUSES = ("shoot", "strike", "cast", "fear", "rally")
"""What the players may be asked to settle from their own book, besides what neutrals do (B14)."""


class Terms(Struct, frozen=True, kw_only=True):
    """A scenario's own words and rule ids, which its refusals and events use."""

    neutral: str
    neutrals: str
    structure: str
    scores: tuple[str, ...]
    """Why points may be scored."""
    endings: tuple[str, ...]
    effects_on_structures: tuple[str, ...] = ()
    bases_rule: str
    battle_rule: str
    table_rule: str
    deployment_rule: str
    structure_rule: str
    ending_rule: str
    neutrals_rule: str


class Model(Struct, frozen=True):
    """`side` is a seat, or the scenario's word for the neutrals, whom the table plays."""

    id: str
    unit: str
    side: int | str
    at: Point
    radius: float
    health: int

    @property
    def is_neutral(self) -> bool:
        return type(self.side) is str

    @property
    def seat(self) -> int | None:
        return self.side if isinstance(self.side, int) else None

    @property
    def post(self) -> int | None:
        """The structure that a neutral keeps to."""
        return None


class Modifier(Struct, frozen=True):
    """Lasts until the unit next activates; one that is `lingering`, until that activation ends."""

    stat: Stat
    by: Annotated[int, Meta(ge=-100, le=100)]
    lingering: bool = False


class Unit(Struct, frozen=True):
    """`bases` lists the radii at full strength. A unit that has left the table stays listed.

    `shaken` says that it has taken its test for losses, and `misses` counts activations that it must miss.
    A reserve `arrives` as that turn starts, or as soon afterwards as there is room. Any other unit has 0.
    """

    id: str
    side: int
    bases: tuple[float, ...]
    move: float
    power: int
    routed: bool = False
    acted: bool = False
    shaken: bool = False
    withdrawn: bool = False
    misses: int = 0
    modifiers: tuple[Modifier, ...] = ()
    arrives: int = 0


class Piece(Struct, frozen=True, cache_hash=True, omit_defaults=True):
    """A piece of terrain. `look` is for the drawing alone."""

    name: str
    kind: TerrainKind
    size: int
    outline: tuple[Point, ...]
    look: str = ""


class Activation(Struct, frozen=True):
    """What the active unit has done so far. `left` says that its walk took it out of contact.

    `orders` are those of the scenario's own that it has been given.
    """

    unit: str
    move: MoveKind | None = None
    attack: AttackKind | None = None
    cast: bool = False
    left: bool = False
    orders: tuple[str, ...] = ()


class Cast(Struct, frozen=True):
    """How a spell was cast. `target` is the model that was named, and `models` are those that it reached."""

    caster: Model
    target: str
    models: tuple[str, ...]
    successes: Annotated[int, Meta(ge=1, le=1000)]


class Script(tasks.Script, frozen=True):
    """`unit` and `structure` are those that a rule's event names, or else chosen, as `target` is.

    `chosen` is the unit that was picked `among` those of that filter.
    """

    unit: str = ""
    structure: str = ""
    target: str = ""
    chosen: str = ""
    among: Filter | None = None
    cast: Cast | None = None

    @property
    def context(self) -> Context:
        return Context(self.seat, self.unit, self.cause.event if self.cause else {})


class Ending(Struct, frozen=True):
    winner: Seat | None
    reason: str


class State(Struct, frozen=True, kw_only=True):
    """`activations` counts those of this turn. `misses` counts those that each seat must miss."""

    table: Point
    terrain: tuple[Piece, ...]
    units: tuple[Unit, ...]
    models: tuple[Model, ...] = ()
    turn: int = 0
    vp: tuple[int, ...] = (0, 0)
    agenda: tuple[tasks.Task, ...] = ()
    chain: int = 0
    memory: AnyMemory = NO_MEMORY
    active: Activation | None = None
    activations: int = 0
    misses: tuple[int, ...] = (0, 0)
    time_up: bool = False
    ending: Ending | None = None

    @property
    def script(self) -> Script:
        """The house rule that waits for a target, when that is the prompt."""
        script = self.agenda[0]
        assert isinstance(script, Script)
        return script

    @property
    def markers(self) -> list[Point]:
        """Where the scenario's own pieces are."""
        return []


class Mark(Struct, frozen=True):
    """One thing for the board to draw as the cause of a refusal.

    base: a base of `radius` at `points[0]`.   line: a route, gap or sight line through `points`.
    area: the outline `points`.                range: all within `radius` of the model or structure `id`.
    """

    kind: Literal["base", "line", "area", "range"]
    points: tuple[Point, ...] = ()
    radius: float = 0.0
    id: str = ""


def other(seat: int) -> int:
    return 1 - seat
