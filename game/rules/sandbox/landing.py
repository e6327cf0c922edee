"""Where a stack comes to rest (T1): on a board's grid, and never on another round piece."""

from collections.abc import Iterable, Iterator, Mapping
from math import dist, floor

from game.core import hexes
from game.core.geometry import OVERLAP, Area, Disc, Point, Shape, around, disc, kept, turned, within
from game.rules.sandbox.state import Look, Stack
from game.rules.sandbox.stock import BAG_SIZE, extent

HEX_CORNERS, SPOTS_IN_A_RING = 6, 12


def top_look(stack: Stack, looks: Mapping[str, Look]) -> Look | None:
    """None for a bag, whose pieces are all out of sight."""
    return None if stack.is_bag else looks[stack.pieces[0].kind]


def size_of(stack: Stack, looks: Mapping[str, Look]) -> Point:
    look = top_look(stack, looks)
    return extent(look, len(stack.pieces)) if look else BAG_SIZE


def shape_of(stack: Stack, looks: Mapping[str, Look]) -> Shape:
    """A hexagon has a point at the top, and its size is from side to side."""
    look, (width, depth) = top_look(stack, looks), size_of(stack, looks)
    if look and look.outline == "round":
        return disc(stack.at, width / 2)
    if look and look.outline == "hex":
        reach = width / 2 / hexes.LINE_SPACING
        corners = [turned((0, reach), 360 * each / HEX_CORNERS) for each in range(HEX_CORNERS)]
    else:
        corners = [(x * width / 2, y * depth / 2) for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))]
    offsets = (turned(each, stack.angle) for each in corners)
    return Area([kept(stack.at[0] + dx, stack.at[1] + dy) for dx, dy in offsets])


def landing(
    table: Point, others: Iterable[Stack], looks: Mapping[str, Look], stack: Stack, wish: Point
) -> Point:
    """`stack` is still where it comes from. A round piece stops at the one that covers `wish`."""
    others, look = list(others), top_look(stack, looks)
    if look is None or look.sort == "board":
        return wish
    at = snapped(others, looks, wish)
    at = at if is_on(table, at) else wish
    if look.outline != "round":
        return at
    radius = look.size[0] / 2
    tops = ((each, top_look(each, looks)) for each in others)
    discs = [disc(each.at, top.size[0] / 2) for each, top in tops if top and top.outline == "round"]
    clear = (
        each for each in _back_towards(discs, stack.at, at, radius) if not _covering(discs, each, radius)
    )
    return next((each for each in clear if is_on(table, each)), at)


def is_on(table: Point, at: Point) -> bool:
    return 0 <= at[0] <= table[0] and 0 <= at[1] <= table[1]


def _covering(discs: list[Disc], at: Point, radius: float) -> Disc | None:
    return within(discs, at, radius, -OVERLAP - OVERLAP)


def _back_towards(discs: list[Disc], origin: Point, wish: Point, radius: float) -> Iterator[Point]:
    """The wish, then each contact on the way back from it, then places ever farther round it."""
    at = wish
    yield at
    for _ in discs:
        covering = _covering(discs, at, radius)
        if covering is None:
            break
        at = covering.first_contact(origin, at, radius)
        yield at
    for ring in range(1, len(discs) + 2):
        yield from around(wish, ring * radius, SPOTS_IN_A_RING * ring)


def snapped(stacks: list[Stack], looks: Mapping[str, Look], at: Point) -> Point:
    """To the centre of a cell of the topmost board under it, if that has a grid."""
    for stack in reversed(stacks):
        look = top_look(stack, looks)
        if look is None or look.sort != "board" or dist(stack.at, at) > max(look.size):
            continue
        (width, depth), (x, y) = look.size, turned((at[0] - stack.at[0], at[1] - stack.at[1]), -stack.angle)
        if abs(x) <= width / 2 and abs(y) <= depth / 2:
            across, down = cell_centre(look, (x + width / 2, y + depth / 2))
            dx, dy = turned((across - width / 2, down - depth / 2), stack.angle)
            return kept(stack.at[0] + dx, stack.at[1] + dy)
    return at


def cell_centre(board: Look, at: Point) -> Point:
    """Both from the board's top left corner, where squares start. One hexagon is at the centre."""
    cell, (x, y), (width, depth) = board.cell, at, board.size
    if board.grid == "square":
        return (floor(x / cell) + 0.5) * cell, (floor(y / cell) + 0.5) * cell
    if board.grid == "hex":
        across, down = hexes.centre(hexes.cell_at(((x - width / 2) / cell, (y - depth / 2) / cell)))
        return width / 2 + across * cell, depth / 2 + down * cell
    return at
