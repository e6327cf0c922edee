"""What ten ordinary house rules cost: the time for each action with them, over that with none.

Run: python -m benchmarks.house_rules [--games GAME ...] [--bots random normal]

An action is chosen, checked and played, as in the lab. Each seed is played without the rules and then
with them, so that both meet the same load. All is in CPU time. The rules are in `benchmarks/ten_rules/`.
"""

import argparse
from collections import Counter
from pathlib import Path
from time import process_time

from game.catalogue import games_with
from game.core.match import Match
from game.core.protocol import AnyGame
from game.core.setup import Seat
from game.core.survey import rule_key
from game.files.setups import make_setup, open_game
from game.lab.batch import play_out
from game.lab.house import uses_in

RULES = Path(__file__).with_name("ten_rules")
FIRST_SEED, TARGET = 14, 1.5
MOST_ACTIONS = 1000
"""Random play can take very long to end."""
GAMES = {
    "random": {"get": 60, "norms": 60, "antigemme": 6},
    "normal": {"get": 20, "norms": 20, "antigemme": 4},
}
MICROSECONDS = 1e6


class Stopwatch:
    def __init__(self, game: AnyGame) -> None:
        self.game = game
        self.seconds, self.actions = 0.0, 0
        self.uses: Counter[str] = Counter()
        play_out(Match.start(game, FIRST_SEED - 1), MOST_ACTIONS)  # It fills the caches.

    def play(self, seed: int) -> None:
        start = process_time()
        match = Match.start(self.game, seed)
        play_out(match, MOST_ACTIONS)
        self.seconds += process_time() - start
        self.actions += match.last
        self.uses += uses_in(self.game, match.steps)

    @property
    def each_action(self) -> float:
        return self.seconds / self.actions * MICROSECONDS


def compare(game: str, bot: str) -> str:
    seats, files = [Seat(bot)] * 2, (None, RULES / f"{game}.toml")
    plain, ruled = (Stopwatch(open_game(make_setup(game, seats, rules=each))) for each in files)
    for seed in range(FIRST_SEED, FIRST_SEED + GAMES[bot][game]):
        plain.play(seed)
        ruled.play(seed)
    used = sum(rule_key(rule.name) in ruled.uses for rule in ruled.game.setup.rules)
    return (
        f"{game:<10}{bot:<7}{plain.each_action:>9,.0f} µs, then {ruled.each_action:>7,.0f} µs an action: "
        f"{ruled.each_action / plain.each_action:.2f} (at most {TARGET}); {used} of the rules came into play"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="What ten ordinary house rules cost.")
    parser.add_argument("--games", nargs="+", choices=games_with("bots"), default=games_with("bots"))
    parser.add_argument("--bots", nargs="+", choices=GAMES, default=GAMES)
    asked = parser.parse_args()
    for game in asked.games:
        for bot in asked.bots:
            print(compare(game, bot), flush=True)


if __name__ == "__main__":
    main()
