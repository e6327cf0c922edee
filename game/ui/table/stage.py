"""Draws a board through the camera: sharp at rest, and from a scaled snapshot while the camera moves."""

from dataclasses import dataclass

import pygame
from pygame import FRect, Rect, Surface

from game.ui import theme
from game.ui.context import CONTEXT, Point, px
from game.ui.motion import Moment
from game.ui.paint.cache import Snapshot
from game.ui.paint.sprites import OPAQUE, clear
from game.ui.paint.textures import strips_around
from game.ui.screens.backdrop import Cloth
from game.ui.table.camera import Camera
from game.ui.table.tool import Staged, Tool

SETTLE_SECONDS = 0.15
FARTHEST = 0.6
"""How far the camera may zoom out, as a share of the zoom that fits the board."""
EDGE_ROOM = 60


@dataclass(frozen=True)
class Shot:
    """A picture of the board on a clear ground, and the camera that took it, from the picture's corner."""

    picture: Surface
    camera: Camera

    def box_under(self, camera: Camera) -> FRect:
        return camera.box_on_screen(self.camera.area_of(self.picture.get_rect()))

    def paint(self, surface: Surface, camera: Camera, within: Rect) -> None:
        wanted = FRect(within).clip(self.box_under(camera))
        source = Rect(self.camera.box_on_screen(camera.area_of(Rect(wanted)))).clip(self.picture.get_rect())
        if not (source.width and source.height):
            return
        target = camera.box_on_screen(self.camera.area_of(source))
        part = self.picture.subsurface(source)
        if camera.zoom != self.camera.zoom:
            part = pygame.transform.scale(part, (round(target.width), round(target.height)))
        surface.blit(part, (round(target.left), round(target.top)))


class Stage:
    """Owns the camera. It follows the window's size until the player moves it."""

    def __init__(self, board: Staged, cloth: Cloth) -> None:
        self.board = board
        self.tool: Tool = board
        """What draws over the pieces, and explains them."""
        self.cursor: Tool = board
        """What the pointer and the keys go to."""
        self.cloth = cloth
        self.box = Rect(0, 0, 1, 1)
        self.camera = Camera()
        self.framed: FRect | None = board.first_area()
        """The area that the camera was last fitted to, unless the player has moved it since."""
        self._settling = Moment(0)
        self._ground: Shot | None = None
        self._still: Surface | None = None
        self._resting = Snapshot()
        self._snapshot: Shot | None = None
        self._whole_ground: Shot | None = None
        self._overview: Shot | None = None

    @property
    def clear_box(self) -> Rect:
        """The pixels that the camera fits things into."""
        return self.board.clear_box(self.box).inflate(-px(theme.L), -px(theme.L))

    def place(self, box: Rect) -> None:
        if box == self.box and self._still:
            return
        middle = self.camera.to_board(self.clear_box.center)
        self.box = box.copy()
        if self.framed:
            self.camera = Camera.fitting(self.framed, self.clear_box)
        else:
            self.centre_on(middle, sharp=True)
        self.forget_pictures()

    def forget_pictures(self) -> None:
        self._ground = self._still = self._snapshot = self._whole_ground = self._overview = None

    def look_at(self, area: FRect) -> None:
        self.camera, self.framed = Camera.fitting(area, self.clear_box), area
        self._settling = Moment(0)

    def centre_on(self, point: Point, sharp: bool) -> None:
        """At the same zoom. Unless `sharp`, the last picture is only slid."""
        (x, y), room = self.camera.to_screen(point), self.clear_box
        self.camera = self.camera.moved(round(room.centerx - x), round(room.centery - y))
        self.framed = self.framed and self.framed.move_to(center=point)
        self._settling = Moment(0 if sharp else SETTLE_SECONDS)

    def _move_to(self, camera: Camera) -> None:
        self.camera, self.framed = camera.keeping_in_sight(self.board.area(), self.box), None
        self._settling = Moment(SETTLE_SECONDS)

    def pan(self, across: float, down: float) -> None:
        self._move_to(self.camera.moved(across, down))

    def zoom(self, factor: float, pixel: Point) -> None:
        farthest = self._whole_camera().zoom * FARTHEST
        closest = max(self.board.closest_zoom * CONTEXT.scale, self._whole_camera().zoom)
        self._move_to(self.camera.zoomed(max(farthest, min(self.camera.zoom * factor, closest)), pixel))

    def bring_into_view(self, point: Point) -> None:
        x, y = self.camera.to_screen(point)
        if not self.clear_box.collidepoint(x, y):
            room = self.clear_box.inflate(-2 * px(EDGE_ROOM), -2 * px(EDGE_ROOM))
            across = max(0, room.left - x) + min(0, room.right - x)
            self.pan(round(across), round(max(0, room.top - y) + min(0, room.bottom - y)))

    def _whole_camera(self) -> Camera:
        return Camera.fitting(self.board.area(), self.clear_box)

    def _local(self, camera: Camera) -> Camera:
        return camera.moved(-self.box.left, -self.box.top)

    def _ground_for(self, camera: Camera) -> Shot:
        local = self._local(camera)
        if self._whole_ground and self._whole_ground.camera == local:
            return self._whole_ground
        ground = Shot(clear(self.box.size), local)
        self.board.paint_ground(ground.picture, local)
        if camera == self._whole_camera():
            self._whole_ground = ground
        return ground

    def _with_pieces(self, ground: Shot) -> Shot:
        shot = Shot(ground.picture.copy(), ground.camera)
        self.board.paint_pieces(shot.picture, shot.camera)
        # A picture that hides all the cloth is quicker to draw with no alpha.
        is_opaque = pygame.surfarray.pixels_alpha(ground.picture).min() == OPAQUE
        return Shot(shot.picture.convert(), shot.camera) if is_opaque else shot

    def paint(self, surface: Surface) -> None:
        visible = surface.get_clip()
        surface.set_clip(self.box)
        if self._ground and self._ground.camera != self._local(self.camera) and not self._settling.done:
            self._paint_moving(surface, self._ground)
        else:
            self._paint_at_rest(surface)
        surface.set_clip(visible)

    def _paint_at_rest(self, surface: Surface) -> None:
        self._snapshot = self._overview = None
        if self._still is None or self._ground is None or self._ground.camera != self._local(self.camera):
            self._ground = self._ground_for(self.camera)
            self._still = self.cloth.felt.copy()
            self._still.blit(self._ground.picture)
        look = object() if self.board.pieces_follow_pointer else (CONTEXT.changes, self.camera)
        if not self._resting.restore(surface, look):
            surface.blit(self._still, self.box)
            self.board.paint_pieces(surface, self.camera)
            self._resting.keep(surface, [self.box], look)
        self.tool.paint_preview(surface, self.camera)

    def _paint_moving(self, surface: Surface, ground: Shot) -> None:
        """The last sharp picture, and round it, where it does not reach, one of the whole board."""
        self._snapshot = self._snapshot or self._with_pieces(ground)
        surface.blit(self.cloth.felt, self.box)
        if ground is not self._whole_ground:
            self._overview = self._overview or self._with_pieces(self._ground_for(self._whole_camera()))
            covered = Rect(self._snapshot.box_under(self.camera)).inflate(-2, -2)
            for strip in strips_around(covered.clip(self.box), self.box):
                self._overview.paint(surface, self.camera, strip.inflate(2, 2))
        self._snapshot.paint(surface, self.camera, self.box)

    def picture(self, size: tuple[int, int]) -> Surface:
        """The board, small, for the list of saved games."""
        whole = self.cloth.felt.copy()
        whole.blit(self._with_pieces(self._ground_for(self._whole_camera())).picture)
        room = self.clear_box.move(-self.box.left, -self.box.top)
        wanted = self._local(self._whole_camera()).box_on_screen(self.board.pictured_area())
        times = max(1, wanted.width / size[0], wanted.height / size[1])
        part = Rect(0, 0, size[0] * times, size[1] * times)
        if part.width > room.width or part.height > room.height:
            part = part.fit(room)
        part = part.move_to(center=wanted.center).clamp(room)
        return pygame.transform.smoothscale(whole.subsurface(part.clip(whole.get_rect())), size)
