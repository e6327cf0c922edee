"""The weights of each game's chances of winning, from games between `normal` bots.

A state's target mixes the chances of the states that follow it with the result, as in TD(lambda). The result
alone would need many times as many games.
"""

from collections.abc import Sequence
from functools import partial
from itertools import accumulate
from typing import Any

import numpy as np
from msgspec import Struct

from game.bots.chances import DOUBT, Prospects, forecast_of
from game.catalogue import game_class
from game.core.chance import hashed
from game.core.match import AnyMatch, Match
from game.core.protocol import Outcome
from game.core.setup import Seat, Setup
from game.files.folders import LEVELS
from game.files.setups import make_setup
from game.lab.batch import MAX_ACTIONS, play_out, survey_class
from scripts.train.returns import Floats, returns
from scripts.train.training import Training

GAMES = {"get": 800, "norms": 2000, "antigemme": 320, "skirmish": 420}
STRIDE = 3
"""One state in so many is kept: neighbours are much alike."""
TRACE = 0.95
"""TD's lambda, from one kept state to the next."""
RIDGE = 3.0
ROUNDS = 20
LARGEST_STEP = 1.0
DIGITS = 3


class Sample(Struct, frozen=True):
    """One game. `sides` gives each seat's place in `result`."""

    states: list[Prospects]
    sides: list[int]
    result: list[float]


def shipped_setups(game: str) -> list[Setup]:
    """The tables at which the weights are fitted, and measured."""

    def seated(seats: int, **more: Any) -> Setup:
        return make_setup(game, [Seat("normal")] * seats, **more)

    if game == "norms":
        return [*map(seated, (2, 2, 2, 3, 4, 5, 6)), seated(4, options={"teams": [0, 1, 0, 1]})]
    if game == "skirmish":
        levels = sorted((LEVELS / game).glob("*.tmx"))
        needs = [game_class(game)(seated(2, level=each)).seats_needed for each in levels]
        return [seated(seats or 2, level=each) for each, seats in zip(levels, needs, strict=True)]
    return survey_class(game).arrangements(seated(2))


def played(setups: Sequence[Setup], seed: int, index: int) -> AnyMatch:
    setup = setups[index % len(setups)]
    match = Match.start(game_class(setup.game)(setup), hashed(seed, index))
    play_out(match, MAX_ACTIONS)
    return match


def sample_of(match: AnyMatch) -> Sample | None:
    """None if the game is unfinished."""
    if not isinstance(match.prompt, Outcome):
        return None
    forecast = forecast_of(match.game)
    states = [forecast.prospects(step.state) for step in match.steps[match.seed % STRIDE : -1 : STRIDE]]
    ending = dict(zip(forecast.teams, forecast.chances(match.state), strict=True))
    return Sample(states, list(map(list(ending).index, forecast.teams)), list(ending.values()))


def _sample(setups: Sequence[Setup], seed: int, index: int) -> Sample | None:
    return sample_of(played(setups, seed, index))


class Table:
    """All the samples' states as arrays, by state and seat."""

    def __init__(self, samples: list[Sample]) -> None:
        rows = [(sample, state) for sample in samples for state in sample.states]
        self.names = sorted({name for _, state in rows for each in state.measures.values() for name in each})
        columns = {name: column for column, name in enumerate(self.names)}
        seats = max(len(sample.sides) for sample in samples)
        self.measures = np.zeros((len(rows), seats, len(columns)))
        self.sure = np.zeros((len(rows), seats))
        self.members = np.zeros((len(rows), seats, seats))
        """By state, side and seat: 1 where the seat contends for the side."""
        for row, (sample, state) in enumerate(rows):
            for seat, measures in state.measures.items():
                self.members[row, sample.sides[seat], seat] = 1
                self.sure[row, seat] = state.sure.get(seat, 0.0)
                self.measures[row, seat, [columns[name] for name in measures]] = list(measures.values())
        self.results = np.full((len(rows), seats), np.nan)
        """By side, at each game's last state."""
        for sample, end in zip(samples, accumulate(len(each.states) for each in samples), strict=True):
            self.results[end - 1] = np.pad(sample.result, (0, seats - len(sample.result)))

    def chances(self, weights: Floats) -> tuple[Floats, Floats]:
        """Each side's, and how they change with each weight."""
        scores = np.where(self.members.any(axis=1), self.measures @ weights, -np.inf)
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        odds /= odds.sum(axis=1, keepdims=True)
        won = odds * (1 - self.sure.sum(axis=1, keepdims=True))
        slopes = won[..., None] * (self.measures - odds[:, None] @ self.measures)
        return np.einsum("nij,nj->ni", self.members, self.sure + won), self.members @ slopes

    def targets(self, chances: Floats) -> Floats:
        never = np.zeros(len(chances), bool)
        by_side = zip(chances.T, self.results.T, strict=True)
        return np.column_stack([returns(guesses, results, never, TRACE) for guesses, results in by_side])


def fitted(table: Table) -> dict[str, float]:
    """By Fisher scoring, with targets that follow the weights."""
    count = len(table.names)
    weights = np.zeros(count)
    for _ in range(ROUNDS):
        chances, slopes = table.chances(weights)
        errors, slopes = (table.targets(chances) - chances).ravel(), slopes.reshape(-1, count)
        weighed = slopes.T / (chances.ravel() + DOUBT)
        step = np.linalg.solve(weighed @ slopes + RIDGE * np.eye(count), weighed @ errors - RIDGE * weights)
        weights += step / max(np.abs(step).max() / LARGEST_STEP, 1.0)
    return {name: round(float(weight), DIGITS) for name, weight in zip(table.names, weights, strict=True)}


def learn(game: str, training: Training) -> dict[str, float]:
    setups = [training.for_bots(each) for each in shipped_setups(game)]
    samples = training.map(partial(_sample, setups, training.seed), range(training.scaled(GAMES[game])))
    return fitted(Table([each for each in samples if each]))
