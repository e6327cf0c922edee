"""Each game's drawing and gestures."""

from game.catalogue import CATALOGUE
from game.ui.boards.showcase import AnyShowcase
from game.ui.table.board import AnyBoard


def showcase_of(game: str) -> AnyShowcase:
    showcase: AnyShowcase = CATALOGUE[game].load("showcase")()
    return showcase


def board_class(game: str) -> type[AnyBoard]:
    board: type[AnyBoard] = CATALOGUE[game].load("board")
    return board
