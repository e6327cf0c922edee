"""Courage, fear, routs and flight (B11)."""

from math import fsum
from typing import Literal

from msgspec.structs import replace

from game.core.geometry import cm, kept, turned
from game.core.tasks import Task
from game.rules.skirmish import events
from game.rules.skirmish.actions import Route
from game.rules.skirmish.dice import Test
from game.rules.skirmish.draft import Draft
from game.rules.skirmish.field import Field
from game.rules.skirmish.layout import to_edge
from game.rules.skirmish.settling import Settler
from game.rules.skirmish.state import MoveKind, Spot, Tally, Unit

BEARINGS = (0, 25, -25, 50, -50, 75, -75)
"""The headings that a fleeing unit tries, in degrees from straight back."""
FAR_ENOUGH = 0.7
PERCENT = 100


def move_unit(draft: Draft, unit: str, kind: Literal[MoveKind, "flee"], routes: tuple[Route, ...]) -> None:
    field = draft.field.for_unit(unit)
    moves = list(zip(field.models_of(unit), routes, strict=True))
    draft.put(*(replace(model, at=route[-1]) for model, route in moves))
    cost = max(field.route_cost(model.at, route) for model, route in moves)
    ids, paths = tuple(model.id for model, _ in moves), tuple((model.at, *route) for model, route in moves)
    draft.emit(events.Move(draft.side_of(unit), unit, kind, cost, ids, paths))
    draft.scenario.after_move(draft)


def is_depleted(field: Field, unit: Unit) -> bool:
    percent = field.for_unit(unit.id).options.morale_percent
    return len(field.models_of(unit.id)) * PERCENT <= len(unit.bases) * percent


def courage_test(field: Field, unit: str, difficulty: int) -> Test:
    return Test(field.stat(field.models_of(unit)[0], "courage") + field.bonus(unit), difficulty)


def keeps_heart(draft: Draft, unit: str, difficulty: int, why: str) -> bool:
    test = courage_test(draft.field, unit, difficulty)
    about = {"seat": draft.side_of(unit), "unit": unit, "test": why}
    return draft.test(test, 1, draft.purpose("courage", unit), **about) > 0


class Morale(Task, frozen=True):
    """A unit has lost a model, while its leader stood `at` that spot."""

    unit: str = ""
    at: Spot = (0.0, 0.0)

    before_rules = True

    def run(self, draft: Draft) -> None:
        field, unit = draft.field.for_unit(self.unit), self.unit
        draft.leaders[unit] = self.at
        if draft.book.manual or not field.models_of(unit):
            return
        tested = field.units[unit]
        if not tested.shaken and is_depleted(field, tested):
            draft.change_unit(unit, shaken=True)
            if not tested.routed and not keeps_heart(draft, unit, field.options.morale_difficulty, "losses"):
                rout(draft, unit, "losses")


def frights(field: Field, unit: str, before: Field | None = None) -> dict[str, int]:
    """After a unit has assaulted or closed in: who must test, and against what fear.

    A base that touched a unit `before` the move does not meet it again.
    Neutrals never feel fear, and only those of `[[neutrals]]` cause it.
    """
    own, fears = field.book.profile(unit).fear, dict[str, int]()
    for model in field.members(unit):
        known = {foe.unit for foe in before.touching(before.models[model.id])} if before else set()
        met = (foe for foe in field.touching(model) if foe.unit not in known)
        fears |= {foe.unit: field.book.profile(foe.unit).fear for foe in met}
    if own:
        fighters = (foe for foe in fears if foe in field.units and not field.units[foe].routed)
        return {foe: own for foe in fighters if not fears[foe]}
    return {unit: max(fears.values())} if unit in field.units and any(fears.values()) else {}


class Fear(Task, frozen=True):
    unit: str = ""
    difficulty: Tally = 0

    before_rules = True

    def run(self, draft: Draft) -> None:
        if draft.field.models_of(self.unit) and not keeps_heart(draft, self.unit, self.difficulty, "fear"):
            rout(draft, self.unit, "fear")


def try_to_rally(draft: Draft, unit: str) -> None:
    if keeps_heart(draft, unit, draft.field.for_unit(unit).options.morale_difficulty, "rally"):
        rally(draft, unit)
    else:
        flee(draft, unit)


def rally(draft: Draft, unit: str) -> None:
    draft.change_unit(unit, routed=False)
    draft.emit(events.Rally(draft.side_of(unit), unit))


def rout(draft: Draft, unit: str, why: events.RoutCause) -> None:
    draft.change_unit(unit, routed=True)
    draft.emit(events.Rout(draft.side_of(unit), unit, why))
    flee(draft, unit)


def flee(draft: Draft, unit: str) -> None:
    draft.scenario.let_go(draft, unit, draft.spot_of(unit), "routed")
    field = draft.field.for_unit(unit)
    side, reach = field.units[unit].side, cm(field.move_of(unit) * field.options.flee_factor)
    edge = field.book.layout.edges[side]
    if any(
        cm(to_edge(field.state.table, edge, model.at) - model.radius) <= reach
        for model in field.models_of(unit)
    ):
        draft.destroy(unit, "fled")
    elif routes := _flight(field, unit, reach):
        move_unit(draft, unit, "flee", routes)
    else:
        draft.emit(events.Cornered(side, unit))


def _flight(field: Field, unit: str, reach: float) -> tuple[Route, ...] | None:
    """The move out of contact that gains most ground towards the unit's own edge, if any gains some."""
    settler, models = Settler(field, unit, reach), field.models_of(unit)
    edge, table = field.book.layout.edges[field.units[unit].side], field.state.table
    # The others can keep up with the base that has farthest to go.
    last = max(range(len(models)), key=lambda index: to_edge(table, edge, models[index].at))
    x, y = models[last].at
    best, most = None, 0.0
    for bearing in BEARINGS:
        dx, dy = turned((edge[0] * reach, edge[1] * reach), bearing)
        if ways := settler.towards(last, kept(x + dx, y + dy), 0, reach):
            gains = [
                to_edge(table, edge, model.at) - to_edge(table, edge, way.route[-1])
                for way, model in zip(ways, models, strict=True)
            ]
            if (gain := fsum(gains) / len(gains)) > most:
                best, most = tuple(way.route for way in ways), gain
        if most >= FAR_ENOUGH * reach:
            break
    return best
