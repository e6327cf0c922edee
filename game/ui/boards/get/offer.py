"""The cards that a steal or a search offers, spread face up over the hand."""

from collections import Counter
from functools import partial

from pygame import Surface

from game.core.messages import Wording, say
from game.core.tasks import Pick
from game.rules.get.cards import HIDDEN
from game.rules.get.taking import Search, Steal, taking
from game.ui import theme
from game.ui.boards.get import pieces
from game.ui.boards.get.gestures import Gestures
from game.ui.context import CONTEXT
from game.ui.kit.buttons import Clickable
from game.ui.kit.labels import Image, Label
from game.ui.kit.layout import Box, Column, Row
from game.ui.kit.scroll import Scroll
from game.ui.kit.widget import Pixel, Widget
from game.ui.paint import sprites
from game.ui.paint.sprites import Picture, icon_picture
from game.ui.theme import Plate

CARD, SMALL_CARD, COPIES_HEIGHT = 92, 60, 16
MOST_LARGE, MOST_IN_A_ROW, MOST_ROWS = 6, 10, 3
DIMNESS = 0.55
TRAY = Plate("#33271F", "#1C1411", theme.BRASS, theme.ROW_CORNER, rim_width=1.5, shadow=4)
CHOSEN = Plate("#4A3A22", rim=theme.BRASS, rim_width=2, corner=theme.S)


def question(gestures: Gestures) -> tuple[Picture, Wording] | None:
    task = taking(gestures.view) if gestures.decision else None
    if isinstance(task, Steal):
        name = gestures.game.setup.seat_name(1 - task.seat)
        return icon_picture("mask", theme.BRASS), say("get-question-steal", name=name, count=task.count)
    if task is None:
        return None
    is_in_vain = gestures.sees_the_offer and not gestures.offered
    key = "get-question-search-in-vain" if is_in_vain else "get-question-search"
    return icon_picture("search", theme.BRASS), say(key, where=task.where, count=task.count)


class PeekHandle(Box):
    """Shows a secret offer while the button is down. The card on which it is let go is taken."""

    def __init__(self, gestures: Gestures) -> None:
        super().__init__(Label(say("get-offer-peek"), theme.NOTE, 1, "centre"), theme.ROW_PLATE, theme.S)
        self.gestures = gestures

    def press(self, pointer: Pixel) -> None:
        self.gestures.peek(True)

    def release(self, pointer: Pixel) -> None:
        gestures = self.gestures
        name = gestures.places.offer_at(pointer)
        gestures.peek(False)
        if name in gestures.offered:
            gestures.table.play(Pick(gestures.offered.index(name)))


def tray(gestures: Gestures) -> Widget | None:
    gestures.places.offers = {}
    task = taking(gestures.view) if gestures.decision else None
    if task is None:
        return None
    cards = _spread(gestures, task) if gestures.sees_the_offer else None
    gestures.places.tray = cards or Widget()
    needs_peek = gestures.hands.must_peek and isinstance(task, Search) and task.where == "deck"
    handle = PeekHandle(gestures).named("offer-peek") if needs_peek else None
    return Box(Column(cards, handle, align="centre"), TRAY, theme.S).named("offer")


def _spread(gestures: Gestures, task: Steal | Search) -> Widget:
    """One of each card, with its number of copies. Those that may be taken come first."""
    view, victim = gestures.view, 1 - task.seat
    copies = Counter(view.searched)
    if isinstance(task, Steal):
        copies = Counter(view.seen[victim]) + Counter(
            {HIDDEN: view.hand_sizes[victim] - len(view.seen[victim])}
        )
    names = list(dict.fromkeys([*gestures.offered, *copies]))
    size = CARD if len(names) <= MOST_LARGE and not CONTEXT.compact else SMALL_CARD
    has_copies = max(copies.values()) > 1
    cards = [_card(gestures, name, size, copies[name] if has_copies else None) for name in names]
    gestures.places.offers = dict(zip(names, cards, strict=True))
    starts = range(0, len(cards), MOST_IN_A_ROW)
    rows = Column(*(Row(*cards[at : at + MOST_IN_A_ROW], gap=0) for at in starts), gap=0, align="centre")
    if len(starts) <= MOST_ROWS:
        return rows
    side = size + 2 * theme.XS
    # A scroll with a new key opens at the keys' card.
    window = Scroll(rows, f"offer-{gestures.key_offer}").named(f"offer-cards-{gestures.key_offer}")
    return window.sized(MOST_IN_A_ROW * side + theme.M, MOST_ROWS * (side + COPIES_HEIGHT))


def _dimmed(picture: Picture, size: int) -> Surface:
    return sprites.tinted(picture(size), theme.PANEL, DIMNESS)


def _card(gestures: Gestures, name: str, size: int, copies: int | None) -> Widget:
    """With `copies`, there is a line under it for their number."""
    is_offered = name in gestures.offered
    picture = (
        pieces.back
        if name == HIDDEN
        else pieces.face_picture(gestures.game.card(name), gestures.game.setup.pictures)
    )
    content: Widget = Image(picture if is_offered else partial(_dimmed, picture), size)
    if copies is not None:
        count = Label(say("get-offer-copies", count=copies) if copies > 1 else "", theme.SMALL, 1)
        content = Column(content, count.sized(height=COPIES_HEIGHT), gap=0, align="centre")
    if not is_offered:
        return Box(content, Plate(None), theme.XS)
    option = gestures.offered.index(name)
    is_chosen = gestures.table.by_keyboard and option == gestures.key_offer
    take = partial(gestures.table.play, Pick(option))
    return Clickable(content, take, CHOSEN if is_chosen else Plate(None), theme.XS).named(f"offer-{option}")
