"""What a skirmish gives the rule engine."""

from msgspec.structs import replace

from game.core import engine, tasks
from game.core.events import Acted, Event
from game.core.protocol import RESIGNED
from game.core.rulebook import Context
from game.rules.skirmish import aiming, events
from game.rules.skirmish.actions import Action, Call, Order
from game.rules.skirmish.draft import Draft
from game.rules.skirmish.effects import Casting, seats_meant
from game.rules.skirmish.filters import OBJECT
from game.rules.skirmish.manual import Resolve
from game.rules.skirmish.object_effects import EFFECTS
from game.rules.skirmish.state import Ending, Script
from game.rules.skirmish.turn import Close, Next, Pass, begin_with_act

NOBODY = "-"
"""No unit has this id."""


class SkirmishEngine(engine.Engine[Draft, Script]):
    effects = EFFECTS
    script_type = Script

    def seat_to_move(self, draft: Draft) -> int:
        return draft.state.agenda[0].seat

    def owners(self, draft: Draft, script: Script) -> list[Context]:
        if aiming.needs_unit(draft.field, script.effect):
            return [Context(draft.side_of(unit), unit) for unit in aiming.targets(draft.field, script)]
        return [Context(seat, script.unit) for seat in seats_meant(draft, script.seat, script.effect.who)]

    def handed_to(self, draft: Draft, script: Script, seat: int) -> Script:
        """Another seat has cast nothing. Its unit is the one of its own that the script is about, if any."""
        if seat == script.seat:
            return script
        own = self.rules.units_of(draft.field, seat)
        unit = next(
            (each for each in (script.unit, script.target, script.chosen) if each in own), script.unit
        )
        return replace(script, seat=seat, unit=unit, cast=None)

    def act(self, draft: Draft, seat: int, act: tasks.Act) -> None:
        if act.unit and draft.state.active is None:
            begin_with_act(draft, seat, act)
        else:
            super().act(draft, seat, act)

    def end_turn(self, draft: Draft, seat: int, unit: str) -> None:
        """With no unit, the seat's whole turn ends: merely passing could go on for ever."""
        for each in () if unit else draft.field.yet_to_act(seat):
            draft.change_unit(each.id, acted=True)
        draft.tasks = (Close(seat), *draft.tasks[1:])

    def win_by_resignation(self, draft: Draft, winner: int) -> None:
        draft.finish(Ending(winner, RESIGNED))

    def withdraw(self, draft: Draft, seat: int) -> None:
        """S11. Its other decisions lapse by themselves, for want of units."""
        for unit in self.rules.units_of(draft.field, seat):
            if draft.field.models_of(unit):
                draft.emit(events.Removed(seat, unit, draft.take_off(unit)))
            draft.change_unit(unit, withdrawn=True, power=0, arrives=0, roll=0)
        draft.tasks = tuple(
            task for task in draft.tasks if not (isinstance(task, Resolve | Pass) and task.seat == seat)
        )

    def is_banned(self, draft: Draft, script: Script) -> bool:
        return self.rules.ban(draft.field, script.seat, "target", script.unit) is not None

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
        cause = rule.cause
        if isinstance(event, Acted) and event.unit and cause and cause.event and cause.name == event.name:
            cause = replace(cause, event=cause.event | {OBJECT: self._object_of(draft, event)})
        return Script(rule.seat, cause, rule.effects, args.get("unit") or "", structure)

    def _object_of(self, draft: Draft, event: Acted) -> str:
        """The one that an action has just been spent on, or else the nearest."""
        rule = self.rules.actions[event.name]
        names = self.rules.objects_for(draft.field, rule, Context(event.seat, event.unit or ""))
        latest = draft.state.memory.spent[-1:]
        return next((name for name in names if self.rules.once_key(rule, name) in latest), names[0])

    def asks(self, draft: Draft, script: Script) -> bool:
        return len(aiming.targets(draft.field, script)) > 1

    def answer(self, draft: Draft, script: Script, action: Order) -> None:
        if aiming.needs_structure(draft.field, script.effect):
            draft.then(replace(script, structure=action.unit))
        elif script.effect.among:
            draft.then(replace(script, chosen=action.unit, among=script.effect.among))
        elif script.effect.who == "self":
            draft.then(replace(script, unit=action.unit))
        else:
            draft.then(replace(script, target=action.unit))

    def rest_of(self, draft: Draft, script: Script) -> Script:
        """A choice that was never asked, for want of a second unit, still serves the effects that follow."""
        rest, among = super().rest_of(draft, script), script.effect.among
        if among is None or among == script.among:
            return rest
        found = aiming.targets(draft.field, script)
        return replace(rest, chosen=found[0] if len(found) == 1 else NOBODY, among=among)

    def judged(self, draft: Draft, script: Script) -> Script:
        """With `units`, the effect is judged and run at once, since each match has its own answer."""
        if script.effect.units is None:
            return super().judged(draft, script)
        self.run_first(draft, script)
        return replace(script, effects=script.effects[1:])

    def run_first(self, draft: Draft, script: Script) -> None:
        """Every match is judged before any is touched."""
        if script.effect.units is None:
            super().run_first(draft, script)
            return
        judge, alone = super().judged, replace(script, effects=script.effects[:1])
        units = aiming.matching(draft.field, script)
        verdicts = {unit: judge(draft, replace(alone, unit=unit)).effects for unit in units}
        for unit, effects in verdicts.items():
            if effects and not draft.is_over:
                super().run_first(draft, replace(script, chosen=unit, effects=effects))

    def roll(self, draft: Draft, script: Script, faces: int) -> int:
        if script.cast:
            purpose = draft.purpose("effect", script.unit)
        else:
            purpose = draft.purpose("rule", f"{script.seat}/{script.name}")
        face = draft.chance.die(purpose, faces)
        draft.emit(events.Roll(script.seat, script.name, face, faces))
        return face

    def run_effect(self, draft: Draft, script: Script) -> None:
        if target := aiming.target_of(draft.field, script):
            self.effects[script.effect.effect].run(Casting(draft, script, target), script.effect)
