"""Mirrors and the half-turn. Twins are found by their shapes, so a map needs nothing written in it."""

import math
from collections.abc import Iterable
from dataclasses import replace

import shapely

from game.core.level import Point
from game.files.tiled.editing.figures import Figure, plain_turn
from game.ui.editor.battlefield.stock import COLUMN, ZONE, seat_of

FLIPS = {"across": (-1, 1), "down": (1, -1), "half": (-1, -1)}
"""The signs of x and y, from the table's centre."""
LIKENESS = 0.1


def image_of(figure: Figure, symmetry: str, table: Point) -> Figure:
    across, down = FLIPS[symmetry]
    x, y = (
        side / 2 + sign * (at - side / 2)
        for at, side, sign in zip(figure.centre, table, FLIPS[symmetry], strict=True)
    )
    image = replace(figure, centre=(x, y))
    if figure.kind == ZONE and down < 0:
        image = replace(image, properties=figure.properties | {"seat": 1 - seat_of(figure)})
    if across == down:
        return image if figure.kind == COLUMN else replace(image, turn=plain_turn(figure.turn + 180))
    form = tuple((left * across, top * down) for left, top in figure.form)
    return replace(
        image, turn=plain_turn(-figure.turn), form=form if figure.shape == "polygon" else figure.form
    )


def is_alike(first: Figure, second: Figure) -> bool:
    is_near = math.dist(first.bounds, second.bounds) <= 2 * LIKENESS
    if (first.kind, first.shape) != (second.kind, second.shape) or not is_near:
        return False
    one, other = (shapely.LineString([*each.outline, each.outline[0]]) for each in (first, second))
    return bool(shapely.hausdorff_distance(one, other) <= LIKENESS)


def twin_of(figure: Figure, others: Iterable[Figure], symmetry: str, table: Point) -> Figure | None:
    """It is its own twin if the symmetry leaves it where it is."""
    image = image_of(figure, symmetry, table)
    return next((each for each in (figure, *others) if is_alike(each, image)), None)


def following(twin: Figure, before: Figure, image: Figure) -> Figure:
    """The twin, once the image that it matched has gone from `before` to `image`."""
    changed = {
        name
        for name in before.properties | image.properties
        if before.properties.get(name) != image.properties.get(name)
    }
    properties = {name: value for name, value in twin.properties.items() if name not in changed}
    properties |= {name: value for name, value in image.properties.items() if name in changed}
    return replace(image, id=twin.id, name=twin.name, anchor=twin.anchor, properties=properties)
