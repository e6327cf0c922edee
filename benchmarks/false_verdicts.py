"""How often the lab gives a false verdict, on made-up games whose truth is known.

A run is looked at as `--until` does, but never stops, and a false verdict at any look counts against it.
"""

import argparse
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from benchmarks.figures import verdict
from game.lab.statistics import ALPHA, Products, Sums
from game.lab.tally import Tally
from game.lab.verdicts import TURNS, USUAL_MARGIN, Judgement, Standard, is_time_to_look, judge

SHARES = ("role.monster", "side.south", "order.0")
MOST_CHASES, GAME_EDGE = 5, 0.15
"""The first share is of chases, which hang together: a game favours one role by that much."""
TURNS_A_GAME, TURNS_SHAPE = 40, 4
DIGITS = 9


class Case(NamedTuple):
    """`alike` is the share of games that go the same way in both, as they may on one seed."""

    base: tuple[float, ...]
    variant: tuple[float, ...]
    longer: float = 0.0
    alike: float = 0.2

    def is_false(self, found: Judgement) -> bool:
        before, after = (max(abs(each - 0.5) for each in shares) for shares in (self.base, self.variant))
        change = round(after - before, DIGITS)
        fairness = {"fairer": change >= 0, "less_fair": change <= 0, "same": abs(change) > USUAL_MARGIN}
        length = {"shorter": self.longer >= 0, "longer": self.longer <= 0}
        length["same"] = abs(self.longer) > USUAL_MARGIN
        return fairness.get(found.fairness, False) or length.get(found.length, False)


CASES = {
    "No change, in an even game": Case((0.5, 0.5, 0.5), (0.5, 0.5, 0.5)),
    "No change, in an uneven game": Case((0.5, 0.62, 0.5), (0.5, 0.62, 0.5)),
    "No change, and 95% of the games alike": Case((0.42, 0.5, 0.5), (0.42, 0.5, 0.5), alike=0.95),
    "The edge goes to the other role": Case((0.42, 0.5, 0.5), (0.58, 0.5, 0.5)),
    "The edge goes to another share": Case((0.42, 0.5, 0.5), (0.5, 0.58, 0.5)),
    "Three equal edges become one": Case((0.6, 0.6, 0.6), (0.5, 0.6, 0.5)),
    "Both just past the margin": Case((0.5, 0.5, 0.5), (0.531, 0.5, 0.5), longer=0.031, alike=0.8),
}


class Games(NamedTuple):
    """For each metric, what each game adds to the top and to the bottom."""

    x: np.ndarray
    n: np.ndarray


def _games(
    luck: np.ndarray, lengths: np.ndarray, shares: tuple[float, ...], longer: float
) -> dict[str, Games]:
    edge, count, side, order, *chases = luck
    played = np.arange(MOST_CHASES)[:, None] < 3 + (count * 3).astype(int)
    won = np.array(chases) < shares[0] + np.where(edge < 0.5, GAME_EDGE, -GAME_EDGE)
    once = np.ones(len(edge), int)
    columns = (
        Games((won & played).sum(0), played.sum(0)),
        Games((side < shares[1]).astype(int), once),
        Games((order < shares[2]).astype(int), once),
        Games(np.rint(lengths * (1 + longer)).astype(int), once),
    )
    return dict(zip((*SHARES, TURNS), columns, strict=True))


class MadeUpTally(Tally):
    """Its sums at any number of games are worked out at once, which is far quicker than adding records."""

    def __init__(self, games: dict[str, Games], twins: dict[str, Games]) -> None:
        super().__init__()
        self._paired = True
        self._running = {
            metric: np.cumsum([x, n, x * x, x * n, n * n, x * tx, x * tn, n * tx, n * tn], axis=1)
            for (metric, (x, n)), (tx, tn) in zip(games.items(), twins.values(), strict=True)
        }

    def go_to(self, games: int) -> None:
        for metric, running in self._running.items():
            x, n, xx, xn, nn, *products = running[:, games - 1].tolist()
            self._sums[metric], self._products[metric] = Sums(games, x, n, xx, xn, nn), Products(*products)

    def even_share(self, metric: str) -> float:
        return 0.5


def judgements(
    case: Case, dice: np.random.Generator, looks: Sequence[int], standard: Standard
) -> Iterator[Judgement]:
    games = looks[-1]
    luck = dice.random((2, 4 + MOST_CHASES, games))
    lengths = dice.gamma(TURNS_SHAPE, TURNS_A_GAME / TURNS_SHAPE, (2, games))
    alike = dice.random(games) < case.alike
    luck[1][:, alike], lengths[1][alike] = luck[0][:, alike], lengths[0][alike]
    old, new = (
        _games(luck[0], lengths[0], case.base, 0),
        _games(luck[1], lengths[1], case.variant, case.longer),
    )
    base, variant = MadeUpTally(old, old), MadeUpTally(new, old)
    for played in looks:
        base.go_to(played)
        variant.go_to(played)
        yield judge(variant, SHARES, base, SHARES, standard)


def looks_up_to(games: int) -> list[int]:
    return list(filter(is_time_to_look, range(1, games + 1)))


def false_share(case: Case, looks: Sequence[int], standard: Standard, runs: int, seed: int) -> float:
    dice = np.random.default_rng(seed)
    return sum(any(map(case.is_false, judgements(case, dice, looks, standard))) for _ in range(runs)) / runs


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=1000)
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=17)
    asked = parser.parse_args()
    print(f"{'Runs with a false verdict':<42}{'--until 3':>10}{'400 games':>11}")
    for name, case in CASES.items():
        often = false_share(case, looks_up_to(asked.games), Standard(any_time=True), asked.runs, asked.seed)
        once = false_share(case, [400], Standard(), asked.runs, asked.seed)
        print(f"{name:<42}{often:>10.1%}{once:>11.1%}  ({verdict(often <= ALPHA)})", flush=True)


if __name__ == "__main__":
    main()
