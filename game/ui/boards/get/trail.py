"""Where the trail runs across a card. A cell is one of the board's units wide."""

import math
from collections.abc import Sequence

from pygame import Vector2

from game.core.events import Event
from game.rules.get import Get
from game.rules.get.events import Lay, StepBack
from game.rules.get.state import Link
from game.rules.get.table import STEPS, Cell, Direction, parse_cell
from game.ui.context import Point

Path = tuple[Link, ...]

WALK_POINTS = 5


def centre(cell: Cell) -> Point:
    return cell[0] + 0.5, cell[1] + 0.5


def cell_at(place: Point) -> Cell:
    return math.floor(place[0]), math.floor(place[1])


def point_on(heading: Direction | None, way_out: Direction, share: float) -> Point:
    """From a card's centre to the point at that share of its trail: a line, or a quarter of a circle."""
    forward, out = Vector2(STEPS[heading or way_out]), Vector2(STEPS[way_out])
    if forward == out:
        point = forward * (share - 0.5)
    else:
        angle = share * math.pi / 2
        point = (out - forward + forward * math.sin(angle) - out * math.cos(angle)) / 2
    return point.x, point.y


def place_on(link: Link, way_out: Direction, share: float) -> Point:
    (x, y), (across, down) = centre(link.at), point_on(link.heading, way_out, share)
    return x + across, y + down


def standing_place(game: Get, link: Link) -> Point:
    """The middle of a bend, or else of the card."""
    exits = game.exits_of(link.cover or link.card, link.heading) if link.heading else ()
    return place_on(link, exits[0], 0.5) if len(exits) == 1 else centre(link.at)


def walk(game: Get, link: Link, following: Link) -> list[Point]:
    """The way from one card's standing place to the next one's."""
    assert following.heading is not None
    shares = [step / WALK_POINTS / 2 for step in range(1, WALK_POINTS)]
    exits = game.exits_of(following.cover or following.card, following.heading)
    way_on = exits[0] if len(exits) == 1 else following.heading
    leaving = [place_on(link, following.heading, 0.5 + share) for share in shares[1:]]
    arriving = [place_on(following, way_on, share) for share in (0, *shares)]
    return [standing_place(game, link), *leaving, *arriving, standing_place(game, following)]


def index_of(path: Path, cell: Cell) -> int | None:
    return next((index for index, link in enumerate(path) if link.at == cell), None)


def monster_index(path: Path) -> int:
    return max((index for index, link in enumerate(path) if link.cover), default=0)


def after(path: Path, events: Sequence[Event]) -> Path:
    """The path once some cards have come and gone. The step that ends a chase leaves none in its view."""
    for event in events:
        match event:
            case Lay(role="u"):
                path = (*path, Link(parse_cell(event.at), event.card, event.heading))
            case StepBack(role="u"):
                path = path[:-1]
            case Lay():
                path = _covered(path, parse_cell(event.at), event.card)
            case StepBack():
                path = _covered(path, parse_cell(event.origin), None)
    return path


def _covered(path: Path, cell: Cell, cover: str | None) -> Path:
    return tuple(Link(cell, each.card, each.heading, cover) if each.at == cell else each for each in path)
