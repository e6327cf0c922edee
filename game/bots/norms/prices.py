"""What effects and standing rules that are yet to come are worth in Les Norms, in turns."""

from collections.abc import Iterable
from math import fsum

from game.bots.arithmetic import expected
from game.bots.dice import likely_effects
from game.bots.waits import PACES, RATES, Prices
from game.core.effects import Effect
from game.core.house_rules import Rule

IN_HAND = {
    "extra_step": 0.95,
    "miss_turn": -0.95,
    "extra_wall": 1.1,
    "jump": 0.6,
    "step_back": -0.9,
    "to_terminus": -2.5,
    "remove_wall": 0.3,
    "take_tile": 0.4,
    "extend_move": 0.95,
    "extra_turn": 0.95,
    "end_turn": -0.5,
    "move_wall": 0.8,
    "give_tile": 0.6,
    "steal_tile": -1.0,
    "win": 10.0,
}
"""The turns that an effect, not yet played, is expected to save whoever it happens to.

One that is not listed counts for nothing in hand, so it is played as soon as trying it shows a gain.
"""

ON_OUR_SIDE = ("self", "teammates")

BANS = {"move": -1.0, "wall": -1.5, "use": -0.2, "ability": -0.1}
SWITCHES = {"goal_open": 1.0, "abilities": 0.1}
"""The worth of a turn under a ban, and of one with an option on."""


def effects_worth(effects: Iterable[Effect]) -> float:
    return expected(
        (share, IN_HAND.get(each.effect, 0.0) * each.count * (1 if each.who in ON_OUR_SIDE else -1))
        for share, each in likely_effects(effects)
    )


class NormsPrices(Prices):
    rates = RATES | {"move": 1.0, "wall": 1.0, "tile_turned": 0.4, "ability_used": 0.1}
    paces = PACES | {
        "steps_to_goal": (0.5, 0.8),
        "lead": (0.5, 0.5),
        "nearest_opponent": (1.0, 1.0),
        "move_steps": (2.0, 2.0),
        "hand": (0.25, 1.0),
        "bag": (0.0, 1.0),
        "walls": (1.0, 0.1),
        "tiles": (0.0, 0.5),
        "players": (0.0, 0.0),
    }

    def effect(self, effect: Effect) -> float:
        """One that falls on the event's own cell may as well help as hinder."""
        return 0.0 if effect.which else effects_worth([effect])

    def standing(self, rule: Rule) -> float:
        usual, settings = self.game.kit.options, rule.settings
        worths = [BANS.get(each, 0.0) for each in rule.forbid]
        worths += [
            worth * (bool(settings[key]) - getattr(usual, key))
            for key, worth in SWITCHES.items()
            if key in settings
        ]
        return fsum([*worths, int(settings.get("steps", usual.steps)) / usual.steps - 1])
