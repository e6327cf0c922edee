"""A first opponent: it heads for the goal, plays what helps, and now and then walls the leader."""

from functools import partial
from math import fsum

from game.bots.arithmetic import expected
from game.bots.dice import Dice
from game.bots.norms.candidates import harmless_action, unbanned_plays, wall_cost
from game.bots.norms.evaluation import FIELD_WEIGHT, prospects
from game.bots.norms.house import house_action
from game.core.chance import Chance
from game.rules.norms import Norms
from game.rules.norms.actions import Action, Move, Pass, Wall
from game.rules.norms.board import GOAL
from game.rules.norms.events import TurnEnd
from game.rules.norms.moving import steps
from game.rules.norms.state import Kind, State, View
from game.rules.norms.ways import steps_to_goal

TILE_WORTH = 0.3
"""In steps. Less than anything a tile can gain, so that tiles get played."""

BUILDS_ONE_TURN_IN = 3
WALLS_TRIED = 6
"""Cells of the leader's way, from its pawn on."""

MOST_FOLLOW_UPS = 4
ROUNDING = 1e-12
"""A gain below this comes from averaging faces that change nothing."""


def easy(game: Norms, view: View, chance: Chance) -> Action:
    dice = Dice(chance)
    if action := house_action(game, view, dice):
        return action
    if view.kind is not Kind.TURN:
        return _answer(game, view, dice)
    move = _best_step(game, view, chance)
    # Before a winning step, a tile could only get in the way.
    if move and move.cell == GOAL:
        return move
    if play := _best_play(game, view, dice):
        return play
    if move is None or _feels_like_building(game, view, chance):
        wall = _hurtful_wall(game, view)
        if wall and not (move and _backfires(game, view, wall, dice)):
            return wall
        if move is None:
            return Pass() if game.check(view, Pass()) is None else harmless_action(game, view, chance)
    return move


def _turns_to_go(game: Norms, view: View, seat: int) -> float:
    """Counted in steps, less those in hand."""
    player = view.players[seat]
    ahead = (game.steps_to_goal(view, seat) or 0) + player.skips * game.kit.options.steps
    ahead -= player.extra_turns * game.kit.options.steps
    return ahead - player.extra_steps - player.extra_walls - TILE_WORTH * len(player.hand)


def _prospects(game: Norms, view: View, seat: int, steps_gained: int = 0) -> float:
    """From -1 to 1, so that a die's chance of ending the game can be set against a lead."""
    if view.winner is not None:
        return 1.0 if view.winner in game.setup.team(seat) else -1.0
    rivals = [_turns_to_go(game, view, other) for other in game.rules.rivals(view, seat)]
    lead = min(rivals) + FIELD_WEIGHT * fsum(rivals) - _turns_to_go(game, view, seat) + steps_gained
    if mates := [_turns_to_go(game, view, each) for each in game.rules.teammates(seat)]:
        # The team is as near the goal as its leader, and the others count as the field does.
        own = _turns_to_go(game, view, seat) - steps_gained
        lead += own - min(own, *mates) - FIELD_WEIGHT * fsum([own, *mates])
    return prospects(lead / game.kit.options.steps)


def _steps_after(game: Norms, view: View, move: Move) -> int:
    return steps_to_goal(game.board, view.walls, move.cell) or 0


def _best_step(game: Norms, view: View, chance: Chance) -> Move | None:
    if game.kit.is_banned(view, view.seat, "move"):
        return None
    moves = [Move(cell) for cell in chance.shuffled(steps(game.kit, view, view.seat), "step")]
    return min(moves, key=lambda move: _steps_after(game, view, move), default=None)


def _feels_like_building(game: Norms, view: View, chance: Chance) -> bool:
    """Only when someone is ahead. The bag runs out, so building cannot stall the race."""
    return _lead_in_steps(game, view) < 0 and chance.below(BUILDS_ONE_TURN_IN, "build") == 0


def _lead_in_steps(game: Norms, view: View) -> float:
    return _turns_to_go(game, view, _leader(game, view)) - _turns_to_go(game, view, view.seat)


def _leader(game: Norms, view: View) -> int:
    return min(game.rules.rivals(view, view.seat), key=lambda other: _turns_to_go(game, view, other))


def _hurtful_wall(game: Norms, view: View, least_harm: int = 1) -> Wall | None:
    """The wall that does most harm: the steps that it costs the leader, less the most that it costs us."""
    leader, team = _leader(game, view), game.setup.team(view.seat)
    if game.kit.is_banned(view, view.seat, "wall"):
        return None
    best, best_harm = None, least_harm - 1
    for cell in game.shortest_way(view, leader)[1 : 1 + WALLS_TRIED]:
        if game.check(view, Wall(cell)) is None:
            harm = wall_cost(game, view, leader, cell) - max(
                wall_cost(game, view, each, cell) for each in team
            )
            if harm > best_harm:
                best, best_harm = Wall(cell), harm
    return best


def _backfires(game: Norms, view: View, wall: Wall, dice: Dice) -> bool:
    """Whether house rules make the wall worse than standing still."""
    if not game.setup.triggers:
        return False
    worth = _worth(game, game.imagine(view, dice.chance), wall, dice, MOST_FOLLOW_UPS)
    return worth < _prospects(game, view, view.seat, -game.kit.options.steps)


def _best_play(game: Norms, view: View, dice: Dice) -> Action | None:
    """The tile or ability that does better than an ordinary turn, found by trying each."""
    plays = unbanned_plays(game, view)
    if not plays:
        return None
    state = game.imagine(view, dice.chance)
    worth = {play: _worth(game, state, play, dice, MOST_FOLLOW_UPS) for play in plays}
    best = max(plays, key=worth.__getitem__)
    return best if worth[best] > _prospects(game, view, view.seat) + ROUNDING else None


def _worth(game: Norms, state: State, action: Action, dice: Dice, follow_ups: int) -> float:
    """Our prospects after an action and the decisions that it leads to, less the move if it takes that up."""
    seat, had_move = state.view.seat, state.view.steps_left is None

    def tried(before: State, action: Action, left: int) -> float:
        faces = dice.outcomes(partial(_after, game, before, action))
        return expected([(share, judged(*face, left)) for share, face in faces])

    def judged(after: State, is_over: bool, left: int) -> float:
        view = after.view
        if left and view.agenda and view.seat == seat and not is_over and not dice.is_spent:
            return tried(after, _answer(game, view, dice, follow_ups=0), left - 1)
        if not had_move or (view.steps_left is None and not is_over):
            return _prospects(game, view, seat)
        return _prospects(game, view, seat, (view.steps_left or 0) - game.kit.options.steps)

    return tried(state, action, follow_ups)


def _after(game: Norms, state: State, action: Action, chance: Chance) -> tuple[State, bool]:
    """The next state, and whether the turn has ended."""
    after, events = game.apply(state, action, chance)
    return after, any(isinstance(each, TurnEnd) for each in events)


def _answer(game: Norms, view: View, dice: Dice, follow_ups: int = 1) -> Action:
    """The best answer to anything but a whole turn."""
    chance = dice.chance
    if view.kind is Kind.WALL:
        return _hurtful_wall(game, view, least_harm=0) or harmless_action(game, view, chance)
    if view.kind is Kind.STEP and (move := _best_step(game, view, chance)):
        return move
    state = game.imagine(view, chance)
    answers = chance.shuffled(game.choices(view), "answer")
    return max(answers, key=lambda answer: _worth(game, state, answer, dice, follow_ups))
