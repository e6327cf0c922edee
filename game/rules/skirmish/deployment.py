"""The judge of deployment (B2)."""

from collections.abc import Iterable

from game.core.geometry import CONTACT, Area, Point, Shape, around, disc, rectangle, within
from game.core.messages import Refusal, refuse
from game.rules.skirmish.actions import Deploy
from game.rules.skirmish.activation import check_own_unit, unit_refusal
from game.rules.skirmish.field import Field, area_of, mark_of
from game.rules.skirmish.moving import check_chain, check_clear
from game.rules.skirmish.state import NEUTRAL, Mark, Unit

ROUND_SIDES = 24


def in_reserve(field: Field) -> list[Unit]:
    """The units of all seats that are to deploy now: before the battle, or as reserves that are due."""
    turn, units = field.state.turn, field.state.units
    due = (unit for unit in units if (0 < unit.arrives <= turn if turn else not unit.arrives))
    return [unit for unit in due if unit.bases and not unit.withdrawn and not field.models_of(unit.id)]


def is_scouting(field: Field, unit: Unit) -> bool:
    """Scouts that come on as reserves do so as any others."""
    return field.book.profile(unit.id).scout and not unit.arrives


def may_deploy(field: Field, seat: int) -> list[Unit]:
    """The units that a seat may deploy now. Scouts wait for all the others, the enemy's too."""
    waiting = in_reserve(field)
    regulars = [unit for unit in waiting if not is_scouting(field, unit)]
    return [unit for unit in regulars or waiting if unit.side == seat]


def deployment_areas(field: Field, unit: Unit) -> list[Area]:
    """Each base must lie wholly in one of these."""
    if unit.arrives:
        return _entry_areas(field.for_unit(unit.id), unit)
    width, height = field.state.table
    if field.book.profile(unit.id).scout:
        return [rectangle(0, 0, width, height)]
    return field.book.layout.deployment_areas(unit.side)


def new_ids(field: Field, stem: str, numbers: Iterable[int]) -> list[str]:
    """Ids for new models. An edited position may already use the plain ones."""
    ids = []
    for number in numbers:
        name = f"{stem}-{number}"
        while name in field.models:
            name += "b"
        ids.append(name)
    return ids


def model_ids(field: Field, unit: Unit) -> list[str]:
    return new_ids(field, unit.id, range(1, len(unit.bases) + 1))


def check_may_deploy(field: Field, unit: str) -> Refusal | None:
    if refusal := check_own_unit(field, unit, field.terms.deployment_rule):
        return refusal
    if field.units[unit] not in in_reserve(field):
        return unit_refusal(field, unit, field.terms.deployment_rule, "already_deployed")
    if field.units[unit] not in may_deploy(field, field.units[unit].side):
        return unit_refusal(field, unit, "B2", "scouts_last")
    return None


def check_deploy(field: Field, action: Deploy) -> Refusal | None:
    return check_may_deploy(field, action.unit) or check_places(
        field, field.units[action.unit], action.points
    )


def check_places(field: Field, unit: Unit, points: tuple[Point, ...]) -> Refusal | None:
    field, rule = field.for_unit(unit.id), field.terms.deployment_rule
    if len(points) != len(unit.bases):
        return unit_refusal(field, unit.id, rule, "point_count", given=len(points), count=len(unit.bases))
    site, names = Site(field, unit), model_ids(field, unit)
    for name, at, radius in zip(names, points, unit.bases, strict=True):
        if refusal := site.check(name, at, radius):
            return refusal
    bases = [disc(at, radius) for at, radius in zip(points, unit.bases, strict=True)]
    return check_clear(field, rule, names, bases, site.solids) or check_chain(field, rule, names, bases)


def _entry_areas(field: Field, unit: Unit) -> list[Area]:
    """S8: where a reserve may come on now. A zone serves only while its side holds it."""
    if not unit.entry:
        return [_along_edge(field, unit)]
    side = (None, *field.book.side_of(unit.side))
    gates = [each for each in field.book.layout.objects.gates if each.kind == "entry"]
    open_to_it = {each.id for each in gates if each.seat in side}
    open_to_it |= {zone.id for zone in field.state.zones if zone.holder in side[1:]}
    named = [each for each in field.objects() if unit.entry in (each.id, *each.names)]
    ground = {*(each.id for each in gates), *(zone.id for zone in field.state.zones)}
    areas = [each.shape for each in named if each.id in open_to_it and isinstance(each.shape, Area)]
    return areas + [_round(field, each.shape) for each in named if each.id not in ground]


def _along_edge(field: Field, unit: Unit) -> Area:
    """A strip that is deep enough for its bases."""
    (width, height), (across, down) = field.state.table, field.book.layout.edges[unit.side]
    depth = max(field.options.edge_depth, 2 * max(unit.bases) + CONTACT)
    left, top = max(width - depth, 0) * (across > 0), max(height - depth, 0) * (down > 0)
    return rectangle(
        left, top, min(depth, width) if across < 0 else width, min(depth, height) if down < 0 else height
    )


def _round(field: Field, shape: Shape) -> Area:
    return area_of(tuple(around(shape.centre, shape.reach + field.options.edge_depth, ROUND_SIDES)))


class Site:
    """Where one unit's bases may be deployed, each taken alone."""

    def __init__(self, field: Field, unit: Unit) -> None:
        self.field = field.for_unit(unit.id)
        self.scout = is_scouting(field, unit)
        self.ground = (
            "entry" if unit.arrives else "zone" if field.book.layout.deployment[unit.side] else "half"
        )
        self.structure_gap = None if unit.arrives else self.field.deployment_gap
        self.areas = deployment_areas(field, unit)
        self.foes = field.foes_among(field.bases, unit.side)
        self.enemies = [base for base in self.foes if field.bases[base].side != NEUTRAL]
        self.solids = [*field.bases, *field.walls]

    def check(self, name: str, at: Point, radius: float) -> Refusal | None:
        field, options, rule = self.field, self.field.options, self.field.terms.deployment_rule
        base = Mark("base", (at,), radius, name)
        if (over := field.over_edge(at, radius)) > 0:
            return refuse(rule, "off_table", (base,), base=name, cm=over)
        if (margin := max((area.margin(at, radius) for area in self.areas), default=-radius)) < 0:
            code = f"outside_{self.ground}"
            return refuse(rule, code, (base, *map(mark_of, self.areas)), base=name, cm=-margin)
        limit = self.structure_gap
        if limit is not None and (structure := within(field.kept_clear, at, radius, limit)):
            marks = (base, Mark("range", radius=limit, id=field.structures[field.standing[structure]].id))
            code, gap = f"near_{field.terms.structure}", max(structure.gap(at, radius), 0.0)
            return refuse(rule, code, marks, base=name, what=field.name_of(structure), cm=gap, limit=limit)
        if foe := within(self.foes, at, radius, CONTACT):
            return refuse(rule, "touches_enemy", (base, mark_of(foe)), base=name, what=field.name_of(foe))
        limit = options.scout_distance
        if self.scout and (foe := within(self.enemies, at, radius, limit)):
            marks = (base, Mark("range", radius=limit, id=field.bases[foe].id))
            gap = foe.gap(at, radius)
            return refuse(
                "B2", "scout_near_enemy", marks, base=name, what=field.name_of(foe), cm=gap, limit=limit
            )
        return None
