"""The network of Les Norms' `hard`: from seeded weights, by TD(λ) over duels between `normal` bots."""

from functools import partial
from typing import Any

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from game.bots.norms.candidates import Candidates
from game.bots.norms.network import FeatureReader
from game.bots.norms.search import HARD_DUEL, NORMAL, Search
from game.core.chance import Chance, hashed
from game.core.setup import Setup
from game.files.setups import make_setup
from game.rules.norms import Norms
from game.rules.norms.actions import Action
from game.rules.norms.state import View
from scripts.train.returns import Floats, returns
from scripts.train.training import Training

TASKS, GAMES_A_TASK = 40, 200
LONGEST_GAME = 600
EXPLORES_ONE_IN = 8
"""`hard` tries walls that `normal` never builds, so the network has to have seen them."""

UNITS = 16
EPOCHS, BATCH = 40, 512
TRACE = 0.7
FIRST_RATE, LAST_RATE = 0.003, 0.0002
DECAY = 0.0003
FIRST_SPREAD = 0.05
MOMENTUM, MEMORY, TINY = 0.9, 0.999, 1e-8
"""Adam's."""
DIGITS = 4


class Turns(Struct):
    """The starts of turns, in order. Results are for seat 0, and a sign is -1 where seat 1 is to play."""

    features: Floats
    signs: Floats
    results: Floats
    is_cut: NDArray[np.bool_]


def self_play(setup: Setup, games: int, seed: int) -> Turns:
    game, chance = Norms(setup), Chance(seed)
    features: list[list[float]] = []
    signs, results, is_cut = list[int](), list[float](), list[bool]()
    for _ in range(games):
        state, first = game.start(chance)[0], len(features)
        is_new_turn = True
        for _ in range(LONGEST_GAME):
            view = state.view
            search = Search(game, view, chance, NORMAL)
            is_open = not search.evaluator.is_about_to_win(view)
            if is_new_turn and is_open and not view.agenda:
                features.append(FeatureReader(game, search.evaluator).features(view))
                signs.append(-1 if view.turn else 1)
                results.append(np.nan)
                is_cut.append(False)
            explores = is_open and not chance.below(EXPLORES_ONE_IN, "explore")
            is_cut[-1] |= explores
            state, events = game.apply(
                state, _any_of_hard(search, view) if explores else search.best(), chance
            )
            if state.view.winner is not None:
                break
            is_new_turn = any(each.type == "turn_start" for each in events)
        if len(features) > first:
            results[-1] = -1 if state.view.winner else 1
            is_cut[-1] |= state.view.winner is None
    return Turns(np.array(features, dtype=float), np.array(signs), np.array(results), np.array(is_cut))


def _any_of_hard(search: Search, view: View) -> Action:
    candidates = Candidates(search.game, search.evaluator, search.chance)
    actions = candidates.of(view, HARD_DUEL.root_walls)
    if search.chance.below(2, "beside"):
        actions = candidates.walls_beside_pawns(view) or actions
    return search.chance.pick(actions, "explore")


class Pupil:
    """`Network` in arrays, as it learns by Adam. The first row of `rows` is its `direct`."""

    def __init__(self, features: int, dice: np.random.RandomState) -> None:
        self.rows = dice.normal(0, FIRST_SPREAD, (1 + UNITS, features))
        self.shares = dice.normal(0, FIRST_SPREAD, UNITS)
        self._means = [np.zeros_like(each) for each in (self.rows, self.shares)]
        self._squares = [np.zeros_like(each) for each in (self.rows, self.shares)]
        self._steps = 0

    def predict(self, features: Floats) -> tuple[Floats, Floats]:
        """With each unit's activity."""
        sums = features @ self.rows.T
        activity = np.maximum(sums[:, 1:], 0)
        return np.tanh(sums[:, 0] + activity @ self.shares), activity

    def improve(self, features: Floats, targets: Floats, rate: float) -> None:
        guesses, activity = self.predict(features)
        errors = (targets - guesses) / len(targets)
        by_row = np.column_stack([errors, np.outer(errors, self.shares) * (activity > 0)])
        slopes = by_row.T @ features, errors @ activity
        self._steps += 1
        parts = zip((self.rows, self.shares), slopes, self._means, self._squares, strict=True)
        for weights, slope, mean, square in parts:
            slope -= DECAY * weights
            mean += (1 - MOMENTUM) * (slope - mean)
            square += (1 - MEMORY) * (slope**2 - square)
            size = np.sqrt(square / (1 - MEMORY**self._steps)) + TINY
            weights += rate * mean / (1 - MOMENTUM**self._steps) / size


def fitted(turns: Turns, seed: int) -> dict[str, Any]:
    dice = np.random.RandomState(seed % 2**32)
    # The first feature is always 1. The others are learnt on one scale, which the weights then take in.
    centre, spread = turns.features.mean(axis=0), turns.features.std(axis=0)
    centre[0] = 0
    spread[spread < TINY] = 1
    features = (turns.features - centre) / spread
    pupil, sound = Pupil(len(centre), dice), np.flatnonzero(~turns.is_cut)
    for rate in np.geomspace(FIRST_RATE, LAST_RATE, EPOCHS):
        guesses = turns.signs * pupil.predict(features)[0]
        targets = turns.signs * returns(guesses, turns.results, turns.is_cut, TRACE)
        for batch in np.array_split(dice.permutation(sound), len(sound) // BATCH + 1):
            pupil.improve(features[batch], targets[batch], rate)
    rows = pupil.rows / spread
    rows[:, 0] -= rows @ centre
    # Adding zero turns -0.0 into 0.0.
    direct, *units = (rows.round(DIGITS) + 0.0).tolist()
    return {"direct": direct, "shares": (pupil.shares.round(DIGITS) + 0.0).tolist(), "units": units}


def played(training: Training) -> Turns:
    play = partial(self_play, training.for_bots(make_setup("norms")), training.scaled(GAMES_A_TASK))
    tasks = list(training.map(play, [hashed(training.seed, number) for number in range(TASKS)]))
    return Turns(
        *(np.concatenate([getattr(each, name) for each in tasks]) for name in Turns.__struct_fields__)
    )


def learn(training: Training) -> dict[str, Any]:
    return fitted(played(training), training.seed)
