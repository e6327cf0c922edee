"""The files that results are written to."""

import codecs
from pathlib import Path
from typing import Literal, get_args

from game.files.disk import write_atomically
from game.files.kinds import check_output
from game.files.texts import Texts
from game.lab.figures import json_text
from game.lab.results import Results

Format = Literal["html", "json", "csv"]
FORMATS: tuple[Format, ...] = get_args(Format)


def export(results: Results, kind: Format, path: Path, texts: Texts, for_excel: bool = False) -> None:
    """Raises Fault. Excel needs a byte order mark to read a CSV's accents, and scripts trip over one."""
    check_output(path, f".{kind}")
    mark = codecs.BOM_UTF8 if for_excel and kind == "csv" else b""
    write_atomically(path, mark + _content(results, kind, texts))


def _content(results: Results, kind: Format, texts: Texts) -> bytes:
    if kind == "csv":
        return results.rows.as_bytes()
    if kind == "json":
        return json_text(results, texts).encode(errors="replace")
    # Jinja is slow to import, and only the page needs it.
    from game.lab.report.html import html_bytes

    return html_bytes(results, texts)
