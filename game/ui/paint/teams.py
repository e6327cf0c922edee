"""The mark of a team: its letter, on a disc of its colour."""

from functools import partial

from pygame import Surface

from game.core.teams import team_letter
from game.ui import theme
from game.ui.context import Point
from game.ui.paint import sprites, text
from game.ui.paint.cache import cached
from game.ui.paint.plates import dot
from game.ui.paint.sprites import Picture

COLOURS = ("#1F4FA8", "#B3261E", "#1E7042", "#6B35A0", "#8A5A00", "#3C4450")
LETTER, ON_A_PIECE, OFF_CENTRE = 0.62, 0.4, 0.32
"""As shares of the mark's size, and of the piece's."""


@cached
def _mark(team: int, size: int) -> Surface:
    mark = dot(size, COLOURS[team % len(COLOURS)], theme.CREAM).copy()
    style = text.in_pixels(theme.STRONG.coloured(theme.WHITE), size * LETTER)
    sprites.put(mark, text.line_picture(team_letter(team), style), mark.get_rect().center)
    return mark


def team_picture(team: int) -> Picture:
    return partial(_mark, team)


def put_team(surface: Surface, team: int | None, centre: Point, size: int, opacity: float = 1) -> None:
    """At the lower right of a piece of that size."""
    if team is not None:
        x, y = (each + size * OFF_CENTRE for each in centre)
        sprites.put(surface, _mark(team, max(1, round(size * ON_A_PIECE))), (x, y), opacity)


def with_team(picture: Picture, team: int | None) -> Picture:
    def marked(size: int) -> Surface:
        piece = sprites.padded(picture(size), round(size * ON_A_PIECE / 2))
        put_team(piece, team, piece.get_rect().center, size)
        return piece

    return picture if team is None else marked
