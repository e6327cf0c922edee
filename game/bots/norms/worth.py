"""What a position is worth, from the turns that each pawn still needs. No tile is known by its name."""

from collections.abc import Iterable
from math import sqrt

from game.bots.norms.survey import Rings, Survey, steps_from
from game.core.effects import Component, Effect
from game.rules.norms import Norms
from game.rules.norms.state import View

IN_HAND = {
    "extra_step": 0.95,
    "miss_turn": -0.95,
    "extra_wall": 1.1,
    "jump": 0.6,
    "step_back": -0.9,
    "to_terminus": -2.5,
    "remove_wall": 0.3,
    "take_tile": 0.4,
}
"""The turns that an effect, not yet played, is expected to save whoever it happens to."""

UNSURE_ABILITY = 0.5
"""An ability counts for less than a tile, since it may not be allowed when it is wanted."""

FIELD_WEIGHT = 0.1
"""How much the other opponents count, beside the leader."""

HALF_A_TURN = 0.5
CLEAR_LEAD = 3.0
"""In turns. Gains matter less and less past it, so a bot that is ahead shuns risks."""

PATIENCE = 60
"""After this round a bot steers for the goal on foot, so waiting for a jump cannot stall the race."""


def effects_worth(effects: Iterable[Effect]) -> float:
    worth = 0.0
    for each in effects:
        if each.outcomes:
            worth += sum(map(effects_worth, each.outcomes)) / len(each.outcomes)
        else:
            worth += IN_HAND.get(each.effect, 0.0) * each.count * (1 if each.who == "self" else -1)
    return worth


def _jumps(component: Component | None) -> bool:
    return component is not None and any(each.effect == "jump" for each in component.do)


class Appraiser:
    """Judges the positions of one search, for the seat that is to move at its root."""

    def __init__(self, game: Norms, view: View) -> None:
        kit = game.kit
        self.options = options = kit.options
        self.bit = game.board.bit
        self.survey = Survey(game.board)
        self.seat = view.seat
        self.others = view.opponents(view.seat)
        playable = kit.tiles if options.tiles_per_turn else {}
        self.tiles = {name: max(effects_worth(tile.do), 0.0) for name, tile in playable.items()}
        self.jump_tiles = {name for name, tile in playable.items() if _jumps(tile) and view.round < PATIENCE}
        abilities = [kit.ability(view, seat) if options.abilities else None for seat in range(kit.seats)]
        self.abilities = [
            UNSURE_ABILITY * max(effects_worth(each.do), 0.0) if each else 0.0 for each in abilities
        ]
        self.rival = min(self.others, key=lambda other: self.turns_to_go(view, other))

    def may_jump(self, view: View, seat: int) -> bool:
        return not self.jump_tiles.isdisjoint(view.players[seat].hand)

    def rings(self, view: View, seat: int) -> Rings:
        return self.survey.rings(view.walls, self.may_jump(view, seat))

    def pawn(self, view: View, seat: int) -> int:
        return 1 << self.bit[view.players[seat].at]

    def turns_to_go(self, view: View, seat: int) -> float:
        player = view.players[seat]
        steps = steps_from(self.rings(view, seat), 1 << self.bit[player.at]) - player.extra_steps
        turns = steps / self.options.steps + player.skips - player.extra_walls * IN_HAND["extra_wall"]
        for tile in player.hand:
            turns -= self.tiles.get(tile, 0.0)
        if player.abilities_used < self.options.ability_uses:
            turns -= self.abilities[seat]
        if seat == view.turn:
            turns -= (
                HALF_A_TURN if view.steps_left is None else view.steps_left / self.options.steps - HALF_A_TURN
            )
        return turns

    def worth(self, view: View) -> float:
        """Between -1, a sure loss, and 1."""
        if len(self.others) == 1:
            lead = self.turns_to_go(view, self.rival) - self.turns_to_go(view, self.seat)
        else:
            rivals = [self.turns_to_go(view, other) for other in self.others]
            field = (1 - FIELD_WEIGHT) * min(rivals) + FIELD_WEIGHT * sum(rivals) / len(rivals)
            lead = field - self.turns_to_go(view, self.seat)
        return lead / sqrt(lead * lead + CLEAR_LEAD * CLEAR_LEAD)
