"""The worth of a shot, a strike or a cast. A spell is judged by its effects, never by its name."""

from collections.abc import Sequence
from math import fsum

from msgspec import Struct

from game.bots.antigemme.odds import Odds, chance_of, odds_of, volley_odds, weighed
from game.bots.antigemme.stakes import Stakes
from game.core.effects import Effect
from game.rules.antigemme import Field, Target, Volley, volleys
from game.rules.skirmish.actions import Attack
from game.rules.skirmish.attacks import spell_of, wound_test
from game.rules.skirmish.dice import Test

ELIXIR = 0.1
STAT = 0.04
"""One point of a profile, as a share of the unit's worth; twice that if it is fighting."""
MISSED = 0.2
"""A lost activation, as a share of the unit's worth, or in points for a seat's place in the alternation."""
APPEAR = 0.1
"""A new puppet, as a share of the gem that it holds."""


class Casting(Struct, frozen=True):
    """Effects that run for a seat. Those with `who = "self"` fall on the `caster` unit.

    A spell's come of a `test` with so many `dice`, one of which at least has succeeded.
    """

    seat: int
    caster: str
    target: Target
    test: Test | None = None
    dice: int = 1
    bonus: int = 0

    def wounds(self, field: Field, effect: Effect, struck: Target) -> Odds:
        strength = effect.details.get("strength", 0)
        to_wound = wound_test(field, strength + self.bonus, struck) if strength else None
        _, *some = odds_of(self.dice, self.test, to_wound, effect.count)
        succeeds = chance_of(self.test, self.dice) if self.test else 1.0
        return 1 - fsum(some) / succeeds, *(chance / succeeds for chance in some)


def attack_worth(stakes: Stakes, field: Field, attack: Attack) -> float:
    """`field` may be later than that of the stakes, by the unit's own move and elixir."""
    thrown = volleys(field, attack)
    if attack.kind != "cast":
        return fsum(volley_worth(stakes, each, attack.kind == "strike") for each in thrown)
    spell, volley, unit = spell_of(field, attack), thrown[0], attack.unit
    assert spell and volley.hit
    chance = chance_of(volley.hit, volley.dice)
    casting = Casting(field.units[unit].side, unit, volley.target, volley.hit, volley.dice, field.bonus(unit))
    return chance and chance * _weigh(stakes, spell.do, casting)[0]


def volley_worth(stakes: Stakes, volley: Volley, in_melee: bool) -> float:
    return weighed(stakes.wounds(volley.attackers[0].unit, volley.target, in_melee), volley_odds(volley))


def effects_worth(stakes: Stakes, effects: Sequence[Effect], seat: int, caster: str, target: Target) -> float:
    """To the seat, of a house rule's effects."""
    return _weigh(stakes, effects, Casting(seat, caster, target))[0]


def _weigh(stakes: Stakes, effects: Sequence[Effect], casting: Casting) -> tuple[float, float]:
    """The effects' worth over every face of their rolls, and the chance that the battle then goes on."""
    parts, goes_on = [], 1.0
    for effect in effects:
        if effect.effect == "roll":
            faces = [_weigh(stakes, outcome, casting) for outcome in effect.outcomes]
            worth, left = (fsum(column) / len(faces) for column in zip(*faces, strict=True))
        elif effect.effect == "win":
            worth, left = stakes.ending(casting.seat, wins=effect.who != "opponent"), 0.0
        else:
            worth, left = _plain_worth(stakes, effect, casting), 1.0
        parts.append(goes_on * worth)
        goes_on *= left
    return fsum(parts), goes_on


def _plain_worth(stakes: Stakes, effect: Effect, casting: Casting) -> float:
    if effect.effect == "appear":
        return APPEAR * effect.count * stakes.new_gem(casting.seat)
    if effect.effect in ("points", "elixir") or _skips_seat(effect):
        return _seat_worth(effect) * (-1 if effect.who == "opponent" else 1)
    struck = casting.target if effect.who == "target" else stakes.field.target(casting.caster)
    return _target_worth(stakes, effect, casting, struck) if struck else 0.0


def _skips_seat(effect: Effect) -> bool:
    return effect.effect == "miss_turn" and effect.who != "target"


def _seat_worth(effect: Effect) -> float:
    return {"points": 1.0, "elixir": ELIXIR, "miss_turn": -MISSED}[effect.effect] * effect.count


def _target_worth(stakes: Stakes, effect: Effect, casting: Casting, target: Target) -> float:
    wounds = casting.wounds(stakes.field, effect, target) if effect.effect == "wound" else (1.0,)
    if target.kind == "neutrals":
        return weighed(stakes.puppets(casting.seat, target, room=0, in_melee=False), wounds)
    sign = 1 if stakes.field.units[target.unit].side == casting.seat else -1
    return sign * _boon(stakes, effect, target, wounds)


def _boon(stakes: Stakes, effect: Effect, target: Target, wounds: Odds) -> float:
    """What an effect on a unit is worth to that unit's owner."""
    field, unit = stakes.field, stakes.field.units[target.unit]
    match effect.effect:
        case "wound":
            return -weighed(stakes.harm(unit.id), wounds)
        case "heal":
            hurt = sum(max(field.profile(model).health - model.health, 0) for model in target.models)
            return min(hurt, effect.count) * stakes.per_wound(unit.id)
        case "modify":
            worth = stakes.material(unit.id) + stakes.spill(unit, len(unit.gems))
            return STAT * effect.count * worth * (1 + field.engaged(unit.id))
        case "drop_gems":
            return -stakes.spill(unit, effect.count)
        case "rout":
            return -stakes.rout(unit)
    return -MISSED * effect.count * stakes.material(unit.id)
