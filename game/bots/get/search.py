"""`normal` plans its own turn. `hard` plans it more widely."""

from game.bots.get.easy import easy
from game.bots.get.planning import Effort, Planner
from game.core.chance import Chance
from game.rules.get import Action, Get, View

QUICK = Effort(plays=2, width=1, discards=2)
THOROUGH = Effort(plays=6, width=3, discards=10)


def normal(game: Get, view: View, chance: Chance) -> Action:
    return _planned(game, view, chance, QUICK)


def hard(game: Get, view: View, chance: Chance) -> Action:
    return _planned(game, view, chance, THOROUGH)


def _planned(game: Get, view: View, chance: Chance, effort: Effort) -> Action:
    if view.decision == "start":
        return easy(game, view, chance)
    actions = game.choices(view)
    if len(actions) == 1:
        return actions[0]
    return Planner(game, game.imagine(view, chance), chance, effort).plans()[0].actions[0]
