"""A useful sample of the legal actions, and what one unit can do now."""

from math import dist

from msgspec import Struct

from game.core.chance import Chance
from game.core.geometry import Point, kept, turned
from game.rules.skirmish.actions import Action, Attack, Move, Order
from game.rules.skirmish.activation import check_may_act, check_may_move, check_order
from game.rules.skirmish.attacks import attacks_of
from game.rules.skirmish.deployment import may_deploy
from game.rules.skirmish.field import Field, area_of
from game.rules.skirmish.judge import RANDOM
from game.rules.skirmish.layout import to_edge
from game.rules.skirmish.placing import Placer
from game.rules.skirmish.planning import KINDS, Plan, Planner
from game.rules.skirmish.state import MoveKind

MOST_CHARGES = 3
FULL_TURN = 360


class Abilities(Struct, frozen=True):
    """What a unit may still do. With nothing but `end` left, it is `spent`."""

    moves: tuple[MoveKind, ...]
    attacks: tuple[Attack, ...]
    orders: tuple[Order, ...]
    end: bool

    @property
    def spent(self) -> bool:
        return not (self.moves or self.attacks or self.orders)


def ready_units(field: Field) -> list[str]:
    """The units that the prompted seat may deploy or act with now."""
    state = field.state
    if state.ending:
        return []
    task = state.agenda[0]
    if task.kind == "deploy":
        return [unit.id for unit in may_deploy(field, task.seat)]
    if task.kind != "activate":
        return []
    return [state.active.unit] if state.active else [unit.id for unit in field.yet_to_act(task.seat)]


def abilities(field: Field, unit: str) -> Abilities:
    if unit not in ready_units(field) or field.state.agenda[0].kind != "activate":
        return Abilities((), (), (), end=False)
    moves = tuple(kind for kind in KINDS if check_may_move(field, unit, kind) is None)
    orders = tuple(order for kind in field.orders if check_order(field, order := Order(kind, unit)) is None)
    attacks = tuple(attacks_of(field, unit))
    must_go_on = bool(field.ban(unit, "end") and (moves or attacks or orders))
    return Abilities(moves, attacks, orders, check_may_act(field, unit) is None and not must_go_on)


def deployment(field: Field, unit: str, wish: Point | None = None) -> Action:
    return Placer(field, unit).automatic(wish) or Order("withdraw", unit)


def of_unit(field: Field, unit: str) -> list[Action]:
    able = abilities(field, unit)
    moves = _moves(Planner(field, unit)) if able.moves else []
    return [*able.attacks, *moves, *able.orders, Order("end", unit)]


def _moves(planner: Planner[Field]) -> list[Move]:
    """Charges at the nearest foes, a walk and a run at the nearest structure, and a step back."""
    field, (x, y) = planner.field, planner.models[0].at
    plans = [planner.charge(target.id) for target in planner.in_reach()[:MOST_CHARGES]]
    if "walk" in planner.kinds or "run" in planner.kinds:
        width, height = field.state.table
        structures = sorted(field.standing, key=lambda structure: structure.distance((x, y)))
        goals = [*(area_of(zone.outline).centre for zone in field.state.zones), *_lying(field)]
        goals += [each.centre for each in structures[:1]]
        goal = min(goals, key=lambda at: dist(at, (x, y)), default=(width / 2, height / 2))
        edge = field.book.layout.edges[planner.side]
        away = to_edge(field.state.table, edge, (x, y))
        home = x + edge[0] * away, y + edge[1] * away
        plans += [planner.move(0, goal, run=False), planner.move(0, home, run=False)]
        if "run" in planner.kinds:
            plans.append(planner.move(0, goal))
    return list(dict.fromkeys(plan.action for plan in plans if plan.refusal is None))


def _lying(field: Field) -> list[Point]:
    return [token.at for token in field.state.tokens if token.at]


def random_deployment(field: Field, chance: Chance) -> Action:
    width, height = field.state.table
    wish = float(chance.below(int(width) + 1, RANDOM)), float(chance.below(int(height) + 1, RANDOM))
    return deployment(field, chance.pick(ready_units(field), RANDOM), wish)


def random_activation(field: Field, chance: Chance) -> Action:
    """Any kind of legal action, at the cost of planning one move at most."""
    unit = chance.pick(ready_units(field), RANDOM)
    able, end = abilities(field, unit), Order("end", unit)
    menu: list[Action | MoveKind] = [end, *able.orders, *able.attacks, *able.moves]
    picked = chance.pick(menu, RANDOM)
    if not isinstance(picked, str):
        return picked
    plan = _random_move(Planner(field, unit), picked, chance)
    return end if plan.refusal else plan.action


def _random_move(planner: Planner[Field], kind: MoveKind, chance: Chance) -> Plan:
    if kind in ("assault", "close") and (targets := planner.in_reach()):
        return planner.charge(chance.pick(targets, RANDOM).id)
    x, y = planner.models[0].at
    dx, dy = turned((planner.limits[kind], 0), chance.below(FULL_TURN, RANDOM))
    return planner.move(0, kept(x + dx, y + dy), run=kind != "walk")
