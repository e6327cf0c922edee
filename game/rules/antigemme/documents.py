"""States to and from JSON. A position may come from any tool, so its public keys are read generously."""

from collections import Counter
from typing import Annotated, Literal

from msgspec import Meta, Struct, field
from msgspec.structs import asdict, replace

from game.core.chance import Chance
from game.core.documents import as_json, checked_seat, read_as
from game.core.geometry import cm, kept
from game.core.messages import fault
from game.core.protocol import Json
from game.rules.antigemme.book import Book
from game.rules.antigemme.field import Field
from game.rules.antigemme.layout import LONGEST_TABLE, TERRAIN_SIZES
from game.rules.antigemme.morale import is_depleted
from game.rules.antigemme.scoring import standing_of
from game.rules.antigemme.state import (
    COLUMN_IDS,
    PUPPET,
    SEATS,
    Activation,
    Column,
    Ending,
    Firing,
    Gem,
    GemKind,
    Model,
    Modifier,
    Piece,
    Seat,
    Spot,
    State,
    Tally,
    Task,
    TerrainKind,
    Unit,
    other,
)
from game.rules.antigemme.step import Step
from game.rules.antigemme.triggers import is_sound
from game.rules.antigemme.turn import needs_player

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
    health: Annotated[int, Meta(ge=1, le=1_000_000)] | None = None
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


ACROSS = (
    "agenda",
    "active",
    "activations",
    "puppets_made",
    "pairs_scored",
    "misses",
    "time_up",
    "ending",
    "firings",
    "chain",
)
"""The fields that a state and its `internal` have in common."""


def level_keys(state: State) -> Json:
    columns = [{"at": column.at, "ps": column.ps} for column in state.columns]
    document: Json = as_json({"table": state.table, "columns": columns, "terrain": state.terrain})
    return document


def public_keys(state: State) -> Json:
    units = [{key: getattr(unit, key) for key in UnitEntry.__struct_fields__} for unit in state.units]
    keys = {"turn": state.turn, "vp": state.vp, "elixir": state.elixir, "released": Released(*state.released)}
    document: Json = as_json(keys | {"models": state.models, "units": units, "gems": state.gems})
    return level_keys(state) | document


def encode(state: State) -> Json:
    internal = Internal(
        **{key: getattr(state, key) for key in ACROSS},
        units={
            unit.id: UnitNotes(*(getattr(unit, key) for key in UnitNotes.__struct_fields__))
            for unit in state.units
        },
        columns=tuple(ColumnNotes(column.acted, column.waits) for column in state.columns),
    )
    return public_keys(state) | {"internal": as_json(internal)}


def encode_view(state: State) -> Json:
    """The public keys, and what a player at the table can see of the turn in progress."""
    progress = {
        "prompt": state.agenda[0].kind if state.agenda else None,
        "active": as_json(state.active),
        "acted": [unit.id for unit in state.units if unit.acted],
    }
    return public_keys(state) | progress


def decode(book: Book, document: Json) -> State:
    position = read_as(document, Position)
    state = _public_state(book, position)
    state = _with_notes(book, state, position.internal)
    if position.to_move is None and position.over:
        ending = state.ending or standing_of(Step(Field(book, state), Chance(0)))
        return replace(state, ending=ending, agenda=(), active=None, firings=())
    seat = checked_seat(position.to_move, len(SEATS), "to_move")
    return _with_prompt(book, replace(state, ending=None), seat)


def _public_state(book: Book, position: Position) -> State:
    state = book.bare_table()
    if position.columns is not None:
        state = replace(state, columns=tuple(Column(kept(*each.at), each.ps) for each in position.columns))
    if position.terrain is not None:
        state = replace(state, terrain=tuple(map(_piece, position.terrain)))
    models = tuple(_model(book, entry, len(state.columns)) for entry in position.models)
    _check_unique([*(model.id for model in models), *COLUMN_IDS])
    return replace(
        state,
        table=kept(*position.table) if position.table else state.table,
        turn=position.turn,
        vp=position.vp,
        elixir=position.elixir,
        released=(position.released.light, position.released.dark),
        models=models,
        units=_units(book, position, models),
        gems=tuple(Gem(gem.kind, kept(*gem.at)) for gem in position.gems),
    )


def _check_unique(ids: list[str]) -> None:
    for name, count in Counter(ids).items():
        if count > 1:
            raise fault("antigemme-position-twice", id=name)


def _piece(entry: PieceEntry) -> Piece:
    size = TERRAIN_SIZES[entry.kind] if entry.size is None else entry.size
    return Piece(entry.name, entry.kind, size, tuple(kept(*point) for point in entry.outline), entry.look)


def _model(book: Book, entry: ModelEntry, columns: int) -> Model:
    if entry.side == PUPPET:
        if entry.column is None or not 0 <= entry.column < columns:
            raise fault("antigemme-position-column", id=entry.id)
        unit, column, profile = entry.unit or f"puppets{entry.column}", entry.column, book.puppet
    elif entry.unit is None:
        raise fault("antigemme-position-no-unit", id=entry.id)
    else:
        unit, column, profile = entry.unit, None, book.profile(entry.unit)
    radius, health = cm(entry.radius or profile.base / 2), entry.health or profile.health
    return Model(entry.id, unit, entry.side, kept(*entry.at), radius, health, column)


def _units(book: Book, position: Position, models: tuple[Model, ...]) -> tuple[Unit, ...]:
    """A unit that only its models name is made up from them."""
    _check_unique([entry.id for entry in position.units])
    entries = {entry.id: entry for entry in position.units}
    radii: dict[str, list[float]] = {}
    for model in models:
        if isinstance(model.side, int):
            if entries.setdefault(model.unit, UnitEntry(model.unit, model.side)).side != model.side:
                raise fault("antigemme-position-side", id=model.id, unit=model.unit)
            radii.setdefault(model.unit, []).append(model.radius)
            if len(radii[model.unit]) > MOST_IN_A_UNIT:
                raise fault("antigemme-position-crowd", unit=model.unit, most=MOST_IN_A_UNIT)
    units = []
    for entry in entries.values():
        profile, living = book.profile(entry.id), radii.get(entry.id, [])
        bases = tuple(map(cm, living if entry.bases is None else entry.bases))
        move = profile.move if entry.move is None else entry.move
        power = profile.power * len(living or bases) if entry.power is None else entry.power
        units.append(Unit(entry.id, entry.side, bases, move, power, entry.gems, entry.routed))
    return tuple(units)


def _with_notes(book: Book, state: State, internal: Internal | None) -> State:
    if internal is None:
        return _with_guesses(book, state)
    units = (replace(unit, **asdict(internal.units.get(unit.id, UnitNotes()))) for unit in state.units)
    notes = [*internal.columns, *[ColumnNotes()] * len(state.columns)]
    columns = (replace(column, **asdict(note)) for column, note in zip(state.columns, notes, strict=False))
    across = {key: getattr(internal, key) for key in ACROSS}
    across["firings"] = tuple(each for each in internal.firings if is_sound(book, each))
    return replace(state, units=tuple(units), columns=tuple(columns), **across)


def _with_guesses(book: Book, state: State) -> State:
    """What the public keys imply: a depleted unit has tested, and pairs that scored at once have scored."""
    table, options = Field(book, state), book.options
    units = tuple(replace(unit, shaken=state.turn > 0 and is_depleted(table, unit)) for unit in state.units)
    scored = tuple(
        options.pairs_scored == "once"
        and table.pairs_held(seat) >= options.pairs_needed
        and state.vp[seat] >= options.pairs_points
        for seat in SEATS
    )
    return replace(state, units=units, pairs_scored=scored)


def _with_prompt(book: Book, state: State, seat: int) -> State:
    """Keep the decision in hand if the public keys still allow it. Else the seat starts an activation."""
    if state.active and all(unit.id != state.active.unit for unit in state.units):
        state = replace(state, active=None)
    if state.agenda and state.agenda[0].seat == seat and needs_player(Field(book, state), state.agenda[0]):
        return state
    state = replace(state, active=None)
    table = Field(book, state)
    tasks = (Task("activate" if state.turn else "deploy", each) for each in (seat, other(seat)))
    return replace(
        state, agenda=(next((task for task in tasks if needs_player(table, task)), Task("pass", seat)),)
    )
