"""The values of whatever a scenario declares. A game with pieces of its own puts them before its `Values`."""

from collections.abc import Sequence
from functools import cached_property
from math import dist, fsum, inf
from typing import ClassVar, Self

from msgspec import Struct

from game.bots.prizes import reading_of
from game.bots.skirmish.odds import MOST_WOUNDS
from game.bots.skirmish.outlook import Outlook
from game.bots.skirmish.score import rivals_of
from game.bots.skirmish.travel import room_before, watchers
from game.bots.skirmish.values import DOUBT, ByWounds, Token, Values, kills
from game.bots.skirmish.visits import scenario_worth
from game.bots.stakes import NO_SHIFTS
from game.bots.waits import Shifts
from game.core.geometry import Point
from game.core.rulebook import Context
from game.rules.skirmish import objectives, tokens
from game.rules.skirmish.actions import Order, ScenarioAction, Tokens
from game.rules.skirmish.attacks import melee
from game.rules.skirmish.field import Field, Target
from game.rules.skirmish.neutrals import FIGHTING
from game.rules.skirmish.state import Model, Unit

ARMY_SHARE = 0.5
"""Besides its errands, a whole army is worth this share of what is left to be won."""
DUTY = 0.9
"""The share of a unit's errand that is lost with it. Another may take over."""
WOUNDED = 0.6
"""While there are turns left, the wounds short of a death or a fall share this much of its worth."""
LYING = 0.5
"""The share of its worth that a token on the ground has, to the side that is nearest."""
THREAT = 0.8
"""A neutral that fights is worth killing for this share of the harm that it does in a turn."""
FAR_FROM_FOES = 1e-5
"""For each centimetre. It only orders the units that have nothing to gain."""
MOST_TURNS_LOST = 2


class Marker(Struct, frozen=True):
    """A scenario's token on the ground. Its id serves as its `kind`."""

    kind: str
    at: Point


class ScenarioValues(Values):
    own_army: ClassVar[float] = 0.03
    """The share of its usual worth that an army has, whatever the objectives."""
    later = 0.25
    wariness = 0.5

    @cached_property
    def outlook(self) -> Outlook:
        """That of the decision in hand, which all later values share."""
        return Outlook(self)

    @property
    def seat(self) -> int:
        return self.outlook.field.state.agenda[0].seat

    def after(self, field: Field) -> Self:
        later = super().after(field)
        later.outlook = self.outlook
        return later

    def army(self) -> float:
        return self.own_army * super().army() + ARMY_SHARE * self.outlook.pot

    def holdings(self, seat: int) -> float:
        field, things = self.field, self.outlook.things
        parts = [super().holdings(seat), self.outlook.score.in_store(field, seat)]
        for token in field.state.tokens:
            haul = things.token_haul(seat, token)
            if token.carrier and field.units[token.carrier].side in field.book.side_of(seat):
                parts.append(LYING * (haul.most - fsum(haul.income)))
            elif token.at and self._is_nearest(seat, token.at):
                parts.append(LYING * haul.most)
        return fsum(parts)

    def _is_nearest(self, seat: int, at: Point) -> bool:
        fighters = (each for each in self.field.state.models if not each.is_neutral)
        nearest = min(fighters, key=lambda each: dist(each.at, at), default=None)
        return nearest is not None and nearest.side in self.field.book.side_of(seat)

    def house_worth(self, context: Context, event: str = "", counts: Shifts = NO_SHIFTS) -> float:
        """With what the rules on that event add to a counter that an objective counts, or bring on."""
        worth = super().house_worth(context, event, counts)
        if self.stakes is None or event not in self.game.rules.listening:
            return worth
        reading, waits = reading_of(self.game), self.stakes.waits(self.field)
        parts = (part for rule in self.game.rules.listening[event] for part in reading.parts[id(rule)])
        due = (part for part in parts if waits.is_ready(part, context))
        return worth + fsum(scenario_worth(self.outlook.things, part, context.seat) for part in due)

    def place_worth(self, unit: str, after: Field) -> float:
        outlook = self.outlook
        return 0.0 if after is outlook.field else outlook.worth_at(unit, after) - outlook.worth_here(unit)

    def urgency(self, unit: str) -> float:
        """With nothing to race for, the units nearest the foes wait, so as to charge and not be charged."""
        duty = self.outlook.duties_of(unit).duty(unit)
        is_race = duty and duty.trip.chances[0] and duty.errand.verb in ("fetch", "catch", "visit")
        if duty and is_race:
            return duty.worth
        here, foes = self.field.models_of(unit)[0].at, self.foe_models(self.seat)
        return FAR_FROM_FOES * min((dist(here, each.at) for each in foes if not each.is_neutral), default=0.0)

    def _harm(self, unit: Unit, loot: float) -> ByWounds:
        """With what the unit would have done on its errand, and what its death is worth."""
        outlook, models = self.outlook, self.field.models_of(unit.id)
        by_wounds = super()._harm(unit, loot)
        if not outlook.field.models_of(unit.id):
            return by_wounds
        duties, dead = outlook.duties_of(unit.id), kills(models)
        losses = {
            each: DUTY * duties.loss(unit.id, 1 - each / len(models)) + self._breaking(unit, each)
            if each
            else 0.0
            for each in set(dead)
        }
        death = -outlook.things.death(unit.id, unit.side)[0]
        death += outlook.things.cargo(unit.id) * (not self.field.tokens_of(unit.id))
        shares = self._shares(sum(each.health for each in models))
        return [
            worth + losses[each] + death * share
            for worth, each, share in zip(by_wounds, dead, shares, strict=True)
        ]

    def _shares(self, health: int) -> ByWounds:
        """Of what is paid for the last point of health."""
        wounded = WOUNDED if self.turns_left else WOUNDED / 2
        return [
            wounded * wounds / health if wounds < health else 1.0
            for wounds in range(min(health, MOST_WOUNDS) + 1)
        ]

    def _breaking(self, unit: Unit, dead: int) -> float:
        """A loss that breaks a side ends the battle, which suits whoever leads."""
        field, limit = self.field, self.field.options.break_percent
        if not (limit and self.turns_left):
            return 0.0
        lost = objectives.lost_percent(field, unit.side)
        own = (each for each in field.state.units if each.side in field.book.side_of(unit.side))
        more = (
            objectives.PERCENT
            * dead
            * self.cost_of(unit.id)
            / sum(self.cost_of(each.id) * len(each.bases) for each in own)
        )
        if not lost < limit <= lost + more:
            return 0.0
        points = objectives.projected_points(field)
        lead = points[unit.side] - max(points[each] for each in rivals_of(field, unit.side))
        return DOUBT * min(self.turns_left, MOST_TURNS_LOST) * ((lead < 0) - (lead > 0))

    def rewards(self, seat: int, target: Target) -> ByWounds:
        by_wounds = super().rewards(seat, target)
        if target.kind == "structure":
            structure = self.field.structures[target.structure]
            health, event = structure.health, "structure_falls" * self._is_built(target.structure)
            context = Context(seat)
        else:
            unit = target.models[0].unit
            health, event = sum(each.health for each in target.models), "kill"
            context = Context(seat, unit, {"unit": unit})
        if not (worth := event and self.house_worth(context, event)):
            return by_wounds
        return [
            by_wounds[min(wounds, len(by_wounds) - 1)] + worth * share
            for wounds, share in enumerate(self._shares(health))
        ]

    @cached_property
    def _markers(self) -> dict[str, Marker]:
        return {each.id: Marker(each.id, each.at) for each in self.field.state.tokens if each.at}

    @property
    def tokens(self) -> Sequence[Token]:
        return [*super().tokens, *self._markers.values()]

    @property
    def token_width(self) -> float:
        return super().token_width or self.field.options.token_marker

    def tokens_touched(self, unit: str) -> Sequence[Token]:
        touched = tokens.tokens_touched(self.field, unit)
        return [*super().tokens_touched(unit), *(self._markers[each.id] for each in touched)]

    def carried(self, unit: str) -> int:
        return super().carried(unit) + len(self.field.tokens_of(unit))

    def room(self, unit: str) -> int:
        return 0 if self.field.units[unit].routed else max(self.field.room(unit), 0)

    def pickup_worth(self, unit: str, kinds: Sequence[str]) -> float:
        own = [] if self.field.ban(unit, "take") else [each for each in kinds if each in self._markers]
        worths = sorted((self._token_worth(unit, each) for each in own), reverse=True)[: self.room(unit)]
        others = [each for each in kinds if each not in self._markers]
        return fsum(worths) + (super().pickup_worth(unit, others) if others else 0.0)

    def _token_worth(self, unit: str, name: str) -> float:
        key = "token", unit, name
        if key not in self._known:
            token = next(each for each in self.field.state.tokens if each.id == name)
            at = token.at or self.field.models_of(unit)[0].at
            context = Context(self.field.units[unit].side, unit, {"unit": unit, "name": token.name})
            by_rules = 0.0 if token.hidden else self.house_worth(context, "token_taken")
            self._known[key] = [self.outlook.things.taken(unit, token, at) + by_rules]
        return self._known[key][0]

    def drop_cost(self, unit: str, count: int) -> float:
        """The game's own tokens are dropped in proportion."""
        own, carried = len(self.field.tokens_of(unit)), self.carried(unit)
        if count <= 0 or not own:
            return super().drop_cost(unit, count)
        share = min(count / carried, 1.0)
        return share * (self.outlook.things.cargo(unit) + super().drop_cost(unit, carried - own))

    def choice_worth(self, action: ScenarioAction, roughly: bool) -> float:
        if not isinstance(action, Tokens):
            return super().choice_worth(action, roughly)
        worth = fsum(self._token_worth(action.unit, each) for each in action.tokens)
        return worth if action.kind == "take" else -worth

    def order_cost(self, order: Order) -> float:
        """A unit never leaves for the sake of its attacks."""
        return inf if order.kind == "leave" else super().order_cost(order)

    def neutrals(self, side: int, target: Target, room: int, in_melee: bool) -> ByWounds:
        unit = target.models[0].unit
        if unit not in self.field.neutrals:
            return super().neutrals(side, target, room, in_melee)
        worth = 0.0
        if unit in self.outlook.field.neutrals:
            things = self.outlook.things
            worth = things.death(unit, side)[0] + self._nuisance(side, target)
            if unit in things.followers:
                own, denied = things.hauls(side, unit)
                is_theirs = self.field.neutrals[unit].leader and unit not in self.field.friends_of(side)
                worth += denied - LYING * own.most if is_theirs else -own.most
        return [worth * share for share in self._shares(sum(each.health for each in target.models))]

    def _nuisance(self, side: int, target: Target) -> float:
        """The harm that a neutral would do to a side, unless it is busy with another."""
        field = self.field
        foes = [each for each in field.touched_by(target.models) if not each.is_neutral]
        own = [each for each in foes or field.state.models if each.side in field.book.side_of(side)]
        if not own or field.neutrals[target.models[0].unit].behaviour not in FIGHTING:
            return 0.0
        prey = min(own, key=lambda each: dist(each.at, target.models[0].at))
        wounds = melee(field, target.models, Target(prey.id, "unit", (prey,), prey.unit)).expected
        return (
            THREAT
            * wounds
            * self.per_wound(prey.unit)
            * (1 + min(self.turns_left, MOST_TURNS_LOST) * bool(foes))
        )

    def assailants(self, unit: str) -> list[Model]:
        """Those that fight, whether they touch it or only have it within their reach."""
        field, models = self.field, self.field.models_of(unit)
        found = [
            foe
            for foe in super().assailants(unit)
            if foe.unit not in field.neutrals or field.neutrals[foe.unit].behaviour in FIGHTING
        ]
        for neutral in watchers(field):
            is_near = any(room_before(field, neutral, each.at, each.radius) <= 0 for each in models)
            if is_near and (self.turns_left or not neutral.moved):
                found += field.members(neutral.id)
        return found

    def wakes(self, unit: str) -> bool:
        return super().wakes(unit) or self._room_before_neutrals(self.field.models_of(unit)) <= 0

    def quiet_room(self, models: Sequence[Model]) -> float:
        return min(super().quiet_room(models), self._room_before_neutrals(models))

    def _room_before_neutrals(self, models: Sequence[Model]) -> float:
        field = self.field
        rooms = (
            room_before(field, neutral, each.at, each.radius)
            for neutral in watchers(field)
            for each in models
        )
        return min(rooms, default=inf)

    def _is_built(self, index: int) -> bool:
        """The map's structures come after the game's own."""
        return index >= len(self.field.structures) - len(self.field.state.structures)

    def is_raced_for(self, index: int) -> bool:
        return not self._is_built(index)

    def _structure(self, index: int) -> ByWounds:
        if not self._is_built(index):
            return super()._structure(index)
        points = self.structure_points(index)
        return [points * share for share in self._shares(self.field.structures[index].health)]

    def structure_points(self, index: int) -> float:
        if not self._is_built(index):
            return super().structure_points(index)
        return self.outlook.fall(self.field.structures[index].id, self.seat)

    def least_health(self, index: int) -> int:
        return 0 if self._is_built(index) else super().least_health(index)

    def worth_beside_structure(self, unit: str, index: int, wounds: float) -> float:
        return 0.0 if self._is_built(index) else super().worth_beside_structure(unit, index, wounds)
