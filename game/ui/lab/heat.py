"""A heat map on the plan of its board."""

import math
from statistics import fmean

from pygame import Rect, Surface

from game.core.messages import Wording
from game.core.survey import Outline
from game.lab.report.model import HEAT_COLOURS, HeatMap, Patch
from game.ui import theme
from game.ui.context import CONTEXT, Point, px, words
from game.ui.kit.labels import Canvas, Label
from game.ui.kit.layout import Pinned, Row
from game.ui.kit.widget import Attention, Pixel, Widget
from game.ui.lab.charts import titled
from game.ui.paint import svg, text
from game.ui.paint.cache import cached
from game.ui.paint.plates import paint_plate
from game.ui.paint.sprites import put
from game.ui.theme import Plate

TALLEST = 380
MARGIN = 14
SCALE_SIZE = (140, 10)
GRID_OPACITY, ROUGH_OPACITY = 0.14, 0.25
CLOTH_PLATE = Plate(theme.FELT, corner=theme.S)
"""On the panel itself, a hole in the board would look like the hottest place."""
OBSTACLE = "#4A4F57"
LANDMARK_STYLE = theme.SMALL.sized(10).coloured(theme.CREAM)


@cached
def _picture(body: str, size: Pixel) -> Surface:
    return svg.render(body, size)


def _middle(outline: Outline) -> Point:
    xs, ys = zip(*outline, strict=True)
    return fmean(xs), fmean(ys)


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
        return (
            width / 2 + (point[0] - left - across / 2) * scale,
            height / 2 + (point[1] - top - down / 2) * scale,
        )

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
            path = self._path(shape.outline)
            if shape.kind == "obstacle":
                parts += [svg.fill(path, OBSTACLE), svg.stroke(path, theme.INK, line)]
            elif shape.kind == "rough":
                parts += [svg.fill(path, theme.GREEN, ROUGH_OPACITY), svg.stroke(path, theme.FELT, line)]
            elif shape.kind == "landmark":
                parts.append(svg.stroke(path, theme.INK, 2 * line))
        return "".join(parts)

    def paint(self, surface: Surface, attention: Attention) -> None:
        if self._drawn_for != self.rect.size:
            self._drawn_for, self._body = self.rect.size, self._elements()
        paint_plate(surface, CLOTH_PLATE, self.rect)
        surface.blit(_picture(self._body, self.rect.size), self.rect)
        for shape in self.chart.plan:
            if shape.label:
                tag = text.tag(words(shape.label), LANDMARK_STYLE)
                box = tag.get_rect(center=self._on_screen(_middle(shape.outline)))
                put(surface, tag, box.clamp(self.rect).center)

    def under(self, pointer: Pixel) -> list[Widget]:
        self.explained(self._remark_at(pointer) if self.rect.collidepoint(pointer) else None)
        return super().under(pointer)

    def _remark_at(self, pointer: Pixel) -> Wording | None:
        def gap(patch: Patch) -> float:
            return math.dist(self._on_screen(_middle(patch.outline)), pointer)

        nearest = min(self.chart.patches, key=gap, default=None)
        inside = nearest and svg.bounds(map(self._on_screen, nearest.outline)).collidepoint(pointer)
        return nearest.remark if nearest and inside else None


def _paint_scale(surface: Surface, box: Rect) -> None:
    paint = svg.gradient("heat", (0, 0), (box.width, 0), *HEAT_COLOURS)
    body = paint + svg.fill(svg.rounded(0, 0, box.width, box.height, box.height), "url(#heat)")
    surface.blit(_picture(body, box.size), box)


def heat_card(chart: HeatMap) -> Widget:
    scale = Row(
        Label("0", theme.SMALL), Canvas(_paint_scale).sized(*SCALE_SIZE), Label(chart.peak, theme.SMALL)
    )
    return titled(chart.title, chart.note, Plan(chart), Pinned(scale))
