"""The files that results are written to."""

from pathlib import Path
from typing import Literal, get_args

from game.files.disk import write_atomically
from game.files.texts import Texts
from game.lab.figures import json_text
from game.lab.results import Results

Format = Literal["html", "json", "csv"]
FORMATS: tuple[Format, ...] = get_args(Format)


def export(results: Results, kind: Format, path: Path, texts: Texts) -> None:
    """Raises Fault."""
    write_atomically(path, _content(results, kind, texts))


def _content(results: Results, kind: Format, texts: Texts) -> bytes:
    if kind == "csv":
        return results.rows.as_bytes()
    if kind == "json":
        return json_text(results, texts).encode(errors="replace")
    # Jinja is slow to import, and only the page needs it.
    from game.lab.report.html import html_bytes

    return html_bytes(results, texts)
