"""The effects that bring a scenario's things onto the table, turn them over, or take them off."""

from collections.abc import Container, Sequence

from msgspec.structs import replace

from game.core.effects import THAT, Effect
from game.core.geometry import Point, kept, within
from game.core.names import plain
from game.rules.skirmish import events, filters, tokens
from game.rules.skirmish.declarations import ObjectDetails, SpawnDetails
from game.rules.skirmish.draft import Draft
from game.rules.skirmish.effects import EFFECTS, LOSSES, Casting, on_a_unit
from game.rules.skirmish.field import TOO_DEEP, base_of
from game.rules.skirmish.ground import Landmark
from game.rules.skirmish.map_objects import Post
from game.rules.skirmish.opening import reserve_of, with_neutral
from game.rules.skirmish.state import Model, Token
from game.rules.skirmish.turn import Reserves

__all__ = ["EFFECTS"]

MOST_TOKENS = 120
"""On the table at one time. Past it, a `spawn` lapses."""
OF_OBJECTS = ("unit", "some", "carried", "standing")


def _objects(casting: Casting[Draft], name: str) -> list[Landmark]:
    return filters.landmarks(casting.draft.field, (name,), casting.script.context)


def _spots(casting: Casting[Draft], name: str) -> list[Point]:
    """One for each place of that name. A solid one gives the point of its edge nearest the unit in hand."""
    field, spots = casting.draft.field, dict[str, Point]()
    own = field.members(casting.script.unit)[:1]
    places = _objects(casting, name) if name else [Landmark("", (), base_of(each)) for each in own]
    for place in places:
        is_solid = place.shape in field.walls and own
        spots.setdefault(
            place.id, kept(*(place.shape.nearest(own[0].at) if is_solid else place.shape.centre))
        )
    return [at for at in spots.values() if field.over_edge(at, 0.0) <= 0]


@EFFECTS.add(details=SpawnDetails, changes=("units", "models", *OF_OBJECTS))
def spawn(casting: Casting[Draft], effect: Effect) -> None:
    """So many at each place. A reserve comes whole."""
    details = SpawnDetails(**effect.details)
    if details.reserve:
        _call_reserve(casting, details)
        return
    for at in _spots(casting, details.at):
        for _ in range(effect.count):
            if details.neutral:
                _spawn_neutral(casting, details.neutral, at)
            elif details.token:
                _spawn_token(casting, details.token, at)


def _spawn_neutral(casting: Casting[Draft], name: str, at: Point) -> None:
    draft = casting.draft
    if state := with_neutral(draft.field, Post(name, at, name)):
        draft.state = state
        unit = state.neutrals[-1].id
        models = draft.field.members(unit)
        ids, places = tuple(each.id for each in models), tuple(each.at for each in models)
        draft.emit(events.NeutralAppears(casting.seat, unit, ids, places))


def _spawn_token(casting: Casting[Draft], name: str, at: Point) -> None:
    draft, state = casting.draft, casting.draft.state
    if len(state.tokens) < MOST_TOKENS:
        number = len(draft.book.layout.objects.tokens) + state.made
        while any(each.id == f"token{number}" for each in state.tokens):
            number += 1
        token = Token(f"token{number}", name, at)
        draft.change(tokens=(*state.tokens, token), made=state.made + 1)
        draft.emit(events.TokenAppears(casting.seat, token.id, name, at))


def _call_reserve(casting: Casting[Draft], details: SpawnDetails) -> None:
    """The seat's own of that name, or else whoever's it is.

    It comes on at once, if there is room. One that must first throw its `roll` tries from the next turn.
    """
    draft, field = casting.draft, casting.draft.field
    reserves = ((unit, reserve_of(field, unit.id)) for unit in field.state.units)
    named = [unit for unit, reserve in reserves if reserve and plain(reserve.name) == plain(details.reserve)]
    waiting = [
        unit for unit in [each for each in named if each.side == casting.seat] or named if unit.arrives
    ]
    entry = plain(details.at)
    if entry == THAT:
        entry = next((each.id for each in _objects(casting, THAT)), "")
    for unit in waiting:
        turn = draft.state.turn + 1 if unit.roll else max(draft.state.turn, 1)
        draft.change_unit(unit.id, arrives=turn, entry=entry or unit.entry)
    if waiting and draft.state.turn:
        draft.then_once(Reserves(is_mid_turn=True))


@EFFECTS.add(counts=None, details=ObjectDetails, changes=OF_OBJECTS)
def reveal(casting: Casting[Draft], effect: Effect) -> None:
    """With no `what`, the tokens that the event or the action is about, or else those the unit touches."""
    draft, name = casting.draft, effect.details["what"]
    places = _objects(casting, name or THAT)
    hidden = [each for each in draft.state.tokens if each.hidden and each.at]
    found = [each for each in hidden if any(_holds(place, each) for place in places)]
    for token in found or ([] if name else tokens.tokens_touched(draft.field, casting.script.unit)):
        tokens.turn_over(draft, casting.seat, token)


def _holds(place: Landmark, token: Token) -> bool:
    """A zone or a piece of terrain stands for the tokens that lie in it."""
    is_ground = not place.id.startswith("token") and token.at and place.shape.distance(token.at) <= 0
    return place.id == token.id or bool(is_ground)


@on_a_unit(EFFECTS, counts=None, details=ObjectDetails, changes=(*LOSSES, *OF_OBJECTS))
def remove(casting: Casting[Draft], effect: Effect) -> None:
    """A unit, or with `what`, all that has that name, but for entries and exits. Nobody scores for it."""
    draft, name = casting.draft, effect.details["what"]
    if not name:
        _remove_models(draft, casting.target.models)
        return
    ids = dict.fromkeys(each.id for each in _objects(casting, name))
    if plain(name) == THAT:
        ids[str(casting.script.context.event.get(filters.OBJECT))] = None
    ids |= {each.id: None for each in draft.state.tokens if each.carrier and plain(each.name) == plain(name)}
    _remove_objects(draft, casting.seat, ids)
    _remove_terrain(draft, casting.seat, ids)
    for unit in ids if draft.state.turn else ():
        _remove_models(draft, draft.field.members(unit))


def _remove_models(draft: Draft, models: Sequence[Model]) -> None:
    if models and not models[0].is_neutral:
        unit = models[0].unit
        draft.emit(events.Removed(draft.side_of(unit), unit, draft.take_off(unit)))
    else:
        draft.scenario.dismiss(draft, models)


def _remove_objects(draft: Draft, seat: int, ids: Container[str]) -> None:
    state = draft.state
    names = {each.id: "token" if each.hidden else each.name for each in state.tokens}
    names |= {each.id: each.name for each in state.structures if each.health}
    names |= {each.id: each.name for each in state.zones}
    for each in (each for each in names if each in ids):
        draft.emit(events.ObjectRemoved(seat, each, names[each]))
    draft.change(
        tokens=tuple(each for each in state.tokens if each.id not in ids),
        zones=tuple(each for each in state.zones if each.id not in ids),
        structures=tuple(replace(each, health=0) if each.id in ids else each for each in state.structures),
    )


def _remove_terrain(draft: Draft, seat: int, ids: Container[str]) -> None:
    """A bridge stays for as long as a base would be left on impassable ground."""
    for piece in (each for each in draft.state.terrain if each.id in ids):
        after = draft.field.after(
            replace(draft.state, terrain=tuple(each for each in draft.state.terrain if each is not piece))
        )
        if not any(within(after.walls, each.at, each.radius, TOO_DEEP) for each in draft.state.models):
            draft.state = after.state
            draft.emit(events.ObjectRemoved(seat, piece.id, piece.name))


@on_a_unit(EFFECTS, counts=None, changes=OF_OBJECTS)
def drop_tokens(casting: Casting[Draft], effect: Effect) -> None:
    if unit := casting.unit:
        draft = casting.draft
        tokens.drop(draft, unit, draft.field.tokens_of(unit), draft.spot_of(unit))
