"""The places round a column: puppets appear in them, and go home to them (A6, A10, A14)."""

from collections.abc import Sequence
from math import dist

from msgspec.structs import replace

from game.core.geometry import CONTACT, OVERLAP, Point, cm, kept, near, within
from game.rules.antigemme import events
from game.rules.antigemme.field import Draft, Field
from game.rules.antigemme.puppet_ways import Walker, ZoneRoads
from game.rules.antigemme.state import PUPPET, PUPPET_UNITS, Puppet
from game.rules.skirmish.actions import Route
from game.rules.skirmish.deployment import new_ids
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
    dice = [draft.chance.die(draft.purpose("appear", index)) for _ in range(draft.options.appear_dice)]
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
    if not draft.field.standing:
        for puppet in [model for model in draft.state.models if isinstance(model, Puppet)]:
            vanish(draft, puppet, "columns_fallen")
