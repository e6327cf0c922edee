"""Yardsticks for what the trainer learns: the same searches, judging by a plain score instead."""

from math import fsum

from game.bots.get import search
from game.bots.get.easy import AVERAGE_CARD, WEIGHT_OF_CARDS, card_worth, easy, position_worth, trophy_worth
from game.bots.get.evaluation import Evaluator
from game.bots.norms import search as norms_search
from game.core.chance import Chance
from game.rules import get, norms
from game.rules.get.state import Pile
from game.rules.norms.actions import Action
from game.rules.norms.state import View


class PlainEvaluator(Evaluator):
    """`easy`'s score of the position and of the cards kept, in trophies."""

    def _chase_worth(self, state: get.State, kept: Pile, moves_next: bool) -> float:
        cards = WEIGHT_OF_CARDS * fsum(self._card_cost(state, name) for name in kept)
        worth = position_worth(self.game, state, self.seat) + cards
        return worth / trophy_worth(self.game) - self.trophy_lead

    def card_costs(self, state: get.State) -> dict[str, float]:
        return {name: self._card_cost(state, name) for name in state.hands[self.seat]}

    def _card_cost(self, state: get.State, name: str) -> float:
        return card_worth(self.game, state, self.seat, name) - AVERAGE_CARD


def plain_get(game: get.Get, view: get.View, chance: Chance) -> get.Action:
    """`normal` without its weights."""
    if view.decision == "start":
        return easy(game, view, chance)
    planner = search.Planner(game, game.imagine(view, chance), chance, search.QUICK)
    planner.evaluator = PlainEvaluator(game, planner.state, planner.seat)
    return planner.plans()[0].action


def plain_norms(game: norms.Norms, view: View, chance: Chance) -> Action:
    """`hard` without its network, as it plays at a larger table."""
    return norms_search.Search(game, view, chance, norms_search.HARD).best()
