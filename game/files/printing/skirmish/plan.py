"""The battlefield to scale, with its measures."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

import shapely
from msgspec import structs

from game.core.level import Decoration, Point
from game.core.messages import Wording, say
from game.files.printing.notes import print_briefing, print_credit, print_house_rules
from game.files.printing.pen import INK, NOTE, STRONG, Area, Ink, Type
from game.files.printing.scenery import Scenery
from game.files.printing.sheets import GAP, MM_PER_CM, Sheets
from game.files.printing.skirmish.inks import GROUND, INKS, ink_of, paint_tag
from game.files.printing.skirmish.things import (
    STRUCTURE,
    Thing,
    grounds_of,
    measures_of,
    rounded,
    things_of,
)
from game.rules.skirmish.game import AnySkirmish
from game.rules.skirmish.layout import TERRAIN_SIZES, own_picture

SCALES = (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 20, 25, 30, 40, 50, 75, 100)
GRID_STEPS, INCH_GRID_STEPS, SMALLEST_SQUARE = (5, 10, 20, 50, 100), (2, 6, 12, 24, 48), 8.0
RIM, TALLEST = 13.0, 160.0
"""The room round the plan for its measures, and the most that it takes of the page's height."""
FAR_RIM, SHORTEST_LINK = 7.0, 5.0
"""The room that the chains of measures need, and the least of a chain that a figure fits beside."""
TICK, TAG, LEGEND_LINE = 1.2, 4.4, 6.0
PICTURE_OPACITY, ZONE_OPACITY = 0.5, 0.4
MAT_OPACITY = 0.4
"""Times that of any picture: the grid and the deployment ground lie under a mat."""
TAG_SHIFT = 1.2 * TAG
ASIDE = ((0, -1), (0, 1), (1, 0), (-1, 0), (1, -1), (-1, 1), (1, 1), (-1, -1))
MEASURE = Type(7, align="centre")
THIN, GRID = Ink(stroke=INK, width=0.15), Ink(stroke="#CFC9BE", width=0.1)
SEE_THROUGH = ("zone", "entry", "exit")
CHAINED = ("zone", "token", "building", "neutral")


def print_plan(sheets: Sheets, plan: "Plan") -> None:
    """For a battlefield that has no scenario."""
    sheets.part(say("print-skirmish-plan"), say("print-skirmish-plan-advice"))
    plan.fit(sheets.body.width - 2 * RIM, TALLEST)
    plan.paint(sheets.take(plan.size[1] + 2 * RIM).centre)
    plan.paint_legend()
    print_briefing(sheets, plan.game)
    print_measures(sheets, plan)
    print_house_rules(sheets, plan.game)
    print_credit(sheets, plan.game)


def print_measures(sheets: Sheets, plan: "Plan") -> None:
    sheets.part(say("print-skirmish-measures"), say("print-skirmish-plan-advice"))
    head = [say(f"print-skirmish-head-{each}") for each in ("name", "kind", "size", "x", "y", "shape")]
    rows = [
        (
            each.tag,
            each.name,
            each.about or plan.kind_name(each.kind),
            each.size,
            *measures_of(sheets, each.outline),
        )
        for each in (*plan.things, *(ground._replace(tag="") for ground in plan.grounds))
    ]
    sheets.table((1, 4, 3.4, 1.4, 1.5, 1.5, 8), ["", *head], rows)


class Plan:
    """`structures` are the game's own. `reaches` has the radius of any `ring` and `keep-out` round each."""

    def __init__(
        self, sheets: Sheets, game: AnySkirmish, structures: Sequence[Thing], reaches: Mapping[str, float]
    ) -> None:
        self.sheets = sheets
        self.game = game
        self.layout = game.book.layout
        self.width, self.depth = (max(side, 1) for side in self.layout.table)
        self.reaches = reaches
        self.bases = [shapely.multipoints(each.outline).convex_hull for each in structures]
        self.things = [*structures, *things_of(game.opening)]
        self.grounds = list(grounds_of(game.opening))
        self.ratio, self.scale = 1, 1.0
        self.table = Area(0, 0, 0, 0)

    def fit(self, width: float, height: float) -> None:
        """Choose the largest round scale at which the table takes no more millimetres."""
        least = MM_PER_CM * max(self.width / width, self.depth / height)
        self.ratio = next((each for each in SCALES if each >= least), math.ceil(least))
        self.scale = MM_PER_CM / self.ratio

    @property
    def size(self) -> Point:
        return self.width * self.scale, self.depth * self.scale

    def kind_name(self, kind: str) -> Wording:
        """The game words its structures, and what lies round them."""
        owner = self.game.box.name if kind in (STRUCTURE, *self.reaches) else "skirmish"
        return say(f"print-{owner}-{kind}", cm=self.reaches.get(kind, 0))

    def to_paper(self, point: Point) -> Point:
        return self.table.x + point[0] * self.scale, self.table.y + point[1] * self.scale

    def _on_paper(self, points: Iterable[Point]) -> list[Point]:
        return [self.to_paper(point) for point in points]

    def _points(self, shape: shapely.Geometry) -> list[Point]:
        return self._on_paper(shapely.get_coordinates(shape).tolist())

    def paint(self, centre: Point) -> None:
        sheets = self.sheets
        self.table = Area.around(centre, *self.size)
        with sheets.clipped(self.table):
            self._paint_deployment()
        self._paint_grid()
        with sheets.clipped(self.table):
            self._paint_level()
            for thing in reversed(self.things):
                self._paint_over(thing)
            for kind, reach in self.reaches.items():
                near = shapely.union_all([base.buffer(reach) for base in self.bases])
                for ring in shapely.get_rings(shapely.get_parts(near)):
                    sheets.line(self._points(ring), INKS[kind])
            self._paint_tags()
        sheets.box(self.table, Ink(stroke=INK, width=0.5))
        self._paint_dimensions()

    def _paint_deployment(self) -> None:
        """A seat's ground, less what is too near a structure."""
        self.sheets.polygon([self.table.at(*corner) for corner in ((0, 0), (1, 0), (1, 1), (0, 1))], GROUND)
        for each in self.grounds:
            self.sheets.polygon(
                self._on_paper(each.outline), Ink(self.game.book.colours[each.seat].wash, role="wash")
            )
        for base in self.bases:
            if points := self._points(base.buffer(self.reaches.get("keep-out", 0))):
                self.sheets.polygon(points, GROUND)

    def _paint_level(self) -> None:
        """Terrain has its colour, which shows through its picture."""
        level, pixels = self.game.setup.level, self.layout.scale
        scenery = Scenery(self.sheets, level, PICTURE_OPACITY)

        def from_map(point: Point) -> Point:
            return self.to_paper((point[0] / pixels, point[1] / pixels))

        for each in level.stacked():
            if isinstance(each, Decoration):
                shown = (
                    structs.replace(each, opacity=each.opacity * MAT_OPACITY) if each is level.mat else each
                )
                scenery.paint([shown], from_map, self.table)
                continue
            if each.kind in TERRAIN_SIZES:
                look = str(each.properties.get("look", "")).strip().lower()
                # A plan with no scenario has a legend of kinds, and no key that names each look.
                ink = ink_of(each.kind, look if self.layout.is_scenario else "")
                self.sheets.polygon([from_map(point) for point in each.outline], ink)
            picture = own_picture(each.kind, each.properties, each.picture)
            if picture and picture.photo:
                scenery.paint_inside(picture, from_map, each.outline)
            elif picture:
                scenery.paint([picture], from_map, self.table)

    def _paint_over(self, thing: Thing) -> None:
        """The objects, and the edges of what hides or stops a model, whatever lies over it."""
        points, ink = self._on_paper(thing.outline), ink_of(thing.kind, colour=thing.colour)
        if thing.kind == "route":
            self.sheets.line(points, ink)
        elif thing.kind in SEE_THROUGH:
            with self.sheets.pdf.local_context(fill_opacity=ZONE_OPACITY):
                self.sheets.polygon(points, ink)
        elif thing.kind in (STRUCTURE, "building"):
            self.sheets.polygon(points, ink)
        elif thing.kind in ("impassable", "cover"):
            self.sheets.polygon(points, replace(ink, fill=None))

    def _paint_grid(self) -> None:
        sheets, table, unit = self.sheets, self.table, self.sheets.texts.unit
        least, steps = SMALLEST_SQUARE / self.scale / unit, INCH_GRID_STEPS if unit > 1 else GRID_STEPS
        step = next((each for each in steps if each >= least), math.ceil(least))
        for mark in range(0, int(self.width / unit + 1e-6) + 1, step):
            x = table.x + mark * unit * self.scale
            sheets.line([(x, table.y - TICK), (x, table.bottom)], GRID)
            sheets.write(str(mark), (x, table.y - 2 * TICK - 0.5), NOTE.aligned("centre"))
        for mark in range(0, int(self.depth / unit + 1e-6) + 1, step):
            y = table.y + mark * unit * self.scale
            sheets.line([(table.x - TICK, y), (table.right, y)], GRID)
            sheets.write(str(mark), (table.x - TICK - 0.5, y), NOTE.aligned("right"))

    def _paint_tags(self) -> None:
        """A token or a neutral is its tag. Any other that would hide its thing, or a tag, moves aside."""
        placed: list[Area] = []
        room = self.table.inset(TAG * 0.9)
        for thing in sorted((*self.things, *self.grounds), key=lambda each: len(each.outline) > 1):
            points = self._on_paper(thing.outline)
            home = points[len(points) // 2] if thing.kind == "route" else _inner_point(points)
            bounds = Area.holding(points)
            least = TAG if thing.kind in (STRUCTURE, "building") else 2 * TAG
            shows_round_it = max(bounds.width, bounds.height) > least
            steps = [(0, 0)] if len(points) == 1 else [(0, 0)] * shows_round_it + [*ASIDE]
            spots = [Area.around((home[0] + x * TAG_SHIFT, home[1] + y * TAG_SHIFT), TAG) for x, y in steps]
            free = (spot for spot in spots if room.meets(spot) and not any(map(spot.meets, placed)))
            placed.append(next(free, spots[0]))
            if not _holds(points, placed[-1].centre):
                self.sheets.line([home, placed[-1].centre], THIN)
            paint_tag(self.sheets, thing, placed[-1])

    def _paint_dimensions(self) -> None:
        """The whole table above and to the left, and chains of measures on the other sides."""
        table = self.table
        self._chain([0, self.width], table.y - RIM + GAP, across=True)
        self._chain([0, self.depth], table.x - RIM + GAP, across=False)
        for axis, offset in enumerate((table.bottom + RIM / 2, table.right + RIM / 2)):
            if len(stops := self._stops(axis)) > 2:
                self._chain(stops, offset, across=not axis)

    def _stops(self, axis: int) -> list[float]:
        """The edges of the game's structures and of deployment ground, then the objects' centres."""
        wanted = [edge for base in self.bases for edge in base.bounds[axis::2]]
        if not self.bases:
            boxes = (shapely.multipoints(each.outline).bounds for each in self.grounds)
            wanted += [edge for bounds in boxes for edge in bounds[axis::2]]
        wanted += [Area.holding(each.outline).centre[axis] for each in self.things if each.kind in CHAINED]
        stops = [0.0, (self.width, self.depth)[axis]]
        for cm in wanted:
            if 0 < cm < stops[1] and all(abs(cm - stop) * self.scale >= SHORTEST_LINK for stop in stops):
                stops.append(cm)
        return sorted(stops)

    def _chain(self, stops: list[float], offset: float, across: bool) -> None:
        def at(cm: float, aside: float = 0) -> Point:
            x, y = self.to_paper((cm, cm))
            return (x, offset + aside) if across else (offset + aside, y)

        sheets = self.sheets
        sheets.line([at(stops[0]), at(stops[-1])], THIN)
        for stop in stops:
            sheets.line([at(stop, -TICK), at(stop, TICK)], THIN)
        for start, end in pairwise(stops):
            place = at((start + end) / 2, -2 * TICK)
            link = say("print-number", number=rounded(sheets, end) - rounded(sheets, start))
            with sheets.turned(0 if across else 90, place):
                whole = say("print-cm", cm=round(end, 2))
                sheets.write(whole if len(stops) == 2 else link, place, MEASURE, (end - start) * self.scale)

    def paint_legend(self) -> None:
        sheets, book = self.sheets, self.game.book
        sheets.paragraph(say("print-skirmish-scale", ratio=str(self.ratio)), STRONG)
        kinds = ("impassable", "cover", "difficult", STRUCTURE, *self.reaches)
        entries = [(INKS[kind], self.kind_name(kind)) for kind in kinds]
        for seat, army in enumerate(book.armies):
            side = say("print-skirmish-side", number=seat + 1, army=army.label if army else "")
            entries.append(
                (Ink(book.colours[seat].wash, role="wash"), say("print-skirmish-deploys", side=side))
            )
        for first in range(0, len(entries), 3):
            band = sheets.take(LEGEND_LINE)
            for index, (ink, label) in enumerate(entries[first : first + 3]):
                x, y = band.at(index / 3, 0.5)
                sheets.box(Area(x, y - 1.8, 6, 3.6), ink)
                sheets.write(label, (x + 8, y), Type(7.5), band.width / 3 - 10, needed=False)
        sheets.y += GAP / 2


def _holds(points: list[Point], at: Point) -> bool:
    return len(points) > 2 and bool(shapely.contains_xy(shapely.make_valid(shapely.Polygon(points)), *at))


def _inner_point(points: list[Point]) -> Point:
    """The middle, unless the outline bends round it."""
    shape = shapely.make_valid(shapely.Polygon(points)) if len(points) > 2 else shapely.multipoints(points)
    inner = shape.centroid if shape.contains(shape.centroid) else shape.representative_point()
    return inner.x, inner.y
