"""Where things happened, on the plan of the board."""

import math

from game.core.messages import Wording, say
from game.core.survey import Outline, Place
from game.lab.report.model import HEAT_COLOURS, HeatMap, Patch
from game.lab.results import Column

SIGNIFICANT_DIGITS = 2


def _peak(column: Column, layer: str) -> float:
    return max(column.tally.places[layer].values(), default=0) / max(column.tally.games, 1)


def heat_of(column: Column, layer: str, peak: float = 0.0) -> list[tuple[Place, Outline, float, float]]:
    """Each place with its outline, its count for a game, and its heat.

    Heat is the square root of the share of the peak, or one busy cell would hide all the others.
    """
    peak = peak or _peak(column, layer)
    spots = []
    for name, count in sorted(column.tally.places[layer].items()):
        x, y = map(int, name.split(","))
        per_game = count / column.tally.games
        spots.append(((x, y), column.survey.outline((x, y)), per_game, math.sqrt(per_game / peak)))
    return spots


def heat_colour(heat: float) -> str:
    position = heat * (len(HEAT_COLOURS) - 1)
    step = min(int(position), len(HEAT_COLOURS) - 2)
    cool, warm = (bytes.fromhex(each[1:]) for each in HEAT_COLOURS[step : step + 2])
    return "#" + bytes(round(a + (b - a) * (position - step)) for a, b in zip(cool, warm, strict=True)).hex()


def _per_game(count: float) -> Wording:
    return say("lab-per-game", count=float(f"{count:.{SIGNIFICANT_DIGITS}g}"))


def heat_maps(columns: list[Column], layer: str) -> list[HeatMap]:
    """A map for each variant, all on one scale."""
    peak = max(_peak(column, layer) for column in columns)
    if not peak:
        return []
    maps = []
    for column in columns:
        plan = tuple(column.survey.plan())
        xs, ys = zip(*(point for shape in plan for point in shape.outline), strict=True)
        patches = tuple(
            Patch(outline, heat_colour(heat), say("lab-place", place=f"{x},{y}", count=_per_game(per_game)))
            for (x, y), outline, per_game, heat in heat_of(column, layer, peak)
        )
        box = (min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
        note = column.variant.title if len(columns) > 1 else ""
        maps.append(HeatMap(say(f"lab-layer-{layer}"), note, plan, patches, box, _per_game(peak)))
    return maps
