"""What a gesture would do with a unit, in battle or deployment. Every answer has been through the judge."""

from dataclasses import dataclass, replace
from functools import cached_property
from math import dist

from game.core.geometry import Point, kept, turned
from game.core.messages import Refusal
from game.rules.skirmish.actions import Action, Attack, Deploy, Move, Order
from game.rules.skirmish.attacks import Volley, check_attack, fought_by, volleys
from game.rules.skirmish.choices import abilities, ready_units
from game.rules.skirmish.deployment import check_deploy, check_places, in_reserve
from game.rules.skirmish.field import Field, Target
from game.rules.skirmish.moving import allowance
from game.rules.skirmish.placing import Placement, Placer, place_army, with_deployed
from game.rules.skirmish.planning import Plan, Planner, with_moved
from game.rules.skirmish.settling import NUDGES, nudged
from game.rules.skirmish.state import AttackKind
from game.rules.skirmish.sums import explaining

GRACE = NUDGES[-1]
"""A pointer this near to a legal place counts as being on it."""
UNFINISHED = ("broken_chain", "assault_short", "close_short")
"""Refusals that moving the next base may mend, so that a draft can be left in them."""


@dataclass(frozen=True)
class Intent:
    """What the player has asked for on a unit's card. With no `kind`, the gesture decides."""

    kind: str = ""
    spell: str = ""

    @property
    def aims(self) -> bool:
        return self.kind in ("shoot", "cast", "strike", "assault")


@dataclass(frozen=True)
class Preview:
    """A deployment; or a move, an attack, or one and then the other.

    `grabbed` is the base with the tape. A unit that `stays` ends its activation after the attack.
    """

    unit: str
    plan: Plan | None = None
    deploy: Deploy | None = None
    attack: Attack | None = None
    volleys: tuple[Volley, ...] = ()
    refusal: Refusal | None = None
    grabbed: int = 0
    stays: bool = False

    @property
    def ends(self) -> list[Point]:
        return self.plan.ends if self.plan else list(self.deploy.points) if self.deploy else []

    @property
    def actions(self) -> list[Action]:
        move = self.plan.action if self.plan else None
        end = Order("end", self.unit) if self.stays else None
        return [step for step in (self.deploy, move, self.attack, end) if step]

    @property
    def may_rest(self) -> bool:
        return self.refusal is None or self.refusal.code in UNFINISHED


class Command:
    """One unit that may act, in one state."""

    def __init__(self, field: Field, unit: str) -> None:
        self.field = field.for_unit(unit)
        self.unit = unit
        self.seat = field.units[unit].side
        self.models = field.models_of(unit)
        self.able = abilities(field, unit)
        self._charges: dict[str, Preview] = {}

    @cached_property
    def planner(self) -> Planner[Field]:
        return Planner(self.field, self.unit).prepare()

    @cached_property
    def in_reach(self) -> list[Target]:
        return self.planner.in_reach()

    def _may_run(self, intent: Intent) -> bool:
        return "run" in self.able.moves and intent.kind != "walk"

    def limit(self, intent: Intent) -> float:
        return self.planner.limits["run" if self._may_run(intent) else "walk"]

    def drag(self, grabbed: int, pointer: Point, turn: float, intent: Intent) -> Preview:
        target = self.planner.target_under(grabbed, pointer)
        if target and intent.kind != "walk":
            return self.charge(target)
        return self.move(grabbed, pointer, turn, intent)

    def move(self, grabbed: int, pointer: Point, turn: float, intent: Intent) -> Preview:
        """The formation may stop short, but a place that the grabbed base cannot reach is refused."""
        planner, runs = self.planner, self._may_run(intent)
        if planner.settler.first_way(grabbed, nudged(pointer), (), self.limit(intent)):
            plan = planner.move(grabbed, pointer, turn, runs)
        else:
            plan = planner.rigid(grabbed, pointer, turn, "run" if runs else "walk")
        return Preview(self.unit, plan, refusal=plan.refusal, grabbed=grabbed)

    def within_reach(self, grabbed: int, pointer: Point, intent: Intent) -> bool:
        reach = self.limit(intent) + GRACE
        may_go = "walk" in self.able.moves or self._may_run(intent)
        return may_go and dist(self.models[grabbed].at, pointer) <= reach

    def adjust(self, draft: Preview | None, index: int, pointer: Point) -> Preview:
        plan = draft.plan if draft and draft.plan else self.planner.stay()
        return replace(self._with_strike(self.planner.adjust(plan, index, pointer)), grabbed=index)

    def stay(self) -> Preview:
        return self._with_strike(self.planner.stay())

    def charge(self, target: Target) -> Preview:
        """Assault, or close in, and then strike."""
        if target.id not in self._charges:
            preview = self._with_strike(self.planner.charge(target.id))
            standing = self.attack(Attack("strike", self.unit, target.id))
            pointless = preview.refusal is not None or (preview.plan is not None and preview.plan.cost == 0)
            self._charges[target.id] = standing if pointless and standing.refusal is None else preview
        return self._charges[target.id]

    def strike(self) -> Preview | None:
        """Close in on what the unit touches and strike it, if it touches anything."""
        fought = fought_by(self.field, self.unit)
        return self.at(fought[0], Intent("strike")) if fought else None

    def _with_strike(self, plan: Plan) -> Preview:
        longest = plan.costs.index(plan.cost)
        preview = Preview(self.unit, plan, refusal=plan.refusal, grabbed=longest)
        if plan.refusal or plan.kind not in ("assault", "close"):
            return preview
        after = with_moved(self.field, plan.action)
        aimed = self.field.target(plan.target or "", self.unit)
        # Neutrals change units as they are touched, so the target is found anew.
        fought = sorted(fought_by(after, self.unit), key=lambda each: not _same(each, aimed))
        # One that will follow the unit is a friend by the time it could be struck.
        spared = aimed and _will_follow(self.field, aimed)
        fought = [each for each in fought if not (spared or _will_follow(after, each))]
        attack = Attack("strike", self.unit, fought[0].id) if fought else None
        if attack is None or check_attack(after, attack):
            return preview
        return replace(preview, attack=attack, volleys=tuple(volleys(explaining(after), attack)))

    def attack(self, attack: Attack) -> Preview:
        refusal = check_attack(self.field, attack)
        odds = () if refusal else tuple(volleys(explaining(self.field), attack))
        return Preview(self.unit, attack=attack, volleys=odds, refusal=refusal)

    def _plain_attack(self, attack: Attack) -> Preview:
        """A shot that was not asked for on the card gives up the walk, if nothing else would be left."""
        only_shoots = all(each.kind == "shoot" for each in self.able.attacks)
        has_more = not self.able.end or any(rule.is_action for rule in self.field.book.setup.rules)
        has_more = has_more or Order("leave", self.unit) in self.able.orders
        return replace(self.attack(attack), stays=only_shoots and "walk" in self.able.moves and not has_more)

    def at(self, target: Target, intent: Intent) -> Preview | None:
        """A click on a target: what was asked for, or else a shot, a cast or a charge, in that order."""
        if intent.kind in ("shoot", "cast"):
            kind: AttackKind = "cast" if intent.spell else "shoot"
            return self.attack(Attack(kind, self.unit, target.id, intent.spell))
        offered = [
            each for each in self.able.attacks if _same(self.field.target(each.target, self.unit), target)
        ]
        if is_friend(self.field, target, self.seat):
            return self.attack(offered[0]) if offered and self.field.state.active else None
        may_charge = bool({"assault", "close"} & {*self.able.moves})
        catches = _will_follow(self.field, target) and any(_same(each, target) for each in self.in_reach)
        if offered and not (intent.aims or catches) and offered[0].kind != "strike":
            return self._plain_attack(offered[0])
        if not may_charge:
            shoots = self.field.book.profile(self.unit).weapon and not self.field.engaged(self.unit)
            return self.attack(Attack("shoot" if shoots and not offered else "strike", self.unit, target.id))
        if intent.aims or any(_same(each, target) for each in self.in_reach):
            return self.charge(target)
        # A far foe is only being looked at.
        armed = self.field.book.profile(self.unit).weapon
        return self.attack(Attack("shoot", self.unit, target.id)) if armed else None

    def targets(self, intent: Intent) -> list[Target]:
        """What a click could attack now, to be lit."""
        asked = intent.kind, intent.spell
        attacks = [each for each in self.able.attacks if not intent.aims or (each.kind, each.spell) == asked]
        found = [target for each in attacks if (target := self.field.target(each.target, self.unit))]
        if not intent.aims and not self.field.state.active:
            found = [each for each in found if not is_friend(self.field, each, self.seat)]
        if intent.kind in ("", "run", "assault", "strike"):
            found += self.in_reach
        return list({target.id: target for target in found}.values())


def _will_follow(field: Field, target: Target) -> bool:
    """S7: once it is touched."""
    neutral = field.neutrals.get(target.models[0].unit) if target.models else None
    return neutral is not None and (neutral.when_touched or neutral.behaviour) == "follow"


def is_friend(field: Field, target: Target, seat: int) -> bool:
    """A unit, a follower or a structure of the seat's side."""
    if target.models:
        return field.side_of(target.models[0]) in field.book.side_of(seat)
    return field.is_own(target.structure, seat)


def _same(first: Target | None, second: Target | None) -> bool:
    if first is None or second is None:
        return False
    shared = {each.id for each in first.models} & {each.id for each in second.models}
    return first.id == second.id or bool(shared)


def preview_of(field: Field, action: Action) -> Preview | None:
    if isinstance(action, Deploy):
        return Preview(action.unit, deploy=action)
    if isinstance(action, Attack):
        return Command(field, action.unit).attack(action)
    if not isinstance(action, Move):
        return None
    routes = zip(field.models_of(action.unit), action.routes, strict=True)
    costs = tuple(field.for_unit(action.unit).route_cost(model.at, route) for model, route in routes)
    return Preview(action.unit, Plan(action, costs, allowance(field, action.unit, action.kind)))


def centre_of(points: tuple[Point, ...] | list[Point]) -> Point:
    return sum(x for x, _ in points) / len(points), sum(y for _, y in points) / len(points)


class Deployment:
    """Seats deploy a unit at a time, so a `confirmed` draft waits for its turn."""

    def __init__(self, field: Field) -> None:
        self.field = field
        self.drafts: dict[str, Deploy] = {}
        self.confirmed: set[str] = set()
        self._placer: Placer[Field] | None = None

    def show(self, field: Field) -> None:
        self.field = field
        self._keep({unit.id for unit in in_reserve(field)})

    def _keep(self, units: set[str]) -> None:
        self.drafts = {unit: draft for unit, draft in self.drafts.items() if unit in units}
        self.confirmed &= units
        self._placer = None

    def forget(self) -> None:
        self._keep(set())

    def discard(self) -> bool:
        """Take back the drafts that are not confirmed. Returns whether there were any."""
        had_some = bool(self.open)
        self._keep(self.confirmed)
        return had_some

    @property
    def open(self) -> list[str]:
        return [unit for unit in self.drafts if unit not in self.confirmed]

    def put(self, draft: Deploy) -> None:
        self.drafts[draft.unit] = draft
        self.confirmed.discard(draft.unit)
        self._placer = None

    def _with_drafts(self, seat: int, but: str = "") -> Field:
        field = self.field
        for unit, draft in self.drafts.items():
            if unit != but and field.units[unit].side == seat:
                field = Field(field.book, with_deployed(field, draft))
        return field

    def placer(self, unit: str) -> Placer[Field]:
        if self._placer is None or self._placer.unit.id != unit:
            self._placer = Placer(self._with_drafts(self.field.units[unit].side, unit), unit)
        return self._placer

    def carry(self, unit: str, centre: Point, turn: float) -> Preview:
        """A draft keeps its formation wherever that is legal."""
        placer = self.placer(unit)
        if draft := self.drafts.get(unit):
            x, y = centre_of(draft.points)
            offsets = (turned((at[0] - x, at[1] - y), turn) for at in draft.points)
            points = tuple(kept(centre[0] + dx, centre[1] + dy) for dx, dy in offsets)
            if check_places(placer.field, placer.unit, points) is None:
                return Preview(unit, deploy=Deploy(unit, points))
        placement = placer.at(centre, turn)
        return Preview(unit, deploy=placement.action, refusal=placement.refusal)

    def adjust(self, unit: str, index: int, pointer: Point) -> Preview:
        placement = self.placer(unit).adjust(Placement(self.drafts[unit]), index, pointer)
        return Preview(unit, deploy=placement.action, refusal=placement.refusal, grabbed=index)

    def faulty(self) -> Preview | None:
        """The first open draft that breaks a rule."""
        for unit in self.open:
            draft, placer = self.drafts[unit], self.placer(unit)
            if refusal := check_places(placer.field, placer.unit, draft.points):
                return Preview(unit, deploy=draft, refusal=refusal)
        return None

    def place_unit(self, unit: str, wish: Point | None = None) -> bool:
        draft = self.placer(unit).automatic(wish)
        if draft:
            self.put(draft)
        return draft is not None

    def place_army(self, seat: int) -> None:
        for draft in place_army(self._with_drafts(seat), seat).values():
            if draft:
                self.put(draft)

    def confirm(self) -> None:
        self.confirmed = set(self.drafts)

    def due(self) -> Action | None:
        """The confirmed draft to play now. One that the enemy has spoilt is laid out anew, and reopened."""
        unit = next((unit for unit in ready_units(self.field) if unit in self.confirmed), None)
        if unit is None:
            return None
        draft = self.drafts[unit]
        if check_deploy(self.field, draft) is None:
            return draft
        self._keep(set(self.drafts) - {unit})
        self.place_unit(unit, centre_of(draft.points))
        return None
