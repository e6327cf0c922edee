"""What a scenario's file declares: `[[objectives]]`, `[[reserves]]`, `[[neutrals]]` and `[[tokens]]`."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field
from msgspec.structs import force_setattr

from game.core.box import Declared
from game.core.conditions import Conditions, Filter
from game.core.marks import Length, PictureFile
from game.core.messages import Wording, fault, in_both_languages
from game.rules.skirmish.armies import Profile
from game.rules.skirmish.state import Behaviour, Seat

ObjectiveKind = Literal["hold", "carry", "destroy", "kill", "survive", "exit", "count"]
NAMED_BY: dict[str, str] = {
    "hold": "zones",
    "carry": "carried",
    "destroy": "structures",
    "exit": "leavers",
    "count": "counts",
}
"""The kind of name in each objective's `what`. `Game.names` lists those of a kind."""
OF_UNITS = ("kill", "survive", "exit")
AT_ONCE = ("destroy", "kill", "exit")
USUAL_REACH, LONGEST_REACH = 15.0, 500

Title = Annotated[str, Meta(max_length=80)]
Turn = Annotated[int, Meta(ge=1, le=99)]


class Objective(Struct, frozen=True, kw_only=True):
    """With an empty `what`, everything of its kind counts."""

    name: Title = ""
    name_fr: Title = ""
    kind: ObjectiveKind
    what: tuple[str, ...] | Filter = ()
    points: Annotated[int, Meta(ge=-99, le=99)] = 1
    when: Literal["end", "each_turn"] = "end"
    from_turn: Turn = 1
    seat: Seat | None = None
    conditions: Conditions = field(default=(), name="if")
    max: Annotated[int, Meta(ge=1, le=999)] | None = None
    most: bool = False

    def __post_init__(self) -> None:
        if isinstance(self.what, Filter):
            if self.kind not in OF_UNITS:
                raise fault("skirmish-objective-takes-names", kind=self.kind)
        elif self.kind == "count" and len(self.what) != 1:
            raise fault("skirmish-objective-one-count")
        elif self.what and self.kind not in NAMED_BY:
            force_setattr(self, "what", Filter(name=self.what))

    @property
    def title(self) -> Wording:
        """Empty if it has no name of its own."""
        return in_both_languages(self.name, self.name_fr)

    @property
    def names(self) -> tuple[str, ...]:
        return () if isinstance(self.what, Filter) else self.what

    @property
    def units(self) -> Filter:
        return self.what if isinstance(self.what, Filter) else Filter()

    @property
    def pays_at_once(self) -> bool:
        """With `most`, deeds are only tallied, and compared when the time comes."""
        return self.kind in AT_ONCE and not self.most

    @property
    def name_kinds(self) -> dict[str, str]:
        """The kind of name that each key holds, for the reader of files."""
        return {"what": NAMED_BY.get(self.kind, "units")}


class Reserve(Struct, frozen=True, kw_only=True):
    """With no `seat`, each seat keeps back its own units. With no `turn`, they wait for a `spawn`."""

    name: Title = ""
    name_fr: Title = ""
    seat: Seat | None = None
    units: Filter
    turn: Turn | None = None
    roll: Annotated[int, Meta(ge=2, le=6)] | None = None
    entry: str = ""

    def __post_init__(self) -> None:
        if self.turn is None and self.roll is None and not self.name:
            raise fault("skirmish-reserve-never-comes")

    @property
    def title(self) -> Wording:
        return in_both_languages(self.name, self.name_fr)

    @property
    def first_turn(self) -> int | None:
        return self.turn or (1 if self.roll and not self.name else None)

    @property
    def name_kinds(self) -> dict[str, str]:
        return {"entry": "entries"} if self.entry else {}


class NeutralKind(Profile, frozen=True, kw_only=True):
    """A profile, and the defaults of the properties that a `neutral` has on the map."""

    cost: int = 0
    behaviour: Behaviour = "guard"
    reach: Annotated[Length, Meta(ge=0, le=LONGEST_REACH)] = USUAL_REACH
    route: str = ""
    when_touched: Behaviour | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.casts or self.spells:
            raise fault("skirmish-neutral-casts", unit=self.name)

    @property
    def name_kinds(self) -> dict[str, str]:
        return {"route": "routes"} if self.route else {}


class TokenKind(Struct, frozen=True, kw_only=True):
    """The face of every token of that name, whether the map has it or a rule brings it on."""

    name: str
    picture: PictureFile = ""


OBJECTIVES, RESERVES, NEUTRALS, TOKENS = DECLARED = (
    Declared("objectives", Objective, most=30),
    Declared("reserves", Reserve, most=30),
    Declared("neutrals", NeutralKind, most=30, is_named=True),
    Declared("tokens", TokenKind, most=100, is_named=True),
)
KILL_EACH = Objective(kind="kill")
"""What a skirmish with no objectives is fought for."""


class SpawnDetails(Struct, frozen=True):
    """With no `at`, a neutral or a token comes beside the unit in hand, and a reserve by its own entry."""

    neutral: str = ""
    token: str = ""
    token_fr: str = ""
    reserve: str = ""
    at: str = ""

    def __post_init__(self) -> None:
        if sum(map(bool, (self.neutral, self.token, self.reserve))) > 1:
            raise fault("skirmish-spawn-one-thing")


class ObjectDetails(Struct, frozen=True):
    what: str = ""
