"""The dice of a shot or a strike, and what their wounds do (B9, B10)."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from game.rules.skirmish import events
from game.rules.skirmish.attacks import Volley
from game.rules.skirmish.dice import Test
from game.rules.skirmish.draft import Draft
from game.rules.skirmish.field import Target, gap_between
from game.rules.skirmish.morale import Morale
from game.rules.skirmish.state import NEUTRAL, AttackKind, Model


def _about(volley: Volley) -> dict[str, Any]:
    first = volley.attackers[0]
    return {"seat": first.seat, "unit": first.unit, "target": volley.target.id}


def announce(draft: Draft, kind: AttackKind, volley: Volley, spell: str | None = None) -> None:
    target, first = volley.target, volley.attackers[0]
    # The model that was named may be out of sight.
    aimed_at = sorted(target.models, key=lambda model: model.id != target.id)
    attack = draft.scenario.attack_event(
        **_about(volley),
        kind=kind,
        spell=spell,
        post=first.post,
        attackers=tuple(model.id for model in volley.attackers),
        target_kind=_kind_of(draft, target),
        target_unit=target.unit or None,
        target_structure=target.models[0].post if target.models else target.structure,
        origin=first.at,
        at=aimed_at[0].at if aimed_at else draft.field.structures[target.structure].at,
        cover=volley.cover,
    )
    draft.emit(attack)
    draft.scenario.attacked(draft, target)


def _kind_of(draft: Draft, target: Target) -> str:
    if target.kind == "structure":
        return draft.field.structures[target.structure].word
    is_scenarios_own = target.kind == "neutrals" and target.models[0].side != NEUTRAL
    return draft.book.terms.neutrals if is_scenarios_own else target.kind


def roll(draft: Draft, kind: AttackKind, volley: Volley, name: str, test: Test | None, dice: int) -> int:
    """Successes from one of a volley's tests. With no test, every die counts."""
    if test is None or dice == 0:
        return dice
    purpose = draft.purpose(kind, volley.attackers[0].unit)
    return draft.test(test, dice, purpose, **_about(volley), test=name)


def throw(draft: Draft, kind: AttackKind, volley: Volley) -> None:
    hits = roll(draft, kind, volley, "hit", volley.hit, volley.dice)
    wounds = roll(draft, kind, volley, "wound", volley.wound, hits)
    field, target, first = draft.field, volley.target, volley.attackers[0]
    if target.kind == "structure":
        assert isinstance(first.side, int)
        draft.scenario.damage(draft, target.structure, wounds, first.side)
    elif kind == "shoot":
        share_wounds(draft, target.models, [first], wounds)
    elif wounds:
        striking = volley.attackers if first.is_neutral else field.models_of(first.unit)
        touched = {model.id for model in field.touched_by(striking)}
        share_wounds(draft, [each for each in target.models if each.id in touched], volley.attackers, wounds)


def share_wounds(draft: Draft, victims: Sequence[Model], attackers: Sequence[Model], wounds: int) -> None:
    """The wounded suffer first, then the nearest. What is left over is lost."""
    field = draft.field

    def turn_of(victim: Model) -> tuple[bool, float]:
        unhurt = victim.health >= field.profile(victim).health
        return unhurt, min(gap_between(victim, attacker) for attacker in attackers)

    deal_wounds(draft, sorted(victims, key=turn_of), wounds, attackers[0].seat)


def deal_wounds(draft: Draft, victims: Sequence[Model], wounds: int, seat: int | None) -> None:
    """Each victim in turn takes as many as it can."""
    for victim in victims:
        if wounds > 0:
            wound(draft, victim, wounds, seat)
            wounds -= victim.health


def wound(draft: Draft, model: Model, wounds: int, seat: int | None) -> None:
    """`seat` dealt the wounds; it is None for neutrals."""
    health = max(model.health - wounds, 0)
    lost, killed = model.health - health, health == 0
    draft.emit(
        events.Wound(seat, model.id, model.unit, model.side, model.at, model.radius, lost, health, killed)
    )
    if draft.book.has_scenario and not model.is_neutral:
        draft.change_unit(model.unit, hurt_by=seat)
    if health:
        draft.put(replace(model, health=health))
    elif model.is_neutral:
        before = draft.field
        draft.remove(model)
        draft.scenario.model_lost(draft, model, seat)
        if model.side == NEUTRAL and not draft.field.members(model.unit):
            draft.scenario.unit_lost(draft, before, model.unit, seat)
    else:
        _lose_fighter(draft, model, seat)


def _lose_fighter(draft: Draft, model: Model, seat: int | None) -> None:
    unit, spot = draft.field.units[model.unit], draft.spot_of(model.unit)
    before = len(draft.field.models_of(unit.id))
    if before == 1:
        draft.destroy(unit.id, "killed")
        return
    draft.remove(model)
    # A unit's models are alike, so each takes its share of the Power with it, even of an edited one.
    draft.change_unit(unit.id, power=unit.power * (before - 1) // before)
    draft.then_once(Morale(unit.side, unit.id, spot))
    draft.scenario.model_lost(draft, model, seat)


def heal(draft: Draft, models: Sequence[Model], points: int, seat: int) -> None:
    """The worst hurt are healed first. The dead stay dead."""
    for model in sorted(models, key=lambda model: model.health):
        gained = min(draft.field.profile(model).health - model.health, points)
        if gained > 0:
            points -= gained
            health = model.health + gained
            draft.put(replace(model, health=health))
            draft.emit(events.Heal(seat, model.id, model.unit, gained, health))
