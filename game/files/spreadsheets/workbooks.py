"""The cells of an `.xlsx` or `.ods` file, as text."""

import io
import posixpath
import re
import zlib
from collections.abc import Iterator
from datetime import datetime, time
from xml.etree.ElementTree import ParseError, fromstring
from zipfile import BadZipFile, ZipFile

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from game.core.messages import Fault, fault, say
from game.files.disk import MEGABYTE

DIGITS = 15
"""As many as a spreadsheet shows. Those after them are the errors of its arithmetic."""
MOST_MEGABYTES, MOST_CELLS = 40, 2_000_000
"""Of a workbook's text once it is unzipped, and between a sheet's first cell and its farthest."""
DAMAGE = (CalamineError, BadZipFile, ParseError, zlib.error, EOFError, RuntimeError)
PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".emf", ".wmf", ".tif", ".tiff")

FILLED_CELL = re.compile(rb'<c r="([A-Z]{1,3})(\d{1,7})"([^<>]*)(?<!/)>(<f\b)?')
VALUE = re.compile(rb"<v>([^<]{1,40})")
LONGEST_FORMULA = 10_000
LETTERS = 26


def sheets_of_workbook(data: bytes) -> Iterator[tuple[str, list[list[str]]]]:
    """Each sheet that is not hidden: its name, and its rows from the first. Raises Fault."""
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            parts = (each for each in archive.infolist() if not each.filename.lower().endswith(PICTURES))
            if sum(each.file_size for each in parts) > MOST_MEGABYTES * MEGABYTE:
                raise fault("sheet-too-large", megabytes=MOST_MEGABYTES)
            workbook, members = CalamineWorkbook.from_filelike(io.BytesIO(data)), _members(archive)
            for each in workbook.sheets_metadata:
                if each.typ == SheetTypeEnum.WorkSheet and each.visible == SheetVisibleEnum.Visible:
                    markup = archive.read(members[each.name]) if each.name in members else b""
                    yield each.name.strip(), _rows(workbook, each.name, markup)
    except DAMAGE as error:
        raise fault("sheet-damaged") from error


def _members(archive: ZipFile) -> dict[str, str]:
    """The file inside an `.xlsx` that holds each sheet."""
    names, listing, links = set(archive.namelist()), "xl/workbook.xml", "xl/_rels/workbook.xml.rels"
    if not {listing, links} <= names:
        return {}
    targets = {each.get("Id"): each.get("Target", "") for each in fromstring(archive.read(links))}
    members = {}
    for sheet in fromstring(archive.read(listing)).iterfind(".//{*}sheet"):
        link = next((value for key, value in sheet.items() if key.endswith("}id")), None)
        members[sheet.get("name", "")] = posixpath.join("xl", targets.get(link, "")).lstrip("/")
    return {name: member for name, member in members.items() if member in names}


def _rows(workbook: CalamineWorkbook, name: str, markup: bytes) -> list[list[str]]:
    errors = _errors(name, markup)
    sheet = workbook.get_sheet_by_name(name)
    last_row, last_column = sheet.end or (0, 0)
    _check_extent(name, last_row + 1, last_column + 1)
    rows = [[_as_text(cell) for cell in row] for row in sheet.to_python(skip_empty_area=False)]
    for (row, column), text in errors.items():
        if row < len(rows) and column < len(rows[row]):
            rows[row][column] = text
    return rows


def _check_extent(name: str, rows: int, columns: int) -> None:
    if rows * columns > MOST_CELLS:
        raise fault("sheet-stray-cell", sheet=name, rows=rows, columns=columns)


def _errors(name: str, markup: bytes) -> dict[tuple[int, int], str]:
    """calamine reads as empty both an error, such as #REF!, and a formula that was never worked out.

    It would also make room for every cell up to the farthest, so that is checked first.
    """
    errors, rows, widest = {}, 0, b""
    for cell in FILLED_CELL.finditer(markup):
        letters, row, attributes, has_formula = cell.groups()
        rows, widest = max(rows, int(row)), max(widest, letters.rjust(3))
        if b't="e"' in attributes or (has_formula and b't="str"' not in attributes):
            value = VALUE.search(markup[cell.end() : cell.end() + LONGEST_FORMULA].partition(b"</c>")[0])
            if value is None:
                place = say("sheet-cell", row=row.decode(), column=letters.decode())
                place = say("sheet-in-sheet", sheet=name, place=place)
                raise Fault(say("sheet-at", place=place, message=say("sheet-formula-not-worked-out")))
            if b't="e"' in attributes:
                errors[int(row) - 1, _column_number(letters) - 1] = value[1].decode(errors="replace")
    _check_extent(name, rows, _column_number(widest.strip()))
    return errors


def _column_number(letters: bytes) -> int:
    return sum((letter - ord("A") + 1) * LETTERS**place for place, letter in enumerate(reversed(letters)))


def _as_text(cell: object) -> str:
    match cell:
        case str():
            return cell.replace("\r\n", "\n")
        case bool():
            return str(cell).lower()
        case float():
            return f"{cell:.{DIGITS}g}"
        case datetime() if cell.time() == time():
            return str(cell.date())
    return str(cell)
