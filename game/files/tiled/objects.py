"""Objects, rewritten with their templates applied and their shapes named, neither of which pytmx does."""

from dataclasses import dataclass
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from game.core.level import Properties
from game.files.tiled.cells import TILE_BITS, read_gid
from game.files.tiled.limits import LARGEST_NUMBER, Budget
from game.files.tiled.markup import Node, quoted
from game.files.tiled.properties import read_properties, write_properties
from game.files.tiled.tilesets import Tilesets, read_linked

SHAPES = ("ellipse", "capsule", "point", "polygon", "polyline", "text")


@dataclass(frozen=True)
class Template:
    node: Node
    gid: int
    shape: Node | None
    properties: Properties


class Objects:
    def __init__(self, tilesets: Tilesets, budget: Budget) -> None:
        self.tilesets = tilesets
        self.budget = budget
        self.templates: dict[Path, Template] = {}

    def normalised(self, node: Node) -> Element:
        """`shape`, `text` and `line` are our own attributes, which pytmx hands back as they are."""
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
        gid = read_gid(node, node.word("gid")) or template.gid
        if gid & TILE_BITS:
            if not self.tilesets.use(gid):
                raise node.fault("level-object-tile", gid=str(gid & TILE_BITS))
            element.attrib.update(gid=str(gid), shape="tile")
        else:
            shape = node.child(*SHAPES)
            self._set_shape(element, template.shape if shape is None else shape)
        return element

    def _set_shape(self, element: Element, shape: Node | None) -> None:
        element.set("shape", "rectangle" if shape is None else shape.tag)
        if shape is None:
            return
        if shape.tag == "text":
            element.set("text", shape.text or "")
        elif shape.tag in ("polygon", "polyline"):
            SubElement(element, shape.tag, points=self._points(shape))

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
