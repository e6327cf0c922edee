"""The few actions that are worth trying in a position. None is one that a house rule forbids."""

from functools import partial
from itertools import permutations
from math import inf
from operator import itemgetter

from game.bots.norms.evaluation import PATIENCE, Evaluator, Rings, steps_from
from game.bots.trials import usable_acts
from game.core.chance import Chance
from game.core.hexes import DIRECTIONS, Hex
from game.core.tasks import Act
from game.rules.norms import Norms, events
from game.rules.norms.actions import Action, ChooseCell, Move, Use, UseAbility, Wall
from game.rules.norms.building import may_build, walls_for, within_reach
from game.rules.norms.judge import MAY_BUILD, legal_plays
from game.rules.norms.moving import room_for
from game.rules.norms.state import Kind, View

NARROW = 2
"""A wall is tried where the shortest ways are at most this many cells wide."""

MOST_SITES = 14
WORTH_A_TURN = 2
"""A wall that costs this many steps is tried before a step."""

LONG_MOVE = 2
"""With more steps than this to take, only the best of each is tried."""

ORDERS = list(permutations(range(len(DIRECTIONS))))

GUESSES = 6
WALLS_MOVED = 4
"""How many walls are tried for moving, and how many places for each."""


def wall_cost(game: Norms, view: View, seat: int, wall: Hex) -> int:
    return (game.steps_to_goal(view, seat, wall) or 0) - (game.steps_to_goal(view, seat) or 0)


def unbanned_plays(game: Norms, view: View) -> list[Action]:
    plays = legal_plays(game.kit, view)
    return [each for each in plays if not game.check(view, each)] if game.rules.banning else plays


def harmless_action(game: Norms, view: View, chance: Chance) -> Action:
    """Any action, but neither a house rule's nor a wall in a teammate's way, if another is soon found."""
    mates = game.rules.teammates(view.seat)
    for _ in range(GUESSES):
        action = game.random_action(view, chance)
        is_in_the_way = isinstance(action, Wall) and any(
            wall_cost(game, view, each, action.cell) for each in mates
        )
        if not is_in_the_way and not isinstance(action, Act):
            break
    return action


class Candidates:
    def __init__(self, game: Norms, evaluator: Evaluator, chance: Chance, is_brief: bool = False) -> None:
        self.game = game
        self._wants_harm = is_brief and not game.setup.rules
        """Whether a wall must cost the foe a step to be worth one. A house rule could reward any."""
        self.board = game.board
        self.evaluator = evaluator
        self.distances = evaluator.distances
        self.chance = chance
        self.shifts = [game.board.shifts[each] for each in chance.pick(ORDERS, "steps")]
        reading = evaluator.stakes.reading if evaluator.stakes else None
        self._roams = evaluator.seeks_tiles or bool(reading and "nearest_opponent" in reading.deciding)
        self._builds_anyway = bool(reading and reading.may_win and reading.rewards(events.Wall.type))

    def of(self, view: View, most_walls: int) -> list[Action]:
        kind = view.kind
        actions: list[Action]
        if kind is Kind.TURN:
            steps = self._steps(view)
            walls = self._walls(view, most_walls, must_harm=self._wants_harm and bool(steps))
            strong = [wall for harm, wall in walls if harm >= WORTH_A_TURN]
            weak = [wall for harm, wall in walls if harm < WORTH_A_TURN]
            actions = [*strong[:1], *steps, *self._plays(view), *strong[1:], *weak]
            if self.game.rules.actions:
                actions += self.acts(view, ends_turn=True)
            return actions if steps or walls else [self._anything(view), *actions]
        if kind is Kind.STEP:
            actions = self._steps(view)[: 1 if (view.steps_left or 0) > LONG_MOVE else None]
        elif kind is Kind.WALL:
            actions = [wall for _, wall in self._walls(view, most_walls)]
        else:
            actions = self._answers(view)
        return actions or [self._anything(view)]

    def acts(self, view: View, ends_turn: bool) -> list[Act]:
        """None once it is time to run: unlike walls they never run out, and each may undo the last."""
        acts = usable_acts(self.game, view, ends_turn)
        return [] if acts and self._must_run(view) and self._steps(view) else acts

    def _must_run(self, view: View) -> bool:
        return view.round >= PATIENCE and self.evaluator.options[view.seat].goal_open

    def likeliest(self, view: View) -> list[Action]:
        """What is left of a turn that has begun: the first step, and a wall if it is worth more."""
        steps = self._steps(view)[:1] if view.kind in (Kind.TURN, Kind.STEP) else []
        if not steps:
            return self.of(view, 1)[:1]
        walls = self._walls(view, 1, must_harm=True) if view.kind is Kind.TURN else []
        return steps + [wall for harm, wall in walls if harm >= WORTH_A_TURN]

    def _answers(self, view: View) -> list[Action]:
        answers = self.game.choices(view)
        effect = view.script.effect.effect if view.kind is Kind.CHOOSE_CELL else ""
        cells = {1 << self.board.bit[each.cell]: each for each in answers if isinstance(each, ChooseCell)}
        if effect == "peek":
            return [cells[min(cells, key=partial(self._turns_before_use, view))]]
        if effect == "move_wall":
            return [cells[each] for each in self._for_moving(view, list(cells))[:WALLS_MOVED]]
        return answers

    def _turns_before_use(self, view: View, tile: int) -> tuple[bool, int, int]:
        """The tile to peek at is one not yet seen, on the pawn's way or near it, and the first of those."""
        rings, pawn = self.distances.rings(view.walls), self.evaluator.pawn(view, view.seat)
        fronts = enumerate(self.distances.spreading(view.walls, pawn))
        steps = next((taken for taken, front in fronts if front & tile), len(rings))
        return bool(view.players[view.seat].peeked & tile), steps + steps_from(rings, tile), steps

    def _for_moving(self, view: View, cells: list[int]) -> list[int]:
        """The best first: places in the foe's way, or else walls that can get there and are in our own."""
        foe, script = self._foe(view), view.script
        sites, bottlenecks = self._sites(
            view, self.evaluator.pawn(view, foe), self.evaluator.may_jump(view, foe)
        )
        wanted = sum(sites)
        if script.origin:
            return sorted(cells, key=lambda cell: (not cell & bottlenecks, not cell & wanted))

        def merit(wall: int) -> int:
            slide, at = script.effect.details["slide"], self.board.cell_of_bit[wall.bit_length() - 1]
            reach = self.board.around(at, slide) if slide else self.board.floor
            saved = self._cost(view, view.seat, wall) - self._cost(view, foe, wall)
            return bool(reach & wanted) + bool(reach & wanted & bottlenecks) - saved

        return sorted(cells, key=merit, reverse=True)

    def _cost(self, view: View, seat: int, cell: int) -> int:
        """The steps that a wall there would add to a pawn's way, or taking away the one that is there."""
        pawn, may_jump = self.evaluator.pawn(view, seat), self.evaluator.may_jump(view, seat)
        rings = self.distances.rings
        after = steps_from(rings(view.walls ^ cell, may_jump), pawn)
        return after - steps_from(rings(view.walls, may_jump), pawn)

    def walls_beside_pawns(self, view: View) -> list[Action]:
        """They seldom cost a step at once, but may start a fence, or leave one's own way the only one."""
        if view.kind not in MAY_BUILD or self.game.kit.is_banned(view, view.seat, "wall"):
            return []
        pawns = self.board.mask(player.at for player in view.players)
        beside = self.board.spread(pawns) & walls_for(self.game.kit, view, view.seat)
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
        return harmless_action(self.game, view, self.chance)

    def _steps(self, view: View) -> list[Action]:
        """Steps towards the goal, then aside onto a tile. Tiles run out, so neither can go on for ever."""
        seat, cell_of = view.seat, self.board.cell_of_bit
        if self.game.kit.is_banned(view, seat, "move"):
            return []
        here = self.board.bit[view.players[seat].at]
        rings = self._rings_to_follow(view)
        far = steps_from(rings, 1 << here)
        nearer = rings[far - 1]
        aside = rings[min(far, len(rings) - 1)] & ~nearer & view.face_down
        anywhere = room_for(self.game.kit, view, seat)
        roams = self._roams and not self._must_run(view)
        for wanted in ((anywhere & nearer, anywhere & (~nearer if roams else aside)), (anywhere,)):
            bits = [here + shift for mask in wanted for shift in self.shifts if mask >> here + shift & 1]
            moves: list[Action] = [Move(cell_of[bit]) for bit in bits]
            if self.game.rules.banning:
                moves = [move for move in moves if not self.game.check(view, move)]
            if moves:
                return moves
        return []

    def _plays(self, view: View) -> list[Action]:
        plays = unbanned_plays(self.game, view) if self.game.kit.plays_left(view) else []
        aims = (None, self._foe(view))
        return [play for play in plays if isinstance(play, Use | UseAbility) and play.target in aims]

    def _foe(self, view: View) -> int:
        return self.evaluator.rival if view.seat in self.evaluator.team else self.evaluator.runner

    def _walls(self, view: View, most: int, must_harm: bool = False) -> list[tuple[float, Action]]:
        """The best legal walls, each with the steps that it costs the foe, less those that it costs us.

        In a team, that is whichever of us it costs most, and it may never be more than the foe.
        """
        if not view.bag or not most or self.game.kit.is_banned(view, view.seat, "wall"):
            return []
        found: list[tuple[float, Action]] = []
        for harm, site in self._harms(view, must_harm):
            bit = site.bit_length() - 1
            if may_build(self.board, view, bit):
                found.append((harm, Wall(self.board.cell_of_bit[bit])))
                if len(found) == most:
                    break
        if not found and self._builds_anyway and (cells := walls_for(self.game.kit, view, view.seat)):
            return [(0, Wall(self.chance.pick(self.board.cells_of(cells), "site")))]
        return found

    def _harms(self, view: View, must_harm: bool) -> list[tuple[int, int]]:
        """The sites that are worth a thought, each after its harm, the greatest first."""
        evaluator, foe, rings = self.evaluator, self._foe(view), self.distances.rings
        team = self.game.setup.team(view.seat)
        racers = [(evaluator.pawn(view, each), evaluator.may_jump(view, each)) for each in (foe, *team)]
        sites, bottlenecks = self._sites(view, *racers[0])
        ways = [(pawn, jumps, steps_from(rings(view.walls, jumps), pawn)) for pawn, jumps in racers]
        least, harms = 1 if must_harm else 0 if len(team) > 1 else -inf, []
        for site in sites:
            harm = 0
            if site & bottlenecks or least == 0:
                walls = view.walls | site
                costs = [steps_from(rings(walls, jumps), pawn) - before for pawn, jumps, before in ways]
                harm = costs[0] - max(costs[1:])
            if harm >= least:
                harms.append((harm, site))
        return sorted(harms, key=itemgetter(0), reverse=True)

    def _sites(self, view: View, pawn: int, may_jump: bool) -> tuple[list[int], int]:
        """Cells round the goal, which decide the last way in, and the narrows of a pawn's shortest ways.

        With them comes the mask of the cells that all those ways cross: no other wall can cost a step.
        """
        board, distances = self.board, self.distances
        fronts = distances.fronts(distances.rings(view.walls), pawn)
        if may_jump:
            fronts += distances.fronts(distances.rings(view.walls, may_jump), pawn)
        narrows = [front for front in fronts if front.bit_count() <= NARROW]
        free = within_reach(self.game.kit, view, view.seat) & ~(
            board.reserved | view.walls | view.face_down | pawn
        )
        sites = []
        for mask in (*narrows[-1:], board.spread(board.goal), *narrows):
            mask &= free
            free ^= mask
            while mask:
                sites.append(site := mask & -mask)
                mask ^= site
        return sites[:MOST_SITES], sum({front for front in narrows if front.bit_count() == 1})
