"""A useful sample of the legal actions, and what one unit can do now."""

from msgspec import Struct

from game.core.chance import Chance
from game.core.geometry import Point, kept, turned
from game.rules.antigemme.actions import Action, Attack, Call, First, Move, Order
from game.rules.antigemme.activation import check_elixir, check_may_act, check_may_move
from game.rules.antigemme.attacks import attacks_of
from game.rules.antigemme.deployment import may_deploy
from game.rules.antigemme.field import Field
from game.rules.antigemme.gems import selections
from game.rules.antigemme.manual import entries
from game.rules.antigemme.placing import Placer
from game.rules.antigemme.planning import KINDS, Plan, Planner
from game.rules.antigemme.state import SEATS, MoveKind
from game.rules.antigemme.triggers import targets as rule_targets

MOST_CHARGES = 3
FULL_TURN = 360
PURPOSE = "random"


class Abilities(Struct, frozen=True):
    """What a unit may still do. With nothing but `end` left, it is `spent`."""

    moves: tuple[MoveKind, ...]
    attacks: tuple[Attack, ...]
    elixir: bool
    end: bool

    @property
    def spent(self) -> bool:
        return not (self.moves or self.attacks or self.elixir)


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
    if field.state.turn == 0 or unit not in ready_units(field):
        return Abilities((), (), elixir=False, end=False)
    moves = tuple(kind for kind in KINDS if check_may_move(field, unit, kind) is None)
    elixir = check_elixir(field, unit) is None
    return Abilities(moves, tuple(attacks_of(field, unit)), elixir, check_may_act(field, unit) is None)


def choices(field: Field) -> list[Action]:
    if field.state.ending:
        return []
    task = field.state.agenda[0]
    match task.kind:
        case "deploy":
            return [deployment(field, unit) for unit in ready_units(field)]
        case "activate":
            return [action for unit in ready_units(field) for action in _of_unit(field, unit)]
        case "first":
            return [First(seat) for seat in SEATS]
        case "take" | "drop":
            return list(selections(field, task))
        case "target":
            return [Order("target", name) for name in rule_targets(field)]
        case "resolve":
            return entries(field)
    return [Call("pass")]


def deployment(field: Field, unit: str, wish: Point | None = None) -> Action:
    return Placer(field, unit).automatic(wish) or Order("withdraw", unit)


def _of_unit(field: Field, unit: str) -> list[Action]:
    able = abilities(field, unit)
    moves = _moves(Planner(field, unit)) if able.moves else []
    elixir = [Order("elixir", unit)] if able.elixir else []
    return [*able.attacks, *moves, *elixir, Order("end", unit)]


def _moves(planner: Planner) -> list[Move]:
    """Charges at the nearest foes, a walk and a run at the nearest column, and a step back."""
    field, (x, y) = planner.field, planner.models[0].at
    plans = [planner.charge(target.id) for target in planner.in_reach()[:MOST_CHARGES]]
    if "walk" in planner.kinds:
        width, height = field.state.table
        columns = sorted(field.standing, key=lambda column: column.distance((x, y)))
        goal = columns[0].centre if columns else (width / 2, height / 2)
        home = x, height if planner.side == 0 else 0
        plans += [planner.move(0, goal, run=False), planner.move(0, home, run=False)]
        if "run" in planner.kinds:
            plans.append(planner.move(0, goal))
    return list(dict.fromkeys(plan.action for plan in plans if plan.refusal is None))


def random_action(field: Field, chance: Chance) -> Action:
    """Any kind of legal action, at the cost of planning one move at most."""
    kind = field.state.agenda[0].kind
    if kind == "deploy":
        width, height = field.state.table
        wish = float(chance.below(int(width) + 1, PURPOSE)), float(chance.below(int(height) + 1, PURPOSE))
        return deployment(field, chance.pick(ready_units(field), PURPOSE), wish)
    if kind != "activate":
        return chance.pick(choices(field), PURPOSE)
    unit = chance.pick(ready_units(field), PURPOSE)
    able, end = abilities(field, unit), Order("end", unit)
    elixir = [Order("elixir", unit)] if able.elixir else []
    menu: list[Action | MoveKind] = [end, *elixir, *able.attacks, *able.moves]
    picked = chance.pick(menu, PURPOSE)
    if not isinstance(picked, str):
        return picked
    plan = _random_move(Planner(field, unit), picked, chance)
    return end if plan.refusal else plan.action


def _random_move(planner: Planner, kind: MoveKind, chance: Chance) -> Plan:
    if kind in ("assault", "close") and (targets := planner.in_reach()):
        return planner.charge(chance.pick(targets, PURPOSE).id)
    x, y = planner.models[0].at
    dx, dy = turned((planner.limits[kind], 0), chance.below(FULL_TURN, PURPOSE))
    return planner.move(0, kept(x + dx, y + dy), run=kind != "walk")
