"""What can never happen in Les Norms."""

import math
from collections.abc import Iterator, Mapping
from typing import ClassVar

from game.core.limits import FROM_ZERO, Limits, Range
from game.rules.norms.layout import Layout


class NormsLimits(Limits):
    caused_by: ClassVar[Mapping[str, tuple[str, ...]]] = {
        "roll": ("roll",),
        "extra_step": ("extra_step", "extend_move"),
        "extra_turn": ("extra_turn",),
        "turn_cut": ("end_turn",),
        "wall_moved": ("move_wall",),
        "tile_given": ("give_tile",),
        "tile_stolen": ("steal_tile",),
        **dict.fromkeys(("peek", "tile_seen"), ("peek",)),
        "tile_taken": ("take_tile",),
        "wall_removed": ("remove_wall",),
        "wall_put_off": ("extra_wall",),
        **dict.fromkeys(("turn_owed", "turn_missed"), ("miss_turn", "step_back")),
    }

    def own_ranges(self) -> Mapping[str, Range]:
        return {
            **dict.fromkeys(("steps_to_goal", "hand", "bag", "walls", "tiles"), FROM_ZERO),
            **dict.fromkeys(("nearest_opponent", "move_steps"), FROM_ZERO),
            "turn": (1, math.inf),
            "players": (self.box.fewest_seats, self.box.most_seats),
        }

    def ruled_out(self) -> Iterator[tuple[str, str]]:
        needs = {
            "ability_used": "abilities",
            "wall_put_off": "stop_next_turn",
            "tile_played": "tiles_per_turn",
        }
        # A wall of the level that is removed goes into the bag.
        if not (any(self.values_of("walls")) or Layout(self.setup.level).board.drawn_walls):
            needs["wall"] = "walls"
        yield from ((event, option) for event, option in needs.items() if not any(self.values_of(option)))
        if not any(self.values_of("tiles")[0].values()):
            yield from ((event, "tiles") for event in ("tile_turned", "tile_taken"))
