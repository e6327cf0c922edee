"""A map as the editor holds it: a text that never changes, and the tree that one edit works on."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from xml.etree.ElementTree import indent

from game.core.messages import Fault, fault
from game.files.disk import MEGABYTE, read_bytes
from game.files.foreign import naming_foreign
from game.files.tiled.limits import FILE_BYTES, Budget
from game.files.tiled.markup import Node, as_xml, descendants, parse_tree
from game.files.tiled.normalise import LAYER_TAGS, Layer
from game.files.tiled.properties import Value, set_property
from game.files.tiled.reader import Reading, read_map

DECIMALS = 4


@dataclass(frozen=True)
class MapText:
    """`base` is the file from which its relative paths start."""

    xml: bytes
    base: Path

    def tree(self) -> Node:
        return parse_tree(self.xml, self.base, "map", Budget())

    def read(self, game: str | None = None) -> Reading:
        """Exactly what `read_level` would make of it."""
        budget = Budget()
        try:
            return read_map(parse_tree(self.xml, self.base, "map", budget), game, budget)
        except Fault as error:
            raise error.in_file(self.base) from None


def text_of(root: Node) -> MapText:
    indent(root, " ")
    xml = as_xml(root)
    if len(xml) > FILE_BYTES:
        raise fault("file-too-large", megabytes=FILE_BYTES / MEGABYTE)
    return MapText(xml, root.file)


def open_map(path: Path, game: str | None = None) -> MapText:
    """A map that is known to be readable. `game` is written into one that does not say whose it is."""
    with naming_foreign(path.absolute(), "map"):
        as_found = MapText(read_bytes(path, FILE_BYTES), path.absolute())
        level = as_found.read(game).level
    root = as_found.tree()
    if not str(level.properties.get("game", "")).strip():
        set_property(root, "game", level.game)
    _number_objects(root)
    return text_of(root)


def set_properties(root: Node, changes: Mapping[str, Value | None]) -> None:
    for name, value in changes.items():
        set_property(root, name, value)


def number_text(number: float) -> str:
    return f"{round(number, DECIMALS) + 0.0:.{DECIMALS}f}".rstrip("0").rstrip(".")


def objects_in(root: Node) -> Iterator[tuple[Layer, Node]]:
    for layer in Layer(root).descendants():
        for node in layer.node.children("object"):
            yield layer, node


def next_object_id(root: Node) -> int:
    return max([_counter(root, "nextobjectid"), *(node.whole("id", 0) + 1 for _, node in objects_in(root))])


def add_layer(root: Node, tag: str, name: str, place: int | None = None) -> Node:
    used = (_counter(layer, "id") + 1 for layer in descendants(root, *LAYER_TAGS))
    number = max([_counter(root, "nextlayerid"), *used])
    root.set("nextlayerid", str(number + 1))
    return root.add(tag, place, id=str(number), name=name)


def _counter(node: Node, name: str) -> int:
    """The reader ignores these numbers, so a map may hold anything in them."""
    return int(node.word(name)) if node.word(name).isdecimal() else 1


def _number_objects(root: Node) -> None:
    """Old maps have no ids, and the editor knows an object by its id."""
    seen, free = {0}, next_object_id(root)
    for _, node in objects_in(root):
        if node.whole("id", 0) in seen:
            node.set("id", str(free))
            free += 1
            root.set("nextobjectid", str(free))
        seen.add(node.whole("id"))
