"""Courage, fear, routs and flight (B11)."""

from math import fsum

from msgspec.structs import replace

from game.core.geometry import cm, kept, turned
from game.rules.antigemme.actions import Route
from game.rules.antigemme.dice import Test
from game.rules.antigemme.field import Field
from game.rules.antigemme.gems import drop
from game.rules.antigemme.settling import Settler
from game.rules.antigemme.state import Task, Unit
from game.rules.antigemme.step import Step
from game.rules.antigemme.wounds import destroy

BEARINGS = (0, 25, -25, 50, -50, 75, -75)
"""The headings that a fleeing unit tries, in degrees from straight back."""
FAR_ENOUGH = 0.7
PERCENT = 100


def move_unit(step: Step, unit: str, kind: str, routes: tuple[Route, ...]) -> None:
    field = step.field
    moves = list(zip(field.models_of(unit), routes, strict=True))
    step.put(*(replace(model, at=route[-1]) for model, route in moves))
    step.emit(
        "move",
        seat=field.units[unit].side,
        unit=unit,
        kind=kind,
        cm=max(field.route_cost(model.at, route) for model, route in moves),
        models=[model.id for model, _ in moves],
        paths=[[list(point) for point in (model.at, *route)] for model, route in moves],
    )
    # Puppets react before anything else that is waiting (A7).
    step.later.insert(0, Task("wake"))


def is_depleted(field: Field, unit: Unit) -> bool:
    return len(field.models_of(unit.id)) * PERCENT <= len(unit.bases) * field.options.morale_percent


def keeps_heart(step: Step, unit: str, difficulty: int, why: str) -> bool:
    field = step.field
    courage = field.stat(field.models_of(unit)[0], "courage") + field.bonus(unit)
    about = {"seat": field.units[unit].side, "unit": unit, "test": why}
    return step.test(Test(courage, difficulty), 1, step.purpose("courage", unit), **about) > 0


def face_losses(step: Step, unit: str) -> None:
    field = step.field
    if step.book.manual or not field.models_of(unit):
        return
    tested = field.units[unit]
    if not tested.shaken and is_depleted(field, tested):
        step.change_unit(unit, shaken=True)
        if not tested.routed and not keeps_heart(step, unit, step.options.morale_difficulty, "losses"):
            rout(step, unit, "losses")


def frights(field: Field, unit: str, before: Field | None = None) -> dict[str, int]:
    """After a unit has assaulted or closed in: who must test, and against what fear.

    A base that touched a unit `before` the move does not meet it again. Puppets neither feel nor cause fear.
    """
    own, fears = field.book.profile(unit).fear, dict[str, int]()
    for model in field.models_of(unit):
        known = {foe.unit for foe in before.touching(before.models[model.id])} if before else set()
        met = (foe for foe in field.touching(model) if not foe.is_puppet and foe.unit not in known)
        fears |= {foe.unit: field.book.profile(foe.unit).fear for foe in met}
    if own:
        return {foe: own for foe, fear in fears.items() if not fear and not field.units[foe].routed}
    return {unit: max(fears.values())} if any(fears.values()) else {}


def face_fear(step: Step, unit: str, fear: int) -> None:
    if step.field.models_of(unit) and not keeps_heart(step, unit, fear, "fear"):
        rout(step, unit, "fear")


def try_to_rally(step: Step, unit: str) -> None:
    if keeps_heart(step, unit, step.options.morale_difficulty, "rally"):
        rally(step, unit)
    else:
        flee(step, unit)


def rally(step: Step, unit: str) -> None:
    step.change_unit(unit, routed=False)
    step.emit("rally", seat=step.field.units[unit].side, unit=unit)


def rout(step: Step, unit: str, why: str) -> None:
    step.change_unit(unit, routed=True)
    step.emit("rout", seat=step.field.units[unit].side, unit=unit, why=why)
    flee(step, unit)


def flee(step: Step, unit: str) -> None:
    drop(step, unit, step.field.units[unit].gems, step.spot_of(unit), "routed")
    field = step.field
    side, reach = field.units[unit].side, cm(field.move_of(unit) * step.options.flee_factor)
    edge = field.state.table[1] if side == 0 else 0
    if any(cm(abs(edge - model.at[1]) - model.radius) <= reach for model in field.models_of(unit)):
        destroy(step, unit, "fled")
    elif routes := _flight(field, unit, reach):
        move_unit(step, unit, "flee", routes)
    else:
        step.emit("cornered", seat=side, unit=unit)


def _flight(field: Field, unit: str, reach: float) -> tuple[Route, ...] | None:
    """The move out of contact that gains most ground towards the unit's own edge, if any gains some."""
    settler, models = Settler(field, unit, reach), field.models_of(unit)
    back = 1 if field.units[unit].side == 0 else -1
    # The others can keep up with the base that has farthest to go.
    last = min(range(len(models)), key=lambda index: back * models[index].at[1])
    x, y = models[last].at
    best, most = None, 0.0
    for bearing in BEARINGS:
        dx, dy = turned((0, back * reach), bearing)
        if ways := settler.towards(last, kept(x + dx, y + dy), 0, reach):
            gains = [back * (way.route[-1][1] - model.at[1]) for way, model in zip(ways, models, strict=True)]
            if (gain := fsum(gains) / len(gains)) > most:
                best, most = tuple(way.route for way in ways), gain
        if most >= FAR_ENOUGH * reach:
            break
    return best
