"""Positions of Les Norms for the window's tests. Seat 0 is Gordon, and seat 1 Felicia."""

from tests.ui.player import edited, new_match

CHARACTERS = ("gordon", "felicia", "edrick", "franck", "shiny", "deny")
PEN = ["4,-2", "4,-3", "3,-3", "2,-2"]
"""With a fountain, these walls close five sides of 3,-2. The sixth is 3,-1."""


def position(*players, seats=None, walls=(), tiles=None, options=None, **setup):
    """Each player is a cell, or the keys that differ from the start."""
    seats = seats or ",".join(["human"] * len(players))
    options = {"characters": CHARACTERS[: len(players)], **(options or {})}
    match = new_match("norms", seats, options=options, **setup)
    changes = [{"at": each} if isinstance(each, str) else each for each in players]
    listed = [usual | change for usual, change in zip(match.document()["players"], changes, strict=True)]
    return edited(match, players=listed, walls=list(walls), tiles=tiles or {}, to_move=0)
