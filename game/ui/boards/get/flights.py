"""Cards in the air, and explosions. Their ends are looked up in each frame, as the layout may change."""

import math
from collections.abc import Callable, Hashable
from dataclasses import dataclass

import pygame
from pygame import Rect, Surface

from game.ui.context import Point
from game.ui.motion import Tween, between
from game.ui.paint import sprites, svg
from game.ui.paint.cache import cached
from game.ui.paint.sprites import Picture

Spot = Callable[[], Rect]
"""The square that a card takes up somewhere in the window."""

RISE = 0.25
"""How much a card grows in the middle of its flight."""
BURST_SECONDS, SPIKES, SPARKS = 0.55, 11, 12
FIRE = ("#D42C1E", "#FF9A2E", "#FFF0B0")
GOLD = ("#DFA742", "#F7D784", "#FFFBE8")
SKY = ("#2487B8", "#86D2F0", "#FFFFFF")
Colours = tuple[str, str, str]


@dataclass(frozen=True)
class Flight:
    """It flips halfway if it lands with another side up. While it `waits`, it lies where it starts."""

    leaves_as: Picture
    lands_as: Picture | None
    start: Spot
    end: Spot
    tween: Tween
    bound_for: Hashable = None
    waits: bool = False

    def paint(self, surface: Surface) -> None:
        start, end, share = self.start(), self.end(), self.tween.linear
        travelled = share * share * (3 - 2 * share)
        size = (start.width + (end.width - start.width) * travelled) * (1 + RISE * self.tween.arc)
        side = self.lands_as if self.lands_as and share > 0.5 else self.leaves_as
        sprite = side(max(start.width, end.width, 1))
        width = size * (abs(math.cos(math.pi * share)) if self.lands_as else 1)
        sprite = sprites.squeezed(sprite, width / sprite.width, size / sprite.height)
        sprites.put(surface, sprite, between(start.center, end.center, travelled))


@cached
def _star(size: int, colours: Colours) -> Surface:
    middle, body = (size / 2, size / 2), ""
    for layer, colour in enumerate(colours):
        radius = size / 2 * (1 - layer * 0.27)
        outer, inner = (svg.regular(middle, radius * share, 2 * SPIKES, layer * 14) for share in (1, 0.6))
        tips = [(inner if corner % 2 else outer)[corner] for corner in range(2 * SPIKES)]
        body += svg.fill(svg.outline(tips), colour)
    return svg.render(body, (size, size))


@dataclass(frozen=True)
class Burst:
    spot: Spot
    colours: Colours
    reach: float
    tween: Tween

    def paint(self, surface: Surface) -> None:
        box, grown, opacity = self.spot(), self.tween.eased, min(1, 2 * (1 - self.tween.linear))
        size = max(2, round(box.width * self.reach))
        star = pygame.transform.scale_by(_star(size, self.colours), max(grown, 2 / size))
        sprites.put(surface, star, box.center, opacity * 0.9)
        spark = sprites.icon("star", max(2, size // 10), self.colours[1])
        corners: list[Point] = svg.regular(box.center, size * 0.72 * grown, SPARKS)
        for index, corner in enumerate(corners):
            sprites.put(surface, spark, between(box.center, corner, 0.8 if index % 2 else 1), opacity)


class Flights:
    def __init__(self) -> None:
        self.cards: list[Flight] = []
        self._bursts: list[Burst] = []

    def clear(self) -> None:
        self.cards, self._bursts = [], []

    def burst(self, spot: Spot, colours: Colours, reach: float, delay: float) -> None:
        self._bursts.append(Burst(spot, colours, reach, Tween(BURST_SECONDS, delay)))

    def awaited(self, place: Hashable) -> int:
        """How many cards have yet to land there, and so are not to be drawn there."""
        return sum(each.bound_for == place and not each.tween.done for each in self.cards)

    def paint(self, surface: Surface) -> None:
        for flight in self.cards:
            if (flight.tween.started or flight.waits) and not flight.tween.done:
                flight.paint(surface)
        for burst in self._bursts:
            if burst.tween.started and not burst.tween.done:
                burst.paint(surface)
