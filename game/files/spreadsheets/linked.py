"""What a declared entry takes from other files: a `sheet`, a folder of `pictures`, or its proportions."""

import os
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from game.core.box import Box, Declared
from game.core.marks import PICTURE
from game.core.messages import Fault, Message, say
from game.core.names import find_name, plain
from game.files.disk import disk_faults, read_bytes
from game.files.named_pictures import LARGEST_PICTURE, SUFFIXES, note_picture, picture_path
from game.files.spreadsheets.cells import bare
from game.files.spreadsheets.documents import SHEET, decks_among
from game.files.spreadsheets.headings import folded
from game.files.spreadsheets.rows import COUNT, NAME, Rows
from game.files.spreadsheets.tables import MOST_ROWS, Table, read_tables
from game.files.toml.converter import Converter, fields_of
from game.files.toml.reader import Entry, shortened

PICTURES = "pictures"
BACKS = ("back", "dos", "verso")


def pictures_in(folder: Path) -> list[Path]:
    """In a person's order, where 2 comes before 10. Raises Fault."""
    with disk_faults(folder):
        paths = [each for each in folder.iterdir() if each.suffix.lower() in SUFFIXES]
    return sorted((each for each in paths if not each.name.startswith(".")), key=in_counting_order)


def in_counting_order(path: Path) -> tuple[list[Any], str]:
    parts = re.split(r"(\d+)", path.stem.casefold())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)], path.name


class Links:
    """A saved game holds the entries as they are completed here, and so needs none of these files."""

    def __init__(self, box: Box, reader: Converter) -> None:
        self.box, self.reader = box, reader
        self.sources: list[Path] = []
        """The sheets and the folders that were read."""
        self.warnings: list[Message] = []

    def completed(self, table: Entry, kind: Declared, built: tuple[Struct, ...]) -> tuple[Struct, ...]:
        """`built` are the entries of `table`, as they were written. Raises Fault."""
        if kind.proportions:
            built = tuple(self._in_proportion(each, *kind.proportions) for each in built)
        if kind.sheet:
            pairs = zip(table.items(), built, strict=True)
            built = tuple(each for entry, deck in pairs for each in self._decks(entry, deck))
            table.check_count(len(built), kind.most)
        return built

    def _in_proportion(self, thing: Struct, across: str, down: str) -> Struct:
        path = self.reader.pictures.get(getattr(thing, PICTURE))
        if path is None or getattr(thing, down) is not None:
            return thing
        from game.files.pictures import upright_size  # Most set-ups should not wait for Pillow.

        try:
            size = upright_size(read_bytes(path, LARGEST_PICTURE))
        except Fault:
            return thing  # The reader of pictures gives the warning.
        if size is None:
            return thing
        bounds: Any = bare(fields_of(type(thing))[down].type)
        length = round(getattr(thing, across) * size[1] / size[0], 2)
        return replace(thing, **{down: float(min(max(length, bounds.ge), bounds.le))})

    def _decks(self, entry: Entry, deck: Any) -> Iterator[Struct]:
        """A workbook gives the sheet that has the deck's name, or else a deck for each of its sheets."""
        pictures = self._pictures(entry, deck.pictures) if deck.pictures else {}
        back = next((pictures.pop(each) for each in BACKS if each in pictures), None)
        if back and not deck.back:
            deck = replace(deck, back=note_picture(self.reader.pictures, back.value, back.file))
        if not deck.sheet:
            cards = (
                each.holding({NAME: Path(each.value).stem, PICTURE: each.value}) for each in pictures.values()
            )
            yield self._with_cards(entry, deck, list(map(self._card, cards)))
            return
        path = self.source(entry, SHEET, deck.sheet)
        tables = decks_among(self.tables(path))
        own = [each for each in tables if find_name(each.name, [deck.name])]
        for index, table in enumerate(chosen := own[:1] or tables):
            named = replace(deck, name=table.name, name_fr="") if len(chosen) > 1 else deck
            if index:
                named = replace(named, cards=(), at=None)
            yield self._with_cards(entry, named, self._cards(table, path, pictures))

    def source(self, entry: Entry, key: str, written: str) -> Path:
        path = picture_path(written, entry.file)
        self.sources.append(path)
        if not os.path.exists(path):  # noqa: PTH110 (it never raises)
            raise (entry.find(key) or entry).fault(f"sheet-no-{key}", name=shortened(written))
        return path

    def tables(self, path: Path) -> tuple[Table, ...]:
        return read_tables(path)

    def listing(self, folder: Path) -> list[Path]:
        return pictures_in(folder)

    def _pictures(self, entry: Entry, written: str) -> dict[str, Entry]:
        """Each as the file would have written it, by its plain name."""
        paths, named = self.listing(self.source(entry, PICTURES, written)), entry.find(PICTURES) or entry
        named.check_count(len(paths), MOST_ROWS)
        if not paths:
            self.warnings.append(say("sheet-no-pictures-inside", name=shortened(written)))
        folder = written.replace("\\", "/").rstrip("/")
        found: dict[str, Entry] = {}
        for path in paths:
            key = plain(path.stem)
            found[plain(path.name) if key in found else key] = named.holding(f"{folder}/{path.name}")
        return found

    def _card(self, entry: Entry) -> Any:
        assert self.box.sheet is not None
        return self.reader.struct(entry, self.box.sheet.type)

    def _cards(self, table: Table, path: Path, pictures: Mapping[str, Entry]) -> list[Struct]:
        """A row that names no picture takes the one of its name from the deck's folder."""
        rows, cards = Rows(table, self.box, path), []
        by_name = {folded(name): each for name, each in pictures.items()}
        for _, entry, count in rows.read():
            if count:
                card = self._card(entry.holding(entry.value | {COUNT: count}))
                if by_name and not card.picture and (found := by_name.get(folded(card.name))):
                    card = replace(card, picture=self.reader.convert(found, rows.shapes[PICTURE]))
                cards.append(card)
        self.warnings += rows.warnings
        return cards

    def _with_cards(self, entry: Entry, deck: Struct, cards: list[Struct]) -> Struct:
        assert self.box.sheet is not None
        listed = (*getattr(deck, self.box.sheet.table), *cards)
        entry.check_count(len(listed), self.box.sheet.most)
        return replace(deck, **{self.box.sheet.table: listed})
