"""How `hard` judges a duel: a small network turns a position's features into the odds of winning.

No feature names a tile, a character or a cell. The weights follow their order: change one, and train again.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from math import fsum
from operator import mul

from msgspec import Struct, convert

from game.bots.arithmetic import tanh
from game.bots.dice import likely_effects
from game.bots.norms.evaluation import GAMES_REMEMBERED, NEARLY_WON, Evaluator, steps_from
from game.core.effects import Effect
from game.core.hexes import distance
from game.rules.norms import Norms
from game.rules.norms.building import guarded_cells, legal_walls, wall_sites
from game.rules.norms.state import View

Features = list[float]

MOST = 4.0
"""Features are scaled to be near 1, and stop at this, so a huge board looks like a large one."""

LONG_WAY, LONG_DETOUR = 10, 5
MANY_GATES, MANY_NARROWS, MANY_CELLS, MANY_WALLS = 3, 4, 10, 20
FEW_TILES, MANY_TILES = 2, 3
USUAL_BUS_ODDS = 0.25
NEAR = (2, 3)
"""In turns from the goal."""

ROOM_STEPS = 2
IN_TILES = ("jump", "extra_step", "extra_wall", "miss_turn")
IN_ABILITIES = ("jump", "extra_step", "miss_turn", "remove_wall", "take_tile", "step_back")
HARMFUL = ("miss_turn", "step_back")

NODES_PER_PREDICTION = 8
"""Judging a position takes about as long as trying this many actions."""


class Ways(Struct):
    """A pawn's shortest ways on foot.

    `narrows` are the cells that all of them cross, where a wall may stand. `pairs` are two cells wide.
    `tolls` has the steps left at each place where a face-down tile cannot be avoided.
    """

    steps: int
    steps_to_narrow: int
    narrows: list[int]
    pairs: list[int]
    tolls: list[int]
    cells: int = 0
    gates: int = 0


def _helpful(effects: Iterable[Effect]) -> dict[str, float]:
    """How many there are of each effect that helps its owner, on average over any dice."""
    kinds: dict[str, float] = defaultdict(float)
    for share, each in likely_effects(effects):
        if (each.who != "self") == (each.effect in HARMFUL):
            kinds[each.effect] += share * each.count
    return kinds


class FeatureReader:
    """Reads the positions of one search."""

    def __init__(self, game: Norms, evaluator: Evaluator) -> None:
        self.kit, self.board = game.kit, game.board
        self.evaluator, self.distances = evaluator, evaluator.distances
        self.pace = game.kit.options.steps
        self._legal_walls: dict[tuple[int, int, int], int] = {}
        self._holdings: dict[tuple[int, tuple[str, ...], bool], Features] = {}

    def features(self, view: View) -> Features:
        """Those of the board, then those of the player whose turn is starting, then the other's."""
        first, second = view.turn, 1 - view.turn
        ours, theirs = self._ways(view, first), self._ways(view, second)
        board = self.board
        gates = (board.spread(board.goal) & board.floor & ~board.goal & ~view.walls).bit_count()
        features = [1.0, gates / MANY_GATES, gates == 1, gates == 2]
        features += [min(view.bag / MANY_WALLS, 1), view.bag == 0, self.evaluator.bus_odds / USUAL_BUS_ODDS]
        features.append((ours.cells & theirs.cells).bit_count() / MANY_CELLS)
        for seat, other, ways in ((first, second, ours), (second, first, theirs)):
            features += self._distances(view, seat, ways)
            features += self._hazards(view, seat, ways)
            features += self._means(view, seat, other)
            features += self._detours(view, seat, other, ways)
        return [feature if feature < MOST else MOST for feature in features]

    def _ways(self, view: View, seat: int) -> Ways:
        rings, pawn = self.distances.rings(view.walls), self.evaluator.pawn(view, seat)
        steps = steps_from(rings, pawn)
        ways, sites = Ways(steps, steps, [], [], []), wall_sites(self.board, view) if view.bag else 0
        for taken, front in enumerate(self.distances.fronts(rings, pawn), start=1):
            ways.cells |= front
            ways.gates = front
            if front & view.face_down == front:
                ways.tolls.append(steps - taken)
            elif front & sites != front:
                continue
            elif front.bit_count() == 2:
                ways.pairs.append(front)
            elif front.bit_count() == 1 and front & self._legal(view):
                ways.narrows.append(front)
                ways.steps_to_narrow = min(ways.steps_to_narrow, taken)
        return ways

    def _legal(self, view: View) -> int:
        key = (view.walls, view.face_down, guarded_cells(self.board, view))
        if key not in self._legal_walls:
            self._legal_walls[key] = legal_walls(self.board, view)
        return self._legal_walls[key]

    def _steps_from_terminus(self, view: View, seat: int) -> int:
        return steps_from(self.distances.rings(view.walls), 1 << self.board.bit[view.players[seat].terminus])

    def _distances(self, view: View, seat: int, ways: Ways) -> Features:
        """To the goal: on foot, from the Terminus, with no walls, with a jump, and with what is held."""
        rings, pawn = self.distances.rings, self.evaluator.pawn(view, seat)
        unwalled, jumping = steps_from(rings(0), pawn), steps_from(rings(view.walls, may_jump=True), pawn)
        best = jumping if self.evaluator.may_jump(view, seat) else ways.steps
        steps = (ways.steps, self._steps_from_terminus(view, seat), unwalled, jumping, best)
        turns = best / self.pace
        features = [each / self.pace / LONG_WAY for each in steps]
        return [*features, 2 / (turns + 1), *(turns <= near for near in NEAR)]

    def _hazards(self, view: View, seat: int, ways: Ways) -> Features:
        """The tiles and the narrows on the way, and the room round the pawn."""
        back = self._steps_from_terminus(view, seat)
        steps_at_risk = self.evaluator.bus_odds * sum(back - left for left in ways.tolls)
        room = self.evaluator.pawn(view, seat)
        for _ in range(ROOM_STEPS):
            room = self.board.spread(room) & self.board.floor & ~view.walls
        return [
            len(ways.tolls) / FEW_TILES,
            max(steps_at_risk / self.pace / FEW_TILES, -MOST),
            len(ways.narrows) / MANY_NARROWS,
            not ways.narrows,
            ways.steps_to_narrow / self.pace / LONG_WAY,
            len(ways.pairs) / MANY_NARROWS,
            ways.cells.bit_count() / (2 * MANY_CELLS),
            room.bit_count() / MANY_CELLS,
            (room & view.face_down).bit_count() / MANY_TILES,
        ]

    def _means(self, view: View, seat: int, other: int) -> Features:
        """Turns and steps owed, the effects in hand, and those of an ability that is not spent."""
        player, options = view.players[seat], self.evaluator.options[seat]
        is_able = options.abilities and player.abilities_used < options.ability_uses
        key = (seat, player.hand, is_able)
        if key not in self._holdings:
            names = [name for name in player.hand if name in self.evaluator.tiles]
            held = _helpful(effect for name in names for effect in self.kit.tiles[name].do)
            ability = self.kit.ability(view, seat) if is_able else None
            able = _helpful(ability.do if ability else ())
            self._holdings[key] = [*(held[each] for each in IN_TILES), *(able[each] for each in IN_ABILITIES)]
        is_behind = distance(view.players[other].at) < distance(player.at)
        may_jump = self.evaluator.may_jump(view, seat)
        return [player.skips, player.extra_steps, may_jump, *self._holdings[key], is_able and is_behind]

    def _detours(self, view: View, seat: int, other: int, ways: Ways) -> Features:
        """What walls on a pawn's ways would add for each of the two, unless they would shut someone in."""
        distances, evaluator = self.distances, self.evaluator
        racers = [(evaluator.pawn(view, each), evaluator.may_jump(view, each)) for each in (seat, other)]
        before = [steps_from(distances.rings(view.walls, may_jump), pawn) for pawn, may_jump in racers]
        guarded = guarded_cells(self.board, view)

        def added(cut: int) -> Features:
            walls = view.walls | cut
            if distances.shuts_in(walls, guarded):
                return [0.0, 0.0]
            after = [steps_from(distances.rings(walls, may_jump), pawn) for pawn, may_jump in racers]
            return [(now - then) / self.pace / LONG_DETOUR for now, then in zip(after, before, strict=True)]

        narrows, first_pair = ways.narrows or [0], ways.pairs[0] if ways.pairs else 0
        features = added(narrows[0]) + added(narrows[-1])
        for cut in (first_pair, ways.gates, ways.gates | self._next_gates(view, seat, ways)):
            features += [distances.shuts_in(view.walls | cut, guarded), *added(cut)]
        return features

    def _next_gates(self, view: View, seat: int, ways: Ways) -> int:
        """The cells beside the goal that the pawn would make for, were its own walled."""
        walls, pawn = view.walls | ways.gates, self.evaluator.pawn(view, seat)
        if self.distances.shuts_in(walls, pawn):
            return 0
        fronts = self.distances.fronts(self.distances.rings(walls), pawn)
        return fronts[-1] if fronts else 0


class Network(Struct):
    """One hidden layer. Each row of `units` weighs the features, and counts by its share when above zero."""

    direct: list[float]
    shares: list[float]
    units: list[list[float]]

    def activity(self, features: Features) -> list[float]:
        return [max(fsum(map(mul, unit, features)), 0.0) for unit in self.units]

    def predict(self, features: Features) -> float:
        """Between -1 and 1, for the player who plays next."""
        return tanh(
            fsum(map(mul, self.direct, features)) + fsum(map(mul, self.shares, self.activity(features)))
        )


@lru_cache(GAMES_REMEMBERED)
def network_of(game: Norms) -> Network:
    return convert(game.setup.learnt["network"], Network)


class NetworkEvaluator:
    """Judges the positions of one search, for the seat that is to move at its root."""

    def __init__(self, game: Norms, evaluator: Evaluator) -> None:
        self.evaluator = evaluator
        self.reader = FeatureReader(game, evaluator)
        self.network = network_of(game)
        self._known: dict[object, float] = {}

    def worth(self, view: View) -> float:
        """Between -1, a sure loss, and 1."""
        evaluator = self.evaluator
        # The network has only ever seen turns that are starting, and not won already.
        if view.agenda or view.steps_left is not None or evaluator.is_about_to_win(view):
            return evaluator.worth(view)
        key = (view.players, view.walls, view.face_down, view.turn)
        if key not in self._known:
            evaluator.distances.work += NODES_PER_PREDICTION
            odds = NEARLY_WON * self.network.predict(self.reader.features(view))
            self._known[key] = odds if view.turn == evaluator.seat else -odds
        return evaluator.with_stakes(view, self._known[key])
