"""The keys of a position, with the limits on their values. A key left out has a default."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from game.rules.antigemme.layout import LONGEST_TABLE
from game.rules.antigemme.state import (
    COLUMN_IDS,
    LARGEST_TALLY,
    Activation,
    Ending,
    Firing,
    GemKind,
    Modifier,
    Seat,
    Spot,
    Tally,
    Task,
    TerrainKind,
)

MOST_THINGS = 5000
MOST_IN_A_UNIT = 100
Id = Annotated[str, Meta(pattern=r"\A\S+\Z", max_length=100)]
Radius = Annotated[float, Meta(ge=0.1, le=100)]
Side = Annotated[float, Meta(ge=1, le=LONGEST_TABLE)]
Few = Meta(max_length=MOST_THINGS)


class ModelEntry(Struct):
    id: Id
    side: Seat | Literal["puppet"]
    at: Spot
    unit: Id | None = None
    radius: Radius | None = None
    health: Annotated[int, Meta(ge=1, le=LARGEST_TALLY)] | None = None
    column: int | None = None


class UnitEntry(Struct):
    id: Id
    side: Seat
    bases: Annotated[tuple[Radius, ...], Meta(max_length=MOST_IN_A_UNIT)] | None = None
    move: Annotated[float, Meta(ge=0, le=LONGEST_TABLE)] | None = None
    power: Tally | None = None
    gems: Annotated[tuple[GemKind, ...], Few] = ()
    routed: bool = False


class ColumnEntry(Struct):
    at: Spot
    ps: Tally


class GemEntry(Struct):
    kind: GemKind
    at: Spot


class PieceEntry(Struct):
    kind: TerrainKind
    outline: Annotated[tuple[Spot, ...], Meta(min_length=1, max_length=MOST_THINGS)]
    name: str = ""
    size: Tally | None = None
    look: str = ""


class Released(Struct):
    light: Tally = 0
    dark: Tally = 0


class UnitNotes(Struct, omit_defaults=True):
    acted: bool = False
    shaken: bool = False
    withdrawn: bool = False
    misses: Tally = 0
    modifiers: Annotated[tuple[Modifier, ...], Few] = ()


class ColumnNotes(Struct):
    acted: bool = False
    waits: Tally = 0


class Internal(Struct):
    agenda: Annotated[tuple[Task, ...], Few] = ()
    active: Activation | None = None
    activations: Tally = 0
    puppets_made: Tally = 0
    struck: Annotated[tuple[Id, ...], Few] | None = None
    pairs_scored: tuple[bool, bool] = (False, False)
    misses: tuple[Tally, Tally] = (0, 0)
    time_up: bool = False
    ending: Ending | None = None
    firings: tuple[Firing, ...] = ()
    chain: Tally = 0
    units: dict[str, UnitNotes] = field(default_factory=dict)
    columns: tuple[ColumnNotes, ...] = ()


class Position(Struct):
    """A table, columns or terrain that is left out is the level's."""

    turn: Tally
    models: Annotated[tuple[ModelEntry, ...], Few]
    units: Annotated[tuple[UnitEntry, ...], Few]
    to_move: int | None = None
    over: bool = False
    table: tuple[Side, Side] | None = None
    vp: tuple[Tally, Tally] = (0, 0)
    elixir: tuple[Tally, Tally] = (0, 0)
    released: Released = field(default_factory=Released)
    columns: Annotated[tuple[ColumnEntry, ...], Meta(max_length=len(COLUMN_IDS))] | None = None
    gems: Annotated[tuple[GemEntry, ...], Few] = ()
    terrain: Annotated[tuple[PieceEntry, ...], Few] | None = None
    internal: Internal | None = None
