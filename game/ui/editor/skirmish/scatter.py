"""Random terrain that is the same for every seat, and shuts no way.

Each piece keeps a lane from the others and from the edges, so the widest base can go round any of them.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import permutations
from random import Random
from typing import NamedTuple

import shapely

from game.core.geometry import Point, turned
from game.files.tiled.editing.figures import Figure, plain_turn
from game.rules.skirmish.book import Book
from game.rules.skirmish.journeys import ground_of
from game.rules.skirmish.map_objects import CLASSES
from game.ui.editor.skirmish.objects import spot_of
from game.ui.editor.skirmish.presets import DEPLOYMENT, preset

WEIGHTS = {"wood": 4, "rock": 3, "low_wall": 3, "hill": 2, "pond": 2, "building": 2}
SCALES = (0.5, 0.95)
LARGEST_SHARE = 0.3
"""No look is added to once it has this share of the pieces, though small ones fit most easily."""
GROUND_PER_PIECE, MOST_PIECES = 800, 40
"""In square centimetres of table, and in all."""
TRIES, PLACES_TRIED = 30, 60
LANE_SPARE, NARROWEST_LANE, COVER_GAP = 1.0, 4.0, 2.0
TURN_STEP = 15


class Motion(NamedTuple):
    """Round the table's centre: a mirror from left to right, if any, and then a turn."""

    turn: float
    mirrors: bool = False

    def point(self, at: Point, table: Point) -> Point:
        """An oblong table is turned as if it were square."""
        across, down = at[0] / table[0] - 0.5, at[1] / table[1] - 0.5
        x, y = turned((-across if self.mirrors else across, down), self.turn)
        return round((x + 0.5) * table[0], 2), round((y + 0.5) * table[1], 2)

    def figure(self, figure: Figure, table: Point) -> Figure:
        sign = -1 if self.mirrors else 1
        form = tuple((sign * x, y) for x, y in figure.form) if figure.has_corners else figure.form
        turn = plain_turn(sign * figure.turn + self.turn)
        return replace(figure, centre=self.point(figure.centre, table), turn=turn, form=form)


STAY, HALF, ACROSS, DOWN = Motion(0), Motion(180), Motion(0, True), Motion(180, True)
SYMMETRIES = {
    "half": (STAY, HALF),
    "down": (STAY, DOWN),
    "across": (STAY, ACROSS),
    "both": (STAY, HALF, ACROSS, DOWN),
    "quarters": (STAY, Motion(90), HALF, Motion(270)),
    "thirds": (STAY, Motion(120), Motion(240)),
}


def fairest_symmetry(book: Book, figures: Sequence[Figure], wished: str) -> tuple[Motion, ...]:
    """The one that best takes each seat's ground to each other's, and then each object to another."""
    table, layout = book.layout.table, book.layout
    grounds = ([ground_of(area) for area in layout.deployment_areas(seat)] for seat in book.seats)
    homes = [
        (centre.x, centre.y) for each in grounds if each and (centre := shapely.union_all(each).centroid)
    ]
    spots = [spot_of(each) for each in figures if each.kind in CLASSES]

    def misfit(name: str) -> tuple[int, bool, int]:
        motions = SYMMETRIES[name]
        pairs = permutations(homes, 2)
        seats = (min(math.dist(each.point(one, table), other) for each in motions) for one, other in pairs)
        images = (each.point(at, table) for at in spots for each in motions)
        objects = max((min(math.dist(image, at) for at in spots) for image in images), default=0)
        return round(max(seats, default=0) / NARROWEST_LANE), name != wished, round(objects / NARROWEST_LANE)

    return SYMMETRIES[min(SYMMETRIES, key=misfit)]


def _shape_of(figure: Figure) -> shapely.Geometry:
    if figure.is_line:
        return shapely.LineString(figure.outline)
    return shapely.make_valid(shapely.Polygon(figure.outline))


class Scatter:
    """Only cover, which takes no room, may lie in a half where a seat deploys for want of a zone."""

    def __init__(self, book: Book, figures: Sequence[Figure], wished: str, dice: Random) -> None:
        self.table, self.is_scenario, self.dice = book.layout.table, book.layout.is_scenario, dice
        self.motions = fairest_symmetry(book, figures, wished)
        radii = [radius for unit in book.units for radius in unit.bases]
        widths = [*(2 * radius for radius in radii), *(each.base for each in book.neutral_kinds.values())]
        self.lane = max(NARROWEST_LANE, max(widths, default=0) + LANE_SPARE)
        self.taken = [_shape_of(each) for each in figures if each.kind]
        self.halves = [
            self._kept_for_deployment(ground_of(area), book)
            for seat in book.seats
            if not book.layout.deployment[seat]
            for area in book.layout.deployment_areas(seat)
        ]
        self.drawn = sum(each.kind not in ("", DEPLOYMENT, *CLASSES) for each in figures)

    def _kept_for_deployment(self, half: shapely.Geometry, book: Book) -> shapely.Geometry:
        """Where the halves meet, the middle third of the table is nobody's."""
        width, height = self.table
        middle = shapely.box(0, height / 3, width, 2 * height / 3)
        return half if book.layout.middle_gap else shapely.difference(half, middle)

    def pieces(self) -> list[Figure]:
        """Fewer if the table has terrain already, and none if it has no room."""
        usual = min(math.prod(self.table) / GROUND_PER_PIECE, MOST_PIECES)
        wanted, placed = max(usual - self.drawn, len(self.motions)), list[Figure]()
        for key in self.dice.choices(list(WEIGHTS), list(WEIGHTS.values()), k=TRIES):
            if len(placed) >= wanted:
                break
            figure = preset(key, self.table, is_translated=self.is_scenario)
            if sum(each.name == figure.name for each in placed) >= wanted * LARGEST_SHARE:
                continue
            images = next(filter(None, map(self._fitting_images, self._tries(figure))), [])
            self.taken += map(_shape_of, images)
            placed += images
        return placed

    def _tries(self, figure: Figure) -> Iterator[Figure]:
        """Smaller and smaller."""
        dice, (least, most) = self.dice, SCALES
        for tried in range(PLACES_TRIED):
            scale = dice.uniform(least, most - (most - least) * tried / PLACES_TRIED)
            x, y = (round(dice.uniform(0, side)) for side in self.table)
            width, depth = (max(round(side * scale), min(figure.size) // 2 + 1) for side in figure.size)
            yield replace(figure, centre=(x, y), size=(width, depth), turn=dice.randrange(0, 360, TURN_STEP))

    def _fitting_images(self, figure: Figure) -> list[Figure]:
        """One for each motion, or none unless they all fit."""
        (width, height), gap = self.table, self.lane if figure.kind == "impassable" else COVER_GAP
        inside = shapely.box(gap, gap, width - gap, height - gap)
        halves = [] if figure.kind == "cover" else self.halves
        images: list[Figure] = []
        for motion in self.motions:
            image = motion.figure(figure, self.table)
            shape, others = _shape_of(image), [*self.taken, *map(_shape_of, images)]
            is_near = shapely.dwithin(shape, others, gap).any() or shapely.intersects(shape, halves).any()
            if is_near or not inside.contains(shape):
                return []
            images.append(image)
        return images
