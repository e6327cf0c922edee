"""A scenario's zones, tokens, structures and neutrals, to and from JSON. What is left out is the level's."""

from collections import Counter
from typing import Annotated, Any, TypeVar

from msgspec import UNSET, Meta, Struct, UnsetType, field
from msgspec.structs import asdict, replace

from game.core.documents import as_json, checked_seat
from game.core.geometry import kept
from game.core.messages import Refusal, fault, refuse
from game.core.protocol import Json
from game.rules.skirmish.field import Field
from game.rules.skirmish.map_objects import STRUCTURE_DEFAULTS, Post
from game.rules.skirmish.opening import neutral_at
from game.rules.skirmish.state import (
    HIDDEN,
    NEUTRAL,
    Building,
    Mark,
    Measure,
    Neutral,
    Seat,
    Spot,
    State,
    Tally,
    Token,
    Zone,
)
from game.rules.skirmish.tokens import DropTokens

Few = Meta(max_length=500)
Outline = Annotated[tuple[Spot, ...], Meta(min_length=3, max_length=5000)]
Id = Annotated[str, Meta(pattern=r"\A\S+\Z", max_length=100)]
Tallies = dict[str, tuple[Annotated[int, Meta(ge=-(10**9), le=10**9)], ...]]

S = TypeVar("S", bound=State)


class ZoneEntry(Struct):
    name: str
    outline: Outline
    holder: Seat | None = None
    id: Id | None = None
    by: Measure | None = None


class TokenEntry(Struct):
    id: Annotated[str, Meta(pattern=r"\Atoken[0-9]{1,9}\Z")]
    name: str
    at: Spot | None = None
    carrier: Id | None = None
    hidden: bool = False


class StructureEntry(Struct):
    id: Id
    name: str
    outline: Outline
    health: Tally


class ObjectKeys(Struct, kw_only=True):
    zones: Annotated[tuple[ZoneEntry, ...], Few] | None = None
    tokens: Annotated[tuple[TokenEntry, ...], Few] | None = None
    structures: Annotated[tuple[StructureEntry, ...], Few] | None = None


class ScenarioNotes(Struct, omit_defaults=True):
    """The fields of a state that are a scenario's, and have no public key."""

    neutrals: Annotated[tuple[Neutral, ...], Meta(max_length=5000)] = ()
    awards: Tallies = field(default_factory=dict)
    deeds: Tallies = field(default_factory=dict)
    turned_over: Annotated[tuple[str, ...], Few] = ()
    made: Tally = 0


def scenario_notes(state: State) -> ScenarioNotes | UnsetType:
    notes = ScenarioNotes(*(getattr(state, key) for key in ScenarioNotes.__struct_fields__))
    return UNSET if notes == ScenarioNotes() else notes


def object_keys(state: State) -> Json:
    """A token that is carried is given at its carrier's leader."""
    leaders = {model.unit: model.at for model in reversed(state.models)}
    tokens = [replace(each, at=leaders.get(each.carrier)) if each.carrier else each for each in state.tokens]
    structures = [StructureEntry(each.id, each.name, each.outline, each.health) for each in state.structures]
    keys: Json = as_json({"zones": state.zones, "tokens": tokens, "structures": structures})
    return keys


def read_objects(opening: Field, state: S, keys: ObjectKeys, notes: ScenarioNotes | UnsetType) -> S:
    first, seats = opening.state, opening.book.seat_count
    notes = ScenarioNotes() if notes is UNSET else notes
    if any(len(each) != seats for each in (*notes.awards.values(), *notes.deeds.values())):
        raise fault("skirmish-position-by-seat", key="awards", seats=seats)
    changes: dict[str, Any] = asdict(notes) | {"neutrals": _neutrals(opening, state, notes)}
    if keys.zones is not None:
        changes["zones"] = tuple(_zone(opening, place, each) for place, each in enumerate(keys.zones))
    if keys.tokens is not None:
        changes["tokens"] = tuple(_token(state, each) for each in keys.tokens)
    if keys.structures is not None:
        changes["structures"] = tuple(_structure(first, each) for each in keys.structures)
    state = replace(state, **changes)
    things: list[Any] = [*state.tokens, *state.structures, *state.zones, *state.models]
    for name, count in Counter(each.id for each in things).items():
        if count > 1:
            raise fault("skirmish-position-twice", id=name)
    return state


def _zone(opening: Field, place: int, entry: ZoneEntry) -> Zone:
    by = entry.by or next((each.by for each in opening.state.zones if each.name == entry.name), "models")
    checked_seat(entry.holder or 0, opening.book.seat_count, "holder")
    return Zone(
        entry.id or f"zone{place}", entry.name, tuple(kept(*at) for at in entry.outline), by, entry.holder
    )


def _token(state: State, entry: TokenEntry) -> Token:
    if entry.name == HIDDEN:
        raise fault("skirmish-position-hidden-token", id=entry.id)
    if entry.carrier is None and entry.at is not None:
        return Token(entry.id, entry.name, kept(*entry.at), hidden=entry.hidden)
    if not any(unit.id == entry.carrier for unit in state.units):
        raise fault("skirmish-position-token", id=entry.id)
    return Token(entry.id, entry.name, None, entry.carrier)


def _structure(first: State, entry: StructureEntry) -> Building:
    outline = tuple(kept(*at) for at in entry.outline)
    drawn = next((each for each in first.structures if each.id == entry.id), None)
    known = drawn or Building(entry.id, entry.name, outline, **STRUCTURE_DEFAULTS)  # type: ignore[arg-type]
    return replace(known, name=entry.name, outline=outline, health=entry.health)


def _neutrals(opening: Field, state: State, notes: ScenarioNotes) -> tuple[Neutral, ...]:
    """One that only its models name is the level's of that id, or else keeps to where it stands."""
    units = {unit.id for unit in state.units}
    known = (each for each in notes.neutrals if opening.book.known_profile(each.id) and each.id not in units)
    neutrals = {each.id: each if each.leader in units else replace(each, leader="") for each in known}
    for model in state.models:
        if model.side == NEUTRAL and model.unit not in neutrals:
            post = Post(opening.book.profile(model.unit).name, model.at, model.unit)
            neutrals[model.unit] = opening.neutrals.get(model.unit) or neutral_at(opening, model.unit, post)
    return tuple(neutrals.values())


def check_objects(table: Field) -> Refusal | None:
    """S5. A unit may hold too many only while its owner has yet to say which to drop."""
    dropping = {task.unit for task in table.state.agenda if isinstance(task, DropTokens)}
    for token in table.state.tokens:
        if token.at and table.over_edge(token.at, 0.0) > 0:
            return refuse("S5", "token_off_table", (Mark("base", (token.at,), 1),), token=token.id)
        if unit := token.carrier:
            is_laden = table.room(unit) < 0 and unit not in dropping
            if is_laden or table.units[unit].routed or not table.models_of(unit):
                return refuse("S5", "cannot_carry", unit=table.book.unit_name(unit), token=token.id)
    return None
