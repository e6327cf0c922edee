"""Rows, columns, boxes and layers."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import ClassVar, Literal

from pygame import Rect, Surface

from game.ui import theme
from game.ui.context import px
from game.ui.kit.widget import Attention, Pixel, Widget
from game.ui.paint.plates import paint_plate
from game.ui.theme import Plate

Cross = Literal["start", "centre", "end", "stretch"]
Padding = float | tuple[float, float] | tuple[float, float, float, float]
"""All round; or sideways and upright; or left, top, right and bottom."""


def _aligned(align: Cross, room: int, wanted: int) -> tuple[int, int]:
    """The offset and the length of something within a length."""
    length = room if align == "stretch" else min(room, wanted)
    spare = room - length
    return {"centre": spare // 2, "end": spare}.get(align, 0), length


def _shared(children: list[Widget], lengths: list[int], room: int) -> list[int]:
    """The lengths once the growing children have shared what the others leave."""
    growth = sum(child.growth for child in children)
    if not growth:
        return lengths
    taken = sum(length for child, length in zip(children, lengths, strict=True) if not child.growth)
    spare = max(0, room - taken)
    return [
        int(spare * child.growth / growth) if child.growth else length
        for child, length in zip(children, lengths, strict=True)
    ]


class Space(Widget):
    """A gap of a fixed size, or with none, one that takes the room that is left."""

    def __init__(self, size: float | None = None) -> None:
        super().__init__()
        if size is None:
            self.growing()
        else:
            self.sized(size, size)


class _Series(Widget):
    """Widgets one after another, with a gap between them."""

    usual_align: ClassVar[Cross]

    def __init__(self, *children: Widget | None, gap: float = theme.S, align: Cross | None = None) -> None:
        super().__init__(children)
        self.gap = px(gap)
        self.align = align or self.usual_align

    def _gaps(self) -> int:
        return self.gap * max(0, len(self.children) - 1)


class Column(_Series):
    usual_align = "stretch"

    def measure(self, width: int) -> Pixel:
        sizes = [child.size_within(width) for child in self.children]
        return max((size[0] for size in sizes), default=0), sum(size[1] for size in sizes) + self._gaps()

    def place(self, box: Rect) -> None:
        self.rect = box
        sizes = [child.size_within(box.width) for child in self.children]
        heights = _shared(self.children, [size[1] for size in sizes], box.height - self._gaps())
        top = box.top
        for child, size, height in zip(self.children, sizes, heights, strict=True):
            offset, width = _aligned(self.align, box.width, size[0])
            child.place(Rect(box.left + offset, top, width, height))
            top += height + self.gap


class Row(_Series):
    usual_align = "centre"

    def _widths(self, width: int) -> list[int]:
        room = left = width - self._gaps()
        widths = []
        for child in self.children:
            widths.append(0 if child.growth else child.size_within(max(0, left))[0])
            left -= widths[-1]
        return _shared(self.children, widths, room)

    def measure(self, width: int) -> Pixel:
        sizes = [
            child.size_within(room) for child, room in zip(self.children, self._widths(width), strict=True)
        ]
        return sum(size[0] for size in sizes) + self._gaps(), max((size[1] for size in sizes), default=0)

    def place(self, box: Rect) -> None:
        self.rect = box
        left = box.left
        for child, width in zip(self.children, self._widths(box.width), strict=True):
            offset, height = _aligned(self.align, box.height, child.size_within(width)[1])
            child.place(Rect(left, box.top + offset, width, height))
            left += width + self.gap


class Flow(_Series):
    """A row that goes on to more lines when it is full."""

    usual_align = "start"

    def _boxes(self, width: int) -> list[Rect]:
        lines: list[list[Rect]] = [[]]
        left = top = 0
        for child in self.children:
            size = child.size_within(width)
            if lines[-1] and left + size[0] > width:
                left, top = 0, max(box.bottom for box in lines[-1]) + self.gap
                lines.append([])
            lines[-1].append(Rect((left, top), size))
            left += size[0] + self.gap
        return [box.move(_aligned(self.align, width, line[-1].right)[0], 0) for line in lines for box in line]

    def measure(self, width: int) -> Pixel:
        boxes = self._boxes(width)
        return boxes[0].unionall(boxes[1:]).size if boxes else (0, 0)

    def place(self, box: Rect) -> None:
        self.rect = box
        for child, place in zip(self.children, self._boxes(box.width), strict=True):
            child.place(place.move(box.topleft))


class Box(Widget):
    """Padding round a widget, on a plate if it has one. A plate hides what is behind it from the pointer."""

    def __init__(self, child: Widget, plate: Plate | None = None, padding: Padding = 0) -> None:
        super().__init__([child])
        self.plate = plate
        self.takes_pointer = plate is not None
        sides = padding if isinstance(padding, tuple) else (padding, padding)
        self.left, self.top, self.right, self.bottom = (px(side) for side in (sides * 2)[:4])

    def measure(self, width: int) -> Pixel:
        inner = self.children[0].size_within(width - self.left - self.right)
        return inner[0] + self.left + self.right, inner[1] + self.top + self.bottom

    def place(self, box: Rect) -> None:
        self.rect = box
        width, height = box.width - self.left - self.right, box.height - self.top - self.bottom
        self.children[0].place(Rect(box.left + self.left, box.top + self.top, max(0, width), max(0, height)))

    def paint(self, surface: Surface, attention: Attention) -> None:
        if self.plate:
            paint_plate(surface, self.plate, self.rect)
        super().paint(surface, attention)


class Layers(Widget):
    """Widgets that fill one box, the last on top."""

    def __init__(self, *children: Widget | None) -> None:
        super().__init__(children)


class Pinned(Widget):
    """A widget at its own size, in the middle, at a side or in a corner of the room that it is given."""

    def __init__(self, child: Widget, across: Cross = "centre", down: Cross = "centre") -> None:
        super().__init__([child])
        self.across = across
        self.down = down

    def place(self, box: Rect) -> None:
        self.rect = box
        wanted = self.children[0].size_within(box.width)
        left, width = _aligned(self.across, box.width, wanted[0])
        top, height = _aligned(self.down, box.height, wanted[1])
        self.children[0].place(Rect(box.left + left, box.top + top, width, height))


class Divider(Widget):
    def __init__(self, colour: str = "#3D3026") -> None:
        super().__init__()
        self.colour = colour
        self.sized(height=1)

    def paint(self, surface: Surface, attention: Attention) -> None:
        surface.fill(self.colour, self.rect.clip(surface.get_clip()))


def in_rows(widgets: Sequence[Widget], across: int, gap: float, align: Cross | None = None) -> list[Widget]:
    """Equal columns. The last row is filled up with space."""
    rows = zip_longest(*(widgets[first::across] for first in range(across)))
    return [Row(*((each or Space()).growing() for each in row), gap=gap, align=align) for row in rows]
