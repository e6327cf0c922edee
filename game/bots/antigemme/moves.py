"""Turning a goal into a move that the judge accepts."""

from math import atan2, dist, remainder, tau

from game.bots.antigemme.outlook import Lure
from game.bots.antigemme.stakes import Stakes
from game.core.geometry import Point, crossed, kept, towards, turned
from game.rules.antigemme import Plan, Planner, with_moved
from game.rules.antigemme.gems import gems_touched
from game.rules.antigemme.state import Model

SIDESTEPS = (35, -35)
"""The headings to try, in degrees, when the straight way is barred."""
GOOD_PROGRESS = 0.6
LEAST_PROGRESS = 1.0
STAND_OFF = 1.0
MOST_CORNERS = 5
ROUNDING = 0.95
"""The share of a move that is spent on a way round terrain; the rest is for the unit's width."""


def legal(plan: Plan) -> Plan | None:
    return plan if plan.refusal is None else None


def nearest_base(planner: Planner, goal: Point) -> int:
    return min(range(len(planner.models)), key=lambda index: dist(planner.models[index].at, goal))


def head_for(planner: Planner, goal: Point, run: bool = True, bearing: float = 0.0) -> Plan | None:
    grabbed = nearest_base(planner, goal)
    x, y = planner.models[grabbed].at
    dx, dy = turned((goal[0] - x, goal[1] - y), bearing)
    return legal(planner.move(grabbed, kept(x + dx, y + dy), run=run))


def approach(planner: Planner, lure: Lure, run: bool = True) -> Plan | None:
    """As near to a lure as the unit can get, round whatever bars the way."""
    lead = planner.models[nearest_base(planner, lure.at)]
    goal = towards(lure.at, lead.at, lure.radius + lead.radius + STAND_OFF)
    limit = planner.limits["run" if run and "run" in planner.kinds else "walk"]
    goal = _next_stop(planner, lead, goal, limit)
    way = dist(lead.at, goal)
    best, least = None, way - LEAST_PROGRESS
    for bearing in (0, *SIDESTEPS):
        plan = head_for(planner, goal, run, bearing)
        if plan and (left := min(dist(end, goal) for end in plan.ends)) < least:
            best, least = plan, left
        if way - least >= GOOD_PROGRESS * min(way, limit) or way < limit / 2:
            break
    return best


def _next_stop(planner: Planner, lead: Model, goal: Point, limit: float) -> Point:
    """The goal, or if terrain bars the way to it, how far round that terrain one move can get."""
    at, left = lead.at, ROUNDING * limit
    for leg in range(MOST_CORNERS):
        corner = _way_round(planner, at, lead.radius, goal)
        if corner is None and not leg:
            return goal
        aim = corner or goal
        if corner is None or dist(at, aim) >= left:
            return towards(at, aim, min(left, dist(at, aim)))
        at, left = aim, left - dist(at, aim)
    return at


def _way_round(planner: Planner, start: Point, radius: float, goal: Point) -> Point | None:
    """The corner to make for, if impassable terrain lies across the straight way."""
    walls = sorted(planner.field.ground.impassable, key=lambda area: dist(area.centre, start))
    wall = crossed(walls, start, goal, radius)
    if wall is None:
        return None
    (x, y), heading = start, atan2(goal[1] - start[1], goal[0] - start[0])
    corners = [at for ring in wall.corners(radius) for at in ring if dist(at, start) > STAND_OFF]
    corners.sort(key=lambda at: remainder(atan2(at[1] - y, at[0] - x) - heading, tau))
    return min(corners[:1] + corners[-1:], key=lambda at: dist(start, at) + dist(at, goal), default=None)


def gather(stakes: Stakes, planner: Planner, plan: Plan, tries: int) -> Plan:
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


def _spare_bases(planner: Planner, plan: Plan, goal: Point) -> list[int]:
    """The nearest base that strikes nothing, then the nearest of all."""
    field, ends = planner.field, plan.ends
    order = sorted(range(len(ends)), key=lambda index: dist(ends[index], goal))
    idle = (
        each for each in order if not field.foes_at(planner.side, ends[each], planner.models[each].radius)
    )
    return list(dict.fromkeys([next(idle, order[0]), order[0]]))
