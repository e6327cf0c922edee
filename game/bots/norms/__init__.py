"""Computer players of Les Norms."""

from game.bots.norms.easy import easy
from game.bots.norms.reasons import reason
from game.bots.norms.search import hard, normal

__all__ = ["BOTS", "reason"]

BOTS = {"easy": easy, "normal": normal, "hard": hard}
