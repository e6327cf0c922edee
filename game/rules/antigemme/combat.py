"""Throwing the dice of a shot or a strike (B9, B10)."""

from typing import Any

from game.rules.antigemme.attacks import Volley
from game.rules.antigemme.dice import Test
from game.rules.antigemme.state import AttackKind
from game.rules.antigemme.step import Step, seat_of
from game.rules.antigemme.wounds import damage_column, share_wounds


def _about(volley: Volley) -> dict[str, Any]:
    first = volley.attackers[0]
    return {"seat": seat_of(first), "unit": first.unit, "target": volley.target.id}


def announce(step: Step, kind: AttackKind, volley: Volley, spell: str | None = None) -> None:
    target = volley.target
    # The model that was named may be out of sight.
    aimed_at = sorted(target.models, key=lambda model: model.id != target.id)
    step.emit(
        "attack",
        **_about(volley),
        kind=kind,
        spell=spell,
        column=volley.attackers[0].column,
        attackers=[model.id for model in volley.attackers],
        target_kind=target.kind,
        target_unit=target.unit or None,
        target_column=None if target.kind == "unit" else target.column,
        origin=list(volley.attackers[0].at),
        at=list(aimed_at[0].at if aimed_at else step.state.columns[target.column].at),
        cover=volley.cover,
    )


def roll(step: Step, kind: AttackKind, volley: Volley, name: str, test: Test | None, dice: int) -> int:
    """Successes from one of a volley's tests. With no test, every die counts."""
    if test is None or dice == 0:
        return dice
    purpose = step.purpose(kind, volley.attackers[0].unit)
    return step.test(test, dice, purpose, **_about(volley), test=name)


def throw(step: Step, kind: AttackKind, volley: Volley) -> None:
    hits = roll(step, kind, volley, "hit", volley.hit, volley.dice)
    wounds = roll(step, kind, volley, "wound", volley.wound, hits)
    field, target, first = step.field, volley.target, volley.attackers[0]
    if target.kind == "column":
        assert isinstance(first.side, int)
        damage_column(step, target.column, wounds, first.side)
    elif kind == "shoot":
        share_wounds(step, target.models, [first], wounds)
    elif wounds:
        striking = volley.attackers if first.is_puppet else field.models_of(first.unit)
        touched = {model.id for model in field.touched_by(striking)}
        share_wounds(step, [each for each in target.models if each.id in touched], volley.attackers, wounds)
