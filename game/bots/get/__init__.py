"""GET's computer players."""

from game.bots.get.easy import easy
from game.bots.get.reasons import reason
from game.bots.get.search import hard, normal

__all__ = ["BOTS", "reason"]

BOTS = {"easy": easy, "normal": normal, "hard": hard}
