"""What a game tells the lab: who played as what, who led, what was used, and where things happened."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from itertools import pairwise
from typing import Any, ClassVar, Generic, Literal, TypeVar

from msgspec import Struct

from game.core.level import Point
from game.core.match import AnyMatch, Step
from game.core.messages import Wording, say
from game.core.names import plain
from game.core.protocol import AnyGame
from game.core.setup import Setup

Rules = TypeVar("Rules", bound=AnyGame)
Place = tuple[int, int]
Outline = tuple[Point, ...]


class Contest(Struct, frozen=True):
    """Something that one of the entrants won: a game between characters, or a chase between roles.

    The winner's `teammates` have won too.
    """

    kind: str
    entrants: tuple[str, ...]
    winner: str
    teammates: tuple[str, ...] = ()


class Goal(Struct, frozen=True):
    """An objective, and the sides that may score it."""

    label: Wording
    sides: tuple[str, ...]


class Score(Struct, frozen=True):
    times: int
    points: int


class Sheet(Struct, frozen=True):
    """The score at the end of a game, by side. `scores` is by objective, and then by side."""

    winner: str | None
    totals: dict[str, int]
    scores: dict[str, dict[str, Score]]


class Edit(Struct, frozen=True):
    """A new value for one key of an entry in `Setup.declared`."""

    table: str
    index: int
    key: str
    value: int


class Remedy(Struct, frozen=True, kw_only=True):
    """A small change to a scenario: new `options`, or an `edit`. Those of one `family` differ in `size`.

    If it only changes the score, it says how: a `bonus` by side, or a factor on one objective's points.
    """

    name: str
    label: Wording
    family: str
    size: int
    options: dict[str, int] = {}
    edit: Edit | None = None
    bonus: dict[str, int] = {}
    rescaled: tuple[str, float] | None = None

    @property
    def can_be_forecast(self) -> bool:
        return bool(self.bonus or self.rescaled)


SubjectKind = Literal["dealt", "abilities", "spells", "units"]


class Subject(Struct, frozen=True):
    """A component whose strength can be measured."""

    kind: SubjectKind
    label: Wording


class Deals(Struct):
    """The luck of one game's draws, by component.

    `surplus` has, for each seat, the copies that it drew less those that it could expect to. `weight` adds
    up the squares of each draw's surplus, so a draw that could only go one way has none.
    """

    drawn: dict[str, int] = {}
    weight: dict[str, float] = {}
    surplus: dict[int, dict[str, float]] = {}

    def add(self, seat: int, drawn: str, pile: Mapping[str, int]) -> None:
        """Each copy in the pile, which still holds the one drawn, must have been as likely as any other."""
        size, weight, surplus = sum(pile.values()), self.weight, self.surplus.setdefault(seat, {})
        self.drawn[drawn] = self.drawn.get(drawn, 0) + 1
        for name, copies in pile.items():
            luck = (name == drawn) - copies / size
            surplus[name] = surplus.get(name, 0.0) + luck
            weight[name] = weight.get(name, 0.0) + luck * luck


class Notes:
    """What one game came to.

    `traits` gives each seat's character, army or the like, by kind. `contests` are those within the game.
    `order` lists the seats from the first to play. `leaders` has the seat ahead at each look, or None for
    a tie. `places` lists, for each layer of the heat map, an `x,y` each time that something happened there.
    A scenario that was played to its end has a `sheet`.
    """

    def __init__(self) -> None:
        self.turns = 0
        self.order: Sequence[int] = ()
        self.traits: dict[str, Sequence[str]] = {}
        self.contests: list[Contest] = []
        self.leaders: list[int | None] = []
        self.uses: Counter[str] = Counter()
        self.places: defaultdict[str, list[str]] = defaultdict(list)
        self.sheet: Sheet | None = None
        self.deals = Deals()

    def lead_changes(self, winner: int | None, side_of: Callable[[int], int]) -> int:
        """A tie changes nothing: the lead changes when another side takes it, if only by winning."""
        leaders = [side_of(seat) for seat in (*self.leaders, winner) if seat is not None]
        return sum(before != after for before, after in pairwise(leaders))

    @property
    def ahead_at_halfway(self) -> int | None:
        return self.leaders[(len(self.leaders) - 1) // 2] if self.leaders else None


class Shape(Struct, frozen=True):
    """A part of the board's plan. Heat is drawn over the `ground`, and under the rest."""

    kind: Literal["ground", "obstacle", "rough", "road", "landmark", "zone", "structure", "token"]
    outline: Outline
    label: Wording = ""


class Survey(Generic[Rules]):
    """`kinds` sorts its traits and contests, `layers` its heat maps, and `endings` its outcomes.

    They are worded by the texts `lab-by-KIND`, `lab-layer-LAYER` and `lab-ending-REASON`.
    This class itself suits any game: it counts an action as a turn, and the lab finds who won.
    """

    kinds: ClassVar[tuple[str, ...]] = ()
    layers: tuple[str, ...] = ()
    endings: ClassVar[tuple[str, ...]] = ()
    fairness: ClassVar[str] = "seat"
    """The kind that tells whether a level is fair."""
    repeats: tuple[str, ...] = ()
    """The kinds that only say again what that one does, under this set-up."""
    details: ClassVar[tuple[str, ...]] = ()
    """The kinds that look at a part of what another does, and are left out of a verdict on fairness."""
    has_remedies = False

    def __init__(self, game: Rules) -> None:
        self.game = game

    @classmethod
    def arrangements(cls, setup: Setup) -> list[Setup]:
        """The set-ups to take in turn, so that nothing that the seats bring is tied to one chair."""
        return [setup]

    def read(self, steps: Sequence[Step[Any]]) -> Notes:
        """The notes on a game, finished or not, from its opening on."""
        notes = Notes()
        notes.turns = len(steps) - 1
        return notes

    def story(self, steps: Sequence[Step[Any]], notes: Notes) -> dict[str, int]:
        """For the end screen: the game's length, then a few telling counts. Their texts are `ending-NAME`."""
        return {"actions": notes.turns}

    def entrants(self, kind: str) -> Sequence[str]:
        """All who may vie in one of `kinds`."""
        return ()

    def components(self) -> dict[str, Wording]:
        """All that could be used, under the names that `Notes.uses` has."""
        return {}

    def subjects(self) -> dict[str, Subject]:
        """By the same names. Those that are dealt are in `Notes.deals`, and the others in `holdings`."""
        return {}

    def holdings(self, opening: Any) -> Sequence[Collection[str]]:
        """For each seat, the subjects that it has from the start of the game that opens so."""
        return ()

    def without(self, name: str, seat: int, seed: int) -> AnyMatch:
        """The opening on that seed, but for one of the seat's holdings."""
        raise NotImplementedError

    @property
    def goals(self) -> Mapping[str, Goal]:
        """The objectives, under the names that `Sheet.scores` has. Those names have no dot."""
        return {}

    def remedies(self, behind: str) -> list[Remedy]:
        """The changes that could help that entrant of the kind `fairness`."""
        return []

    def plan(self) -> list[Shape]:
        """The board from above, with y down."""
        return []

    def outline(self, place: Place) -> Outline:
        """What a place covers on the plan."""
        return box_outline(*place, 1, 1)

    def label(self, kind: str, entrant: str) -> Wording:
        return say(f"lab-entrant-{entrant}", fallback=entrant)


def rule_key(name: str) -> str:
    """The name under which a house rule is counted among the uses."""
    return f"rule_{plain(name)}"


def sole_best(scores: Sequence[Any]) -> int | None:
    """The seat with the highest score, unless it is shared."""
    best = max(scores)
    return scores.index(best) if scores.count(best) == 1 else None


def box_outline(left: float, top: float, width: float, height: float) -> Outline:
    return (left, top), (left + width, top), (left + width, top + height), (left, top + height)
