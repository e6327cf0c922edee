"""The camera's own pans, by which a board keeps the action in view. The player's always come first."""

from pygame import FRect

from game.ui.context import Point
from game.ui.motion import SLOW, Tween, between
from game.ui.table.board import Table
from game.ui.table.camera import Camera


def shifted_to_hold(shown: FRect, wanted: FRect) -> FRect:
    across = min(0, wanted.left - shown.left) + max(0, wanted.right - shown.right)
    return shown.move(across, min(0, wanted.top - shown.top) + max(0, wanted.bottom - shown.bottom))


class Follower:
    """Unless it is `sharp`, the last picture slides along, which suits a board that is slow to draw."""

    def __init__(self, table: Table, sharp: bool = True) -> None:
        self.table = table
        self.sharp = sharp
        self._camera = Camera()
        self._glide: tuple[Point, Point, Tween] | None = None

    @property
    def gliding(self) -> bool:
        return self._glide is not None

    @property
    def shown(self) -> FRect:
        return self.table.camera.area_of(self.table.stage.clear_box)

    def glide_to(self, centre: Point, delay: float | None) -> None:
        """After a delay; or with none, as for an undo, at once."""
        if delay is None:
            self.stop()
            self.table.stage.centre_on(centre, sharp=True)
        else:
            self._glide = (self.shown.center, centre, Tween(SLOW, delay))
            self._camera = self.table.camera

    def stop(self) -> None:
        self._glide = None

    def update(self) -> None:
        if self._glide is None:
            return
        start, goal, tween = self._glide
        if self.table.camera != self._camera:
            self.stop()
        elif tween.done:
            self.glide_to(goal, None)
        elif tween.started:
            self.table.stage.centre_on(between(start, goal, tween.eased), self.sharp)
            self._camera = self.table.camera
