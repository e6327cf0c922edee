"""The looks of what people have built: roads, bridges, walls, houses, towers and machines, and rubble."""

from collections.abc import Sequence

import shapely

from game.core.geometry import Point
from game.ui import theme
from game.ui.boards.skirmish.easel import INK, MOST_SCATTERED, Easel
from game.ui.motion import between
from game.ui.paint import svg

SLAB, COBBLE, TILE = (2.4, 1.2), (1.1, 0.65), (0.9, 0.7)
"""Lengths and widths, in centimetres."""
MORTAR, TIMBER, DARK_TIMBER, IRON = "#3B342C", "#B98A52", "#3E2814", "#4A4A54"
RAIL, PARAPET = 0.55, 0.9
RUTS = (0.33, 0.67)
"""As shares of a road's width."""


def _masonry(easel: Easel, dark: str, light: str, stone: Point = SLAB) -> str:
    return "".join(
        easel.block(each, easel.shade(dark, light), MORTAR) for each in easel.grain.courses(*stone)
    )


def _boards(easel: Easel, width: float, dark: str = "#946A3C", light: str = "#C49A60") -> str:
    return "".join(
        easel.block(each, easel.shade(dark, light), DARK_TIMBER) for each in easel.grain.planks(width)
    )


def _beam(easel: Easel, start: Point, end: Point, width: float, colour: str = TIMBER) -> str:
    line = easel.path((start, end), closed=False)
    return easel.stroke(line, DARK_TIMBER, width + 0.2) + easel.stroke(line, colour, width)


def _spaced(outline: Sequence[Point], gap: float) -> list[Point]:
    """Points round an outline, about `gap` apart."""
    ring = shapely.LinearRing(outline)
    count = max(1, min(round(ring.length / gap), MOST_SCATTERED))
    points = (ring.interpolate(step / count, normalized=True) for step in range(count))
    return [(point.x, point.y) for point in points]


def wall(easel: Easel) -> None:
    easel.cast_shadow()
    easel.draw_inside(_masonry(easel, "#7E786F", "#B4AD9E") + easel.stroke(easel.edge, "#E4DCC8", 0.6, 0.35))
    easel.ink_edge()


def shrine(easel: Easel) -> None:
    easel.cast_shadow()
    kerb = "".join(
        easel.stroke(easel.edge, colour, width, opacity)
        for colour, width, opacity in ((theme.SHADOW, 3.0, 0.3), ("#3B342C", 2.3, 1), ("#BDAE90", 2.05, 1))
    )
    easel.draw_inside(_masonry(easel, "#6C6350", "#8C8168") + kerb)
    body = easel.stroke(easel.edge, INK, 0.16)
    centre = easel.area.centre
    if (basin := min(-easel.area.distance(centre) * 0.55, 4)) > 0.5:
        body += easel.disc(centre, basin, "#C9BCA0", "#3B342C")
        body += easel.disc(centre, basin * 0.7, "#23707A", "#3B342C")
        body += easel.disc(centre, basin * 0.3, "#2F8A92", "#9FE0DA")
    easel.draw(body)
    for corner in easel.round_the_edge(2):
        easel.plant("tree", between(corner, centre, 0.28), min(2.4, easel.area.reach / 2))


def low_wall(easel: Easel) -> None:
    """Dry stones, with moss."""
    easel.draw(svg.fill(easel.paths([easel.area.outline], 0.22), theme.SHADOW, 0.35))
    moss = (easel.path(each) for each in easel.grain.courses(*COBBLE) if easel.random.random() < 0.16)
    stones = _masonry(easel, "#8F8570", "#D6CBB0", COBBLE)
    easel.draw_inside(stones + "".join(svg.fill(each, "#6E8F45", 0.6) for each in moss))
    easel.draw(easel.stroke(easel.edge, MORTAR, 0.12))


def road(easel: Easel) -> None:
    """It has no hard edge, so that two stretches join."""
    grain = easel.grain
    easel.draw(easel.stroke(easel.edge, "#8A7A4C", 0.6, 0.45))
    body = svg.fill(easel.edge, "#A8905F")
    for share in RUTS if grain.length > 2 * grain.width else ():
        ends = grain.at(0, share * grain.width), grain.at(grain.length, share * grain.width)
        body += easel.stroke(easel.path(ends, closed=False), "#7A6540", 0.4, 0.45)
    for at, _ in easel.scatter(pitch=1.5, least_depth=0.25):
        pebble = easel.circle(at, easel.random.uniform(0.07, 0.2))
        body += svg.fill(pebble, easel.shade("#77633F", "#DCCBA0"), 0.7)
    easel.draw_inside(body)


def bridge(easel: Easel) -> None:
    grain = easel.grain
    easel.cast_shadow()
    body, rail = _boards(easel, 0.85), min(RAIL, grain.width / 6)
    posts = max(2, min(round(grain.length / 3.5), MOST_SCATTERED))
    for across in (rail * 0.7, grain.width - rail * 0.7):
        start, end = grain.at(rail, across), grain.at(grain.length - rail, across)
        body += easel.stroke(easel.path((start, end), closed=False), theme.SHADOW, 2.6 * rail, 0.25)
        body += _beam(easel, start, end, rail * 0.8, "#7A5028")
        for post in range(posts + 1):
            body += easel.disc(between(start, end, post / posts), rail * 0.7, "#D2A868", DARK_TIMBER)
    easel.draw_inside(body)
    easel.draw(easel.stroke(easel.edge, DARK_TIMBER, 0.12))


def building(easel: Easel) -> None:
    """A hipped roof of tiles, lit from the top left, with a chimney."""
    grain, half = easel.grain, easel.grain.width / 2
    easel.cast_shadow()
    body = "".join(
        easel.block(each, easel.shade("#B0553A", "#CF7650"), "#7A3422") for each in grain.courses(*TILE)
    )
    hip = min(half, grain.length / 2) * 0.8
    first, last = grain.at(hip, half), grain.at(grain.length - hip, half)
    a, b, c, d = grain.box(0, 0, grain.length, grain.width)
    slopes = [(a, b, last, first), (b, c, last), (c, d, first, last), (d, a, first)]
    slopes.sort(key=lambda slope: sum(slope[0]) + 2 * slope[0][1] + sum(slope[1]) + 2 * slope[1][1])
    for slope, darkness in zip(slopes, (0, 0.08, 0.28, 0.4), strict=True):
        body += svg.fill(easel.path(slope), "#2A0E0C", darkness)
    for ridge in ((a, first), (d, first), (b, last), (c, last), (first, last)):
        body += _beam(easel, *ridge, 0.2, "#DE9468")
    side = min(1.3, half / 2)
    body += easel.block(grain.box(grain.length * 0.62, half * 0.35, side, side), "#B4AD9E", INK)
    body += svg.fill(
        easel.circle(grain.at(grain.length * 0.62 + side / 2, half * 0.35 + side / 2), side / 4), INK
    )
    easel.draw_inside(body)
    easel.ink_edge()


def tower(easel: Easel) -> None:
    """Battlements round a floor of boards. One that is too thin for a floor is a rampart."""
    easel.cast_shadow()
    parapet = min(PARAPET, easel.grain.width / 4)
    easel.draw_inside(_boards(easel, 0.9, "#6E5232", "#927044"))
    rim = easel.stroke(easel.edge, theme.SHADOW, 3 * parapet, 0.35)
    rim += easel.stroke(easel.edge, INK, 2 * parapet + 0.2) + easel.stroke(easel.edge, "#77716A", 2 * parapet)
    for outline in easel.inset(parapet / 2):
        for x, y in _spaced(outline, 1.7 * parapet):
            merlon = svg.regular((x, y), parapet * 0.66, 4, easel.grain.degrees + 45)
            rim += easel.block(merlon, easel.shade("#BDB6A6", "#E0D9C6"), MORTAR)
    easel.draw_inside(rim)
    easel.ink_edge()


def palisade(easel: Easel) -> None:
    """Sharpened logs, seen from above."""
    easel.cast_shadow()
    log = min(0.55, easel.grain.width / 3)
    body = _boards(easel, 0.9, "#5E4022", "#7C5830")
    for outline in easel.inset(log):
        for at in _spaced(outline, 2 * log):
            body += easel.disc(at, log, easel.shade("#9A6E3C", TIMBER), DARK_TIMBER)
            body += svg.fill(easel.circle(at, log / 2), "#E6C78E")
    easel.draw_inside(body)
    easel.draw(easel.stroke(easel.edge, DARK_TIMBER, 0.14))


def crate(easel: Easel) -> None:
    grain = easel.grain
    easel.cast_shadow()
    batten, (a, b, c, d) = min(0.6, grain.width / 7), grain.box(0, 0, grain.length, grain.width)
    body = (
        _boards(easel, min(0.9, grain.length / 4)) + _beam(easel, a, c, batten) + _beam(easel, b, d, batten)
    )
    body += easel.stroke(easel.edge, DARK_TIMBER, 2 * batten + 0.2) + easel.stroke(
        easel.edge, "#D2A868", 2 * batten
    )
    easel.draw_inside(body)
    easel.ink_edge()


def machine(easel: Easel) -> None:
    """Two cogs on a riveted bed."""
    grain, rim = easel.grain, min(0.5, easel.grain.width / 8)
    easel.cast_shadow()
    body = _boards(easel, 1.0, "#4E3822", "#6A4C2C") + easel.stroke(easel.edge, IRON, 2 * rim)
    for outline in easel.inset(rim / 2):
        body += "".join(svg.fill(easel.circle(at, rim / 4), "#C8C8D2") for at in _spaced(outline, 3 * rim))
    radius = min(grain.width * 0.36, grain.length * 0.27)
    body += _cog(
        easel, grain.at(grain.length / 2 + radius, grain.width / 2 + radius / 2), radius * 0.62, "#AEB4C0"
    )
    body += _cog(
        easel, grain.at(grain.length / 2 - radius * 0.42, grain.width / 2 - radius / 5), radius, "#DBA845"
    )
    easel.draw_inside(body)
    easel.ink_edge()


def _cog(easel: Easel, at: Point, radius: float, colour: str, teeth: int = 10) -> str:
    tips, roots = svg.regular(at, radius, 4 * teeth), svg.regular(at, radius * 0.78, 4 * teeth)
    outline = [tips[corner] if corner % 4 < 2 else roots[corner] for corner in range(4 * teeth)]
    hub = easel.disc(at, radius * 0.5, IRON, INK) + easel.disc(at, radius * 0.2, colour, INK)
    return easel.block(outline, colour, INK) + hub


def rubble(easel: Easel) -> None:
    """Flat and loose, since bases may now cross it."""
    body = svg.fill(easel.edge, "#2A2420", 0.45) + easel.stroke(easel.edge, "#2A2420", 0.6, 0.18)
    for (x, y), _ in easel.scatter(pitch=min(1.3, easel.grain.width / 2.5), least_depth=0):
        size, turn = easel.random.uniform(0.2, 0.5), easel.random.uniform(0, 360)
        if easel.random.random() < 0.2:
            start, end = svg.regular((x, y), 2 * size, 2, turn)
            body += _beam(easel, start, end, 0.2, "#7A5630")
        else:
            body += easel.block(svg.regular((x, y), size, 5, turn), easel.shade("#5C5650", "#A39B8C"), INK)
    easel.draw(body)
