"""The worth of a shot, a strike, a cast or a house rule. A spell is judged by its effects, not its name."""

from collections.abc import Sequence
from functools import partial
from math import fsum

from msgspec import Struct
from msgspec.structs import replace

from game.bots.skirmish.odds import Odds, chance_of, odds_of, volley_odds, weighed
from game.bots.skirmish.values import MISSED, STAT, Values
from game.core.chance import Chance
from game.core.conditions import Conditions
from game.core.effects import CHOOSE, Effect, all_effects
from game.core.house_rules import Rule
from game.core.rulebook import Context
from game.core.tasks import Cause
from game.rules.skirmish import aiming
from game.rules.skirmish.actions import Action, Attack, Move, Order
from game.rules.skirmish.attacks import Volley, spell_of, volleys, wound_test
from game.rules.skirmish.dice import Test
from game.rules.skirmish.effects import cast_script
from game.rules.skirmish.field import Field, Target
from game.rules.skirmish.state import Script

DRAWN = 0.5
"""A draw, as a share of a win."""
PRICED_ON_UNITS = ("wound", "heal", "modify", "rout", "miss_turn")
PRICED = (*PRICED_ON_UNITS, "points", "win", "roll")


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


def attack_worth(values: Values, field: Field, attack: Attack) -> float:
    """`field` may be later than that of the values, by the unit's own move and orders."""
    thrown = volleys(field, attack)
    if attack.kind != "cast":
        return fsum(volley_worth(values, each, attack.kind == "strike") for each in thrown)
    spell, volley, unit = spell_of(field, attack), thrown[0], attack.unit
    assert spell and volley.hit
    chance = chance_of(volley.hit, volley.dice)
    casting = Casting(field.units[unit].side, unit, volley.target, volley.hit, volley.dice, field.bonus(unit))
    return chance and chance * _weigh(values, spell.do, casting)[0]


def is_plain_gain(values: Values, attack: Attack) -> bool:
    """Whether it needs no weighing: a blow or a shot at a rival, of which no rule can make anything else."""
    field = values.field
    if attack.kind == "cast" or field.book.setup.rules or values.stakes or field.options.break_percent:
        return False
    return all(volley.target.kind == "unit" for volley in volleys(field, attack))


def must_be_tried(values: Values, attack: Attack) -> bool:
    """Whether it is a cast with an effect that has no price."""
    spell, seat = spell_of(values.field, attack), values.field.units[attack.unit].side
    others = (each for each in all_effects(spell.do if spell else ()) if each.effect not in PRICED)
    return any(values.effect_worth(each, seat, None) is None for each in others)


def volley_worth(values: Values, volley: Volley, in_melee: bool) -> float:
    return weighed(values.wounds(volley.attackers[0].unit, volley.target, in_melee), volley_odds(volley))


def effects_worth(values: Values, effects: Sequence[Effect], seat: int, caster: str, target: Target) -> float:
    """To the seat, of a house rule's effects."""
    return _weigh(values, effects, Casting(seat, caster, target))[0]


def _weigh(values: Values, effects: Sequence[Effect], casting: Casting) -> tuple[float, float]:
    """The effects' worth over every face of their rolls, and the chance that the battle then goes on."""
    parts, goes_on = [], 1.0
    for effect in effects:
        if effect.conditions and not effect.units and not _holds(values, effect.conditions, casting):
            continue
        if effect.effect == CHOOSE:
            worth, left = _chosen(values, effect, casting)
        elif effect.effect == "roll":
            faces = [_weigh(values, outcome, casting) for outcome in effect.outcomes]
            worth, left = (fsum(each) / len(faces) for each in zip(*faces, strict=True))
        elif effect.effect == "win":
            worth, left = values.ending(casting.seat, wins=effect.who != "opponent"), 0.0
        else:
            worth, left = _plain_worth(values, effect, casting), 1.0
        parts.append(goes_on * worth)
        goes_on *= left
    return fsum(parts), goes_on


def _holds(values: Values, conditions: Conditions, casting: Casting) -> bool:
    return values.game.rules.holds(values.field, conditions, Context(casting.seat, casting.caster))


def _opponent(values: Values, casting: Casting) -> int:
    return values.game.rules.opponents(casting.seat)[0]


def _chosen(values: Values, effect: Effect, casting: Casting) -> tuple[float, float]:
    """Whoever picks takes the option that is best for them."""
    side = -1 if effect.who == "opponent" else 1
    chooser = replace(casting, seat=_opponent(values, casting)) if side < 0 else casting
    offered = (each for each in effect.options if _holds(values, each.conditions, chooser))
    worth, left = max((_weigh(values, each.do, chooser) for each in offered), default=(0.0, 1.0))
    return side * worth, left


def aimed_worth(values: Values, effect: Effect, seat: int, caster: str, unit: str) -> float:
    """Of an effect on one unit, however it came to be aimed there."""
    aimed = replace(effect, who="target", units=None, among=None, which="", conditions=())
    return effects_worth(values, [aimed], seat, caster, whole(values.field, unit))


def _filtered_worth(values: Values, effect: Effect, casting: Casting) -> float:
    """On every unit that matches, or on the best one."""
    seat, caster = casting.seat, casting.caster
    units = aiming.matching(values.field, Script(seat, None, (effect,), caster))
    if effect.among:
        return max((aimed_worth(values, effect, seat, caster, unit) for unit in units), default=0.0)
    due = (unit for unit in units if _holds(values, effect.conditions, replace(casting, caster=unit)))
    return fsum(aimed_worth(values, effect, seat, caster, unit) for unit in due)


def _plain_worth(values: Values, effect: Effect, casting: Casting) -> float:
    if effect.units or effect.among:
        return _filtered_worth(values, effect, casting)
    if effect.count_of or effect.which:
        return _tried_worth(values, replace(effect, which=""), casting)
    count = effect.count * (-1 if effect.who == "opponent" else 1)
    if effect.effect == "points":
        points = {
            ("points", casting.seat if effect.who != "opponent" else _opponent(values, casting)): effect.count
        }
        return count + values.house_worth(Context(casting.seat), counts=points)
    if effect.effect == "miss_turn" and effect.who != "target":
        return -MISSED * count
    struck = casting.target if effect.who == "target" else values.field.target(casting.caster)
    if effect.effect in PRICED_ON_UNITS:
        return _target_worth(values, effect, casting, struck) if struck and struck.models else 0.0
    worth = values.effect_worth(effect, casting.seat, struck)
    return _tried_worth(values, effect, casting) if worth is None else worth


def _tried_worth(values: Values, effect: Effect, casting: Casting) -> float:
    return fsum(
        share * each for share, each in values.dice.outcomes(partial(_tried, values, effect, casting))
    )


def _tried(values: Values, effect: Effect, casting: Casting, chance: Chance) -> float:
    """An effect that has no price is run under the real rules, and judged by what it changes."""
    seat, caster = casting.seat, casting.caster
    script = Script(seat, Cause("rule", ""), (effect,), caster, target=casting.target.unit)
    if casting.test:
        volley = Volley(
            casting.target, tuple(values.field.models_of(caster)), casting.dice, casting.test, None
        )
        script = cast_script(seat, "", (effect,), volley, successes=1)
    draft = values.game.draft(values.field, chance)
    draft.engine.run_at_once(draft, script)
    return gain(values, draft.field, seat)


def gain(values: Values, after: Field, seat: int) -> float:
    """To a seat, of all that has changed."""
    if ending := after.state.ending:
        return values.ending(
            seat, DRAWN if ending.winner is None else ending.winner in after.book.side_of(seat)
        )
    return (
        0.0
        if after.state == values.field.state
        else values.after(after).standing(seat) - values.standing(seat)
    )


def _target_worth(values: Values, effect: Effect, casting: Casting, target: Target) -> float:
    wounds = casting.wounds(values.field, effect, target) if effect.effect == "wound" else (1.0,)
    if target.kind == "neutrals":
        return weighed(values.neutrals(casting.seat, target, room=0, in_melee=False), wounds)
    sign = 1 if values.is_friend(target.unit, casting.seat) else -1
    return sign * _unit_worth(values, effect, target, wounds)


def _unit_worth(values: Values, effect: Effect, target: Target, wounds: Odds) -> float:
    """What an effect on a unit is worth to that unit's owner."""
    field, unit = values.field, values.field.units[target.unit]
    match effect.effect:
        case "wound":
            return -weighed(values.harm(unit.id), wounds)
        case "heal":
            hurt = sum(max(field.profile(model).health - model.health, 0) for model in target.models)
            return min(hurt, effect.count) * values.per_wound(unit.id)
        case "modify":
            worth = values.material(unit.id) + values.drop_cost(unit.id, values.carried(unit.id))
            return STAT * effect.count * worth * (1 + field.engaged(unit.id))
        case "rout":
            return -values.rout(unit)
    return -MISSED * effect.count * values.material(unit.id)


def rules_worth(values: Values, field: Field, action: Action) -> float:
    """To the seat that acts, of the rules on the move, the attack or the order itself."""
    rules = values.game.rules
    if not rules.listening:
        return 0.0
    event: dict[str, str]
    match action:
        case Move():
            kind, event = "move", {"kind": action.kind}
        case Attack():
            kind, event = "attack", {"kind": action.kind, "spell": action.spell}
        case Order() if action.kind in field.orders:
            kind, event = action.kind, {}
        case _:
            return 0.0
    context = Context(field.units[action.unit].side, action.unit, event | {"unit": action.unit})
    due = (
        rule for rule in rules.listening.get(kind, ()) if rule.do and _is_due(values, field, rule, context)
    )
    return fsum(_rule_worth(values, rule, context) for rule in due)


def _is_due(values: Values, field: Field, rule: Rule, context: Context) -> bool:
    rules = values.game.rules
    is_spent = rule.once and set(rules.once_keys(field, rule, context)) <= set(field.state.memory.spent)
    return not is_spent and rules.holds(field, rule.conditions, context)


def _rule_worth(values: Values, rule: Rule, context: Context) -> float:
    """At the best unit, if the seat picks one. A rule that asks first can be declined."""
    seat, unit, key = context.seat, context.unit, (rule.name, context.unit)
    if key not in values.rule_worths:
        is_aimed = any(
            each.who == "target" and not (each.units or each.among) for each in all_effects(rule.do)
        )
        names = values.game.rules.on_table(values.field) if is_aimed else [unit]
        worth = max(effects_worth(values, rule.do, seat, unit, whole(values.field, name)) for name in names)
        values.rule_worths[key] = max(worth, 0.0) if rule.may else worth
    return values.rule_worths[key]


def whole(field: Field, name: str) -> Target:
    """A unit, or all the neutrals of one name, as a house rule sees them."""
    models = tuple(model for model in field.state.models if model.unit == name)
    if not models:
        return Target(name, "unit", (), name)
    return Target(models[0].id, "neutrals" if models[0].is_neutral else "unit", models, name)
