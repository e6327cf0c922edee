"""How often a side wins, against the chance that it was given, in games between `normal` bots.

Run: python -m benchmarks.calibration [GAME ...] [--seed N] [--scale FRACTION]

Every step before the last counts, for every side, and a draw is shared. The steps of one game hang together,
so the intervals, which are 95%, take the variance between games. The weights were fitted on other seeds.
"""

import argparse
import time
from collections import Counter, defaultdict

from benchmarks.figures import verdict
from game.bots.chances import forecast_of
from game.core.protocol import Outcome
from game.lab import statistics
from game.lab.statistics import Sums
from scripts.train.chances import played, shipped_setups

SEED = 18
GAMES = {"get": 800, "norms": 1200, "antigemme": 320, "skirmish": 360}
TENTHS = 10
PARTS = 60
"""Of a win, so that up to six sides share a draw in whole numbers."""
JUDGED, TARGET = 7, (0.65, 0.75)


def measure(game: str, games: int, seed: int) -> None:
    setups = shipped_setups(game)
    won: defaultdict[int, Sums] = defaultdict(Sums)
    said: defaultdict[int, float] = defaultdict(float)
    seconds = states = 0.0
    for index in range(games):
        match = played(setups, seed, index)
        if not isinstance(match.prompt, Outcome):
            print(f"Game {index} is unfinished, and is left out.")
            continue
        forecast, start = forecast_of(match.game), time.process_time()
        *chances, result = (forecast.chances(step.state) for step in match.steps)
        seconds, states = seconds + time.process_time() - start, states + len(match.steps)
        wins, steps = Counter[int](), Counter[int]()
        for seat in set(map(forecast.teams.index, forecast.teams)):
            for each in chances:
                tenth = round(TENTHS * each[seat])
                said[tenth] += PARTS * each[seat]
                wins[tenth] += round(PARTS * result[seat])
                steps[tenth] += PARTS
        for tenth in steps:
            won[tenth].add(wins[tenth], steps[tenth])
    print(f"\n{game}: {games} games, {1000 * seconds / states:.2f} ms for each state")
    print(f"{'Near':>5}{'Said':>8}{'Won':>8}{'Interval':>18}{'Games':>7}")
    for tenth, sums in sorted(won.items()):
        rate = statistics.mean(sums)
        row = f"{tenth / TENTHS:>5.0%}{said[tenth] / sums.n:>8.1%}{rate.value:>8.1%}"
        row += f"{rate.low:>9.1%} to {rate.high:>5.1%}{rate.games:>7}"
        is_met = TARGET[0] <= rate.value <= TARGET[1]
        print(row + (f"  (65% to 75%: {verdict(is_met)})" if tenth == JUDGED else ""), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(GAMES))
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--scale", type=float, default=1.0)
    asked = parser.parse_args()
    for game in asked.games:
        measure(game, max(round(GAMES[game] * asked.scale), 1), asked.seed)


if __name__ == "__main__":
    main()
