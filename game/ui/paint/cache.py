"""One cache for all pictures, held to a budget of bytes, since every zoom level adds more of them."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec

from pygame import Surface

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
