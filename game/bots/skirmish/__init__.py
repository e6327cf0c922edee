"""Computer players for any skirmish. A scenario tells them what its things are worth, through `Values`."""

from collections.abc import Callable
from typing import Any, TypeVar

from game.bots import Bot
from game.bots.skirmish.easy import easy
from game.bots.skirmish.hard import hard
from game.bots.skirmish.normal import normal
from game.bots.skirmish.reasons import reason
from game.bots.skirmish.values import Values
from game.core.messages import Message

T = TypeVar("T")


def bots_for(
    values: type[Values], on_scenario: type[Values] | None = None
) -> tuple[dict[str, Bot], Callable[[Any, Any, Any], Message]]:
    """A game's bots by level, and the reason for a hint. A map with a scenario may have other values."""

    def values_of(game: Any, view: Any) -> Values:
        kind = on_scenario if on_scenario and game.book.has_scenario else values
        return kind(game, game.field(view))

    def of_view(function: Callable[[Values, Any], T]) -> Callable[[Any, Any, Any], T]:
        return lambda game, view, argument: function(values_of(game, view), argument)

    return {"easy": of_view(easy), "normal": of_view(normal), "hard": of_view(hard)}, of_view(reason)
