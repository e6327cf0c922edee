"""States from JSON, and whether they make sense. A position may come from any tool, so it is read generously.

A scenario subclasses the entries to add its keys. A key that is left out has a default.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Annotated, Any, TypeVar

from msgspec import UNSET, Meta, Struct, UnsetType, field
from msgspec.structs import asdict, replace

from game.core.documents import as_json, checked_seat, read_as
from game.core.engine import AnyEngine
from game.core.geometry import OVERLAP, cm, kept
from game.core.memory import AnyMemory
from game.core.messages import Refusal, fault, refuse
from game.core.protocol import Json
from game.core.tasks import Task
from game.rules.skirmish.activation import unit_refusal
from game.rules.skirmish.book import Book
from game.rules.skirmish.declarations import NeutralKind
from game.rules.skirmish.effects import Verdict
from game.rules.skirmish.field import Field, base_of, mark_of
from game.rules.skirmish.judge import Decision, Picking, decision_of
from game.rules.skirmish.layout import LONGEST_TABLE, TERRAIN_SIZES
from game.rules.skirmish.manual import Resolve
from game.rules.skirmish.morale import Fear, Morale, is_depleted
from game.rules.skirmish.moving import check_clear
from game.rules.skirmish.neutrals import NeutralsAct, Provoke
from game.rules.skirmish.object_documents import (
    ObjectKeys,
    ScenarioNotes,
    check_objects,
    object_keys,
    read_objects,
    scenario_notes,
)
from game.rules.skirmish.objectives import ending_by_points
from game.rules.skirmish.state import (
    LARGEST_TALLY,
    NEUTRAL,
    ON_CALL,
    Activation,
    Ending,
    Model,
    Modifier,
    Piece,
    Script,
    Seat,
    Spot,
    State,
    Tally,
    TerrainKind,
    Unit,
)
from game.rules.skirmish.tokens import DropTokens, TakeTokens
from game.rules.skirmish.turn import (
    Activate,
    Begin,
    BeginAct,
    ChooseFirst,
    Close,
    Deployment,
    Next,
    Pass,
    Reserves,
    TurnOver,
)

MOST_THINGS = 5000
MOST_IN_A_UNIT = 100
UNIT_KEYS = ("id", "side", "bases", "move", "power", "routed")
Id = Annotated[str, Meta(pattern=r"\A\S+\Z", max_length=100)]
Radius = Annotated[float, Meta(ge=0.1, le=100)]
Side = Annotated[float, Meta(ge=1, le=LONGEST_TABLE)]
Few = Meta(max_length=MOST_THINGS)
Tasks = Script | Deployment | ChooseFirst | Activate | Begin | Close | Pass | Next | TurnOver
AnyTask = (
    Tasks
    | Resolve
    | Morale
    | Fear
    | BeginAct
    | Reserves
    | Verdict
    | TakeTokens
    | DropTokens
    | Provoke
    | NeutralsAct
)

S = TypeVar("S", bound=State)


class ModelEntry(Struct):
    id: Id
    side: Seat | str
    at: Spot
    unit: Id | None = None
    radius: Radius | None = None
    health: Annotated[int, Meta(ge=1, le=LARGEST_TALLY)] | None = None


class UnitEntry(Struct):
    id: Id
    side: Seat
    bases: Annotated[tuple[Radius, ...], Meta(max_length=MOST_IN_A_UNIT)] | None = None
    move: Annotated[float, Meta(ge=0, le=LONGEST_TABLE)] | None = None
    power: Tally | None = None
    routed: bool = False


class PieceEntry(Struct):
    kind: TerrainKind
    outline: Annotated[tuple[Spot, ...], Meta(min_length=1, max_length=MOST_THINGS)]
    name: str = ""
    size: Tally | None = None
    look: str = ""


class UnitNotes(Struct, omit_defaults=True):
    acted: bool = False
    shaken: bool = False
    withdrawn: bool = False
    misses: Tally = 0
    modifiers: Annotated[tuple[Modifier, ...], Few] = ()
    arrives: Tally = 0
    roll: Tally = 0
    entry: str = ""
    has_left: bool = False
    hurt_by: Seat | None = None


class Internal(Struct):
    """The fields of a state that have no public key. `units` has those of each unit."""

    agenda: Annotated[tuple[AnyTask, ...], Few] = ()
    chain: Tally = 0
    active: Activation | None = None
    activations: Tally = 0
    misses: tuple[Tally, ...] = ()
    time_up: bool = False
    ending: Ending | None = None
    units: dict[str, UnitNotes] = field(default_factory=dict)
    scenario: ScenarioNotes | UnsetType = UNSET


class Position(ObjectKeys, kw_only=True):
    """A table or terrain that is left out is the level's."""

    turn: Tally
    models: Annotated[tuple[ModelEntry, ...], Few]
    units: Annotated[tuple[UnitEntry, ...], Few]
    to_move: int | None = None
    over: bool = False
    table: tuple[Side, Side] | None = None
    vp: tuple[Tally, ...] = ()
    terrain: Annotated[tuple[PieceEntry, ...], Few] | None = None
    internal: Internal | None = None


SHARED = tuple(key for key in Internal.__struct_fields__ if key not in ("units", "scenario"))


def internal_keys(state: State) -> dict[str, Any]:
    keys = UnitNotes.__struct_fields__
    units = {unit.id: UnitNotes(*(getattr(unit, key) for key in keys)) for unit in state.units}
    return {key: getattr(state, key) for key in SHARED} | {"units": units, "scenario": scenario_notes(state)}


def read_table(opening: Field, state: S, position: Position, neutral: Callable[[Any], Model]) -> S:
    """`state` with all that a position has. `neutral` reads the entry of a model that is no seat's."""
    book = opening.book
    models = tuple(
        _fighter(book, entry) if isinstance(entry.side, int) else neutral(entry) for entry in position.models
    )
    check_unique(model.id for model in models)
    state = replace(
        state,
        table=kept(*position.table) if position.table else state.table,
        terrain=state.terrain if position.terrain is None else tuple(map(_piece, position.terrain)),
        turn=position.turn,
        vp=_by_seat(book, position.vp, "vp"),
        models=models,
        units=_units(book, position, models),
    )
    if (internal := position.internal) is not None:
        units = (replace(unit, **asdict(internal.units.get(unit.id, UnitNotes()))) for unit in state.units)
        shared = {key: getattr(internal, key) for key in SHARED}
        state = replace(
            state, units=tuple(units), **shared | {"misses": _by_seat(book, internal.misses, "misses")}
        )
    else:
        state = replace(state, units=tuple(_held_back(unit, opening, state) for unit in state.units))
    for unit in state.units:
        for seat in {unit.side, unit.hurt_by or 0}:
            checked_seat(seat, book.seat_count, "side")
    return read_objects(opening, state, position, internal.scenario if internal else UNSET)


def _held_back(unit: Unit, opening: Field, state: State) -> Unit:
    """With no notes to say so, a reserve that is not on the table is still to come, unless it is past due."""
    first = opening.units.get(unit.id)
    if first is None or first.arrives <= state.turn or any(model.unit == unit.id for model in state.models):
        return unit
    return replace(unit, arrives=first.arrives, roll=first.roll, entry=first.entry)


def _by_seat(book: Book, values: tuple[int, ...], key: str) -> tuple[int, ...]:
    if values and len(values) != book.seat_count:
        raise fault("skirmish-position-by-seat", key=key, seats=book.seat_count)
    return values or (0,) * book.seat_count


def check_unique(ids: Iterable[str]) -> None:
    for name, count in Counter(ids).items():
        if count > 1:
            raise fault("skirmish-position-twice", id=name)


def neutral_model(book: Book, entry: ModelEntry) -> Model:
    profile = book.known_profile(entry.unit or "")
    if entry.side != NEUTRAL or entry.unit is None or not isinstance(profile, NeutralKind):
        raise fault("skirmish-position-neutral", id=entry.id)
    radius, health = cm(entry.radius or profile.base / 2), entry.health or profile.health
    return Model(entry.id, entry.unit, NEUTRAL, kept(*entry.at), radius, health)


def _piece(entry: PieceEntry) -> Piece:
    size = TERRAIN_SIZES[entry.kind] if entry.size is None else entry.size
    return Piece(entry.name, entry.kind, size, tuple(kept(*point) for point in entry.outline), entry.look)


def _fighter(book: Book, entry: ModelEntry) -> Model:
    if entry.unit is None:
        raise fault("skirmish-position-no-unit", id=entry.id)
    profile = book.profile(entry.unit)
    radius, health = cm(entry.radius or profile.base / 2), entry.health or profile.health
    return Model(entry.id, entry.unit, entry.side, kept(*entry.at), radius, health)


def _units(book: Book, position: Position, models: tuple[Model, ...]) -> tuple[Unit, ...]:
    """A unit that only its models name is made up from them."""
    check_unique(entry.id for entry in position.units)
    entries = {entry.id: entry for entry in position.units}
    radii: dict[str, list[float]] = {}
    for model in models:
        if isinstance(model.side, int):
            if entries.setdefault(model.unit, UnitEntry(model.unit, model.side)).side != model.side:
                raise fault("skirmish-position-side", id=model.id, unit=model.unit)
            radii.setdefault(model.unit, []).append(model.radius)
            if len(radii[model.unit]) > MOST_IN_A_UNIT:
                raise fault("skirmish-position-crowd", unit=model.unit, most=MOST_IN_A_UNIT)
    units = []
    for entry in entries.values():
        profile, living = book.profile(entry.id), radii.get(entry.id, [])
        bases = tuple(map(cm, living if entry.bases is None else entry.bases))
        move = profile.move if entry.move is None else entry.move
        power = profile.power * len(living or bases) if entry.power is None else entry.power
        units.append(book.unit_type(entry.id, entry.side, bases, move, power, entry.routed))
    return tuple(units)


def shaken_units(table: Field) -> tuple[Unit, ...]:
    """With no notes to say so, a depleted unit is taken to have tested."""
    state = table.state
    return tuple(replace(unit, shaken=state.turn > 0 and is_depleted(table, unit)) for unit in state.units)


def with_prompt(engine: AnyEngine, table: Field, state: S, to_move: int | None) -> S:
    """Keep the decision in hand if the public keys still allow it. Else the seat starts an activation."""
    seat = checked_seat(to_move, table.book.seat_count, "to_move")
    agenda = tuple(task for task in state.agenda if _is_sound(engine, table.book, task))
    active = (
        state.active if any(state.active and unit.id == state.active.unit for unit in state.units) else None
    )
    if resigned := state.memory.resigned:
        units = (
            replace(each, withdrawn=True, arrives=0) if each.side in resigned else each
            for each in state.units
        )
        state = replace(state, units=tuple(units))
    state = replace(state, agenda=agenda, active=active, ending=None)
    decision = decision_of(table.after(state))
    if decision and decision.seat == seat and _is_asked(engine, table.after(state), decision):
        return state
    state = replace(state, active=None, chain=0)
    starts = (
        (Activate if state.turn else Deployment)(each)
        for each in table.book.seats_after(seat - 1 if seat else table.book.seat_count - 1)
    )
    task = next((each for each in starts if each.needs_player(table.after(state))), Pass(seat))
    return replace(state, agenda=(task,))


def _is_asked(engine: AnyEngine, table: Field, decision: Decision) -> bool:
    if isinstance(decision, Picking):
        return bool(engine.offered(table, table.state.script))
    return decision.needs_player(table)


def _is_sound(engine: AnyEngine, book: Book, task: Task) -> bool:
    checked_seat(task.seat, book.seat_count, "seat")
    for winner in task.winners if isinstance(task, Verdict) else ():
        checked_seat(winner, book.seat_count, "seat")
    printed = [effect for spell in book.spells.values() for effect in spell.do]
    return not isinstance(task, Script) or engine.is_sound(task, printed)


def check_model(table: Field, model: Model) -> Refusal | None:
    if (over := table.over_edge(model.at, model.radius)) > OVERLAP:
        return refuse("B6", "off_table", (mark_of(base_of(model)),), base=model.id, cm=over)
    if model.seat in table.memory.resigned and not table.state.ending:
        return refuse(table.terms.ending_rule, "has_resigned", who=table.book.setup.seat_name(model.seat))
    if model.is_neutral and model.unit in table.units:
        code = f"{table.terms.neutral}_in_unit"
        return unit_refusal(table, model.unit, table.terms.neutrals_rule, code, base=model.id)
    return None


def check_apart(table: Field) -> Refusal | None:
    models, rule = table.state.models, table.terms.bases_rule
    return check_clear(table, rule, [model.id for model in models], list(map(base_of, models)), table.walls)


def check_position(table: Field) -> Refusal | None:
    """It need not be one that play could reach."""
    refusals = (check_model(table, model) for model in table.state.models)
    return next(filter(None, refusals), None) or check_apart(table) or check_objects(table)


def level_keys(state: State) -> Json:
    keys: Json = as_json({"table": state.table, "terrain": state.terrain})
    return keys


def public_keys(state: State, unit_keys: Sequence[str] = UNIT_KEYS) -> Json:
    units = [{key: getattr(unit, key) for key in unit_keys} for unit in state.units]
    keys: Json = as_json({"turn": state.turn, "vp": state.vp, "models": state.models, "units": units})
    return level_keys(state) | keys


def progress_keys(state: State) -> Json:
    """What a player at the table can see of the turn in progress. A reserve on call has no turn."""
    keys = {
        "prompt": state.agenda[0].kind if state.agenda else None,
        "active": as_json(state.active),
        "acted": [unit.id for unit in state.units if unit.acted],
    }
    waiting = (unit for unit in state.units if unit.arrives)
    if reserves := {unit.id: None if unit.arrives == ON_CALL else unit.arrives for unit in waiting}:
        keys["reserves"] = reserves
    return keys


def encode(state: State) -> Json:
    return public_keys(state) | object_keys(state) | {"internal": as_json(Internal(**internal_keys(state)))}


def encode_view(state: State) -> Json:
    return public_keys(state) | object_keys(state) | progress_keys(state)


def decode(engine: AnyEngine, opening: Field, document: Json, memory: AnyMemory) -> State:
    position = read_as(document, Position)
    state = read_table(
        opening, replace(opening.state, memory=memory), position, partial(neutral_model, opening.book)
    )
    if position.internal is None:
        state = replace(state, units=shaken_units(opening.after(state)))
    if position.to_move is None and position.over:
        ending = state.ending or ending_by_points(opening.after(state))
        checked_seat(ending.winner or 0, opening.book.seat_count, "winner")
        return replace(state, ending=ending, agenda=(), active=None)
    return with_prompt(engine, opening, state, position.to_move)
