"""Combat from the players' own book (B14): the table asks for results, and runs the scenario on them.

Any party to a fight may be wounded, since in other books the defender strikes back.
"""

from collections.abc import Sequence

from game.core.messages import Refusal, refuse
from game.rules.antigemme.actions import Action, Call, Entry, Order
from game.rules.antigemme.activation import unit_refusal
from game.rules.antigemme.field import Field
from game.rules.antigemme.morale import flee, rally, rout
from game.rules.antigemme.state import COLUMN_IDS, Cause, Model, Task
from game.rules.antigemme.step import Step
from game.rules.antigemme.wounds import damage_column, heal, wound

MORALE_CAUSES = ("fear", "rally")


def ask_players(
    step: Step, cause: Cause, seat: int, unit: str, models: Sequence[Model], columns: Sequence[str] = ()
) -> None:
    parties = tuple(dict.fromkeys([*(model.id for model in models), *columns]))
    leaders = {model.unit: step.spot_of(model.unit) for model in models if not model.is_puppet}
    step.later.append(Task("resolve", seat, unit, cause=cause, parties=parties, leaders=leaders))
    step.emit("resolve", seat=seat, unit=unit, cause=cause, parties=list(parties))


def check_entry(field: Field, entry: Entry) -> Refusal | None:
    task = field.state.agenda[0]
    if task.cause in MORALE_CAUSES:
        return refuse("B14", "morale_only")
    if entry.kind == "damage":
        there = entry.target in [COLUMN_IDS[index] for index in field.standing.values()]
    else:
        there = entry.target in field.models
    if not there:
        return refuse("B14", "not_a_column" if entry.kind == "damage" else "not_a_model", target=entry.target)
    if entry.target not in task.parties:
        return refuse("B14", "not_a_party", target=entry.target)
    if entry.count < 1:
        return refuse("B14", "nothing_entered")
    if entry.kind == "heal":
        model = field.models[entry.target]
        if model.health >= field.profile(model).health:
            return refuse("B14", "unhurt", target=entry.target)
    return None


def check_morale(field: Field, order: Order) -> Refusal | None:
    task = field.state.agenda[0]
    if any(model.is_puppet and order.unit in (model.id, model.unit) for model in field.state.models):
        return refuse("A17", "puppets_never_rout")
    if not any(model.id in task.parties for model in field.models_of(order.unit)):
        return refuse("B14", "not_a_party", target=order.unit)
    routed = field.units[order.unit].routed
    if order.kind == "rally" and (task.cause != "rally" or not routed):
        return unit_refusal(field, order.unit, "B14", "cannot_rally")
    if order.kind == "rout" and (routed or task.cause == "rally"):
        return unit_refusal(field, order.unit, "B14", "already_routed")
    return None


def entries(field: Field) -> list[Action]:
    """Everything that may be entered now, a point at a time."""
    parties = field.state.agenda[0].parties
    points = [Entry(kind, party) for party in parties for kind in ("wound", "heal", "damage")]
    units = dict.fromkeys(field.models[party].unit for party in parties if party in field.models)
    orders = [Order(kind, unit) for unit in units for kind in ("rout", "rally")]
    return [
        Call("done"),
        *(entry for entry in points if check_entry(field, entry) is None),
        *(order for order in orders if check_morale(field, order) is None),
    ]


def enter(step: Step, task: Task, action: Action) -> None:
    """The prompt stays until `done`, or until the unit that it asks about rallies."""
    step.leaders = dict(task.leaders)
    match action:
        case Entry("wound", target, count):
            wound(step, step.field.models[target], count, None if task.cause == "puppets" else task.seat)
        case Entry("heal", target, count):
            heal(step, [step.field.models[target]], count, task.seat)
        case Entry("damage", target, count):
            damage_column(step, COLUMN_IDS.index(target), count, task.seat)
        case Order("rout", unit):
            rout(step, unit, "book")
        case Order("rally", unit):
            rally(step, unit)
            return
        case _:
            if task.cause == "rally" and step.field.models_of(task.unit):
                flee(step, task.unit)
            return
    step.later.append(task)
