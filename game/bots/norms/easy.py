"""A first opponent: it heads for the goal, plays what helps, and now and then walls the leader."""

from game.core.chance import Chance
from game.core.events import Event
from game.rules.norms import Norms
from game.rules.norms.actions import Action, Move, Pass, Wall
from game.rules.norms.board import GOAL
from game.rules.norms.judge import legal_plays
from game.rules.norms.moving import steps
from game.rules.norms.state import Kind, State, View
from game.rules.norms.ways import steps_to_goal

WON = 1e9
TILE_WORTH = 0.3
"""In steps. Less than anything a tile can gain, so that tiles get played."""

FIELD_WEIGHT = 0.1
"""How much the other opponents count, beside the leader."""

BUILDS_ONE_TURN_IN = 3
WALLS_TRIED = 6
"""Cells of the leader's way, from its pawn on."""

MOST_FOLLOW_UPS = 4


def easy(game: Norms, view: View, chance: Chance) -> Action:
    if view.kind is not Kind.TURN:
        return _answer(game, view, chance)
    move = _best_step(game, view, chance)
    # Before a winning step, a tile could only get in the way.
    if move and move.cell == GOAL:
        return move
    if play := _best_play(game, view, chance):
        return play
    if move is None or _feels_like_building(game, view, chance):
        if wall := _hurtful_wall(game, view):
            return wall
        if move is None:
            return Pass() if game.check(view, Pass()) is None else game.random_action(view, chance)
    return move


def _turns_to_go(game: Norms, view: View, seat: int) -> float:
    """Counted in steps, less those in hand."""
    player = view.players[seat]
    ahead = (game.steps_to_goal(view, seat) or 0) + player.skips * game.kit.options.steps
    return ahead - player.extra_steps - player.extra_walls - TILE_WORTH * len(player.hand)


def _lead(game: Norms, view: View, seat: int) -> float:
    if view.winner is not None:
        return WON if view.winner == seat else -WON
    rivals = [_turns_to_go(game, view, other) for other in view.opponents(seat)]
    return min(rivals) + FIELD_WEIGHT * sum(rivals) - _turns_to_go(game, view, seat)


def _steps_after(game: Norms, view: View, move: Move) -> int:
    return steps_to_goal(game.board, view.walls, move.cell) or 0


def _best_step(game: Norms, view: View, chance: Chance) -> Move | None:
    moves = [Move(cell) for cell in chance.shuffled(steps(game.kit, view, view.seat), "step")]
    return min(moves, key=lambda move: _steps_after(game, view, move), default=None)


def _feels_like_building(game: Norms, view: View, chance: Chance) -> bool:
    """Only when someone is ahead. The bag runs out, so building cannot stall the race."""
    return _lead_in_steps(game, view) < 0 and chance.below(BUILDS_ONE_TURN_IN, "build") == 0


def _lead_in_steps(game: Norms, view: View) -> float:
    return _turns_to_go(game, view, _leader(game, view)) - _turns_to_go(game, view, view.seat)


def _leader(game: Norms, view: View) -> int:
    return min(view.opponents(view.seat), key=lambda other: _turns_to_go(game, view, other))


def _hurtful_wall(game: Norms, view: View, least_harm: int = 1) -> Wall | None:
    """The wall that does most harm: the steps that it costs the leader, less those that it costs us."""
    leader, seat = _leader(game, view), view.seat
    before = [game.steps_to_goal(view, each) or 0 for each in (leader, seat)]
    best, best_harm = None, least_harm - 1
    for cell in game.shortest_way(view, leader)[1 : 1 + WALLS_TRIED]:
        if game.check(view, Wall(cell)) is None:
            theirs, ours = (game.steps_to_goal(view, each, cell) or 0 for each in (leader, seat))
            if (harm := (theirs - before[0]) - (ours - before[1])) > best_harm:
                best, best_harm = Wall(cell), harm
    return best


def _best_play(game: Norms, view: View, chance: Chance) -> Action | None:
    """The tile or ability that does better than an ordinary turn, found by trying each."""
    plays = legal_plays(game.kit, view)
    if not plays:
        return None
    state = game.imagine(view, chance)
    worth = {play: _worth(game, state, play, chance, MOST_FOLLOW_UPS) for play in plays}
    best = max(plays, key=worth.__getitem__)
    return best if worth[best] > _lead(game, view, view.seat) else None


def _worth(game: Norms, state: State, action: Action, chance: Chance, follow_ups: int) -> float:
    """Our lead after an action and the decisions that it leads to, less the move if it takes that up."""
    seat, had_move = state.view.seat, state.view.steps_left is None
    for left in range(follow_ups, -1, -1):
        state, events = game.apply(state, action, chance)
        if not left or not state.view.agenda or state.view.seat != seat or _ends_turn(events):
            break
        action = _answer(game, state.view, chance, follow_ups=0)
    view = state.view
    if not had_move or (view.steps_left is None and not _ends_turn(events)):
        return _lead(game, view, seat)
    return _lead(game, view, seat) + (view.steps_left or 0) - game.kit.options.steps


def _ends_turn(events: list[Event]) -> bool:
    return any(each.type == "turn_end" for each in events)


def _answer(game: Norms, view: View, chance: Chance, follow_ups: int = 1) -> Action:
    """The best answer to anything but a whole turn."""
    if view.kind is Kind.WALL:
        return _hurtful_wall(game, view, least_harm=0) or game.random_action(view, chance)
    if view.kind is Kind.STEP and (move := _best_step(game, view, chance)):
        return move
    state = game.imagine(view, chance)
    answers = chance.shuffled(game.choices(view), "answer")
    return max(answers, key=lambda answer: _worth(game, state, answer, chance, follow_ups))
