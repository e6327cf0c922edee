"""Closing a battle that is won: nothing is risked, and no time is spent."""

from collections.abc import Iterator

from game.bots.antigemme.aftermath import assailants
from game.bots.antigemme.attacks import attack_worth
from game.bots.antigemme.house import rules_worth
from game.bots.antigemme.moves import head_for
from game.bots.antigemme.stakes import WIN, Stakes
from game.bots.dice import likely_effects
from game.core.geometry import towards
from game.rules.antigemme import Field, Planner, ready_units, with_moved
from game.rules.antigemme.scoring import leader_of
from game.rules.skirmish.actions import Action, Attack, Move, Order
from game.rules.skirmish.attacks import attacks_of
from game.rules.skirmish.state import other

BEARINGS = (0, 40, -40, 80, -80)
"""The ways out of a zone that are tried, in degrees from straight away from its column."""
DECISIVE = WIN / 50
"""A cast that may win the battle comes before all else, if it is worth this much."""


def closing(field: Field) -> Action | None:
    """A cast for the win, or the safe way to end a won battle. None if there is still a game to play."""
    if _is_won(field):
        return _safely(field)
    casts = list(_winning_casts(field))
    if not casts:
        return None
    stakes = Stakes(field)
    worths = {cast: attack_worth(stakes, field, cast) + rules_worth(stakes, field, cast) for cast in casts}
    best = max(worths, key=worths.__getitem__)
    return best if worths[best] >= DECISIVE else None


def _winning_casts(field: Field) -> Iterator[Attack]:
    for unit in ready_units(field):
        spells = field.book.spells_of(unit)
        if any(each.effect == "win" for spell in spells.values() for _, each in likely_effects(spell.do)):
            yield from (attack for attack in attacks_of(field, unit) if attack.kind == "cast")


def _is_last_turn(field: Field) -> bool:
    return field.state.time_up or field.state.turn >= field.options.turns


def _is_won(field: Field) -> bool:
    """The seat leads, and the other will never act again. House rules could still turn anything round."""
    seat = field.state.agenda[0].seat
    rivals = field.yet_to_act(other(seat)) if _is_last_turn(field) else field.units_of(other(seat))
    return not rivals and not field.book.setup.triggers and leader_of(field) == seat


def _safely(field: Field) -> Action | None:
    """Gems are carried clear of the puppets. If some cannot be, the bot must fight on as usual."""
    ready = ready_units(field)
    exposed = [unit for unit in ready if field.units[unit].gems and _is_exposed(field, unit)]
    if exposed:
        return _way_out(field, exposed[0])
    stakes = Stakes(field)
    blows = (each for each in attacks_of(field, ready[0]) if each.kind != "cast")
    return next((each for each in blows if attack_worth(stakes, field, each) > 0), Order("end", ready[0]))


def _is_exposed(field: Field, unit: str) -> bool:
    if _is_last_turn(field):
        return bool(assailants(field, unit))
    return field.engaged(unit) or _is_in_a_zone(field, unit)


def _is_in_a_zone(field: Field, unit: str) -> bool:
    models = field.models_of(unit)
    return any(
        field.in_zone(index, each.at, each.radius) for index in field.standing.values() for each in models
    )


def _way_out(field: Field, unit: str) -> Move | None:
    planner = Planner(field, unit)
    if "walk" not in planner.kinds:
        return None
    here = planner.models[0].at
    column = min(
        map(field.column_base, range(len(field.state.columns))), key=lambda base: base.distance(here)
    )
    away = towards(here, column.centre, -planner.limits["run"])
    plans = (head_for(planner, away, bearing=bearing) for bearing in BEARINGS)
    moves = (plan.action for plan in plans if plan)
    return next((move for move in moves if not _is_in_a_zone(with_moved(field, move), unit)), None)
