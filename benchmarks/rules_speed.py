"""The speed of the rules and the bots on one core, beside python-chess and OpenSpiel.

Run: python -m benchmarks.rules_speed [--only rules bots jobs] [--games GAME ...]
It needs `pip install -r benchmarks/requirements.txt`.

The unit is one random python-chess ply with its legal list. Every figure is timed between two runs of that
baseline, in CPU time, so other work on the machine matters little. Only the jobs are timed by the clock.
"""

import argparse
import random
from collections.abc import Callable, Iterator
from functools import partial
from statistics import median
from time import perf_counter, process_time

import chess
import pyspiel
from msgspec.structs import replace

from benchmarks import scenarios
from benchmarks.batches import batch_of, played
from benchmarks.figures import milliseconds
from game.bots import bots_of, suggest
from game.catalogue import games_with
from game.core.chance import Chance
from game.core.match import Match
from game.core.setup import Seat, Setup
from game.files.setups import make_setup, open_game
from game.lab.batch import Batch, BatchPlayer, Variant
from game.rules.norms import Norms

Work = Callable[[int], int]
"""Does one round's work from a seed, and returns how many things it did."""

Row = tuple[str, str, str]

ROUNDS = 7
CHESS_GAMES, CHESS_PLIES = 3, 300
SEATS = 4
RANDOM_GAMES, LISTED_GAMES, QUORIDOR_GAMES = 4, 40, 60
NORMAL_GAMES = {"norms": 4, "get": 3, "antigemme": 3, "skirmish": 3}
NORMAL_GAME_PLIES = {"norms": 800, "get": 1_200, "antigemme": 6_500, "skirmish": 6_500}
HARD_MOVE_PLIES = 30_000
HARD_MOVES = 40
JOBS_GAMES, JOBS_RATIO = 300, 1.7


def seconds_each(work: Work, seed: int) -> float:
    start = process_time()
    count = work(seed)
    return (process_time() - start) / count


def chess_plies(seed: int) -> int:
    dice, plies = random.Random(seed), 0
    for _ in range(CHESS_GAMES):
        board = chess.Board()
        while board.ply() < CHESS_PLIES and (moves := list(board.legal_moves)):
            board.push(dice.choice(moves))
        plies += board.ply()
    return plies


def ply_seconds() -> float:
    return seconds_each(chess_plies, 0)


def in_plies(work: Work) -> float:
    """The median cost of one thing, over rounds that alternate with the baseline."""
    costs, before = [], ply_seconds()
    for seed in range(ROUNDS):
        cost, after = seconds_each(work, seed), ply_seconds()
        costs.append(2 * cost / (before + after))
        before = after
    return median(costs)


def random_playtest(seed: int) -> int:
    return played(batch_of("norms", ["random"] * SEATS, RANDOM_GAMES, seed)).actions


def listed_norms(game: Norms, seed: int) -> int:
    dice, chance, actions = random.Random(seed), Chance(seed), 0
    for _ in range(LISTED_GAMES):
        state, _ = game.start(chance)
        while state.view.bag and state.view.winner is None:
            state, _ = game.apply(state, dice.choice(game.choices(state.view)), chance)
            actions += 1
    return actions


def listed_quoridor(game: "pyspiel.Game", seed: int) -> int:
    """A game stops once the player to move has no wall left: it then has a handful of steps at most."""
    dice, actions, most_steps = random.Random(seed), 0, 8
    for _ in range(QUORIDOR_GAMES):
        state = game.new_initial_state()
        while len(legal := state.legal_actions()) > most_steps:
            state.apply_action(dice.choice(legal))
            actions += 1
    return actions


def rules_rows() -> Iterator[Row]:
    yield "python-chess, random plies a second", f"{1 / ply_seconds():,.0f}", ""
    yield (
        "Random Les Norms through playtest, plies an action",
        f"{in_plies(random_playtest):.2f}",
        "at most 1",
    )
    ours = in_plies(partial(listed_norms, Norms(make_setup("norms", SEATS))))
    theirs = in_plies(partial(listed_quoridor, pyspiel.load_game("quoridor", {"players": SEATS})))
    yield "Les Norms with its legal list, plies an action", f"{ours:.2f}", ""
    yield "OpenSpiel's Quoridor with its legal list, plies an action", f"{theirs:.2f}", ""
    yield "Les Norms over Quoridor", f"{ours / theirs:.2f}", "towards 1"


def normal_games(player: BatchPlayer, count: int, part: int) -> int:
    """The next games of one batch, so that what a worker keeps between games counts as it does in the lab."""
    records = [record for [record] in player.play(range(part * count, (part + 1) * count))]
    assert all(record.finished for record in records)
    return count


def between_normals(game: str) -> dict[str, Setup]:
    """The default game, or of the skirmish, each shipped scenario."""
    setups = {game: make_setup(game)}
    if game == scenarios.GAME:
        setups = {level: scenarios.opened(level).setup for level in scenarios.shipped_levels()}
    return {name: replace(each, seats=(Seat("normal"),) * len(each.seats)) for name, each in setups.items()}


def hard_moves(game: str) -> list[float]:
    """What `hard` takes, in plies, at moments spread evenly over a game between `normal` bots."""
    match = Match.start(open_game(make_setup(game)), seed=1)
    while match.to_move is not None:
        match.play(suggest(match, "normal"))
    costs, before = [], ply_seconds()
    for step in range(0, match.last, max(match.last // HARD_MOVES, 1)):
        match.go_to(step)
        costs.append(milliseconds(partial(suggest, match, "hard")) / 1000)
    ply = (before + ply_seconds()) / 2
    return [cost / ply for cost in costs]


def bots_rows(game: str) -> Iterator[Row]:
    for name, setup in between_normals(game).items():
        player = BatchPlayer(Batch((Variant(game, setup),), ROUNDS * NORMAL_GAMES[game]))
        cost = in_plies(partial(normal_games, player, NORMAL_GAMES[game]))
        yield f"A normal game of {name}, plies", f"{cost:,.0f}", f"at most {NORMAL_GAME_PLIES[game]:,}"
    if "hard" in bots_of(game):
        costs = hard_moves(game)
        figure = f"{sum(costs) / len(costs):,.0f} and {max(costs):,.0f}"
        yield f"A hard move of {game}, plies (mean and most)", figure, f"at most {HARD_MOVE_PLIES:,}"


def jobs_rows() -> Iterator[Row]:
    batch, seconds = batch_of("norms", ["normal"] * 2, JOBS_GAMES, seed=1), []
    for jobs in (1, 2):
        start = perf_counter()
        played(batch, jobs)
        seconds.append(perf_counter() - start)
    yield "Two jobs against one, by the clock", f"{seconds[0] / seconds[1]:.2f}", f"at least {JOBS_RATIO}"


def main() -> None:
    parts = ("rules", "bots", "jobs")
    parser = argparse.ArgumentParser(description="The speed of the rules and the bots.")
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    parser.add_argument("--games", nargs="+", choices=games_with("bots"), default=games_with("bots"))
    asked = parser.parse_args()
    rows = {
        "rules": rules_rows(),
        "bots": (row for game in asked.games for row in bots_rows(game)),
        "jobs": jobs_rows(),
    }
    for part in asked.only:
        for name, figure, target in rows[part]:
            print(f"{name:<60}{figure:>18}  {target}", flush=True)


if __name__ == "__main__":
    main()
