"""The wooden ledge along the table's near edge: the deck, the discards, the hand and the lead."""

from dataclasses import astuple
from functools import partial

from pygame import Rect, Surface

from game.core.messages import say
from game.ui import theme
from game.ui.boards.get import faces
from game.ui.boards.get.cue import cue
from game.ui.boards.get.faces import Design
from game.ui.boards.get.gestures import Gestures
from game.ui.boards.get.hand import EMPTY_SLOT, hand_widget, lying
from game.ui.boards.get.handling import Handling
from game.ui.boards.get.hints import frame, sign
from game.ui.boards.get.lead import lead_gauge
from game.ui.boards.get.places import CUE_OVERHANG, DECK, DISCARDS, card_size, ledge_height
from game.ui.context import CONTEXT, px
from game.ui.kit.buttons import Clickable
from game.ui.kit.labels import Canvas, Label
from game.ui.kit.layout import Box, Column, Layers, Pinned, Row
from game.ui.kit.widget import Attention, Widget
from game.ui.paint import sprites, textures
from game.ui.paint.cache import cached
from game.ui.paint.keepsake import Keepsake
from game.ui.paint.plates import paint_plate
from game.ui.theme import Plate

WELL = Plate("#1A0F08", "#24160C", "#6A4A2A", opacity=0.55)
WOOD = "#4A2F1C"
LEAD_WIDTH = 330
PILE, PILE_COLUMN, COMPACT_PILE_COLUMN = 0.78, 102, 84
CARDS_TO_A_LAYER, MOST_LAYERS = 8, 4
DISCARD_TILTS = (-7.0, 5.0, -2.0)


@cached
def _board(size: tuple[int, int]) -> Surface:
    board = textures.wood(size, WOOD)
    board.fill(theme.BRASS_DARK, (0, 0, size[0], px(2)))
    return board


@cached
def _tilted(design: Design, size: int, degrees: float) -> Surface:
    return sprites.resting(sprites.turned(partial(faces.drawn, design), size, degrees))


class Ledge(Box):
    """It is drawn again only when something other than the pointer has moved."""

    def __init__(self, child: Widget, keepsake: Keepsake) -> None:
        super().__init__(child, padding=(theme.M, theme.M, theme.M, theme.S))
        self.takes_pointer = True
        self.keepsake = keepsake

    def paint(self, surface: Surface, attention: Attention) -> None:
        look = (CONTEXT.changes, astuple(attention), tuple(self.rect))
        if not self.keepsake.restore(surface, look):
            surface.blit(_board(self.rect.size), self.rect)
            super().paint(surface, attention)
            self.keepsake.keep(surface, [self.rect], look)


def _paint_deck(gestures: Gestures, surface: Surface, box: Rect) -> None:
    count = gestures.view.deck_size
    if not count or gestures.places.flights.awaited(DECK):
        paint_plate(surface, EMPTY_SLOT, box)
        return
    for layer in range(min(MOST_LAYERS, 1 + count // CARDS_TO_A_LAYER)):
        sprites.put(surface, lying(None, box.width), box.move(0, px(2 - 2 * layer)).center)


def _paint_discards(gestures: Gestures, surface: Surface, box: Rect) -> None:
    pile, game = gestures.view.discard, gestures.game
    landed = max(0, len(pile) - gestures.places.flights.awaited(DISCARDS))
    if not landed:
        paint_plate(surface, EMPTY_SLOT, box)
    for index in range(landed)[-len(DISCARD_TILTS) :]:
        tilt = DISCARD_TILTS[index % len(DISCARD_TILTS)]
        sprites.put(surface, _tilted(faces.design_of(game.card(pile[index])), box.width, tilt), box.center)
    for slot in gestures.set_aside:
        design = faces.design_of(game.card(gestures.hand[slot])) if gestures.face_up else None
        sprites.put(surface, lying(design, box.width, theme.BRASS), box.center)
    if _discards_beckon(gestures):
        sprites.put(surface, frame(box.width + px(theme.S), theme.MINT, True, 0.15), box.center)
        sprites.put(surface, sign("bin", box.width // 2, theme.GREEN, theme.WHITE), box.center)


def _discards_beckon(gestures: Gestures) -> bool:
    """Whether the pile is lit: a card is held that could go there, or a discard is the thing to do."""
    if not gestures.discard_size:
        return False
    return gestures.held is not None or gestures.decision != "turn" or gestures.stuck


def _pile(gestures: Gestures, key: str, picture: Canvas, count: int) -> Widget:
    side = card_size() * PILE
    gestures.places.piles[key] = picture.sized(side, side)
    label = Label(say(f"get-{key}", count=count), theme.SMALL if CONTEXT.compact else theme.NOTE, 1)
    column = Column(picture, label, gap=theme.XS if CONTEXT.compact else theme.S, align="centre")
    column.takes_pointer = True
    return column.sized(width=COMPACT_PILE_COLUMN if CONTEXT.compact else PILE_COLUMN)


def _piles(handling: Handling) -> Widget:
    gestures = handling.gestures
    view = gestures.view
    deck = _pile(gestures, DECK, Canvas(partial(_paint_deck, gestures)), view.deck_size)
    discards = _pile(gestures, DISCARDS, Canvas(partial(_paint_discards, gestures)), len(view.discard))
    if gestures.held is not None:
        discards = Clickable(discards, handling.discard, Plate(None))
    return Row(deck.named(DECK), discards.named(DISCARDS), gap=theme.XS)


def ledge(handling: Handling, keepsake: Keepsake) -> Widget:
    gestures = handling.gestures
    lead = Box(Pinned(lead_gauge(gestures), "stretch"), WELL, (theme.L, 0)).sized(width=LEAD_WIDTH)
    wells = Row(
        Box(Pinned(_piles(handling)), WELL, (theme.S, 0)),
        Box(Pinned(hand_widget(handling), "stretch"), WELL, (theme.M, 0)).growing(),
        None if CONTEXT.compact else lead,
        gap=theme.S + 2,
        align="stretch",
    )
    gestures.places.ledge = Ledge(wells, keepsake).sized(height=ledge_height())
    layers: list[Widget] = [Pinned(gestures.places.ledge, "stretch", "end")]
    if pill := cue(handling):
        lift = ledge_height() + CUE_OVERHANG - (pill.fixed_height or 0) / CONTEXT.scale
        layers.append(Box(Pinned(pill, down="end"), padding=(theme.L, 0, theme.L, lift)))
    return Layers(*layers)
