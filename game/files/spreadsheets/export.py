"""Decks and armies written as spreadsheets to start from. Reading one gives the same thing back."""

import codecs
import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path, PurePosixPath
from typing import Any

from msgspec import Struct, inspect

from game.catalogue import game_class
from game.core.box import Box, SheetRows
from game.core.marks import PICTURE
from game.core.messages import Fault, Message, fault, say
from game.core.protocol import Json
from game.core.setup import Setup
from game.files.disk import fill_folder, naming_file, write_atomically
from game.files.folders import portable
from game.files.house_rules import document_of_tables, house_rules_in
from game.files.kinds import check_output
from game.files.language.writing import as_written
from game.files.spreadsheets.cells import bare, cell_text
from game.files.spreadsheets.headings import french_heading
from game.files.spreadsheets.rows import COUNT, NAME, columns_of, title_columns
from game.files.spreadsheets.tables import LIKE_A_FORMULA, tables_in

EXPORTED = (".xlsx", ".csv", ".tsv")
FRENCH = "fr"
LONGEST_SHEET_NAME = 31
NOT_IN_A_SHEET_NAME = re.compile(r"[\[\]:*?/\\]|^'|'$")
PLAIN_WHOLE = re.compile(r"0|-?[1-9]\d{0,8}")
WIDEST_COLUMN = 420

Cell = str | int | float
Lines = list[list[Cell]]


class Listing(Struct, frozen=True):
    """One sheet: a deck or an army. Its rows are as TOML would write them."""

    name: str
    rows: list[Json]
    warnings: tuple[Message, ...] = ()


def _form(box: Box) -> SheetRows:
    if box.sheet is None:
        raise fault("sheet-not-for-game", game=say(f"{box.name}-title", fallback=box.name))
    return box.sheet


def listings_of(setup: Setup) -> list[Listing]:
    """Its decks, with their counts as the options leave them, or else the first seat's file. Raises Fault."""
    box = game_class(setup.game).box
    form = _form(box)
    if form.title:
        return [seat_listing(each, box) for each in setup.seat_files[:1] if each]
    if form.within:
        decks: Iterable[Any] = setup.declared.get(form.within, ())
        listed = (Listing(each.name, as_written(each, box).get(form.table, [])) for each in decks)
        return [each for each in listed if each.rows]
    option = next(kind.counted_by for kind in box.components if kind.table == form.table)
    counts = getattr(setup.options, option) if option else {}
    rows = [as_written(each, box) for each in setup.components[form.table]]
    return [Listing(form.table, [row | {COUNT: counts.get(row[NAME], row.get(COUNT))} for row in rows])]


def seat_listing(content: Struct, box: Box) -> Listing:
    """Its name, colour and banner stand in the first row."""
    form, written = _form(box), as_written(content, box)
    rows: list[Json] = written[form.table]
    rows[0] |= {column: written[key] for column, key in title_columns(form).items() if key in written}
    left_out = [key for key, value in written.items() if isinstance(value, list) and key != form.table]
    warnings = (say("sheet-export-left-out", tables=", ".join(left_out)),) if left_out else ()
    return Listing(written[NAME], rows, warnings)


def write_sheet(
    path: Path, listings: Sequence[Listing], box: Box, language: str, pictures: Mapping[str, bytes]
) -> None:
    """The pictures that the rows name go in a folder beside it. No file is replaced. Raises Fault."""
    suffix = path.suffix.lower()
    if suffix not in EXPORTED:
        raise fault("sheet-export-kind", kinds=", ".join(EXPORTED))
    if not listings:
        raise fault("sheet-export-nothing")
    if len(listings) > 1 and suffix != EXPORTED[0]:
        raise fault("sheet-export-several", count=len(listings))
    check_output(path, EXPORTED[0])
    with naming_file(path):
        _check_stands_alone(_as_bytes(listings, suffix, box, language), path, box)
        listings = _with_pictures(listings, pictures, path)
        write_atomically(path, _as_bytes(listings, suffix, box, language))


def _check_stands_alone(data: bytes, path: Path, box: Box) -> None:
    """A card may use a counter of its house rules, for which a sheet has no place."""
    form = _form(box)
    if form.title or form.within:
        return
    try:
        house_rules_in(document_of_tables(tables_in(data, path), path, box), box)
    except Fault as error:
        raise fault("sheet-export-needs-rules", cause=error.message) from error


def _with_pictures(listings: Sequence[Listing], pictures: Mapping[str, bytes], path: Path) -> list[Listing]:
    names: dict[str, str] = {}
    taken: set[str] = set()
    rows = (row for each in listings for row in each.rows)
    for key in (value for row in rows for column, value in row.items() if column.endswith(PICTURE)):
        if key in pictures and key not in names:
            name = portable(PurePosixPath(key.replace("\\", "/")).name)
            while name.casefold() in taken:
                name = f"{len(names)}-{name}"
            names[key] = name
            taken.add(name.casefold())
    if not names:
        return list(listings)
    files = {name: pictures[key] for key, name in names.items()}
    folder = fill_folder(path.with_name(f"{path.stem}-pictures"), files).name

    def moved(row: Json) -> Json:
        columns = (each for each in row if each.endswith(PICTURE) and row[each] in names)
        return row | {each: f"{folder}/{names[row[each]]}" for each in columns}

    return [Listing(each.name, list(map(moved, each.rows))) for each in listings]


def _as_bytes(listings: Sequence[Listing], suffix: str, box: Box, language: str) -> bytes:
    sheets = [(each.name, _lines(each.rows, _form(box), language)) for each in listings]
    if suffix == EXPORTED[0]:
        return _workbook(sheets)
    # A French spreadsheet program parts its columns by semicolons, since its numbers have commas.
    return _text(sheets[0][1], "\t" if suffix == ".tsv" else ";" if language == FRENCH else ",")


def _lines(rows: Sequence[Json], form: SheetRows, language: str) -> Lines:
    """A game with rules has every column, to show what may be filled in."""
    keys = [key for key, shape in columns_of(form).items() if not isinstance(bare(shape), inspect.StructType)]
    if form.title:
        keys.remove(COUNT)
    if form.others:
        keys = [key for key in keys if any(key in row for row in rows)]
    others = [{each["heading"]: each["value"] for each in row.get(form.others, ())} for row in rows]
    more = _in_one_order(others)
    lines: Lines = [[*(french_heading(key) if language == FRENCH else key for key in keys), *more]]
    for row, printed in zip(rows, others, strict=True):
        values = (printed.get(heading, "") for heading in more)
        lines.append([*(_cell(row, key, language) for key in keys), *map(_number_or_text, values)])
    return lines


def _in_one_order(rows: Iterable[Iterable[str]]) -> list[str]:
    """A heading that earlier rows lack goes before the one that follows it in its own row."""
    order: list[str] = []
    for row in dict.fromkeys(map(tuple, rows)):
        place = len(order)
        for heading in reversed(row):
            if heading not in order:
                order.insert(place, heading)
            place = order.index(heading)
    return order


def _number_or_text(text: str) -> Cell:
    return int(text) if PLAIN_WHOLE.fullmatch(text) else text


def _cell(row: Json, key: str, language: str) -> Cell:
    outer, dot, inner = key.partition(".")
    value: Cell | list[Any] = row.get(outer, {}).get(inner, "") if dot else row.get(key, "")
    if value is True:
        return "oui" if language == FRENCH else "yes"
    return cell_text(value) if isinstance(value, list) else value


def _text(lines: Lines, separator: str) -> bytes:
    """Excel needs a byte order mark to read the accents."""

    def written(cell: Cell) -> str:
        if isinstance(cell, str):
            return f"'{cell}" if LIKE_A_FORMULA.match(cell) else cell
        return str(cell).replace(".", ",") if separator == ";" else str(cell)

    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(map(written, line) for line in lines)
    return codecs.BOM_UTF8 + text.getvalue().encode(errors="replace")


def _workbook(sheets: Sequence[tuple[str, Lines]]) -> bytes:
    import xlsxwriter  # Only an export should wait for it.

    data, taken = io.BytesIO(), set[str]()
    with xlsxwriter.Workbook(data, {"in_memory": True}) as workbook:
        bold, wrapped = workbook.add_format({"bold": True}), workbook.add_format({"text_wrap": True})
        for name, lines in sheets:
            sheet = workbook.add_worksheet(_sheet_name(name, taken))
            sheet.freeze_panes(1, 1)
            for row, line in enumerate(lines):
                for column, cell in enumerate(line):
                    if not isinstance(cell, str):
                        sheet.write_number(row, column, cell)
                    elif cell:
                        sheet.write_string(row, column, cell, wrapped if row else bold)
            sheet.autofit(WIDEST_COLUMN)
    return data.getvalue()


def _sheet_name(wanted: str, taken: set[str]) -> str:
    name = wanted
    while (name := NOT_IN_A_SHEET_NAME.sub("_", name[:LONGEST_SHEET_NAME])).casefold() in taken:
        name = f"{len(taken)} {name}"
    taken.add(name.casefold())
    return name
