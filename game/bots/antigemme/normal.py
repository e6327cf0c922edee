"""A bot that guesses which unit has most to gain, and plans that one move. It ignores the foe's reply."""

from game.bots.antigemme.goals import by_promise, goals, plan_for
from game.bots.antigemme.lines import Line, Lines
from game.bots.antigemme.moves import approach, approach_quietly, gather
from game.bots.antigemme.outlook import Outlook
from game.bots.antigemme.prompts import answer
from game.bots.antigemme.stakes import Stakes
from game.bots.antigemme.won import closing
from game.core.chance import Chance
from game.rules.antigemme import AntiGemme, Field, Planner, ready_units
from game.rules.antigemme.state import State
from game.rules.skirmish.actions import Action
from game.rules.skirmish.activation import check_may_move
from game.rules.skirmish.planning import KINDS

MOST_GOALS = 4
GEM_TRIES = 2
GOOD_ENOUGH = 0.6
"""A plan that gains this share of what was guessed is not bettered."""
LATER = 0.5
"""What can only be had next turn counts this much."""


def normal(game: AntiGemme, view: State, chance: Chance) -> Action:
    field = game.field(view)
    if view.agenda[0].kind != "activate":
        return answer(field, chance)
    if action := closing(field) or _finishing(field):
        return action
    outlook = Outlook(field)
    unit = by_promise(outlook, chance)[0]
    lines = Lines(outlook.stakes, unit)
    return lines.first_action(_best_line(outlook, lines))


def _has_moved(field: Field) -> bool:
    """Whether the active unit has no move left."""
    active = field.state.active
    return active is not None and all(check_may_move(field, active.unit, kind) for kind in KINDS)


def _finishing(field: Field) -> Action | None:
    if not _has_moved(field):
        return None
    lines = Lines(Stakes(field), ready_units(field)[0])
    return lines.first_action(lines.line())


def _best_line(outlook: Outlook, lines: Lines) -> Line:
    field, unit, best = outlook.field, lines.unit, lines.line()
    planner = Planner(field, unit)
    if not planner.kinds:
        return best
    for goal in goals(outlook, unit)[:MOST_GOALS]:
        if best.worth >= goal.worth or (best.plan and best.worth >= GOOD_ENOUGH * goal.worth):
            break
        if plan := plan_for(outlook, planner, goal):
            line = lines.line(gather(outlook.stakes, planner, plan, GEM_TRIES))
            best = max(best, line, key=lambda each: each.worth)
    if field.engaged(unit) or not outlook.stakes.turns_left:
        return best
    return _or_advance(outlook, lines, planner, best)


def _or_advance(outlook: Outlook, lines: Lines, planner: Planner[Field], best: Line) -> Line:
    """Head for the best lure, unless there is enough to be had now."""
    lures = outlook.best_lures(planner.models)
    if not lures or "walk" not in planner.kinds:
        return best
    pull, lure = lures[0]
    plan = approach(planner, lure) if best.worth < LATER * pull else None
    if plan is None:
        return best
    line = lines.line(plan)
    if line.worth < 0 and (short := approach_quietly(planner, lure)):
        line = max(line, lines.line(short), key=lambda each: each.worth)
    return line if line.worth + LATER * pull > best.worth else best
