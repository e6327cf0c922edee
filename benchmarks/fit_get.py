"""Fit the weights by which GET's `normal` and `hard` bots judge a chase, from `normal`'s play against itself.

Run: python -m benchmarks.fit_get [GAMES [ROUNDS [SEED]]]
It starts from the weights in game/bots/get/weights.py, and rewrites that file after each round.
"""

import sys
from collections import defaultdict
from math import tanh
from pathlib import Path

import numpy as np

from game.bots.get import weights
from game.bots.get.outlook import Outlook, blend, weights_at
from game.bots.get.planning import Planner
from game.bots.get.search import QUICK, normal
from game.bots.get.traits import ROLES
from game.core.chance import Chance
from game.files.setups import make_setup
from game.rules.get import Get, Role, State

EXPLORES_ONE_IN = 12
TRACE = 0.7
"""The lambda of TD(lambda): how far a result reaches back, rather than the next estimate."""

RIDGE, SMOOTHING = 8.0, 30.0
"""Penalties on a weight's size, and on a bend between its three leads."""

NEWTON_STEPS = 6
MOST_ACTIONS = 1000
HIDDEN_ONE_IN = 3
"""Cards are hidden from opening hands at random, so that a weight is a card's worth over an unknown one."""

HEADER = '''"""What each sign adds to a player's prospects. `python -m benchmarks.fit_get` writes this file."""

from game.rules.get import Role

# At the lead of a catch, in mid-chase, and one step from an escape.
'''

Sample = tuple[list[str], tuple[float, ...], float]
"""Signs, the share of each lead's weights, and the worth to be learnt."""


class Lessons:
    """The samples of one round, by role."""

    def __init__(self, game: Get) -> None:
        self.game = game
        self.chase: dict[Role, list[Sample]] = defaultdict(list)
        self.opening: dict[Role, list[Sample]] = defaultdict(list)
        self._trails: list[list[tuple[Role, Sample] | None]] = [[], []]
        self._openings: list[tuple[int, Role, list[str]]] = []

    def play(self, seed: int) -> None:
        game, dice, whims = self.game, Chance(seed), Chance(-seed - 1)
        state, _ = game.start(dice)
        self._end_chase(None)
        for _ in range(MOST_ACTIONS):
            if state.outcome:
                return
            seat = state.asked[0]
            if state.stage == "start":
                self._note_opening(state, whims)
                action = normal(game, game.view(state, seat), whims)
            else:
                planner = Planner(game, state, whims, QUICK)
                plans = planner.plans()
                plan = plans[0]
                if whims.below(EXPLORES_ONE_IN, "explore") == 0:
                    plan = whims.pick(plans, "explore")
                    self._trails[seat].append(None)
                action = plan.actions[0]
                if len(plan.actions) == 1 and not plan.goes_on and plan.state.chase == state.chase:
                    self._note(planner.outlook, plan.state, plan.kept)
            state, events = game.apply(state, action, dice)
            for each in events:
                if each.type == "chase_end":
                    self._end_chase(each["winner"])

    def _note_opening(self, state: State, whims: Chance) -> None:
        for seat, hand in enumerate(state.hands):
            shown = tuple(card for card in hand if whims.below(HIDDEN_ONE_IN, "hide"))
            role = state.role_of(seat)
            self._openings.append((seat, role, Outlook(self.game, state, seat).hand_signs(role, shown)))

    def _note(self, outlook: Outlook, state: State, kept: tuple[str, ...]) -> None:
        if state.outcome or state.stage == "head_start":
            return
        role, lead = state.role_of(outlook.seat), outlook.lead(state)
        signs, known = outlook.signs(state, kept, lead), weights_at(role, lead, outlook.escape)
        estimate = tanh(sum(known.get(sign, 0.0) for sign in signs))
        self._trails[outlook.seat].append((role, (signs, blend(lead, outlook.escape), estimate)))

    def _end_chase(self, winner: int | None) -> None:
        results = [0.0 if winner is None else 1.0 if winner == seat else -1.0 for seat in (0, 1)]
        for seat, trail in enumerate(self._trails):
            target: float | None = results[seat]
            for step in reversed(trail):
                # What came before a move made at random must not be blamed for it.
                if step is None:
                    target = None
                    continue
                role, (signs, shares, estimate) = step
                if target is not None:
                    self.chase[role].append((signs, shares, target))
                target = estimate if target is None else TRACE * target + (1 - TRACE) * estimate
        for seat, role, signs in self._openings:
            self.opening[role].append((signs, (1.0,), results[seat]))
        self._trails, self._openings = [[], []], []


def fitted(samples: list[Sample]) -> dict[str, tuple[float, ...]]:
    """Penalised logistic regression, by Newton's method."""
    names = sorted({sign for signs, _, _ in samples for sign in signs})
    places = {name: place for place, name in enumerate(names)}
    counts = np.zeros((len(samples), len(names)))
    for row, (signs, _, _) in enumerate(samples):
        for sign in signs:
            counts[row, places[sign]] += 1
    shares = np.array([each[1] for each in samples])
    targets = np.array([each[2] for each in samples])
    inputs = (counts[:, :, None] * shares[:, None, :]).reshape(len(samples), -1)
    bend = np.diff(np.eye(shares.shape[1]), axis=0)
    penalty = RIDGE * np.eye(inputs.shape[1]) + SMOOTHING * np.kron(np.eye(len(names)), bend.T @ bend)
    found = np.zeros(inputs.shape[1])
    for _ in range(NEWTON_STEPS):
        guesses = np.tanh(inputs @ found)
        curvature = (inputs.T * (1 - guesses**2)) @ inputs + penalty
        found += np.linalg.solve(curvature, inputs.T @ (targets - guesses) - penalty @ found)
    rows = found.reshape(len(names), -1).round(3).tolist()
    return dict(zip(names, map(tuple, rows), strict=True))


def source() -> str:
    text = HEADER
    for name, kind in (("CHASE", "tuple[float, ...]"), ("OPENING", "float")):
        text += f"{name}: dict[Role, dict[str, {kind}]] = {{\n"
        for role, table in getattr(weights, name).items():
            rows = "".join(f'        "{sign}": {weight},\n' for sign, weight in table.items())
            text += f'    "{role}": {{\n{rows}    }},\n'
        text += "}\n"
    return text


def main(games: int = 500, rounds: int = 3, seed: int = 0) -> None:
    game = Get(make_setup("get"))
    for number in range(rounds):
        lessons = Lessons(game)
        for index in range(games):
            lessons.play(seed + number * games + index)
        for role in ROLES:
            weights.CHASE[role] = fitted(lessons.chase[role])
            weights.OPENING[role] = {sign: each for sign, (each,) in fitted(lessons.opening[role]).items()}
        weights_at.cache_clear()
        Path(weights.__file__).write_text(source(), encoding="utf-8")
        print(f"Round {number + 1}: {sum(map(len, lessons.chase.values()))} positions", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
