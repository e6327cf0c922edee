"""A hand of cards along the table's near edge, and cards in flight, for any game that has them."""

import math
from collections.abc import Callable, Hashable
from dataclasses import astuple, dataclass
from typing import Any, Protocol

from pygame import Rect, Surface

from game.ui import theme
from game.ui.context import CONTEXT, Point, px
from game.ui.kit.layout import Box
from game.ui.kit.widget import Attention, Pixel, Widget
from game.ui.motion import Tween, between
from game.ui.paint import sprites, textures
from game.ui.paint.cache import Snapshot, cached
from game.ui.paint.sprites import Picture
from game.ui.table.board import Table
from game.ui.theme import Plate

Spot = Callable[[], Rect]
"""The square that a card takes up somewhere in the window."""

RISE = 0.25
"""How much a card grows in the middle of its flight."""
EMPTY_SLOT = Plate(None, rim=theme.FAINT, dashed=True, corner=theme.S)
WELL = Plate("#1A0F08", "#24160C", "#6A4A2A", opacity=0.55)
WOOD = "#4A2F1C"


class Cards(Widget):
    """Cards side by side in the middle, which overlap when there are too many. `size` is that of one."""

    def __init__(self, cards: list[Widget], slots: list[Widget], size: Point, gap: float = theme.M) -> None:
        super().__init__(cards)
        self.slots = slots
        self.card_width, self.gap = px(size[0]), px(gap)
        self.sized(height=size[1])

    def place(self, box: Rect) -> None:
        self.rect, side, last = box, self.card_width, len(self.children) - 1
        step = min(side + self.gap, (box.width - side) / max(1, last))
        left = box.centerx - (step * last + side) / 2
        for index, card in enumerate(self.children):
            width = side if index == last else min(side, step)
            card.place(Rect(left + step * index, box.top, width, box.height))

    def paint(self, surface: Surface, attention: Attention) -> None:
        # A handle hides the hover from what it holds, so the cards are drawn first, and then its focus ring.
        for slot in self.slots:
            slot.paint(surface, attention)
        for card in self.children:
            if attention.by_keyboard and attention.focused == card.key:
                card.paint(surface, attention)


class Peeking(Protocol):
    """A board's gestures. `key_slot` is the card that a peek has slid to, and `held` is None or a card."""

    table: Table
    place: Point | None
    key_slot: int | None
    held: Any

    def peek(self, peeking: bool) -> None: ...

    def pick_up(self, slot: int) -> None: ...

    def drop(self, place: Point | None) -> None: ...


class Peeker(Widget):
    """Shows the hand while the button is down. The card on which the pointer leaves it comes along."""

    takes_pointer = True

    def __init__(self, gestures: Peeking, cards: Cards) -> None:
        super().__init__([cards])
        self.gestures = gestures
        self.cards = cards

    def under(self, pointer: Pixel) -> list[Widget]:
        cards = [slot for slot in self.cards.slots if slot.rect.collidepoint(pointer)]
        return [*cards, self] if self.rect.collidepoint(pointer) else []

    def _slot_at(self, pointer: Pixel) -> int | None:
        boxes = [slot.rect for slot in self.cards.slots]
        return min(range(len(boxes)), key=lambda slot: abs(boxes[slot].centerx - pointer[0]), default=None)

    def press(self, pointer: Pixel) -> None:
        self.gestures.held = None
        self.gestures.peek(True)
        self.drag(pointer)

    def drag(self, pointer: Pixel) -> None:
        gestures = self.gestures
        if gestures.held is not None or not gestures.table.seat.hands.peeking:
            return
        if self.rect.collidepoint(pointer):
            if (slot := self._slot_at(pointer)) != gestures.key_slot:
                gestures.key_slot = slot
                gestures.table.refresh()
        elif gestures.key_slot is not None:
            self.gestures.pick_up(gestures.key_slot)

    def release(self, pointer: Pixel) -> None:
        if self.gestures.held is not None:
            self.gestures.drop(self.gestures.place)
        self.gestures.peek(False)
        self.gestures.key_slot = None


@cached
def _board(size: tuple[int, int]) -> Surface:
    board = textures.wood(size, WOOD)
    board.fill(theme.BRASS_DARK, (0, 0, size[0], px(2)))
    return board


class HandBar(Box):
    """It is drawn again only when something other than the pointer has moved."""

    def __init__(self, child: Widget, snapshot: Snapshot) -> None:
        super().__init__(child, padding=(theme.M, theme.M, theme.M, theme.S))
        self.takes_pointer = True
        self.snapshot = snapshot

    def paint(self, surface: Surface, attention: Attention) -> None:
        look = (CONTEXT.changes, astuple(attention), tuple(self.rect))
        if not self.snapshot.restore(surface, look):
            surface.blit(_board(self.rect.size), self.rect)
            super().paint(surface, attention)
            self.snapshot.keep(surface, [self.rect], look)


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
