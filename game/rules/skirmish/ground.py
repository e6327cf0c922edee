"""The terrain's shapes, and the places that a filter may name."""

from functools import cached_property, lru_cache

from msgspec import Struct

from game.core.geometry import Area, Shape
from game.core.geometry.cutting import without
from game.core.names import plain
from game.rules.skirmish.state import Piece


class Landmark(Struct, frozen=True):
    """A place or an object that a filter may name. Several may share one of their `names`."""

    id: str
    names: tuple[str, ...]
    shape: Shape


class Ground:
    """The terrain's shapes, which outlive any one state."""

    def __init__(self, terrain: tuple[Piece, ...]) -> None:
        self.pieces: dict[Area, Piece] = {}
        """A piece has as many areas as the passable ones above it leave of it (S1)."""
        for place, piece in enumerate(terrain):
            above = [each.outline for each in terrain[place + 1 :] if each.kind == "passable"]
            parts = without(piece.outline, above) if above and piece.kind != "passable" else [piece.outline]
            self.pieces |= dict.fromkeys(map(Area, parts), piece)
        self.impassable = self._of_kind("impassable")
        self.difficult = self._of_kind("difficult")
        self.cover = self._of_kind("cover")

    @cached_property
    def landmarks(self) -> list[Landmark]:
        return [Landmark(each.id, (plain(each.name), each.kind), area) for area, each in self.pieces.items()]

    def _of_kind(self, kind: str) -> list[Area]:
        return [area for area, piece in self.pieces.items() if piece.kind == kind]


ground_of = lru_cache(maxsize=8)(Ground)
