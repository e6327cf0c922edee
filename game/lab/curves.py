"""A sweep as curves on its real values. Places are shares of the plot, from its left and from its foot."""

import math
from collections.abc import Sequence

from msgspec import Struct

from game.core.messages import Wording, say
from game.lab.batch import Setting
from game.lab.figures import amount, metric_figure, metric_label
from game.lab.results import Column, Results, telling_kinds
from game.lab.tally import TEAM, is_rate

TICK_STEPS = (1, 2, 5, 10)
MOST_TICKS = 5
NEAREST_LABELS = 0.07
MARGIN, DODGE, MOST_DODGE = 0.05, 0.012, 0.05
"""The curves of a grid stand a little apart, so that each interval shows."""


class Dot(Struct, frozen=True):
    x: float
    y: float
    low: float
    high: float
    remark: Wording
    is_base: bool


class Curve(Struct, frozen=True):
    label: Wording
    dots: tuple[Dot, ...]


class Curves(Struct, frozen=True):
    """`across` and `up` are the labels along the axes, by their places."""

    title: Wording
    note: Wording
    curves: tuple[Curve, ...]
    across: dict[float, Wording]
    up: dict[float, Wording]
    even: float | None


class _Sweep:
    """The number with the most values runs along the foot. Each set of the other values makes a line."""

    def __init__(self, base: Column, swept: Sequence[Column], axis: int) -> None:
        self.base = base
        self.first = swept[0].variant.settings[axis]
        self.shown: dict[float, Wording] = {}
        self.lines: list[tuple[Sequence[Setting], dict[float, Column]]] = []
        for column in swept:
            others = list(column.variant.settings)
            own = others.pop(axis)
            if not any(others == each for each, _ in self.lines):
                self.lines.append((others, {}))
            next(line for each, line in self.lines if each == others)[own.at or 0] = column
            self.shown[own.at or 0] = own.shown
        if (at := self.first.base_at) is not None:
            usual = (line for others, line in self.lines if all(each.is_base for each in others))
            if (line := next(usual, None)) is None:
                self.lines.append(((), line := {}))
            line[at], self.shown[at] = base, self.first.base_shown

    def _x(self, value: float) -> float:
        least, most = min(self.shown), max(self.shown)
        return MARGIN + (1 - 2 * MARGIN) * (value - least) / (most - least)

    def _across(self) -> dict[float, Wording]:
        labels: dict[float, Wording] = {}
        for value in sorted(self.shown):
            if self._x(value) - max(labels, default=-1) >= NEAREST_LABELS:
                labels[self._x(value)] = self.shown[value]
        return labels

    def chart(self, metric: str) -> Curves | None:
        having = [column for _, line in self.lines for column in line.values() if column.has(metric)]
        if len(having) < 2:
            return None
        rate, found = is_rate(metric), {column: column.tally.estimate(metric) for column in having}
        evens = {column.tally.even_share(metric) for column in having} if rate else set()
        even = evens.pop() if len(evens) == 1 else None
        ends = [
            end
            for each in found.values()
            for end in (each.low, each.value, each.high, even)
            if end is not None
        ]
        ticks = _ticks([each for each in ends if math.isfinite(each)])

        def up(value: float) -> float:
            return min(max((value - ticks[0]) / (ticks[-1] - ticks[0]), 0), 1)

        def dot(x: float, column: Column) -> Dot:
            remark = say("lab-curve-point", name=column.variant.title, figure=metric_figure(column, metric))
            each = found[column]
            return Dot(x, up(each.value), up(each.low), up(each.high), remark, column is self.base)

        curves, dodge = [], min(DODGE, MOST_DODGE / len(self.lines))
        for place, (others, line) in enumerate(self.lines):
            aside = dodge * (place - (len(self.lines) - 1) / 2)
            dots = (dot(self._x(at) + aside, line[at]) for at in sorted(line) if line[at] in found)
            label = (
                say("lab-settings", settings=[each.wording for each in others])
                if others
                else self.base.variant.title
            )
            curves.append(Curve(label if len(self.lines) > 1 else "", tuple(dots)))
        labels: dict[float, Wording] = {up(each): amount(each, rate) for each in ticks}
        title = metric_label(having[0], metric)
        return Curves(title, self.first.label, tuple(curves), self._across(), labels, even and up(even))


def _ticks(values: Sequence[float]) -> list[float]:
    """Round numbers, from below the least to above the greatest."""
    least, most = min(values), max(values)
    gap = (most - least or 1) / (MOST_TICKS - 1)
    unit = 10 ** math.floor(math.log10(gap))
    step = next(each * unit for each in TICK_STEPS if each * unit >= gap)
    first = math.floor(least / step)
    return [each * step for each in range(first, max(math.ceil(most / step), first + 1) + 1)]


def _shares(results: Results) -> list[str]:
    """Of two entrants, one tells all. A kind with more is drawn only if fairness rests on it."""
    kinds = dict.fromkeys(kind for column in results.columns for kind in telling_kinds(column))
    leading, shares = (TEAM, results.base.survey.fairness, "order", "player"), []
    for kind in (each for each in kinds if each != "seat" or len(kinds) == 1):
        metrics = results.metrics(kind)
        shares += metrics[:1] if len(metrics) == 2 else metrics if kind in leading else []
    return shares


def sweep_curves(results: Results) -> list[Curves]:
    """The first share, the length, then the other shares. None, unless some number takes two values."""
    swept = [column for column in results.columns[1:] if column.variant.settings]
    by_key = list(zip(*(column.variant.settings for column in swept), strict=True))
    spreads = [{each.at for each in settings} - {None} for settings in by_key]
    axis = max(range(len(spreads)), key=lambda each: len(spreads[each]), default=None)
    if axis is None or results.tuning or len((spreads[axis] | {by_key[axis][0].base_at}) - {None}) < 2:
        return []
    sweep, shares = _Sweep(results.base, swept, axis), _shares(results)
    return [chart for metric in (*shares[:1], "turns", *shares[1:]) if (chart := sweep.chart(metric))]
