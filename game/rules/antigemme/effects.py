"""Casting, and one small function for each effect that a spell may name (B12)."""

from collections.abc import Callable, Sequence

from msgspec import Struct

from game.core.effects import LONGEST_CHAIN, Effect, chain_stopped, rolled
from game.rules.antigemme.attacks import Volley, wound_test
from game.rules.antigemme.combat import roll
from game.rules.antigemme.field import Target
from game.rules.antigemme.morale import rout
from game.rules.antigemme.places import appear
from game.rules.antigemme.spells import Spell
from game.rules.antigemme.state import Ending, Model, Modifier, Task, other
from game.rules.antigemme.step import Step
from game.rules.antigemme.wounds import heal, share_wounds


class Casting(Struct, frozen=True):
    step: Step
    volley: Volley
    seat: int
    successes: int

    @property
    def caster(self) -> Model:
        return self.volley.attackers[0]

    def seat_for(self, effect: Effect) -> int:
        return other(self.seat) if effect.who == "opponent" else self.seat

    def models_for(self, effect: Effect) -> list[Model]:
        """The models that an effect falls on, as earlier effects have left them."""
        field = self.step.field
        if effect.who != "target":
            return field.models_of(self.caster.unit)
        return [field.models[each.id] for each in self.volley.target.models if each.id in field.models]

    def unit_for(self, effect: Effect) -> str | None:
        """The player's unit that an effect falls on. Puppets carry nothing, and never rout."""
        return next((model.unit for model in self.models_for(effect) if not model.is_puppet), None)


def cast(step: Step, spell: Spell, volley: Volley, seat: int) -> None:
    successes = roll(step, "cast", volley, "cast", volley.hit, volley.dice)
    casting = Casting(step, volley, seat, successes)
    waiting: Sequence[Effect] = spell.do if successes else ()
    for _ in range(LONGEST_CHAIN):
        if not waiting or step.state.ending:
            return
        effect, *waiting = waiting
        if effect.effect == "roll":
            purpose = step.purpose("effect", casting.caster.unit)
            waiting = [*roll_outcome(step, effect, seat, spell.name, purpose), *waiting]
        else:
            RUNNERS[effect.effect](casting, effect)
    if waiting and not step.state.ending:
        step.events.append(chain_stopped(seat, spell.name))


def roll_outcome(step: Step, effect: Effect, seat: int, source: str, purpose: str) -> tuple[Effect, ...]:
    face, outcome = rolled(effect, step.chance, purpose)
    step.emit("roll", seat=seat, source=source, roll=face, faces=len(effect.outcomes))
    return outcome


def _points(casting: Casting, effect: Effect) -> None:
    casting.step.score(casting.seat_for(effect), effect.count, "effect")


def _elixir(casting: Casting, effect: Effect) -> None:
    step, seat = casting.step, casting.seat_for(effect)
    change = step.add("elixir", seat, effect.count)
    step.emit("elixir", seat=seat, change=change, total=step.state.elixir[seat], unit=None)


def _wound(casting: Casting, effect: Effect) -> None:
    step, victims = casting.step, casting.models_for(effect)
    if not victims:
        return
    test = None
    if strength := effect.details.get("strength", 0):
        target = Target(victims[0].id, "unit", tuple(victims))
        test = wound_test(step.field, strength + step.field.bonus(casting.caster.unit), target)
    wounds = roll(step, "cast", casting.volley, "wound", test, effect.count * casting.successes)
    share_wounds(step, victims, [casting.caster], wounds)


def _heal(casting: Casting, effect: Effect) -> None:
    heal(casting.step, casting.models_for(effect), effect.count, casting.seat)


def _modify(casting: Casting, effect: Effect) -> None:
    if unit := casting.unit_for(effect):
        step, modifier = casting.step, Modifier(effect.details.get("stat", "resilience"), effect.count)
        step.change_unit(unit, modifiers=(*step.field.units[unit].modifiers, modifier))
        step.emit("modify", seat=casting.seat, unit=unit, stat=modifier.stat, by=modifier.by)


def _appear(casting: Casting, effect: Effect) -> None:
    standing = casting.step.field.standing
    if standing:
        nearest = min(standing, key=lambda column: column.distance(casting.caster.at))
        appear(casting.step, standing[nearest], effect.count, [])


def _drop_gems(casting: Casting, effect: Effect) -> None:
    if unit := casting.unit_for(effect):
        step = casting.step
        step.later.append(Task("drop", step.field.units[unit].side, unit, step.spot_of(unit), effect.count))


def _rout(casting: Casting, effect: Effect) -> None:
    if unit := casting.unit_for(effect):
        rout(casting.step, unit, "effect")


def _miss_turn(casting: Casting, effect: Effect) -> None:
    step = casting.step
    if effect.who != "target":
        step.add("misses", casting.seat_for(effect), effect.count)
        step.emit("will_miss", seat=casting.seat_for(effect), unit=None, count=effect.count)
    elif unit := casting.unit_for(effect):
        step.change_unit(unit, misses=step.field.units[unit].misses + effect.count)
        step.emit("will_miss", seat=step.field.units[unit].side, unit=unit, count=effect.count)


def _win(casting: Casting, effect: Effect) -> None:
    casting.step.finish(Ending(casting.seat_for(effect), "effect"))


RUNNERS: dict[str, Callable[[Casting, Effect], None]] = {
    "points": _points,
    "elixir": _elixir,
    "wound": _wound,
    "heal": _heal,
    "modify": _modify,
    "appear": _appear,
    "drop_gems": _drop_gems,
    "rout": _rout,
    "miss_turn": _miss_turn,
    "win": _win,
}
