"""A position in plain terms: what lies where. A game describes one, to have its rules taken off.

It holds every secret. Places and sizes are in the board's own units.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from pygame import FRect, Surface

from game.core.effects import ROLL, all_effects
from game.core.house_rules import Counter
from game.core.memory import AnyMemory
from game.core.messages import Wording
from game.core.setup import Setup
from game.ui.context import Point
from game.ui.paint.sprites import Picture
from game.ui.table.camera import Camera


@dataclass(frozen=True, eq=False)
class Deck:
    """Pieces that cannot be told apart when they are face down."""

    name: Wording
    back: Picture


@dataclass(frozen=True, eq=False)
class Kind:
    """Like pieces share one of these. `size` is a width, and `picture` is drawn `overhang` times as wide.

    Round pieces never overlap. One with no `deck` has no back, and comes from the `bag` if it names one.
    """

    name: Wording
    picture: Picture
    size: float
    shape: Literal["round", "square", "hex"] = "square"
    note: Sequence[Wording] = ()
    """Its lines are read when the piece is seen large."""
    deck: Deck | None = None
    bag: Wording = ""
    overhang: float = 1


@dataclass(frozen=True)
class Pile:
    """Its top piece is the first. A tray gives it a place. One that `is_home` is the deck or the bag."""

    pieces: Sequence[Kind]
    at: Point = (0, 0)
    up: bool = True
    angle: float = 0
    is_home: bool = False


@dataclass(frozen=True)
class Tray:
    """A named place beside the ground."""

    name: Wording
    piles: Sequence[Pile]


@dataclass(frozen=True)
class Ground:
    """Cells are one unit apart. Squares start at the area's corner, and a hexagon lies at its centre."""

    area: FRect
    paint: Callable[[Surface, Camera], None]
    grid: Literal["none", "square", "hex", "flat_hex"] = "none"


@dataclass(frozen=True)
class Score:
    """A counter and its values: one for each seat, or the table's."""

    name: str
    label: Wording
    value: tuple[int, ...] | int
    least: int | None = 0
    most: int | None = None


@dataclass(frozen=True, kw_only=True)
class Spread:
    """`piles` go from the lowest to the topmost. `dice` says how many there are with each number of faces."""

    unit: float
    """In centimetres."""
    ground: Ground
    piles: Sequence[Pile]
    trays: Sequence[Tray]
    turn_of: int
    hands: Sequence[Sequence[Kind]] = ()
    dice: Mapping[int, int] = field(default_factory=dict)
    scores: Sequence[Score] = ()


def house_dice(setup: Setup) -> dict[int, int]:
    """One of each that a card, a tile or a house rule may roll."""
    lists = (*(each.do for each in setup.all_components()), *(each.do for each in setup.rules))
    effects = all_effects(effect for each in lists for effect in each)
    return {len(each.outcomes): 1 for each in effects if each.effect == ROLL and len(each.outcomes) > 1}


def house_score(counter: Counter, value: tuple[int, ...] | int) -> Score:
    return Score(counter.name, counter.title, value, counter.min, counter.max)


def house_scores(setup: Setup, memory: AnyMemory) -> Iterator[Score]:
    """The house rules' counters, but for those of units."""
    for counter in setup.counters:
        if not isinstance(value := memory.counters[counter.name], dict):
            yield house_score(counter, value)
