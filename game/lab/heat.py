"""Where things happened, on the plan of the board."""

import math
from statistics import fmean

from msgspec import Struct

from game.core.messages import Wording, say
from game.core.survey import Outline, Place, Shape
from game.lab.results import Column

HEAT_COLOURS = ("#F3E9D2", "#F6D37A", "#EE9A3E", "#D4482A", "#7A1530")
"""From none to most. They darken steadily, so they read in grey too."""

SIGNIFICANT_DIGITS = 2


class Spot(Struct, frozen=True):
    """`place` is an axial cell, a cell of a grid, or the top left corner of a square in centimetres.

    `outline` is in cells or centimetres; for hexes, as `hexes.centre` has them. `heat` is from 0 to 1.
    """

    place: Place
    outline: Outline
    per_game: float
    heat: float


class Patch(Struct, frozen=True):
    outline: Outline
    colour: str
    remark: Wording


class HeatMap(Struct, frozen=True):
    """`box` is the left, top, width and height of the plan. `peak` words the far end of the scale."""

    title: Wording
    note: Wording
    plan: tuple[Shape, ...]
    patches: tuple[Patch, ...]
    box: tuple[float, float, float, float]
    peak: Wording


def middle(outline: Outline) -> tuple[float, float]:
    xs, ys = zip(*outline, strict=True)
    return fmean(xs), fmean(ys)


def _peak(column: Column, layer: str) -> float:
    return max(column.tally.places[layer].values(), default=0) / max(column.tally.games, 1)


def heat_of(column: Column, layer: str, peak: float = 0.0) -> tuple[Spot, ...]:
    """Heat is the square root of the share of the peak, or one busy cell would hide all the others."""
    peak = peak or _peak(column, layer)
    spots = []
    for name, count in sorted(column.tally.places[layer].items()):
        x, y = map(int, name.split(","))
        per_game = count / column.tally.games
        spots.append(Spot((x, y), column.survey.outline((x, y)), per_game, math.sqrt(per_game / peak)))
    return tuple(spots)


def heat_colour(heat: float) -> str:
    position = heat * (len(HEAT_COLOURS) - 1)
    step = min(int(position), len(HEAT_COLOURS) - 2)
    cool, warm = (bytes.fromhex(each[1:]) for each in HEAT_COLOURS[step : step + 2])
    return "#" + bytes(round(a + (b - a) * (position - step)) for a, b in zip(cool, warm, strict=True)).hex()


def _per_game(count: float) -> Wording:
    return say("lab-per-game", count=float(f"{count:.{SIGNIFICANT_DIGITS}g}"))


def _patch(spot: Spot) -> Patch:
    remark = say("lab-place", place="{},{}".format(*spot.place), count=_per_game(spot.per_game))
    return Patch(spot.outline, heat_colour(spot.heat), remark)


def heat_maps(columns: list[Column], layer: str) -> list[HeatMap]:
    """A map for each variant, all on one scale."""
    peak = max(_peak(column, layer) for column in columns)
    if not peak:
        return []
    maps = []
    for column in columns:
        plan = tuple(column.survey.plan())
        xs, ys = zip(*(point for shape in plan for point in shape.outline), strict=True)
        patches = tuple(map(_patch, heat_of(column, layer, peak)))
        box = (min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
        note = column.variant.title if len(columns) > 1 else ""
        maps.append(HeatMap(say(f"lab-layer-{layer}"), note, plan, patches, box, _per_game(peak)))
    return maps
