"""Dice that undo cannot re-roll: each draw is a hash of the seed, a purpose and that purpose's counter."""

from collections.abc import Iterable, Mapping, Sequence
from hashlib import blake2b, shake_128
from struct import unpack
from typing import TypeVar

T = TypeVar("T")

DIGEST_BYTES = 8
DIE_FACES = 6
SET_DIE = "set die"
"""The purpose under which the dice that were chosen, not rolled, are counted."""


def hashed(*parts: object) -> int:
    """A 64-bit number that depends on the parts alone, on every system and Python version."""
    return hashed_text("|".join(map(str, parts)))


def hashed_text(text: str) -> int:
    """The same, of parts that are already joined, which is quicker."""
    return int.from_bytes(blake2b(text.encode(), digest_size=DIGEST_BYTES).digest(), "big")


class Chance:
    """The draws of one step. `before` counts the earlier steps' draws by purpose, and `drawn` this step's.

    `set_dice` are the faces that a playtester has chosen for the next dice.
    """

    __slots__ = ("before", "drawn", "seed", "set_dice")

    def __init__(
        self, seed: int, before: Mapping[str, int] | None = None, set_dice: Sequence[int] = ()
    ) -> None:
        self.seed = seed
        self.set_dice = set_dice
        self.before = before or {}
        self.drawn: dict[str, int] = {}

    def below(self, limit: int, purpose: str) -> int:
        """A whole number from 0 to `limit` - 1."""
        count = self.drawn.get(purpose, 0)
        self.drawn[purpose] = count + 1
        return hashed_text(f"{self.seed}|{purpose}|{self.before.get(purpose, 0) + count}") % limit

    def die(self, purpose: str, faces: int = DIE_FACES) -> int:
        if self.set_dice and (used := self.drawn.get(SET_DIE, 0)) < len(self.set_dice):
            self.drawn[SET_DIE] = used + 1
            return max(1, min(self.set_dice[used], faces))
        return self.below(faces, purpose) + 1

    def pick(self, items: Sequence[T], purpose: str) -> T:
        """One of the items. A choice of one draws nothing, so it does not mark the step."""
        return items[0] if len(items) == 1 else items[self.below(len(items), purpose)]

    def shuffled(self, items: Iterable[T], purpose: str) -> list[T]:
        order = list(items)
        for last in range(len(order) - 1, 0, -1):
            other = self.below(last + 1, purpose)
            order[last], order[other] = order[other], order[last]
        return order

    def shuffled_quickly(self, items: Iterable[T], purpose: str) -> list[T]:
        """From a single draw. It is for imagined deals: real ones keep the order that their seed gave."""
        listed, draw = list(items), self.below(256**DIGEST_BYTES, purpose)
        digest = shake_128(draw.to_bytes(DIGEST_BYTES)).digest(DIGEST_BYTES * len(listed))
        ranks = unpack(f"<{len(listed)}Q", digest)
        return [listed[place] for place in sorted(range(len(listed)), key=ranks.__getitem__)]
