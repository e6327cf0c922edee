"""A level as plain data: what a Tiled map holds once its files, flags and offsets are resolved.

Positions are in map pixels, with y down. Classes and property names are in `plain` form.
"""

from collections.abc import Iterator
from itertools import islice
from typing import Annotated, Literal

from msgspec import Meta, Struct, field

Point = tuple[float, float]
Channel = Annotated[int, Meta(ge=0, le=255)]
Colour = tuple[Channel, Channel, Channel]
Properties = dict[str, str | int | float | bool]
Shape = Literal["rectangle", "ellipse", "polygon", "tile", "point", "line"]
SCENARIO, SCENARIO_SUFFIX = "scenario", ".toml"


def scenario_of(properties: Properties) -> str:
    """The file beside a map that has its scenario's rules, as the map writes it. Empty if it has none.

    A level may carry any property, so an older one may have a `scenario` that is no file.
    """
    written = str(properties.get(SCENARIO, "")).strip()
    return written if written.lower().endswith(SCENARIO_SUFFIX) else ""


def translated(properties: Properties, key: str, language: str) -> str:
    """A property such as `title`, preferring its translation, such as `title.fr`, unless that is empty."""
    return str(properties.get(f"{key}.{language}") or properties.get(key, ""))


class Grid(Struct, frozen=True):
    orientation: Literal["orthogonal", "hexagonal"]
    cols: int
    rows: int
    tile_width: int
    tile_height: int
    hex_side: int = 0
    stagger_axis: Literal["x", "y"] = "y"
    stagger_index: Literal["odd", "even"] = "odd"

    def is_shifted(self, col: int, row: int) -> bool:
        """Whether a hex cell lies in one of the rows, or columns, that are pushed half a cell along."""
        index = row if self.stagger_axis == "y" else col
        return bool(index & 1) != (self.stagger_index == "even")

    def centre(self, col: int, row: int) -> Point:
        width, height = self.tile_width, self.tile_height
        if self.orientation == "orthogonal":
            return (col + 0.5) * width, (row + 0.5) * height
        shift = 0.5 * self.is_shifted(col, row)
        if self.stagger_axis == "y":
            return (col + 0.5 + shift) * width, row * (height + self.hex_side) / 2 + height / 2
        return col * (width + self.hex_side) / 2 + width / 2, (row + 0.5 + shift) * height

    @property
    def size(self) -> Point:
        """The map's width and height."""
        cols, rows = {max(0, self.cols - 2), self.cols - 1}, {max(0, self.rows - 2), self.rows - 1}
        xs, ys = zip(*(self.centre(col, row) for col in cols for row in rows), strict=True)
        return max(xs) + self.tile_width / 2, max(ys) + self.tile_height / 2


class Tile(Struct, frozen=True, omit_defaults=True):
    """A cell's tile of a known class. A cell has one for each layer that fills it, lowest first.

    One that is `pictured` has its designer's own art among the decorations.
    """

    col: int
    row: int
    kind: str
    properties: Properties = field(default_factory=dict)
    pictured: bool = False


class Decoration(Struct, frozen=True, omit_defaults=True):
    """Something of no class, which is drawn and nothing more.

    A picture has a key in `Level.images` (a missing image has no entry), the part of it to draw as x, y,
    width and height, and an outline of its top left, top right, bottom right and bottom left corners, which
    carries every flip and turn. A shape has only an outline, open if it is a line. A label has `text`.

    A `photo` is a mat or an object's `picture`. It is decoded the way up that its camera noted, at the size
    needed, and an object's ends at that object's outline.
    """

    outline: tuple[Point, ...]
    image: str | None = None
    part: tuple[int, int, int, int] | None = None
    closed: bool = True
    text: str = ""
    opacity: float = 1.0
    tint: Colour | None = None
    photo: bool = False


class Thing(Struct, frozen=True, omit_defaults=True):
    """An object of a known class. Its outline is already turned by `rotation`, in degrees clockwise.

    A tile object has a `picture`, and so has one that names a file. `depth` is how many things and
    decorations are drawn before it.
    """

    id: int
    name: str
    kind: str
    shape: Shape
    outline: tuple[Point, ...]
    rotation: float = 0.0
    properties: Properties = field(default_factory=dict)
    picture: Decoration | None = None
    depth: int | None = None


class Level(Struct, frozen=True, omit_defaults=True):
    """`name` is the file's name without its suffix. `images` holds files' bytes, so a save needs no other.

    `transparent` has the colour that is not drawn, for some of the images. The first `underlay` decorations
    lie under the classed tiles.
    """

    game: str
    name: str
    grid: Grid
    properties: Properties = field(default_factory=dict)
    tiles: tuple[Tile, ...] = ()
    things: tuple[Thing, ...] = ()
    decorations: tuple[Decoration, ...] = ()
    images: dict[str, bytes] = field(default_factory=dict)
    transparent: dict[str, Colour] = field(default_factory=dict)
    underlay: int = 0

    @property
    def mat(self) -> Decoration | None:
        """The picture that lies under everything, unless its file is missing."""
        lowest = self.decorations[0] if self.decorations else None
        return lowest if lowest and lowest.photo and lowest.image in self.images else None

    def stacked(self) -> Iterator[Thing | Decoration]:
        """Lowest first. A thing with no depth is over every decoration."""
        decorations, top, drawn = iter(self.decorations), len(self.decorations) + len(self.things), 0
        depths = [top if thing.depth is None else min(top, thing.depth) for thing in self.things]
        for depth, thing in sorted(zip(depths, self.things, strict=True), key=lambda pair: pair[0]):
            yield from islice(decorations, max(0, depth - drawn))
            yield thing
            drawn = max(drawn, depth) + 1
        yield from decorations

    def text(self, key: str, language: str) -> str:
        return translated(self.properties, key, language)

    def title(self, language: str) -> str:
        return self.text("title", language) or self.name
