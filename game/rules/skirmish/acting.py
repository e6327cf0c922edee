"""Carrying out a unit's activation (B5)."""

from msgspec.structs import replace

from game.rules.skirmish import events
from game.rules.skirmish.actions import Attack, Move, Order
from game.rules.skirmish.activation import so_far
from game.rules.skirmish.attacks import spell_of, volleys
from game.rules.skirmish.combat import announce, throw
from game.rules.skirmish.draft import Draft
from game.rules.skirmish.effects import cast
from game.rules.skirmish.manual import ask_players
from game.rules.skirmish.morale import Fear, frights, move_unit, try_to_rally
from game.rules.skirmish.state import Activation

WARDS = ("resilience", "defence")
"""A change to these ends as the unit activates. Any other would be idle unless it lasted through that."""


def activate(draft: Draft, seat: int, unit: str) -> None:
    lasting = tuple(each for each in draft.field.units[unit].modifiers if each.stat not in WARDS)
    draft.change_unit(unit, acted=True, modifiers=lasting)
    draft.change(active=Activation(unit))
    draft.emit(events.Activate(seat, unit))


def begin(draft: Draft, seat: int, unit: str, rallies: bool) -> None:
    """Its modifiers will end with this activation, but for a ward that a rule has only just given."""
    modifiers = (
        replace(each, lingering=each.stat not in WARDS) for each in draft.field.units[unit].modifiers
    )
    draft.change_unit(unit, modifiers=tuple(modifiers))
    if rallies and draft.book.manual:
        ask_players(draft, "rally", seat, unit, draft.field.models_of(unit))
    elif rallies:
        try_to_rally(draft, unit)


def perform(draft: Draft, seat: int, action: Move | Attack | Order) -> None:
    if isinstance(action, Move):
        _move(draft, action, seat)
    elif isinstance(action, Attack):
        _attack(draft, action, seat)
    else:
        _note(draft, action.unit, orders=(*so_far(draft.field, action.unit).orders, action.kind))
        draft.scenario.obey(draft, seat, action)


def end(draft: Draft, seat: int, unit: str) -> None:
    modifiers = draft.field.units[unit].modifiers
    draft.change_unit(unit, modifiers=tuple(each for each in modifiers if not each.lingering))
    draft.change(active=None, activations=draft.state.activations + 1)
    draft.emit(events.End(seat, unit))


def _note(draft: Draft, unit: str, **done: object) -> None:
    draft.change(active=replace(so_far(draft.field, unit), **done))


def _move(draft: Draft, move: Move, seat: int) -> None:
    _note(draft, move.unit, move=move.kind, left=move.kind == "walk" and draft.field.engaged(move.unit))
    before = draft.field
    move_unit(draft, move.unit, move.kind, move.routes)
    afraid = frights(draft.field, move.unit, before) if move.kind in ("assault", "close") else {}
    if not draft.book.manual:
        draft.then(*(Fear(seat, unit, fear) for unit, fear in afraid.items()))
    elif afraid:
        models = [model for unit in afraid for model in draft.field.models_of(unit)]
        ask_players(draft, "fear", seat, move.unit, models)


def _attack(draft: Draft, attack: Attack, seat: int) -> None:
    planned = volleys(draft.field, attack)
    spell = spell_of(draft.field, attack) if attack.kind == "cast" else None
    if spell:
        _note(draft, attack.unit, cast=True)
    else:
        _note(draft, attack.unit, attack=attack.kind)
    for volley in planned:
        announce(draft, attack.kind, volley, spell.name if spell else None)
        if spell and not draft.book.manual:
            cast(draft, spell, volley, seat)
        elif not draft.book.manual:
            throw(draft, attack.kind, volley)
    if draft.book.manual:
        models = [model for volley in planned for model in volley.target.models]
        structures = [volley.target.id for volley in planned if volley.target.kind == "structure"]
        ask_players(
            draft, attack.kind, seat, attack.unit, [*models, *draft.field.models_of(attack.unit)], structures
        )
