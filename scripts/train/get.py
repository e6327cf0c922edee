"""GET's weights: from zero, by rounds of self-play, each followed by logistic regression on TD(λ) returns."""

from collections.abc import Iterable
from functools import partial
from typing import Any

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from game.bots.get.easy import easy
from game.bots.get.evaluation import COLUMNS, ROLES, Features, column_of, hand_features, traits_by_role
from game.bots.get.search import QUICK, Line, Planner
from game.core.chance import Chance, hashed
from game.core.setup import Setup
from game.files.setups import make_setup
from game.rules.get import Get, Role, State
from scripts.train.returns import Floats, returns
from scripts.train.training import Training

ROUNDS = (1, 1, 1, 2, 2, 3, 4, 6, 10, 14, 20, 26)
"""The tasks of each."""
DECISIONS_A_TASK = 10_000
ROUNDS_KEPT = 4
"""Older games were played too badly to learn from."""
SWEEPS = 5
EXPLORES_ONE_IN = 25
TRACE = 0.5
RIDGE, SMOOTHING = 3.0, 60.0
"""As many moments as it takes to pull a weight away from zero, and from its neighbours in the row."""
MOST_TROPHIES = 50
DIGITS = 3

OPENING = COLUMNS
"""The column of a chase that has yet to start."""


class Moment(Struct):
    """The start of a chase, or the end of one of a player's turns.

    `result` is set on the last of a chase, and is 0 if nobody won. `is_cut` if the next moment says nothing
    of this one, since a random action came between them.
    """

    role: Role
    column: int
    hand: Features
    others: Features
    result: int | None = None
    is_cut: bool = False


def self_play(setup: Setup, decisions: int, seed: int) -> list[Moment]:
    """One seat's moments in order, and then the other's."""
    game, chance = Get(setup), Chance(seed)
    state = game.start(chance)[0]
    seats = [[_opening(game, state, seat, state.hands[seat])] for seat in (0, 1)]
    for _ in range(decisions):
        if state.decision == "start":
            state = game.apply(state, easy(game, game.view(state, state.active), chance), chance)[0]
        # The planner reads the other hand only as unseen cards, so it can be given the real deal.
        planner = Planner(game, state, chance, QUICK)
        plans, own = planner.plans(), seats[planner.seat]
        plan = plans[0] if chance.below(EXPLORES_ONE_IN, "explore") else chance.pick(plans, "explore")
        own[-1].is_cut |= plan is not plans[0]
        line = planner.played_out(plan.line)
        before, state = state, line.state
        if state.chase == before.chase and not state.outcome:
            own += _turn_end(planner, line)
            continue
        gains = [now - then for now, then in zip(state.trophies, before.trophies, strict=True)]
        for seat, moments in enumerate(seats):
            moments[-1].result = gains[seat] - gains[1 - seat]
            moments[-1].is_cut |= bool(state.outcome)
        if state.outcome:
            state = game.start(chance)[0]
        for seat, moments in enumerate(seats):
            is_planned = seat == planner.seat and state is line.state
            moments.append(_opening(game, state, seat, line.kept if is_planned else state.hands[seat]))
    for moments in seats:
        moments[-1].is_cut = True
    return seats[0] + seats[1]


def _opening(game: Get, state: State, seat: int, hand: tuple[str, ...]) -> Moment:
    role = state.role_of(seat)
    return Moment(role, OPENING, hand_features(traits_by_role(game.kit)[role], hand), [])


def _turn_end(planner: Planner, line: Line) -> list[Moment]:
    """None in mid-turn, nor for a Mr. U who stands caught: no weight judges that."""
    evaluator = planner.evaluator
    role, lead = line.state.role_of(planner.seat), evaluator.lead(line.state)
    if line.goes_on or (role == "u" and not lead):
        return []
    hand = hand_features(evaluator.traits[role], line.kept)
    others = evaluator.chase_features(line.state, line.kept, lead)
    return [Moment(role, column_of(lead, evaluator.escape), hand, others)]


class Table:
    """One role's weights for some of the moments: a row for each feature, and their columns."""

    def __init__(self, shown: dict[int, tuple[int, Features]], columns: int, is_odds: bool) -> None:
        """`shown` has each moment's column and features, by its place. Odds pass through `tanh`."""
        self.is_odds = is_odds
        self.names = sorted({name for _, features in shown.values() for name in features})
        self.weights = np.zeros((columns, len(self.names)))
        self.places: list[NDArray[np.intp]] = []
        self.counts: list[NDArray[np.int8]] = []
        numbers = {name: number for number, name in enumerate(self.names)}
        for column in range(columns):
            rows = {place: features for place, (at, features) in shown.items() if at == column}
            cells = [
                row * len(numbers) + numbers[name] for row, each in enumerate(rows.values()) for name in each
            ]
            counts = np.bincount(np.array(cells, dtype=np.intp), minlength=len(rows) * len(numbers))
            self.counts.append(counts.astype(np.int8).reshape(len(rows), len(numbers)))
            self.places.append(np.array(list(rows), dtype=np.intp))

    def start_from(self, rows: dict[str, Any]) -> None:
        for number, name in enumerate(self.names):
            self.weights[:, number] = rows.get(name, 0.0)

    def guess(self, guesses: Floats) -> None:
        for places, counts, weights in zip(self.places, self.counts, self.weights, strict=True):
            guesses[places] = np.tanh(counts @ weights) if self.is_odds else counts @ weights

    def improve(self, guesses: Floats, targets: Floats, is_sound: NDArray[np.bool_]) -> None:
        """One step of Newton's method."""
        columns, size = self.weights.shape
        steps = np.diff(np.eye(columns), axis=0)
        curvature = np.kron(RIDGE * np.eye(columns) + SMOOTHING * steps.T @ steps, np.eye(size))
        slope = -curvature @ self.weights.ravel()
        for column, (places, counts) in enumerate(zip(self.places, self.counts, strict=True)):
            part, sound = slice(column * size, (column + 1) * size), places[is_sound[places]]
            shown = counts[is_sound[places]].astype(float)
            spread = 1 - guesses[sound] ** 2 if self.is_odds else 1.0
            curvature[part, part] += shown.T * spread @ shown
            slope[part] += shown.T @ (targets[sound] - guesses[sound])
        self.weights += np.linalg.solve(curvature, slope).reshape(columns, size)

    def rows(self) -> dict[str, Any]:
        # Adding zero turns -0.0 into 0.0.
        rows = (self.weights.T.round(DIGITS) + 0.0).tolist()
        return {name: row if len(row) > 1 else row[0] for name, row in zip(self.names, rows, strict=True)}


def tables_of(moments: list[Moment], role: Role) -> dict[str, Table]:
    own = {place: each for place, each in enumerate(moments) if each.role == role}
    turns = {place: each for place, each in own.items() if each.column != OPENING}
    chase = {place: (each.column, each.hand + each.others) for place, each in turns.items()}
    next_chase = {place: (each.column, each.hand) for place, each in turns.items()}
    opening = {place: (0, each.hand) for place, each in own.items() if each.column == OPENING}
    return {
        "chase": Table(chase, COLUMNS, is_odds=True),
        "next_chase": Table(next_chase, COLUMNS, is_odds=False),
        "opening": Table(opening, 1, is_odds=True),
    }


def fitted(moments: list[Moment], weights: dict[str, Any]) -> dict[str, Any]:
    tables = {(role, name): table for role in ROLES for name, table in tables_of(moments, role).items()}
    for (role, name), table in tables.items():
        table.start_from(weights[role][name])
    results = np.array([np.nan if each.result is None else each.result for each in moments])
    is_cut = np.array([each.is_cut for each in moments])
    odds, promises = np.zeros(len(moments)), np.zeros(len(moments))
    for _ in range(SWEEPS):
        for table in tables.values():
            table.guess(odds if table.is_odds else promises)
        # A chase that nobody won is worth the next one, which then promises nothing more.
        wins = returns(odds, np.where(results == 0, np.nan, results), is_cut, TRACE)
        next_wins = returns(promises, np.abs(results) * np.roll(odds, -1), is_cut, TRACE)
        for table in tables.values():
            table.improve(*((odds, wins) if table.is_odds else (promises, next_wins)), ~is_cut)
    return {role: {name: tables[role, name].rows() for name in weights[role]} for role in ROLES}


def learn(training: Training) -> dict[str, Any]:
    setup = make_setup("get", options={"trophies": MOST_TROPHIES})
    weights: dict[str, Any] = {role: {"chase": {}, "next_chase": {}, "opening": {}} for role in ROLES}
    rounds: list[list[Moment]] = []
    for number, tasks in enumerate(ROUNDS):
        play = partial(
            self_play, training.for_bots(setup, weights=weights), training.scaled(DECISIONS_A_TASK)
        )
        rounds.append(_joined(training.map(play, [hashed(training.seed, number, n) for n in range(tasks)])))
        del rounds[:-ROUNDS_KEPT]
        weights = fitted(_joined(rounds), weights)
    return weights


def _joined(lists: Iterable[list[Moment]]) -> list[Moment]:
    return [moment for moments in lists for moment in moments]
