"""The hint's reason for an `act` or a `pick`, in any game."""

from functools import partial
from typing import Any

from game.bots.dice import LOSES, reason_with_odds
from game.core.chance import Chance
from game.core.effects import CHOOSE, Effect
from game.core.engine import NO
from game.core.messages import Message, say
from game.core.protocol import Outcome
from game.core.ruled_game import AnyRuledGame
from game.core.tasks import Act, Pick

WINS = say("core-hint-wins")


def house_reason(game: AnyRuledGame, view: Any, action: Any) -> Message | None:
    """What it does, and the odds if it may end the game. None for the game's own actions."""
    if isinstance(action, Act):
        effects = game.rules.actions[action.name].do
    elif isinstance(action, Pick) and (script := game.picking(view)):
        effects = _picked(script.effects, action.option)
    else:
        return None
    told = game.words.effects(effects, in_rule=True) if effects else say("core-hint-do-without")
    return reason_with_odds(partial(_ending_or, told, game, view, action))


def _picked(effects: tuple[Effect, ...], option: int) -> tuple[Effect, ...]:
    if effects[0].effect == CHOOSE:
        return effects[0].options[option].do
    return () if option == NO else effects


def _ending_or(told: Message, game: AnyRuledGame, view: Any, action: Act | Pick, chance: Chance) -> Message:
    ending = game.prompt(game.apply(game.imagine(view, Chance(0)), action, chance)[0])
    if not isinstance(ending, Outcome) or ending.winner is None:
        return told
    return WINS if game.asked_seat(view) in game.winners(ending) else LOSES
