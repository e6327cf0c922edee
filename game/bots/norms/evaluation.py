"""What a position is worth, from the turns that each pawn still needs. No tile is known by its name."""

from bisect import bisect_left
from collections.abc import Iterable
from math import fsum, sqrt

from game.bots.arithmetic import expected
from game.bots.dice import likely_effects
from game.core.effects import Component, Effect
from game.core.hexes import Hex
from game.rules.norms import Norms
from game.rules.norms.board import Board
from game.rules.norms.state import View

MOST_RINGS = 200
"""Farther cells all count as this far, which bounds the memory that a huge maze takes."""

BITS_PER_NODE = 12_000
"""Spreading over this many bits takes about as long as trying one action."""

Rings = list[int]
"""For each number of steps, the cells that are no farther than that from the goal."""

IN_HAND = {
    "extra_step": 0.95,
    "miss_turn": -0.95,
    "extra_wall": 1.1,
    "jump": 0.6,
    "step_back": -0.9,
    "to_terminus": -2.5,
    "remove_wall": 0.3,
    "take_tile": 0.4,
    "win": 10.0,
}
"""The turns that an effect, not yet played, is expected to save whoever it happens to.

One that is not listed counts for nothing in hand, so it is played as soon as trying it shows a gain.
"""

ON_OUR_SIDE = ("self", "teammates")

UNSURE_ABILITY = 0.5
"""An ability counts for less than a tile, since it may not be allowed when it is wanted."""

FIELD_WEIGHT = 0.1
"""How much the other opponents count beside their leader, and the rest of a team beside its own."""

TOLL = 0.7
"""How much of a tile's expected cost counts before it is reached: a longer way may go round it."""

NEARLY_WON = 0.99
HALF_A_TURN = 0.5
CLEAR_LEAD = 3.0
"""In turns. Gains matter less and less past it, so a bot that is ahead shuns risks."""

SAFE_RATIO = 1.5
SAFE_TURNS = 3
"""A bot is well ahead once each opponent needs that many times its turns, and this many more."""

PATIENCE = 60
"""After this round a bot steers for the goal on foot, so waiting for a jump cannot stall the race."""

Odds = list[tuple[str, float]]
"""The tiles that a face-down one may be, each with its likelihood."""


class Distances:
    """Masks to steer by, kept for one decision. `work` is what they have cost, in nodes."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.work = 0.0
        self._on_foot: dict[int, Rings] = {}
        self._with_jump: dict[int, Rings] = {}

    def rings(self, walls: int, may_jump: bool = False) -> Rings:
        known = self._with_jump if may_jump else self._on_foot
        rings = known.get(walls)
        if rings is None:
            rings = known[walls] = self._grow(walls, self._jumps(walls) if may_jump else [])
            self.work += len(rings) * self.board.size / BITS_PER_NODE
        return rings

    def _grow(self, walls: int, shortcuts: list[int]) -> Rings:
        # `Board.spread`, written out: a search spends a third of its time here.
        stride, free = self.board.stride, self.board.floor & ~walls
        ring, rings = self.board.goal, []
        cuts = iter(shortcuts)
        for _ in range(MOST_RINGS):
            rings.append(ring)
            down, up = ring | ring >> 1, ring | ring << 1
            wider = (down | up | down << stride | up >> stride | next(cuts, 0)) & free
            if wider == ring:
                break
            ring = wider
        return rings

    def _jumps(self, walls: int) -> list[int]:
        """For each ring, the cells from which one jump lands in it."""
        a, b, c = self.board.shifts[:3]
        return [
            (ring << a & walls) << a
            | (ring << b & walls) << b
            | (ring << c & walls) << c
            | (ring >> a & walls) >> a
            | (ring >> b & walls) >> b
            | (ring >> c & walls) >> c
            for ring in self.rings(walls)
        ]

    def shuts_in(self, walls: int, cells: int) -> bool:
        return cells & ~self.rings(walls)[-1] != 0

    def fronts(self, rings: Rings, pawn: int) -> list[int]:
        """Step by step, the cells that a pawn could be on along its shortest ways, short of the goal."""
        stride, fronts, front = self.board.stride, [], pawn
        for ring in rings[max(steps_from(rings, pawn) - 1, 0) : 0 : -1]:
            down, up = front | front >> 1, front | front << 1
            front = (down | up | down << stride | up >> stride) & ring
            if not front:
                break
            fronts.append(front)
        return fronts


def steps_from(rings: Rings, pawn: int) -> int:
    """`pawn` is the mask of one cell."""
    return bisect_left(rings, pawn, key=pawn.__and__)


def effects_worth(effects: Iterable[Effect]) -> float:
    return expected(
        (share, IN_HAND.get(each.effect, 0.0) * each.count * (1 if each.who in ON_OUR_SIDE else -1))
        for share, each in likely_effects(effects)
    )


def prospects(lead: float) -> float:
    """What a lead in turns is worth, where a lost game is -1 and a won game 1."""
    return NEARLY_WON * lead / sqrt(lead * lead + CLEAR_LEAD * CLEAR_LEAD)


def _has(component: Component, effect: str) -> bool:
    return any(each.effect == effect and each.who == "self" for each in component.do)


class Evaluator:
    """Judges the positions of one search, for the seat that is to move at its root."""

    def __init__(self, game: Norms, view: View, odds: Odds) -> None:
        kit = game.kit
        self.options = options = kit.options
        self.bit = game.board.bit
        self.distances = Distances(game.board)
        self.seat = view.seat
        self.team = game.setup.team(view.seat)
        self.others = kit.opponents[view.seat]
        held = {
            name: tile for name, tile in kit.tiles.items() if tile.when == "held" and options.tiles_per_turn
        }
        self.tiles = {name: max(effects_worth(tile.do), 0.0) for name, tile in held.items()}
        self.jump_tiles = {
            name for name, tile in held.items() if _has(tile, "jump") and view.round < PATIENCE
        }
        self.abilities = [0.0] * kit.seats
        for seat in range(kit.seats):
            if options.abilities and (ability := kit.ability(view, seat)):
                self.abilities[seat] = UNSURE_ABILITY * max(effects_worth(ability.do), 0.0)
        self.bus_odds = self._tile_gain = 0.0
        for name, share in odds:
            tile = kit.tiles[name]
            if tile.when == "held":
                self._tile_gain += share * self.tiles.get(name, 0.0)
            elif _has(tile, "to_terminus"):
                self.bus_odds += share
            else:
                self._tile_gain += share * effects_worth(tile.do)
        self._steps: dict[tuple[int, int, Hex, int, bool], float] = {}
        self.rival = min(self.others, key=lambda other: self.turns_to_go(view, other))
        self.runner = min(self.team, key=lambda each: self.turns_to_go(view, each))
        """Our team's leader."""

    def may_jump(self, view: View, seat: int) -> bool:
        return not self.jump_tiles.isdisjoint(view.players[seat].hand)

    def rings(self, view: View, seat: int) -> Rings:
        return self.distances.rings(view.walls, self.may_jump(view, seat))

    def pawn(self, view: View, seat: int) -> int:
        return 1 << self.bit[view.players[seat].at]

    def _expected_steps(self, view: View, seat: int, may_jump: bool) -> float:
        """The shortest way, and what the face-down tiles that it cannot avoid are likely to add."""
        rings, pawn = self.distances.rings(view.walls, may_jump), self.pawn(view, seat)
        left = steps = steps_from(rings, pawn)
        back = steps_from(rings, 1 << self.bit[view.players[seat].terminus])
        toll = 0.0
        for front in self.distances.fronts(rings, pawn):
            left -= 1
            if front & view.face_down == front:
                toll += self.bus_odds * (back - left) - self._tile_gain
        return steps + TOLL * toll

    def turns_to_go(self, view: View, seat: int) -> float:
        player, may_jump = view.players[seat], self.may_jump(view, seat)
        key = (view.walls, view.face_down, player.at, seat, may_jump)
        steps = self._steps.get(key)
        if steps is None:
            steps = self._steps[key] = self._expected_steps(view, seat, may_jump)
        steps -= player.extra_steps
        turns = steps / self.options.steps + player.skips - player.extra_walls * IN_HAND["extra_wall"]
        for tile in player.hand:
            turns -= self.tiles.get(tile, 0.0)
        if player.abilities_used < self.options.ability_uses:
            turns -= self.abilities[seat]
        if seat == view.turn:
            turns -= (
                HALF_A_TURN if view.steps_left is None else view.steps_left / self.options.steps - HALF_A_TURN
            )
        return turns

    def is_well_ahead(self, view: View) -> bool:
        """By the ways as they stand, with no guess at the tiles."""

        def turns(seat: int) -> float:
            steps = steps_from(self.rings(view, seat), self.pawn(view, seat))
            return steps / self.options.steps + view.players[seat].skips

        return min(map(turns, self.others)) >= SAFE_RATIO * turns(self.seat) + SAFE_TURNS

    def is_about_to_win(self, view: View) -> bool:
        """Whether a turn is starting whose move reaches the goal."""
        if view.steps_left is not None or view.agenda:
            return False
        rings = self.rings(view, view.turn)
        reach = min(self.options.steps + view.players[view.turn].extra_steps, len(rings) - 1)
        return bool(rings[reach] & self.pawn(view, view.turn))

    def worth(self, view: View) -> float:
        """Between -1, a sure loss, and 1."""
        if self.is_about_to_win(view):
            return NEARLY_WON if view.turn in self.team else -NEARLY_WON
        return prospects(self._turns_of(view, self.others) - self._turns_of(view, self.team))

    def _turns_of(self, view: View, seats: list[int]) -> float:
        """A side is as near the goal as its leader, or nearly."""
        if len(seats) == 1:
            return self.turns_to_go(view, seats[0])
        turns = [self.turns_to_go(view, each) for each in seats]
        return (1 - FIELD_WEIGHT) * min(turns) + FIELD_WEIGHT * fsum(turns) / len(turns)
