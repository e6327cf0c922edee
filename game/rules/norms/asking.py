"""What an effect asks, and the answers that it takes: whose pawn, which cell, which tile."""

from game.core.hexes import Hex, add, distance, neighbours, parse_hex
from game.core.messages import Refusal, refuse
from game.rules.norms.building import check_new_place, has_new_place, new_places, walls_for
from game.rules.norms.kit import Kit
from game.rules.norms.moving import JUMPS, check_jump, check_step_back
from game.rules.norms.state import ON_WALLS, SEVERAL, Kind, Script, View

WHERE_IT_IS, WHERE_IT_WAS = ("at", "to"), ("at", "from")
"""The arguments of an event that may give its cell."""

ON_PAWNS = ("extra_step", "step_back", "to_terminus", "swap_places", "miss_turn", "extra_turn")
ON_HANDS = ("give_tile", "steal_tile")
USUAL_REACH = {"remove_wall": 1, "take_tile": 1}
VERBS = {
    Kind.WALL: "wall",
    Kind.JUMP: "move",
    Kind.STEP_BACK: "move",
    Kind.CHOOSE_CELL: "choose",
    Kind.CHOOSE_SEAT: "choose",
    Kind.CHOOSE_TILE: "pick",
    Kind.PICK: "pick",
}
"""The first word of the answers to each question."""


def event_cell(script: Script, arguments: tuple[str, ...]) -> Hex | None:
    return parse_hex(str(script.that(arguments)))


def ban_on(kit: Kit, view: View, script: Script) -> Refusal | None:
    """The standing rule that forbids every answer to what the script asks."""
    if not kit.rules.banning or script.asks is None:
        return None
    return kit.rules.ban(view, script.seat, VERBS[script.asks])


def has_answer(kit: Kit, view: View, script: Script) -> bool:
    """Whether a script asks something of this game's own that can be answered."""
    kind = script.asks
    if kind is None or kind is Kind.PICK or ban_on(kit, view, script):
        return False
    if kind is Kind.CHOOSE_SEAT:
        return bool(seats_to_choose(kit, view, script))
    if not reaches(view, script, script.subject):
        return False
    if kind is Kind.WALL:
        return walls_for(kit, view, script.seat) != 0
    if kind is Kind.CHOOSE_TILE:
        return bool(view.players[script.holder].hand)
    if script.origin is None:
        return any(not check_script_cell(kit, view, script, cell) for cell in _near(kit, view, script))
    return bool(script_cells(kit, view, script))


def subjects(kit: Kit, view: View, script: Script) -> list[int]:
    """The seats that the next effect happens to. One's own comes last, since `within` measures from it."""
    who, seat = script.effect.who, script.seat
    if who not in SEVERAL:
        seats = [] if who == "opponent" and script.target is None else [script.subject]
    elif who == "everyone":
        seats = [*(other for other in range(kit.seats) if other != seat), seat]
    else:
        seats = kit.opponents[seat] if who == "opponents" else kit.rules.teammates(seat)
    return [each for each in seats if reaches(view, script, each)]


def reaches(view: View, script: Script, seat: int) -> bool:
    """Whether a pawn is `within` so many cells of the script's own, or with `which`, of the event's cell."""
    effect, centre = script.effect, view.players[script.seat].at
    within: int | None = effect.details.get("within")
    if seat in view.memory.resigned:
        return False
    if script.is_reached:
        return True
    if effect.which and effect.effect in ON_PAWNS and not script.takes_that_cell:
        cell = event_cell(script, WHERE_IT_IS)
        return cell is not None and distance(view.players[seat].at, cell) <= (within or 0)
    if within is None or effect.effect not in (*ON_PAWNS, *ON_HANDS):
        return True
    return distance(view.players[seat].at, centre) <= within


def seats_to_choose(kit: Kit, view: View, script: Script) -> list[int]:
    return [each for each in kit.opponents[script.seat] if not check_subject(kit, view, script, each)]


def check_subject(kit: Kit, view: View, script: Script, seat: int) -> Refusal | None:
    if not reaches(view, script, seat):
        return refuse("N9", "pawn_too_far", (view.players[seat].at,), who=kit.setup.seat_name(seat))
    if script.effect.effect == "steal_tile" and not view.players[seat].hand:
        return refuse("N9", "empty_hand", who=kit.setup.seat_name(seat))
    return None


def script_cells(kit: Kit, view: View, script: Script) -> list[Hex]:
    if script.origin is not None:
        return kit.board.cells_of(new_places(kit, view, script))
    return [cell for cell in _near(kit, view, script) if not check_script_cell(kit, view, script, cell)]


def _near(kit: Kit, view: View, script: Script) -> list[Hex]:
    """They include every cell that suits the effect."""
    name, at = script.effect.effect, view.players[script.subject].at
    if name == "jump":
        return [add(at, jump) for jump in JUMPS]
    if name == "step_back" or _reach(script) == 1:
        return neighbours(at)
    return kit.board.cells_of(view.walls if name in ON_WALLS else view.face_down)


def _reach(script: Script) -> int | None:
    within: int | None = script.effect.details.get("within", USUAL_REACH.get(script.effect.effect))
    return within


def check_script_cell(kit: Kit, view: View, script: Script, cell: Hex) -> Refusal | None:
    """Whether a cell suits an effect that moves a pawn or a wall, or that picks a wall or a tile."""
    name, reach = script.effect.effect, _reach(script)
    if name == "jump":
        return check_jump(kit, view, script.seat, cell)
    if name == "step_back":
        return check_step_back(kit, view, script, cell)
    if script.origin is not None:
        return check_new_place(kit, view, script, cell)
    away = distance(view.players[script.seat].at, cell)
    if reach == 1 != away:
        return refuse("N18", "out_of_reach", who=kit.setup.seat_name(script.seat))
    if reach is not None and away > reach:
        return refuse("N18", "cell_too_far", who=kit.setup.seat_name(script.seat), reach=reach)
    return check_piece(kit, view, script, cell)


def check_piece(kit: Kit, view: View, script: Script, cell: Hex) -> Refusal | None:
    """Whether the cell has the wall or the tile that the effect needs, however far away."""
    name, board = script.effect.effect, kit.board
    if name in ("take_tile", "peek"):
        if not board.holds(view.face_down, cell):
            return refuse("N18", "no_tile_there")
        is_known = name == "peek" and board.holds(view.players[script.seat].peeked, cell)
        return refuse("N9", "already_seen") if is_known else None
    if not board.holds(view.walls, cell):
        return refuse("N18", "no_wall_there")
    if name == "move_wall" and not has_new_place(kit, view, script, cell):
        return refuse("N7", "wall_is_new" if script.spares(view, board.bit[cell]) else "wall_is_stuck")
    return None
