"""What taking the luck out of the lab's shares saves, and whether it biases them.

Run: python -m benchmarks.luck [GAME ...] [--seed N] [--scale FRACTION]

`normal` bots play pairs of games on one seed, under the shipped rules and under one change. The figures are
the first seat's. Luck is unbiased if its mean is 0. A verdict's games go as the variance of a difference.
"""

import argparse
import time
from math import sqrt
from statistics import fmean, variance
from typing import Any

from msgspec.structs import replace

from game.bots.chances import forecast_of
from game.core.setup import Setup
from game.lab.statistics import ALPHA, normal_quantile
from scripts.train.chances import played, shipped_setups

SEED = 17
PAIRS = {"norms": 400, "antigemme": 80, "skirmish": 120}
CHANGES: dict[str, dict[str, Any]] = {
    "norms": {"tiles_per_turn": 2},
    "antigemme": {"column_ps": 5},
    "skirmish": {"morale_percent": 60},
}


class Games:
    """Of one variant. `playing` and `replaying` are in CPU seconds."""

    def __init__(self, setups: list[Setup], games: int, seed: int) -> None:
        self.results: list[float] = []
        self.luck: list[float] = []
        self.playing = self.replaying = 0.0
        for index in range(games):
            start = time.process_time()
            match = played(setups, seed, index)
            middle = time.process_time()
            forecast = forecast_of(match.game)
            self.luck.append(forecast.whole_luck(match)[0])
            self.playing += middle - start
            self.replaying += time.process_time() - middle
            self.results.append(forecast.chances(match.state)[0])
        self.luckless = differences(self.results, self.luck)


def differences(first: list[float], second: list[float]) -> list[float]:
    return [one - other for one, other in zip(first, second, strict=True)]


def measure(game: str, pairs: int, seed: int) -> None:
    setups = shipped_setups(game)
    changed = [replace(each, options=replace(each.options, **CHANGES[game])) for each in setups]
    base, variant = Games(setups, pairs, seed), Games(changed, pairs, seed)
    luck = list(map(fmean, zip(base.luck, variant.luck, strict=True)))
    margin = normal_quantile(ALPHA) * sqrt(variance(luck) / pairs)
    alone = variance(base.luckless + variant.luckless) / variance(base.results + variant.results)
    paired = variance(differences(variant.luckless, base.luckless))
    paired /= variance(differences(variant.results, base.results))
    cost = (base.replaying + variant.replaying) / (base.playing + variant.playing)
    mean = f"{fmean(luck):+.1%} ± {margin:.1%}"
    print(
        f"{game:<11}{pairs:>6}{mean:>16}{alone:>9.2f}{paired:>12.2f}{cost:>+7.0%}{paired * (1 + cost):>9.2f}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(PAIRS))
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--scale", type=float, default=1.0)
    asked = parser.parse_args()
    print("Variances, and a verdict's CPU time, are ratios to those with the luck left in.")
    print(f"{'':<11}{'Pairs':>6}{'Mean luck':>16}{'Share':>9}{'Difference':>12}{'CPU':>7}{'Verdict':>9}")
    for game in asked.games:
        measure(game, max(round(PAIRS[game] * asked.scale), 2), asked.seed)


if __name__ == "__main__":
    main()
