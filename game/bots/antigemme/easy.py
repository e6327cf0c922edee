"""A bot that looks no further than the unit in hand: it kills puppets, gathers gems and fells columns."""

from math import dist, fsum

from game.bots.antigemme.aftermath import after_move, frights_of, is_rash
from game.bots.antigemme.attacks import attack_worth
from game.bots.antigemme.house import rules_worth
from game.bots.antigemme.moves import approach, approach_quietly, nearest_base
from game.bots.antigemme.outlook import Lure
from game.bots.antigemme.stakes import Stakes
from game.bots.antigemme.won import closing
from game.core.chance import Chance
from game.core.geometry import Point
from game.rules.antigemme import (
    AntiGemme,
    Field,
    Plan,
    Planner,
    Target,
    abilities,
    ready_units,
    volleys,
    with_moved,
)
from game.rules.antigemme.gems import Gems, gems_touched
from game.rules.antigemme.state import State
from game.rules.skirmish.actions import Action, Attack, Call, First, Order
from game.rules.skirmish.choices import deployment
from game.rules.skirmish.judge import choices
from game.rules.skirmish.routing import paths_of

MOST_CHARGES = 3
MOST_GEMS = 2
PUPPETS, FOE, CARRIER, OPEN_COLUMN, LOCKED_COLUMN = 3.0, 1.5, 4.0, 6.0, 0.5
"""What a wound on each is worth."""
HELP = 0.1
DISTANCE_DOUBT = 0.05
"""What each centimetre to a target takes from its worth."""
DREAD = 0.5
"""No foe is charged if the unit is likelier than this to flee from it."""
RUINOUS = -1.0
"""Nothing is done that is worth less, in victory points, by its effects and the house rules."""


def easy(game: AntiGemme, view: State, chance: Chance) -> Action:
    field, task = game.field(view), view.agenda[0]
    match task.kind:
        case "deploy":
            return deployment(field, chance.pick(ready_units(field), "unit"))
        case "first":
            return First(task.seat)
        case "activate":
            return closing(field) or _activate(field, chance.pick(ready_units(field), "unit"))
        case "target":
            return chance.pick(choices(field), "target")
        case "take" | "drop":
            selections = [each for each in choices(field) if isinstance(each, Gems)]
            return min(selections, key=lambda each: _imbalance(field, task.seat, each))
    return Call("done" if task.kind == "resolve" else "pass")


def _imbalance(field: Field, seat: int, action: Gems) -> int:
    """How many of the seat's gems would be left without a partner."""
    held, sign = field.gems_held(seat), 1 if action.kind == "take" else -1
    light, dark = (held.count(kind) + sign * action.gems.count(kind) for kind in ("light", "dark"))
    return abs(light - dark)


def _activate(field: Field, unit: str) -> Action:
    able = abilities(field, unit)
    attacks = [each for each in able.attacks if not _is_ruinous(field, each)]
    attack = max(attacks, key=lambda each: _attack_worth(field, each), default=None)
    if able.elixir and attack and not _is_ruinous(field, Order("elixir", unit)):
        return Order("elixir", unit)
    plan = _best_move(Planner(field, unit), attack) if able.moves else None
    # A shot or a cast can come before a walk, but nothing after a strike.
    if attack and (plan is None or (attack.kind != "strike" and plan.kind in ("walk", "close"))):
        return attack
    return plan.action if plan else Order("end", unit)


def _is_ruinous(field: Field, action: Action) -> bool:
    stakes = Stakes(field)
    effects = attack_worth(stakes, field, action) if isinstance(action, Attack) and action.spell else 0.0
    return effects + rules_worth(stakes, field, action) < RUINOUS


def _is_sensible(planner: Planner[Field], plan: Plan) -> bool:
    """Legal, not rash, and not likely to rout the unit."""
    field, unit = planner.field, planner.unit
    if plan.refusal or _is_ruinous(field, plan.action):
        return False
    after = after_move(field, plan.action)
    flees = any(each.unit == unit and each.flees > DREAD for each in frights_of(field, after, plan.action))
    return not flees and not is_rash(field, after, unit)


def _worth(field: Field, target: Target) -> float:
    if target.kind == "neutrals":
        return PUPPETS
    if target.kind == "unit":
        return CARRIER if field.units[target.unit].gems else FOE
    if not field.pairs_to_unlock():
        return OPEN_COLUMN
    return LOCKED_COLUMN if field.state.columns[target.structure].ps > 1 else 0.0


def _attack_worth(field: Field, attack: Attack) -> float:
    return HELP + fsum(volley.expected * _worth(field, volley.target) for volley in volleys(field, attack))


def _best_move(planner: Planner[Field], attack: Attack | None) -> Plan | None:
    field, unit = planner.field, planner.unit
    if "close" in planner.kinds:
        plan = _reach_for_gem(planner, planner.close_in())
        return plan if plan.cost > 0 and _is_sensible(planner, plan) else None
    if "walk" not in planner.kinds or field.engaged(unit):
        return None
    carrier = field.units[unit]
    if len(carrier.gems) < carrier.power:
        if gems_touched(field, unit) and attack is None:
            return None
        if fetching := _fetch(planner):
            return fetching
    if attack and attack.kind == "shoot":
        return None
    return _charge(planner) or (None if attack and attack.kind == "strike" else _advance(planner))


def _gems_in_reach(planner: Planner[Field]) -> list[Point]:
    field = planner.field
    reach = max(planner.limits[kind] for kind in planner.kinds)
    gaps = {gem.at: min(dist(gem.at, model.at) for model in planner.models) for gem in field.state.gems}
    return sorted((at for at in gaps if gaps[at] <= reach), key=gaps.__getitem__)[:MOST_GEMS]


def _fetch(planner: Planner[Field]) -> Plan | None:
    """A move that ends on a gem."""
    field = planner.field
    for at in _gems_in_reach(planner):
        grabbed = nearest_base(planner, at)
        plan = planner.move(grabbed, at)
        touches = plan.short <= planner.models[grabbed].radius + field.options.gem_marker / 2
        if touches and _is_sensible(planner, plan):
            return plan
    return None


def _reach_for_gem(planner: Planner[Field], plan: Plan) -> Plan:
    """The same move, with one base sent to a gem, if the unit has room for one and can spare a base."""
    field, carrier = planner.field, planner.field.units[planner.unit]
    if plan.refusal or len(carrier.gems) >= carrier.power:
        return plan
    if gems_touched(with_moved(field, plan.action), planner.unit):
        return plan
    for at in _gems_in_reach(planner):
        detour = planner.adjust(plan, nearest_base(planner, at), at)
        if detour.refusal is None and detour.kind == plan.kind:
            return detour
    return plan


def _charge(planner: Planner[Field]) -> Plan | None:
    field, leader = planner.field, planner.models[0]
    targets = [target for target in planner.in_reach() if _worth(field, target)]
    targets.sort(key=lambda target: DISTANCE_DOUBT * field.gap_to(leader, target) - _worth(field, target))
    plans = (planner.charge(target.id) for target in targets[:MOST_CHARGES])
    return next((_reach_for_gem(planner, plan) for plan in plans if _is_sensible(planner, plan)), None)


def _advance(planner: Planner[Field]) -> Plan | None:
    """Head for the nearest gem or column, or else the nearest foe."""
    field, leader = planner.field, planner.models[0]
    goals = [gem.at for gem in field.state.gems] + [column.centre for column in field.standing]
    goals = goals or [model.at for model in field.state.models if model.side != leader.side]
    if not goals:
        return None
    paths = paths_of(field, leader.radius)
    lure = Lure(min(goals, key=lambda at: paths.length(leader.at, at)), 0.0, 0.0)
    plans = (way_there(planner, lure) for way_there in (approach, approach_quietly))
    return next((plan for plan in plans if plan and _is_sensible(planner, plan)), None)
