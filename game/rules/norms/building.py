"""Where a wall may go: N7 and N8."""

from game.core.hexes import Hex, distance, format_hex
from game.core.messages import Refusal, refuse, say
from game.rules.norms.board import GOAL, Board, bits_of
from game.rules.norms.kit import Kit
from game.rules.norms.state import Script, View
from game.rules.norms.ways import enclosing_cells, flood, shut_in_by


def check_wall(kit: Kit, view: View, cell: Hex) -> Refusal | None:
    return refuse("N7", "bag_empty") if view.bag == 0 else _check_site(kit, view, view.seat, cell, view.walls)


def _check_site(kit: Kit, view: View, seat: int, cell: Hex, walls: int) -> Refusal | None:
    """`walls` are those that would stand beside the new one."""
    board = kit.board
    if cell not in board.bit:
        return refuse("N7", "wall_off_board", cell=format_hex(cell))
    bit, guarded = board.bit[cell], guarded_cells(board, view)
    if not _sites(board, view, guarded) >> bit & 1:
        return refuse("N7", "cell_taken", (cell,), what=what_occupies(board, view, cell))
    if not within_reach(kit, view, seat) >> bit & 1:
        reach = (kit.fixed_options or kit.options_of(view, seat)).build_reach
        return refuse("N7", "wall_too_far", who=kit.setup.seat_name(seat), reach=reach)
    if shut_in := shut_in_by(board, walls, guarded, bit):
        return enclosure(kit, view, "would_enclose", walls | 1 << bit, shut_in)
    return None


def may_build(board: Board, view: View, bit: int) -> bool:
    """Whether a wall from the bag could stand there, whoever built it."""
    guarded = guarded_cells(board, view)
    is_site = view.bag > 0 and _sites(board, view, guarded) >> bit & 1 == 1
    return is_site and not shut_in_by(board, view.walls, guarded, bit)


def legal_walls(board: Board, view: View) -> int:
    """The mask of the cells that `may_build` accepts."""
    if view.bag == 0:
        return 0
    guarded = guarded_cells(board, view)
    sites = _sites(board, view, guarded)
    return sites & ~enclosing_cells(board, view.walls, guarded, sites)


def within_reach(kit: Kit, view: View, seat: int) -> int:
    """The cells that are near enough for the seat to build on."""
    reach = (kit.fixed_options or kit.options_of(view, seat)).build_reach
    return kit.board.around(view.players[seat].at, reach) if reach else kit.board.floor


def walls_for(kit: Kit, view: View, seat: int) -> int:
    """The mask of the cells that `check_wall` accepts from a seat."""
    return legal_walls(kit.board, view) & within_reach(kit, view, seat)


def check_new_place(kit: Kit, view: View, script: Script, cell: Hex) -> Refusal | None:
    """Whether the wall that the script has picked may be moved there."""
    origin, slide = script.origin, script.effect.details["slide"]
    assert origin is not None
    if cell == origin:
        return refuse("N7", "wall_must_move")
    if slide and distance(origin, cell) > slide:
        return refuse("N7", "slide_too_long", (origin,), reach=slide)
    return _check_site(kit, view, script.seat, cell, view.walls ^ 1 << kit.board.bit[origin])


def new_places(kit: Kit, view: View, script: Script) -> int:
    """The mask of the cells that `check_new_place` accepts."""
    board, origin = kit.board, script.origin
    if origin is None or not board.holds(view.walls, origin):
        return 0
    sites, walls = _sites_to_move_to(kit, view, script, origin), view.walls ^ 1 << board.bit[origin]
    return sites & ~enclosing_cells(board, walls, guarded_cells(board, view), sites)


def has_new_place(kit: Kit, view: View, script: Script, origin: Hex) -> bool:
    board = kit.board
    walls, guarded = view.walls ^ 1 << board.bit[origin], guarded_cells(board, view)
    sites = bits_of(_sites_to_move_to(kit, view, script, origin))
    return any(not shut_in_by(board, walls, guarded, bit) for bit in sites)


def _sites_to_move_to(kit: Kit, view: View, script: Script, origin: Hex) -> int:
    board, slide = kit.board, script.effect.details["slide"]
    if script.spares(view, board.bit[origin]):
        return 0
    sites = wall_sites(board, view) & within_reach(kit, view, script.seat)
    return sites & board.around(origin, slide) if slide else sites


def wall_sites(board: Board, view: View) -> int:
    """N7 alone: the cells that are free to build on."""
    return _sites(board, view, guarded_cells(board, view))


def guarded_cells(board: Board, view: View) -> int:
    """N8: every pawn, and every Terminus."""
    guarded = board.terminus_mask
    for player in view.players:
        guarded |= 1 << board.bit[player.at]
    return guarded


def what_occupies(board: Board, view: View, cell: Hex) -> str:
    if cell == GOAL:
        return "goal"
    if any(each.at == cell and seat not in view.memory.resigned for seat, each in enumerate(view.players)):
        return "pawn"
    if board.holds(view.walls, cell):
        return "wall"
    if board.holds(view.face_down, cell):
        return "tile"
    return "terminus" if board.holds(board.terminus_mask, cell) else "start"


def enclosure(kit: Kit, view: View, code: str, walls: int, shut_in: int) -> Refusal:
    """Names who is shut in, and highlights all the cells that they can still reach."""
    board = kit.board
    seats = [seat for seat, player in enumerate(view.players) if board.holds(shut_in, player.at)]
    seats = [seat for seat in seats if seat not in view.memory.resigned]
    termini = tuple(character for character, cell in board.termini.items() if board.holds(shut_in, cell))
    who = [kit.setup.seat_name(seat) for seat in seats]
    who += [say("norms-terminus-of", who=kit.cast.title(each), character=each) for each in termini]
    pawns = tuple(view.players[seat].character for seat in seats)
    pen = tuple(board.cells_of(flood(board, shut_in, board.floor & ~walls)))
    return refuse("N8", code, pen, who=tuple(who), pawns=pawns, termini=termini)


def _sites(board: Board, view: View, guarded: int) -> int:
    return board.floor & ~(board.reserved | guarded | view.walls | view.face_down)
