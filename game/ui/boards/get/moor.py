"""The place on the box: a moor at dusk, between woods, under the moon. Only low plants grow on the cells."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect, Rect, Surface, transform

from game.core.chance import hashed
from game.ui.paint import svg
from game.ui.paint.scenery import clipped
from game.ui.table.camera import Camera
from game.ui.table.lattice import Drawing, Spot, put_art, spots

SKY = ("#2A1850", "#5E2C60", "#A8505A", "#EE9558")
GRASS, UNDERGROWTH = "#22565C", "#241838"
# Lengths are in cells, and a drawing's is that of its longer side.
NIGHT_LINE, SUNSET_LINE, HILLS_LINE, MOON_LINE = -1.5, -0.3, -0.5, -0.44
HILLS, MOON, RISE, PLANTS, BUSH, TREE = 9, 1.6, 6, 1.2, 0.8, 1.4
RISE_STEP, BUSH_STEP, TREE_STEP = (4, 1.1), 0.36, (0.8, 0.55)
RISE_STRAY, BUSH_STRAY, TREE_STRAY = 0.5, 0.05, 0.14
HEDGE, TREE_ROOM = 0.25, (1.2, 1.7)
MOON_SHARE = 0.36
SMALLEST_PLANTED_CELL, OVERLAP_PIXELS = 20, 3


def paint_moor(surface: Surface, camera: Camera, field: FRect) -> None:
    meadow = Rect(camera.box_on_screen(field).clip(surface.get_rect()))
    surface.fill(UNDERGROWTH)
    surface.fill(GRASS, meadow)
    _paint_sky(surface, camera)
    if camera.zoom < SMALLEST_PLANTED_CELL:
        return
    seen, put = camera.area_of(surface.get_rect()), partial(put_art, surface, camera, "get/moor")
    with clipped(surface, Rect(0, 0, surface.width, max(0, camera.origin[1]))):
        for spot in spots(FRect(seen.topleft, (seen.width, SUNSET_LINE - 1 - seen.top)), (1, 1)):
            put(spot.one_of("stars", 3), 1, spot.at)
        put("moon", MOON, (field.width * MOON_SHARE, MOON_LINE))
        for spot in spots(FRect(seen.left, 0, seen.width, 0), (HILLS, 1)) if seen.top < 0 else ():
            put("hills", HILLS + OVERLAP_PIXELS / camera.zoom, (spot.at[0], HILLS_LINE))
    with clipped(surface, meadow):
        for spot in spots(seen.clip(field).inflate(RISE, 2), RISE_STEP, stagger=0.5):
            put(spot.one_of("rise", 3), RISE, spot.strayed(RISE_STRAY))
        for spot in spots(seen.clip(field), (1, 1)):
            put(spot.one_of("grass", 12), PLANTS, spot.at)
    for drawing in woods(seen, field):
        put(*drawing)


def woods(seen: FRect, field: FRect) -> Iterator[Drawing]:
    """A hedge on three sides of the field, and trees beyond it."""
    near, clearing = seen.inflate(TREE, TREE), field.inflate(TREE_ROOM)
    left, right, bottom = -HEDGE, field.right + HEDGE, field.bottom + HEDGE
    places = [(x, y * BUSH_STEP) for y in range(round(bottom / BUSH_STEP)) for x in (left, right)]
    places += [(left + x * BUSH_STEP, bottom) for x in range(round((right - left) / BUSH_STEP) + 1)]
    for at in filter(near.collidepoint, places):
        spot = Spot(at, hashed(*at))
        yield spot.one_of("bush", 4), BUSH, spot.strayed(BUSH_STRAY)
    for spot in spots(near, TREE_STEP, stagger=0.5):
        if spot.at[1] > 0 and not clearing.collidepoint(at := spot.strayed(TREE_STRAY)):
            yield spot.one_of("tree", 6), TREE, at


def _paint_sky(surface: Surface, camera: Camera) -> None:
    horizon = min(surface.height, round(camera.origin[1]))
    if horizon > 0:
        top, bottom = (camera.to_screen((0, y))[1] for y in (NIGHT_LINE, SUNSET_LINE))
        body = svg.gradient("sky", (0, top), (0, bottom), *SKY)
        column = svg.render(body + svg.fill(svg.rounded(-1, 0, 3, horizon, 0), "url(#sky)"), (1, horizon))
        surface.blit(transform.scale(column, (surface.width, horizon)))
