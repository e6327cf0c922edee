"""Another game's position as a sandbox: a box in the data folder, and where each of its pieces lies."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count
from pathlib import Path

from pygame import FRect

from game.core.geometry import Point, kept
from game.core.messages import Wording, fault, say
from game.core.protocol import AnyGame, Json
from game.core.setup import Seat
from game.files.setups import make_setup, open_game
from game.rules.sandbox import Sandbox
from game.rules.sandbox.box import LONGEST_TABLE, SHORTEST_TABLE
from game.rules.sandbox.stock import BAG_SIZE, DICE_IN_A_ROW, GAP
from game.ui.table.spread import Pile, Spread, Tray
from game.ui.workshop.sandbox.spread_box import DIE_SIDE, BoxWriter, bounds_of

TRAY_SHARE, PILE_SHARE = 0.3, 0.12
"""The least width of a tray, and of the room for a pile with its count, as shares of the ground's depth."""
HEADING_SHARE, TRAY_GAP, EMPTY_SHARE = 0.16, 1.0, 0.4
"""Its name and the room in an empty one, as shares of its width, and the space round what it holds."""
WIDEST_GRID = 700
"""A larger grid shrinks, so as to fit the table with its trays."""


def from_spread(
    spread: Spread, title: Wording, cloth: str, seats: Sequence[Seat], holder: int
) -> tuple[AnyGame, Json, Path]:
    """The game, its position, in which `holder` has the screen, and its box. Raises Fault."""
    table = _Table(spread, cloth)
    if max(table.size) > LONGEST_TABLE:
        raise fault("rulesoff-too-large", most=LONGEST_TABLE)
    position = table.position() | {"to_move": holder, "turn_of": spread.turn_of}
    path = table.box.write(title, table.size)
    return open_game(make_setup(Sandbox.box.name, seats, rules=path), path), position, path


def _in_rows(sizes: Sequence[Point], width: float) -> tuple[list[Point], float]:
    """The centre of each, and the depth that they take."""
    centres, left, top, bottom = [], TRAY_GAP, 0.0, 0.0
    for across, down in sizes:
        if left + across + TRAY_GAP > width and left > TRAY_GAP:
            left, top = TRAY_GAP, bottom
        centres.append((left + across / 2, top + down / 2))
        left, bottom = left + across + TRAY_GAP, max(bottom, top + down + TRAY_GAP)
    spare = (
        width
        - TRAY_GAP
        - max((x + size[0] / 2 for (x, _), size in zip(centres, sizes, strict=True)), default=0)
    )
    return [(x + spare / 2, y) for x, y in centres], bottom


class _Table:
    """The ground, and the trays in columns to its right. All is in centimetres from here on."""

    def __init__(self, spread: Spread, cloth: str) -> None:
        self.spread, area = spread, spread.ground.area
        self.unit = spread.unit
        if spread.ground.grid != "none":
            self.unit = min(self.unit, round(WIDEST_GRID / max(area.size), 1))
        self.box = BoxWriter(self.unit, cloth)
        self.ground = FRect(GAP, GAP, area.width * self.unit, area.height * self.unit)
        self.taken = self.ground.copy()
        self.boards = [self.box.add_ground(spread.ground, kept(*self.ground.center))]
        self.dice: list[Json] = []
        self.piles = [replace(each, at=self._placed(each.at)) for each in spread.piles if each.pieces]
        self._lay_trays()
        right, bottom = self.taken.bottomright
        self.size = kept(max(right + GAP, SHORTEST_TABLE), max(bottom + GAP, SHORTEST_TABLE))

    def _placed(self, at: Point) -> Point:
        area = self.spread.ground.area
        x, y = (max(0, GAP + (each - edge) * self.unit) for each, edge in zip(at, area.topleft, strict=True))
        return kept(x, y)

    def _extent(self, pile: Pile) -> Point:
        width, depth = BAG_SIZE if _is_bag(pile) else bounds_of(pile.pieces[0], self.unit)
        least = self.ground.height * PILE_SHARE * (len(pile.pieces) > 1)
        return max(width, least), max(depth, least)

    def _dice_extents(self) -> list[Point]:
        counts = self.spread.dice.values()
        return [
            (DIE_SIDE * min(each, DICE_IN_A_ROW), DIE_SIDE * -(-each // DICE_IN_A_ROW)) for each in counts
        ]

    def _lay_trays(self) -> None:
        trays = [Tray(each.name, [pile for pile in each.piles if pile.pieces]) for each in self.spread.trays]
        contents = [[*map(self._extent, each.piles)] for each in trays]
        if self.spread.dice:
            trays.append(Tray(say("rulesoff-dice"), []))
            contents.append(self._dice_extents())
        widest = max((across for sizes in contents for across, _ in sizes), default=0)
        width = max(self.ground.height * TRAY_SHARE, widest + 2 * TRAY_GAP)
        heading, left, top = width * HEADING_SHARE, self.ground.right + GAP, GAP
        for tray, sizes in zip(trays, contents, strict=True):
            centres, depth = _in_rows(sizes, width)
            depth = heading + max(depth + TRAY_GAP, width * EMPTY_SHARE)
            if top > GAP and top + depth > self.ground.bottom:
                left, top = left + width + TRAY_GAP, GAP
            area = FRect(left, top, width, depth)
            self.boards.append(self.box.add_tray(tray.name, area, heading))
            places = [kept(left + x, top + heading + y) for x, y in centres]
            self.piles += [replace(pile, at=at) for pile, at in zip(tray.piles, places, strict=False)]
            if places and not tray.piles:
                dice = zip(self.spread.dice.items(), places, strict=True)
                self.dice = [self.box.add_dice(faces, how_many, at) for (faces, how_many), at in dice]
            self.taken.union_ip(area)
            top = area.bottom + TRAY_GAP

    def position(self) -> Json:
        hands = self.spread.hands
        counts = Counter(
            kind for pieces in (*(each.pieces for each in self.piles), *hands) for kind in pieces
        )
        names = self.box.add_pieces(counts, self.piles)
        ids: Iterator[str] = (f"stack{number}" for number in count(1))
        stacks = [
            {
                "id": self.box.home_of(pile.pieces[0]) if pile.is_home else next(ids),
                "at": pile.at,
                "angle": pile.angle,
                "pieces": [{"name": next(names[kind]), "up": pile.up} for kind in pile.pieces],
                "bag": _is_bag(pile),
            }
            for pile in self.piles
        ]
        return {
            "stacks": [*self.boards, *self.dice, *stacks],
            "hands": [[{"name": next(names[kind])} for kind in hand] for hand in hands],
            "counters": self.box.add_counters(self.spread.scores),
        }


def _is_bag(pile: Pile) -> bool:
    return pile.is_home and bool(pile.pieces[0].bag)
