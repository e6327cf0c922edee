"""Whose hand may be on show at one screen."""

from typing import Any

from game.core.match import AnyMatch
from game.files.settings import HandsMode


class Hands:
    """Between two people a hand is face down until its owner takes it up. Against a bot there is no cover."""

    def __init__(self, match: AnyMatch, secret: bool) -> None:
        self.match = match
        self.secret = secret
        self.mode: HandsMode = "cover"
        self.people = [index for index, seat in enumerate(match.game.setup.seats) if seat.is_human]
        self.peeking = False
        """Whether the person to move is holding their hand up, when the mode is `peek`."""
        self._holder: int | None = None
        self._mover = match.to_move

    @property
    def shared(self) -> bool:
        """Whether people who must keep secrets from each other share the screen."""
        return self.secret and len(self.people) > 1

    @property
    def viewer(self) -> int | None:
        """The seat whose view is on the screen, or None for the room's."""
        if len(self.people) == 1:
            return self.people[0]
        seat = self.match.to_move
        return seat if seat in self.people and not self.covered else None

    @property
    def listener(self) -> int | None:
        """The seat whose private events the log may tell: with two people at the screen, nobody's."""
        return self.people[0] if len(self.people) == 1 else None

    @property
    def covered(self) -> bool:
        """Whether the person to move has yet to take up their hand."""
        seat = self.match.to_move
        return self.shared and self.mode == "cover" and seat in self.people and seat != self._holder

    @property
    def must_peek(self) -> bool:
        """Whether a hand lies face down, but for as long as its owner holds it up."""
        return self.shared and self.mode == "peek"

    @property
    def face_down(self) -> bool:
        """Whether all that tells of the hand of the person to move must be kept off the screen."""
        return self.covered or (self.must_peek and not self.peeking)

    def open_view(self, seat: int) -> Any:
        """A seat's own view if the people have agreed to play with open hands, and otherwise None."""
        return self.match.view(seat) if self.shared and self.mode == "open" else None

    def take_up(self) -> None:
        self._holder = self._mover = self.match.to_move

    def put_down(self) -> None:
        self._holder, self.peeking, self._mover = None, False, self.match.to_move

    def after_play(self) -> None:
        if self.match.to_move != self._mover:
            self.put_down()
