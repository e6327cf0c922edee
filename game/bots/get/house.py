"""The free actions and the choices of the house rules, which every level judges by trying them."""

from collections import Counter

from game.bots.dice import Dice
from game.bots.get.evaluation import Evaluator, GameValue
from game.bots.get.prices import CARD, PLAY, SEEN_CARD
from game.bots.trials import Trials, usable_acts
from game.core.chance import Chance
from game.core.tasks import Act
from game.rules.get import Action, Discard, Get, Lay, State, View

QUESTIONS = ("pick", "target", "forced_discard", "steal", "search", "bonus_discard")
MOST_ANSWERS = 6


def house_action(game: Get, view: View, chance: Chance) -> Action | None:
    """A free action that gains by itself, or the best answer to a choice. None if there is neither."""
    acts = usable_acts(game, view, ends_turn=False)
    if not acts and not game.picking(view):
        return None
    state = game.imagine(view, chance)
    judge = _Judge(game, state)
    trials = Trials(game, judge.seat, Dice(chance), judge.worth, judge.answers)
    return trials.gainful(state, acts) if acts else trials.best(state, game.choices(view))


def own_actions(game: Get, view: View) -> list[Action]:
    """All that is legal, but the free actions."""
    actions, rules = game.choices(view), game.rules.actions
    if not rules:
        return actions
    return [each for each in actions if not isinstance(each, Act) or rules[each.name].ends_turn] or actions


class _Judge:
    """It stops short of the turn's own card, so what makes that card better has a price."""

    def __init__(self, game: Get, state: State) -> None:
        self.game = game
        self.root = state
        self.seat = state.asked[0]
        self.evaluator = Evaluator(game, state, self.seat)

    def worth(self, state: State) -> float:
        seat = self.seat
        if state.outcome:
            value, winner = GameValue(self.game, self.root, seat), state.outcome.winner
            return 0.0 if winner is None else value.win if winner == seat else value.loss
        hand, theirs = state.hands[seat], state.hands[1 - seat]
        kept = tuple((Counter(hand) & Counter(self.root.hands[seat])).elements())
        cards = CARD * (len(hand) - len(theirs)) + SEEN_CARD * (
            len(state.seen[1 - seat]) - len(state.seen[seat])
        )
        return self.evaluator.worth(state, kept) + cards + PLAY * self._further_plays(state)

    def _further_plays(self, state: State) -> int:
        """Those that the seat has cards for."""
        owed = state.plays_left - (state.stage == "turn")
        if owed <= 0 or state.to_move != self.seat:
            return 0
        cards = {
            each.card for each in self.game.choices(self.game.view(state, self.seat)) if isinstance(each, Lay)
        }
        playable = sum(name in cards for name in state.hands[self.seat])
        return max(min(owed, playable - (state.stage == "turn")), 0)

    def answers(self, state: State) -> list[Action]:
        if state.decision not in QUESTIONS:
            return []
        answers = own_actions(self.game, self.game.view(state, state.to_move))
        if state.to_move != self.seat:
            # The other's hand is only imagined, so which of its cards go is of no account.
            return answers[:1] if isinstance(answers[0], Discard) else answers[:MOST_ANSWERS]
        return answers if isinstance(answers[0], Discard) else answers[:MOST_ANSWERS]
