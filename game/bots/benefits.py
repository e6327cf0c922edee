"""What one use of each house rule is worth, at a game's prices. No position comes into it."""

from collections.abc import Callable
from functools import lru_cache
from math import fsum
from typing import Any

from game.bots.arithmetic import power
from game.bots.prizes import GAMES_REMEMBERED, Part, Prize, reading_of
from game.bots.waits import Prices
from game.core.ruled_game import AnyRuledGame

KEPT = 0.8
"""What is in store counts for this much of its use, so that it does get used."""
DUE = 0.95
"""What is left of an effect for each turn that it is put off."""

PricesOf = Callable[[Any], Prices]
"""A game's subclass of `Prices`."""


def weight(part: Part) -> float:
    return part.share * power(DUE, part.delay) if part.delay else part.share


class Benefits:
    """`prizes` are those that matter, each with the worth of one use, or of one turn under it."""

    def __init__(self, game: AnyRuledGame, prices: Prices) -> None:
        self.prices = prices
        self._all = reading_of(game).prizes
        self._known: dict[int, float] = {}
        worths = [(each, self._of_prize(each)) for each in self._all]
        self.prizes = [(prize, worth) for prize, worth in worths if worth and prices.is_sought(prize)]
        plain = {name for name, each in game.rules.counters.items() if each.per != "unit"}
        self.uses: dict[int, dict[object, float]] = {
            id(prize): {}
            for prize, _ in self.prizes
            if plain.issuperset(prize.behind) and prize.rule.once != "unit"
        }
        """For each prize that only counters decide, what `Stakes` has worked out so far."""

    def _of_prize(self, prize: Prize) -> float:
        """What a seat may decline does it no harm."""
        if id(prize) not in self._known:
            # Counters that only buy each other are worth nothing.
            self._known[id(prize)], rule = 0.0, prize.rule
            worth = self.prices.standing(rule) if rule.kind == "standing" else fsum(map(self.of, prize.parts))
            if rule.is_action or rule.may:
                worth = max(worth - self.prices.turn * rule.ends_turn, 0.0)
            self._known[id(prize)] = worth
        return self._known[id(prize)]

    def of(self, part: Part) -> float:
        """To the seat whose rule it is. A counter is worth what it leads to."""
        if not part.counter:
            return weight(part) * part.side * self.prices.effect(part.effect)
        count = -1 if part.effect.count_of.startswith("-") else part.effect.count
        return count * self._per_point(part.counter) * fsum(weight(each) * each.side for each in part.aimed())

    def _per_point(self, counter: str) -> float:
        worths = [
            KEPT * self._of_prize(prize) / (prize.cost.spent or prize.cost.least)
            for prize in self._all
            if prize.cost and prize.cost.counter == counter
        ]
        return max(worths, key=abs, default=0.0)


@lru_cache(GAMES_REMEMBERED)
def benefits_of(game: AnyRuledGame, prices: PricesOf) -> Benefits:
    return Benefits(game, prices(game))
