"""What a gesture would do with a unit in battle. Every answer has been through the judge."""

from dataclasses import dataclass, replace
from functools import cached_property
from math import dist

from game.core.geometry import Point
from game.core.messages import Refusal
from game.rules.antigemme import Field, Plan, Planner, Target, Volley, abilities, volleys, with_moved
from game.rules.antigemme.puppets import woken
from game.rules.skirmish.actions import Action, Attack, Deploy, Order
from game.rules.skirmish.attacks import check_attack, fought_by
from game.rules.skirmish.settling import NUDGES, nudged
from game.rules.skirmish.state import AttackKind, Model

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


def zones_entered(field: Field, plan: Plan) -> list[int]:
    """The standing columns in whose zones a move ends."""
    bases = list(zip(plan.ends, field.models_of(plan.action.unit), strict=True))
    return [
        index
        for index in field.standing.values()
        if any(field.in_zone(index, end, model.radius) for end, model in bases)
    ]


def puppets_woken(field: Field, plan: Plan) -> list[Model]:
    """The puppets that would answer a move into their zone (A7)."""
    zones = [] if plan.refusal else zones_entered(field, plan)
    after = with_moved(field, plan.action) if zones else field
    return [puppet for index in zones for puppet in woken(after, index)]


class Command:
    """One unit that may act, in one state."""

    def __init__(self, field: Field, unit: str) -> None:
        self.field = field
        self.unit = unit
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
        return "walk" in self.able.moves and dist(self.models[grabbed].at, pointer) <= reach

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
        # Puppets change units as they are touched, so the target is found anew.
        fought = sorted(fought_by(after, self.unit), key=lambda each: not _same(each, aimed))
        attack = Attack("strike", self.unit, fought[0].id) if fought else None
        if attack is None or check_attack(after, attack):
            return preview
        return replace(preview, attack=attack, volleys=tuple(volleys(after, attack)))

    def attack(self, attack: Attack) -> Preview:
        refusal = check_attack(self.field, attack)
        odds = () if refusal else tuple(volleys(self.field, attack))
        return Preview(self.unit, attack=attack, volleys=odds, refusal=refusal)

    def _plain_attack(self, attack: Attack) -> Preview:
        """A shot that was not asked for on the card gives up the walk, if nothing else would be left."""
        only_shoots = all(each.kind == "shoot" for each in self.able.attacks)
        return replace(self.attack(attack), stays=only_shoots and "walk" in self.able.moves)

    def at(self, target: Target, intent: Intent) -> Preview | None:
        """A click on a target: what was asked for, or else a shot, a cast or a charge, in that order."""
        if intent.kind in ("shoot", "cast"):
            kind: AttackKind = "cast" if intent.spell else "shoot"
            return self.attack(Attack(kind, self.unit, target.id, intent.spell))
        friendly = target.kind == "unit" and self.field.units[target.unit].side == self.models[0].side
        offered = [
            each for each in self.able.attacks if _same(self.field.target(each.target, self.unit), target)
        ]
        if friendly:
            return self.attack(offered[0]) if offered and self.field.state.active else None
        may_charge = bool({"assault", "close"} & {*self.able.moves})
        if offered and not intent.aims and offered[0].kind != "strike":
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
        attacks = [
            each
            for each in self.able.attacks
            if not intent.aims or (each.kind, each.spell) == (intent.kind, intent.spell)
        ]
        found = [target for each in attacks if (target := self.field.target(each.target, self.unit))]
        if not intent.aims and not self.field.state.active:
            found = [each for each in found if not each.models or each.models[0].side != self.models[0].side]
        if intent.kind in ("", "run", "assault", "strike"):
            found += self.in_reach
        return list({target.id: target for target in found}.values())


def _same(first: Target | None, second: Target | None) -> bool:
    if first is None or second is None:
        return False
    shared = {each.id for each in first.models} & {each.id for each in second.models}
    return first.id == second.id or bool(shared)
