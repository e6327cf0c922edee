"""Casting, and one small function for each effect that a spell or a house rule may name (B12)."""

from typing import Generic, TypeVar

from msgspec import Struct

from game.core.effects import Effect, Effects
from game.core.tasks import Cause
from game.rules.skirmish import combat, events, morale
from game.rules.skirmish.armies import SEAT, SIGNED, UNIT, ModifyDetails, Spell, WoundDetails
from game.rules.skirmish.attacks import Volley, wound_test
from game.rules.skirmish.draft import Draft
from game.rules.skirmish.field import Target
from game.rules.skirmish.state import Ending, Model, Modifier, Script, other

MOST_BURDENS = 100
"""A unit takes no more modifiers, nor activations to miss, from rules."""
EFFECTS = Effects.shared(SEAT, has_units=True)

D = TypeVar("D", bound=Draft)


class Cast(Script, frozen=True, kw_only=True):
    """A spell's effects. They run at once, until one asks for a decision, so no agenda holds one."""

    volley: Volley
    successes: int


class Casting(Struct, Generic[D], frozen=True):
    """What an effect's function is given."""

    draft: D
    script: Script
    volley: Volley
    successes: int

    @property
    def seat(self) -> int:
        return self.script.seat

    @property
    def caster(self) -> Model:
        return self.volley.attackers[0]

    def seat_for(self, effect: Effect) -> int:
        return other(self.seat) if effect.who == "opponent" else self.seat

    def models_for(self, effect: Effect) -> list[Model]:
        """The models that an effect falls on, as earlier effects have left them."""
        field = self.draft.field
        if effect.who != "target":
            return field.models_of(self.caster.unit)
        return [field.models[each.id] for each in self.volley.target.models if each.id in field.models]

    def unit_for(self, effect: Effect) -> str | None:
        """The player's unit that an effect falls on. Neutrals carry nothing, and never rout."""
        return next((model.unit for model in self.models_for(effect) if not model.is_neutral), None)

    def may_burden(self, unit: str) -> bool:
        bearer = self.draft.field.units[unit]
        return not self.script.is_rule or max(len(bearer.modifiers), bearer.misses) < MOST_BURDENS


def cast(draft: Draft, spell: Spell, volley: Volley, seat: int) -> None:
    if successes := combat.roll(draft, "cast", volley, "cast", volley.hit, volley.dice):
        cause, unit = Cause("spell", spell.name), volley.attackers[0].unit
        script = Cast(seat, cause, spell.do, unit, volley=volley, successes=successes)
        if rest := draft.engine.run_at_once(draft, script).effects:
            draft.then(Script(seat, cause, rest, unit, target=volley.target.unit))


@EFFECTS.add(SEAT, SIGNED)
def points(casting: Casting[Draft], effect: Effect) -> None:
    casting.draft.score(casting.seat_for(effect), effect.count, "effect")


@EFFECTS.add(UNIT, details=WoundDetails)
def wound(casting: Casting[Draft], effect: Effect) -> None:
    draft, victims = casting.draft, casting.models_for(effect)
    if not victims:
        return
    target, strength = Target(victims[0].id, "unit", tuple(victims)), effect.details.get("strength", 0)
    if casting.script.is_rule:
        _wound_by_rule(casting, target, strength, effect.count)
        return
    bonus = draft.field.bonus(casting.caster.unit)
    test = wound_test(draft.field, strength + bonus, target) if strength else None
    wounds = combat.roll(draft, "cast", casting.volley, "wound", test, effect.count * casting.successes)
    combat.share_wounds(draft, victims, [casting.caster], wounds)


def _wound_by_rule(casting: Casting[Draft], target: Target, strength: int, wounds: int) -> None:
    """The rule's seat deals the wounds, and the worst hurt suffer first."""
    draft, seat, unit = casting.draft, casting.seat, target.models[0].unit
    if strength:
        test, purpose = wound_test(draft.field, strength, target), draft.purpose("rule", unit)
        wounds = draft.test(test, wounds, purpose, seat=seat, unit=unit, target=target.id, test="wound")
    combat.deal_wounds(draft, sorted(target.models, key=lambda model: model.health), wounds, seat)


@EFFECTS.add(UNIT)
def heal(casting: Casting[Draft], effect: Effect) -> None:
    combat.heal(casting.draft, casting.models_for(effect), effect.count, casting.seat)


@EFFECTS.add(UNIT, SIGNED, ModifyDetails)
def modify(casting: Casting[Draft], effect: Effect) -> None:
    if (unit := casting.unit_for(effect)) and casting.may_burden(unit):
        draft, modifier = casting.draft, Modifier(effect.details.get("stat", "resilience"), effect.count)
        draft.change_unit(unit, modifiers=(*draft.field.units[unit].modifiers, modifier))
        draft.emit(events.Modify(casting.seat, unit, modifier.stat, modifier.by))


@EFFECTS.add(UNIT, counts=None)
def rout(casting: Casting[Draft], effect: Effect) -> None:
    if unit := casting.unit_for(effect):
        morale.rout(casting.draft, unit, "effect")


@EFFECTS.add((*SEAT, "target"))
def miss_turn(casting: Casting[Draft], effect: Effect) -> None:
    draft = casting.draft
    if effect.who != "target":
        draft.add("misses", casting.seat_for(effect), effect.count)
        draft.emit(events.WillMiss(casting.seat_for(effect), None, effect.count))
    elif (unit := casting.unit_for(effect)) and casting.may_burden(unit):
        draft.change_unit(unit, misses=draft.field.units[unit].misses + effect.count)
        draft.emit(events.WillMiss(draft.side_of(unit), unit, effect.count))


@EFFECTS.add(SEAT, counts=None)
def win(casting: Casting[Draft], effect: Effect) -> None:
    """If the same rule is about to give the other seat the game too, the usual count decides."""
    draft, script = casting.draft, casting.script
    rivals = (each for each in draft.scripts() if each.name == script.name and each.seat != script.seat)
    if any(effect in each.effects for each in rivals):
        draft.finish(draft.scenario.final_count(draft))
    else:
        draft.finish(Ending(casting.seat_for(effect), "effect"))
