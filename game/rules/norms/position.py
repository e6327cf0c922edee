"""Whether a position that someone edited makes sense."""

from game.core.hexes import format_hex
from game.core.messages import Refusal, refuse
from game.rules.norms.board import GOAL
from game.rules.norms.building import enclosure, guarded_cells
from game.rules.norms.kit import Kit
from game.rules.norms.state import View
from game.rules.norms.ways import cut_off


def check_position(kit: Kit, view: View) -> Refusal | None:
    board = kit.board
    for seat, player in enumerate(view.players):
        who, cell = kit.pawn_name(view, seat), format_hex(player.at)
        if board.holds(view.walls, player.at):
            return refuse("N7", "pawn_on_wall", (player.at,), who=who, cell=cell)
        if board.holds(view.face_down, player.at):
            return refuse("N9", "pawn_on_tile", (player.at,), who=who, cell=cell)
        if player.at == GOAL and view.winner != seat:
            return refuse("N10", "pawn_on_goal", (player.at,), who=who)
    misplaced = (
        ("N7", "wall_on_landmark", view.walls & board.reserved),
        ("N7", "wall_on_tile", view.walls & view.face_down),
        ("N2", "tile_on_goal", view.face_down & board.goal),
    )
    for rule, code, mask in misplaced:
        if cells := board.cells_of(mask):
            return refuse(rule, code, tuple(cells), cell=format_hex(cells[0]))
    if shut_in := cut_off(board, view.walls, guarded_cells(board, view)):
        return enclosure(kit, view, "shut_in", view.walls, shut_in)
    return None
