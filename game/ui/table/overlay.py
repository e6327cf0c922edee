"""What is drawn over the table: the held piece, its callout and banners, with their sounds."""

import math
from collections.abc import Sequence

from pygame import Rect, Surface

from game.core.messages import Wording
from game.ui import theme
from game.ui.context import CONTEXT, px, words
from game.ui.kit.labels import Image, Label
from game.ui.kit.layout import Box, Column, Row
from game.ui.kit.tips import Callout
from game.ui.kit.widget import Attention, Pixel, Widget
from game.ui.motion import QUICK, SLOW, Moment, Tween
from game.ui.notices import LETTERS_A_SECOND
from game.ui.paint.sprites import Picture, clear, put, squeezed
from game.ui.screen import TIP_DELAY
from game.ui.sound import Speaker
from game.ui.table.stage import Stage
from game.ui.table.tool import Explanation
from game.ui.theme import Plate

BANNER_SECONDS, LONGEST_WAIT = 1.5, 9.0
MESSAGE_LINES = 4
BANNER_WIDEST, BANNER_PICTURE = 560, 72
HEIGHT_ON_BOARD = 0.16
FIRST_SIZE = 0.7
BANNER_PLATE = Plate("#33271F", "#181110", theme.BRASS, theme.PANEL_CORNER, rim_width=2, shadow=12)
HAND_TREMOR = 16
STAND_OFFS = range(0, 200, 24)
"""How far from its anchor a gesture's callout may stand, nearest first."""


def _standing_off(callout: Callout, surface: Surface, anchor: Rect, clear_of: Sequence[Rect]) -> Rect:
    """The anchor, grown until the callout beside it hides nothing: in a corner, no side may be free."""
    for stand_off in STAND_OFFS:
        grown = anchor.inflate(2 * px(stand_off), 2 * px(stand_off))
        box = callout.box_beside(surface, grown, clear_of)
        if box.collidelist([anchor, *clear_of]) < 0:
            return grown
    return anchor


class Banner:
    """Words over the board for a moment."""

    def __init__(self, content: Widget, seconds: float, delay: float) -> None:
        self.moment = Moment(seconds, delay)
        self._entrance = Tween(SLOW, delay)
        self._exit: Tween | None = None
        CONTEXT.redraw_at(self.moment.end - QUICK)
        card = Box(content, BANNER_PLATE, (theme.XL + theme.XS, theme.M))
        margin = px(2 * BANNER_PLATE.shadow)
        box = Rect((margin, margin), card.size_within(px(BANNER_WIDEST)))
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


class Overlay:
    def __init__(self, speaker: Speaker) -> None:
        self.speaker = speaker
        self._sounds: list[tuple[float, str]] = []
        self._banners: list[Banner] = []
        self._callout: Callout | None = None
        self._rest = Moment(0)
        self._hushed_at: Pixel | None = None

    @property
    def announcing(self) -> bool:
        return bool(self._banners)

    def sound(self, name: str, delay: float = 0) -> None:
        self._sounds.append((CONTEXT.now + (0 if CONTEXT.reduced_motion else delay), name))

    def announce(
        self, title: Wording, picture: Picture | None = None, note: Wording = "", delay: float = 0
    ) -> None:
        texts = Column(Label(title, theme.TITLE, lines=2), Label(note, theme.QUIET) if note else None, gap=0)
        row = Row(Image(picture, BANNER_PICTURE) if picture else None, texts, gap=theme.L)
        self._banners.append(Banner(row, BANNER_SECONDS, 0 if CONTEXT.reduced_motion else delay))

    def tell(self, title: Wording, message: Wording) -> None:
        """A banner to be read, once the others have gone. With too many waiting, the log alone has it."""
        wait = max([0.0, *(each.moment.end - CONTEXT.now for each in self._banners)])
        if wait <= LONGEST_WAIT:
            heading = Label(title, theme.STRONG.coloured(theme.BRASS), lines=1)
            texts = Column(heading, Label(message, theme.SUBTITLE, lines=MESSAGE_LINES), gap=theme.XS)
            seconds = min(LONGEST_WAIT, BANNER_SECONDS + len(words(message)) / LETTERS_A_SECOND)
            self._banners.append(Banner(texts, seconds, wait))

    def hush(self, pointer: Pixel) -> None:
        """What was just played needs no explaining, and a callout would hide the reply."""
        self._hushed_at = pointer

    def wake(self, pointer: Pixel | None = None) -> None:
        """By a key, or by a pointer that has moved on."""
        if pointer is None or math.dist(pointer, self._hushed_at or pointer) > px(HAND_TREMOR):
            self._hushed_at = None

    def clear(self) -> None:
        self._sounds, self._banners, self._callout = [], [], None

    def update(self) -> None:
        for name in {name for moment, name in self._sounds if moment <= CONTEXT.now}:
            self.speaker.play(name)
        self._sounds = [each for each in self._sounds if each[0] > CONTEXT.now]
        self._banners = [each for each in self._banners if not each.moment.done]

    def paint(
        self, surface: Surface, stage: Stage, explanation: Explanation | None, in_sight: Sequence[Rect]
    ) -> None:
        """`in_sight` is what the screen would have no callout hide."""
        if showing := [each for each in self._banners if each.moment.showing]:
            max(showing[::-1], key=lambda each: each.moment.start).paint(surface, stage.box)
        stage.tool.paint_held(surface, stage.camera)
        stage.tool.callout_box = None
        if explanation is None or (self._hushed_at and not explanation.at_once):
            self._callout = None
            return
        if self._callout is None or self._callout.content != explanation.content:
            self._callout = Callout(explanation.content)
            # A moment has the whole table drawn again, which a drag cannot afford at each new callout.
            if not explanation.at_once:
                self._rest = Moment(TIP_DELAY)
        if explanation.at_once or self._rest.done:
            anchor, clear_of = explanation.anchor, [*explanation.clear_of, *in_sight]
            if explanation.may_stand_off:
                anchor = _standing_off(self._callout, surface, anchor, clear_of)
            self._callout.paint(surface, anchor, clear_of)
            stage.tool.callout_box = self._callout.box.rect
