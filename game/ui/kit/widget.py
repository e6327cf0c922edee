"""What all widgets share: a place, a key that outlives rebuilds, and the input they may take."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

from pygame import SYSTEM_CURSOR_ARROW, Rect, Surface

from game.core.messages import Wording
from game.ui.context import px
from game.ui.keys import Key

Pixel = tuple[int, int]
Command = Callable[[], object]
HOUSE_RULE = "house:"
"""Comes before a house rule's name, where the id of one of the game's rules would do."""

_MEASURED: list[dict[tuple["Widget", int], Pixel]] = []


@contextmanager
def measuring_once() -> Iterator[None]:
    """Nested rows and columns ask a widget its size many times over. Within this, it works each out once."""
    _MEASURED.append({})
    try:
        yield
    finally:
        _MEASURED.pop()


@dataclass(frozen=True)
class Tip:
    """An explanation beside something. With a `rule`, F1 opens it. A `refused` one is drawn in red."""

    title: Wording = ""
    body: Wording = ""
    rule: str = ""
    refused: bool = False
    footer: Wording = ""
    photo: bytes | None = field(default=None, repr=False)
    """One of `Setup.pictures`."""


@dataclass
class Attention:
    """The keys of the widgets under the pointer, held down, and with the keyboard's focus."""

    hovered: str = ""
    pressed: str = ""
    focused: str = ""
    by_keyboard: bool = False


class Widget:
    """Laid out in two passes: `measure` asks for a size within a width, and `place` gives it a box."""

    takes_pointer = False
    takes_focus = False
    pointer_shape = SYSTEM_CURSOR_ARROW

    def __init__(self, children: Sequence["Widget | None"] = ()) -> None:
        self.children = [child for child in children if child is not None]
        self.rect = Rect(0, 0, 0, 0)
        self.key = ""
        self.tip: Tip | None = None
        self.take_picture: Callable[[Path], object] | None = None
        self.growth = 0.0
        self.fixed_width: int | None = None
        self.fixed_height: int | None = None

    def named(self, key: str) -> Self:
        """Give it a key, so that it keeps its focus and its state when it moves in the tree."""
        self.key = key
        return self

    def explained(self, tip: Tip | Wording | None) -> Self:
        self.tip = tip if isinstance(tip, Tip) or tip is None else Tip(body=tip)
        return self

    def taking_pictures(self, take: Callable[[Path], object] | None) -> Self:
        """`take` gets a picture's file that is dropped on it."""
        self.take_picture = take
        return self

    def picture_taker(self, pointer: Pixel) -> "Widget | None":
        """The innermost widget at a point that takes pictures."""
        if not self.rect.collidepoint(pointer):
            return None
        inner = (child.picture_taker(pointer) for child in reversed(self.children))
        return next(filter(None, inner), self if self.take_picture else None)

    def growing(self, share: float = 1) -> Self:
        """Take a share of the room that its row or column has left."""
        self.growth = share
        return self

    def sized(self, width: float | None = None, height: float | None = None) -> Self:
        self.fixed_width = self.fixed_width if width is None else px(width)
        self.fixed_height = self.fixed_height if height is None else px(height)
        return self

    def size_within(self, width: int) -> Pixel:
        if not _MEASURED:
            return self._size_within(width)
        known = _MEASURED[-1]
        if (size := known.get((self, width))) is None:
            size = known[self, width] = self._size_within(width)
        return size

    def _size_within(self, width: int) -> Pixel:
        if self.fixed_width is not None:
            width = min(width, self.fixed_width)
            if self.fixed_height is not None:
                return width, self.fixed_height
        natural_width, natural_height = self.measure(width)
        return (
            natural_width if self.fixed_width is None else width,
            natural_height if self.fixed_height is None else self.fixed_height,
        )

    def measure(self, width: int) -> Pixel:
        sizes = [child.size_within(width) for child in self.children]
        return max((size[0] for size in sizes), default=0), max((size[1] for size in sizes), default=0)

    def place(self, box: Rect) -> None:
        self.rect = box
        for child in self.children:
            child.place(box.copy())

    def paint(self, surface: Surface, attention: Attention) -> None:
        visible = surface.get_clip()
        for child in self.children:
            if child.rect.colliderect(visible):
                child.paint(surface, attention)

    def walk(self) -> Iterator["Widget"]:
        waiting: list[Widget] = [self]
        while waiting:
            yield (widget := waiting.pop())
            waiting += widget.children[::-1]

    def under(self, pointer: Pixel) -> list["Widget"]:
        """The widgets at a point that could care, innermost first."""
        if not self.rect.collidepoint(pointer):
            return []
        for child in reversed(self.children):
            if found := child.under(pointer):
                return [*found, self]
        return [self] if self.takes_pointer or self.tip else []

    def inherit(self, old: Self) -> None:
        """Take over the state of the widget that had this key before a rebuild."""

    def press(self, pointer: Pixel) -> None:
        """The left button went down on it. It then gets every `drag`, and the `release`."""

    def drag(self, pointer: Pixel) -> None: ...

    def release(self, pointer: Pixel) -> None: ...

    def wheel(self, pointer: Pixel, notches: float) -> bool:
        """Whether it used the wheel. Notches are positive away from the user."""
        return False

    def key_down(self, key: Key) -> bool:
        """Whether it used a key that was pressed while it had the focus."""
        return False

    def type(self, text: str) -> None: ...


DIGITS = 4
"""Ten tenths must make a step."""


class WholeSteps:
    """A trackpad sends many small fractions of a notch. They add up, until the way changes."""

    def __init__(self) -> None:
        self._left_over = 0.0

    def add(self, steps: float) -> int:
        """The whole steps that are now due."""
        if steps * self._left_over < 0:
            self._left_over = 0.0
        total = self._left_over + steps
        whole = int(round(total, DIGITS))
        self._left_over = total - whole
        return whole
