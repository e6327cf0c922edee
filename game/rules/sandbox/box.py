"""What a sandbox's file declares: boards, decks, tokens and dice. All sizes are in centimetres."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.core.box import Declared, SheetRows
from game.core.marks import Colour, PictureFile
from game.core.messages import fault
from game.core.options import MOST_COPIES, option

MOST_SEATS = 8
MOST_PIECES = 10_000
MOST_ROWS = 5000
SHORTEST_TABLE, LONGEST_TABLE = 20, 1000
POKER_CARD = (6.3, 8.8)

Name = Annotated[str, Meta(min_length=1, max_length=120)]
Copies = Annotated[int, Meta(ge=0, le=MOST_COPIES)]
Length = Annotated[float, Meta(ge=0.5, le=LONGEST_TABLE)]
Place = tuple[Annotated[float, Meta(ge=0, le=LONGEST_TABLE)], Annotated[float, Meta(ge=0, le=LONGEST_TABLE)]]
Grid = Literal["none", "square", "hex"]
Shape = Literal["round", "square", "hex"]


class Options(Struct, frozen=True):
    width: Annotated[float, option("T1", SHORTEST_TABLE, LONGEST_TABLE)] = 120.0
    depth: Annotated[float, option("T1", SHORTEST_TABLE, LONGEST_TABLE)] = 80.0


class Board(Struct, frozen=True, kw_only=True):
    """With no `depth`, it has its picture's proportions. A `cell` is measured from centre to centre.

    `hide_grid` suits a picture that shows its own.
    """

    name: Name
    name_fr: str = ""
    picture: PictureFile = ""
    width: Length = 60.0
    depth: Length | None = None
    grid: Grid = "none"
    cell: Length = 4.0
    hide_grid: bool = False
    colour: Colour = ""
    at: Place | None = None


class Field(Struct, frozen=True):
    """A column of a spreadsheet that the sandbox has no use for, and prints on the card."""

    heading: str
    value: str


class Card(Struct, frozen=True, kw_only=True):
    """A `note` is not on its face: it is read beside the card, when that is seen large."""

    name: Name
    name_fr: str = ""
    count: Copies = 1
    text: str = ""
    text_fr: str = ""
    note: str = ""
    note_fr: str = ""
    picture: PictureFile = ""
    colour: Colour = ""
    fields: tuple[Field, ...] = ()


class Deck(Struct, frozen=True, kw_only=True):
    """A file may give a `sheet` or a folder of `pictures`, which are read into `cards`."""

    name: Name
    name_fr: str = ""
    sheet: str = ""
    pictures: str = ""
    cards: Annotated[tuple[Card, ...], Meta(max_length=MOST_ROWS)] = ()
    size: tuple[Length, Length] = POKER_CARD
    back: PictureFile = ""
    cut_out: bool = False
    colour: Colour = ""
    at: Place | None = None


class Tokens(Struct, frozen=True, kw_only=True):
    """Kinds in one `bag` are mixed, and drawn unseen. One that is `cut_out` has its picture's outline."""

    name: Name
    name_fr: str = ""
    count: Copies = 1
    shape: Shape = "round"
    size: Length = 3.0
    colour: Colour = ""
    picture: PictureFile = ""
    cut_out: bool = False
    note: str = ""
    note_fr: str = ""
    bag: str = ""
    at: Place | None = None


class Dice(Struct, frozen=True, kw_only=True):
    """`faces` lists them, or is how many there are."""

    name: Name
    name_fr: str = ""
    faces: Annotated[int, Meta(ge=2, le=1000)] | Annotated[tuple[str, ...], Meta(max_length=100)] = 6
    count: Copies = 1
    size: Length = 2.5
    colour: Colour = ""
    at: Place | None = None

    def __post_init__(self) -> None:
        if isinstance(self.faces, tuple) and len(self.faces) < 2:
            raise fault("sandbox-too-few-faces", name=self.name)


SHEET = SheetRows(table="cards", type=Card, most=MOST_ROWS, others="fields")
BOARDS, DECKS, TOKENS, DICE = DECLARED = (
    Declared("boards", Board, most=20, is_named=True, proportions=("width", "depth")),
    Declared("decks", Deck, most=100, is_named=True, sheet=SHEET),
    Declared("tokens", Tokens, most=500, is_named=True),
    Declared("dice", Dice, most=100, is_named=True),
)
