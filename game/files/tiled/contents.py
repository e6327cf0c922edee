"""Sorts what pytmx found into the tiles and things that the rules read, and decorations."""

import math
from collections.abc import Container
from dataclasses import dataclass
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.core.box import Box
from game.core.level import Grid, Point, Shape, Thing, Tile
from game.core.messages import Fault, Message, say
from game.core.names import suggestion
from game.files.tiled import outlines
from game.files.tiled.limits import MOST_WARNINGS, Budget
from game.files.tiled.markup import quoted
from game.files.tiled.normalise import Layer
from game.files.tiled.properties import custom, weight
from game.files.tiled.scenery import CURVE_SIDES, Scenery
from game.files.tiled.stamps import Stamp, object_outline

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
    """A visible object with an area, of any class or none. `origin` is where Tiled has its `x,y`."""

    thing: Thing
    shape: str
    origin: Point


class Shown(NamedTuple):
    """An object as pytmx found it, and its place among the things if it is one."""

    found: Any
    thing: int | None


@dataclass
class Contents:
    """Takes in a map's layers, lowest first."""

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
                    self._warn("level-hidden-object", what=_named(each), kind=quoted(kind))
            elif self._is_known(kind, _named(each), is_tile=False):
                shown.append(Shown(each, len(self.things)))
                self._add_thing(layer, each, kind)
            else:
                shown.append(Shown(each, None))
                if each.shape in THING_SHAPES:
                    self._place(layer, each, kind, CURVE_SIDES)
        self._stack(layer, shown if layer.node.word("draworder") == "index" else _top_down(shown))

    def _stack(self, layer: Layer, shown: list[Shown]) -> None:
        things_below = len(self.things) - sum(each.thing is not None for each in shown)
        for found, thing in shown:
            if thing is None:
                self.scenery.add_object(layer, found, self.stamps.get(found.gid))
            else:
                depth = things_below + len(self.scenery.decorations)
                self.things[thing] = replace(self.things[thing], depth=depth)
                things_below += 1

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
        thing = self._place(layer, found, kind, sides)
        if not outlines.encloses_ground(thing.outline):
            raise refusal("level-bad-polygon" if found.shape == "polygon" else "level-no-size")
        self.budget.spend("characters", weight(thing.properties) + len(found.name))
        self.things.append(thing)

    def _place(self, layer: Layer, found: Any, kind: str, sides: int) -> Thing:
        """Note an object for the editor, which can also move those that the rules ignore."""
        stamp = self.stamps[found.gid].footprint if found.gid else None
        outline = outlines.without_repeats(object_outline(found, stamp, layer.offset, sides))
        shape, properties = THING_SHAPES[found.shape], custom(found.properties)
        picture = self.scenery.picture_of(layer, found, self.stamps[found.gid]) if found.gid else None
        thing = Thing(found.id, found.name, kind, shape, outline, found.rotation, properties, picture)
        origin = found.x + layer.offset[0], found.y + layer.offset[1]
        self.objects.append(Placed(thing, found.shape, origin))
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


def _named(found: Any) -> Message:
    if found.name:
        return say("level-named-object", name=quoted(found.name), id=str(found.id))
    return say("level-object", id=str(found.id))
