"""Finding a unit room to deploy. Like routing, this is a help and no rule."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from heapq import heappop, heappush
from itertools import islice
from math import ceil, dist, sqrt
from typing import Generic

from msgspec import Struct
from msgspec.structs import replace

from game.core.geometry import Area, Disc, Point, disc, kept, turned, within
from game.core.geometry.queries import Squares, is_clear
from game.core.messages import Refusal, refuse
from game.rules.skirmish.actions import Deploy
from game.rules.skirmish.deployment import Site, check_places, in_reserve, model_ids
from game.rules.skirmish.field import F, Field
from game.rules.skirmish.layout import bearing_of
from game.rules.skirmish.routing import paths_of
from game.rules.skirmish.settling import beside, nudged
from game.rules.skirmish.state import FARTHEST, Mark, Model, State

RANK_GAP = 0.5
SINGLE_RANK = 3
GRID_STEPS = (6.0, 1.0)
"""A coarse search finds room at once on most tables; a fine one follows if it does not."""
MOST_GRID_LINES = 120
FAIR_DETOUR = 10.0
"""A way that is longer than the straight line by no more than this is not held against a place."""
WAY_WEIGHT = 3.0
"""How far a unit will stand from its wish, to save a centimetre of a way that goes farther round."""
MOST_PLACES = 12
"""How many places are tried for one that has no wall through the middle of the unit."""


class Placement(Struct, frozen=True):
    """A deployment, with the judge's answer on its places: they are legal if `refusal` is None."""

    action: Deploy
    refusal: Refusal | None = None


class Placer(Generic[F]):
    """Places one unit that has yet to deploy, whether or not it is its turn."""

    def __init__(self, field: F, unit: str) -> None:
        self.field = field.for_unit(unit)
        self.unit = field.units[unit]
        self.site = Site(field, self.unit)
        self._solids = Squares(self.site.solids)

    def at(self, pointer: Point, turn: float = 0.0) -> Placement:
        """The unit in ranks round the pointer, turned clockwise by `turn` degrees, and settled."""
        wishes = self._ranks(pointer, turn)
        first = self._first_clear(nudged(wishes[0]), self.unit.bases[0], [])
        placed = self._gather(first, wishes) if first else []
        if len(placed) < len(wishes):
            return self._judged(wishes)
        return self._judged(base.centre for base in placed)

    def adjust(self, placement: Placement, index: int, pointer: Point) -> Placement:
        """A placement with one base put elsewhere."""
        points = list(placement.action.points)
        bases = [disc(at, radius) for at, radius in zip(points, self.unit.bases, strict=True)]
        others = bases[:index] + bases[index + 1 :]
        points[index] = self._first_clear(nudged(pointer), self.unit.bases[index], others) or kept(*pointer)
        return self._judged(points)

    def automatic(self, wish: Point | None = None) -> Deploy | None:
        """A place near `wish`, or else in the unit's own stretch of the front. None if there is no room."""
        if wish:
            return next(self.places_near(wish), None)
        return self.leading_to([shape.centre for shape in self.field.standing], self.post())

    def places_near(self, wish: Point) -> Iterator[Deploy]:
        """The nearest first."""
        return self._places(lambda spots: sorted(spots, key=lambda at: dist(at, wish)))

    def any_place(self) -> Deploy | None:
        """The quickest way to know whether there is room."""
        return self.automatic(self.post())

    def leading_to(self, goals: Sequence[Point], wish: Point) -> Deploy | None:
        """A place near `wish`, but not one from which the goals are a long way round."""
        places = self._places(lambda spots: self._by_way(spots, goals, wish))
        split = []
        for place in islice(places, MOST_PLACES):
            detours = [self.detour(at, goals) for at in place.points]
            if max(detours) <= detours[0] + FAIR_DETOUR:
                return place
            split.append(place)
        return next(iter(split), None)

    def is_direct(self, place: Deploy, goals: Sequence[Point]) -> bool:
        return all(self.detour(at, goals) <= FAIR_DETOUR for at in place.points)

    def way(self, at: Point, goals: Sequence[Point]) -> float:
        """The length of the way to the nearest of the goals."""
        paths = paths_of(self.field, max(self.unit.bases))
        return min((min(paths.length(at, goal), FARTHEST) for goal in goals), default=0.0)

    def detour(self, at: Point, goals: Sequence[Point]) -> float:
        return self.way(at, goals) - min((dist(at, goal) for goal in goals), default=0.0)

    def _by_way(self, spots: Iterable[Point], goals: Sequence[Point], wish: Point) -> Iterator[Point]:
        """The nearest to `wish` first, with a long way counted against each. Few need measuring."""
        is_bad_wish = self.detour(wish, goals) > FAIR_DETOUR
        queue = sorted((dist(at, wish), index, at, False) for index, at in enumerate(spots))
        while queue:
            away, index, at, measured = heappop(queue)
            if measured:
                yield at
            elif self._is_clear(at, self.unit.bases[0], []):
                counts = is_bad_wish or self.detour(at, goals) > FAIR_DETOUR
                heappush(queue, (away + counts * WAY_WEIGHT * self.way(at, goals), index, at, True))

    def _places(self, ordered: Callable[[Iterable[Point]], Iterable[Point]]) -> Iterator[Deploy]:
        radius = self.unit.bases[0]
        for step in GRID_STEPS:
            too_small: list[Disc] = []
            for at in ordered(self._grid(step)):
                if within(too_small, at, 0.0, -radius / 2) or not self._is_clear(at, radius, []):
                    continue
                wishes = self._ranks(at, 0.0)
                dx, dy = at[0] - wishes[0][0], at[1] - wishes[0][1]
                placed = self._gather(at, [kept(x + dx, y + dy) for x, y in wishes])
                if len(placed) == len(wishes):
                    yield Deploy(self.unit.id, tuple(base.centre for base in placed))
                else:
                    too_small += placed

    def post(self) -> Point:
        """Units spread along the front in the order of their army, the first in the middle."""
        width, height = self.field.state.table
        army = [unit.id for unit in self.field.state.units if unit.side == self.unit.side]
        place = army.index(self.unit.id)
        layout = self.field.book.layout
        turn, areas = bearing_of(layout.edges[self.unit.side]), self.site.areas
        front = height if layout.edges[self.unit.side][0] else width
        across = (place + 1) // 2 * (-1) ** place * front / (len(army) + 1)
        if layout.is_scenario and not self.site.scout and areas and self.site.ground != "half":
            return _spread_over(areas[place % len(areas)], turned((across / front, 0), turn))
        dx, dy = turned((across, self.field.front_distance()), turn)
        return width / 2 + dx, height / 2 + dy

    def _grid(self, step: float) -> Iterator[Point]:
        width, height = self.field.state.table
        radius = self.unit.bases[0]
        bounds = [area.bounds for area in self.site.areas]
        if not bounds:
            return
        left, top = (max(min(box[side] for box in bounds), 0) + radius for side in (0, 1))
        right = min(max(box[2] for box in bounds), width) - radius
        bottom = min(max(box[3] for box in bounds), height) - radius
        for x in _spread(left, right, step):
            for y in _spread(top, bottom, step):
                yield kept(x, y)

    def _ranks(self, centre: Point, turn: float) -> list[Point]:
        """The front rank faces the enemy, with the leader in its middle."""
        count = len(self.unit.bases)
        files = count if count <= SINGLE_RANK else ceil(count / max(round(sqrt(count / 2)), 2))
        pitch = 2 * max(self.unit.bases) + min(RANK_GAP, self.field.options.cohesion / 2)
        order = sorted(range(files), key=lambda file: abs(file - (files - 1) / 2))
        spots = []
        for index in range(count):
            rank, file = divmod(index, files)
            offset = (order[file] - (files - 1) / 2) * pitch, (rank - (ceil(count / files) - 1) / 2) * pitch
            dx, dy = turned(offset, turn + bearing_of(self.field.book.layout.edges[self.unit.side]))
            spots.append(kept(centre[0] + dx, centre[1] + dy))
        return spots

    def _gather(self, first: Point, wishes: list[Point]) -> list[Disc]:
        """Chain on as many bases as there is room for."""
        cohesion = self.field.options.cohesion
        placed = [disc(first, self.unit.bases[0])]
        for wish, radius in zip(wishes[1:], self.unit.bases[1:], strict=True):
            in_rank = within(placed, wish, radius, cohesion) and self._is_clear(wish, radius, placed)
            at: Point | None = wish
            if not in_rank:
                at = self._first_clear(beside(placed, radius, cohesion, wish), radius, placed)
            if at is None:
                break
            placed.append(disc(at, radius))
        return placed

    def _first_clear(self, spots: Iterable[Point], radius: float, placed: list[Disc]) -> Point | None:
        return next((at for at in spots if self._is_clear(at, radius, placed)), None)

    def _is_clear(self, at: Point, radius: float, placed: list[Disc]) -> bool:
        return (
            is_clear(placed, at, radius)
            and is_clear(self._solids.near(at, radius), at, radius)
            and self.site.check("", at, radius) is None
        )

    def _judged(self, spots: Iterable[Point]) -> Placement:
        points = tuple(spots)
        return Placement(Deploy(self.unit.id, points), check_places(self.field, self.unit, points))


def _spread_over(area: Area, share: Point) -> Point:
    """The point that is so many widths and heights from its centre."""
    left, top, right, bottom = area.bounds
    return area.centre[0] + share[0] * (right - left), area.centre[1] + share[1] * (bottom - top)


def _spread(low: float, high: float, step: float) -> list[float]:
    if high < low:
        return []
    lines = min(max(ceil((high - low) / step), 1), MOST_GRID_LINES)
    return [low + (high - low) * line / lines for line in range(lines + 1)]


def check_no_room(field: Field, unit: str) -> Refusal | None:
    """A unit may withdraw only if it cannot deploy."""
    placer = Placer(field, unit)
    found = placer.any_place()
    if found is None:
        return None
    bases = zip(found.points, field.units[unit].bases, strict=True)
    room = tuple(Mark("base", (at,), radius) for at, radius in bases)
    return refuse(field.terms.deployment_rule, "room_to_deploy", room, unit=field.book.unit_name(unit))


def with_deployed(field: Field, action: Deploy) -> State:
    """The state with a unit's models on the table, so that it is no longer a reserve."""
    unit, health = field.units[action.unit], field.book.profile(action.unit).health
    models = tuple(
        Model(name, unit.id, unit.side, at, radius, health)
        for name, at, radius in zip(model_ids(field, unit), action.points, unit.bases, strict=True)
    )
    state = replace(field.state, models=field.state.models + models)
    if not unit.arrives:
        return state
    return replace(
        state, units=tuple(replace(each, arrives=0) if each is unit else each for each in state.units)
    )


def place_army(field: Field, seat: int) -> dict[str, Deploy | None]:
    """Places for all of a seat's units that have yet to deploy, clear of each other; scouts last."""
    return dict(army_places(field, seat))


def army_places(field: Field, seat: int, by_way: bool = True) -> Iterator[tuple[str, Deploy | None]]:
    """Without `by_way`, any room will do, wherever it leads."""
    waiting = [unit.id for unit in in_reserve(field) if unit.side == seat]
    for unit in sorted(waiting, key=lambda unit: field.book.profile(unit).scout):
        placer = Placer(field, unit)
        action = placer.automatic(None if by_way else placer.post())
        yield unit, action
        if action:
            field = field.after(with_deployed(field, action))
