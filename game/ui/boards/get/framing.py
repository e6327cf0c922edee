"""What the camera shows: it starts close enough for the cards to be read, and follows the chase."""

from pygame import FRect

from game.rules.get import Get
from game.rules.get.state import View
from game.rules.get.table import Cell
from game.ui.boards.get.ground import HEADROOM, area_of
from game.ui.context import CONTEXT, px
from game.ui.table.board import Table
from game.ui.table.follower import Follower

CELL_SIZES = {True: (60, 72), False: (80, 92)}
"""In a compact window and in a roomy one, in design units: a table whose cells would be smaller than the
first size is shown at the second."""
ELBOW_ROOM = 0.7
"""What the camera leaves round the action once it has to move, in cells."""
ROUNDING = 0.1


def around(cells: list[Cell]) -> FRect:
    boxes = [FRect(x, y - HEADROOM, 1, 1 + HEADROOM) for x, y in cells]
    return boxes[0].unionall(boxes[1:])


def _shifted_to_hold(shown: FRect, wanted: FRect) -> FRect:
    across = min(0, wanted.left - shown.left) + max(0, wanted.right - shown.right)
    return shown.move(across, min(0, wanted.top - shown.top) + max(0, wanted.bottom - shown.bottom))


class Framing:
    def __init__(self, table: Table, game: Get) -> None:
        self.table = table
        self.game = game
        self._room: tuple[int, int] | None = None
        self.follower = Follower(table)

    def _action(self, view: View, within: FRect) -> FRect:
        """Both figures and their next cells, or only the mover's if all that does not fit."""
        if not view.path:
            return FRect(area_of(view.table).center, (0, 0))
        monster = [link.at for link in view.path[view.monster_index :][:2]]
        runner = [view.path[-1].at, *self.game.open_cells(view)]
        both = around(monster + runner)
        if both.width <= within.width and both.height <= within.height:
            return both
        return around(monster if view.to_move == view.monster else runner)

    def _first_area(self, view: View, room: tuple[int, int]) -> FRect:
        whole = area_of(view.table)
        smallest, close = map(px, CELL_SIZES[CONTEXT.compact])
        if min(room[0] / whole.width, room[1] / whole.height) >= smallest:
            return whole
        shown = FRect(0, 0, room[0] / close, room[1] / close)
        return shown.move_to(center=self._action(view, shown).center).clamp(whole)

    def follow(self, view: View, delay: float | None) -> None:
        """Bring the action into view, after a delay or else at once. The zoom stays as the player left it."""
        self.follower.stop()
        if self._room is None or not view.path:
            return
        shown = self.follower.shown
        wanted = self._action(view, shown)
        if shown.inflate(ROUNDING, ROUNDING).contains(wanted):
            return
        roomy = wanted.inflate(2 * ELBOW_ROOM, 2 * ELBOW_ROOM)
        goal = _shifted_to_hold(_shifted_to_hold(shown, roomy), wanted).clamp(area_of(view.table))
        self.follower.glide_to(goal, delay)

    def update(self, view: View) -> None:
        if (room := self.table.clear_box.size) != self._room and min(room) > 0:
            self._room = room
            self.follower.jump_to(self._first_area(view, room))
        self.follower.update()
