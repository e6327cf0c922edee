"""The events of Les Norms. A cell is written as in the notation."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, field

from game.core.events import RULE_EVENTS, Count, Die, Event, Face, Names, OnePer, Seat, SeatEvent
from game.core.hexes import parse_hex

Cell = Annotated[str, Names(lambda text, game, state: parse_hex(text) in game.board.bit)]
Tile = Annotated[str, Names(lambda name, game, state: name in game.kit.tiles, "tiles")]
MoveKind = Literal["step", "jump", "step_back", "terminus", "swap"]
Fate = Literal["kept", "acts", "discarded"]
Ending = Literal["goal", "effect", "resigned"]


class TurnStart(SeatEvent, frozen=True):
    round: Count


class TurnEnd(SeatEvent, frozen=True): ...


class TurnCut(SeatEvent, frozen=True): ...


class TurnMissed(SeatEvent, frozen=True): ...


class Move(SeatEvent, frozen=True):
    """`by` is the seat that sent the pawn there."""

    origin: Cell = field(name="from")
    to: Cell
    kind: MoveKind
    by: Seat


class Wall(SeatEvent, frozen=True):
    at: Cell


class Pass(SeatEvent, frozen=True): ...


class TileShown(SeatEvent, frozen=True):
    at: Cell
    tile: Tile
    fate: Fate

    @property
    def reveals(self) -> bool:
        return True


class TileTurned(TileShown, frozen=True): ...


class TileTaken(TileShown, frozen=True): ...


class TilePlayed(SeatEvent, frozen=True):
    tile: Tile
    target: Seat | None


class AbilityUsed(SeatEvent, frozen=True):
    ability: Annotated[str, Names(kind="abilities")]
    target: Seat | None


class Target(SeatEvent, frozen=True):
    target: Seat


class WallRemoved(SeatEvent, frozen=True):
    at: Cell


class WallMoved(SeatEvent, frozen=True):
    origin: Cell = field(name="from")
    to: Cell


class Peek(SeatEvent, frozen=True):
    at: Cell


class TileSeen(SeatEvent, frozen=True):
    """Tells one seat, and nobody else, what its peek showed."""

    at: Cell
    tile: Tile

    @property
    def audience(self) -> tuple[int, ...]:
        return (self.seat,)

    @property
    def reveals(self) -> bool:
        return True


class TileGiven(SeatEvent, frozen=True):
    """`seat` gets it."""

    tile: Tile
    out_of: Literal["hand", "box"]
    by: Seat


class TileStolen(SeatEvent, frozen=True):
    """`seat` takes it from `target`."""

    tile: Tile
    target: Seat


class ExtraTurn(SeatEvent, frozen=True):
    count: Count
    by: Seat


class WallPutOff(SeatEvent, frozen=True):
    count: Count


class ExtraStep(SeatEvent, frozen=True):
    count: Count
    by: Seat


class TurnOwed(SeatEvent, frozen=True):
    count: Count
    by: Seat


class Roll(SeatEvent, frozen=True):
    die: Face
    faces: Face


class NoEffect(SeatEvent, frozen=True):
    effect: Annotated[str, Names(lambda name, game, state: name in game.box.effects, "effects")]

    @property
    def is_lapse(self) -> bool:
        return True


class Deal(Event, frozen=True):
    cells: tuple[Cell, ...]


class Character(SeatEvent, frozen=True):
    character: Annotated[str, Names(lambda name, game, state: name in game.kit.cast.corners, "characters")]
    at: Cell


class FirstRoll(Event, frozen=True):
    seats: Annotated[tuple[Seat, ...], Meta(min_length=1)]
    dice: Annotated[tuple[Die, ...], OnePer("seats")]


class FirstPlayer(SeatEvent, frozen=True): ...


class Win(SeatEvent, frozen=True):
    reason: Ending


TurnEvent = TurnStart | TurnEnd | TurnMissed | Move | Wall | Pass
TileEvent = TileTurned | TileTaken | TilePlayed | AbilityUsed
EffectEvent = Target | WallRemoved | WallPutOff | ExtraStep | TurnOwed | Roll | NoEffect
HouseEvent = WallMoved | Peek | TileSeen | TileGiven | TileStolen | ExtraTurn | TurnCut
OpeningEvent = Deal | Character | FirstRoll | FirstPlayer
NormsEvent = TurnEvent | TileEvent | EffectEvent | HouseEvent | OpeningEvent | Win
EVENTS = (*get_args(NormsEvent), *RULE_EVENTS)
