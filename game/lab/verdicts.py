"""Which differences are clear. A report makes many comparisons, and one risk of 5% is shared among them."""

import math
from collections.abc import Iterator

from msgspec import Struct

from game.lab import statistics
from game.lab.results import Column, Results
from game.lab.statistics import ALPHA, FEWEST_TO_TELL, Estimate
from game.lab.tally import family, member

HEADLINE, FAIRNESS, DETAIL = 4, 2, 1
"""Shares of the risk, as in a weighted Bonferroni test: most goes to length and to who wins."""


class Change(Struct, frozen=True):
    """A variant's figure less the base's, with its plain 95% interval."""

    estimate: Estimate
    clear: bool


def contest_kinds(column: Column) -> list[str]:
    """The game's own kinds, then those of all games."""
    kinds = (*column.survey.kinds, "order", "seat", "player")
    return [kind for kind in kinds if kind in column.tally.entrants]


def has_unlike_players(results: Results) -> bool:
    """Between like bots that change chairs, who wins says nothing."""
    return results.batch is not None and len({seat.kind for seat in results.base.players}) > 1


class Verdicts:
    def __init__(self, results: Results) -> None:
        self._results = results
        self._changes = {
            (column, metric): weight
            for column in results.columns[1:]
            for metric, weight in self._compared(column)
        }
        self._shares = {
            (column, metric): FAIRNESS * self._part(column, metric)
            for column in results.columns
            for kind in contest_kinds(column)
            for metric in column.tally.metrics(kind)
        }
        self._weight = math.fsum([*self._changes.values(), *self._shares.values()])

    @property
    def comparisons(self) -> int:
        return len(self._changes) + len(self._shares)

    def _compared(self, column: Column) -> Iterator[tuple[str, float]]:
        base = self._results.base
        for metric in sorted({*column.tally.metrics(), *base.tally.metrics()}):
            kind = family(metric)
            if kind == "wins" and not has_unlike_players(self._results):
                continue
            if kind == "use" and not all(member(metric) in each.components for each in (column, base)):
                continue
            # An even share is not the same at tables of different sizes.
            alike = column.tally.entrants.get(kind) == base.tally.entrants.get(kind)
            if alike and column.tally.sums(metric).n and base.tally.sums(metric).n:
                headline = kind in ("turns", "wins") or kind in column.tally.entrants
                yield metric, (HEADLINE if headline else DETAIL) * self._part(column, metric)

    def _part(self, column: Column, metric: str) -> float:
        """Of two entrants, one's gain is the other's loss, so the two make one comparison."""
        return 0.5 if column.tally.entrants.get(family(metric)) == 2 else 1.0

    def _alpha(self, weight: float, column: Column, metric: str) -> float:
        return ALPHA * weight / self._part(column, metric) / self._weight

    def changes(self, column: Column) -> dict[str, Change]:
        found = {}
        for (compared, metric), weight in self._changes.items():
            if compared is column:
                base = self._results.base.tally
                plain = column.tally.change(metric, base)
                strict = column.tally.change(metric, base, self._alpha(weight, column, metric))
                assert plain is not None and strict is not None
                found[metric] = Change(plain, strict.games >= FEWEST_TO_TELL and not strict.holds(0))
        return found

    def marked(self, column: Column) -> set[str]:
        """The metrics that clearly differ from the base, or from an even share."""
        changed = {metric for metric, change in self.changes(column).items() if change.clear}
        return changed | {metric for metric in column.tally.metrics() if self.is_uneven(column, metric)}

    def is_uneven(self, column: Column, metric: str) -> bool:
        """Whether an entrant clearly wins more, or less, than an even share."""
        weight = self._shares.get((column, metric))
        if weight is None:
            return False
        strict = statistics.rate(column.tally.sums(metric), self._alpha(weight, column, metric))
        return strict.games >= FEWEST_TO_TELL and not strict.holds(1 / column.tally.entrants[family(metric)])
