"""Writes figures into a map's object layers, touching only the attributes that have changed."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from xml.etree.ElementTree import tostring

from game.files.tiled.editing.document import add_layer, number_text, objects_in
from game.files.tiled.editing.figures import TOP_LEFT, Figure
from game.files.tiled.limits import Budget
from game.files.tiled.markup import Node, parse_tree
from game.files.tiled.normalise import Layer
from game.files.tiled.properties import set_property

NEW_LAYER = "Battlefield"
Original = tuple[Figure, bytes]
"""A figure that was copied, with its XML, so that a copy has all that Tiled gave the original."""


def originals(root: Node, figures: Iterable[Figure]) -> list[Original]:
    nodes = {node.whole("id"): node for _, node in objects_in(root)}
    return [(figure, tostring(nodes[figure.id])) for figure in figures]


class ObjectWriter:
    """`figures` are those that the tree holds now."""

    def __init__(self, root: Node, figures: Mapping[int, Figure], px_per_cm: float) -> None:
        self.root = root
        self.figures = figures
        self.scale = px_per_cm
        self.nodes = {node.whole("id"): (layer, node) for layer, node in objects_in(root)}

    def remove(self, ids: Collection[int]) -> None:
        for layer, node in (self.nodes[each] for each in ids):
            layer.node.remove(node)

    def put(self, figure: Figure, original: Original | None = None) -> None:
        """Change the object with the figure's id, or else add one."""
        if figure.id in self.nodes:
            self._write(*self.nodes[figure.id], figure, self.figures[figure.id])
            return
        layer = self._open_layer()
        if original:
            node = parse_tree(original[1], self.root.file, "object", Budget())
            layer.node.append(node)
        else:
            node = layer.node.add("object")
            if figure.shape != "polygon":
                # Without its tile, a tile object becomes a rectangle, which Tiled places by its top left.
                figure = replace(figure, anchor=TOP_LEFT)
            if figure.shape in ("ellipse", "capsule"):
                node.add(figure.shape)
        node.set("id", str(figure.id))
        self.root.set("nextobjectid", str(max(figure.id, *self.nodes, 0) + 1))
        self.nodes[figure.id] = layer, node
        self._write(layer, node, figure, original[0] if original else None)
        self._write_place(layer, node, figure)

    def _open_layer(self) -> Layer:
        """The top layer that shows, and that Tiled's user has not locked."""
        for layer in reversed(list(Layer(self.root).descendants())):
            if layer.node.tag == "objectgroup" and layer.visible and layer.node.word("locked") != "1":
                return layer
        return Layer(add_layer(self.root, "objectgroup", NEW_LAYER))

    def _write(self, layer: Layer, node: Node, figure: Figure, old: Figure | None) -> None:
        def changed(*names: str) -> bool:
            return old is None or any(getattr(figure, name) != getattr(old, name) for name in names)

        if changed("name"):
            node.set("name", figure.name)
        if changed("kind"):
            node.set("class" if "class" in node.attrib else "type", figure.kind)
        if changed("centre", "size", "turn", "form", "anchor"):
            self._write_place(layer, node, figure)
        if changed("size", "form", "anchor"):
            self._write_shape(node, figure)
        if changed("turn") and (old or figure.turn):
            node.set("rotation", number_text(figure.turn))
        before = old.properties if old else {}
        for name in before | figure.properties:
            if before.get(name) != figure.properties.get(name):
                set_property(node, name, figure.properties.get(name))

    def _write_place(self, layer: Layer, node: Node, figure: Figure) -> None:
        for name, value, offset in zip("xy", figure.point_at(figure.anchor), layer.offset, strict=True):
            node.set(name, number_text(value * self.scale - offset))

    def _write_shape(self, node: Node, figure: Figure) -> None:
        width, height = (side * self.scale for side in figure.size)
        if figure.shape != "polygon":
            node.attrib.update(width=number_text(width), height=number_text(height))
            return
        left, top = figure.anchor
        points = (
            f"{number_text((x - left) * width)},{number_text((y - top) * height)}" for x, y in figure.form
        )
        polygon = node.child("polygon")
        (node.add("polygon") if polygon is None else polygon).set("points", " ".join(points))
