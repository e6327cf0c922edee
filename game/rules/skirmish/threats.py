"""What could attack a target if it played next. The judges of shots, casts and moves give the answers."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from msgspec.structs import replace

from game.core.geometry import CONTACT
from game.rules.skirmish import neutrals
from game.rules.skirmish.actions import Attack
from game.rules.skirmish.attacks import check_attack, reach_of
from game.rules.skirmish.field import Field, Target
from game.rules.skirmish.moving import allowance
from game.rules.skirmish.planning import Planner, with_moved
from game.rules.skirmish.state import Model, Neutral
from game.rules.skirmish.turn import Activate

Means = Literal["strike", "charge", "close", "shoot", "walk_shoot", "cast", "walk_cast", "zone"]


class Threat(NamedTuple):
    """`by` is the model that `cm` is measured from, and `limit` the most that it could be."""

    means: Means
    by: Model
    cm: float = 0
    limit: float = 0
    spell: str = ""


def threats_to(field: Field, target: Target) -> list[Threat]:
    """Those that it is fighting come first, and then the nearest."""
    fighting = {foe.unit: foe for foe in field.touched_by(target.models)}
    found = [Threat("strike", foe) for foe in fighting.values()]
    side = field.side_of(target.models[0])
    for unit in field.state.units:
        is_foe = unit.side != side and unit.id not in field.friends_of(side)
        if is_foe and field.models_of(unit.id) and unit.id not in fighting:
            found += _of_unit(_about_to_play(field, unit.id), unit.id, target)
    for neutral in neutrals.living(field) if target.unit else ():
        found += _of_neutral(field, neutral, target)
    return sorted(found, key=lambda threat: threat.cm)


def _about_to_play(field: Field, unit: str) -> Field:
    units = tuple(replace(each, acted=False) for each in field.state.units)
    agenda = (Activate(field.units[unit].side),)
    return field.after(replace(field.state, units=units, active=None, agenda=agenda))


def _nearest(field: Field, unit: str, target: Target) -> tuple[Model, float]:
    gaps = [(model, field.gap_to(model, target)) for model in field.members(unit)]
    return min(gaps, key=lambda each: each[1])


def _of_unit(field: Field, unit: str, target: Target) -> Iterator[Threat]:
    planner, (nearest, gap) = Planner(field, unit), _nearest(field, unit, target)
    closes = field.engaged(unit)
    limit = planner.limits["close" if closes else "assault"]
    if gap <= limit + CONTACT and planner.charge(target.id).refusal is None:
        yield Threat("close" if closes else "charge", nearest, gap, limit)
    leader, walk = planner.models[0], planner.limits["walk"]
    gap = field.gap_to(leader, target)
    for name, reach in reach_of(field, unit).items():
        shoots = name == "shoot"
        attack = Attack("shoot", unit, target.id) if shoots else Attack("cast", unit, target.id, name)
        if check_attack(field, attack) is None:
            yield Threat("shoot" if shoots else "cast", leader, gap, reach, attack.spell)
        elif gap <= walk + reach and _may_after_a_walk(planner, attack, target):
            yield Threat("walk_shoot" if shoots else "walk_cast", leader, gap, walk + reach, attack.spell)


def _may_after_a_walk(planner: Planner[Field], attack: Attack, target: Target) -> bool:
    """It tries a walk at the target, and one to either side, for a line of sight."""
    (x, y), (far_x, far_y) = planner.models[0].at, target.models[0].at
    across, down = far_x - x, far_y - y
    goals = (far_x, far_y), (x - down, y + across), (x + down, y - across)
    plans = (planner.move(0, goal, run=False) for goal in goals if "walk" in planner.kinds)
    walks = (plan.action for plan in plans if plan.refusal is None)
    return any(check_attack(with_moved(planner.field, walk), attack) is None for walk in walks)


def _of_neutral(field: Field, neutral: Neutral, target: Target) -> Iterator[Threat]:
    own, weapon = field.members(neutral.id), field.book.profile(neutral.id).weapon
    is_free = neutral.behaviour in neutrals.FIGHTING and not field.touched_by(own)
    if not (is_free and target.unit in neutrals.prey_of(field, neutral)):
        return
    if neutrals.may_go(field, neutral, neutrals.ways_to_charge(field, neutral, target)):
        yield Threat("charge", *_nearest(field, neutral.id, target), allowance(field, neutral.id, "assault"))
    if weapon and neutrals.may_shoot(field, neutral, target):
        yield Threat("shoot", own[0], field.gap_to(own[0], target), weapon.range)
