"""The bar along the near edge, with the hand of whoever has the screen, held in a fan."""

from functools import partial

from pygame import Rect, Surface

from game.core.messages import say
from game.ui import theme
from game.ui.boards.sandbox import figures
from game.ui.boards.sandbox.animations import Animations
from game.ui.boards.sandbox.figures import Figure
from game.ui.boards.sandbox.gestures import Gestures
from game.ui.context import CONTEXT, px
from game.ui.kit.buttons import Clickable, switch
from game.ui.kit.labels import Label
from game.ui.kit.layout import Box, Column, Layers, Pinned, Row
from game.ui.kit.widget import Attention, Widget
from game.ui.paint import sprites
from game.ui.paint.cache import Snapshot
from game.ui.table.hand import WELL, Cards, HandBar, Peeker
from game.ui.theme import Plate

CARD, COMPACT_CARD, CARD_PROPORTIONS = 124, 92, 0.72
BAR_PADDING = 17
MOST_SHOWN = 200
LIFT, FAN_DROP, FAN_TILT, TILT_A_CARD = 7, 4, 6, 2
LARGEST_ZOOM = 18
"""In design units to the centimetre, so that a token is not as large as a card."""
SIDE_WIDTH = 112
TARGET_WELL = Plate("#1A0F08", "#24160C", theme.MINT, rim_width=2, dashed=True)


def card_height() -> int:
    return COMPACT_CARD if CONTEXT.compact else CARD


def bar_height() -> int:
    return card_height() + 2 * BAR_PADDING


class Slot(Widget):
    """One piece. In a crowded hand its box is only the strip that the next one leaves in sight."""

    def __init__(self, animations: Animations, index: int, count: int) -> None:
        super().__init__()
        self.animations = animations
        self.index = index
        self.lean = 2 * index / (count - 1) - 1 if count > 1 else 0.0
        self.tilt = min(FAN_TILT, TILT_A_CARD * count / 2)

    def paint(self, surface: Surface, attention: Attention) -> None:
        gestures, index = self.animations.gestures, self.index
        if (gestures.held and gestures.held.slot == index) or self.animations.awaits(index):
            return
        is_pointed = gestures.face_up and (attention.hovered == f"card-{index}" or gestures.key_slot == index)
        figure = gestures.figure(gestures.hand[index]) if gestures.face_up else figures.unknown("card")
        box = self.rect.move_to(width=gestures.places.slots[-1].rect.width)
        zoom = min(box.width / figure.size[0], box.height / figure.size[1], px(LARGEST_ZOOM))
        if is_pointed:
            sprites.put(surface, figures.glowing(figure, zoom, theme.BRASS), box.move(0, -px(LIFT)).center)
        else:
            leaning = Figure(figure.sides, angle=round(self.lean * self.tilt))
            drop = px(FAN_DROP) * (2 * self.lean**2 - 1) * self.tilt / FAN_TILT
            sprites.put(surface, figures.resting(leaning, zoom), (box.centerx, box.centery + drop))


class Fan(Cards):
    def paint(self, surface: Surface, attention: Attention) -> None:
        """The card under the pointer comes to the front."""
        super().paint(surface, attention)
        for index, slot in enumerate(self.slots):
            if attention.hovered == f"card-{index}":
                slot.paint(surface, attention)


def _cards(animations: Animations) -> Widget:
    gestures, table = animations.gestures, animations.table
    count = min(len(gestures.hand), MOST_SHOWN)
    slots: list[Widget] = [Slot(animations, index, count) for index in range(count)]
    handles = [_handle(gestures, index, slot).named(f"card-{index}") for index, slot in enumerate(slots)]
    cards = Fan(handles, slots, (card_height() * CARD_PROPORTIONS, card_height()), theme.XS)
    gestures.places.slots, gestures.places.hand = slots, cards
    if table.seat.hands.covered:
        return Clickable(cards, table.take_up_hand, Plate(None)).named("hand")
    if count and table.seat.hands.must_peek and not gestures.face_up:
        return Peeker(gestures, cards).named("hand").explained(say("sandbox-peek"))
    return cards.named("hand")


def _handle(gestures: Gestures, index: int, slot: Widget) -> Widget:
    held = gestures.held
    if not (gestures.face_up and gestures.can_act) or (held and held.slot is None):
        return slot
    return gestures.table.handle(slot, partial(gestures.pick_up, index), bool(held and held.slot == index))


def _side(gestures: Gestures) -> Widget:
    def change(down: bool) -> None:
        gestures.plays_down = down
        gestures.table.refresh()

    control = switch(gestures.plays_down, change).named("play-down").explained(say("sandbox-play-down-help"))
    column = Column(
        Label(gestures.game.setup.seat_name(gestures.view.seat), theme.STRONG, 1, "centre"),
        Label(say("sandbox-play-down"), theme.SMALL, 2, "centre"),
        Pinned(control),
        gap=theme.XS,
    )
    return Box(Pinned(column, "stretch"), WELL, (theme.S, 0)).sized(width=SIDE_WIDTH)


def hand_bar(animations: Animations, snapshot: Snapshot) -> Widget:
    gestures = animations.gestures
    is_target = gestures.held is not None and gestures.held.slot is None
    hint = None if gestures.hand else Pinned(Label(say("sandbox-hand-empty"), theme.QUIET, 2, "centre"))
    cards = Layers(hint, Pinned(_cards(animations), "stretch"))
    well: Widget = Box(cards, WELL, (theme.L, 0))
    if is_target:
        well = Clickable(cards, partial(gestures.drop, None), TARGET_WELL, (theme.L, 0))
    row = Row(well.named("hand-well").growing(), _side(gestures), gap=theme.S + 2, align="stretch")
    gestures.places.bar = HandBar(row, snapshot).sized(height=bar_height())
    return Pinned(gestures.places.bar, "stretch", "end")


def clear_box(box: Rect) -> Rect:
    return box.move_to(height=box.height - px(bar_height()))
