"""One cache for all pictures, held to a budget of bytes, since every zoom level adds more of them."""

from collections import OrderedDict
from collections.abc import Callable, Hashable, Sequence
from functools import wraps
from typing import ParamSpec

from pygame import Rect, Surface

from game.ui.context import CONTEXT

P = ParamSpec("P")

BUDGET_AT_SCALE_ONE = 24_000_000


class _Pictures:
    def __init__(self) -> None:
        self.by_key: OrderedDict[Hashable, Surface] = OrderedDict()
        self.bytes = 0

    def add(self, key: Hashable, picture: Surface) -> None:
        self.by_key[key] = picture
        self.bytes += _bytes(picture)
        budget = BUDGET_AT_SCALE_ONE * max(1.0, CONTEXT.scale**2)
        while self.bytes > budget and len(self.by_key) > 1:
            self.bytes -= _bytes(self.by_key.popitem(last=False)[1])


def _bytes(picture: Surface) -> int:
    return picture.get_pitch() * picture.get_height()


_PICTURES = _Pictures()


def cached(draw: Callable[P, Surface]) -> Callable[P, Surface]:
    """Keep a function's pictures by its arguments and the interface scale. Callers must not change them."""

    @wraps(draw)
    def lookup(*args: P.args, **kwargs: P.kwargs) -> Surface:
        key = (draw, CONTEXT.scale, args, *kwargs.items())
        picture = _PICTURES.by_key.get(key)
        if picture is None:
            picture = draw(*args, **kwargs)
            _PICTURES.add(key, picture)
        else:
            _PICTURES.by_key.move_to_end(key)
        return picture

    return lookup


class Snapshot:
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
