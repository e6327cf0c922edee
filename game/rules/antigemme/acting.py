"""Carrying out a unit's activation (B5)."""

from msgspec.structs import replace

from game.rules.antigemme.actions import Attack, Move, Order
from game.rules.antigemme.activation import so_far
from game.rules.antigemme.attacks import spell_of, volleys
from game.rules.antigemme.combat import announce, throw
from game.rules.antigemme.effects import cast
from game.rules.antigemme.manual import ask_players
from game.rules.antigemme.morale import face_fear, frights, move_unit, try_to_rally
from game.rules.antigemme.state import Activation, Task
from game.rules.antigemme.step import Step

WARDS = ("resilience", "defence")
"""A change to these ends as the unit activates. Any other would be idle unless it lasted through that."""


def act(step: Step, task: Task, action: Move | Attack | Order) -> None:
    opening = step.state.active is None
    if opening:
        _open(step, action.unit, task.seat)
    if isinstance(action, Move):
        _move(step, action, task.seat)
    elif isinstance(action, Attack):
        _attack(step, action, task.seat)
    elif action.kind == "elixir":
        _drink(step, action.unit, task.seat)
    else:
        if opening and step.field.units[action.unit].routed:
            _rally(step, action.unit, task.seat)
        step.later.append(Task("close", task.seat))
        return
    step.later.append(task)


def _open(step: Step, unit: str, seat: int) -> None:
    lasting = (each for each in step.field.units[unit].modifiers if each.stat not in WARDS)
    step.change_unit(unit, acted=True, modifiers=tuple(replace(each, lingering=True) for each in lasting))
    step.change(active=Activation(unit))
    step.emit("activate", seat=seat, unit=unit)


def close(step: Step, seat: int) -> None:
    if active := step.state.active:
        modifiers = step.field.units[active.unit].modifiers
        step.change_unit(active.unit, modifiers=tuple(each for each in modifiers if not each.lingering))
        step.change(active=None, activations=step.state.activations + 1)
        step.emit("end", seat=seat, unit=active.unit)
        step.later.append(Task("take", seat, active.unit))
    step.later += [Task("columns"), Task("next", seat)]


def _note(step: Step, unit: str, **done: object) -> None:
    step.change(active=replace(so_far(step.field, unit), **done))


def _drink(step: Step, unit: str, seat: int) -> None:
    _note(step, unit, elixir=True)
    change = step.add("elixir", seat, -step.options.elixir_cost)
    step.emit("elixir", seat=seat, change=change, total=step.state.elixir[seat], unit=unit)


def _rally(step: Step, unit: str, seat: int) -> None:
    if step.book.manual:
        ask_players(step, "rally", seat, unit, step.field.models_of(unit))
    else:
        try_to_rally(step, unit)


def _move(step: Step, move: Move, seat: int) -> None:
    _note(step, move.unit, move=move.kind, left=move.kind == "walk" and step.field.engaged(move.unit))
    move_unit(step, move.unit, move.kind, move.routes)
    if move.kind != "assault":
        return
    if not step.book.manual:
        face_fear(step, move.unit)
    elif afraid := frights(step.field, move.unit):
        models = [model for unit in afraid for model in step.field.models_of(unit)]
        ask_players(step, "fear", seat, move.unit, models)


def _attack(step: Step, attack: Attack, seat: int) -> None:
    planned = volleys(step.field, attack)
    spell = spell_of(step.field, attack) if attack.kind == "cast" else None
    if spell:
        _note(step, attack.unit, cast=True)
    else:
        _note(step, attack.unit, attack=attack.kind)
    for volley in planned:
        announce(step, attack.kind, volley, spell.name if spell else None)
        if spell and not step.book.manual:
            cast(step, spell, volley, seat)
        elif not step.book.manual:
            throw(step, attack.kind, volley)
    if step.book.manual:
        models = [model for volley in planned for model in volley.target.models]
        columns = [volley.target.id for volley in planned if volley.target.kind == "column"]
        ask_players(
            step, attack.kind, seat, attack.unit, [*models, *step.field.models_of(attack.unit)], columns
        )
