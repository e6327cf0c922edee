"""The state of a battle. It is also every seat's view, once the hidden tokens have lost their names."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from game.core import tasks
from game.core.conditions import Filter
from game.core.geometry import Point
from game.core.memory import NO_MEMORY, AnyMemory
from game.core.names import plain
from game.core.rulebook import Context

SEATS = (0, 1)
"""Those that face each other across the middle line."""
MOST_SEATS = 4
NEUTRAL = "neutral"
HIDDEN = "?"
ON_CALL = 1000
"""The `arrives` of a reserve that waits for a `spawn`. No battle has such a turn."""

FARTHEST = 10_000
"""No coordinate is larger, in centimetres."""
Coordinate = Annotated[float, Meta(ge=-FARTHEST, le=FARTHEST)]
Spot = tuple[Coordinate, Coordinate]
Seat = Annotated[int, Meta(ge=0, le=MOST_SEATS - 1)]
LARGEST_TALLY = 1_000_000
Tally = Annotated[int, Meta(ge=0, le=LARGEST_TALLY)]

Stat = Literal["resilience", "defence", "attack", "strength", "accuracy", "courage", "dice", "move"]
WARDS = ("resilience", "defence")
"""A change to these ends as the unit activates. Any other would be idle unless it lasted through that."""
TerrainKind = Literal["impassable", "difficult", "cover", "passable"]
Measure = Literal["models", "power", "cost"]
Behaviour = Literal["guard", "hunt", "patrol", "flee", "follow", "still"]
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
    reserved_ids: tuple[str, ...] = ()
    """The ids of its own pieces, which no unit or object may take."""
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
    def band(self) -> str:
        """Models of one band are one target in a melee."""
        return self.unit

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
    It must first throw its `roll`, if any, and comes on by its `entry`. `hurt_by` dealt its last wound.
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
    roll: int = 0
    entry: str = ""
    has_left: bool = False
    hurt_by: int | None = None


class Zone(Struct, frozen=True):
    id: str
    name: str
    outline: tuple[Point, ...]
    by: Measure = "models"
    holder: int | None = None


class Token(Struct, frozen=True):
    """It is either `at` a place, or with its `carrier`. A view calls one that is `hidden` HIDDEN."""

    id: str
    name: str
    at: Point | None
    carrier: str | None = None
    hidden: bool = False


class Building(Struct, frozen=True):
    """A structure that a level draws. It stays listed once it has fallen."""

    id: str
    name: str
    outline: tuple[Point, ...]
    health: int
    resilience: int
    size: int
    seat: int | None = None
    look: str = ""


class Neutral(Struct, frozen=True, omit_defaults=True):
    """A unit that the table plays. Its id is that of its entry in `[[neutrals]]`, a dot and a number.

    `stop` is the next point of its `route`, and `leader` the unit that it follows.
    The last three say what has happened in this turn.
    """

    id: str
    name: str
    post: Spot
    behaviour: Behaviour
    reach: Annotated[float, Meta(ge=0, le=FARTHEST)]
    route: str = ""
    when_touched: Behaviour | None = None
    stop: Tally = 0
    leader: str = ""
    attacked: bool = False
    moved: bool = False
    done: bool = False


class Piece(Struct, frozen=True, cache_hash=True, omit_defaults=True):
    """A piece of terrain. `look` is for the drawing alone."""

    name: str
    kind: TerrainKind
    size: int
    outline: tuple[Point, ...]
    look: str = ""

    @property
    def id(self) -> str:
        """It outlasts the removal of other pieces."""
        return "terrain:{}:{:g},{:g}".format(plain(self.name), *self.outline[0])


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
    """`activations` counts those of this turn. `misses` counts those that each seat must miss.

    Teammates have the same `vp`. In a scenario, `awards` says where each seat's came from, and `deeds`
    tallies what was done for the objectives. `turned_over` names the hidden tokens that have been seen, and
    `made` counts the neutrals and tokens that have been given an id.
    """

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
    zones: tuple[Zone, ...] = ()
    tokens: tuple[Token, ...] = ()
    structures: tuple[Building, ...] = ()
    neutrals: tuple[Neutral, ...] = ()
    awards: dict[str, tuple[int, ...]] = field(default_factory=dict)
    deeds: dict[str, tuple[int, ...]] = field(default_factory=dict)
    turned_over: tuple[str, ...] = ()
    made: int = 0

    @property
    def script(self) -> Script:
        """The house rule that waits for a target, when that is the prompt."""
        script = self.agenda[0]
        assert isinstance(script, Script)
        return script

    @property
    def markers(self) -> list[Point]:
        """Where the scenario's own pieces are."""
        return [token.at for token in self.tokens if token.at]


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
