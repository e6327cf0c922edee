"""A small map in the corner while some bases are out of view. A click on it looks there."""

from pygame import FRect, Rect, Surface

from game.core.messages import say
from game.ui import theme
from game.ui.boards.antigemme import pieces
from game.ui.boards.antigemme.gestures import Gestures
from game.ui.boards.antigemme.ground import small_map
from game.ui.context import CONTEXT, px
from game.ui.kit.widget import Attention, Pixel, Widget
from game.ui.paint import sprites
from game.ui.paint.plates import dot, paint_plate
from game.ui.paint.textures import edge_strips
from game.ui.table.camera import Camera
from game.ui.theme import Plate

SIDE, COMPACT_SIDE = 112, 80
PLATE = Plate(theme.WELL, rim=theme.LINE, corner=theme.S, shadow=4)


class Minimap(Widget):
    """`cloth` is the box that the board is shown in."""

    takes_pointer = True

    def __init__(self, gestures: Gestures, cloth: Rect) -> None:
        super().__init__()
        self.gestures = gestures
        self.cloth = cloth
        self.area = FRect((0, 0), gestures.view.table)
        self._picture: Surface | None = None
        side = COMPACT_SIDE if CONTEXT.compact else SIDE
        self.sized(side, side).named("minimap").explained(say("antigemme-minimap"))

    @property
    def _shown(self) -> FRect:
        return self.gestures.table.camera.area_of(self.cloth)

    @property
    def _camera(self) -> Camera:
        return Camera.fitting(self.area, Rect((0, 0), self.rect.size).inflate(-px(theme.S), -px(theme.S)))

    @property
    def _needed(self) -> bool:
        shown = self._shown
        return not (
            self.gestures.holding or all(shown.collidepoint(each.at) for each in self.gestures.view.models)
        )

    def under(self, pointer: Pixel) -> list[Widget]:
        return super().under(pointer) if self._needed else []

    def _draw(self) -> Surface:
        view, camera = self.gestures.view, self._camera
        picture = small_map(view, camera, self.rect.size, self.gestures.field.options.zone)
        for gem in view.gems:
            sprites.put(picture, dot(px(3), pieces.GEM_COLOURS[gem.kind]), camera.to_screen(gem.at))
        for model in view.models:
            colour = pieces.PALE[model.side] if isinstance(model.side, int) else "#2A1B40"
            sprites.put(picture, dot(px(3), colour), camera.to_screen(model.at))
        return picture

    def paint(self, surface: Surface, attention: Attention) -> None:
        if not self._needed:
            return
        self._picture = self._picture or self._draw()
        paint_plate(surface, PLATE, self.rect)
        surface.blit(self._picture, self.rect)
        frame = Rect(self._camera.box_on_screen(self._shown.clip(self.area))).move(self.rect.topleft)
        for strip in edge_strips(frame, px(1)):
            surface.fill(theme.CREAM, strip)

    def press(self, pointer: Pixel) -> None:
        table = self.gestures.table
        wanted = table.camera.area_of(table.clear_box)
        wanted.center = self._camera.to_board((pointer[0] - self.rect.left, pointer[1] - self.rect.top))
        table.look_at(wanted)
