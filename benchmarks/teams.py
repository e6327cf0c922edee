"""How a team of two bots fares in Les Norms against two of the same level who each race for themselves.

Run: python -m benchmarks.teams [--level LEVEL] [--games N] [--seed N]

Each deal is played twice, so that each pair of chairs has the team play once. Intervals are 95%.
"""

import argparse

from msgspec.structs import replace

from game.bots import choose
from game.core.chance import hashed
from game.core.match import Match
from game.core.protocol import Outcome
from game.files.setups import make_setup
from game.lab.statistics import Sums, rate
from game.rules.norms import Norms
from game.rules.norms.actions import Action, ChooseSeat, Use, UseAbility
from game.rules.norms.state import View

TEAMS = (0, 1, 0, 1)


def selfish(game: Norms, alone: Norms, view: View, level: str, seed: int) -> Action:
    """It plays as if there were no teams. What it would aim at its teammate goes to the leading opponent."""
    action: Action = choose(alone, view, level, seed)
    if isinstance(action, Use | UseAbility | ChooseSeat) and game.check(view, action):
        leader = min(game.kit.opponents[view.seat], key=lambda seat: game.steps_to_goal(view, seat) or 0)
        return replace(action, target=leader)
    return action


def team_wins(game: Norms, alone: Norms, team: int, level: str, seed: int) -> bool:
    match = Match.start(game, seed)
    while not isinstance(prompt := match.prompt, Outcome):
        view, dice = match.view(prompt.seat), match.bot_seed()
        helps = TEAMS[prompt.seat] == team
        match.play(choose(game, view, level, dice) if helps else selfish(game, alone, view, level, dice))
    return TEAMS.index(team) in game.winners(prompt)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--level", default="normal")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=14)
    asked = parser.parse_args()
    game = Norms(make_setup("norms", len(TEAMS), options={"teams": list(TEAMS)}))
    alone = Norms(make_setup("norms", len(TEAMS)))
    wins = Sums()
    for deal in range(asked.games // 2):
        seed = hashed(asked.seed, "teams", deal)
        wins.add(sum(team_wins(game, alone, team, asked.level, seed) for team in (0, 1)), 2)
    share = rate(wins)
    print(f"{asked.level}: the team wins {wins.x} of {wins.n}, {share.value:.1%}", end=" ")
    print(f"({share.low:.1%} to {share.high:.1%})")


if __name__ == "__main__":
    main()
