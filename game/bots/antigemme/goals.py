"""What each unit might go for in this activation, and the move that would take it there."""

from game.bots.antigemme.moves import head_for, legal, take_aim
from game.bots.antigemme.outlook import Lure, Outlook, Prospect
from game.core.chance import Chance
from game.rules.antigemme import Field, Plan, Planner, ready_units
from game.rules.skirmish.moving import allowance


def by_promise(outlook: Outlook, chance: Chance) -> list[str]:
    """The units that may act, from the one that seems to have most to gain."""
    units = chance.shuffled(ready_units(outlook.field), "unit")
    return sorted(units, key=lambda unit: -max((goal.worth for goal in goals(outlook, unit)), default=0.0))


def goals(outlook: Outlook, unit: str) -> list[Prospect | Lure]:
    """The attacks and the gems that seem within reach, best first."""
    field = outlook.field
    found: list[Prospect | Lure] = [*outlook.prospects(unit)]
    if field.state.gems and not field.engaged(unit):
        reach, models = allowance(field, unit, "run"), field.models_of(unit)
        found += [gem for gem in outlook.gems(unit) if outlook.is_within(models, gem, reach)]
    return sorted((goal for goal in found if goal.worth > 0), key=lambda goal: -goal.worth)


def plan_for(outlook: Outlook, planner: Planner[Field], goal: Prospect | Lure) -> Plan | None:
    if isinstance(goal, Lure):
        return head_for(planner, goal.at) if "walk" in planner.kinds else None
    if goal.in_melee:
        may_charge = "assault" in planner.kinds or "close" in planner.kinds
        return legal(planner.charge(goal.target.id)) if may_charge else None
    return take_aim(planner, goal.target, outlook.lure(planner.unit, goal.target))
