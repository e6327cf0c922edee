"""From results to the report."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from game.core.messages import Message, Wording, say, sentences
from game.lab.report.charts import Charts
from game.lab.report.findings import cautions, findings
from game.lab.report.heat import heat_maps
from game.lab.report.model import Chart, Exhibit, Report, Section
from game.lab.report.words import level_word
from game.lab.results import Results
from game.lab.verdicts import Verdicts, has_unlike_players


def build_report(results: Results) -> Report:
    verdicts = Verdicts(results)
    return Report(
        title=say("lab-report-title", game=say(f"{results.game}-title")),
        subtitle=_subtitle(results),
        series=tuple(column.variant.title for column in results.columns),
        findings=tuple(findings(results, verdicts)),
        cautions=tuple(cautions(results, verdicts)),
        sections=tuple(_sections(results, Charts(results, verdicts))),
        exhibits=tuple(_exhibits(results)),
    )


def _subtitle(results: Results) -> Message:
    if results.batch is None:
        return say("lab-subtitle-saves", games=sum(column.tally.games for column in results.columns))
    level, kinds = results.base.variant.setup.level, Counter(seat.kind for seat in results.base.players)
    title = say("lab-translated", en=level.title("en"), fr=level.title("fr"))
    return say(
        "lab-subtitle",
        games=results.base.tally.games,
        variants=len(results.columns),
        level=title if level.title("en") else say("lab-no-level"),
        seats=[say("lab-times", count=count, level=level_word(kind)) for kind, count in kinds.items()],
        seed=str(results.batch.seed),
    )


def _sections(results: Results, charts: Charts) -> Iterator[Section]:
    parts: dict[str, list[Chart]] = {
        "tuning": [*charts.trials(results.tuning)] if results.tuning else [],
        "wins": _wins(results, charts),
        "length": _length(results, charts),
        "endings": _endings(results, charts),
        "leads": _leads(results, charts),
        "skill": _skill(results, charts),
        "uses": [*charts.uses()],
        "heat": [
            chart for layer in results.base.survey.layers for chart in heat_maps(results.columns, layer)
        ],
    }
    for key, found in parts.items():
        if found:
            yield Section(key, say(f"lab-section-{key}"), say(f"lab-section-{key}-note"), tuple(found))
        elif key in ("wins", "skill") and results.base.tally.games:
            yield Section(key, say(f"lab-section-{key}"), say(f"lab-{key}-not-measured"), ())


def _wins(results: Results, charts: Charts) -> list[Chart]:
    """A chart that would repeat the one before it is left out."""
    found = [chart for kind in (*results.base.survey.kinds, "order", "seat") for chart in charts.wins(kind)]
    return [*found[:1], *(chart for before, chart in pairwise(found) if chart.rows != before.rows)]


def _length(results: Results, charts: Charts) -> list[Chart]:
    return [
        *charts.bars(say("lab-chart-turns"), say("lab-note-finished"), ["turns"]),
        *charts.bars(say("lab-chart-actions"), say("lab-note-finished"), ["actions"]),
        *charts.histograms(say("lab-chart-lengths"), [each.tally.lengths for each in results.columns]),
    ]


def _endings(results: Results, charts: Charts) -> list[Chart]:
    tallies = [column.tally for column in results.columns]
    troubles = [name for name in ("unfinished", "crashed") if any(each.total(name) for each in tallies)]
    return [*charts.bars(say("lab-chart-endings"), say("lab-note-all"), charts.metrics("ending") + troubles)]


def _leads(results: Results, charts: Charts) -> list[Chart]:
    note = say(f"lab-note-leads-{results.game}", fallback=say("lab-note-leads"))
    counts = [each.tally.lead_changes for each in results.columns]
    return [
        *charts.bars(say("lab-chart-leads"), note, ["lead_changes"]),
        *charts.bars(say("lab-chart-comebacks"), say("lab-note-comebacks"), ["comebacks"]),
        *charts.histograms(say("lab-chart-lead-counts"), counts),
    ]


def _skill(results: Results, charts: Charts) -> list[Chart]:
    seated = charts.metrics("wins") if has_unlike_players(results) else []
    return [
        *charts.bars(say("lab-by-bot"), say("lab-note-all"), seated, 1 / len(results.base.players)),
        *charts.wins("player"),
        *charts.skill(),
    ]


def _exhibits(results: Results) -> Iterator[Exhibit]:
    for variant, column in enumerate(results.columns):
        for kept in column.tally.kept:
            title: Wording = say(f"lab-kept-{kept.why}")
            if len(results.columns) > 1:
                title = say("lab-kept-of", title=title, name=column.variant.title)
            key = "lab-kept-crash" if kept.why == "crashed" else "lab-kept-length"
            details = [say(key, turns=kept.turns, actions=kept.actions, error=kept.error)]
            if kept.file:
                details.append(say("lab-kept-file", name=Path(kept.file).name))
            else:
                details.append(say("lab-kept-seed", number=str(kept.index), seed=str(kept.seed)))
            yield Exhibit(variant, kept, title, sentences(details))
