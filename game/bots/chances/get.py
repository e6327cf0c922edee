"""GET's measures are those of the chase in hand. Each later chase is taken to be even."""

from math import comb

from msgspec.structs import replace

from game.bots.chances import Forecast, Measures, Prospects
from game.bots.get.prices import GetPrices, turns_left
from game.core.chance import Chance
from game.rules.get import Get, State


class GetForecast(Forecast[Get]):
    def prospects(self, state: State) -> Prospects:
        house = self.house_stakes(state, GetPrices, turns_left(self.game.options, state.trophies))
        goals = self.game.kit.trophies_to_win(state)
        needed = [max(goal - won, 1) for goal, won in zip(goals, state.trophies, strict=True)]
        usual = 1 - sum(house.wins.values())
        sure, measures = {}, {}
        for seat in self.sides(state):
            sure[seat] = house.wins.get(seat, 0.0) + usual * _first_to(needed[seat], needed[1 - seat] - 1)
            measures[seat] = self._measures(state, seat) | {"house": house.leads.get(seat, 0.0)}
        return Prospects(measures, sure)

    def _measures(self, state: State, seat: int) -> Measures:
        if seat == state.monster or state.stage in ("start", "head_start"):
            return {}
        return {"lead": 2 * (state.lead + (state.active == seat) - 0.5) / self.game.lead_to_escape(state) - 1}

    def redealt(self, state: State, chance: Chance) -> State:
        """A seat that is searching the deck has seen it."""
        if self.game.view(state, state.to_move).searched:
            return state
        return replace(state, deck=tuple(chance.shuffled(state.deck, "imagine")))


def _first_to(ours: int, theirs: int) -> float:
    """The chance of winning so many even chases before the other wins its own number."""
    chases = ours + theirs - 1
    ways: int = sum(comb(chases, won) for won in range(ours, chases + 1))
    return ways / (1 << chases)
