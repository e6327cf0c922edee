"""What a game offers the free hand. It works on a position: the public keys of a state, as JSON."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from game.core.messages import Wording
from game.core.protocol import Json
from game.ui.context import Point
from game.ui.paint.sprites import Picture

KeyPath = tuple[str | int, ...]
"""The keys and indices that lead to a value in a position."""


@dataclass(frozen=True)
class Piece:
    """Something on the board. `ref` is whatever `Editables` needs to find it again in the position."""

    kind: str
    place: Point
    ref: Any = None


@dataclass(frozen=True)
class Counter:
    """A number of the position, such as a score."""

    path: KeyPath
    limits: tuple[int, int]


@dataclass(frozen=True)
class Pile:
    """A list of kinds in the position, such as a hand. `offers` are the kinds that may join it."""

    path: KeyPath
    offers: Sequence[str]


class Editables(ABC):
    """`add`, `move` and `remove` change a copy of the position, and raise Fault for what cannot be done."""

    key_step: Point = (1, 1)
    """How far the arrow keys move the cursor."""
    seat_fields: tuple[KeyPath, ...] = ()
    """The counters whose number is a seat, and so is shown as a player."""

    @abstractmethod
    def name(self, kind: str) -> Wording: ...

    @abstractmethod
    def picture(self, kind: str) -> Picture: ...

    @abstractmethod
    def size(self, kind: str) -> float:
        """Its width, in the board's units."""

    @abstractmethod
    def label(self, path: KeyPath) -> Wording:
        """The name of a counter or a pile."""

    @abstractmethod
    def pieces(self, position: Json) -> list[Piece]:
        """Those that lie on top come last."""

    @abstractmethod
    def supply(self, position: Json) -> list[str]:
        """The kinds that can be added to the board."""

    @abstractmethod
    def fields(self, position: Json) -> list[Counter | Pile]: ...

    def snapped(self, place: Point) -> Point:
        """Where a piece that is let go here would land."""
        return place

    @abstractmethod
    def add(self, position: Json, kind: str, place: Point) -> None: ...

    @abstractmethod
    def remove(self, position: Json, piece: Piece) -> None: ...

    def move(self, position: Json, piece: Piece, place: Point) -> None:
        self.remove(position, piece)
        self.add(position, piece.kind, place)


def value_at(position: Json, path: KeyPath) -> Any:
    value: Any = position
    for key in path:
        value = value[key]
    return value
