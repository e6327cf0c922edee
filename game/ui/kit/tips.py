"""Callouts: a paper bubble that points at what it explains."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Protocol

from pygame import Rect, Surface

from game.core.messages import Wording, say
from game.ui import theme
from game.ui.context import CONTEXT, px
from game.ui.kit.labels import Image, Label, chip
from game.ui.kit.layout import Box, Column, Divider, Pinned, Row
from game.ui.kit.widget import HOUSE_RULE, Attention, Tip, Widget
from game.ui.paint import sprites, svg
from game.ui.paint.cache import cached
from game.ui.paint.plates import paint_plate
from game.ui.theme import Plate

WIDEST = 310
TAIL, PHOTO = 12, 160
REFUSED_PLATE = replace(theme.PAPER_PLATE, rim=theme.RED, rim_width=2)
KEY_PLATE = Plate(None, rim="#A8987E", corner=5)
TAIL_COLOUR = "#F6ECD4"
SIZE_STEP = 4
"""Bubbles grow in steps, so that a changing figure does not need a new plate in each frame."""


def tip_widget(tip: Tip) -> Widget:
    title = Label(tip.title, theme.NAME.sized(15).coloured(theme.INK)) if tip.title else None
    body = Label(tip.body, theme.BODY.coloured(theme.INK_SOFT if title else theme.INK, theme.INK))
    colour, mark = (theme.RED, "cross") if tip.refused else (theme.BRASS_DARK, "")
    rule = (
        chip(tip.rule, colour, icon_name=mark) if tip.rule and not tip.rule.startswith(HOUSE_RULE) else None
    )
    return Column(
        Row(rule, title) if title or rule else None,
        Pinned(Image(partial(_photo, tip.photo), PHOTO)) if tip.photo else None,
        body if tip.body else None,
        *_footer(tip),
        gap=theme.S - 2,
    )


@cached
def _photo(data: bytes, size: int) -> Surface:
    shape = svg.render(svg.fill(svg.rounded(0, 0, size, size, px(theme.S)), theme.PAPER), (size, size))
    photo = sprites.photo(data, shape.size)
    return sprites.masked(photo, shape) if photo else shape


def rule_link(rule: str) -> Wording:
    return say("house-read-rule" if rule.startswith(HOUSE_RULE) else "ui-read-rule")


def _footer(tip: Tip) -> list[Widget]:
    if not (tip.footer or tip.refused):
        return []
    note = Label(tip.footer, theme.NOTE.coloured(theme.INK_SOFT, theme.INK)).growing()
    if not (tip.rule and tip.refused):
        return [Divider(theme.PAPER_LINE), Row(note)]
    key = Box(Label("F1", theme.SMALL.coloured(theme.INK_SOFT)), KEY_PLATE, (5, 1))
    link = Label(rule_link(tip.rule), theme.STRONG.sized(13).coloured("#A82015"))
    return [Divider(theme.PAPER_LINE), Row(note, key, link, gap=theme.S - 2)]


def _beside(size: tuple[int, int], anchor: Rect, window: Rect, clear_of: Sequence[Rect]) -> Rect:
    """Beside the anchor where there is room, right first; below or above it at the window's top or bottom.

    Of those places, it takes the one that hides the fewest of `clear_of`.
    """
    gap = px(TAIL)
    right, left, below, above = (Rect((0, 0), size) for _ in range(4))
    right.midleft = (anchor.right + gap, anchor.centery)
    left.midright = (anchor.left - gap, anchor.centery)
    below.midtop = (anchor.centerx, anchor.bottom + gap)
    above.midbottom = (anchor.centerx, anchor.top - gap)
    edge = px(CONTEXT.measures.prompt_bar)
    in_a_bar = anchor.bottom <= edge + px(theme.HOUSE_BAR) or anchor.top >= window.bottom - edge
    places = [box.clamp(window) for box in ([below, above] if in_a_bar else [right, left, above, below])]
    free = (box for box in places if not box.colliderect(anchor.inflate(gap, gap)))
    return min(free, key=lambda box: len(box.collidelistall(clear_of)), default=places[0])


@cached
def _tail(direction: tuple[int, int], rim: str | None) -> Surface:
    """A triangle whose base is at the picture's centre."""
    length, overlap = px(TAIL), px(3)
    along, across = direction, (direction[1], direction[0])

    def corner(forward: float, sideways: float) -> tuple[float, float]:
        x, y = (length + 2 + along[axis] * forward + across[axis] * sideways for axis in (0, 1))
        return x, y

    half = length * 0.7
    edge = [corner(-1, -half), corner(length - 1, 0), corner(-1, half)]
    body = svg.fill(svg.outline([corner(-overlap, -half), *edge, corner(-overlap, half)]), TAIL_COLOUR)
    if rim:
        body += svg.stroke(svg.outline(edge, closed=False), rim, px(2))
    return svg.render(body, (2 * length + 4,) * 2)


class Content(Protocol):
    """A value that says more than a tip can. Its widget is built once for as long as it stays equal."""

    def widget(self) -> Widget: ...


class Callout:
    """A tip, or any other content, laid out once and then drawn beside an anchor."""

    def __init__(self, content: Tip | Content) -> None:
        self.content = content
        refused = isinstance(content, Tip) and content.refused
        self.plate = REFUSED_PLATE if refused else theme.PAPER_PLATE
        self.box = Box(
            tip_widget(content) if isinstance(content, Tip) else content.widget(), padding=(14, 10)
        )
        step = px(SIZE_STEP)
        width, height = self.box.size_within(px(WIDEST))
        self.size = (-(-width // step) * step, height)

    def box_beside(self, surface: Surface, anchor: Rect, clear_of: Sequence[Rect]) -> Rect:
        return _beside(self.size, anchor, surface.get_rect().inflate(-px(theme.L), -px(theme.L)), clear_of)

    def paint(self, surface: Surface, anchor: Rect, clear_of: Sequence[Rect] = ()) -> None:
        box = self.box_beside(surface, anchor, clear_of)
        if box != self.box.rect:
            self.box.place(box)
        paint_plate(surface, self.plate, box)
        self._paint_tail(surface, box, anchor)
        self.box.paint(surface, Attention())

    def _paint_tail(self, surface: Surface, box: Rect, anchor: Rect) -> None:
        straight = box.inflate(-px(3 * TAIL), -min(box.height, px(3 * TAIL)))
        x = max(straight.left, min(anchor.centerx, straight.right))
        y = max(straight.top, min(anchor.centery, straight.bottom))
        if anchor.right <= box.left:
            direction, base = (-1, 0), (box.left, y)
        elif anchor.left >= box.right:
            direction, base = (1, 0), (box.right, y)
        elif anchor.bottom <= box.top:
            direction, base = (0, -1), (x, box.top)
        else:
            direction, base = (0, 1), (x, box.bottom)
        tail = _tail(direction, self.plate.rim)
        surface.blit(tail, tail.get_rect(center=base))
