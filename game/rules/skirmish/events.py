"""The events of a battle. `seat` is None for what neutrals do, which sets off no house rule."""

from typing import Annotated, Any, Literal, get_args

from msgspec import UNSET, Meta, UnsetType

from game.core.events import (
    LARGEST,
    RULE_EVENTS,
    Count,
    Die,
    Event,
    Face,
    Names,
    OnePer,
    Seat,
    SeatEvent,
    Whole,
)
from game.core.protocol import RESIGNED
from game.rules.skirmish.dice import CERTAIN, HOPELESS
from game.rules.skirmish.state import (
    CAUSES,
    FARTHEST,
    MOST_SEATS,
    NEUTRAL,
    AttackKind,
    Behaviour,
    MoveKind,
    Spot,
    Stat,
)

TestKind = Literal["hit", "wound", "cast", "losses", "fear", "rally"]
RoutCause = Literal["losses", "fear", "effect", "book"]
Loss = Literal["killed", "fled"]
Letting = Literal["routed", "destroyed"]
"""Why a unit lets go of all that it carries."""


def _is_side(side: int | str, game: Any, state: Any) -> bool:
    return side in (game.book.terms.neutral, NEUTRAL) or side in range(len(game.setup.seats))


def _is_target_kind(word: str, game: Any, state: Any) -> bool:
    return word in ("unit", "neutrals", "structure", game.book.terms.neutrals, game.book.terms.structure)


Unit = Annotated[str, Names(lambda name, game, state: any(unit.id == name for unit in state.units), "units")]
"""A player's unit. Where neutrals may be meant, any text will do."""
AnyUnit = Annotated[str, Names(kind="units")]
Structure = Annotated[int, Names(lambda index, game, state: 0 <= index < len(game.field(state).structures))]
Path = Annotated[tuple[Spot, ...], Meta(min_length=2)]


class UnitEvent(SeatEvent, frozen=True):
    unit: Unit


class TurnStart(SeatEvent, frozen=True):
    turn: Count


class TurnEnd(SeatEvent, frozen=True):
    turn: Count


class Tactical(Event, frozen=True):
    turn: Count
    seats: Annotated[tuple[Seat, ...], Meta(min_length=1)]
    rolls: Annotated[tuple[Die, ...], OnePer("seats")]
    authority: Annotated[tuple[Count, ...], OnePer("seats")]
    scores: Annotated[tuple[Count, ...], OnePer("seats")]
    winner: Seat | None


class First(SeatEvent, frozen=True):
    first: Seat


class Deploy(UnitEvent, frozen=True):
    models: tuple[str, ...]
    at: Annotated[tuple[Spot, ...], OnePer("models")]


class Withdraw(UnitEvent, frozen=True): ...


class Activate(UnitEvent, frozen=True): ...


class ChooseAgain(UnitEvent, frozen=True): ...


class End(UnitEvent, frozen=True): ...


class Move(UnitEvent, frozen=True):
    kind: Literal[MoveKind, "flee"]
    cm: Annotated[float, Meta(ge=0, le=LARGEST)]
    models: tuple[str, ...]
    paths: Annotated[tuple[Path, ...], OnePer("models")]


class Attack(Event, frozen=True):
    """`post` is the structure that neutral attackers keep to. `target_kind` is in the scenario's words."""

    seat: Seat | None
    unit: AnyUnit
    target: str
    kind: AttackKind
    spell: Annotated[str, Names(kind="spells")] | None
    post: Structure | None
    attackers: tuple[str, ...]
    target_kind: Annotated[str, Names(_is_target_kind)]
    target_unit: Unit | None
    target_structure: Structure | None
    origin: Spot
    at: Spot
    cover: bool


class Test(Event, frozen=True, kw_only=True):
    seat: Seat | None
    unit: AnyUnit
    target: str | UnsetType = UNSET
    test: TestKind
    dice: Count
    value: Whole
    difficulty: Whole
    need: Annotated[int, Meta(ge=CERTAIN, le=HOPELESS)]
    rolls: tuple[Die, ...]
    successes: Count


class Wound(Event, frozen=True):
    """`seat` dealt the wounds, and `side` suffered them."""

    seat: Seat | None
    model: str
    unit: AnyUnit
    side: Annotated[int | str, Names(_is_side)]
    at: Spot
    radius: Annotated[float, Meta(ge=0, le=FARTHEST)]
    lost: Count
    health: Count
    killed: bool


class Heal(SeatEvent, frozen=True):
    model: str
    unit: AnyUnit
    gained: Count
    health: Count


class Modify(UnitEvent, frozen=True):
    stat: Stat
    by: Whole


class Rout(UnitEvent, frozen=True):
    why: RoutCause


class Rally(UnitEvent, frozen=True): ...


class Cornered(UnitEvent, frozen=True): ...


class Destroyed(UnitEvent, frozen=True):
    why: Loss
    models: tuple[str, ...]


class Removed(UnitEvent, frozen=True):
    models: tuple[str, ...]


class Revived(UnitEvent, frozen=True):
    """It is a reserve, until that turn starts."""

    turn: Count


class ReserveWaits(UnitEvent, frozen=True): ...


class Points(SeatEvent, frozen=True):
    points: Whole
    total: Count
    why: Annotated[
        str, Names(lambda word, game, state: word in (*game.book.terms.scores, "objective", "handicap"))
    ]


class WillMiss(SeatEvent, frozen=True):
    unit: Unit | None
    count: Count


class MissTurn(SeatEvent, frozen=True):
    unit: Unit | None


class Resolve(UnitEvent, frozen=True):
    cause: Annotated[str, Names(lambda word, game, state: word in (*CAUSES, game.book.terms.neutrals))]
    parties: tuple[str, ...]


class Roll(SeatEvent, frozen=True):
    source: str
    roll: Face
    faces: Face


class TimeUp(Event, frozen=True):
    turn: Count


class GameOver(Event, frozen=True):
    winner: Seat | None
    reason: Annotated[str, Names(lambda word, game, state: word in (*game.book.terms.endings, RESIGNED))]
    vp: Annotated[tuple[Count, ...], Meta(min_length=2, max_length=MOST_SEATS)]


ObjectName = Annotated[str, Names(kind="objects")]
NeutralAim = Literal["engage", "approach", "home", "patrol", "flee", "follow"]
Objective = Annotated[int, Names(lambda index, game, state: 0 <= index < len(game.book.objectives))]


class ZoneTaken(SeatEvent, frozen=True):
    """Here and below, `object` is an id, and `name` what the level calls it."""

    object: str
    name: ObjectName


class ZoneLost(SeatEvent, frozen=True):
    object: str
    name: ObjectName


class TokenTaken(UnitEvent, frozen=True):
    object: str
    name: ObjectName
    at: Spot


class TokenDropped(UnitEvent, frozen=True):
    object: str
    name: ObjectName
    at: Spot


class TokenRevealed(SeatEvent, frozen=True):
    object: str
    name: ObjectName
    at: Spot

    @property
    def reveals(self) -> bool:
        return True


class TokenAppears(SeatEvent, frozen=True):
    object: str
    name: ObjectName
    at: Spot


class ObjectRemoved(SeatEvent, frozen=True):
    object: str
    name: ObjectName


class StructureHit(SeatEvent, frozen=True):
    structure: Structure
    name: ObjectName
    lost: Count
    health: Count


class StructureFalls(SeatEvent, frozen=True):
    structure: Structure
    name: ObjectName
    at: Spot


class ReserveRoll(SeatEvent, frozen=True):
    units: tuple[Unit, ...]
    roll: Die
    need: Die


class ReserveArrives(UnitEvent, frozen=True): ...


class Leave(UnitEvent, frozen=True):
    """`models` include those of its followers. `carried` names all that it took off."""

    models: tuple[str, ...]
    carried: tuple[ObjectName, ...]
    at: Spot


class Kill(SeatEvent, frozen=True):
    """`seat` has destroyed the unit, which may be a neutral."""

    unit: AnyUnit
    at: Spot


class NeutralAppears(SeatEvent, frozen=True):
    unit: AnyUnit
    models: tuple[str, ...]
    at: Annotated[tuple[Spot, ...], OnePer("models")]


class NeutralMove(Event, frozen=True):
    unit: AnyUnit
    why: NeutralAim
    models: tuple[str, ...]
    paths: Annotated[tuple[Path, ...], OnePer("models")]


class NeutralTouched(UnitEvent, frozen=True):
    """The touch of a seat's unit has changed what the neutral does, or whom it follows."""

    neutral: AnyUnit
    behaviour: Behaviour


class NeutralRemoved(Event, frozen=True):
    unit: AnyUnit
    models: tuple[str, ...]
    at: Spot


class Scored(SeatEvent, frozen=True):
    """It comes just before the `points` that an objective pays."""

    objective: Objective
    name: str
    points: Whole


ObjectEvent = ZoneTaken | ZoneLost | TokenTaken | TokenDropped | TokenRevealed | TokenAppears | ObjectRemoved
NeutralEvent = NeutralAppears | NeutralMove | NeutralTouched | NeutralRemoved
DeedEvent = StructureHit | StructureFalls | ReserveRoll | ReserveArrives | Leave | Kill | Scored
ScenarioEvent = ObjectEvent | NeutralEvent | DeedEvent
SCENARIO_EVENTS: tuple[Any, ...] = get_args(ScenarioEvent)
EVENTS: tuple[Any, ...] = (
    *(TurnStart, TurnEnd, Tactical, First, Deploy, Withdraw, Activate, ChooseAgain, End, Move, Attack, Test),
    *(
        Wound,
        Heal,
        Modify,
        Rout,
        Rally,
        Cornered,
        Destroyed,
        Points,
        WillMiss,
        MissTurn,
        Resolve,
        Roll,
        TimeUp,
    ),
    *(Removed, Revived, ReserveWaits, *SCENARIO_EVENTS, *RULE_EVENTS, GameOver),
)
