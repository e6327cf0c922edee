"""The scenario's states to and from JSON, and whether an edited one makes sense."""

from functools import partial
from itertools import takewhile
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, field
from msgspec.structs import asdict, replace

from game.core.documents import as_json, checked_seat, read_as
from game.core.engine import AnyEngine
from game.core.geometry import cm, kept
from game.core.memory import AnyMemory
from game.core.messages import Refusal, fault, refuse
from game.core.protocol import Json
from game.rules.antigemme.field import ELIXIR, Book, Field
from game.rules.antigemme.gems import Drop, Give, Take
from game.rules.antigemme.layout import SQUARE_TOLERANCE
from game.rules.antigemme.puppets import Columns, Wake
from game.rules.antigemme.scoring import standing_of
from game.rules.antigemme.state import COLUMN_IDS, PUPPET, PUPPET_UNITS, Column, Gem, GemKind, Puppet, State
from game.rules.skirmish import documents
from game.rules.skirmish.activation import unit_refusal
from game.rules.skirmish.documents import AnyTask, Few, Id, check_apart, check_model
from game.rules.skirmish.field import base_of, mark_of
from game.rules.skirmish.object_documents import check_objects
from game.rules.skirmish.state import SEATS, Mark, Model, Seat, Spot, Tally

UNIT_KEYS = ("id", "side", "bases", "move", "power", "gems", "routed")
OWN_INTERNAL = ("puppets_made", "struck", "pairs_scored")


class ModelEntry(documents.ModelEntry):
    side: Seat | Literal["puppet", "neutral"]
    column: int | None = None


class UnitEntry(documents.UnitEntry):
    gems: Annotated[tuple[GemKind, ...], Few] = ()


class ColumnEntry(Struct):
    at: Spot
    ps: Tally


class GemEntry(Struct):
    kind: GemKind
    at: Spot


class Released(Struct):
    light: Tally = 0
    dark: Tally = 0


class ColumnNotes(Struct):
    acted: bool = False
    waits: Tally = 0


class Internal(documents.Internal):
    agenda: Annotated[tuple[AnyTask | Take | Drop | Give | Wake | Columns, ...], Few] = ()  # type: ignore[assignment]
    puppets_made: Tally = 0
    struck: Annotated[tuple[Id, ...], Few] | None = None
    pairs_scored: tuple[bool, bool] = (False, False)
    columns: tuple[ColumnNotes, ...] = ()


class Position(documents.Position, kw_only=True):
    """Columns that are left out are the level's."""

    models: Annotated[tuple[ModelEntry, ...], Few]
    units: Annotated[tuple[UnitEntry, ...], Few]
    internal: Internal | None = None
    elixir: tuple[Tally, Tally] = (0, 0)
    released: Released = field(default_factory=Released)
    columns: Annotated[tuple[ColumnEntry, ...], Meta(max_length=len(COLUMN_IDS))] | None = None
    gems: Annotated[tuple[GemEntry, ...], Few] = ()


def level_keys(state: State) -> Json:
    columns = [{"at": column.at, "ps": column.ps} for column in state.columns]
    document: Json = as_json({"table": state.table, "columns": columns, "terrain": state.terrain})
    return document


def public_keys(state: State) -> Json:
    units = [{key: getattr(unit, key) for key in UNIT_KEYS} for unit in state.units]
    keys = {"turn": state.turn, "vp": state.vp, "elixir": state.elixir, "released": Released(*state.released)}
    document: Json = as_json(keys | {"models": state.models, "units": units, "gems": state.gems})
    return level_keys(state) | document


def encode(state: State) -> Json:
    internal = Internal(
        **documents.internal_keys(state),
        **{key: getattr(state, key) for key in OWN_INTERNAL},
        columns=tuple(ColumnNotes(column.acted, column.waits) for column in state.columns),
    )
    return public_keys(state) | {"internal": as_json(internal)}


def encode_view(state: State) -> Json:
    """The public keys, and what a player at the table can see of the turn in progress."""
    progress: Json = documents.progress_keys(state) | {"struck": list(state.struck)}
    if active := progress["active"]:
        active[ELIXIR] = ELIXIR in active.pop("orders")
    return public_keys(state) | progress


def decode(engine: AnyEngine, opening: Field, document: Json, memory: AnyMemory) -> State:
    book = opening.book
    position = read_as(_upgraded(document), Position)
    state = replace(_public_state(opening, position), memory=memory)
    state = _with_notes(state, position.internal) if position.internal else _with_guesses(Field(book, state))
    if position.to_move is None and position.over:
        checked_seat((state.ending and state.ending.winner) or 0, len(SEATS), "winner")
        ending = state.ending or standing_of(Field(book, state), state.vp)
        return replace(state, ending=ending, agenda=(), active=None)
    return documents.with_prompt(engine, Field(book, state), state, position.to_move)


def _upgraded(document: Json) -> Json:
    """The first release kept the house rules that wait, its `firings`, apart from the agenda."""
    internal = document.get("internal")
    if not isinstance(internal, dict) or "firings" not in internal:
        return document
    tasks, firings = (read_as(internal.get(key, []), list[Json]) for key in ("agenda", "firings"))
    tasks = [task for task in tasks if task.get("kind") != "target"]
    aftermath = list(takewhile(lambda task: task.get("kind") in ("morale", "drop"), tasks))
    agenda = [*aftermath, *map(_script, firings), *tasks[len(aftermath) :]]
    active = internal.get("active")
    if isinstance(active, dict) and active.get(ELIXIR):
        active = active | {"orders": [ELIXIR]}
    return document | {"internal": internal | {"agenda": agenda, "active": active}}


def _script(firing: Json) -> dict[str, Any]:
    cause = {"kind": "rule", "name": firing.get("rule")}
    return firing | {"kind": "script", "cause": cause, "structure": firing.get("column", "")}


def _public_state(opening: Field, position: Position) -> State:
    book, state = opening.book, opening.state
    if position.columns is not None:
        state = replace(state, columns=tuple(Column(kept(*each.at), each.ps) for each in position.columns))
    state = documents.read_table(opening, state, position, partial(_puppet, book, len(state.columns)))
    documents.check_unique([*(model.id for model in state.models), *COLUMN_IDS])
    carried = {entry.id: entry.gems for entry in position.units if entry.gems}
    return replace(
        state,
        elixir=position.elixir,
        released=(position.released.light, position.released.dark),
        units=tuple(
            replace(unit, gems=carried[unit.id]) if unit.id in carried else unit for unit in state.units
        ),
        gems=tuple(Gem(gem.kind, kept(*gem.at)) for gem in position.gems),
    )


def _puppet(book: Book, columns: int, entry: ModelEntry) -> Model:
    if entry.side != PUPPET:
        return documents.neutral_model(book, entry)
    if entry.column is None or not 0 <= entry.column < columns:
        raise fault("antigemme-position-column", id=entry.id)
    radius, health = cm(entry.radius or book.puppet.base / 2), entry.health or book.puppet.health
    unit = entry.unit or PUPPET_UNITS[entry.column]
    return Puppet(entry.id, unit, PUPPET, kept(*entry.at), radius, health, entry.column)


def _with_notes(state: State, internal: Internal) -> State:
    notes = [*internal.columns, *[ColumnNotes()] * len(state.columns)]
    columns = (replace(column, **asdict(note)) for column, note in zip(state.columns, notes, strict=False))
    own = {key: getattr(internal, key) for key in OWN_INTERNAL}
    if internal.struck is None:
        # The first release noted no more than that a column had acted, blows included.
        puppets = (model for model in state.models if isinstance(model, Puppet))
        own["struck"] = tuple(puppet.id for puppet in puppets if notes[puppet.column].acted)
    return replace(state, columns=tuple(columns), **own)


def _with_guesses(table: Field) -> State:
    """What the public keys imply: pairs that score at once have scored."""
    state, options = table.state, table.options
    scored = tuple(
        options.pairs_scored == "once"
        and table.pairs_held(seat) >= options.pairs_needed
        and state.vp[seat] >= options.pairs_points
        for seat in SEATS
    )
    return replace(state, units=documents.shaken_units(table), pairs_scored=scored)


def check_position(field: Field) -> Refusal | None:
    """It need not be one that play could reach."""
    return (
        _check_columns(field)
        or _check_models(field)
        or _check_loose_gems(field)
        or _check_carrying(field)
        or check_objects(field)
    )


def _check_columns(field: Field) -> Refusal | None:
    for index, column in enumerate(field.state.columns):
        if field.over_edge(column.at, field.options.column_base / 2) > SQUARE_TOLERANCE:
            return refuse("A3", "column_off_table", (mark_of(field.column_base(index)),))
    standing = field.kept_clear
    if len(standing) > 1 and standing[0].gap_to(standing[1]) == 0:
        return refuse("A3", "columns_touch", tuple(map(mark_of, standing)))
    return None


def _check_models(field: Field) -> Refusal | None:
    for model in field.state.models:
        if refusal := check_model(field, model) or _check_leash(field, model):
            return refusal
    return check_apart(field)


def _check_leash(field: Field, model: Model) -> Refusal | None:
    if not isinstance(model, Puppet) or field.in_zone(model.column, model.at, model.radius):
        return None
    marks, gap = (mark_of(base_of(model)),), field.column_base(model.column).gap(model.at, model.radius)
    return refuse("A9", "off_leash", marks, base=model.id, cm=gap, limit=field.options.zone)


def _check_loose_gems(field: Field) -> Refusal | None:
    for gem in field.state.gems:
        if field.over_edge(gem.at, 0.0) > 0:
            marker = Mark("base", (gem.at,), field.options.gem_marker / 2)
            return refuse("A11", "gem_off_table", (marker,), x=gem.at[0], y=gem.at[1])
    return None


def _check_carrying(field: Field) -> Refusal | None:
    """A12. A unit may hold too many only while its owner has yet to say which to drop."""
    dropping = {task.unit for task in field.state.agenda if isinstance(task, Drop)}
    for unit in field.state.units:
        if unit.gems and not field.models_of(unit.id):
            return unit_refusal(field, unit.id, "A12", "absent_with_gems")
        if unit.gems and unit.routed:
            return unit_refusal(field, unit.id, "A12", "routed_with_gems")
        if len(unit.gems) > unit.power and unit.id not in dropping:
            count = len(unit.gems)
            return unit_refusal(field, unit.id, "A12", "too_many_gems", count=count, power=unit.power)
    return None
