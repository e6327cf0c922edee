"""The sandbox at the table."""

from pygame import FRect

from game.ui.table.board import Board


class SandboxBoard(Board):  # type: ignore[type-arg]
    def area(self) -> FRect:
        return FRect((0, 0), self.game.table)
