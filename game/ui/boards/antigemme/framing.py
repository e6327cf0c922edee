"""What the camera shows: the whole table to deploy on, and then the armies and the zones."""

from pygame import FRect, Rect

from game.rules.antigemme.field import Book
from game.rules.antigemme.state import State
from game.rules.skirmish.state import Model
from game.ui.boards.antigemme.ground import FRAME
from game.ui.table.board import Table
from game.ui.table.follower import Follower

ELBOW_ROOM = 4.0
"""What the camera shows round the action, in centimetres."""


def _box_of(model: Model) -> FRect:
    return FRect(model.at, (0, 0)).inflate(2 * model.radius, 2 * model.radius)


def whole_area(view: State) -> FRect:
    return FRect((0, 0), view.table).inflate(4 * FRAME, 4 * FRAME)


def action_area(book: Book, view: State) -> FRect:
    zone = 2 * book.options.zone + book.options.column_base
    boxes = [FRect(column.at, (0, 0)).inflate(zone, zone) for column in view.columns]
    boxes += map(_box_of, view.models)
    if view.turn == 0 or not boxes:
        return whole_area(view)
    return boxes[0].unionall(boxes).inflate(2 * ELBOW_ROOM, 2 * ELBOW_ROOM).clip(whole_area(view))


class Framing:
    """Frames the action on each turn, or when it leaves the `cloth`, unless the player has the camera."""

    def __init__(self, table: Table, book: Book, cloth: Rect) -> None:
        self.table = table
        self.book = book
        self.cloth = cloth
        self.view: State = table.session.view
        self.follower = Follower(table, action_area(book, self.view))
        self._due = False

    def show(self, view: State, at_once: bool) -> None:
        before, self.view = self.view, view
        shown = self.table.camera.area_of(self.cloth)
        strayed = view is not before and not all(shown.contains(_box_of(model)) for model in view.models)
        self._due = self._due or strayed or view.turn != before.turn
        if at_once:
            self._frame(None)

    def update(self, holding: bool, animating: bool) -> None:
        """It waits for the last move to be shown, and never moves the table from under a hand."""
        if holding and self.follower.gliding:
            self.follower.stop()
            self._due = True
        elif not (holding or animating):
            self._frame(0)
        self.follower.update()

    def _frame(self, delay: float | None) -> None:
        if self._due and self.follower.has_the_camera:
            self.follower.glide_to(action_area(self.book, self.view), delay)
        self._due = False
