"""G5, G8: where the path leads, and how a card joins it."""

from functools import cache

from msgspec.structs import replace

from game.rules.get.kit import Kit
from game.rules.get.state import Link, Public
from game.rules.get.table import COMPASS, TURNED, Cell, Direction, beside, direction_between

EXIT_TAKEN: dict[tuple[Direction | None, Direction | None], str] = {
    (heading, onward): exit for heading, exits in TURNED.items() for exit, onward in exits.items()
}
"""By the headings on which a card is entered and left."""


def compass_exits(kit: Kit, card: str, heading: Direction | None) -> tuple[Direction, ...]:
    if heading is None:
        return COMPASS
    return _turned(kit.cards[card].exits, heading)


@cache
def _turned(exits: str, heading: Direction) -> tuple[Direction, ...]:
    return tuple([TURNED[heading][exit] for exit in exits])


def open_exits(kit: Kit, link: Link) -> tuple[Direction, ...]:
    """The exits of a card, or those that it shares with its cover."""
    exits = compass_exits(kit, link.card, link.heading)
    if link.cover is None:
        return exits
    return tuple(each for each in compass_exits(kit, link.cover, link.heading) if each in exits)


def open_cells(kit: Kit, scene: Public) -> list[Cell]:
    """Where Mr. U can run next."""
    if not scene.path:
        return []
    last = scene.path[-1]
    taken = {link.at for link in scene.path}
    cells = [beside(last.at, direction) for direction in open_exits(kit, last)]
    return [cell for cell in cells if cell not in taken and scene.table.is_free(cell)]


def exits_to_match(kit: Kit, scene: Public, index: int) -> str:
    """A cover for that card needs one of these: the exit that the path takes, or any of the last card's."""
    link = scene.path[index]
    if index == len(scene.path) - 1:
        return kit.cards[link.card].exits
    return EXIT_TAKEN.get((link.heading, scene.path[index + 1].heading), "")


def extended(scene: Public, card: str, cell: Cell) -> tuple[Link, ...]:
    return (*scene.path, Link(cell, card, direction_between(scene.path[-1].at, cell)))


def covered(scene: Public, index: int, cover: str | None) -> tuple[Link, ...]:
    return (*scene.path[:index], replace(scene.path[index], cover=cover), *scene.path[index + 1 :])


def is_dead_end(kit: Kit, scene: Public, card: str, cell: Cell) -> bool:
    """Whether that card, as Mr. U's next or as the cover of his last, leaves him nowhere to run."""
    if not scene.path or not kit.cards[card].exits:
        return False
    if cell in open_cells(kit, scene):
        after = replace(scene, path=extended(scene, card, cell))
    elif cell == scene.path[-1].at and scene.lead == 1:
        after = replace(scene, path=covered(scene, len(scene.path) - 1, card))
    else:
        return False
    return after.lead < kit.lead_to_escape(after) and not open_cells(kit, after)
