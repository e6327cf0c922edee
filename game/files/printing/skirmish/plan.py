"""The battlefield to scale, and its terrain in words and centimetres, to lay out with a tape measure."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any, NamedTuple

import shapely

from game.core.level import Decoration, Point
from game.core.messages import Wording, say
from game.core.survey import box_outline
from game.files.printing.notes import print_briefing, print_credit, print_house_rules
from game.files.printing.pen import GREY, INK, NOTE, STRONG, WHITE, Area, Ink, Type
from game.files.printing.scenery import Scenery
from game.files.printing.sheets import GAP, Sheets
from game.rules.skirmish.book import Book
from game.rules.skirmish.game import Skirmish
from game.rules.skirmish.layout import TERRAIN_SIZES, own_picture, place_name
from game.rules.skirmish.state import SEATS

MM_PER_CM = 10
SCALES = (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 20, 25, 30, 40, 50, 75, 100)
GRID_STEPS, SMALLEST_SQUARE = (5, 10, 20, 50, 100), 9.0
RIM, TALLEST = 13.0, 160.0
"""The room round the plan for its measures, and the most that it takes of the page's height."""
TICK, TAG, LEGEND_LINE = 1.2, 4.4, 6.0
PICTURE_OPACITY = 0.5
TAG_SHIFT = 1.2 * TAG
ASIDE = ((0, -1), (0, 1), (1, 0), (-1, 0), (1, -1), (-1, 1), (1, 1), (-1, -1))
MEASURE = Type(7, align="centre")
THIN, GRID = Ink(stroke=INK, width=0.15), Ink(stroke="#CFC9BE", width=0.1)
SIDES = (Ink("#DCE9F9"), Ink("#FAE0DC"))
STRUCTURE = "structure"
# Outlines differ as well as colours, for a printer with no colour.
INKS = {
    "impassable": Ink("#8E8A94", INK, 0.6),
    "cover": Ink("#A9CC92", "#2F5A24", 0.25),
    "difficult": Ink("#EBDDB0", "#7A5C1E", 0.3, dashed=True),
    STRUCTURE: Ink("#4B2A73", INK),
    "zone": Ink(stroke="#6B3FA0", width=0.35),
    "keep-out": Ink(stroke=GREY, width=0.25, dashed=True),
}

MOST_CORNERS_LISTED = 24
RECTANGULAR, ROUND = 0.995, 0.02
"""How much of its box a rectangle fills at least, and how far an oval's share may be from π/4."""
FINEST_TOLERANCE = 0.25
RIGHT_ANGLE, MOST_ANTICLOCKWISE = 90, 44


class Thing(NamedTuple):
    """Something to lay out. Its `tag` ties the plan to the list of measures."""

    tag: str
    name: Wording
    kind: str
    size: str
    outline: tuple[Point, ...]


def print_plan(
    sheets: Sheets, game: Skirmish[Any, Any], structures: Sequence[Thing], reaches: Mapping[str, float]
) -> None:
    """`reaches` has the centimetres of any `zone` and `keep-out` round each structure."""
    sheets.part(say("print-skirmish-plan"), say("print-skirmish-plan-advice"))
    plan = Plan(sheets, game.book, structures, reaches)
    plan.paint()
    plan.paint_legend()
    print_briefing(sheets, game)
    sheets.part(say("print-skirmish-measures"), say("print-skirmish-plan-advice"))
    head = [say(f"print-skirmish-head-{each}") for each in ("name", "kind", "size", "x", "y", "shape")]
    rows = [
        (tag, name, plan.kind_name(kind), size, *measures_of(sheets, outline))
        for tag, name, kind, size, outline in plan.things
    ]
    sheets.table((1, 4, 3.4, 1.4, 1.5, 1.5, 8), ["", *head], rows)
    print_house_rules(sheets, game)
    print_credit(sheets, game)


class Plan:
    def __init__(
        self, sheets: Sheets, book: Book, structures: Sequence[Thing], reaches: Mapping[str, float]
    ) -> None:
        self.sheets = sheets
        self.book = book
        self.layout = layout = book.layout
        self.width, self.depth = (max(side, 1) for side in layout.table)
        least = MM_PER_CM * max(self.width / (sheets.body.width - 2 * RIM), self.depth / TALLEST)
        self.ratio = next((each for each in SCALES if each >= least), math.ceil(least))
        self.scale = MM_PER_CM / self.ratio
        band = sheets.take(self.depth * self.scale + 2 * RIM)
        self.table = Area.around(band.centre, self.width * self.scale, self.depth * self.scale)
        self.reaches = reaches
        self.bases = [shapely.multipoints(each.outline).convex_hull for each in structures]
        self.things = [*structures, *self._things()]

    def _things(self) -> Iterator[Thing]:
        layout = self.layout
        for number, piece in enumerate(layout.terrain, 1):
            yield Thing(str(number), place_name(piece.name), piece.kind, str(piece.size), piece.outline)
        for seat in SEATS:
            for zone in layout.deployment[seat]:
                yield Thing(f"D{seat + 1}", self._army(seat), "deployment", "", zone.outline)

    def _army(self, seat: int) -> str:
        army = self.book.armies[seat]
        return self.sheets.words(say("print-skirmish-side", number=seat + 1, army=army.label if army else ""))

    def kind_name(self, kind: str) -> Wording:
        """The scenario words its structures, and what lies round them."""
        owner = self.book.setup.game if kind in (STRUCTURE, *self.reaches) else "skirmish"
        return say(f"print-{owner}-{kind}", cm=self.reaches.get(kind, 0))

    def to_paper(self, point: Point) -> Point:
        return self.table.x + point[0] * self.scale, self.table.y + point[1] * self.scale

    def paint(self) -> None:
        sheets = self.sheets
        with sheets.clipped(self.table):
            self._paint_deployment()
            self._paint_level()
        self._paint_grid()
        with sheets.clipped(self.table):
            # Every edge shows, whatever lies over it.
            for thing in reversed(self.things):
                if ink := INKS.get(thing.kind):
                    edge = ink if thing.kind == STRUCTURE else replace(ink, fill=None)
                    sheets.polygon([self.to_paper(point) for point in thing.outline], edge)
            for kind, reach in self.reaches.items():
                near = shapely.union_all([base.buffer(reach) for base in self.bases])
                for ring in shapely.get_rings(shapely.get_parts(near)):
                    sheets.line(self._points(ring), INKS[kind])
            self._paint_tags()
        sheets.box(self.table, Ink(stroke=INK, width=0.5))
        self._paint_dimensions()

    def _paint_level(self) -> None:
        """Terrain has its kind's colour, which shows through its picture."""
        level, pixels = self.book.setup.level, self.layout.scale
        scenery = Scenery(self.sheets, level, PICTURE_OPACITY)

        def from_map(point: Point) -> Point:
            return self.to_paper((point[0] / pixels, point[1] / pixels))

        for each in level.stacked():
            if isinstance(each, Decoration):
                scenery.paint([each], from_map, self.table)
                continue
            if each.kind in TERRAIN_SIZES:
                self.sheets.polygon([from_map(point) for point in each.outline], Ink(INKS[each.kind].fill))
            if picture := own_picture(each.kind, each.properties, each.picture):
                scenery.paint([picture], from_map, self.table)

    def _points(self, shape: shapely.Geometry) -> list[Point]:
        return [self.to_paper((x, y)) for x, y in shapely.get_coordinates(shape)]

    def _paint_deployment(self) -> None:
        """A seat's zones, or else its half, less what is too near a structure."""
        for seat in SEATS:
            top = self.depth / 2 if seat == 0 else 0
            half = box_outline(0, top, self.width, self.depth / 2)
            for outline in [zone.outline for zone in self.layout.deployment[seat]] or [half]:
                self.sheets.polygon([self.to_paper(point) for point in outline], SIDES[seat])
        for base in self.bases:
            if points := self._points(base.buffer(self.reaches.get("keep-out", 0))):
                self.sheets.polygon(points, Ink(WHITE))

    def _paint_grid(self) -> None:
        sheets, table = self.sheets, self.table
        least = SMALLEST_SQUARE / self.scale
        step = next((each for each in GRID_STEPS if each >= least), math.ceil(least))
        for cm in range(0, int(self.width) + 1, step):
            x = table.x + cm * self.scale
            sheets.line([(x, table.y - TICK), (x, table.bottom)], GRID)
            sheets.write(str(cm), (x, table.y - 2 * TICK - 0.5), NOTE.aligned("centre"))
        for cm in range(0, int(self.depth) + 1, step):
            y = table.y + cm * self.scale
            sheets.line([(table.x - TICK, y), (table.right, y)], GRID)
            sheets.write(str(cm), (table.x - TICK - 0.5, y), NOTE.aligned("right"))

    def _paint_tags(self) -> None:
        """A tag that would hide its thing, or another tag, moves aside on a leader."""
        placed: list[Area] = []
        room = self.table.inset(TAG)
        for thing in self.things:
            points = [self.to_paper(point) for point in thing.outline]
            home, bounds = _inner_point(points), Area.holding(points)
            shows_round_it = max(bounds.width, bounds.height) > (TAG if thing.kind == STRUCTURE else 2 * TAG)
            steps = ((0, 0), *ASIDE) if shows_round_it else ASIDE
            spots = [Area.around((home[0] + x * TAG_SHIFT, home[1] + y * TAG_SHIFT), TAG) for x, y in steps]
            free = (spot for spot in spots if room.meets(spot) and not any(map(spot.meets, placed)))
            placed.append(next(free, spots[0]))
            self.sheets.line([home, placed[-1].centre], THIN)
            self.sheets.disc(placed[-1].centre, TAG, Ink(WHITE, INK, 0.15))
            self.sheets.write(thing.tag, placed[-1].centre, Type(6.5, "bold", align="centre"), TAG - 0.4)

    def _paint_dimensions(self) -> None:
        """The whole table above and to the left, and chains through the structures on the other sides."""
        table, structures = self.table, [each.bounds for each in self.bases]
        self._chain([0, self.width], table.y - RIM + GAP, across=True)
        self._chain([0, self.depth], table.x - RIM + GAP, across=False)
        xs = {edge for left, _, right, _ in structures for edge in (left, right) if 0 < edge < self.width}
        ys = {edge for _, top, _, bottom in structures[:1] for edge in (top, bottom) if 0 < edge < self.depth}
        if structures:
            self._chain([0, *sorted(xs), self.width], table.bottom + RIM / 2, across=True)
            self._chain([0, *sorted(ys), self.depth], table.right + RIM / 2, across=False)

    def _chain(self, stops: list[float], offset: float, across: bool) -> None:
        def at(cm: float, aside: float = 0) -> Point:
            x, y = self.to_paper((cm, cm))
            return (x, offset + aside) if across else (offset + aside, y)

        sheets = self.sheets
        sheets.line([at(stops[0]), at(stops[-1])], THIN)
        for stop in stops:
            sheets.line([at(stop, -TICK), at(stop, TICK)], THIN)
        for start, end in pairwise(stops):
            place, length = at((start + end) / 2, -2 * TICK), sheets.number(end - start)
            with sheets.turned(0 if across else 90, place):
                sheets.write(say("print-cm", cm=length) if len(stops) == 2 else length, place, MEASURE)

    def paint_legend(self) -> None:
        sheets = self.sheets
        sheets.paragraph(say("print-skirmish-scale", ratio=str(self.ratio)), STRONG)
        kinds = [kind for kind in INKS if kind in (*TERRAIN_SIZES, STRUCTURE, *self.reaches)]
        entries = [(INKS[kind], self.kind_name(kind)) for kind in kinds]
        entries += [(SIDES[seat], say("print-skirmish-deploys", side=self._army(seat))) for seat in SEATS]
        for first in range(0, len(entries), 3):
            band = sheets.take(LEGEND_LINE)
            for index, (ink, label) in enumerate(entries[first : first + 3]):
                x, y = band.at(index / 3, 0.5)
                sheets.box(Area(x, y - 1.8, 6, 3.6), ink)
                sheets.write(label, (x + 8, y), Type(7.5), band.width / 3 - 10, needed=False)
        sheets.y += GAP / 2


def _inner_point(points: list[Point]) -> Point:
    """The middle, unless the outline bends round it."""
    shape = shapely.make_valid(shapely.Polygon(points)) if len(points) > 2 else shapely.multipoints(points)
    inner = shape.centroid if shape.contains(shape.centroid) else shape.representative_point()
    return inner.x, inner.y


def measures_of(sheets: Sheets, outline: tuple[Point, ...]) -> tuple[Wording, Wording, Wording]:
    """A thing's centre and its shape. A rectangle or an oval has its sides, and a polygon its corners too."""
    box = shapely.oriented_envelope(shapely.multipoints(outline))
    corners = [(float(x), float(y)) for x, y in shapely.get_coordinates(box)]
    x, y = sheets.number(box.centroid.x), sheets.number(box.centroid.y)
    if not box.area:
        return x, y, _corners(sheets, outline)
    filled = shapely.Polygon(outline).area / box.area
    is_oval = len(outline) > MOST_CORNERS_LISTED / 2 and abs(filled - math.pi / 4) < ROUND
    if filled < RECTANGULAR and not is_oval:
        bounds = Area.holding(outline)
        x, y = map(sheets.number, bounds.centre)
        size = {"width": sheets.number(bounds.width), "depth": sheets.number(bounds.height)}
        return x, y, say("print-skirmish-polygon", corners=_corners(sheets, outline), **size)
    width, depth, turn = _oval(outline) if is_oval else _rectangle(corners)
    size = {"width": sheets.number(width), "depth": sheets.number(depth)}
    shape = say("print-skirmish-oval" if is_oval else "print-skirmish-rectangle", **size)
    if is_oval and size["width"] == size["depth"]:
        return x, y, say("print-skirmish-circle", width=size["width"])
    if turn:
        way = "clockwise" if turn > 0 else "anticlockwise"
        shape = say("print-skirmish-turned", shape=shape, degrees=abs(turn), way=way)
    return x, y, shape


def _rectangle(corners: list[Point]) -> tuple[float, float, int]:
    first, second, third = corners[:3]
    return _upright(math.dist(first, second), math.dist(second, third), first, second)


def _oval(outline: tuple[Point, ...]) -> tuple[float, float, int]:
    """Its axes join its farthest and its nearest points to the centre."""
    centre = Area.holding(outline).centre
    near, *_, far = sorted(outline, key=lambda point: math.dist(point, centre))
    return _upright(2 * math.dist(far, centre), 2 * math.dist(near, centre), centre, far)


def _upright(length: float, breadth: float, start: Point, end: Point) -> tuple[float, float, int]:
    """Width, depth and the least turn, clockwise, of something whose length runs from `start` to `end`."""
    degrees = round(math.degrees(math.atan2(end[1] - start[1], end[0] - start[0])))
    quarters = (degrees + MOST_ANTICLOCKWISE) // RIGHT_ANGLE
    turn = degrees - quarters * RIGHT_ANGLE
    return (breadth, length, turn) if quarters % 2 else (length, breadth, turn)


def _corners(sheets: Sheets, outline: tuple[Point, ...]) -> str:
    """An intricate outline is simplified until its corners are few enough to measure out."""
    points, tolerance = list(outline), FINEST_TOLERANCE
    while len(points) > MOST_CORNERS_LISTED:
        line = shapely.LineString(outline).simplify(tolerance, preserve_topology=False)
        points, tolerance = [(x, y) for x, y in shapely.get_coordinates(line).tolist()], 2 * tolerance
    pairs = (say("print-skirmish-corner", x=sheets.number(x), y=sheets.number(y)) for x, y in points)
    return " ".join(map(sheets.words, pairs))
