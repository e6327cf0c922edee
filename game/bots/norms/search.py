"""`normal` and `hard`: alpha-beta against the leading opponent, averaged over tiles and dice."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from math import fsum

from msgspec import Struct
from msgspec.structs import replace

from game.bots.dice import Dice, owes_roll
from game.bots.norms.candidates import Candidates
from game.bots.norms.easy import easy
from game.bots.norms.evaluation import MOST_RINGS, NEARLY_WON, Evaluator, Odds, steps_from
from game.bots.norms.house import free_act
from game.bots.norms.network import NetworkEvaluator
from game.core.chance import Chance
from game.core.hexes import Hex
from game.rules.norms import Norms
from game.rules.norms.actions import Action, ChooseCell, Move
from game.rules.norms.state import Kind, State, View

WON = 1.0
HASTE = 0.001
"""What each action on the way takes from a win, so that the nearest is preferred."""

LONGEST_LINE = 40
MOST_KINDS = 8

Worths = dict[Action, float]


class Effort(Struct, frozen=True):
    """How many turns to look ahead, on how many nodes, with how many walls at the root and below it.

    The odds of the face-down tiles are counted over `deals` imagined deals. If it `has_network`, the walls
    beside either pawn are tried too, and only the best `kept` actions go on to each further turn.
    `hope` weighs what an action is worth if the rival never plays what it holds: people do forget.
    If it `is_brief`, even the first action takes held tiles as one, and only the likeliest follow.
    """

    turns: int
    nodes: int
    root_walls: int
    walls: int
    deals: int = 1
    has_network: bool = False
    kept: tuple[int, ...] = ()
    hope: float = 0.0
    is_brief: bool = False


NORMAL = Effort(turns=1, nodes=150, root_walls=2, walls=1, is_brief=True)
NORMAL_UNDER_RULES = replace(NORMAL, nodes=450)
"""A rule may offer every tile on the board, and the last must be followed as far as the first."""
TRIGGERS_COST = 3
"""Under house rules that hear events, an action takes about this many times as long to try."""
HARD = Effort(turns=12, nodes=1500, root_walls=7, walls=2, deals=4)
HARD_DUEL = Effort(
    turns=4,
    nodes=18_000,
    root_walls=8,
    walls=2,
    deals=4,
    has_network=True,
    kept=(5, 3, 2),
    hope=0.1,
)


def normal(game: Norms, view: View, chance: Chance) -> Action:
    return Search(game, view, chance, NORMAL_UNDER_RULES if game.setup.rules else NORMAL).best()


def hard(game: Norms, view: View, chance: Chance) -> Action:
    return Search(game, view, chance, hard_effort(game, view)).best()


def hard_effort(game: Norms, view: View) -> Effort:
    # The network knows nothing of a third player, and its features are slow to read on a large board.
    effort = HARD_DUEL if len(view.players) == 2 and not game.board.is_large else HARD
    return replace(effort, nodes=effort.nodes // TRIGGERS_COST) if game.rules.listening else effort


class Search:
    def __init__(self, game: Norms, view: View, chance: Chance, effort: Effort) -> None:
        self.game = game
        self.view = view
        self.chance = chance
        self.dice = Dice(chance)
        self.effort = effort
        deals = [game.imagine(view, chance) for _ in range(effort.deals)]
        self.state = deals[0]
        self.odds = _odds_in(deals)
        self.evaluator = Evaluator(game, view, self.odds)
        self.judge = NetworkEvaluator(game, self.evaluator) if effort.has_network else self.evaluator
        self.later_odds = self._with_held_tiles_as_one()
        if effort.is_brief:
            self.odds = self.later_odds
            self.later_odds = [] if game.rules.listening else self.odds
        self.candidates = Candidates(game, self.evaluator, chance, effort.is_brief)
        self.nodes = 0
        self._ordered: dict[object, list[Action]] = {}
        self._may_differ = bool(game.rules.banning or game.rules.setting or game.rules.actions)
        """Whether positions that look alike may allow other actions."""

    def best(self) -> Action:
        *_, last = self.narrowing()
        return last[0]

    def may_choose(self, action: Action, nodes: float) -> bool:
        """True unless the search drops the action. It looks no turn further once it has spent the nodes."""
        for actions in self.narrowing():
            if action not in actions or self.nodes + self.evaluator.distances.work > nodes:
                break
        return action in actions

    def narrowing(self) -> Iterator[list[Action]]:
        """The actions still in question, looking one turn further each time. The last list has only one."""
        game, view, evaluator = self.game, self.view, self.evaluator
        if steps_from(evaluator.distances.rings(view.walls), evaluator.pawn(view, view.seat)) >= MOST_RINGS:
            yield [easy(game, view, self.chance)]
            return
        act = free_act(self.candidates, view, self.state, self.dice)
        actions: list[Action] = [act] if act else self.root_actions()
        if not act and evaluator.is_well_ahead(view):
            actions = self._finishing(actions)
        yield actions
        if len(actions) == 1:
            return
        hopes = self._hopes(actions)
        for turns in range(1, self.effort.turns + 1):
            worths = self.compare(actions, turns, hopes)
            if not worths or abs(worths[actions[0]]) >= WON:
                break
            if turns <= len(self.effort.kept):
                actions.sort(key=lambda action: -worths[action] - hopes.get(action, 0.0))
                del actions[self.effort.kept[turns - 1] :]
                yield actions
        yield actions[:1]

    def root_actions(self) -> list[Action]:
        actions = self.candidates.of(self.view, self.effort.root_walls)
        if self.effort.has_network:
            actions += [wall for wall in self.candidates.walls_beside_pawns(self.view) if wall not in actions]
        return actions

    def _finishing(self, actions: list[Action]) -> list[Action]:
        """Another wall would often add more to the lead than a step, but a won race has only to be run.

        All stay if the pawn cannot step nearer, and so does any that a house rule may reward with the game.
        """
        slow = [action for action in actions if self.candidates.puts_off_the_goal(self.view, action)]
        direct = [action for action in actions if action not in slow]
        if not any(isinstance(action, Move) for action in direct):
            return actions
        return direct + [action for action in slow if self._may_win(action)]

    def _may_win(self, action: Action) -> bool:
        outcomes = self._outcomes(self.state, action, [])
        return any(after.view.winner in self.evaluator.team for _, after in outcomes)

    def compare(self, actions: list[Action], turns: int, hopes: Worths) -> Worths:
        """Put the best action first, and give each one's worth, or none if the nodes ran out."""
        best, worths = -2 * WON, {}
        # Only the best action's worth is exact, unless the first look must rank them all.
        ranks_all = turns == 1 and bool(self.effort.kept)
        for action in list(actions):
            hope = hopes.get(action, 0.0)
            low = -2 * WON if ranks_all else min(best - hope, NEARLY_WON)
            worth = worths[action] = self._tried(self.state, action, turns, 0, low, 2 * WON)
            if turns > 1 and self._is_spent():
                return {}
            # No hope outweighs a sure win.
            score = worth + (self.effort.hope if worth >= WON else hope)
            if score > best:
                best = score
                _put_first(actions, action)
        return worths

    def _hopes(self, actions: list[Action]) -> Worths:
        """Without them, a bot that expects to lose to a tile in hand would stop resisting."""
        if not self.effort.hope:
            return {}
        players, rival = list(self.view.players), self.evaluator.rival
        players[rival] = replace(players[rival], hand=(), abilities_used=self.game.kit.options.ability_uses)
        state = State(replace(self.view, players=tuple(players)), self.state.faces)
        worths = {action: self._tried(state, action, 1, 0, -2 * WON, 2 * WON) for action in actions}
        return {action: self.effort.hope * min(worth, WON) for action, worth in worths.items()}

    def _with_held_tiles_as_one(self) -> Odds:
        """One tile of middling worth stands for all that would go to a hand. A jump may be worth far more."""
        evaluator = self.evaluator
        worth = {name: each for name, each in evaluator.tiles.items() if name not in evaluator.jump_tiles}
        held = sorted((each for each in self.odds if each[0] in worth), key=lambda each: worth[each[0]])
        others = [each for each in self.odds if each[0] not in worth]
        return [(held[len(held) // 2][0], fsum(share for _, share in held)), *others] if held else others

    def _is_spent(self) -> bool:
        return self.nodes + self.evaluator.distances.work > self.effort.nodes

    def _worth(self, state: State, turns: int, line: int, low: float, high: float) -> float:
        """The worth of a state that is `line` actions from the root, exact if between `low` and `high`."""
        view, evaluator = state.view, self.evaluator
        if view.winner is not None:
            won = WON + HASTE * (LONGEST_LINE - line)
            return won if view.winner in evaluator.team else -won
        is_last = turns <= 0 or self._is_spent()
        # A die that waits behind a decision is weighed even when the nodes are spent.
        if line >= LONGEST_LINE or (is_last and (self.dice.is_spent or not owes_roll(view.agenda))):
            return self.judge.worth(view)
        if view.seat not in (evaluator.seat, evaluator.rival):
            # The rest of the field is taken to run, over the one deal imagined.
            outcomes = self._outcomes(state, self.candidates.run(view), [])
            return self._average([(share, after, turns) for share, after in outcomes], line, low, high)
        is_ours = view.seat == evaluator.seat
        actions = self._actions(view)
        best, best_action = (-2 * WON if is_ours else 2 * WON), actions[0]
        for action in tuple(actions):
            worth = self._tried(state, action, turns, line, low, high)
            if worth > best if is_ours else worth < best:
                best, best_action = worth, action
                low, high = (max(low, best), high) if is_ours else (low, min(high, best))
                if low >= high:
                    break
        _put_first(actions, best_action)
        return best

    def _actions(self, view: View) -> list[Action]:
        """The list is kept, so that a deeper look starts with what was best before."""
        if view.agenda:
            takes_any = self._is_spent() or self._takes_any(view)
            return self.candidates.of(view, self.effort.walls)[: 1 if takes_any else None]
        if self.effort.is_brief:
            return self.candidates.likeliest(view)
        if self._may_differ:
            return self.candidates.of(view, self.effort.walls)
        key = (
            view.players,
            view.walls,
            view.face_down,
            view.bag,
            view.turn,
            view.plays_left,
            view.steps_left,
        )
        if key not in self._ordered:
            self._ordered[key] = self.candidates.of(view, self.effort.walls)
        return self._ordered[key]

    def _takes_any(self, view: View) -> bool:
        """One step back is much like another."""
        return self.effort.is_brief and view.kind is Kind.STEP_BACK

    def _tried(self, state: State, action: Action, turns: int, line: int, low: float, high: float) -> float:
        before, outcomes = state.view, []
        odds = [] if line and self._takes_any(before) else self.later_odds if line else self.odds
        for share, after in self._outcomes(state, action, odds):
            is_over = after.view.turn != before.turn or after.view.round != before.round
            outcomes.append((share, after, turns - is_over))
        return self._average(outcomes, line, low, high)

    def _average(self, outcomes: list[tuple[float, State, int]], line: int, low: float, high: float) -> float:
        """Each outcome has its likelihood, and the turns still to look ahead from it."""
        self.nodes += len(outcomes)
        total, left = 0.0, 1.0
        for share, after, turns in outcomes:
            left -= share
            # Past these bounds, the other outcomes could not bring the average back between `low` and `high`.
            floor, ceiling = (low - total - left * WON) / share, (high - total + left * WON) / share
            worth = self._worth(after, turns, line + 1, floor, ceiling)
            total += share * worth
            if worth <= floor:
                return total + left * WON
            if worth >= ceiling:
                return total - left * WON
        return total

    def _outcomes(self, state: State, action: Action, odds: Odds) -> list[tuple[float, State]]:
        """Where an action may lead, and how likely each is. With no `odds`, a tile is the one imagined."""
        deals = [(1.0, state)]
        if odds and isinstance(action, (Move, ChooseCell)) and self._is_unknown(state, action.cell):
            deals = [(share, State(state.view, state.faces | {action.cell: tile})) for tile, share in odds]
        return [
            (tile_share * share, after)
            for tile_share, deal in deals
            for share, after in self.dice.outcomes(partial(self._after, deal, action))
        ]

    def _is_unknown(self, state: State, cell: Hex) -> bool:
        """Whether going there or taking it would turn up a tile that has not been peeked at."""
        is_peek = bool(state.view.agenda) and state.view.script.effect.effect == "peek"
        return cell in state.faces and cell not in self.view.known and not is_peek

    def _after(self, state: State, action: Action, chance: Chance) -> State:
        return self.game.apply(state, action, chance)[0]


def _odds_in(deals: list[State]) -> Odds:
    kinds = Counter([tile for deal in deals for tile in deal.faces.values()]).most_common(MOST_KINDS)
    total = sum(count for _, count in kinds)
    return [(tile, count / total) for tile, count in kinds]


def _put_first(actions: list[Action], action: Action) -> None:
    if actions[0] is not action:
        actions.remove(action)
        actions.insert(0, action)
