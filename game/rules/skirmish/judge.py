"""The one judge: whether an action answers the decision in hand, be it a phase's or a house rule's."""

from typing import Any, ClassVar

from game.core.chance import Chance
from game.core.messages import Refusal, refuse
from game.core.tasks import Task
from game.rules.skirmish.actions import Action, Order, verb_of
from game.rules.skirmish.aiming import targets
from game.rules.skirmish.draft import Draft
from game.rules.skirmish.field import Field
from game.rules.skirmish.state import Script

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


class Picking(Decision, frozen=True, tag="pick"):
    """Stands for the script at the head of the agenda, whose options the shared engine offers and judges."""

    verbs = ()

    def choices(self, field: Field) -> list[Action]:
        return []


def decision_of(field: Field) -> Decision | None:
    task = field.state.agenda[0] if field.state.agenda else None
    if isinstance(task, Script):
        return Picking(task.seat) if task.is_pick else Target(task.seat)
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
