"""Shows a step's events one after another. The state has already changed; only the picture lags behind."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Iterable
from typing import Generic, TypeVar

from game.core.events import Event
from game.core.messages import Wording
from game.ui.context import CONTEXT
from game.ui.kit.widget import Command
from game.ui.motion import SLOW, Tween
from game.ui.paint.sprites import Picture
from game.ui.table.board import Table

E = TypeVar("E", bound=Event)


class Playback(ABC, Generic[E]):
    """A board's `Animations` extends it. Motions, sounds and banners start at `delay` seconds from now."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.delay = 0.0
        self._due: deque[tuple[float, Command]] = deque()
        self._free_at = 0.0

    @abstractmethod
    def animate(self, event: E) -> None:
        """Start what shows an event, and `wait` for as long as it holds back the next."""

    def play(self, events: Iterable[E]) -> None:
        """They follow whatever is still playing, unless that is skipped first."""
        self.delay = max(0, self._free_at - CONTEXT.now)
        for event in events:
            self.animate(event)
        self._free_at = CONTEXT.now + self.delay
        self.update()

    @property
    def busy(self) -> bool:
        return bool(self._due) or CONTEXT.now < self._free_at

    def skip(self) -> None:
        """Be at the present at once."""
        if self._due:
            CONTEXT.moving_until = min(CONTEXT.moving_until, CONTEXT.now + SLOW)
        self._due.clear()
        self._free_at = 0.0

    def update(self) -> None:
        while self._due and self._due[0][0] <= CONTEXT.now:
            moment, show = self._due.popleft()
            # What starts late is that far along already.
            self.delay = moment - CONTEXT.now
            show()
            if not self._due:
                self.catch_up()

    def catch_up(self) -> None:
        """All that was due has been shown, so the picture may be taken from the state again."""

    def wait(self, seconds: float) -> None:
        if not CONTEXT.reduced_motion:
            self.delay += seconds

    def wait_for(self, tween: Tween) -> None:
        self.delay = max(self.delay, tween.end - CONTEXT.now)

    def in_turn(self, show: Command, seconds: float) -> None:
        """For a change of picture that cannot be set up in advance. `update` makes it when its time comes."""
        self._due.append((CONTEXT.now + self.delay, show))
        self.wait(seconds)
        CONTEXT.moving_until = max(CONTEXT.moving_until, CONTEXT.now + self.delay)

    def tween(self, seconds: float = SLOW, after: float = 0) -> Tween:
        return Tween(seconds, self.delay + after)

    def sound(self, name: str, after: float = 0) -> None:
        self.table.sound(name, self.delay + after)

    def announce(
        self, title: Wording, picture: Picture | None = None, note: Wording = "", after: float = 0
    ) -> None:
        self.table.announce(title, picture, note, max(0, self.delay + after))
