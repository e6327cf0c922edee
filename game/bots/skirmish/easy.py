"""A bot that looks no further than the unit in hand: it strikes, gathers tokens and fells structures."""

from collections.abc import Sequence
from functools import partial
from math import dist, fsum

from game.bots.skirmish.attacks import attack_worth, must_be_tried, rules_worth
from game.bots.skirmish.duties import Hope
from game.bots.skirmish.estimates import Goal
from game.bots.skirmish.house import best_target, or_act
from game.bots.skirmish.lines import after_move, frights_of, is_rash
from game.bots.skirmish.moves import (
    approach,
    approach_quietly,
    may_travel,
    nearest_base,
    retreat,
    tokens_reached,
)
from game.bots.skirmish.prompts import closing, other_answer
from game.bots.skirmish.pursuit import FOUGHT, coming_on, hopes_of, is_exposed, plans_for
from game.bots.skirmish.values import Token, Values
from game.core.chance import Chance
from game.core.geometry import Point
from game.rules.skirmish.actions import Action, Attack, Order
from game.rules.skirmish.attacks import volleys
from game.rules.skirmish.choices import abilities, deployment, ready_units
from game.rules.skirmish.field import Field, Target
from game.rules.skirmish.planning import Plan, Planner
from game.rules.skirmish.routing import paths_of

MOST_CHARGES = 3
MOST_TOKENS = 2
NEUTRALS, FOE, CARRIER, OPEN_STRUCTURE, LOCKED_STRUCTURE = 3.0, 1.5, 4.0, 6.0, 0.5
"""What a wound on each is worth."""
HELP = 0.1
DISTANCE_DOUBT = 0.05
"""What each centimetre to a target takes from its worth."""
LIKELY_FLIGHT = 0.5
"""No foe is charged if the unit is likelier than this to flee from it."""
RUINOUS = -1.0
"""Nothing is done that is worth less, in victory points, by its effects and the house rules."""


def easy(values: Values, chance: Chance) -> Action:
    field = values.field
    match field.state.agenda[0].kind:
        case "deploy":
            unit = chance.pick(ready_units(field), "unit")
            return coming_on(values, unit, chance) or deployment(field, unit)
        case "activate":
            return closing(values) or or_act(
                values, _activate(values, chance.pick(ready_units(field), "unit"))
            )
        case "target":
            return best_target(values)
    return other_answer(values, roughly=True)


def _activate(values: Values, unit: str) -> Action:
    able = abilities(values.field, unit)
    attacks = [each for each in able.attacks if not _is_ruinous(values, each)]
    worths = {each: worth for each in attacks if (worth := _attack_worth(values, each)) > 0}
    attack = max(worths, key=worths.__getitem__, default=None)
    orders = [each for each in able.orders if each.kind != "leave"]
    if attack and (orders := [each for each in orders if not _is_ruinous(values, each)]):
        return orders[0]
    plan = _best_move(values, Planner(values.field, unit), attack) if able.moves else None
    # A shot or a cast can come before a walk, but nothing after a strike.
    if attack and (plan is None or (attack.kind != "strike" and plan.kind in ("walk", "close"))):
        return attack
    return plan.action if plan else Order("end", unit)


def _is_ruinous(values: Values, action: Action) -> bool:
    field = values.field
    effects = attack_worth(values, field, action) if isinstance(action, Attack) and action.spell else 0.0
    return effects + rules_worth(values, field, action) < RUINOUS


def _is_sensible(values: Values, plan: Plan) -> bool:
    """Legal, not rash, and not likely to rout the unit."""
    field, unit = values.field, plan.action.unit
    if plan.refusal or _is_ruinous(values, plan.action):
        return False
    after = after_move(values, plan.action)
    flees = any(
        each.unit == unit and each.flees > LIKELY_FLIGHT for each in frights_of(field, after, plan.action)
    )
    return not flees and not is_rash(values, after, unit)


def _worth(values: Values, target: Target) -> float:
    if target.kind == "neutrals":
        seat = values.field.state.agenda[0].seat
        is_harmless = (
            target.models[0].unit in values.field.neutrals and values.neutrals(seat, target, 0, True)[-1] <= 0
        )
        return 0.0 if is_harmless else NEUTRALS
    if target.kind == "unit":
        return CARRIER if values.carried(target.unit) else FOE
    if not values.is_raced_for(target.structure) and values.structure_points(target.structure) <= 0:
        return 0.0
    if not values.least_health(target.structure):
        return OPEN_STRUCTURE
    return LOCKED_STRUCTURE if values.field.structures[target.structure].health > 1 else 0.0


def _attack_worth(values: Values, attack: Attack) -> float:
    if attack.spell and must_be_tried(values, attack):
        return attack_worth(values, values.field, attack)
    thrown = volleys(values.field, attack)
    if values.field.book.has_scenario and not (
        attack.spell or any(_worth(values, each.target) for each in thrown)
    ):
        return 0.0
    return HELP + fsum(each.expected * _worth(values, each.target) for each in thrown)


def _best_move(values: Values, planner: Planner[Field], attack: Attack | None) -> Plan | None:
    field, unit = planner.field, planner.unit
    if (hopes := hopes_of(values, unit)) and (hopes[0].errand.verb == "leave" or not field.engaged(unit)):
        if plan := _on_errand(values, planner, hopes[0]):
            return plan
        if not hopes[0].trip.way.length:
            return _charge(values, planner) if hopes[0].errand.verb == "guard" else None
    if may_travel(planner) and not field.engaged(unit) and is_exposed(values, unit):
        plan = retreat(values, planner)
        return plan if plan and _is_sensible(values, plan) else None
    if "close" in planner.kinds:
        plan = _reach_for_token(values, planner, planner.close_in())
        return plan if plan.cost > 0 and _is_sensible(values, plan) else None
    if not may_travel(planner) or field.engaged(unit):
        return None
    if values.room(unit):
        if values.tokens_touched(unit) and attack is None:
            return None
        if fetching := _fetch(values, planner):
            return fetching
    if attack and attack.kind == "shoot":
        return None
    return _charge(values, planner) or (
        None if attack and attack.kind == "strike" else _advance(values, planner)
    )


def _on_errand(values: Values, planner: Planner[Field], hope: Hope) -> Plan | None:
    """The first move that serves it. A unit that is there moves only to better its place."""
    plans = (plan for plan in plans_for(values, planner, hope) if _is_sensible(values, plan))
    if hope.trip.way.length or hope.errand.verb in FOUGHT:
        return next(plans, None)
    return next(
        (plan for plan in plans if values.place_worth(planner.unit, after_move(values, plan.action)) > 0),
        None,
    )


def _tokens_in_reach(values: Values, planner: Planner[Field]) -> list[Point]:
    reach = max(planner.limits[kind] for kind in planner.kinds)
    gaps = {
        token.at: min(dist(token.at, model.at) for model in planner.models)
        for token in _sought(values, planner.unit)
    }
    return sorted((at for at in gaps if gaps[at] <= reach), key=gaps.__getitem__)[:MOST_TOKENS]


def _sought(values: Values, unit: str) -> Sequence[Token]:
    """A scenario may have tokens that are worth nothing."""
    if not values.field.book.has_scenario:
        return values.tokens
    return [each for each in values.tokens if values.pickup_worth(unit, [each.kind]) > 0]


def _fetch(values: Values, planner: Planner[Field]) -> Plan | None:
    """A move that ends on a token."""
    for at in _tokens_in_reach(values, planner):
        grabbed = nearest_base(planner, at)
        plan = planner.move(grabbed, at)
        touches = plan.short <= planner.models[grabbed].radius + values.token_width / 2
        if touches and _is_sensible(values, plan):
            return plan
    return None


def _reach_for_token(values: Values, planner: Planner[Field], plan: Plan) -> Plan:
    """The same move, with one base sent to a token, if the unit has room for one and can spare a base."""
    if plan.refusal or not values.room(planner.unit) or tokens_reached(values, plan):
        return plan
    for at in _tokens_in_reach(values, planner):
        detour = planner.adjust(plan, nearest_base(planner, at), at)
        if detour.refusal is None and detour.kind == plan.kind:
            return detour
    return plan


def _charge(values: Values, planner: Planner[Field]) -> Plan | None:
    field, leader = planner.field, planner.models[0]
    targets = [target for target in planner.in_reach() if _worth(values, target)]
    targets.sort(key=lambda target: DISTANCE_DOUBT * field.gap_to(leader, target) - _worth(values, target))
    plans = (planner.charge(target.id) for target in targets[:MOST_CHARGES])
    return next(
        (_reach_for_token(values, planner, plan) for plan in plans if _is_sensible(values, plan)), None
    )


def _advance(values: Values, planner: Planner[Field]) -> Plan | None:
    """Head for the nearest token or structure, or else the nearest foe."""
    field, leader = planner.field, planner.models[0]
    goals = [token.at for token in _sought(values, planner.unit)]
    goals += [base.centre for base, index in field.standing.items() if values.is_raced_for(index)]
    goals = goals or [
        model.at for model in values.foe_models(planner.side) if model.unit not in field.neutrals
    ]
    if not goals:
        return None
    paths = paths_of(field, leader.radius)
    goal = Goal(min(goals, key=lambda at: paths.length(leader.at, at)), 0.0, 0.0)
    plans = (way_there(planner, goal) for way_there in (approach, partial(approach_quietly, values)))
    return next((plan for plan in plans if plan and _is_sensible(values, plan)), None)
