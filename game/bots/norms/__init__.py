"""Computer players of Les Norms."""

from game.bots.norms.easy import easy
from game.bots.norms.search import hard, normal

BOTS = {"easy": easy, "normal": normal, "hard": hard}
