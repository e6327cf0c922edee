"""How each bot fares against the one below it, and how even our stand-ins are between `normal` bots.

Run: python -m benchmarks.ladder [GAME ...] [--only RUNG ...] [--seats 4] [--seed N] [--jobs N] [--scale X]

Games have the default options, and the chairs rotate. Draws are shared. Intervals are 95%.
With more than two seats, one better bot meets a table of worse ones, and should win more than its share.
"""

import argparse
from collections.abc import Iterator

from msgspec import Struct

from benchmarks.batches import batch_of, played
from benchmarks.plain import plain_get, plain_norms
from benchmarks.runner import runner
from game.bots import get as get_bots
from game.bots import norms as norms_bots
from game.catalogue import game_class
from game.core.chance import hashed
from game.lab.statistics import Estimate
from game.lab.tally import Tally

# Only the ladder seats these yardsticks. Spawned jobs import this module too, and so learn of them.
norms_bots.BOTS["runner"] = runner
norms_bots.BOTS["plain"] = plain_norms
get_bots.BOTS["plain"] = plain_get

SEED = 2026
GAMES = {"norms": 1000, "get": 1000, "antigemme": 400}
HARD_GAMES = 100
DUEL = 2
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
    Rung("normal", "plain", {"get": 0.53}),
    Rung("plain", "normal", {"norms": 0.50}),
)


def row(game: str, what: str, rate: Estimate, target: str, is_met: bool) -> str:
    figure = f"{rate.value:6.1%} ({rate.low:.1%} to {rate.high:.1%})"
    return f"{game:<11}{what:<24}{rate.games:>6}  {figure:<26}{target:<14}{'met' if is_met else 'MISSED'}"


def troubles(game: str, tally: Tally) -> Iterator[str]:
    if unfinished := tally.total("unfinished") + tally.total("crashed"):
        yield f"{game:<11}{unfinished} of these games were unfinished or crashed"


def rung_rows(game: str, rung: Rung, asked: argparse.Namespace) -> Iterator[str]:
    games = HARD_GAMES if rung.better in ("hard", "plain") else GAMES[game]
    tally = _tally(game, (rung.better, *[rung.worse] * (asked.seats - 1)), games, asked)
    score, target = tally.score(0), rung.targets[game] if asked.seats == DUEL else 1 / asked.seats
    yield row(game, f"{rung.better} beats {rung.worse}", score, f"{target:.0%}", score.value >= target)
    yield from troubles(game, tally)


def balance_rows(game: str, asked: argparse.Namespace) -> Iterator[str]:
    tally, (low, high) = _tally(game, ("normal",) * asked.seats, BALANCE_GAMES[game], asked), FAIR
    for kind in BALANCED[game]:
        for metric in tally.metrics(kind):
            rate = tally.estimate(metric)
            yield row(game, metric, rate, f"{low:.0%} to {high:.0%}", low <= rate.value <= high)
    rate = tally.estimate("unfinished")
    yield row(game, "unfinished", rate, f"under {MOST_UNFINISHED:.0%}", rate.value < MOST_UNFINISHED)
    yield from troubles(game, tally)


def _tally(game: str, levels: tuple[str, ...], games: int, asked: argparse.Namespace) -> Tally:
    seed = hashed(asked.seed, game, *levels)
    return played(batch_of(game, levels, max(round(games * asked.scale), 2), seed), asked.jobs)


def _has_room(game: str, seats: int) -> bool:
    box = game_class(game).box
    return box.fewest_seats <= seats <= box.most_seats


def table(asked: argparse.Namespace) -> Iterator[str]:
    yield f"{'Game':<11}{'':<24}{'Games':>6}  {'Rate':<26}Target"
    for game in asked.games or [each for each in GAMES if _has_room(each, asked.seats)]:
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
    parser.add_argument("--seats", type=int, default=DUEL)
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--scale", type=float, default=1.0, help="a multiple of the usual numbers of games")
    asked = parser.parse_args(arguments)
    if unknown := set(asked.games) - set(GAMES):
        parser.error(f"no such game: {', '.join(sorted(unknown))}")
    if cramped := [game for game in asked.games if not _has_room(game, asked.seats)]:
        parser.error(f"not played at {asked.seats} seats: {', '.join(cramped)}")
    for line in table(asked):
        print(line, flush=True)


if __name__ == "__main__":
    main()
