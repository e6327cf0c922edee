"""Refit the weights by which GET's `normal` and `hard` judge a chase, by temporal differences in self-play.

Run: python -m benchmarks.fit_get [CHASES [SEED]]
It goes on from the weights in game/bots/get/weights.py, and rewrites that file. Give it tens of thousands.
"""

import sys
from math import fsum
from pathlib import Path

from msgspec import Struct

from game.bots.arithmetic import tanh
from game.bots.get import weights
from game.bots.get.easy import easy
from game.bots.get.evaluation import (
    NO_WEIGHTS,
    Evaluator,
    Features,
    column_of,
    hand_features,
    traits_by_role,
    weighed,
)
from game.bots.get.search import Effort, Line, Planner
from game.core.chance import Chance
from game.files.setups import make_setup
from game.rules.get import Get, Role, State

EFFORT = Effort(width=6, discards=4)
EXPLORES_ONE_IN = 20
FIRST_RATE, LAST_RATE = 0.003, 0.0002
TRACE = 0.4
"""The lambda of TD(lambda): how far a result reaches back, rather than the next estimate."""

DIGITS = 3
TABLES = {"CHASE": "tuple[float, ...]", "NEXT_CHASE": "tuple[float, ...]", "OPENING": "float"}


class Moment(Struct):
    """The end of one of a player's turns. `is_cut` if a move made at random followed it."""

    role: Role
    column: int
    hand: Features
    features: Features
    is_cut: bool = False


def nudge(table: dict[str, tuple[float, ...]], features: Features, column: int, change: float) -> None:
    for feature in features:
        row = list(table.get(feature, NO_WEIGHTS))
        row[column] += change
        table[feature] = tuple(row)


class Pupil:
    """What one seat remembers of the chase under way."""

    def __init__(self) -> None:
        self.moments: list[Moment] = []
        self.opening: tuple[Role, Features] | None = None

    def note(self, evaluator: Evaluator, line: Line) -> None:
        role, lead = line.state.role_of(evaluator.seat), evaluator.lead(line.state)
        if lead or role == "monster":
            hand = hand_features(evaluator.traits[role], line.kept)
            features = hand + evaluator.chase_features(line.state, line.kept, lead)
            self.moments.append(Moment(role, column_of(lead, evaluator.escape), hand, features))

    def learn(self, result: float | None, opening: tuple[Role, Features], rate: float) -> None:
        """A chase that nobody won is worth what the next one promises."""
        promise = _promise(*opening)
        this, following = (promise, 0.0) if result is None else (result, promise)
        for moment in reversed(self.moments):
            chase, next_chase = weights.CHASE[moment.role], weights.NEXT_CHASE[moment.role]
            guess = tanh(weighed(chase, moment.features, moment.column))
            next_guess = weighed(next_chase, moment.hand, moment.column)
            if moment.is_cut:
                this, following = guess, next_guess
            nudge(chase, moment.features, moment.column, rate * (this - guess))
            nudge(next_chase, moment.hand, moment.column, rate * (following - next_guess) / 2)
            this, following = guess + TRACE * (this - guess), next_guess + TRACE * (following - next_guess)
        if self.opening:
            role, features = self.opening
            change = rate * (this - _promise(role, features))
            for feature in features:
                weights.OPENING[role][feature] = weights.OPENING[role].get(feature, 0.0) + change
        self.moments, self.opening = [], opening


def _promise(role: Role, features: Features) -> float:
    return tanh(fsum(weights.OPENING[role].get(feature, 0.0) for feature in features))


def play_chase(game: Get, state: State, pupils: list[Pupil], chance: Chance, rate: float) -> State:
    before = state
    state, _ = game.apply(state, easy(game, game.view(state, state.active), chance), chance)
    while state.chase == before.chase and not state.outcome:
        # The planner reads the other hand only as unseen cards, so it can be given the real deal.
        planner = Planner(game, state, chance, EFFORT)
        plans, pupil = planner.plans(), pupils[planner.seat]
        plan = plans[0] if chance.below(EXPLORES_ONE_IN, "explore") else chance.pick(plans, "explore")
        if plan is not plans[0] and pupil.moments:
            pupil.moments[-1].is_cut = True
        state = plan.line.state
        if state.path and not plan.line.goes_on:
            pupil.note(planner.evaluator, plan.line)
    gains = [now - then for now, then in zip(state.trophies, before.trophies, strict=True)]
    for seat, pupil in enumerate(pupils):
        role, hand = state.role_of(seat), plan.line.kept if seat == planner.seat else state.hands[seat]
        result = gains[seat] - gains[1 - seat] if any(gains) else None
        pupil.learn(result, (role, hand_features(traits_by_role(game.kit)[role], hand)), rate)
    return state


def fit(chases: int, seed: int) -> None:
    game, chance = Get(make_setup("get", options={"trophies": 50})), Chance(seed)
    state, pupils = game.start(chance)[0], [Pupil(), Pupil()]
    for number in range(chases):
        rate = FIRST_RATE * (LAST_RATE / FIRST_RATE) ** (number / chases)
        state = play_chase(game, state, pupils, chance, rate)
        if state.outcome:
            state, pupils = game.start(chance)[0], [Pupil(), Pupil()]


def source() -> str:
    text = f'"""{weights.__doc__}"""\n\nfrom game.rules.get import Role\n\n'
    for name, kind in TABLES.items():
        text += f"{name}: dict[Role, dict[str, {kind}]] = {{\n"
        for role, table in getattr(weights, name).items():
            rows = "".join(f'        "{feature}": {_rounded(weight)},\n' for feature, weight in table.items())
            text += f'    "{role}": {{\n{rows}    }},\n'
        text += "}\n"
    return text


def _rounded(weight: float | tuple[float, ...]) -> object:
    return tuple(map(_rounded, weight)) if isinstance(weight, tuple) else round(weight, DIGITS)


def main(chases: int = 50_000, seed: int = 0) -> None:
    fit(chases, seed)
    Path(weights.__file__).write_text(source(), encoding="utf-8")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
