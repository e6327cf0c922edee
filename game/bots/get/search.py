"""`normal` plans its own turn to the end, by a beam search on an imagined deal.

`hard` plans it more widely, and plays close calls out on several deals.
"""

from functools import partial
from math import fsum
from operator import attrgetter

from msgspec import Struct

from game.bots.dice import Dice, owes_roll
from game.bots.get.easy import PICKS, answered, easy
from game.bots.get.evaluation import GAME, Evaluator, GameValue
from game.bots.get.house import house_action, own_actions
from game.bots.get.sketches import sketch_of
from game.core.chance import Chance
from game.rules.get import Action, Discard, Get, Lay, State, View, events
from game.rules.get.draft import without
from game.rules.get.state import Pile

MOST_REACTIONS = 20
MOST_PLAYS = 7
MOST_ANSWERS = 2
HASTE = 0.001
"""What each card on the way takes from a won game, so that the nearest win is preferred."""

DISCARD_COST = 0.001
"""What a discard loses for each turn that the chase has lasted, so that two bots never wait for ever."""

NODES = 1200
MOST_DEALS = 16
FEWEST_DEALS = 4
"""Fewer than this tell less than the plan itself."""

RIVALS = 3
CLOSE_CALL = 0.1
TURNS_PLAYED_OUT = 3
MOST_ACTIONS = 30
PLAY_OUT_WEIGHT = 0.5
"""Beside the plan's own worth, which is free of the luck of a few deals."""

SEEDS = 2**32
ENDS_THE_TURN = (events.TurnEnd, events.ChaseEnd)


class Effort(Struct, frozen=True):
    """How many unfinished lines to follow up after each card, and how many discards to try.

    Unless it `ranks_all`, a planner sketches what it can, and stops once the line that it follows is best.
    """

    width: int
    discards: int
    ranks_all: bool = False


QUICK = Effort(width=1, discards=1)
THOROUGH = Effort(width=16, discards=10, ranks_all=True)
REPLY = Effort(width=2, discards=1)


class Line(Struct):
    """Where some plays lead. `first` numbers the action that starts them; `kept` is the real hand's rest.

    After a roll, `worth` is the average over its faces, and `state` only the likeliest.
    If the last action is `untried`, its worth comes from a sketch, and `state` and `kept` are from before it.
    """

    first: int
    state: State
    kept: Pile
    worth: float
    goes_on: bool
    plays: int = 0
    has_rolled: bool = False
    untried: Action | None = None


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


def _delay(line: Line, action: Action) -> float:
    is_idle = isinstance(action, Discard) and line.state.stage == "turn"
    return DISCARD_COST * line.state.turn if is_idle else 0.0


def _is_best(line: Line, lines: list[Line]) -> bool:
    return all(each.worth <= line.worth for each in lines if each.first != line.first)


class Planner:
    """`nodes` counts the actions judged."""

    def __init__(self, game: Get, state: State, chance: Chance, effort: Effort) -> None:
        self.game = game
        self.state = state
        self.dice = Dice(chance)
        self.effort = effort
        self.seat = state.asked[0]
        self.evaluator = Evaluator(game, state, self.seat)
        self.nodes = 0
        # Under house rules, any action may set anything off.
        self._tries_all = effort.ranks_all or bool(game.setup.rules)

    def plans(self, legal: list[Action] | None = None) -> list[Plan]:
        """The best first. An unfinished line is judged as if the turn ended there."""
        actions = self._cheapest(self.state, legal) if legal else self._worth_trying(self.state)
        tried = self._branches(self._root(), actions)
        actions, lines = list(tried), list(tried.values())
        for first, line in enumerate(lines):
            line.first = first
        starts, later = lines, list[Line]()
        for _ in range(MOST_PLAYS - 1):
            beam = sorted([line for line in lines if line.goes_on], key=by_worth, reverse=True)
            del beam[self.effort.width :]
            if not beam or (not self._tries_all and _is_best(beam[0], starts + later)):
                break
            lines = []
            for line in map(self.played_out, beam):
                lines += (
                    self._branches(line, self._worth_trying(line.state)).values() if line.goes_on else [line]
                )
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

    def _root(self) -> Line:
        return Line(0, self.state, self.state.hands[self.seat], 0.0, True)

    def first_line(self, action: Action) -> Line:
        return self._tried(self._root(), action)

    def _branches(self, line: Line, actions: list[Action]) -> dict[Action, Line]:
        if self._tries_all:
            return {each: self._tried(line, each) for each in actions}
        lays = [each for each in actions if isinstance(each, Lay)]
        ways: dict[Action, Line] = {}
        if len({each.at for each in lays}) > 1:
            # The card with most exits finds the best cell, and the others are judged only there.
            widest = max(lays, key=lambda each: len(self.game.card(each.card).exits)).card
            ways = {each: self._judged(line, each) for each in lays if each.card == widest}
            best = max((each for each in lays if each in ways), key=lambda each: ways[each].worth)
            actions = [each for each in actions if not isinstance(each, Lay) or each.at == best.at]
        return {each: ways.get(each) or self._judged(line, each) for each in actions}

    def _judged(self, line: Line, action: Action) -> Line:
        sketch = sketch_of(self.game, line.state, action)
        if sketch is None:
            return self._tried(line, action)
        self.nodes += 1
        worth = self.evaluator.worth(sketch.state, without(line.kept, sketch.cards)) - _delay(line, action)
        return Line(line.first, line.state, line.kept, worth, sketch.goes_on, line.plays, untried=action)

    def played_out(self, line: Line) -> Line:
        """With the state that the rules give, if its last action was only sketched."""
        return line if line.untried is None else self._tried(line, line.untried)

    def _worth_trying(self, state: State) -> list[Action]:
        return self._cheapest(state, own_actions(self.game, self.game.view(state, self.seat)))

    def _cheapest(self, state: State, actions: list[Action]) -> list[Action]:
        """All but the discards, of which the cheapest are enough."""
        discards = [each for each in actions if isinstance(each, Discard)]
        if len(discards) <= self.effort.discards:
            return actions
        costs = self.evaluator.card_costs(state)
        discards.sort(key=lambda each: fsum(map(costs.__getitem__, each.cards)))
        others: list[Action] = [each for each in actions if not isinstance(each, Discard)]
        return [*others, *discards[: self.effort.discards]]

    def _tried(self, line: Line, action: Action, follows_up: bool = True) -> Line:
        """With the best answer to each choice that the action leads to."""
        line = self._weighed(line, action, follows_up)
        while (
            line.state.agenda
            and line.plays < MOST_PLAYS
            and not line.has_rolled
            and self._must_pick(line.state)
        ):
            picks = self._worth_trying(line.state)
            line = max((self._weighed(line, each, follows_up) for each in picks), key=by_worth)
        return line

    def _must_pick(self, state: State) -> bool:
        return state.to_move == self.seat and state.decision in PICKS

    def _weighed(self, line: Line, action: Action, follows_up: bool) -> Line:
        """A roll is worth the average of its faces, each with the best play that it then allows."""
        faces = self.dice.outcomes(partial(self._played, line, action))
        tried = faces[0][1]
        if len(faces) == 1 and not owes_roll(tried.state.agenda):
            return tried
        worths = [(share, self._followed_up(face, follows_up)) for share, face in faces]
        worth = GameValue(self.game, self.state, self.seat).average(worths, decided=GAME / 2)
        return Line(line.first, tried.state, tried.kept, worth, False, tried.plays, has_rolled=True)

    def _followed_up(self, line: Line, follows_up: bool) -> float:
        """The worth of a line after its most promising plays. Their own rolls are weighed, and end it."""
        while line.plays < MOST_PLAYS and not self.dice.is_spent:
            must_answer = line.state.to_move == self.seat and owes_roll(line.state.agenda)
            if not (must_answer or (follows_up and line.goes_on)):
                break
            actions = self._worth_trying(line.state)[: None if follows_up else MOST_ANSWERS]
            line = max((self._tried(line, each, follows_up=False) for each in actions), key=by_worth)
        return line.worth

    def _played(self, line: Line, action: Action, chance: Chance) -> Line:
        seat, before = self.seat, line.state
        self.nodes += 1
        state, happened = answered(self.game, before, action, chance, MOST_REACTIONS)
        asked, decision = state.asked
        is_asked = asked == seat and decision != "start" and not state.outcome
        goes_on, hand = is_asked and before.active == seat, state.hands[seat]
        imagined = len(before.hands[seat]) - len(line.kept)
        for event in happened:
            if type(event) in ENDS_THE_TURN:
                goes_on = False
            elif type(event) is events.Draw and event.seat == seat:
                imagined += event.count
            elif type(event) is events.SwapHands:
                hand = ()
        kept = hand[: max(len(hand) - imagined, 0)]
        worth = self.evaluator.worth(state, kept, moves_next=is_asked and not goes_on)
        worth -= _delay(line, action)
        if state.outcome and state.outcome.winner == seat:
            worth -= HASTE * line.plays
        return Line(line.first, state, kept, worth, goes_on, line.plays + 1)


def normal(game: Get, view: View, chance: Chance) -> Action:
    legal = _open_actions(game, view, chance)
    if len(legal) == 1:
        return legal[0]
    return Planner(game, game.imagine(view, chance), chance, QUICK).plans(legal)[0].action


def hard(game: Get, view: View, chance: Chance) -> Action:
    legal = _open_actions(game, view, chance)
    if len(legal) == 1:
        return legal[0]
    planner = Planner(game, game.imagine(view, chance), chance, THOROUGH)
    plans = planner.plans(legal)
    rivals = [plan for plan in plans[:RIVALS] if plan.worth > plans[0].worth - CLOSE_CALL]
    # A play-out would finish a head start less well than the plan does, and could only put off a win.
    if len(rivals) == 1 or view.stage == "head_start" or plans[0].line.state.outcome:
        return plans[0].action
    return PlayOuts(game, view, chance, planner.nodes).best(rivals).action


def _open_actions(game: Get, view: View, chance: Chance) -> list[Action]:
    """Just one, if it takes no plan."""
    if view.decision in ("start", "steal"):
        return [easy(game, view, chance)]
    action = house_action(game, view, chance)
    return [action] if action else own_actions(game, view)


class PlayOuts:
    """Tries rival plans on the same imagined deals: the rest of the turn, the reply, and the turn after."""

    def __init__(self, game: Get, view: View, chance: Chance, nodes: int) -> None:
        self.game = game
        self.view = view
        self.chance = chance
        self.nodes = nodes

    def best(self, plans: list[Plan]) -> Plan:
        totals, deals = [0.0] * len(plans), 0
        while deals < MOST_DEALS and self.nodes < NODES:
            deal, seed = self.game.imagine(self.view, self.chance), self.chance.below(SEEDS, "dice")
            for index, plan in enumerate(plans):
                totals[index] += self._worth(deal, plan.action, Chance(seed))
            deals += 1
        if deals < FEWEST_DEALS:
            return plans[0]
        worths = [
            plan.worth + PLAY_OUT_WEIGHT * total / deals for plan, total in zip(plans, totals, strict=True)
        ]
        return plans[worths.index(max(worths))]

    def _worth(self, deal: State, action: Action, dice: Chance) -> float:
        """Each player chooses as it would from its own view, and the last to move judges the result."""
        game, seat = self.game, deal.asked[0]
        turns, worth = 0, 0.0
        planner = Planner(game, deal, dice, REPLY)
        line = planner.first_line(action)
        for _ in range(MOST_ACTIONS):
            worth = line.worth if planner.seat == seat else -line.worth
            turns += not line.goes_on
            is_decided = line.state.outcome or line.state.chase != deal.chase
            # To play on from one face of a roll would forget the others.
            if turns == TURNS_PLAYED_OUT or is_decided or line.has_rolled:
                break
            self.nodes += planner.nodes
            planner = Planner(game, line.state, dice, REPLY)
            line = planner.played_out(planner.plans()[0].line)
        self.nodes += planner.nodes
        return worth
