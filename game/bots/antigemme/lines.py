"""A line is the rest of a unit's activation: a move or none, with the best attacks before or after it."""

from collections.abc import Callable, Sequence
from math import fsum

from msgspec import Struct
from msgspec.structs import replace

from game.bots.antigemme.aftermath import after_move, frights_of, is_rash, peril
from game.bots.antigemme.attacks import attack_worth
from game.bots.antigemme.house import rules_worth
from game.bots.antigemme.odds import volley_odds, weighed
from game.bots.antigemme.stakes import Stakes, kills
from game.rules.antigemme import Field, Plan, Volley, volleys
from game.rules.antigemme.gems import gems_touched
from game.rules.skirmish.actions import Action, Attack, Order
from game.rules.skirmish.attacks import attacks_of
from game.rules.skirmish.state import Activation

THIRST = 0.1
"""What a side's only drink of elixir must add to be worth it; less when there is more, or time is short."""
PERIL = 0.6
"""The weight of the puppets' blows, which someone must bear if there are to be any gems."""
RASHNESS = 1.0
"""A rash move costs this share of the unit's worth besides: it is held there, and gathers nothing."""

Judge = Callable[[Field, Attack], float]


class Blow(Struct, frozen=True):
    """An attack, and the field in which it is made."""

    attack: Attack
    field: Field
    worth: float


class Line(Struct, frozen=True):
    """`field` is as the move and the puppets' answer leave it.

    `gain` is the worth of the blows, and of the gems that it ends on. `cost` is what it adds to the unit's
    risk from puppets and fear, with the house rules on its move.
    """

    unit: str
    plan: Plan | None
    field: Field
    blows: tuple[Blow, ...]
    gain: float
    cost: float

    @property
    def worth(self) -> float:
        return self.gain - self.cost


def dead(volley: Volley) -> float:
    return weighed(kills(volley.target.models), volley_odds(volley))


def puppets_killed(blows: Sequence[Blow]) -> float:
    thrown = (volley for blow in blows for volley in volleys(blow.field, blow.attack))
    return fsum(dead(volley) for volley in thrown if volley.target.kind == "neutrals")


class Lines:
    """Works out one unit's lines."""

    def __init__(self, stakes: Stakes, unit: str, judge: Judge | None = None) -> None:
        self.stakes = stakes
        self.field = stakes.field
        self.unit = unit
        self.judge = judge or (lambda field, attack: attack_worth(stakes, field, attack))
        self._at_once = self._blows(self.field)
        self._peril = peril(stakes, self.field, unit)

    def _worth(self, field: Field, attack: Attack) -> float:
        return self.judge(field, attack) + rules_worth(self.stakes, field, attack)

    def _blows(self, field: Field) -> list[Blow]:
        blows = (Blow(attack, field, self._worth(field, attack)) for attack in attacks_of(field, self.unit))
        return [blow for blow in blows if blow.worth > 0]

    def line(self, plan: Plan | None = None) -> Line:
        field, blows = self.field, self._at_once
        if plan:
            field = after_move(field, plan.action)
            leaves = plan.kind == "walk" and self.field.engaged(self.unit)
            blows = [*([] if leaves else self._before(plan)), *self._blows(field)]
        casts = [blow for blow in blows if blow.attack.kind == "cast"]
        others = [blow for blow in blows if blow.attack.kind != "cast"]
        best = tuple(max(group, key=lambda blow: blow.worth) for group in (casts, others) if group)
        haul = self.stakes.haul(self.unit, [gem.kind for gem in gems_touched(field, self.unit)])
        gain = fsum([haul, *(blow.worth for blow in best)])
        return Line(self.unit, plan, field, best, gain, self._cost(plan, field, best, gain) if plan else 0.0)

    def _cost(self, plan: Plan, field: Field, blows: Sequence[Blow], gain: float) -> float:
        stakes, unit = self.stakes, self.unit
        risk = peril(stakes, field, unit) and peril(stakes, field, unit, puppets_killed(blows))
        costs = [PERIL * (risk - self._peril), -rules_worth(stakes, field, plan.action)]
        if is_rash(self.field, field, unit):
            costs.append(RASHNESS * stakes.material(unit))
        for fright in frights_of(self.field, field, plan.action):
            rout = stakes.rout(field.units[fright.unit])
            costs.append(fright.flees * (rout + gain if fright.unit == unit else -rout))
        return fsum(costs)

    def _before(self, plan: Plan) -> list[Blow]:
        """The attacks that would still leave the unit that move."""
        kinds = {"walk": ("shoot", "cast"), "run": ()}.get(plan.kind, ("cast",))
        return [blow for blow in self._at_once if blow.attack.kind in kinds]

    def first_action(self, line: Line) -> Action:
        if self._is_worth_a_drink(line):
            return Order("elixir", self.unit)
        at_once = [blow.attack for blow in line.blows if blow.field is self.field]
        if at_once:
            return at_once[0]
        return line.plan.action if line.plan else Order("end", self.unit)

    def _is_worth_a_drink(self, line: Line) -> bool:
        field = self.field
        if not line.blows or field.check_order(Order("elixir", self.unit)):
            return False
        added = rules_worth(self.stakes, field, Order("elixir", self.unit))
        for blow in line.blows:
            active = replace(blow.field.state.active or Activation(self.unit), orders=("elixir",))
            drunk = blow.field.after(replace(blow.field.state, active=active))
            added += self._worth(drunk, blow.attack) - blow.worth
        drinks = field.state.elixir[field.units[self.unit].side] // field.options.elixir_cost
        return added > THIRST * self.stakes.time / drinks
