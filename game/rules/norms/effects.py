"""What Les Norms gives the rule engine: its effects (N12 to N18) and its counts.

An effect that asks for a cell runs once for each of its count, and its script then has the `cell`.
"""

from msgspec import Struct
from msgspec.structs import replace

from game.core import engine, tasks
from game.core.effects import Effect, Effects
from game.core.events import Event
from game.core.hexes import format_hex
from game.core.rulebook import Context
from game.rules.norms import events
from game.rules.norms.actions import ChooseCell, ChooseSeat, Move, Wall
from game.rules.norms.draft import Draft
from game.rules.norms.playing import has_answer
from game.rules.norms.state import MOST_IN_BAG, SEVERAL, Kind, Script
from game.rules.norms.turn import TURN

ANYONE = ("self", "opponent", *SEVERAL)
EFFECTS = Effects.shared(ANYONE)


class StepBack(Struct, frozen=True):
    avoid_tiles: bool = False


def is_put_off(draft: Draft, script: Script) -> bool:
    """N14."""
    return script.effect.effect == "extra_wall" and draft.kit.options.stop_next_turn and bool(script.cause)


def _lapse(draft: Draft, script: Script) -> None:
    draft.emit(events.NoEffect(script.subject, script.effect.effect))


@EFFECTS.add(ANYONE)
def extra_step(draft: Draft, script: Script) -> None:
    draft.owe(script.subject, "extra_steps", script.effect.count)
    draft.emit(events.ExtraStep(script.subject, script.effect.count, by=script.seat))


@EFFECTS.add()
def extra_wall(draft: Draft, script: Script) -> None:
    if script.cell is not None:
        draft.build(script.seat, script.cell)
    elif is_put_off(draft, script):
        draft.owe(script.seat, "extra_walls", script.effect.count)
        draft.emit(events.WallPutOff(script.seat, script.effect.count))
    else:
        _lapse(draft, script)


@EFFECTS.add()
def jump(draft: Draft, script: Script) -> None:
    """It is the turn's move, unless a house rule gives it."""
    if script.cell is None:
        _lapse(draft, script)
        return
    if script.seat == draft.state.turn and draft.state.steps_left is None and not script.is_rule:
        draft.start_move()
    draft.move(script.seat, script.cell, "jump")


@EFFECTS.add(ANYONE, details=StepBack)
def step_back(draft: Draft, script: Script) -> None:
    """A pawn that cannot step back misses a turn instead."""
    draft.end_move(script.subject)
    if script.cell is not None:
        draft.move(script.subject, script.cell, "step_back", script.seat)
    else:
        _lapse(draft, script)
        miss_turn(draft, replace(script, effects=(Effect("miss_turn", script.effect.who),)))


@EFFECTS.add(ANYONE, counts=None)
def to_terminus(draft: Draft, script: Script) -> None:
    draft.end_move(script.subject)
    draft.move(script.subject, draft.state.players[script.subject].terminus, "terminus", script.seat)


@EFFECTS.add()
def remove_wall(draft: Draft, script: Script) -> None:
    if script.cell is None:
        _lapse(draft, script)
        return
    walls = draft.state.walls ^ 1 << draft.kit.board.bit[script.cell]
    draft.change(walls=walls, bag=min(draft.state.bag + 1, MOST_IN_BAG))
    draft.emit(events.WallRemoved(script.seat, format_hex(script.cell)))


@EFFECTS.add()
def take_tile(draft: Draft, script: Script) -> None:
    if script.cell is None:
        _lapse(draft, script)
    else:
        draft.turn_up(script.seat, script.cell, arrived=False)


@EFFECTS.add(("opponent",), counts=None)
def swap_places(draft: Draft, script: Script) -> None:
    mine, theirs = draft.state.players[script.seat].at, draft.state.players[script.subject].at
    for seat, cell in ((script.seat, theirs), (script.subject, mine)):
        draft.end_move(seat)
        draft.move(seat, cell, "swap", script.seat)


@EFFECTS.add(ANYONE)
def miss_turn(draft: Draft, script: Script) -> None:
    draft.owe(script.subject, "skips", script.effect.count)
    draft.emit(events.TurnOwed(script.subject, script.effect.count, by=script.seat))


@EFFECTS.add(("self", "opponent"), counts=None)
def win(draft: Draft, script: Script) -> None:
    draft.win(script.subject, "effect")


class NormsEngine(engine.Engine[Draft, Script]):
    effects = EFFECTS
    script_type = Script

    def seat_to_move(self, draft: Draft) -> int:
        return draft.state.seat

    def owners(self, draft: Draft, script: Script) -> list[Context]:
        return [Context(seat) for seat in self._subjects(script)]

    def _subjects(self, script: Script) -> list[int]:
        if script.effect.who == "teammates":
            return self.rules.teammates(script.seat)
        return self.rules.opponents(script.seat) if script.effect.who == "opponents" else [script.subject]

    def end_turn(self, draft: Draft, seat: int, unit: str) -> None:
        draft.change(steps_left=0)

    def handed_to(self, draft: Draft, script: Script, seat: int) -> Script:
        return script if seat == script.seat else replace(script, seat=seat, target=self._only_opponent(seat))

    def _only_opponent(self, seat: int) -> int | None:
        opponents = self.rules.opponents(seat)
        return opponents[0] if len(opponents) == 1 else None

    def is_banned(self, draft: Draft, script: Script) -> bool:
        verb = {Kind.WALL: "wall", Kind.JUMP: "move", Kind.STEP_BACK: "move"}.get(
            script.asks or Kind.TURN, "choose"
        )
        return self.rules.ban(draft.state, script.seat, verb) is not None

    def phase(self, draft: Draft) -> tasks.Task:
        return TURN

    def script_of(self, draft: Draft, rule: tasks.Script, event: Event) -> Script:
        return Script(rule.seat, rule.cause, rule.effects, self._only_opponent(rule.seat))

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
        if script.effect.who not in SEVERAL:
            EFFECTS[script.effect.effect].run(draft, script)
            return
        aimed = (replace(script.effect, who="opponent"),)
        draft.then(*(replace(script, effects=aimed, target=each) for each in self._subjects(script)))
