"""The effects that tiles and abilities are written in: N12 to N18.

One that asks for a cell runs once for each of its count, and its script then has the `cell`.
"""

from msgspec import Struct
from msgspec.structs import replace

from game.core.effects import Effect, Effects
from game.core.hexes import format_hex
from game.rules.norms import events
from game.rules.norms.draft import Draft
from game.rules.norms.state import MOST_IN_BAG, Script

ANYONE = ("self", "opponent", "opponents")
EFFECTS = Effects()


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
