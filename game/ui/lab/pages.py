"""A report as pages of charts: the summary, one for each section, and the games to look at."""

import math
from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame
from pygame import Rect, Surface

from game.core.messages import Wording, say
from game.core.survey import Outline
from game.lab.curves import Curves
from game.lab.evening import Listing
from game.lab.findings import Finding
from game.lab.heat import HEAT_COLOURS, HeatMap, Patch, middle
from game.lab.report import Bar, Bars, Bin, Chart, Exhibit, Histogram, Report, Section, series_colour
from game.lab.report import Row as BarRow
from game.ui import theme
from game.ui.context import CONTEXT, Point, px, words
from game.ui.kit.buttons import CHOSEN, FLAT, Button
from game.ui.kit.labels import Canvas, Label, chip, heading, icon
from game.ui.kit.layout import Box, Column, Flow, Pinned, Row, Space, in_rows
from game.ui.kit.scroll import Scroll
from game.ui.kit.widget import Attention, Command, Pixel, Tip, Widget
from game.ui.lab.curves import Plot, picture
from game.ui.paint import svg, text
from game.ui.paint.plates import paint_plate
from game.ui.paint.sprites import put
from game.ui.theme import Plate

SUMMARY, SWEEP, GAMES = "summary", "sweep", "games"
AT_A_GLANCE = ("wins", "length")
WITH_LONG_LABELS = ("house", "special", "objectives", "balance", "strength")
SEARCHES = ("tuning", "balance")
EXHIBITS_A_PAGE = 20
MARKS = {
    "plain": ("flask", theme.MUTED),
    "clear": ("star", theme.BRASS),
    "warning": ("warn", theme.RED_LIGHT),
}
BAR_HEIGHT, KEY_WIDTH, FIGURE_WIDTH, INTERVAL_WIDTH = 16, 14, 54, 76
SIGNED_WIDTH, ASIDE_WIDTH = 100, 132
WHISKER, DASH = 1.5, 3
HISTOGRAM_HEIGHT = 130
ALL_LABELS_UP_TO = 9
LABEL_SHARE, BARS_SHARE = 1, 2.7
TRACK = "#3A2E26"
TALLEST = 380
MARGIN = 14
SCALE_SIZE = (140, 10)
GRID_OPACITY, ROUGH_OPACITY = 0.14, 0.25
CLOTH_PLATE = Plate(theme.FELT, corner=theme.S)
"""On the panel itself, a hole in the board would look like the hottest place."""
OBSTACLE = "#4A4F57"
FILLS = {
    "obstacle": (OBSTACLE, 1, theme.INK, 1),
    "rough": (theme.GREEN, ROUGH_OPACITY, theme.FELT, 1),
    "road": ("#E4D5B0", 0.55, "#8A7350", 1),
    "landmark": (theme.INK, 0, theme.INK, 2),
    "zone": ("#2F6FC4", 0.1, "#2F6FC4", 2.5),
    "structure": ("#7B4B94", 1, theme.INK, 1),
    "token": ("#1FC8D8", 1, theme.INK, 1.5),
}
"""For each kind of shape: its colour and opacity, then its edge's colour and width."""
LANDMARK_STYLE = theme.SMALL.sized(10).coloured(theme.CREAM)
card_rows = partial(in_rows, gap=theme.M, align="stretch")


def _finding(finding: Finding) -> Widget:
    warns = finding.tone == "warning"
    style = theme.BODY if warns else theme.BODY.sized(16).coloured(theme.CREAM, theme.BRASS)
    lines = Column(Label(finding.wording, style), *(Label(each, theme.BODY) for each in finding.details))
    row = Row(icon(*MARKS[finding.tone]), lines.growing(), gap=theme.M, align="start")
    return Box(row, theme.ACTIVE_PLATE if finding.tone == "clear" else theme.ROW_PLATE, (theme.L, theme.M))


class Pages:
    """Remembers which page is open."""

    def __init__(self, report: Report, changed: Command, watch: Callable[[Exhibit], object]) -> None:
        self.report = report
        self.changed = changed
        self.watch = watch
        self.page = SUMMARY
        self.exhibits_shown = EXHIBITS_A_PAGE

    def turn_to(self, page: str) -> None:
        self.page = page
        self.changed()

    def widget(self) -> Widget:
        report = self.report
        sections = {each.key: each for each in report.sections}
        keys = [SUMMARY, *sections, *([GAMES] if report.exhibits else [])]
        tabs = Flow(*map(self._tab, keys), gap=2)
        section = sections.get(self.page)
        lines = (
            self._section(section) if section else self._games() if self.page == GAMES else self._summary()
        )
        charted = section and section.charts and section.key not in ("heat", "notes", SWEEP)
        page = Scroll(Column(*lines, gap=theme.M)).named(f"page-{self.page}")
        return Column(tabs, page.growing(), self._legend() if charted else None, gap=theme.M)

    def _tab(self, key: str) -> Widget:
        look, turn = CHOSEN if key == self.page else FLAT, partial(self.turn_to, key)
        return Button(say(f"lab-tab-{key}"), turn, "", look, theme.SMALL_BUTTON_HEIGHT).named(f"tab-{key}")

    def _summary(self) -> list[Widget]:
        report = self.report
        glance = [chart for each in report.sections if each.key in AT_A_GLANCE for chart in each.charts[:1]]
        curves = [chart for each in report.sections if each.key == SWEEP for chart in each.charts[:2]]
        return [
            Column(Label(report.title, theme.SUBTITLE), Label(report.subtitle, theme.NOTE), gap=0),
            Column(*map(_finding, report.findings)).named("findings"),
            *card_rows([self._card(each) for each in curves], 2),
            heading(say("lab-section-cautions")),
            Box(Column(*(Label(each, theme.QUIET) for each in report.cautions)), padding=(theme.S, 0)),
            *card_rows([self._card(each) for each in glance], 1 if CONTEXT.compact else 2),
            self._legend() if glance else Space(0),
        ]

    def _legend(self) -> Widget:
        names = [
            Row(chip(str(at + 1), series_colour(at), theme.INK), Label(name, theme.STRONG.sized(13), lines=1))
            for at, name in enumerate(self._series)
        ]
        legend = say(f"lab-legend-{self.page}", fallback=say("lab-legend"))
        return Column(Flow(*names, gap=theme.M) if names else None, Label(legend, theme.SMALL))

    @property
    def _series(self) -> tuple[Wording, ...]:
        return self.report.series if len(self.report.series) > 1 and self.page not in SEARCHES else ()

    def _card(self, chart: Chart) -> Widget:
        if isinstance(chart, Bars):
            return bars_card(chart, self._series)
        if isinstance(chart, Listing):
            return self._listing(chart)
        if isinstance(chart, Curves):
            return curves_card(chart)
        return histogram_card(chart) if isinstance(chart, Histogram) else heat_card(chart)

    def _section(self, section: Section) -> list[Widget]:
        title = Column(Label(section.title, theme.SUBTITLE), Label(section.note, theme.NOTE), gap=0)
        bars = [each for each in section.charts if isinstance(each, Bars)]
        others = [self._card(each) for each in section.charts if not isinstance(each, Bars | Listing)]
        listings = [self._card(each) for each in section.charts if isinstance(each, Listing)]
        across = 1 if CONTEXT.compact or len(bars) == 1 or section.key in WITH_LONG_LABELS else 2
        return [
            title,
            *card_rows([self._card(each) for each in bars], across),
            *card_rows(others, 2),
            *listings,
        ]

    def _listing(self, listing: Listing) -> Widget:
        rows: list[Widget] = []
        for place, entry in enumerate(listing.entries[: self.exhibits_shown]):
            texts = Column(Label(entry.title), *(Label(each, theme.NOTE) for each in entry.details), gap=0)
            watch = partial(self.watch, Exhibit(entry.variant, entry.kept, Path(entry.kept.file).stem, ""))
            button = Button(say("lab-watch"), watch, "play", height=theme.XXL)
            rows.append(Row(texts.growing(), button.named(f"watch-{entry.variant}-{place}")))
        if (more := len(listing.entries) - self.exhibits_shown) > 0:
            rows.append(Button(say("ui-show-more", count=more), self._show_more))
        return titled(listing.title, "", *rows)

    def _show_more(self) -> None:
        self.exhibits_shown += EXHIBITS_A_PAGE
        self.changed()

    def _games(self) -> list[Widget]:
        lines: list[Widget] = [Label(say("lab-section-games"), theme.SUBTITLE)]
        for place, exhibit in enumerate(self.report.exhibits[: self.exhibits_shown]):
            texts = Column(Label(exhibit.title, theme.STRONG), Label(exhibit.details, theme.NOTE), gap=0)
            watch = Button(say("lab-watch"), partial(self.watch, exhibit), "play", height=theme.XXL)
            row = Row(texts.growing(), watch.named(f"watch-{place}"))
            lines.append(Box(row, theme.ROW_PLATE, (theme.L, theme.M)))
        if (more := len(self.report.exhibits) - self.exhibits_shown) > 0:
            lines.append(Button(say("ui-show-more", count=more), self._show_more).named("more"))
        return lines


def titled(title: Wording, note: Wording, *content: Widget) -> Widget:
    texts = Column(Label(title, theme.NAME), Label(note, theme.NOTE) if note else None, gap=0)
    return Box(Column(texts, *content), theme.ROW_PLATE, theme.L)


def _paint_bar(chart: Bars, bar: Bar, surface: Surface, box: Rect) -> None:
    def across(value: float) -> int:
        return box.left + round(box.width * chart.across(value))

    estimate, corner, line = bar.estimate, px(theme.XS), px(WHISKER)
    pygame.draw.rect(surface, TRACK, box, border_radius=corner)
    left, right = sorted((across(0), across(estimate.value)))
    filled = Rect(left, box.top, right - left, box.height)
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
        Label(bar.interval, theme.SMALL, lines=1).sized(
            width=SIGNED_WIDTH if chart.bottom else INTERVAL_WIDTH
        ),
        icon("star", theme.BRASS, theme.M) if bar.marked else Space(theme.M),
        Label(bar.aside, theme.SMALL, lines=1, align="right").sized(width=ASIDE_WIDTH) if bar.aside else None,
        gap=theme.XS + 2,
    )
    return line.explained(Tip(series[bar.series] if series else "", bar.remark))


def _row(chart: Bars, row: BarRow, series: tuple[Wording, ...]) -> Widget:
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


def curves_card(chart: Curves) -> Widget:
    names = [
        chip(each.label, series_colour(at), theme.INK) for at, each in enumerate(chart.curves) if each.label
    ]
    return titled(chart.title, chart.note, Plot(chart), Flow(*names, gap=theme.XS))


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
    columns = (Canvas(partial(_paint_bin, chart, each)).explained(each.remark) for each in chart.bins)
    bins = Row(*(each.sized(height=HISTOGRAM_HEIGHT).growing() for each in columns), gap=2)
    every = 1 if len(chart.bins) <= ALL_LABELS_UP_TO else 2
    labels: list[Widget] = []
    for first in range(0, len(chart.bins), every):
        spanned = chart.bins[first : first + every]
        label = Label(spanned[0].label, theme.SMALL.sized(11), align="centre" if every == 1 else "left")
        labels.append(label.growing() if len(spanned) == every else Space().growing(1 / every))
    scale = Label(chart.peak, theme.SMALL)
    return titled(chart.title, chart.note, scale, Column(bins, Row(*labels, gap=2), gap=theme.XS))


class Plan(Widget):
    """Hovering over a place gives its figure."""

    def __init__(self, chart: HeatMap) -> None:
        super().__init__()
        self.chart = chart
        self._body = ""
        self._drawn_for = (0, 0)

    def measure(self, width: int) -> Pixel:
        _, _, across, down = self.chart.box
        return width, min(px(TALLEST), round((width - 2 * px(MARGIN)) * down / across) + 2 * px(MARGIN))

    def _in_picture(self, point: Point) -> Point:
        left, top, across, down = self.chart.box
        width, height = self.rect.size
        scale = min((width - 2 * px(MARGIN)) / across, (height - 2 * px(MARGIN)) / down)
        x, y = point[0] - left - across / 2, point[1] - top - down / 2
        return width / 2 + x * scale, height / 2 + y * scale

    def _on_screen(self, point: Point) -> Point:
        x, y = self._in_picture(point)
        return self.rect.left + x, self.rect.top + y

    def _path(self, outline: Outline) -> str:
        return svg.outline([self._in_picture(point) for point in outline])

    def _elements(self) -> str:
        chart, line = self.chart, CONTEXT.scale
        floor = [(shape.outline, HEAT_COLOURS[0]) for shape in chart.plan if shape.kind == "ground"]
        parts = []
        for outline, colour in (*floor, *((patch.outline, patch.colour) for patch in chart.patches)):
            path = self._path(outline)
            parts += [svg.fill(path, colour), svg.stroke(path, theme.INK, line, GRID_OPACITY)]
        for shape in chart.plan:
            if shape.kind != "ground":
                path, (colour, opacity, edge, width) = self._path(shape.outline), FILLS[shape.kind]
                parts += [svg.fill(path, colour, opacity), svg.stroke(path, edge, width * line)]
        return "".join(parts)

    def paint(self, surface: Surface, attention: Attention) -> None:
        if self._drawn_for != self.rect.size:
            self._drawn_for, self._body = self.rect.size, self._elements()
        paint_plate(surface, CLOTH_PLATE, self.rect)
        surface.blit(picture(self._body, self.rect.size), self.rect)
        for shape in self.chart.plan:
            if shape.label:
                tag = text.tag(words(shape.label), LANDMARK_STYLE)
                box = tag.get_rect(center=self._on_screen(middle(shape.outline)))
                put(surface, tag, box.clamp(self.rect).center)

    def under(self, pointer: Pixel) -> list[Widget]:
        self.explained(self._remark_at(pointer) if self.rect.collidepoint(pointer) else None)
        return super().under(pointer)

    def _remark_at(self, pointer: Pixel) -> Wording | None:
        def gap(patch: Patch) -> float:
            return math.dist(self._on_screen(middle(patch.outline)), pointer)

        nearest = min(self.chart.patches, key=gap, default=None)
        inside = nearest and svg.bounds(map(self._on_screen, nearest.outline)).collidepoint(pointer)
        return nearest.remark if nearest and inside else None


def _paint_scale(surface: Surface, box: Rect) -> None:
    paint = svg.gradient("heat", (0, 0), (box.width, 0), *HEAT_COLOURS)
    body = paint + svg.fill(svg.rounded(0, 0, box.width, box.height, box.height), "url(#heat)")
    surface.blit(picture(body, box.size), box)


def heat_card(chart: HeatMap) -> Widget:
    colours = Canvas(_paint_scale).sized(*SCALE_SIZE)
    scale = Row(Label("0", theme.SMALL), colours, Label(chart.peak, theme.SMALL))
    return titled(chart.title, chart.note, Plan(chart), Pinned(scale))
