"""Sorts what pytmx found into the tiles and things that the rules read, and decorations."""

import math
from dataclasses import dataclass, replace
from typing import Any

from game.core.box import Box
from game.core.level import Decoration, Grid, Point, Properties, Shape, Thing, Tile
from game.core.messages import Fault, Message, say
from game.core.names import suggestion
from game.files.tiled import outlines
from game.files.tiled.cells import TILE_BITS, TURNED_120
from game.files.tiled.images import Images, declared_size
from game.files.tiled.limits import Budget
from game.files.tiled.markup import quoted
from game.files.tiled.normalise import Layer
from game.files.tiled.outlines import Flips, Outline
from game.files.tiled.properties import custom, weight
from game.files.tiled.tilesets import Picture, Tileset, Tilesets

CURVE_TOLERANCE_CM = 0.01
"""Half of the 0.02 cm that the rules allow. Rounding to 0.01 cm may take the rest."""

DECORATION_SIDES = 48
MOST_WARNINGS = 50
MISSING_PICTURE = ""
THING_SHAPES: dict[str, Shape] = {
    "rectangle": "rectangle",
    "ellipse": "ellipse",
    "polygon": "polygon",
    "capsule": "polygon",
    "tile": "tile",
}


@dataclass(frozen=True)
class Stamp:
    """One of a tileset's tiles, flipped as the map shows it."""

    gid: int
    tileset: Tileset
    flips: Flips
    kind: str
    properties: Properties

    def picture(self) -> Picture:
        return self.tileset.picture(self.gid)


def read_stamps(tiled_map: Any, tilesets: Tilesets) -> dict[int, Stamp]:
    """What each of pytmx's own tile numbers stands for."""
    stamps = {}
    for flagged_gid, variants in list(tiled_map.gidmap.items()):
        # pytmx takes the flag for 120° as part of the tile's number.
        gid = flagged_gid & TILE_BITS
        tileset = tilesets.owner(gid)
        if tileset is None:
            continue
        own_number, _ = tiled_map.map_gid2(gid)[0]
        found = tiled_map.get_tile_properties_by_gid(own_number) or {}
        properties = custom(found)
        for number, (horizontal, vertical, diagonal) in variants:
            flips = Flips(horizontal, vertical, diagonal, bool(flagged_gid & TURNED_120))
            stamps[number] = Stamp(gid, tileset, flips, found.get("type", ""), properties)
    return stamps


@dataclass
class Contents:
    """Takes in a map's layers, lowest first."""

    box: Box
    grid: Grid
    render_order: str
    px_per_cm: float
    stamps: dict[int, Stamp]
    images: Images
    budget: Budget

    def __post_init__(self) -> None:
        self.tiles: list[Tile] = []
        self.things: list[Thing] = []
        self.decorations: list[Decoration] = []
        self.warnings: list[Message] = []
        self.checked_kinds: set[tuple[str, bool]] = set()

    def add_layer(self, layer: Layer, found: Any) -> None:
        """`found` is the layer as pytmx read it, if it has tiles or objects."""
        if layer.node.kind() in (*self.box.tile_classes, *self.box.object_classes):
            self._warn("level-layer-class", layer=layer.name, kind=layer.node.kind())
        if layer.node.tag == "layer":
            self._add_tile_layer(layer, found)
        elif layer.node.tag == "objectgroup":
            self._add_object_layer(layer, found)
        elif layer.node.tag == "imagelayer" and layer.visible:
            self._add_image_layer(layer)

    def _warn(self, key: str, /, **args: Any) -> None:
        if len(self.warnings) < MOST_WARNINGS:
            self.warnings.append(say(key, **args))
        elif len(self.warnings) == MOST_WARNINGS:
            self.warnings.append(say("level-more-warnings"))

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

    def _decorate(self, decoration: Decoration) -> None:
        self.budget.spend("decorations")
        self.budget.spend("characters", len(decoration.text))
        self.decorations.append(decoration)

    def _draw(self, picture: Picture, outline: Outline, opacity: float) -> None:
        key = MISSING_PICTURE if picture.image is None else self.images.draw(picture.image)
        self._decorate(Decoration(outline, key, picture.part, opacity=opacity))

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
        if classed:
            self._add_tiles(layer, found, classed)
        if scenery:
            self._draw_tiles(layer, found, scenery)

    def _add_tiles(self, layer: Layer, found: Any, stamps: dict[int, Stamp]) -> None:
        """A tile in a layer with an offset is in the cell where it is seen."""
        weights = {number: weight(stamp.properties) for number, stamp in stamps.items()}
        cells = [cell for cell in found.iter_data() if cell[2] in stamps]
        self.budget.spend("tiles", len(cells))
        self.budget.spend("characters", sum(weights[number] for _, _, number in cells))
        outside = 0
        for col, row, number in cells:
            if any(layer.offset):
                x, y = self.grid.centre(col, row)
                col, row = outlines.nearest_cell(self.grid, (x + layer.offset[0], y + layer.offset[1]))
            if 0 <= col < self.grid.cols and 0 <= row < self.grid.rows:
                self.tiles.append(Tile(col, row, stamps[number].kind, dict(stamps[number].properties)))
            else:
                outside += 1
        if outside:
            self._warn("level-tiles-outside", layer=layer.name, count=outside)

    def _draw_tiles(self, layer: Layer, found: Any, stamps: dict[int, Stamp]) -> None:
        cells = [cell for cell in found.iter_data() if cell[2] in stamps]
        self.budget.check("decorations", len(cells))
        cells.sort(key=lambda cell: self._drawing_order(cell[0], cell[1]))
        cell_size = self.grid.tile_width, self.grid.tile_height
        pictures = {number: stamp.picture() for number, stamp in stamps.items()}
        corners = {
            number: self._corners(
                stamp, cell_size if stamp.tileset.fits_grid else pictures[number].size, True
            )
            for number, stamp in stamps.items()
        }
        for col, row, number in cells:
            x, y = self.grid.centre(col, row)
            left, bottom = x - cell_size[0] / 2 + layer.offset[0], y + cell_size[1] / 2 + layer.offset[1]
            outline = tuple((left + across, bottom + down) for across, down in corners[number])
            self._draw(pictures[number], outline, layer.opacity)

    def _drawing_order(self, col: int, row: int) -> Point:
        if self.grid.orientation == "hexagonal":
            return self.grid.centre(col, row)[::-1]
        return -row if "up" in self.render_order else row, -col if "left" in self.render_order else col

    def _corners(self, stamp: Stamp, frame: Point, in_cell: bool) -> Outline:
        return outlines.picture_corners(
            stamp.picture().size,
            frame,
            stamp.tileset.offset,
            stamp.flips,
            keep_aspect=stamp.tileset.keeps_aspect,
            hexagonal=in_cell and self.grid.orientation == "hexagonal",
        )

    def _add_image_layer(self, layer: Layer) -> None:
        image = layer.node.child("image")
        if image is None or not (image.word("source") or len(image)):
            return
        declared_size(image)
        far_x, far_y = self.grid.centre(self.grid.cols - 1, self.grid.rows - 1)
        right, bottom = far_x + self.grid.tile_width / 2, far_y + self.grid.tile_height / 2
        width, height = self.images.size(image) or (math.ceil(right), math.ceil(bottom))
        picture = Picture(image, (0, 0, width, height))
        across = _repeats(layer.offset[0], width, right, layer.node.flag("repeatx", False))
        down = _repeats(layer.offset[1], height, bottom, layer.node.flag("repeaty", False))
        self.budget.check("decorations", len(across) * len(down))
        for row in down:
            for col in across:
                left, top = layer.offset[0] + col * width, layer.offset[1] + row * height
                self._draw(picture, outlines.box(width, height, left, top), layer.opacity)

    def _add_object_layer(self, layer: Layer, found: Any) -> None:
        if not layer.visible:
            if any(self._kind(each) for each in found):
                self._warn("level-hidden-layer", layer=layer.name)
            return
        scenery = []
        for each in found:
            kind = self._kind(each)
            if not each.visible:
                if kind:
                    self._warn("level-hidden-object", what=_named(each), kind=quoted(kind))
            elif self._is_known(kind, _named(each), is_tile=False):
                self._add_thing(layer, each, kind)
            else:
                scenery.append(each)
        if layer.node.word("draworder") != "index":
            scenery.sort(key=lambda each: each.y)
        for each in scenery:
            self._draw_object(layer, each)

    def _kind(self, found: Any) -> str:
        return str(found.type or (self.stamps[found.gid].kind if found.gid else ""))

    def _add_thing(self, layer: Layer, found: Any, kind: str) -> None:
        def refusal(key: str) -> Fault:
            message = say(key, what=_named(found), kind=kind, shape=found.shape)
            return Fault(message, str(layer.node.file), int(found.line))

        if found.shape not in THING_SHAPES:
            raise refusal("level-no-area")
        sides = 0
        if found.shape in ("ellipse", "capsule"):
            radius = max(abs(found.width), abs(found.height)) / 2
            sides = outlines.sides_needed(radius, CURVE_TOLERANCE_CM * self.px_per_cm)
            self.budget.spend("corners", sides)
        outline = outlines.without_repeats(self._outline(layer, found, sides, as_drawn=False))
        if not outlines.encloses_ground(outline):
            raise refusal("level-bad-polygon" if found.shape == "polygon" else "level-no-size")
        properties = custom(found.properties)
        self.budget.spend("characters", weight(properties) + len(found.name))
        shape = THING_SHAPES[found.shape]
        self.things.append(Thing(found.id, found.name, kind, shape, outline, found.rotation, properties))

    def _draw_object(self, layer: Layer, found: Any) -> None:
        outline = self._outline(layer, found, DECORATION_SIDES, as_drawn=True)
        opacity = layer.opacity * min(1.0, max(0.0, found.opacity))
        if found.shape == "tile":
            self._draw(self.stamps[found.gid].picture(), outline, opacity)
        elif found.shape == "text":
            if found.text.strip():
                self._decorate(Decoration(outline, text=found.text, opacity=opacity))
        elif len(set(outline)) > 1:
            self._decorate(Decoration(outline, closed=found.shape != "polyline", opacity=opacity))

    def _outline(self, layer: Layer, found: Any, sides: int, *, as_drawn: bool) -> Outline:
        """Tiled turns an object about its `x,y`."""
        points: Outline
        if found.shape == "tile":
            points = self._tile_outline(found, as_drawn)
        elif found.shape in ("polygon", "polyline"):
            points = tuple((x - found.x, y - found.y) for x, y in found.points)
        elif found.shape == "ellipse":
            points = outlines.ellipse(found.width, found.height, sides)
        elif found.shape == "capsule":
            points = outlines.capsule(found.width, found.height, sides)
        else:
            points = outlines.box(found.width, found.height)
        origin = found.x + layer.offset[0], found.y + layer.offset[1]
        return outlines.placed(points, origin, found.rotation)

    def _tile_outline(self, found: Any, as_drawn: bool) -> Outline:
        """A flip changes which corner of the picture is where, but not the ground that it covers."""
        stamp = self.stamps[found.gid]
        if not as_drawn:
            stamp = replace(stamp, flips=Flips(diagonal=stamp.flips.diagonal))
        width, height = found.width or stamp.picture().size[0], found.height or stamp.picture().size[1]
        across, down = stamp.tileset.anchor
        return outlines.placed(
            self._corners(stamp, (width, height), False), (-across * width, (1 - down) * height)
        )


def _named(found: Any) -> Message:
    if found.name:
        return say("level-named-object", name=quoted(found.name), id=str(found.id))
    return say("level-object", id=str(found.id))


def _repeats(start: float, size: int, end: float, is_repeated: bool) -> range:
    """Which copies of an image reach the map, counted from the one at `start`."""
    return range(math.floor(-start / size), math.ceil((end - start) / size)) if is_repeated else range(1)
