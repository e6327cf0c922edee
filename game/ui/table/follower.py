"""The camera's own moves, by which a board keeps the action in view. The player's always come first."""

from pygame import FRect

from game.ui.motion import SLOW, Tween, between
from game.ui.table.board import Table
from game.ui.table.camera import Camera


class Follower:
    """`framed` is the area that the camera starts on."""

    def __init__(self, table: Table, framed: FRect | None = None) -> None:
        self.table = table
        self._framed = framed
        self._camera = Camera()
        self._glide: tuple[FRect, FRect, Tween] | None = None

    @property
    def has_the_camera(self) -> bool:
        """Whether the player has left it where this put it."""
        return self.table.stage.framed == self._framed

    @property
    def gliding(self) -> bool:
        return self._glide is not None

    @property
    def shown(self) -> FRect:
        return self.table.camera.area_of(self.table.stage.clear_box)

    def jump_to(self, area: FRect) -> None:
        self._glide, self._framed = None, area
        self.table.look_at(area)

    def glide_to(self, area: FRect, delay: float | None) -> None:
        """After a delay; or with none, as for an undo, at once."""
        if delay is None:
            self.jump_to(area)
        else:
            self._glide = (self.shown, area, Tween(SLOW, delay))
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
            self.jump_to(goal)
        elif tween.started:
            size = between(start.size, goal.size, tween.eased)
            self._framed = FRect(between(start.topleft, goal.topleft, tween.eased), size)
            self.table.look_at(self._framed, zooming=start.size != goal.size)
            self._camera = self.table.camera
