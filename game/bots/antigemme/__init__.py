"""L'Anti Gemme's computer players."""

from game.bots.antigemme.easy import easy

BOTS = {"easy": easy}
