"""L'Anti Gemme: a scenario (rules A1 to A17) for the skirmish rules.

A client starts from `game.field(view)`; docs/antigemme.md describes the planning that is exported here.
"""

from msgspec.structs import astuple

from game.rules.antigemme.field import Field
from game.rules.antigemme.game import AntiGemme
from game.rules.antigemme.gems import offer
from game.rules.antigemme.places import places_of
from game.rules.skirmish import choices
from game.rules.skirmish.attacks import Volley, in_view, reach_of, volleys
from game.rules.skirmish.choices import ready_units
from game.rules.skirmish.deployment import deployment_areas, in_reserve
from game.rules.skirmish.field import Target
from game.rules.skirmish.placing import Placement, Placer, place_army, with_deployed
from game.rules.skirmish.planning import Plan, Planner, with_moved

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


class Abilities(choices.Abilities, frozen=True):
    @property
    def elixir(self) -> bool:
        return bool(self.orders)


def abilities(field: Field, unit: str) -> Abilities:
    return Abilities(*astuple(choices.abilities(field, unit)))
