"""The camera's own moves: it starts close enough for the cards to be read, and follows the chase."""

from pygame import FRect

from game.rules.get import Get
from game.rules.get.state import View
from game.rules.get.table import Cell
from game.ui.boards.get.ground import HEADROOM, area_of
from game.ui.context import CONTEXT, px
from game.ui.motion import SLOW, Tween, between
from game.ui.table.board import Table
from game.ui.table.camera import Camera

CELL_SIZES = {True: (60, 72), False: (80, 92)}
"""In a compact window and in a roomy one, in design units: a table whose cells would be smaller than the
first size is shown at the second."""
ELBOW_ROOM = 0.7
"""What the camera leaves round the action once it has to move, in cells."""


def around(cells: list[Cell]) -> FRect:
    boxes = [FRect(x, y - HEADROOM, 1, 1 + HEADROOM) for x, y in cells]
    return boxes[0].unionall(boxes[1:])


def _shifted_to_hold(shown: FRect, wanted: FRect) -> FRect:
    across = min(0, wanted.left - shown.left) + max(0, wanted.right - shown.right)
    return shown.move(across, min(0, wanted.top - shown.top) + max(0, wanted.bottom - shown.bottom))


class Follower:
    def __init__(self, table: Table, game: Get) -> None:
        self.table = table
        self.game = game
        self._room: tuple[int, int] | None = None
        self._glide: tuple[FRect, FRect, Tween] | None = None
        self._camera = Camera()

    def action(self, view: View, within: FRect) -> FRect:
        """Both figures and their next cells, or only the mover's if all that does not fit."""
        if not view.path:
            return FRect(area_of(view.table).center, (0, 0))
        monster = [link.at for link in view.path[view.monster_index :][:2]]
        runner = [view.path[-1].at, *self.game.open_cells(view)]
        both = around(monster + runner)
        if both.width <= within.width and both.height <= within.height:
            return both
        return around(monster if view.to_move == view.monster else runner)

    def first_area(self, view: View, room: tuple[int, int]) -> FRect:
        whole = area_of(view.table)
        smallest, close = map(px, CELL_SIZES[CONTEXT.compact])
        if min(room[0] / whole.width, room[1] / whole.height) >= smallest:
            return whole
        shown = FRect(0, 0, room[0] / close, room[1] / close)
        return shown.move_to(center=self.action(view, shown).center).clamp(whole)

    def follow(self, view: View, delay: float | None) -> None:
        """Bring the action into view, after a delay or else at once. The zoom stays as the player left it."""
        self._glide = None
        if self._room is None or not view.path:
            return
        shown = self.table.camera.area_of(self.table.clear_box)
        wanted, whole = self.action(view, shown), area_of(view.table)
        if shown.inflate(0.1, 0.1).contains(wanted):
            return
        roomy = wanted.inflate(2 * ELBOW_ROOM, 2 * ELBOW_ROOM)
        goal = _shifted_to_hold(_shifted_to_hold(shown, roomy), wanted).clamp(whole)
        self._glide = (shown, goal, Tween(0) if delay is None else Tween(SLOW, delay))
        self._camera = self.table.camera

    def update(self, view: View) -> None:
        if (room := self.table.clear_box.size) != self._room and min(room) > 0:
            self._room, self._glide = room, None
            self.table.look_at(self.first_area(view, room))
        if self._glide is None:
            return
        start, goal, tween = self._glide
        if self.table.camera != self._camera:
            # The player has taken the camera.
            self._glide = None
        elif tween.started:
            self.table.look_at(start.move_to(center=between(start.center, goal.center, tween.eased)))
            self._camera, self._glide = self.table.camera, None if tween.done else self._glide
