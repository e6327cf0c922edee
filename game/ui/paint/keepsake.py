"""Parts of the window that are copied back, instead of drawn again, while they look the same."""

from collections.abc import Sequence

from pygame import Rect, Surface


class Keepsake:
    """`look` is any value that changes when the picture would."""

    def __init__(self) -> None:
        self._look: object = None
        self._parts: list[tuple[Surface, Rect]] = []

    def restore(self, surface: Surface, look: object) -> bool:
        """Whether it had a copy for that look, and has drawn it."""
        if look != self._look or not self._parts:
            return False
        surface.blits(self._parts, doreturn=False)
        return True

    def keep(self, surface: Surface, boxes: Sequence[Rect], look: object, at_once: bool = False) -> None:
        """Only a look that lasts for a second frame is copied, so that an animation pays nothing."""
        lasting = at_once or look == self._look
        inside = [box.clip(surface.get_rect()) for box in boxes] if lasting else []
        self._look, self._parts = look, [(surface.subsurface(box).copy(), box) for box in inside]
