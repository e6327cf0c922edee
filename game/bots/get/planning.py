"""One player's own turn, planned to its end by trying cards on an imagined deal."""

from operator import attrgetter

from msgspec import Struct

from game.bots.get.outlook import Outlook, weights_at
from game.core.chance import Chance
from game.rules.get import Action, Discard, Get, State
from game.rules.get.state import Pile

REACTIONS = ("answer", "forced_discard", "target")
MOST_REACTIONS = 20
IMPATIENCE = 0.001
"""What a discard loses for each turn that the chase has lasted, so that two bots never wait for ever."""

ROLLS_TRIED = 4


class Effort(Struct, frozen=True):
    """How many plays in a row to foresee, how many of each to follow up, and how many discards to try."""

    plays: int
    width: int
    discards: int


class Plan(Struct):
    """A first action, and where the best line from it ends. `kept` is what is left of the real hand."""

    actions: tuple[Action, ...]
    state: State
    kept: Pile
    worth: float
    goes_on: bool


by_worth = attrgetter("worth")


class Planner:
    def __init__(self, game: Get, state: State, chance: Chance, effort: Effort) -> None:
        self.game = game
        self.chance = chance
        self.effort = effort
        self.seat = state.asked[0]
        self.outlook = Outlook(game, state, self.seat)
        self.root = Plan((), state, state.hands[self.seat], 0.0, True)

    def plans(self) -> list[Plan]:
        """The best line found for each first action, the best first."""
        return self._branches(self.root, self.effort.plays)

    def _branches(self, plan: Plan, plays: int) -> list[Plan]:
        branches = [self._tried(plan, action) for action in self._worth_trying(plan)]
        branches.sort(key=by_worth, reverse=True)
        if plays > 1:
            unfinished = [index for index, each in enumerate(branches) if each.goes_on]
            for rank, index in enumerate(unfinished[: self.effort.width]):
                # Only the most promising line is followed to its end, which keeps the cost in bounds.
                left = plays - 1 if rank == 0 or not plan.actions else 1
                branches[index] = self._branches(branches[index], left)[0]
            branches.sort(key=by_worth, reverse=True)
        return branches

    def _worth_trying(self, plan: Plan) -> list[Action]:
        """All but the discards, of which the cheapest are enough."""
        state, outlook = plan.state, self.outlook
        actions = self.game.choices(self.game.view(state, self.seat))
        discards = [each for each in actions if isinstance(each, Discard)]
        if len(discards) <= self.effort.discards:
            return actions
        role = state.role_of(self.seat)
        weights, traits = weights_at(role, outlook.lead(state), outlook.escape), outlook.traits[role]
        hand = state.hands[self.seat]
        costs = {name: sum([weights.get(sign, 0.0) for sign in traits[name].signs]) for name in hand}
        discards.sort(key=lambda each: sum(map(costs.__getitem__, each.cards)))
        others: list[Action] = [each for each in actions if not isinstance(each, Discard)]
        return [*others, *discards[: self.effort.discards]]

    def _tried(self, plan: Plan, action: Action) -> Plan:
        """A roll is thrown a few times, and worth its average."""
        tried, rolled = self._played(plan, action)
        if rolled:
            tried.worth = sum(self._played(plan, action)[0].worth for _ in range(ROLLS_TRIED)) / ROLLS_TRIED
            tried.goes_on = False
        return tried

    def _played(self, plan: Plan, action: Action) -> tuple[Plan, bool]:
        game, seat, before = self.game, self.seat, plan.state
        state, events = game.apply(before, action, self.chance)
        # The opponent is taken to allow every card, and to discard anything.
        for _ in range(MOST_REACTIONS):
            asked, decision = state.asked
            if asked == seat or decision not in REACTIONS or state.outcome:
                break
            state, more = game.apply(state, game.choices(game.view(state, asked))[-1], self.chance)
            events += more
        types = {each.type for each in events}
        is_asked = asked == seat and not state.outcome and decision != "start"
        goes_on = is_asked and not types & {"turn_end", "chase_end"} and before.active == seat
        hand = state.hands[seat]
        imagined = len(before.hands[seat]) - len(plan.kept)
        imagined += sum(each["count"] for each in events if each.type == "draw" and each["seat"] == seat)
        kept = () if "swap_hands" in types else hand[: max(len(hand) - imagined, 0)]
        worth = self.outlook.worth(state, kept, moves_next=is_asked and not goes_on)
        if isinstance(action, Discard) and before.stage == "turn":
            worth -= IMPATIENCE * before.turn
        return Plan((*plan.actions, action), state, kept, worth, goes_on), "roll" in types
