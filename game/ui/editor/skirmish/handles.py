"""The frame round a selected figure, and the handles that resize it, turn it and move its corners."""

import math
from dataclasses import dataclass, field
from typing import Literal

from pygame import Surface

from game.core.messages import say
from game.files.tiled import outlines
from game.files.tiled.editing.figures import Figure
from game.ui import theme
from game.ui.context import Point, px
from game.ui.editor import marks
from game.ui.editor.fields import decimal
from game.ui.motion import between
from game.ui.paint import sprites
from game.ui.paint.plates import dot, paint_plate
from game.ui.table.camera import Camera
from game.ui.theme import Plate

REACH = 8
PADDING, POLYGON_PADDING = 3, 14
"""A polygon's corners touch its frame, so the frame stands back from them."""
KNOB_STALK, KNOB = 28, 20
SQUARE, CORNER_DOT, MIDDLE_DOT = 9, 11, 8
SHORTEST_SPLIT_SIDE, SHORTEST_HANDLED_SIDE = 34, 14
MOST_CORNERS = 120
SPAN_OFFSET, TAG_OFFSET = 14, 42


@dataclass(frozen=True)
class Handle:
    """`side` says which sides a resize moves. A `split` makes a new corner after the corner `index`."""

    kind: Literal["resize", "turn", "corner", "split"]
    at: Point = field(compare=False)
    side: tuple[int, int] = (0, 0)
    index: int = 0


def _on_frame(figure: Figure, camera: Camera, side: Point, further: float = 0) -> Point:
    """On the screen. Sides go from -1 to 1."""
    room = px((POLYGON_PADDING if figure.shape == "polygon" else PADDING) + further)
    x, y = (sign * (length * camera.zoom / 2 + room) for sign, length in zip(side, figure.size, strict=True))
    return outlines.placed([(x, y)], camera.to_screen(figure.centre), figure.turn)[0]


def handles_of(figure: Figure, camera: Camera) -> list[Handle]:
    is_long = [length * camera.zoom > px(SHORTEST_HANDLED_SIDE) for length in figure.size]
    sides = [
        (x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if (x or y) and (x or is_long[0]) and (y or is_long[1])
    ]
    handles = [Handle("resize", _on_frame(figure, camera, side), side) for side in sides]
    handles.append(Handle("turn", _on_frame(figure, camera, (0, -1), KNOB_STALK)))
    if figure.shape == "polygon" and len(figure.outline) <= MOST_CORNERS:
        handles += _corner_handles([camera.to_screen(point) for point in figure.outline])
    return handles


def _corner_handles(corners: list[Point]) -> list[Handle]:
    handles = []
    for index, corner in enumerate(corners):
        following = corners[(index + 1) % len(corners)]
        handles.append(Handle("corner", corner, index=index))
        if math.dist(corner, following) > px(SHORTEST_SPLIT_SIDE):
            handles.append(Handle("split", between(corner, following, 0.5), index=index))
    return handles


def handle_at(figure: Figure, camera: Camera, point: Point) -> Handle | None:
    pixel = camera.to_screen(point)
    near = [
        each
        for each in handles_of(figure, camera)
        if math.dist(each.at, pixel) <= px(KNOB / 2 if each.kind == "turn" else REACH)
    ]
    return min(near, key=lambda each: math.dist(each.at, pixel), default=None)


def paint_frame(surface: Surface, camera: Camera, figure: Figure) -> None:
    corners = [_on_frame(figure, camera, side) for side in outlines.box(2, 2, -1, -1)]
    marks.paint_outline(surface, corners, theme.CREAM, 1)


def paint_handles(
    surface: Surface, camera: Camera, figure: Figure, lit: Handle | None, corner: int | None
) -> None:
    for handle in handles_of(figure, camera):
        is_lit = handle == lit
        colour = theme.BRASS if is_lit or (handle.kind, handle.index) == ("corner", corner) else theme.WHITE
        if handle.kind == "turn":
            marks.paint_line(surface, _on_frame(figure, camera, (0, -1)), handle.at, theme.CREAM, 1)
            sprites.put(surface, dot(px(KNOB), colour, theme.INK), handle.at)
            sprites.put(surface, sprites.icon("rotate", px(KNOB * 0.65), theme.INK), handle.at)
        elif handle.kind == "resize":
            paint_plate(
                surface,
                Plate(colour, rim=theme.INK, corner=2),
                Camera(handle.at).square_at((0, 0), px(SQUARE)),
            )
        elif handle.kind == "corner":
            sprites.put(surface, dot(px(CORNER_DOT), colour, theme.INK), handle.at)
        else:
            sprites.put(
                surface, dot(px(MIDDLE_DOT), theme.BRASS if is_lit else theme.INK, theme.WHITE), handle.at
            )


def paint_sizes(surface: Surface, camera: Camera, figure: Figure) -> None:
    """Its width below it and its depth at its left, as on a plan."""
    for length, outward, ends in (
        (figure.size[0], (0, 1), ((-1, 1), (1, 1))),
        (figure.size[1], (-1, 0), ((-1, -1), (-1, 1))),
    ):
        (shift,) = outlines.placed(
            [(outward[0] * px(SPAN_OFFSET), outward[1] * px(SPAN_OFFSET))], (0, 0), figure.turn
        )
        start, end = (
            (x + shift[0], y + shift[1]) for x, y in (_on_frame(figure, camera, each) for each in ends)
        )
        marks.paint_span(surface, start, end, theme.CREAM)
        marks.paint_tag(
            surface, say("editor-cm", cm=decimal(length)), _on_frame(figure, camera, outward, TAG_OFFSET)
        )
