"""The rounded plates under panels, rows, buttons and tags."""

from dataclasses import replace

import pygame
from pygame import Rect, Surface

from game.ui import theme
from game.ui.context import CONTEXT, px
from game.ui.paint import svg
from game.ui.paint.cache import cached
from game.ui.paint.sprites import haloed, put
from game.ui.theme import Plate

DASH = (4, 4)


def mix(colour: str, other: str, share: float) -> str:
    mixed = pygame.Color(colour).lerp(other, share)
    return f"#{mixed.r:02X}{mixed.g:02X}{mixed.b:02X}"


def lit(plate: Plate, share: float = 0.09) -> Plate:
    """The plate under the pointer."""
    if plate.top is None:
        return replace(plate, top=theme.ROW_LIT)
    top, bottom = (mix(side, "#FFE9C0", share) for side in (plate.top, plate.bottom or plate.top))
    return replace(plate, top=top, bottom=bottom)


def plate_elements(plate: Plate, outline: str, top: float, bottom: float) -> str:
    """SVG for any outline in a plate's style."""
    body = ""
    if plate.top:
        body += svg.gradient("face", (0, top), (0, bottom), plate.top, plate.bottom or plate.top)
        body += svg.fill(outline, "url(#face)", plate.opacity)
    if plate.rim:
        dash = (px(DASH[0]), px(DASH[1])) if plate.dashed else None
        body += svg.stroke(outline, plate.rim, plate.rim_width * CONTEXT.scale, dash=dash)
    return body


def with_plate_shadow(picture: Surface, plate: Plate) -> Surface:
    if not plate.shadow:
        return picture
    return haloed(picture, theme.SHADOW, px(plate.shadow), 0.55, (0, px(plate.shadow / 2)))


def _widened(narrow: Surface, middle: int) -> Surface:
    """A picture with its middle column drawn out, which is far quicker than drawing a wide plate."""
    end, height = narrow.width // 2, narrow.height
    wide = Surface((2 * end + middle, height), pygame.SRCALPHA)
    column = pygame.transform.scale(narrow.subsurface(end, 0, 1, height), (middle, height))
    parts = (
        (narrow.subsurface(0, 0, end, height), 0),
        (column, end),
        (narrow.subsurface(end + 1, 0, end, height), end + middle),
    )
    for part, left in parts:
        wide.blit(part, (left, 0), special_flags=pygame.BLEND_RGBA_ADD)
    return wide


@cached
def plate_picture(plate: Plate, size: tuple[int, int]) -> Surface:
    end = px(plate.corner + 3 * plate.shadow + theme.S)
    if size[0] > 3 * end and not plate.dashed:
        return _widened(plate_picture(plate, (2 * end + 1, size[1])), size[0] - 2 * end)
    rim = plate.rim_width * CONTEXT.scale if plate.rim else 0
    outline = svg.rounded(rim / 2, rim / 2, size[0] - rim, size[1] - rim, px(plate.corner))
    return with_plate_shadow(svg.render(plate_elements(plate, outline, 0, size[1]), size), plate)


def paint_plate(surface: Surface, plate: Plate, box: Rect, opacity: float = 1) -> None:
    if box.width > 0 and box.height > 0:
        put(surface, plate_picture(plate, box.size), box.center, opacity)


@cached
def dot(diameter: int, colour: str, rim: str | None = None) -> Surface:
    """A smooth disc."""
    width = max(1.0, diameter / 12) if rim else 0
    outline = svg.disc((diameter / 2, diameter / 2), (diameter - width) / 2)
    body = svg.fill(outline, colour) + (svg.stroke(outline, rim, width) if rim else "")
    return svg.render(body, (diameter, diameter))


@cached
def ring(diameter: int, colour: str, width: float, dashed: bool = False) -> Surface:
    outline = svg.disc((diameter / 2, diameter / 2), max(0.5, (diameter - width) / 2))
    dash = (width * 2, width * 2.5) if dashed else None
    return svg.render(svg.stroke(outline, colour, width, dash=dash), (diameter, diameter))
