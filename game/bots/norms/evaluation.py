"""What a position is worth, from the turns that each pawn still needs. No tile is known by its name."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from functools import lru_cache
from math import fsum, sqrt

from game.bots.norms.prices import IN_HAND, NormsPrices, effects_worth
from game.bots.stakes import SearchStakes, Urgency, has_stakes
from game.core.effects import Component
from game.core.hexes import Hex
from game.core.rulebook import Context
from game.rules.norms import Norms
from game.rules.norms.board import Board
from game.rules.norms.events import TileTurned
from game.rules.norms.kit import Kit
from game.rules.norms.state import View

MOST_RINGS = 200
"""Farther cells all count as this far, which bounds the memory that a huge maze takes."""

RINGS_REMEMBERED, GAMES_REMEMBERED = 512, 8

BITS_PER_NODE = 12_000
"""Spreading over this many bits takes about as long as trying one action."""

Rings = list[int]
"""For each number of steps, the cells that are no farther than that from the goal."""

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
"""After this round a bot makes for the goal on foot, so no jump or house action can stall the race."""

PEEKED = 0.03
"""In turns, for having seen a tile that is still face down."""

RACE_DRAGS = 1.5
"""With the walls to come, a race takes this many times the leader's turns."""

TILE_NEARBY, TILE_FADES = 0.6, 0.7
"""Of a house rule's reward for a tile: the share that a pawn beside it has, and that each step leaves."""

Odds = list[tuple[str, float]]
"""The tiles that a face-down one may be, each with its likelihood."""


def _rings(board: Board, walls: int, shortcuts: Iterable[int] = ()) -> Rings:
    # `Board.spread`, written out: a search spends a third of its time here.
    stride, free = board.stride, board.floor & ~walls
    ring, rings = board.goal, []
    cuts = iter(shortcuts)
    for _ in range(MOST_RINGS):
        rings.append(ring)
        down, up = ring | ring >> 1, ring | ring << 1
        wider = (down | up | down << stride | up >> stride | next(cuts, 0)) & free
        if wider == ring:
            break
        ring = wider
    return rings


def _jumps(board: Board, walls: int, rings: Rings) -> list[int]:
    """For each ring, the cells from which one jump lands in it."""
    a, b, c = board.shifts[:3]
    return [
        (ring << a & walls) << a
        | (ring << b & walls) << b
        | (ring << c & walls) << c
        | (ring >> a & walls) >> a
        | (ring >> b & walls) >> b
        | (ring >> c & walls) >> c
        for ring in rings
    ]


@lru_cache(RINGS_REMEMBERED)
def _remembered_rings(board: Board, walls: int, may_jump: bool) -> Rings:
    """One decision tries much the same walls as the last."""
    return _rings(
        board, walls, _jumps(board, walls, _remembered_rings(board, walls, False)) if may_jump else ()
    )


class Distances:
    """Masks to steer by, kept for one decision. `work` is what they would cost afresh, in nodes."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.work = 0.0
        self._on_foot: dict[int, Rings] = {}
        self._with_jump: dict[int, Rings] = {}

    def rings(self, walls: int, may_jump: bool = False) -> Rings:
        known, board = self._with_jump if may_jump else self._on_foot, self.board
        rings = known.get(walls)
        if rings is None:
            on_foot = self.rings(walls) if may_jump else []
            if board.is_large:
                rings = _rings(board, walls, _jumps(board, walls, on_foot))
            else:
                rings = _remembered_rings(board, walls, may_jump)
            known[walls] = rings
            self.work += len(rings) * board.size / BITS_PER_NODE
        return rings

    def spreading(self, walls: int, pawn: int) -> Iterator[int]:
        """The cells that are one step from a pawn, then two, and so on."""
        reached, free = pawn, self.board.floor & ~walls
        while front := self.board.spread(reached) & free & ~reached:
            reached |= front
            yield front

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
    """`pawn` is the mask of one cell, or of several, and then it is from the nearest."""
    return bisect_left(rings, 1, key=pawn.__and__)


def prospects(lead: float) -> float:
    """What a lead in turns is worth, where a lost game is -1 and a won game 1."""
    return NEARLY_WON * lead / sqrt(lead * lead + CLEAR_LEAD * CLEAR_LEAD)


def _lead_for(worth: float) -> float:
    """The inverse of `prospects`."""
    return CLEAR_LEAD * worth / sqrt(NEARLY_WON * NEARLY_WON - worth * worth)


def _has(component: Component, effect: str) -> bool:
    return any(each.effect == effect and each.who == "self" for each in component.do)


class Worths:
    """What the tiles and the abilities of one game are worth, in turns, before they are played."""

    def __init__(self, kit: Kit) -> None:
        held = {name: tile for name, tile in kit.tiles.items() if tile.when == "held"}
        at_once = {name: tile for name, tile in kit.tiles.items() if name not in held}
        self.held = {name: max(effects_worth(tile.do), 0.0) for name, tile in held.items()}
        self.jumps = {name for name, tile in held.items() if _has(tile, "jump")}
        self.buses = {name for name, tile in at_once.items() if _has(tile, "to_terminus")}
        self.at_once = {name: effects_worth(at_once[name].do) for name in at_once if name not in self.buses}
        self.abilities = {
            name: UNSURE_ABILITY * max(effects_worth(each.do), 0.0)
            for name, each in kit.abilities.items()
            if each
        }


worths_in = lru_cache(GAMES_REMEMBERED)(Worths)


class Evaluator:
    """Judges the positions of one search, for the seat that is to move at its root."""

    def __init__(self, game: Norms, view: View, odds: Odds) -> None:
        self.kit = kit = game.kit
        options = kit.options_of(view, view.seat)
        self.options = [kit.options_of(view, seat) for seat in range(kit.seats)]
        """As they are at the root, or a bot would stay last for the sake of a rule that helps the last."""
        self.bit = game.board.bit
        self.distances = Distances(game.board)
        self.seat = view.seat
        self.team = [each for each in game.setup.team(view.seat) if each not in view.memory.resigned]
        self.others = kit.rules.rivals(view, view.seat)
        self._worths = worths = worths_in(kit)
        self.tiles = worths.held if options.tiles_per_turn else {}
        self.jump_tiles = worths.jumps if options.tiles_per_turn and view.round < PATIENCE else set()
        self.abilities = [
            worths.abilities.get(player.character, 0.0) if own.abilities else 0.0
            for player, own in zip(view.players, self.options, strict=True)
        ]
        self.bus_odds, self._tile_gain = self._risks(odds)
        self._known = {1 << self.bit[cell]: self._risks([(name, 1.0)]) for cell, name in view.known.items()}
        self._steps: dict[tuple[int, int, Hex, int, bool], float] = {}
        self.stakes = self._stakes(game, view) if has_stakes(game) else None
        self._tile_rewards = [self._tile_reward(view, seat) for seat in range(kit.seats) if self.stakes]
        self.seeks_tiles = any(self._tile_rewards)
        """Whether house rules make it worth a detour to turn a tile up."""
        self.rival = self._leader(view, self.others)
        self.runner = self._leader(view, self.team)
        """Our team's leader."""

    def _leader(self, view: View, seats: list[int]) -> int:
        return seats[0] if len(seats) == 1 else min(seats, key=lambda seat: self.turns_to_go(view, seat))

    def _risks(self, odds: Odds) -> tuple[float, float]:
        """The odds that a face-down tile leads to the Terminus, and what it gains otherwise."""
        bus_odds = gain = 0.0
        for name, share in odds:
            if name in self._worths.buses:
                bus_odds += share
            else:
                gain += share * self.tiles.get(name, self._worths.at_once.get(name, 0.0))
        return bus_odds, gain

    def _stakes(self, game: Norms, view: View) -> SearchStakes:
        turns_left = 1 + self._turns_left(view, range(self.kit.seats))
        return SearchStakes(game, NormsPrices, self.seat, turns_left, view)

    def _turns_left(self, view: View, seats: Iterable[int]) -> float:
        """Until one of them would win the race."""
        rings = self.distances.rings(view.walls)
        turns = [steps_from(rings, self.pawn(view, seat)) / self.options[seat].steps for seat in seats]
        return RACE_DRAGS * min(turns)

    def _tile_reward(self, view: View, seat: int) -> float:
        """What the house rules would give a seat for a tile, in our prospects. 0 unless it is welcome."""
        stakes = self.stakes
        assert stakes
        if not stakes.reading.rewards(TileTurned.type) and "hand" not in stakes.reading.counted:
            return 0.0
        now = stakes.waits(view)
        shifts = {("hand", seat): 1 - self.bus_odds, **stakes.shifts_by(now, TileTurned.type, Context(seat))}
        before, after = (
            self._blended(view, 0.0, stakes.lead(each), stakes.urgency(each))
            for each in (now, stakes.waits(view, shifts))
        )
        return after - before if (after > before) == (seat in self.team) else 0.0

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
        toll = 0.0
        for front in self.distances.fronts(rings, pawn):
            left -= 1
            if front & view.face_down == front:
                back = steps_from(rings, 1 << self.bit[view.players[seat].terminus])
                toll += self._toll(front, back - left)
        return steps + TOLL * toll

    def _toll(self, front: int, setback: int) -> float:
        """Of the best of some face-down tiles, as far as they have been peeked at."""
        if not self._known:
            return self.bus_odds * setback - self._tile_gain
        risks = [each for cell, each in self._known.items() if cell & front]
        if len(risks) < front.bit_count():
            risks.append((self.bus_odds, self._tile_gain))
        return min(bus_odds * setback - gain for bus_odds, gain in risks)

    def _steps_by_a_tile(self, view: View, seat: int) -> float:
        """To the goal, for a pawn that must turn a tile up before it may go in."""
        rings = self.distances.rings(view.walls)
        fronts = enumerate(self.distances.spreading(view.walls, self.pawn(view, seat)), start=1)
        ways = [
            taken + steps_from(rings, tiles) for taken, front in fronts if (tiles := front & view.face_down)
        ]
        return min(ways, default=0)

    def turns_to_go(self, view: View, seat: int) -> float:
        player, may_jump = view.players[seat], self.may_jump(view, seat)
        key = (view.walls, view.face_down, player.at, seat, may_jump)
        steps = self._steps.get(key)
        if steps is None:
            steps = self._steps[key] = self._expected_steps(view, seat, may_jump)
        options = self.options[seat]
        if self.seeks_tiles and not options.goal_open and not self.kit.options_of(view, seat).goal_open:
            steps = self._steps_by_a_tile(view, seat) or steps
        steps -= player.extra_steps
        turns = steps / options.steps + player.skips - player.extra_walls * IN_HAND["extra_wall"]
        if player.extra_turns or player.peeked:
            turns -= player.extra_turns + PEEKED * (player.peeked & view.face_down).bit_count()
        for tile in player.hand:
            turns -= self.tiles.get(tile, 0.0)
        if player.abilities_used < options.ability_uses:
            turns -= self.abilities[seat]
        if seat == view.turn:
            turns -= HALF_A_TURN if view.steps_left is None else view.steps_left / options.steps - HALF_A_TURN
        return turns

    def is_well_ahead(self, view: View) -> bool:
        """By the ways as they stand, with no guess at the tiles."""

        def turns(seat: int) -> float:
            steps = steps_from(self.rings(view, seat), self.pawn(view, seat))
            return steps / self.options[seat].steps + view.players[seat].skips

        if (self.stakes and self.stakes.reading.may_win) or not self.options[self.seat].goal_open:
            return False
        return min(map(turns, self.others)) >= SAFE_RATIO * turns(self.seat) + SAFE_TURNS

    def is_about_to_win(self, view: View) -> bool:
        """Whether a turn is starting whose move reaches the goal."""
        if view.steps_left is not None or view.agenda:
            return False
        seat, rings = view.turn, self.rings(view, view.turn)
        options = self.kit.options_of(view, seat)
        reach = min(options.steps + view.players[seat].extra_steps, len(rings) - 1)
        is_near = bool(rings[reach] & self.pawn(view, seat))
        return is_near and options.goal_open and not self.kit.is_banned(view, seat, "move")

    def worth(self, view: View) -> float:
        """Between -1, a sure loss, and 1."""
        if self.is_about_to_win(view):
            return NEARLY_WON if view.turn in self.team else -NEARLY_WON
        lead = self._turns_of(view, self.others) - self._turns_of(view, self.team)
        return self._with_stakes(view, lead) if self.stakes else prospects(lead)

    def with_stakes(self, view: View, worth: float) -> float:
        """The worth of the race alone, and what the house rules promise besides."""
        return self._with_stakes(view, _lead_for(worth)) if self.stakes and abs(worth) < NEARLY_WON else worth

    def _with_stakes(self, view: View, lead: float) -> float:
        assert self.stakes
        worth = self._blended(view, lead, *self.stakes.of(view))
        if not self.seeks_tiles:
            return worth
        nearby = [
            reward * self._tile_nearness(view, seat)
            for seat, reward in enumerate(self._tile_rewards)
            if reward
        ]
        return max(-NEARLY_WON, min(worth + fsum(nearby), NEARLY_WON))

    def _blended(self, view: View, lead: float, promised: float, urgency: Urgency | None) -> float:
        worth = prospects(lead + promised)
        if urgency is None:
            return worth
        to_win, to_lose = (self._turns_left(view, side) for side in (self.team, self.others))
        return NEARLY_WON * (2 * urgency.chances((1 + worth) / 2, to_win, to_lose) - 1)

    def _tile_nearness(self, view: View, seat: int) -> float:
        nearness = TILE_NEARBY
        for front in self.distances.spreading(view.walls, self.pawn(view, seat)):
            if front & view.face_down:
                return nearness
            nearness *= TILE_FADES
        return 0.0

    def _turns_of(self, view: View, seats: list[int]) -> float:
        """A side is as near the goal as its leader, or nearly."""
        if len(seats) == 1:
            return self.turns_to_go(view, seats[0])
        turns = [self.turns_to_go(view, each) for each in seats]
        return (1 - FIELD_WEIGHT) * min(turns) + FIELD_WEIGHT * fsum(turns) / len(turns)
