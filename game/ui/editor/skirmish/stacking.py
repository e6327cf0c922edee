"""Which terrain lies on which. What is passable lifts only what is under it (S1)."""

from collections.abc import Iterator, Mapping, Sequence

import shapely

from game.files.tiled.editing.figures import Figure
from game.rules.skirmish.layout import TERRAIN_SIZES

PASSABLE = "passable"

Restacking = tuple[Figure, int, bool]
"""A figure, the id of another, and whether the first goes just above it, or else just under."""


def crosses(first: Figure | None, second: Figure) -> bool:
    """Whether one is passable, and the other is terrain that it could lift."""
    if first is None or (first.kind == PASSABLE) == (second.kind == PASSABLE):
        return False
    is_terrain = first.kind in TERRAIN_SIZES and second.kind in TERRAIN_SIZES
    return is_terrain and bool(shapely.Polygon(first.outline).intersects(shapely.Polygon(second.outline)))


def new_crossings(
    before: Mapping[int, Figure], changed: Mapping[int, Figure], stack: Sequence[int]
) -> Iterator[Restacking]:
    """A bridge or a road goes above what it did not cross until now. Any other order is the designer's."""
    for figure in changed.values():
        place = stack.index(figure.id) if figure.id in stack else len(stack)
        is_passable = figure.kind == PASSABLE
        farthest_first = reversed(stack[place + 1 :]) if is_passable else stack[:place]
        for other in (before[each] for each in farthest_first if each in before and each not in changed):
            if crosses(figure, other) and not crosses(before.get(figure.id), other):
                yield figure, other.id, is_passable
                break


def to_the_end(chosen: Sequence[Figure], stack: Sequence[int], front: bool) -> list[Restacking]:
    """They keep their order among themselves. Empty if they are there already."""
    moving = {each.id: each for each in chosen}
    order = list(reversed(stack) if front else stack)
    end = next((each for each in order if each not in moving), None)
    if end is None or order.index(end) == len(moving):
        return []
    return [(moving[each], end, front) for each in order if each in moving]
