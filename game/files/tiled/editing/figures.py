"""An object as a designer sees it: a frame in centimetres that can be moved, turned and resized.

Writing one back into its layer touches only the attributes that have changed.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from xml.etree.ElementTree import tostring

from msgspec import structs

from game.core.level import Decoration, Point, Properties, Thing
from game.files.tiled import outlines
from game.files.tiled.editing.document import add_layer, number_text, objects_in
from game.files.tiled.markup import Budget, Node, parse_tree
from game.files.tiled.normalise import Layer
from game.files.tiled.outlines import Outline
from game.files.tiled.properties import set_property
from game.files.tiled.reader import THING_SHAPES, Placed, Reading
from game.files.tiled.scenery import CURVE_SIDES

TOP_LEFT = (-0.5, -0.5)
FULL_TURN = 360
POINT, POLYLINE = "point", "polyline"
CORNERED = ("polygon", POLYLINE)
POINT_SIZE = (3.0, 3.0)
"""A point is held as a disc of this size, which is never written."""
THINNEST_LINE = 1.0
"""The frame of a straight line is given this depth."""

NEW_LAYER = "Battlefield"


def plain_turn(degrees: float) -> float:
    """The same turn, from just over -180 to 180."""
    return round(FULL_TURN / 2 - (FULL_TURN / 2 - degrees) % FULL_TURN, 4)


@dataclass(frozen=True)
class Figure:
    """`form` is its outline and `anchor` Tiled's `x,y`.

    They and the corners of its `picture` are from its centre, in parts of its size.
    """

    id: int
    name: str
    kind: str
    shape: str
    centre: Point
    size: Point
    form: Outline
    turn: float = 0.0
    anchor: Point = TOP_LEFT
    properties: Properties = field(default_factory=dict)
    picture: Decoration | None = None

    @property
    def has_corners(self) -> bool:
        return self.shape in CORNERED

    @property
    def is_line(self) -> bool:
        return self.shape == POLYLINE

    def point_at(self, share: Point) -> Point:
        """Where a point of its frame is on the table: the top left corner is at -0.5, -0.5."""
        return self._placed([share])[0]

    def share_of(self, point: Point) -> Point:
        """The inverse of `point_at`."""
        from_centre = point[0] - self.centre[0], point[1] - self.centre[1]
        ((x, y),) = outlines.placed([from_centre], (0, 0), -self.turn)
        return x / self.size[0], y / self.size[1]

    def _placed(self, shares: Sequence[Point]) -> Outline:
        width, height = self.size
        return outlines.placed(((x * width, y * height) for x, y in shares), self.centre, self.turn)

    @cached_property
    def outline(self) -> Outline:
        return self._placed(self.form)

    @cached_property
    def bounds(self) -> tuple[float, float, float, float]:
        return bounds_of(self.outline)

    def moved(self, by: Point) -> "Figure":
        return replace(self, centre=(self.centre[0] + by[0], self.centre[1] + by[1]))

    def turned(self, degrees: float, pivot: Point) -> "Figure":
        (centre,) = outlines.placed([(self.centre[0] - pivot[0], self.centre[1] - pivot[1])], pivot, degrees)
        return replace(self, centre=centre, turn=plain_turn(self.turn + degrees))

    def reshaped(self, outline: Sequence[Point]) -> "Figure | None":
        """With another outline, and the frame that fits it. None if the outline has no width or no depth."""
        upright = outlines.placed(outline, (0, 0), -self.turn)
        left, top, right, bottom = bounds_of(upright)
        width, height = round(right - left, 5), round(bottom - top, 5)
        if self.is_line and (width or height):
            width, height = max(width, THINNEST_LINE), max(height, THINNEST_LINE)
        if not (width and height):
            return None
        x, y = (left + right) / 2, (top + bottom) / 2
        form = tuple(((across - x) / width, (down - y) / height) for across, down in upright)
        ((x, y),) = outlines.placed([(x, y)], (0, 0), self.turn)
        return replace(self, centre=(round(x, 5), round(y, 5)), size=(width, height), form=form)

    def as_thing(self, px_per_cm: float) -> Thing:
        points = (self.centre,) if self.shape == POINT else self.outline
        outline = tuple((x * px_per_cm, y * px_per_cm) for x, y in points)
        shape = THING_SHAPES.get(self.shape, "line" if self.is_line else "point")
        return Thing(self.id, self.name, self.kind, shape, outline, self.turn, self.properties)


def bounds_of(points: Sequence[Point]) -> tuple[float, float, float, float]:
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def form_of(shape: str) -> Outline:
    """The form of a rectangle, an ellipse or a point."""
    unit = outlines.ellipse(1, 1, CURVE_SIDES) if shape in ("ellipse", POINT) else outlines.box(1, 1)
    return outlines.placed(unit, TOP_LEFT)


def figures_of(reading: Reading) -> dict[int, Figure]:
    """By id, lowest first."""
    figures = (_figure(placed, reading.px_per_cm) for placed in reading.objects if placed.thing.outline)
    return {figure.id: figure for figure in figures if figure}


def _figure(placed: Placed, scale: float) -> Figure | None:
    thing = placed.thing
    turn = plain_turn(thing.rotation)
    bare = Figure(thing.id, thing.name, thing.kind, placed.shape, (0, 0), (1, 1), (), turn)
    figure = bare.reshaped([(x / scale, y / scale) for x, y in thing.outline])
    if figure is None:
        return _point(placed, scale)
    anchor = figure.share_of((placed.origin[0] / scale, placed.origin[1] / scale))
    if picture := thing.picture:
        corners = tuple(figure.share_of((x / scale, y / scale)) for x, y in picture.outline)
        picture = structs.replace(picture, outline=corners)
    return replace(figure, anchor=anchor, properties=thing.properties, picture=picture)


def _point(placed: Placed, scale: float) -> Figure | None:
    """Tiled's point, or a shape with no width or no depth, if the rules read it."""
    if not placed.is_read:
        return None
    thing, (left, top, right, bottom) = placed.thing, bounds_of(placed.thing.outline)
    centre = round((left + right) / 2 / scale, 5), round((top + bottom) / 2 / scale, 5)
    figure = Figure(thing.id, thing.name, thing.kind, POINT, centre, POINT_SIZE, form_of(POINT))
    anchor = figure.share_of((placed.origin[0] / scale, placed.origin[1] / scale))
    return replace(figure, anchor=anchor, properties=thing.properties)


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
            if figure.shape == POINT:
                figure = replace(figure, anchor=(0, 0))
            elif not figure.has_corners:
                # Without its tile, a tile object becomes a rectangle, which Tiled places by its top left.
                figure = replace(figure, anchor=TOP_LEFT)
            if figure.shape in ("ellipse", "capsule", POINT):
                node.add(figure.shape)
        node.set("id", str(figure.id))
        self.root.set("nextobjectid", str(max(figure.id, *self.nodes, 0) + 1))
        self.nodes[figure.id] = layer, node
        self._write(layer, node, figure, original[0] if original else None)
        self._write_place(layer, node, figure)

    def restack(self, figure: Figure, other: int, is_above: bool, stack: Sequence[int]) -> None:
        """Put it just above or just under another object. `stack` has the ids as they were drawn."""
        (source, node), (layer, neighbour) = self.nodes[figure.id], self.nodes[other]
        if layer.node.word("draworder") != "index":
            # Tiled would go on drawing them from the top of the map down.
            ranks = {number: rank for rank, number in enumerate(stack)}
            objects = layer.node.children("object")
            objects.sort(key=lambda each: ranks.get(each.whole("id"), len(ranks)))
            layer.node[:] = [*(each for each in layer.node if each.tag != "object"), *objects]
            layer.node.set("draworder", "index")
        source.node.remove(node)
        layer.node.insert(list(layer.node).index(neighbour) + is_above, node)
        self.nodes[figure.id] = layer, node
        if layer.offset != source.offset:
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
        if changed("size", "form", "anchor") and figure.shape != POINT:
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
        if not figure.has_corners:
            node.attrib.update(width=number_text(width), height=number_text(height))
            return
        left, top = figure.anchor
        points = (
            f"{number_text((x - left) * width)},{number_text((y - top) * height)}" for x, y in figure.form
        )
        polygon = node.child(figure.shape) or node.add(figure.shape)
        polygon.set("points", " ".join(points))
