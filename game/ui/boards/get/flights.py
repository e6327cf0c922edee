"""Cards in the air, explosions, and the places in the window that they go between.

A place is looked up in each frame, as the layout may change.
"""

from collections.abc import Hashable
from dataclasses import dataclass

import pygame
from pygame import Rect, Surface

from game.ui import theme
from game.ui.context import CONTEXT, Point, px
from game.ui.kit.widget import Widget
from game.ui.motion import Tween, between
from game.ui.paint import sprites, svg
from game.ui.paint.cache import cached
from game.ui.table.hand import Flight, Spot

SPIKES, SPARKS = 11, 12
FIRE = ("#D42C1E", "#FF9A2E", "#FFF0B0")
GOLD = ("#DFA742", "#F7D784", "#FFFBE8")
SKY = ("#2487B8", "#86D2F0", "#FFFFFF")
Colours = tuple[str, str, str]
DECK, DISCARDS = "deck", "discards"
CARD, COMPACT_CARD = 106, 76
BAR_PADDING, COMPACT_BAR_PADDING = 22, 17
QUESTION_OVERHANG = 26
"""How far the question sticks out over the cloth."""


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
        self.bursts: list[Burst] = []

    def clear(self) -> None:
        self.cards, self.bursts = [], []

    def awaited(self, place: Hashable) -> int:
        """How many cards have yet to land there, and so are not to be drawn there."""
        return sum(each.bound_for == place and not each.tween.done for each in self.cards)

    def paint(self, surface: Surface) -> None:
        for flight in self.cards:
            if (flight.tween.started or flight.waits) and not flight.tween.done:
                flight.paint(surface)
        for burst in self.bursts:
            if burst.tween.started and not burst.tween.done:
                burst.paint(surface)


def card_size() -> int:
    return COMPACT_CARD if CONTEXT.compact else CARD


def bar_height() -> int:
    return card_size() + 2 * (COMPACT_BAR_PADDING if CONTEXT.compact else BAR_PADDING)


def _square(box: Rect) -> Rect:
    return Rect(0, 0, 1, 1).fit(box) if box.width and box.height else Rect(box.topleft, (1, 1))


class Places:
    """The widgets sign in here as they are built."""

    def __init__(self) -> None:
        self.flights = Flights()
        self.piles: dict[str, Widget] = {DECK: Widget(), DISCARDS: Widget()}
        self.hand = Widget()
        self.bar = Widget()
        self.owner: int | None = None
        self.slots: list[Widget] = []
        self.rows: dict[int, Widget] = {}
        self.fans: dict[int, Widget] = {}
        self.shelves: dict[int, list[Widget]] = {}
        self.seen: dict[int, list[Widget]] = {}
        self.tray = Widget()
        self.offers: dict[str, Widget] = {}
        """The cards in the tray, by name, whether or not they may be taken."""

    def deck(self) -> Rect:
        return _square(self.piles[DECK].rect)

    def discards(self) -> Rect:
        return _square(self.piles[DISCARDS].rect)

    def is_on_discards(self, pixel: tuple[int, int]) -> bool:
        return self.discards().inflate(px(theme.XL), px(2 * theme.XL)).collidepoint(pixel)

    def waiting_card(self) -> Rect:
        """Where a red card is shown while it awaits an answer."""
        box = Rect(0, 0, px(card_size()), px(card_size()))
        box.midbottom = (self.bar.rect.centerx, self.bar.rect.top - px(QUESTION_OVERHANG + theme.XL))
        return box

    def slot(self, index: int) -> Spot:
        def box() -> Rect:
            if index >= len(self.slots):
                return _square(self.hand.rect)
            slot = self.slots[index].rect
            return Rect(slot.topleft, (slot.height, slot.height))

        return box

    def hand_of(self, seat: int) -> Spot:
        return lambda: _square((self.hand if seat == self.owner else self.fans[seat]).rect)

    def offer_at(self, pixel: tuple[int, int]) -> str:
        cards = self.offers.items() if self.tray.rect.collidepoint(pixel) else ()
        return next((name for name, card in cards if card.rect.collidepoint(pixel)), "")

    def seen_card(self, seat: int, index: int) -> Spot:
        def box() -> Rect:
            cards = self.seen.get(seat, [])
            return _square(cards[index].rect) if index < len(cards) else self.hand_of(seat)()

        return box

    def trophy(self, seat: int, index: int) -> Spot:
        return lambda: _square(self.shelves[seat][min(index, len(self.shelves[seat]) - 1)].rect)
