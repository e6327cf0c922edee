"""N5: which actions the pending decision takes. `choices` and `random_action` both ask `check`'s rules."""

from itertools import groupby

from game.core.chance import Chance
from game.core.hexes import DIRECTIONS, add
from game.core.messages import Refusal, refuse
from game.core.tasks import Pick
from game.rules.norms.actions import (
    Action,
    ChooseCell,
    ChooseSeat,
    Move,
    Pass,
    Use,
    UseAbility,
    Wall,
    format_action,
)
from game.rules.norms.asking import check_script_cell, check_subject, script_cells, seats_to_choose
from game.rules.norms.building import check_wall, may_build, walls_for, within_reach
from game.rules.norms.kit import Kit
from game.rules.norms.moving import check_step, has_room, steps
from game.rules.norms.playing import ability_barred, check_ability, check_opponent, check_tile, possible_plays
from game.rules.norms.state import Kind, View

DEMANDS: dict[Kind, tuple[type, str, str]] = {
    Kind.STEP: (Move, "N13", "must_step"),
    Kind.JUMP: (Move, "N12", "must_jump"),
    Kind.WALL: (Wall, "N14", "must_build"),
    Kind.STEP_BACK: (Move, "N15", "must_step_back"),
    Kind.CHOOSE_CELL: (ChooseCell, "N18", "must_choose_cell"),
    Kind.CHOOSE_SEAT: (ChooseSeat, "N9", "must_choose_seat"),
    Kind.CHOOSE_TILE: (Pick, "N9", "must_choose_tile"),
}
"""The one type of action that a decision takes, and the rule and code that refuse any other."""

MAY_BUILD = (Kind.TURN, Kind.WALL)
GUESSED_BITS = 48
"""Of a draw's 64, so that the remainder favours no action noticeably."""


def check(kit: Kit, view: View, action: Action) -> Refusal | None:
    if view.winner is not None:
        return refuse("N10", "game_over")
    if isinstance(action, (Use, UseAbility)) and (refusal := _check_time_to_play(kit, view)):
        return refusal
    if view.steps_left is None and not view.agenda:
        return _check_free_action(kit, view, action)
    kind = view.kind
    wanted, rule, code = DEMANDS[kind]
    match action:
        case Wall(cell) if wanted is Wall:
            return check_wall(kit, view, cell)
        case ChooseSeat(target) if wanted is ChooseSeat:
            return check_opponent(kit, view, target, rule) or check_subject(kit, view, view.script, target)
        case Pick(place) if wanted is Pick and 0 <= place < len(view.players[view.script.holder].hand):
            return None
        case Move(cell) if kind is Kind.STEP:
            return check_step(kit, view, view.turn, cell)
        case Move(cell) | ChooseCell(cell) if type(action) is wanted:
            return check_script_cell(kit, view, view.script, cell)
    return refuse(rule, code)


def _check_time_to_play(kit: Kit, view: View) -> Refusal | None:
    if view.steps_left is not None:
        return refuse("N5", "too_late_to_play")
    if not kit.plays_left(view):
        return refuse("N5", "no_more_plays", count=kit.options_of(view, view.turn).tiles_per_turn)
    return None


def _check_free_action(kit: Kit, view: View, action: Action) -> Refusal | None:
    if isinstance(action, Move):
        return check_step(kit, view, view.turn, action.cell)
    if isinstance(action, Wall):
        return check_wall(kit, view, action.cell)
    if isinstance(action, Use):
        return check_tile(kit, view, action)
    if isinstance(action, UseAbility):
        return check_ability(kit, view, action)
    if isinstance(action, Pass):
        can_act = steps(kit, view, view.turn) or walls_for(kit, view, view.turn)
        return refuse("N5", "cannot_pass") if can_act else None
    return refuse("N5", "nothing_to_choose")


def choices(kit: Kit, view: View) -> list[Action]:
    if view.winner is not None:
        return []
    match view.kind:
        case Kind.TURN:
            acts = _steps(kit, view) + _walls(kit, view)
            return legal_plays(kit, view) + (acts or [Pass()])
        case Kind.STEP:
            return _steps(kit, view)
        case Kind.WALL:
            return _walls(kit, view)
        case Kind.CHOOSE_SEAT:
            return [ChooseSeat(seat) for seat in seats_to_choose(kit, view, view.script)]
        case Kind.CHOOSE_TILE:
            return [Pick(place) for place in range(len(view.players[view.script.holder].hand))]
        case Kind.CHOOSE_CELL:
            return [ChooseCell(cell) for cell in script_cells(kit, view, view.script)]
    return [Move(cell) for cell in script_cells(kit, view, view.script)]


def unbanned(kit: Kit, view: View) -> list[Action]:
    """What the standing rules leave of a whole turn, the pass aside. Walls are banned all at once."""
    seat = view.turn
    allowed = [play for play in legal_plays(kit, view) if not kit.is_banned(view, seat, format_action(play))]
    if not kit.is_banned(view, seat, "move"):
        allowed += _steps(kit, view)
    return allowed if kit.is_banned(view, seat, "wall") else allowed + _walls(kit, view)


def legal_plays(kit: Kit, view: View) -> list[Action]:
    """The tiles and the ability that can be played now, at each of their targets."""
    plays: list[Action] = []
    if not view.players[view.turn].hand and ability_barred(kit, view, view.turn):
        return plays
    if kit.tells_opponents_apart or view.memory.resigned:
        return [play for play in possible_plays(kit, view) if not check(kit, view, play)]
    # One opponent is as legal a target as another, so each tile is checked once.
    for _, group in groupby(possible_plays(kit, view), key=lambda play: getattr(play, "tile", None)):
        aimed = list(group)
        if not check(kit, view, aimed[0]):
            plays += aimed
    return plays


def random_action(kit: Kit, view: View, chance: Chance) -> Action:
    """Guess evenly among actions that include every legal one, until one is legal: the result is uniform."""
    kind = view.kind
    if kind in MAY_BUILD:
        board, at = kit.board, view.players[view.turn].at
        sites = board.sites if view.bag and not kit.is_banned(view, view.seat, "wall") else ()
        plays = possible_plays(kit, view)
        first_step, first_play = len(sites), len(sites) + len(DIRECTIONS)
        count = first_play + len(plays)
        # One draw holds several guesses, as its digits in base `count`.
        guesses = GUESSED_BITS // count.bit_length() or 1
        digits = chance.below(count**guesses, "random")
        for _ in range(guesses):
            digits, number = divmod(digits, count)
            if number < first_step:
                bit = board.bit[sites[number]]
                if may_build(board, view, bit) and within_reach(kit, view, view.seat) >> bit & 1:
                    return Wall(sites[number])
            elif number < first_play:
                cell = add(at, DIRECTIONS[number - first_step])
                if kind is Kind.TURN and has_room(kit, view, view.turn, cell):
                    return Move(cell)
            elif not check(kit, view, plays[number - first_play]):
                return plays[number - first_play]
    return chance.pick(choices(kit, view), "random")


def _steps(kit: Kit, view: View) -> list[Action]:
    return [Move(cell) for cell in steps(kit, view, view.turn)]


def _walls(kit: Kit, view: View) -> list[Action]:
    return kit.wall_lister.walls_on(walls_for(kit, view, view.seat))
