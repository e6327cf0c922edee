"""Finding a base's way round obstacles. This is a help to players and bots, and no rule."""

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from heapq import heappop, heappush
from itertools import islice, repeat, takewhile
from math import dist

from msgspec import Struct

from game.core.geometry import OVERLAP, Point, Shape, cm, crossed, near
from game.core.geometry.paths import Paths
from game.core.geometry.queries import Squares, is_clear
from game.rules.skirmish.actions import MOST_WAYPOINTS, Route
from game.rules.skirmish.field import Field
from game.rules.skirmish.ground import Ground
from game.rules.skirmish.state import Model

MOST_CORNERS = 160
LAST_CORNERS = 6
"""How many corners are tried for a route's last leg."""
HUGGING = 2.5
"""A leg this short may cut in towards the obstacle that it rounds, to reach a place beside it."""
GRAZE = 0.05
SHORE = 0.3
"""How far outside difficult terrain a base's centre passes when it goes round."""


class Way(Struct, frozen=True):
    route: Route
    cost: float


AT_THE_START = Way((), 0.0)


class Corner(Struct, frozen=True):
    """A turning point beside an obstacle, with the offsets to its two neighbours round that obstacle."""

    at: Point
    before: Point
    after: Point

    def rounds(self, point: Point, length: float) -> bool:
        """Whether the line to a point skirts the obstacle. A shortest way uses no other kind of leg."""
        dx, dy = point[0] - self.at[0], point[1] - self.at[1]
        first = dx * self.before[1] - dy * self.before[0]
        second = dx * self.after[1] - dy * self.after[0]
        return first * second >= 0 or abs(first) <= GRAZE * length or abs(second) <= GRAZE * length


def _corner_of(ring: list[Point], index: int) -> Corner:
    (x, y), before, after = ring[index], ring[index - 1], ring[(index + 1) % len(ring)]
    return Corner((x, y), (before[0] - x, before[1] - y), (after[0] - x, after[1] - y))


class Roads:
    """The corners near a unit and the legs between them, shared by its bases of one size."""

    def __init__(
        self,
        field: Field,
        obstacles: list[Shape],
        radius: float,
        starts: Sequence[Point],
        reach: float,
        most_corners: int = MOST_CORNERS,
    ) -> None:
        self.field = field
        self.obstacles = obstacles
        self.radius = radius
        self.starts = starts
        self.reach = reach
        self._squares = Squares(obstacles)
        self._most_corners = most_corners
        self._neighbours: dict[int, list[tuple[int, float]]] = {}
        self._costs: dict[tuple[int, int], float | None] = {}

    @cached_property
    def corners(self) -> list[Corner]:
        rings = [ring for shape in self.obstacles for ring in shape.corners(self.radius)]
        rings += [ring for area in self.field.ground.difficult for ring in area.corners(SHORE)]
        points = [(ring, index) for ring in rings for index in range(len(ring))]
        spots = [at for ring in rings for at in ring]
        aways = list(map(min, zip(*(map(dist, spots, repeat(start)) for start in self.starts), strict=True)))
        nearest = takewhile(
            lambda each: aways[each] < self.reach, sorted(range(len(spots)), key=aways.__getitem__)
        )
        clear = (_corner_of(*points[each]) for each in nearest if self.fits(spots[each]))
        return list(islice(clear, self._most_corners))

    def fits(self, at: Point) -> bool:
        close = self._squares.near(at, self.radius)
        return is_clear(close, at, self.radius) and self.field.over_edge(at, self.radius) <= OVERLAP

    def leg(self, start: Point, end: Point) -> float | None:
        """The cost of a straight leg, if it is open."""
        return None if crossed(self.obstacles, start, end, self.radius) else self.field.leg_cost(start, end)

    def neighbours(self, index: int) -> list[tuple[int, float]]:
        """The corners worth going to from one, with the distance to each."""
        if index not in self._neighbours:
            here = self.corners[index]
            self._neighbours[index] = [
                (number, length)
                for number, there in enumerate(self.corners)
                if 0 < (length := dist(here.at, there.at)) < self.reach
                and here.rounds(there.at, length)
                and there.rounds(here.at, length)
            ]
        return self._neighbours[index]

    def between(self, first: int, second: int) -> float | None:
        if (first, second) not in self._costs:
            self._costs[first, second] = self.leg(self.corners[first].at, self.corners[second].at)
        return self._costs[first, second]


class Router:
    """One base's ways. The search over corners goes only as far as the places that are asked about."""

    def __init__(self, roads: Roads, model: Model) -> None:
        self.roads = roads
        self.start = model.at
        self._reached: list[tuple[Corner, Way]] = []
        self._unreached = _search(roads, model.at)

    def reached(self) -> Iterator[tuple[Corner, Way]]:
        """The cheapest first."""
        yield from self._reached
        for found in self._unreached:
            self._reached.append(found)
            yield found

    def way_to(self, end: Point, limit: float) -> Way | None:
        """The cheapest way found to a place where the base fits, if it costs `limit` or less."""
        crow = dist(self.start, end)
        if cm(crow) > limit:
            return None
        straight = self.roads.leg(self.start, end)
        if straight is not None and cm(straight) <= limit:
            return Way((end,), straight)
        for before in islice(self._last_corners(end, limit), LAST_CORNERS):
            leg = self.roads.leg(before.route[-1], end)
            if leg is not None and cm(before.cost + leg) <= limit:
                return Way((*before.route, end), before.cost + leg)
        return None

    def _last_corners(self, end: Point, limit: float) -> Iterator[Way]:
        """Those with the shortest way on to the end come first."""
        hopes: list[tuple[float, int, Way]] = []
        for rank, (corner, way) in enumerate(self.reached()):
            if way.cost > limit:
                break
            while hopes and hopes[0][0] <= way.cost:
                yield heappop(hopes)[2]
            length = dist(corner.at, end)
            if way.cost + length <= limit and (length < HUGGING or corner.rounds(end, length)):
                heappush(hopes, (way.cost + length, rank, way))
        yield from (way for _, _, way in sorted(hopes))


def _search(roads: Roads, start: Point) -> Iterator[tuple[Corner, Way]]:
    """Dijkstra's search. A leg is queued at its bare length, and measured only if its turn comes."""
    corners = roads.corners
    ways: dict[int, Way] = {}
    queue: list[tuple[float, int, int, bool]] = []
    for index, corner in enumerate(corners):
        length = dist(start, corner.at)
        if length < roads.reach and (length < HUGGING or corner.rounds(start, length)):
            heappush(queue, (length, index, -1, False))
    while queue:
        cost, index, previous, measured = heappop(queue)
        if index in ways:
            continue
        before = ways.get(previous, AT_THE_START)
        if not measured:
            leg = roads.between(previous, index) if before.route else roads.leg(start, corners[index].at)
            if leg is not None and before.cost + leg < roads.reach and len(before.route) < MOST_WAYPOINTS - 1:
                heappush(queue, (before.cost + leg, index, previous, True))
            continue
        ways[index] = Way((*before.route, corners[index].at), cost)
        yield corners[index], ways[index]
        for number, length in roads.neighbours(index):
            if number not in ways and cost + length < roads.reach:
                heappush(queue, (cost + length, number, index, False))


def routers(
    field: Field, models: Sequence[Model], obstacles: list[Shape], reach: float, most_corners: int
) -> list[Router]:
    """A router for each model."""
    starts = [model.at for model in models]
    roads = {}
    for radius in {model.radius for model in models}:
        close = dict.fromkeys(shape for start in starts for shape in near(obstacles, start, reach + radius))
        roads[radius] = Roads(field, list(close), radius, starts, reach, most_corners)
    return [Router(roads[model.radius], model) for model in models]


def paths_of(field: Field, radius: float, walls_only: bool = False) -> Paths:
    """The ways over the terrain, however many turns they take. Models move, so they are left out."""
    factor = 1.0 if walls_only else field.options.difficult_factor
    return _paths(field.ground, field.state.table, factor, radius)


@lru_cache(maxsize=8)
def _paths(ground: Ground, table: Point, factor: float, radius: float) -> Paths:
    return Paths(table, ground.impassable, ground.difficult, factor, radius)
