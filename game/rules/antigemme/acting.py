"""Carrying out a unit's activation (B5)."""

from msgspec.structs import replace

from game.core.messages import Fault
from game.rules.antigemme.actions import Attack, Move, Order, format_action, parse_action
from game.rules.antigemme.activation import so_far
from game.rules.antigemme.attacks import spell_of, volleys
from game.rules.antigemme.combat import announce, throw
from game.rules.antigemme.effects import cast
from game.rules.antigemme.judge import check
from game.rules.antigemme.manual import ask_players
from game.rules.antigemme.morale import frights, move_unit, try_to_rally
from game.rules.antigemme.state import Activation, Cause, Task
from game.rules.antigemme.step import Step

WARDS = ("resilience", "defence")
"""A change to these ends as the unit activates. Any other would be idle unless it lasted through that."""


def act(step: Step, task: Task, action: Move | Attack | Order) -> None:
    if step.state.active:
        _perform(step, task.seat, action)
        return
    unit = step.field.units[action.unit]
    lasting = tuple(each for each in unit.modifiers if each.stat not in WARDS)
    step.change_unit(unit.id, acted=True, modifiers=lasting)
    step.change(active=Activation(unit.id))
    step.emit("activate", seat=task.seat, unit=unit.id)
    cause: Cause | None = "rally" if unit.routed else None
    if "activate" in step.book.triggers.listening:
        step.later.append(Task("begin", task.seat, unit.id, cause=cause, action=format_action(action)))
    else:
        _start(step, task.seat, action, rallies=unit.routed)


def begin_after_rules(step: Step, task: Task) -> None:
    """The house rules on `activate` have run, so the unit's first action is judged again."""
    prompt = Task("activate", task.seat)
    asked = step.field.after(replace(step.state, agenda=(prompt,)))
    action = _read(task.action)
    if action and check(asked, action) is None:
        _start(step, task.seat, action, rallies=task.cause == "rally")
        return
    if step.field.models_of(task.unit):
        _let_modifiers_linger(step, task.unit)
        step.emit("choose_again", seat=task.seat, unit=task.unit)
    step.later.append(prompt)


def _read(text: str) -> Move | Attack | Order | None:
    """An edited position may hold any text."""
    try:
        action = parse_action(text)
    except Fault:
        return None
    return action if isinstance(action, Move | Attack | Order) else None


def _start(step: Step, seat: int, action: Move | Attack | Order, rallies: bool) -> None:
    _let_modifiers_linger(step, action.unit)
    if rallies:
        _rally(step, action.unit, seat)
    _perform(step, seat, action)


def _let_modifiers_linger(step: Step, unit: str) -> None:
    """They end with this activation, but for a ward that a rule has only just given."""
    modifiers = (replace(each, lingering=each.stat not in WARDS) for each in step.field.units[unit].modifiers)
    step.change_unit(unit, modifiers=tuple(modifiers))


def _perform(step: Step, seat: int, action: Move | Attack | Order) -> None:
    if isinstance(action, Move):
        _move(step, action, seat)
    elif isinstance(action, Attack):
        _attack(step, action, seat)
    elif action.kind == "elixir":
        _drink(step, action.unit, seat)
    else:
        step.later.append(Task("close", seat))
        return
    step.later.append(Task("activate", seat))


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
    before = step.field
    move_unit(step, move.unit, move.kind, move.routes)
    afraid = frights(step.field, move.unit, before) if move.kind in ("assault", "close") else {}
    if not step.book.manual:
        step.later += [Task("fear", seat, unit, count=fear) for unit, fear in afraid.items()]
    elif afraid:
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
