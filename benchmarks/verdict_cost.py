"""What a verdict costs, in python-chess plies, on a change that moves one share by 10 points.

`normal` bots play a stock of games, with and without a change that moves a share further than that. Each run
of `--until 3` then draws its games from the stock, with the change in force in just enough of them to make 10
points. A run costs its number of games, times what a game of the stock cost.
"""

import argparse
import random
import time
from collections.abc import Sequence
from statistics import median

from benchmarks.figures import verdict
from benchmarks.rules_speed import ply_seconds
from game.core.setup import Seat
from game.lab.batch import Batch, BatchPlayer, Records
from game.lab.recipes import Recipe
from game.lab.results import Results
from game.lab.verdicts import USUAL_MARGIN, deviation, fairness_metrics, is_time_to_look, judgement

CHANGES: dict[str, tuple[dict[str, object], int]] = {
    "get": ({"lead": 4}, 800),
    "norms": ({"abilities.lovestruck.do.extra_step.count": 20}, 1500),
    "antigemme": ({"armies.azure.units.spearmen.dice": 4}, 400),
    "skirmish": ({"handicap": 8}, 400),
}
"""Each game's change, and the pairs of games in its stock."""
SHIFT, TARGET_PLIES, MOST_GAMES, RUNS, ROUNDS = 0.1, 5_000_000, 10_000, 15, 10


def stock_of(batch: Batch) -> tuple[list[Records], float]:
    """With the plies that a game cost, timed in rounds that alternate with the baseline."""
    player, stock, plies, before = BatchPlayer(batch), [], 0.0, ply_seconds()
    step = batch.games // ROUNDS
    for first in range(0, batch.games, step):
        start = time.process_time()
        stock += player.play(range(first, first + step))
        seconds, after = time.process_time() - start, ply_seconds()
        plies += 2 * seconds / (before + after)
        before = after
    return stock, plies / len(stock) / len(batch.variants)


def largest_shift(batch: Batch, stock: Sequence[Records]) -> tuple[str, float]:
    results = Results(batch.variants, batch)
    for records in stock:
        results.add(records)
    base, changed = results.columns
    shifts = {
        metric: deviation(changed.tally, metric) - deviation(base.tally, metric)
        for metric in fairness_metrics(base)
    }
    return max(shifts.items(), key=lambda each: each[1])


def games_needed(
    batch: Batch, stock: Sequence[Records], in_force: float, dice: random.Random
) -> tuple[int, int]:
    """For each variant: until the verdict on fairness, and until the run ends, which waits for length too."""
    results, first = Results(batch.variants, batch), None
    for games in range(1, MOST_GAMES + 1):
        base, changed = dice.choice(stock)
        results.add([base, changed if dice.random() < in_force else dice.choice(stock)[0]])
        if is_time_to_look(games):
            found = judgement(results, results.columns[1])
            first = first or (games if found.fairness != "undecided" else None)
            if found.is_settled:
                break
    return first or games, games


def measure(game: str, seed: int, scale: float) -> None:
    change, pairs = CHANGES[game]
    recipe = Recipe(game, (Seat("normal"),) * 2)
    batch = Batch(
        (recipe.variant(), recipe.with_values(change)), round(pairs * scale), seed, until=USUAL_MARGIN
    )
    stock, plies = stock_of(batch)
    metric, shift = largest_shift(batch, stock)
    print(f"{game}: {plies:,.0f} plies a game; the whole change moves {metric} by {shift:+.1%}")
    dice = random.Random(seed)
    runs = [games_needed(batch, stock, SHIFT / shift, dice) for _ in range(RUNS)]
    for name, counts in zip(
        ("a verdict on fairness", "the end of the run"), zip(*runs, strict=True), strict=True
    ):
        games = median(counts) * len(batch.variants)
        cost = games * plies
        print(f"  {name:<22}{games:>7,.0f} games {cost / 1e6:5.1f} million ({verdict(cost <= TARGET_PLIES)})")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(CHANGES), metavar="GAME")
    parser.add_argument("--seed", type=int, default=17)
    parser.add_argument("--scale", type=float, default=1, help="a factor on the size of the stock")
    asked = parser.parse_args()
    for game in asked.games:
        measure(game, asked.seed, asked.scale)


if __name__ == "__main__":
    main()
