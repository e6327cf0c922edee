"""Whether `normal` steers towards a counter that wins: it plays a `normal` that ignores the house rule.

Run: python -m benchmarks.steering [GAME ...] [--seed N] [--jobs N] [--scale FRACTION]

The rules are in steering_rules. The chairs swap after each game. Draws count half. Intervals are 95%.
"""

import argparse
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from benchmarks.batches import batch_of, played
from benchmarks.ladder import SEED, row, troubles
from game.catalogue import game_class
from game.core.chance import Chance, hashed
from game.core.memory import NO_MEMORY
from game.core.protocol import AnyGame
from game.core.tasks import Script

RULES = Path(__file__).with_name("steering_rules")
GAMES = {"norms": 400, "get": 400, "antigemme": 100}
EVEN = 0.5


def _bots(game: str) -> Any:
    return import_module(f"game.bots.{game}").BOTS


@cache
def _without_rules(game: AnyGame) -> AnyGame:
    return game_class(game.box.name)(replace(game.setup, rules=(), counters=()))


def unaware(game: AnyGame, view: Any, chance: Chance) -> Any:
    """What `normal` would play in the same position, were there no house rules."""
    agenda = tuple(task for task in view.agenda if not (isinstance(task, Script) and task.is_rule))
    plain = replace(view, memory=NO_MEMORY, agenda=agenda)
    return _bots(game.box.name)["normal"](_without_rules(game), plain, chance)


# Only this benchmark seats it. Spawned jobs import this module too, and so learn of it.
for _game in GAMES:
    _bots(_game)["unaware"] = unaware


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="`normal` against a `normal` that ignores a way to win.")
    parser.add_argument("games", nargs="*", metavar="GAME", help=", ".join(GAMES))
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--scale", type=float, default=1.0, help="a multiple of the usual numbers of games")
    asked = parser.parse_args(arguments)
    if unknown := set(asked.games) - set(GAMES):
        parser.error(f"no such game: {', '.join(sorted(unknown))}")
    for game in asked.games or GAMES:
        games = 2 * max(round(GAMES[game] * asked.scale / 2), 1)
        batch = batch_of(game, ("normal", "unaware"), games, hashed(asked.seed, game), RULES / f"{game}.toml")
        tally = played(batch, asked.jobs)
        score = tally.score(0)
        print(row(game, "normal beats unaware", score, f"over {EVEN:.0%}", score.low > EVEN), flush=True)
        for line in troubles(game, tally):
            print(line)


if __name__ == "__main__":
    main()
