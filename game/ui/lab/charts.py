"""A report's bars and histograms as widgets."""

from functools import partial

import pygame
from pygame import Rect, Surface

from game.core.messages import Wording
from game.lab.report import model
from game.lab.report.model import Bar, Bars, Bin, Histogram, series_colour
from game.ui import theme
from game.ui.context import px
from game.ui.kit.labels import Canvas, Label, icon
from game.ui.kit.layout import Box, Column, Row, Space
from game.ui.kit.widget import Tip, Widget

BAR_HEIGHT, KEY_WIDTH, FIGURE_WIDTH, INTERVAL_WIDTH = 16, 14, 54, 76
WHISKER, DASH = 1.5, 3
HISTOGRAM_HEIGHT = 130
ALL_LABELS_UP_TO = 9
LABEL_SHARE, BARS_SHARE = 1, 2.7
TRACK = "#3A2E26"


def titled(title: Wording, note: Wording, *content: Widget) -> Widget:
    texts = Column(Label(title, theme.NAME), Label(note, theme.NOTE) if note else None, gap=0)
    return Box(Column(texts, *content), theme.ROW_PLATE, theme.L)


def _paint_bar(chart: Bars, bar: Bar, surface: Surface, box: Rect) -> None:
    def across(value: float) -> int:
        return box.left + round(box.width * min(value / chart.top, 1))

    estimate, corner, line = bar.estimate, px(theme.XS), px(WHISKER)
    pygame.draw.rect(surface, TRACK, box, border_radius=corner)
    filled = Rect(box.left, box.top, across(estimate.value) - box.left, box.height)
    pygame.draw.rect(surface, series_colour(bar.series), filled, border_radius=corner)
    if chart.reference is not None:
        for top in range(box.top - px(2), box.bottom, px(2 * DASH)):
            pygame.draw.rect(surface, theme.CREAM, (across(chart.reference), top, px(1), px(DASH)))
    low, high = across(estimate.low), max(across(estimate.high) - line, across(estimate.low))
    ends = [Rect(x, box.centery - corner, line, 2 * corner) for x in (low, high)]
    _paint_whisker(surface, [Rect(low, box.centery - line // 2, high - low, line), *ends])


def _paint_whisker(surface: Surface, strokes: list[Rect]) -> None:
    """A dark edge keeps it visible both on a bar and off it."""
    for colour, edge in ((theme.WELL, px(2)), (theme.CREAM, 0)):
        for stroke in strokes:
            pygame.draw.rect(surface, colour, stroke.inflate(edge, edge))


def _bar_line(chart: Bars, bar: Bar, series: tuple[Wording, ...]) -> Widget:
    line = Row(
        Label(str(bar.series + 1), theme.SMALL).sized(width=KEY_WIDTH) if series else None,
        Canvas(partial(_paint_bar, chart, bar)).sized(height=BAR_HEIGHT).growing(),
        Label(bar.figure, theme.STRONG.sized(13), lines=1, align="right").sized(width=FIGURE_WIDTH),
        Label(bar.interval, theme.SMALL, lines=1).sized(width=INTERVAL_WIDTH),
        icon("star", theme.BRASS, theme.M) if bar.marked else Space(theme.M),
        gap=theme.XS + 2,
    )
    return line.explained(Tip(series[bar.series] if series else "", bar.remark))


def _row(chart: Bars, row: model.Row, series: tuple[Wording, ...]) -> Widget:
    warning = Label(row.warning, theme.SMALL.coloured(theme.RED_LIGHT))
    label = Column(
        Label(row.label, theme.BODY.sized(13)),
        Row(icon("warn", theme.RED_LIGHT, theme.M), warning, gap=theme.XS) if row.warning else None,
        gap=0,
    )
    bars = Column(*(_bar_line(chart, bar, series) for bar in row.bars), gap=1)
    return Row(label.growing(LABEL_SHARE), bars.growing(BARS_SHARE))


def bars_card(chart: Bars, series: tuple[Wording, ...]) -> Widget:
    """With `series`, each bar has its variant's number, so that colour is not the only clue."""
    return titled(chart.title, chart.note, *(_row(chart, row, series) for row in chart.rows))


def _paint_bin(chart: Histogram, found: Bin, surface: Surface, box: Rect) -> None:
    def up(value: float) -> int:
        return box.bottom - round(box.height * min(value / chart.top, 1))

    share, corner = found.share, px(theme.XS)
    column = Rect(box.left, up(share.value), box.width, box.bottom - up(share.value))
    colour = series_colour(chart.series)
    pygame.draw.rect(surface, colour, column, border_top_left_radius=corner, border_top_right_radius=corner)
    pygame.draw.rect(surface, theme.LINE, (box.left, box.bottom, box.width, px(1)))
    _paint_whisker(surface, [Rect(box.centerx, up(share.high), px(1), up(share.low) - up(share.high))])


def histogram_card(chart: Histogram) -> Widget:
    columns = [
        Canvas(partial(_paint_bin, chart, each))
        .sized(height=HISTOGRAM_HEIGHT)
        .growing()
        .explained(each.remark)
        for each in chart.bins
    ]
    every = 1 if len(chart.bins) <= ALL_LABELS_UP_TO else 2
    labels: list[Widget] = []
    for first in range(0, len(chart.bins), every):
        spanned = chart.bins[first : first + every]
        label = Label(spanned[0].label, theme.SMALL.sized(11), align="centre" if every == 1 else "left")
        labels.append(label.growing() if len(spanned) == every else Space().growing(1 / every))
    scale = Label(chart.peak, theme.SMALL)
    return titled(
        chart.title, chart.note, scale, Column(Row(*columns, gap=2), Row(*labels, gap=2), gap=theme.XS)
    )
