"""A bot that guesses which unit has most to gain, and plans a move or two. It ignores the foe's reply."""

from collections.abc import Iterable

from game.bots.skirmish.attacks import is_plain_gain
from game.bots.skirmish.duties import Hope
from game.bots.skirmish.estimates import Estimates
from game.bots.skirmish.house import or_act
from game.bots.skirmish.lines import Line, Lines
from game.bots.skirmish.moves import approach, approach_quietly, gatherings, may_travel, plan_for, retreat
from game.bots.skirmish.prompts import answer, closing
from game.bots.skirmish.pursuit import hopes_of, is_exposed, plans_for, promise_of
from game.bots.skirmish.values import Values
from game.core.chance import Chance
from game.rules.skirmish.actions import Action, Attack, Order
from game.rules.skirmish.activation import moves_left
from game.rules.skirmish.attacks import attacks_of
from game.rules.skirmish.field import Field
from game.rules.skirmish.planning import Plan, Planner
from game.rules.skirmish.settling import Effort

MOST_UNITS = 2
"""How many are drawn by lot and compared, for the one to activate. A scenario's errands rank them all."""
EFFORT, ON_ERRANDS = Effort(corners=40, tries=4), Effort(corners=80, tries=6)
MOST_OPPORTUNITIES = 2
BESIDE_ERRANDS = 1
"""A unit that has errands tries only so many opportunities. More would draw it away from them."""
TOKEN_TRIES = 2
GOOD_ENOUGH, AS_IT_STANDS = 0.6, 0.9
"""A plan that gains this share of what was guessed is not bettered; nor is staying put, with the second."""
MOST_ERRANDS = 2
KEPT_PROMISE = 0.8
"""A line that gains this share of what an errand promised is not bettered by another for it."""
WAYS_BACK = (0, 50, -50)
"""The headings on which a unit tries to get out of reach, in degrees from straight away."""


def normal(values: Values, chance: Chance) -> Action:
    if values.field.state.agenda[0].kind != "activate":
        return answer(values, chance)
    if action := closing(values) or _finishing(values):
        return action
    estimates = Estimates(values)
    most = None if values.field.book.has_scenario else MOST_UNITS
    lines = Lines(values, estimates.units_by_worth(chance, most)[0])
    line = lines.line()
    if not _comes_first_anyway(lines, line):
        line = _best_line(estimates, lines, line)
    return or_act(values, lines.first_action(line), line.worth)


def _finishing(values: Values) -> Action | None:
    """For an active unit that has no move left."""
    field, active = values.field, values.field.state.active
    if active is None or moves_left(field, active.unit):
        return None
    if not (attacks := attacks_of(field, active.unit)):
        return or_act(values, Order("end", active.unit))
    if len(attacks) == 1 and is_plain_gain(values, attacks[0]):
        return attacks[0]
    lines = Lines(values, active.unit)
    line = lines.line()
    return or_act(values, lines.first_action(line), line.worth)


def _comes_first_anyway(lines: Lines, staying: Line) -> bool:
    """In a melee, an order or a cast that pays at once leaves the unit free to close in."""
    if not lines.field.engaged(lines.unit) or is_exposed(lines.values, lines.unit):
        return False
    first = lines.first_action(staying)
    return isinstance(first, Attack | Order) and first.kind in ("cast", *lines.field.orders)


def _best_line(estimates: Estimates, lines: Lines, best: Line) -> Line:
    values, field, unit = estimates.values, estimates.field, lines.unit
    hopes = hopes_of(values, unit)
    planner = Planner(field, unit, ON_ERRANDS if hopes else EFFORT)
    if not planner.kinds:
        return best
    for goal in estimates.opportunities(unit)[: BESIDE_ERRANDS if hopes else MOST_OPPORTUNITIES]:
        if best.worth >= (GOOD_ENOUGH if best.plan else AS_IT_STANDS) * goal.worth:
            break
        if plan := plan_for(estimates, planner, goal):
            best = _better(best, lines, gatherings(values, planner, plan, TOKEN_TRIES))
    for hope in hopes[:MOST_ERRANDS]:
        best = _or_errand(lines, planner, hope, best)
    if may_travel(planner) and is_exposed(values, unit):
        plans = (retreat(values, planner, bearing) for bearing in WAYS_BACK)
        best = _better(best, lines, filter(None, plans))
    has_only_errands = hopes and not any(map(values.is_raced_for, field.standing.values()))
    is_busy = field.engaged(unit) or has_only_errands or (best.plan and best.blows)
    if is_busy or not values.turns_left or not may_travel(planner):
        return best
    return _or_advance(estimates, lines, planner, best, hopes[0].worth if hopes else 0.0)


def _better(best: Line, lines: Lines, plans: Iterable[Plan]) -> Line:
    return max([best, *map(lines.line, plans)], key=lambda each: each.worth)


def _or_errand(lines: Lines, planner: Planner[Field], hope: Hope, best: Line) -> Line:
    enough = KEPT_PROMISE * promise_of(lines.values, hope)
    plans = plans_for(lines.values, planner, hope)
    while best.worth < enough and (plan := next(plans, None)):
        best = _better(best, lines, gatherings(lines.values, planner, plan, TOKEN_TRIES))
    return best


def _or_advance(
    estimates: Estimates, lines: Lines, planner: Planner[Field], best: Line, errand: float
) -> Line:
    """Head for the best goal, unless there is enough to be had now, or on an `errand` of that worth."""
    goals = estimates.best_goals(planner.models)
    if not goals:
        return best
    worth, goal = goals[0]
    plan = approach(planner, goal) if max(best.worth, errand) < estimates.values.later * worth else None
    if plan is None:
        return best
    line = lines.line(plan)
    if line.worth < 0 and (short := approach_quietly(estimates.values, planner, goal)):
        line = max(line, lines.line(short), key=lambda each: each.worth)
    return line if line.worth + estimates.values.later * worth > best.worth else best
