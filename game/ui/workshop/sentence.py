"""Sentences whose parts can be clicked. Their words come from the texts, so each language keeps its order."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from pygame import Rect

from game.core.messages import Wording, say
from game.ui import theme
from game.ui.context import CONTEXT, px
from game.ui.kit.buttons import Clickable
from game.ui.kit.labels import Label
from game.ui.kit.layout import Box, Column, Divider, Row
from game.ui.kit.widget import Command, Pixel, Widget
from game.ui.paint import text
from game.ui.theme import Plate, TextStyle

Phrase = list[str | Widget]
"""Words, with their spaces, and the parts between them."""

WORDS = theme.BODY.sized(15)
PART = theme.TextStyle(theme.MEDIUM, WORDS.size, WORDS.leading, "#FBD98A")
PART_PLATE = Plate("#463620", corner=6)
MISFIT_PLATE = Plate("#55201B", rim=theme.RED_LIGHT, corner=6)
PART_PADDING = (5, 2)
LINE_HEIGHT, LINE_GAP = 26, 3
INDENT = 14

FIRST_SLOT = 0xE100
SLOT = re.compile("([\ue100-\ue1ff])")
"""A character of private use keeps a part's place while the text is worded."""


def slot(number: int) -> str:
    return chr(FIRST_SLOT + number)


def filled(worded: str, parts: Sequence[Phrase]) -> Phrase:
    """A text with a part in each of its slots."""
    by_slot = {slot(number): each for number, each in enumerate(parts)}
    return [item for piece in SLOT.split(worded) for item in by_slot.get(piece, [piece])]


def phrase(key: str, /, **args: Any) -> Phrase:
    """A text whose arguments may be parts, or other phrases."""
    names = [name for name, value in args.items() if isinstance(value, Widget | list)]
    parts = [args[name] if isinstance(args[name], list) else [args[name]] for name in names]
    slots = {name: slot(number) for number, name in enumerate(names)}
    return filled(CONTEXT.texts.plain(say(key, **args | slots)), parts)


def joined(phrases: Iterable[Phrase], key: str) -> Phrase:
    """`key` is a text with a `first` and a `second`."""
    whole: Phrase = []
    for each in phrases:
        whole = phrase(key, first=whole, second=each) if whole else each
    return whole


def part(key: str, shown: Wording, command: Command, fits: bool = True) -> Widget:
    label = Label(shown, PART if fits else PART.coloured(theme.RED_LIGHT))
    return Clickable(label, command, PART_PLATE if fits else MISFIT_PLATE, PART_PADDING).named(key)


class Sentence(Widget):
    """It breaks only at spaces, so a comma stays with the part before it."""

    def __init__(self, items: Phrase, style: TextStyle = WORDS) -> None:
        # Each word's width is rounded up, which makes part of the space.
        self.space = text.width_of(" ", style) - 1
        self.groups: list[list[Widget]] = [[]]
        for item in items:
            if isinstance(item, Widget):
                self.groups[-1].append(item)
                continue
            for index, word in enumerate(item.split(" ")):
                if index and self.groups[-1]:
                    self.groups.append([])
                if word:
                    self.groups[-1].append(Label(word, style))
        super().__init__([each for group in self.groups for each in group])

    def _boxes(self, width: int) -> list[Rect]:
        boxes: list[Rect] = []
        left = top = bottom = 0
        for group in filter(None, self.groups):
            sizes = _sizes(group, width)
            if left and left + sum(size[0] for size in sizes) > width:
                left, top = 0, bottom + px(LINE_GAP)
            for each_width, height in sizes:
                boxes.append(Rect(left, top, each_width, max(height, px(LINE_HEIGHT))))
                left, bottom = left + each_width, max(bottom, boxes[-1].bottom)
            left += self.space
        return boxes

    def measure(self, width: int) -> Pixel:
        return Rect(0, 0, 0, 0).unionall(self._boxes(width)).size

    def place(self, box: Rect) -> None:
        self.rect = box
        for child, place in zip(self.children, self._boxes(box.width), strict=True):
            child.place(place.move(box.topleft))


def _sizes(group: list[Widget], width: int) -> list[Pixel]:
    """The widest of a group wraps, in the room that the others leave."""
    sizes = [each.size_within(width) for each in group]
    widest = sizes.index(max(sizes))
    others = sum(size[0] for size in sizes) - sizes[widest][0]
    sizes[widest] = group[widest].size_within(width - others)
    return sizes


def line(items: Phrase, *tools: Widget | None) -> Widget:
    """A sentence, with its buttons at the far end."""
    return Row(Sentence(items).growing(), *tools, gap=0, align="start")


def lines(*rows: Widget | None) -> Widget:
    return Column(*rows, gap=theme.XS)


def indented(*rows: Widget | None) -> Widget:
    """What belongs to the line above."""
    bar = Divider(theme.LINE).sized(width=2)
    return Box(
        Row(bar, lines(*rows).growing(), gap=INDENT - theme.XS, align="stretch"), padding=(theme.XS, 0, 0, 0)
    )
