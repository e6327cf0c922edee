"""News and warnings, which go by themselves and never block play."""

from dataclasses import dataclass

from game.core.messages import Wording, say
from game.ui import theme
from game.ui.context import CONTEXT, words
from game.ui.kit.buttons import FLAT, Button
from game.ui.kit.labels import Label, icon
from game.ui.kit.layout import Box, Column, Pinned, Row
from game.ui.kit.widget import Command, Widget
from game.ui.theme import Plate

SHORTEST_SECONDS = 3.5
LETTERS_A_SECOND = 18
WIDTH, COMPACT_WIDTH = 340, 280
LINK_KEY = "notice-link"
NEWS_PLATE = Plate("#33271F", theme.PANEL, theme.BRASS_DARK, shadow=8)
WARNING_PLATE = Plate("#48201A", "#2C1411", theme.RED, shadow=8)


@dataclass(frozen=True)
class Notice:
    wording: Wording
    warning: bool = False
    link: tuple[Wording, Command] | None = None
    rule: str = ""
    passing: bool = False
    """A warning that is only about the last gesture, and goes like news."""
    lasting: bool = False
    """News that stays until play moves on, however long that takes."""

    @property
    def is_news(self) -> bool:
        return not self.warning or bool(self.rule) or self.passing


class Notices:
    """One at a time. News gives way to later news, but only waits for a warning about a file."""

    def __init__(self, changed: Command) -> None:
        self.changed = changed
        self.queue: list[Notice] = []
        self._until: float | None = None

    @property
    def current(self) -> Notice | None:
        return self.queue[0] if self.queue else None

    def post(self, notice: Notice) -> None:
        if notice.is_news:
            self.drop_news()
        if notice not in self.queue:
            place = next((at for at, each in enumerate(self.queue) if each.is_news), len(self.queue))
            self.queue.insert(place, notice)
            self._until = self._until if place else None
        self.changed()

    def post_last(self, notice: Notice) -> None:
        """For what can wait until all the rest has been read."""
        self.queue.append(notice)
        self.changed()

    def post_refusal(self, wording: Wording) -> None:
        self.post(Notice(wording, warning=True, passing=True))

    def drop_news(self) -> None:
        """Forget all but the warnings about files, as when play has moved on."""
        kept = [each for each in self.queue if not each.is_news]
        if kept != self.queue:
            self.queue, self._until = kept, None
            self.changed()

    def dismiss(self) -> None:
        self.queue, self._until = self.queue[1:], None
        self.changed()

    def update(self) -> None:
        if self.current and not self.current.lasting and self._until is None:
            self._until = CONTEXT.now + SHORTEST_SECONDS + len(words(self.current.wording)) / LETTERS_A_SECOND
        if self._until is not None and CONTEXT.now >= self._until:
            self.dismiss()

    def card(self) -> Widget | None:
        notice = self.current
        if notice is None:
            return None
        small = theme.SMALL_BUTTON_HEIGHT
        link = Button(*notice.link, height=small).named(LINK_KEY) if notice.link else None
        text = Label(notice.wording, theme.BODY.sized(13), lines=12).named("notice")
        close = Button(None, self.dismiss, "cross", FLAT, theme.XL + theme.XS)
        row = Row(
            icon("warn", theme.RED_LIGHT) if notice.warning else None,
            Column(text, link, align="start").growing(),
            close.named("notice-close").explained(say("ui-close")),
            align="start",
        )
        card = Box(row, WARNING_PLATE if notice.warning else NEWS_PLATE, (theme.M, theme.M, theme.S, theme.M))
        # What it lies over must stay within reach.
        card.takes_pointer = False
        return card

    def widget(self) -> Widget | None:
        """The card in the window's corner."""
        card = self.card()
        if card is None:
            return None
        card.sized(width=COMPACT_WIDTH if CONTEXT.compact else WIDTH)
        measures = CONTEXT.measures
        margins = (measures.margin + theme.M, measures.prompt_bar + theme.M, 0, 0)
        return Box(Pinned(card, "start", "start"), padding=margins)
