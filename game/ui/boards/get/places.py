"""Where the piles, the hands and the trophies are in the window, for the cards that fly between them."""

from pygame import Rect

from game.ui import theme
from game.ui.boards.get.flights import Flights, Spot
from game.ui.context import CONTEXT, px
from game.ui.kit.widget import Widget

DECK, DISCARDS = "deck", "discards"
CARD, COMPACT_CARD = 106, 76
LEDGE_PADDING, COMPACT_LEDGE_PADDING = 22, 17
CUE_OVERHANG = 26
"""How far the cue sticks out over the cloth."""


def card_size() -> int:
    return COMPACT_CARD if CONTEXT.compact else CARD


def ledge_height() -> int:
    return card_size() + 2 * (COMPACT_LEDGE_PADDING if CONTEXT.compact else LEDGE_PADDING)


def _square(box: Rect) -> Rect:
    return Rect(0, 0, 1, 1).fit(box) if box.width and box.height else Rect(box.topleft, (1, 1))


class Places:
    """The widgets sign in here as they are built."""

    def __init__(self) -> None:
        self.flights = Flights()
        self.piles: dict[str, Widget] = {DECK: Widget(), DISCARDS: Widget()}
        self.hand = Widget()
        self.ledge = Widget()
        self.owner: int | None = None
        self.slots: list[Widget] = []
        self.rows: dict[int, Widget] = {}
        self.fans: dict[int, Widget] = {}
        self.shelves: dict[int, list[Widget]] = {}

    def deck(self) -> Rect:
        return _square(self.piles[DECK].rect)

    def discards(self) -> Rect:
        return _square(self.piles[DISCARDS].rect)

    def is_on_discards(self, pixel: tuple[int, int]) -> bool:
        return self.discards().inflate(px(theme.XL), px(2 * theme.XL)).collidepoint(pixel)

    def waiting_card(self) -> Rect:
        """Where a red card is shown while it awaits an answer."""
        box = Rect(0, 0, px(card_size()), px(card_size()))
        box.midbottom = (self.ledge.rect.centerx, self.ledge.rect.top - px(CUE_OVERHANG + theme.XL))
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

    def trophy(self, seat: int, index: int) -> Spot:
        return lambda: _square(self.shelves[seat][min(index, len(self.shelves[seat]) - 1)].rect)
