"""Tiled's XML files, as trees whose nodes know their file and line and check their own numbers.

pytmx has no limits, so each of ours is checked before the work that it bounds.
"""

import contextlib
import os
import re
from collections.abc import Collection
from pathlib import Path
from typing import Any, cast
from xml.etree.ElementTree import Element, TreeBuilder, tostring
from xml.parsers import expat

from game.core.level import Colour
from game.core.messages import Fault, fault, say
from game.core.names import plain, suggestion
from game.files.disk import MEGABYTE, as_stored, decode_text, naming_file, read_bytes
from game.files.folders import folded
from game.files.pictures import MOST_MEGAPIXELS

FILE_BYTES = 20 * MEGABYTE
LAYER_CELLS = 250_000
TILESET_TILES = 65_536
MOST_WARNINGS = 50
NESTING = 64
ATTRIBUTE_LENGTH = 500
LARGEST_NUMBER = 10_000_000
"""No position or size goes past this, so no sum of them overflows."""

TOTALS = {
    "objects": 5_000,
    "layers": 1_000,
    "tilesets": 256,
    "cells": 2_000_000,
    "decorations": 250_000,
    "tiles": 500_000,
    "corners": 250_000,
    "properties": 200_000,
    "characters": 20_000_000,
    "elements": 1_200_000,
    "megabytes": 100,
    "megapixels": MOST_MEGAPIXELS,
}
"""For a map with all its files. Without them, one large template or tile could be used without end."""

DECLARED_ENCODING = re.compile(rb"""\s*<\?xml[^>]{0,80}encoding\s*=\s*["']([\w.-]+)["']""")
DECLARATION = re.compile(r"\A(\s*)<\?xml[^>]*>")
OUR_DECLARATION = b'<?xml version="1.0" encoding="UTF-8"?>\n'
TRUTHS = {"1": True, "true": True, "yes": True, "0": False, "false": False, "no": False}
COLOUR = re.compile(r"#?(?:[0-9a-f]{2})?([0-9a-f]{6})", re.IGNORECASE)
LONGEST_QUOTE = 60
LONG_ATTRIBUTES = ("value", "points")
TEXT_TAGS = ("data", "property", "item", "text", "image")


class Budget:
    """What one map has used of the totals."""

    def __init__(self) -> None:
        self.spent: dict[str, float] = dict.fromkeys(TOTALS, 0)

    def check(self, total: str, amount: float) -> None:
        if self.spent[total] + amount > TOTALS[total]:
            raise fault(f"level-too-many-{total}", limit=TOTALS[total])

    def spend(self, total: str, amount: float = 1) -> None:
        self.check(total, amount)
        self.spent[total] += amount


def quoted(text: str) -> str:
    """A user's text, cut short enough for a message."""
    return text if len(text) <= LONGEST_QUOTE else text[:LONGEST_QUOTE] + "…"


class Node(Element):
    """An element of a Tiled file. An attribute with no default is required."""

    __slots__ = ("file", "line")

    file: Path
    line: int

    def __bool__(self) -> bool:
        """An Element with no children is false, which would pass for None."""
        return True

    def fault(self, key: str, /, **args: Any) -> Fault:
        return Fault(say(key, **args), str(self.file), self.line)

    def children(self, *tags: str) -> list["Node"]:
        return [cast(Node, child) for child in self if child.tag in tags]

    def child(self, *tags: str) -> "Node | None":
        return next(iter(self.children(*tags)), None)

    def add(self, tag: str, place: int | None = None, /, **attributes: str) -> "Node":
        """A new child, at the end unless a place is given."""
        node = Node(tag, attributes)
        node.file, node.line = self.file, self.line
        self.insert(len(self) if place is None else place, node)
        return node

    def word(self, name: str) -> str:
        return self.get(name, "").strip()

    def kind(self) -> str:
        """The class, which Tiled 1.9 calls `class` and the other versions `type`."""
        return plain(self.word("class") or self.word("type"))

    def number(self, name: str, default: float | None = None, least: float = -LARGEST_NUMBER) -> float:
        text = self.word(name)
        if text:
            return self.as_number(name, text, least, LARGEST_NUMBER)
        if default is None:
            raise self.fault("level-attribute-missing", tag=self.tag, name=name)
        return default

    def whole(self, name: str, default: int | None = None, least: int = 0) -> int:
        value = self.number(name, default, least)
        if value != int(value):
            raise self.fault("level-not-whole", name=name, value=quoted(self.word(name)))
        return int(value)

    def flag(self, name: str, default: bool) -> bool:
        return self.as_flag(name, self.word(name)) if self.word(name) else default

    def choice(self, name: str, known: Collection[str], default: str) -> str:
        value = plain(self.word(name)) or default
        if value not in known:
            value = quoted(value)
            raise self.fault("level-bad-choice", name=name, value=value, hint=suggestion(value, known))
        return value

    def colour(self, name: str) -> Colour | None:
        """Without its opacity. Like Tiled, this passes over one that it cannot read."""
        found = COLOUR.fullmatch(self.word(name))
        if found is None:
            return None
        red, green, blue = bytes.fromhex(found[1])
        return red, green, blue

    def as_number(self, name: str, text: str, least: float, most: float) -> float:
        try:
            value = float(text)
        except ValueError:
            raise self.fault("level-not-number", name=name, value=quoted(text)) from None
        # Every comparison with nan is false, so this refuses it too.
        if not least <= value <= most:
            raise self.fault("level-out-of-range", name=name, value=quoted(text), least=least, most=most)
        return value

    def as_flag(self, name: str, text: str) -> bool:
        if plain(text) not in TRUTHS:
            raise self.fault("level-not-flag", name=name, value=quoted(text))
        return TRUTHS[plain(text)]

    def path(self, name: str) -> Path:
        """The file that an attribute names, even if the map was made on Windows or on another disk."""
        source = self.word(name).replace("\\", "/")
        folder = self.file.parent
        written = folder / source
        places = [as_stored(written), as_stored(folder / source.lstrip("/"), folded)]
        if source.startswith("/") or source[1:3] == ":/":
            places.append(as_stored(folder / written.name, folded))
        found = next(filter(os.path.exists, places), None)
        return Path(os.path.realpath(found)) if found else written


def descendants(root: Node, *tags: str) -> list[Node]:
    return [cast(Node, node) for node in root.iter() if node.tag in tags]


def as_xml(root: Node) -> bytes:
    return OUR_DECLARATION + tostring(root, encoding="unicode").encode(errors="replace") + b"\n"


class _HeaderRead(Exception):
    """Stops the parser once it has the root's properties."""


class _Parser:
    def __init__(self, path: Path, root_tag: str, budget: Budget, header_only: bool) -> None:
        self.path = path
        self.root_tag = root_tag
        self.budget = budget
        self.header_only = header_only
        self.open_tags: list[str] = []
        self.builder = TreeBuilder(element_factory=Node, insert_comments=True)
        self.expat = expat.ParserCreate("utf-8")
        self.expat.buffer_text = True
        self.expat.StartDoctypeDeclHandler = self.doctype
        self.expat.StartElementHandler = self.start
        self.expat.EndElementHandler = self.end
        self.expat.CharacterDataHandler = self.builder.data
        self.expat.CommentHandler = self.comment

    def parse(self, text: str) -> Node:
        try:
            with contextlib.suppress(_HeaderRead):
                self.expat.Parse(text.encode(errors="replace"), True)
        except expat.ExpatError as error:
            message = say("level-bad-xml", column=str(error.offset + 1))
            raise Fault(message, str(self.path), error.lineno) from error
        return self.root

    def doctype(self, name: str, system: str | None, public: str | None, has_declarations: bool) -> None:
        if has_declarations:
            raise fault("level-entities")

    def comment(self, text: str) -> None:
        """Kept for the editor to write back, except where it would cut a text in two."""
        if self.open_tags and self.open_tags[-1] not in TEXT_TAGS:
            self.builder.comment(text)

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        """Tiled writes no capital in a name, and one typed by hand would leave a thing out without a word."""
        tag, attributes = tag.lower(), {name.lower(): value for name, value in attributes.items()}
        node = cast(Node, self.builder.start(tag, attributes))
        node.file, node.line = self.path, self.expat.CurrentLineNumber
        if not self.open_tags:
            if tag != self.root_tag:
                raise fault("level-wrong-root", wanted=self.root_tag, found=quoted(tag))
            self.root = node
        for name, value in attributes.items():
            if len(value) > ATTRIBUTE_LENGTH and name not in LONG_ATTRIBUTES:
                raise node.fault("level-long-attribute", name=quoted(name), limit=ATTRIBUTE_LENGTH)
        # Objects elsewhere are templates, or the collision shapes of tiles.
        if tag == "object" and self.root_tag == "map" and "tileset" not in self.open_tags:
            self.budget.spend("objects")
        self.open_tags.append(tag)
        if len(self.open_tags) > NESTING:
            raise node.fault("level-too-deep", limit=NESTING)

    def end(self, _: str) -> None:
        tag = self.open_tags.pop()
        self.builder.end(tag)
        if self.header_only and len(self.open_tags) == 1 and tag == "properties":
            raise _HeaderRead


def read_tree(path: Path, root_tag: str, budget: Budget, header_only: bool = False) -> Node:
    """The root of a map, a tileset or a template."""
    return parse_tree(read_bytes(path, FILE_BYTES), path, root_tag, budget, header_only)


def parse_tree(data: bytes, path: Path, root_tag: str, budget: Budget, header_only: bool = False) -> Node:
    """As `read_tree`, for bytes that stand for the file at `path`."""
    with naming_file(path):
        budget.spend("megabytes", len(data) / MEGABYTE)
        text = DECLARATION.sub(r"\1", _decode(data))
        budget.spend("elements", text.count("<") - text.count("</"))
        opening = text.lstrip()[:1]
        if opening == "{":
            raise fault("level-json", wanted=root_tag)
        if opening != "<":
            raise fault("level-not-xml" if opening else "level-empty", wanted=root_tag)
        return _Parser(path, root_tag, budget, header_only).parse(text)


def _decode(data: bytes) -> str:
    """Editors change between the Unicode encodings and leave the declaration, so the bytes tell those."""
    declared = DECLARED_ENCODING.match(data)
    if declared and not declared[1].lower().startswith(b"utf"):
        with contextlib.suppress(LookupError, ValueError):
            return data.decode(declared[1].decode())
    return decode_text(data)
