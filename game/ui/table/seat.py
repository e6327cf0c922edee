"""What a board may know of its match: one seat's share of it."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol

from game.core.events import Event
from game.core.messages import Refusal, Wording
from game.core.setup import Seat
from game.core.tasks import Script
from game.files.settings import HandsMode


class Hands:
    """Between two people a hand is face down until its owner takes it up. Against a bot there is no cover."""

    def __init__(
        self, seats: Sequence[Seat], to_move: Callable[[], int | None], has_secret: Callable[[], bool]
    ) -> None:
        self._to_move = to_move
        self._has_secret = has_secret
        self.mode: HandsMode = "cover"
        self.people = [index for index, seat in enumerate(seats) if seat.is_human]
        self.peeking = False
        """Whether the person to move is holding their hand up, when the mode is `peek`."""
        self._holder: int | None = None
        self._mover = to_move()
        self._last_holder: int | None = None
        self.returning = False
        """Whether the covered hand is about to turn up by itself, since nobody else took theirs up."""
        self._is_unclaimed = False
        """Whether the only person's hand stays down, because someone else may still be at the screen."""

    @property
    def shared(self) -> bool:
        """Whether people who must keep secrets from each other share the screen."""
        return len(self.people) > 1 and self._has_secret()

    @property
    def viewer(self) -> int | None:
        """The seat whose view is on the screen, or None for the room's."""
        if self.listener is not None:
            return self.listener
        seat = self._to_move()
        return seat if seat in self.people and not self.covered else None

    @property
    def listener(self) -> int | None:
        """The seat whose private events the log may tell: with two people at the screen, nobody's."""
        return self.people[0] if len(self.people) == 1 and not self._is_unclaimed else None

    @property
    def covered(self) -> bool:
        """Whether the person to move has yet to take up their hand."""
        seat = self._to_move()
        is_guarded = self._is_unclaimed or (self.shared and self.mode == "cover")
        return is_guarded and seat in self.people and seat != self._holder

    @property
    def must_peek(self) -> bool:
        """Whether a hand lies face down, but for as long as its owner holds it up."""
        return self.shared and self.mode == "peek"

    @property
    def face_down(self) -> bool:
        """Whether all that tells of the hand of the person to move must be kept off the screen."""
        return self.covered or (self.must_peek and not self.peeking)

    def take_up(self) -> None:
        self._holder = self._last_holder = self._mover = self._to_move()
        self.returning = self._is_unclaimed = False

    def put_down(self) -> None:
        self._holder, self.peeking, self._mover = None, False, self._to_move()
        self._last_holder, self.returning = None, False

    def after_play(self) -> None:
        if self._to_move() != self._mover:
            last_holder = self._last_holder
            self.put_down()
            self._last_holder = last_holder

    def give_back(self) -> None:
        """Somebody has answered without taking up a hand."""
        self.returning = self.covered and self._to_move() == self._last_holder

    def reseat(self, people: list[int], has_secret: Callable[[int], bool]) -> None:
        """Whoever changed the seats must not be shown a hand that was not theirs."""
        if people != self.people:
            self.people = people
            self._is_unclaimed = len(people) == 1 and self.mode != "open" and has_secret(people[0])
            self.put_down()


class TableSeat(Protocol):
    """The seat whose view is on the screen. Nothing here tells a secret of another."""

    hands: Hands

    @property
    def view(self) -> Any: ...

    @property
    def view_before(self) -> Any:
        """What the whole room saw one step ago."""

    @property
    def step(self) -> int:
        """The number of the present step."""

    @property
    def resigned(self) -> tuple[int, ...]:
        """The seats that have."""

    @property
    def can_act(self) -> bool:
        """Whether a person is to move, with their hand in view."""

    @property
    def choice(self) -> Script | None:
        """What asks the person to move for a `pick`. The table shows it, and not the board."""

    @property
    def clock_reading(self) -> Wording | None:
        """The time left, in a game with a clock."""

    def legal(self) -> list[Any]:
        """What the person to move may do. Empty while it is not a person's decision."""

    def check(self, action: Any) -> Refusal | None: ...

    def events_at(self, step: int) -> list[Event]:
        """Those that this seat may see."""

    def was_played(self, action: Any, step: int) -> bool:
        """Whether the match has reached a step, and by an action that the board asked for."""

    def known_to_all(self, key: str) -> Any:
        """A field of the view, as all the people at the screen know it, or else as the room does."""

    def open_view(self, seat: int) -> Any:
        """Another's view if the people have agreed to play with open hands, and otherwise None."""
