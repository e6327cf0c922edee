"""What a report holds. It has words in no language yet, and no sizes."""

from typing import Literal

from msgspec import Struct

from game.core.messages import Wording
from game.core.survey import Outline, Shape
from game.lab.statistics import Estimate
from game.lab.tally import Kept

SERIES_COLOURS = ("#4FA88B", "#EBBC5E", "#6FA8F0", "#E98A7A", "#B99AE8", "#A9C76A", "#E79BC8", "#8FD0D8")
HEAT_COLOURS = ("#F3E9D2", "#F6D37A", "#EE9A3E", "#D4482A", "#7A1530")
"""From none to most. They darken steadily, so they read in grey too."""


def series_colour(series: int) -> str:
    return SERIES_COLOURS[series % len(SERIES_COLOURS)]


class Finding(Struct, frozen=True):
    """A plain sentence or two. `clear` marks a difference that was found, and `warning` something amiss."""

    wording: Wording
    tone: Literal["plain", "clear", "warning"] = "plain"


class Bar(Struct, frozen=True):
    """`series` is the variant's number. `marked` says that it clearly differs, and `remark` from what."""

    series: int
    estimate: Estimate
    figure: Wording
    interval: Wording
    remark: Wording = ""
    marked: bool = False


class Row(Struct, frozen=True):
    label: Wording
    bars: tuple[Bar, ...]
    warning: Wording = ""


class Bars(Struct, frozen=True):
    """Bars from 0 to `top`, with their intervals, and perhaps a line at `reference`."""

    title: Wording
    note: Wording
    rows: tuple[Row, ...]
    top: float
    reference: float | None = None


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


class Patch(Struct, frozen=True):
    outline: Outline
    colour: str
    remark: Wording


class HeatMap(Struct, frozen=True):
    """`box` is the left, top, width and height of the plan. `peak` words the far end of the scale."""

    title: Wording
    note: Wording
    plan: tuple[Shape, ...]
    patches: tuple[Patch, ...]
    box: tuple[float, float, float, float]
    peak: Wording


Chart = Bars | Histogram | HeatMap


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
