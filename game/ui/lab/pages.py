"""A report as pages: the summary, one for each section, and the games to look at."""

from collections.abc import Callable, Sequence
from functools import partial

from game.core.messages import Wording, say
from game.lab.report.model import Bars, Chart, Exhibit, Finding, Histogram, Report, Section, series_colour
from game.ui import theme
from game.ui.context import CONTEXT
from game.ui.kit.buttons import CHOSEN, FLAT, Button
from game.ui.kit.labels import Label, chip, heading, icon
from game.ui.kit.layout import Box, Column, Flow, Row, Space
from game.ui.kit.scroll import Scroll
from game.ui.kit.widget import Command, Widget
from game.ui.lab.charts import bars_card, histogram_card
from game.ui.lab.heat import heat_card

SUMMARY, GAMES = "summary", "games"
AT_A_GLANCE = ("wins", "length")
EXHIBITS_A_PAGE = 20
MARKS = {
    "plain": ("flask", theme.MUTED),
    "clear": ("star", theme.BRASS),
    "warning": ("warn", theme.RED_LIGHT),
}


def _finding(finding: Finding) -> Widget:
    warns = finding.tone == "warning"
    style = theme.BODY if warns else theme.BODY.sized(16).coloured(theme.CREAM, theme.BRASS)
    row = Row(icon(*MARKS[finding.tone]), Label(finding.wording, style).growing(), gap=theme.M, align="start")
    return Box(row, theme.ACTIVE_PLATE if finding.tone == "clear" else theme.ROW_PLATE, (theme.L, theme.M))


def _paired(cards: Sequence[Widget], across: int) -> list[Widget]:
    rows = [list(cards[first : first + across]) for first in range(0, len(cards), across)]
    padded = [row + [Space()] * (across - len(row)) for row in rows]
    return [Row(*(each.growing() for each in row), gap=theme.M, align="stretch") for row in padded]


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
        tabs = [
            Button(
                say(f"lab-tab-{key}"),
                partial(self.turn_to, key),
                look=CHOSEN if key == self.page else FLAT,
                height=theme.SMALL_BUTTON_HEIGHT,
            ).named(f"tab-{key}")
            for key in keys
        ]
        section = sections.get(self.page)
        lines = (
            self._section(section) if section else self._games() if self.page == GAMES else self._summary()
        )
        charted = section and section.charts and section.key != "heat"
        page = Scroll(Column(*lines, gap=theme.M)).named(f"page-{self.page}")
        return Column(Flow(*tabs, gap=2), page.growing(), self._legend() if charted else None, gap=theme.M)

    def _summary(self) -> list[Widget]:
        report = self.report
        glance = [chart for each in report.sections if each.key in AT_A_GLANCE for chart in each.charts[:1]]
        return [
            Column(Label(report.title, theme.SUBTITLE), Label(report.subtitle, theme.NOTE), gap=0),
            Column(*map(_finding, report.findings)).named("findings"),
            heading(say("lab-section-cautions")),
            Box(Column(*(Label(each, theme.QUIET) for each in report.cautions)), padding=(theme.S, 0)),
            *_paired([self._card(each) for each in glance], 1 if CONTEXT.compact else 2),
            self._legend() if glance else Space(0),
        ]

    def _legend(self) -> Widget:
        names = [
            Row(chip(str(at + 1), series_colour(at), theme.INK), Label(name, theme.STRONG.sized(13), lines=1))
            for at, name in enumerate(self._series)
        ]
        return Column(Flow(*names, gap=theme.M) if names else None, Label(say("lab-legend"), theme.SMALL))

    @property
    def _series(self) -> tuple[Wording, ...]:
        return self.report.series if len(self.report.series) > 1 and self.page != "tuning" else ()

    def _card(self, chart: Chart) -> Widget:
        if isinstance(chart, Bars):
            return bars_card(chart, self._series)
        return histogram_card(chart) if isinstance(chart, Histogram) else heat_card(chart)

    def _section(self, section: Section) -> list[Widget]:
        title = Column(Label(section.title, theme.SUBTITLE), Label(section.note, theme.NOTE), gap=0)
        bars = [each for each in section.charts if isinstance(each, Bars)]
        others = [self._card(each) for each in section.charts if not isinstance(each, Bars)]
        across = 1 if CONTEXT.compact or len(bars) == 1 else 2
        return [title, *_paired([self._card(each) for each in bars], across), *_paired(others, 2)]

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
