"""The few actions that deserve a search, the most promising first."""

from game.bots.norms.evaluation import Evaluator, Rings, steps_from
from game.core.chance import Chance
from game.rules.norms import Norms
from game.rules.norms.actions import Action, Move, Use, UseAbility, Wall
from game.rules.norms.building import legal_walls, may_build
from game.rules.norms.judge import MAY_BUILD, legal_plays
from game.rules.norms.state import Kind, View

NARROW = 2
"""A wall is tried where the shortest ways are at most this many cells wide."""

MOST_SITES = 14
WORTH_A_TURN = 2
"""A wall that costs this many steps is tried before a step."""

LONG_MOVE = 2
"""With more steps than this to take, only the best of each is tried."""


class Candidates:
    def __init__(self, game: Norms, evaluator: Evaluator, chance: Chance) -> None:
        self.game = game
        self.board = game.board
        self.evaluator = evaluator
        self.distances = evaluator.distances
        self.chance = chance
        self.shifts = chance.shuffled(game.board.shifts, "steps")

    def of(self, view: View, most_walls: int) -> list[Action]:
        kind = view.kind
        actions: list[Action]
        if kind is Kind.TURN:
            steps, walls = self._steps(view), self._walls(view, most_walls)
            strong = [wall for harm, wall in walls if harm >= WORTH_A_TURN]
            weak = [wall for harm, wall in walls if harm < WORTH_A_TURN]
            actions = [*strong[:1], *steps, *self._plays(view), *strong[1:], *weak]
            return actions if steps or walls else [self._anything(view), *actions]
        if kind is Kind.STEP:
            actions = self._steps(view)[: 1 if (view.steps_left or 0) > LONG_MOVE else None]
        elif kind is Kind.WALL:
            actions = [wall for _, wall in self._walls(view, most_walls)]
        else:
            actions = self.game.choices(view)
        return actions or [self._anything(view)]

    def walls_beside_pawns(self, view: View) -> list[Action]:
        """They seldom cost a step at once, but may start a fence, or leave one's own way the only one."""
        if view.kind not in MAY_BUILD:
            return []
        pawns = self.board.mask(player.at for player in view.players)
        beside = self.board.spread(pawns) & legal_walls(self.board, view)
        return [Wall(cell) for cell in self.board.cells_of(beside)]

    def run(self, view: View) -> Action:
        """What a player who only runs would do."""
        steps = self._steps(view) if view.kind in (Kind.TURN, Kind.STEP) else []
        return steps[0] if steps else self.of(view, 1)[0]

    def puts_off_the_goal(self, view: View, action: Action) -> bool:
        """Whether an action spends the turn's move, and brings the pawn no nearer."""
        if view.kind not in (Kind.TURN, Kind.STEP) or not isinstance(action, Move | Wall):
            return False
        if isinstance(action, Wall):
            return True
        here, there = self.evaluator.pawn(view, view.seat), 1 << self.board.bit[action.cell]
        rings = self._rings_to_follow(view)
        return steps_from(rings, there) >= steps_from(rings, here)

    def _rings_to_follow(self, view: View) -> Rings:
        """Those with the jump that the seat holds, unless only that jump leads nearer."""
        rings, pawn = self.evaluator.rings(view, view.seat), self.evaluator.pawn(view, view.seat)
        may_walk = rings[steps_from(rings, pawn) - 1] & self.board.spread(pawn)
        return rings if may_walk else self.distances.rings(view.walls)

    def _anything(self, view: View) -> Action:
        return self.game.random_action(view, self.chance)

    def _steps(self, view: View) -> list[Action]:
        """Steps towards the goal, then aside onto a tile. Tiles run out, so neither can go on for ever."""
        seat, cell_of = view.seat, self.board.cell_of_bit
        here = self.board.bit[view.players[seat].at]
        rings = self._rings_to_follow(view)
        far = steps_from(rings, 1 << here)
        nearer = rings[far - 1]
        aside = rings[min(far, len(rings) - 1)] & ~nearer & view.face_down
        for wanted in ((nearer, aside), (self.board.floor & ~view.walls,)):
            bits = [here + shift for mask in wanted for shift in self.shifts if mask >> here + shift & 1]
            moves: list[Action] = [Move(cell_of[bit]) for bit in bits]
            if moves := [move for move in moves if not self.game.check(view, move)]:
                return moves
        return []

    def _plays(self, view: View) -> list[Action]:
        plays = legal_plays(self.game.kit, view) if view.plays_left else []
        aims = (None, self._foe(view))
        return [play for play in plays if isinstance(play, Use | UseAbility) and play.target in aims]

    def _foe(self, view: View) -> int:
        return self.evaluator.rival if view.seat == self.evaluator.seat else self.evaluator.seat

    def _walls(self, view: View, most: int) -> list[tuple[float, Action]]:
        """The best legal walls, each with the steps that it costs the foe, less those that it costs us."""
        if not view.bag or not most:
            return []
        evaluator, rings_of = self.evaluator, self.distances.rings
        seat, foe = view.seat, self._foe(view)
        ours, theirs = evaluator.pawn(view, seat), evaluator.pawn(view, foe)
        we_jump, they_jump = evaluator.may_jump(view, seat), evaluator.may_jump(view, foe)

        def gap(walls: int) -> int:
            return steps_from(rings_of(walls, they_jump), theirs) - steps_from(rings_of(walls, we_jump), ours)

        before, harms = gap(view.walls), []
        sites, bottlenecks = self._sites(view, theirs, they_jump)
        for site in sites:
            harms.append((gap(view.walls | site) - before if site & bottlenecks else 0, site))
        harms.sort(key=lambda each: -each[0])
        found: list[tuple[float, Action]] = []
        for harm, site in harms:
            bit = site.bit_length() - 1
            if may_build(self.board, view, bit):
                found.append((harm, Wall(self.board.cell_of_bit[bit])))
                if len(found) == most:
                    break
        return found

    def _sites(self, view: View, pawn: int, may_jump: bool) -> tuple[list[int], int]:
        """Cells round the goal, which decide the last way in, and the narrows of a pawn's shortest ways.

        With them comes the mask of the cells that all those ways cross: no other wall can cost a step.
        """
        board, distances = self.board, self.distances
        fronts = distances.fronts(distances.rings(view.walls), pawn)
        if may_jump:
            fronts += distances.fronts(distances.rings(view.walls, may_jump), pawn)
        narrows = [front for front in fronts if front.bit_count() <= NARROW]
        free = board.floor & ~(board.reserved | view.walls | view.face_down | pawn)
        sites = []
        for mask in (*narrows[-1:], board.spread(board.goal), *narrows):
            mask &= free
            free ^= mask
            while mask:
                sites.append(site := mask & -mask)
                mask ^= site
        return sites[:MOST_SITES], sum({front for front in narrows if front.bit_count() == 1})
