"""Each game's drawing and gestures. Its folder has `board.BOARD` for the table and `showcase.SHOWCASE`."""

from importlib import import_module
from importlib.util import find_spec

from game.rules import CATALOGUE
from game.ui.boards.showcase import AnyShowcase
from game.ui.table.board import AnyBoard


def playable_games() -> list[str]:
    """The games of the catalogue that have a board."""
    folders = {name: f"{__name__}.{name}" for name in CATALOGUE}
    return [name for name, folder in folders.items() if find_spec(folder) and find_spec(f"{folder}.board")]


def showcase_of(game: str) -> AnyShowcase:
    showcase: AnyShowcase = import_module(f"{__name__}.{game}.showcase").SHOWCASE
    return showcase


def board_class(game: str) -> type[AnyBoard]:
    board: type[AnyBoard] = import_module(f"{__name__}.{game}.board").BOARD
    return board
