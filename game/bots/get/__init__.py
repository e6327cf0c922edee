"""GET's computer players."""

from game.bots.get.easy import easy

BOTS = {"easy": easy}
