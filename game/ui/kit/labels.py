"""Widgets that only show something."""

from collections.abc import Callable

from pygame import Rect, Surface

from game.core.messages import Wording
from game.ui import theme
from game.ui.context import px, words
from game.ui.kit.layout import Box, Divider, Row
from game.ui.kit.widget import Attention, Pixel, Tip, Widget
from game.ui.paint import text
from game.ui.paint.plates import paint_plate
from game.ui.paint.search import Search
from game.ui.paint.sprites import Picture, icon_picture, put
from game.ui.theme import Plate, TextStyle

MATCH = Plate("#FFB91F", corner=3, opacity=0.55)


class Label(Widget):
    """Text that wraps. If `lines` cuts it short, hovering over it shows the whole."""

    search: Search | None = None
    """Its matches are marked."""

    def __init__(
        self, wording: Wording, style: TextStyle = theme.BODY, lines: int = 0, align: text.Align = "left"
    ) -> None:
        super().__init__()
        self.wording = wording
        self.marked = words(wording)
        self.style = style
        self.most_lines = lines
        self.align = align
        self.lines: tuple[str, ...] = ()

    @classmethod
    def of_marked(cls, marked: str, style: TextStyle) -> "Label":
        """A label for text that already has its bold marks."""
        label = cls("", style)
        label.marked = marked
        return label

    @property
    def is_cut(self) -> bool:
        ends_open = bool(self.lines) and self.lines[-1].endswith(text.ELLIPSIS)
        return ends_open and not self.marked.endswith(text.ELLIPSIS)

    def measure(self, width: int) -> Pixel:
        lines = text.wrap(self.marked, self.style, width, self.most_lines)
        return max(text.width_of(line, self.style) for line in lines), px(self.style.leading) * len(lines)

    def place(self, box: Rect) -> None:
        self.rect = box
        wrap = text.balanced if self.align == "centre" else text.wrap
        self.lines = wrap(self.marked, self.style, box.width, self.most_lines)
        if self.tip is None and self.is_cut:
            self.tip = Tip(body=self.wording)

    def paint(self, surface: Surface, attention: Attention) -> None:
        if self.search and self.search.words:
            self._paint_matches(surface, self.search)
        text.paint_lines(surface, self.lines, self.style, self.rect, self.align)

    def _paint_matches(self, surface: Surface, search: Search) -> None:
        leading = px(self.style.leading)
        for index, line in enumerate(self.lines):
            top = self.rect.centery - leading * len(self.lines) // 2 + index * leading
            spare = self.rect.width - text.width_of(line, self.style)
            left = self.rect.left + {"left": 0, "centre": spare // 2, "right": spare}[self.align]
            for span in search.spans(line):
                start, end = (text.width_of(line[:place], self.style) for place in span)
                paint_plate(surface, MATCH, Rect(left + start - 1, top, end - start + 2, leading))


class Image(Widget):
    """A picture in a square. Its shadow or glow may spill out."""

    def __init__(self, picture: Picture, size: float, opacity: float = 1) -> None:
        super().__init__()
        self.picture = picture
        self.side = px(size)
        self.opacity = opacity
        self.sized(size, size)

    def paint(self, surface: Surface, attention: Attention) -> None:
        put(surface, self.picture(self.side), self.rect.center, self.opacity)


class Canvas(Widget):
    """A box that a function paints."""

    def __init__(self, painter: Callable[[Surface, Rect], object]) -> None:
        super().__init__()
        self.painter = painter

    def paint(self, surface: Surface, attention: Attention) -> None:
        self.painter(surface, self.rect)


def icon(name: str, colour: str = theme.CREAM, size: float = theme.ICON) -> Image:
    return Image(icon_picture(name, colour), size)


def chip(wording: Wording, colour: str, ink: str = theme.WHITE, icon_name: str = "") -> Widget:
    """A word on a coloured pill, such as a rule's id."""
    label = Label(wording, theme.STRONG.sized(12).coloured(ink), lines=1)
    row = Row(icon(icon_name, ink, 12) if icon_name else None, label, gap=theme.XS)
    return Box(row, Plate(colour, corner=theme.PILL), (theme.S, 3))


def heading(title: Wording, aside: Widget | None = None) -> Widget:
    """Spaced capitals over a part of a panel, with something at the right, or else a line."""
    label = Label(title, theme.CAPITALS, lines=1)
    row = Row(label.growing(), aside) if aside else Row(label, Divider().growing(), gap=theme.M)
    return Box(row, padding=(theme.S, 0))
