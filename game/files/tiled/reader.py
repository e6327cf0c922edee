"""From a .tmx file to a level: whose map it is, its grid, and then its contents."""

import contextlib
import math
from collections.abc import Container
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, NamedTuple, cast

from msgspec.structs import replace

from game.catalogue import game_class, game_name, games_with, levels_of
from game.core.box import Box
from game.core.level import Grid, Level, Point, Properties, Shape, Thing, Tile
from game.core.marks import PICTURE
from game.core.messages import Fault, Message, fault, say
from game.core.names import plain, suggestion
from game.files.disk import naming_file, read_bytes
from game.files.foreign import naming_foreign
from game.files.tiled import outlines
from game.files.tiled.cells import checked_size
from game.files.tiled.markup import FILE_BYTES, MOST_WARNINGS, Budget, Node, parse_tree, quoted, read_tree
from game.files.tiled.normalise import Layer, load_map, read_layers
from game.files.tiled.properties import custom, read_properties, weight
from game.files.tiled.scenery import CURVE_SIDES, Scenery, Stamp, is_mat, object_outline, read_stamps
from game.files.tiled.tilesets import Images, Tilesets, checked

USUAL_PX_PER_CM = 10.0
FEWEST_PX_PER_CM = 0.1
MOST_PX_PER_CM = 1_000

CURVE_TOLERANCE_CM = 0.01
"""Half of the 0.02 cm that the rules allow. Rounding to 0.01 cm may take the rest."""

THING_SHAPES: dict[str, Shape] = {
    "rectangle": "rectangle",
    "ellipse": "ellipse",
    "polygon": "polygon",
    "capsule": "polygon",
    "tile": "tile",
}


@dataclass(frozen=True)
class Placed:
    """A visible object that has an area, or that the rules read. `origin` is where Tiled has its `x,y`."""

    thing: Thing
    shape: str
    origin: Point
    is_read: bool


@dataclass(frozen=True)
class Reading:
    """A level, with what the editor needs to find its parts. `stack` has the objects' ids, lowest first."""

    level: Level
    warnings: list[Message]
    root: Node
    px_per_cm: float
    objects: list[Placed]
    tilesets: Tilesets
    stack: list[int]


def level_header(path: Path) -> Properties:
    """A map's own properties, without reading its layers or its other files."""
    with naming_foreign(path, "map"):
        return read_properties(read_tree(path, "map", Budget(), header_only=True))


def read_level(path: Path, game: str | None = None) -> tuple[Level, list[Message]]:
    """A level, and warnings for its designer. `game` is the game that it must be for, if that is known."""
    with naming_foreign(path, "map"), naming_file(path):
        reading = read_map(read_bytes(path, FILE_BYTES), path, game)
    return reading.level, reading.warnings


def read_map(data: bytes, path: Path, game: str | None) -> Reading:
    """The bytes stand for the file at `path`."""
    budget = Budget()
    root = parse_tree(data, path, "map", budget)
    properties = read_properties(root)
    budget.spend("properties", len(properties))
    game = _whose(properties, game)
    grid = _grid(root, game)
    px_per_cm = _px_per_cm(properties)
    if "px_per_cm" in properties:
        properties["px_per_cm"] = px_per_cm
    layers = read_layers(root, grid, budget)
    images = Images(budget)
    tilesets = Tilesets(root, images, budget)
    tiled_map = load_map(layers, grid, tilesets, budget)
    stamps = read_stamps(tiled_map, tilesets)
    scenery = Scenery(grid, root.word("renderorder"), images, budget)
    box = game_class(game).box
    contents = Contents(
        replace(box, object_classes=box.classes_on(properties)), grid, px_per_cm, stamps, scenery, budget
    )
    for place, layer in enumerate(layers):
        contents.add_layer(layer, tiled_map.layernames.get(str(place)))
    drawn = [checked(image) for image in images.drawn.values()] + images.photos
    level = Level(
        game=game,
        # A file's name may hold bytes that are no text, which a save could not store.
        name=root.file.stem.encode(errors="surrogateescape").decode(errors="replace"),
        grid=grid,
        properties=properties,
        tiles=tuple(contents.tiles),
        things=tuple(contents.things),
        decorations=tuple(scenery.decorations),
        images={image.key: image.data for image in drawn if image.data},
        transparent={image.key: image.transparent for image in drawn if image.transparent},
        underlay=contents.underlay,
    )
    warnings = contents.warnings + [image.warning for image in drawn if image.warning]
    warnings += images.left_out.values()
    if len(warnings) > MOST_WARNINGS:
        warnings[MOST_WARNINGS:] = [say("level-more-warnings")]
    return Reading(level, warnings, root, px_per_cm, contents.objects, tilesets, contents.stack)


def _whose(properties: Properties, wanted: str | None) -> str:
    written = quoted(str(properties.get("game", "")).strip())
    named = written or wanted
    if named is None:
        raise fault("level-no-game", games=", ".join(games_with("levels")))
    found = game_name(named)
    if wanted is not None and found != game_name(wanted):
        raise fault("level-other-game", found=found, wanted=game_name(wanted))
    return found


def _grid(root: Node, game: str) -> Grid:
    if root.flag("infinite", False):
        raise root.fault("level-infinite")
    found = plain(root.word("orientation")) or "orthogonal"
    wanted = levels_of(game).grid
    if found != wanted:
        raise root.fault("level-orientation", found=quoted(found), wanted=wanted, game=game)
    cols, rows = checked_size(root)
    if wanted == "orthogonal":
        width, height = root.whole("tilewidth", least=1), root.whole("tileheight", least=1)
        return Grid("orthogonal", cols, rows, width, height)
    # Tiled lays hexes out as if their sizes were even.
    width, height = (root.whole(name, least=2) // 2 * 2 for name in ("tilewidth", "tileheight"))
    side, rows_staggered = root.whole("hexsidelength", 0), root.choice("staggeraxis", ("x", "y"), "y") == "y"
    index = cast(Literal["odd", "even"], root.choice("staggerindex", ("odd", "even"), "odd"))
    if rows_staggered:
        # It draws rows a whole number of pixels apart, but columns in pairs.
        return Grid("hexagonal", cols, rows, width, height, side // 2 * 2, "y", index)
    return Grid("hexagonal", cols, rows, width, height, side, "x", index)


def _px_per_cm(properties: Properties) -> float:
    """A new property is a string until its type is changed, so `12.5` and `12,5` are read too."""
    written = str(properties.get("px_per_cm", USUAL_PX_PER_CM))
    with contextlib.suppress(ValueError):
        scale = float(written.replace(",", "."))
        if FEWEST_PX_PER_CM <= scale <= MOST_PX_PER_CM:
            return scale
    raise fault(
        "level-out-of-range",
        name="px_per_cm",
        value=quoted(written),
        least=FEWEST_PX_PER_CM,
        most=MOST_PX_PER_CM,
    )


class Shown(NamedTuple):
    """An object as pytmx found it, and its place among the things if it is one."""

    found: Any
    thing: int | None


@dataclass
class Contents:
    """Sorts a map's layers, lowest first, into the tiles and things that the rules read, and decorations."""

    box: Box
    grid: Grid
    px_per_cm: float
    stamps: dict[int, Stamp]
    scenery: Scenery
    budget: Budget

    def __post_init__(self) -> None:
        self.tiles: list[Tile] = []
        self.things: list[Thing] = []
        self._underlay: int | None = None
        self.objects: list[Placed] = []
        self.stack: list[int] = []
        self.warnings: list[Message] = []
        self.checked_kinds: set[tuple[str, bool]] = set()

    @property
    def underlay(self) -> int:
        """How many decorations lie under the lowest classed tiles, if there are any, or else in all."""
        return len(self.scenery.decorations) if self._underlay is None else self._underlay

    def add_layer(self, layer: Layer, found: Any) -> None:
        """`found` is the layer as pytmx read it, if it has tiles or objects."""
        if layer.node.kind() in (*self.box.tile_classes, *self.box.object_classes):
            self._warn("level-layer-class", layer=layer.name, kind=layer.node.kind())
        if layer.node.tag == "layer":
            self._add_tile_layer(layer, found)
        elif layer.node.tag == "objectgroup":
            self._add_object_layer(layer, found)
        elif layer.node.tag == "imagelayer" and layer.visible:
            self.scenery.add_image_layer(layer)

    def _warn(self, key: str, /, **args: Any) -> None:
        self.warnings.append(say(key, **args))

    def _is_known(self, kind: str, first: Message, *, is_tile: bool) -> bool:
        """Whether the rules read this class. If not, its `first` user gets a warning."""
        known, others = self.box.tile_classes, self.box.object_classes
        if not is_tile:
            known, others = others, known
        if kind in known:
            return True
        if kind and (kind, is_tile) not in self.checked_kinds and len(self.warnings) <= MOST_WARNINGS:
            self.checked_kinds.add((kind, is_tile))
            if kind in others:
                hint = say("level-class-for-objects" if is_tile else "level-class-for-tiles")
            else:
                hint = suggestion(quoted(kind), known or others)
            self._warn("level-unknown-class", what=first, kind=quoted(kind), hint=hint)
        return False

    def _add_tile_layer(self, layer: Layer, found: Any) -> None:
        numbers = dict.fromkeys(number for row in found.data for number in row if number in self.stamps)
        stamps = {number: self.stamps[number] for number in numbers}
        if not layer.visible:
            if any(stamp.kind for stamp in stamps.values()):
                self._warn("level-hidden-layer", layer=layer.name)
            return
        classed, scenery = {}, {}
        for number, stamp in stamps.items():
            index = str(stamp.gid - stamp.tileset.first_gid)
            what = say("level-tile", index=index, tileset=stamp.tileset.name)
            if self._is_known(stamp.kind, what, is_tile=True):
                classed[number] = stamp
            else:
                scenery[number] = stamp
        pictured = {number: each for number, each in classed.items() if each.tileset.has_own_art(each.gid)}
        below = len(self.scenery.decorations)
        if classed:
            self._add_tiles(layer, found, classed, pictured)
        if scenery or pictured:
            self.scenery.add_tiles(layer, found, scenery | pictured, classed)
        if classed and self._underlay is None:
            self._underlay = below if pictured else len(self.scenery.decorations)

    def _add_tiles(
        self, layer: Layer, found: Any, stamps: dict[int, Stamp], pictured: Container[int]
    ) -> None:
        weights = {number: weight(stamp.properties) for number, stamp in stamps.items()}
        cells = [cell for cell in found.iter_data() if cell[2] in stamps]
        self.budget.spend("tiles", len(cells))
        self.budget.spend("characters", sum(weights[number] for _, _, number in cells))
        outside = 0
        for col, row, number in cells:
            if any(layer.offset):
                col, row = layer.cell_seen(self.grid, col, row)
            if 0 <= col < self.grid.cols and 0 <= row < self.grid.rows:
                stamp = stamps[number]
                self.tiles.append(Tile(col, row, stamp.kind, dict(stamp.properties), number in pictured))
            else:
                outside += 1
        if outside:
            self._warn("level-tiles-outside", layer=layer.name, count=outside)

    def _add_object_layer(self, layer: Layer, found: Any) -> None:
        if not layer.visible:
            if any(self._kind(each) for each in found):
                self._warn("level-hidden-layer", layer=layer.name)
            return
        shown: list[Shown] = []
        for each in found:
            kind = self._kind(each)
            if not each.visible:
                if kind:
                    self._warn("level-hidden-object", what=object_name(each), kind=quoted(kind))
            elif self._is_known(kind, object_name(each), is_tile=False):
                shown.append(Shown(each, len(self.things)))
                self._add_thing(layer, each, kind)
            else:
                shown.append(Shown(each, None))
                if each.shape in THING_SHAPES and not is_mat(each):
                    self._place(layer, each, kind, CURVE_SIDES)
        self._stack(layer, shown if layer.node.word("draworder") == "index" else _top_down(shown))

    def _stack(self, layer: Layer, shown: list[Shown]) -> None:
        things_below = len(self.things) - sum(each.thing is not None for each in shown)
        for found, thing in shown:
            self.stack.append(found.id)
            if thing is None and is_mat(found) and not (things_below or self.tiles):
                self.scenery.add_mat(layer, found, self.stamps[found.gid])
            elif thing is None:
                self.scenery.add_object(layer, found, self.stamps.get(found.gid))
            else:
                depth = things_below + len(self.scenery.decorations)
                self.things[thing] = replace(self.things[thing], depth=depth)
                things_below += 1

    def _kind(self, found: Any) -> str:
        """A polyline needs only a name to be a line that the rules read."""
        kind = str(found.type or (self.stamps[found.gid].kind if found.gid else ""))
        lines = (each for each in self.box.line_classes if each in self.box.object_classes)
        return kind or (next(lines, "") if found.shape == "polyline" and found.name else "")

    def _add_thing(self, layer: Layer, found: Any, kind: str) -> None:
        def refusal(key: str) -> Fault:
            message = say(key, what=object_name(found), kind=kind, shape=found.shape)
            return Fault(message, str(layer.node.file), int(found.line))

        is_point, is_line = kind in self.box.point_classes, kind in self.box.line_classes
        if found.shape not in THING_SHAPES and not (is_point or is_line):
            raise refusal("level-no-area")
        sides = 0
        if found.shape in ("ellipse", "capsule"):
            radius = max(abs(found.width), abs(found.height)) / 2
            sides = outlines.sides_needed(radius, CURVE_TOLERANCE_CM * self.px_per_cm)
            self.budget.spend("corners", sides)
        thing = self._place(layer, found, kind, sides)
        if not (is_point or is_line or outlines.encloses_ground(thing.outline)):
            raise refusal("level-bad-polygon" if found.shape == "polygon" else "level-no-size")
        self.budget.spend("characters", weight(thing.properties) + len(found.name))
        # A path would tell whoever gets a save where its author keeps things.
        properties = {name: value for name, value in thing.properties.items() if name != PICTURE}
        self.things.append(replace(thing, properties=properties))

    def _place(self, layer: Layer, found: Any, kind: str, sides: int) -> Thing:
        """Note an object for the editor, which can also move those that the rules ignore."""
        stamp = self.stamps[found.gid].footprint if found.gid else None
        points = object_outline(found, stamp, layer.offset, sides)
        shape, properties = THING_SHAPES.get(found.shape, "point"), custom(found.properties)
        outline = outlines.without_repeats(points) or points[:1]
        if found.shape == "polyline":
            shape, outline = "line", points
        picture = self.scenery.picture_of(layer, found, self.stamps[found.gid]) if found.gid else None
        if kind in self.box.object_classes:
            picture = self.scenery.photo_of(layer, found, outline) or picture
        thing = Thing(found.id, found.name, kind, shape, outline, found.rotation, properties, picture)
        origin = found.x + layer.offset[0], found.y + layer.offset[1]
        self.objects.append(Placed(thing, found.shape, origin, kind in self.box.object_classes))
        return thing


def _top_down(shown: list[Shown]) -> list[Shown]:
    """Tiled's usual order, by `y`. It shows a classed shape as a mere outline, but the game fills it.

    So such a shape goes under all that was placed after it.
    """
    ranks, lowest = [], math.inf
    for each in reversed(shown):
        if each.thing is not None and not each.found.gid:
            ranks.append(lowest)
        else:
            ranks.append(each.found.y)
            lowest = min(lowest, each.found.y)
    ranks.reverse()
    return [shown[place] for place in sorted(range(len(shown)), key=ranks.__getitem__)]


def object_name(found: Any) -> Message:
    if found.name:
        return say("level-named-object", name=quoted(found.name), id=str(found.id))
    return say("level-object", id=str(found.id))
