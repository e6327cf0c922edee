"""How much a map may hold. pytmx has no limits, so each is checked before the work that it bounds."""

from game.core.messages import fault
from game.files.disk import MEGABYTE
from game.files.pictures import MOST_MEGAPIXELS

FILE_BYTES = 20 * MEGABYTE
LAYER_CELLS = 250_000
TILESET_TILES = 65_536
MOST_WARNINGS = 50
NESTING = 64
ATTRIBUTE_LENGTH = 500
LARGEST_NUMBER = 10_000_000
"""No position or size goes past this, so no sum of them overflows."""

TOTALS = {
    "objects": 5_000,
    "layers": 1_000,
    "tilesets": 256,
    "cells": 2_000_000,
    "decorations": 250_000,
    "tiles": 500_000,
    "corners": 250_000,
    "properties": 200_000,
    "characters": 20_000_000,
    "elements": 1_200_000,
    "megabytes": 100,
    "megapixels": MOST_MEGAPIXELS,
}
"""For a map with all its files. Without them, one large template or tile could be used without end."""


class Budget:
    """What one map has used of the totals."""

    def __init__(self) -> None:
        self.spent: dict[str, float] = dict.fromkeys(TOTALS, 0)

    def check(self, total: str, amount: float) -> None:
        if self.spent[total] + amount > TOTALS[total]:
            raise fault(f"level-too-many-{total}", limit=TOTALS[total])

    def spend(self, total: str, amount: float = 1) -> None:
        self.check(total, amount)
        self.spent[total] += amount
