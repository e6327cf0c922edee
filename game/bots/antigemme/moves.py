"""Turning a goal into a move that the judge accepts."""

from collections.abc import Iterator
from math import dist, inf

from game.bots.antigemme.outlook import Lure
from game.bots.antigemme.stakes import Stakes
from game.core.geometry import Point, kept, towards, turned
from game.core.geometry.paths import Paths
from game.rules.antigemme import Field, Plan, Planner, Target, with_moved
from game.rules.antigemme.gems import gems_touched
from game.rules.antigemme.puppets import woken
from game.rules.skirmish.attacks import in_view
from game.rules.skirmish.routing import paths_of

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


def nearest_base(planner: Planner[Field], goal: Point) -> int:
    return min(range(len(planner.models)), key=lambda index: dist(planner.models[index].at, goal))


def head_for(planner: Planner[Field], goal: Point, run: bool = True, bearing: float = 0.0) -> Plan | None:
    grabbed = nearest_base(planner, goal)
    x, y = planner.models[grabbed].at
    dx, dy = turned((goal[0] - x, goal[1] - y), bearing)
    return legal(planner.move(grabbed, kept(x + dx, y + dy), run=run))


def approach(planner: Planner[Field], lure: Lure, run: bool = True, most: float = inf) -> Plan | None:
    """As near to a lure as the unit can get in `most` centimetres, by the shortest way over the terrain."""
    paths = paths_of(planner.field, max(model.radius for model in planner.models))
    ways = [paths.length(model.at, lure.at) for model in planner.models]
    way = min(ways)
    grabbed = ways.index(way)
    lead = planner.models[grabbed]
    limit = planner.limits["run" if run and "run" in planner.kinds else "walk"]
    wanted = min(way - lure.radius - lead.radius - STAND_OFF, limit, most)
    if way == inf or wanted < LEAST_PROGRESS:
        return None
    best, least = None, way - LEAST_PROGRESS
    for stop in _stops(paths, lead.at, lure.at, wanted):
        plan = legal(planner.move(grabbed, stop, run=run))
        if plan and (left := paths.length(plan.ends[grabbed], lure.at)) < least:
            best, least = plan, left
        if way - least >= GOOD_PROGRESS * wanted or (best and wanted < limit / 2):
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


def approach_quietly(planner: Planner[Field], lure: Lure, run: bool = True) -> Plan | None:
    """Towards a lure, but short of any zone that the unit is not yet in."""
    field = planner.field
    columns = [base for base, index in field.standing.items() if field.puppets_of(index)]
    gaps = [column.gap(model.at, model.radius) for column in columns for model in planner.models]
    room = min(gaps, default=inf) - field.options.zone
    plans = (approach(planner, lure, run, room - halt) for halt in HALTS)
    return next((plan for plan in plans if plan and not wakes(planner, plan)), None)


def wakes(planner: Planner[Field], plan: Plan) -> bool:
    """Whether a move ends in the zone of puppets that are free to answer it (A7)."""
    after = with_moved(planner.field, plan.action)
    models = after.models_of(planner.unit)
    zones = (i for i in after.standing.values() if any(after.in_zone(i, m.at, m.radius) for m in models))
    return any(woken(after, index) for index in zones)


def take_aim(planner: Planner[Field], target: Target, lure: Lure) -> Plan | None:
    """A walk that lets most of the unit see a target, and wakes no puppets, which would cost it the shot."""
    if "walk" not in planner.kinds:
        return None
    best, most = None, 0
    for plan in _firing_walks(planner, lure):
        if plan and not wakes(planner, plan):
            after = with_moved(planner.field, plan.action)
            views = [in_view(after, model, target) for model in after.models_of(planner.unit)]
            if views[0] and sum(views) > most:
                best, most = plan, sum(views)
            if all(views):
                break
    return best


def _firing_walks(planner: Planner[Field], lure: Lure) -> Iterator[Plan | None]:
    nearer = approach(planner, lure, run=False)
    yield approach_quietly(planner, lure, run=False) if nearer and wakes(planner, nearer) else nearer
    for bearing in AIMS:
        yield head_for(planner, lure.at, run=False, bearing=bearing)


def gather(stakes: Stakes, planner: Planner[Field], plan: Plan, tries: int) -> Plan:
    """The same move, with bases that touch no foe sent to gems, as long as there is room for them."""
    field, unit = planner.field, planner.unit
    if not field.state.gems or not stakes.room(unit):
        return plan
    reach = planner.limits[plan.kind] + field.options.gem_marker
    gems = [gem for gem in field.state.gems if any(dist(gem.at, each.at) <= reach for each in planner.models)]
    gems.sort(key=lambda gem: min(dist(gem.at, end) for end in plan.ends))
    touched = gems_touched(with_moved(field, plan.action), unit) if gems else []
    for gem in [gem for gem in gems if gem not in touched][:tries]:
        kinds = [each.kind for each in touched]
        if gem in touched or stakes.haul(unit, [*kinds, gem.kind]) <= stakes.haul(unit, kinds):
            continue
        for index in _spare_bases(planner, plan, gem.at):
            stop = towards(gem.at, plan.ends[index], planner.models[index].radius)
            detour = planner.adjust(plan, index, stop)
            if detour.refusal is None and _is_like(detour, plan):
                reached = gems_touched(with_moved(field, detour.action), unit)
                if len(reached) > len(touched):
                    plan, touched = detour, reached
                    break
    return plan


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
