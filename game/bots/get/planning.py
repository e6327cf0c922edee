"""One player's own turn, planned to its end by a beam search on an imagined deal."""

from operator import attrgetter

from msgspec import Struct

from game.bots.get.outlook import Outlook
from game.core.chance import Chance
from game.core.events import Event
from game.rules.get import Action, Discard, Get, State
from game.rules.get.state import Pile

REACTIONS = ("answer", "forced_discard", "target")
MOST_REACTIONS = 20
MOST_PLAYS = 7
ROLLS_TRIED = 4
IMPATIENCE = 0.001
"""What a discard loses for each turn that the chase has lasted, so that two bots never wait for ever."""


class Effort(Struct, frozen=True):
    """How many unfinished lines to follow up after each card, and how many discards to try."""

    width: int
    discards: int


class Line(Struct):
    """Where some plays lead. `first` numbers the action that starts them; `kept` is the real hand's rest."""

    first: int
    state: State
    kept: Pile
    worth: float
    goes_on: bool


class Plan(Struct):
    """An action, where it leads at once, and the worth of the best line that it starts."""

    action: Action
    line: Line
    worth: float


by_worth = attrgetter("worth")


class Planner:
    """`nodes` counts the actions tried."""

    def __init__(self, game: Get, state: State, chance: Chance, effort: Effort) -> None:
        self.game = game
        self.state = state
        self.chance = chance
        self.effort = effort
        self.seat = state.asked[0]
        self.outlook = Outlook(game, state, self.seat)
        self.nodes = 0

    def plans(self) -> list[Plan]:
        """The best first. An unfinished line is judged as if the turn ended there."""
        actions = self._worth_trying(self.state)
        lines = [self.first_line(action, first) for first, action in enumerate(actions)]
        plans = [Plan(action, line, line.worth) for action, line in zip(actions, lines, strict=True)]
        found: dict[int, float] = {}
        for _ in range(MOST_PLAYS - 1):
            beam = sorted([line for line in lines if line.goes_on], key=by_worth, reverse=True)
            del beam[self.effort.width :]
            lines = [self._tried(line, each) for line in beam for each in self._worth_trying(line.state)]
            for line in lines:
                found[line.first] = max(line.worth, found.get(line.first, line.worth))
        for first, worth in found.items():
            plans[first].worth = worth
        return sorted(plans, key=by_worth, reverse=True)

    def first_line(self, action: Action, first: int = 0) -> Line:
        return self._tried(Line(first, self.state, self.state.hands[self.seat], 0.0, True), action)

    def _worth_trying(self, state: State) -> list[Action]:
        """All but the discards, of which the cheapest are enough."""
        actions = self.game.choices(self.game.view(state, self.seat))
        discards = [each for each in actions if isinstance(each, Discard)]
        if len(discards) <= self.effort.discards:
            return actions
        costs = self.outlook.card_costs(state)
        discards.sort(key=lambda each: sum(map(costs.__getitem__, each.cards)))
        others: list[Action] = [each for each in actions if not isinstance(each, Discard)]
        return [*others, *discards[: self.effort.discards]]

    def _tried(self, line: Line, action: Action) -> Line:
        """A roll is thrown a few times, and worth its average."""
        tried, rolled = self._played(line, action)
        if rolled:
            tried.worth = sum(self._played(line, action)[0].worth for _ in range(ROLLS_TRIED)) / ROLLS_TRIED
            tried.goes_on = False
        return tried

    def _played(self, line: Line, action: Action) -> tuple[Line, bool]:
        seat, before = self.seat, line.state
        state, events = self._answered(before, action)
        types = {each.type for each in events}
        asked, decision = state.asked
        is_asked = asked == seat and decision != "start" and not state.outcome
        goes_on = is_asked and before.active == seat and types.isdisjoint(("turn_end", "chase_end"))
        imagined = len(before.hands[seat]) - len(line.kept)
        if "draw" in types:
            imagined += sum(
                [each["count"] for each in events if each.type == "draw" and each["seat"] == seat]
            )
        hand = state.hands[seat]
        kept = () if "swap_hands" in types else hand[: max(len(hand) - imagined, 0)]
        worth = self.outlook.worth(state, kept, moves_next=is_asked and not goes_on)
        if isinstance(action, Discard) and before.stage == "turn":
            worth -= IMPATIENCE * before.turn
        return Line(line.first, state, kept, worth, goes_on), "roll" in types

    def _answered(self, state: State, action: Action) -> tuple[State, list[Event]]:
        """The opponent is taken to allow every card, and to discard anything."""
        game = self.game
        self.nodes += 1
        state, events = game.apply(state, action, self.chance)
        for _ in range(MOST_REACTIONS):
            asked, decision = state.asked
            if asked == self.seat or decision not in REACTIONS or state.outcome:
                break
            state, more = game.apply(state, game.choices(game.view(state, asked))[-1], self.chance)
            events += more
        return state, events
