"""What things are worth, in victory points. It is all that the skirmish bots ask of a scenario.

`Values` prices units and their wounds. A scenario subclasses it, and overrides those of the methods from
`holdings` on that it has something to say about. A token is anything that units pick up and carry.
"""

from collections.abc import Iterable, Sequence
from functools import cached_property
from math import fsum, inf
from typing import Any, ClassVar, Protocol, Self

from msgspec import Struct
from msgspec.structs import replace

from game.bots.dice import Dice
from game.bots.skirmish.odds import MOST_WOUNDS, chance_of
from game.bots.skirmish.prices import SkirmishPrices, SkirmishStakes
from game.bots.stakes import NO_SHIFTS, has_stakes
from game.bots.waits import Met, Shifts
from game.core.chance import Chance
from game.core.effects import Effect
from game.core.geometry import Point
from game.core.messages import Message
from game.core.rulebook import Context
from game.rules.skirmish.actions import Action, Order, ScenarioAction
from game.rules.skirmish.dice import Test
from game.rules.skirmish.field import Change, Field, Target
from game.rules.skirmish.game import Skirmish
from game.rules.skirmish.morale import PERCENT
from game.rules.skirmish.objectives import sides_left
from game.rules.skirmish.state import Model, Modifier, Unit

WIN = 100.0
"""A battle won, over one that is lost."""
DOUBT = 2.0
"""For each turn that is left, the lead that makes a win three times as likely as a loss."""
ARMY = 9.0
"""A whole army, with `LONG_BATTLE` turns to fight."""
LONG_BATTLE = 2.5
LAST_TURN = 0.4
"""The turn in hand counts as this much of one."""
ROUT = 0.5
"""The share of its worth that a unit loses by fleeing."""
LOOT = 1.5
"""Tokens dropped in a melee may be picked up by the striker."""
STAT = 0.04
"""One point of a profile, as a share of the unit's worth; twice that if it is fighting."""
MISSED = 0.2
"""A lost activation, as a share of the unit's worth, or in points for a seat's place in the alternation."""
IN_RESERVE = 0.7
"""The share of its worth that a unit has while it waits to come on."""
DAMAGE, FELLED = 0.1, 0.4
"""A structure's point of health, short of the last; and its fall, besides the points."""

ByWounds = list[float]
"""The worth of 0, 1, 2… wounds. The last entry stands for any more."""


class Token(Protocol):
    @property
    def kind(self) -> str: ...

    @property
    def at(self) -> Point: ...


class RaceOdds(Struct, frozen=True):
    """Our chance of felling a structure, less theirs: from this turn on, and if all must wait a turn."""

    structure: int
    now: float
    later: float


def kills(models: Iterable[Model]) -> list[int]:
    """The dead after 0, 1, 2… wounds, when the worst hurt suffer first."""
    dead = [0]
    for count, health in enumerate(sorted(model.health for model in models)):
        dead += [count] * (health - 1) + [count + 1]
    return dead[: MOST_WOUNDS + 1]


class Values:
    """The values of one state."""

    prices: ClassVar[type[SkirmishPrices]] = SkirmishPrices
    later: ClassVar[float] = 0.5
    """What can only be had next turn counts this much."""
    wariness: ClassVar[float] = 1.0
    """The weight of the foes' reply, to a bot that weighs it."""

    def __init__(self, game: Skirmish[Any, Any], field: Field, stakes: SkirmishStakes | None = None) -> None:
        self.game = game
        self.field = field
        self.turns_left = (
            0 if field.state.time_up else max(field.for_seat(None).options.turns - field.state.turn, 0)
        )
        self.time = min((self.turns_left + LAST_TURN) / LONG_BATTLE, 1.0)
        self._known: dict[tuple[object, ...], ByWounds] = {}
        self._promises: dict[object, float] = {}
        self.rule_worths: dict[tuple[str, str], float] = {}
        """By house rule and unit, as far as they have been asked for."""
        self.stakes = stakes or self._own_stakes()
        """Those of the decision in hand, which all later values share. None if there is nothing to them."""

    def _own_stakes(self) -> SkirmishStakes | None:
        game, agenda = self.game, self.field.state.agenda
        if not (agenda and (game.rules.listening or has_stakes(game))):
            return None
        win = 2 * DOUBT * (self.turns_left + 1)
        return SkirmishStakes(game, self.prices, agenda[0].seat, self.turns_left + 1, win)

    def after(self, field: Field) -> Self:
        return self if field is self.field else type(self)(self.game, field, self.stakes)

    @cached_property
    def dice(self) -> Dice:
        """For the effects that have to be tried."""
        return Dice(Chance(0))

    def ending(self, seat: int, wins: float) -> float:
        """Of ending the battle now. The side that leads has less to gain by a gamble, and more to lose."""
        vp = self.field.state.vp
        rival = max(self.game.rules.rivals(self.field, seat), key=lambda each: vp[each] + self.holdings(each))
        lead = vp[seat] + self.holdings(seat) - vp[rival] - self.holdings(rival)
        likely = (1 + lead / (abs(lead) + DOUBT * (self.turns_left + LAST_TURN))) / 2
        return WIN * (wins - likely)

    def promised(self, seat: int, shifts: Shifts = NO_SHIFTS, met: Met | None = None) -> float:
        """What the house rules hold in store for a seat, less what they hold for the other."""
        if self.stakes is None:
            return 0.0
        key = tuple(shifts.items()), met and (met[0], met[1].unit)
        if key not in self._promises:
            self._promises[key] = self.stakes.worth(self.stakes.waits(self.field, shifts, met))
        return self._promises[key] if seat in self.stakes.team else -self._promises[key]

    def house_worth(self, context: Context, event: str = "", counts: Shifts = NO_SHIFTS) -> float:
        """To a seat, of what the house rules would make of one such event, and of those changes in counts."""
        if self.stakes is None:
            return 0.0
        shifts = {key: by for key, by in counts.items() if key[0] in self.stakes.reading.counted}
        worth = 0.0
        if event in self.game.rules.listening:
            waits = self.stakes.waits(self.field)
            shifts |= self.stakes.shifts_by(waits, event, context)
            worth = self.stakes.worth_of_event(waits, event, context)
        return worth + self.promised(context.seat, shifts) - self.promised(context.seat) if shifts else worth

    def standing(self, seat: int) -> float:
        """How far ahead a seat is, all told."""
        rivals = [self.assets(side[0]) for side in sides_left(self.field) if seat not in side]
        return self.assets(seat) - fsum(rivals) / max(len(rivals), 1) + self.promised(seat)

    def is_friend(self, unit: str, seat: int) -> bool:
        """Whether a player's unit is the seat's own, or a teammate's."""
        return self.field.units[unit].side in self.field.book.side_of(seat)

    def foes(self, seat: int) -> list[Unit]:
        """The other sides' units that are on the table."""
        return [unit for each in self.game.rules.opponents(seat) for unit in self.field.units_of(each)]

    def foe_models(self, seat: int) -> list[Model]:
        """With the neutrals, but for those that follow the side."""
        friends = self.field.friends_of(seat)
        return [each for each in self.field.state.models if each.side != seat and each.unit not in friends]

    def assets(self, seat: int) -> float:
        """All that a seat's side has. An effect that has no price is judged by what it does to this."""
        state, side = self.field.state, self.field.book.side_of(seat)
        parts = [state.vp[seat], self.holdings(seat), *(-MISSED * state.misses[each] for each in side)]
        for unit in (unit for each in side for unit in self.field.units_of(each)):
            lost = MISSED * (unit.misses + unit.acted) + ROUT * unit.routed
            share = 1 - lost + STAT * fsum(by for _, by in self.stat_changes(unit.id))
            parts.append(self.material(unit.id) * max(share, 0))
        for unit in state.units:
            if unit.side in side and 0 < unit.arrives <= state.turn + self.turns_left:
                health = len(unit.bases) * self.field.book.profile(unit.id).health
                parts.append(IN_RESERVE * health * self.per_wound(unit.id))
        return fsum(parts)

    def stat_changes(self, unit: str) -> list[tuple[str, float]]:
        """Those of effects, and those of standing rules."""
        changes: list[Modifier | Change] = [*self.field.units[unit].modifiers, *self.field.changes(unit)]
        return [(each.stat, each.by) for each in changes]

    def material(self, unit: str) -> float:
        """A unit as it stands, without what it carries."""
        return self.per_wound(unit) * sum(model.health for model in self.field.models_of(unit))

    def per_wound(self, unit: str) -> float:
        return self._per_pa * self.cost_of(unit) / self.field.book.profile(unit).health

    def cost_of(self, unit: str) -> int:
        """Of one model."""
        return max(self.field.book.profile(unit).cost, 1)

    @cached_property
    def _per_pa(self) -> float:
        """A scenario's armies are of any size."""
        book = self.field.book
        if not book.has_scenario:
            return self.army() / max(self.field.options.max_pa, 1)
        costs = sum(self.cost_of(each.id) * len(each.bases) for each in book.units)
        return self.army() * len(book.sides) / max(costs, 1)

    def army(self) -> float:
        """A whole one."""
        return ARMY * self.time

    def rout(self, unit: Unit) -> float:
        return (
            0.0
            if unit.routed
            else self.drop_cost(unit.id, self.carried(unit.id)) + ROUT * self.material(unit.id)
        )

    def harm(self, unit: str, loot: float = 1.0) -> ByWounds:
        """What wounds cost a unit's owner: models, tokens that it cannot carry, and the risk of a rout."""
        if (unit, loot) not in self._known:
            self._known[unit, loot] = self._harm(self.field.units[unit], loot)
        return self._known[unit, loot]

    def _harm(self, unit: Unit, loot: float) -> ByWounds:
        models, options = self.field.models_of(unit.id), self.field.options
        wavers = 1 - chance_of(Test(self.field.stat(models[0], "courage"), options.morale_difficulty))
        per_wound, whole = self.per_wound(unit.id), self.material(unit.id)
        if missed := self._missed(unit):
            per_wound, whole = per_wound + missed / sum(each.health for each in models), whole + missed
        all_tokens = loot * self.drop_cost(unit.id, self.carried(unit.id))
        by_wounds = []
        for wounds, dead in enumerate(kills(models)):
            alive, lost = len(models) - dead, wounds * per_wound
            dropped = loot * self.drop_cost(
                unit.id, self.carried(unit.id) - unit.power * alive // len(models)
            )
            tests = dead and not unit.shaken and alive * PERCENT <= len(unit.bases) * options.morale_percent
            risk = wavers * (all_tokens - dropped + ROUT * (whole - lost)) if tests else 0.0
            by_wounds.append(lost + dropped + risk)
        return by_wounds

    def _missed(self, unit: Unit) -> float:
        """What its owner would lose under the house rules, were a unit destroyed."""
        if self.stakes is None:
            return 0.0
        seat, state = unit.side, self.field.state
        worth = self.house_worth(Context(seat, unit.id, {"unit": unit.id}), "destroyed")
        if self.stakes.places or self.stakes.reading.may_win:
            models = tuple(each for each in state.models if each.unit != unit.id)
            without = self.after(self.field.after(replace(state, models=models)))
            worth += without.promised(seat) - self.promised(seat)
        return -worth

    def wounds(self, unit: str, target: Target, in_melee: bool) -> ByWounds:
        """What a unit gains by wounding a target."""
        by_wounds = self._wounds(unit, target, in_melee)
        if self.stakes is None:
            return by_wounds
        key = "rewards", self.field.units[unit].side, target.unit or target.id
        if key not in self._known:
            self._known[key] = self.rewards(self.field.units[unit].side, target)
        rewards = self._known[key]
        return [worth + rewards[min(wounds, len(rewards) - 1)] for wounds, worth in enumerate(by_wounds)]

    def rewards(self, seat: int, target: Target) -> ByWounds:
        """What the house rules give a seat for wounds. A scenario adds its own events."""
        if target.kind == "structure" or "wound" not in self.game.rules.listening:
            return [0.0]
        victim = target.models[0]
        event = {"unit": victim.unit, "side": victim.side}
        hurt, killed = (
            self.house_worth(Context(seat, victim.unit, event | {"killed": each}), "wound")
            for each in (False, True)
        )
        return [hurt * (wounds - dead) + killed * dead for wounds, dead in enumerate(kills(target.models))]

    def _wounds(self, unit: str, target: Target, in_melee: bool) -> ByWounds:
        if target.kind == "unit":
            # Only the models in sight can be hit.
            most = sum(model.health for model in target.models)
            return self.harm(target.unit, LOOT if in_melee and self.room(unit) else 1.0)[: most + 1]
        if target.kind == "structure":
            return self._structure(target.structure)
        return self.neutrals(
            self.field.units[unit].side, target, self.room(unit) if in_melee else 0, in_melee
        )

    def _structure(self, index: int) -> ByWounds:
        health = self.field.structures[index].health
        by_wounds = [DAMAGE * self.time * wounds for wounds in range(min(health, MOST_WOUNDS + 1))]
        if health <= MOST_WOUNDS and not self.least_health(index):
            by_wounds.append(self.structure_points(index) + FELLED)
        return by_wounds

    def zones_of(self, unit: str) -> list[int]:
        """The standing structures in whose `zone` a unit is."""
        models, zone = self.field.models_of(unit), self.zone
        return [
            index
            for index, structure in enumerate(self.field.structures)
            if structure.health
            and any(structure.is_nearer_than(zone, each.at, each.radius) for each in models)
        ]

    def holdings(self, seat: int) -> float:
        """The worth of what a seat holds, and has not yet scored."""
        return 0.0

    def place_worth(self, unit: str, after: Field) -> float:
        """What a unit gains by ending its activation as it stands in that field, and not here."""
        return 0.0

    def urgency(self, unit: str) -> float:
        """What it may lose by not acting first, besides its attacks and tokens."""
        return 0.0

    @property
    def tokens(self) -> Sequence[Token]:
        """Those on the ground."""
        return ()

    @property
    def token_width(self) -> float:
        return 0.0

    def tokens_touched(self, unit: str) -> Sequence[Token]:
        return ()

    def carried(self, unit: str) -> int:
        return 0

    def room(self, unit: str) -> int:
        """How many more tokens a unit can carry."""
        return 0

    def pickup_worth(self, unit: str, kinds: Sequence[str]) -> float:
        """The best that a unit can carry off from among tokens of those kinds."""
        return 0.0

    def drop_cost(self, unit: str, count: int) -> float:
        """What a unit's owner loses when it drops so many tokens."""
        return 0.0

    def neutrals(self, side: int, target: Target, room: int, in_melee: bool) -> ByWounds:
        """What a side gains by wounding neutrals, with a unit that has `room` for what they drop."""
        return [0.0, 0.0]

    @property
    def zone(self) -> float:
        """How far from their structure neutrals notice a base."""
        return 0.0

    def wakes(self, unit: str) -> bool:
        """Whether neutrals will answer the move that has just brought a unit here."""
        return False

    def quiet_room(self, models: Sequence[Model]) -> float:
        """How far they can go before neutrals notice them."""
        posts = {model.post for model in self.field.state.models}
        guarded = [base for base, index in self.field.standing.items() if index in posts]
        return (
            min((base.gap(each.at, each.radius) for base in guarded for each in models), default=inf)
            - self.zone
        )

    def assailants(self, unit: str) -> list[Model]:
        """The neutrals that will yet strike a unit in this turn, if it stays."""
        return [foe for foe in self.field.touched_by(self.field.models_of(unit)) if foe.is_neutral]

    def is_raced_for(self, index: int) -> bool:
        """Whether either side would score the same `structure_points` by the last blow."""
        return True

    def structure_points(self, index: int) -> float:
        """For its fall."""
        return 0

    def least_health(self, index: int) -> int:
        """Above 0 while a structure is locked against falling."""
        return 0

    def worth_beside_structure(self, unit: str, index: int, wounds: float) -> float:
        """What else a unit that deals so many wounds a turn stands to gain at a structure."""
        return 0.0

    def races_worth(self, races: list[RaceOdds], neutrals_killed: float) -> float:
        return fsum(self.structure_points(race.structure) * race.now for race in races)

    def effect_worth(self, effect: Effect, seat: int, target: Target | None) -> float | None:
        """Of one of the scenario's effects, to the seat that runs it. With None, it is tried."""
        return None

    def order_cost(self, order: Order) -> float:
        """What one of the field's `orders` must add to a unit's attacks."""
        return 0.0

    def choice_worth(self, action: ScenarioAction, roughly: bool) -> float:
        """Of an answer to one of the scenario's decisions. `easy` asks `roughly`."""
        return 0.0

    def explain(self, action: Action) -> Message | None:
        """The hint's reason, if the action is one of the scenario's own."""
        return None
