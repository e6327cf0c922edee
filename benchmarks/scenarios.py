"""How `normal` fares on each shipped scenario, against `random` and against a `normal` that only fights.

Run: python -m benchmarks.scenarios [LEVEL ...] [--only RUNG ...] [--games N] [--seed N] [--jobs N]

Games come in pairs, with the same dice and the sides swapped. A draw is not a win. Intervals are 95%.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from math import fsum
from pathlib import Path
from time import process_time

from msgspec.structs import replace

from benchmarks.ladder import Rung, row
from game.bots import bots_of
from game.bots.skirmish import bots_for
from game.bots.skirmish.values import ByWounds, Values
from game.core.chance import Chance, hashed
from game.core.match import Match
from game.core.protocol import AnyGame, Outcome
from game.files.folders import shipped
from game.files.setups import best_seating, make_setup
from game.lab.statistics import Sums, rate

GAME = "skirmish"
SEED = 2026
GAMES = 200
RUNGS = (
    Rung("normal", "random", {GAME: 0.90}),
    Rung("normal", "fighter", {GAME: 0.70}),
    Rung("easy", "random", {GAME: 0.70}),
    Rung("normal", "easy", {GAME: 0.50}),
    Rung("hard", "normal", {GAME: 0.50}),
)
USUAL_RUNGS = 2
DRAW = 0.5


class Fighter(Values):
    """It knows the worth of units, and of nothing else."""

    def is_raced_for(self, index: int) -> bool:
        return False

    def _structure(self, index: int) -> ByWounds:
        return [0.0, 0.0]


def shipped_levels() -> list[str]:
    return sorted(path.stem for path in (shipped("levels") / GAME).glob("*.tmx"))


@cache
def opened(level: str) -> AnyGame:
    return best_seating(make_setup(GAME, 2, level=Path(level)))[0]


def play(level: str, rung: Rung, seed: int, number: int) -> tuple[float, float]:
    """1 if the better bot wins, 0.5 for a draw or else 0, and the CPU time. It has each side in turn."""
    game, started = opened(level), process_time()
    bots = bots_of(GAME) | {"fighter": bots_for(Fighter)[0]["normal"]}
    pair, first = divmod(number, 2)
    side = game.setup.team(0)
    better = [seat for seat in range(len(game.setup.seats)) if (seat in side) != first]
    match = Match.start(game, hashed(seed, level, rung.name, pair))
    while (seat := match.to_move) is not None:
        bot = bots[rung.better if seat in better else rung.worse]
        match.play(bot(game, match.view(seat), Chance(match.bot_seed())))
    outcome = game.prompt(match.state)
    assert isinstance(outcome, Outcome)
    return DRAW if outcome.winner is None else float(outcome.winner in better), process_time() - started


def measured(level: str, rung: Rung, asked: argparse.Namespace) -> str:
    one = partial(play, level, rung, asked.seed)
    if asked.jobs == 1:
        games = list(map(one, range(asked.games)))
    else:
        with ProcessPoolExecutor(asked.jobs) as pool:
            games = list(pool.map(one, range(asked.games)))
    results, sums = [result for result, _ in games], Sums()
    for pair in zip(results[::2], results[1::2], strict=True):
        sums.add(pair.count(1.0), len(pair))
    wins, target = replace(rate(sums), games=len(results)), rung.targets[GAME]
    by_side = " and ".join(str(results[first::2].count(1.0)) for first in (0, 1))
    seconds = fsum(each for _, each in games) / len(games)
    line = row("", f"{rung.better} beats {rung.worse}", wins, f"{target:.0%}", wins.value >= target)
    return f"{level:<20}{line.strip():<78}{by_side:<14}{results.count(DRAW):<7}{seconds:.2f}"


def main(arguments: list[str] | None = None) -> None:
    levels = shipped_levels()
    names = [rung.name for rung in RUNGS]
    parser = argparse.ArgumentParser(description="The bots' ladder on each shipped scenario.")
    parser.add_argument("levels", nargs="*", metavar="LEVEL", default=levels, help=", ".join(levels))
    parser.add_argument("--only", nargs="+", choices=names, default=names[:USUAL_RUNGS])
    parser.add_argument("--games", type=int, default=GAMES, help="for each rung: an even number")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--jobs", type=int, default=1)
    asked = parser.parse_args(arguments)
    if asked.games < 2 or asked.games % 2:
        parser.error("--games must be even")
    print(f"{'Scenario':<44}{'Games':>6}  {'Wins':<26}{'Target':<20}{'By side':<14}{'Draws':<7}CPU s")
    for level in asked.levels:
        for rung in (each for each in RUNGS if each.name in asked.only):
            print(measured(level, rung, asked), flush=True)


if __name__ == "__main__":
    main()
