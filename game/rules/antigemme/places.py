"""The places round a column: puppets appear in them, and go home to them (A6, A10, A14)."""

from math import dist

from msgspec.structs import replace

from game.core.geometry import CONTACT, OVERLAP, Point, cm, kept, near, within
from game.rules.antigemme.actions import Route
from game.rules.antigemme.deployment import new_ids
from game.rules.antigemme.field import Field
from game.rules.antigemme.puppet_ways import Walker, ZoneRoads
from game.rules.antigemme.state import PUPPET, PUPPET_UNITS, Model
from game.rules.antigemme.step import Step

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
    puppets = [base.centre for base in bases if field.bases[base].is_puppet]
    solids = [*bases, *(wall for wall in field.walls if wall is not column)]
    by_count: dict[int, list[Point]] = {}
    for side in places_of(field, index):
        count = sum(dist(at, puppet) <= CONTACT for at in side for puppet in puppets)
        for at in side:
            inside = field.over_edge(at, radius) <= OVERLAP and column.gap(at, radius) >= -OVERLAP
            if inside and not within(solids, at, radius, COVERED):
                by_count.setdefault(count, []).append(at)
    return by_count[min(by_count)] if by_count else []


def roll_for_puppets(step: Step, index: int) -> int:
    """Returns how many appeared."""
    dice = [step.chance.die(step.purpose("appear", index)) for _ in range(step.options.appear_dice)]
    return appear(step, index, sum(dice), dice)


def appear(step: Step, index: int, count: int, dice: list[int]) -> int:
    radius = cm(step.options.puppet_base / 2)
    born: list[Model] = []
    while len(born) < count and (free := _open_places(step.field, index, radius)):
        at = step.chance.pick(free, step.purpose("place", index))
        number = step.state.puppets_made + 1
        [name] = new_ids(step.field, PUPPET, [number])
        born.append(Model(name, PUPPET_UNITS[index], PUPPET, at, radius, step.options.puppet_health, index))
        step.change(models=(*step.state.models, born[-1]), puppets_made=number)
    spots, ids = [list(puppet.at) for puppet in born], [puppet.id for puppet in born]
    step.emit("appear", column=index, roll=count, dice=dice, at=spots, puppets=ids)
    return len(born)


def move_puppet(step: Step, puppet: Model, route: Route, why: str, fighter: Model | None = None) -> None:
    step.put(replace(puppet, at=route[-1]))
    step.emit(
        "puppet_move",
        puppet=puppet.id,
        column=puppet.column,
        path=[list(point) for point in (puppet.at, *route)],
        why=why,
        fighter=fighter.id if fighter else None,
        unit=fighter.unit if fighter else None,
    )


def vanish(step: Step, puppet: Model, why: str) -> None:
    step.remove(puppet)
    step.emit("vanish", puppet=puppet.id, column=puppet.column, at=list(puppet.at), why=why)


def go_home(step: Step, index: int) -> None:
    field = step.field
    if not field.state.columns[index].ps or field.fighters_in_zone(index):
        return
    column, places = field.column_base(index), [at for side in places_of(field, index) for at in side]
    away = [
        puppet
        for puppet in field.puppets_of(index)
        if not field.touching(puppet) and all(dist(puppet.at, at) > CONTACT for at in places)
    ]
    for puppet in sorted(away, key=lambda puppet: column.gap(puppet.at, puppet.radius)):
        free = _open_places(step.field, index, puppet.radius, puppet)
        roads = ZoneRoads(step.field, index, [puppet])
        if not free:
            vanish(step, puppet, "no_place")
        elif way := Walker(roads, step.field, puppet).shortest(free, roads.reach):
            move_puppet(step, puppet, way.route, "home")


def vanish_if_all_fell(step: Step) -> None:
    if not step.field.standing:
        for puppet in [model for model in step.state.models if model.is_puppet]:
            vanish(step, puppet, "columns_fallen")
