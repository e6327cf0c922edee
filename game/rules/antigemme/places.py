"""The places round a column, and the ways that its puppets take within their zone (A6, A9, A10, A14)."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import pairwise
from math import dist, fsum

from msgspec.structs import replace

from game.core.geometry import CONTACT, OVERLAP, Point, Shape, cm, crossed, kept, near, towards, within
from game.core.geometry.queries import is_clear
from game.rules.antigemme import events
from game.rules.antigemme.field import Draft, Field
from game.rules.antigemme.state import PUPPET, PUPPET_UNITS, Puppet
from game.rules.skirmish.actions import Route
from game.rules.skirmish.deployment import new_ids
from game.rules.skirmish.routing import Roads, Router, Way
from game.rules.skirmish.state import Model

SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))
COVERED = -0.01
"""A place is blocked from this gap down: touching leaves it free."""


def places_of(field: Field, index: int) -> list[list[Point]]:
    """The centres of a column's places, side by side."""
    options = field.options
    (x, y), out = field.state.columns[index].at, (options.column_base + options.puppet_base) / 2
    count = options.places_per_side
    shifts = [(place - (count - 1) / 2) * options.puppet_base for place in range(count)]
    return [[kept(x + dx * out - dy * by, y + dy * out + dx * by) for by in shifts] for dx, dy in SIDES]


def _open_places(field: Field, index: int, radius: float, mover: Model | None = None) -> list[Point]:
    """The free places on the sides that hold the fewest puppets, of the sides that have any free."""
    column = field.column_base(index)
    reach = column.reach + field.options.puppet_base * field.options.places_per_side + radius
    bases = [base for base in near(field.bases, column.centre, reach) if field.bases[base] != mover]
    puppets = [base.centre for base in bases if field.bases[base].is_neutral]
    solids = [*bases, *(wall for wall in field.walls if wall is not column)]
    by_count: dict[int, list[Point]] = {}
    for side in places_of(field, index):
        count = sum(dist(at, puppet) <= CONTACT for at in side for puppet in puppets)
        for at in side:
            inside = field.over_edge(at, radius) <= OVERLAP and column.gap(at, radius) >= -OVERLAP
            if inside and not within(solids, at, radius, COVERED):
                by_count.setdefault(count, []).append(at)
    return by_count[min(by_count)] if by_count else []


def roll_for_puppets(draft: Draft, index: int) -> int:
    """Returns how many appeared."""
    count = draft.field.for_unit(PUPPET_UNITS[index]).options.appear_dice
    dice = [draft.chance.die(draft.purpose("appear", index)) for _ in range(count)]
    return appear(draft, index, sum(dice), dice)


def appear(draft: Draft, index: int, count: int, dice: Sequence[int] = ()) -> int:
    radius = cm(draft.options.puppet_base / 2)
    born: list[Puppet] = []
    while len(born) < count and (free := _open_places(draft.field, index, radius)):
        at = draft.chance.pick(free, draft.purpose("place", index))
        number = draft.state.puppets_made + 1
        [name] = new_ids(draft.field, PUPPET, [number])
        born.append(Puppet(name, PUPPET_UNITS[index], PUPPET, at, radius, draft.options.puppet_health, index))
        draft.change(models=(*draft.state.models, born[-1]), puppets_made=number)
    spots, ids = tuple(puppet.at for puppet in born), tuple(puppet.id for puppet in born)
    draft.emit(events.Appear(index, count, tuple(dice), spots, ids))
    return len(born)


def move_puppet(
    draft: Draft, puppet: Puppet, route: Route, why: events.PuppetsAim, fighter: Model | None = None
) -> None:
    draft.put(replace(puppet, at=route[-1]))
    prey = (fighter.id, fighter.unit) if fighter else (None, None)
    draft.emit(events.PuppetMove(puppet.id, puppet.column, (puppet.at, *route), why, *prey))


def vanish(draft: Draft, puppet: Puppet, why: events.VanishCause) -> None:
    draft.remove(puppet)
    draft.emit(events.Vanish(puppet.id, puppet.column, puppet.at, why))


def go_home(draft: Draft, index: int) -> None:
    field = draft.field
    if not field.state.columns[index].ps or field.fighters_in_zone(index):
        return
    column, places = field.column_base(index), [at for side in places_of(field, index) for at in side]
    away = [
        puppet
        for puppet in field.puppets_of(index)
        if not field.touching(puppet) and all(dist(puppet.at, at) > CONTACT for at in places)
    ]
    for puppet in sorted(away, key=lambda puppet: column.gap(puppet.at, puppet.radius)):
        free = _open_places(draft.field, index, puppet.radius, puppet)
        roads = ZoneRoads(draft.field, index, [puppet])
        if not free:
            vanish(draft, puppet, "no_place")
        elif way := Walker(roads, draft.field, puppet).shortest(free, roads.reach):
            move_puppet(draft, puppet, way.route, "home")


def vanish_if_all_fell(draft: Draft) -> None:
    if not draft.field.standing_columns:
        for puppet in [model for model in draft.state.models if isinstance(model, Puppet)]:
            vanish(draft, puppet, "columns_fallen")


STRIDE = 0.25
"""A puppet that cannot go its whole Move tries this much less, and so on."""
LONGEST_WAY = 3
"""No way is looked for that is longer than this many times the width of the zone."""


class ZoneRoads(Roads):
    """The ways of a column's puppets. They pass through each other, so one's move changes no way."""

    field: Field

    def __init__(self, field: Field, index: int, puppets: Sequence[Model]) -> None:
        self.index, field = index, field.for_unit(puppets[0].unit)
        column, radius = field.column_base(index), max(puppet.radius for puppet in puppets)
        extent = column.reach + field.options.zone + 2 * radius
        fighters = [base for base, model in field.bases.items() if not model.is_neutral]
        obstacles: list[Shape] = near([*fighters, *field.walls], column.centre, extent)
        longest = LONGEST_WAY * 2 * extent * field.options.difficult_factor
        super().__init__(field, obstacles, radius, [puppet.at for puppet in puppets], longest)
        self._fits: dict[Point, bool] = {}

    def fits(self, at: Point) -> bool:
        # A zone is convex, so a leg between two points in it stays in it.
        if at not in self._fits:
            self._fits[at] = super().fits(at) and self.field.in_zone(self.index, at, self.radius)
        return self._fits[at]


class Walker:
    """One puppet, among the others as they stand in `field`."""

    def __init__(self, roads: ZoneRoads, field: Field, puppet: Model) -> None:
        self.roads = roads
        self.start = puppet.at
        self.radius = puppet.radius
        self.router = Router(roads, puppet)
        self.friends = [
            base for base, each in field.bases.items() if type(each.side) is str and each is not puppet
        ]

    def may_stand(self, at: Point) -> bool:
        return is_clear(self.friends, at, self.radius) and self.roads.fits(at)

    def shortest(
        self, ends: Iterable[Point], limit: float, suits: Callable[[Point], bool] = bool
    ) -> Way | None:
        """The shortest way to any of the ends that `suits`, if it costs `limit` or less."""
        best = None
        for end in sorted(ends, key=partial(dist, self.start)):
            if cm(dist(end, self.start)) > limit:
                break
            way = self.router.way_to(end, limit) if suits(end) else None
            if way and (best is None or way.cost < best.cost):
                best, limit = way, cm(way.cost)
        return best

    def part_of(self, route: Route, move: float) -> Route | None:
        """As much of a route as the Move pays for, to a place where the puppet may stand."""
        field = self.roads.field
        length = min(move, fsum(dist(*leg) for leg in pairwise([self.start, *route])))
        while length >= STRIDE:
            part = _cut(self.start, route, length)
            if (
                self.may_stand(part[-1])
                and self._is_open(part)
                and field.route_cost(self.start, part) <= move
            ):
                return part
            length -= STRIDE
        return None

    def _is_open(self, route: Route) -> bool:
        return all(
            not crossed(self.roads.obstacles, *leg, self.roads.radius)
            for leg in pairwise([self.start, *route])
        )


def _cut(start: Point, route: Route, length: float) -> Route:
    for index, (here, there) in enumerate(pairwise([start, *route])):
        if length < dist(here, there):
            return (*route[:index], towards(here, there, length))
        length -= dist(here, there)
    return route
