"""Gems: their release, and taking and dropping them (A11, A12)."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal

from game.core.geometry import CONTACT, Point, cm, within
from game.core.messages import Refusal
from game.rules.antigemme.actions import Gems
from game.rules.antigemme.activation import check_own_unit, unit_refusal
from game.rules.antigemme.field import Field, base_of
from game.rules.antigemme.scoring import score_pairs_once
from game.rules.antigemme.state import Gem, GemKind, Model, Task
from game.rules.antigemme.step import Step


def release_gem(step: Step, puppet: Model, seat: int | None) -> None:
    roll = step.chance.die(step.purpose("gem", puppet.column))
    kind: GemKind = "light" if roll <= step.options.light_up_to else "dark"
    light, dark = step.state.released
    released = (light + 1, dark) if kind == "light" else (light, dark + 1)
    was_locked = step.field.pairs_to_unlock()
    step.change(gems=(*step.state.gems, Gem(kind, puppet.at)), released=released)
    step.emit("gem", seat=seat, roll=roll, kind=kind, at=list(puppet.at), puppet=puppet.id)
    if was_locked and not step.field.pairs_to_unlock() and step.field.standing:
        step.emit("unlock", seat=seat, pairs=min(released))


def gems_touched(field: Field, unit: str) -> list[Gem]:
    bases, radius = [base_of(model) for model in field.models_of(unit)], cm(field.options.gem_marker / 2)
    return [gem for gem in field.state.gems if within(bases, gem.at, radius, CONTACT)]


def offer(field: Field, task: Task) -> tuple[list[GemKind], int]:
    """For a `take` or a `drop`: the gems to choose among, and how many of them must be chosen."""
    unit = field.units.get(task.unit)
    if unit is None:
        return [], 0
    if task.kind == "drop":
        return list(unit.gems), min(max(len(unit.gems) - unit.power, task.count), len(unit.gems))
    kinds = [] if unit.routed else [gem.kind for gem in gems_touched(field, unit.id)]
    return kinds, min(max(unit.power - len(unit.gems), 0), len(kinds))


def selections(field: Field, task: Task) -> list[Gems]:
    """Each different way to answer a `take` or a `drop`. The owner is asked only if there are several."""
    kinds, count = offer(field, task)
    light: tuple[GemKind, ...] = ("light",)
    dark: tuple[GemKind, ...] = ("dark",)
    lights = range(max(count - kinds.count("dark"), 0), min(count, kinds.count("light")) + 1)
    way: Literal["take", "drop"] = "drop" if task.kind == "drop" else "take"
    return [Gems(way, task.unit, light * each + dark * (count - each)) for each in lights]


def check_gems(field: Field, action: Gems) -> Refusal | None:
    task = field.state.agenda[0]
    if refusal := check_own_unit(field, action.unit, "A12"):
        return refusal
    if action.unit != task.unit:
        return unit_refusal(field, task.unit, "A12", "other_unit_chooses")
    kinds, count = offer(field, task)
    if len(action.gems) != count:
        return unit_refusal(field, task.unit, "A12", f"{action.kind}_count", count=count)
    if Counter(action.gems) - Counter(kinds):
        light, dark = kinds.count("light"), kinds.count("dark")
        return unit_refusal(field, task.unit, "A12", "no_such_gems", light=light, dark=dark)
    return None


def move_gems(step: Step, task: Task, action: Gems) -> None:
    if action.kind == "take":
        take(step, action.unit, action.gems)
    else:
        drop(step, action.unit, action.gems, task.at, "effect" if task.count else "power")


def take(step: Step, unit: str, kinds: Sequence[GemKind]) -> None:
    if not kinds:
        return
    touched, ground = gems_touched(step.field, unit), list(step.state.gems)
    taken = []
    for kind in kinds:
        taken.append(next(gem for gem in touched if gem.kind == kind))
        touched.remove(taken[-1])
        ground.remove(taken[-1])
    holder = step.field.units[unit]
    step.change(gems=tuple(ground))
    step.change_unit(unit, gems=(*holder.gems, *kinds))
    step.emit("take", seat=holder.side, unit=unit, gems=list(kinds), at=[list(gem.at) for gem in taken])
    score_pairs_once(step, holder.side)


def drop(step: Step, unit: str, kinds: Sequence[GemKind], at: Point, why: str) -> None:
    if not kinds:
        return
    holder = step.field.units[unit]
    held = list(holder.gems)
    for kind in kinds:
        held.remove(kind)
    step.change(gems=(*step.state.gems, *(Gem(kind, at) for kind in kinds)))
    step.change_unit(unit, gems=tuple(held))
    step.emit("drop", seat=holder.side, unit=unit, gems=list(kinds), at=list(at), why=why)
