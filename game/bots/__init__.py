"""Computer players. A bot gets a view and a seed, so it can neither cheat nor surprise a replay."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.bots.reasons import house_reason, with_counter
from game.catalogue import CATALOGUE
from game.core.chance import Chance
from game.core.match import AnyMatch
from game.core.messages import Message, fault
from game.core.names import suggestion
from game.core.protocol import AnyGame
from game.core.ruled_game import RuledGame

Bot = Callable[[Any, Any, Chance], Any]
USUAL_LEVEL = "normal"


def _random(game: AnyGame, view: Any, chance: Chance) -> Any:
    return game.random_action(view, chance)


def _legally(bot: Bot, game: AnyGame, view: Any, chance: Chance) -> Any:
    """The last resort, should house rules forbid all that a bot has thought of."""
    action = bot(game, view, chance)
    return _random(game, view, chance) if game.setup.rules and game.check(view, action) else action


def bots_of(game: str) -> dict[str, Bot]:
    """A game's bots by level, weakest first. Raises Fault if it has none."""
    own = CATALOGUE[game].load("bots")
    return {"random": _random} | {level: partial(_legally, bot) for level, bot in own.items()}


def usual_level(game: str) -> str:
    """The bot that plays unless another is asked for."""
    levels = list(bots_of(game))
    return USUAL_LEVEL if USUAL_LEVEL in levels else levels[-1]


def choose(game: AnyGame, view: Any, level: str, seed: int) -> Any:
    """The action that a bot of that level would play."""
    bots = bots_of(game.box.name)
    if level not in bots:
        raise fault("core-unknown-bot", name=level, hint=suggestion(level, bots))
    return bots[level](game, view, Chance(seed))


def reason_for(game: AnyGame, view: Any, action: Any) -> Message | None:
    """One line on why an action is good, from the `reason` of the game's bots if they have one."""
    if isinstance(game, RuledGame) and (reason := house_reason(game, view, action)):
        return reason
    record = CATALOGUE[game.box.name]
    reason = record.load("reason")(game, view, action) if record.reason else None
    return with_counter(game, view, action, reason) if reason and isinstance(game, RuledGame) else reason


def suggest(match: AnyMatch, level: str) -> Any:
    """A bot's action for the seat that is to move."""
    if match.to_move is None:
        raise fault("core-game-over")
    return choose(match.game, match.view(match.to_move), level, match.bot_seed())
