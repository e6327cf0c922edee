"""The bar along the table's near edge: the deck, the discards, the hand, the lead and any question.

The hand is face up, face down until it is taken up, or face down but for a peek.
"""

from functools import partial

from pygame import Rect, Surface

from game.core.messages import Wording, say
from game.rules.get.actions import Allow, Done, Play, Target
from game.rules.get.judge import cards_owed
from game.ui import theme
from game.ui.boards.get import offer, pieces, tooltips
from game.ui.boards.get.flights import DECK, DISCARDS, QUESTION_OVERHANG, bar_height, card_size
from game.ui.boards.get.gestures import END_KEY, Gestures
from game.ui.boards.get.illustrator import card_exhibit
from game.ui.boards.get.move_preview import frame, sign
from game.ui.boards.get.narration import counted, source_name
from game.ui.boards.get.panel import lead_gauge
from game.ui.boards.get.pieces import Design
from game.ui.context import CONTEXT, px
from game.ui.kit.buttons import PLAIN, PRIMARY, Button, Clickable, Look
from game.ui.kit.labels import Canvas, Image, Label
from game.ui.kit.layout import Box, Column, Layers, Pinned, Row, Space
from game.ui.kit.widget import Attention, Command, Tip, Widget
from game.ui.paint import sprites
from game.ui.paint.cache import Snapshot, cached
from game.ui.paint.plates import paint_plate
from game.ui.paint.sprites import Picture, icon_picture
from game.ui.table.hand import EMPTY_SLOT, WELL, Cards, HandBar, Peeker
from game.ui.theme import Plate

MOST_CARDS_SHOWN = 80
LIFT = 6
DIMNESS = 0.42
LEAD_WIDTH = 330
PILE, PILE_COLUMN, COMPACT_PILE_COLUMN = 0.78, 102, 84
CARDS_TO_A_LAYER, MOST_LAYERS = 8, 4
DISCARD_TILTS = (-7.0, 5.0, -2.0)
QUESTION_HEIGHT, QUESTION_PICTURE, QUESTION_BUTTON = 38, 24, 28
QUESTION_PLATE = Plate("#33271F", "#1C1411", theme.BRASS, theme.ROW_CORNER, rim_width=1.5, shadow=4)
BIN = icon_picture("bin", theme.BRASS)


@cached
def lying(design: Design | None, size: int, glow: str = "", dim: bool = False) -> Surface:
    """A card with its shadow. With no design, its back."""
    card = pieces.drawn(design, size) if design else pieces.back(size)
    card = sprites.tinted(card, theme.PANEL, DIMNESS) if dim else card
    if glow:
        return sprites.haloed(sprites.haloed(card, glow, px(2), 1), glow, px(6), 0.9)
    return sprites.resting(card)


class Slot(Widget):
    """One card. In a crowded hand its box is only the strip that the next card leaves in sight."""

    def __init__(self, gestures: Gestures, index: int) -> None:
        super().__init__()
        self.gestures = gestures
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
        card = lying(
            pieces.design_of(gestures.game.card(name), gestures.game.setup.pictures),
            box.width,
            glow,
            dim and not pointed,
        )
        sprites.put(surface, card, box.move(0, -px(LIFT) * pointed).center)


def hand_widget(gestures: Gestures) -> Widget:
    table, owner = gestures.table, gestures.owner
    count = 0 if owner is None else min(gestures.view.hand_sizes[owner], MOST_CARDS_SHOWN)
    slots: list[Widget] = [Slot(gestures, index) for index in range(count)]
    size = card_size(), card_size()
    cards = Cards([_card(gestures, index, slot) for index, slot in enumerate(slots)], slots, size)
    gestures.places.slots, gestures.places.hand = slots, cards
    if table.seat.hands.covered and not gestures.asks_unseen:
        return Clickable(cards, table.take_up_hand, Plate(None)).named("hand")
    if gestures.decision and not gestures.face_up:
        return Peeker(gestures, cards).named("hand").explained(say("get-question-peek"))
    if owner is not None and not gestures.face_up:
        name = gestures.game.setup.seat_name(owner)
        cards.explained(Tip(say("get-hand-of", name=name), say("get-hand-secret", name=name)))
    return cards.named("hand")


def _card(gestures: Gestures, index: int, slot: Widget) -> Widget:
    if gestures.face_up and gestures.decision:
        slot = gestures.table.handle(slot, partial(gestures.pick_up, index), gestures.held == index)
    return slot.named(f"card-{index}")


@cached
def _tilted(design: Design, size: int, degrees: float) -> Surface:
    return sprites.resting(sprites.turned(partial(pieces.drawn, design), size, degrees))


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
        sprites.put(
            surface,
            _tilted(pieces.design_of(game.card(pile[index]), game.setup.pictures), box.width, tilt),
            box.center,
        )
    for slot in gestures.set_aside:
        design = (
            pieces.design_of(game.card(gestures.hand[slot]), game.setup.pictures)
            if gestures.face_up
            else None
        )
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


def _browse_discards(gestures: Gestures) -> None:
    cards = [card_exhibit(gestures.game, name) for name in reversed(gestures.view.discard)]
    gestures.table.browse(say("get-discards-title"), cards)


def _piles(gestures: Gestures) -> Widget:
    view = gestures.view
    deck = _pile(gestures, DECK, Canvas(partial(_paint_deck, gestures)), view.deck_size)
    discards = _pile(gestures, DISCARDS, Canvas(partial(_paint_discards, gestures)), len(view.discard))
    if gestures.held is not None:
        discards = Clickable(discards, gestures.discard, Plate(None))
    elif view.discard:
        discards = Clickable(discards, partial(_browse_discards, gestures), Plate(None))
    return Row(deck.named(DECK), discards.named(DISCARDS), gap=theme.XS)


def hand_bar(gestures: Gestures, snapshot: Snapshot) -> Widget:
    lead = Box(Pinned(lead_gauge(gestures), "stretch"), WELL, (theme.L, 0)).sized(width=LEAD_WIDTH)
    wells = Row(
        Box(Pinned(_piles(gestures)), WELL, (theme.S, 0)),
        Box(Pinned(hand_widget(gestures), "stretch"), WELL, (theme.M, 0)).growing(),
        None if CONTEXT.compact else lead,
        gap=theme.S + 2,
        align="stretch",
    )
    gestures.places.bar = HandBar(wells, snapshot).sized(height=bar_height())
    layers: list[Widget] = [Pinned(gestures.places.bar, "stretch", "end")]
    tray = offer.tray(gestures)
    if pill := _question(gestures):
        lift = bar_height() + QUESTION_OVERHANG - (pill.fixed_height or 0) / CONTEXT.scale
        asking = Column(tray, pill, align="centre")
        layers.append(Box(Pinned(asking, down="end"), padding=(theme.L, 0, theme.L, lift)))
    return Layers(*layers)


def _question_words(gestures: Gestures) -> tuple[Picture, Wording] | None:
    game, view, decision = gestures.game, gestures.view, gestures.decision
    if gestures.asks_unseen and view.pending:
        card, name = game.card(view.pending.card), game.setup.seat_name(view.asked[0])
        return pieces.face_picture(card, game.setup.pictures), say(
            "get-question-unseen", name=name, card=card.title()
        )
    if gestures.hands.covered and not view.hand_sizes[view.asked[0]]:
        return pieces.back, say("get-question-empty")
    if gestures.hands.covered:
        name = game.setup.seat_name(view.asked[0])
        key = "get-question-returning" if gestures.hands.returning else "get-question-covered"
        return icon_picture("grab", theme.BRASS), say(key, name=name)
    if gestures.set_aside:
        return BIN, say("get-question-discarding", done=len(gestures.set_aside), count=gestures.discard_size)
    if decision == "turn":
        return _words_of_a_turn(gestures)
    if taking := offer.question(gestures):
        return taking
    if decision == "head_start" and game.forbids(view, "lay") and not gestures.discard_size:
        return pieces.portrait("u"), say("get-question-head_start-over")
    if decision == "head_start":
        key = "get-question-head_start-discard" if gestures.discard_size else "get-question-head_start"
        return pieces.portrait("u"), say(key)
    if decision == "target":
        source = source_name(game, view.asked_by)
        return icon_picture("person", theme.BRASS), say("get-question-target", card=source)
    if decision == "answer" and view.pending:
        card = game.card(view.pending.card)
        return pieces.face_picture(card, gestures.game.setup.pictures), say(
            "get-question-answer", card=card.title()
        )
    others: dict[str | None, tuple[Picture, object]] = {
        "start": (pieces.start, 0),
        "bonus_play": (partial(pieces.badge, "+1"), view.plays_left),
        "bonus_discard": (partial(pieces.badge, "-1"), view.discards_left),
        "forced_discard": (BIN, counted(cards_owed(view))),
        "rescue": (pieces.portrait("monster"), 0),
    }
    if decision not in others:
        return None
    picture, count = others[decision]
    return picture, say(f"get-question-{decision}", count=count)


def _words_of_a_turn(gestures: Gestures) -> tuple[Picture, Wording] | None:
    if not gestures.hand:
        return pieces.back, say("get-question-empty")
    if not gestures.face_up:
        return icon_picture("grab", theme.BRASS), say("get-question-peek")
    if gestures.must_pass:
        return icon_picture("lock", theme.BRASS), say("get-question-pass")
    key = "get-question-must-discard" if gestures.game.forbids(gestures.view, "lay") else "get-question-stuck"
    stuck = say(key, count=counted(gestures.discard_size))
    return None if gestures.playable else (BIN, stuck)


def _button(key: str, label: Wording, command: Command, look: Look, keys: str = "") -> Widget:
    button = Button(label, command, look=look, height=QUESTION_BUTTON).named(key)
    return button.explained(say("ui-with-keys", label=label, keys=keys.upper()) if keys else None)


def _buttons(gestures: Gestures) -> list[Widget]:
    play = gestures.table.play
    if gestures.asks_unseen:
        take_up = _button("take-up", say("get-button-look"), gestures.table.take_up_hand, PLAIN)
        allow = _button("allow", say("get-button-allow"), gestures.allow_unseen, PRIMARY, END_KEY)
        return [take_up.explained(say("get-button-look-help")), allow]
    if gestures.set_aside:
        return [_button("take-back", say("get-button-keep"), gestures.take_back, PLAIN)]
    playable = gestures.playable if gestures.face_up else []
    # Declining is lit once it is all that is left to do.
    has_a_pick = gestures.offered or not gestures.sees_the_offer
    look = PRIMARY if gestures.stuck and not (gestures.discard_size or has_a_pick) else PLAIN
    buttons = [
        _button(f"target-{each.seat}", gestures.game.setup.seat_name(each.seat), partial(play, each), PRIMARY)
        for each in gestures.legal
        if isinstance(each, Target)
    ]
    if Allow() in gestures.legal:
        for card in [each for each in playable if not each.needs_seat][:1]:
            label = say("get-button-answer", card=card.title())
            buttons.append(_button("answer", label, partial(play, Play(card.name)), PRIMARY))
        buttons.append(_button("allow", say("get-button-allow"), partial(play, Allow()), look, END_KEY))
    # Whether a seat may pass tells what it holds.
    if Done() in gestures.legal and (gestures.decision != "turn" or gestures.must_pass or not gestures.hand):
        buttons.append(_button("done", tooltips.done_label(gestures), partial(play, Done()), look, END_KEY))
    return buttons


def _question(gestures: Gestures) -> Widget | None:
    """The pill over the hand, which names any unusual decision and holds its buttons."""
    if (words := _question_words(gestures)) is None:
        return None
    picture, wording = words
    label = Label(wording, theme.BODY.coloured(theme.CREAM, "#FBE3A8"), lines=1).growing()
    row = Row(Image(picture, QUESTION_PICTURE), label, *(_buttons(gestures) or [Space(2)]))
    pill = Box(row, QUESTION_PLATE, (theme.S + 2, 0, theme.XS + 1, 0))
    return pill.sized(height=QUESTION_HEIGHT).named("question")
