"""What a house rule's effect can fall on. It has no caster, so its seat is asked if there are several."""

from game.core.effects import Effect
from game.rules.skirmish.field import Field
from game.rules.skirmish.spells import UNIT
from game.rules.skirmish.state import Script

REACH_NEUTRALS = ("wound", "heal")
NOT_WHILE_DEPLOYING = ("wound", "rout")


def needs_structure(field: Field, effect: Effect) -> bool:
    return effect.effect in field.terms.effects_on_structures


def needs_unit(field: Field, effect: Effect) -> bool:
    kind = field.book.effects.get(effect.effect)
    return effect.who == "target" or (kind is not None and kind.who == UNIT)


def targets(field: Field, script: Script | None = None) -> list[str]:
    """The ids of the units or structures for a script's next effect: by default, the one that waits."""
    script = script or field.state.script
    effect, is_deploying = script.effect, field.state.turn == 0
    if needs_structure(field, effect):
        standing = [field.structures[index].id for index in field.standing.values()]
        return [] if is_deploying else _narrowed(standing, script.structure)
    if not needs_unit(field, effect) or (is_deploying and effect.effect in NOT_WHILE_DEPLOYING):
        return []
    if effect.who == "self":
        return _narrowed([unit.id for unit in field.units_of(script.seat)], script.unit)
    models = (each for each in field.state.models if effect.effect in REACH_NEUTRALS or not each.is_neutral)
    units = list(dict.fromkeys(model.unit for model in models))
    # One choice serves the whole rule, even if its first effect destroys that unit.
    return [unit for unit in units if unit == script.target] if script.target else units


def _narrowed(candidates: list[str], settled: str) -> list[str]:
    return [settled] if settled in candidates else candidates
