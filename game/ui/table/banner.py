"""Big words over the board for a moment."""

from pygame import Rect, Surface

from game.core.messages import Wording
from game.ui import theme
from game.ui.context import CONTEXT, px
from game.ui.kit.labels import Image, Label
from game.ui.kit.layout import Box, Column, Row
from game.ui.kit.widget import Attention
from game.ui.motion import QUICK, SLOW, Moment, Tween
from game.ui.paint.sprites import Picture, clear, put, squeezed
from game.ui.theme import Plate

SECONDS = 1.5
WIDEST, PICTURE = 560, 72
HEIGHT_ON_BOARD = 0.16
FIRST_SIZE = 0.7
PLATE = Plate("#33271F", "#181110", theme.BRASS, theme.PANEL_CORNER, rim_width=2, shadow=12)


class Banner:
    def __init__(self, title: Wording, picture: Picture | None, note: Wording, delay: float) -> None:
        delay = 0 if CONTEXT.reduced_motion else delay
        self.moment = Moment(SECONDS, delay)
        self._entrance = Tween(SLOW, delay)
        self._exit: Tween | None = None
        CONTEXT.redraw_at(self.moment.end - QUICK)
        texts = Column(Label(title, theme.TITLE, lines=2), Label(note, theme.QUIET) if note else None, gap=0)
        row = Row(Image(picture, PICTURE) if picture else None, texts, gap=theme.L)
        card = Box(row, PLATE, (theme.XL + theme.XS, theme.M))
        margin = px(2 * PLATE.shadow)
        box = Rect((margin, margin), card.size_within(px(WIDEST)))
        card.place(box)
        self._picture = clear(box.inflate(2 * margin, 2 * margin).size)
        card.paint(self._picture, Attention())

    def paint(self, surface: Surface, board: Rect) -> None:
        if self._exit is None and CONTEXT.now >= self.moment.end - QUICK and not CONTEXT.reduced_motion:
            self._exit = Tween(QUICK)
        size = FIRST_SIZE + (1 - FIRST_SIZE) * self._entrance.eased
        picture = self._picture if self._entrance.done else squeezed(self._picture, size, size)
        opacity = 1 - self._exit.linear if self._exit else self._entrance.eased
        put(surface, picture, (board.centerx, board.top + board.height * HEIGHT_ON_BOARD), opacity)
