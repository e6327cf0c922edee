"""What a skirmish gives the rule engine."""

from msgspec.structs import replace

from game.core import engine, tasks
from game.core.events import Event
from game.core.rulebook import Context
from game.rules.skirmish import events
from game.rules.skirmish.actions import Action, Call, Order
from game.rules.skirmish.attacks import Volley
from game.rules.skirmish.draft import Draft
from game.rules.skirmish.effects import EFFECTS, Cast, Casting
from game.rules.skirmish.field import Target
from game.rules.skirmish.judge import needs_structure, needs_unit, targets
from game.rules.skirmish.state import Script, other
from game.rules.skirmish.turn import Close, Next


class SkirmishEngine(engine.Engine[Draft, Script]):
    effects = EFFECTS
    script_type = Script

    def seat_to_move(self, draft: Draft) -> int:
        return draft.state.agenda[0].seat

    def owners(self, draft: Draft, script: Script) -> list[Context]:
        return [Context(other(script.seat) if script.effect.who == "opponent" else script.seat, script.unit)]

    def handed_to(self, draft: Draft, script: Script, seat: int) -> Script:
        target = script.volley.target.unit if isinstance(script, Cast) else script.target
        return Script(seat, script.cause, script.effects, script.unit, script.structure, target)

    def end_turn(self, draft: Draft, seat: int, unit: str) -> None:
        draft.tasks = (Close(seat), *draft.tasks[1:])

    def phase(self, draft: Draft) -> tasks.Task:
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

    def script_of(self, draft: Draft, rule: tasks.Script, event: Event) -> Script:
        """It starts from the unit and the structure that its event is about, if any."""
        args = event.args
        index = args.get(draft.book.terms.structure)
        structure = "" if index is None else draft.field.structures[index].id
        return Script(rule.seat, rule.cause, rule.effects, args.get("unit") or "", structure)

    def asks(self, draft: Draft, script: Script) -> bool:
        return not isinstance(script, Cast) and len(targets(draft.field, script)) > 1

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
