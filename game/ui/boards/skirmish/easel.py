"""The picture of one piece of terrain in the making, and the strokes that its looks share."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from random import Random

from pygame import Surface

from game.core.geometry import Area, Point, turned
from game.ui import theme
from game.ui.boards.skirmish.painter import Painter, grown
from game.ui.paint import sprites, svg
from game.ui.paint.cache import cached
from game.ui.paint.plates import mix
from game.ui.table.camera import Camera

SEED = 7
MOST_SCATTERED = 500
MOST_MEASURES = 50_000
"""Each scattered point is measured against every side, so a piece with many sides gets fewer."""
SHADOW_OFFSETS = (0.25, 0.5, 0.8)
INK = "#262127"


class Grain:
    """The box round an outline that lies along its longest side: `length` along it, and `width` across."""

    def __init__(self, outline: Sequence[Point]) -> None:
        start, end = max(pairwise([*outline, outline[0]]), key=lambda side: math.dist(*side))
        self.degrees = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
        along, across = zip(*(turned(point, -self.degrees) for point in outline), strict=True)
        self.corner = min(along), min(across)
        self.length, self.width = max(along) - min(along), max(across) - min(across)

    def at(self, along: float, across: float) -> Point:
        return turned((self.corner[0] + along, self.corner[1] + across), self.degrees)

    def box(self, along: float, across: float, length: float, width: float) -> list[Point]:
        corners = ((0, 0), (length, 0), (length, width), (0, width))
        return [self.at(along + right, across + down) for right, down in corners]

    def courses(self, length: float, width: float) -> Iterator[list[Point]]:
        """Staggered blocks of about that size, which cover it all."""
        growth = max(1, math.sqrt(self.length * self.width / (length * width) / MOST_SCATTERED))
        rows = max(1, round(self.width / width / growth))
        length, width = length * growth, self.width / rows
        for row in range(rows):
            for col in range(-1, math.ceil(self.length / length)):
                yield self.box((col + row % 2 / 2) * length, row * width, length, width)

    def planks(self, width: float) -> Iterator[list[Point]]:
        """They lie across it."""
        count = max(1, min(round(self.length / width), MOST_SCATTERED))
        for plank in range(count):
            yield self.box(plank * self.length / count, 0, self.length / count, self.width)


class Easel(Painter):
    """One piece's picture in the making."""

    def __init__(self, outline: tuple[Point, ...], camera: Camera, size: tuple[int, int]) -> None:
        super().__init__(sprites.clear(size), camera)
        self.area = Area(outline)
        self.edge = self.path(outline)
        self.random = Random(SEED)

    @cached_property
    def grain(self) -> Grain:
        return Grain(self.area.outline)

    def inset(self, depth: float) -> list[list[Point]]:
        """The outlines of what lies at least that far inside."""
        return grown(self.area.outline, -depth)

    def paths(self, outlines: Iterable[Sequence[Point]], shift: float = 0) -> str:
        return "".join(self.path([(x + shift, y + shift) for x, y in each]) for each in outlines)

    def block(self, corners: Sequence[Point], colour: str, rim: str) -> str:
        return svg.fill(self.path(corners), colour) + self.stroke(self.path(corners), rim, 0.1)

    def shade(self, dark: str, light: str) -> str:
        return mix(dark, light, self.random.random())

    def ink_edge(self) -> None:
        self.draw(self.stroke(self.edge, INK, 0.16))

    def stroke(self, path: str, colour: str, width: float, opacity: float = 1) -> str:
        return svg.stroke(path, colour, max(0.8, width * self.camera.zoom), opacity)

    def disc(self, at: Point, radius: float, colour: str, rim: str) -> str:
        circle = svg.disc(self.camera.to_screen(at), radius * self.camera.zoom)
        return svg.fill(circle, colour) + self.stroke(circle, rim, 0.12)

    def draw(self, body: str) -> None:
        self.surface.blit(svg.render(body, self.surface.size))

    def draw_inside(self, body: str) -> None:
        mask = svg.render(svg.fill(self.edge, theme.WHITE), self.surface.size)
        self.surface.blit(sprites.masked(svg.render(body, self.surface.size), mask))

    def cast_shadow(self) -> None:
        shifted = ([(x + by * 0.6, y + by) for x, y in self.area.outline] for by in SHADOW_OFFSETS)
        self.draw("".join(svg.fill(self.path(each), theme.SHADOW, 0.17) for each in shifted))

    def plant(self, name: str, at: Point, width: float) -> None:
        self.put(_plant(name, self.camera.pixels(width)), at)

    def scatter(self, pitch: float, least_depth: float) -> Iterator[tuple[Point, float]]:
        """Points inside the outline, each with its distance from the edge, from the top down."""
        left, top, right, bottom = self.area.bounds
        most = min(MOST_SCATTERED, MOST_MEASURES / len(self.area.outline))
        pitch = max(pitch, math.sqrt((right - left) * (bottom - top) / most))
        for row in range(math.ceil((bottom - top) / pitch) + 1):
            for col in range(math.ceil((right - left) / pitch) + 1):
                across, down = (self.random.uniform(-0.22, 0.22) for _ in range(2))
                at = left + (col + row % 2 / 2 + across) * pitch, top + (row + 0.4 + down) * pitch
                if (depth := -self.area.distance(at)) >= least_depth:
                    yield at, depth

    def round_the_edge(self, count: int) -> list[Point]:
        outline = self.area.outline
        return list(outline[:: math.ceil(len(outline) / count)])


@cached
def _plant(name: str, size: int) -> Surface:
    return sprites.haloed(sprites.art(f"skirmish/{name}", size), theme.SHADOW, size / 14, 0.5, (1, size / 14))
