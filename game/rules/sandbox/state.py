"""The table at one moment. A view is a state too, in which hidden pieces have lost their kind."""

from typing import Literal

from msgspec import Struct, field

from game.core.geometry import Point
from game.core.house_rules import Counter
from game.core.messages import Wording, in_both_languages
from game.rules.sandbox.box import Field, Grid

HIDDEN = "?"

Sort = Literal["board", "card", "token", "die"]
Outline = Literal["round", "square", "hex", "card"]


class Look(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One kind of piece. `home` names its deck, its bag, or else itself, and is the stack that it starts in.

    `picture` and `back` are keys in `Setup.pictures`. What a face-down piece shows is a look called HIDDEN.
    """

    sort: Sort
    name: str
    name_fr: str = ""
    home: str
    home_fr: str = ""
    size: Point
    outline: Outline = "card"
    colour: str = ""
    picture: str = ""
    back: str = ""
    back_colour: str = ""
    text: str = ""
    text_fr: str = ""
    note: str = ""
    note_fr: str = ""
    fields: tuple[Field, ...] = ()
    faces: tuple[int | str, ...] = ()
    grid: Grid = "none"
    cell: float = 0.0
    hide_grid: bool = False
    in_bag: bool = False
    cut_out: bool = False

    @property
    def title(self) -> Wording:
        return in_both_languages(self.name, self.name_fr)

    @property
    def remark(self) -> Wording:
        return in_both_languages(self.note, self.note_fr)

    @property
    def home_title(self) -> Wording:
        return in_both_languages(self.home, self.home_fr)


class Piece(Struct, frozen=True):
    """`kind` is the key of its look. A die shows its `face`, from 0. Like pieces cannot be told apart."""

    kind: str
    up: bool = True
    face: int = 0


Pile = tuple[Piece, ...]


class Stack(Struct, frozen=True):
    """`at` is its centre. Its top piece is the first. Only a bag may be empty."""

    id: str
    at: Point
    pieces: Pile
    angle: float = 0.0
    locked: bool = False
    is_bag: bool = False


class State(Struct, frozen=True, kw_only=True):
    """`stacks` go from the lowest to the topmost. `seat` has the screen, and may be `searching` a stack.

    Changes to the box during play give `looks`, the kinds that differ from the set-up's, and `box_counters`
    and `table`, which take the place of its own. `made` counts the stacks that have been given an id.
    """

    stacks: tuple[Stack, ...]
    hands: tuple[Pile, ...]
    counters: dict[str, tuple[int, ...] | int] = field(default_factory=dict)
    seat: int = 0
    turn_of: int = 0
    turn: int = 1
    searching: str | None = None
    winner: int | None = None
    made: int = 0
    looks: dict[str, Look] = field(default_factory=dict)
    box_counters: tuple[Counter, ...] | None = None
    table: Point | None = None

    def stack(self, name: str) -> Stack | None:
        return next((each for each in self.stacks if each.id == name), None)


class View(State, frozen=True, kw_only=True):
    """`viewer` is None for the whole room. `looks` has the look of every piece in it, hidden or not."""

    viewer: int | None
