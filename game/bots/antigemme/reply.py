"""What the other side can do about a line, and what the unit can go on to do."""

from math import fsum

from game.bots.antigemme.lines import Line
from game.bots.antigemme.outlook import Outlook
from game.rules.antigemme import Target
from game.rules.skirmish.attacks import fought_by
from game.rules.skirmish.state import Unit, other

NEXT_TURN = 0.6
"""The weight of a foe that has already acted."""
OTHER_CHOICE = 0.6
"""A foe that turns on our unit gives up this much of the best that it had elsewhere."""
FURTHER_FOES = 0.5
PINNED, AMONG_PUPPETS = 0.6, 0.9
"""The share of its lures that an engaged unit can still hope for. Puppets are fought where the lures are."""


def danger(outlook: Outlook, line: Line, vigour: dict[str, float]) -> float:
    """What the line adds to the other side's best answers. `vigour` is the share of a foe that survives."""
    side = outlook.field.units[line.unit].side
    models = line.field.models_of(line.unit)
    us = Target(models[0].id, "unit", tuple(models), line.unit)
    fought = {foe.unit for foe in line.field.touched_by(models)}
    foes = [foe for foe in outlook.field.units_of(other(side)) if not foe.routed]
    answers = sorted((_answer(outlook, foe, us, fought, vigour.get(foe.id, 1.0)) for foe in foes), key=abs)
    return fsum(answers[-1:]) + FURTHER_FOES * fsum(answers[:-1])


def _answer(outlook: Outlook, foe: Unit, us: Target, fought: set[str], vigour: float) -> float:
    field = outlook.field
    weight = NEXT_TURN * bool(outlook.stakes.turns_left) if foe.acted else 1.0
    if not weight:
        return 0.0
    models, was_engaged = field.models_of(foe.id), field.engaged(foe.id)
    engaged = was_engaged or foe.id in fought
    on_us = outlook.worth(foe.id, us, vigour * outlook.blows(models, us, engaged))
    if not engaged and not fought:
        on_us = max(on_us, outlook.worth(foe.id, us, vigour * outlook.shots(models, us), in_melee=False))
    others = (each for each in outlook.prospects(foe.id) if each.target.kind != "structure")
    elsewhere = OTHER_CHOICE * next((each.worth for each in others if each.target.unit != us.unit), 0.0)
    pinned = engaged and not was_engaged
    return weight * (on_us - elsewhere if pinned else max(on_us - elsewhere, 0.0))


def promise(outlook: Outlook, line: Line) -> float:
    """The best that the unit could go after next turn, from where the line leaves it."""
    if not outlook.stakes.turns_left:
        return 0.0
    unit, models = line.unit, line.field.models_of(line.unit)
    best = max((pull for pull, _ in outlook.best_lures(models)), default=0.0)
    if not line.field.engaged(unit):
        return best
    fought = [target for target in fought_by(line.field, unit) if target.kind != "structure"]
    share = PINNED if any(target.kind == "unit" for target in fought) else AMONG_PUPPETS
    return max(share * best, *(outlook.lure(unit, target).worth for target in fought))
