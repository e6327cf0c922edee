"""From a file's bytes to tables: headings, and numbered rows of text."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import islice
from pathlib import Path

from msgspec import Struct

from game.core.messages import Fault, Message, fault, say
from game.files.disk import MEGABYTE, check_size, decode_text, naming_file, read_bytes
from game.files.foreign import ZIP_MARKS, naming_foreign
from game.files.spreadsheets.headings import ROWS_SEARCHED, filled, heading_row, known_headings
from game.files.toml.reader import INVISIBLE

LARGEST_WORKBOOK, LARGEST_TEXT = 20 * MEGABYTE, 5 * MEGABYTE
MOST_ROWS, MOST_COLUMNS = 5000, 100
SEPARATORS = ",;\t|"
NAMED_SEPARATOR = re.compile(r'"?sep=(.)"?\n', re.IGNORECASE)
NO_TABLE = re.compile(r'\s*(<[?!]|<html|<map|{\s*"|{\\rtf|%PDF|(#.*\s*)*+(\[\[\w+]]|game *= *"))')
"""How other kinds of file start, each of which would pass for a table of one column."""
UNIT_OR_RULE = re.compile(r"[(\[]?(cm|pa|pts|[-–—:$€£%]*)[)\]]?", re.IGNORECASE)
FENCES = re.compile(r"\A```\w*(?=\n)|(?<=\n)```\s*\Z")
"""They come round a table that is copied from a chat or a web page."""
SAMPLE_LENGTH = 100_000
LIKE_A_FORMULA = re.compile(r"'*[=+\-@]")
"""In a text file, such a cell is written after an apostrophe, which is no part of it."""
LETTERS = 26
KEPT_FILES = 8


class Row(Struct, frozen=True):
    number: int
    cells: tuple[str, ...]


class Table(Struct, frozen=True):
    """A text file's has no `name`. Each row has a cell for each heading, and a heading may be empty."""

    name: str
    headings: tuple[str, ...]
    rows: tuple[Row, ...]

    def placed(self, message: Message, row: int, column: int | None = None) -> Message:
        place = say("sheet-row", row=str(row))
        if column is not None:
            place = say("sheet-cell", row=str(row), column=column_letters(column))
        return say("sheet-at", place=in_sheet(self.name, place), message=message)

    def about(self, message: Message) -> Message:
        return say("sheet-about", sheet=self.name, message=message) if self.name else message


def in_sheet(name: str, place: Message) -> Message:
    return say("sheet-in-sheet", sheet=name, place=place) if name else place


def column_letters(column: int) -> str:
    before, last = divmod(column, LETTERS)
    return (column_letters(before - 1) if before else "") + chr(ord("A") + last)


def read_tables(path: Path) -> tuple[Table, ...]:
    with naming_foreign(path, "csv", "workbook", "zip", "toml"):
        return tables_in(read_bytes(path, LARGEST_WORKBOOK), path)


def tables_in(data: bytes, path: Path) -> tuple[Table, ...]:
    """One or more, from bytes that stand for the file at `path`. Raises Fault."""
    with naming_file(path):
        return parsed_tables(data)


@lru_cache(KEPT_FILES)
def parsed_tables(data: bytes) -> tuple[Table, ...]:
    """The menu reads its files again at every click, and each deck of a workbook asks for all of it."""
    sheets: Iterable[tuple[str, Iterable[Sequence[str]]]]
    if data.startswith(ZIP_MARKS):
        # Most commands read no workbook, and should not wait for its library.
        from game.files.spreadsheets.workbooks import sheets_of_workbook

        sheets = sheets_of_workbook(data)
    else:
        check_size(len(data), LARGEST_TEXT)
        sheets = [("", _lines_of_text(FENCES.sub("", decode_text(data))))]
    tables, room, is_empty = [], MOST_ROWS, True
    for name, lines in sheets:
        rows = list(islice(_filled_rows(lines), room + ROWS_SEARCHED + 1))
        is_empty &= not rows
        if table := _table(name, rows):
            tables.append(table)
            room -= len(table.rows)
        if room < 0 or len(rows) > MOST_ROWS + ROWS_SEARCHED:
            raise fault("sheet-too-many-rows", most=MOST_ROWS)
    if not tables:
        raise fault("file-empty" if is_empty else "sheet-no-table")
    return tuple(tables)


def _cleaned(cell: str) -> str:
    if not cell.isascii():
        cell = unicodedata.normalize("NFC", INVISIBLE.sub("", cell))
    return cell.strip()


def _filled_rows(lines: Iterable[Sequence[str]]) -> Iterator[Row]:
    for number, line in enumerate(lines, 1):
        if any(each.strip() for each in line[MOST_COLUMNS:]):
            raise fault("sheet-too-many-columns", most=MOST_COLUMNS)
        if any(line) and any(cells := tuple(map(_cleaned, line[:MOST_COLUMNS]))):
            yield Row(number, cells)


def _table(name: str, rows: Sequence[Row]) -> Table | None:
    """Headings that are repeated further down, as for a new page, are no row. Nor are their units."""
    index = heading_row([row.cells for row in rows[:ROWS_SEARCHED]])
    if index is None:
        return None
    width = max(len(row.cells) for row in rows[index:])
    first, *others = (Row(row.number, row.cells + ("",) * (width - len(row.cells))) for row in rows[index:])
    is_told_apart = filled(first.cells) > 1
    if is_told_apart and others and all(map(UNIT_OR_RULE.fullmatch, others[0].cells)):
        del others[0]
    below = tuple(row for row in others if not (is_told_apart and row.cells == first.cells))
    return Table(name, tuple(" ".join(each.split()) for each in first.cells), below) if below else None


def _lines_of_text(text: str) -> Iterator[list[str]]:
    if "\0" in text:
        raise fault("file-not-text")
    if NO_TABLE.match(text):
        raise fault("sheet-no-table")
    if named := NAMED_SEPARATOR.match(text):
        separator, text = named[1], text[named.end() :]
    else:
        separator = max(SEPARATORS, key=lambda each: _fit(text[:SAMPLE_LENGTH], each))
    number = 0
    try:
        for line in _reader(text, separator, strict=True):
            number += 1
            yield [_without_guard(each) for each in line] if "'" in "".join(line) else line
    except csv.Error as error:
        if separator != "\t":
            place = say("sheet-row", row=str(number + 1))
            raise Fault(say("sheet-at", place=place, message=say("sheet-open-quote"))) from error
        # Google Sheets writes tabs with no quoting, so that a quotation mark is only that.
        yield from (line.split("\t") for line in text.split("\n")[number:])


def _reader(text: str, separator: str, strict: bool = False) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict)


def _fit(sample: str, separator: str) -> tuple[int, int, int]:
    """The right separator sets the most headings apart, and the fewest cells beyond them."""
    lines = (line[:MOST_COLUMNS] for line in _reader(sample, separator) if any(line))
    rows = list(islice(lines, ROWS_SEARCHED))
    index = heading_row(rows)
    widest = max(map(filled, rows), default=0)
    if index is None:
        return 0, widest, 0
    return known_headings(rows[index]), filled(rows[index]), -widest


def _without_guard(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and LIKE_A_FORMULA.match(cell) else cell
