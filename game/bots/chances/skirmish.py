"""A skirmish's measures are each side's points and assets, against the time that is left to undo them."""

from math import sqrt

from game.bots.chances import Forecast, Prospects
from game.bots.skirmish.declared import ScenarioValues
from game.bots.skirmish.values import Values
from game.rules.skirmish.game import AnySkirmish
from game.rules.skirmish.state import State


class SkirmishForecast(Forecast[AnySkirmish]):
    def values(self, view: State) -> Values:
        return ScenarioValues(self.game, self.game.field(view))

    def prospects(self, state: State) -> Prospects:
        values = self.values(self.game.view(state, None))
        house = self.house_stakes(values.field, values.prices, values.turns_left + 1)
        doubt = sqrt(values.turns_left + 0.5)
        measures = {
            side: {
                "assets": (values.assets(side) + house.leads.get(side, 0.0)) / doubt if state.turn else 0.0
            }
            for side in self.sides
        }
        return Prospects(measures, house.wins)
