"""A sweep's curves, in the window."""

import math

from pygame import Surface

from game.core.messages import Wording
from game.lab.curves import Curves
from game.lab.report import series_colour
from game.ui import theme
from game.ui.context import CONTEXT, Point, px, words
from game.ui.kit.widget import Attention, Pixel, Widget
from game.ui.paint import svg, text
from game.ui.paint.cache import cached
from game.ui.paint.sprites import put

HEIGHT, LEFT, FOOT, TOP = 200, 46, 22, 10
DOT, RING, REACH = 4, 8, 16
DASHES = (4, 4)


@cached
def picture(body: str, size: Pixel) -> Surface:
    return svg.render(body, size)


class Plot(Widget):
    """Hovering over a point gives its figure."""

    def __init__(self, chart: Curves) -> None:
        super().__init__()
        self.chart = chart

    def measure(self, width: int) -> Pixel:
        return width, px(HEIGHT)

    def _at(self, x: float, y: float) -> Point:
        width, height = self.rect.size
        return px(LEFT) + x * (width - px(LEFT)), px(TOP) + (1 - y) * (height - px(TOP + FOOT))

    def _line(self, *points: Point) -> str:
        return svg.outline([self._at(*each) for each in points], closed=False)

    def _elements(self) -> str:
        chart, scale = self.chart, CONTEXT.scale
        parts = [svg.stroke(self._line((0, y), (1, y)), theme.LINE, scale) for y in chart.up]
        if chart.even is not None:
            dashes = px(DASHES[0]), px(DASHES[1])
            parts.append(
                svg.stroke(self._line((0, chart.even), (1, chart.even)), theme.CREAM, scale, dash=dashes)
            )
        for series, curve in enumerate(chart.curves):
            colour = series_colour(series)
            if len(curve.dots) > 1:
                parts.append(
                    svg.stroke(self._line(*((dot.x, dot.y) for dot in curve.dots)), colour, 2.5 * scale)
                )
            for dot in curve.dots:
                centre = self._at(dot.x, dot.y)
                parts.append(svg.stroke(self._line((dot.x, dot.low), (dot.x, dot.high)), colour, 1.5 * scale))
                parts.append(svg.fill(svg.disc(centre, px(DOT)), colour))
                if dot.is_base:
                    parts.append(svg.stroke(svg.disc(centre, px(RING)), theme.CREAM, 1.5 * scale))
        return "".join(parts)

    def paint(self, surface: Surface, attention: Attention) -> None:
        surface.blit(picture(self._elements(), self.rect.size), self.rect)
        labels = [(px(LEFT) / 2, self._at(0, y)[1], label) for y, label in self.chart.up.items()]
        foot = self.rect.height - px(FOOT) / 3
        labels += [(self._at(x, 0)[0], foot, label) for x, label in self.chart.across.items()]
        for x, y, label in labels:
            put(
                surface, text.line_picture(words(label), theme.SMALL), (self.rect.left + x, self.rect.top + y)
            )

    def under(self, pointer: Pixel) -> list[Widget]:
        self.explained(self._remark_at((pointer[0] - self.rect.left, pointer[1] - self.rect.top)))
        return super().under(pointer)

    def _remark_at(self, point: Point) -> Wording | None:
        dots = [dot for curve in self.chart.curves for dot in curve.dots]
        nearest = min(dots, key=lambda dot: math.dist(self._at(dot.x, dot.y), point))
        return nearest.remark if math.dist(self._at(nearest.x, nearest.y), point) <= px(REACH) else None
