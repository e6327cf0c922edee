"""Smooth shapes. pygame cannot smooth a polygon's edge, but its SVG reader can."""

import math
import re
from collections.abc import Iterable, Sequence
from io import BytesIO

import pygame
from pygame import Surface

from game.ui.context import Point

FAR_ABOVE = -20_000
STROKE = re.compile(r'<path d="([^"]*)" fill="none" stroke="[^"]*" stroke-width="([^"]*)" opacity="([^"]*)"')
"""What `stroke` writes."""
CASING, CASING_OPACITY, FAINTEST_CASED = "#140E10", 0.85, 0.6


def render(body: str, size: tuple[float, float], origin: Point = (0, 0)) -> Surface:
    """Draw SVG elements on a clear picture, whose top left corner is at `origin`."""
    width, height = (max(1, math.ceil(side)) for side in size)
    document = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">'
        f'<g stroke-linecap="round" stroke-linejoin="round" transform="translate({-origin[0]} {-origin[1]})">'
        f"{body}</g></svg>"
    )
    return pygame.image.load(BytesIO(document.encode()), "shape.svg").convert_alpha()


def draw(surface: Surface, body: str, around: Iterable[Point], margin: float) -> None:
    """Draw SVG elements straight on a surface, at the cost of only the box round some points."""
    box = bounds(around, margin).clip(surface.get_clip())
    if box.width and box.height:
        surface.blit(render(body, box.size, box.topleft), box)


def bounds(points: Iterable[Point], margin: float = 0) -> pygame.Rect:
    xs, ys = zip(*points, strict=True)
    left, top = math.floor(min(xs) - margin), math.floor(min(ys) - margin)
    return pygame.Rect(left, top, math.ceil(max(xs) + margin) - left, math.ceil(max(ys) + margin) - top)


def outline(points: Sequence[Point], closed: bool = True) -> str:
    """Path data through the points."""
    return "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in points) + ("Z" if closed else "")


def rounded(left: float, top: float, width: float, height: float, corner: float) -> str:
    """Path data of a rectangle with round corners."""
    radius = max(0.01, min(corner, width / 2, height / 2))
    right, bottom = left + width, top + height
    arc = f"A{radius} {radius} 0 0 1"
    return (
        f"M{left + radius} {top}H{right - radius}{arc} {right} {top + radius}"
        f"V{bottom - radius}{arc} {right - radius} {bottom}H{left + radius}{arc} {left} {bottom - radius}"
        f"V{top + radius}{arc} {left + radius} {top}Z"
    )


def disc(centre: Point, radius: float) -> str:
    """Path data of a circle."""
    x, y = centre
    arc = f"A{radius:.2f} {radius:.2f} 0 0 1"
    return f"M{x - radius:.2f} {y:.2f}{arc} {x + radius:.2f} {y:.2f}{arc} {x - radius:.2f} {y:.2f}Z"


def fill(data: str, paint: str, opacity: float = 1) -> str:
    return f'<path d="{data}" fill="{paint}" fill-rule="evenodd" opacity="{opacity}"/>'


def stroke(data: str, paint: str, width: float, opacity: float = 1, dash: Point | None = None) -> str:
    line = f'<path d="{data}" fill="none" stroke="{paint}" stroke-width="{width}"'
    if dash is None:
        return f'{line} opacity="{opacity}"/>'
    # The SVG reader joins a path's last dash by directions that it has not worked out, and streaks the
    # picture at random. An unseen whole stroke of the same path leaves the right ones in its memory.
    unseen = f'{line} opacity="0" transform="translate(0 {FAR_ABOVE})"/>'
    return f'{unseen}{line} opacity="{opacity}" stroke-dasharray="{dash[0]:.2f} {dash[1]:.2f}"/>'


def cased(body: str, margin: float) -> str:
    """With a dark line under each strong one, and `margin` wider, so that it shows on any picture."""
    lines = (
        (data, float(width))
        for data, width, opacity in STROKE.findall(body)
        if float(opacity) >= FAINTEST_CASED
    )
    return "".join(stroke(data, CASING, width + margin, CASING_OPACITY) for data, width in lines) + body


def gradient(name: str, start: Point, end: Point, *colours: str) -> str:
    """Define the paint `url(#name)`, with its colours evenly spaced from one point to another."""
    last = len(colours) - 1
    stops = "".join(
        f'<stop offset="{at / last}" stop-color="{colour}"/>' for at, colour in enumerate(colours)
    )
    return (
        f'<defs><linearGradient id="{name}" gradientUnits="userSpaceOnUse" '
        f'x1="{start[0]}" y1="{start[1]}" x2="{end[0]}" y2="{end[1]}">{stops}</linearGradient></defs>'
    )


def rays(centre: Point, length: float, count: int) -> str:
    """Path data of a sunburst."""
    tips = regular(centre, length, 2 * count)
    return "".join(outline([centre, *tips[ray : ray + 2]]) for ray in range(0, len(tips), 2))


def regular(centre: Point, radius: float, sides: int, first_angle: float = -90) -> list[Point]:
    """The corners of a regular polygon, clockwise from an angle in degrees."""
    angles = (math.radians(first_angle + 360 * corner / sides) for corner in range(sides))
    return [(centre[0] + radius * math.cos(angle), centre[1] + radius * math.sin(angle)) for angle in angles]
