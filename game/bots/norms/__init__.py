"""Computer players of Les Norms."""

from game.bots.norms.easy import easy

BOTS = {"easy": easy}
