"""A scenario's file as the editor holds it beside the map: a text that never changes, and edits of it."""

import contextlib
import os
from collections.abc import Callable, Iterator
from copy import deepcopy
from dataclasses import dataclass
from pathlib import Path

from game.core.box import Box
from game.core.level import Properties
from game.core.messages import Fault
from game.core.names import plain
from game.core.protocol import Json
from game.files.disk import check_size, decode_text, read_bytes
from game.files.house_rules import RULE_TABLES
from game.files.toml.reader import LARGEST_FILE, Entry, KeyPath, lines_of, toml_in
from game.files.toml.writer import toml_text

OPTIONS = "options"
Revision = Callable[[Json], object]
"""Changes a document in place."""


@dataclass(frozen=True)
class ScenarioText:
    """It may have any mistake. `base` is the file from which its relative paths start."""

    toml: bytes
    base: Path

    @classmethod
    def empty(cls, game: str, base: Path) -> "ScenarioText":
        return cls(toml_text({"game": game}).encode(), base)

    @classmethod
    def at(cls, path: Path | None) -> "ScenarioText | None":
        """None if there is no text to hold. Reading the level then says why."""
        if path and os.path.isfile(path):  # noqa: PTH113 (it never raises)
            with contextlib.suppress(Fault):
                return cls(decode_text(read_bytes(path, LARGEST_FILE)).encode(), path.absolute())
        return None

    def read(self) -> Entry:
        """Raises Fault."""
        return toml_in(self.toml, self.base)

    def document(self, box: Box) -> Json:
        """A copy to change, which has its options and each of its lists, empty or not. Raises Fault."""
        written = self.read()
        document = {plain(key): deepcopy(entry.value) for key, entry in written.pairs()}
        options = written.find(OPTIONS) or Entry({})
        document[OPTIONS] = {plain(key): deepcopy(entry.value) for key, entry in options.pairs()}
        for table in _tables(box):
            document[table] = [each.value for each in Entry(document.get(table, [])).items()]
        return document

    def revised(self, box: Box, revise: Revision) -> "ScenarioText":
        """Raises Fault."""
        document = self.document(box)
        revise(document)
        return self.holding(box, document)

    def holding(self, box: Box, document: Json) -> "ScenarioText":
        """What has not changed stays as it is written, comments and all. Raises Fault."""
        if _filled(document) == _filled(self.document(box)):
            return self
        toml = toml_text(_filled(document), self.read()).encode(errors="replace")
        check_size(len(toml), LARGEST_FILE)
        return ScenarioText(toml, self.base)


def _tables(box: Box) -> list[str]:
    return [*(kind.table for kind in box.declared), *RULE_TABLES, *(kind.table for kind in box.components)]


def _filled(document: Json) -> Json:
    return {key: value for key, value in document.items() if value not in ("", [], {})}


def retitle(document: Json, before: Properties, after: Properties) -> None:
    """The file's name follows the map's title, unless it has another of its own."""
    if document.get("name", "") in ("", before.get("title")):
        document.update(name=str(after.get("title", "")), name_fr=str(after.get("title.fr", "")))


def without_cause(document: Entry, fault: Fault) -> Entry:
    """Less the entry or the option in which a fault lies. If it lies elsewhere: the options, then all."""
    value, paths = deepcopy(document.value), list(_parts(document.value))
    if fault.file != str(document.file) or fault.line is None:
        kept = {key: each for key, each in value.items() if plain(key) != OPTIONS}
        return document.holding(kept if kept != value else {})
    # What is left has the lines of the whole text, so a line still leads to the place of the cause.
    lines = zip(lines_of(document.text, paths), paths, strict=True)
    above = [(line, place) for place, (line, _) in enumerate(lines) if line and line <= fault.line]
    if not above:
        return document.holding({})
    key, *inner = paths[max(above)[1]]
    del (value[key] if inner else value)[inner[0] if inner else key]
    return document.holding(value)


def _parts(document: Json) -> Iterator[KeyPath]:
    for key, value in document.items():
        yield (key,)
        if isinstance(value, list):
            yield from ((key, index) for index in range(len(value)))
        elif isinstance(value, dict) and plain(key) == OPTIONS:
            yield from ((key, name) for name in value)
