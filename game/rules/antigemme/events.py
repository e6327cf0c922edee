"""The scenario's own events, and the list of all that a battle may have."""

from typing import Annotated, Any, Literal

from msgspec import Meta, field

from game.core.events import RULE_EVENTS, Count, Die, Event, OnePer, Seat, SeatEvent, Whole
from game.rules.antigemme.state import GemKind
from game.rules.skirmish import events as skirmish
from game.rules.skirmish.events import Letting, Path, Structure, Unit, UnitEvent
from game.rules.skirmish.state import Spot

Gems = Annotated[tuple[GemKind, ...], Meta(min_length=1)]
PuppetsAim = Literal["engage", "approach", "home"]
VanishCause = Literal["no_place", "columns_fallen", "effect"]


class Attack(skirmish.Attack, frozen=True):
    post: Structure | None = field(name="column")
    target_structure: Structure | None = field(name="target_column")


class Control(SeatEvent, frozen=True):
    turn: Count
    pairs: Count
    elixir: Count


class Damage(SeatEvent, frozen=True):
    """`held` says that the lock kept the column standing."""

    column: Structure
    lost: Count
    ps: Count
    held: bool
    pairs_missing: Count


class ColumnFalls(SeatEvent, frozen=True):
    column: Structure
    at: Spot


class Unlock(Event, frozen=True):
    seat: Seat | None
    pairs: Count


class Gem(Event, frozen=True):
    seat: Seat | None
    roll: Die
    kind: GemKind
    at: Spot
    puppet: str


class Take(UnitEvent, frozen=True):
    gems: Gems
    at: Annotated[tuple[Spot, ...], OnePer("gems")]


class Drop(UnitEvent, frozen=True):
    gems: Gems
    at: Spot
    why: Literal["power", "effect", Letting]


class Give(UnitEvent, frozen=True):
    gems: Gems
    receiver: Unit


class Elixir(SeatEvent, frozen=True):
    change: Whole
    total: Count
    unit: Unit | None


class Appear(Event, frozen=True):
    column: Structure
    roll: Count
    dice: tuple[Die, ...]
    at: Annotated[tuple[Spot, ...], OnePer("puppets")]
    puppets: tuple[str, ...]


class ColumnRoll(Event, frozen=True):
    column: Structure
    rolls: Annotated[tuple[Die, ...], Meta(min_length=1)]
    authority: Count
    score: Count
    waits: Count


class ColumnActs(Event, frozen=True):
    column: Structure
    by_dice: bool
    fallen: bool


class PuppetMove(Event, frozen=True):
    puppet: str
    column: Structure
    path: Path
    why: PuppetsAim
    fighter: str | None
    unit: Unit | None


class Vanish(Event, frozen=True):
    puppet: str
    column: Structure
    at: Spot
    why: VanishCause


EVENTS: tuple[Any, ...] = (
    *(skirmish.TurnStart, skirmish.TurnEnd, Control, skirmish.Tactical, skirmish.First, skirmish.Deploy),
    *(skirmish.Withdraw, skirmish.Activate, skirmish.ChooseAgain, skirmish.End, skirmish.Move, Attack),
    *(skirmish.Test, skirmish.Wound, skirmish.Heal, skirmish.Modify, skirmish.Rout, skirmish.Rally),
    *(skirmish.Cornered, skirmish.Destroyed, Damage, ColumnFalls, Unlock, Gem, Take, Drop, Elixir),
    *(skirmish.Points, Appear, ColumnRoll, ColumnActs, PuppetMove, Vanish, skirmish.WillMiss),
    *(skirmish.MissTurn, skirmish.Resolve, skirmish.Roll, skirmish.TimeUp, skirmish.Removed),
    *(
        skirmish.Revived,
        skirmish.ReserveWaits,
        Give,
        *skirmish.SCENARIO_EVENTS,
        *RULE_EVENTS,
        skirmish.GameOver,
    ),
)
