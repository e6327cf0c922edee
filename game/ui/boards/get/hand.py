"""The hand on the ledge: face up, face down until it is taken up, or face down but for a peek."""

from functools import partial

from pygame import Rect, Surface

from game.core.messages import say
from game.ui import theme
from game.ui.boards.get import faces
from game.ui.boards.get.faces import Design
from game.ui.boards.get.handling import Handling
from game.ui.boards.get.places import card_size
from game.ui.context import px
from game.ui.kit.buttons import Clickable
from game.ui.kit.widget import Attention, Pixel, Tip, Widget
from game.ui.paint import sprites
from game.ui.paint.cache import cached
from game.ui.paint.plates import paint_plate
from game.ui.theme import Plate

MOST_CARDS_SHOWN = 80
LIFT = 6
DIMNESS = 0.42
EMPTY_SLOT = Plate(None, rim=theme.FAINT, dashed=True, corner=theme.S)


@cached
def lying(design: Design | None, size: int, glow: str = "", dim: bool = False) -> Surface:
    """A card with its shadow. With no design, its back."""
    card = faces.drawn(design, size) if design else faces.back(size)
    card = sprites.tinted(card, theme.PANEL, DIMNESS) if dim else card
    if glow:
        return sprites.haloed(sprites.haloed(card, glow, px(2), 1), glow, px(6), 0.9)
    return sprites.resting(card)


class Slot(Widget):
    """One card. In a crowded hand its box is only the strip that the next card leaves in sight."""

    def __init__(self, handling: Handling, index: int) -> None:
        super().__init__()
        self.gestures = handling.gestures
        self.index = index

    def paint(self, surface: Surface, attention: Attention) -> None:
        gestures, index = self.gestures, self.index
        box = gestures.places.slot(index)()
        if index in (gestures.held, *gestures.set_aside) or gestures.places.flights.awaited(index):
            paint_plate(surface, EMPTY_SLOT, box)
            return
        pointed = attention.hovered == f"card-{index}" or (gestures.face_up and gestures.chosen_slot == index)
        glow = theme.BRASS if pointed or (attention.hovered == "hand" and not gestures.face_up) else ""
        if not gestures.face_up:
            sprites.put(surface, lying(None, box.width, glow), box.center)
            return
        name, decision = gestures.hand[index], gestures.decision
        playable = bool(gestures.uses(name))
        if playable and decision in ("rescue", "answer"):
            glow = glow or theme.MINT
        dim = not playable and decision in ("head_start", "turn", "bonus_play", "rescue", "answer")
        card = lying(faces.design_of(gestures.game.card(name)), box.width, glow, dim and not pointed)
        sprites.put(surface, card, box.move(0, -px(LIFT) * pointed).center)


class Cards(Widget):
    """Cards side by side in the middle, which overlap when there are too many."""

    def __init__(self, cards: list[Widget], slots: list[Widget]) -> None:
        super().__init__(cards)
        self.slots = slots
        self.sized(height=card_size())

    def place(self, box: Rect) -> None:
        self.rect, side, last = box, box.height, len(self.children) - 1
        step = min(side + px(theme.M), (box.width - side) / max(1, last))
        left = box.centerx - (step * last + side) / 2
        for index, card in enumerate(self.children):
            card.place(Rect(left + step * index, box.top, side if index == last else min(side, step), side))

    def paint(self, surface: Surface, attention: Attention) -> None:
        # A handle hides the hover from what it holds, so the cards are drawn first, and then its focus ring.
        for slot in self.slots:
            slot.paint(surface, attention)
        for card in self.children:
            if attention.by_keyboard and attention.focused == card.key:
                card.paint(surface, attention)


class Peeker(Widget):
    """Shows the hand while the button is down. The card on which the pointer leaves it comes along."""

    takes_pointer = True

    def __init__(self, handling: Handling, cards: Cards) -> None:
        super().__init__([cards])
        self.handling = handling
        self.gestures = handling.gestures
        self.cards = cards

    def under(self, pointer: Pixel) -> list[Widget]:
        cards = [slot for slot in self.cards.slots if slot.rect.collidepoint(pointer)]
        return [*cards, self] if self.rect.collidepoint(pointer) else []

    def _slot_at(self, pointer: Pixel) -> int | None:
        boxes = [slot.rect for slot in self.cards.slots]
        return min(range(len(boxes)), key=lambda slot: abs(boxes[slot].centerx - pointer[0]), default=None)

    def press(self, pointer: Pixel) -> None:
        self.gestures.held = None
        self.handling.peek(True)
        self.drag(pointer)

    def drag(self, pointer: Pixel) -> None:
        gestures = self.gestures
        if gestures.held is not None or not gestures.hands.peeking:
            return
        if self.rect.collidepoint(pointer):
            if (slot := self._slot_at(pointer)) != gestures.cursor:
                gestures.cursor = slot
                gestures.table.refresh()
        elif gestures.cursor is not None:
            self.handling.pick_up(gestures.cursor)

    def release(self, pointer: Pixel) -> None:
        if self.gestures.held is not None:
            self.handling.drop()
        self.handling.peek(False)
        self.gestures.cursor = None


def hand_widget(handling: Handling) -> Widget:
    gestures, table, owner = handling.gestures, handling.table, handling.gestures.owner
    count = 0 if owner is None else min(gestures.view.hand_sizes[owner], MOST_CARDS_SHOWN)
    slots: list[Widget] = [Slot(handling, index) for index in range(count)]
    cards = Cards([_card(handling, index, slot) for index, slot in enumerate(slots)], slots)
    gestures.places.slots, gestures.places.hand = slots, cards
    if table.session.hands.covered:
        return Clickable(cards, table.take_up_hand, Plate(None)).named("hand")
    if gestures.decision and not gestures.face_up:
        return Peeker(handling, cards).named("hand").explained(say("get-cue-peek"))
    if owner is not None and not gestures.face_up:
        name = gestures.game.setup.seat_name(owner)
        cards.explained(Tip(say("get-hand-of", name=name), say("get-hand-secret", name=name)))
    return cards.named("hand")


def _card(handling: Handling, index: int, slot: Widget) -> Widget:
    gestures = handling.gestures
    if gestures.face_up and gestures.decision:
        slot = handling.table.handle(slot, partial(handling.pick_up, index), gestures.held == index)
    return slot.named(f"card-{index}")
