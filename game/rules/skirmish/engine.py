"""What a skirmish gives the rule engine."""

from collections.abc import Callable, Mapping
from typing import Any, ClassVar

from msgspec.structs import replace

from game.core import engine
from game.core.events import Event
from game.rules.skirmish import events
from game.rules.skirmish.actions import Action, Call, Order
from game.rules.skirmish.attacks import Volley
from game.rules.skirmish.draft import Draft
from game.rules.skirmish.effects import EFFECTS, Cast, Casting
from game.rules.skirmish.field import Target
from game.rules.skirmish.judge import needs_structure, needs_unit, targets
from game.rules.skirmish.state import Script, other
from game.rules.skirmish.turn import Next

COUNTS: dict[str, Callable[[Draft, int], int]] = {
    "turn": lambda draft, seat: draft.state.turn,
    "points": lambda draft, seat: draft.state.vp[seat],
    "lead": lambda draft, seat: draft.state.vp[seat] - draft.state.vp[other(seat)],
    "units": lambda draft, seat: len(draft.field.units_of(seat)),
    "models": lambda draft, seat: sum(model.side == seat for model in draft.state.models),
    "opponent_units": lambda draft, seat: len(draft.field.units_of(other(seat))),
}


class SkirmishEngine(engine.Engine[Draft, Script]):
    effects = EFFECTS
    counts: ClassVar[Mapping[str, Callable[[Any, int], int]]] = COUNTS

    def phase(self, draft: Draft) -> engine.Task:
        return Next()

    def interrupts(self, draft: Draft) -> bool:
        draft.leaders = {}
        return False

    def play(self, draft: Draft, action: Action) -> None:
        """The clock answers no decision."""
        if action != Call("time_up"):
            super().play(draft, action)
            return
        draft.change(time_up=True)
        draft.emit(events.TimeUp(max(draft.state.turn, 1)))
        self.settle(draft)

    def script_of(self, draft: Draft, rule: engine.Script, event: Event) -> Script:
        """It starts from the unit and the structure that its event is about, if any."""
        args = event.args
        index = args.get(draft.book.terms.structure)
        structure = "" if index is None else draft.field.structures[index].id
        return Script(rule.seat, rule.cause, rule.effects, args.get("unit") or "", structure)

    def asks(self, draft: Draft, script: Script) -> bool:
        return len(targets(draft.field, script)) > 1

    def answer(self, draft: Draft, script: Script, action: Order) -> None:
        if needs_structure(draft.field, script.effect):
            draft.then(replace(script, structure=action.unit))
        elif script.effect.who == "self":
            draft.then(replace(script, unit=action.unit))
        else:
            draft.then(replace(script, target=action.unit))

    def roll(self, draft: Draft, script: Script, faces: int) -> int:
        if isinstance(script, Cast):
            purpose = draft.purpose("effect", script.unit)
        else:
            purpose = draft.purpose("rule", f"{script.seat}/{script.name}")
        face = draft.chance.die(purpose, faces)
        draft.emit(events.Roll(script.seat, script.name, face, faces))
        return face

    def run_effect(self, draft: Draft, script: Script) -> None:
        if isinstance(script, Cast):
            casting = Casting(draft, script, script.volley, script.successes)
        elif target := _target_of(draft, script):
            # A spell's effects serve as they are, cast with one success by the target upon itself.
            casting = Casting(draft, script, Volley(target, target.models[:1], 0, None, None), successes=1)
        else:
            return
        self.effects[script.effect.effect].run(casting, script.effect)


def _target_of(draft: Draft, script: Script) -> Target | None:
    """None if the rule's next effect needs something to fall on, and there is nothing."""
    field = draft.field
    if not needs_structure(field, script.effect) and not needs_unit(field, script.effect):
        return Target("", "unit")
    for name in targets(field, script):
        models = tuple(each for each in draft.state.models if each.unit == name)
        return Target(models[0].id, "unit", models) if models else field.target(name)
    return None
