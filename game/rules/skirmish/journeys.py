"""The first turn in which a side could be somewhere, if nothing but the terrain were in its way.

Every doubt is settled in the side's favour, so that what is called too far really is.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product
from math import ceil, dist, inf
from typing import NamedTuple

import shapely
from msgspec.structs import replace

from game.core.effects import Effect, all_effects
from game.core.geometry import CONTACT, Area, Point, Shape, rectangle
from game.core.geometry.paths import CLEARANCE, SMOOTHING, Paths
from game.core.names import plain
from game.rules.skirmish.book import Book
from game.rules.skirmish.deployment import deployment_areas
from game.rules.skirmish.field import Field
from game.rules.skirmish.moving import allowance
from game.rules.skirmish.opening import reserve_of
from game.rules.skirmish.routing import paths_of
from game.rules.skirmish.state import ON_CALL, Unit

PACE_OPTIONS = ("turns", "run_factor", "assault_factor", "difficult_factor")
SQUEEZE = CLEARANCE + 2 * SMOOTHING
"""A base is taken to be so much narrower, to make up for the room that `Paths` keeps from walls."""
SHORT_CUTS = 0.9
"""`Paths` turns only at corners, so a player may cross rough ground in this share of its way."""
START_POINTS, GOAL_POINTS, CLOSEST_POINTS = 60, 12, 1.0


class Traveller(NamedTuple):
    """A base that sets out from `start` in its `turn`. It can attack from `range` away."""

    start: shapely.Geometry
    turn: int
    radius: float
    pace: float
    range: float


def effects_in(book: Book) -> list[Effect]:
    lists = [each.do for each in book.setup.all_components()] + [rule.do for rule in book.setup.rules]
    return list(all_effects(effect for effects in lists for effect in effects))


def may_hasten(book: Book) -> bool:
    """Whether a rule or a spell could lengthen a move or the battle."""
    rules, changes = book.setup.rules, (each for each in effects_in(book) if each.effect == "modify")
    moves = (rule.modify.get("move", 0) for rule in rules)
    return (
        any(isinstance(by, str) or by > 0 for by in moves)
        or any(key in rule.settings for rule in rules for key in PACE_OPTIONS)
        or any(each.details["stat"] == "move" and (each.count > 0 or each.count_of) for each in changes)
    )


def ground_of(shape: Shape) -> shapely.Geometry:
    if isinstance(shape, Area) and len(set(shape.outline)) > 2:
        return shapely.make_valid(shapely.Polygon(shape.outline))
    return shapely.Point(shape.centre).buffer(max(shape.reach, CONTACT))


class Journeys:
    """`field` is the opening. Structures can be felled, so they bar no way."""

    def __init__(self, field: Field) -> None:
        self.field = field
        self.is_hastened = may_hasten(field.book)
        self._calls = [each.details for each in effects_in(field.book) if each.effect == "spawn"]
        self._arrival = cache(self._find_arrival)
        self._travellers = {unit.id: self._traveller(unit) for unit in field.state.units if unit.bases}

    def _traveller(self, unit: Unit) -> Traveller:
        book, reserve = self.field.book, reserve_of(self.field, unit.id)
        called = plain(reserve.name) if reserve else ""
        calls = [each for each in self._calls if called and plain(each["reserve"]) == called]
        zones = tuple(replace(zone, holder=unit.side) for zone in self.field.state.zones)
        areas = deployment_areas(self.field.after(replace(self.field.state, zones=zones)), unit)
        if any(each["at"] for each in calls):
            areas = [rectangle(0, 0, *self.field.state.table)]
        radius, weapon = max(min(unit.bases) - SQUEEZE, CONTACT), book.profile(unit.id).weapon
        ranges = [weapon.range if weapon else 0, *(each.range for each in book.spells_of(unit.id).values())]
        return Traveller(
            start=shapely.union_all([shapely.buffer(ground_of(area), -radius) for area in areas]),
            turn=1 if calls else max(unit.arrives, 1),
            radius=radius,
            pace=max(allowance(self.field, unit.id, kind) for kind in ("walk", "run", "assault")),
            range=max(ranges),
        )

    def ever_comes(self, unit: str) -> bool:
        traveller = self._travellers.get(unit)
        return traveller is not None and traveller.turn != ON_CALL and not shapely.is_empty(traveller.start)

    def sets_out(self, unit: str) -> int:
        return self._travellers[unit].turn

    def first_turn(
        self, units: Sequence[str], stops: Sequence[shapely.Geometry], from_afar: bool = False
    ) -> float:
        """In which one of the units has touched each of the stops in order, or infinity if it has no way.

        The search ends with any turn of the battle, even if there might be an earlier one.
        """
        best, last = inf, self.field.options.turns
        travellers = dict.fromkeys(self._travellers[unit] for unit in units)
        for traveller in sorted(travellers, key=lambda each: (each.turn, -each.pace)):
            best = min(best, self._arrival(traveller, tuple(stops), traveller.range if from_afar else 0))
            if best <= last:
                break
        return best

    def _find_arrival(self, traveller: Traveller, stops: Sequence[shapely.Geometry], away: float) -> float:
        paths, start, turn = paths_of(self.field, traveller.radius), traveller.start, traveller.turn - 1
        for stop in stops:
            goal = shapely.buffer(stop, traveller.radius + 2 * SQUEEZE + CONTACT + away)
            linked = list(_linked(paths, start, goal))
            if not linked:
                return inf
            if not self.is_hastened:
                enough = (self.field.options.turns - turn) * traveller.pace if stop is stops[-1] else 0
                way = min(_shortest_way(paths, *ends, enough) for ends in linked)
                turn += min(max(1, ceil(way / max(traveller.pace, CONTACT))), ON_CALL)
            start = shapely.union_all([end for _, end in linked])
        return 1 if self.is_hastened else turn


def _linked(
    paths: Paths, start: shapely.Geometry, goal: shapely.Geometry
) -> Iterator[tuple[shapely.Geometry, shapely.Geometry]]:
    """Their parts in each stretch of open ground that has some of both."""
    for ground in shapely.get_parts(paths.open_ground):
        first, last = shapely.intersection(ground, start), shapely.intersection(ground, goal)
        if first.area and last.area:
            yield first, last


def _shortest_way(paths: Paths, start: shapely.Geometry, goal: shapely.Geometry, enough: float) -> float:
    """No way is shorter, unless this one is within `enough`."""
    first, last = ((x, y) for x, y in shapely.shortest_line(start, goal).coords)
    straight = dist(first, last)
    if 0 < enough < straight or (best := paths.length(first, last)) <= max(enough, straight + CONTACT):
        return straight
    (starts, start_step), (goals, goal_step) = _round(start, START_POINTS), _round(goal, GOAL_POINTS)
    for ends in sorted(product(starts, goals), key=lambda ends: dist(*ends)):
        if best <= max(enough, dist(*ends)):
            break
        best = min(best, paths.length(*ends))
    # The ground is linked, so a way that was not found is only too fine for the search.
    return straight if best == inf else max(straight, best * SHORT_CUTS - (start_step + goal_step) / 2)


def _round(ground: shapely.Geometry, count: int) -> tuple[list[Point], float]:
    """About so many points along its edges, and the step between them."""
    step = max(float(shapely.length(ground)) / count, CLOSEST_POINTS)
    rings = shapely.get_rings(shapely.get_parts(ground))
    points = (ring.interpolate(step * index) for ring in rings for index in range(ceil(ring.length / step)))
    return [(point.x, point.y) for point in points], step
