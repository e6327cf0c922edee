"""How a chase looks to one player: the signs that it shows, added up by fitted weights."""

from math import fsum

from game.bots.arithmetic import tanh
from game.bots.get import signs as read
from game.bots.get.signs import CARDS_AHEAD, Rarity, Signs
from game.bots.get.traits import catalogues
from game.bots.get.weights import CHASE, NEXT_CHASE, OPENING
from game.rules.get import Get, Role, State
from game.rules.get.path import exits_to_match
from game.rules.get.state import Pile

GAME = 10.0
CAUGHT = -1.01
"""Just under a lost chase, so that Mr. U does not stand still to be rescued."""

COLUMNS = 6
"""The weights have a column for each lead of the usual game."""

MIDDLE = COLUMNS // 2
STEP = 0.25
"""What each further step is worth in the middle of a longer chase."""

SHORT_HAND = 3
NO_WEIGHTS = (0.0,) * COLUMNS


def column_of(lead: int, escape: int) -> int:
    """The usual lead that is most like this one: as near to a catch, or as near to an escape."""
    to_go = escape - lead
    return min(lead, MIDDLE) if lead <= 1 or to_go > MIDDLE else COLUMNS - to_go


def weighed(weights: dict[str, tuple[float, ...]], signs: Signs, column: int) -> float:
    return fsum([weights.get(sign, NO_WEIGHTS)[column] for sign in signs])


class Outlook:
    """Judges the states that follow one imagined deal. It uses the other hand only as unseen cards."""

    def __init__(self, game: Get, state: State, seat: int) -> None:
        self.game = game
        self.seat = seat
        self.escape = game.options.lead
        self.traits = catalogues(game.kit)
        self.trophy_lead = state.trophies[seat] - state.trophies[1 - seat]
        self.rarity = Rarity(self.traits["monster"], state.deck + state.hands[1 - seat])

    def worth(self, state: State, kept: Pile, moves_next: bool = False) -> float:
        """In trophies: this chase, from -1 to 1, and what the hand promises for the next.

        `kept` is the hand without the cards that were only imagined.
        """
        seat = self.seat
        if state.outcome:
            winner = state.outcome.winner
            return 0.0 if winner is None else GAME if winner == seat else -GAME
        role = state.role_of(seat)
        trophies = state.trophies[seat] - state.trophies[1 - seat] - self.trophy_lead
        if trophies or not state.path:
            return trophies + self.opening(role, kept)
        lead = self.lead(state, moves_next)
        if role == "u" and not lead:
            return CAUGHT + self.opening("monster", kept)
        column, hand = column_of(lead, self.escape), read.hand_signs(self.traits[role], kept)
        chase = tanh(weighed(CHASE[role], hand + self.chase_signs(state, kept, lead), column))
        if self.escape > COLUMNS:
            half = (self.escape - COLUMNS) / 2
            chase = (chase + STEP * (lead - column - half) * (1 if role == "u" else -1)) / (1 + STEP * half)
        return chase + weighed(NEXT_CHASE[role], hand, column)

    def opening(self, role: Role, hand: Pile) -> float:
        """The worth of a chase that has yet to start."""
        weights = OPENING[role]
        return tanh(fsum([weights.get(sign, 0.0) for sign in read.hand_signs(self.traits[role], hand)]))

    def card_costs(self, state: State) -> dict[str, float]:
        """For each card in hand, roughly how much better it is than a fresh one."""
        role, column = state.role_of(self.seat), column_of(self.lead(state), self.escape)
        traits = self.traits[role]
        return {name: weighed(CHASE[role], traits[name].signs, column) for name in state.hands[self.seat]}

    def lead(self, state: State, moves_next: bool = False) -> int:
        """The weights suppose that the opponent moves next. Any other turn owed counts as a step."""
        lead = state.lead
        turns = state.turns_to_miss[1 - self.seat] - state.turns_to_miss[self.seat] + moves_next
        if turns:
            lead = max(lead - turns if self.seat == state.monster else lead + turns, min(lead, 1))
        return min(lead, self.escape - 1)

    def chase_signs(self, state: State, kept: Pile, lead: int) -> Signs:
        role, to_go = state.role_of(self.seat), self.escape - lead
        signs = read.room_signs(self.game, state, to_go)
        # The turn that a short hand loses is no help to Mr. U while he has nowhere to run.
        is_stuck = role == "u" and "dead_end" in signs
        if (held := len(state.hands[1 - self.seat])) <= SHORT_HAND and not is_stuck:
            signs.append("foe_short" if held else "foe_empty")
        first = state.monster_index + 1
        ahead = range(first, min(first + CARDS_AHEAD, len(state.path)))
        needs = [exits_to_match(self.game.kit, state, index) for index in ahead]
        traits = self.traits[role]
        cards = [card for name in kept if (card := traits[name]).exits]
        if role == "u":
            return signs + read.running_signs(cards, to_go) + read.trail_signs(needs, self.rarity)
        if state.stage == "head_start":
            signs.append("head_start_goes_on")
        return signs + read.chasing_signs(cards, needs, lead)
