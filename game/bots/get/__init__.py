"""GET's computer players."""

from game.bots.get.easy import easy
from game.bots.get.search import hard, normal

BOTS = {"easy": easy, "normal": normal, "hard": hard}
