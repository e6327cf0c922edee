"""A level as plain data: what a Tiled map holds once its files, flags and offsets are resolved.

Positions are in map pixels, with y down. Classes and property names are in `plain` form.
"""

from typing import Literal

from msgspec import Struct, field

Point = tuple[float, float]
Properties = dict[str, str | int | float | bool]
Shape = Literal["rectangle", "ellipse", "polygon", "tile"]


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


class Tile(Struct, frozen=True, omit_defaults=True):
    """A cell's tile of a known class. A cell has one for each layer that fills it, lowest first."""

    col: int
    row: int
    kind: str
    properties: Properties = field(default_factory=dict)


class Thing(Struct, frozen=True, omit_defaults=True):
    """An object of a known class. Its outline is already turned by `rotation`, in degrees clockwise."""

    id: int
    name: str
    kind: str
    shape: Shape
    outline: tuple[Point, ...]
    rotation: float = 0.0
    properties: Properties = field(default_factory=dict)


class Decoration(Struct, frozen=True, omit_defaults=True):
    """Something of no class, which is drawn and nothing more.

    A picture has a key in `Level.images` (a missing image has no entry), the part of it to draw as x, y,
    width and height, and an outline of its top left, top right, bottom right and bottom left corners, which
    carries every flip and turn. A shape has only an outline, open if it is a line. A label has `text`.
    """

    outline: tuple[Point, ...]
    image: str | None = None
    part: tuple[int, int, int, int] | None = None
    closed: bool = True
    text: str = ""
    opacity: float = 1.0


class Level(Struct, frozen=True, omit_defaults=True):
    """`name` is the file's name without its suffix. `images` holds files' bytes, so a save needs no other."""

    game: str
    name: str
    grid: Grid
    properties: Properties = field(default_factory=dict)
    tiles: tuple[Tile, ...] = ()
    things: tuple[Thing, ...] = ()
    decorations: tuple[Decoration, ...] = ()
    images: dict[str, bytes] = field(default_factory=dict)

    def text(self, key: str, language: str) -> str:
        return translated(self.properties, key, language)

    def title(self, language: str) -> str:
        return self.text("title", language) or self.name
