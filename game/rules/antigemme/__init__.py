"""L'Anti Gemme: the scenario (rules A1 to A17), and the skirmish rules that it is played on (B1 to B14).

A client starts from `game.field(view)`; docs/antigemme.md describes the planning that is exported here.
"""

from game.rules.antigemme.attacks import Volley, in_view, reach_of, volleys
from game.rules.antigemme.choices import Abilities, abilities, ready_units
from game.rules.antigemme.deployment import deployment_areas, in_reserve
from game.rules.antigemme.field import Field, Target
from game.rules.antigemme.game import AntiGemme
from game.rules.antigemme.gems import offer
from game.rules.antigemme.places import places_of
from game.rules.antigemme.placing import Placement, Placer, place_army, with_deployed
from game.rules.antigemme.planning import Plan, Planner, with_moved

__all__ = [
    "Abilities",
    "AntiGemme",
    "Field",
    "Placement",
    "Placer",
    "Plan",
    "Planner",
    "Target",
    "Volley",
    "abilities",
    "deployment_areas",
    "in_reserve",
    "in_view",
    "offer",
    "place_army",
    "places_of",
    "reach_of",
    "ready_units",
    "volleys",
    "with_deployed",
    "with_moved",
]
