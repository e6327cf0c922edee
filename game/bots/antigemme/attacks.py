"""The worth of a shot, a strike or a cast. A spell is judged by its effects, never by its name."""

from collections.abc import Sequence

from game.bots.antigemme.stakes import Stakes, chance_of, expected
from game.core.effects import Effect
from game.rules.antigemme import Field, Target, Volley, volleys
from game.rules.antigemme.actions import Attack
from game.rules.antigemme.attacks import spell_of, wound_test

WIN = 100.0
ELIXIR = 0.1
STAT = 0.04
"""One point of a profile, as a share of the unit's worth; twice that if it is fighting."""
MISSED = 0.2
"""A lost activation, as a share of the unit's worth, or in points for a seat's place in the alternation."""
APPEAR = 0.1
"""A new puppet, as a share of the gem that it holds."""


def attack_worth(stakes: Stakes, field: Field, attack: Attack) -> float:
    """`field` may be later than that of the stakes, by the unit's own move and elixir."""
    thrown = volleys(field, attack)
    if attack.kind != "cast":
        return sum(volley_worth(stakes, each, attack.kind == "strike") for each in thrown)
    spell, volley = spell_of(field, attack), thrown[0]
    assert spell and volley.hit
    chance = chance_of(volley.hit, volley.dice)
    if not chance:
        return 0.0
    successes = volley.dice * volley.hit.mean / chance
    seat = field.units[attack.unit].side
    return chance * effects_worth(stakes, spell.do, seat, attack.unit, volley.target, successes)


def volley_worth(stakes: Stakes, volley: Volley, in_melee: bool) -> float:
    return expected(stakes.wounds(volley.attackers[0].unit, volley.target, in_melee), volley.expected)


def effects_worth(
    stakes: Stakes, effects: Sequence[Effect], seat: int, caster: str, target: Target, successes: float = 1.0
) -> float:
    """To the seat, of effects that do run. Those with `who = "self"` fall on the `caster` unit."""
    total = 0.0
    for effect in effects:
        if effect.effect == "roll":
            faces = [effects_worth(stakes, each, seat, caster, target, successes) for each in effect.outcomes]
            total += sum(faces) / len(faces)
        elif effect.effect == "appear":
            total += APPEAR * effect.count * stakes.new_gem(seat)
        elif effect.effect in ("points", "elixir", "win") or _skips_seat(effect):
            total += _seat_worth(effect) * (-1 if effect.who == "opponent" else 1)
        elif struck := target if effect.who == "target" else stakes.field.target(caster):
            total += _target_worth(stakes, effect, seat, struck, successes)
    return total


def _skips_seat(effect: Effect) -> bool:
    return effect.effect == "miss_turn" and effect.who != "target"


def _seat_worth(effect: Effect) -> float:
    return {"points": 1.0, "elixir": ELIXIR, "win": WIN, "miss_turn": -MISSED}[effect.effect] * effect.count


def _target_worth(stakes: Stakes, effect: Effect, seat: int, target: Target, successes: float) -> float:
    wounds = effect.count * successes
    if strength := effect.details.get("strength", 0):
        wounds *= wound_test(stakes.field, strength, target).mean
    if target.kind == "puppets":
        puppets = stakes.puppets(seat, target, room=0, in_melee=False)
        return expected(puppets, wounds) if effect.effect == "wound" else 0.0
    sign = 1 if stakes.field.units[target.unit].side == seat else -1
    return sign * _boon(stakes, effect, target, wounds)


def _boon(stakes: Stakes, effect: Effect, target: Target, wounds: float) -> float:
    """What an effect on a unit is worth to that unit's owner."""
    field, unit = stakes.field, stakes.field.units[target.unit]
    match effect.effect:
        case "wound":
            return -expected(stakes.harm(unit.id), wounds)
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
