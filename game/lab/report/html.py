"""The report as one HTML file, with no script and nothing to fetch. Every name in it is escaped."""

import base64
import contextlib
from collections.abc import Sequence
from statistics import fmean

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from game.core.messages import Fault, Wording, say
from game.core.survey import Outline
from game.files.folders import ASSETS
from game.files.texts import BOLD, Texts
from game.lab.replay import file_name, save_of
from game.lab.report.build import build_report
from game.lab.report.model import HEAT_COLOURS, Exhibit, series_colour
from game.lab.results import Results

MOST_EXHIBITS = 100
EMBEDDED_ACTIONS = 25_000
EMBEDDED_BYTES = 8_000_000
"""Saves are embedded up to these totals, so that the file stays small enough to send."""


def _downloads(results: Results, exhibits: Sequence[Exhibit]) -> dict[int, tuple[str, str]]:
    """A file name and a data URL, by exhibit. One game of each sort comes before a second of any."""
    sorts = [(each.variant, each.kept.why) for each in exhibits]
    order = sorted(
        range(len(exhibits)), key=lambda at: (sorts[:at].count(sorts[at]), exhibits[at].kept.actions)
    )
    found, actions, size = {}, 0, 0
    for place in order:
        variant, kept = exhibits[place].variant, exhibits[place].kept
        if actions + kept.actions > EMBEDDED_ACTIONS or size > EMBEDDED_BYTES or kept.moves is None:
            continue
        with contextlib.suppress(Fault):
            data = save_of(results, variant, kept)
            actions, size = actions + kept.actions, size + len(data)
            url = f"data:application/octet-stream;base64,{base64.b64encode(data).decode()}"
            found[place] = file_name(results, variant, kept), url
    return found


def _points(outline: Outline) -> str:
    return " ".join(f"{x:.2f},{y:.2f}" for x, y in outline)


def _middle(outline: Outline) -> tuple[float, float]:
    xs, ys = zip(*outline, strict=True)
    return round(fmean(xs), 2), round(fmean(ys), 2)


def _percent(value: float, top: float) -> str:
    return f"{min(value / top, 1):.2%}"


def html_bytes(results: Results, texts: Texts) -> bytes:
    def marked(wording: Wording) -> Markup:
        parts = texts.marked(wording).split(BOLD)
        bold = Markup("<strong>{}</strong>")
        return Markup().join(bold.format(part) if at % 2 else escape(part) for at, part in enumerate(parts))

    environment = Environment(
        loader=FileSystemLoader(ASSETS / "report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"marked": marked, "plain": texts.plain, "colour": series_colour}
    environment.filters |= {"points": _points, "middle": _middle, "of": _percent}
    report = build_report(results)
    exhibits = report.exhibits[:MOST_EXHIBITS]
    page = environment.get_template("report.html").render(
        report=report,
        exhibits=exhibits,
        downloads=_downloads(results, exhibits),
        language=texts.language,
        heat_colours=HEAT_COLOURS,
        say=say,
    )
    return page.encode(errors="replace")
