"""What house rules add to a hint's reason, in any game: for an `act`, a `pick`, or a counter that wins."""

from functools import partial
from typing import Any

from game.bots.dice import LOSES, Dice, reason_with_odds
from game.bots.prizes import reading_of
from game.core.chance import DIE_FACES, Chance
from game.core.effects import CHOOSE, Effect
from game.core.engine import NO
from game.core.events import CounterChanged
from game.core.messages import Message, say, sentences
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


def with_counter(game: AnyRuledGame, view: Any, action: Any, reason: Message) -> Message:
    """The game's own reason, and what the action surely does to a counter that can decide the game."""
    deciding, seat = reading_of(game).deciding, game.asked_seat(view)
    if not deciding:
        return reason
    state = game.imagine(view, Chance(0))

    def change(chance: Chance) -> CounterChanged | None:
        changes = (each for each in game.apply(state, action, chance)[1] if isinstance(each, CounterChanged))
        return next((each for each in changes if each.counter in deciding and each.seat == seat), None)

    (_, first), *others = Dice(Chance(0), DIE_FACES).outcomes(change)
    if first is None or others:
        return reason
    counter = game.rules.counters[first.counter].title
    return sentences([reason, say("core-hint-counter", counter=counter, value=first.value)])
