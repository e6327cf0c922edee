"""Rewrites a map as one that pytmx reads correctly, and has pytmx read it.

The new map has no groups, templates, external files or compression, and every number in it is checked.
"""

import contextlib
import io
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from game.core.level import Colour, Grid, Point
from game.files.tiled.cells import TILE_BITS, checked_size, packed, read_cells
from game.files.tiled.limits import Budget
from game.files.tiled.markup import Node, quoted
from game.files.tiled.objects import Objects
from game.files.tiled.tilesets import Tilesets

LAYER_TAGS = ("layer", "objectgroup", "imagelayer", "group")
FULL_CHANNEL = 255


@dataclass(frozen=True)
class Layer:
    """A layer or a group, with all that the groups around it add."""

    node: Node
    offset: Point = (0.0, 0.0)
    opacity: float = 1.0
    visible: bool = True
    tint: Colour | None = None

    @property
    def name(self) -> str:
        return quoted(self.node.word("name"))

    def descendants(self) -> Iterator["Layer"]:
        """Lowest first."""
        for node in self.node.children(*LAYER_TAGS):
            x, y = node.number("offsetx", 0), node.number("offsety", 0)
            if node.tag == "imagelayer" and not (x or y):
                # Where Tiled put an image's offset before version 0.15.
                x, y = node.number("x", 0), node.number("y", 0)
            layer = Layer(
                node,
                (self.offset[0] + x, self.offset[1] + y),
                self.opacity * min(1.0, node.number("opacity", 1, least=0)),
                node.flag("visible", True) and self.visible,
                _multiplied(self.tint, node.colour("tintcolor")),
            )
            yield layer
            if node.tag == "group":
                yield from layer.descendants()


def _multiplied(tint: Colour | None, other: Colour | None) -> Colour | None:
    if tint is None or other is None:
        return tint or other
    red, green, blue = (first * second // FULL_CHANNEL for first, second in zip(tint, other, strict=True))
    return red, green, blue


def read_layers(root: Node, grid: Grid, budget: Budget) -> list[Layer]:
    """Every layer, once it is sure that all of them together are within the limits."""
    layers = []
    for layer in Layer(root).descendants():
        budget.spend("layers")
        if layer.node.tag == "layer":
            cols, rows = checked_size(layer.node, grid.cols, grid.rows)
            budget.spend("cells", cols * rows)
        layers.append(layer)
    return layers


def load_map(layers: list[Layer], grid: Grid, tilesets: Tilesets, budget: Budget) -> Any:
    """A `pytmx.TiledMap`. Each of its tile and object layers is named by its place in `layers`."""
    root = Element("map", width=str(grid.cols), height=str(grid.rows))
    # Tiles go first: an object's template may add a tileset, which must not adopt a layer's stray gids.
    for place, layer in enumerate(layers):
        if layer.node.tag == "layer":
            root.append(_tile_layer(layer, str(place), grid, tilesets))
    objects = Objects(tilesets, budget)
    for place, layer in enumerate(layers):
        if layer.node.tag == "objectgroup":
            group = SubElement(root, "objectgroup", name=str(place))
            group.extend([objects.normalised(node) for node in layer.node.children("object")])
    root.extend(tilesets.normalised())
    # pytmx imports pygame, which is slow and prints a banner where the referee writes its answers.
    with contextlib.redirect_stdout(io.StringIO()):
        import pytmx
    tiled_map = pytmx.TiledMap(allow_duplicate_names=True, invert_y=False)
    return tiled_map.parse_xml(root)


def _tile_layer(layer: Layer, name: str, grid: Grid, tilesets: Tilesets) -> Element:
    cols, rows = checked_size(layer.node, grid.cols, grid.rows)
    gids = read_cells(layer.node, cols * rows)
    for gid in dict.fromkeys(gids):
        if gid & TILE_BITS and not tilesets.use(gid) and layer.visible:
            row, col = divmod(gids.index(gid), cols)
            cell = f"{col}, {row}"
            raise layer.node.fault("level-layer-tile", layer=layer.name, cell=cell, gid=str(gid & TILE_BITS))
    element = Element("layer", name=name, width=str(cols), height=str(rows))
    SubElement(element, "data", encoding="base64").text = packed(gids)
    return element
