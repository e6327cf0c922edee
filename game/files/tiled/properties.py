"""Custom properties, flattened to plain names and simple values."""

from collections.abc import Iterator, Mapping
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from game.core.level import Properties
from game.core.marks import PICTURE
from game.core.names import plain
from game.files.tiled.markup import Budget, Node, quoted

PREFIX = "custom:"
"""pytmx mixes properties with its own fields, such as `width`. This keeps them apart."""

LARGEST_VALUE = 2**53
TYPE_NAMES = {bool: "bool", int: "int", float: "float", str: "string"}
LONGEST_NAME = 200

Value = str | int | float | bool


def read_properties(owner: Node, prefix: str = "") -> Properties:
    """A class property gives `name.member`, and a list gives its items with commas between them."""
    nodes = (node for group in owner.children("properties") for node in group.children("property"))
    return dict(pair for node in nodes for pair in _flattened(node, prefix + _plain_name(node)))


def _plain_name(node: Node) -> str:
    return ".".join(plain(part) for part in node.word("name").split("."))


def _flattened(node: Node, name: str) -> Iterator[tuple[str, Value]]:
    if len(name) > LONGEST_NAME:
        raise node.fault("level-long-name", name=quoted(name), limit=LONGEST_NAME)
    items = node.children("item")
    if node.word("type") == "class":
        yield from read_properties(node, f"{name}.").items()
    elif node.word("type") != "list":
        yield name, _value(node, name)
    elif any(item.word("type") in ("class", "list") for item in items):
        for index, item in enumerate(items):
            yield from _flattened(item, f"{name}.{index}")
    else:
        yield name, ",".join(item.get("value", item.text or "") for item in items)


def _value(node: Node, name: str) -> Value:
    text = node.get("value", node.text or "")
    kind = node.word("type")
    if kind == "bool":
        return node.as_flag(name, text.strip() or "false")
    if kind not in ("int", "float", "object"):
        return text
    number = node.as_number(name, text.strip() or "0", -LARGEST_VALUE, LARGEST_VALUE)
    if kind == "float":
        return number
    if number != int(number):
        raise node.fault("level-not-whole", name=name, value=quoted(text))
    return int(number)


def set_property(owner: Node, name: str, value: Value | None) -> None:
    """Change one property where the file has it, however it is spelt there. None removes it."""
    found = [(group, node) for group, node, spelt in _declarations(owner, "") if spelt == name]
    for group, node in found if value is None else found[:-1]:
        group.remove(node)
    if value is not None:
        group = owner.child("properties") or owner.add("properties", 0)
        node = found[-1][1] if found else group.add("property", name=name)
        node.text = None
        del node[:]
        for attribute in ("type", "propertytype", "value"):
            node.attrib.pop(attribute, None)
        if not isinstance(value, str):
            node.set("type", TYPE_NAMES[type(value)])
        elif name == PICTURE:
            node.set("type", "file")
        node.set("value", str(value).lower() if isinstance(value, bool) else str(value))
    for group in owner.children("properties"):
        if not len(group):
            owner.remove(group)


def picture_property(owner: Node) -> Node | None:
    """The one in which an object names its picture, whether its type is `file` or `string`."""
    found = [node for _, node, name in _declarations(owner, "") if name == PICTURE]
    return found[-1] if found else None


def _declarations(owner: Node, prefix: str) -> Iterator[tuple[Node, Node, str]]:
    for group in owner.children("properties"):
        for node in group.children("property"):
            name = prefix + _plain_name(node)
            yield group, node, name
            yield from _declarations(node, f"{name}.")


def weight(properties: Properties) -> int:
    """About how many characters they take in a save."""
    return sum(len(name) + len(str(value)) for name, value in properties.items())


def write_properties(owner: Element, properties: Properties, budget: Budget) -> None:
    """Give an element properties in the only form that pytmx always reads."""
    budget.spend("properties", len(properties))
    group = SubElement(owner, "properties")
    for name, value in properties.items():
        SubElement(group, "property", name=PREFIX + name, type=TYPE_NAMES[type(value)], value=str(value))


def custom(found: Mapping[str, Any]) -> Properties:
    """The properties that `write_properties` wrote, out of all that pytmx found."""
    return {name.removeprefix(PREFIX): value for name, value in found.items() if name.startswith(PREFIX)}
