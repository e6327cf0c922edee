"""The judge of a move (B5 to B7). It only measures; `planning` finds routes."""

from collections.abc import Hashable, Sequence
from itertools import pairwise
from math import dist

from game.core.geometry import (
    CONTACT,
    OVERLAP,
    Disc,
    Point,
    Shape,
    chains,
    cm,
    crossed,
    disc,
    near,
    within,
)
from game.core.messages import Refusal, refuse, say
from game.rules.skirmish.actions import Move, Route
from game.rules.skirmish.activation import check_may_move, unit_refusal
from game.rules.skirmish.field import TOO_DEEP, Field, mark_of
from game.rules.skirmish.state import Mark, Model, MoveKind


def allowance(field: Field, unit: str, kind: MoveKind) -> float:
    options = field.for_unit(unit).options
    factors = {"run": options.run_factor, "assault": options.assault_factor}
    return cm(field.move_of(unit) * factors.get(kind, 1))


class Surroundings:
    """What lies within a unit's reach: `foes` and walls stop it, and it may cross `friends`."""

    def __init__(self, field: Field, unit: str, reach: float) -> None:
        models = field.members(unit)
        leader = models[0].at
        reach += max(dist(model.at, leader) + model.radius for model in models) + CONTACT
        close = near(field.bases, leader, reach)
        self.foes = field.foes_among(close, field.side_of(models[0]))
        foes = set(self.foes)
        self.friends = [base for base in close if base not in foes and field.bases[base].unit != unit]
        self.obstacles: list[Shape] = [*self.foes, *near(field.walls, leader, reach)]


def check_move(field: Field, move: Move) -> Refusal | None:
    if refusal := check_may_move(field, move.unit, move.kind):
        return refusal
    field, models = field.for_unit(move.unit), field.models_of(move.unit)
    if len(move.routes) != len(models) or not all(move.routes):
        return unit_refusal(field, move.unit, "B6", "route_count", given=len(move.routes), count=len(models))
    limit = allowance(field, move.unit, move.kind)
    around = Surroundings(field, move.unit, limit)
    for model, route in zip(models, move.routes, strict=True):
        if refusal := _check_length(field, model, route, limit) or _check_legs(field, around, model, route):
            return refusal
    ends = [disc(route[-1], model.radius) for model, route in zip(models, move.routes, strict=True)]
    names = [model.id for model in models]
    return check_clear(field, "B6", names, ends, around.friends) or _check_ending(field, move, around, ends)


def _check_length(field: Field, model: Model, route: Route, limit: float) -> Refusal | None:
    cost = field.route_cost(model.at, route)
    if cost <= limit:
        return None
    marks = (Mark("line", (model.at, *route)), Mark("base", route[-1:], model.radius, model.id))
    return refuse("B6", "too_far", marks, base=model.id, cm=cost, limit=limit, over=cm(cost - limit))


def _check_legs(field: Field, around: Surroundings, model: Model, route: Route) -> Refusal | None:
    for start, end in pairwise([model.at, *route]):
        if (over := field.over_edge(end, model.radius)) > OVERLAP:
            marks = (Mark("base", (end,), model.radius, model.id),)
            return refuse("B6", "off_table", marks, base=model.id, cm=over)
        if obstacle := crossed(around.obstacles, start, end, model.radius):
            at, depth = obstacle.deepest(start, end, model.radius)
            cause = (
                Mark("line", (start, end)),
                Mark("base", (at,), model.radius, model.id),
                mark_of(obstacle),
            )
            depth = max(depth, -TOO_DEEP)
            return refuse("B6", "blocked", cause, base=model.id, what=field.name_of(obstacle), cm=depth)
    return None


def check_clear(
    field: Field, rule: str, names: Sequence[str], bases: Sequence[Disc], others: Sequence[Shape]
) -> Refusal | None:
    """Whether a unit's bases overlap neither each other nor the other shapes."""
    for index, base in enumerate(bases):
        if covered := within(others, base.centre, base.reach, TOO_DEEP):
            what = field.name_of(covered)
        elif covered := within(bases[:index], base.centre, base.reach, TOO_DEEP):
            what = say("skirmish-thing-base", id=names[bases.index(covered)])
        else:
            continue
        depth = -covered.gap(base.centre, base.reach)
        return refuse(
            rule, "overlap", (mark_of(base), mark_of(covered)), base=names[index], what=what, cm=depth
        )
    return None


def _check_ending(field: Field, move: Move, around: Surroundings, ends: list[Disc]) -> Refusal | None:
    names = [model.id for model in field.models_of(move.unit)]
    if move.kind in ("walk", "run"):
        for name, end in zip(names, ends, strict=True):
            if foe := within(around.foes, end.centre, end.reach, CONTACT):
                gap = max(foe.gap(end.centre, end.reach), 0.0)
                marks = (mark_of(end), mark_of(foe))
                return refuse("B5", "ends_in_contact", marks, base=name, what=field.name_of(foe), cm=gap)
    elif refusal := _check_contact(field, move, names, ends):
        return refusal
    if move.kind == "close":
        return None
    touches = move.kind == "assault" or any(
        near(field.standing, end.centre, end.reach + CONTACT) for end in ends
    )
    ties = [_ties(field, field.units[move.unit].side, end) for end in ends] if touches else []
    return check_chain(field, "B7", names, ends, ties)


def _check_contact(field: Field, move: Move, names: list[str], ends: list[Disc]) -> Refusal | None:
    side = field.units[move.unit].side
    wanted: list[Shape] = [*field.foes_among(field.bases, side)]
    if move.kind == "assault":
        wanted += field.standing
    if any(within(wanted, end.centre, end.reach, CONTACT) for end in ends):
        return None
    if not wanted:
        return refuse("B5", "nothing_to_assault")
    gap, index, nearest = _nearest_pair(ends, wanted)
    marks = (mark_of(ends[index]), mark_of(nearest))
    code = f"{move.kind}_short"
    return refuse("B5", code, marks, base=names[index], what=field.name_of(nearest), cm=gap)


def _nearest_pair(bases: Sequence[Disc], shapes: Sequence[Shape]) -> tuple[float, int, Shape]:
    """The least gap from one of the bases to one of the shapes, with that base's index and that shape."""
    gaps = (
        (shape.gap(base.centre, base.reach), index, shape)
        for index, base in enumerate(bases)
        for shape in shapes
    )
    return min(gaps, key=lambda found: found[0])


def _ties(field: Field, side: int, base: Disc) -> set[Hashable]:
    """What a base touches."""
    foes = field.foes_at(side, base.centre, base.reach)
    units = [foe.band for foe in foes]
    return {*units, *field.structures_at(base.centre, base.reach)}


def check_chain(
    field: Field, rule: str, names: Sequence[str], bases: Sequence[Disc], ties: Sequence[set[Hashable]] = ()
) -> Refusal | None:
    limit = field.options.cohesion
    groups = chains(bases, limit, ties)
    if len(groups) < 2:
        return None
    body = max(groups, key=len)
    strays = [index for index in range(len(bases)) if index not in body]
    gap, nearest, friend = _nearest_pair([bases[index] for index in strays], [bases[index] for index in body])
    stray = strays[nearest]
    line: tuple[Point, ...] = bases[stray].centre, friend.centre
    marks = (mark_of(bases[stray]), Mark("line", line))
    return refuse(rule, "broken_chain", marks, base=names[stray], cm=gap, limit=limit, over=cm(gap - limit))
