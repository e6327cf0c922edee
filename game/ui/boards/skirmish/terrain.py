"""A piece of terrain: its exact outline, filled by its look. It needs only a surface and a camera."""

import math
from collections.abc import Sequence
from itertools import pairwise

from pygame import Rect, Surface

from game.core.geometry import Point, kept
from game.rules.skirmish.layout import INVISIBLE
from game.rules.skirmish.state import Piece
from game.ui import theme
from game.ui.boards.skirmish import works
from game.ui.boards.skirmish.easel import Easel
from game.ui.boards.skirmish.painter import grown
from game.ui.motion import between
from game.ui.paint import svg
from game.ui.paint.cache import cached
from game.ui.paint.plates import mix
from game.ui.table.camera import Camera

USUAL_LOOKS = {"impassable": "rock", "difficult": "pond", "cover": "wood", "passable": "road"}
FLAT_COLOURS = {
    "rock": "#8D857D",
    "wood": "#2F5F2E",
    "pond": "#37878A",
    "shrine": "#B5A68A",
    "wall": "#9A9488",
    "low_wall": "#BDB298",
    "hill": "#819850",
    "building": "#B85F40",
    "road": "#A8905F",
    "bridge": "#B0834C",
}
"""Each look of terrain in one colour, for small maps."""
STRUCTURE_LOOKS = ("tower", "building", "palisade", "machine", "crate", "wall", "shrine", "rock")
"""The first is the usual one."""
RUBBLE = "rubble"

MARGIN = 2.0
"""How far leaves and shadows may spill over the outline, in centimetres."""
LARGEST_KEPT = 700
"""A piece that is wider than this many pixels is drawn afresh, and only where it shows."""
MOST_FACETS = 14
LIGHT_FROM = math.radians(-135)
TERRACES = ("#627A3E", "#748C47", "#889F54", "#9DB165")


def look_of(piece: Piece) -> str:
    return piece.look if piece.look in FLAT_COLOURS else USUAL_LOOKS[piece.kind]


def paint_terrain(surface: Surface, camera: Camera, piece: Piece, moving: bool = False) -> None:
    """`camera` maps centimetres to the surface. A piece keeps its picture when it is only moved.

    One that is too large for that is in one colour while it is `moving`.
    """
    if piece.look != INVISIBLE:
        paint_look(surface, camera, piece.outline, look_of(piece), moving)


def paint_look(
    surface: Surface, camera: Camera, points: Sequence[Point], look: str, moving: bool = False
) -> None:
    left, top = (min(axis) for axis in zip(*points, strict=True))
    outline = tuple(kept(x - left + MARGIN, y - top + MARGIN) for x, y in points)
    corner = camera.to_screen((left - MARGIN, top - MARGIN))
    size = (camera.pixels(max(axis) + MARGIN) for axis in zip(*outline, strict=True))
    box = Rect((round(corner[0]), round(corner[1])), (next(size), next(size)))
    shown = box.clip(surface.get_clip())
    if not (shown.width and shown.height):
        return
    if max(box.size) <= LARGEST_KEPT:
        surface.blit(_kept_picture(outline, look, camera.zoom, box.size), box)
    elif moving:
        corners = [camera.to_screen(point) for point in points]
        svg.draw(surface, svg.fill(svg.outline(corners), FLAT_COLOURS[look]), corners, 1)
    else:
        local = Camera((corner[0] - shown.left, corner[1] - shown.top), camera.zoom)
        surface.blit(_picture(outline, look, local, shown.size), shown)


@cached
def _kept_picture(outline: tuple[Point, ...], look: str, zoom: float, size: tuple[int, int]) -> Surface:
    return _picture(outline, look, Camera(zoom=zoom), size)


def _picture(outline: tuple[Point, ...], look: str, camera: Camera, size: tuple[int, int]) -> Surface:
    easel = Easel(outline, camera, size)
    PAINTERS[look](easel)
    return easel.surface


def _wood(easel: Easel) -> None:
    easel.draw(svg.fill(easel.edge, "#1F3A1E", 0.92) + easel.stroke(easel.edge, "#7FA65A", 0.14, 0.8))
    for at, depth in easel.scatter(pitch=2.9, least_depth=0.9):
        name = "tree-autumn" if easel.random.random() < 0.18 else "tree"
        easel.plant(name, at, min(easel.random.choice((4.2, 4.8, 5.4)), round(2 * depth + 0.8)))


def _pond(easel: Easel) -> None:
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


def _rock(easel: Easel) -> None:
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


def _hill(easel: Easel) -> None:
    """Terraces, each paler than the one below and casting a shadow on it."""
    step, terraces = max(easel.grain.width / 2 / (len(TERRACES) + 0.6), 0.1), ""
    for level, colour in enumerate(TERRACES):
        cores = (tuple(each) for each in easel.inset((level + 0.5) * step))
        outlines = (
            [each for core in cores for each in grown(core, step / 2)]
            if level
            else [list(easel.area.outline)]
        )
        edge = easel.paths(outlines)
        terraces += "".join(svg.fill(easel.paths(outlines, by), theme.SHADOW, 0.13) for by in (0.2, 0.45))
        terraces += easel.stroke(easel.paths(outlines, -0.08), "#D6E2A0", 0.16, 0.4)
        terraces += svg.fill(edge, colour) + easel.stroke(edge, "#4A4A26", 0.09, 0.55)
    for (x, y), _ in easel.scatter(pitch=2.4, least_depth=0.6):
        tuft = easel.path([(x - 0.22, y - 0.3), (x, y), (x + 0.2, y - 0.34)], closed=False)
        terraces += easel.stroke(tuft, "#4C6A30", 0.08, 0.6)
    easel.draw(terraces)


PAINTERS = {
    "rock": _rock,
    "wood": _wood,
    "pond": _pond,
    "hill": _hill,
    "shrine": works.shrine,
    "wall": works.wall,
    "low_wall": works.low_wall,
    "road": works.road,
    "bridge": works.bridge,
    "building": works.building,
    "tower": works.tower,
    "palisade": works.palisade,
    "machine": works.machine,
    "crate": works.crate,
    RUBBLE: works.rubble,
}
