"""What the pointer and the keys work on the cloth: a game's own board, or the free hand."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar

from pygame import FRect, Rect, Surface

from game.ui.context import Point
from game.ui.keys import Key
from game.ui.kit.tips import Content
from game.ui.kit.widget import Tip
from game.ui.table.camera import Camera


@dataclass(frozen=True)
class Explanation:
    """A callout beside some pixels. It waits for the pointer to rest, unless it is `at_once`."""

    content: Tip | Content
    anchor: Rect
    at_once: bool = False
    clear_of: tuple[Rect, ...] = ()
    """What the callout should not hide, if it can help it."""
    may_stand_off: bool = False
    """Whether it would sooner leave the anchor's side than hide any of that."""


class Tool:
    """Places are in the board's units."""

    callout_box: Rect | None = None
    """Where its explanation was drawn in the last frame, for labels to keep clear of."""

    def paint_preview(self, surface: Surface, camera: Camera) -> None:
        """Lit places, ghosts and rulers, over the pieces, in each frame."""

    def paint_held(self, surface: Surface, camera: Camera) -> None:
        """What is held or in flight, over the whole window, in each frame."""

    def explanation(self) -> Explanation | None:
        """What the pointer, the keyboard's cursor or the held piece is over."""
        return None

    @property
    def holding(self) -> bool:
        """Whether a piece is in the hand, by a drag or since a click."""
        return False

    @property
    def invites_a_press(self) -> bool:
        """Whether a press where it is aimed would pick something up or play, rather than pan."""
        return False

    def aim(self, place: Point | None) -> None:
        """The pointer is here, with or without a piece. None is off the board."""

    def grab(self, place: Point) -> None:
        """The button went down here: pick something up, or the drag will pan."""

    def tapped(self) -> None:
        """The press that picked a piece up was only a click. The piece stays in the hand unless put back."""

    def drop(self, place: Point | None) -> None:
        """Let go of the held piece. None is off the board; `table.pointer` says where."""

    def click(self, place: Point) -> None:
        """A click that picked nothing up."""

    def cancel(self) -> bool:
        """Put back what is held, or else drop any selection. Returns whether there was anything to do."""
        return False

    def right_click(self) -> None:
        self.cancel()

    def lose_input(self) -> None:
        """A dialog has opened: end whatever lasts only while a button is down."""

    def wheel(self, notches: float) -> bool:
        """Whether the board used the wheel, which otherwise zooms."""
        return False

    def key_down(self, key: Key) -> bool:
        """Arrows, Enter and Space come only while the board has the focus; other keys always do."""
        return False

    def key_up(self, key: Key) -> None:
        return


class Staged(Tool, ABC):
    """What a stage shows: a game's board, or a level in the editor."""

    closest_zoom: ClassVar[float] = 200
    """The most design units that one of the board's units may take up."""
    pieces_follow_pointer: ClassVar[bool] = True
    """Unless `paint_pieces` depends on where the pointer is, its picture is kept through a drag."""

    @abstractmethod
    def area(self) -> FRect:
        """All that there is to see, in the board's units."""

    def first_area(self) -> FRect:
        """What the camera shows at first."""
        return self.area()

    def pictured_area(self) -> FRect:
        """What a saved game's picture must show."""
        return self.area()

    def clear_box(self, box: Rect) -> Rect:
        """The part of the cloth that the camera fits things into: all but what `over_board` keeps covered."""
        return box

    def paint_ground(self, surface: Surface, camera: Camera) -> None:
        """What never changes, on a clear surface. It is drawn once for each resting place of the camera."""

    @abstractmethod
    def paint_pieces(self, surface: Surface, camera: Camera) -> None:
        """All else that lies on the board, in each frame. The save's picture shows it, so draw no secret."""
