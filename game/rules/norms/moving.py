"""Where a pawn may go, and what it may reach: N6, N12, N15 and the cells of N18."""

from game.core.hexes import DIRECTIONS, Hex, add, distance, format_hex, neighbours, subtract
from game.core.messages import Refusal, refuse
from game.rules.norms.kit import Kit
from game.rules.norms.state import Script, View
from game.rules.norms.ways import cut_off

JUMPS = {add(direction, direction): direction for direction in DIRECTIONS}
"""From a pawn to where it lands, and to the wall that it crosses."""


def check_step(kit: Kit, view: View, seat: int, cell: Hex, rule: str = "N6") -> Refusal | None:
    if cell not in kit.board.bit:
        return refuse(rule, "off_board", cell=format_hex(cell))
    if subtract(cell, view.players[seat].at) not in DIRECTIONS:
        return refuse(rule, "not_a_neighbour", (cell,), who=kit.pawn_name(view, seat))
    return _check_room(kit, view, cell, rule)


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
    if refusal := _check_room(kit, view, cell, "N12"):
        return refusal
    if cut_off(board, view.walls, 1 << board.bit[cell]):
        return refuse("N12", "landing_shut_in", (cell,))
    return None


def check_step_back(kit: Kit, view: View, script: Script, cell: Hex) -> Refusal | None:
    if refusal := check_step(kit, view, script.subject, cell, "N15"):
        return refusal
    here, there = distance(view.players[script.subject].at), distance(cell)
    if there <= here:
        return refuse("N15", "not_farther", (cell,), here=here, there=there)
    if script.effect.details.get("avoid_tiles") and kit.board.holds(view.face_down, cell):
        return refuse("N18", "tile_in_the_way", (cell,))
    return None


def check_script_cell(kit: Kit, view: View, script: Script, cell: Hex) -> Refusal | None:
    """Whether a cell suits an effect that moves a pawn, or that takes something from beside one."""
    name = script.effect.effect
    if name == "jump":
        return check_jump(kit, view, script.seat, cell)
    if name == "step_back":
        return check_step_back(kit, view, script, cell)
    if distance(view.players[script.seat].at, cell) != 1:
        return refuse("N18", "out_of_reach", who=kit.pawn_name(view, script.seat))
    if name == "remove_wall":
        return None if kit.board.holds(view.walls, cell) else refuse("N18", "no_wall_there")
    return None if kit.board.holds(view.face_down, cell) else refuse("N18", "no_tile_there")


def steps(kit: Kit, view: View, seat: int) -> list[Hex]:
    room = _room(kit, view)
    return [cell for cell, bit in kit.board.beside(view.players[seat].at) if room >> bit & 1]


def turn_goes_on(kit: Kit, view: View) -> bool:
    """Whether the player has yet to move or build, or owes a step that can be taken."""
    return view.steps_left is None or (view.steps_left > 0 and bool(steps(kit, view, view.turn)))


def script_cells(kit: Kit, view: View, script: Script) -> list[Hex]:
    at = view.players[script.subject].at
    near = [add(at, jump) for jump in JUMPS] if script.effect.effect == "jump" else neighbours(at)
    return [cell for cell in near if not check_script_cell(kit, view, script, cell)]


def has_room(kit: Kit, view: View, cell: Hex) -> bool:
    return kit.board.holds(_room(kit, view), cell)


def _room(kit: Kit, view: View) -> int:
    """N6: the cells where a pawn may be put. Lists ask this, and `_check_room` says why not."""
    room = kit.board.floor & ~view.walls
    if kit.options.pawns_block:
        for player in view.players:
            room &= ~(1 << kit.board.bit[player.at])
    return room


def _check_room(kit: Kit, view: View, cell: Hex, rule: str) -> Refusal | None:
    if has_room(kit, view, cell):
        return None
    if kit.board.holds(view.walls, cell):
        return refuse(rule, "wall_in_the_way", (cell,))
    seat = next(seat for seat, player in enumerate(view.players) if player.at == cell)
    return refuse("N6", "pawn_in_the_way", (cell,), who=kit.pawn_name(view, seat))
