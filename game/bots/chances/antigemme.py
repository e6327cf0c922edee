"""L'Anti Gemme's measures: a skirmish's, with its gems and columns."""

from game.bots.antigemme import AntiGemmeScenarioValues, AntiGemmeValues
from game.bots.chances.skirmish import SkirmishForecast
from game.bots.skirmish.values import Values
from game.rules.skirmish.state import State


class AntiGemmeForecast(SkirmishForecast):
    def values(self, view: State) -> Values:
        kind = AntiGemmeScenarioValues if self.game.book.has_scenario else AntiGemmeValues
        return kind(self.game, self.game.field(view))
