"""GET's measures are those of the chase in hand. Each later chase is taken to be even."""

from collections import Counter
from math import comb

from msgspec.structs import replace

from game.bots.chances import AS_IT_IS, Forecast, Measures, Prospects, crossed
from game.bots.get.evaluation import COLUMNS, STEP, Evaluator, column_of, hand_features
from game.bots.get.prices import GetPrices, turns_left
from game.core.chance import Chance
from game.rules.get import Get, State

BEFORE_THE_CHASE = ("start", "head_start")
TROPHY = 2.0
"""What the bots' unit of worth adds to the log of the odds."""


class GetForecast(Forecast[Get]):
    def prospects(self, state: State) -> Prospects:
        house = self.house_stakes(state, GetPrices, turns_left(self.game.options, state.trophies))
        goals = self.game.kit.trophies_to_win(state)
        needed = [max(goal - won, 1) for goal, won in zip(goals, state.trophies, strict=True)]
        usual = 1 - sum(house.wins.values())
        sure, measures = {}, {}
        for seat in self.sides(state):
            sure[seat] = house.wins.get(seat, 0.0) + usual * _first_to(needed[seat], needed[1 - seat] - 1)
            measures[seat] = self._measures(state, seat)
            if head_start := TROPHY * house.leads.get(seat, 0.0) + self._long_lead(state, seat):
                measures[seat][AS_IT_IS] = head_start
        return Prospects(measures, sure)

    def _measures(self, state: State, seat: int) -> Measures:
        """The bots' features of a chase. They need other weights here, since the turn may be either's."""
        evaluator, role, hand = Evaluator(self.game, state, seat), state.role_of(seat), state.hands[seat]
        lead, moment = evaluator.lead(state), _moment(state)
        column = column_of(lead, evaluator.escape)
        cards = Counter(hand_features(evaluator.traits[role], hand)) | Counter(cards=len(hand))
        if state.stage in BEFORE_THE_CHASE:
            measures = crossed(cards, {"before": 1.0})
        elif state.stage == "rescue":
            measures = {"caught": 1.0, "rescued": float("rescue" in cards)} if role == "u" else {}
        else:
            escaping = column / (COLUMNS - 1)
            measures = crossed(cards, {"near": 1 - escaping, "far": escaping})
            measures |= crossed(Counter(evaluator.chase_features(state, hand, lead)), {moment: 1.0})
        if role == "u" and state.stage != "rescue":
            measures[f"lead_{column}.{moment}"] = 1.0
        return crossed({role: 1.0}, measures)

    def _long_lead(self, state: State, seat: int) -> float:
        """A chase that is longer than usual has steps in its middle that no weight tells apart."""
        escape = self.game.lead_to_escape(state)
        if escape <= COLUMNS or seat == state.monster or state.stage in BEFORE_THE_CHASE:
            return 0.0
        return TROPHY * STEP * (state.lead - column_of(state.lead, escape) - (escape - COLUMNS) / 2)

    def redealt(self, state: State, chance: Chance) -> State:
        """A seat that is searching the deck has seen it."""
        if self.game.view(state, state.to_move).searched:
            return state
        return replace(state, deck=tuple(chance.shuffled(state.deck, "imagine")))


def _moment(state: State) -> str:
    """Who is next to lay a card, unless the chase has yet to start."""
    if state.stage in BEFORE_THE_CHASE:
        return "before"
    may_lay = state.stage == "turn" or state.plays_left
    return f"{state.role_of(state.active if may_lay else 1 - state.active)}_next"


def _first_to(ours: int, theirs: int) -> float:
    """The chance of winning so many even chases before the other wins its own number."""
    chases = ours + theirs - 1
    ways: int = sum(comb(chases, won) for won in range(ours, chases + 1))
    return ways / (1 << chases)
