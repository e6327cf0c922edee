"""GET, by Isaac Fryxelius: Mr. U lays a path of cards, and the Monster covers it."""

from game.rules.get.actions import Action, Allow, Discard, Done, Lay, Play, Start, Target
from game.rules.get.cards import Card
from game.rules.get.game import Get
from game.rules.get.options import Options, Role
from game.rules.get.state import Decision, State, View
from game.rules.get.table import Cell, Direction

__all__ = [
    "Action",
    "Allow",
    "Card",
    "Cell",
    "Decision",
    "Direction",
    "Discard",
    "Done",
    "Get",
    "Lay",
    "Options",
    "Play",
    "Role",
    "Start",
    "State",
    "Target",
    "View",
]
