"""L'Anti Gemme's computer players."""

from game.bots.antigemme.easy import easy
from game.bots.antigemme.hard import hard
from game.bots.antigemme.normal import normal
from game.bots.antigemme.reasons import reason

__all__ = ["BOTS", "reason"]

BOTS = {"easy": easy, "normal": normal, "hard": hard}
