"""The one cursor of a board: the pointer aims it, the arrows step it, and Enter acts where it is."""

from abc import ABC, abstractmethod

from game.ui.context import Point
from game.ui.keys import ARROWS, Key
from game.ui.table.board import Table
from game.ui.table.tool import Tool


class Cursor(Tool, ABC):
    """A board's gestures extend it. `steered` is whether the keys placed it, rather than the pointer."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.place: Point | None = None
        self.steered = False

    def aim(self, place: Point | None) -> None:
        self.place, self.steered = place, False

    def key_down(self, key: Key) -> bool:
        if key.ctrl:
            return False
        if key.name in ARROWS:
            self.steer(key)
        elif key.confirms:
            self.confirm()
        else:
            return self.shortcut(key)
        return True

    def steer(self, key: Key) -> None:
        (across, down), (wide, high) = ARROWS[key.name], self.stride(key)
        self.move_to(self.origin(), (across * wide, down * high))

    def move_to(self, start: Point, by: Point = (0, 0)) -> None:
        """By the keys, so the camera follows."""
        if place := self.landing((start[0] + by[0], start[1] + by[1]), by):
            self.aim(place)
            self.steered = True
            self.table.stage.bring_into_view(place)

    @abstractmethod
    def origin(self) -> Point:
        """Where an arrow starts from."""

    def stride(self, key: Key) -> Point:
        """How far an arrow goes, across and down."""
        return 1, 1

    def landing(self, place: Point, by: Point) -> Point | None:
        """Where a step ends that may have left the board. With None, the cursor stays where it was."""
        return place

    @abstractmethod
    def confirm(self) -> None: ...

    @abstractmethod
    def shortcut(self, key: Key) -> bool:
        """Any other key. Returns whether it was used."""
