"""Which unit may act, and what it may still do in its activation (B4, B5, B11, B12)."""

from typing import get_args

from game.core.messages import Refusal, refuse
from game.rules.skirmish.actions import Order
from game.rules.skirmish.field import Field
from game.rules.skirmish.state import Activation, AttackKind, Mark, MoveKind

Broken = tuple[str, str]
"""A rule's id, and the code of its refusal."""


def so_far(field: Field, unit: str) -> Activation:
    active = field.state.active
    return active if active and active.unit == unit else Activation(unit)


def unit_refusal(field: Field, unit: str, rule: str, code: str, **args: object) -> Refusal:
    """A refusal that names a unit, and lights it."""
    marks = tuple([Mark("base", (model.at,), model.radius) for model in field.models_of(unit)])
    return refuse(rule, code, marks, unit=field.book.unit_name(unit), **args)


def check_own_unit(field: Field, unit: str, rule: str) -> Refusal | None:
    if unit not in field.units:
        return refuse(rule, "unknown_unit", unit=unit)
    if field.units[unit].side != field.state.agenda[0].seat:
        return unit_refusal(field, unit, rule, "not_your_unit")
    return None


def check_may_act(field: Field, unit: str) -> Refusal | None:
    if refusal := check_own_unit(field, unit, "B4"):
        return refusal
    if not field.models_of(unit):
        return unit_refusal(field, unit, "B4", "unit_gone")
    active = field.state.active
    if active and active.unit != unit:
        return unit_refusal(field, active.unit, "B5", "other_unit_active")
    if not active and field.units[unit].acted:
        return unit_refusal(field, unit, "B4", "already_acted")
    return None


def was_caught(field: Field, unit: str) -> bool:
    """A walk or a run never ends in contact, so a unit that is engaged after one was caught by neutrals."""
    return so_far(field, unit).move in ("walk", "run") and field.engaged(unit)


def check_fit(field: Field, unit: str, strikes_back: bool = False) -> Refusal | None:
    """What every action but `end` asks."""
    if refusal := check_may_act(field, unit):
        return refusal
    if field.units[unit].routed:
        return unit_refusal(field, unit, "B11", "routed")
    if so_far(field, unit).left and not strikes_back:
        return unit_refusal(field, unit, "B5", "left_contact")
    return None


def _first_broken(*conditions: tuple[bool, str, str]) -> Broken | None:
    for is_broken, rule, code in conditions:
        if is_broken:
            return rule, code
    return None


def moves_left(field: Field, unit: str) -> list[MoveKind]:
    """The kinds that `check_may_move` lets pass."""
    if so_far(field, unit).move or check_fit(field, unit):
        return []
    kinds = get_args(MoveKind)
    return [kind for kind in kinds if not (_broken_by_move(field, unit, kind) or field.ban(unit, kind))]


def check_may_move(field: Field, unit: str, kind: MoveKind) -> Refusal | None:
    if refusal := check_fit(field, unit):
        return refusal
    broken = _broken_by_move(field, unit, kind)
    return unit_refusal(field, unit, *broken) if broken else field.ban(unit, kind)


def _broken_by_move(field: Field, unit: str, kind: MoveKind) -> Broken | None:
    done, engaged = so_far(field, unit), field.engaged(unit)
    rushes = kind in ("run", "assault")
    return _first_broken(
        (done.move is not None, "B5", "already_moved"),
        (done.attack == "strike", "B5", "move_after_strike"),
        (engaged and rushes, "B5", "engaged"),
        (not engaged and kind == "close", "B5", "not_engaged"),
        (done.attack == "shoot" and rushes, "B5", "rush_after_shot"),
        (done.cast and kind == "run", "B12", "run_after_cast"),
        (done.cast and kind == "walk" and engaged, "B12", "leave_after_cast"),
    )


def attacks_left(field: Field, unit: str) -> list[AttackKind]:
    """The kinds that `check_may_attack` lets pass."""
    kinds = (kind for kind in get_args(AttackKind) if not _broken_by_attack(field, unit, kind))
    return [kind for kind in kinds if not (_check_fit_for(field, unit, kind) or field.ban(unit, f"{kind} "))]


def check_may_attack(field: Field, unit: str, kind: AttackKind, spell: str = "") -> Refusal | None:
    if refusal := _check_fit_for(field, unit, kind):
        return refusal
    broken = _broken_by_attack(field, unit, kind)
    return unit_refusal(field, unit, *broken) if broken else field.ban(unit, f"{kind} {spell}")


def _check_fit_for(field: Field, unit: str, kind: AttackKind) -> Refusal | None:
    return check_fit(field, unit, strikes_back=kind == "strike" and was_caught(field, unit))


def _broken_by_attack(field: Field, unit: str, kind: AttackKind) -> Broken | None:
    done, shoots = so_far(field, unit), kind == "shoot"
    if kind == "cast":
        return _first_broken((done.cast, "B5", "already_cast"), (done.move == "run", "B12", "cast_after_run"))
    travelled = done.move in ("walk", "run")
    return _first_broken(
        (done.attack is not None, "B5", "already_attacked"),
        (shoots and field.book.profile(unit).weapon is None, "B9", "no_weapon"),
        (shoots and done.move in ("run", "assault"), "B5", "shot_after_rush"),
        (shoots and field.engaged(unit), "B9", "shooter_engaged"),
        (not shoots and travelled and not field.engaged(unit), "B5", "strike_without_assault"),
    )


def check_order(field: Field, order: Order) -> Refusal | None:
    return check_fit(field, order.unit) or field.check_order(order) or field.ban(order.unit, order.kind)
