"""What is left of an outline once others are cut out of it."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

import shapely

from game.core.geometry.points import HALF_STEP, Point, kept

Outline = tuple[Point, ...]
REMEMBERED = 512
"""The editor cuts again in each frame of a drag, when all but one outline are as they were."""


def without(outline: Outline, cutters: Sequence[Outline]) -> list[Outline]:
    """In parts that have no holes. An outline that nothing overlaps is given back as it is."""
    whole = _solid(outline)
    return list(_cut(outline, tuple(each for each in cutters if shapely.intersects(whole, _solid(each)))))


@lru_cache(REMEMBERED)
def _cut(outline: Outline, cutters: tuple[Outline, ...]) -> list[Outline]:
    whole = _solid(outline)
    cut = shapely.union_all([_solid(each) for each in cutters])
    if shapely.intersection(whole, cut).area <= 0:
        return [outline]
    parts = _unholed(shapely.difference(whole, cut))
    return [tuple(kept(x, y) for x, y in part.exterior.coords[:-1]) for part in parts]


@lru_cache(REMEMBERED)
def _solid(outline: Outline) -> shapely.Geometry:
    return shapely.make_valid(shapely.Polygon(outline)) if len(set(outline)) > 2 else shapely.Polygon()


def _unholed(geometry: shapely.Geometry) -> Iterator[shapely.Polygon]:
    """A part with a hole is split in two, through that hole."""
    for part in shapely.get_parts(shapely.get_parts(geometry)):
        if not isinstance(part, shapely.Polygon) or part.area <= HALF_STEP:
            continue
        if not part.interiors:
            yield part
            continue
        left, top, right, bottom = part.bounds
        middle = shapely.Polygon(part.interiors[0]).representative_point().x
        for half in (shapely.box(left, top, middle, bottom), shapely.box(middle, top, right, bottom)):
            yield from _unholed(shapely.intersection(part, half))
