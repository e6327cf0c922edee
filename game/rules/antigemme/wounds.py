"""What wounds do to models and columns (A11 to A13, B10)."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.rules.antigemme.field import gap_between
from game.rules.antigemme.gems import drop, release_gem
from game.rules.antigemme.scoring import score_column
from game.rules.antigemme.state import Model, Task
from game.rules.antigemme.step import Step, seat_of


def share_wounds(step: Step, victims: Sequence[Model], attackers: Sequence[Model], wounds: int) -> None:
    """The wounded suffer first, then the nearest. What is left over is lost."""
    field = step.field

    def turn_of(victim: Model) -> tuple[bool, float]:
        unhurt = victim.health >= field.profile(victim).health
        return unhurt, min(gap_between(victim, attacker) for attacker in attackers)

    deal_wounds(step, sorted(victims, key=turn_of), wounds, seat_of(attackers[0]))


def deal_wounds(step: Step, victims: Sequence[Model], wounds: int, seat: int | None) -> None:
    """Each victim in turn takes as many as it can."""
    for victim in victims:
        if wounds > 0:
            wound(step, victim, wounds, seat)
            wounds -= victim.health


def wound(step: Step, model: Model, wounds: int, seat: int | None) -> None:
    """`seat` dealt the wounds; it is None for puppets."""
    health = max(model.health - wounds, 0)
    step.emit(
        "wound",
        seat=seat,
        model=model.id,
        unit=model.unit,
        side=model.side,
        at=list(model.at),
        radius=model.radius,
        lost=model.health - health,
        health=health,
        killed=health == 0,
    )
    if health:
        step.put(replace(model, health=health))
    elif model.is_puppet:
        step.remove(model)
        release_gem(step, model, seat)
    else:
        _lose_fighter(step, model)


def _lose_fighter(step: Step, model: Model) -> None:
    unit, spot = step.field.units[model.unit], step.spot_of(model.unit)
    before = len(step.field.models_of(unit.id))
    if before == 1:
        destroy(step, unit.id, "killed")
        return
    step.remove(model)
    # A unit's models are alike, so each takes its share of the Power with it, even of an edited one.
    step.change_unit(unit.id, power=unit.power * (before - 1) // before)
    for task in (Task("morale", unit.side, unit.id, spot), Task("drop", unit.side, unit.id, spot)):
        if task not in step.later:
            step.later.append(task)


def destroy(step: Step, unit: str, why: str) -> None:
    models, holder = step.field.models_of(unit), step.field.units[unit]
    drop(step, unit, holder.gems, step.spot_of(unit), "destroyed")
    step.remove(*models)
    step.change_unit(unit, power=0)
    step.emit("destroyed", seat=holder.side, unit=unit, why=why, models=[model.id for model in models])


def heal(step: Step, models: Sequence[Model], points: int, seat: int) -> None:
    """The worst hurt are healed first. The dead stay dead."""
    for model in sorted(models, key=lambda model: model.health):
        gained = min(step.field.profile(model).health - model.health, points)
        if gained > 0:
            points -= gained
            health = model.health + gained
            step.put(replace(model, health=health))
            step.emit("heal", seat=seat, model=model.id, unit=model.unit, gained=gained, health=health)


def damage_column(step: Step, index: int, wounds: int, seat: int) -> None:
    before, missing = step.state.columns[index].ps, step.field.pairs_to_unlock()
    if not wounds or not before:
        return
    least = 0
    if missing:
        least = 1 if step.options.locked_takes_damage else before
    ps = max(before - wounds, least)
    step.change_column(index, ps=ps)
    held = missing > 0 and before - wounds < least
    step.emit("damage", seat=seat, column=index, lost=before - ps, ps=ps, held=held, pairs_missing=missing)
    if ps == 0:
        step.emit("column_falls", seat=seat, column=index, at=list(step.state.columns[index].at))
        score_column(step, seat)
