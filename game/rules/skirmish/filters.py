"""Which units a filter picks. A scenario's field says what places, objects and tokens there are."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any

from game.core.conditions import ANYTHING, NOTHING, OWN, UNIT, Filter
from game.core.effects import THAT
from game.core.geometry import CONTACT, Shape, disc
from game.core.names import plain
from game.core.rulebook import Context
from game.rules.skirmish.field import Field, base_of
from game.rules.skirmish.ground import Landmark
from game.rules.skirmish.state import FARTHEST, Model

OBJECT = "object"
"""The key that an action's or a spell's script adds to its event, for `"that"`."""


@lru_cache(maxsize=1024)
def _plain(names: tuple[str, ...]) -> frozenset[str]:
    return frozenset(map(plain, names))


def matches(field: Field, wanted: Filter, unit: str, context: Context) -> bool:
    """A unit that is off the table is still what it was, but is nowhere."""
    if not (_is_such(field, wanted, unit, context) and _is_in_such_a_state(field, wanted, unit)):
        return False
    if (wanted.inside or wanted.near) and not in_reach(field, wanted, field.members(unit), context):
        return False
    return wanted.excluded is None or not matches(field, wanted.excluded, unit, context)


def _is_such(field: Field, wanted: Filter, unit: str, context: Context) -> bool:
    if wanted.side and not {"any", _side_of(field, unit, context.seat)}.intersection(wanted.side):
        return False
    if wanted.name and not _is_called(field, unit, _plain(wanted.name), context):
        return False
    if unit not in field.units and field.book.known_profile(unit) is None:
        return not (wanted.role or wanted.tag)
    profile = field.book.profile(unit)
    if wanted.role and profile.role not in _plain(wanted.role):
        return False
    return not wanted.tag or not _plain(wanted.tag).isdisjoint(_plain(profile.tags))


def _side_of(field: Field, unit: str, seat: int) -> str:
    """A teammate's units are on one's own side."""
    if unit not in field.units:
        return "neutral"
    teams = field.book.setup.teams
    return "self" if teams[field.units[unit].side] == teams[seat] else "opponent"


def _is_called(field: Field, unit: str, names: frozenset[str], context: Context) -> bool:
    return (UNIT in names and unit == context.unit) or not names.isdisjoint(field.names_of(unit))


def _is_in_such_a_state(field: Field, wanted: Filter, unit: str) -> bool:
    own = field.units.get(unit)
    if wanted.routed is not None and wanted.routed != bool(own and own.routed):
        return False
    if wanted.engaged is not None and wanted.engaged != any(map(field.touching, field.members(unit))):
        return False
    if not wanted.carrying:
        return True
    carried = field.carried_by(unit) if own else ()
    names = {ANYTHING if carried else NOTHING, *(name for each in carried for name in each)}
    return not names.isdisjoint(_plain(wanted.carrying))


def in_reach(field: Field, wanted: Filter, models: Sequence[Model], context: Context) -> list[Model]:
    """Those that are where the filter says. Any part of a base counts."""
    found = list(models)
    if wanted.inside:
        places = [each.shape for each in _named(field.places(), wanted.inside)]
        found = [model for model in found if any(_is_in(model, place) for place in places)]
    if wanted.near and found:
        shapes = [each.shape for each in landmarks(field, wanted.near, context)]
        found = [model for model in found if any(_is_near(model, shape, wanted) for shape in shapes)]
    return found


def _is_in(model: Model, place: Shape) -> bool:
    return place.gap(model.at, model.radius) < 0


def _is_near(model: Model, shape: Shape, wanted: Filter) -> bool:
    return shape.gap(model.at, model.radius) <= max(wanted.within or 0, CONTACT)


def _named(landmarks: Iterable[Landmark], names: tuple[str, ...]) -> list[Landmark]:
    return [each for each in landmarks if not _plain(names).isdisjoint(each.names)]


def landmarks(field: Field, written: tuple[str, ...], context: Context) -> list[Landmark]:
    """The objects of those names. A unit is as many landmarks as it has bases, all of one id."""
    names = _plain(written)
    units = {model.unit for model in field.state.models}
    called = {unit for unit in units if _is_called(field, unit, names, context)}
    if own := {each.removeprefix(OWN) for each in names if each.startswith(OWN)}:
        called |= {unit.id for unit in field.units_of(context.seat) if own & set(field.names_of(unit.id))}
    bases = _bases(model for model in field.state.models if model.unit in called)
    that = that_object(field, context.event) if THAT in names else []
    return [*_named(field.objects(), written), *bases, *that]


def landmarks_of(field: Field, wanted: Filter, context: Context) -> list[Landmark]:
    """Those that a unit must be near, or else in."""
    return landmarks(field, wanted.near, context) if wanted.near else _named(field.places(), wanted.inside)


def _bases(models: Iterable[Model]) -> list[Landmark]:
    return [Landmark(model.unit, (), base_of(model)) for model in models]


def objects_met(field: Field, wanted: Filter, context: Context) -> list[str]:
    """The ids of the objects and places by which the unit in hand matches a filter, the nearest first."""
    models = field.members(context.unit)
    near = landmarks(field, wanted.near, context) if wanted.near else []
    met = [each for each in near if any(_is_near(model, each.shape, wanted) for model in models)]
    places = _named(field.places(), wanted.inside)
    met += [each for each in places if any(_is_in(model, each.shape) for model in models)]
    met.sort(key=lambda each: min(each.shape.gap(model.at, model.radius) for model in models))
    return list(dict.fromkeys(each.id for each in met))


def that_object(field: Field, event: Mapping[str, Any]) -> list[Landmark]:
    """What an event is about: an attack's target, its structure, its places, or else its unit.

    An edited position may hold any event, so nothing in it is trusted.
    """
    if name := event.get(OBJECT):
        named = [each for each in field.objects() if each.id == name]
        return named or _bases(field.members(str(name))) or _spots(event.get("at"))
    if struck := _bases(field.members(target_of(field, event))):
        return struck
    structure = field.terms.structure
    index = event.get(f"target_{structure}", event.get(structure, event.get("structure")))
    is_neutrals_own = structure in event and field.terms.neutral in event
    if index in range(len(field.structures)) and not is_neutrals_own:
        return [Landmark(field.structures[int(index)].id, (), field.structures[int(index)].base)]
    return _spots(event.get("at")) or _bases(field.members(str(event.get("unit"))))


def _spots(at: Any) -> list[Landmark]:
    """From one point, or a list of them."""
    match at:
        case [int() | float() as x, int() | float() as y] if max(abs(x), abs(y)) <= FARTHEST:
            return [Landmark(f"{x},{y}", (), disc((x, y), 0))]
        case [[*_], *_]:
            return [spot for each in at for spot in _spots(each)]
    return []


def target_of(field: Field, event: Mapping[str, Any]) -> str:
    """The unit that an attack was aimed at, neutrals included. Empty for a structure, or another event."""
    if event.get("target_kind") not in (field.terms.neutrals, "neutrals"):
        return str(event.get("target_unit") or "")
    if (unit := str(event.get("target")).rpartition("-")[0]) in field.neutrals:
        return unit
    post = event.get(f"target_{field.terms.structure}")
    neutrals = [model for model in field.state.models if model.is_neutral]
    named = [model for model in neutrals if model.id == event.get("target")]
    return next((model.unit for model in named or neutrals if named or model.post == post), "")
