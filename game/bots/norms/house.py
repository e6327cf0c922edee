"""The actions of the house rules, which every level judges by trying them."""

from game.bots.dice import Dice
from game.bots.norms.candidates import Candidates
from game.bots.norms.evaluation import Evaluator
from game.bots.trials import Trials
from game.core.tasks import Act
from game.rules.norms import Norms
from game.rules.norms.actions import Action
from game.rules.norms.state import State, View

WALLS_TRIED = 2


def trials_from(candidates: Candidates, view: View, dice: Dice) -> Trials[State]:
    """They go as far as the next turn's start."""
    evaluator = candidates.evaluator

    def worth(state: State) -> float:
        if state.view.winner is None:
            return evaluator.worth(state.view)
        return 1.0 if state.view.winner in evaluator.team else -1.0

    def answers(state: State) -> list[Action]:
        is_asked = state.view.agenda and state.view.turn == view.turn
        return candidates.of(state.view, WALLS_TRIED) if is_asked else []

    return Trials(candidates.game, view.seat, dice, worth, answers)


def free_act(candidates: Candidates, view: View, state: State, dice: Dice) -> Act | None:
    """It is taken on its own merits, ahead of the search, which it would otherwise double."""
    acts = candidates.acts(view, ends_turn=False)
    return trials_from(candidates, view, dice).gainful(state, acts) if acts else None


def house_action(game: Norms, view: View, dice: Dice) -> Action | None:
    """For `easy`: a house rule's action that does better than a step, or the answer to its choice."""
    is_asked = game.picking(view) or (view.agenda and view.script.effect.effect in ("peek", "move_wall"))
    if not is_asked and all(refusal for _, refusal in game.acts(view)):
        return None
    state, candidates = (
        game.imagine(view, dice.chance),
        Candidates(game, Evaluator(game, view, []), dice.chance),
    )
    trials = trials_from(candidates, view, dice)
    if is_asked:
        return trials.best(state, candidates.of(view, WALLS_TRIED))
    if act := free_act(candidates, view, state, dice):
        return act
    best = trials.best(state, [candidates.run(view), *candidates.acts(view, ends_turn=True)])
    return best if isinstance(best, Act) else None
