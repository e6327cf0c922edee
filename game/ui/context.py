"""What every widget and picture of the one window shares: scale, language and the frame's time."""

from dataclasses import dataclass, field

from game.core.messages import Wording
from game.files.texts import Texts
from game.ui import theme

Point = tuple[float, float]


@dataclass
class Context:
    scale: float = 1.0
    compact: bool = False
    texts: Texts = field(default_factory=Texts)
    reduced_motion: bool = False
    now: float = 0.0
    moving_until: float = 0.0
    alarms: set[float] = field(default_factory=set)
    overlay_is_moving: bool = False
    """Asks for one more frame, in which only what is held over the table need be drawn anew."""
    command_key: int | None = None
    """The key that is down, if it was pressed to do something rather than to type."""
    changes: int = 0
    """Counts all that can change a picture, other than the pointer's moving."""

    @property
    def measures(self) -> theme.Measures:
        return theme.COMPACT if self.compact else theme.ROOMY

    def fit(self, size: tuple[int, int], wanted_scale: float, density: float = 1) -> None:
        """Choose the scale for a window. A wanted scale of 0 follows the window; none may clip the layout.

        `size` is in pixels, of which a dense screen has `density` to each of the desktop's points.
        """
        width, height = size
        following = max(density, min(width / theme.ROOMY_WINDOW[0], height / theme.ROOMY_WINDOW[1]))
        largest = min(width / theme.SMALLEST_WINDOW[0], height / theme.SMALLEST_WINDOW[1])
        self.scale = min(wanted_scale * density or following, largest)
        narrow, low = theme.COMPACT_BELOW
        self.compact = width / self.scale < narrow or height / self.scale < low

    def redraw_at(self, moment: float) -> None:
        """Ask for one frame later on. An idle window draws no others."""
        self.alarms.add(moment)


CONTEXT = Context()


def px(units: float) -> int:
    return round(units * CONTEXT.scale)


def words(wording: Wording) -> str:
    """Marked text in the window's language."""
    return CONTEXT.texts.marked(wording)
