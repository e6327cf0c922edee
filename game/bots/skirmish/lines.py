"""A line is the rest of a unit's activation: a move or none, with the best attacks before or after it.

It counts what the move sets off before the unit can act again: the neutrals that it wakes, and tests of fear.
"""

from collections.abc import Callable, Sequence
from math import fsum

from msgspec import Struct
from msgspec.structs import replace

from game.bots.skirmish.attacks import attack_worth, rules_worth
from game.bots.skirmish.odds import chance_of, volley_odds, weighed
from game.bots.skirmish.values import Values, kills
from game.core.chance import Chance
from game.rules.skirmish.actions import Action, Attack, Move, Order
from game.rules.skirmish.attacks import Volley, attacks_of, melee, volleys
from game.rules.skirmish.dice import Test
from game.rules.skirmish.field import Field, Target
from game.rules.skirmish.morale import frights
from game.rules.skirmish.planning import Plan, with_moved
from game.rules.skirmish.state import Activation, Model

NEUTRAL_RISK = 0.6
"""The weight of the neutrals' blows, which someone must bear if there is to be any gain."""
RASHNESS = 1.0
"""A rash move costs this share of the unit's worth besides: it is held there, and gathers nothing."""
RASH = 0.5
"""A move is rash if the neutrals are at least this likely to wipe the unit out."""
OUTNUMBERED = 4
"""It is rash too if it brings so many neutrals for each model, and they would deal more than they take."""

Judge = Callable[[Field, Attack], float]


class Blow(Struct, frozen=True):
    """An attack, and the field in which it is made."""

    attack: Attack
    field: Field
    worth: float


class Line(Struct, frozen=True):
    """`field` is as the move and the neutrals' answer leave it.

    `gain` is the worth of the blows, and of the tokens and the place that it ends on. `cost` is what it adds
    to the unit's risk from neutrals and fear, with the house rules on its move.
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


def neutrals_killed(blows: Sequence[Blow]) -> float:
    thrown = (volley for blow in blows for volley in volleys(blow.field, blow.attack))
    return fsum(dead(volley) for volley in thrown if volley.target.kind == "neutrals")


class Fright(Struct, frozen=True):
    """A unit that must test against fear, and the chance that it flees."""

    unit: str
    flees: float


def after_move(values: Values, move: Move) -> Field:
    """The field once the neutrals have answered. Dice only break their ties, so any will do."""
    field = values.field
    moved = with_moved(field, move)
    if field.engaged(move.unit) and move.kind == "walk":
        assert moved.state.active
        moved = moved.after(replace(moved.state, active=replace(moved.state.active, left=True)))
    draft = values.game.draft(moved, Chance(0))
    draft.scenario.after_move(draft)
    for task in tuple(draft.following):
        task.run(draft)
    return draft.field


def frights_of(before: Field, after: Field, move: Move) -> list[Fright]:
    if move.kind not in ("assault", "close"):
        return []
    found = []
    for unit, fear in frights(after, move.unit, before).items():
        courage = after.stat(after.models_of(unit)[0], "courage") + after.bonus(unit)
        found.append(Fright(unit, 1 - chance_of(Test(courage, fear))))
    return found


def _neutral_blows(field: Field, unit: str, neutrals: list[Model]) -> Volley:
    models = tuple(field.models_of(unit))
    return melee(field, neutrals, Target(models[0].id, "unit", models, unit))


def neutral_risk(values: Values, field: Field, unit: str, killed: float = 0.0) -> float:
    """What the neutrals' blows will cost a unit's owner, once it has killed so many of them."""
    neutrals = values.after(field).assailants(unit)
    if len(neutrals) <= killed:
        return 0.0
    wounds = volley_odds(_neutral_blows(field, unit, neutrals))
    return (1 - killed / len(neutrals)) * weighed(values.harm(unit), wounds)


def is_rash(values: Values, after: Field, unit: str) -> bool:
    """Whether a move brings on more neutrals, and far more than the unit can take on."""
    neutrals = values.after(after).assailants(unit)
    if len(neutrals) <= len(values.assailants(unit)):
        return False
    models = after.models_of(unit)
    zones = {neutral.post for neutral in neutrals} - {None}
    # Those that found no room beside the unit will take the place of any that it kills.
    crowd = [each for each in after.state.models if each.post in zones and not after.touching(each)]
    crowd = list(dict.fromkeys([*neutrals, *crowd]))
    if len(crowd) >= OUTNUMBERED * len(models):
        dealt = melee(after, models, Target(neutrals[0].id, "neutrals", tuple(neutrals))).expected
        if dealt < _neutral_blows(after, unit, crowd).expected:
            return True
    health = sum(model.health for model in models)
    return fsum(volley_odds(_neutral_blows(after, unit, neutrals))[health:]) >= RASH


class Lines:
    """Works out one unit's lines."""

    def __init__(self, values: Values, unit: str, judge: Judge | None = None) -> None:
        self.values = values
        self.field = values.field
        self.unit = unit
        self.judge = judge or (lambda field, attack: attack_worth(values, field, attack))
        self._at_once = self._blows(self.field)
        self._risk = neutral_risk(values, self.field, unit)

    def _worth(self, field: Field, attack: Attack) -> float:
        return self.judge(field, attack) + rules_worth(self.values, field, attack)

    def _blows(self, field: Field) -> list[Blow]:
        blows = (Blow(attack, field, self._worth(field, attack)) for attack in attacks_of(field, self.unit))
        return [blow for blow in blows if blow.worth > 0]

    def line(self, plan: Plan | None = None) -> Line:
        field, blows = self.field, self._at_once
        if plan:
            field = after_move(self.values, plan.action)
            leaves = plan.kind == "walk" and self.field.engaged(self.unit)
            blows = [*([] if leaves else self._before(plan)), *self._blows(field)]
        casts = [blow for blow in blows if blow.attack.kind == "cast"]
        others = [blow for blow in blows if blow.attack.kind != "cast"]
        best = tuple(max(group, key=lambda blow: blow.worth) for group in (casts, others) if group)
        after = self.values.after(field)
        touched = after.tokens_touched(self.unit)
        pickup_worth = self.values.pickup_worth(self.unit, [token.kind for token in touched])
        gain = fsum([pickup_worth, self._place_worth(after), *(blow.worth for blow in best)])
        return Line(self.unit, plan, field, best, gain, self._cost(plan, field, best, gain) if plan else 0.0)

    def _place_worth(self, after: Values) -> float:
        """What the scenario and the house rules promise the unit there, over what they do here."""
        values, seat = self.values, self.field.units[self.unit].side
        promised = (
            after.promised(seat) - values.promised(seat) if values.stakes and values.stakes.places else 0.0
        )
        return promised + values.place_worth(self.unit, after.field)

    def _cost(self, plan: Plan, field: Field, blows: Sequence[Blow], gain: float) -> float:
        values, unit = self.values, self.unit
        risk = neutral_risk(values, field, unit) and neutral_risk(values, field, unit, neutrals_killed(blows))
        costs = [NEUTRAL_RISK * (risk - self._risk), -rules_worth(values, field, plan.action)]
        if is_rash(values, field, unit):
            costs.append(RASHNESS * values.material(unit))
        for fright in frights_of(self.field, field, plan.action):
            rout = values.rout(field.units[fright.unit])
            costs.append(fright.flees * (rout + gain if fright.unit == unit else -rout))
        return fsum(costs)

    def _before(self, plan: Plan) -> list[Blow]:
        """The attacks that would still leave the unit that move."""
        kinds = {"walk": ("shoot", "cast"), "run": ()}.get(plan.kind, ("cast",))
        return [blow for blow in self._at_once if blow.attack.kind in kinds]

    def first_action(self, line: Line) -> Action:
        for kind in self.field.orders:
            if self._pays(order := Order(kind, self.unit), line):
                return order
        at_once = [blow.attack for blow in line.blows if blow.field is self.field]
        if at_once:
            return at_once[0]
        return line.plan.action if line.plan else Order("end", self.unit)

    def _pays(self, order: Order, line: Line) -> bool:
        """Whether one of the scenario's orders adds more to the line's attacks than it costs."""
        if not line.blows or self.field.check_order(order):
            return False
        added = rules_worth(self.values, self.field, order)
        for blow in line.blows:
            active = blow.field.state.active or Activation(self.unit)
            active = replace(active, orders=(*active.orders, order.kind))
            added += (
                self._worth(blow.field.after(replace(blow.field.state, active=active)), blow.attack)
                - blow.worth
            )
        return added > self.values.order_cost(order)
