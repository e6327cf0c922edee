"""A piece of terrain: its exact outline, filled by its look. It needs only a surface and a camera."""

import math
from collections.abc import Iterator
from itertools import pairwise
from random import Random

from pygame import Rect, Surface

from game.core.geometry import Area, Point, kept, turned
from game.rules.skirmish.state import Piece
from game.ui import theme
from game.ui.boards.skirmish.painter import Painter
from game.ui.motion import between
from game.ui.paint import sprites, svg
from game.ui.paint.cache import cached
from game.ui.paint.plates import mix
from game.ui.table.camera import Camera

USUAL_LOOKS = {"impassable": "rock", "difficult": "pond", "cover": "wood"}
FLAT_COLOURS = {
    "rock": "#8D857D",
    "wood": "#2F5F2E",
    "pond": "#37878A",
    "shrine": "#B5A68A",
    "wall": "#9A9488",
}
"""Each look in one colour, for small maps."""

SEED = 7
MARGIN = 2.0
"""How far leaves and shadows may spill over the outline, in centimetres."""
LARGEST_KEPT = 700
"""A piece that is wider than this many pixels is drawn afresh, and only where it shows."""
MOST_SCATTERED = 500
MOST_MEASURES = 50_000
"""Each scattered point is measured against every side, so a piece with many sides gets fewer."""
MOST_FACETS = 14
SLAB = 2.4
LIGHT_FROM = math.radians(-135)
SHADOW_OFFSETS = (0.25, 0.5, 0.8)


def look_of(piece: Piece) -> str:
    return piece.look if piece.look in FLAT_COLOURS else USUAL_LOOKS[piece.kind]


def paint_terrain(surface: Surface, camera: Camera, piece: Piece, moving: bool = False) -> None:
    """`camera` maps centimetres to the surface. A piece keeps its picture when it is only moved.

    One that is too large for that is in one colour while it is `moving`.
    """
    left, top = (min(axis) for axis in zip(*piece.outline, strict=True))
    outline = tuple(kept(x - left + MARGIN, y - top + MARGIN) for x, y in piece.outline)
    corner = camera.to_screen((left - MARGIN, top - MARGIN))
    size = (camera.pixels(max(axis) + MARGIN) for axis in zip(*outline, strict=True))
    box = Rect((round(corner[0]), round(corner[1])), (next(size), next(size)))
    shown = box.clip(surface.get_clip())
    if not (shown.width and shown.height):
        return
    if max(box.size) <= LARGEST_KEPT:
        surface.blit(_kept_picture(outline, look_of(piece), camera.zoom, box.size), box)
    elif moving:
        corners = [camera.to_screen(point) for point in piece.outline]
        svg.draw(surface, svg.fill(svg.outline(corners), FLAT_COLOURS[look_of(piece)]), corners, 1)
    else:
        local = Camera((corner[0] - shown.left, corner[1] - shown.top), camera.zoom)
        surface.blit(_picture(outline, look_of(piece), local, shown.size), shown)


@cached
def _kept_picture(outline: tuple[Point, ...], look: str, zoom: float, size: tuple[int, int]) -> Surface:
    return _picture(outline, look, Camera(zoom=zoom), size)


def _picture(outline: tuple[Point, ...], look: str, camera: Camera, size: tuple[int, int]) -> Surface:
    easel = _Easel(outline, camera, size)
    PAINTERS[look](easel)
    return easel.surface


class _Easel(Painter):
    """One piece's picture in the making."""

    def __init__(self, outline: tuple[Point, ...], camera: Camera, size: tuple[int, int]) -> None:
        super().__init__(sprites.clear(size), camera)
        self.area = Area(outline)
        self.edge = self.path(outline)
        self.random = Random(SEED)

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


def _wood(easel: _Easel) -> None:
    easel.draw(svg.fill(easel.edge, "#1F3A1E", 0.92) + easel.stroke(easel.edge, "#7FA65A", 0.14, 0.8))
    for at, depth in easel.scatter(pitch=2.9, least_depth=0.9):
        name = "tree-autumn" if easel.random.random() < 0.18 else "tree"
        easel.plant(name, at, min(easel.random.choice((4.2, 4.8, 5.4)), round(2 * depth + 0.8)))


def _pond(easel: _Easel) -> None:
    left, top, right, bottom = easel.area.bounds
    ends = easel.camera.to_screen((left, top)), easel.camera.to_screen((right, bottom))
    water = svg.gradient("water", *ends, "#27636C", "#3F9692") + svg.fill(easel.edge, "url(#water)")
    for (x, y), _ in easel.scatter(pitch=2.6, least_depth=1.5):
        ripple = [(x - 0.6, y), (x - 0.2, y - 0.14), (x + 0.2, y + 0.08), (x + 0.6, y - 0.06)]
        water += easel.stroke(easel.path(ripple, closed=False), "#C8F0E8", 0.09, 0.5)
    bank = easel.stroke(easel.edge, "#12383C", 1.8, 0.4) + easel.stroke(easel.edge, "#6F6234", 1.3)
    easel.draw_inside(water + bank)
    easel.draw(easel.stroke(easel.edge, "#39351C", 0.12))
    for at, depth in easel.scatter(pitch=2.1, least_depth=0.1):
        if depth < 1.0 and easel.random.random() < 0.7:
            easel.plant("reeds", at, 2.4)
        elif depth > 1.8 and easel.random.random() < 0.3:
            easel.plant("lily", at, 1.4)


def _rock(easel: _Easel) -> None:
    easel.cast_shadow()
    x, y = easel.area.centre
    peak = x - easel.area.reach * 0.12, y - easel.area.reach * 0.18
    foot = easel.round_the_edge(MOST_FACETS)
    sides = list(pairwise([*foot, foot[0]]))
    ledge = [between(between(*side, 0.5), peak, easel.random.uniform(0.3, 0.55)) for side in sides]
    body = svg.fill(easel.edge, "#6E6662")
    for index, (start, end) in enumerate(sides):
        here, before = ledge[index], ledge[index - 1]
        facets = [start, end, here], [start, here, before], [before, here, peak]
        for facet, height in zip(facets, (0.0, 0.1, 0.3), strict=True):
            facing = math.atan2(facet[0][1] + facet[1][1] - 2 * y, facet[0][0] + facet[1][0] - 2 * x)
            light = 0.36 + 0.26 * math.cos(facing - LIGHT_FROM) + height + easel.random.uniform(-0.07, 0.07)
            colour = mix("#38333A", "#CFC6B4", min(light, 1))
            body += svg.fill(easel.path(facet), colour) + easel.stroke(easel.path(facet), colour, 0.06)
    easel.draw_inside(body)
    easel.draw(easel.stroke(easel.edge, "#262127", 0.14))


def _slabs(easel: _Easel, dark: str, light: str) -> str:
    """Courses of stone along the longest side."""
    outline = easel.area.outline
    start, end = max(pairwise([*outline, outline[0]]), key=lambda side: math.dist(*side))
    degrees = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
    along, across = zip(*(turned((x - start[0], y - start[1]), -degrees) for x, y in outline), strict=True)
    length = max(SLAB, math.sqrt((max(along) - min(along)) * (max(across) - min(across)) / MOST_SCATTERED))
    body = ""
    for row in range(math.floor(2 * min(across) / length), math.ceil(2 * max(across) / length)):
        for col in range(math.floor(min(along) / length) - 1, math.ceil(max(along) / length)):
            corners = [
                turned(((col + row % 2 / 2 + right) * length, (row + down) * length / 2), degrees)
                for right, down in ((0, 0), (1, 0), (1, 1), (0, 1))
            ]
            slab = easel.path([(start[0] + x, start[1] + y) for x, y in corners])
            body += svg.fill(slab, mix(dark, light, easel.random.random()))
            body += easel.stroke(slab, "#3B342C", 0.1)
    return body


def _wall(easel: _Easel) -> None:
    easel.cast_shadow()
    easel.draw_inside(_slabs(easel, "#7E786F", "#B4AD9E") + easel.stroke(easel.edge, "#E4DCC8", 0.6, 0.35))
    easel.draw(easel.stroke(easel.edge, "#262127", 0.16))


def _shrine(easel: _Easel) -> None:
    easel.cast_shadow()
    kerb = "".join(
        easel.stroke(easel.edge, colour, width, opacity)
        for colour, width, opacity in ((theme.SHADOW, 3.0, 0.3), ("#3B342C", 2.3, 1), ("#BDAE90", 2.05, 1))
    )
    easel.draw_inside(_slabs(easel, "#6C6350", "#8C8168") + kerb)
    body = easel.stroke(easel.edge, "#262127", 0.16)
    centre = easel.area.centre
    if (basin := min(-easel.area.distance(centre) * 0.55, 4)) > 0.5:
        body += easel.disc(centre, basin, "#C9BCA0", "#3B342C")
        body += easel.disc(centre, basin * 0.7, "#23707A", "#3B342C")
        body += easel.disc(centre, basin * 0.3, "#2F8A92", "#9FE0DA")
    easel.draw(body)
    for corner in easel.round_the_edge(2):
        easel.plant("tree", between(corner, centre, 0.28), min(2.4, easel.area.reach / 2))


PAINTERS = {"rock": _rock, "wood": _wood, "pond": _pond, "shrine": _shrine, "wall": _wall}
