"""What effects and standing rules that are yet to come are worth in GET, in trophies."""

from math import fsum

from game.bots.waits import PACES, RATES, Prices
from game.core.effects import Effect
from game.core.house_rules import Rule
from game.rules.get import Options
from game.rules.get.cards import CHOSEN

CARD, PLAY, SEEN_CARD = 0.04, 0.15, 0.004
"""One more card in hand, one more to play, and knowing one of the other hand."""

TO_COME = {
    "play_again": PLAY,
    "may_discard": 0.02,
    "draw": CARD,
    "search": CARD,
    "look": -SEEN_CARD,
    "steal": -CARD,
    "discard": -0.02,
    "discard_hand": -0.1,
    "step_back": -0.25,
    "miss_turn": -0.25,
}
"""To whoever it happens to."""
MOST = 0.6
"""However large its count, an effect can do no more than decide the chase."""
SIDES = {"self": 1, "opponent": -1}
BANS = {"lay": -0.25, "play": -0.05, "discard": -0.05}
"""Of a turn under it."""

TURNS_A_CHASE = 8.0
"""Of one seat."""
EVERY_TURN = {"lay": 1.3, "draw": 1.2, "play_again": 0.4, "play": 0.3, "discard": 0.25}
"""About what `normal` does anyway. A seat that discarded at every turn would soon have lost its chases."""
EVERY_CHASE = ("trophy", "caught", "rescue", "head_start", "start", "chase_start", "chase_end")


class GetPrices(Prices):
    rates = RATES | EVERY_TURN | dict.fromkeys(EVERY_CHASE, 0.5 / TURNS_A_CHASE)
    paces = PACES | {
        "turn": (2.0, 0.0),
        "chase": (1 / TURNS_A_CHASE, 0.0),
        "trophies": (0.5 / TURNS_A_CHASE, 0.0),
        "opponent_trophies": (0.5 / TURNS_A_CHASE, 0.0),
        "monster": (1 / TURNS_A_CHASE, 1 / TURNS_A_CHASE),
        "path": (1.0, 0.5),
        "deck": (0.1, 3.0),
        "discards": (2.0, 0.1),
        "has_played": (4.0, 4.0),
    }
    turn = PLAY

    def effect(self, effect: Effect) -> float:
        """Roles change, so one that falls on a role is nobody's."""
        worth = max(-MOST, min(TO_COME.get(effect.effect, 0.0) * effect.count, MOST))
        return abs(worth) if effect.who == CHOSEN else worth * SIDES.get(effect.who, 0)

    def standing(self, rule: Rule) -> float:
        usual, settings = self.game.options, rule.settings
        cards = int(settings.get("hand_size", usual.hand_size)) - usual.hand_size
        trophies = usual.trophies - int(settings.get("trophies", usual.trophies))
        return fsum([CARD * cards, trophies / TURNS_A_CHASE, *(BANS.get(each, 0.0) for each in rule.forbid)])


def turns_left(options: Options, trophies: tuple[int, ...]) -> float:
    """Between the shortest way to the end, and the longest."""
    needed = [max(options.trophies - each, 1) for each in trophies]
    return TURNS_A_CHASE * (min(needed) + sum(needed) - 1) / 2
