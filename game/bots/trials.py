"""Judging an `act`, a `pick` or a target by playing it, with every face of its dice and all that it asks."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Generic, TypeVar

from game.bots.arithmetic import expected
from game.bots.dice import Dice
from game.core.chance import Chance
from game.core.protocol import Prompt
from game.core.ruled_game import AnyRuledGame
from game.core.tasks import Act

State = TypeVar("State")
Action = TypeVar("Action")

MOST_QUESTIONS = 4
MOST_TRIALS = 120
"""Of one action. Past these, the decisions that it has set off get the first answer, and one throw."""

LEAST_GAIN = 1e-6
"""An action that gains less is not taken, so no two can undo each other for ever."""
MOST_FREE_ACTS = 20
"""In one turn, of those that have no `once`. It ends a turn in which a gamble always seems to gain."""


def usable_acts(game: AnyRuledGame, view: Any, ends_turn: bool) -> list[Act]:
    """The legal actions of the house rules that end the turn, or those that are free."""
    rules = game.rules.actions
    if not any(rule.ends_turn == ends_turn for rule in rules.values()):
        return []
    legal = [
        act for act, refusal in game.acts(view) if not refusal and rules[act.name].ends_turn == ends_turn
    ]
    if ends_turn or view.memory.acts < MOST_FREE_ACTS:
        return legal
    return [act for act in legal if rules[act.name].once]


class Trials(Generic[State]):
    """`worth` judges a state for the seat. `answers` gives those worth trying, while an effect still asks."""

    def __init__(
        self,
        game: AnyRuledGame,
        seat: int,
        dice: Dice,
        worth: Callable[[State], float],
        answers: Callable[[State], Sequence[Any]],
    ) -> None:
        self.game = game
        self.team = game.setup.team(seat)
        self.dice = dice
        self.worth = worth
        self.answers = answers
        self._trials = 0

    def best(self, state: State, actions: Sequence[Action]) -> Action:
        return actions[0] if len(actions) == 1 else max(actions, key=partial(self.worth_of, state))

    def gainful(self, state: State, acts: Sequence[Act]) -> Act | None:
        """The free action that gains most, if any gains."""
        worths = [self.worth_of(state, act) for act in acts]
        if not acts or max(worths) < self.worth(state) + LEAST_GAIN:
            return None
        return acts[worths.index(max(worths))]

    def worth_of(self, state: State, action: Any) -> float:
        self._trials = 0
        return self._tried(state, action, MOST_QUESTIONS)

    def _tried(self, state: State, action: Any, questions: int) -> float:
        outcomes = self.dice.outcomes if self._trials < MOST_TRIALS else self.dice.thrown
        faces = outcomes(partial(self._counted, state, action))
        return expected([(share, self._answered(after, questions)) for share, after in faces])

    def _counted(self, state: State, action: Any, chance: Chance) -> State:
        self._trials += 1
        return self.after(state, action, chance)

    def after(self, state: State, action: Any, chance: Chance) -> State:
        after: State = self.game.apply(state, action, chance)[0]
        return after

    def _answered(self, state: State, questions: int) -> float:
        """An opponent gives the answer that is worst for us."""
        prompt = self.game.prompt(state)
        if not isinstance(prompt, Prompt) or not questions or not (answers := self.answers(state)):
            return self.worth(state)
        worths = []
        for answer in answers:
            worths.append(self._tried(state, answer, questions - 1))
            if self._trials >= MOST_TRIALS:
                break
        return max(worths) if prompt.seat in self.team else min(worths)
