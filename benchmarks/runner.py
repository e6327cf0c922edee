"""A yardstick for Les Norms: a player who only runs the shortest way, and never builds or plays a tile."""

from game.core.chance import Chance
from game.rules.norms import Norms
from game.rules.norms.actions import Action, Move
from game.rules.norms.state import View
from game.rules.norms.ways import steps_to_goal


def runner(game: Norms, view: View, chance: Chance) -> Action:
    actions = game.choices(view)
    moves = chance.shuffled([each for each in actions if isinstance(each, Move)], "step")
    if not moves:
        return chance.pick(actions, "answer")
    return min(moves, key=lambda move: steps_to_goal(game.board, view.walls, move.cell) or 0)
