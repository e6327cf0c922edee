"""States to and from JSON. A position may come from any tool, so its public keys are read generously."""

from collections import Counter

from msgspec.structs import asdict, replace

from game.core.documents import as_json, checked_seat, read_as
from game.core.geometry import cm, kept
from game.core.messages import fault
from game.core.protocol import Json
from game.rules.antigemme.book import Book
from game.rules.antigemme.field import Field
from game.rules.antigemme.layout import TERRAIN_SIZES
from game.rules.antigemme.morale import is_depleted
from game.rules.antigemme.position_keys import (
    MOST_IN_A_UNIT,
    ColumnNotes,
    Internal,
    ModelEntry,
    PieceEntry,
    Position,
    Released,
    UnitEntry,
    UnitNotes,
)
from game.rules.antigemme.scoring import standing_of
from game.rules.antigemme.state import (
    COLUMN_IDS,
    PUPPET,
    PUPPET_UNITS,
    SEATS,
    Column,
    Gem,
    Model,
    Piece,
    State,
    Task,
    Unit,
    other,
)
from game.rules.antigemme.triggers import is_sound
from game.rules.antigemme.turn import needs_player

ACROSS = tuple(key for key in Internal.__struct_fields__ if key not in ("units", "columns"))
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
        "struck": list(state.struck),
    }
    return public_keys(state) | progress


def decode(book: Book, document: Json) -> State:
    position = read_as(document, Position)
    state = _public_state(book, position)
    state = _with_notes(book, state, position.internal)
    if position.to_move is None and position.over:
        ending = state.ending or standing_of(Field(book, state), state.vp)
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
        unit, column, profile = entry.unit or PUPPET_UNITS[entry.column], entry.column, book.puppet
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
    if internal.struck is None:
        # The first release noted no more than that a column had acted, blows included.
        across["struck"] = tuple(
            model.id for model in state.models if model.column is not None and notes[model.column].acted
        )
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
