"""What happens at a sandbox. A piece is named only if the whole room sees it, but in `receive` and `see`."""

from typing import Annotated, Any, get_args

from msgspec import Meta

from game.core.events import LARGEST, Count, OnePer, Seat, SeatEvent, Whole

Number = Annotated[float, Meta(ge=-LARGEST, le=LARGEST)]
Spot = tuple[Number, Number]


class StackEvent(SeatEvent, frozen=True):
    stack: str


class Move(StackEvent, frozen=True):
    origin: Spot
    at: Spot


class Turn(StackEvent, frozen=True):
    degrees: Number


class Take(StackEvent, frozen=True):
    """`new` is the stack that it makes, and `top` the name of its top piece, if that is face up."""

    new: str
    count: Count
    origin: Spot
    at: Spot
    top: str | None

    @property
    def reveals(self) -> bool:
        return self.top is not None


class Put(StackEvent, frozen=True):
    onto: str
    count: Count
    origin: Spot
    at: Spot


class Flip(StackEvent, frozen=True):
    count: Count
    top: str | None

    @property
    def reveals(self) -> bool:
        return self.top is not None


class Shuffle(StackEvent, frozen=True):
    count: Count


class Roll(StackEvent, frozen=True):
    dice: tuple[str, ...]
    faces: Annotated[tuple[Whole | str, ...], OnePer("dice")]


class Lock(StackEvent, frozen=True):
    locked: bool


class Draw(StackEvent, frozen=True):
    """`to` is the seat whose hand they go to. A deal is a draw for each."""

    to: Seat
    count: Count
    origin: Spot
    is_dealt: bool


class Receive(SeatEvent, frozen=True):
    """Tells one seat, and nobody else, what has just come into its hand."""

    cards: tuple[str, ...]

    @property
    def audience(self) -> tuple[int, ...]:
        return (self.seat,)

    @property
    def reveals(self) -> bool:
        return True


class Play(StackEvent, frozen=True):
    """`card` is None for one that is played face down."""

    card: str | None
    at: Spot


class Give(SeatEvent, frozen=True):
    to: Seat


class Search(StackEvent, frozen=True):
    @property
    def reveals(self) -> bool:
        return True


class SearchEnd(StackEvent, frozen=True):
    took: bool


class Add(SeatEvent, frozen=True):
    """`owner` is None for the table's counter."""

    counter: str
    owner: Seat | None
    change: Whole
    value: Whole


class TurnStart(SeatEvent, frozen=True):
    turn: Count


class TurnEnd(SeatEvent, frozen=True): ...


class HandOver(SeatEvent, frozen=True):
    """That seat now has the screen."""


class Win(SeatEvent, frozen=True): ...


OnTheTable = Move | Turn | Take | Put | Flip | Shuffle | Roll | Lock
WithAHand = Draw | Receive | Play | Give | Search | SearchEnd
SandboxEvent = OnTheTable | WithAHand | Add | TurnStart | TurnEnd | HandOver | Win
EVENTS: tuple[Any, ...] = get_args(SandboxEvent)
