"""One player's own turn, planned to its end by a beam search on an imagined deal."""

from functools import partial
from math import fsum
from operator import attrgetter

from msgspec import Struct

from game.bots.dice import Dice
from game.bots.get.outlook import GAME, Outlook
from game.bots.get.worth import Stakes
from game.core.chance import Chance
from game.core.engine import waiting_effects
from game.core.events import Event
from game.rules.get import Action, Discard, Get, State
from game.rules.get.state import Pile

REACTIONS = ("answer", "forced_discard", "target")
MOST_REACTIONS = 20
MOST_PLAYS = 7
MOST_ANSWERS = 2
HASTE = 0.001
"""What each card on the way takes from a won game, so that the nearest win is preferred."""

IMPATIENCE = 0.001
"""What a discard loses for each turn that the chase has lasted, so that two bots never wait for ever."""


class Effort(Struct, frozen=True):
    """How many unfinished lines to follow up after each card, and how many discards to try."""

    width: int
    discards: int


class Line(Struct):
    """Where some plays lead. `first` numbers the action that starts them; `kept` is the real hand's rest.

    After a roll, `worth` is the average over its faces, and `state` only the likeliest.
    """

    first: int
    state: State
    kept: Pile
    worth: float
    goes_on: bool
    plays: int = 0
    has_rolled: bool = False


class Plan(Struct):
    """An action, where it leads at once, and the worth of the best line that it starts."""

    action: Action
    line: Line
    worth: float


by_worth = attrgetter("worth")


def _best_worths(lines: list[Line]) -> dict[int, float]:
    """For each first action, that of its best line."""
    worths: dict[int, float] = {}
    for line in lines:
        worths[line.first] = max(line.worth, worths.get(line.first, line.worth))
    return worths


def owes_roll(state: State) -> bool:
    """Whether a die waits behind the decision that is being asked for."""
    return any(each.outcomes for each in waiting_effects(state.agenda))


class Planner:
    """`nodes` counts the actions tried."""

    def __init__(self, game: Get, state: State, chance: Chance, effort: Effort) -> None:
        self.game = game
        self.state = state
        self.dice = Dice(chance)
        self.effort = effort
        self.seat = state.asked[0]
        self.outlook = Outlook(game, state, self.seat)
        self.nodes = 0

    def plans(self) -> list[Plan]:
        """The best first. An unfinished line is judged as if the turn ended there."""
        actions = self._worth_trying(self.state)
        lines = [self.first_line(action, first) for first, action in enumerate(actions)]
        starts, later = lines, list[Line]()
        for _ in range(MOST_PLAYS - 1):
            beam = sorted([line for line in lines if line.goes_on], key=by_worth, reverse=True)
            del beam[self.effort.width :]
            lines = [self._tried(line, each) for line in beam for each in self._worth_trying(line.state)]
            later += lines
        worths = self._decisive(starts + later) or _best_worths(starts) | _best_worths(later)
        plans = [Plan(actions[first], starts[first], worth) for first, worth in worths.items()]
        return sorted(plans, key=by_worth, reverse=True)

    def _decisive(self, lines: list[Line]) -> dict[int, float]:
        """A trophy within reach is not put off for a better hand. Only a die or a win competes with it."""
        if not any(map(self._scores, lines)):
            return {}
        return _best_worths(
            [line for line in lines if self._scores(line) or line.has_rolled or line.state.outcome]
        )

    def _scores(self, line: Line) -> bool:
        state, seat = line.state, self.seat
        is_sure_catch = state.asked == (1 - seat, "rescue") and not state.hands[1 - seat]
        return not line.has_rolled and (is_sure_catch or state.trophies[seat] > self.state.trophies[seat])

    def first_line(self, action: Action, first: int = 0) -> Line:
        return self._tried(Line(first, self.state, self.state.hands[self.seat], 0.0, True), action)

    def _worth_trying(self, state: State) -> list[Action]:
        """All but the discards, of which the cheapest are enough."""
        actions = self.game.choices(self.game.view(state, self.seat))
        discards = [each for each in actions if isinstance(each, Discard)]
        if len(discards) <= self.effort.discards:
            return actions
        costs = self.outlook.card_costs(state)
        discards.sort(key=lambda each: fsum(map(costs.__getitem__, each.cards)))
        others: list[Action] = [each for each in actions if not isinstance(each, Discard)]
        return [*others, *discards[: self.effort.discards]]

    def _tried(self, line: Line, action: Action, follows_up: bool = True) -> Line:
        """A roll is worth the average of its faces, each with the best play that it then allows."""
        faces = self.dice.outcomes(partial(self._played, line, action))
        tried = faces[0][1]
        if len(faces) == 1 and not owes_roll(tried.state):
            return tried
        worths = [(share, self._followed_up(face, follows_up)) for share, face in faces]
        worth = Stakes(self.game, self.state, self.seat).average(worths, decided=GAME / 2)
        return Line(line.first, tried.state, tried.kept, worth, False, tried.plays, has_rolled=True)

    def _followed_up(self, line: Line, follows_up: bool) -> float:
        """The worth of a line after its most promising plays. Their own rolls are weighed, and end it."""
        while line.plays < MOST_PLAYS and not self.dice.is_spent:
            must_answer = line.state.to_move == self.seat and owes_roll(line.state)
            if not (must_answer or (follows_up and line.goes_on)):
                break
            actions = self._worth_trying(line.state)[: None if follows_up else MOST_ANSWERS]
            line = max((self._tried(line, each, follows_up=False) for each in actions), key=by_worth)
        return line.worth

    def _played(self, line: Line, action: Action, chance: Chance) -> Line:
        seat, before = self.seat, line.state
        state, events = self._answered(before, action, chance)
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
        if state.outcome and state.outcome.winner == seat:
            worth -= HASTE * line.plays
        return Line(line.first, state, kept, worth, goes_on, line.plays + 1)

    def _answered(self, state: State, action: Action, chance: Chance) -> tuple[State, list[Event]]:
        """The opponent is taken to allow every card, and to discard anything."""
        game = self.game
        self.nodes += 1
        state, events = game.apply(state, action, chance)
        for _ in range(MOST_REACTIONS):
            asked, decision = state.asked
            if asked == self.seat or decision not in REACTIONS or state.outcome:
                break
            state, more = game.apply(state, game.choices(game.view(state, asked))[-1], chance)
            events += more
        return state, events
