"""The one judge: whether an action answers the decision in hand, be it a phase's or a house rule's."""

from typing import Any, ClassVar

from game.core.chance import Chance
from game.core.effects import Effect
from game.core.messages import Refusal, refuse
from game.core.tasks import Task
from game.rules.skirmish.actions import Action, Order, verb_of
from game.rules.skirmish.armies import UNIT
from game.rules.skirmish.draft import Draft
from game.rules.skirmish.field import Field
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


RANDOM = "random"
"""The purpose of a random action's draws."""
DEPLOYING = ("deploy", "withdraw")
ENTERING = ("wound", "heal", "damage", "rout", "rally", "done")


class Decision(Task, frozen=True):
    """A task that may need a player: `verbs` answer it, and `rule` asks it."""

    verbs: ClassVar[tuple[str, ...]]

    def rule(self, field: Field) -> str:
        return "B4"

    def takes(self, field: Field, verb: str) -> bool:
        return verb in self.verbs

    def needs_player(self, field: Field) -> bool:
        return True

    def waits(self, draft: Draft) -> bool:
        return self.needs_player(draft.field)

    def check(self, field: Any, action: Any) -> Refusal | None:
        """It is asked only about an action with one of its verbs."""
        return None

    def choices(self, field: Any) -> list[Action]:
        """Every answer, or a useful sample where moves are continuous."""
        raise NotImplementedError

    def random_action(self, field: Field, chance: Chance) -> Action:
        return chance.pick(self.choices(field), RANDOM)


class Target(Decision, frozen=True):
    """Stands for the house rule at the head of the agenda, whose effect could fall on several things."""

    verbs = ("target",)

    def rule(self, field: Field) -> str:
        return "B12"

    def needs_player(self, field: Field) -> bool:
        return len(targets(field)) > 1

    def check(self, field: Field, action: Order) -> Refusal | None:
        allowed = targets(field)
        if action.unit in allowed:
            return None
        return refuse("B12", "not_a_target", name=field.state.script.name, targets=", ".join(allowed))

    def choices(self, field: Field) -> list[Action]:
        return [Order("target", name) for name in targets(field)]


def decision_of(field: Field) -> Decision | None:
    task = field.state.agenda[0] if field.state.agenda else None
    if isinstance(task, Script):
        return Target(task.seat)
    return task if isinstance(task, Decision) else None


def choices(field: Field) -> list[Action]:
    decision = decision_of(field)
    return decision.choices(field) if decision else []


def check(field: Field, action: Action) -> Refusal | None:
    decision, verb = decision_of(field), verb_of(action)
    if decision is None:
        return refuse(field.terms.ending_rule, "game_over")
    if verb == "time_up":
        return _check_clock(field)
    if decision.takes(field, verb):
        return decision.check(field, action)
    if verb in ENTERING and not field.book.manual:
        return refuse("B14", "not_manual")
    if verb in DEPLOYING and field.state.turn:
        return refuse(field.terms.deployment_rule, "deployment_over")
    return refuse(decision.rule(field), f"must_{decision.kind}")


def _check_clock(field: Field) -> Refusal | None:
    if not field.options.clock_minutes:
        return refuse(field.terms.battle_rule, "no_clock")
    return refuse(field.terms.battle_rule, "time_already_up") if field.state.time_up else None
