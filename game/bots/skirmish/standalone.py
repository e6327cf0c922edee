"""The bots of the game `skirmish`."""

from game.bots.skirmish import bots_for
from game.bots.skirmish.values import ARMY, Values


class ScenarioValues(Values):
    def per_wound(self, unit: str) -> float:
        book = self.field.book
        armies = sum(max(book.profile(each.id).cost, 1) * len(each.bases) for each in book.units)
        profile = book.profile(unit)
        return ARMY * self.time * len(book.sides) / armies * max(profile.cost, 1) / profile.health

    def structure_points(self, index: int) -> int:
        return 1


BOTS, reason = bots_for(ScenarioValues)
