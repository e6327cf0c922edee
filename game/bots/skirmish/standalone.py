"""The bots of the game `skirmish`."""

from game.bots.skirmish import bots_for
from game.bots.skirmish.declared import ScenarioValues

BOTS, reason = bots_for(ScenarioValues)
