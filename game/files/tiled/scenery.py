"""Tiles and objects as pytmx found them, put back where Tiled shows them, and drawn as decorations."""

import math
from collections.abc import Container
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from msgspec import structs

from game.core.level import Decoration, Grid, Point, Properties
from game.files.tiled import outlines
from game.files.tiled.cells import TILE_BITS, TURNED_120
from game.files.tiled.markup import Budget, Node
from game.files.tiled.normalise import Layer
from game.files.tiled.outlines import Outline
from game.files.tiled.properties import custom, read_properties
from game.files.tiled.tilesets import Images, Picture, Tileset, Tilesets

CURVE_SIDES = 48
HEX_TURN = 60
MISSING_PICTURE = ""
PORTRAIT = "tablee_portrait"
"""Marks the image layer in which our editor pictures a battlefield, for Tiled alone to show."""
MAT = "tablee_mat"
"""Marks the tile object that our editor keeps fitted to the map, and its tileset."""


@dataclass(frozen=True)
class Stamp:
    """One of a tileset's tiles, flipped as the map shows it. On a hex map, `diagonal` is a turn of 60°."""

    gid: int
    tileset: Tileset
    kind: str
    properties: Properties
    horizontal: bool
    vertical: bool
    diagonal: bool
    turned_120: bool

    @cached_property
    def picture(self) -> Picture:
        return self.tileset.picture(self.gid)

    @cached_property
    def footprint(self) -> "Stamp":
        """A mirror changes which corner of the picture is where, but not the ground that it covers."""
        return replace(self, horizontal=False, vertical=False, turned_120=False)

    def corners(self, frame: Point, hexagonal: bool = False) -> Outline:
        """Where the picture's corners go when it fills a frame whose bottom left is 0,0."""
        size, offset = self.picture.size, self.tileset.offset
        scale_x, scale_y = frame[0] / size[0], frame[1] / size[1]
        if self.tileset.keeps_aspect:
            scale_x = scale_y = min(scale_x, scale_y)
        width, height = size[0] * scale_x, size[1] * scale_y
        corners = outlines.box(width, height, -width / 2, -height / 2)
        if self.diagonal and not hexagonal:
            corners = tuple((y, x) for x, y in corners)
            frame = frame[1], frame[0]
        corners = tuple((-x if self.horizontal else x, -y if self.vertical else y) for x, y in corners)
        # The tileset's offset grows with the picture.
        centre = frame[0] / 2 + offset[0] * scale_x, -frame[1] / 2 + offset[1] * scale_y
        degrees = HEX_TURN * (self.diagonal + 2 * self.turned_120) if hexagonal else 0
        return outlines.placed(corners, centre, degrees)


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
        kind, properties, turned = found.get("type", ""), custom(found), bool(flagged_gid & TURNED_120)
        for number, (horizontal, vertical, diagonal) in variants:
            stamps[number] = Stamp(gid, tileset, kind, properties, horizontal, vertical, diagonal, turned)
    return stamps


def object_outline(found: Any, stamp: Stamp | None, offset: Point, sides: int) -> Outline:
    """The outline of a pytmx object, whose curves get so many `sides`. Tiled turns it about its `x,y`."""
    points: Outline
    if stamp is not None:
        width, height = found.width or stamp.picture.size[0], found.height or stamp.picture.size[1]
        across, down = stamp.tileset.anchor
        points = outlines.placed(stamp.corners((width, height)), (-across * width, (1 - down) * height))
    elif found.shape in ("polygon", "polyline"):
        points = tuple((x - found.x, y - found.y) for x, y in found.points)
    elif found.shape == "ellipse":
        points = outlines.ellipse(found.width, found.height, sides)
    elif found.shape == "capsule":
        points = outlines.capsule(found.width, found.height, sides)
    else:
        points = outlines.box(found.width, found.height)
    return outlines.placed(points, (found.x + offset[0], found.y + offset[1]), found.rotation)


def is_portrait(layer: Node) -> bool:
    return layer.tag == "imagelayer" and read_properties(layer).get(PORTRAIT) is True


def is_mat(found: Any) -> bool:
    return bool(found.gid) and custom(found.properties).get(MAT) is True


def _frame_of(outline: Outline, degrees: float) -> tuple[Outline, Point]:
    """The corners of the box round an outline, turned with it, and the box's size."""
    xs, ys = zip(*outlines.placed(outline, (0, 0), -degrees), strict=True)
    size = max(xs) - min(xs), max(ys) - min(ys)
    return outlines.placed(outlines.box(*size, min(xs), min(ys)), (0, 0), degrees), size


@dataclass
class Scenery:
    """Collects decorations in the order in which Tiled draws them."""

    grid: Grid
    render_order: str
    images: Images
    budget: Budget
    decorations: list[Decoration] = field(default_factory=list)

    def add_tiles(self, layer: Layer, found: Any, stamps: dict[int, Stamp], classed: Container[int]) -> None:
        cells = [cell for cell in found.iter_data() if cell[2] in stamps]
        # A classed tile has been counted as one.
        self.budget.spend("decorations", sum(number not in classed for _, _, number in cells))
        cells.sort(key=lambda cell: self._drawing_order(cell[0], cell[1]))
        cell_size = self.grid.tile_width, self.grid.tile_height
        pictures = {number: stamp.picture for number, stamp in stamps.items()}
        hexagonal = self.grid.orientation == "hexagonal"
        corners = {
            number: stamp.corners(cell_size if stamp.tileset.fits_grid else pictures[number].size, hexagonal)
            for number, stamp in stamps.items()
        }
        for col, row, number in cells:
            x, y = self.grid.centre(col, row)
            left, bottom = x - cell_size[0] / 2 + layer.offset[0], y + cell_size[1] / 2 + layer.offset[1]
            outline = tuple((left + across, bottom + down) for across, down in corners[number])
            self.decorations.append(self._picture(layer, pictures[number], outline))

    def _drawing_order(self, col: int, row: int) -> Point:
        if self.grid.orientation == "hexagonal":
            return self.grid.centre(col, row)[::-1]
        return -row if "up" in self.render_order else row, -col if "left" in self.render_order else col

    def add_image_layer(self, layer: Layer) -> None:
        image = layer.node.child("image")
        if image is None or not (image.word("source") or len(image)) or is_portrait(layer.node):
            return
        right, bottom = self.grid.size
        width, height = self.images.size(image) or (math.ceil(right), math.ceil(bottom))
        picture = Picture(image, (0, 0, width, height))
        across = _repeats(layer.offset[0], width, right, layer.node.flag("repeatx", False))
        down = _repeats(layer.offset[1], height, bottom, layer.node.flag("repeaty", False))
        self.budget.check("decorations", len(across) * len(down))
        for row in down:
            for col in across:
                left, top = layer.offset[0] + col * width, layer.offset[1] + row * height
                self._decorate(self._picture(layer, picture, outlines.box(width, height, left, top)))

    def picture_of(self, layer: Layer, found: Any, stamp: Stamp) -> Decoration:
        """Of a tile object."""
        outline = object_outline(found, stamp, layer.offset, CURVE_SIDES)
        return self._picture(layer, stamp.picture, outline, _opacity(found))

    def photo_of(self, layer: Layer, found: Any, outline: Outline) -> Decoration | None:
        """Of an object that names a picture: as much of its middle as fills the object's frame."""
        image = self.images.photo(found.photo) if found.photo else None
        if image is None or image.size is None:
            return None
        corners, frame = _frame_of(outline, found.rotation)
        (width, height), ratio = image.size, frame[0] / frame[1] if all(frame) else 1
        across, down = max(1, round(min(width, height * ratio))), max(1, round(min(height, width / ratio)))
        part = (width - across) // 2, (height - down) // 2, across, down
        return Decoration(corners, image.key, part, opacity=layer.opacity * _opacity(found), photo=True)

    def add_mat(self, layer: Layer, found: Any, stamp: Stamp) -> None:
        """One that Tiled has tinted, or cut from a sheet, is drawn as any other tile."""
        picture, image = self.picture_of(layer, found, stamp), stamp.picture.image
        loaded = self.images.load(image) if image else None
        if loaded and picture.part == (0, 0, *(loaded.size or ())) and not (layer.tint or loaded.transparent):
            picture = structs.replace(picture, part=None, photo=True)
        self._decorate(picture)

    def add_object(self, layer: Layer, found: Any, stamp: Stamp | None) -> None:
        outline = object_outline(found, stamp, layer.offset, CURVE_SIDES)
        opacity = layer.opacity * _opacity(found)
        if stamp is not None:
            self._decorate(self.picture_of(layer, found, stamp))
        elif found.shape == "text":
            if found.text.strip():
                self._decorate(Decoration(outline, text=found.text, opacity=opacity))
        elif len(set(outline)) > 1:
            self._decorate(Decoration(outline, closed=found.shape != "polyline", opacity=opacity))

    def _decorate(self, decoration: Decoration) -> None:
        self.budget.spend("decorations")
        self.budget.spend("characters", len(decoration.text))
        self.decorations.append(decoration)

    def _picture(self, layer: Layer, picture: Picture, outline: Outline, opacity: float = 1) -> Decoration:
        key = self.images.draw(picture.image) if picture.image else MISSING_PICTURE
        return Decoration(outline, key, picture.part, opacity=layer.opacity * opacity, tint=layer.tint)


def _opacity(found: Any) -> float:
    return min(1.0, max(0.0, float(found.opacity)))


def _repeats(start: float, size: int, end: float, is_repeated: bool) -> range:
    """Which copies of an image reach the map, counted from the one at `start`."""
    return range(math.floor(-start / size), math.ceil((end - start) / size)) if is_repeated else range(1)
