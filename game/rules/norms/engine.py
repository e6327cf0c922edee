"""What Les Norms gives the rule engine."""

from collections.abc import Callable

from msgspec.structs import replace

from game.core import engine
from game.core.events import Event
from game.rules.norms import events
from game.rules.norms.actions import ChooseCell, ChooseSeat, Move, Wall
from game.rules.norms.draft import Draft
from game.rules.norms.effects import EFFECTS, is_put_off
from game.rules.norms.playing import has_answer
from game.rules.norms.state import Script
from game.rules.norms.turn import TURN
from game.rules.norms.ways import steps_to_goal


def _steps(draft: Draft, seat: int) -> int:
    return steps_to_goal(draft.kit.board, draft.state.walls, draft.state.players[seat].at) or 0


def _lead(draft: Draft, seat: int) -> int:
    return min(_steps(draft, other) for other in draft.state.opponents(seat)) - _steps(draft, seat)


COUNTS: dict[str, Callable[[Draft, int], int]] = {
    "turn": lambda draft, seat: draft.state.round,
    "steps_to_goal": _steps,
    "lead": _lead,
    "hand": lambda draft, seat: len(draft.state.players[seat].hand),
    "bag": lambda draft, seat: draft.state.bag,
    "walls": lambda draft, seat: draft.state.walls.bit_count(),
    "tiles": lambda draft, seat: draft.state.face_down.bit_count(),
    "players": lambda draft, seat: draft.kit.seats,
}


class NormsEngine(engine.Engine[Draft, Script]):
    effects = EFFECTS
    counts = COUNTS

    def phase(self, draft: Draft) -> engine.Task:
        return TURN

    def script_of(self, draft: Draft, rule: engine.Script, event: Event) -> Script:
        opponents = draft.state.opponents(rule.seat)
        return Script(rule.seat, rule.cause, rule.effects, opponents[0] if len(opponents) == 1 else None)

    def asks(self, draft: Draft, script: Script) -> bool:
        is_answered = script.cell is not None or is_put_off(draft, script)
        return not is_answered and has_answer(draft.kit, draft.state, script)

    def answer(self, draft: Draft, script: Script, action: ChooseSeat | ChooseCell | Move | Wall) -> None:
        if isinstance(action, ChooseSeat):
            draft.then(replace(script, target=action.target))
            draft.emit(events.Target(script.seat, action.target))
            return
        effect, *rest = script.effects
        if effect.count > 1:
            rest.insert(0, replace(effect, count=effect.count - 1))
        draft.set_off(replace(script, effects=tuple(rest)))
        draft.set_off(replace(script, effects=(effect,), cell=action.cell))

    def roll(self, draft: Draft, script: Script, faces: int) -> int:
        face = draft.chance.die(f"roll/{draft.state.round}/{script.seat}/{script.name}", faces)
        draft.emit(events.Roll(script.seat, face, faces))
        return face

    def run_effect(self, draft: Draft, script: Script) -> None:
        if script.effect.who != "opponents":
            EFFECTS[script.effect.effect].run(draft, script)
            return
        aimed = (replace(script.effect, who="opponent"),)
        draft.then(
            *(replace(script, effects=aimed, target=each) for each in draft.state.opponents(script.seat))
        )
