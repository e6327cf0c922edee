"""Decks that take their cards from a sheet or a folder. In a pack, their cards are written out."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from msgspec import Struct

from game.core.box import Box, Declared
from game.core.marks import PICTURE, fields_of, marks_of
from game.core.messages import Message
from game.core.protocol import Json
from game.files.house_rules import read_declared
from game.files.language.rules import RuleReader
from game.files.named_pictures import SUFFIXES
from game.files.packs.archive import Archive, Source
from game.files.spreadsheets.documents import SHEET
from game.files.spreadsheets.linked import PICTURES, Links, in_counting_order
from game.files.spreadsheets.tables import LARGEST_WORKBOOK, Table, tables_in
from game.files.toml.reader import Entry, shortened


class _LinksInZip(Links):
    def __init__(self, box: Box, reader: RuleReader, archive: Archive) -> None:
        super().__init__(box, reader)
        self.archive = archive

    def source(self, entry: Entry, key: str, written: str) -> Path:
        assert entry.file is not None
        find = self.archive.folder if key == PICTURES else self.archive.seat_file
        if found := find(written, entry.file):
            return found
        raise (entry.find(key) or entry).fault(f"sheet-no-{key}", name=shortened(written))

    def tables(self, path: Path) -> tuple[Table, ...]:
        return tables_in(self.archive.read(path, LARGEST_WORKBOOK), path)

    def listing(self, folder: Path) -> list[Path]:
        inside = (each for each in self.archive.members(*SUFFIXES) if each.parent == folder)
        return sorted(inside, key=in_counting_order)


def written_out(
    table: Entry, kind: Declared, box: Box, source: Source, packed: Callable[[str], str]
) -> tuple[list[Json], list[Message]]:
    """The entries, and warnings. `packed` renames a picture, given as the table's file would name it."""
    assert table.file is not None
    reader, folder = RuleReader(box, ()), table.file.parent
    links = _LinksInZip(box, reader, source) if isinstance(source, Archive) else Links(box, reader)
    decks = links.completed(table, kind, read_declared(table, kind, reader))

    def picture(key: str) -> str:
        path = reader.pictures[key] or Path(key)
        if isinstance(source, Archive) and path.is_relative_to(source.path):
            return packed(os.path.relpath(path, folder))
        return packed((path.relative_to(folder) if path.is_relative_to(folder) else path).as_posix())

    entries = (_written(deck, picture) for deck in decks)
    unlinked = [{key: each[key] for key in each if key not in (SHEET, PICTURES)} for each in entries]
    return unlinked, links.warnings


def _written(thing: Any, picture: Callable[[str], str]) -> Any:
    """Keys that have their usual value are left out."""
    if isinstance(thing, tuple):
        return [_written(each, picture) for each in thing]
    if not isinstance(thing, Struct):
        return thing
    entry = {}
    for key, field in fields_of(type(thing)).items():
        if (value := getattr(thing, field.name)) != field.default:
            entry[key] = picture(value) if PICTURE in marks_of(field.type) else _written(value, picture)
    return entry
