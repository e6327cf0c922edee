"""How much having a component changes a seat's chance of winning, from the luck of the deal or from pairs.

At each draw, a card's luck is 1 if it came, less its chance of coming. Nothing that happened before can
foretell that, so only the card's own effect ties it to the result. The figure is the slope of the result on
that luck, over all the draws that could have brought the card. A game adds one term, however many it had.
"""

import math
from collections import Counter, defaultdict

from game.lab import statistics
from game.lab.batch import Record
from game.lab.statistics import ALPHA, Estimate, Sums

GRAIN = 2**20
"""Fractions are added up as whole numbers of this many parts, as `Sums` wants."""

FEWEST_TO_MEASURE = 5
"""A component has a figure once it has been drawn, or done without, in this many games."""

EVEN_GAMES = 10
"""A player's usual score starts as if from this many even games."""


class Strengths:
    """`seen` counts the games in which each was drawn or done without.

    `played` counts the games played for the pairs alone, and `failed` those of them that did not finish.
    """

    def __init__(self) -> None:
        self.seen: Counter[str] = Counter()
        self.played = 0
        self.failed = 0
        self._effects: defaultdict[str, Sums] = defaultdict(Sums)
        self._plays: defaultdict[str, Sums] = defaultdict(Sums)
        self._scores: defaultdict[int, float] = defaultdict(float)
        self._games = 0
        self._next_pair = 0

    def add(self, record: Record) -> None:
        self.add_pairs(record)
        if record.finished:
            self._add_deals(record)

    def add_pairs(self, record: Record) -> None:
        """A run that is given more games may come again to some that it played for their pairs."""
        if record.index < self._next_pair:
            return
        self._next_pair = record.index + 1
        self.played += len(record.gains)
        for name, gain in record.gains.items():
            if gain is None:
                self.failed += 1
            else:
                self._effects[name].add(round(gain * GRAIN), GRAIN)
                self.seen[name] += 1

    def _add_deals(self, record: Record) -> None:
        deals, surprises = record.deals, self._surprises(record)
        for name, weight in deals.weight.items():
            if weight:
                luck = (surprises[seat] * each.get(name, 0.0) for seat, each in deals.surplus.items())
                self._effects[name].add(round(math.fsum(luck) * GRAIN), round(weight * GRAIN))
                self.seen[name] += name in deals.drawn
        for name in deals.weight:
            if name in deals.drawn or name in record.uses:
                self._plays[name].add(record.uses.get(name, 0), deals.drawn.get(name, 0))

    def _surprises(self, record: Record) -> list[float]:
        """Each chair's score less its player's usual one, so that unlike players add no noise.

        That comes from earlier games alone, which know nothing of this deal, and so cannot bias it.
        """
        surprises = []
        for chair, player in enumerate(record.chairs):
            usual = (self._scores[player] + EVEN_GAMES / record.sides) / (self._games + EVEN_GAMES)
            surprises.append(record.score(chair) - usual)
            self._scores[player] += record.score(chair)
        self._games += 1
        return surprises

    def measured(self) -> dict[str, Estimate]:
        """The strongest first."""
        found = {name: self.estimate(name) for name, games in self.seen.items() if games >= FEWEST_TO_MEASURE}
        return dict(sorted(found.items(), key=lambda each: (-each[1].value, each[0])))

    def estimate(self, name: str, alpha: float = ALPHA) -> Estimate:
        """Student's interval, between games. It allows for one more game that goes each way."""
        sums, freedom = self._effects[name], self.seen[name] - 1
        variance = sums.variance * (freedom + 1) / freedom + 2 * (GRAIN / sums.n) ** 2
        margin = statistics.student_quantile(alpha, freedom) * math.sqrt(variance)
        ratio = sums.x / sums.n
        # A ratio of few games leans away from those that weigh most, by about this much.
        value = ratio + (sums.xn - ratio * sums.nn) / sums.n**2
        value, low, high = (max(-1.0, min(each, 1.0)) for each in (value, value - margin, value + margin))
        return Estimate(value, low, high, sums.games)

    def plays_per_draw(self) -> dict[str, Estimate]:
        return {name: statistics.mean(self._plays[name]) for name in self.measured() if name in self._plays}
