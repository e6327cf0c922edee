"""What the house rules that an action sets off are worth. Each face of their rolls is weighed."""

from collections.abc import Sequence
from functools import partial
from math import fsum

from game.bots.antigemme.attacks import effects_worth
from game.bots.antigemme.stakes import Stakes
from game.core.effects import Effect
from game.rules.antigemme import Field, Target
from game.rules.antigemme.scenario import trial_draft
from game.rules.skirmish.actions import Action, Attack, Move, Order


def rules_worth(stakes: Stakes, field: Field, action: Action) -> float:
    """To the seat that acts. Only the rules on the move, the attack or the drink itself are foreseen."""
    triggers = field.book.setup.triggers
    if not triggers:
        return 0.0
    match action:
        case Move():
            kind = "move"
        case Attack():
            kind = "attack"
        case Order("elixir"):
            kind = "elixir"
        case _:
            return 0.0
    seat = field.units[action.unit].side
    draft = trial_draft(field)
    due = (
        rule for rule in triggers if rule.on == kind and rule.holds(partial(draft.engine.count, draft), seat)
    )
    return fsum(_best_aimed(stakes, rule.do, seat, action.unit) for rule in due)


def _best_aimed(stakes: Stakes, effects: Sequence[Effect], seat: int, unit: str) -> float:
    names = dict.fromkeys(model.unit for model in stakes.field.state.models)
    return max(effects_worth(stakes, effects, seat, unit, whole(stakes.field, name)) for name in names)


def whole(field: Field, name: str) -> Target:
    """A unit, or all of a column's puppets, as a house rule sees them."""
    models = tuple(model for model in field.state.models if model.unit == name)
    return Target(models[0].id, "neutrals" if models[0].is_neutral else "unit", models, name)
