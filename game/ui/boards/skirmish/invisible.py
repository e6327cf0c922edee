"""Terrain that draws nothing, since the mat shows it: its outline, for when it matters."""

from collections.abc import Sequence

from game.core.geometry import Point
from game.rules.skirmish.field import area_of
from game.rules.skirmish.layout import INVISIBLE
from game.rules.skirmish.state import Piece
from game.ui.boards.skirmish.painter import CASING, Painter, box_round
from game.ui.context import px
from game.ui.paint import svg

COLOURS = {"impassable": "#FF8A78", "difficult": "#7FD8F0", "cover": "#A6E87C", "passable": "#F3E2B4"}
DASHES = {"difficult": (9, 6), "cover": (2, 5), "passable": (16, 6)}
"""So that colour is not all that tells the classes apart. What stops a model has a whole line."""
WASH, WIDTH = 0.2, 2


def paint_outline(painter: Painter, kind: str, outline: Sequence[Point]) -> None:
    edge, colour = painter.path(outline), COLOURS[kind]
    dash = (px(DASHES[kind][0]), px(DASHES[kind][1])) if kind in DASHES else None
    body = svg.fill(edge, colour, WASH) + svg.stroke(edge, colour, px(WIDTH), dash=dash)
    shown = body if painter.on_picture else svg.cased(body, px(CASING))
    painter.sheet((INVISIBLE, kind, *outline), box_round(painter.camera, outline, 0), shown)


def reveal(painter: Painter, terrain: Sequence[Piece], pointed: Point | None, every: bool) -> None:
    """The pieces under the pointer, or `every` one."""
    for piece in terrain:
        if piece.look == INVISIBLE and (every or (pointed and area_of(piece.outline).holds(pointed))):
            paint_outline(painter, piece.kind, piece.outline)
