"""The catalogue of games. Each is imported only when it is wanted."""

from importlib import import_module

from game.core.messages import fault
from game.core.names import find_name, suggestion
from game.core.protocol import AnyGame

CATALOGUE = {
    "get": "Get",
    "norms": "Norms",
    "antigemme": "AntiGemme",
}
"""A game's name, which is also that of its folder in rules, bots and boards, and its class."""


def game_name(spelling: str) -> str:
    name = find_name(spelling, CATALOGUE)
    if name is None:
        raise fault("core-unknown-game", name=spelling, hint=suggestion(spelling, CATALOGUE))
    return name


def game_class(spelling: str) -> type[AnyGame]:
    name = game_name(spelling)
    found: type[AnyGame] = getattr(import_module(f"game.rules.{name}"), CATALOGUE[name])
    return found
