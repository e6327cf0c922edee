"""Casting, and one small function for each effect that a spell or a house rule may name (B12)."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from game.core.conditions import UNIT as UNIT_IN_HAND
from game.core.effects import USUAL_COUNTS, Effect, Effects, all_effects
from game.core.tasks import Cause, Task
from game.rules.skirmish import combat, events, morale
from game.rules.skirmish.aiming import is_spells_own
from game.rules.skirmish.armies import SEAT, SIGNED, UNIT, ModifyDetails, Spell, WoundDetails
from game.rules.skirmish.attacks import Volley, wound_test
from game.rules.skirmish.draft import Draft
from game.rules.skirmish.field import Target
from game.rules.skirmish.filters import OBJECT
from game.rules.skirmish.state import WARDS, Cast, Ending, Model, Modifier, Script

MOST_BURDENS = 100
"""A unit takes no more modifiers, nor activations to miss, from rules."""
MELEE_STATS = ("dice", "attack", "strength")
LOSSES = (UNIT_IN_HAND, "units", "models", "opponent_units", "unit_models", "unit_health", "unit_power")
"""The counts that change when models leave the table."""
EVERY_TURN = (events.TurnStart.type, events.TurnEnd.type)
EFFECTS = Effects.shared((*SEAT, "teammates"), has_units=True)

D = TypeVar("D", bound=Draft)


class Casting(Struct, Generic[D], frozen=True):
    """What an effect's function is given. `target` is the unit or the structure that it falls on, if any."""

    draft: D
    script: Script
    target: Target

    @property
    def seat(self) -> int:
        return self.script.seat

    @property
    def unit(self) -> str | None:
        """The target, if it is a player's unit. Neutrals carry nothing, and never rout."""
        return self.target.unit if self.target.unit in self.draft.field.units else None

    def seats_for(self, effect: Effect) -> list[int]:
        return seats_meant(self.draft, self.seat, effect.who)

    def may_burden(self, unit: str) -> bool:
        bearer = self.draft.field.units[unit]
        return not self.script.is_rule or max(len(bearer.modifiers), bearer.misses) < MOST_BURDENS


def seats_meant(draft: Draft, seat: int, who: str) -> list[int]:
    """With several, `opponent` is each of them."""
    rules = draft.engine.rules
    seats = {"opponent": rules.opponents(seat), "teammates": rules.teammates(seat)}.get(who, [seat])
    return [each for each in seats if each not in draft.state.memory.resigned]


def on_a_unit(
    effects: Effects,
    who: tuple[str, ...] = UNIT,
    counts: tuple[int, int] | None = USUAL_COUNTS,
    details: type[Struct] | None = None,
    changes: tuple[str, ...] = (),
) -> Callable[[Callable[..., None]], Any]:
    """Declares an effect that `which`, `units` and `among` can aim."""
    return effects.add(who, counts, details, that=("unit",), on_units=True, changes=changes)


def cast(draft: Draft, spell: Spell, volley: Volley, seat: int) -> None:
    """A spell's effects run at once, until one asks for a decision."""
    if successes := combat.roll(draft, "cast", volley, "cast", volley.hit, volley.dice):
        rest = draft.engine.run_at_once(draft, cast_script(seat, spell.name, spell.do, volley, successes))
        if rest.effects:
            draft.then(rest)


def cast_script(seat: int, name: str, effects: Sequence[Effect], volley: Volley, successes: int) -> Script:
    caster, reached = volley.attackers[0], volley.target.models
    target = reached[0].unit if reached else ""
    how = Cast(caster, volley.target.id, tuple(model.id for model in reached), successes)
    cause = Cause("spell", name, {OBJECT: target})
    return Script(seat, cause, tuple(effects), caster.unit, target=target, cast=how)


@EFFECTS.add(SEAT, SIGNED, changes=("points", "lead", "rank", "last"))
def points(casting: Casting[Draft], effect: Effect) -> None:
    draft, source = casting.draft, f"rule {casting.script.name}"
    for side in dict.fromkeys(map(draft.book.side_of, casting.seats_for(effect))):
        draft.score(casting.seat if casting.seat in side else side[0], effect.count, "effect", source)


@on_a_unit(EFFECTS, details=WoundDetails, changes=LOSSES)
def wound(casting: Casting[Draft], effect: Effect) -> None:
    _hit(casting, casting.target.models, effect)


@on_a_unit(EFFECTS, details=WoundDetails, changes=LOSSES)
def wound_each(casting: Casting[Draft], effect: Effect) -> None:
    """Each model takes its own hits: with a filter, each that is where the filter says."""
    for model in casting.target.models:
        _hit(casting, [model], effect)


def _hit(casting: Casting[Draft], victims: Sequence[Model], effect: Effect) -> None:
    if not victims:
        return
    draft, how, strength = casting.draft, casting.script.cast, effect.details.get("strength", 0)
    target = Target(victims[0].id, "unit", tuple(victims))
    if how is None:
        _hit_by_rule(casting, target, strength, effect.count)
        return
    test = (
        wound_test(draft.field, strength + draft.field.bonus(how.caster.unit), target) if strength else None
    )
    dice = effect.count * (how.successes if is_spells_own(casting.script) else 1)
    volley = Volley(casting.target, (how.caster,), dice, None, test)
    combat.share_wounds(draft, victims, [how.caster], combat.roll(draft, "cast", volley, "wound", test, dice))


def _hit_by_rule(casting: Casting[Draft], target: Target, strength: int, wounds: int) -> None:
    """The rule's seat deals the wounds, and the worst hurt suffer first."""
    draft, seat, unit = casting.draft, casting.seat, target.models[0].unit
    if strength:
        test, purpose = wound_test(draft.field, strength, target), draft.purpose("rule", unit)
        wounds = draft.test(test, wounds, purpose, seat=seat, unit=unit, target=target.id, test="wound")
    victims = sorted(target.models, key=lambda model: model.health)
    combat.deal_wounds(draft, victims, wounds, None if _is_the_tables(casting) else seat)


def _is_the_tables(casting: Casting[Draft]) -> bool:
    """S10: what falls on all alike as a turn starts or ends, such as rain, is no seat's doing."""
    book, wanted = casting.draft.book, casting.script.effect.units
    if not book.has_scenario or wanted is None or wanted.side == ("opponent",):
        return False
    return any(rule.name == casting.script.name and rule.on in EVERY_TURN for rule in book.setup.rules)


@on_a_unit(EFFECTS, changes=("unit_health",))
def heal(casting: Casting[Draft], effect: Effect) -> None:
    combat.heal(casting.draft, casting.target.models, effect.count, casting.seat)


@on_a_unit(EFFECTS, counts=SIGNED, details=ModifyDetails)
def modify(casting: Casting[Draft], effect: Effect) -> None:
    if (unit := casting.unit) and casting.may_burden(unit):
        draft, stat = casting.draft, effect.details.get("stat", "resilience")
        modifier = Modifier(stat, effect.count, lingering=_is_for_now(casting, unit, stat))
        draft.change_unit(unit, modifiers=(*draft.field.units[unit].modifiers, modifier))
        draft.emit(events.Modify(casting.seat, unit, modifier.stat, modifier.by))


def _is_for_now(casting: Casting[Draft], unit: str, stat: str) -> bool:
    """Whether it is for the activation in progress: as a free action's is, or one for the blows to come."""
    active, script = casting.draft.state.active, casting.script
    if active is None or active.unit != unit or stat in WARDS or not script.is_rule:
        return False
    if action := casting.draft.engine.rules.actions.get(script.name):
        return not action.ends_turn
    return stat in MELEE_STATS and active.move in ("assault", "close") and active.attack is None


@on_a_unit(EFFECTS, counts=None, changes=LOSSES)
def rout(casting: Casting[Draft], effect: Effect) -> None:
    if unit := casting.unit:
        morale.rout(casting.draft, unit, "effect")


@on_a_unit(EFFECTS, (*SEAT, "target"))
def miss_turn(casting: Casting[Draft], effect: Effect) -> None:
    draft, unit = casting.draft, casting.unit
    if not casting.target.unit:
        for seat in casting.seats_for(effect):
            draft.add("misses", seat, effect.count)
            draft.emit(events.WillMiss(seat, None, effect.count))
    elif unit and casting.may_burden(unit):
        draft.change_unit(unit, misses=draft.field.units[unit].misses + effect.count)
        draft.emit(events.WillMiss(draft.side_of(unit), unit, effect.count))


@on_a_unit(EFFECTS, ("self", "target"), counts=None)
def revive(casting: Casting[Draft], effect: Effect) -> None:
    """At full strength, and with nothing left of what it had suffered."""
    draft = casting.draft
    lost, turn = draft.field.units[casting.target.unit], draft.state.turn + 1
    power = draft.book.profile(lost.id).power * len(lost.bases)
    draft.change_unit(
        lost.id, arrives=turn, power=power, routed=False, shaken=False, misses=0, modifiers=(), hurt_by=None
    )
    draft.emit(events.Revived(lost.side, lost.id, turn))


class Verdict(Task, frozen=True):
    """The rule `name` has given `winners` the game, and may yet give it to a seat whose script waits."""

    name: str = ""
    winners: tuple[int, ...] = ()

    before_rules = True

    def run(self, draft: Draft) -> None:
        winners = [seat for seat in self.winners if seat not in draft.state.memory.resigned]
        sides = {draft.book.setup.teams[seat] for seat in winners}
        if sides:
            draft.finish(
                Ending(winners[0], "effect") if len(sides) == 1 else draft.scenario.final_count(draft)
            )


def _verdict(draft: Draft) -> Verdict | None:
    return next((task for task in draft.tasks if isinstance(task, Verdict)), None)


@EFFECTS.add(SEAT, counts=None)
def win(casting: Casting[Draft], effect: Effect) -> None:
    """The same rule first runs for the other seats. If they win by it too, the usual count decides."""
    draft, script, winners = casting.draft, casting.script, tuple(casting.seats_for(effect))
    if script.effects[1:] and draft.tasks[:1] == (replace(script, effects=script.effects[1:]),):
        draft.tasks = draft.tasks[1:]
    if waiting := _verdict(draft):
        joined = (
            replace(waiting, winners=(*waiting.winners, *winners)) if waiting.name == script.name else waiting
        )
        draft.tasks = tuple(joined if task is waiting else task for task in draft.tasks)
        return
    verdict = Verdict(script.seat, script.name, winners)
    if rivals := [place for place, task in enumerate(draft.tasks) if _may_also_win(task, script)]:
        draft.tasks = (*draft.tasks[: rivals[-1] + 1], verdict, *draft.tasks[rivals[-1] + 1 :])
    else:
        verdict.run(draft)


def _may_also_win(task: Task, script: Script) -> bool:
    if not isinstance(task, Script) or task.name != script.name or task.seat == script.seat:
        return False
    return any(each.effect == "win" for each in all_effects(task.effects))


@EFFECTS.add(counts=None)
def end_battle(casting: Casting[Draft], effect: Effect) -> None:
    """At once, and by the usual count, unless a rule has just given somebody the game."""
    if _verdict(casting.draft) is None:
        casting.draft.finish(casting.draft.scenario.final_count(casting.draft))
