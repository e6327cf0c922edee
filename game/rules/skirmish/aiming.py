"""What the next effect of a script may fall on: a unit, a structure, or no such thing."""

from game.core.effects import ADD, SET, Effect
from game.rules.skirmish import filters
from game.rules.skirmish.armies import UNIT
from game.rules.skirmish.field import Field, Target
from game.rules.skirmish.state import Script

REACH_NEUTRALS = ("wound", "wound_each", "heal", "remove")
NOT_WHILE_DEPLOYING = ("wound", "wound_each", "rout", "remove")
ON_THE_LOST = ("revive",)


def needs_structure(field: Field, effect: Effect) -> bool:
    return effect.effect in field.terms.effects_on_structures


def needs_unit(field: Field, effect: Effect) -> bool:
    if effect.effect in (ADD, SET):
        counters = field.book.setup.counters
        return any(each.name == effect.details["counter"] and each.per == "unit" for each in counters)
    if effect.details.get("what"):
        return False
    kind = field.book.effects.get(effect.effect)
    is_aimed = effect.who == "target" or bool(effect.which or effect.units or effect.among)
    return is_aimed or (kind is not None and set(kind.who) == set(UNIT))


def candidates(field: Field, script: Script) -> list[str]:
    """All the units that the effect could be run on, however it is aimed."""
    name = script.effect.effect
    if field.state.turn == 0 and name in NOT_WHILE_DEPLOYING:
        return []
    if name in ON_THE_LOST:
        gone = (unit for unit in field.state.units if unit.bases and not field.models_of(unit.id))
        return [
            unit.id
            for unit in gone
            if field.state.turn and not (unit.withdrawn or unit.arrives or unit.has_left)
        ]
    models = (each for each in field.state.models if name in REACH_NEUTRALS or not each.is_neutral)
    return [unit for unit in dict.fromkeys(model.unit for model in models) if field.suits(script, unit)]


def matching(field: Field, script: Script) -> list[str]:
    """The candidates that agree with the effect's `units` or `among`."""
    wanted, context = script.effect.units or script.effect.among, script.context
    assert wanted is not None
    return [unit for unit in candidates(field, script) if filters.matches(field, wanted, unit, context)]


def targets(field: Field, script: Script | None = None) -> list[str]:
    """The ids of the units or structures for a script's next effect: by default, the one that waits.

    Its seat picks one, if there are several. One choice serves the whole rule, even if that unit is lost.
    """
    script = script or field.state.script
    effect = script.effect
    if needs_structure(field, effect):
        return _structures(field, script)
    if not needs_unit(field, effect):
        return []
    if effect.among and effect.among != script.among:
        return matching(field, script)
    units, settled = candidates(field, script), _settled(field, script)
    if settled is not None:
        # A unit keeps its counters when it is off the table.
        is_counted = effect.effect in (ADD, SET) and settled in field.units
        return [settled] if is_counted or settled in units else []
    if effect.who != "self":
        return units
    in_armies = [unit.id for unit in field.state.units if unit.side == script.seat and unit.id in units]
    return [script.unit] if script.unit in in_armies else in_armies


def _structures(field: Field, script: Script) -> list[str]:
    own = (
        index for index in field.standing.values() if field.structures[index].word == field.terms.structure
    )
    standing = list(own) if field.state.turn else []
    if script.cast and standing:
        at = script.cast.caster.at
        standing = [min(standing, key=lambda index: field.structures[index].base.distance(at))]
    names = [field.structures[index].id for index in standing]
    if script.structure in names:
        return [script.structure]
    return [] if script.effect.which else names


def _settled(field: Field, script: Script) -> str | None:
    """The one unit that the effect is for, if the seat has no say, whether or not it can still be reached."""
    effect, event = script.effect, script.context.event
    if effect.units or effect.among:
        return script.chosen
    if effect.which:
        is_for_target = effect.who == "target" and "target_unit" in event
        return filters.target_of(field, event) if is_for_target else str(event.get("unit"))
    if effect.who != "self":
        return script.target if script.cast else script.target or script.chosen or None
    if script.cast:
        return script.unit
    if effect.effect not in (ADD, SET, *ON_THE_LOST):
        return None
    active = field.state.active
    own = [unit.id for unit in field.state.units if unit.side == script.seat]
    in_hand = [script.unit, active.unit] if active and effect.effect in (ADD, SET) else [script.unit]
    return next((unit for unit in in_hand if unit in own), None)


def target_of(field: Field, script: Script) -> Target | None:
    """None if the script's next effect needs something to fall on, and there is nothing."""
    effect, cast = script.effect, script.cast
    if not needs_structure(field, effect) and not needs_unit(field, effect):
        return Target("", "unit")
    if cast and is_spells_own(script) and effect.who == "target" and effect.effect not in ON_THE_LOST:
        # The neutrals that a spell reaches may be of several names.
        reached = [field.models[each] for each in cast.models if each in field.models]
        units = candidates(field, script)
        models = tuple(model for model in reached if model.unit in units)
        return Target(cast.target, "unit", models, models[0].unit) if models else None
    for name in targets(field, script):
        return field.target(name) if needs_structure(field, effect) else _whole(field, script, name)
    return None


def is_spells_own(script: Script) -> bool:
    """Whether the next effect is a spell's, and falls on its target or its caster."""
    return script.cast is not None and not (script.effect.units or script.effect.among)


def _whole(field: Field, script: Script, unit: str) -> Target:
    """Neutrals of one name may be scattered, so only those count that are where the filter says."""
    models, wanted = field.members(unit), script.effect.units or script.effect.among
    if wanted and (unit not in field.units or script.effect.effect == "wound_each"):
        models = filters.in_reach(field, wanted, models, script.context)
    return Target(models[0].id if models else unit, "unit", tuple(models), unit)
