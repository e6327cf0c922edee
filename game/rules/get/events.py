"""GET's events. A cell is written as in the notation."""

from typing import Annotated, Any, Literal, get_args

from msgspec import UNSET, UnsetType, field

from game.core.events import RULE_EVENTS, Count, Face, Names, Seat, SeatEvent
from game.rules.get.options import Role
from game.rules.get.state import Decision
from game.rules.get.table import CELL, Direction, parse_cell

ChaseEnding = Literal["escape", "catch", "new_chase", "too_long", "deadlock"]
Place = Literal["deck", "discards"]
GameEnding = Literal["trophies", "most_trophies", "tie", "card", "rule"]


def _is_card(name: str, game: Any, state: Any) -> bool:
    return name in game.kit.cards or game.kit.card_named(name) == name


def _is_cell(text: str, game: Any, state: Any) -> bool:
    return CELL.fullmatch(text) is not None and state.table.holds(parse_cell(text))


Card = Annotated[str, Names(_is_card, "cards")]
Cell = Annotated[str, Names(_is_cell)]


class Counted(SeatEvent, frozen=True):
    count: Count


class Caused(SeatEvent, frozen=True):
    """It comes from either a card or a house rule."""

    card: Card | UnsetType = UNSET
    rule: str | UnsetType = UNSET


class TurnStart(SeatEvent, frozen=True):
    turn: Count
    role: Role


class TurnEnd(SeatEvent, frozen=True):
    turn: Count


class TurnMissed(SeatEvent, frozen=True): ...


class ChaseStart(SeatEvent, frozen=True):
    chase: Count
    monster: Seat


class Start(SeatEvent, frozen=True):
    at: Cell


class HeadStart(SeatEvent, frozen=True): ...


class Lay(SeatEvent, frozen=True):
    role: Role
    card: Card
    heading: Direction
    lead: Count
    origin: Cell = field(name="from")
    at: Cell


class Play(SeatEvent, frozen=True):
    card: Card
    target: Seat | None


class Discard(SeatEvent, frozen=True):
    cards: tuple[Card, ...]
    forced: bool


class Done(SeatEvent, frozen=True):
    decision: Decision


class Draw(Counted, frozen=True): ...


class Secret(SeatEvent, frozen=True):
    """Tells one seat, and nobody else, of some cards."""

    cards: tuple[Card, ...]

    @property
    def audience(self) -> tuple[int, ...]:
        return (self.seat,)

    @property
    def reveals(self) -> bool:
        return True


class Receive(Secret, frozen=True):
    """They have just come into its hand."""


class See(Secret, frozen=True):
    """They are the other hand, or the part of the deck that it searches."""


class Lose(Secret, frozen=True):
    """They have been stolen from it."""


class Reshuffle(Counted, frozen=True): ...


class Caught(SeatEvent, frozen=True): ...


class Rescue(SeatEvent, frozen=True):
    card: Card


class ChaseEnd(SeatEvent, frozen=True):
    chase: Count
    winner: Seat | None
    reason: ChaseEnding
    monster: Seat


class Trophy(SeatEvent, frozen=True):
    trophy: Count
    trophies: Count


class Announce(SeatEvent, frozen=True):
    card: Card
    at: Cell | None
    target: Seat | None


class Allow(SeatEvent, frozen=True): ...


class Cancel(SeatEvent, frozen=True):
    card: Card
    player: Seat


class Fizzle(SeatEvent, frozen=True):
    card: Card


class Target(Caused, frozen=True, kw_only=True):
    target: Seat


class PlayAgain(Counted, frozen=True): ...


class MayDiscard(Counted, frozen=True): ...


class MustDiscard(Counted, frozen=True): ...


class DiscardHand(SeatEvent, frozen=True):
    cards: tuple[Card, ...]
    by: Seat


class StepBack(SeatEvent, frozen=True):
    role: Role
    card: Card
    lead: Count
    origin: Cell = field(name="from")
    to: Cell


class SwapRoles(SeatEvent, frozen=True):
    monster: Seat


class SwapHands(SeatEvent, frozen=True):
    sizes: tuple[Count, Count]


class MissTurn(Counted, frozen=True): ...


class Look(Counted, frozen=True):
    """The seat looks at the other hand, which has that many cards."""


class MaySteal(Counted, frozen=True): ...


class Steal(SeatEvent, frozen=True):
    victim: Seat
    blind: bool


class Search(SeatEvent, frozen=True):
    """`count` is how many cards the seat goes through."""

    where: Place
    count: Count


class Take(SeatEvent, frozen=True):
    """A search has found a card. One from the deck is not named."""

    where: Place
    card: Card | None


class Shuffle(Counted, frozen=True): ...


class Roll(Caused, frozen=True, kw_only=True):
    face: Face
    faces: Face


class GameOver(SeatEvent, frozen=True):
    winner: Seat | None
    reason: Literal[GameEnding, "resigned"]


TurnEvent = TurnStart | TurnEnd | TurnMissed | ChaseStart | Start | HeadStart
CardEvent = Lay | Play | Discard | Done | Draw | Receive | Reshuffle
ChaseEvent = Caught | Rescue | ChaseEnd | Trophy
AnswerEvent = Announce | Allow | Cancel | Fizzle
EffectEvent = Target | PlayAgain | MayDiscard | MustDiscard | DiscardHand | StepBack | SwapRoles | SwapHands
TakingEvent = Look | See | MaySteal | Steal | Lose | Search | Take | Shuffle
PlayEvent = TurnEvent | CardEvent | ChaseEvent | AnswerEvent
GetEvent = PlayEvent | EffectEvent | MissTurn | TakingEvent | Roll | GameOver
EVENTS = (*get_args(GetEvent), *RULE_EVENTS)
