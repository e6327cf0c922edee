"""Where a pawn may go: N6, N12 and N15."""

from game.core.hexes import DIRECTIONS, Hex, add, distance, format_hex, subtract
from game.core.messages import Refusal, refuse
from game.rules.norms.board import GOAL
from game.rules.norms.kit import Kit
from game.rules.norms.state import Script, View
from game.rules.norms.ways import cut_off

JUMPS = {add(direction, direction): direction for direction in DIRECTIONS}
"""From a pawn to where it lands, and to the wall that it crosses."""


def check_step(kit: Kit, view: View, seat: int, cell: Hex) -> Refusal | None:
    return _check_next_to(kit, view, seat, cell, "N6") or _check_room(kit, view, seat, cell, "N6")


def _check_next_to(kit: Kit, view: View, seat: int, cell: Hex, rule: str) -> Refusal | None:
    if cell not in kit.board.bit:
        return refuse(rule, "off_board", cell=format_hex(cell))
    if subtract(cell, view.players[seat].at) not in DIRECTIONS:
        return refuse(rule, "not_a_neighbour", (cell,), who=kit.setup.seat_name(seat))
    return None


def check_jump(kit: Kit, view: View, seat: int, cell: Hex) -> Refusal | None:
    board, at = kit.board, view.players[seat].at
    direction = JUMPS.get(subtract(cell, at))
    if direction is None:
        return refuse("N12", "must_jump")
    if cell not in board.bit:
        return refuse("N12", "off_board", cell=format_hex(cell))
    over = add(at, direction)
    if not board.holds(view.walls, over):
        return refuse("N12", "no_wall_to_jump" if over in board.bit else "hole_is_no_wall", (over,))
    if refusal := _check_room(kit, view, seat, cell, "N12"):
        return refusal
    if cut_off(board, view.walls, 1 << board.bit[cell]):
        return refuse("N12", "landing_shut_in", (cell,))
    return None


def check_step_back(kit: Kit, view: View, script: Script, cell: Hex) -> Refusal | None:
    return _check_next_to(kit, view, script.subject, cell, "N15") or _check_farther(kit, view, script, cell)


def _check_farther(kit: Kit, view: View, script: Script, cell: Hex) -> Refusal | None:
    if refusal := _check_room(kit, view, script.seat, cell, "N15"):
        return refusal
    here, there = distance(view.players[script.subject].at), distance(cell)
    if there <= here:
        return refuse("N15", "not_farther", (cell,), here=here, there=there)
    if script.effect.details.get("avoid_tiles") and kit.board.holds(view.face_down, cell):
        return refuse("N18", "tile_in_the_way", (cell,))
    return None


def may_land(kit: Kit, view: View, script: Script, cell: Hex) -> bool:
    """Whether a jump or a step back may end on a cell, however far away."""
    if script.effect.effect == "step_back" and _check_farther(kit, view, script, cell):
        return False
    is_free = cell != view.players[script.subject].at and has_room(kit, view, script.seat, cell)
    return is_free and not cut_off(kit.board, view.walls, 1 << kit.board.bit[cell])


def steps(kit: Kit, view: View, seat: int) -> list[Hex]:
    room = room_for(kit, view, seat)
    return [cell for cell, bit in kit.board.beside(view.players[seat].at) if room >> bit & 1]


def turn_goes_on(kit: Kit, view: View) -> bool:
    """Whether the player has yet to move or build, or owes a step that can be taken."""
    if not view.steps_left:
        return view.steps_left is None
    return bool(steps(kit, view, view.turn)) and not kit.is_banned(view, view.turn, "move")


def has_room(kit: Kit, view: View, seat: int, cell: Hex) -> bool:
    bit = kit.board.bit.get(cell)
    return bit is not None and room_for(kit, view, seat) >> bit & 1 == 1


def room_for(kit: Kit, view: View, seat: int) -> int:
    """N6: the cells where a seat may put a pawn. Lists ask this, and `_check_room` says why not."""
    options = kit.fixed_options or kit.options_of(view, seat)
    room = kit.board.floor & ~view.walls
    if not options.goal_open:
        room &= ~kit.board.goal
    if options.pawns_block:
        for other, player in enumerate(view.players):
            if other not in view.memory.resigned:
                room &= ~(1 << kit.board.bit[player.at])
    return room


def _check_room(kit: Kit, view: View, seat: int, cell: Hex, rule: str) -> Refusal | None:
    if has_room(kit, view, seat, cell):
        return None
    if kit.board.holds(view.walls, cell):
        return refuse(rule, "wall_in_the_way", (cell,))
    if cell == GOAL:
        return refuse("N10", "goal_closed", (cell,))
    there = (other for other, player in enumerate(view.players) if player.at == cell)
    other = next(each for each in there if each not in view.memory.resigned)
    return refuse("N6", "pawn_in_the_way", (cell,), who=kit.setup.seat_name(other))
