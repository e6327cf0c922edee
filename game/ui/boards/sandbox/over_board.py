"""What opens over the cloth: the menu, a piece seen large, a search, and the words on an empty table."""

from functools import partial

from msgspec import structs
from pygame import Rect, Surface

from game.core.messages import say
from game.rules.sandbox import faces
from game.rules.sandbox.actions import Call, Numbered
from game.rules.sandbox.state import Stack
from game.ui import theme
from game.ui.boards.sandbox import figures, pieces
from game.ui.boards.sandbox.commands import Commands, Menu, Offer
from game.ui.boards.sandbox.figures import Figure
from game.ui.boards.sandbox.hand import bar_height
from game.ui.boards.sandbox.illustrator import piece_exhibit
from game.ui.boards.sandbox.narration import Names
from game.ui.context import px
from game.ui.kit.buttons import BARE, CHOSEN, FLAT, PRIMARY, Button, Clickable
from game.ui.kit.labels import Canvas, Image, Label, icon
from game.ui.kit.layout import Box, Column, Divider, Flow, Pinned, Row
from game.ui.kit.scroll import Scroll
from game.ui.kit.widget import Command, Pixel, Widget
from game.ui.paint import sprites
from game.ui.theme import Plate

MENU_WIDTH, NUMBER_BUTTON = 280, 26
NUMBERS = (1, 2, 3, 5, 7, 10)
LARGE_WORDS_WIDTH, EMPTY_WIDTH = 280, 440
SEARCH_CARD, PIECES_A_PAGE = 160, 60
VEIL = Plate(theme.SHADOW, corner=0, opacity=0.7)


class _Beside(Widget):
    """A widget at a pixel, kept inside the cloth. A press anywhere else closes it."""

    takes_pointer = True

    def __init__(self, child: Widget, pixel: Pixel, close: Command) -> None:
        super().__init__([child])
        self.pixel = pixel
        self.close = close

    def place(self, box: Rect) -> None:
        self.rect, room = box, box.inflate(-px(theme.L), -px(theme.L))
        width, height = self.children[0].size_within(room.width)
        self.children[0].place(Rect(self.pixel, (width, min(height, room.height))).clamp(room))

    def press(self, pointer: Pixel) -> None:
        self.close()


class _Veil(Box):
    """It dims the table, until a click."""

    def __init__(self, child: Widget, close: Command) -> None:
        super().__init__(child, VEIL, theme.XL)
        self.close = close

    def release(self, pointer: Pixel) -> None:
        self.close()


def _line(gestures: Commands, offer: Offer) -> Widget:
    row = Row(
        icon(offer.icon_name, theme.MUTED, theme.L),
        Label(offer.label, theme.STRONG.sized(13), lines=1).growing(),
        Label(offer.key.upper(), theme.SMALL) if offer.key else None,
    )
    return Clickable(row, partial(gestures.choose, offer), BARE, (theme.S, 6)).named(f"do-{offer.name}")


def _numbers(gestures: Commands, menu: Menu) -> Widget:
    most = menu.things[0].figure.count

    def button(key: str, label: str | None, count: int) -> Widget:
        def choose() -> None:
            menu.count = count
            gestures.table.refresh()

        look = CHOSEN if label and count == menu.count else FLAT
        made = Button(
            label, choose if 1 <= count <= most else None, "" if label else key, look, NUMBER_BUTTON
        )
        return made.named(f"count-{key}")

    usual = (button(str(each), str(each), each) for each in NUMBERS if each <= most)
    return Row(button("minus", None, menu.count - 1), *usual, button("plus", None, menu.count + 1), gap=0)


def _menu(gestures: Commands, menu: Menu) -> Widget:
    """The numbers come last but for their own lines, so that they stay under the pointer as those change."""
    is_counted = len(menu.things) == 1 and menu.things[0].figure.count > 1 and gestures.can_act
    menu.count = min(menu.count, menu.things[0].figure.count) if is_counted else 1
    offers = gestures.offers(menu)
    counted = [_line(gestures, each) for each in offers if each.counted]
    column = Column(
        Box(Label(gestures.title(menu), theme.STRONG.coloured(theme.BRASS), lines=1), padding=(theme.S, 2)),
        *(_line(gestures, each) for each in offers if not each.counted),
        *([Divider(), _numbers(gestures, menu)] if is_counted else []),
        *counted,
        gap=2,
    )
    card = Box(Scroll(column), theme.DIALOG_PLATE, theme.S).sized(width=MENU_WIDTH).named("stack-menu")
    return _Beside(card, menu.pixel, gestures.cancel)


def _paint_enlarged(figure: Figure, surface: Surface, box: Rect) -> None:
    side = figure.sides[0]
    _, _, width, height = faces.bounds(side.look)
    sprites.put(surface, pieces.drawn(side, min(box.width / width, box.height / height)), box.center)


def _enlarged(gestures: Commands, figure: Figure) -> Widget:
    """Its words stand beside it in full, since a face may have had to cut them short."""
    side, look = figure.sides[0], figure.sides[0].look
    told = piece_exhibit(look, gestures.game.setup.pictures).lines
    column = Column(Label(look.title, theme.SUBTITLE), *map(Label, told))
    words = Box(Scroll(column), theme.DIALOG_PLATE, theme.L).sized(width=LARGE_WORDS_WIDTH)
    picture = Canvas(partial(_paint_enlarged, figure)).growing()
    row = Row(picture, Pinned(words) if side.up and told else None, gap=theme.L, align="stretch")
    return _Veil(row, gestures.cancel).named("large")


def _search(gestures: Commands, stack: Stack) -> Widget:
    def turn_page(by: int) -> None:
        gestures.search_page += by
        gestures.table.refresh()

    first, cards = gestures.search_page * PIECES_A_PAGE, []
    for place, piece in list(enumerate(stack.pieces))[first : first + PIECES_A_PAGE]:
        figure = gestures.figure(structs.replace(piece, up=True))
        side = figure.sides[0]
        size = SEARCH_CARD if figure.sort == "card" else SEARCH_CARD / 2
        picture = Image(figures.picture(figure), size).sized(
            *(each * size / max(figure.size) for each in figure.size)
        )
        card = Clickable(picture, partial(gestures.play, Numbered("pick", place)), BARE, theme.XS)
        cards.append(card.named(f"pick-{place}").explained(side.look.title if side.picture else None))
    earlier = partial(turn_page, -1) if first else None
    later = partial(turn_page, 1) if first + PIECES_A_PAGE < len(stack.pieces) else None
    pages = [
        Button(None, earlier, "up").named("search-earlier"),
        Button(None, later, "down").named("search-later"),
    ]
    title = say("sandbox-searching", what=Names(gestures.game, gestures.view).stack(stack.id))
    header = Row(
        Label(title, theme.BODY, lines=2).growing(),
        *(pages if earlier or later else []),
        Button(say("sandbox-search-done"), partial(gestures.play, Call("done")), look=PRIMARY).named("done"),
    )
    scroll = Scroll(Flow(*cards, gap=2)).named(f"search-{first}")
    tray = Box(Column(header, scroll.growing(), gap=theme.M), theme.DIALOG_PLATE, theme.L)
    return Box(tray, padding=(theme.XL, theme.XL, theme.XL, bar_height() + theme.M))


def _empty() -> Widget:
    column = Column(
        Pinned(icon("file", theme.BRASS, 2 * theme.XL)),
        Label(say("sandbox-empty-title"), theme.SUBTITLE, align="centre"),
        Label(say("sandbox-empty-help"), theme.BODY, align="centre"),
    )
    return Box(Pinned(column.sized(width=EMPTY_WIDTH).named("empty")), padding=(0, 0, 0, bar_height()))


def opened(gestures: Commands) -> Widget | None:
    view = gestures.view
    if gestures.enlarged:
        return _enlarged(gestures, gestures.enlarged)
    if gestures.menu:
        return _menu(gestures, gestures.menu)
    if view.viewer == view.seat and (searched := view.stack(view.searching or "")):
        return _search(gestures, searched)
    return None if view.stacks or any(view.hands) else _empty()
