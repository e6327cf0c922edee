"""Rewrites a map as one that pytmx reads correctly, and has pytmx read it.

The new map has no groups, templates, external files or compression, and every number in it is checked.
"""

import contextlib
import io
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from msgspec import Struct

from game.core.level import Colour, Grid, Point, Properties
from game.files.tiled.cells import TILE_BITS, checked_size, packed, read_cells, read_gid
from game.files.tiled.markup import LARGEST_NUMBER, Budget, Node, quoted
from game.files.tiled.outlines import nearest_cell
from game.files.tiled.properties import picture_property, read_properties, write_properties
from game.files.tiled.tilesets import Tilesets, read_linked

LAYER_TAGS = ("layer", "objectgroup", "imagelayer", "group")
FULL_CHANNEL = 255

SHAPES = ("ellipse", "capsule", "point", "polygon", "polyline", "text")


class Layer(Struct, frozen=True):
    """A layer or a group, with all that the groups around it add."""

    node: Node
    offset: Point = (0.0, 0.0)
    opacity: float = 1.0
    visible: bool = True
    tint: Colour | None = None

    @property
    def name(self) -> str:
        return quoted(self.node.word("name"))

    def cell_seen(self, grid: Grid, col: int, row: int) -> tuple[int, int]:
        """A tile in a layer with an offset counts in the cell where it is seen."""
        x, y = grid.centre(col, row)
        return nearest_cell(grid, (x + self.offset[0], y + self.offset[1]))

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


class Template(Struct, frozen=True):
    node: Node
    gid: int
    shape: Node | None
    properties: Properties


class Objects:
    """Applies their templates and names their shapes, neither of which pytmx does."""

    def __init__(self, tilesets: Tilesets, budget: Budget) -> None:
        self.tilesets = tilesets
        self.budget = budget
        self.templates: dict[Path, Template] = {}

    def normalised(self, node: Node) -> Element:
        """`shape`, `text`, `line` and `photo` are our own attributes, which pytmx hands back as they are."""
        template = self._template(node) if node.word("template") else Template(node, 0, None, {})

        def giver(name: str) -> Node:
            return node if name in node.attrib else template.node

        element = Element("object", id=str(node.whole("id", 0)), line=str(node.line))
        element.set("name", giver("name").word("name"))
        element.set("type", node.kind() or template.node.kind())
        element.set("visible", str(giver("visible").flag("visible", True)))
        element.set("opacity", str(giver("opacity").number("opacity", 1)))
        element.set("rotation", str(giver("rotation").number("rotation", 0)))
        for name in ("x", "y"):
            element.set(name, str(node.number(name, 0)))
        for name in ("width", "height"):
            element.set(name, str(giver(name).number(name, 0)))
        write_properties(element, template.properties | read_properties(node), self.budget)
        named = picture_property(node) or picture_property(template.node)
        element.set("photo", self.tilesets.images.note(named) if named and named.word("value") else "")
        gid = read_gid(node, node.word("gid")) or template.gid
        if gid & TILE_BITS:
            if not self.tilesets.use(gid):
                raise node.fault("level-object-tile", gid=str(gid & TILE_BITS))
            element.attrib.update(gid=str(gid), shape="tile")
        else:
            shape = node.child(*SHAPES) or template.shape
            element.set("shape", shape.tag if shape else "rectangle")
            if shape and shape.tag == "text":
                element.set("text", shape.text or "")
            elif shape and shape.tag in ("polygon", "polyline"):
                SubElement(element, shape.tag, points=self._points(shape))
        return element

    def _points(self, shape: Node) -> str:
        text = shape.word("points")
        self.budget.spend("characters", len(text))
        self.budget.spend("corners", text.count(","))
        words = text.replace(",", " ").split()
        if not words or len(words) != 2 * text.count(","):
            raise shape.fault("level-bad-points", value=quoted(text))
        numbers = [shape.as_number("points", word, -LARGEST_NUMBER, LARGEST_NUMBER) for word in words]
        return " ".join(f"{x},{y}" for x, y in zip(numbers[::2], numbers[1::2], strict=True))

    def _template(self, user: Node) -> Template:
        path = user.path("template")
        if path not in self.templates:
            root = read_linked(user, "template", "template", self.budget)
            node, link = root.child("object"), root.child("tileset")
            if node is None:
                raise root.fault("level-template-empty")
            gid = read_gid(node, node.word("gid"))
            if gid:
                if link is None:
                    raise node.fault("level-object-tile", gid=str(gid & TILE_BITS))
                gid = self.tilesets.adopt(link, gid)
            self.templates[path] = Template(node, gid, node.child(*SHAPES), read_properties(node))
        return self.templates[path]
