"""How each bot fares against the one below it, and how even our stand-ins are between `normal` bots.

Run: python -m benchmarks.ladder [GAME ...] [--only RUNG ...] [--seed N] [--jobs N] [--scale FRACTION]

Games have two seats and the default options, and the chairs rotate. Draws count half. Intervals are 95%.
"""

import argparse
from collections.abc import Iterator

from msgspec import Struct

from benchmarks.batches import batch_of, played
from benchmarks.runner import runner
from game.bots import norms as norms_bots
from game.core.chance import hashed
from game.lab.statistics import Estimate
from game.lab.tally import Tally

# Only the ladder seats this yardstick. Spawned jobs import this module too, and so learn of it.
norms_bots.BOTS["runner"] = runner

SEED = 2026
GAMES = {"norms": 1000, "get": 1000, "antigemme": 400}
HARD_GAMES = 100
BALANCE = "balance"
BALANCE_GAMES = {"norms": 1800, "get": 500, "antigemme": 400}
BALANCED = {"norms": ("partner",), "get": ("role",), "antigemme": ("army", "side", "order")}
FAIR = (0.45, 0.55)
MOST_UNFINISHED = 0.01


class Rung(Struct, frozen=True):
    """`targets` has, by game, the least share that the better bot should win."""

    better: str
    worse: str
    targets: dict[str, float]

    @property
    def name(self) -> str:
        return f"{self.better}-{self.worse}"


RUNGS = (
    Rung("easy", "random", {"norms": 0.70, "get": 0.70, "antigemme": 0.70}),
    Rung("normal", "random", {"norms": 0.95, "get": 0.90, "antigemme": 0.85}),
    Rung("normal", "easy", {"norms": 0.65, "get": 0.60, "antigemme": 0.60}),
    Rung("hard", "normal", {"norms": 0.65, "get": 0.58, "antigemme": 0.60}),
    Rung("hard", "runner", {"norms": 0.85}),
)


def row(game: str, what: str, rate: Estimate, target: str, is_met: bool) -> str:
    figure = f"{rate.value:6.1%} ({rate.low:.1%} to {rate.high:.1%})"
    return f"{game:<11}{what:<24}{rate.games:>6}  {figure:<26}{target:<14}{'met' if is_met else 'MISSED'}"


def troubles(game: str, tally: Tally) -> Iterator[str]:
    if unfinished := tally.total("unfinished") + tally.total("crashed"):
        yield f"{game:<11}{unfinished} of these games were unfinished or crashed"


def rung_rows(game: str, rung: Rung, asked: argparse.Namespace) -> Iterator[str]:
    games = HARD_GAMES if rung.better == "hard" else GAMES[game]
    tally = _tally(game, (rung.better, rung.worse), games, asked)
    score, target = tally.score(0), rung.targets[game]
    yield row(game, f"{rung.better} beats {rung.worse}", score, f"{target:.0%}", score.value >= target)
    yield from troubles(game, tally)


def balance_rows(game: str, asked: argparse.Namespace) -> Iterator[str]:
    tally, (low, high) = _tally(game, ("normal", "normal"), BALANCE_GAMES[game], asked), FAIR
    for kind in BALANCED[game]:
        for metric in tally.metrics(kind):
            rate = tally.estimate(metric)
            yield row(game, metric, rate, f"{low:.0%} to {high:.0%}", low <= rate.value <= high)
    rate = tally.estimate("unfinished")
    yield row(game, "unfinished", rate, f"under {MOST_UNFINISHED:.0%}", rate.value < MOST_UNFINISHED)
    yield from troubles(game, tally)


def _tally(game: str, levels: tuple[str, str], games: int, asked: argparse.Namespace) -> Tally:
    seed = hashed(asked.seed, game, *levels)
    return played(batch_of(game, levels, max(round(games * asked.scale), 2), seed), asked.jobs)


def table(asked: argparse.Namespace) -> Iterator[str]:
    yield f"{'Game':<11}{'':<24}{'Games':>6}  {'Rate':<26}Target"
    for game in asked.games or GAMES:
        for rung in RUNGS:
            if rung.name in asked.only and game in rung.targets:
                yield from rung_rows(game, rung, asked)
        if BALANCE in asked.only:
            yield from balance_rows(game, asked)


def main(arguments: list[str] | None = None) -> None:
    parts = [*(rung.name for rung in RUNGS), BALANCE]
    parser = argparse.ArgumentParser(description="The bots' ladder, and the balance of our stand-ins.")
    parser.add_argument("games", nargs="*", metavar="GAME", help=", ".join(GAMES))
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--scale", type=float, default=1.0, help="a multiple of the usual numbers of games")
    asked = parser.parse_args(arguments)
    if unknown := set(asked.games) - set(GAMES):
        parser.error(f"no such game: {', '.join(sorted(unknown))}")
    for line in table(asked):
        print(line, flush=True)


if __name__ == "__main__":
    main()
