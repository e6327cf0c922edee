"""What a review costs in `normal` games, and what losses it finds in the play of each level.

Run: python -m benchmarks.review [GAME ...] [--seed N] [--games N] [--level LEVEL] [--people N]

Under the shipped rules, a bot of the level stands in for each person, and `normal` has any other seat.
"""

import argparse
import time
from statistics import fmean

from game.bots import suggest
from game.catalogue import FOR_A_REVIEW, game_class, games_with
from game.core.chance import hashed
from game.core.match import AnyMatch, Match
from game.core.setup import Seat
from game.files.setups import make_setup
from game.lab.review import review_of

SEED = 18
BASELINE_STEPS = 2500
"""`normal` games are played until they have so many steps between them."""
MOST_STEPS = 2000


def played(game: str, level: str, seed: int, people: int = 0) -> AnyMatch:
    seats = [Seat("human" if seat < people else "normal") for seat in range(2)]
    match = Match.start(game_class(game)(make_setup(game, seats)), seed)
    while match.to_move is not None and match.last < MOST_STEPS:
        match.play(suggest(match, level if match.to_move < people else "normal"))
    return match


def normal_game_seconds(game: str, seed: int) -> float:
    """The games share their rules, as a playtest's do."""
    rules = played(game, "normal", seed).game
    games = steps = 0
    start = time.process_time()
    while steps < BASELINE_STEPS:
        match = Match.start(rules, hashed(seed, "baseline", games))
        while match.to_move is not None and match.last < MOST_STEPS:
            match.play(suggest(match, "normal"))
        games, steps = games + 1, steps + match.last
    return (time.process_time() - start) / games


def measure(game: str, level: str, games: int, seed: int, people: int) -> None:
    unit, seconds, worst = normal_game_seconds(game, seed), [], []
    for index in range(games):
        match = played(game, level, hashed(seed, index), people)
        start = time.process_time()
        review = review_of(match)
        seconds.append(time.process_time() - start)
        losses = [[each.loss for each in review.mistakes if each.seat == seat] for seat in review.seats]
        worst += [max(each, default=0.0) for each in losses]
    mean = fmean(seconds)
    print(
        f"{game:<11}{mean:>9.1f}{mean / unit:>8.0f}{max(seconds) / unit:>9.0f}{fmean(worst):>12.1%}",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=games_with(*FOR_A_REVIEW))
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--games", type=int, default=4)
    parser.add_argument("--level", default="normal")
    parser.add_argument("--people", type=int, choices=(1, 2), default=1)
    asked = parser.parse_args()
    print("CPU seconds for a review; its mean and dearest cost in `normal` games; a seat's mean worst loss.")
    print(f"{'':<11}{'Seconds':>9}{'Mean':>8}{'Dearest':>9}{'Worst loss':>12}")
    for game in asked.names:
        measure(game, asked.level, asked.games, asked.seed, asked.people)


if __name__ == "__main__":
    main()
