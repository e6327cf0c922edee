"""A table's rows as the entries of a TOML list, each of which knows its cells."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from msgspec import inspect

from game.core.box import Box, SheetRows
from game.core.marks import PICTURE
from game.core.messages import Fault, Message, say
from game.core.names import suggestion
from game.core.options import MOST_COPIES
from game.core.protocol import Json
from game.files.spreadsheets.cells import bare, cell_value
from game.files.spreadsheets.headings import FRENCH_SUFFIX, folded, keys_of_headings
from game.files.spreadsheets.tables import Row, Table, column_letters
from game.files.toml.converter import as_whole, fields_of
from game.files.toml.reader import Entry, KeyPath, shortened

NAME, COUNT = "name", "count"
COPIES = inspect.IntType(ge=0, le=MOST_COPIES)
DECIMAL_COMMA = re.compile(r"[+-]?(\d+,(\d{1,2}|\d{4,})|0,\d+)")
"""With three digits after it, a comma may also part thousands, and so is printed as it was written."""
TOTALS = ("total", "totals", "totaux", "sum", "somme")


def title_columns(form: SheetRows) -> dict[str, str]:
    """Those that speak of a whole seat's file, with the key that each gives it."""
    keys = {"": NAME, FRENCH_SUFFIX: NAME + FRENCH_SUFFIX, "_colour": "colour", f"_{PICTURE}": PICTURE}
    return {form.title + suffix: key for suffix, key in keys.items()} if form.title else {}


@cache
def columns_of(form: SheetRows) -> dict[str, inspect.Type]:
    """The keys that may head a column. Those of a table inside a row are dotted, as in `weapon.range`."""
    columns: dict[str, inspect.Type] = {}
    for key, field in fields_of(form.type).items():
        if key != form.others:
            columns[key] = field.type
        if isinstance(inner := bare(field.type), inspect.StructType):
            columns |= {f"{key}.{each.encode_name}": each.type for each in inner.fields}
    return (
        {NAME: columns[NAME], COUNT: COPIES} | columns | dict.fromkeys(title_columns(form), inspect.StrType())
    )


class Rows:
    """One table, read for one game. Every method may raise Fault."""

    def __init__(self, table: Table, box: Box, file: Path) -> None:
        assert box.sheet is not None
        self.table, self.box, self.form, self.file = table, box, box.sheet, file
        self.shapes = columns_of(self.form)
        self.keys = keys_of_headings(table.headings, self.shapes)
        self.used = [at for at in range(len(table.headings)) if any(row.cells[at] for row in table.rows)]
        if NAME not in self.keys.values():
            spare = [at for at in self.used if at not in self.keys]
            self.keys[(spare or self.used)[0]] = NAME
        self.columns = {key: column for column, key in self.keys.items()}
        self.unknown = [column for column in self.used if column not in self.keys]
        self.warnings: list[Message] = []

    def read(self) -> Iterator[tuple[Row, Entry, int]]:
        """Each row, its entry, and its count, which the entry lacks."""
        self._check_headings()
        for row in self._without_total():
            cell = row.cells[self.columns[COUNT]] if COUNT in self.columns else ""
            count = as_whole(self._place(row).holding(cell, COUNT), COPIES) if cell else 1
            if count or row.cells[self.columns[NAME]]:
                yield row, self.entry_of(row), count

    def entry_of(self, row: Row) -> Entry:
        place = self._place(row)
        return place.holding(self._values(row, place))

    def _place(self, row: Row) -> Entry:
        return Entry({}, (), self.file, cells=RowCells(self, row, depth=0))

    def _check_headings(self) -> None:
        headings = self.table.headings
        spellings = Counter(folded(headings[column]) for column in self.used)
        for column in self.keys:
            if headings[column] and spellings[folded(headings[column])] > 1:
                message = say("sheet-heading-twice", heading=shortened(headings[column]))
                raise Fault(self.table.about(message), str(self.file))
        for column in self.unknown:
            heading, letters = shortened(headings[column]), column_letters(column)
            if not heading:
                self.warnings.append(self.table.about(say("sheet-no-heading", column=letters)))
            elif not self.form.others:
                hint = suggestion(heading, self.shapes)
                message = say("sheet-unknown-column", column=letters, heading=heading, hint=hint)
                self.warnings.append(self.table.about(message))

    def _without_total(self) -> Iterable[Row]:
        *above, last = self.table.rows
        words = [cell for cell in last.cells if any(map(str.isalpha, cell))]
        if not (above and len(words) == 1 and folded(words[0]) in TOTALS):
            return self.table.rows
        self.warnings.append(self.table.placed(say("sheet-total-left-out"), last.number))
        return above

    def _values(self, row: Row, place: Entry) -> Json:
        values: Json = {}
        if not row.cells[self.columns[NAME]]:
            raise place.holding("", NAME).located(say("sheet-no-name"))
        for key, column in sorted(self.columns.items(), key=lambda each: "." in each[0]):
            if key == COUNT or not (text := row.cells[column]):
                continue
            try:
                value = cell_value(text, self.shapes[key], self.box.effects)
            except Fault as error:
                raise place.holding(text, key).located(error.message) from error
            outer, dot, inner = key.partition(".")
            if not dot:
                values[key] = value
            elif isinstance(table := values.setdefault(outer, {}), dict):
                table[inner] = value
        values[NAME] = " ".join(values[NAME].split())
        if self.form.others:
            self._add_others(row, values)
        return values

    def _add_others(self, row: Row, values: Json) -> None:
        """A cell that does not suit its key, such as a `colour` of "red", is printed as any other is."""
        printed = [column for column in self.unknown if self.table.headings[column]]
        for key, column in self.columns.items():
            pattern = getattr(bare(self.shapes[key]), "pattern", None)
            if pattern and key in values and not re.search(pattern, values[key]):
                del values[key]
                printed.append(column)
        values[self.form.others] = [
            {"heading": self.table.headings[column], "value": _as_printed(row.cells[column])}
            for column in sorted(printed)
            if row.cells[column]
        ]


def _as_printed(cell: str) -> str:
    return cell.replace(",", ".") if DECIMAL_COMMA.fullmatch(cell) else cell


class RowCells:
    """Where the values of one row's entry were written. That entry's path has `depth` parts."""

    def __init__(self, rows: Rows, row: Row, depth: int) -> None:
        self.rows, self.row, self.depth = rows, row, depth

    def _column(self, keys: KeyPath) -> int | None:
        columns = self.rows.columns
        found = (".".join(map(str, keys[:length])) for length in (2, 1))
        return next((columns[key] for key in found if key in columns), None)

    def key(self, path: KeyPath) -> str:
        keys = path[self.depth :]
        column, names = self._column(keys), [each for each in keys if isinstance(each, str)]
        if column is not None and ".".join(names) in self.rows.columns:
            return self.rows.table.headings[column] or ".".join(names)
        return ".".join(names if column is None else names[-1:])

    def placed(self, path: KeyPath, message: Message) -> Message:
        """A fault of the whole row may say in its arguments which key it is about."""
        column = self._column(path[self.depth :])
        if column is None:
            named = (message.args.get("key"), *(key for key in message.args if key != NAME))
            column = next((self.rows.columns[key] for key in named if key in self.rows.columns), None)
        cell = "" if column is None else shortened(self.row.cells[column])
        if cell and not _shows(message, cell):
            message = say("sheet-cell-holds", message=message, text=cell)
        return self.rows.table.placed(message, self.row.number, column)


def _shows(message: Message, text: str) -> bool:
    return any(
        _shows(each, text) if isinstance(each, Message) else each == text for each in message.args.values()
    )
