"""The effects of Les Norms: N12 to N18, and those that only house rules use.

An effect that asks for a cell or a tile runs once for each of its count, and its script then has the answer.
"""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.core.effects import Effect, Effects
from game.core.hexes import format_hex
from game.core.names import find_name
from game.core.tasks import Cause
from game.rules.norms import events
from game.rules.norms.asking import WHERE_IT_IS, WHERE_IT_WAS
from game.rules.norms.box import FARTHEST
from game.rules.norms.draft import Draft
from game.rules.norms.state import MOST_OWED, SEVERAL, Script

ANYONE = ("self", "opponent", *SEVERAL)
EFFECTS = Effects.shared(ANYONE)

MOST_IDLE_TURNS = 12
"""Once this many turns have started since the last decision, `end_turn` lapses."""

RACE = ("steps_to_goal", "lead", "rank", "last")
WALLS = ("bag", "walls", *RACE)
TILES = ("hand", "tiles")
PAWNS = ("nearest_opponent", *RACE, *TILES)
"""The counts that may change with the walls, the tiles, and a pawn's place."""

Cells = Annotated[int, Meta(ge=0, le=FARTHEST)]


class Reach(Struct, frozen=True):
    """As the crow flies."""

    within: Cells | None = None


class StepBack(Struct, frozen=True):
    avoid_tiles: bool = False
    within: Cells | None = None


class MoveWall(Reach, frozen=True):
    """A `slide` of 0 is any distance."""

    slide: Cells = 0
    spare_new: bool = False


class GiveTile(Reach, frozen=True):
    tile: str = ""


def is_put_off(draft: Draft, script: Script) -> bool:
    """N14."""
    is_asked_for = script.effect.effect == "extra_wall" and not script.effect.which and bool(script.cause)
    return is_asked_for and draft.options_of(script.seat).stop_next_turn


def lapse(draft: Draft, script: Script) -> None:
    draft.emit(events.NoEffect(script.subject, script.effect.effect))


@EFFECTS.add(ANYONE, details=Reach, that=WHERE_IT_IS)
def extra_step(draft: Draft, script: Script) -> None:
    draft.owe(script.subject, "extra_steps", script.effect.count)
    draft.emit(events.ExtraStep(script.subject, script.effect.count, by=script.seat))


@EFFECTS.add()
def extend_move(draft: Draft, script: Script) -> None:
    view, count = draft.state, script.effect.count
    if script.seat != view.turn or not view.recent.steps or view.recent.is_over:
        lapse(draft, script)
        return
    draft.change(steps_left=min((view.steps_left or 0) + count, MOST_OWED))
    draft.emit(events.ExtraStep(script.seat, count, by=script.seat))


@EFFECTS.add(that=WHERE_IT_WAS, changes=WALLS)
def extra_wall(draft: Draft, script: Script) -> None:
    if script.cell is not None:
        draft.build(script.seat, script.cell)
    elif is_put_off(draft, script):
        draft.owe(script.seat, "extra_walls", script.effect.count)
        draft.emit(events.WallPutOff(script.seat, script.effect.count))
    else:
        lapse(draft, script)


@EFFECTS.add(that=WHERE_IT_WAS, changes=PAWNS)
def jump(draft: Draft, script: Script) -> None:
    """It is the turn's move, unless a house rule gives it."""
    if script.cell is None:
        lapse(draft, script)
        return
    if script.seat == draft.state.turn and draft.state.steps_left is None and not script.is_rule:
        draft.start_move()
    draft.move(script.seat, script.cell, "jump")


@EFFECTS.add(ANYONE, details=StepBack, that=WHERE_IT_WAS, changes=PAWNS)
def step_back(draft: Draft, script: Script) -> None:
    """A pawn that cannot step back misses a turn instead."""
    draft.end_move(script.subject)
    if script.cell is not None:
        draft.move(script.subject, script.cell, "step_back", script.seat)
    else:
        lapse(draft, script)
        miss_turn(draft, replace(script, effects=(Effect("miss_turn", script.effect.who),)))


@EFFECTS.add(ANYONE, None, Reach, that=WHERE_IT_IS, changes=PAWNS)
def to_terminus(draft: Draft, script: Script) -> None:
    draft.end_move(script.subject)
    draft.move(script.subject, draft.state.players[script.subject].terminus, "terminus", script.seat)


@EFFECTS.add(details=Reach, that=WHERE_IT_IS, changes=WALLS)
def remove_wall(draft: Draft, script: Script) -> None:
    if script.cell is None:
        lapse(draft, script)
    else:
        draft.move_wall(script.cell, None)
        draft.emit(events.WallRemoved(script.seat, format_hex(script.cell)))


@EFFECTS.add(details=MoveWall, that=WHERE_IT_IS, changes=RACE)
def move_wall(draft: Draft, script: Script) -> None:
    if script.origin is None or script.cell is None:
        lapse(draft, script)
    else:
        draft.move_wall(script.origin, script.cell)
        draft.emit(events.WallMoved(script.seat, format_hex(script.origin), format_hex(script.cell)))


@EFFECTS.add(details=Reach, that=WHERE_IT_IS, changes=TILES)
def take_tile(draft: Draft, script: Script) -> None:
    if script.cell is None:
        lapse(draft, script)
    else:
        draft.turn_up(script.seat, script.cell, arrived=False)


@EFFECTS.add(details=Reach, that=WHERE_IT_IS)
def peek(draft: Draft, script: Script) -> None:
    seat, cell = script.seat, script.cell
    if cell is None:
        lapse(draft, script)
        return
    draft.change_player(seat, peeked=draft.state.players[seat].peeked | 1 << draft.kit.board.bit[cell])
    draft.emit(events.Peek(seat, format_hex(cell)))
    if cell in draft.faces:
        draft.emit(events.TileSeen(seat, format_hex(cell), draft.faces[cell]))


@EFFECTS.add(ANYONE, details=GiveTile, that=("tile",), changes=("hand",))
def give_tile(draft: Draft, script: Script) -> None:
    if script.gives_from_box:
        for _ in range(script.effect.count):
            _give_from_box(draft, script)
    elif script.tile is None:
        lapse(draft, script)
    else:
        draft.hand_over(script.tile, script.seat, script.subject)
        draft.emit(events.TileGiven(script.subject, script.tile, "hand", by=script.seat))


def _give_from_box(draft: Draft, script: Script) -> None:
    kit, seat = draft.kit, script.subject
    named = find_name(script.effect.details["tile"], kit.tiles)
    held = [named] if named else [each for each in kit.tile_set() if kit.tiles[each].when == "held"]
    if not held:
        lapse(draft, script)
        return
    tile = kit.tiles[draft.chance.pick(held, f"box/{seat}")]
    draft.change(added=(*draft.state.added, tile.name))
    draft.emit(events.TileGiven(seat, tile.name, "box", by=script.seat))
    if tile.when == "held":
        draft.keep(seat, tile.name)
    else:
        draft.discard(tile.name)
        draft.set_off(Script(seat, Cause("tile", tile.name), tile.do))


@EFFECTS.add(("opponent", "opponents", "teammates"), details=Reach, that=("tile",), changes=("hand",))
def steal_tile(draft: Draft, script: Script) -> None:
    if script.tile is None:
        draft.emit(events.NoEffect(script.seat, script.effect.effect))
    else:
        draft.hand_over(script.tile, script.subject, script.seat)
        draft.emit(events.TileStolen(script.seat, script.tile, script.subject))


@EFFECTS.add(("opponent",), None, Reach, that=WHERE_IT_IS, changes=PAWNS)
def swap_places(draft: Draft, script: Script) -> None:
    mine, theirs = draft.state.players[script.seat].at, draft.state.players[script.subject].at
    for seat, cell in ((script.seat, theirs), (script.subject, mine)):
        draft.end_move(seat)
        draft.move(seat, cell, "swap", script.seat)


@EFFECTS.add(ANYONE, details=Reach, that=WHERE_IT_IS)
def miss_turn(draft: Draft, script: Script) -> None:
    draft.owe(script.subject, "skips", script.effect.count)
    draft.emit(events.TurnOwed(script.subject, script.effect.count, by=script.seat))


@EFFECTS.add(ANYONE, details=Reach, that=WHERE_IT_IS)
def extra_turn(draft: Draft, script: Script) -> None:
    draft.owe(script.subject, "extra_turns", script.effect.count)
    draft.emit(events.ExtraTurn(script.subject, script.effect.count, by=script.seat))


@EFFECTS.add(counts=None)
def end_turn(draft: Draft, script: Script) -> None:
    idle_turns = sum(isinstance(each, events.TurnStart) for each in draft.events)
    if script.seat != draft.state.turn or idle_turns >= MOST_IDLE_TURNS:
        lapse(draft, script)
    else:
        draft.end_turn()
        draft.emit(events.TurnCut(script.seat))


@EFFECTS.add(("self", "opponent"), counts=None)
def win(draft: Draft, script: Script) -> None:
    draft.win(script.subject, "effect")
