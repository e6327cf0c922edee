"""Turning a goal into a move that the judge accepts."""

from collections.abc import Iterator, Sequence
from math import dist, inf

from game.bots.skirmish.estimates import Estimates, Goal, LikelyAttack
from game.bots.skirmish.values import Token, Values
from game.bots.skirmish.ways import routes_of
from game.core.geometry import Point, kept, towards, turned
from game.core.geometry.paths import Paths
from game.rules.skirmish.attacks import in_view
from game.rules.skirmish.field import Field, Target
from game.rules.skirmish.planning import Plan, Planner, with_moved

SIDESTEPS = (35, -35)
"""The headings to try, in degrees, when the straight way is barred."""
GOOD_PROGRESS = 0.6
LEAST_PROGRESS = 1.0
STAND_OFF = 1.0
ROUNDING = 0.95
"""The share of a move that is spent on a way round terrain; the rest is for the unit's width."""
SHORTER = 0.6
"""The share of that way which is tried next, if the unit cannot follow so far."""
AIMS = (50, -50, 90, -90)
"""The headings on which shooters look for a clear view, in degrees from straight at the target."""
HALTS = (2.0, 6.0)
"""How far outside a zone the leading base stops, so that the others stay out as well."""


def legal(plan: Plan) -> Plan | None:
    return plan if plan.refusal is None else None


def may_travel(planner: Planner[Field]) -> bool:
    """A house rule may forbid a walk, and still allow a run."""
    return "walk" in planner.kinds or "run" in planner.kinds


def nearest_base(planner: Planner[Field], goal: Point) -> int:
    return min(range(len(planner.models)), key=lambda index: dist(planner.models[index].at, goal))


def head_for(planner: Planner[Field], goal: Point, run: bool = True, bearing: float = 0.0) -> Plan | None:
    grabbed = nearest_base(planner, goal)
    x, y = planner.models[grabbed].at
    dx, dy = turned((goal[0] - x, goal[1] - y), bearing)
    return legal(planner.move(grabbed, kept(x + dx, y + dy), run=run))


def approach(planner: Planner[Field], goal: Goal, run: bool = True, most: float = inf) -> Plan | None:
    """As near to a goal as the unit can get in `most` centimetres, by the shortest way over the terrain."""
    paths = routes_of(planner.field, max(model.radius for model in planner.models))
    ways = [paths.length(model.at, goal.at) for model in planner.models]
    way = min(ways)
    grabbed = ways.index(way)
    lead = planner.models[grabbed]
    limit = planner.limits["run" if run and "run" in planner.kinds else "walk"]
    wanted = min(way - goal.radius - lead.radius - STAND_OFF, limit, most)
    if way == inf or wanted < LEAST_PROGRESS:
        return None
    best, least = None, way - LEAST_PROGRESS
    for stop in _stops(paths, lead.at, goal.at, wanted):
        plan = legal(planner.move(grabbed, stop, run=run))
        if plan and (left := paths.length(plan.ends[grabbed], goal.at)) < least:
            best, least = plan, left
        if way - least >= GOOD_PROGRESS * wanted or (plan and wanted < limit / 2):
            break
    return best


def _stops(paths: Paths, start: Point, goal: Point, budget: float) -> Iterator[Point]:
    """Where to aim a move: along the way, and then to either side of what may stand in it."""
    is_straight = not paths.detour(start, goal)
    stop = paths.along(start, goal, budget if is_straight else ROUNDING * budget)
    yield stop
    if not is_straight:
        yield paths.along(start, goal, SHORTER * budget)
    for bearing in SIDESTEPS:
        dx, dy = turned((stop[0] - start[0], stop[1] - start[1]), bearing)
        yield kept(start[0] + dx, start[1] + dy)


def approach_quietly(values: Values, planner: Planner[Field], goal: Goal, run: bool = True) -> Plan | None:
    """Towards a goal, but short of any zone that the unit is not yet in."""
    room = values.quiet_room(planner.models)
    plans = (approach(planner, goal, run, room - halt) for halt in HALTS)
    return next((plan for plan in plans if plan and not wakes(values, planner, plan)), None)


def retreat(values: Values, planner: Planner[Field], bearing: float = 0.0) -> Plan | None:
    """Away from the nearest foe."""
    here, foes = planner.models[0].at, [model.at for model in values.foe_models(planner.side)]
    if not foes:
        return None
    nearest = min(foes, key=lambda at: dist(at, here))
    return head_for(planner, towards(here, nearest, -planner.limits["run"]), bearing=bearing)


def wakes(values: Values, planner: Planner[Field], plan: Plan) -> bool:
    return values.after(with_moved(planner.field, plan.action)).wakes(planner.unit)


def plan_for(estimates: Estimates, planner: Planner[Field], goal: LikelyAttack | Goal) -> Plan | None:
    if isinstance(goal, Goal):
        return head_for(planner, goal.at) if may_travel(planner) else None
    if goal.in_melee:
        may_charge = "assault" in planner.kinds or "close" in planner.kinds
        return legal(planner.charge(goal.target.id)) if may_charge else None
    return _take_aim(estimates.values, planner, goal.target, estimates.goal(planner.unit, goal.target))


def _take_aim(values: Values, planner: Planner[Field], target: Target, goal: Goal) -> Plan | None:
    """A walk that lets most of the unit see a target, and wakes no neutrals, which would cost it the shot."""
    if "walk" not in planner.kinds:
        return None
    best, most = None, 0
    for plan in _firing_walks(values, planner, goal):
        if plan and not wakes(values, planner, plan):
            after = with_moved(planner.field, plan.action)
            views = [in_view(after, model, target) for model in after.models_of(planner.unit)]
            if views[0] and sum(views) > most:
                best, most = plan, sum(views)
            if all(views):
                break
    return best


def _firing_walks(values: Values, planner: Planner[Field], goal: Goal) -> Iterator[Plan | None]:
    nearer = approach(planner, goal, run=False)
    is_noticed = nearer and wakes(values, planner, nearer)
    yield approach_quietly(values, planner, goal, run=False) if is_noticed else nearer
    for bearing in AIMS:
        yield head_for(planner, goal.at, run=False, bearing=bearing)


def gather(values: Values, planner: Planner[Field], plan: Plan, tries: int) -> Plan:
    """The same move, with bases that touch no foe sent to tokens, as long as there is room for them."""
    unit = planner.unit
    if not values.tokens or not values.room(unit):
        return plan
    reach = planner.limits[plan.kind] + values.token_width
    tokens = [
        token for token in values.tokens if any(dist(token.at, each.at) <= reach for each in planner.models)
    ]
    tokens.sort(key=lambda token: min(dist(token.at, end) for end in plan.ends))
    touched = tokens_reached(values, plan) if tokens else ()
    for token in [token for token in tokens if token not in touched][:tries]:
        kinds = [each.kind for each in touched]
        if token in touched or values.pickup_worth(unit, [*kinds, token.kind]) <= values.pickup_worth(
            unit, kinds
        ):
            continue
        for index in _spare_bases(planner, plan, token.at):
            stop = towards(token.at, plan.ends[index], planner.models[index].radius)
            detour = planner.adjust(plan, index, stop)
            if detour.refusal is None and _is_like(detour, plan):
                reached = tokens_reached(values, detour)
                if len(reached) > len(touched):
                    plan, touched = detour, reached
                    break
    return plan


def gatherings(values: Values, planner: Planner[Field], plan: Plan, tries: int) -> list[Plan]:
    """A scenario's token may not be worth the detour, so the plain move is weighed too."""
    gathered = gather(values, planner, plan, tries)
    return [gathered, plan] if gathered is not plan and values.field.state.tokens else [gathered]


def tokens_reached(values: Values, plan: Plan) -> Sequence[Token]:
    return values.after(with_moved(values.field, plan.action)).tokens_touched(plan.action.unit)


def _is_like(detour: Plan, plan: Plan) -> bool:
    return detour.kind == plan.kind or (detour.kind, plan.kind) == ("walk", "run")


def _spare_bases(planner: Planner[Field], plan: Plan, goal: Point) -> list[int]:
    """The nearest base that strikes nothing, then the nearest of all."""
    field, ends = planner.field, plan.ends
    order = sorted(range(len(ends)), key=lambda index: dist(ends[index], goal))
    idle = (
        each for each in order if not field.foes_at(planner.side, ends[each], planner.models[each].radius)
    )
    return list(dict.fromkeys([next(idle, order[0]), order[0]]))
