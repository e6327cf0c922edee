"""The charts of a report, from the tallies."""

from collections import Counter
from collections.abc import Sequence

from game.core.messages import Wording, say, sentences
from game.lab import statistics
from game.lab.report.model import Bar, Bars, Bin, Histogram, Row
from game.lab.report.words import (
    amount,
    bot_label,
    entrant_label,
    figure,
    interval,
    level_word,
    metric_label,
    rounded,
    trial_label,
)
from game.lab.results import Column, Results, Tuning
from game.lab.statistics import Estimate, Sums
from game.lab.tally import is_rate, member
from game.lab.verdicts import Verdicts

MOST_BINS = 16
BIN_WIDTHS = (1, 2, 5)


def _plain_bar(series: int, estimate: Estimate, rate: bool) -> Bar:
    remark = say("lab-from-games", games=estimate.games)
    return Bar(series, estimate, figure(estimate, rate), interval(estimate, rate), remark)


def _top(rows: Sequence[Row]) -> float:
    return max((bar.estimate.high for row in rows for bar in row.bars), default=0) or 1


class Charts:
    def __init__(self, results: Results, verdicts: Verdicts) -> None:
        self.results = results
        self.columns = results.columns
        self._verdicts = verdicts
        self._changes = [verdicts.changes(column) for column in self.columns]

    def metrics(self, family: str) -> list[str]:
        return sorted({metric for column in self.columns for metric in column.tally.metrics(family)})

    def _bar(self, series: int, metric: str) -> Bar:
        column, rate = self.columns[series], is_rate(metric)
        estimate, change = column.tally.estimate(metric), self._changes[series].get(metric)
        remarks = [say("lab-from-games", games=estimate.games)]
        if uneven := self._verdicts.is_uneven(column, metric):
            remarks.append(say("lab-clearly-uneven"))
        if change:
            value, margin = change.estimate.value, change.estimate.margin
            by, margin = rounded(value, margin, rate), rounded(margin, margin, rate)
            remarks.append(say("lab-change", by=by, margin=margin, rate=rate, clear=change.clear))
        marked = uneven or bool(change and change.clear)
        return Bar(
            series, estimate, figure(estimate, rate), interval(estimate, rate), sentences(remarks), marked
        )

    def _row(self, metric: str) -> Row | None:
        having = [series for series, column in enumerate(self.columns) if self._has(column, metric)]
        if not having:
            return None
        unused = metric.startswith("use.") and any(
            not self.columns[each].tally.total(metric) for each in having
        )
        label = entrant_label(self.columns[having[0]], metric)
        return Row(
            label, tuple(self._bar(each, metric) for each in having), say("lab-unused") if unused else ""
        )

    def _has(self, column: Column, metric: str) -> bool:
        if metric.startswith("use.") and not column.tally.total(metric):
            return bool(column.tally.games) and member(metric) in column.components
        return bool(column.tally.sums(metric).n)

    def bars(
        self, title: Wording, note: Wording, metrics: Sequence[str], even: float | None = None
    ) -> list[Bars]:
        """One chart, or none if there is nothing to show."""
        rows = tuple(row for metric in metrics if (row := self._row(metric)))
        return [Bars(title, note, rows, 1 if is_rate(metrics[0]) else _top(rows), even)] if rows else []

    def wins(self, kind: str) -> list[Bars]:
        entrants = {column.tally.entrants[kind] for column in self.columns if kind in column.tally.entrants}
        even = 1 / entrants.pop() if len(entrants) == 1 else None
        note = say(f"lab-note-{kind}", fallback=say("lab-note-decided"))
        return self.bars(say(f"lab-by-{kind}"), note, self.metrics(kind), even)

    def uses(self) -> list[Bars]:
        """What a variant adds comes first, and then the most used."""
        known = {f"use.{name}" for column in self.columns for name in column.components}
        added = {f"use.{name}" for column in self.columns for name in self.results.added_in(column)}

        def rank(metric: str) -> tuple[bool, int, str]:
            return metric not in added, -sum(column.tally.total(metric) for column in self.columns), metric

        metrics = sorted(known | set(self.metrics("use")), key=rank)
        return self.bars(say("lab-chart-uses"), say("lab-note-uses"), metrics)

    def skill(self) -> list[Bars]:
        rows = tuple(map(self._skill_row, self.results.base.skill))
        title = say("lab-chart-skill", bot=bot_label(self.results.expert))
        even = 1 / len(self.results.base.players)
        return [Bars(title, say("lab-note-skill"), rows, 1, even)] if rows else []

    def _skill_row(self, level: str) -> Row:
        bars = (_plain_bar(series, each.skill[level], rate=True) for series, each in enumerate(self.columns))
        return Row(say("lab-against", level=level_word(level)), tuple(bars))

    def trials(self, tuning: Tuning) -> list[Bars]:
        rate = is_rate(tuning.metric)
        rows = tuple(
            Row(trial_label(tuning, value), (_plain_bar(0, estimate, rate),))
            for value, estimate in sorted(tuning.trials.items())
        )
        title = metric_label(self.columns[-1], tuning.metric)
        note = say("lab-note-trials", target=amount(tuning.target, rate))
        top = 1 if rate else max(_top(rows), tuning.target)
        return [Bars(title, note, rows, top, tuning.target)] if rows else []

    def histograms(self, title: Wording, counts: Sequence[Counter[int]]) -> list[Histogram]:
        """Nothing, if every game had the same value."""
        values = {value for each in counts for value in each}
        if len(values) < 2:
            return []
        width = _bin_width(max(values) - min(values))
        starts = range(min(values) // width * width, max(values) + 1, width)
        bins = [tuple(_bin(each, start, width) for start in starts) for each in counts]
        top = max(each.share.high for row, found in zip(bins, counts, strict=True) if found for each in row)
        peak = say("lab-scale-top", top=amount(top, True, 1))
        several = len(self.columns) > 1
        return [
            Histogram(title, column.variant.title if several else "", series, bins[series], top, peak)
            for series, column in enumerate(self.columns)
            if counts[series]
        ]


def _bin_width(span: int) -> int:
    """The narrowest of 1, 2, 5, 10, 20 and so on that gives few enough bins."""
    widths: Sequence[int] = BIN_WIDTHS
    while span >= widths[-1] * MOST_BINS:
        widths = [each * 10 for each in widths]
    return next(each for each in widths if span < each * MOST_BINS)


def _bin(counts: Counter[int], start: int, width: int) -> Bin:
    games = counts.total()
    inside = sum(count for value, count in counts.items() if start <= value < start + width)
    share = statistics.rate(Sums(games, inside, games, inside, inside, games))
    span = str(start) if width == 1 else f"{start}–{start + width - 1}"
    return Bin(
        str(start),
        share,
        say("lab-bin", span=span, figure=figure(share, True), interval=interval(share, True)),
    )
