"""A bot that guesses which unit has most to gain, and plans that one move. It ignores the foe's reply."""

from collections.abc import Iterable

from game.bots.skirmish.duties import Hope
from game.bots.skirmish.estimates import Estimates
from game.bots.skirmish.house import or_act
from game.bots.skirmish.lines import Line, Lines
from game.bots.skirmish.moves import approach, approach_quietly, gatherings, may_travel, plan_for, retreat
from game.bots.skirmish.prompts import answer, closing
from game.bots.skirmish.pursuit import hopes_of, is_exposed, plans_for, promise_of
from game.bots.skirmish.values import Values
from game.core.chance import Chance
from game.rules.skirmish.actions import Action
from game.rules.skirmish.activation import check_may_move
from game.rules.skirmish.field import Field
from game.rules.skirmish.planning import KINDS, Plan, Planner

MOST_OPPORTUNITIES = 4
TOKEN_TRIES = 2
GOOD_ENOUGH = 0.6
"""A plan that gains this share of what was guessed is not bettered."""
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
    unit = estimates.units_by_worth(chance)[0]
    lines = Lines(estimates.values, unit)
    line = _best_line(estimates, lines)
    return or_act(values, lines.first_action(line), line.worth)


def _finishing(values: Values) -> Action | None:
    """For an active unit that has no move left."""
    active = values.field.state.active
    if active is None or not all(check_may_move(values.field, active.unit, kind) for kind in KINDS):
        return None
    lines = Lines(values, active.unit)
    line = lines.line()
    return or_act(values, lines.first_action(line), line.worth)


def _best_line(estimates: Estimates, lines: Lines) -> Line:
    field, unit, best = estimates.field, lines.unit, lines.line()
    planner = Planner(field, unit)
    if not planner.kinds:
        return best
    for goal in estimates.opportunities(unit)[:MOST_OPPORTUNITIES]:
        if best.worth >= goal.worth or (best.plan and best.worth >= GOOD_ENOUGH * goal.worth):
            break
        if plan := plan_for(estimates, planner, goal):
            best = _better(best, lines, gatherings(estimates.values, planner, plan, TOKEN_TRIES))
    hopes = hopes_of(estimates.values, unit)
    for hope in hopes[:MOST_ERRANDS]:
        best = _or_errand(lines, planner, hope, best)
    if may_travel(planner) and is_exposed(estimates.values, unit):
        plans = (retreat(estimates.values, planner, bearing) for bearing in WAYS_BACK)
        best = _better(best, lines, filter(None, plans))
    if field.engaged(unit) or not estimates.values.turns_left:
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
    if not goals or not may_travel(planner):
        return best
    worth, goal = goals[0]
    plan = approach(planner, goal) if max(best.worth, errand) < estimates.values.later * worth else None
    if plan is None:
        return best
    line = lines.line(plan)
    if line.worth < 0 and (short := approach_quietly(estimates.values, planner, goal)):
        line = max(line, lines.line(short), key=lambda each: each.worth)
    return line if line.worth + estimates.values.later * worth > best.worth else best
