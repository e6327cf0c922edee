"""A battle that goes on under other rules. What they would have set up otherwise is changed to match."""

from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import asdict, replace

from game.core.messages import fault
from game.rules.skirmish.field import Field
from game.rules.skirmish.state import Model, State, Unit

S = TypeVar("S", bound=State)


def adopted(state: S, old: Field, new: Field) -> S:
    """`old` and `new` are the tables before anyone deploys, under each set of rules. Raises Fault."""
    if [each.id for each in old.state.models] != [each.id for each in new.state.models]:
        raise fault("lab-from-on-the-table", name=", ".join(sorted(new.neutrals)))
    old_table, new_table = old.after(state), new.after(state)
    changes: dict[str, Any] = {
        key: _carried(getattr(state, key), was, getattr(new.state, key), key)
        for key, was in asdict(old.state).items()
        if key not in ("memory", "models", "units", "vp")
    }
    models = tuple(_model(each, old_table, new_table) for each in state.models)
    units = tuple(_unit(each, old, new, old_table) for each in state.units)
    vp = tuple(
        points + _head_start(new, seat) - _head_start(old, seat) for seat, points in enumerate(state.vp)
    )
    return replace(state, **changes, models=models, units=units, vp=vp)


def _head_start(table: Field, seat: int) -> int:
    options = table.book.options
    return options.handicap if seat in table.book.side_of(options.handicap_seat) else 0


def _carried(now: Any, was: Any, new: Any, name: str) -> Any:
    """A number keeps what play has taken from it, and one that has run out stays so."""
    if was == new:
        return now
    if now == was:
        return new
    if isinstance(now, Struct):
        parts = asdict(now).items()
        return replace(now, **{k: _carried(v, getattr(was, k), getattr(new, k), name) for k, v in parts})
    if isinstance(now, tuple) and len(now) >= len(was) == len(new):
        return (*(_carried(*each, name) for each in zip(now, was, new, strict=False)), *now[len(was) :])
    if isinstance(now, int | float) and (not now or now + new - was > 0):
        return now and now + new - was
    raise fault("lab-from-played-past", name=name)


def _model(model: Model, old: Field, new: Field) -> Model:
    was, profile = old.profile(model), new.profile(model)
    health = model.health + profile.health - was.health
    if profile.base != was.base or health < 1:
        raise fault("lab-from-on-the-table", name=profile.label)
    return replace(model, health=health)


def _unit(unit: Unit, old: Field, new: Field, table: Field) -> Unit:
    was, now = old.units.get(unit.id), new.units.get(unit.id)
    if was is None or now is None or was == now:
        return unit
    is_to_come = unit == was and not table.models_of(unit.id) and bool(unit.arrives or not table.state.turn)
    if is_to_come and (now.arrives or not table.state.turn):
        return now
    if (was.bases, was.arrives) != (now.bases, now.arrives):
        raise fault("lab-from-on-the-table", name=new.book.unit_name(unit.id))
    power = unit.power + (now.power - was.power) * len(table.models_of(unit.id)) // len(now.bases)
    return replace(unit, move=unit.move + now.move - was.move, power=power, roll=now.roll)
