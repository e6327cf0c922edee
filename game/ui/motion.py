"""Animation. It only decorates: the state has already changed, so input never waits for it."""

import math
from collections.abc import Hashable, Sequence
from itertools import pairwise

from game.ui.context import CONTEXT, Point

QUICK, GLIDE, SLOW = 0.15, 0.22, 0.3


class Tween:
    """Progress from 0 to 1, in seconds from now. With reduced motion it is over at once."""

    def __init__(self, duration: float = GLIDE, delay: float = 0.0) -> None:
        if CONTEXT.reduced_motion:
            duration = delay = 0.0
        self.start = CONTEXT.now + delay
        self.end = self.start + duration
        CONTEXT.moving_until = max(CONTEXT.moving_until, self.end)

    @property
    def started(self) -> bool:
        return CONTEXT.now >= self.start

    @property
    def done(self) -> bool:
        return CONTEXT.now >= self.end

    @property
    def linear(self) -> float:
        if self.done:
            return 1.0
        return (CONTEXT.now - self.start) / (self.end - self.start) if self.started else 0.0

    @property
    def eased(self) -> float:
        """Quick at first, and gentle at the end."""
        return 1 - (1 - self.linear) ** 3

    @property
    def arc(self) -> float:
        """Up from 0 to 1 and down again, for a hop or a flash."""
        return math.sin(math.pi * self.linear)


class Moment:
    """A while in which something stays on show without moving. Reduced motion does not shorten it."""

    def __init__(self, duration: float, delay: float = 0.0) -> None:
        self.start = CONTEXT.now + delay
        self.end = self.start + duration
        CONTEXT.redraw_at(self.start)
        CONTEXT.redraw_at(self.end)

    @property
    def showing(self) -> bool:
        return self.start <= CONTEXT.now < self.end

    @property
    def done(self) -> bool:
        return CONTEXT.now >= self.end


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def along(route: Sequence[Point], share: float) -> Point:
    """The point at that share of a route's length."""
    left = share * sum(math.dist(start, end) for start, end in pairwise(route))
    for start, end in pairwise(route):
        leg = math.dist(start, end)
        if 0 <= left < leg:
            return between(start, end, left / leg)
        left -= leg
    return route[-1]


class Glides:
    """The pieces that are on their way, by any key. A piece may have several journeys, one after another."""

    def __init__(self) -> None:
        self._journeys: dict[Hashable, list[tuple[Sequence[Point], Tween]]] = {}

    def add(self, piece: Hashable, route: Sequence[Point], tween: Tween) -> None:
        self._journeys.setdefault(piece, []).append((route, tween))

    def clear(self) -> None:
        self._journeys.clear()

    def ahead(self, piece: Hashable) -> list[tuple[Sequence[Point], Tween]]:
        """The journeys that a piece has not finished, in order."""
        return [(route, tween) for route, tween in self._journeys.get(piece, ()) if not tween.done]

    def place(self, piece: Hashable, resting: Point) -> Point:
        """Where to draw a piece whose place in the state is `resting`."""
        return next((along(route, tween.eased) for route, tween in self.ahead(piece)), resting)
