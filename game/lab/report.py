"""The report: its findings, charts and games to look at. It has words in no language yet, and no sizes."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from game.core.messages import Message, Wording, say, sentences
from game.core.remarks import MOST_STARS
from game.core.survey import rule_key
from game.lab import statistics
from game.lab.cautions import cautions, cautions_on_strength
from game.lab.curves import Curves, sweep_curves
from game.lab.evening import Listing, game_listings, note_listings
from game.lab.figures import (
    amount,
    bot_label,
    entrant_label,
    figure,
    in_tenths,
    interval,
    level_title,
    level_word,
    metric_label,
    rounded,
    trial_label,
)
from game.lab.findings import Finding, findings
from game.lab.heat import HeatMap, heat_maps
from game.lab.house import is_the_scenarios
from game.lab.results import Balance, Column, Results, Significance, Tuning, has_unlike_players
from game.lab.scoring import POINTS, SCORED
from game.lab.sittings import OF_PEOPLE, RATING
from game.lab.statistics import Estimate
from game.lab.strength_words import Line, strength_tables, strength_title
from game.lab.tally import TEAM, Kept, family, is_rate, member

SERIES_COLOURS = ("#4FA88B", "#EBBC5E", "#6FA8F0", "#E98A7A", "#B99AE8", "#A9C76A", "#E79BC8", "#8FD0D8")
MOST_BINS = 16
BIN_WIDTHS = (1, 2, 5)


def series_colour(series: int) -> str:
    return SERIES_COLOURS[series % len(SERIES_COLOURS)]


class Bar(Struct, frozen=True):
    """`series` is the variant's number. `marked` says that it clearly differs, and `remark` from what."""

    series: int
    estimate: Estimate
    figure: Wording
    interval: Wording
    remark: Wording
    marked: bool
    aside: Wording = ""


class Row(Struct, frozen=True):
    label: Wording
    bars: tuple[Bar, ...]
    warning: Wording = ""


class Bars(Struct, frozen=True):
    """Bars from 0, with their intervals, on a scale from `bottom` to `top`, and any line at `reference`."""

    title: Wording
    note: Wording
    rows: tuple[Row, ...]
    top: float
    reference: float | None = None
    bottom: float = 0.0

    def across(self, value: float) -> float:
        """How far along the scale it lies, from 0 to 1."""
        return max(0.0, min((value - self.bottom) / (self.top - self.bottom), 1.0))


class Bin(Struct, frozen=True):
    label: str
    share: Estimate
    remark: Wording


class Histogram(Struct, frozen=True):
    """Each variant's has the same bins and the same `top`, which `peak` words."""

    title: Wording
    note: Wording
    series: int
    bins: tuple[Bin, ...]
    top: float
    peak: Wording


Chart = Bars | Curves | Histogram | HeatMap | Listing


class Section(Struct, frozen=True):
    key: str
    title: Wording
    note: Wording
    charts: tuple[Chart, ...]


class Exhibit(Struct, frozen=True):
    """A game to open on the table."""

    variant: int
    kept: Kept
    title: Wording
    details: Wording


class Report(Struct, frozen=True):
    """`series` names the variants, the base first."""

    title: Wording
    subtitle: Wording
    series: tuple[Wording, ...]
    findings: tuple[Finding, ...]
    cautions: tuple[Wording, ...]
    sections: tuple[Section, ...]
    exhibits: tuple[Exhibit, ...]


def build_report(results: Results) -> Report:
    significance = Significance(results)
    return Report(
        title=say("lab-report-title", game=say(f"{results.game}-title")),
        subtitle=_subtitle(results),
        series=tuple(column.variant.title for column in results.columns),
        findings=tuple(findings(results, significance)),
        cautions=tuple(cautions(results, significance)),
        sections=tuple(Charts(results, significance).sections()),
        exhibits=tuple(_exhibits(results)),
    )


def _subtitle(results: Results) -> Message:
    if results.batch is None:
        return say("lab-subtitle-saves", games=sum(len(column.sittings) for column in results.columns))
    level, kinds = results.base.variant.setup.level, Counter(seat.kind for seat in results.base.players)
    said = say(
        "lab-subtitle",
        games=results.base.tally.games,
        variants=len(results.columns),
        level=level_title(level) if level.title("en") else say("lab-no-level"),
        seats=[say("lab-times", count=count, level=level_word(kind)) for kind, count in kinds.items()],
        seed=str(results.batch.seed),
    )
    position = results.batch.position
    return say("lab-from-subtitle", step=position.step, rest=said) if position else said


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


def _bar(series: int, estimate: Estimate, rate: bool, *remarks: Message, marked: bool = False) -> Bar:
    remark = sentences([say("lab-from-games", games=estimate.games), *remarks])
    return Bar(series, _size_of(estimate), figure(estimate, rate), interval(estimate, rate), remark, marked)


def _strength_row(line: Line) -> Row:
    bars = []
    for series, each in line.items():
        remark = say("lab-from-games", games=each.estimate.games)
        bars.append(
            Bar(series, each.estimate, each.figure, each.interval, remark, each.stands_out, each.aside)
        )
    return Row(line[min(line)].label, tuple(bars))


def _size_of(estimate: Estimate) -> Estimate:
    """Bars start from 0, and a counter may end below it. Its figure has the sign."""
    sign = -1 if estimate.value < 0 else 1
    low, high = sorted((sign * estimate.low, sign * estimate.high))
    return Estimate(sign * estimate.value, max(low, 0), high, estimate.games)


def _top(rows: Sequence[Row]) -> float:
    return max((bar.estimate.high for row in rows for bar in row.bars), default=0) or 1


class Charts:
    """A method that makes charts gives none if there is nothing to show."""

    def __init__(self, results: Results, significance: Significance) -> None:
        self.results = results
        self.columns = results.columns
        self._significance = significance
        self._changes = [significance.changes(column) for column in self.columns]

    def sections(self) -> Iterator[Section]:
        results = self.results
        parts: dict[str, Sequence[Chart]] = {
            "tuning": self._trials(results.tuning) if results.tuning else [],
            "balance": self._race(results.balance) if results.balance else [],
            "table": [*self._at_the_table(), *game_listings(results)],
            "notes": note_listings(results),
            "sweep": sweep_curves(results),
            "wins": self._wins(),
            "objectives": self._objectives(),
            "length": self._length(),
            "endings": self._endings(),
            "leads": self._leads(),
            "skill": [*self._players(), *([] if results.batch else self._contest("player")), *self._skill()],
            self._rules_key(): self._house(),
            "strength": self._strength(),
            "uses": self._uses(),
            "heat": [each for layer in results.base.survey.layers for each in heat_maps(self.columns, layer)],
        }
        for key, found in parts.items():
            if found or (key in ("wins", "skill", "strength") and results.base.tally.games):
                note = say(f"lab-section-{key}-note" if found else f"lab-{key}-not-measured")
                note = sentences([note, *self._plan_key()]) if key == "heat" else note
                note = sentences([note, *cautions_on_strength(results)]) if key == "strength" else note
                yield Section(key, say(f"lab-section-{key}"), note, tuple(found))

    def _rules_key(self) -> str:
        """A scenario's own rules are no house rules."""
        setups = [column.variant.setup for column in self.columns]
        own = (each.scenario and all(is_the_scenarios(each, rule) for rule in each.rules) for each in setups)
        return "special" if all(own) else "house"

    def _plan_key(self) -> list[Message]:
        drawn = {shape.kind for shape in self.results.base.survey.plan()}
        return [say(f"lab-plan-{kind}") for kind in ("zone", "structure", "token") if kind in drawn]

    def _at_the_table(self) -> Iterator[Bars]:
        """An evening's few games give intervals so wide that a scale made for them would hide the bars."""
        for each in OF_PEOPLE:
            metrics = self.results.metrics(each)
            for chart in self._bars(say(f"lab-chart-{each}"), say(f"lab-note-{each}"), metrics):
                longest = max(bar.estimate.value for row in chart.rows for bar in row.bars) or 1
                yield replace(chart, top=MOST_STARS if each == RATING else min(chart.top, 2 * longest))

    def _objectives(self) -> list[Bars]:
        return [
            chart
            for each in (SCORED, POINTS)
            for chart in self._bars(
                say(f"lab-chart-{each}"), say(f"lab-note-{each}"), self.results.goal_metrics(each)
            )
        ]

    def _race(self, balance: Balance) -> list[Bars]:
        base, kind = self.results.base, self.results.base.survey.fairness
        rows = tuple(
            Row(each.remedy.label, (_bar(0, each.share, True),)) for each in balance.trials if each.decided
        )
        title = metric_label(base, f"{kind}.{balance.behind}")
        return [Bars(title, say("lab-note-decided"), rows, 1, base.tally.even_share(kind))] if rows else []

    def _wins(self) -> list[Bars]:
        """A chart that would repeat the one before it is left out."""
        from_position = self.results.base.variant.position is not None
        kinds = (TEAM, *self.results.base.survey.kinds, "order", "seat", *["player"] * from_position)
        telling = [kind for kind in kinds if any(kind not in each.survey.repeats for each in self.columns)]
        found = [chart for kind in telling for chart in self._contest(kind)]
        return [*found[:1], *(chart for before, chart in pairwise(found) if chart.rows != before.rows)]

    def _contest(self, kind: str) -> list[Bars]:
        evens = {column.tally.even_share(kind) for column in self.columns if kind in column.tally.entrants}
        even = evens.pop() if len(evens) == 1 else None
        note = say(f"lab-note-{kind}", fallback=say("lab-note-decided"))
        return self._bars(say(f"lab-by-{kind}"), note, self.results.metrics(kind), even)

    def _length(self) -> list[Chart]:
        return [
            *self._bars(say("lab-chart-turns"), say("lab-note-finished"), ["turns"]),
            *self._bars(say("lab-chart-actions"), say("lab-note-finished"), ["actions"]),
            *self._histograms(say("lab-chart-lengths"), [each.tally.lengths for each in self.columns]),
        ]

    def _endings(self) -> list[Bars]:
        tallies = [column.tally for column in self.columns]
        troubles = [name for name in ("unfinished", "crashed") if any(each.total(name) for each in tallies)]
        metrics = self.results.metrics("ending") + troubles
        return self._bars(say("lab-chart-endings"), say("lab-note-all"), metrics)

    def _leads(self) -> list[Chart]:
        note = say(f"lab-note-leads-{self.results.game}", fallback=say("lab-note-leads"))
        counts = [each.tally.lead_changes for each in self.columns]
        return [
            *self._bars(say("lab-chart-leads"), note, ["lead_changes"]),
            *self._bars(say("lab-chart-comebacks"), say("lab-note-comebacks"), ["comebacks"]),
            *self._histograms(say("lab-chart-lead-counts"), counts),
        ]

    def _players(self) -> list[Bars]:
        seated = self.results.metrics("wins") if has_unlike_players(self.results) else []
        return self._bars(say("lab-by-bot"), say("lab-note-all"), seated, self.results.base.tally.even_wins)

    def _skill(self) -> list[Bars]:
        rows = tuple(map(self._skill_row, self.results.base.skill))
        title = say("lab-chart-skill", bot=bot_label(self.results.expert))
        even = self.results.base.tally.even_wins
        return [Bars(title, say("lab-note-skill"), rows, 1, even)] if rows else []

    def _skill_row(self, level: str) -> Row:
        bars = (_bar(series, each.skill[level], rate=True) for series, each in enumerate(self.columns))
        return Row(say("lab-against", level=level_word(level)), tuple(bars))

    def _house(self) -> list[Bars]:
        """Standing rules and counters have charts of their own, since each has its own scale."""
        uses, counters = self.results.house_metrics()
        rules = [rule for column in self.columns for rule in column.variant.setup.rules]
        standing = {f"use.{rule_key(rule.name)}" for rule in rules if rule.kind == "standing"}
        fired, held = ([each for each in uses if (each in standing) == holds] for holds in (False, True))
        charts = self._bars(say("lab-chart-fired"), say("lab-note-fired"), fired)
        charts += self._bars(say("lab-chart-held"), say("lab-note-held"), held)
        titles = {each.name: each.title for column in self.columns for each in column.variant.setup.counters}
        for name, title in titles.items():
            metrics = [each for each in counters if member(each).partition(".")[0] == name]
            charts += self._bars(title, say("lab-note-counter"), metrics)
        return charts

    def _strength(self) -> list[Bars]:
        charts = []
        for kind, lines in strength_tables(self.results).items():
            rows, title = tuple(map(_strength_row, lines)), strength_title(self.results, kind)
            reach = max(max(-bar.estimate.low, bar.estimate.high) for row in rows for bar in row.bars)
            charts.append(Bars(title, say(f"lab-note-strength-{kind}"), rows, reach, 0.0, -reach))
        return charts

    def _uses(self) -> list[Bars]:
        """What a variant adds comes first, and then the most used."""
        known = {f"use.{name}" for column in self.columns for name in column.components}
        added = {f"use.{name}" for column in self.columns for name in self.results.added_in(column)}

        def rank(metric: str) -> tuple[bool, int, str]:
            return metric not in added, -sum(column.tally.total(metric) for column in self.columns), metric

        known |= set(self.results.metrics("use"))
        metrics = sorted(known.difference(self.results.house_metrics()[0]), key=rank)
        return self._bars(say("lab-chart-uses"), say("lab-note-uses"), metrics)

    def _trials(self, tuning: Tuning) -> list[Bars]:
        rate, trials = is_rate(tuning.metric), sorted(tuning.trials.items())
        rows = tuple(Row(trial_label(tuning, value), (_bar(0, found, rate),)) for value, found in trials)
        title = metric_label(self.columns[-1], tuning.metric)
        note = say("lab-note-trials", target=amount(tuning.target, rate))
        top = 1 if rate else max(_top(rows), tuning.target)
        return [Bars(title, note, rows, top, tuning.target)] if rows else []

    def _bars(
        self, title: Wording, note: Wording, metrics: list[str], even: float | None = None
    ) -> list[Bars]:
        rows = tuple(row for metric in metrics if (row := self._row(metric)))
        return [Bars(title, note, rows, 1 if is_rate(metrics[0]) else _top(rows), even)] if rows else []

    def _row(self, metric: str) -> Row | None:
        having = [column for column in self.columns if column.has(metric)]
        if not having:
            return None
        unused = metric.startswith("use.") and any(each.is_unused(member(metric)) for each in having)
        unscored = family(metric) == SCORED and not all(each.tally.total(metric) for each in having)
        bars = tuple(self._judged_bar(each, metric) for each in having)
        warning = say("lab-unused") if unused else say("lab-unscored") if unscored else ""
        return Row(entrant_label(having[0], metric), bars, warning)

    def _judged_bar(self, column: Column, metric: str) -> Bar:
        series, rate = self.columns.index(column), is_rate(metric)
        marked = self._significance.is_uneven(column, metric)
        remarks = [say("lab-clearly-uneven")] if marked else []
        if change := self._changes[series].get(metric):
            value, margin = change.estimate.value, change.estimate.margin
            by, margin = rounded(value, margin, rate), rounded(margin, margin, rate)
            remarks.append(say("lab-change", by=by, margin=margin, rate=rate, clear=change.clear))
            marked |= change.clear
        bar = _bar(series, column.tally.estimate(metric), rate, *remarks, marked=marked)
        return replace(bar, figure=in_tenths(bar.estimate)) if family(metric) in OF_PEOPLE else bar

    def _histograms(self, title: Wording, counts: Sequence[Counter[int]]) -> list[Histogram]:
        """Nothing, if every game had the same value."""
        values = {value for each in counts for value in each}
        if len(values) < 2:
            return []
        width = _bin_width(max(values) - min(values))
        starts = range(min(values) // width * width, max(values) + 1, width)
        filled = {series: each for series, each in enumerate(counts) if each}
        bins = {series: tuple(_bin(each, at, width) for at in starts) for series, each in filled.items()}
        top = max(each.share.high for row in bins.values() for each in row)
        peak = say("lab-scale-top", top=amount(top, True, 1))
        notes = [column.variant.title if len(self.columns) > 1 else "" for column in self.columns]
        return [Histogram(title, notes[series], series, row, top, peak) for series, row in bins.items()]


def _bin_width(span: int) -> int:
    """The narrowest of 1, 2, 5, 10, 20 and so on that gives few enough bins."""
    widths: Sequence[int] = BIN_WIDTHS
    while span >= widths[-1] * MOST_BINS:
        widths = [each * 10 for each in widths]
    return next(each for each in widths if span < each * MOST_BINS)


def _bin(counts: Counter[int], start: int, width: int) -> Bin:
    games = counts.total()
    inside = sum(count for value, count in counts.items() if start <= value < start + width)
    share = statistics.rate_of(inside, games)
    span = str(start) if width == 1 else f"{start}–{start + width - 1}"
    remark = say("lab-bin", span=span, figure=figure(share, True), interval=interval(share, True))
    return Bin(str(start), share, remark)
