"""Refit the network by which Les Norms' `hard` judges a duel, by temporal differences in self-play.

Run: python -m benchmarks.fit_norms [GAMES [SEED]]
It goes on from game/bots/norms/weights.py, and rewrites that file. Give it thousands of games.
"""

import sys
import textwrap
from pathlib import Path

from msgspec import Struct

from game.bots.norms import weights
from game.bots.norms.network import FeatureReader, Features, Network, shipped_network
from game.bots.norms.search import Effort, Search
from game.core.chance import Chance
from game.files.setups import make_setup
from game.rules.norms import Norms

EXPLORES_ONE_IN = 30
FIRST_RATE, LAST_RATE = 0.0003, 0.00003
TRACE = 0.7
"""The lambda of TD(lambda): how much of a later surprise reaches back."""

LONGEST_GAME = 600
LINE_WIDTH = 110


class Turn(Struct):
    """`worth` is what the player expected of its best action. `is_cut` if it then played at random."""

    seat: int
    features: Features
    worth: float
    is_cut: bool = False


def self_play(game: Norms, network: Network, chance: Chance) -> list[Turn]:
    effort = Effort(turns=1, nodes=5000, root_walls=8, walls=3, deals=1, network=network, kept=(1,))
    state, _ = game.start(chance)
    turns: list[Turn] = []
    is_new_turn = True
    for _ in range(LONGEST_GAME):
        view = state.view
        search = Search(game, view, chance, effort)
        actions = search.root_actions()
        worths = search.compare(actions, turns=1, hopes={})
        if is_new_turn and not search.evaluator.is_about_to_win(view):
            turns.append(
                Turn(view.turn, FeatureReader(game, search.evaluator).features(view), worths[actions[0]])
            )
        action = actions[0] if chance.below(EXPLORES_ONE_IN, "explore") else chance.pick(actions, "explore")
        if action is not actions[0] and turns:
            turns[-1].is_cut = True
        state, events = game.apply(state, action, chance)
        if state.view.winner is not None:
            break
        is_new_turn = any(each.type == "turn_start" for each in events)
    return turns


def nudge(network: Network, features: Features, change: float) -> None:
    """One step of gradient descent, which moves the prediction on these features the way of `change`."""
    for place, activity in enumerate(network.activity(features)):
        if activity:
            _add(network.units[place], features, change * network.shares[place])
            network.shares[place] += change * activity
    _add(network.direct, features, change)


def _add(row: list[float], features: Features, times: float) -> None:
    row[:] = [weight + times * feature for weight, feature in zip(row, features, strict=True)]


def learn(network: Network, turns: list[Turn], rate: float) -> None:
    surprise, surprised = 0.0, 0
    for turn in reversed(turns):
        later = 0.0 if turn.is_cut else surprise if turn.seat == surprised else -surprise
        target = max(-1.0, min(turn.worth + TRACE * later, 1.0))
        surprise, surprised = target - network.predict(turn.features), turn.seat
        nudge(network, turn.features, rate * surprise)


def fit(network: Network, games: int, seed: int) -> None:
    game, chance = Norms(make_setup("norms")), Chance(seed)
    for number in range(games):
        rate = FIRST_RATE * (LAST_RATE / FIRST_RATE) ** (number / games)
        learn(network, self_play(game, network, chance), rate)


def source(network: Network) -> str:
    rows = (
        " ".join(f"{each:.3f}" for each in row) for row in (network.direct, network.shares, *network.units)
    )
    text = "\n\n".join(textwrap.fill(row, LINE_WIDTH, break_on_hyphens=False) for row in rows)
    return f'"""{weights.__doc__}"""\n\nROWS = """\\\n{text}\n"""\n'


def main(games: int = 20_000, seed: int = 0) -> None:
    network = shipped_network()
    fit(network, games, seed)
    Path(weights.__file__).write_text(source(network), encoding="utf-8")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
