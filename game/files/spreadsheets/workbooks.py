"""The cells of an `.xlsx` or `.ods` file, as text."""

import io
import zipfile
from collections.abc import Iterator
from datetime import datetime, time

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from game.core.messages import fault

DIGITS = 15
"""As many as a spreadsheet shows. Those after them are the errors of its arithmetic."""


def sheets_of_workbook(data: bytes) -> Iterator[tuple[str, Iterator[list[str]]]]:
    """Each sheet that is not hidden: its name, and its rows from the first. Raises Fault."""
    try:
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for each in workbook.sheets_metadata:
            if each.typ == SheetTypeEnum.WorkSheet and each.visible == SheetVisibleEnum.Visible:
                rows = workbook.get_sheet_by_name(each.name).to_python(skip_empty_area=False)
                yield each.name.strip(), ([_as_text(cell) for cell in row] for row in rows)
    except (CalamineError, zipfile.BadZipFile) as error:
        raise fault("sheet-damaged") from error


def _as_text(cell: object) -> str:
    match cell:
        case bool():
            return str(cell).lower()
        case float():
            return f"{cell:.{DIGITS}g}"
        case datetime() if cell.time() == time():
            return str(cell.date())
    return str(cell).replace("\r\n", "\n")
