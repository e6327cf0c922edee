"""Les Norms' measures come from the turns that each pawn still needs."""

from collections import Counter
from functools import cached_property
from math import sqrt

from msgspec.structs import replace

from game.bots.chances import Forecast, Measures, Prospects, crossed
from game.bots.norms.evaluation import PATIENCE, RACE_DRAGS, Evaluator, Odds, steps_from
from game.bots.norms.network import NetworkEvaluator
from game.bots.norms.prices import NormsPrices, effects_worth
from game.bots.norms.search import Search, hard_effort
from game.core.chance import Chance
from game.rules.norms import Norms
from game.rules.norms.actions import Action
from game.rules.norms.state import Script, State, View

DUEL = 2
MANY_WALLS = 4
"""For each seat. With more in the bag, a lead is no less safe."""
NODES_PER_STAKE = 20_000
"""To tell a move from the hint, for each whole chance of winning that it is said to have cost."""


class NormsForecast(Forecast[Norms]):
    lucky_verbs = ("move", "choose")

    def prospects(self, state: State) -> Prospects:
        view, owed = self._without_agenda(self._all_peeks(state))
        evaluator = Evaluator(self.game, view, self._tile_odds)
        seats = [seat for seat in view.order if seat not in view.memory.resigned]
        turns = {seat: evaluator.turns_to_go(view, seat) - owed[seat] for seat in seats}
        soonest = max(min(turns.values()), 0.0)
        is_race = any(options.goal_open for options in evaluator.options)
        house = self.house_stakes(view, NormsPrices, 1 + RACE_DRAGS * soonest if is_race else PATIENCE)
        walls = min(view.bag / len(seats), MANY_WALLS) / MANY_WALLS
        table = "duel" if len(seats) == DUEL else "crowd"
        late = 1 / sqrt(1 + soonest)
        for_turns = {table: late * late, "no_walls": (1 - walls) * late}
        measures = {}
        for seat in seats:
            behind = turns[seat] - house.leads.get(seat, 0.0) - soonest
            measures[seat] = crossed({"behind": behind, "near_behind": behind / (1 + abs(behind))}, for_turns)
            measures[seat] |= crossed(
                self._measures(evaluator, view, seat), {table: 1.0, f"{table}_late": late}
            )
            measures[seat]["at_the_goal"] = float(seat == view.turn and self._gets_home(evaluator, view))
        return Prospects(measures, house.wins)

    def judged(self, state: State, seat: int) -> float:
        """In a duel, `hard`'s network has half the say: it knows what a wall prepares."""
        view, chance = state.view, super().judged(state, seat)
        if view.winner is not None or not hard_effort(self.game, view).has_network:
            return chance
        worth = NetworkEvaluator(self.game, Evaluator(self.game, view, self._tile_odds)).worth(view)
        return (chance + (1 + (worth if seat == view.seat else -worth)) / 2) / 2

    def may_be_hint(self, view: View, action: Action, seed: int, stake: float) -> bool:
        search = Search(self.game, view, Chance(seed), hard_effort(self.game, view))
        return search.may_choose(action, NODES_PER_STAKE * stake)

    def _without_agenda(self, view: View) -> tuple[View, list[float]]:
        """A tile that awaits its answer is as good as in hand. Other effects count at their usual worth."""
        players, owed = list(view.players), [0.0] * len(view.players)
        for script in (each for each in view.agenda if isinstance(each, Script)):
            seat, tile = script.seat, self.game.kit.tiles.get(script.name)
            if tile and tile.when == "held" and script.effects == tile.do:
                players[seat] = replace(players[seat], hand=(*players[seat].hand, tile.name))
            else:
                owed[seat] += effects_worth(script.effects)
        return replace(view, players=tuple(players), agenda=()), owed

    def _measures(self, evaluator: Evaluator, view: View, seat: int) -> Measures:
        rings, pawn = evaluator.distances.rings(view.walls), evaluator.pawn(view, seat)
        fronts, steps = evaluator.distances.fronts(rings, pawn), evaluator.options[seat].steps
        on_foot = steps_from(rings, pawn)
        waits = (view.order.index(seat) - view.order.index(view.turn)) % len(view.order)
        return {
            "waits": waits / len(view.order),
            "has_moved": float(seat == view.turn and view.steps_left is not None),
            "on_foot": sqrt(on_foot / steps),
            "narrows": sqrt(sum(front.bit_count() == 1 for front in fronts)),
            "may_jump": float(evaluator.may_jump(view, seat)),
            "tiles": sqrt(len(view.players[seat].hand)),
        }

    def _gets_home(self, evaluator: Evaluator, view: View) -> bool:
        """Whether the seat whose turn it is can finish in it."""
        if not view.steps_left:
            return evaluator.is_about_to_win(view)
        steps = steps_from(evaluator.rings(view, view.turn), evaluator.pawn(view, view.turn))
        return steps <= view.steps_left and evaluator.options[view.turn].goal_open

    @cached_property
    def _tile_odds(self) -> Odds:
        """As they are in the box."""
        tiles = Counter(self.game.kit.tile_set())
        return [(name, count / tiles.total()) for name, count in tiles.items()]

    def redealt(self, state: State, chance: Chance) -> State:
        """The same tiles change places, so each way to lay them is just as likely as the true one."""
        known = self._all_peeks(state).known
        cells = [cell for cell in state.faces if cell not in known]
        tiles = chance.shuffled([state.faces[cell] for cell in cells], "imagine")
        return replace(state, faces=state.faces | dict(zip(cells, tiles, strict=True)))

    def _all_peeks(self, state: State) -> View:
        """What the seats know between them."""
        views = (self.game.view(state, seat) for seat in range(len(self.teams)))
        known = {cell: tile for view in views for cell, tile in view.known.items()}
        return replace(state.view, known=known) if known else state.view
