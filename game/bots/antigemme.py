"""What columns, puppets, gems and elixir are worth to the skirmish bots."""

from collections.abc import Sequence
from functools import cached_property
from math import dist, fsum, prod

from game.bots.arithmetic import power
from game.bots.skirmish import bots_for
from game.bots.skirmish.declared import ScenarioValues
from game.bots.skirmish.odds import MOST_WOUNDS
from game.bots.skirmish.prices import SkirmishPrices
from game.bots.skirmish.values import ByWounds, RaceOdds, Token, Values, kills
from game.core.chance import DIE_FACES
from game.core.effects import Effect
from game.core.messages import Message, say
from game.core.rulebook import Context
from game.rules.antigemme import Field, Target
from game.rules.antigemme.gems import Gems, gems_touched
from game.rules.antigemme.puppets import is_waiting, woken
from game.rules.antigemme.state import GemKind, pairs_in
from game.rules.skirmish.actions import Action, Order, ScenarioAction
from game.rules.skirmish.state import SEATS, Model

PAIR, GEM = 0.4, 0.12
"""For the tie-breaks and the elixir, and as spares."""
HOPE, HOPE_PER_TURN, MOST_HOPE = 0.35, 0.2, 0.85
"""The chance of finding one missing gem, by the turns that are left."""
PUPPET, PUPPET_WOUND = 0.08, 0.05
LEFT_LYING = 0.35
"""The share of its worth that a gem has on the ground, for the side that is nearer."""
BREEDING = 0.3
"""The gems that a wound's worth of blows will earn at a column, on the puppets to come."""
MOST_BRED = 2.5
OPENS_NOW, OPENS_NEXT = 0.35, 0.8
"""For each gem that a lock still lacks, the chance that it opens in this turn, and by the next."""
USEFUL_KILL = 0.5
"""The chance that a puppet leaves the kind of gem that the lock lacks."""
ELIXIR = 0.1
"""One point of it. A side's only drink must add as much; less when there is more, or time is short."""
APPEAR = 0.1
"""A new puppet, as a share of the gem that it holds."""
ODD_GEM = 0.4
"""To a house rule that counts pairs, a gem with no partner is this much of one."""
GIFT = 0.01
"""Gems handed to a friend."""


class AntiGemmePrices(SkirmishPrices):
    rates = SkirmishPrices.rates | {"gem": 1.0, "take": 0.7, "damage": 0.7, "elixir": 1.0}
    paces = SkirmishPrices.paces | {"pairs": (0.5, 0.2), "gems": (1.0, 0.4), "columns": (0.0, 0.3)}
    sought = ("pairs", "gems")

    def effect(self, effect: Effect) -> float:
        if effect.effect == "elixir":
            return ELIXIR * effect.count * (-1 if effect.who == "opponent" else 1)
        return super().effect(effect)


class AntiGemmeValues(Values):
    field: Field
    prices = AntiGemmePrices
    later = 0.2

    @cached_property
    def _held(self) -> list[tuple[GemKind, ...]]:
        return [self.field.gems_held(seat) for seat in SEATS]

    def holdings(self, seat: int) -> float:
        return self._gems_worth(seat, 0, 0)

    def _gems_worth(self, seat: int, light: int, dark: int) -> float:
        """With so many gems more or fewer."""
        light, dark = light + self._held[seat].count("light"), dark + self._held[seat].count("dark")
        options = self.field.options
        needed = options.pairs_needed
        missing = 0 if self.field.state.pairs_scored[seat] else max(needed - light, 0) + max(needed - dark, 0)
        hope = prod([min(HOPE + HOPE_PER_TURN * self.turns_left, MOST_HOPE)] * missing)
        return options.pairs_points * hope + PAIR * min(light, dark) + GEM * (light + dark)

    def assets(self, seat: int) -> float:
        return super().assets(seat) + ELIXIR * self.field.state.elixir[seat]

    def _change(self, seat: int, gems: Sequence[GemKind], sign: int = 1) -> float:
        """What taking the gems adds to a seat's holdings, or with a sign of -1, losing them."""
        light, dark = sign * gems.count("light"), sign * gems.count("dark")
        return self._holdings_and_rules(seat, light, dark) - self._holdings_and_rules(seat)

    def _holdings_and_rules(self, seat: int, light: int = 0, dark: int = 0) -> float:
        """With what the house rules would make of so many gems more or fewer."""
        if self.stakes is None:
            return self._gems_worth(seat, light, dark)
        key = "gems", seat, light, dark
        if key not in self._known:
            lights, darks = light + self._held[seat].count("light"), dark + self._held[seat].count("dark")
            pairs = min(lights, darks) + ODD_GEM * (lights != darks) - pairs_in(self._held[seat])
            counts = {("pairs", seat): pairs, ("gems", seat): light + dark}
            self._known[key] = [self.house_worth(Context(seat), "take" if light + dark > 0 else "", counts)]
        return self._gems_worth(seat, light, dark) + self._known[key][0]

    def rewards(self, seat: int, target: Target) -> ByWounds:
        context, by_wounds = Context(seat), super().rewards(seat, target)
        if target.kind == "neutrals" and (gem := self.house_worth(context, "gem")):
            dead = kills(target.models)
            return [
                by_wounds[min(wounds, len(by_wounds) - 1)] + gem * each for wounds, each in enumerate(dead)
            ]
        if target.kind != "structure":
            return by_wounds
        damage, falls = (self.house_worth(context, each) for each in ("damage", "column_falls"))
        health = self.field.structures[target.structure].health
        return [damage * bool(wounds) + falls * (wounds >= health) for wounds in range(MOST_WOUNDS + 1)]

    def room(self, unit: str) -> int:
        holder = self.field.units[unit]
        return 0 if holder.routed else max(holder.power - len(holder.gems), 0)

    def pickup_worth(self, unit: str, kinds: Sequence[str]) -> float:
        count, seat = min(self.room(unit), len(kinds)), self.field.units[unit].side
        lights = range(max(count - kinds.count("dark"), 0), min(count, kinds.count("light")) + 1)
        worths = (self._holdings_and_rules(seat, light, count - light) for light in lights)
        return max(worths) - self._holdings_and_rules(seat)

    def _new_gem(self, seat: int) -> float:
        """A gem whose kind has yet to be rolled."""
        if (key := ("new gem", seat)) not in self._known:
            light = self.field.options.light_up_to / DIE_FACES
            self._known[key] = [
                light * self._change(seat, ["light"]),
                (1 - light) * self._change(seat, ["dark"]),
            ]
        return fsum(self._known[key])

    def carried(self, unit: str) -> int:
        return len(self.field.units[unit].gems)

    def drop_cost(self, unit: str, count: int) -> float:
        holder = self.field.units[unit]
        if count <= 0 or not holder.gems:
            return 0.0
        return -self._change(holder.side, holder.gems, -1) * min(count / len(holder.gems), 1.0)

    @property
    def tokens(self) -> Sequence[Token]:
        return self.field.state.gems

    @property
    def token_width(self) -> float:
        return self.field.options.gem_marker

    def tokens_touched(self, unit: str) -> Sequence[Token]:
        return gems_touched(self.field, unit)

    def neutrals(self, side: int, target: Target, room: int, in_melee: bool) -> ByWounds:
        """Each that dies leaves a gem, and the killer has `room` to take so many at once."""
        key = target.id, len(target.models), side, room, in_melee
        if key not in self._known:
            gem = self._new_gem(side)
            lying = LEFT_LYING * (gem if in_melee or self._is_nearer(side, target) else -gem)
            self._known[key] = [
                PUPPET_WOUND * self.time * wounds
                + PUPPET * dead
                + (gem - lying) * min(dead, room)
                + lying * dead
                for wounds, dead in enumerate(kills(target.models))
            ]
        return self._known[key]

    def _is_nearer(self, side: int, target: Target) -> bool:
        """Whether gems that fell there would be nearer to that side than to the other."""
        fighters = [model for model in self.field.state.models if not model.is_neutral]
        return min(fighters, key=lambda model: dist(model.at, target.models[0].at)).side == side

    @property
    def zone(self) -> float:
        return self.field.options.zone

    def zones_of(self, unit: str) -> list[int]:
        return [index for index in super().zones_of(unit) if index < len(self.field.state.columns)]

    def wakes(self, unit: str) -> bool:
        """A7."""
        return any(woken(self.field, index) for index in self.zones_of(unit))

    def assailants(self, unit: str) -> list[Model]:
        field = self.field
        found = [foe for foe in super().assailants(unit) if foe.id not in field.state.struck]
        for index in self.zones_of(unit):
            if is_waiting(field, index) or not field.state.columns[index].acted:
                found += [puppet for puppet in field.puppets_of(index) if not field.touching(puppet)]
        return found

    def structure_points(self, index: int) -> float:
        field = self.field
        one_fell = len(field.standing) < len(field.state.columns)
        return 0 if one_fell and field.options.columns_scored == "first" else field.options.column_points

    def least_health(self, index: int) -> int:
        """A13."""
        if not self.field.pairs_to_unlock():
            return 0
        return 1 if self.field.options.locked_takes_damage else self.field.state.columns[index].ps

    def worth_beside_structure(self, unit: str, index: int, wounds: float) -> float:
        gems = min(BREEDING * wounds, self.room(unit), MOST_BRED)
        return gems * self._new_gem(self.field.units[unit].side)

    def races_worth(self, races: list[RaceOdds], neutrals_killed: float) -> float:
        """The less even race is run under the first lock, and the other under the second."""
        state, options = self.field.state, self.field.options
        total, fallen = 0.0, len(state.columns) - len(races)
        for rank, race in enumerate(sorted(races, key=lambda race: -abs(race.now)), fallen):
            lock = options.second_lock if rank else options.first_lock
            unreleased = sum(max(lock - each, 0) for each in state.released)
            lacking = max(unreleased - USEFUL_KILL * neutrals_killed, 0)
            open_now, open_next = power(OPENS_NOW, lacking), power(OPENS_NEXT, lacking)
            if not rank or options.columns_scored == "each":
                total += options.column_points * (open_now * race.now + (open_next - open_now) * race.later)
        return total

    def effect_worth(self, effect: Effect, seat: int, target: Target | None) -> float | None:
        match effect.effect:
            case "appear":
                return APPEAR * effect.count * self._new_gem(seat)
            case "elixir":
                return ELIXIR * effect.count * (-1 if effect.who == "opponent" else 1)
            case "drop_gems" if target and target.kind == "unit":
                sign = -1 if self.field.units[target.unit].side == seat else 1
                return sign * self.drop_cost(target.unit, effect.count)
            case "give_gems" if target and target.unit in self.field.units:
                return (
                    GIFT
                    if self.field.units[target.unit].side == seat
                    else -effect.count * self._new_gem(seat)
                )
            case "drop_gems":
                return 0.0
        return None

    def order_cost(self, order: Order) -> float:
        """B13: the only order is to drink."""
        field = self.field
        cost = field.for_unit(order.unit).options.elixir_cost
        drinks = field.state.elixir[field.units[order.unit].side] // max(cost, 1)
        return ELIXIR * self.time / max(drinks, 1)

    def choice_worth(self, action: ScenarioAction, roughly: bool) -> float:
        """Roughly, the fewer gems without a partner the better."""
        assert isinstance(action, Gems)
        if action.kind == "give":
            return len(action.gems)
        if roughly:
            held = self._held_after(action)
            return -abs(held.count("light") - held.count("dark"))
        seat = self.field.units[action.unit].side
        return self._change(seat, action.gems, 1 if action.kind == "take" else -1)

    def _held_after(self, action: Gems) -> tuple[GemKind, ...]:
        held = list(self._held[self.field.units[action.unit].side])
        for gem in action.gems:
            if action.kind == "take":
                held.append(gem)
            elif action.kind == "drop":
                held.remove(gem)
        return tuple(held)

    def explain(self, action: Action) -> Message | None:
        match action:
            case Gems():
                held = self._held_after(action)
                light, dark = held.count("light"), held.count("dark")
                return say("antigemme-hint-gems", pairs=pairs_in(held), light=light, dark=dark)
            case Order("elixir"):
                return say("antigemme-hint-elixir", bonus=self.field.options.elixir_bonus)
        return None


class AntiGemmeScenarioValues(ScenarioValues, AntiGemmeValues):
    own_army = 1.0
    later = AntiGemmeValues.later
    wariness = AntiGemmeValues.wariness


BOTS, reason = bots_for(AntiGemmeValues, AntiGemmeScenarioValues)
