"""What can never happen in a skirmish."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import ClassVar

from game.core.box import Box
from game.core.limits import FROM_ZERO, Limits, Range
from game.core.names import plain
from game.core.setup import Setup
from game.rules.skirmish.objectives import PERCENT

NEVER_NEGATIVE = ("points", "units", "models", "opponent_units")
COUNTED_BY = {"zone": "held", "structure": "standing"}
"""The named count of each class of object that no effect can add to."""


class SkirmishLimits(Limits):
    caused_by: ClassVar[Mapping[str, tuple[str, ...]]] = {
        "roll": ("roll",),
        "heal": ("heal",),
        "modify": ("modify",),
        "revived": ("revive",),
        **dict.fromkeys(("will_miss", "miss_turn"), ("miss_turn",)),
        **dict.fromkeys(("token_appears", "neutral_appears"), ("spawn",)),
        **dict.fromkeys(("removed", "object_removed", "neutral_removed"), ("remove",)),
    }

    def __init__(self, box: Box, setup: Setup) -> None:
        super().__init__(box, setup)
        self.longest_delay = max(self.values_of("turns"))

    def own_ranges(self) -> Mapping[str, Range]:
        drawn = (each for each in self.setup.level.things if each.kind in COUNTED_BY)
        most = Counter(f"{COUNTED_BY[each.kind]}.{plain(each.name.strip() or each.kind)}" for each in drawn)
        return {
            **dict.fromkeys(NEVER_NEGATIVE, FROM_ZERO),
            **{name: (0, count) for name, count in most.items()},
            "turn": (0, self.longest_delay),
            "lost_percent": (0, PERCENT),
        }

    def ruled_out(self) -> Iterator[tuple[str, str]]:
        if not any(self.values_of("clock_minutes")):
            yield "time_up", "clock_minutes"
