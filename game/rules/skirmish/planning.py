"""From a gesture to a move. Make a Planner when a unit is picked up, and ask it on each frame."""

from collections.abc import Sequence
from functools import cached_property
from math import dist
from typing import Generic, Self, get_args

from msgspec import Struct
from msgspec.structs import replace

from game.core.geometry import CONTACT, Point, Shape, cm, disc, kept, near, turned
from game.core.messages import Refusal
from game.rules.skirmish.actions import Move
from game.rules.skirmish.activation import moves_left, so_far
from game.rules.skirmish.field import F, Target
from game.rules.skirmish.moving import allowance, check_move
from game.rules.skirmish.routing import Way
from game.rules.skirmish.settling import THOROUGH, Effort, Settler, nudged
from game.rules.skirmish.state import MoveKind

KINDS: tuple[MoveKind, ...] = get_args(MoveKind)
SNAP = 1.0
"""A base this near to a foe or a structure is drawn into contact."""


class Plan(Struct, frozen=True):
    """A move, with the judge's answer: it may be played if `refusal` is None.

    `costs` has each base's centimetres, and `allowance` their limit. `target` is what to strike afterwards.
    `short` is how far from the pointer the grabbed base had to stay.
    """

    action: Move
    costs: tuple[float, ...]
    allowance: float
    refusal: Refusal | None = None
    target: str | None = None
    short: float = 0.0

    @property
    def kind(self) -> MoveKind:
        return self.action.kind

    @property
    def cost(self) -> float:
        return max(self.costs)

    @property
    def ends(self) -> list[Point]:
        return [route[-1] for route in self.action.routes]


class Planner(Generic[F]):
    """Plans the moves of one unit that is on the table. A base is given by its index in `models`."""

    def __init__(self, field: F, unit: str, effort: Effort = THOROUGH) -> None:
        """With less effort it is quicker, and misses some winding ways."""
        self.field = field.for_unit(unit)
        self.unit = unit
        self.side = field.units[unit].side
        self.models = field.models_of(unit)
        self.kinds = moves_left(field, unit)
        self.limits = {kind: allowance(field, unit, kind) for kind in KINDS}
        self._effort = effort
        self._charges: dict[tuple[Shape, ...], Plan] = {}

    @cached_property
    def settler(self) -> Settler:
        reach = max(self.limits[kind] for kind in self.kinds or ["walk"])
        return Settler(self.field, self.unit, reach, self._effort)

    def prepare(self) -> Self:
        """Search every base's ways now, so that no frame of a drag has to."""
        for router in self.settler.routers:
            list(router.reached())
        return self

    def drag(self, grabbed: int, pointer: Point, turn: float = 0.0) -> Plan:
        """What dropping the grabbed base there would do: attack what is under it, or else walk or run."""
        if target := self.target_under(grabbed, pointer):
            return self.charge(target.id)
        return self.move(grabbed, pointer, turn)

    def target_under(self, grabbed: int, pointer: Point) -> Target | None:
        """The foe or structure that the grabbed base would touch or cover."""
        field, radius = self.field, self.models[grabbed].radius
        gaps = {
            foe.id: disc(foe.at, foe.radius).gap(pointer, radius)
            for foe in field.foes_at(self.side, pointer, radius)
        }
        for index in field.structures_at(pointer, radius):
            gaps[field.structures[index].id] = field.structures[index].base.gap(pointer, radius)
        return field.target(min(gaps, key=gaps.__getitem__), self.unit) if gaps else None

    def move(self, grabbed: int, pointer: Point, turn: float = 0.0, run: bool = True) -> Plan:
        """A walk if that will do, or else a run. The formation turns clockwise by `turn` degrees."""
        settler, walk = self.settler, self.limits["walk"]
        kind: MoveKind = "run" if "run" in self.kinds and (run or "walk" not in self.kinds) else "walk"
        ways = None
        if kind == "run" and (lead := settler.first_way(grabbed, [kept(*pointer)], (), walk)):
            ways = settler.follow(grabbed, lead, turn, walk)
        if ways is None and kind in self.kinds:
            ways = settler.towards(grabbed, pointer, turn, self.limits[kind])
        if ways is None:
            return self.rigid(grabbed, pointer, turn, kind)
        if "walk" in self.kinds and all(cm(way.cost) <= walk for way in ways):
            kind = "walk"
        short = cm(dist(ways[grabbed].route[-1], pointer))
        return replace(self._plan(kind, ways), short=short)

    def rigid(self, grabbed: int, pointer: Point, turn: float = 0.0, kind: MoveKind = "run") -> Plan:
        """The formation carried straight to the pointer, unsettled. Its refusal says why it had to settle."""
        origin = self.models[grabbed].at
        ways = []
        for model in self.models:
            dx, dy = turned((model.at[0] - origin[0], model.at[1] - origin[1]), turn)
            ways.append(self._straight(model.at, kept(pointer[0] + dx, pointer[1] + dy)))
        return self._plan(kind, ways)

    def charge(self, name: str) -> Plan:
        """An assault on a target, or closing in on it if the unit is engaged. It is worked out once."""
        target = self.field.target(name, self.unit)
        if target is None:
            raise KeyError(name)
        return replace(self._charge(self.field.shapes_of(target)), target=target.id)

    def close_in(self) -> Plan:
        """Close in on all that the unit is fighting. Its `target` is the one that most bases then touch."""
        field = self.field
        foes = field.touched_by(self.models)
        targets = [target for foe in foes if (target := field.target(foe.id, self.unit))]
        shapes = list(dict.fromkeys(shape for target in targets for shape in field.shapes_of(target)))
        if not shapes:
            return self._plan("close", [Way((model.at,), 0.0) for model in self.models])
        plan = self._charge(shapes)
        return replace(plan, target=self._most_touched(plan.ends))

    def _charge(self, shapes: list[Shape]) -> Plan:
        key = tuple(shapes)
        if key not in self._charges:
            kind: MoveKind = "close" if self.field.engaged(self.unit) else "assault"
            ways = None
            if kind in self.kinds:
                ways = self.settler.charge(shapes, self.limits[kind], closing=kind == "close")
            self._charges[key] = self._plan(kind, ways) if ways else self._failed_charge(shapes, kind)
        return self._charges[key]

    def _failed_charge(self, shapes: list[Shape], kind: MoveKind) -> Plan:
        """The straight way to the target, whose refusal says what is wrong with it."""
        pairs = [(index, shape) for index in range(len(self.models)) for shape in shapes]
        index, shape = min(pairs, key=lambda pair: pair[1].distance(self.models[pair[0]].at))
        return self.rigid(index, shape.snap(self.models[index].at, self.models[index].radius), kind=kind)

    def adjust(self, plan: Plan, index: int, pointer: Point) -> Plan:
        """A plan with one base put elsewhere, snapping into contact. The kind follows from the result."""
        model = self.models[index]
        ways = [Way(route, cost) for route, cost in zip(plan.action.routes, plan.costs, strict=True)]
        bases = [disc(end, each.radius) for end, each in zip(plan.ends, self.models, strict=True)]
        placed = bases[:index] + bases[index + 1 :]
        spots = [self.snap(index, pointer), *nudged(pointer)]
        reach = self.settler.routers[index].roads.reach
        way = self.settler.first_way(index, spots, placed, reach, may_touch=True)
        ways[index] = way or self._straight(model.at, spots[0])
        return self._plan_by_result(ways)

    def stay(self) -> Plan:
        """A plan in which no base moves, to start adjusting from."""
        return self._plan_by_result([Way((model.at,), 0.0) for model in self.models])

    def _plan_by_result(self, ways: Sequence[Way]) -> Plan:
        target = self._most_touched([way.route[-1] for way in ways])
        return replace(self._plan(self._kind_of(ways, target), ways), target=target)

    def snap(self, index: int, pointer: Point) -> Point:
        """The pointer, or the nearby place where that base touches a foe or a structure."""
        radius = self.models[index].radius
        shapes: list[Shape] = [*self.settler.around.foes, *self.field.standing]
        close = [
            shape for shape in near(shapes, pointer, radius + SNAP) if shape.gap(pointer, radius) <= SNAP
        ]
        if not close:
            return kept(*pointer)
        return min(close, key=lambda shape: shape.distance(pointer)).snap(pointer, radius)

    def in_reach(self) -> list[Target]:
        """The foes and structures that are near enough for a charge as the crow flies, nearest first."""
        field = self.field
        limit = max((self.limits[kind] for kind in self.kinds if kind in ("assault", "close")), default=None)
        if limit is None:
            return []
        close = {*self.settler.around.obstacles}
        gaps = [
            (min(field.gap_to(model, target) for model in self.models), target)
            for target in field.targets(self.unit)
            if not close.isdisjoint(field.shapes_of(target))
        ]
        return [target for gap, target in sorted(gaps, key=lambda each: each[0]) if gap <= limit + CONTACT]

    def _kind_of(self, ways: Sequence[Way], target: str | None) -> MoveKind:
        if self.field.engaged(self.unit):
            ends = zip(ways, self.models, strict=True)
            fights = any(self.field.foes_at(self.side, way.route[-1], model.radius) for way, model in ends)
            return "close" if fights else "walk"
        if target and ("assault" in self.kinds or target in self.field.models):
            return "assault"
        walks = "walk" in self.kinds and all(cm(way.cost) <= self.limits["walk"] for way in ways)
        return "walk" if walks or "run" not in self.kinds else "run"

    def _most_touched(self, ends: Sequence[Point]) -> str | None:
        touched: dict[str, list[str]] = {}
        for end, model in zip(ends, self.models, strict=True):
            for foe in self.field.foes_at(self.side, end, model.radius):
                touched.setdefault(foe.band, []).append(foe.id)
            for index in self.field.structures_at(end, model.radius):
                name = self.field.structures[index].id
                touched.setdefault(name, []).append(name)
        return max(touched.values(), key=len)[0] if touched else None

    def _straight(self, start: Point, end: Point) -> Way:
        return Way((end,), self.field.leg_cost(start, end))

    def _plan(self, kind: MoveKind, ways: Sequence[Way]) -> Plan:
        action = Move(kind, self.unit, tuple(way.route for way in ways))
        costs = tuple(cm(way.cost) for way in ways)
        return Plan(action, costs, self.limits[kind], check_move(self.field, action))


def with_moved(field: F, move: Move) -> F:
    """The field as a move would leave it, before any dice: for the odds of the strike that would follow."""
    ends = {model.id: route[-1] for model, route in zip(field.models_of(move.unit), move.routes, strict=True)}
    models = tuple(
        replace(each, at=ends[each.id]) if each.id in ends else each for each in field.state.models
    )
    return field.after(
        replace(field.state, models=models, active=replace(so_far(field, move.unit), move=move.kind))
    )
