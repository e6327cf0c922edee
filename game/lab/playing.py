"""Playing a batch's games. Each depends on its index alone, so it can be played anywhere, in any order."""

import contextlib
import gc
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from game.bots import Bot, bots_of
from game.core.chance import Chance
from game.core.match import AnyMatch, Match, Refused, Step, bot_seed
from game.core.messages import error_text
from game.core.protocol import Prompt
from game.core.survey import Survey
from game.lab.batch import Batch, survey_of
from game.lab.records import Deal, Record, record_of

OBJECTS_BETWEEN_COLLECTIONS = 50_000


class Stopped(BaseException):
    """The run was stopped in the middle of a game, which is no crash."""


def never() -> bool:
    return False


def play_out(match: AnyMatch, max_actions: int, stopping: Callable[[], bool] = never) -> None:
    """Let the seats' bots play a new match just as they would at the table, until the end or the limit.

    The rules still judge every action. Only `Match.play`'s care for undo is skipped, for speed.
    """
    game, seed, steps = match.game, match.seed, match.steps
    known = bots_of(game.box.name)
    bots: Sequence[Bot] = [known[seat.kind] for seat in game.setup.seats]
    state, drawn = match.state, Counter(steps[0].drawn)
    for number in range(max_actions):
        prompt = game.prompt(state)
        if type(prompt) is not Prompt:
            break
        if stopping():
            raise Stopped
        view = game.view(state, prompt.seat)
        action = bots[prompt.seat](game, view, Chance(bot_seed(seed, prompt.seat, number)))
        if refusal := game.check(view, action):
            raise Refused(refusal)
        chance = Chance(seed, drawn)
        state, events = game.apply(state, action, chance)
        steps.append(Step(game.format(action), state, tuple(events), chance.drawn))
        if chance.drawn:
            drawn.update(chance.drawn)
    match.go_to(match.last)


@contextlib.contextmanager
def _seldom_collecting() -> Iterator[None]:
    """A game's steps all live to its end, and Python would search them for cycles again and again."""
    before = gc.get_threshold()
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    try:
        yield
    finally:
        gc.set_threshold(*before)


class Dealer:
    """Plays any of a batch's games, and keeps the rules of each set-up for its next turn."""

    def __init__(self, batch: Batch, stopping: Callable[[], bool] = never) -> None:
        self.batch = batch
        self._stopping = stopping
        self._surveys: dict[tuple[int, int], Survey[Any]] = {}

    def deals(self, indices: range) -> list[Deal]:
        variants = range(len(self.batch.variants))
        with _seldom_collecting():
            return [[self._play(variant, index) for variant in variants] for index in indices]

    def _play(self, variant: int, index: int) -> Record:
        batch, match = self.batch, None
        key = variant, index % batch.cycle(variant)
        try:
            if key not in self._surveys:
                self._surveys[key] = survey_of(batch.setup_of(variant, index))
            survey = self._surveys[key]
            match = Match.start(survey.game, batch.seed_of(index))
            play_out(match, batch.max_actions, self._stopping)
            return record_of(match, survey, index, batch.chairs(index))
        except Exception as error:
            # Rules that failed half-way may have spoilt what they keep, and the next game must not feel it.
            self._surveys.pop(key, None)
            return crashed(batch, index, error_text(error), match)


def crashed(batch: Batch, index: int, error: str, match: AnyMatch | None = None) -> Record:
    """The record of a game that could not go on, with the actions that led there."""
    actions = [step.action for step in match.steps[1:]] if match else []
    return Record(
        index=index,
        seed=batch.seed_of(index),
        chairs=batch.chairs(index),
        result="crashed",
        actions=len(actions),
        moves="\n".join(actions),
        error=error,
    )
