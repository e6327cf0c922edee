"""A spreadsheet by itself, as the house rules or the seat's file that it stands for."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from game.catalogue import CATALOGUE, game_class
from game.core.box import Box, SheetRows
from game.core.effects import Component
from game.core.messages import Fault, Message, say
from game.core.names import plain
from game.core.protocol import Json
from game.files.language.effects import EffectReader
from game.files.language.rules import LONGEST_NAME, SAFE_NAME
from game.files.language.writing import as_written
from game.files.spreadsheets.headings import filled, keys_of_headings, known_headings
from game.files.spreadsheets.rows import COUNT, NAME, RowCells, Rows, columns_of, title_columns
from game.files.spreadsheets.tables import Table
from game.files.toml.reader import Entry, KeyPath

SHEET = "sheet"
LABEL, EFFECTS = "label", "do"
ROWS_TRIED, MOST_OF_THEM = 30, 0.5

Known = Callable[[str], Component | None]


class DocumentCells:
    """Where each entry of a document's one list was written."""

    def __init__(self) -> None:
        self.rows: list[RowCells] = []
        self.warnings: list[Message] = []

    def _row(self, path: KeyPath) -> RowCells | None:
        index = path[1] if len(path) > 1 else None
        return self.rows[index] if isinstance(index, int) and index < len(self.rows) else None

    def key(self, path: KeyPath) -> str:
        row = self._row(path)
        return row.key(path) if row else ".".join(map(str, path))

    def placed(self, path: KeyPath, message: Message) -> Message:
        row = self._row(path)
        return row.placed(path, message) if row else message


def warnings_of(document: Entry) -> list[Message]:
    """Those that came of reading it, if it is a spreadsheet."""
    return document.cells.warnings if isinstance(document.cells, DocumentCells) else []


def _keys(table: Table, form: SheetRows) -> set[str]:
    return set(keys_of_headings(table.headings, columns_of(form)).values())


def _is_for(table: Table, box: Box) -> bool:
    """Any prototype may have a `cost` or an `effect`, so most of the headings must be the game's."""
    assert box.sheet is not None
    keys = _keys(table, box.sheet)
    return len(keys) * 2 > filled(table.headings) and bool(keys & set(box.sheet.signs))


def _share_understood(table: Table, box: Box) -> float:
    """Of the first rows that have effects, those that the game can read."""
    assert box.sheet is not None
    if EFFECTS not in _keys(table, box.sheet):
        return 0
    rows = Rows(table, box, Path())
    tried = [row for row in table.rows if row.cells[rows.columns[EFFECTS]]][:ROWS_TRIED]
    understood = 0
    for row in tried:
        with suppress(Fault):
            EffectReader(box).struct(rows.entry_of(row), box.sheet.type)
            understood += 1
    return understood / max(1, len(tried))


def game_of_tables(tables: Sequence[Table]) -> str:
    """The first game whose headings they have, or whose effects, or else the one that takes any column."""
    forms = {name: box for name in CATALOGUE if (box := game_class(name).box).sheet}
    fitting = (name for name, box in forms.items() if any(_is_for(table, box) for table in tables))
    if found := next(fitting, None):
        return found
    shares = {name: max(_share_understood(table, box) for table in tables) for name, box in forms.items()}
    if max(shares.values()) > MOST_OF_THEM:
        return max(shares, key=shares.__getitem__)
    return next(name for name, box in forms.items() if box.sheet and box.sheet.others)


def suits(tables: Sequence[Table], box: Box) -> bool:
    """Where the game is known, a list of names and counts is its deck too."""
    if box.sheet is None:
        return False
    has_only_counts = any(
        filled(each.headings) == 2 and _keys(each, box.sheet) == {NAME, COUNT} for each in tables
    )
    return game_of_tables(tables) in (box.name, *box.also_reads) or (has_only_counts and not box.sheet.title)


def decks_among(tables: Sequence[Table]) -> list[Table]:
    """Beside a sheet with known headings, one that is a single column of something else holds notes."""
    if not any(known_headings(table.headings) for table in tables):
        return list(tables)
    return [table for table in tables if known_headings(table.headings) or filled(table.headings) > 1]


def left_out(tables: Sequence[Table], read: Sequence[Table]) -> list[Message]:
    return [say("sheet-left-out", sheet=each.name) for each in tables if all(each is not it for it in read)]


def sheet_document(tables: Sequence[Table], path: Path, box: Box, known: Known) -> Entry:
    """`known` finds the shipped component that a row's name stands for. Raises Fault."""
    form, cells = box.sheet, DocumentCells()
    if form is None:
        raise Fault(say("sheet-not-for-game", game=say(f"{box.name}-title", fallback=box.name)), str(path))
    document: Json = {"game": box.name, NAME: path.stem}
    if form.within:
        read = decks_among(tables)
        names = [each.name for each in read] if len(read) > 1 else [path.stem]
        document[form.within] = [{NAME: name, SHEET: path.name} for name in names]
    else:
        read = _chosen(tables, box)
        document[form.table] = []
        for table in read:
            _add_rows(Rows(table, box, path), document, cells, known)
    cells.warnings += left_out(tables, read)
    return Entry(document, (), path, cells=cells)


def _chosen(tables: Sequence[Table], box: Box) -> list[Table]:
    """Components may be spread over several sheets, but a seat's file is one."""
    form = box.sheet
    assert form is not None
    fitting = [each for each in tables if _is_for(each, box)]
    if form.title:
        return fitting[:1] or [max(tables, key=lambda each: len(_keys(each, form)))]
    return [each for each in tables if len(_keys(each, form)) > 1] or decks_among(tables)


def _add_rows(rows: Rows, document: Json, cells: DocumentCells, known: Known) -> None:
    """A unit's count repeats it, and a component's is one of its keys."""
    form = rows.form
    titles = title_columns(form)
    for row, entry, count in rows.read():
        values: Json = entry.value
        document |= {key: values.pop(column) for column, key in titles.items() if column in values}
        entries = [values] * count if form.title else [_component(values, rows, known) | {COUNT: count}]
        document[form.table] += entries
        cells.rows += [RowCells(rows, row, depth=2)] * len(entries)
        entry.holding(None, COUNT).check_count(len(cells.rows), form.most)
    cells.warnings += rows.warnings


def _component(values: Json, rows: Rows, known: Known) -> Json:
    """A shipped one keeps whatever the sheet has no column for. A name with spaces or signs is a label."""
    name = values[NAME]
    if shipped := known(name):
        kept = as_written(shipped, rows.box)
        return {key: value for key, value in kept.items() if key not in rows.columns} | values
    if SAFE_NAME.fullmatch(name.casefold()):
        return values
    words = re.findall(r"[^\W_]+|[+-]\d+", plain(name))
    return {LABEL: name} | values | {NAME: "_".join(words)[:LONGEST_NAME] or name}
