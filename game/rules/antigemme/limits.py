"""What can never happen in L'Anti Gemme."""

from collections.abc import Iterator, Mapping
from typing import ClassVar

from game.core.box import Box
from game.core.limits import FROM_ZERO, Limits, Range
from game.core.setup import Setup
from game.rules.antigemme.state import COLUMN_IDS

NEVER_NEGATIVE = ("points", "units", "models", "opponent_units", "elixir", "pairs", "gems", "puppets")


class AntiGemmeLimits(Limits):
    caused_by: ClassVar[Mapping[str, tuple[str, ...]]] = {
        "roll": ("roll",),
        "heal": ("heal",),
        "modify": ("modify",),
        **dict.fromkeys(("will_miss", "miss_turn"), ("miss_turn",)),
    }

    def __init__(self, box: Box, setup: Setup) -> None:
        super().__init__(box, setup)
        self.longest_delay = max(self.values_of("turns"))

    def own_ranges(self) -> Mapping[str, Range]:
        return {
            **dict.fromkeys(NEVER_NEGATIVE, FROM_ZERO),
            "turn": (0, self.longest_delay),
            "columns": (0, len(COLUMN_IDS)),
        }

    def ruled_out(self) -> Iterator[tuple[str, str]]:
        if not any(self.values_of("clock_minutes")):
            yield "time_up", "clock_minutes"
