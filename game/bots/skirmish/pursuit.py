"""Carrying errands out: the moves that serve one, when to leave, and where to come on."""

from collections.abc import Iterator
from itertools import islice
from math import dist, fsum

from game.bots.skirmish.declared import ScenarioValues
from game.bots.skirmish.duties import Hope
from game.bots.skirmish.errands import Errand
from game.bots.skirmish.estimates import Goal
from game.bots.skirmish.moves import STAND_OFF, approach, approach_quietly, head_for, legal, may_travel
from game.bots.skirmish.travel import room_before, watchers
from game.bots.skirmish.values import Values
from game.core.chance import Chance
from game.core.geometry import Area, Point, kept, towards
from game.core.rulebook import Context
from game.rules.skirmish.actions import Deploy, Order
from game.rules.skirmish.activation import check_order
from game.rules.skirmish.choices import ready_units
from game.rules.skirmish.field import Field
from game.rules.skirmish.placing import Placer
from game.rules.skirmish.planning import Plan, Planner
from game.rules.skirmish.state import Model

FOUGHT = ("catch", "wreck", "hunt")
INSIDE = 4.0
"""How far into a place the nearest base heads, in centimetres."""
NEAR_ENOUGH = 0.6
"""The share of its `within` at which a unit stops from an object."""
JITTER = 3
"""Centimetres either way, so that no two battles open alike."""
MOST_STARTS = 3
"""How many errands are tried for a place to come on."""
MOST_PLACES = 30


def hopes_of(values: Values, unit: str) -> list[Hope]:
    """Best first. There are none without a scenario."""
    return values.outlook.duties_of(unit).hopes(unit) if isinstance(values, ScenarioValues) else []


def promise_of(values: Values, hope: Hope) -> float:
    """About the most that a move for its sake could gain."""
    assert isinstance(values, ScenarioValues)
    return hope.worth - values.outlook.worth_here(hope.trip.unit)


def is_exposed(values: Values, unit: str) -> bool:
    return isinstance(values, ScenarioValues) and values.outlook.exposure(unit, values.field) > 0


def plans_for(values: Values, planner: Planner[Field], hope: Hope) -> Iterator[Plan]:
    """The likeliest to serve comes first. The last stays clear of the neutrals."""
    return filter(None, _plans_for(values, planner, hope))


def _plans_for(values: Values, planner: Planner[Field], hope: Hope) -> Iterator[Plan | None]:
    errand, way = hope.errand, hope.trip.way
    is_in_reach = bool(hope.trip.chances[0])
    if errand.verb in FOUGHT and is_in_reach and {"assault", "close"} & {*planner.kinds}:
        yield legal(planner.charge(errand.id))
    if not may_travel(planner):
        return
    lead = min(planner.models, key=lambda each: errand.shape.distance(each.at))
    aim = _aim(values.field, errand, lead) if way.is_straight else way.spot
    if is_in_reach and errand.verb == "hold":
        yield _centred_on(planner, way.spot)
    if is_in_reach and errand.verb not in FOUGHT:
        yield head_for(planner, aim)
    if (
        is_in_reach
        and errand.verb not in ("hold", *FOUGHT)
        and aim != way.spot
        and errand.is_ground(values.field)
    ):
        yield head_for(planner, way.spot)
    if not way.length:
        return
    goal = Goal(aim, 0.0 if errand.verb in FOUGHT else -lead.radius - STAND_OFF, hope.worth)
    yield approach(planner, goal)
    if values.quiet_room(planner.models) < planner.limits["run"]:
        yield approach_quietly(values, planner, goal)


def _aim(field: Field, errand: Errand, lead: Model) -> Point:
    """Where the nearest base should stand, when nothing is in the way."""
    shape = errand.shape
    if errand.verb in ("fetch", "guard") or shape.distance(lead.at) <= 0:
        return shape.centre
    edge = shape.nearest(lead.at)
    if errand.verb in FOUGHT:
        return kept(*edge)
    is_ground = errand.is_ground(field)
    return kept(*towards(edge, lead.at, -INSIDE if is_ground else lead.radius + NEAR_ENOUGH * errand.within))


def _centred_on(planner: Planner[Field], spot: Point) -> Plan | None:
    models = planner.models
    middle = [fsum(each.at[axis] for each in models) / len(models) for axis in (0, 1)]
    grabbed = min(range(len(models)), key=lambda index: dist(models[index].at, middle))
    return legal(planner.move(grabbed, spot))


def leaving(values: Values) -> Order | None:
    """For a unit at an exit that has more to gain by going now than by anything else."""
    field = values.field
    if not isinstance(values, ScenarioValues) or "leave" not in field.orders:
        return None
    orders = (Order("leave", unit) for unit in ready_units(field))
    return next(
        (each for each in orders if not check_order(field, each) and _should_leave(values, each)), None
    )


def _should_leave(values: ScenarioValues, order: Order) -> bool:
    field, outlook, unit = values.field, values.outlook, order.unit
    after = values.game.apply(values.game.imagine(field.state, Chance(0)), order, Chance(0))[0]
    if after.ending and values.turns_left:
        return after.ending.winner in field.book.side_of(values.seat)
    by_leaving = outlook.things.own_haul(unit).by_leaving
    gain = by_leaving[0] + values.house_worth(Context(values.seat, unit, {"unit": unit}), "leave")
    duties = outlook.duties_of(unit)
    others = (each.worth for each in duties.hopes(unit) if each.errand.verb != "leave")
    staying = max([*by_leaving[1:], *others, 0.0]) + duties.present_worth(unit, field)
    return gain > 0 and gain >= staying - outlook.exposure(unit, field)


def coming_on(values: Values, unit: str, chance: Chance, least: float = 0.0) -> Deploy | None:
    """A place for the unit's best errand, clear of neutrals if it can be. None if none is worth `least`."""
    if not isinstance(values, ScenarioValues):
        return None
    field, placer = values.field, Placer(values.field, unit)
    duties = values.outlook.new_duties(field.units[unit].side, unit)
    travel, starts = values.outlook.travel, []
    for errand in (each for each in duties.errands if each.suits(unit)):
        for area in placer.site.areas:
            model = travel.stand_in(unit, _nearest_in(area, errand.shape.centre, max(placer.unit.bases)))
            starts.append(
                (duties.hope(errand, travel.trip_from(model, errand, travel.is_ready(unit))), model.at)
            )
    starts = sorted((each for each in starts if each[0].worth > least), key=lambda each: -each[0].rank)
    watched = None
    for hope, (x, y) in starts[:MOST_STARTS]:
        jitter = chance.below(2 * JITTER + 1, "bearing") - JITTER
        place = _place_near(placer, hope, kept(x + jitter, y))
        if place and not _is_watched(field, placer, place):
            return place
        watched = watched or place
    return _clear_of_neutrals(placer, watched) if watched else None


def _nearest_in(area: Area, goal: Point, radius: float) -> Point:
    if area.margin(goal, radius) >= 0:
        return goal
    edge = area.nearest(goal) if area.distance(goal) > 0 else goal
    inside = towards(edge, goal, -2 * radius) if edge != goal else goal
    return kept(*(inside if area.holds(inside) else towards(edge, area.centre, 2 * radius)))


def _place_near(placer: Placer[Field], hope: Hope, wish: Point) -> Deploy | None:
    goals, placement = [hope.trip.way.spot], placer.at(wish)
    if placement.refusal is None and placer.is_direct(placement.action, goals):
        return placement.action
    return placer.leading_to(goals, wish)


def _is_watched(field: Field, placer: Placer[Field], place: Deploy) -> bool:
    radius = max(placer.unit.bases)
    return any(room_before(field, each, at, radius) <= 0 for each in watchers(field) for at in place.points)


def _clear_of_neutrals(placer: Placer[Field], wanted: Deploy) -> Deploy:
    places = islice(placer.places_near(wanted.points[0]), MOST_PLACES)
    return next((each for each in places if not _is_watched(placer.field, placer, each)), wanted)
