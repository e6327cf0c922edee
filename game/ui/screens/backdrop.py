"""The wooden table behind a whole screen, and the cloth that is let into it."""

from pygame import Rect, Surface

from game.ui import theme
from game.ui.context import CONTEXT
from game.ui.kit.widget import Attention, Widget
from game.ui.paint import textures


class Wood:
    """Keeps the wood for one window size. What the cloth hides is not drawn."""

    _picture: Surface | None = None

    def paint(self, surface: Surface, hidden: Rect) -> None:
        if self._picture is None or self._picture.size != surface.size:
            self._picture = textures.wood(surface.size)
        for strip in textures.strips_around(hidden, surface.get_rect()):
            surface.blit(self._picture, strip, strip)


class Cloth(Widget):
    """Felt with its stitches and rim. It outlives rebuilds, so that it is drawn once for each size."""

    def __init__(self, colour: str = theme.FELT) -> None:
        super().__init__()
        self.colour = colour
        self.felt = Surface((1, 1))
        self.rim: textures.Rim | None = None
        self._drawn_for: object = None

    def place(self, box: Rect) -> None:
        self.rect = box
        if self._drawn_for != (tuple(box), CONTEXT.scale):
            self._drawn_for = (tuple(box), CONTEXT.scale)
            self.felt = textures.felt(box.size, self.colour)
            textures.stitch(self.felt)
            self.rim = textures.Rim(box)

    def paint(self, surface: Surface, attention: Attention) -> None:
        surface.blit(self.felt, self.rect)
        self.paint_rim(surface)

    def paint_rim(self, surface: Surface) -> None:
        if self.rim:
            self.rim.paint(surface)
