"""What can never happen in L'Anti Gemme."""

from collections.abc import Mapping

from game.core.limits import FROM_ZERO, Range
from game.rules.antigemme.state import COLUMN_IDS
from game.rules.skirmish.limits import SkirmishLimits

NEVER_NEGATIVE = ("elixir", "pairs", "gems", "puppets")


class AntiGemmeLimits(SkirmishLimits):
    def own_ranges(self) -> Mapping[str, Range]:
        own = dict.fromkeys(NEVER_NEGATIVE, FROM_ZERO) | {"columns": (0, len(COLUMN_IDS))}
        return {**super().own_ranges(), **own}
