"""Les Norms' measures come from the turns that each pawn still needs."""

from math import sqrt

from msgspec.structs import replace

from game.bots.chances import Forecast, Prospects
from game.bots.norms.evaluation import RACE_DRAGS, Evaluator
from game.bots.norms.prices import NormsPrices
from game.core.chance import Chance
from game.rules.norms import Norms
from game.rules.norms.state import State, View


class NormsForecast(Forecast[Norms]):
    def prospects(self, state: State) -> Prospects:
        view = self._all_peeks(state)
        evaluator = Evaluator(self.game, view, [])
        turns = [evaluator.turns_to_go(view, seat) for seat in range(len(view.players))]
        soonest = max(min(turns), 0.0)
        house = self.house_stakes(view, NormsPrices, 1 + RACE_DRAGS * soonest)
        measures = {
            seat: {"turns": (each - house.leads.get(seat, 0.0)) / sqrt(1 + soonest)}
            for seat, each in enumerate(turns)
            if seat not in view.memory.resigned
        }
        return Prospects(measures, house.wins)

    def redealt(self, state: State, chance: Chance) -> State:
        return self.game.imagine(self._all_peeks(state), chance)

    def _all_peeks(self, state: State) -> View:
        """What the seats know between them."""
        views = (self.game.view(state, seat) for seat in range(len(self.teams)))
        known = {cell: tile for view in views for cell, tile in view.known.items()}
        return replace(state.view, known=known) if known else state.view
