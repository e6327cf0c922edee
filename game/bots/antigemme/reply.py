"""What the other side and the puppets can do about a line, and what the unit can go on to do."""

from game.bots.antigemme.lines import Line
from game.bots.antigemme.outlook import Outlook
from game.bots.antigemme.stakes import chance_of, expected
from game.rules.antigemme import Target
from game.rules.antigemme.attacks import fought_by, melee
from game.rules.antigemme.dice import Test
from game.rules.antigemme.morale import frights
from game.rules.antigemme.state import Unit, other

NEXT_TURN = 0.6
"""The weight of a foe that has already acted."""
OTHER_CHOICE = 0.6
"""A foe that turns on our unit gives up this much of the best that it had elsewhere."""
FURTHER_FOES = 0.5
PINNED = 0.6
"""The share of its lures that an engaged unit can still hope for."""


def fright(outlook: Outlook, line: Line) -> float:
    """What the tests of fear after an assault are worth."""
    if not line.plan or line.plan.kind != "assault":
        return 0.0
    field, total = line.field, 0.0
    for unit, fear in frights(field, line.unit).items():
        flees = 1 - chance_of(Test(field.stat(field.models_of(unit)[0], "courage"), fear))
        rout = outlook.stakes.rout(field.units[unit])
        total += flees * (-rout - line.gain if unit == line.unit else rout)
    return total


def danger(outlook: Outlook, line: Line, vigour: dict[str, float]) -> float:
    """What the line adds to the other side's best answers. `vigour` is the share of a foe that survives."""
    side = outlook.field.units[line.unit].side
    models = line.field.models_of(line.unit)
    us = Target(models[0].id, "unit", tuple(models), line.unit)
    fought = {foe.unit for foe in line.field.touched_by(models)}
    foes = [foe for foe in outlook.field.units_of(other(side)) if not foe.routed]
    answers = sorted((_answer(outlook, foe, us, fought, vigour.get(foe.id, 1.0)) for foe in foes), key=abs)
    return sum(answers[-1:]) + FURTHER_FOES * sum(answers[:-1])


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
    others = (each for each in outlook.prospects(foe.id) if each.target.kind != "column")
    elsewhere = OTHER_CHOICE * next((each.worth for each in others if each.target.unit != us.unit), 0.0)
    pinned = engaged and not was_engaged
    return weight * (on_us - elsewhere if pinned else max(on_us - elsewhere, 0.0))


def puppets_blows(outlook: Outlook, line: Line, killed: float) -> float:
    """What the puppets of the columns that have yet to act would cost the unit there."""
    field, models = line.field, line.field.models_of(line.unit)
    coming = []
    for index, column in enumerate(field.state.columns):
        if not column.acted and column.ps and any(field.in_zone(index, m.at, m.radius) for m in models):
            coming += [each for each in field.puppets_of(index) if not outlook.field.touching(each)]
    if len(coming) <= killed:
        return 0.0
    us = Target(models[0].id, "unit", tuple(models), line.unit)
    return expected(
        outlook.stakes.harm(line.unit), (len(coming) - killed) * melee(field, coming[:1], us).expected
    )


def promise(outlook: Outlook, line: Line) -> float:
    """The best that the unit could go after next turn, from where the line leaves it."""
    if not outlook.stakes.turns_left:
        return 0.0
    unit, models = line.unit, line.field.models_of(line.unit)
    best = max((outlook.pull(models, lure) for lure in outlook.lures(unit)), default=0.0)
    if not line.field.engaged(unit):
        return best
    fought = [target for target in fought_by(line.field, unit) if target.kind != "column"]
    return max(PINNED * best, *(outlook.lure(unit, target).worth for target in fought))
