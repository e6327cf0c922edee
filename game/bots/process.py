"""What runs in the bots' own process, which imports no pygame."""

from collections.abc import Callable
from typing import Any, NamedTuple

from game.bots import choose, reason_for
from game.catalogue import game_class
from game.core.messages import Message
from game.core.setup import Setup


class Thought(NamedTuple):
    action: str
    reason: Message | None


def thinking_for(setup: Setup) -> Callable[[Any, str, int, bool], Thought]:
    game = game_class(setup.game)(setup)

    def think(view: Any, level: str, seed: int, explain: bool) -> Thought:
        action = choose(game, view, level, seed)
        return Thought(game.format(action), reason_for(game, view, action) if explain else None)

    return think
