"""Whether the lab's strengths are unbiased, and their intervals honest, on made-up games.

One seat starts far ahead. It draws more, and it alone plays `idle`, a card that does nothing: a bare win rate
among those who played it is some 25 points above even.
"""

import random
from collections import Counter
from statistics import fmean, stdev

from game.core.survey import Deals
from game.lab.batch import Record
from game.lab.statistics import Estimate
from game.lab.strength import Strengths

PILE = {"good": 2, "idle": 2, "plain": 16}
GOOD = 0.06
"""What each copy adds to its holder's chance."""
EDGE = 0.25
DRAWS_AHEAD, DRAWS_BEHIND = 4, 1
TRUTH = {"good": GOOD, "idle": -GOOD * PILE["good"] / (PILE["good"] + PILE["plain"])}
"""In place of an idle card, a good one might have come."""
SEED = 17
RUNS = 1000
SIZES = (30, 200)


def made_up_game(dice: random.Random, index: int) -> Record:
    ahead, deals, chance, uses = dice.randrange(2), Deals(), 0.5 + EDGE, Counter[str]()
    for seat in [ahead] * DRAWS_AHEAD + [1 - ahead] * DRAWS_BEHIND:
        (card,) = dice.choices(list(PILE), list(PILE.values()))
        deals.add(seat, card, PILE)
        if card == "good":
            chance += GOOD if seat == ahead else -GOOD
        uses[card] += card != "idle" or seat == ahead
    winner = ahead if dice.random() < chance else 1 - ahead
    return Record(index=index, seed=index, chairs=(0, 1), result="won", winner=winner, deals=deals, uses=uses)


def estimates(seed: int, runs: int, games: int) -> dict[str, list[Estimate]]:
    dice = random.Random(seed)
    found: dict[str, list[Estimate]] = {name: [] for name in TRUTH}
    for _ in range(runs):
        strengths = Strengths()
        for index in range(games):
            strengths.add(made_up_game(dice, index))
        for name, estimate in strengths.measured().items():
            found.get(name, []).append(estimate)
    return found


def main() -> None:
    for games in SIZES:
        for name, found in estimates(SEED, RUNS, games).items():
            values, held = [each.value for each in found], fmean(each.holds(TRUTH[name]) for each in found)
            average = f"{fmean(values):+.4f} ± {stdev(values) / len(values) ** 0.5:.4f}"
            print(f"{games} games, {name}: truth {TRUTH[name]:+.4f}, average {average}, held in {held:.1%}")


if __name__ == "__main__":
    main()
