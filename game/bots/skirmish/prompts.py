"""What needs no search: every prompt but `activate`, and closing a battle that is won."""

from collections.abc import Iterator

from game.bots.dice import likely_effects
from game.bots.skirmish.attacks import attack_worth, rules_worth
from game.bots.skirmish.estimates import half_width
from game.bots.skirmish.house import DECISIVE, best_pick, best_target, strength_at, winning_act
from game.bots.skirmish.moves import head_for
from game.bots.skirmish.pursuit import coming_on, leaving
from game.bots.skirmish.values import Values
from game.core.chance import Chance
from game.core.geometry import Point, kept, towards, turned
from game.rules.skirmish.actions import Action, Attack, Call, Deploy, First, Move, Order, ScenarioAction
from game.rules.skirmish.attacks import attacks_of
from game.rules.skirmish.choices import deployment, ready_units
from game.rules.skirmish.field import Field
from game.rules.skirmish.moving import allowance
from game.rules.skirmish.placing import Placer
from game.rules.skirmish.planning import Planner, with_moved

BEARINGS = (0, 22, -22, 40, -40, 55, -55)
"""Where a unit may deploy round its structure, in degrees from straight back."""
MARGIN = 3.0
JITTER = 5
"""Degrees either way, so that no two battles open alike."""
AT_A_STRUCTURE = 1.5
"""What an errand must be worth, to draw a unit from a structure that both sides race for."""
WAYS_OUT = (0, 40, -40, 80, -80)
"""The ways out of a zone that are tried, in degrees from straight away from its structure."""


def answer(values: Values, chance: Chance, contest: bool = False) -> Action:
    """With `contest`, an army that deploys second picks the other's structure."""
    field = values.field
    match field.state.agenda[0].kind:
        case "deploy":
            return _deploy(values, chance, contest)
        case "target":
            return best_target(values)
    return other_answer(values)


def other_answer(values: Values, roughly: bool = False) -> Action:
    """To the prompts that all levels answer in the same way."""
    task = values.field.state.agenda[0]
    if task.kind == "first":
        return First(task.seat)
    if task.kind == "resolve":
        return Call("done")
    if task.kind == "pick":
        return best_pick(values)
    answers = [each for each in values.game.choices(values.field.state) if isinstance(each, ScenarioAction)]
    return max(answers, key=lambda each: values.choice_worth(each, roughly)) if answers else Call("pass")


def _deploy(values: Values, chance: Chance, contest: bool) -> Action:
    """The dearest unit first, and all at one structure: an army split in two is worn down by the neutrals."""
    field = values.field
    unit = max(chance.shuffled(ready_units(field), "unit"), key=lambda unit: _cost(field, unit))
    side = field.units[unit].side
    raced_for = [each for index, each in enumerate(field.structures) if values.is_raced_for(index)]
    if place := coming_on(values, unit, chance, AT_A_STRUCTURE * bool(raced_for)):
        return place
    structures = chance.shuffled(raced_for, field.terms.structure)
    if not structures:
        return deployment(field, unit)
    structure = max(
        structures,
        key=lambda each: (
            strength_at(field, side, each, structures),
            contest * strength_at(field, values.game.rules.opponents(side)[0], each, structures),
        ),
    )
    centre, placer = structure.at, Placer(field, unit)
    away = field.deployment_gap + half_width(structure) + max(field.units[unit].bases) + MARGIN
    jitter = chance.below(2 * JITTER + 1, "bearing") - JITTER
    offsets = [turned((0, away), 180 * side + bearing + jitter) for bearing in BEARINGS]
    spots = [kept(centre[0] + dx, centre[1] + dy) for dx, dy in offsets]
    for spot in spots:
        placement = placer.at(spot)
        if placement.refusal is None and placer.is_direct(placement.action, [centre]):
            return placement.action
    return _by_the_best_way(placer, centre, spots[0]) or Order("withdraw", unit)


def _by_the_best_way(placer: Placer[Field], centre: Point, wish: Point) -> Deploy | None:
    """A place that leads to the structure, unless another structure is a turn's run nearer."""
    wanted, usual = placer.leading_to([centre], wish), placer.automatic()
    if wanted is None or usual is None:
        return wanted or usual
    centres = [each.at for each in placer.field.structures]
    saved = placer.way(wanted.points[0], [centre]) - placer.way(usual.points[0], centres)
    return usual if saved > allowance(placer.field, placer.unit.id, "run") else wanted


def _cost(field: Field, unit: str) -> int:
    return field.book.profile(unit).cost * len(field.units[unit].bases)


def closing(values: Values) -> Action | None:
    """An action or a cast that wins the battle, or a safe way to end a won one. Otherwise None."""
    field = values.field
    if act := winning_act(values):
        return act
    if order := leaving(values):
        return order
    if _is_won(values):
        return _safely(values)
    casts = list(_winning_casts(field))
    if not casts:
        return None
    worths = {cast: attack_worth(values, field, cast) + rules_worth(values, field, cast) for cast in casts}
    best = max(worths, key=worths.__getitem__)
    return best if worths[best] >= DECISIVE else None


def _winning_casts(field: Field) -> Iterator[Attack]:
    for unit in ready_units(field):
        spells = field.book.spells_of(unit)
        if any(each.effect == "win" for spell in spells.values() for _, each in likely_effects(spell.do)):
            yield from (attack for attack in attacks_of(field, unit) if attack.kind == "cast")


def _is_won(values: Values) -> bool:
    """The seat leads, and the other will never act again. House rules or a scenario could turn it round."""
    field, seat = values.field, values.field.state.agenda[0].seat
    rivals = [each for each in values.foes(seat) if values.turns_left or not each.acted]
    if rivals or field.book.has_scenario or field.book.setup.rules or field.state.memory.coming:
        return False
    return values.game.scenario.final_count(values.game.draft(field, Chance(0))).winner == seat


def _safely(values: Values) -> Action | None:
    """Tokens are carried clear of the neutrals. If some cannot be, the bot must fight on as usual."""
    field, ready = values.field, ready_units(values.field)
    exposed = [unit for unit in ready if values.carried(unit) and _is_exposed(values, unit)]
    if exposed:
        return _way_out(values, exposed[0])
    blows = (each for each in attacks_of(field, ready[0]) if each.kind != "cast")
    return next((each for each in blows if attack_worth(values, field, each) > 0), Order("end", ready[0]))


def _is_exposed(values: Values, unit: str) -> bool:
    if not values.turns_left:
        return bool(values.assailants(unit))
    return values.field.engaged(unit) or bool(values.zones_of(unit))


def _way_out(values: Values, unit: str) -> Move | None:
    field, planner = values.field, Planner(values.field, unit)
    if "walk" not in planner.kinds or not field.structures:
        return None
    here = planner.models[0].at
    nearest = min((each.base for each in field.structures), key=lambda base: base.distance(here))
    away = towards(here, nearest.centre, -planner.limits["run"])
    plans = (head_for(planner, away, bearing=bearing) for bearing in WAYS_OUT)
    moves = (plan.action for plan in plans if plan)
    return next((move for move in moves if not values.after(with_moved(field, move)).zones_of(unit)), None)
